//! What a frame says and shows of a search.

use super::picks::advance_with;
use super::{AdmissibilityDetail, CellCost, LayerKind, Picture, Role};
use trilha_core::map::move_between;
use trilha_core::search::{CellState, Limit, Node, Relaxation, Restart, Status, Ties, Waypoint};
use trilha_core::{Cell, Graph, Query, Result, Search};

report! {
    /// When a search first opened and closed a cell.
    #[derive(Copy)]
    pub struct CellStory {
        pub cell: Cell,
        /// The step at which it opened, if it ever does.
        pub opened: Option<u32>,
        /// The step at which it closed, if it ever does.
        pub closed: Option<u32>,
    }

    #[derive(Default)]
    pub struct SearchDetail {
        /// The size of the open set.
        pub open: u32,
        /// With a turn penalty that set holds states, and this is how many cells they lie in.
        pub open_cells: Option<u32>,
        /// The route's cost, once it is found.
        pub cost: Option<f64>,
        /// Its number of moves.
        pub moves: Option<u32>,
        /// Its exposure, where anyone is looking and it runs from cell to cell.
        pub exposure: Option<f64>,
        /// Its number of straight lines, if it is smoothed or at any angle.
        pub segments: Option<u32>,
        /// When the goal or a waypoint is cut off, the reachable cell nearest to it.
        pub nearest: Option<Cell>,
        /// The waypoint that the search is heading for, or found to be cut off.
        pub waypoint: Option<Waypoint>,
        /// How many waypoints lie behind.
        pub passed: u32,
        /// The cost of the cheapest route along the grid, if this search may give another.
        pub optimal: Option<f64>,
        /// Whether its heuristic can exceed the true cost.
        pub overestimates: bool,
        /// The number of cells within the movement budget, if there is one.
        pub in_range: Option<u32>,
        /// The cell that this step expanded.
        pub current: Option<Node>,
        /// How many cells this step opened.
        pub opened: u32,
        /// To how many open ones it found a better way.
        pub improved: u32,
        /// Each successor that it weighed, in order.
        pub relaxations: Vec<Relaxation>,
        /// The neighbours that are not closed, and that pruning passed over.
        pub pruned: Vec<Cell>,
        /// The open cells that beam search dropped, if this step ended a level.
        pub dropped: Vec<Node>,
        /// Whether it tests a node for being the goal as that is generated.
        pub tests_early: bool,
        /// The goal or waypoint that this step generated, if that test ended the leg there.
        pub generated_goal: Option<Cell>,
        /// Whether it keeps no closed set, so that its open list holds paths.
        pub tree_search: bool,
        /// Why it gave up, if it did.
        pub limit: Option<Limit>,
        /// How many other open cells, or states, had the priority of the one that it expanded.
        pub tied: u32,
        /// The rule for ties, in a search that has one.
        pub ties: Option<Ties>,
        /// Whether that cell is one of the pane's picks.
        pub picked: bool,
        /// How many times a closed cell has opened again so far, where that is allowed.
        pub reopened: Option<u32>,
        /// If the focus asks: the cells that tie to be next, first the one that will be. It is empty at a restart.
        pub candidates: Vec<Node>,
        /// If the focus asks, and it is small: every node that this leg has reached.
        pub tree: Option<Vec<Node>>,
        /// The verdict on the heuristic, if it is a formula or the pane has a lens.
        pub admissibility: Option<AdmissibilityDetail>,
        /// Why this step began from fresh open and closed sets, if it did.
        pub restarted: Option<Restart>,
        /// Why the next one will.
        pub restarts: Option<Restart>,
        /// From both ends: how many cells the start's side and the goal's had open before this step.
        pub sides: Option<[u32; 2]>,
        /// IDA*'s bound in this round.
        pub bound: Option<f64>,
        /// The top of the open list.
        pub next_up: Vec<Node>,
        /// Of the cell in focus.
        pub story: Option<CellStory>,
        /// That cell's values now.
        pub inspected: Option<Node>,
        /// What it costs to enter.
        pub entry: Option<CellCost>,
        /// Why the search could not begin, where others are shown beside it.
        pub refusal: Option<String>,
    }
}

impl CellStory {
    /// Searches again and watches the one cell, so that no other needs recording.
    pub(super) fn of(graph: &Graph, query: &Query, picks: &[Cell], cell: Cell) -> Result<Self> {
        let (mut search, mut story) = (Search::new(), Self { cell, opened: None, closed: None });
        search.begin(graph, query)?;
        loop {
            let (state, step) = (search.state(cell), Some(search.expanded()));
            story.opened = story.opened.or(step.filter(|_| state != CellState::Unseen));
            story.closed = step.filter(|_| state == CellState::Closed);
            if story.closed.is_some() || search.status() != Status::Running {
                return Ok(story);
            }
            advance_with(picks, &mut search, graph, 1)?;
        }
    }
}

/// Draws the open and closed sets and, while the search runs, the way to the cell being expanded.
pub(super) fn draw_search(search: &Search, picture: &mut Picture) {
    picture.shade(LayerKind::Search, |cell| match search.state(cell) {
        CellState::Unseen => 0,
        CellState::Closed => 1 + 2 * u8::from(search.has_reopened(cell)),
        CellState::Open => 2 + 2 * u8::from(search.has_reopened(cell)),
    });
    if search.status() == Status::Running {
        let trail = search.trail();
        let current = Vec::from_iter(trail.last().copied());
        picture.draw(Role::Trail, 0, trail);
        picture.draw(Role::Current, 0, current);
    }
}

pub(super) fn draw_flow(search: &Search, picture: &mut Picture) {
    let onward = |cell| search.node(cell)?.parent;
    picture.shade(LayerKind::Flow, |cell| onward(cell).map_or(0, |next| 1 + move_between(cell, next)));
}
