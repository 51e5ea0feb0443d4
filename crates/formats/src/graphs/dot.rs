//! Graphviz DOT.

use graphviz_rust::dot_structures::{Attribute, Edge, EdgeTy, Graph, GraphAttributes, Id, Stmt, Vertex};
use trilha_core::map::NamedGraph;

use super::draft::{Draft, number, number_for};
use crate::diagnostics::Diagnostics;
use crate::text::{at_line, counted, lines, quoted};
use crate::{Error, MapFile, Result};

/// The parser recurses into each pair of braces, and reads it twice if it holds a mistake.
const MOST_DEPTH: usize = 8;
/// Between two groups of nodes, a short text can ask for very many edges.
const MOST_EDGES: usize = 4_000_000;
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// The next comment, string, word or other character.
fn next_piece(text: &str) -> Option<&str> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let first = text.chars().next()?;
    let end = match first {
        _ if text.starts_with("/*") => text.find("*/").map(|at| at + 2),
        _ if first == '#' || text.starts_with("//") || text.starts_with("```") => text.find('\n'),
        '"' => {
            let mut is_escaped = true;
            let closes = |symbol| {
                let closes = symbol == '"' && !is_escaped;
                is_escaped = symbol == '\\' && !is_escaped;
                closes
            };
            text.find(closes).map(|at| at + 1)
        }
        _ if is_word(first) => text.find(|symbol| !is_word(symbol)),
        _ => Some(first.len_utf8()),
    };
    Some(&text[..end.unwrap_or(text.len())])
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || next_piece(text).inspect(|piece| text = &text[piece.len()..]))
}

fn is_blank(piece: &str) -> bool {
    piece.trim().is_empty() || ["/*", "//", "#", "```"].iter().any(|sign| piece.starts_with(sign))
}

pub(super) fn is_dot(text: &str) -> bool {
    let head = Vec::from_iter(pieces(text).filter(|piece| !is_blank(piece)).take(4).map(str::to_lowercase));
    let head = head.strip_prefix(&["strict".to_owned()]).unwrap_or(&head);
    matches!(head, [kind, rest @ ..] if ["graph", "digraph"].contains(&&**kind)
        && rest.iter().take(2).take_while(|piece| *piece != "=").any(|piece| piece == "{"))
}

/// The same graph on the same lines, in the forms that the parser knows: keywords in lower case, `subgraph` before
/// each group, and quotes round a name that is not ASCII.
fn normalised(text: &str) -> Result<String> {
    let (mut out, mut depth, mut since_subgraph) = (String::new(), 0usize, usize::MAX);
    for piece in pieces(text) {
        let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(piece));
        if is_blank(piece) {
            out.extend([" "].into_iter().chain(piece.matches('\n')));
            continue;
        }
        match piece {
            "{" if depth == MOST_DEPTH => {
                return Err(at_line(1 + out.matches('\n').count(), "the subgraphs are nested too deeply"));
            }
            "{" => {
                out += if depth > 0 && since_subgraph > 1 { " subgraph {" } else { "{" };
                depth += 1;
            }
            _ if !piece.is_ascii() && !piece.starts_with('"') => out.extend(["\"", piece, "\""]),
            _ => out += keyword.unwrap_or(piece),
        }
        depth = depth.saturating_sub(usize::from(piece == "}"));
        since_subgraph = match keyword {
            Some("subgraph") => 0,
            _ => since_subgraph.saturating_add(if piece == "{" { 2 } else { 1 }),
        };
    }
    Ok(out)
}

fn text_of(id: &Id) -> String {
    let (Id::Html(text) | Id::Escaped(text) | Id::Plain(text) | Id::Anonymous(text)) = id;
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(inside) => inside.replace("\\\"", "\"").replace("\\\\", "\\"),
        None => text.clone(),
    }
}

