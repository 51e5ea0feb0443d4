//! Lessons: steps that each open a scenario, with a text and perhaps a task. `trilha-formats` reads and writes them.

mod task;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub use task::{
    Challenge, MAX_ANSWERS, MAX_EXCESS, MAX_TARGET, PaneSide, Prediction, Task, TaskKind, WallChallenge,
};
use trilha_core::{Error, Result, check_range};

use crate::scenario::{MAX_NOTE, MAX_TITLE};

/// The most steps in a lesson.
pub const MAX_STEPS: usize = 50;

/// A lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What it is called.
    pub title: String,
    /// A line about it, for a menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// Its steps, in order.
    pub steps: Vec<LessonStep>,
}

/// One step. Its scenario comes from just one of `link`, `example` and `map`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// What the student reads, as plain text.
    pub text: String,
    /// A share link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// The name of one of the playground's examples.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    /// A map, as in a scenario file.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "object"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<Map<String, Value>>,
    /// Changes to the scenario's settings.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "object"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Map<String, Value>>,
    /// Whether the runs play, or show their result, as the step opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Playback>,
    /// The tool that is selected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<LessonTool>,
    /// Whether the map, its ends and the rules of movement are read-only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<bool>,
    /// What the student is asked to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
}

choice! {
    /// What the runs do as a step opens.
    Playback {
        Play = "play",
        Finish = "finish",
    }
}

choice! {
    /// A tool that a step may select.
    LessonTool {
        Wall = "wall",
        Fence = "fence",
        Erase = "erase",
        Cost = "cost",
        Watcher = "watcher",
        Inspect = "inspect",
        Steer = "steer",
        Raise = "raise",
        Lower = "lower",
        Smooth = "smooth",
        Flatten = "flatten",
    }
}

impl Lesson {
    /// Fails if the title or the hint is too long. Each step has a check of its own.
    pub fn validate(&self) -> Result<()> {
        check_range("the title's length", self.title.chars().count(), 0..=MAX_TITLE)?;
        check_range("the hint's length", self.hint.as_ref().map_or(0, |it| it.chars().count()), 0..=MAX_TITLE)
    }
}

impl LessonStep {
    /// Fails unless the step has just one scenario, a text within its limit, and a task that it allows.
    pub fn validate(&self) -> Result<()> {
        check_range("the text's length", self.text.chars().count(), 0..=MAX_NOTE)?;
        let sources = [self.link.is_some(), self.example.is_some(), self.map.is_some()];
        if sources.into_iter().filter(|&given| given).count() != 1 {
            return Err(Error::invalid(r#"it needs just one of "link", "example" and "map""#));
        }
        if self.lock == Some(true) && matches!(self.task, Some(Task::Walls(_))) {
            return Err(Error::invalid("walls cannot be drawn on a locked map"));
        }
        self.task.iter().try_for_each(Task::validate)
    }
}
