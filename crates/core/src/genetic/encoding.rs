use super::bits;
use crate::{Cell, Graph};

choice! {
    /// What a genome is.
    Encoding {
        /// Pairs of bits. Each is a move from wherever the agent stands, and may be invalid.
        Bits = "bits",
        /// Legal moves, each from one particular cell.
        Route = "routes",
        /// An order of a tour's stops.
        Permutation = "permutations",
    }
}

impl Encoding {
    /// The cells that a genome of moves visits, and whether each gene that was acted out was valid.
    pub(super) fn decode(
        self,
        graph: &Graph,
        start: Cell,
        goal: Cell,
        genes: &[u8],
    ) -> (Vec<Cell>, Vec<bool>) {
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
