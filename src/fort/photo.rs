//! A player's own picture: small, upright, and with nothing but its pixels.

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{
    DynamicImage, ImageDecoder, ImageEncoder, ImageError, ImageFormat, Limits, RgbaImage,
    codecs::{jpeg::JpegDecoder, png},
    imageops,
};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
    sync::Arc,
};

/// The longer side of a picture in a level.
const STORED_SIDE: u32 = 192;
/// A 50-megapixel photo has room to spare.
const MOST_PIXEL_BYTES: u64 = 256 << 20;
const LONGEST_SIDE: u32 = 16_384;

/// A picture as a level stores it: a PNG, in base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Photo {
    png: Arc<[u8]>,
    pixels: Arc<RgbaImage>,
    id: u64,
}

/// Why some bytes are not a picture.
#[derive(Debug, thiserror::Error)]
pub enum PhotoError {
    /// They are in some other format.
    #[error("it is not a PNG or a JPEG")]
    Format,
    /// It has too many bytes or pixels.
    #[error("the picture is too large; allowed: {0}")]
    TooLarge(String),
    /// It cannot be decoded.
    #[error("the picture is damaged ({0})")]
    Damaged(String),
}

/// The player's own pictures of a target, before and after a hit.
#[derive(bevy::prelude::Resource, Clone, Debug, Default, PartialEq)]
pub struct Photos(pub [Option<Photo>; 2]);

impl Photo {
    /// Makes it the first or the second of `pair`. With no `slot`, it is the first unless there is one already.
    pub fn put_in(self, pair: &mut [Option<Self>; 2], slot: Option<usize>) {
        pair[slot.unwrap_or(pair[0].is_some().into())] = Some(self);
    }

    /// The bytes of a file that is offered as a picture.
    pub const MOST_BYTES: usize = 64 << 20;

    /// Whether `bytes` begin as a picture of any format does.
    pub fn is_picture(bytes: &[u8]) -> bool {
        image::guess_format(bytes).is_ok()
    }

    /// Reads a PNG or a JPEG, scales it down and stands it upright. Only its pixels are kept.
    pub fn import(bytes: &[u8]) -> Result<Self, PhotoError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(PhotoError::TooLarge(format!("{} MB", Self::MOST_BYTES >> 20)));
        }
        let pixels = decode(bytes, LONGEST_SIDE)?;
        let mut png = Vec::new();
        png::PngEncoder::new_with_quality(&mut png, png::CompressionType::Default, png::FilterType::Adaptive)
            .write_image(&pixels, pixels.width(), pixels.height(), image::ExtendedColorType::Rgba8)
            .map_err(|error| PhotoError::Damaged(error.to_string()))?;
        Ok(Self::new(png, pixels))
    }

    fn new(png: Vec<u8>, pixels: RgbaImage) -> Self {
        let mut hasher = DefaultHasher::new();
        png.hash(&mut hasher);
        Self { png: png.into(), pixels: pixels.into(), id: hasher.finish() }
    }

    /// Which of a target's two pictures to show. With only the first, that is shown after a hit too.
    pub fn of_target(pictures: &[Option<Self>; 2], is_struck: bool) -> Option<&Self> {
        pictures[usize::from(is_struck)].as_ref().or(pictures[0].as_ref())
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.pixels.dimensions().into()
    }

    /// sRGB with straight alpha, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        &self.pixels
    }

    /// A number that tells it from other pictures.
    pub fn id(&self) -> u64 {
        self.id
    }
}

fn decode(bytes: &[u8], longest_side: u32) -> Result<RgbaImage, PhotoError> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(longest_side), Some(longest_side));
    limits.max_alloc = Some(MOST_PIXEL_BYTES);
    let source = Cursor::new(bytes);
    let decoded = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => png::PngDecoder::with_limits(source, limits.clone()).and_then(|it| shrunk(it, limits)),
        Ok(ImageFormat::Jpeg) => JpegDecoder::new(source).and_then(|it| shrunk(it, limits)),
        _ => return Err(PhotoError::Format),
    };
    decoded.map_err(|error| match error {
        ImageError::Limits(_) => {
            PhotoError::TooLarge(format!("{longest_side} pixels a side, and {} MB unpacked", MOST_PIXEL_BYTES >> 20))
        }
        error => PhotoError::Damaged(error.to_string()),
    })
}

fn shrunk(mut decoder: impl ImageDecoder, mut limits: Limits) -> Result<RgbaImage, ImageError> {
    let (width, height) = decoder.dimensions();
    limits.reserve(decoder.total_bytes().max(u64::from(width) * u64::from(height) * 4))?;
    decoder.set_limits(limits)?;
    let orientation = decoder.orientation()?;
    let whole = DynamicImage::from_decoder(decoder)?.into_rgba8();
    let longest = width.max(height).max(STORED_SIDE);
    let [width, height] = [width, height].map(|side| (side * STORED_SIDE / longest).max(1));
    let is_small = whole.dimensions() == (width, height);
    let mut small = DynamicImage::from(if is_small { whole } else { imageops::thumbnail(&whole, width, height) });
    small.apply_orientation(orientation);
    Ok(small.into_rgba8())
}

impl TryFrom<String> for Photo {
    type Error = PhotoError;

    fn try_from(text: String) -> Result<Self, PhotoError> {
        let png = BASE64_STANDARD.decode(text).map_err(|_| PhotoError::Damaged("it is not a PNG in base64".into()))?;
        decode(&png, STORED_SIDE).map(|pixels| Self::new(png, pixels))
    }
}

impl From<Photo> for String {
    fn from(photo: Photo) -> Self {
        BASE64_STANDARD.encode(photo.png)
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo {:x}", self.id)
    }
}
