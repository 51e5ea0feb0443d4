//! A graph as people type it: `A -> B 2`, `h(A) = 4`, `start: A`. docs/graphs.md has the whole format.

use trilha_playground::Scenario;

use super::draft::{Draft, number, number_for};
use super::words::{Arrow, Word, spelled, split};
use crate::diagnostics::Diagnostics;
use crate::text::{lines, quoted};
use crate::{Error, MapFile, Result};

enum Statement {
    /// `arrow` is missing in `A B 2`.
    Edge {
        ends: [String; 2],
        arrow: Option<Arrow>,
        cost: Option<f64>,
    },
    H(String, f64),
    At(String, [f64; 2]),
    /// One of the `KEYWORDS`, and a name.
    Keyword(&'static str, String),
}

const KEYWORDS: [&str; 4] = ["start", "goal", "h_goal", "node"];

fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().filter_map(|word| if let Word::Text(text) = word { Some(&**text) } else { None }).collect()
}

fn has_arrow(words: &[Word]) -> bool {
    words.iter().any(|word| matches!(word, Word::Arrow(_)))
}

/// The keyword that a line begins with, in lower case, with `h` and `at` among them.
fn keyword(words: &[Word]) -> Option<&'static str> {
    let (first, candidates) = match words {
        [Word::Text(first), Word::Mark('('), ..] => (first, &["h", "at"][..]),
        [Word::Text(first), Word::Mark(':' | '='), ..] => (first, &KEYWORDS[..]),
        _ => return None,
    };
    candidates.iter().copied().find(|keyword| keyword.eq_ignore_ascii_case(first))
}

fn expected(form: &str) -> Error {
    Error::malformed(format!("expected {form}; a name with spaces goes in quotes"))
}

fn edge(words: &[Word]) -> Result<Statement> {
    use Word::Text;
    let words = Vec::from_iter(words.iter().filter(|word| !matches!(word, Word::Mark(_))));
    let (from, arrow, to, cost) = match words[..] {
        [Text(from), Word::Arrow(arrow), Text(to)] => (from, Some(*arrow), to, None),
        [Text(from), Word::Arrow(arrow), Text(to), Text(cost)] => (from, Some(*arrow), to, Some(cost)),
        [Text(from), Text(to), Text(cost)] => (from, None, to, Some(cost)),
        // `A 2` has lost a node, and is no edge to one called 2.
        [Text(from), Text(to)] if number(to).is_none() || number(from).is_some() => (from, None, to, None),
        _ => return Err(expected("an edge such as A -> B 2 or A -- B 2, or h(A) = 4, start: A or goal: B")),
    };
    let cost = cost.map(|cost| number_for("the cost", cost)).transpose()?;
    Ok(Statement::Edge { ends: [from.clone(), to.clone()], arrow, cost })
}

fn statement(words: &[Word]) -> Result<Statement> {
    let Some(keyword) = keyword(words) else { return edge(words) };
    let rest = if has_arrow(words) { Vec::new() } else { texts(&words[1..]) };
    match (keyword, &rest[..]) {
        ("h", &[name, h]) => Ok(Statement::H(name.into(), number_for("h", h)?)),
        ("h", _) => Err(expected("h(A) = 4")),
        ("at", &[name, x, y]) => Ok(Statement::At(name.into(), [number_for("x", x)?, number_for("y", y)?])),
        ("at", _) => Err(expected("at(A) = 3, 4")),
        (_, &[name]) => Ok(Statement::Keyword(keyword, name.into())),
        _ => Err(expected(&format!("one name after \"{keyword}:\""))),
    }
}

/// Whether a line has a keyword, or an arrow between its first two names, as no row of a table has.
pub(super) fn has_syntax(line: &str) -> bool {
    let may_have = line.contains(['(', ':', '=', '-', '→', '←', '↔', '—']);
    let is_edge = |words: &[Word]| matches!(words, [Word::Text(_), Word::Arrow(_), Word::Text(_), ..]);
    may_have
        && split(line)
            .is_ok_and(|words| keyword(&words).is_some() || is_edge(&words) && !line.contains(" - "))
}

/// Whether every line is two different names, and some name comes twice.
fn are_pairs(sample: &[Vec<Word>]) -> bool {
    let pair = |words| match texts(words)[..] {
        [from, to] if from != to && [from, to].iter().all(|it| it.starts_with(char::is_alphabetic)) => {
            Some([from, to])
        }
        _ => None,
    };
    let names =
        sample.iter().map(|words| pair(words)).collect::<Option<Vec<_>>>().unwrap_or_default().concat();
    names.iter().enumerate().any(|(place, name)| names[..place].contains(name))
}

/// Whether a line could hardly be anything but part of a graph.
fn is_telling(words: &[Word]) -> bool {
    let is_name = |text: &str| text.starts_with(char::is_alphabetic);
    match statement(words) {
        Ok(Statement::Edge { ends: [from, to], arrow: None, cost }) => {
            cost.is_some() && from != to && is_name(&from) && is_name(&to)
        }
        Ok(Statement::Edge { ends, .. }) => ends.iter().all(|end| end.contains(char::is_alphanumeric)),
        Ok(_) => true,
        Err(_) => {
            matches!(words, [Word::Text(from), Word::Arrow(_), ..] if from.contains(char::is_alphanumeric))
        }
    }
}

