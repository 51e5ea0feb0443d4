//! Graphs with named nodes, as in a textbook.

use std::collections::HashMap;

use super::{MAX_CITIES, MAX_COST, Metric, Topology};
use crate::{Error, Result, check_range};

/// The most nodes in a graph.
pub const MAX_NODES: usize = 1_000_000;

options! {
    /// What is known of a node besides its edges.
    NamedNode {
        /// What it is called.
        name: String = String::new(),
        /// Its entry in the table of h. One that has none has 0.
        h: Option<f64> = None,
        /// Where to draw it, with y downwards, on any scale.
        position: Option<[f64; 2]> = None,
    }
}

options! {
    /// An edge between two named nodes.
    NamedEdge {
        /// The node that it leaves.
        from: String = String::new(),
        /// The node that it enters.
        to: String = String::new(),
        /// What it costs, which may be 0.
        cost: f64 = 1.0,
        /// Whether it cannot be taken back.
        one_way: bool = false,
    }
}

options! {
    /// A graph as it is written down.
    GraphData {
        /// Its nodes. One that an edge names need not be listed.
        nodes: Vec<NamedNode> = Vec::new(),
        /// Its edges. Of several from one node to another, the cheapest counts.
        edges: Vec<NamedEdge> = Vec::new(),
        /// The goal that the table of h is for. Towards any other node, h is 0.
        h_goal: Option<String> = None,
        /// Makes it a travelling-salesman problem, in which every two nodes are joined at this distance.
        metric: Option<Metric> = None,
    }
}

impl NamedEdge {
    /// Refuses a cost that no search here could honour.
    pub fn check(&self) -> Result<()> {
        let Self { from, to, cost, .. } = self;
        if *cost < 0.0 {
            return Err(Error::invalid(format!(
                "the edge from {from} to {to} costs {cost}, and a cost cannot be negative: these searches close a node \
                 for good because a longer route never costs less"
            )));
        }
        check_range(&format!("the cost from {from} to {to}"), *cost, 0.0..=MAX_COST)
    }
}

/// A graph whose nodes are numbered in alphabetical order, which is also the order of each node's successors.
///
/// Make a [`Grid`](super::Grid) of it to search it. Each node then has a cell, by which queries and results name it.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedGraph {
    data: GraphData,
    successors: Adjacency,
    predecessors: Adjacency,
    /// The table of h by itself, so that a search reads less memory.
    table: Vec<f64>,
    h_goal: Option<usize>,
}

/// Each node's moves, as compressed sparse rows: those of node `n` are from `starts[n]` to `starts[n + 1]`.
#[derive(Clone, Debug, PartialEq)]
struct Adjacency {
    starts: Vec<u32>,
    ends: Vec<u32>,
    costs: Vec<f64>,
}

impl Adjacency {
    /// Of several moves between the same two nodes, it keeps the cheapest.
    fn new(nodes: usize, mut moves: Vec<(u32, u32, f64)>) -> Self {
        moves.sort_unstable_by_key(|&(from, to, cost)| (from, to, cost.to_bits()));
        moves.dedup_by_key(|&mut (from, to, _)| (from, to));
        let starts = (0..=nodes as u32).map(|node| moves.partition_point(|it| it.0 < node) as u32).collect();
        let (ends, costs) = moves.into_iter().map(|(_, to, cost)| (to, cost)).unzip();
        Self { starts, ends, costs }
    }

    fn visit(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        let row = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.ends[row.clone()]
            .iter()
            .zip(&self.costs[row])
            .for_each(|(&end, &cost)| visit(end as usize, cost));
    }
}

/// Letter case counts last, and names that are whole numbers come first, by value.
fn alphabetical(name: &str) -> (u64, String, String) {
    (name.parse().unwrap_or(u64::MAX), name.to_lowercase(), name.to_owned())
}

/// Every node, with those that only an edge names, in order.
fn all_nodes(mut nodes: Vec<NamedNode>, edges: &[NamedEdge]) -> Result<Vec<NamedNode>> {
    let mut known = std::collections::HashSet::new();
    if let Some(twice) = nodes.iter().find(|node| !known.insert(node.name.clone())) {
        return Err(Error::invalid(format!("two nodes are called {}", twice.name)));
    }
    for name in edges.iter().flat_map(|edge| [&edge.from, &edge.to]) {
        if !known.contains(name) {
            known.insert(name.clone());
            nodes.push(NamedNode::default().name(name.clone()));
        }
    }
    check_range("the number of nodes", nodes.len(), 1..=MAX_NODES)?;
    for NamedNode { name, h, position } in &nodes {
        if name.trim().is_empty() {
            return Err(Error::invalid("a node needs a name"));
        }
        h.map_or(Ok(()), |h| check_range(&format!("h({name})"), h, 0.0..=1e15))?;
        if position.is_some_and(|position| !position.iter().all(|it| it.is_finite())) {
            return Err(Error::invalid(format!("the position of {name} is not a pair of numbers")));
        }
    }
    nodes.sort_by_cached_key(|node| alphabetical(&node.name));
    Ok(nodes)
}

