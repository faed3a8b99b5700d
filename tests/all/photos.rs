//! The player's own pictures.

use crate::support::{Play, Player, forts::sitting_duck};
use arclab::{
    fort::{Photo, Photos, Plan},
    levels::{cannball2, editor, slingshot},
    platform::exchange::Arrived,
    prelude::*,
};
use image::{ImageEncoder, RgbImage, codecs};

const SECRET: &[u8] = b"GPS 51.5N 0.1W";

/// Red on the left and blue on the right.
fn halves(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| image::Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] }))
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    halves(width, height).write_with_encoder(codecs::png::PngEncoder::new(&mut bytes)).unwrap();
    bytes
}

/// With Exif data, as a phone writes it: tag 0x0112 is the orientation.
pub fn jpeg(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let exif = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6], SECRET].concat();
    let mut bytes = Vec::new();
    let mut encoder = codecs::jpeg::JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif).unwrap();
    encoder.write_image(&halves(width, height), width, height, image::ExtendedColorType::Rgb8).unwrap();
    bytes
}

fn dropped(bytes: Vec<u8>) -> Arrived {
    Arrived::File { name: "my photo.jpg".into(), bytes, asked: None }
}

#[test]
fn a_phones_photo_comes_out_upright_and_small_with_its_metadata_gone() {
    // Orientation 6 means that the stored left edge is the top.
    let photo = Photo::import(&jpeg(4000, 3000, 6)).unwrap();
    let (top, bottom) = (&photo.rgba()[..4], photo.rgba().last_chunk::<4>().unwrap());
    assert!(photo.size() == [144, 192] && top[0] > 240 && bottom[2] > 240, "{top:?} {bottom:?}");

    let stored = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, String::from(photo.clone())).unwrap();
    assert!(!stored.windows(4).any(|word| word == &SECRET[..4] || word == b"eXIf"));
    let plan = Plan { pictures: [None, Some(photo)], ..sitting_duck() };
    assert_eq!((Plan::read(plan.to_text().as_bytes()), plan.to_fragment()), (Ok(plan), None));
}

#[test]
fn a_picture_that_is_too_large_cut_or_of_another_kind_is_refused_by_name() {
    let mut claims_a_billion_pixels = jpeg(16, 16, 1);
    let frame = claims_a_billion_pixels.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    claims_a_billion_pixels[frame + 5..frame + 9].copy_from_slice(&[0x3f, 0xff, 0x3f, 0xff]);
    let mut player = Player::of(&cannball2::LEVEL);
    for (bytes, cause) in [
        (claims_a_billion_pixels, "the picture is too large"),
        (png(50, 50)[..60].into(), "the picture is damaged"),
        (b"GIF89a....".into(), "it is not a PNG or a JPEG"),
    ] {
        player.send(dropped(bytes));
        player.wait();
        assert!(player.reads(&format!("my photo.jpg: {cause}")), "{cause}");
    }
    assert_eq!(player.get::<Photos>(), &Photos::default());
}

#[test]
fn dropped_pictures_go_into_the_level_and_become_the_labs_targets() {
    let mut player = Player::of(&editor::LEVEL);
    [png(20, 20), png(40, 10)].into_iter().for_each(|bytes| player.send(dropped(bytes)));
    let sizes = player.get::<editor::Desk>().plan().pictures.clone().map(|photo| photo.unwrap().size());
    assert_eq!(sizes, [[20, 20], [40, 10]]);

    for (level, hit) in [(&cannball2::LEVEL, [34.0, 42.0]), (&slingshot::LEVEL, [20.0, 300.0])] {
        player.send(Go::to(level));
        let shown = |player: &mut Player| {
            player.wait();
            player.drawn(Some("photo"))[0].1
        };
        assert_eq!(shown(&mut player), [20, 20]);
        player.shoot(&hit);
        assert_eq!(shown(&mut player), [40, 10]);
    }
}

#[test]
fn a_file_that_arrives_wakes_a_sleeping_game_for_long_enough_to_show_it() {
    let mut player = Player::of(&cannball2::LEVEL);
    player.frames(60);
    assert!(!player.is_awake());
    player.send(dropped(png(8, 8)));
    assert!(player.is_awake());
}

#[test]
fn a_picture_dropped_on_the_menu_is_acknowledged_and_outlasts_a_look_at_the_editor() {
    let mut player = Player::at(Go::Menu);
    player.send(dropped(png(8, 8)));
    player.wait();
    assert!(player.reads("Your picture will show"));
    player.send(Go::to(&editor::LEVEL));
    player.wait();
    assert!(player.get::<Photos>().0[0].is_some() && player.get::<editor::Desk>().plan().pictures[0].is_none());
}
