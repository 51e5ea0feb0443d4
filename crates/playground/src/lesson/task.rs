//! What a step asks of the student.

use serde::{Deserialize, Serialize};
use trilha_core::capability::Feature;
use trilha_core::map::MAX_SIDE;
use trilha_core::{Cell, Error, Result, check_range};

use crate::scenario::{MAX_PICKS, View};
use crate::{Method, Settings};

/// The most answers that a prediction keeps.
pub const MAX_ANSWERS: usize = 2000;
/// The largest number of cells, walls, generations or evaluations that a challenge may allow.
pub const MAX_TARGET: u32 = 1_000_000;
/// The largest excess over the optimum that a challenge may ask for, as a share of the optimum.
pub const MAX_EXCESS: f64 = 100.0;

choice! {
    /// A pane of the Compare view.
    PaneSide {
        Left = "left",
        Right = "right",
    }
}

impl PaneSide {
    pub(super) fn of<T>(self, left: T, right: T) -> T {
        if self == Self::Left { left } else { right }
    }

    pub(super) fn method(self, settings: &Settings) -> Method {
        self.of(&settings.left, &settings.right).method
    }
}

choice! {
    /// The name of each kind of [`Task`].
    TaskKind {
        Predict = "predict",
        Formula = "formula",
        Walls = "walls",
        Generations = "generations",
        Evaluations = "evaluations",
    }
}

/// A prediction or a challenge, set on one pane.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Task {
    /// Name each cell that a search expands.
    Predict(Prediction),
    /// Write an admissible heuristic with which it expands at most so many cells.
    Formula(Challenge),
    /// Draw at most so many walls, so that it misses the optimum.
    Walls(WallChallenge),
    /// Tune a genetic algorithm, so that a route arrives within so many generations.
    Generations(Challenge),
    /// The same within so many evaluations, which a larger population spends sooner.
    Evaluations(Challenge),
}

/// The terms of [`Task::Predict`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub pane: PaneSide,
    /// How many cells to ask for, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// Whether only the cell that the tie-break takes is right. Without it, the pane's settings decide.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixed: Option<bool>,
    /// A student's answers, with `None` where they asked to be shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "(Cell | null)[]"))]
    pub answers: Option<Vec<Option<Cell>>>,
}

/// The terms of [`Task::Formula`], [`Task::Generations`] and [`Task::Evaluations`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub pane: PaneSide,
    pub most: u32,
}

/// The terms of [`Task::Walls`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct WallChallenge {
    pub pane: PaneSide,
    pub most: u32,
    /// How far over the optimum the route must be, as a share of it.
    pub excess: f64,
}

impl Task {
    pub(super) fn kind_and_pane(&self) -> (TaskKind, PaneSide) {
        match self {
            Self::Predict(terms) => (TaskKind::Predict, terms.pane),
            Self::Formula(terms) => (TaskKind::Formula, terms.pane),
            Self::Walls(terms) => (TaskKind::Walls, terms.pane),
            Self::Generations(terms) => (TaskKind::Generations, terms.pane),
            Self::Evaluations(terms) => (TaskKind::Evaluations, terms.pane),
        }
    }

    pub(super) fn validate(&self) -> Result<()> {
        match self {
            Self::Predict(Prediction { count, answers, .. }) => {
                check_range("the task's count", count.unwrap_or(1), 1..=MAX_PICKS)?;
                check_range("the number of answers", answers.iter().flatten().count(), 0..=MAX_ANSWERS)?;
                let mut coordinates = answers.iter().flatten().flatten().flat_map(|cell| [cell.x, cell.y]);
                coordinates.try_for_each(|it| check_range("an answer's x or y", it, 0..=MAX_SIDE as i32 - 1))
            }
            Self::Walls(WallChallenge { excess, .. }) if !(*excess > 0.0 && *excess <= MAX_EXCESS) => {
                Err(Error::invalid(format!("the task's excess must be above 0 and at most {MAX_EXCESS}")))
            }
            Self::Formula(Challenge { most, .. })
            | Self::Generations(Challenge { most, .. })
            | Self::Evaluations(Challenge { most, .. })
            | Self::Walls(WallChallenge { most, .. }) => {
                check_range("the task's \"most\"", *most, 0..=MAX_TARGET)
            }
        }
    }
}

impl TaskKind {
    /// Why such a task cannot be set on a pane, if it cannot.
    pub fn why_unfit(self, pane: PaneSide, settings: &Settings) -> Option<&'static str> {
        let method = pane.method(settings);
        match (self, method) {
            _ if settings.view != View::Compare => Some("a prediction or a challenge needs the Compare view"),
            (Self::Generations | Self::Evaluations, Method::Genetic(_)) => None,
            (Self::Generations | Self::Evaluations, _) => Some("its challenge needs a genetic algorithm"),
            (Self::Formula, Method::Search(_)) if !method.metadata().honours(Feature::Formula) => {
                Some("its challenge needs a search that takes a formula")
            }
            (_, Method::Search(_)) => None,
            (Self::Predict, _) => Some("its prediction needs a search"),
            _ => Some("its challenge needs a search"),
        }
    }
}
