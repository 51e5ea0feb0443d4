use super::admissibility::AdmissibilityRun;
use super::frame::DeadEnd;
use super::picks::{advance_with, prefer_next};
use super::search_frame::{CellStory, SearchDetail, draw_flow, draw_search};
use super::{CellCost, Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Role, Run};
use crate::scenario::Lens;
use trilha_core::capability::Feature;
use trilha_core::map::move_between;
use trilha_core::search::{Fate, Status, Step};
use trilha_core::{Algorithm, Cell, Graph, Outcome, Query, Result, Search};

const MOST_TREE_NODES: usize = 160;
const MOST_NOTES: usize = 2500;
/// Telling a run's last step takes a second run, which only a short one is worth.
const LONGEST_RETOLD: u32 = 2500;

/// Runs a search once to learn its length. Going back is searching again, which needs no recording.
pub(super) struct SearchRun {
    pub search: Search,
    query: Query,
    picks: Vec<Cell>,
    check: Option<Box<AdmissibilityRun>>,
    length: Option<u32>,
    dead_end: Option<DeadEnd>,
    /// An exact search on the same query, while it is finding the optimum for a search that may miss it.
    judge: Option<Box<Search>>,
    optimal: Option<f64>,
    /// What each cell within the movement budget costs to reach, in order of cell.
    in_range: Vec<(Cell, f64)>,
    story: Option<CellStory>,
    last_step: Option<Step>,
}

impl SearchRun {
    pub fn new(graph: &Graph, query: Query, lens: Lens, picks: Vec<Cell>) -> Result<Self> {
        let (mut search, mut judge) = (Search::new(), None);
        let mut in_range = search.within_budget(graph, &query)?.unwrap_or_default();
        in_range.sort_by_key(|&(cell, _)| cell);
        search.begin(graph, &query)?;
        let is_checked = query.has_formula()
            || lens != Lens::Off && query.algorithm.metadata().honours(Feature::Heuristic);
        let check =
            is_checked.then(|| AdmissibilityRun::new(graph, &query, lens).map(Box::new)).transpose()?;
        let has_table = graph.grid().named().is_some_and(|it| it.h_goal().is_some())
            && query.algorithm.metadata().honours(Feature::Heuristic);
        if !query.is_exact() || query.has_formula() || has_table || query.overestimates(graph) {
            let plain = Query::optimal(graph, query.start, query.goal);
            judge
                .insert(Box::new(Search::new()))
                .begin(graph, &plain.route(query.route.clone().smooth(false)))?;
        }
        Ok(Self {
            search,
            query,
            picks,
            check,
            length: None,
            dead_end: None,
            judge,
            optimal: None,
            in_range,
            story: None,
            last_step: None,
        })
    }
}