/// Attributes, of which the last of a name counts.
#[derive(Clone, Default)]
struct Attributes(Vec<(&'static str, String)>);

impl Attributes {
    const KNOWN: [&str; 9] =
        ["cost", "weight", "label", "dir", "h", "pos", "start_node", "goal_node", "h_goal"];

    fn with(&self, more: &[Attribute]) -> Self {
        let mut all = self.clone();
        for Attribute(key, value) in more {
            let key = text_of(key);
            if let Some(key) = Self::KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(&key)) {
                all.0.retain(|(known, _)| *known != key);
                all.0.push((key, text_of(value)));
            }
        }
        all
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| &**value)
    }
}

struct Reader<'a> {
    text: &'a str,
    is_directed: bool,
    draft: Draft,
    edges: usize,
    /// How many edges have a label that is no number, and no other cost.
    unpriced: usize,
}

impl Reader<'_> {
    /// The parser keeps no positions, so an error is put on the first line that sets the attribute to this value.
    fn placed(&self, error: Error, key: &str, value: &str) -> Error {
        let wanted = format!("{key}={value}").replace(' ', "").to_lowercase();
        let sets_it =
            |(_, line): &(usize, &str)| line.replace([' ', '"'], "").to_lowercase().contains(&wanted);
        lines(self.text).find(sets_it).into_iter().fold(error, |error, (line, _)| error.at_line(line))
    }

    fn node(&mut self, name: &str, attributes: &Attributes) -> Result<()> {
        self.draft.node(name)?;
        if let Some(text) = attributes.get("h") {
            let h = number_for("h", text).and_then(|h| super::draft::check_h(name, h).map(|()| h));
            let h = h.map_err(|error| self.placed(error, "h", text))?;
            self.draft.h.push(((None, name.into()), h));
        }
        if let Some(text) = attributes.get("pos") {
            let parts = Vec::from_iter(text.trim_end_matches('!').split(',').map(number));
            let [Some(x), Some(y), ..] = parts[..] else {
                let error = Error::malformed(format!("pos must be \"x,y\", not {}", quoted(text)));
                return Err(self.placed(error, "pos", text));
            };
            // Graphviz has y upwards.
            self.draft.positions.push(((None, name.into()), [x, 0.0 - y]));
        }
        Ok(())
    }

    fn join(&mut self, from: &str, to: &str, attributes: &Attributes) -> Result<()> {
        self.edges += 1;
        if self.edges > MOST_EDGES {
            return Err(Error::too_large("the graph is past the limit of 4,000,000 edges"));
        }
        let given = |key| attributes.get(key).map(|text| (key, text));
        let label = given("label").filter(|(_, text)| number(text).is_some());
        let cost = given("cost").or(given("weight")).or(label);
        self.unpriced += usize::from(cost.is_none() && given("label").is_some());
        let (key, text) = cost.unwrap_or(("cost", "1"));
        let (from, to, one_way) = match attributes.get("dir") {
            Some("both" | "none") => (from, to, false),
            Some("back") => (to, from, true),
            Some("forward") => (from, to, true),
            _ => (from, to, self.is_directed),
        };
        let added = number_for("the cost", text).and_then(|cost| self.draft.edge(from, to, cost, one_way));
        added.map_err(|error| self.placed(error, key, text))
    }

    fn edge(&mut self, edge: &Edge, defaults: &Attributes) -> Result<Vec<String>> {
        let ends = match &edge.ty {
            EdgeTy::Pair(from, to) => vec![from, to],
            EdgeTy::Chain(ends) => ends.iter().collect(),
        };
        let mut groups = Vec::new();
        for end in ends {
            groups.push(match end {
                Vertex::N(node) => vec![text_of(&node.0)],
                Vertex::S(group) => self.statements(&group.stmts, defaults.clone())?,
            });
            groups.last().into_iter().flatten().try_for_each(|name| self.draft.node(name))?;
        }
        let attributes = defaults.with(&edge.attributes);
        for (tails, heads) in groups.iter().zip(&groups[1..]) {
            for from in tails {
                heads.iter().try_for_each(|to| self.join(from, to, &attributes))?;
            }
        }
        Ok(groups.concat())
    }

    fn set_ends(&mut self, attributes: &[Attribute]) {
        let (given, Draft { start, goal, h_goal, .. }) =
            (Attributes::default().with(attributes), &mut self.draft);
        for (key, end) in [("start_node", start), ("goal_node", goal), ("h_goal", h_goal)] {
            *end = given.get(key).map(|name| (None, name.into())).or(end.take());
        }
    }

    /// Reads the inside of a pair of braces, under some defaults for edges, and lists the nodes that it names.
    fn statements(&mut self, statements: &[Stmt], mut defaults: Attributes) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for statement in statements {
            match statement {
                Stmt::Node(node) => {
                    let name = text_of(&node.id.0);
                    self.node(&name, &Attributes::default().with(&node.attributes))?;
                    names.push(name);
                }
                Stmt::Edge(edge) => names.extend(self.edge(edge, &defaults)?),
                Stmt::Subgraph(group) => names.extend(self.statements(&group.stmts, defaults.clone())?),
                Stmt::Attribute(attribute) => self.set_ends(std::slice::from_ref(attribute)),
                Stmt::GAttribute(GraphAttributes::Graph(attributes)) => self.set_ends(attributes),
                Stmt::GAttribute(GraphAttributes::Edge(attributes)) => defaults = defaults.with(attributes),
                Stmt::GAttribute(GraphAttributes::Node(attributes)) => {
                    if Attributes::default().with(attributes).get("h").is_some() {
                        return Err(Error::unsupported(
                            "h cannot be a default for all nodes; give it to each",
                        ));
                    }
                }
            }
        }
        Ok(names)
    }
}

