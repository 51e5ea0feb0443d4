use super::{Cell, DIAGONAL, Graph, Landmarks, STRAIGHT_MOVES, length_of};

/// What a search plans on: a graph, and perhaps a surcharge on its cells. A `&Graph` converts into one.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub(crate) graph: &'a Graph,
    allowed: u8,
    surcharge: Option<&'a [f64]>,
    reversed: bool,
    pub(crate) landmarks: Option<&'a Landmarks>,
}

impl<'a> From<&'a Graph> for Field<'a> {
    fn from(graph: &'a Graph) -> Self {
        let allowed = if graph.movement().moves == 8 { u8::MAX } else { STRAIGHT_MOVES };
        Self { graph, allowed, surcharge: None, reversed: false, landmarks: graph.landmarks.as_deref() }
    }
}

impl<'a> Field<'a> {
    pub(crate) fn surcharged(self, surcharge: &'a [f64]) -> Self {
        Self { surcharge: Some(surcharge), ..self }
    }

    /// The field on which each move costs what its opposite did, for searching from a route's end.
    pub(crate) fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }
    }

    /// The same field without its diagonal moves.
    #[must_use]
    pub fn four_way(self) -> Self {
        Self { allowed: STRAIGHT_MOVES, ..self }
    }

    pub(crate) fn guided(self, landmarks: Option<&'a Landmarks>) -> Self {
        Self { landmarks, ..self }
    }

    pub(crate) fn is_reversed(&self) -> bool {
        self.reversed
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.allowed != STRAIGHT_MOVES
    }

    pub(crate) fn is_uniform(&self) -> bool {
        self.surcharge.is_none() && self.graph.is_uniform()
    }

    /// Whether every move costs just its length.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_uniform() && self.graph.cheapest() == 1.0
    }

    /// The length of the shortest route between two cells, were there no walls.
    #[inline]
    pub(crate) fn open_length(&self, from: Cell, to: Cell) -> f64 {
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        let per_shorter = if self.has_diagonals() { DIAGONAL - 1.0 } else { 1.0 };
        f64::from(across.max(down)) + per_shorter * f64::from(across.min(down))
    }

    #[inline]
    pub(crate) fn exits(&self, index: usize) -> u8 {
        self.allowed & if self.reversed { self.graph.entries(index) } else { self.graph.exits(index) }
    }

    /// What a search pays for a move, the surcharge included.
    #[inline]
    pub(crate) fn move_cost(&self, from: usize, to: usize, direction: u8) -> f64 {
        let length = length_of(direction);
        let (from, to) = if self.reversed { (to, from) } else { (from, to) };
        let cost = self.graph.move_cost(from, to, length);
        self.surcharge.map_or(cost, |surcharge| cost + length * surcharge[to])
    }
}
