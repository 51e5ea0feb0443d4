use super::bits;
use crate::{Cell, Graph};

/// How a genome is read. Either way it is a list of moves, one a byte.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    /// A gene is a move from wherever the agent stands, and may be invalid.
    Bits,
    /// A gene is a legal move from one particular cell.
    Route,
}

impl Encoding {
    /// The cells that a genome visits, and whether each gene that was acted out was valid.
    pub fn decode(self, graph: &Graph, start: Cell, goal: Cell, genes: &[u8]) -> (Vec<Cell>, Vec<bool>) {
        if self == Self::Route {
            return (graph.follow(start, genes), vec![true; genes.len()]);
        }
        let (mut path, mut valid) = (vec![start], Vec::new());
        bits::act_out(graph, start, goal, genes, |index, moved| {
            valid.push(moved);
            path.extend(moved.then(|| graph.grid().cell(index)));
        });
        (path, valid)
    }
}
