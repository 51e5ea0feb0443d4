//! What a step asks of the student.

use serde::{Deserialize, Serialize};
use trilha_core::capability::Feature;
use trilha_core::map::MAX_SIDE;
use trilha_core::{Cell, Error, Result, check_range};

use super::{
    BreedingQuestion, ChoiceQuestion, MAX_LISTED, MAX_OPTIONS, NumberQuestion, OpenListQuestion,
    OrderQuestion, ValueQuestion,
};
use crate::run::Side;
use crate::scenario::{MAX_NOTE, MAX_PICKS, Pane, View};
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
    pub(crate) fn of<T>(self, left: T, right: T) -> T {
        if self == Self::Left { left } else { right }
    }

    pub(crate) fn method(self, settings: &Settings) -> Method {
        self.pane(settings).method
    }

    /// The pane on this side.
    pub fn pane(self, settings: &Settings) -> &Pane {
        self.of(&settings.left, &settings.right)
    }
}

impl From<PaneSide> for Side {
    fn from(pane: PaneSide) -> Self {
        pane.of(Self::Left, Self::Right)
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
        Value = "value",
        OpenList = "open-list",
        Order = "order",
        Number = "number",
        Choice = "choice",
        Chance = "chance",
        Child = "child",
    }
}

/// A prediction, a challenge or a question, set on one pane.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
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
    /// Give a cell's g, h or f.
    Value(ValueQuestion),
    /// List the open cells after some expansions.
    OpenList(OpenListQuestion),
    /// List the cells in the order of expansion.
    Order(OrderQuestion),
    /// Give a figure of the run, or the number that the step's text asks for.
    Number(NumberQuestion),
    /// Choose one of some options.
    Choice(ChoiceQuestion),
    /// Work out an individual's chance of selection.
    Chance(BreedingQuestion),
    /// Make the child of two parents.
    Child(BreedingQuestion),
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
    /// Whether g, h and f are hidden, so that the student must work them out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hide: Option<bool>,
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
    pub fn kind(&self) -> TaskKind {
        self.kind_and_pane().0
    }

    pub fn pane(&self) -> PaneSide {
        self.kind_and_pane().1
    }

    pub(super) fn kind_and_pane(&self) -> (TaskKind, PaneSide) {
        match self {
            Self::Predict(terms) => (TaskKind::Predict, terms.pane),
            Self::Formula(terms) => (TaskKind::Formula, terms.pane),
            Self::Walls(terms) => (TaskKind::Walls, terms.pane),
            Self::Generations(terms) => (TaskKind::Generations, terms.pane),
            Self::Evaluations(terms) => (TaskKind::Evaluations, terms.pane),
            Self::Value(terms) => (TaskKind::Value, terms.pane),
            Self::OpenList(terms) => (TaskKind::OpenList, terms.pane),
            Self::Order(terms) => (TaskKind::Order, terms.pane),
            Self::Number(terms) => (TaskKind::Number, terms.pane),
            Self::Choice(terms) => (TaskKind::Choice, terms.pane),
            Self::Chance(terms) => (TaskKind::Chance, terms.pane),
            Self::Child(terms) => (TaskKind::Child, terms.pane),
        }
    }

    pub(crate) fn validate(&self) -> Result<()> {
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
            Self::Value(ValueQuestion { step, .. }) | Self::OpenList(OpenListQuestion { step, .. }) => {
                check_range("the task's number of expansions", *step as usize, 0..=MAX_PICKS)
            }
            Self::Order(terms) => check_range("the task's count", terms.count.unwrap_or(1), 1..=MAX_LISTED),
            Self::Number(NumberQuestion { of, answer, .. }) if of.is_some() == answer.is_some() => {
                Err(Error::invalid(r#"a number needs just one of "of" and "answer""#))
            }
            Self::Number(terms) => {
                check_range("the task's tolerance", terms.tolerance.unwrap_or_default(), 0.0..=1e15)
            }
            Self::Choice(ChoiceQuestion { options, answer, .. }) => {
                check_range("the number of options", options.len(), 2..=MAX_OPTIONS)?;
                options.iter().try_for_each(|it| {
                    check_range("an option's length", it.trim().chars().count(), 1..=MAX_NOTE)
                })?;
                check_range("the number of the right option", *answer, 1..=options.len())
            }
            Self::Chance(terms) | Self::Child(terms) => {
                check_range("the task's generation", terms.step, 0..=1000)
            }
        }
    }
}

impl TaskKind {
    /// Whether it is met by changing the scenario, and not by answering.
    pub fn is_challenge(self) -> bool {
        matches!(self, Self::Formula | Self::Walls | Self::Generations | Self::Evaluations)
    }

    /// Whether it takes a typed answer.
    pub(crate) fn is_question(self) -> bool {
        !self.is_challenge() && self != Self::Predict
    }

    /// Why such a task cannot be set on a pane, if it cannot.
    pub fn why_unfit(self, pane: PaneSide, settings: &Settings) -> Option<&'static str> {
        let method = pane.method(settings);
        match (self, method) {
            (Self::Number | Self::Choice, _) => None,
            _ if settings.view != View::Compare => Some("a prediction or a challenge needs the Compare view"),
            (Self::Chance | Self::Child, _) => {
                pane.pane(settings).operators().is_none().then_some("its question needs a genetic algorithm")
            }
            (Self::Generations | Self::Evaluations, Method::Genetic(_)) => None,
            (Self::Generations | Self::Evaluations, Method::Tour(_)) => {
                Some("its challenge waits for a route to arrive, and a tour is whole from the start")
            }
            (Self::Generations | Self::Evaluations, _) => Some("its challenge needs a genetic algorithm"),
            (Self::Formula, Method::Search(_)) if !method.metadata().honours(Feature::Formula) => {
                Some("its challenge needs a search that takes a formula")
            }
            (_, Method::Search(_)) => None,
            (Self::Predict, _) => Some("its prediction needs a search"),
            _ if self.is_challenge() => Some("its challenge needs a search"),
            _ => Some("its question needs a search"),
        }
    }
}