/// The parser's message begins " --> LINE:COLUMN".
fn syntax_error(message: &str, text: &str) -> Error {
    let line =
        message.split_once("--> ").and_then(|(_, rest)| rest.split(':').next()?.parse().ok()).unwrap_or(1);
    match text.lines().nth(line - 1).map(str::trim).filter(|it| !it.is_empty()) {
        Some(found) => at_line(line, format!("{} cannot be read as Graphviz DOT", quoted(found))),
        None => at_line(line, "the file is cut off"),
    }
}

pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let graph = graphviz_rust::parse(&normalised(text)?).map_err(|message| syntax_error(&message, text))?;
    let (Graph::Graph { stmts, .. } | Graph::DiGraph { stmts, .. }) = &graph;
    let is_directed = matches!(graph, Graph::DiGraph { .. });
    let mut reader = Reader { text, is_directed, draft: Draft::default(), edges: 0, unpriced: 0 };
    reader.statements(stmts, Attributes::default())?;
    if reader.unpriced > 0 {
        diagnostics.say(format!(
            "{} given a cost of 1, for a label that is no number",
            counted(reader.unpriced, "edge")
        ));
    }
    reader.draft.finish(diagnostics)
}

/// A graph and its two ends. A cost is also a label, since Graphviz takes a `weight` for a hint on layout.
pub(crate) fn write(graph: &NamedGraph, [start, goal]: [String; 2]) -> String {
    let id = |name: &str| format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
    let data = graph.data();
    let is_directed = data.edges.iter().any(|edge| edge.one_way);
    let (kind, arrow) = if is_directed { ("digraph", "->") } else { ("graph", "--") };
    let mut lines = vec![format!("start_node={}", id(&start)), format!("goal_node={}", id(&goal))];
    lines.extend(data.h_goal.iter().map(|name| format!("h_goal={}", id(name))));
    for node in &data.nodes {
        let position = node.position.map(|[x, y]| format!("pos=\"{x},{}\"", 0.0 - y));
        let attributes = Vec::from_iter(node.h.map(|h| format!("h={h}")).into_iter().chain(position));
        let list =
            if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) };
        lines.push(id(&node.name) + &list);
    }
    for edge in &data.edges {
        let both = if is_directed && !edge.one_way { ", dir=both" } else { "" };
        lines.push(format!("{} {arrow} {} [label={}{both}]", id(&edge.from), id(&edge.to), edge.cost));
    }
    format!("{kind} {{\n{}}}\n", String::from_iter(lines.iter().map(|line| format!("  {line};\n"))))
}
