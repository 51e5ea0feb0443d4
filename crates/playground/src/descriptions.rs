//! What the methods and their options are called on screen.

use trilha_core::capability::Feature;
use trilha_core::pareto::ParetoMethod;
use trilha_core::search::PriorityKind;
use trilha_core::tactics::Behaviour;
use trilha_core::tour::TourMethod;
use trilha_core::{Algorithm, Preset};

use crate::Method;

choice! {
    /// A way of working that the page shows differently.
    Technique {
        /// It searches from both ends.
        Bidirectional = "bidirectional",
        /// It searches in rounds, each with a higher bound.
        Deepening = "deepening",
        /// It orders its open list by the heuristic alone.
        Greedy = "greedy",
        /// It goes level by level, and keeps only the best few of each.
        Beam = "beam",
        /// It scans along straight lines, and opens only jump points.
        Jumping = "jumping",
        /// Its routes leave the grid's directions.
        AnyAngle = "any-angle",
        /// It searches from the goals until every cell is reached.
        Flooding = "flooding",
        /// It improves each child by local search.
        LocalSearch = "local-search",
        /// It keeps its best individual even with no elite.
        Elitist = "elitist",
        /// A step of its run is a tick.
        Ticks = "ticks",
        /// It can be edited as it plays, from the tick on screen.
        Timeline = "timeline",
    }
}

report! {
    /// A method in words.
    #[derive(Copy)]
    pub struct Description {
        /// What people call it.
        pub title: &'static str,
        /// What it does, in a line.
        pub hint: &'static str,
        /// Why a search expands the cell that it does. `{g}`, `{h}`, `{f}` and `{bound}` stand for figures.
        pub reason: &'static str,
        /// How it works.
        pub techniques: &'static [Technique],
    }

    /// A row of the core's table of capabilities, with its words.
    #[cfg_attr(feature = "typescript", tsify(hashmap_as_object))]
    pub struct Capability {
        /// What it is called.
        #[serde(flatten)]
        pub description: Description,
        /// What it honours, ignores and refuses.
        #[serde(flatten)]
        pub support: trilha_core::MethodSupport,
        /// What orders its open list, if it is a search.
        pub priority: Option<PriorityKind>,
    }
}

/// Every search, preset, tactic, and method for trade-offs or tours.
pub fn capabilities() -> Vec<Capability> {
    let described = |support: trilha_core::MethodSupport| {
        let method = support.name.parse().map(Method::description);
        let description = method.or_else(|_| support.name.parse().map(Behaviour::description)).ok()?;
        Some(Capability {
            description,
            priority: support.name.parse().map(Algorithm::priority_kind).ok(),
            support,
        })
    };
    trilha_core::capabilities().into_iter().filter_map(described).collect()
}

/// A method that has a name on screen.
pub trait Described: Copy {
    /// Its title, hint, reason and techniques.
    fn description(self) -> Description;

    /// The other names by which it is read.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }
}

/// A sentence that says what a method of this title ignored, if anything.
pub fn remark(title: &str, ignored: &[Feature]) -> Option<String> {
    let (&last, others) = ignored.split_last()?;
    let others = Vec::from_iter(others.iter().copied().map(words_for)).join(", ");
    let and = if others.is_empty() { "" } else { " and " };
    Some(format!("{title} ignores {others}{and}{}.", words_for(last)))
}

impl Described for Method {
    fn description(self) -> Description {
        match self {
            Self::Search(algorithm) => algorithm.description(),
            Self::Genetic(preset) => preset.description(),
            Self::Tradeoff(method) => method.description(),
            Self::Tour(method) => method.description(),
        }
    }
}

impl Described for Algorithm {
    fn aliases(self) -> &'static [&'static str] {
        Self::aliases(self)
    }

    fn description(self) -> Description {
        let (title, hint) = match self {
            Self::AStar => ("A*", "Cost so far plus a heuristic for the rest."),
            Self::Dijkstra => ("Dijkstra", "Cheapest first. Also called uniform-cost search."),
            Self::BreadthFirst => ("Breadth-first", "Fewest moves, whatever they cost."),
            Self::Greedy => ("Greedy best-first", "Follows the heuristic alone: quick, not exact."),
            Self::JumpPoint => ("Jump point search", "A* that leaps along straight lines."),
            Self::BidirectionalAStar => ("Bidirectional A*", "A* from both ends at once."),
            Self::BidirectionalDijkstra => ("Bidirectional Dijkstra", "Two smaller circles in place of one."),
            Self::IdaStar => ("IDA*", "Depth first, again and again, ever deeper."),
            Self::Theta => ("Theta*", "Straight lines at any angle."),
            Self::Flow => ("Flow field", "Every cell's best move towards the goal."),
            Self::DepthFirst => ("Depth-first", "Follows one way as far as it goes."),
            Self::IterativeDeepening => ("Iterative deepening", "Depth first, one move deeper each round."),
            Self::Beam => ("Beam search", "Keeps the best few of each level; it may give up."),
        };
        let reason = match self {
            Self::AStar | Self::JumpPoint | Self::Theta => {
                "no open cell had a lower cost plus heuristic ({g} + {h} = {f})"
            }
            Self::Dijkstra => "it was the cheapest open cell, at {g}",
            Self::BreadthFirst => "it had waited longest",
            Self::Greedy => "it had the lowest heuristic, {h}",
            Self::BidirectionalAStar => "this was its most promising ({g} + {h} = {f})",
            Self::BidirectionalDijkstra => "this was its cheapest, at {g}",
            Self::IdaStar => "it was the newest cell within this round's bound of {bound} ({g} + {h} = {f})",
            Self::Flow => "no open cell had a cheaper way on, at {g}",
            Self::Beam => "it had the lowest heuristic left in its level, {h}",
            Self::DepthFirst => "it was the newest open cell",
            Self::IterativeDeepening => {
                "it was the newest cell within this round's depth limit of {bound}, at depth {g}"
            }
        };
        let techniques: &[Technique] = match self {
            Self::BidirectionalAStar | Self::BidirectionalDijkstra => &[Technique::Bidirectional],
            Self::IdaStar | Self::IterativeDeepening => &[Technique::Deepening],
            Self::Greedy => &[Technique::Greedy],
            Self::Beam => &[Technique::Greedy, Technique::Beam],
            Self::JumpPoint => &[Technique::Jumping],
            Self::Theta => &[Technique::AnyAngle],
            Self::Flow => &[Technique::Flooding],
            Self::AStar | Self::Dijkstra | Self::BreadthFirst | Self::DepthFirst => &[],
        };
        Description { title, hint, reason, techniques }
    }
}

