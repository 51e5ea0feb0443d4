//! What a search needs to know of any kind of map.

use std::fmt::Debug;

/// Nodes, numbered from 0, and the moves between them.
///
/// A [`GraphView`](crate::GraphView) is one, whether of squares, hexagons or named nodes. Give one of your own to
/// [`Graph::from_topology`](crate::Graph::from_topology), and every search that suits a graph can run on it, step
/// through it and check its heuristic.
///
/// ```
/// use trilha_core::{Graph, Query, Search, Topology};
///
/// /// From a number, add one or double it.
/// #[derive(Debug)]
/// struct Numbers;
///
/// impl Topology for Numbers {
///     fn nodes(&self) -> usize {
///         100
///     }
///
///     fn successors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
///         [node + 1, 2 * node].into_iter().filter(|&next| next < 100).for_each(|next| visit(next, 1.0));
///     }
///
///     fn predecessors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
///         let half = (node % 2 == 0).then_some(node / 2);
///         node.checked_sub(1).into_iter().chain(half).for_each(|before| visit(before, 1.0));
///     }
/// }
///
/// let graph = Graph::from_topology(Numbers)?;
/// let query = Query::new(graph.grid().cell(1), graph.grid().cell(99));
/// assert_eq!(Search::new().solve(&graph, &query)?.cost, Some(9.0));
/// # Ok::<(), trilha_core::Error>(())
/// ```
pub trait Topology: Debug + Send + Sync {
    /// How many nodes there are.
    fn nodes(&self) -> usize;

    /// Calls `visit` with each node that is one move on, and that move's cost, which is finite and not negative.
    fn successors(&self, node: usize, visit: &mut dyn FnMut(usize, f64));

    /// The same for each node from which one move leads here.
    fn predecessors(&self, node: usize, visit: &mut dyn FnMut(usize, f64));

    /// Where a node lies in the plane, if it lies anywhere.
    fn position(&self, _node: usize) -> Option<[f64; 2]> {
        None
    }

    /// A guess at the cost from one node to another. A* finds the cheapest route if it is consistent.
    fn heuristic(&self, _from: usize, _to: usize) -> f64 {
        0.0
    }
}
