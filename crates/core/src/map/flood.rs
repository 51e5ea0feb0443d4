use super::{Cell, Graph, directions};

/// Which of a cell's moves to follow. They differ only where edges are one-way.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Moves {
    Out,
    In,
    /// Those that can be taken back.
    TwoWay,
}

impl Moves {
    #[inline]
    pub fn of(self, graph: &Graph, index: usize) -> u8 {
        match self {
            Self::Out => graph.exits(index),
            Self::In => graph.entries(index),
            Self::TwoWay => graph.exits(index) & graph.entries(index),
        }
    }
}

/// A breadth-first flood: the fewest moves from some cells to each cell. Reusing one costs only what it reaches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flood {
    moves: Vec<u32>,
    order: Vec<u32>,
    /// It stops once it has spread from so many cells.
    pub limit: Option<usize>,
}

impl Flood {
    pub const UNREACHED: u32 = u32::MAX;

    /// Spreads from the passable `origins`, into the cells that `admits` at that many moves.
    pub fn spread(&mut self, graph: &Graph, origins: &[Cell], admits: impl Fn(usize, u32) -> bool) {
        self.spread_by(Moves::Out, graph, origins, admits);
    }

    /// The same, along other moves than those out of each cell.
    pub fn spread_by(
        &mut self,
        way: Moves,
        graph: &Graph,
        origins: &[Cell],
        admits: impl Fn(usize, u32) -> bool,
    ) {
        self.order.drain(..).for_each(|index| self.moves[index as usize] = Self::UNREACHED);
        self.moves.resize(graph.grid().area(), Self::UNREACHED);
        for index in
            origins.iter().filter(|&&cell| graph.is_passable(cell)).map(|&cell| graph.grid().index(cell))
        {
            if std::mem::replace(&mut self.moves[index], 0) != 0 {
                self.order.push(index as u32);
            }
        }
        let mut done = 0;
        while let Some(index) = self.order.get(done).map(|&index| index as usize)
            && self.limit != Some(done)
        {
            let moves = self.moves[index] + 1;
            for next in directions(way.of(graph, index)).map(|direction| graph.neighbour(index, direction)) {
                if self.moves[next] == Self::UNREACHED && admits(next, moves) {
                    self.moves[next] = moves;
                    self.order.push(next as u32);
                }
            }
            done += 1;
        }
    }

    pub fn moves(&self, index: usize) -> u32 {
        self.moves[index]
    }

    /// The indices of the cells reached, the nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.order.iter().map(|&index| index as usize)
    }

    /// A shortest way from an origin to a cell that was reached.
    pub fn route(&self, graph: &Graph, to: Cell) -> Vec<Cell> {
        let nearer = |&index: &usize| {
            let mut neighbours =
                directions(graph.entries(index)).map(|direction| graph.neighbour(index, direction));
            neighbours.find(|&next| self.moves[next] < self.moves[index])
        };
        let back = std::iter::successors(Some(graph.grid().index(to)), nearer);
        let mut route: Vec<Cell> = back.map(|index| graph.grid().cell(index)).collect();
        route.reverse();
        route
    }
}