impl Described for Preset {
    fn description(self) -> Description {
        let (title, hint) = match self {
            Self::Paper => ("Genetic algorithm", "Evolves moves, as in Appolinario and Pereira (2007)."),
            Self::Modern => ("Genetic (modern)", "A GA with local search, from random walks."),
            Self::Hybrid => ("Genetic (hybrid)", "A GA with local search, from greedy search."),
            Self::Plain => ("Genetic (plain)", "Blind mutation: only selection improves it."),
            Self::HillClimbing => ("Hill climbing", "One route; keeps any change that is no worse."),
            Self::Annealing => ("Simulated annealing", "Also takes worse changes, until it cools."),
            Self::RandomSearch => ("Random search", "Fresh random walks; keeps the best."),
        };
        let techniques: &[Technique] = match self {
            Self::Modern => &[Technique::LocalSearch],
            Self::Hybrid => &[Technique::LocalSearch, Technique::Elitist],
            _ => &[],
        };
        Description { title, hint, reason: "", techniques }
    }
}

impl Described for ParetoMethod {
    fn description(self) -> Description {
        let (title, hint) = match self {
            Self::Nsga2 => ("NSGA-II", "Evolves the front from random walks."),
            Self::Seeded => ("Seeded NSGA-II", "Evolves it from searches."),
            Self::Exact => ("Bi-objective A*", "Finds the whole front."),
            Self::Weighted => ("Weighted sum", "Runs A* on sums of the two objectives."),
        };
        Description { title, hint, reason: "", techniques: &[] }
    }
}

impl Described for TourMethod {
    fn description(self) -> Description {
        let (title, hint) = match self {
            Self::Genetic => ("Genetic tour", "Evolves the order of the stops."),
            Self::Annealing => ("Annealed tour", "One tour; takes worse changes, until it cools."),
            Self::HillClimbing => ("Hill-climbing tour", "One tour; keeps any change that is no worse."),
            Self::Nearest => ("Nearest-neighbour tour", "Always on to the nearest stop."),
            Self::Exact => ("Exact tour", "Held-Karp: the best order of a few stops."),
        };
        Description { title, hint, reason: "", techniques: &[] }
    }
}

impl Described for Behaviour {
    fn description(self) -> Description {
        let (title, hint) = match self {
            Self::Traffic => ("Traffic", "Where many routes meet: the ambush spots."),
            Self::Flee => ("Flee", "Get away, round each threat's radius."),
            Self::Spread => ("Spread", "Each route is expensive for those who plan later."),
            Self::Surround => ("Surround", "Each agent comes in through its own sector."),
            Self::Chase => ("Chase", "Pursuers close in on a target that flees."),
            Self::Crowd => ("Crowd", "Units give way, and never overlap."),
        };
        let techniques: &[Technique] = match self {
            Self::Chase | Self::Crowd => &[Technique::Ticks, Technique::Timeline],
            Self::Traffic => &[Technique::Ticks],
            _ => &[],
        };
        Description { title, hint, reason: "", techniques }
    }
}

/// What a feature is called in a sentence.
pub fn words_for(feature: Feature) -> String {
    use Feature::*;
    String::from(match feature {
        Prune => "the choice of pruning",
        MaxSteps => "the step budget",
        Ties => "the rule for ties",
        Order => "the order of neighbours",
        Reopen => "reopening",
        GoalTest => "the early goal test",
        TreeSearch => "tree search",
        Waypoints => "waypoints",
        Goals => "other goals",
        OrNearest => "\"or nearest\"",
        Smooth => "smoothing",
        Budget => "the move budget",
        LeaveWall => "leaving a wall",
        Diagonals => "diagonal moves",
        Squeezing => "gaps between corners",
        Costs => "the costs of moves",
        Size => "the unit's size",
        Mutation => "the mutation rate",
        Crossover => "the crossover rate",
        Children => "the number of children",
        Bits => "the number of bits",
        Equation => "the move score",
        Fitness => "the fitness formula",
        Evaluations => "the budget of evaluations",
        Without => "the part switched off",
        Watchers => "watchers",
        Agents => "the agents' cells",
        Threats => "threats",
        Traffic => "Traffic's options",
        Flee => "Flee's options",
        Spread => "Spread's options",
        Surround => "Surround's options",
        Chase => "Chase's options",
        Crowd => "Crowd's options",
        Rival => "the second strategy",
        MaxLabels => "the limit of labels",
        Objective => "the second objective",
        Edges => "fences and one-way edges",
        Hexagons => "hexagons",
        Portals => "portals",
        Nodes => "named nodes",
        Diagonal => "the diagonal's length",
        _ => return format!("the {}", feature.name().replace('_', " ")),
    })
}
