//! Levels as files and links, good and bad.

use crate::support::forts::{sitting_duck, towers};
use arclab::fort::{Ammo, Form, LinkError, Look, Move, Piece, Plan, Stuff, campaign, limits};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use fastrand::Rng;

const SAMPLE: &str = include_str!("../formats/sample-1.level.ron");

pub fn any_piece(dice: &mut Rng) -> Piece {
    use {Form::*, Stuff::*};
    let what = dice.choice([Land, Wood, Stone, Ice, Keg, Chicken]).unwrap();
    let shape = dice.choice([Box, Wheel, Wedge, MirroredWedge, Roof, Hill]).filter(|_| !matches!(what, Keg | Chicken));
    let (at, size) = (limits::PLACE.map(|range| dice.i32(range)), [0; 2].map(|_| dice.i32(limits::SIZE)));
    Piece { what, shape: shape.unwrap_or_default(), at, size, turn: dice.i32(limits::TURN) }.confined()
}

fn any_plan(dice: &mut Rng) -> Plan {
    let mut words = |longest| {
        (0..dice.usize(..=longest))
            .map(|_| dice.choice("a \"\\#<é鶏🐔/*(,".chars().collect::<Vec<_>>()).unwrap())
            .collect()
    };
    let (name, idea) = (words(limits::LONGEST_NAME), words(limits::LONGEST_IDEA));
    let shots: Vec<_> = (0..dice.usize(1..=limits::MOST_SHOTS)).map(|_| dice.choice(Ammo::ALL).unwrap()).collect();
    let shot = |dice: &mut Rng| Move {
        launch: [dice.i32(0..200), dice.i32(-200..200)],
        ability: dice.bool().then(|| dice.u32(..)),
    };
    Plan {
        name,
        idea,
        look: dice.choice(Look::ALL).unwrap(),
        gravity: dice.i32(limits::GRAVITY),
        wind: dice.i32(limits::WIND),
        sling: [dice.i32(limits::PLACE[0].clone()), dice.i32(limits::SLING_HEIGHT)],
        power: dice.i32(limits::POWER),
        stars: [dice.u32(..5000), dice.u32(5000..9000)],
        pieces: (0..dice.usize(..40)).map(|_| any_piece(dice)).collect(),
        solution: (0..dice.usize(..=shots.len())).map(|_| shot(dice)).collect(),
        shots,
        ..Plan::default()
    }
}

#[test]
fn any_level_survives_a_file_and_a_link_unchanged() {
    let mut dice = Rng::with_seed(7);
    for plan in (0..100).map(|_| any_plan(&mut dice)) {
        assert_eq!(Plan::read(plan.to_text().as_bytes()).as_ref(), Ok(&plan));
        assert_eq!(Plan::from_link(&format!("https://example.org/a/?x=1#{}", plan.to_fragment().unwrap())), Ok(plan));
    }
}

