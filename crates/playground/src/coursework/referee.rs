//! Follows a search one expansion at a time, and says whether a cell could be next, and why.

use trilha_core::capability::Feature;
use trilha_core::search::{Direction, Node, PriorityKind, Status, Ties};
use trilha_core::{Algorithm, Cell, Error, Graph, Grid, Query, Result, Search};

use super::figures::{count, noun, number, telling_apart};
use crate::lesson::PaneSide;
use crate::scenario::Pane;
use crate::{Described, Method, Scenario, Technique};

/// Why a cell cannot be next. It does not name the one that is.
pub(super) struct Mistake {
    /// The same for every mistake of its kind.
    pub kind: String,
    pub reason: String,
}

pub(super) struct Referee<'a> {
    pub graph: &'a Graph,
    pub query: Query,
    pub search: Search,
    /// Whether only the cell that the rule for ties takes is right.
    pub fixed: bool,
}

/// What a pane searches for.
pub(super) fn query_of(scenario: &Scenario, side: PaneSide) -> Result<Query> {
    let pane = side.pane(&scenario.settings);
    match pane.method {
        Method::Search(algorithm) => Ok(scenario.settings.query(algorithm, &pane.search)),
        method => Err(Error::unsupported(format!(
            "this needs a search, and the {side} pane has {}",
            method.title()
        ))),
    }
}

/// The same as a textbook has it, where every neighbour is opened.
pub(super) fn unpruned(mut query: Query) -> Query {
    query.options.prune = false;
    query
}

/// Whoever chose a rule for ties, or an order of neighbours, meant the ties to be fixed.
pub fn fixes_ties(Pane { method, search, .. }: &Pane) -> bool {
    let honours = |feature| method.metadata().honours(feature);
    honours(Feature::Ties) && search.ties != Ties::Newest
        || honours(Feature::Order) && !search.order.is_empty()
}

fn ties_of(query: &Query) -> Ties {
    if query.algorithm.metadata().honours(Feature::Ties) { query.options.ties } else { Ties::Newest }
}

fn tie_rule(query: &Query, grid: &Grid) -> &'static str {
    match ties_of(query) {
        Ties::Newest => "the one that entered the open list last",
        Ties::Oldest => "the one that entered the open list first",
        Ties::LowH => "the one with the lowest h",
        Ties::HighH => "the one with the highest h",
        Ties::Alphabetical if grid.named().is_some() => "the first in alphabetical order",
        Ties::Alphabetical => "the first in reading order",
    }
}

/// What a search's priority is called, unless only the order of arrival counts.
pub(super) fn priority_name(algorithm: Algorithm) -> Option<&'static str> {
    match algorithm.priority_kind() {
        PriorityKind::Queue | PriorityKind::Stack => None,
        PriorityKind::Balanced => Some("priority"),
        kind => Some(kind.name()),
    }
}

fn neighbours_of(query: &Query, graph: &Graph) -> String {
    let (options, metadata) = (&query.options, query.algorithm.metadata());
    if !metadata.honours(Feature::Order) {
        return String::new();
    } else if graph.grid().named().is_some() {
        return " Neighbours come in alphabetical order.".into();
    }
    if graph.grid().hex().is_some() {
        return " Neighbours enter in the order of these changes to (x, y), of which a hexagon has six: (1, 0), (0, 1), (−1, 0), \
                (0, −1), (1, 1), (−1, 1), (−1, −1), (1, −1)."
            .into();
    }
    let moves = graph.movement().moves.into();
    let order = if options.order.is_empty() { &Direction::ALL[..moves] } else { &options.order };
    let verb = if metadata.stack && !options.push_order && !options.order.is_empty() {
        "are tried"
    } else {
        "enter"
    };
    let order = Vec::from_iter(order.iter().map(|it| it.name())).join(", ");
    format!(" Neighbours {verb} in the order {order}, and north is up.")
}

