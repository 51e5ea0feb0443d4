//! What each method makes of each option and kind of map.

use crate::{Corners, Field};

macro_rules! features {
    ($($variant:ident = $name:literal, $words:literal;)*) => {
        choice! {
            /// An option, or a kind of map. An option's name is that of its field.
            Feature { $(#[doc = $words] $variant = $name,)* }
        }

        impl Feature {
            /// What it is called in a sentence.
            pub fn words(self) -> &'static str {
                match self { $(Self::$variant => $words,)* }
            }
        }
    };
}

features! {
    Heuristic = "heuristic", "the heuristic";
    Weight = "weight", "the weight";
    Prune = "prune", "the choice of pruning";
    MaxSteps = "max_steps", "the step budget";
    Ties = "ties", "the rule for ties";
    Order = "order", "the order of neighbours";
    Formula = "formula", "the formula";
    Reopen = "reopen", "reopening";

    Waypoints = "waypoints", "waypoints";
    Goals = "goals", "other goals";
    OrNearest = "or_nearest", "\"or nearest\"";
    TurnPenalty = "turn_penalty", "the turn penalty";
    Smooth = "smooth", "smoothing";
    Budget = "budget", "the move budget";
    LeaveWall = "leave_wall", "leaving a wall";

    Diagonals = "diagonals", "diagonal moves";
    Squeezing = "squeezing", "gaps between corners";
    Costs = "costs", "the ground's costs";
    Size = "size", "the unit's size";

    Population = "population", "the population";
    Generations = "generations", "the generations";
    Mutation = "mutation", "the mutation rate";
    Elite = "elite", "the elite";
    Crossover = "crossover", "the crossover rate";
    Selection = "selection", "the selection";
    Seed = "seed", "the seed";
    Bits = "bits", "the number of bits";
    Distance = "distance", "the distance";
    Equation = "equation", "the move score";
    Cut = "cut", "the cut";
    Founders = "founders", "the founders";
    Fitness = "fitness", "the fitness formula";
    Evaluations = "evaluations", "the budget of evaluations";
    Without = "without", "the part switched off";
    Watchers = "watchers", "watchers";

    Agents = "agents", "the agents' cells";
    Threats = "threats", "threats";
    Traffic = "traffic", "Traffic's options";
    Flee = "flee", "Flee's options";
    Spread = "spread", "Spread's options";
    Surround = "surround", "Surround's options";
    Chase = "chase", "Chase's options";
    Crowd = "crowd", "Crowd's options";
    Rival = "rival", "the second strategy";
    GroundWeight = "ground_weight", "the ground weight";
    ThreatWeight = "threat_weight", "the threat weight";
    ClaimsWeight = "claims_weight", "the claims weight";
    SectorsWeight = "sectors_weight", "the sectors weight";
    TrafficWeight = "traffic_weight", "the traffic weight";

    MaxLabels = "max_labels", "the limit of labels";
    Objective = "objective", "the second objective";

    Edges = "edges", "fences and one-way edges";
}

/// The features whose condition holds. An option is asked for when it is not at its default.
pub(crate) fn those<const N: usize>(features: [(Feature, bool); N]) -> impl Iterator<Item = Feature> {
    features.into_iter().filter_map(|(feature, holds)| holds.then_some(feature))
}

/// What a map asks of whatever plans on it.
pub(crate) fn asked_by_map(field: Field) -> impl Iterator<Item = Feature> + use<> {
    let movement = field.graph.movement();
    those([
        (Feature::Costs, !field.is_uniform()),
        (Feature::Diagonals, field.has_diagonals()),
        (Feature::Squeezing, movement.cuts_corners() && movement.corners == Corners::Always),
        (Feature::Size, movement.size > 1),
        (Feature::Edges, field.graph.grid().edges().is_some()),
    ])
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
    /// Whether its open list is a stack, so that no two nodes tie and the last pushed is tried first.
    pub stack: bool,
    pub(crate) honours: &'static [&'static [Feature]],
    pub(crate) refuses: &'static [(Feature, &'static str)],
}

impl Facts {
    /// The row of a method that is no search, and refuses nothing.
    pub(crate) const fn plain(
        title: &'static str,
        hint: &'static str,
        honours: &'static [&'static [Feature]],
    ) -> Self {
        Self { title, hint, reason: "", exact: false, stack: false, honours, refuses: &[] }
    }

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

    /// Those of some features that it runs without.
    pub fn ignored(&self, asked: impl IntoIterator<Item = Feature>) -> Vec<Feature> {
        asked.into_iter().filter(|&feature| self.support(feature) == Support::Ignored).collect()
    }

    /// Why it cannot run with some features, if it cannot.
    pub fn refusal(&self, asked: impl IntoIterator<Item = Feature>) -> Option<&'static str> {
        asked.into_iter().find_map(|feature| match self.support(feature) {
            Support::Refused(reason) => Some(reason),
            _ => None,
        })
    }

    /// A sentence that says what was ignored, if anything was.
    pub fn remark(&self, ignored: &[Feature]) -> Option<String> {
        let (last, others) = ignored.split_last()?;
        let others = Vec::from_iter(others.iter().map(|feature| feature.words())).join(", ");
        let and = if others.is_empty() { "" } else { " and " };
        Some(format!("{} ignores {others}{and}{}.", self.title, last.words()))
    }
}
