//! Finished tasks and best scores.

use super::OpenLevel;
use crate::catalog::{Level, Task, counted};
use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_message::<Completed>();
}

/// A result that can be beaten.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Best {
    /// More is better.
    Points(u32),
    /// Less is better.
    Seconds(f64),
}

impl Best {
    fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Points(new), Some(Self::Points(old))) => new > old,
            (Self::Seconds(new), Some(Self::Seconds(old))) => new < old,
            (Self::Points(new), None) => new > 0,
            _ => true,
        }
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => f.write_str(&counted(*points, "point")),
            Self::Seconds(seconds) => write!(f, "{seconds:.2} s"),
        }
    }
}

/// What has been achieved, by each level's id. Levels that this game does not have are kept too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    done: BTreeMap<String, BTreeSet<String>>,
    best: BTreeMap<String, Best>,
}

impl Results {
    /// Adds `other`, keeping the better result of each level.
    pub fn merge(&mut self, other: &Self) {
        for (level, tasks) in &other.done {
            self.done.entry(level.clone()).or_default().extend(tasks.iter().cloned());
        }
        for (level, &best) in &other.best {
            if best.beats(self.best.get(level).copied()) {
                self.best.insert(level.clone(), best);
            }
        }
    }
}

/// The player's results, and which of them a save has yet to take.
#[derive(Resource, Clone, Debug, Default)]
pub struct Progress {
    all: Results,
    unsaved: Results,
    erased: bool,
}

impl Progress {
    /// The ids of what has been done in `level`.
    pub fn done_in(&self, level: &Level) -> impl Iterator<Item = &str> + use<'_> {
        self.all.done.get(level.id).into_iter().flatten().map(String::as_str)
    }

    /// Whether the task with this id has been done.
    pub fn is_done(&self, level: &Level, task: &str) -> bool {
        self.all.done.get(level.id).is_some_and(|tasks| tasks.contains(task))
    }

    /// How many of the level's own tasks have been done.
    pub fn tasks_done(&self, level: &Level) -> usize {
        level.tasks.iter().filter(|task| self.is_done(level, task.id)).count()
    }

    /// The best result in `level`.
    pub fn best(&self, level: &Level) -> Option<Best> {
        self.all.best.get(level.id).copied()
    }

    /// The best score in one named part of `level`.
    pub fn best_in_part(&self, level: &Level, part: &str) -> Option<u32> {
        match self.all.best.get(&format!("{}/{part}", level.id))? {
            Best::Points(points) => Some(*points),
            Best::Seconds(_) => None,
        }
    }

    /// Offers a score for one named part of `level`.
    pub fn record_in_part(&mut self, level: &Level, part: &str, points: u32) {
        self.add(Results { best: [(format!("{}/{part}", level.id), Best::Points(points))].into(), ..default() });
    }

    /// Marks the task with this id as done.
    pub fn complete(&mut self, level: &Level, task: &str) {
        self.add(Results { done: [(level.id.into(), [task.into()].into())].into(), ..default() });
    }

    /// Offers a result, and says whether it is the best so far.
    pub fn record(&mut self, level: &Level, result: Best) -> bool {
        let is_record = result.beats(self.best(level));
        self.add(Results { best: [(level.id.into(), result)].into(), ..default() });
        is_record
    }

    /// Forgets every result, here and in the save.
    pub fn erase(&mut self) {
        *self = Self { erased: true, ..default() };
    }

    fn add(&mut self, news: Results) {
        self.all.merge(&news);
        self.unsaved.merge(&news);
    }

    /// What a save that holds `stored` should hold now.
    ///
    /// Only news is added, so that a second copy of the game does not bring back what this one erased.
    pub fn applied_to(&self, stored: Results) -> Results {
        let mut results = if self.erased { Results::default() } else { stored };
        results.merge(&self.unsaved);
        results
    }

    /// Takes over what a save holds.
    pub fn saved_as(&mut self, all: Results) {
        *self = Self { all, ..default() };
    }
}

/// Something has been done for the first time. It holds the words to cheer with.
#[derive(Message, Clone, Debug)]
pub struct Completed(pub String);

/// Lets a level's system tick off the level's tasks, and offer a best result.
#[derive(SystemParam)]
pub struct Tasks<'w> {
    level: Res<'w, OpenLevel>,
    /// Everything that has been achieved.
    pub progress: ResMut<'w, Progress>,
    completions: MessageWriter<'w, Completed>,
}

impl Tasks<'_> {
    /// Marks `task` as done if `is_met`.
    pub fn check(&mut self, task: Task, is_met: bool) {
        if is_met {
            self.complete(task.id, task.text);
        }
    }

    /// Keeps `result` if it is the level's best so far.
    pub fn record(&mut self, result: Best) {
        self.progress.record(&self.level, result);
    }

    pub(super) fn complete(&mut self, id: &str, text: &str) {
        if !self.progress.is_done(&self.level, id) {
            self.progress.complete(&self.level, id);
            self.completions.write(Completed(text.to_owned()));
        }
    }

    pub(super) fn rounds_won(&self) -> usize {
        self.progress.rounds_won(&self.level)
    }
}