/// How a search chooses the cell to expand, for a student who is to do the same.
pub(super) fn rule_of(query: &Query, graph: &Graph, fixed: bool) -> String {
    let (algorithm, cell, neighbours) = (query.algorithm, noun(graph.grid()), neighbours_of(query, graph));
    let is_tree = query.is_tree_search();
    let again =
        if is_tree { format!(" With no closed set, a {cell} can open again.") } else { String::new() };
    let priority = match algorithm.priority_kind() {
        PriorityKind::Stack => {
            return format!("It takes the newest open {cell}, on top of its stack.{neighbours}{again}");
        }
        PriorityKind::Queue => {
            return format!("It takes the open {cell} that has waited longest.{neighbours}{again}");
        }
        PriorityKind::F => "f = g + h",
        PriorityKind::Balanced => "priority, which is g + (h − h back to its own end) / 2",
        kind => kind.name(),
    };
    let side = match algorithm.description().techniques {
        [Technique::Bidirectional] => format!(", on the side with fewer open {cell}s"),
        [.., Technique::Beam] => ", one level at a time".into(),
        _ => String::new(),
    };
    let goes_by_age = ties_of(query) != Ties::Alphabetical && algorithm.priority_kind() != PriorityKind::H;
    let anew = if goes_by_age { " One whose cost improves counts as entering anew." } else { "" };
    let ties = match fixed {
        true => format!("it takes {}.{neighbours}{anew}", tie_rule(query, graph.grid())),
        false => "any is right.".into(),
    };
    format!("It takes the open {cell} with the lowest {priority}{side}. Of {cell}s that tie, {ties}{again}")
}

impl<'a> Referee<'a> {
    pub fn new(graph: &'a Graph, query: Query, fixed: bool) -> Result<Self> {
        let mut search = Search::new();
        search.begin(graph, &query)?;
        Ok(Self { graph, query, search, fixed })
    }

    pub fn is_running(&self) -> bool {
        self.search.status() == Status::Running
    }

    pub fn name(&self, cell: Cell) -> String {
        self.graph.grid().name_of(cell)
    }

    /// The one that the rule takes. There is none before the first cell of a new leg or round.
    pub fn next(&self) -> Option<Node> {
        self.search.candidates().first().copied()
    }

    /// Does one expansion, of this cell if it ties for that. It gives `None` if the search ends first.
    pub fn expand(&mut self, cell: Option<Cell>) -> Result<Option<Node>> {
        let before = self.search.expanded();
        while self.is_running() && self.search.expanded() == before {
            cell.into_iter().for_each(|cell| self.search.prefer(cell));
            self.search.advance(self.graph, 1)?;
        }
        Ok(self.search.current().filter(|_| self.search.expanded() > before))
    }

    pub fn check(&self, cell: Cell) -> std::result::Result<Node, Mistake> {
        let candidates = self.search.candidates();
        match candidates.iter().position(|node| node.cell == cell) {
            Some(place) if place == 0 || !self.fixed => Ok(candidates[place]),
            tied => {
                let known =
                    || self.graph.grid().bounds().contains(cell).then(|| self.search.node(cell)).flatten();
                let node = tied.map(|place| candidates[place]).or_else(known);
                let (kind, reason) = match (node, candidates.first()) {
                    (Some(node), Some(best)) if !node.closed => self.why_later(&node, best, tied.is_some()),
                    _ => self.why_not_open(cell, node),
                };
                Err(Mistake { kind, reason: format!("{} {reason}.", self.name(cell)) })
            }
        }
    }

    /// Such as "f = 1 + 12 = 13".
    pub fn figures(&self, node: &Node, write: &dyn Fn(f64) -> String) -> String {
        match priority_name(self.query.algorithm) {
            Some("f") => format!("f = {} + {} = {}", write(node.g), write(node.h), write(node.priority)),
            Some(name) => format!("{name} = {}", write(node.priority)),
            None => format!("g = {}", write(node.g)),
        }
    }