impl Run for SearchRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        if let Some(check) = self.check.as_mut().filter(|_| self.length.is_none())
            && !check.advance(graph)?
        {
            return Ok(None);
        }
        if let Some(judge) = &mut self.judge {
            if judge.advance(graph, EXPANSIONS_PER_SLICE)? != Status::Running {
                (self.optimal, self.judge) = (judge.outcome(graph)?.cost, None);
            }
        } else if self.length.is_none()
            && advance_with(&self.picks, &mut self.search, graph, EXPANSIONS_PER_SLICE)? != Status::Running
        {
            self.length = Some(self.search.expanded());
            let nearest =
                self.search.outcome(graph)?.nearest.filter(|_| self.search.status() == Status::NoRoute);
            self.dead_end = nearest.map(|nearest| DeadEnd::new(graph.into(), self.query.start, nearest));
        }
        Ok(self.length)
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        let value = |cell| match kind {
            LayerKind::Flow => Some(move_between(cell, self.search.node(cell)?.parent?).into()),
            _ => self.search.cost_to(cell),
        };
        let known =
            kind == LayerKind::Search || kind == LayerKind::Flow && self.query.algorithm == Algorithm::Flow;
        if !known {
            return self.check.as_ref()?.layer(graph, kind);
        }
        Some(graph.grid().bounds().cells().map(|cell| value(cell).unwrap_or(f64::NAN)).collect())
    }

    fn step(&self) -> u32 {
        self.search.expanded()
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        if step < self.step() {
            self.search.restart(graph)?;
        }
        if step > self.step() {
            let steps = (step - self.step() - 1).min(EXPANSIONS_PER_SLICE);
            advance_with(&self.picks, &mut self.search, graph, steps)?;
            prefer_next(&self.picks, &mut self.search);
            self.last_step = Some(self.search.step(graph.into())?);
        }
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        if let end @ 1..=LONGEST_RETOLD = self.step()
            && self.last_step.is_none()
        {
            self.search.restart(graph)?;
            self.approach(graph, end)?;
        }
        if self.story.map(|story| story.cell) != focus.cell {
            self.story =
                focus.cell.map(|cell| CellStory::of(graph, &self.query, &self.picks, cell)).transpose()?;
        }
        let (search, mut picture) = (&self.search, Picture::new(focus, graph.grid()));
        let (status, step) = (search.status(), search.expanded());
        let dead_end = self.dead_end.as_ref().filter(|_| status == Status::NoRoute);
        match dead_end {
            Some(dead_end) => dead_end.draw(graph.grid(), &mut picture),
            None => draw_search(search, &mut picture),
        }
        if self.query.algorithm == Algorithm::Flow {
            draw_flow(search, &mut picture);
        }
        if self.query.route.budget.is_some() {
            picture.shade(LayerKind::Range, |cell| {
                u8::from(self.in_range.binary_search_by_key(&cell, |&(cell, _)| cell).is_ok())
            });
        }
        let noted = focus.notes.map(|area| area.clipped(graph.grid().bounds())).unwrap_or_default();
        picture.notes = noted.cells().take(MOST_NOTES).filter_map(|cell| search.node(cell)).collect();
        let outcome = (status == Status::Found).then(|| search.outcome(graph)).transpose()?;
        let running = status == Status::Running && step > 0;
        let told = step > 0 && (running || step <= LONGEST_RETOLD);
        let last = self.last_step.clone().filter(|_| told).unwrap_or_default();
        let current = search.current();
        let admissibility = self.check.as_ref().map(|check| check.draw(graph, focus.cell, &mut picture));
        let detail = SearchDetail {
            exposure: None,
            open: search.open(),
            open_cells: search.open_cells(),
            cost: outcome.as_ref().and_then(|outcome| outcome.cost),
            moves: outcome.as_ref().map(|outcome| outcome.path.len() as u32 - 1),
            nearest: dead_end
                .map_or(outcome.as_ref().and_then(|outcome| outcome.nearest), |dead_end| dead_end.nearest),
            segments: outcome.as_ref().and_then(Outcome::segments),
            waypoint: search.waypoint(),
            passed: search.waypoints_passed(),
            optimal: self.optimal,
            overestimates: self.query.overestimates(graph),
            in_range: self.query.route.budget.map(|_| self.in_range.len() as u32),
            current,
            opened: last.count(&[Fate::Opened, Fate::Reopened]),
            improved: last.count(&[Fate::Improved]),
            relaxations: last.relaxations,
            pruned: last.pruned,
            dropped: last.dropped,
            tests_early: self.query.tests_early(),
            generated_goal: search.generated_goal(),
            tree_search: self.query.is_tree_search(),
            limit: search.limit(),
            tied: last.tied,
            ties: self.query.algorithm.metadata().honours(Feature::Ties).then_some(self.query.options.ties),
            picked: current
                .is_some_and(|node| self.picks.get((step as usize).wrapping_sub(1)) == Some(&node.cell)),
            reopened: search.reopenings(),
            candidates: if focus.candidates { search.candidates() } else { Vec::new() },
            tree: focus.tree.then(|| search.tree(MOST_TREE_NODES)).flatten(),
            admissibility,
            restarted: last.restarted,
            restarts: last.restarts,
            sides: search.sides(),
            bound: search.bound(),
            next_up: search.next_up(focus.listed as usize),
            story: self.story,
            inspected: focus.cell.and_then(|cell| search.node(cell)),
            entry: CellCost::in_focus(graph, focus),
            refusal: None,
        };
        if running {
            picture.draw(Role::Scans, 0, search.scans(graph)?.concat());
        }
        if let Some(outcome) = outcome {
            let route = if outcome.corners.is_empty() { outcome.path } else { outcome.corners };
            picture.draw(Role::Route, 0, route);
            picture.draw(Role::Nearest, 0, Vec::from_iter(outcome.nearest));
        }
        let length = self.length.unwrap_or_default();
        Ok(Frame::new(step, length, status, Detail::Search(detail), picture))
    }
}
