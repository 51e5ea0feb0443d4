use super::node_id::NodeId;
use crate::map::DIAGONAL;
use crate::random::Random;
use crate::search::HeuristicFn;
use crate::{Cell, GraphView};

choice! {
    /// A guess at the distance left. It is scaled by the map's cheapest cell.
    Heuristic {
        /// The tightest that never overestimates: Manhattan with 4 moves, octile with 8, and the fewest moves on
        /// hexagons. On a graph it is the table of h.
        Auto = "auto",
        /// Columns plus rows. Overestimates with 8 moves.
        Manhattan = "manhattan",
        /// The exact length on open ground with 8 moves.
        Octile = "octile",
        /// The larger of columns and rows.
        Chebyshev = "chebyshev",
        /// The straight line.
        Euclidean = "euclidean",
    }
}

impl Heuristic {
    /// The heuristic that `Auto` stands for, with or without diagonal moves.
    pub fn resolve(self, diagonals: bool) -> Self {
        match self {
            Self::Auto if diagonals => Self::Octile,
            Self::Auto => Self::Manhattan,
            chosen => chosen,
        }
    }
}

/// A heuristic with its scale worked in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BuiltInHeuristic {
    per_longer: f64,
    per_shorter: f64,
    straight_line: bool,
}

/// The octile distance to one goal. It is what a [`BuiltInHeuristic`] gives, bit for bit, in quicker whole numbers.
pub(crate) struct Octile(Cell);

impl Octile {
    /// The equivalent of a built-in heuristic, if it can have one.
    pub fn of(built_in: BuiltInHeuristic, goals: &[Cell]) -> Option<Self> {
        let BuiltInHeuristic { per_longer, per_shorter, straight_line } = built_in;
        let same = (per_longer, per_shorter, straight_line) == (1.0, DIAGONAL - 1.0, false);
        (same && goals.len() == 1).then(|| Self(goals[0]))
    }
}

impl HeuristicFn<NodeId> for Octile {
    #[inline(always)]
    fn h(&self, node: NodeId) -> f64 {
        const UNIT: i64 = 1 << 30;
        let (from, to) = (node.cell(), self.0);
        let (across, down) = (i64::from((from.x - to.x).abs()), i64::from((from.y - to.y).abs()));
        ((across + down) * UNIT - across.min(down) * (2 * UNIT - (DIAGONAL * UNIT as f64) as i64)) as f64
            / UNIT as f64
    }
}

impl BuiltInHeuristic {
    pub fn new(view: GraphView, heuristic: Heuristic, weight: f64) -> Self {
        let scale = weight * view.graph.cheapest();
        let shorter = match heuristic.resolve(view.has_diagonals()) {
            Heuristic::Manhattan => 1.0,
            Heuristic::Octile => view.graph.movement().diagonal.unwrap_or(DIAGONAL) - 1.0,
            _ => 0.0,
        };
        Self {
            per_longer: scale,
            per_shorter: scale * shorter,
            straight_line: heuristic == Heuristic::Euclidean,
        }
    }

    #[inline(always)]
    pub fn nearest_of(&self, from: Cell, goals: &[Cell]) -> f64 {
        match goals {
            [goal] => self.between(from, *goal),
            _ => goals.iter().map(|&goal| self.between(from, goal)).reduce(f64::min).unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub fn between(&self, from: Cell, to: Cell) -> f64 {
        if self.straight_line {
            return self.per_longer * from.distance(to);
        }
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        self.per_longer * f64::from(across.max(down)) + self.per_shorter * f64::from(across.min(down))
    }
}

/// A fixed, random-looking amount for each cell, which leads greedy search astray.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    per_unit: f64,
    salt: u32,
}

impl Noise {
    pub fn is_silent(&self) -> bool {
        self.per_unit == 0.0
    }

    pub fn new(most: f64, random: &mut Random) -> Self {
        Self { per_unit: most / f64::from(u32::MAX), salt: random.below(1 << 31) as u32 }
    }

    #[inline]
    pub fn at(&self, index: usize) -> f64 {
        let mixed = (index as u32 ^ self.salt).wrapping_mul(0x9E37_79B9);
        self.per_unit * f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B))
    }
}
