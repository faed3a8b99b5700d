//! The query of a link.

use crate::support::{Play, rules, seeded};
use arclab::{
    catalog::{Inputs, Link},
    levels::{self, cannball1, cannball2},
    mechanics::{Notify, OpenLevel},
};
use bevy::prelude::{Command, Messages};
use proptest::prelude::*;

/// The screen that a query opens, in words, and its notes.
fn read(query: &str) -> (String, String) {
    let Link { level, notes } = Link::read(&levels::catalog(), query);
    (level.map_or("menu".into(), |(level, inputs)| format!("{}: {inputs}", level.id)), notes.join("\n"))
}

#[test]
fn a_good_link_fills_the_panel_with_no_note() {
    for query in [
        "level=cannball2&speed=34&angle=42.5",
        "level=cannball2&speed=34&angle=42.5&v=1",
        "Angle=42,5&LEVEL=cannBall2&speed=+34&utm_source=mail&fbclid=x",
        "level=cannball2&speed=3.4e+1&angle=%2B42%2C5",
    ] {
        assert_eq!(read(query), ("cannball2: speed 34, angle 42.5".into(), String::new()), "{query}");
    }
    assert_eq!(read("level=cannball1&vy=%E2%88%9230").0, "cannball1: vx 10, vy -30");
    assert_eq!(read(""), ("menu".into(), String::new()));
}

#[test]
fn a_bad_link_opens_the_nearest_screen_and_says_why() {
    for (query, screen, note) in [
        ("level=canonball2&speed=34", "cannball2: speed 34, angle 0", "no level \"canonball2\""),
        ("level=<script>alert(1)</script>", "menu", "no level \"<script>alert(1)</script>\""),
        ("level=cannball2&angle=99", "cannball2: speed 10, angle 80", "angle \"99\" is out of range; allowed: 0 to 80"),
        ("level=cannball2&speed=NaN", "cannball2: speed 10, angle 0", "\"NaN\" is not a number"),
        ("level=cannball2&speed=1,000", "cannball2: speed 10, angle 0", "1000 or 1.000"),
        ("level=siege&fort=2.7", "siege: ", "not a whole number; allowed: 0 to 24. It is 2 instead"),
        ("level=cannball2&sped=3", "cannball2: speed 10, angle 0", "\"sped\" means nothing"),
        ("level=cannball2&speed=3&v=2", "cannball2: speed 3, angle 0", "another version"),
    ] {
        let (opened, notes) = read(query);
        assert!(opened == screen && notes.contains(note), "{query}: {opened}; {notes}");
    }
}

#[test]
fn following_a_link_opens_its_level_and_shows_its_note() {
    let mut app = rules(&cannball1::LEVEL);
    Link::read(&levels::catalog(), "level=cannball2&speed=34&angle=99").apply(app.world_mut());
    app.update();
    assert_eq!((app.get::<OpenLevel>().id, app.inputs()), ("cannball2", vec![34.0, 80.0]));
    assert_eq!(app.get::<Messages<Notify>>().len(), 1);
}

#[test]
fn a_huge_link_gives_a_short_note() {
    let (screen, notes) = read(&format!("level=cannball2&speed={}{}", "x".repeat(100_000), "&a=1".repeat(100_000)));
    assert!(screen.starts_with("cannball2") && notes.len() < 400);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_copied_link_opens_with_the_very_same_inputs(speed in -100.0..100.0, angle in 0.0..80.0) {
        let level = &cannball2::LEVEL;
        let mut inputs = Inputs::defaults(level.inputs);
        level.inputs.iter().zip([speed, angle]).for_each(|(input, value)| inputs.set(input, value));
        let link = Link::read(&levels::catalog(), &Link::query(level, &inputs));
        prop_assert_eq!((link.level.map(|(_, read)| read), link.notes), (Some(inputs), vec![]));
    }

    #[test]
    fn any_query_leaves_the_inputs_within_their_limits(query in "level=cannball2(&(speed|angle|v|\\PC)=[-+%0-9a-f,.e]{0,6}){0,4}") {
        let (_, inputs) = Link::read(&levels::catalog(), &query).level.unwrap();
        prop_assert!(inputs.iter().all(|(input, value)| (input.min..=input.max).contains(&value)));
    }
}