/// Whether at least half of the first lines are a graph's, and some line gives it a node.
pub(super) fn is_graph(text: &str) -> bool {
    let all = lines(text).filter(|(_, line)| line.len() < 1000).filter_map(|(_, line)| split(line).ok());
    let sample = Vec::from_iter(all.take(1000).filter(|words| !words.is_empty()));
    let is_edge =
        |words: &Vec<Word>| matches!(keyword(words), None | Some("node")) && statement(words).is_ok();
    let has_keyword = sample.iter().any(|words| keyword(words).is_some() && statement(words).is_ok());
    let telling = sample.iter().filter(|words| is_telling(words) || has_keyword && is_edge(words));
    let (count, has_node) =
        (telling.clone().count(), telling.into_iter().any(|it| is_edge(it) || has_arrow(it)));
    has_node && 2 * count >= sample.len() || are_pairs(&sample)
}

fn add(draft: &mut Draft, line: usize, statement: Statement) -> Result<()> {
    match statement {
        Statement::Edge { ends: [from, to], arrow, cost } => {
            let (from, to) = if arrow == Some(Arrow::Back) { (to, from) } else { (from, to) };
            draft.edge(&from, &to, cost.unwrap_or(1.0), arrow.is_some_and(|arrow| arrow != Arrow::Both))?;
        }
        Statement::H(name, h) => draft.h.push(((Some(line), name), h)),
        Statement::At(name, position) => draft.positions.push(((Some(line), name), position)),
        Statement::Keyword("node", name) => draft.node(&name)?,
        Statement::Keyword(keyword, name) => {
            let slot = match keyword {
                "start" => &mut draft.start,
                "goal" => &mut draft.goal,
                _ => &mut draft.h_goal,
            };
            if let Some((_, first)) = slot.replace((Some(line), name.clone())).filter(|it| it.1 != name) {
                return Err(Error::malformed(format!(
                    "\"{keyword}:\" is already {first}, and takes one node"
                )));
            }
        }
    }
    Ok(())
}

/// Whether a line at the top is a title. One that reads as an edge is, if it is unlike the edges `below`, and they do
/// not name its ends.
fn is_title(line: &str, below: &[Vec<Word>]) -> bool {
    let Ok(words) = split(line) else { return !line.contains("->") && !line.contains("--") };
    let is_named = |name: &str| below.iter().any(|words| texts(words).contains(&name));
    let mut edges = below.iter().filter_map(|words| match statement(words) {
        Ok(Statement::Edge { arrow, cost, .. }) => Some((arrow, cost)),
        _ => None,
    });
    match (statement(&words), &texts(&words)[..]) {
        (_, []) => true,
        _ if keyword(&words).is_some() => false,
        // A dash may part a title, as in "Homework 3 - search".
        _ if has_arrow(&words) && !line.contains(" - ") && !line.contains(['–', '—']) => false,
        (Ok(Statement::Edge { ends, arrow, cost }), _) => {
            let is_like = |(other, priced): (Option<Arrow>, Option<f64>)| {
                other.is_some() == arrow.is_some() && priced.is_some() == cost.is_some()
            };
            edges.clone().next().is_some() && !edges.any(is_like) && !ends.iter().any(|end| is_named(end))
        }
        (_, [_, second, _]) => number(second).is_some() || !is_named(second),
        _ => true,
    }
}

pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    const LOOK_AHEAD: usize = 1000;
    const MOST_TITLES: usize = 10;
    let mut rest =
        lines(text).filter(|(_, line)| !split(line).is_ok_and(|words| words.is_empty())).peekable();
    for _ in 0..MOST_TITLES {
        let below = Vec::from_iter(rest.clone().skip(1).take(LOOK_AHEAD).filter_map(|it| split(it.1).ok()));
        let Some((number, line)) = rest.next_if(|it| !below.is_empty() && is_title(it.1, &below)) else {
            break;
        };
        diagnostics.say(format!("line {number} ({}) was skipped as a title", quoted(line.trim())));
    }
    let mut draft = Draft::default();
    for (number, line) in rest {
        let added = split(line).and_then(|words| add(&mut draft, number, statement(&words)?));
        added.map_err(|error| error.at_line(number))?;
    }
    draft.finish(diagnostics)
}

/// A scenario's graph and ends, as the text that [`read_graph`](crate::read_graph) reads. It fails on a map of cells.
pub fn write_graph(Scenario { grid, settings, .. }: &Scenario) -> Result<String> {
    let graph =
        grid.named().ok_or_else(|| Error::unsupported("this map has cells, and no named nodes"))?.data();
    let [start, goal] = [settings.start, settings.goal].map(|end| grid.name_of(end));
    let mut lines = vec![format!("start: {}", spelled(&start)), format!("goal: {}", spelled(&goal))];
    let mut joined = std::collections::HashSet::new();
    for edge in &graph.edges {
        let arrow = if edge.one_way { "->" } else { "--" };
        lines.push(format!("{} {arrow} {} {}", spelled(&edge.from), spelled(&edge.to), edge.cost));
        joined.extend([&edge.from, &edge.to]);
    }
    let nodes = || graph.nodes.iter().map(|node| (spelled(&node.name), node));
    lines.extend(nodes().filter(|it| !joined.contains(&it.1.name)).map(|(name, _)| format!("node: {name}")));
    let is_implied = |name: &String| *name == goal && graph.nodes.iter().any(|node| node.h.is_some());
    lines.extend(
        graph.h_goal.iter().filter(|it| !is_implied(it)).map(|it| format!("h_goal: {}", spelled(it))),
    );
    lines.extend(nodes().filter_map(|(name, node)| node.h.map(|h| format!("h({name}) = {h}"))));
    lines.extend(
        nodes().filter_map(|(name, node)| node.position.map(|[x, y]| format!("at({name}) = {x}, {y}"))),
    );
    Ok(lines.join("\n") + "\n")
}
