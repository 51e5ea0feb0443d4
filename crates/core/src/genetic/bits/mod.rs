//! The genome of Appolinario and Pereira (2007). A gene is a pair of bits, read as a move.

mod crossover;
mod fitness;
mod initialiser;
mod mutation;

use std::hint::select_unpredictable;

pub(super) use crossover::{OnePoint, TwoPoint, UniformCrossover, splice};
pub(super) use fitness::PaperFitness;
pub(super) use initialiser::RandomMoves;
pub(super) use mutation::BitFlip;

use crate::map::opposite;
use crate::{Cell, Graph};

/// Acts out a chromosome until it arrives, and tells whether it did. `visit` hears where each gene leaves the
/// agent, and whether it was valid.
// Inlined, the sums that `visit` keeps stay in registers.
#[inline(always)]
pub(super) fn act_out(
    graph: &Graph,
    start: Cell,
    goal: Cell,
    genes: &[u8],
    mut visit: impl FnMut(usize, bool),
) -> bool {
    let (mut index, goal, mut way_back) = (graph.grid().index(start), graph.grid().index(goal), 0u8);
    // Whether a gene is valid is all but random, so the loop selects and does not branch on it.
    for &gene in genes {
        if index == goal {
            break;
        }
        let valid = (graph.exits(index) & !way_back) >> (gene & 7) & 1 == 1;
        index = select_unpredictable(valid, graph.neighbour(index, gene), index);
        way_back = select_unpredictable(valid, 1 << (opposite(gene) & 7), way_back);
        visit(index, valid);
    }
    index == goal
}

/// Runs a test of one operator on an open map of 10 × 10.
#[cfg(test)]
fn on_open_map<T>(test: impl FnOnce(&mut super::context::Context) -> T) -> T {
    let graph = Graph::new(crate::Grid::new(10, 10).unwrap(), Default::default());
    let (start, goal) = (Cell::new(0, 0), Cell::new(9, 9));
    let mut parts =
        super::presets::Parts::new(&graph, [start, goal], super::Preset::Paper, &Default::default()).unwrap();
    test(&mut parts.with_context(&graph, 0, &mut crate::random::Random::new(1), &mut Default::default()).1)
}
