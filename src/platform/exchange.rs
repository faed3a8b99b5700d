//! Levels and pictures on their way in and out. The desktop and the page each answer these messages their own way.

use crate::{
    catalog::quotable,
    fort::{Guest, Imported, Photo, Photos, Plan, Workbench},
    mechanics::{Notify, Phase},
};
use bevy::prelude::*;

/// Opens what arrives.
pub fn plugin(app: &mut App) {
    app.init_resource::<Photos>()
        .add_message::<AskForFile>()
        .add_message::<Arrived>()
        .add_message::<Imported>()
        .add_message::<SaveAs>()
        .add_message::<ShareLink>()
        .add_systems(Update, open_arrivals.after(Phase::Read).before(Phase::Obey));
}

/// Asks the player to pick a file.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskForFile {
    /// A `*.level.ron`.
    Level,
    /// A picture of the target: 0 before a hit, and 1 after.
    Picture(usize),
}

impl AskForFile {
    /// The endings of the files that are offered.
    pub fn endings(self) -> &'static [&'static str] {
        if self == Self::Level { &["ron"] } else { &["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"] }
    }
}

/// Something from outside.
#[derive(Message, Clone, Debug)]
pub enum Arrived {
    /// A file that was picked, or else dropped on the window.
    File {
        /// Its name.
        name: String,
        /// What it holds.
        bytes: Vec<u8>,
        /// What the player had been asked for.
        asked: Option<AskForFile>,
    },
    /// A link that was followed or pasted.
    Link(String),
}

impl Arrived {
    fn open(&self) -> Result<Imported, String> {
        let (name, bytes, asked) = match self {
            Self::Link(link) => return Plan::from_link(link).map(Imported::Level).map_err(|error| error.to_string()),
            Self::File { name, bytes, asked } => (quotable(name), bytes, *asked),
        };
        let slot = match asked {
            Some(AskForFile::Picture(slot)) => Some(slot),
            None if Photo::is_picture(bytes) => None,
            _ => return Plan::read(bytes).map(Imported::Level).map_err(|error| format!("{name}, {error}.")),
        };
        Photo::import(bytes).map(|photo| Imported::Picture(photo, slot)).map_err(|error| format!("{name}: {error}."))
    }
}

/// Offers the player a level as a file.
#[derive(Message, Clone, Debug)]
pub struct SaveAs(pub Plan);

impl SaveAs {
    /// The level's name, as far as every file system allows it.
    pub fn file_name(&self) -> String {
        let words: Vec<_> =
            self.0.name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        format!("{}.level.ron", if words.is_empty() { "my-level".to_owned() } else { words.join("-").to_lowercase() })
    }
}

/// Puts a link with this fragment on the clipboard.
#[derive(Message, Clone, Debug)]
pub struct ShareLink(pub String);

fn open_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrived>,
    workbench: Query<(), With<Workbench>>,
    mut photos: ResMut<Photos>,
) {
    for arrival in arrivals.read() {
        match arrival.open() {
            Err(why) => _ = commands.write_message(Notify(why)),
            Ok(imported) if !workbench.is_empty() => _ = commands.write_message(imported),
            Ok(Imported::Level(plan)) => commands.queue(Guest::new(plan)),
            Ok(Imported::Picture(photo, slot)) => photo.put_in(&mut photos.0, slot),
        }
    }
}