#[test]
fn the_samples_of_version_1_open_whole_however_they_were_saved_or_sent() {
    let plan = Plan::read(SAMPLE.as_bytes()).unwrap();
    let wedge = Piece { turn: 1800, ..Piece::new(Stuff::Ice, Form::Wedge, [900, 140], [100, 80]) };
    assert_eq!(
        (&plan.name[..], plan.look, plan.wind, plan.pieces.len(), plan.pieces[2]),
        ("Café \"Poulet\"", Look::Coast, -120, 4, wedge)
    );
    assert_eq!(plan.solution, [Move { launch: [1200, 300], ability: Some(20) }]);
    assert_eq!(plan.pictures[0].as_ref().map(|photo| photo.rgba()), Some(&[255, 0, 0, 255][..]));
    for text in [format!("\u{feff}{SAMPLE}"), SAMPLE.replace('\n', "\r\n"), SAMPLE.replace("    ", "\t/* a note */ ")] {
        assert_eq!(Plan::read(text.as_bytes()).as_ref(), Ok(&plan));
    }
    let link = include_str!("../formats/link-1.txt").trim();
    for sent in [link.to_owned(), format!(" {link}).\n"), format!("{}\r\n{}", &link[..72], &link[72..])] {
        assert_eq!(Plan::from_link(&sent), Ok(sitting_duck()));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_its_cause() {
    let faults = [
        ("gravity: 981", "gravity: NaN", 7, "NaN"),
        ("gravity: 981", "gravity: 9.81", 7, "no decimal point, near \"gravity: 9.81"),
        ("gravity: 981", "gravity: 0", 7, "gravity is 0; allowed: 100 to 3000"),
        ("gravity:", "gravitty:", 7, "gravitty"),
        ("what: Ice", "what: Glass", 16, "Glass"),
        ("size: (100, 80)", "size: (-100, 80)", 16, "the width is -100; allowed: 10 to 4000"),
        ("size: (100, 80)", "size: (99999999999, 80)", 16, "99999999999"),
        ("size: (80, 80)", "size: (80, 90)", 17, "as high as it is wide"),
        ("version: 1,", "version: 2, moat: true,", 3, "newer arclab"),
        ("(1200, 300)", "(2147483647, -2147483648)", 19, "the launch's speed"),
        ("[Split, Plain]", "[]", 11, "the number of shots is 0"),
        ("Café", "Caf\\n", 4, "one line"),
        ("\"iVBOR", "\"file:///etc/passwd", 20, "not a PNG in base64"),
    ];
    for (good, bad, line, cause) in faults {
        let error = Plan::read(SAMPLE.replace(good, bad).as_bytes()).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
    let nested = format!("Level(version: 1, deep: {}", "[".repeat(500_000));
    let crowded = Plan { pieces: vec![sitting_duck().pieces[0]; 1001], ..sitting_duck() }.to_text();
    let wholes: [(&[u8], &str); 6] = [
        (b" \n", "empty"),
        (&SAMPLE.as_bytes()[..400], "cut short"),
        (b"\xff\xfeL\0", "not UTF-8"),
        (&[b' '; limits::MOST_BYTES + 1], "too large"),
        (nested.as_bytes(), "deep"),
        (crowded.as_bytes(), "the number of pieces is 1001"),
    ];
    for (bytes, cause) in wholes {
        let error = Plan::read(bytes).unwrap_err();
        assert!(error.cause.contains(cause) && error.cause.len() < 500, "{cause}: {error}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_newer_or_a_bomb_is_refused() {
    let link = format!("#{}", sitting_duck().to_fragment().unwrap());
    assert!((4..link.len()).all(|cut| Plan::from_link(&link[..cut]) == Err(LinkError::Damaged)));
    assert_eq!(Plan::from_link(&link.replace("#v1.", "#v2.")), Err(LinkError::Newer(2)));
    assert_eq!(Plan::from_link("https://example.org/index.html"), Err(LinkError::NotALevel));
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 20 << 20], 1);
    assert_eq!(Plan::from_link(&format!("#v1.{}", BASE64_URL_SAFE_NO_PAD.encode(bomb))), Err(LinkError::TooLarge));
}

#[test]
fn a_link_to_sixty_blocks_fits_in_2000_characters() {
    // Blocks that were placed by hand with no snapping, which pack the worst.
    let mut dice = Rng::with_seed(3);
    let mut by_hand = towers(60);
    for piece in &mut by_hand.pieces {
        let (at, size) = ([dice.i32(600..2000), dice.i32(0..900)], [dice.i32(20..300), dice.i32(20..300)]);
        *piece = Piece { at, size, turn: dice.i32(-1800..1800), ..any_piece(&mut dice) }.confined();
    }
    for plan in campaign::PLANS.iter().map(|plan| &**plan).filter(|plan| plan.pieces.len() <= 60).chain([&by_hand]) {
        assert!(plan.to_fragment().unwrap().len() < 1900, "{}", plan.name);
    }
}

/// `ARCLAB_FUZZ_SECONDS=600` makes it a long run.
#[test]
fn mangled_files_links_and_pictures_never_panic() {
    let seconds = std::env::var("ARCLAB_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (mut dice, start) = (Rng::with_seed(seconds), std::time::Instant::now());
    let seeds = [
        SAMPLE.into(),
        campaign::FILES[7].1.into(),
        include_bytes!("../formats/link-1.txt").to_vec(),
        crate::photos::jpeg(24, 16, 6),
        crate::photos::png(9, 7),
    ];
    let words = [
        "(",
        ")",
        "[",
        "\"",
        "/*",
        "//",
        "-",
        "\n",
        "é",
        "2147483647",
        "1e9",
        "r#\"",
        "None",
        "#![enable(",
        "\\u{",
        "0",
    ];
    let mut rounds = 0u64;
    while rounds < 2000 || start.elapsed().as_secs() < seconds {
        rounds += 1;
        let mut bytes: Vec<u8> = dice.choice(&seeds).unwrap().clone();
        for _ in 0..dice.usize(1..4) {
            let at = dice.usize(..=bytes.len());
            let end = (at + dice.choice([0, 1, 1, 4, 300]).unwrap()).min(bytes.len());
            let new = [
                vec![dice.u8(..)],
                vec![dice.digit(10) as u8],
                dice.choice(words).unwrap().into(),
                bytes[at / 2..at].into(),
                Vec::new(),
            ];
            bytes.splice(at..end, dice.choice(new).unwrap());
        }
        let _ = (Plan::from_link(&String::from_utf8_lossy(&bytes)), arclab::fort::Photo::import(&bytes));
        if let Ok(plan) = Plan::read(&bytes) {
            assert_eq!(Plan::read(plan.to_text().as_bytes()).as_ref(), Ok(&plan));
            arclab::fort::prove(plan.into())
                .take(if rounds.is_multiple_of(50) { 700 } else { 0 })
                .find_map(|piece| piece);
        }
    }
    println!("{rounds} inputs");
}
