//! Breadth-first floods.

use std::collections::VecDeque;

use super::{Cell, Graph, GraphView, directions};

/// Which of a cell's moves to follow. They differ only where edges are one-way.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Moves {
    Out,
    In,
    /// The steps that can be taken back, and no arcs.
    TwoWay,
}

impl Moves {
    /// The cells that these moves lead to.
    pub fn from(self, view: GraphView, index: usize) -> impl Iterator<Item = usize> {
        self.steps(view, index).chain(self.arcs(view, index))
    }

    fn arcs(self, view: GraphView, index: usize) -> impl Iterator<Item = usize> {
        let arcs = match self {
            Self::Out => view.arcs(index),
            Self::In => view.reversed().arcs(index),
            Self::TwoWay => Vec::new(),
        };
        arcs.into_iter().map(|(next, _)| next)
    }

    #[inline]
    fn steps(self, view: GraphView, index: usize) -> impl Iterator<Item = usize> {
        let moves = match self {
            Self::Out => view.exits(index),
            Self::In => view.reversed().exits(index),
            Self::TwoWay => view.exits(index) & view.graph.entries(index),
        };
        directions(moves).map(move |direction| view.graph.neighbour(index, direction))
    }

    /// Spreads from up to `limit` cells of a queue, oldest first, and leaves the rest in it. `enter` is given each move's
    /// two ends, and tells whether the second is newly reached, so the caller keeps whatever marks it needs.
    #[inline]
    pub fn flood(
        self,
        view: GraphView,
        queue: &mut VecDeque<usize>,
        limit: usize,
        mut enter: impl FnMut(usize, usize) -> bool,
    ) {
        for _ in 0..limit {
            let Some(index) = queue.pop_front() else { return };
            queue.extend(self.steps(view, index).filter(|&next| enter(index, next)));
            if view.graph.has_arcs() {
                queue.extend(self.arcs(view, index).filter(|&next| enter(index, next)));
            }
        }
    }
}

/// The fewest moves from some cells to each cell. Reusing one costs only what it reaches.
#[derive(Clone, Debug, Default)]
pub struct Flood {
    moves: Vec<u32>,
    order: Vec<u32>,
    /// It stops once it has spread from so many cells.
    pub limit: Option<usize>,
}

impl Flood {
    /// The moves to a cell that was not reached.
    pub const UNREACHED: u32 = u32::MAX;

    /// Spreads from the passable `origins`, into the cells that `admits` at that many moves.
    pub fn spread(&mut self, graph: &Graph, origins: &[Cell], admits: impl Fn(usize, u32) -> bool) {
        self.spread_by(Moves::Out, graph, origins, &admits);
    }

    /// The same, along other moves than those out of each cell.
    pub(crate) fn spread_by(
        &mut self,
        along: Moves,
        graph: &Graph,
        origins: &[Cell],
        admits: &dyn Fn(usize, u32) -> bool,
    ) {
        self.order.drain(..).for_each(|index| self.moves[index as usize] = Self::UNREACHED);
        self.moves.resize(graph.grid().area(), Self::UNREACHED);
        let origins = origins.iter().filter(|&&cell| graph.is_passable(cell));
        for index in origins.map(|&cell| graph.grid().index(cell)) {
            if std::mem::replace(&mut self.moves[index], 0) != 0 {
                self.order.push(index as u32);
            }
        }
        let (mut queue, limit) = (self.reached().collect(), self.limit.unwrap_or(usize::MAX));
        along.flood(graph.into(), &mut queue, limit, |index, next| {
            let moves = self.moves[index] + 1;
            let is_new = self.moves[next] == Self::UNREACHED && admits(next, moves);
            if is_new {
                self.moves[next] = moves;
                self.order.push(next as u32);
            }
            is_new
        });
    }

    /// The fewest moves to the cell at a row-by-row index.
    pub fn moves(&self, index: usize) -> u32 {
        self.moves[index]
    }

    /// The indices of the cells reached, the nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.order.iter().map(|&index| index as usize)
    }

    /// A shortest path from an origin to a cell that was reached.
    pub fn route(&self, graph: &Graph, to: Cell) -> Vec<Cell> {
        let nearer = |&index: &usize| {
            Moves::In.from(graph.into(), index).find(|&it| self.moves[it] < self.moves[index])
        };
        let back = std::iter::successors(Some(graph.grid().index(to)), nearer);
        let mut route: Vec<Cell> = back.map(|index| graph.grid().cell(index)).collect();
        route.reverse();
        route
    }
}