/// The moves that a metric implies.
fn between_cities(nodes: &[NamedNode], metric: Metric) -> Result<Vec<(u32, u32, f64)>> {
    check_range("the number of cities", nodes.len(), 1..=MAX_CITIES)?;
    let position = |NamedNode { name, position, .. }: &NamedNode| {
        let position = position.ok_or_else(|| Error::invalid(format!("the city {name} has no position")))?;
        position
            .iter()
            .try_for_each(|&at| check_range(&format!("each coordinate of {name}"), at, -1e9..=1e9))?;
        Ok(position)
    };
    let measured = nodes.iter().filter(|_| metric != Metric::Explicit);
    let positions: Vec<[f64; 2]> = measured.map(position).collect::<Result<_>>()?;
    let numbered = || (0..).zip(&positions);
    let pairs =
        numbered().flat_map(|from| numbered().filter(move |to| to.0 != from.0).map(move |to| (from, to)));
    Ok(pairs.filter_map(|((from, &a), (to, &b))| Some((from, to, metric.between(a, b)?))).collect())
}

impl NamedGraph {
    /// Numbers a graph's nodes. It fails on a cost or an h that is negative or out of range, a name that is empty or
    /// used twice, too many nodes or none, and a table of h that does not say which goal it is for.
    pub fn new(GraphData { nodes, edges, h_goal, metric }: GraphData) -> Result<Self> {
        let nodes = all_nodes(nodes, &edges)?;
        let numbers = HashMap::<&str, u32>::from_iter(nodes.iter().map(|node| &*node.name).zip(0..));
        let mut moves = metric.map_or(Ok(Vec::new()), |metric| between_cities(&nodes, metric))?;
        for edge in &edges {
            if !(0.0..=MAX_COST).contains(&edge.cost) {
                edge.check()?;
            }
            let (from, to) = (numbers[&*edge.from], numbers[&*edge.to]);
            // Adding 0 turns -0 into 0.
            moves.push((from, to, edge.cost + 0.0));
            moves.extend((!edge.one_way).then_some((to, from, edge.cost + 0.0)));
        }
        let reversed = moves.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        let [successors, predecessors] = [moves, reversed].map(|moves| Adjacency::new(nodes.len(), moves));
        let table = nodes.iter().map(|node| node.h.unwrap_or_default()).collect();
        let data = GraphData { nodes, edges, h_goal, metric };
        let mut graph = Self { data, successors, predecessors, table, h_goal: None };
        graph.h_goal = graph.data.h_goal.as_deref().map(|name| graph.node(name)).transpose()?;
        if graph.h_goal.is_none() && graph.data.nodes.iter().any(|node| node.h.is_some()) {
            return Err(Error::invalid("the table of h does not say which goal it is for"));
        }
        Ok(graph)
    }

    /// The graph as it is written down, with every node listed, in order.
    pub fn data(&self) -> &GraphData {
        &self.data
    }

    /// The name of a node of the graph.
    pub fn name(&self, node: usize) -> &str {
        &self.data.nodes[node].name
    }

    /// The number of the node with this name or, if just one differs from it only in letter case, of that one. It fails
    /// if there is none.
    pub fn node(&self, name: &str) -> Result<usize> {
        let (nodes, key) = (&self.data.nodes, alphabetical(name));
        nodes.binary_search_by(|node| alphabetical(&node.name).cmp(&key)).or_else(|place| {
            let near = place.saturating_sub(2)..nodes.len().min(place + 2);
            match Vec::from_iter(near.filter(|&node| self.name(node).to_lowercase() == key.1))[..] {
                [only] => Ok(only),
                _ => Err(Error::invalid(format!("the graph has no node called {name}"))),
            }
        })
    }

    /// The node that the table of h is for, if there is a table.
    pub fn h_goal(&self) -> Option<usize> {
        self.h_goal
    }
}

impl Topology for NamedGraph {
    fn nodes(&self) -> usize {
        self.data.nodes.len()
    }

    fn successors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        self.successors.visit(node, visit);
    }

    fn predecessors(&self, node: usize, visit: &mut dyn FnMut(usize, f64)) {
        self.predecessors.visit(node, visit);
    }

    fn position(&self, node: usize) -> Option<[f64; 2]> {
        self.data.nodes[node].position
    }

    fn heuristic(&self, from: usize, to: usize) -> f64 {
        if self.h_goal == Some(to) { self.table[from] } else { 0.0 }
    }
}
