//! Lessons: steps that each open a scenario, with a text and perhaps a task. `trilha-formats` reads and writes them.

mod draw;
mod layout;
mod questions;
mod task;

pub use draw::{Draw, DrawKind};
pub use layout::{Card, Cards, Control, Controls, PaneLayout};
pub use questions::{
    BreedingQuestion, ChoiceQuestion, Figure, MAX_LISTED, MAX_OPTIONS, NumberQuestion, OpenListQuestion,
    OrderQuestion, Quantity, ValueQuestion,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub use task::{
    Challenge, MAX_ANSWERS, MAX_EXCESS, MAX_TARGET, PaneSide, Prediction, Task, TaskKind, WallChallenge,
};
use trilha_core::{Cell, Error, Result, check_range};

use crate::Settings;
use crate::scenario::{MAX_NOTE, MAX_TITLE, View};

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
    /// Whether its steps' texts, hints, solutions and options are Markdown. If not, they are shown as typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub markdown: Option<bool>,
    /// Its steps, in order.
    pub steps: Vec<LessonStep>,
}

/// One step. Its scenario comes from just one of `link`, `example` and `map`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// What the student reads.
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
    /// The limits of a map that is drawn for each student, in place of the scenario's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<Draw>,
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
    /// The panes and cards on screen. Without it, both panes show, each with its usual card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<PaneLayout>,
    /// The options that are offered with the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub controls: Option<Controls>,
    /// A hint, which is shown on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// A solution, which is shown on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
}

/// An answer to a step, in words and perhaps as changes to its scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Solution {
    /// What the student reads.
    pub text: String,
    /// Walls to add.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walls: Option<Vec<Cell>>,
    /// Changes to the settings.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "object"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Map<String, Value>>,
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
        Stop = "stop",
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
    /// Its task, unless that only replays someone's answers.
    pub fn marked_task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|task| !matches!(task, Task::Predict(Prediction { answers: Some(_), .. })))
    }

    /// Fails unless the step has just one scenario, texts within their limit, and a task that it allows.
    pub fn validate(&self) -> Result<()> {
        check_range("the text's length", self.text.chars().count(), 0..=MAX_NOTE)?;
        let solution = self.solution.as_ref();
        for (what, text) in [
            ("the hint's length", self.hint.as_ref()),
            ("the solution's length", solution.map(|it| &it.text)),
        ] {
            check_range(what, text.map_or(0, |it| it.chars().count()), 0..=MAX_NOTE)?;
        }
        let sources = [self.link.is_some(), self.example.is_some(), self.map.is_some()];
        if sources.into_iter().filter(|&given| given).count() != 1 {
            return Err(Error::invalid(r#"it needs just one of "link", "example" and "map""#));
        }
        let draws =
            matches!(self.task, Some(Task::Walls(_))) || solution.is_some_and(|it| it.walls.is_some());
        if self.lock == Some(true) && draws {
            return Err(Error::invalid("walls cannot be drawn on a locked map"));
        }
        let applies = solution.is_some_and(|it| it.walls.is_some() || it.settings.is_some());
        if matches!(self.task, Some(Task::Predict(_))) && (applies || self.controls.is_some()) {
            return Err(Error::invalid("a prediction can have no controls, and no solution to apply"));
        }
        let is_question = self.task.as_ref().is_some_and(|task| task.kind().is_question());
        let shows_run =
            matches!(self.task, Some(Task::Choice(_) | Task::Number(NumberQuestion { of: None, .. })));
        if is_question && !shows_run && (applies || self.controls.is_some()) {
            return Err(Error::invalid(
                "a question about the run can have no controls, and no solution to apply",
            ));
        }
        if let Some(draw) = &self.draw {
            draw.validate()?;
            if solution.is_some_and(|it| it.walls.is_some())
                || matches!(self.task, Some(Task::Value(ValueQuestion { cell: Some(_), .. })))
            {
                return Err(Error::invalid(
                    "each student has another map, so the step cannot name cells of its own",
                ));
            }
        }
        self.task.iter().try_for_each(Task::validate)
    }

    /// Why its task, panes, cards or controls do not suit the settings that it opens, if they do not.
    pub fn why_unfit(&self, settings: &Settings) -> Option<String> {
        let layout = self.layout.unwrap_or_default();
        if layout.only.is_some() && settings.view != View::Compare {
            return Some("only the Compare view can show one pane of two".into());
        }
        if self.draw.is_some() && settings.view != View::Compare {
            return Some("a problem for each student needs the Compare view".into());
        }
        if let Some((kind, pane)) = self.task.as_ref().map(Task::kind_and_pane) {
            if !layout.shows(pane) && kind != TaskKind::Choice {
                return Some(format!("its task is in the {pane} pane, which it hides"));
            }
            if let Some(reason) = kind.why_unfit(pane, settings) {
                return Some(reason.into());
            }
        }
        PaneSide::ALL.iter().find_map(|&pane| {
            let place = match settings.view {
                View::Compare => format!("{}, in the {pane} pane", pane.method(settings).title()),
                view => format!("the {pane} pane of the {view} view"),
            };
            if let Some(card) = layout.card(pane).filter(|card| !card.applies(pane, settings)) {
                return Some(format!(r#"the card "{card}" does not apply to {place}"#));
            }
            self.controls.iter().flat_map(|controls| controls.of(pane)).find_map(|control| {
                if !layout.shows(pane) {
                    return Some(format!(
                        r#"the control "{control}" is for the {pane} pane, which it hides"#
                    ));
                }
                (!control.applies(pane, settings))
                    .then(|| format!(r#"the control "{control}" does not apply to {place}"#))
            })
        })
    }
}
