//! A named graph as bytes: JSON with lists for objects, so that no name or default in the core bears on a link.

use trilha_core::map::{GraphData, Metric, NamedEdge, NamedGraph, NamedNode};

use super::damaged;
use crate::Result;

type Node = (String, Option<f64>, Option<[f64; 2]>);
type Edge = (String, String, f64, bool);

/// Nodes, edges, the goal of the table of h, and a metric if there is one.
#[derive(serde::Serialize, serde::Deserialize)]
struct Stored<Nodes, Edges, Goal>(
    Nodes,
    Edges,
    Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Metric>,
);

pub(super) fn write(graph: &NamedGraph) -> Vec<u8> {
    let GraphData { nodes, edges, h_goal, metric, .. } = graph.data();
    let nodes = Vec::from_iter(nodes.iter().map(|node| (&node.name, node.h, node.position)));
    let edges = Vec::from_iter(edges.iter().map(|edge| (&edge.from, &edge.to, edge.cost, edge.one_way)));
    serde_json::to_vec(&Stored(nodes, edges, h_goal, *metric)).expect("a graph is plain data")
}

pub(super) fn read(bytes: &[u8]) -> Result<NamedGraph> {
    let Stored::<Vec<Node>, Vec<Edge>, Option<String>>(nodes, edges, h_goal, metric) =
        serde_json::from_slice(bytes).map_err(|_| damaged())?;
    let node = |(name, h, position): Node| NamedNode::default().name(name).h(h).position(position);
    let edge =
        |(from, to, cost, one_way): Edge| NamedEdge::default().from(from).to(to).cost(cost).one_way(one_way);
    let (nodes, edges) =
        (Vec::from_iter(nodes.into_iter().map(node)), Vec::from_iter(edges.into_iter().map(edge)));
    Ok(NamedGraph::new(GraphData::default().nodes(nodes).edges(edges).h_goal(h_goal).metric(metric))?)
}
