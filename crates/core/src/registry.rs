//! The rows of the searches, presets, tactics and trade-off methods, as one table of plain data.

use crate::behaviours::Behaviour;
use crate::capability::Feature::{self, *};
use crate::capability::{Metadata, Support};
use crate::pareto::ParetoMethod;
use crate::tour::TourMethod;
use crate::{Algorithm, Preset};

choice! {
    /// Methods that take the same options.
    Family {
        Search = "search",
        Genetic = "genetic",
        Tactic = "tactic",
        /// The ways to trade cost against a second objective.
        Tradeoff = "tradeoff",
        /// The ways to order a tour's stops. Their names here begin with `tour-`.
        Tour = "tour",
    }
}

impl Family {
    /// All that its members can be asked for: their own options, the route's, and the kinds of map.
    pub fn features(self) -> Vec<Feature> {
        let own: &[Feature] = match self {
            Self::Search => &[
                Heuristic, Weight, Prune, MaxSteps, Ties, Order, Formula, Reopen, GoalTest, TreeSearch,
                BeamWidth, Watchers,
            ],
            Self::Genetic => &[
                Population,
                Generations,
                Mutation,
                Elite,
                Crossover,
                Selection,
                TournamentSize,
                Encoding,
                CrossoverOperator,
                MutationOperator,
                Replacement,
                Children,
                Temperature,
                Seed,
                Bits,
                Distance,
                Equation,
                Cut,
                Founders,
                Fitness,
                Evaluations,
                Without,
                Watchers,
            ],
            Self::Tradeoff => &[Population, Generations, Seed, MaxLabels, Objective, Watchers],
            Self::Tour => &[
                Population,
                Mutation,
                Elite,
                Crossover,
                Selection,
                TournamentSize,
                CrossoverOperator,
                MutationOperator,
                Replacement,
                Children,
                Temperature,
                Seed,
                Evaluations,
                Without,
                Watchers,
            ],
            Self::Tactic => &[
                Agents,
                Threats,
                Traffic,
                Flee,
                Spread,
                Surround,
                Chase,
                Crowd,
                Rival,
                Seed,
                GroundWeight,
                ThreatWeight,
                ClaimsWeight,
                SectorsWeight,
                TrafficWeight,
            ],
        };
        [
            own,
            &[Waypoints, Goals, OrNearest, TurnPenalty, Facing, Smooth, Budget, LeaveWall],
            &[Diagonals, Squeezing, Costs, Size, Edges, Hexagons, Portals, Nodes, Diagonal],
        ]
        .concat()
    }
}

report! {
    /// Something that a method will not run with.
    pub struct Refusal {
        pub feature: Feature,
        pub reason: &'static str,
    }

    /// What one search, preset or tactic makes of each of its family's features.
    pub struct MethodSupport {
        /// Its name in files, in options and on the command line.
        pub name: &'static str,
        pub family: Family,
        /// Whether its route is the cheapest along the grid, given a heuristic that is never too high.
        pub exact: bool,
        /// Whether its open list is a stack, so that no two nodes tie and the last pushed is tried first.
        pub stack: bool,
        /// It does what these ask.
        pub honours: Vec<Feature>,
        /// It runs without these, and lists those that were set in its result's `ignored`.
        pub ignores: Vec<Feature>,
        /// It gives an error for these.
        pub refuses: Vec<Refusal>,
    }
}

fn row(name: &'static str, family: Family, metadata: Metadata) -> MethodSupport {
    let Metadata { exact, stack, .. } = metadata;
    let (mut honours, mut ignores, mut refuses) = (Vec::new(), Vec::new(), Vec::new());
    for feature in family.features() {
        match metadata.support(feature) {
            Support::Honoured => honours.push(feature),
            Support::Ignored => ignores.push(feature),
            Support::Refused(reason) => refuses.push(Refusal { feature, reason }),
        }
    }
    MethodSupport { name, family, exact, stack, honours, ignores, refuses }
}

/// Every search, preset, tactic, and method for trade-offs or tours.
///
/// ```
/// use trilha_core::capability::Feature;
///
/// let table = trilha_core::capabilities();
/// let turning = table.iter().filter(|row| row.honours.contains(&Feature::TurnPenalty));
/// assert!(turning.map(|row| row.name).any(|name| name == "astar"));
/// ```
pub fn capabilities() -> Vec<MethodSupport> {
    let searches = Algorithm::ALL.iter().map(|it| row(it.name(), Family::Search, it.metadata()));
    let presets = Preset::ALL.iter().map(|it| row(it.name(), Family::Genetic, it.metadata()));
    let tactics = Behaviour::ALL.iter().map(|it| row(it.name(), Family::Tactic, it.metadata()));
    let tradeoffs = ParetoMethod::ALL.iter().map(|it| row(it.name(), Family::Tradeoff, it.metadata()));
    let tours = TourMethod::ALL.iter().map(|it| row(it.full_name(), Family::Tour, it.metadata()));
    searches.chain(presets).chain(tactics).chain(tradeoffs).chain(tours).collect()
}
