//! Routes as lists of moves, a byte each: 0 to 7 are steps in the eight directions, and 8 + k is a cell's k-th arc.

use super::{Cell, Graph, GraphView, Portal, Shortcuts, Topology, directions};
use crate::{Error, Result};

/// The move that takes a cell's first arc.
pub(crate) const FIRST_ARC: u8 = 8;
const MOST_ARCS: usize = 256 - FIRST_ARC as usize;

impl Graph {
    /// Refuses a map on which some move has no number.
    pub(crate) fn check_arcs(&self) -> Result<()> {
        let (view, grid) = (GraphView::from(self), self.grid());
        let nodes = 0..self.nodes.as_ref().map_or(0, |_| self.nodes());
        let mut ends = nodes.chain(grid.portals().map(|portal| grid.index(portal.from)));
        ends.find(|&index| view.arcs(index).len() > MOST_ARCS).map_or(Ok(()), |index| {
            let name = grid.name_of(grid.cell(index));
            Err(Error::too_large(format!(
                "a gene can choose among {MOST_ARCS} edges or portals, and more than that leave {name}; use a search, such as A*"
            )))
        })
    }

    /// Each legal move from a cell: its number, the index that it leads to, and its cost.
    pub(crate) fn moves_from(&self, index: usize) -> impl Iterator<Item = (u8, usize, f64)> {
        let view = GraphView::from(self);
        let steps = directions(view.exits(index)).map(move |direction| {
            let (next, cost) = self.take(index, direction);
            (direction, next, cost)
        });
        let arcs = if self.has_arcs() { view.arcs(index) } else { Vec::new() };
        steps.chain((FIRST_ARC..=u8::MAX).zip(arcs).map(|(number, (next, cost))| (number, next, cost)))
    }

    #[cold]
    fn arc(&self, index: usize, number: u8) -> (usize, f64) {
        GraphView::from(self).arcs(index)[usize::from(number - FIRST_ARC)]
    }

    /// The index that a legal move leads to.
    #[inline]
    pub(crate) fn after(&self, index: usize, number: u8) -> usize {
        if number < FIRST_ARC { self.neighbour(index, number) } else { self.arc(index, number).0 }
    }

    /// The same, with what the move costs.
    #[inline]
    pub(crate) fn take(&self, index: usize, number: u8) -> (usize, f64) {
        if number >= FIRST_ARC {
            return self.arc(index, number);
        }
        let next = self.neighbour(index, number);
        (next, self.move_cost(index, next, self.length_of(number)))
    }

    /// The compass direction of a move, which on hexagons is not always its number. An arc has none.
    #[inline]
    pub(crate) fn heading(&self, index: usize, number: u8) -> Option<u8> {
        let grid = self.grid();
        (number < FIRST_ARC).then(|| grid.hex().map_or(number, |hex| hex.heading(grid.cell(index), number)))
    }

    /// A cell, and each that some legal moves lead through from it.
    pub(crate) fn follow(&self, start: Cell, moves: &[u8]) -> Vec<Cell> {
        let (grid, mut path) = (self.grid(), vec![start]);
        for (index, &number) in moves.iter().enumerate() {
            let here = path[index];
            let by_arc = || grid.cell(self.arc(grid.index(here), number).0);
            path.push(if number < FIRST_ARC { here.step(number) } else { by_arc() });
        }
        path
    }

    /// The cheapest moves along a legal route.
    pub(crate) fn moves_along(&self, route: &[Cell]) -> Vec<u8> {
        let between = |pair: &[Cell]| {
            let [from, to] = [pair[0], pair[1]].map(|cell| self.grid().index(cell));
            self.moves_from(from).filter(|it| it.1 == to).min_by(|a, b| a.2.total_cmp(&b.2))
        };
        route.windows(2).map_while(between).map(|(number, ..)| number).collect()
    }
}

/// How far cells seem from a target: the length of the way with no walls, or on a graph its table of h.
#[derive(Clone, Debug)]
pub(crate) struct Estimate {
    target: Cell,
    /// Only where there are portals.
    shortcuts: Option<Shortcuts>,
}

impl Estimate {
    pub fn new(view: GraphView, target: Cell) -> Self {
        Self::through(view, target, |_| true)
    }

    /// The same, where only some portals count.
    pub fn through(view: GraphView, target: Cell, counts: impl Fn(&Portal) -> bool) -> Self {
        let shortcuts = (view.graph.has_arcs() && view.graph.nodes.is_none()).then(|| {
            let portals = view.graph.grid().portals().filter(counts);
            let portals = portals.map(|portal| portal.cost(view.graph.length_of_arc(portal.cost)));
            Shortcuts::new(portals, &[target], |from, to| view.open_length(from, to))
        });
        Self { target, shortcuts }
    }

    #[inline]
    pub fn from(&self, view: GraphView, cell: Cell) -> f64 {
        if view.graph.has_arcs() { self.with_arcs(view, cell) } else { view.open_length(cell, self.target) }
    }

    #[inline(never)]
    fn with_arcs(&self, view: GraphView, cell: Cell) -> f64 {
        let grid = view.graph.grid();
        match &self.shortcuts {
            Some(shortcuts) => shortcuts.from(cell, |from, to| view.open_length(from, to)),
            None if grid.is_wall(self.target) => 0.0,
            None => view.heuristic(grid.index(cell), grid.index(self.target)),
        }
    }
}

impl Graph {
    /// What an arc of this cost counts for in an [`Estimate`].
    pub(crate) fn length_of_arc(&self, cost: f64) -> f64 {
        if self.nodes.is_some() { cost } else { cost / self.cheapest() }
    }
}
