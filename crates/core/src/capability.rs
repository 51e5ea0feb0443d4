//! What each method makes of each option and kind of map.

choice! {
    /// An option, or a kind of map.
    Feature {
        /// The choice of estimate.
        Heuristic = "heuristic",
        /// The estimate's weight.
        Weight = "weight",
        /// Whether moves that only swap order are skipped.
        Prune = "prune",
        /// The expansions after which a search gives up.
        MaxSteps = "max_steps",
        /// Cells to visit on the way.
        Waypoints = "waypoints",
        /// Other goals.
        Goals = "goals",
        /// Going as near as can be to a goal that is cut off.
        OrNearest = "or_nearest",
        /// A cost for each change of direction.
        TurnPenalty = "turn_penalty",
        /// Cutting a route's corners.
        Smooth = "smooth",
        /// The cells within some cost of the start.
        Budget = "budget",
        /// A map with 8 moves.
        Diagonals = "diagonals",
        /// A map on which a diagonal may pass between two walls.
        Squeezing = "squeezing",
        /// A map with cell costs or terrain.
        Costs = "costs",
    }
}

/// What a method makes of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Support {
    /// It does what the feature asks.
    Honoured,
    /// It runs as if the feature were absent, and says so.
    Ignored,
    /// It does not run, for this reason.
    Refused(&'static str),
}

/// One method's row of the table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Facts {
    /// What people call it.
    pub title: &'static str,
    /// What it does, in a line.
    pub hint: &'static str,
    /// Why a search expands the cell that it does. `{g}`, `{h}`, `{f}` and `{bound}` stand for figures.
    pub reason: &'static str,
    /// Whether its route is the cheapest along the grid, given an estimate that is never too high.
    pub exact: bool,
    pub(crate) honours: &'static [&'static [Feature]],
    pub(crate) refuses: &'static [(Feature, &'static str)],
}

impl Facts {
    /// What it makes of a feature. One that its row does not name is ignored.
    pub fn support(&self, feature: Feature) -> Support {
        match self.refuses.iter().find(|(refused, _)| *refused == feature) {
            Some((_, reason)) => Support::Refused(reason),
            None if self.honours.iter().any(|group| group.contains(&feature)) => Support::Honoured,
            None => Support::Ignored,
        }
    }

    /// Whether it does what a feature asks.
    pub fn honours(&self, feature: Feature) -> bool {
        self.support(feature) == Support::Honoured
    }
}