    pub fn why_right(&self, node: &Node) -> String {
        let (name, figures) = (self.name(node.cell), self.figures(node, &number));
        let tied = std::collections::BTreeSet::from_iter(self.search.candidates().iter().map(|it| it.cell));
        let rule = if self.fixed {
            format!("the rule takes {}", tie_rule(&self.query, self.graph.grid()))
        } else {
            "any would do".into()
        };
        match (self.query.algorithm.priority_kind(), tied.len().saturating_sub(1)) {
            (PriorityKind::Stack, _) => format!("{name} was on top of the stack, at {figures}."),
            (PriorityKind::Queue, _) => format!("{name} had waited longest, at {figures}."),
            (_, 0) if node.level.is_some() => format!("{name} had {figures}, the lowest left in its level."),
            (_, 0) => format!("{name} had {figures}, the lowest."),
            (_, others) => {
                format!("{name} had {figures}. It tied with {}, and {rule}.", count(others, "other"))
            }
        }
    }

    fn why_not_open(&self, cell: Cell, node: Option<Node>) -> (String, String) {
        let (grid, noun) = (self.graph.grid(), noun(self.graph.grid()));
        let is_tree = self.query.is_tree_search();
        let choice = match self.search.open_cells().unwrap_or(self.search.open()) {
            1 => format!("Only 1 {noun} is open"),
            open => format!("The next is one of the {} open {noun}s", number(open.into())),
        };
        let dropped = if self.next().and_then(|it| it.level).is_some_and(|it| it > 0) {
            " or has dropped it"
        } else {
            ""
        };
        let (kind, reason) = match node.map(|it| number(it.g)) {
            _ if !grid.bounds().contains(cell) => ("that is off the map", "is off the map".into()),
            _ if grid.is_wall(cell) => ("that is a wall", "is a wall".into()),
            Some(g) if is_tree => {
                ("with no open path", format!("has no open path: the last was expanded with g = {g}"))
            }
            None if is_tree => {
                ("with no open path", "has no open path: the search has not reached it".into())
            }
            Some(g) => {
                ("that was closed", format!("is closed: it was expanded already, with g = {g}. {choice}"))
            }
            None => (
                "that was not yet open",
                format!("is not open: the search has not reached it{dropped}, so it has no g. {choice}"),
            ),
        };
        (format!("Chose a {noun} {kind}"), reason)
    }

    fn why_later(&self, node: &Node, best: &Node, is_tied: bool) -> (String, String) {
        let (noun, [g, best_g]) = (noun(self.graph.grid()), [node.g, best.g].map(number));
        let out_of_turn = format!("Chose an open {noun} out of turn");
        let Some(priority) = priority_name(self.query.algorithm) else {
            let other = match self.query.algorithm.priority_kind() {
                PriorityKind::Stack => format!("a newer {noun}, at g = {best_g}, is on top of the stack"),
                _ => format!("another {noun}, at g = {best_g}, has waited longer"),
            };
            return (out_of_turn, format!("is open, at g = {g}, but {other}"));
        };
        if node.level != best.level {
            return (out_of_turn, "is open in the next level, and this level is not done".into());
        }
        if node.backward != best.backward {
            let (side, figures) = (if node.backward { "goal" } else { "start" }, self.figures(best, &number));
            return (
                out_of_turn,
                format!(
                    "is open on the {side}'s side, but it is the other side's turn, whose best has {figures}"
                ),
            );
        }
        if is_tied {
            let how = match ties_of(&self.query) {
                Ties::LowH | Ties::HighH if node.h == best.h => {
                    format!("and of those with h = {} the newest", number(best.h))
                }
                Ties::LowH | Ties::HighH => {
                    format!("which has h = {} against this one's {}", number(best.h), number(node.h))
                }
                _ => "and this is not it".into(),
            };
            let (figures, rule) = (self.figures(node, &number), tie_rule(&self.query, self.graph.grid()));
            return (
                "Broke a tie against the rule".into(),
                format!("ties at {figures}, but the rule takes {rule}, {how}"),
            );
        }
        let write = telling_apart(node.priority, best.priority);
        let (figures, least) = (self.figures(node, &write), write(best.priority));
        let kind = format!("Chose an open {noun} whose {priority} was not the lowest");
        (kind, format!("has {figures}, but another open {noun} has {priority} = {least}"))
    }
}
