//! Turns a picture into pixels.

use super::{Ink, Matrix, Outline, Part, Picture, Rgba, Shape, Spread, drawn::UNITS_PER_POINT};
use bevy::math::{UVec2, Vec2};
use vello_cpu::{
    Pixmap, RenderContext, Resources,
    color::{AlphaColor, Srgb},
    kurbo::{Affine, BezPath, Ellipse, PathEl, Point, Shape as _, Stroke},
    peniko::{ColorStop, Gradient},
};

/// The largest texture that WebGL2 promises on every device.
const LARGEST_SIDE: f32 = 2048.0;
const OUTLINE: Rgba = [0x2b, 0x32, 0x45, 0xff];

/// A painted picture.
pub struct Pixels {
    /// Its width and height.
    pub size: UVec2,
    /// sRGB with straight alpha, row by row from the top.
    pub rgba: Vec<u8>,
}

/// The density to paint at when `wanted` is needed: the next power of √2, so that a window that
/// is being resized paints each picture a few times, and not at every frame.
pub fn density_for(wanted: f32) -> f32 {
    ((wanted.clamp(0.125, 16.0).log2() * 2.0).ceil() / 2.0).exp2()
}

impl Picture {
    /// Paints the picture with `density` pixels to a unit, but at most 2,048 to a side.
    pub fn paint(&self, density: f32) -> Pixels {
        let units = self.frame().size();
        let size = (units * density).ceil().clamp(Vec2::ONE, Vec2::splat(LARGEST_SIDE));
        let scale = (size / units).as_dvec2();
        let (width, height) = (size.x as u16, size.y as u16);

        let mut canvas = RenderContext::new(width, height);
        self.draw(&mut canvas, Affine::scale_non_uniform(scale.x, scale.y));
        canvas.flush();
        let mut pixmap = Pixmap::new(width, height);
        canvas.render(&mut pixmap, &mut Resources::new());

        let pixels: Vec<Rgba> = pixmap.take_unpremultiplied().into_iter().map(|p| p.to_u8_array()).collect();
        Pixels { size: size.as_uvec2(), rgba: pixels.into_flattened() }
    }

    fn draw(&self, canvas: &mut RenderContext, transform: Affine) {
        for part in self.parts {
            canvas.set_transform(transform);
            match part {
                Part::Fill(outline, ink) => {
                    ink.load(canvas);
                    canvas.fill_path(&outline.path());
                }
                Part::Stroke(outline, ink, width) => {
                    ink.load(canvas);
                    canvas.set_stroke(Stroke::new((*width).into()));
                    canvas.stroke_path(&outline.path());
                }
                Part::Picture(picture, placement) => picture.draw(canvas, transform * affine(placement)),
            }
        }
        canvas.set_transform(transform);
        self.shapes.iter().for_each(|shape| shape.draw(canvas));
    }
}

impl Shape {
    fn draw(self, canvas: &mut RenderContext) {
        let (path, rgb) = match self {
            Self::Ellipse([x, y], [a, b], rgb) => (Ellipse::new((x, y), (a, b), 0.0).to_path(0.01), rgb),
            Self::Polygon(corners, rgb) => {
                let sides = corners.iter().enumerate().map(|(n, &[x, y])| match n {
                    0 => PathEl::MoveTo((x, y).into()),
                    _ => PathEl::LineTo((x, y).into()),
                });
                (sides.chain(corners.first().map(|_| PathEl::ClosePath)).collect(), rgb)
            }
        };
        canvas.set_paint(colour((rgb << 8 | 0xff).to_be_bytes()));
        canvas.fill_path(&path);
        canvas.set_paint(colour(OUTLINE));
        canvas.set_stroke(Stroke::new(2.0));
        canvas.stroke_path(&path);
    }
}

impl Outline {
    fn path(&self) -> BezPath {
        let (mut steps, mut point) = (self.steps.iter(), Point::ZERO);
        let mut next = || {
            let [x, y] = steps.next().unwrap_or(&[0, 0]).map(|n| f64::from(n) * UNITS_PER_POINT);
            point += (x, y);
            point
        };
        let mut path = BezPath::new();
        for verb in self.verbs.chars() {
            match verb {
                'M' => path.move_to(next()),
                'L' => path.line_to(next()),
                'Q' => path.quad_to(next(), next()),
                'C' => path.curve_to(next(), next(), next()),
                _ => path.close_path(),
            }
        }
        path
    }
}

impl Ink {
    fn load(&self, canvas: &mut RenderContext) {
        match self {
            Self::Solid(rgba) => canvas.set_paint(colour(*rgba)),
            Self::Gradient(gradient) => {
                let spread = match gradient.spread {
                    Spread::Linear([x1, y1, x2, y2]) => Gradient::new_linear((x1, y1), (x2, y2)),
                    Spread::Radial([x, y, radius]) => Gradient::new_radial((x, y), radius),
                };
                let stops: Vec<ColorStop> =
                    gradient.stops.iter().map(|&(at, rgba)| (at, colour(rgba)).into()).collect();
                canvas.set_paint(spread.with_stops(stops.as_slice()));
                canvas.set_paint_transform(affine(&gradient.transform));
            }
        }
    }
}

fn colour([r, g, b, a]: Rgba) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(r, g, b, a)
}

fn affine(matrix: &Matrix) -> Affine {
    Affine::new(matrix.map(f64::from))
}
