use super::bits::BitGrid;
use super::clearance::cost_beside_blocked;
use super::{
    Cell, ChunkedGrid, DIAGONAL, Graph, Landmarks, QueryFilter, STRAIGHT_MOVES, Shortcuts, Topology,
    direction_between, directions, opposite,
};

/// Any direction that is not straight.
const DIAGONAL_MOVE: u8 = 4;

/// A graph as one search sees it: perhaps reversed, or with blocked cells and extra costs. A `&Graph` converts into one.
#[derive(Clone, Copy, Debug)]
pub struct GraphView<'a> {
    /// The graph that it is a view of.
    pub graph: &'a Graph,
    allowed: u8,
    blocked: Option<&'a BitGrid>,
    extra_costs: Option<&'a ChunkedGrid>,
    reversed: bool,
}

impl<'a> From<&'a Graph> for GraphView<'a> {
    fn from(graph: &'a Graph) -> Self {
        let allowed = if graph.movement().moves == 8 || graph.grid().hex().is_some() {
            u8::MAX
        } else {
            STRAIGHT_MOVES
        };
        Self { graph, allowed, blocked: None, extra_costs: None, reversed: false }
    }
}

impl<'a> GraphView<'a> {
    pub(crate) fn filtered(self, filter: &'a QueryFilter) -> Self {
        Self { blocked: filter.blocked(), extra_costs: filter.extra_costs.as_ref(), ..self }
    }

    /// The same without its extra costs, which steer a route and are no part of what it is said to cost.
    pub(crate) fn without_extra_costs(self) -> Self {
        Self { extra_costs: None, ..self }
    }

    /// The view in which each move costs what its opposite did, for searching from a route's end.
    pub(crate) fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }
    }

    /// The same view without its diagonal moves.
    #[must_use]
    pub fn four_way(self) -> Self {
        if self.has_diagonals() { Self { allowed: STRAIGHT_MOVES, ..self } } else { self }
    }

    /// A filter only makes routes longer, so they hold under any.
    pub(crate) fn landmarks(&self) -> Option<&'a Landmarks> {
        self.graph.landmarks.as_deref()
    }

    pub(crate) fn is_reversed(&self) -> bool {
        self.reversed
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.allowed != STRAIGHT_MOVES && self.graph.movement().moves == 8
    }

    pub(crate) fn has_blocked_cells(&self) -> bool {
        self.blocked.is_some()
    }

    pub(crate) fn has_extra_costs(&self) -> bool {
        self.extra_costs.is_some()
    }

    pub(crate) fn is_uniform(&self) -> bool {
        let keeps_off_blocked = self.has_blocked_cells() && self.graph.movement().clearance_reach().is_some();
        !self.has_extra_costs() && !keeps_off_blocked && self.graph.is_uniform()
    }

    /// Whether every move is between squares, and costs just 1 or √2.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_uniform() && self.graph.cheapest() == 1.0 && self.graph.is_square_lattice()
    }

    /// Whether a unit on a cell of the map would stand on a blocked one.
    #[inline]
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked.is_some_and(|blocked| blocked.get(cell.x, cell.y))
    }

    #[inline]
    pub(crate) fn is_passable(&self, cell: Cell) -> bool {
        self.graph.is_passable(cell) && !self.is_blocked(cell)
    }

    /// The length of the shortest route between two cells, were there no walls and no arcs.
    #[inline]
    pub(crate) fn open_length(&self, from: Cell, to: Cell) -> f64 {
        if let Some(hex) = self.graph.grid().hex() {
            return hex.moves_between(from, to).into();
        }
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        let per_shorter = if self.has_diagonals() { self.graph.length_of(DIAGONAL_MOVE) - 1.0 } else { 1.0 };
        f64::from(across.max(down)) + per_shorter * f64::from(across.min(down))
    }

    #[inline]
    pub(crate) fn exits(&self, index: usize) -> u8 {
        let exits =
            self.allowed & if self.reversed { self.graph.entries(index) } else { self.graph.exits(index) };
        self.blocked.map_or(exits, |blocked| exits & self.graph.exits_avoiding(blocked, index))
    }

    /// Visits the far end of each arc from a cell, with what a search pays for it. As with steps, a wall can only be left.
    #[inline]
    pub(crate) fn visit_arcs(&self, index: usize, mut visit: impl FnMut(usize, Cell, f64)) {
        let grid = self.graph.grid();
        let mut add = |other: usize, cost: f64| {
            let end = grid.cell(other);
            if self.is_passable(end) {
                let entered = || if self.reversed { grid.cell(index) } else { end };
                visit(other, end, cost + self.extra_costs.map_or(0.0, |extra| extra.get(entered())));
            }
        };
        match self.graph.nodes.as_ref().map(|nodes| &nodes.topology) {
            Some(topology) if index >= topology.nodes() => {}
            Some(topology) if self.reversed => topology.predecessors(index, &mut add),
            Some(topology) => topology.successors(index, &mut add),
            None => grid
                .portals
                .at(grid.cell(index), self.reversed)
                .for_each(|(end, cost)| add(grid.index(end), cost)),
        }
    }

    /// The same as a list.
    #[inline(never)]
    pub(crate) fn arcs(&self, index: usize) -> Vec<(usize, f64)> {
        let mut arcs = Vec::new();
        self.visit_arcs(index, |next, _, cost| arcs.push((next, cost)));
        arcs
    }

    /// What a search pays for the cheapest move from one cell to another, if there is any.
    pub(crate) fn cost_between(&self, from: usize, to: usize) -> Option<f64> {
        let mut least = f64::INFINITY;
        self.successors(from, &mut |next, cost| least = if next == to { least.min(cost) } else { least });
        least.is_finite().then_some(least)
    }

    /// The moves worth making from a cell entered in direction `arrival`, or 8 for none.
    #[inline(always)]
    pub(crate) fn canonical_exits(&self, index: usize, arrival: u8) -> u8 {
        if !self.has_blocked_cells() {
            return self.graph.canonical_exits(index, arrival);
        }
        let before = (arrival < 8).then(|| self.exits(self.graph.neighbour(index, opposite(arrival))));
        let exits = self.exits(index);
        before.map_or(exits, |before| self.graph.pruning().onward(arrival, before, exits))
    }

    /// What a search pays for a move, the extra cost included.
    #[inline]
    pub(crate) fn move_cost(&self, from: usize, to: usize, direction: u8) -> f64 {
        let length = self.graph.length_of(direction);
        let (from, to) = if self.reversed { (to, from) } else { (from, to) };
        let cost = self.ground_cost(from, to, length);
        self.extra_costs.map_or(cost, |extra| cost + length * extra.get(self.graph.grid().cell(to)))
    }

    /// What a move of this length costs by the map, on which a unit keeps off blocked cells as it does off walls.
    #[inline]
    fn ground_cost(&self, from: usize, to: usize, length: f64) -> f64 {
        let cell_cost = match self.blocked {
            Some(blocked) => cost_beside_blocked(self.graph, blocked, to),
            None => self.graph.cell_cost(to),
        };
        self.graph.surface_length(from, to, length) * cell_cost
    }

    /// What it costs to enter a cell of the map by a straight, level move, without its extra cost.
    pub(crate) fn level_cost(&self, cell: Cell) -> f64 {
        self.ground_cost(self.graph.grid().index(cell), self.graph.grid().index(cell), 1.0)
    }

    /// What a route on the map costs, without the extra costs.
    pub(crate) fn route_cost(&self, route: &[Cell]) -> f64 {
        // `sum` would start from -0.0, and an empty route would print as such.
        let stretches = route.windows(2).map(|pair| (pair[0], pair[1]));
        match self.is_plain() {
            true => stretches.fold(0.0, |total, (from, to)| total + from.distance(to)),
            false => stretches.fold(0.0, |total, (from, to)| total + self.stretch_cost(from, to)),
        }
    }

    /// What a move or a straight line costs, with the true √2 for a diagonal.
    #[inline]
    fn stretch_cost(&self, from: Cell, to: Cell) -> f64 {
        let [first, last] = [from, to].map(|cell| self.graph.grid().index(cell));
        let in_line = || self.ground_cost(first, last, from.distance(to));
        if self.graph.is_square_lattice() {
            return in_line();
        }
        let (plain, direction) = (self.without_extra_costs(), direction_between(from, to));
        let is_diagonal = from.step(direction) == to && self.graph.length_of(direction) == DIAGONAL;
        match plain.cost_between(first, last) {
            Some(cost) if !(is_diagonal && cost == plain.move_cost(first, last, direction)) => cost,
            _ => in_line(),
        }
    }
}

