//! What each method makes of each option and kind of map.

use crate::{Corners, Error, Graph, GraphView, Result};

choice! {
    /// An option, or a kind of map. An option's name is that of its field.
    Feature {
        Heuristic = "heuristic",
        Weight = "weight",
        Prune = "prune",
        MaxSteps = "max_steps",
        Ties = "ties",
        Order = "order",
        Formula = "formula",
        Reopen = "reopen",
        GoalTest = "goal_test",
        TreeSearch = "tree_search",
        BeamWidth = "beam_width",

        Waypoints = "waypoints",
        Goals = "goals",
        OrNearest = "or_nearest",
        TurnPenalty = "turn_penalty",
        Facing = "facing",
        Smooth = "smooth",
        Budget = "budget",
        LeaveWall = "leave_wall",

        Diagonals = "diagonals",
        Squeezing = "squeezing",
        Costs = "costs",
        Size = "size",

        Population = "population",
        Generations = "generations",
        Mutation = "mutation",
        Elite = "elite",
        Crossover = "crossover",
        Selection = "selection",
        TournamentSize = "tournament_size",
        Encoding = "encoding",
        CrossoverOperator = "crossover_operator",
        MutationOperator = "mutation_operator",
        Replacement = "replacement",
        Children = "children",
        Temperature = "temperature",
        Seed = "seed",
        Bits = "bits",
        Distance = "distance",
        Equation = "equation",
        Cut = "cut",
        Founders = "founders",
        Fitness = "fitness",
        Evaluations = "evaluations",
        Without = "without",
        Watchers = "watchers",

        Agents = "agents",
        Threats = "threats",
        Traffic = "traffic",
        Flee = "flee",
        Spread = "spread",
        Surround = "surround",
        Chase = "chase",
        Crowd = "crowd",
        Rival = "rival",
        GroundWeight = "ground_weight",
        ThreatWeight = "threat_weight",
        ClaimsWeight = "claims_weight",
        SectorsWeight = "sectors_weight",
        TrafficWeight = "traffic_weight",

        MaxLabels = "max_labels",
        Objective = "objective",

        Edges = "edges",
        Hexagons = "hexagons",
        Portals = "portals",
        Nodes = "nodes",
        Diagonal = "diagonal",
    }
}

/// The features whose condition holds. An option is asked for when it is not at its default.
pub(crate) fn those<const N: usize>(features: [(Feature, bool); N]) -> impl Iterator<Item = Feature> {
    features.into_iter().filter_map(|(feature, holds)| holds.then_some(feature))
}

/// What a map asks of whatever plans on it.
pub fn asked_by_map(view: GraphView) -> impl Iterator<Item = Feature> + use<> {
    let movement = view.graph.movement();
    those([
        (Feature::Costs, !view.is_uniform()),
        (Feature::Diagonals, view.has_diagonals()),
        (Feature::Squeezing, movement.cuts_corners() && movement.corners == Corners::Always),
        (Feature::Size, movement.size > 1),
        (Feature::Edges, view.graph.grid().edges().is_some()),
        (Feature::Hexagons, view.graph.grid().hex().is_some()),
        (Feature::Portals, view.graph.grid().portals().next().is_some()),
        (Feature::Nodes, view.graph.nodes.is_some()),
        (Feature::Diagonal, view.has_diagonals() && movement.diagonal.is_some()),
    ])
}

/// The options that make no sense on some kind of map, whatever the method: the kind, the option, and why.
pub const REFUSED_BY_MAP: &[(Feature, Feature, &str)] = {
    use Feature::*;
    &[
        (Hexagons, Heuristic, "on hexagons the heuristic is automatic, Euclidean or a formula"),
        (Hexagons, Order, "an order of compass directions needs square cells, and not hexagons"),
        (Hexagons, TurnPenalty, "a turn penalty needs square cells, and not hexagons"),
        (Hexagons, Smooth, "smoothing needs square cells, and not hexagons"),
        (Portals, TurnPenalty, "a turn penalty cannot be honoured with portals, which have no direction"),
        (Portals, Smooth, "smoothing cannot be honoured with portals"),
        (Diagonal, Smooth, "smoothing measures straight lines, so a diagonal's length must be √2"),
        (Nodes, Heuristic, "on a graph the heuristic is its table of h"),
        (Nodes, Formula, "on a graph the heuristic is its table of h, and not a formula"),
        (Nodes, Order, "on a graph, successors come in alphabetical order"),
        (Nodes, TurnPenalty, "a graph's edges have no direction to turn from"),
        (Nodes, Smooth, "a graph has no corners to smooth"),
        (Nodes, OrNearest, "on a graph, no node is nearest to a goal that is cut off"),
    ]
};

/// Why some options make no sense on this kind of map, if they do not.
pub(crate) fn refusal_by_map(
    view: GraphView,
    mut asked: impl Iterator<Item = Feature>,
) -> Option<&'static str> {
    let is_of_kind = |kind| asked_by_map(view).any(|it| it == kind);
    asked.find_map(|feature| {
        REFUSED_BY_MAP
            .iter()
            .find(|&&(kind, option, _)| option == feature && is_of_kind(kind))
            .map(|row| row.2)
    })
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
pub struct Metadata {
    /// Whether its route is the cheapest along the grid, given a heuristic that is never too high.
    pub exact: bool,
    /// Whether its open list is a stack, so that no two nodes tie and the last pushed is tried first.
    pub stack: bool,
    pub(crate) honours: &'static [&'static [Feature]],
    pub(crate) refuses: &'static [(Feature, &'static str)],
}

impl Metadata {
    /// The row of a method that refuses nothing.
    pub(crate) const fn honouring(honours: &'static [&'static [Feature]]) -> Self {
        Self { exact: false, stack: false, honours, refuses: &[] }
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

    /// Fails on a kind of map that it refuses.
    pub(crate) fn check_map(&self, graph: &Graph) -> Result<()> {
        self.refusal(asked_by_map(graph.into())).map_or(Ok(()), |reason| Err(Error::unsupported(reason)))
    }

    /// Why it cannot run with some features, if it cannot.
    pub fn refusal(&self, asked: impl IntoIterator<Item = Feature>) -> Option<&'static str> {
        asked.into_iter().find_map(|feature| match self.support(feature) {
            Support::Refused(reason) => Some(reason),
            _ => None,
        })
    }
}
