//! The terms of the tasks that take a typed answer.

use serde::{Deserialize, Serialize};
use trilha_core::Cell;

use super::PaneSide;

/// The most cells or genes that a student is asked to type.
pub const MAX_LISTED: usize = 200;
/// The most options in a multiple choice.
pub const MAX_OPTIONS: usize = 10;

choice! {
    /// One of a node's values.
    Quantity {
        G = "g",
        H = "h",
        F = "f",
    }
}

choice! {
    /// A figure of a finished run.
    Figure {
        /// The cost of its route or tour.
        Cost = "cost",
        /// The cost of the cheapest.
        Optimal = "optimal",
        /// The moves in its route.
        Moves = "moves",
        /// A search's expansions.
        Expanded = "expanded",
    }
}

macro_rules! terms {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(deny_unknown_fields)]
        $item
    )*};
}

terms! {
    /// The terms of [`Task::Value`](super::Task::Value).
    pub struct ValueQuestion {
        pub pane: PaneSide,
        pub of: Quantity,
        /// After how many expansions.
        pub step: u32,
        /// Which cell, if not the last of the open list.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cell: Option<Cell>,
    }

    /// The terms of [`Task::OpenList`](super::Task::OpenList).
    pub struct OpenListQuestion {
        pub pane: PaneSide,
        /// After how many expansions.
        pub step: u32,
    }

    /// The terms of [`Task::Order`](super::Task::Order).
    pub struct OrderQuestion {
        pub pane: PaneSide,
        /// How many cells to ask for, if not all.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub count: Option<usize>,
        /// Whether only the cell that the tie-break takes is right. Without it, the pane's settings decide.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub fixed: Option<bool>,
    }

    /// The terms of [`Task::Number`](super::Task::Number). It has just one of `of` and `answer`.
    pub struct NumberQuestion {
        pub pane: PaneSide,
        /// The figure of the run that is the answer.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub of: Option<Figure>,
        /// The answer to what the step's text asks.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub answer: Option<f64>,
        /// How far off an answer may be, if not 0.01.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub tolerance: Option<f64>,
    }

    /// The terms of [`Task::Choice`](super::Task::Choice).
    pub struct ChoiceQuestion {
        pub pane: PaneSide,
        pub options: Vec<String>,
        /// The number of the right one, from 1.
        pub answer: usize,
    }

    /// The terms of [`Task::Chance`](super::Task::Chance) and [`Task::Child`](super::Task::Child).
    pub struct BreedingQuestion {
        pub pane: PaneSide,
        /// The generation.
        #[serde(default)]
        pub step: u32,
        /// For a chance: the individual's number from 1, if not 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rank: Option<usize>,
    }
}