impl Topology for GraphView<'_> {
    fn nodes(&self) -> usize {
        self.graph.nodes.as_ref().map_or(self.graph.grid().area(), |nodes| nodes.topology.nodes())
    }

    #[inline]
    fn successors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        for direction in directions(self.exits(node)) {
            let next = self.graph.neighbour(node, direction);
            visit(next, self.move_cost(node, next, direction));
        }
        if self.graph.has_arcs() {
            self.arcs(node).into_iter().for_each(|(next, cost)| visit(next, cost));
        }
    }

    fn predecessors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        self.reversed().successors(node, visit);
    }

    fn position(&self, node: usize) -> Option<[f64; 2]> {
        match &self.graph.nodes {
            Some(nodes) => nodes.topology.position(node),
            None => Some(self.graph.grid().position(self.graph.grid().cell(node))),
        }
    }

    fn heuristic(&self, from: usize, to: usize) -> f64 {
        if let Some(nodes) = &self.graph.nodes {
            return nodes.topology.heuristic(from, to);
        }
        let grid = self.graph.grid();
        let walk = |from, to| self.graph.cheapest() * self.open_length(from, to);
        Shortcuts::new(grid.portals(), &[grid.cell(to)], walk).from(grid.cell(from), walk)
    }
}

impl Topology for Graph {
    fn nodes(&self) -> usize {
        GraphView::from(self).nodes()
    }

    fn successors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        GraphView::from(self).successors(node, visit);
    }

    fn predecessors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        GraphView::from(self).predecessors(node, visit);
    }

    fn position(&self, node: usize) -> Option<[f64; 2]> {
        GraphView::from(self).position(node)
    }

    fn heuristic(&self, from: usize, to: usize) -> f64 {
        GraphView::from(self).heuristic(from, to)
    }
}
