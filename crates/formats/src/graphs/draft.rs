//! A graph as a reader gathers it, and the rules that all its formats share.

use std::collections::HashSet;

use trilha_core::Grid;
use trilha_core::map::{GraphData, NamedEdge, NamedGraph, NamedNode};

use crate::diagnostics::Diagnostics;
use crate::text::quoted;
use crate::{Error, MapFile, Result};

/// A name that must be a node's, with its line if the format has lines.
pub(super) type Mention = (Option<usize>, String);

#[derive(Default)]
pub(super) struct Draft {
    /// In the order in which the file first names them.
    names: Vec<String>,
    known: HashSet<String>,
    edges: Vec<NamedEdge>,
    pub h: Vec<(Mention, f64)>,
    pub positions: Vec<(Mention, [f64; 2])>,
    pub start: Option<Mention>,
    pub goal: Option<Mention>,
    pub h_goal: Option<Mention>,
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The number that `text` must be, since it is `what`.
pub(super) fn number_for(what: &str, text: &str) -> Result<f64> {
    number(text).ok_or_else(|| Error::malformed(format!("{what} must be a number, not {}", quoted(text))))
}

pub(super) fn check_h(name: &str, h: f64) -> Result<()> {
    Ok(trilha_core::check_range(&format!("h({name})"), h, 0.0..=1e15)?)
}

fn placed(error: impl Into<Error>, line: Option<usize>) -> Error {
    line.into_iter().fold(error.into(), Error::at_line)
}

fn find(graph: &NamedGraph, (line, name): &Mention) -> Result<usize> {
    graph.node(name).map_err(|error| placed(error, *line))
}

impl Draft {
    pub fn node(&mut self, name: &str) -> Result<()> {
        if name.trim().is_empty() {
            return Err(Error::malformed("a node needs a name"));
        }
        if !self.known.contains(name) {
            self.known.insert(name.into());
            self.names.push(name.into());
        }
        Ok(())
    }

    pub fn edge(&mut self, from: &str, to: &str, cost: f64, one_way: bool) -> Result<()> {
        let edge = NamedEdge::default().from(from.to_owned()).to(to.to_owned()).cost(cost).one_way(one_way);
        self.node(from)?;
        self.node(to)?;
        edge.check()?;
        self.edges.push(edge);
        Ok(())
    }

    /// The graph's nodes, with their h and their positions.
    fn described(&self, graph: &NamedGraph) -> Result<Vec<NamedNode>> {
        let mut nodes = graph.data().nodes.clone();
        for (mention @ (line, name), h) in &self.h {
            let before = nodes[find(graph, mention)?].h.replace(*h);
            check_h(name, *h).map_err(|error| placed(error, *line))?;
            if let Some(before) = before.filter(|before| before != h) {
                return Err(placed(Error::malformed(format!("h({name}) is already {before}")), *line));
            }
        }
        for (mention, position) in &self.positions {
            nodes[find(graph, mention)?].position = Some(*position);
        }
        Ok(nodes)
    }

    fn remark_on_case(&self, diagnostics: &mut Diagnostics) {
        let mut seen = HashSet::new();
        if let Some(name) = self.names.iter().find(|name| !seen.insert(name.to_lowercase())) {
            diagnostics.say(format!(
                "{} differs from another name only in letter case, and was read as a node of its own",
                quoted(name)
            ));
        }
    }

    pub fn finish(mut self, diagnostics: &mut Diagnostics) -> Result<MapFile> {
        if self.names.is_empty() {
            return Err(Error::malformed("the graph has no nodes; write an edge, such as A -> B 2"));
        }
        self.remark_on_case(diagnostics);
        let nodes = Vec::from_iter(self.names.iter().map(|name| NamedNode::default().name(name.clone())));
        // The nodes alone settle their numbers, and which of them a name in another letter case means.
        let bare = NamedGraph::new(GraphData::default().nodes(nodes))?;
        let nodes = self.described(&bare)?;
        let given = |end: &Option<Mention>| end.as_ref().map(|it| find(&bare, it)).transpose();
        let (start, goal, h_goal) = (given(&self.start)?, given(&self.goal)?, given(&self.h_goal)?);
        let at_zero = Vec::from_iter((0..nodes.len()).filter(|&node| nodes[node].h == Some(0.0)));
        let mut h_goal = h_goal.or(goal).or(at_zero.first().copied().filter(|_| at_zero.len() == 1));
        if let (None, Some(name)) = (h_goal, &diagnostics.options.goal) {
            h_goal = Some(bare.node(name)?);
        }
        let mut named = self.names.iter().filter_map(|name| bare.node(name).ok());
        let last = named.clone().rev().find(|&node| Some(node) != start);
        let goal = goal.or(h_goal).or(last).unwrap_or_default();
        let start = start.or_else(|| named.find(|&node| node != goal)).unwrap_or(goal);
        if h_goal.is_none() && !self.h.is_empty() {
            let name = bare.name(goal);
            diagnostics
                .say(format!("nothing says which goal the table of h is for, so it was taken for {name}"));
        }
        let has_table = !self.h.is_empty() || self.h_goal.is_some();
        let h_goal = has_table.then(|| bare.name(h_goal.unwrap_or(goal)).to_owned());
        let data = GraphData::default().nodes(nodes).edges(std::mem::take(&mut self.edges)).h_goal(h_goal);
        let grid = Grid::from(NamedGraph::new(data)?);
        Ok(MapFile { start: Some(grid.cell(start)), goal: Some(grid.cell(goal)), grid, moves: 4 })
    }
}
