//! Searches that wait in a queue, and share a budget.

use std::collections::VecDeque;

use super::{Request, World};
use crate::map::{ChunkedGrid, QueryFilter};
use crate::search::{CellState, Explored, Status};
use crate::{Algorithm, Cell, Graph, GraphView, Outcome, Rect, Result, Search};

/// A job that edits have restarted this often in a row goes on through them, or doors could starve it for ever. Its
/// route is then checked at the end, and is legal though perhaps not the cheapest.
const MOST_RESTARTS: u32 = 8;

/// A search in a [`World`]'s queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job(pub u32);

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    pub job: Job,
    /// What it found, or why an edit made it impossible, as by putting a wall on its goal.
    pub result: Result<Outcome>,
    /// Its open and closed cells at the end.
    pub explored: Explored,
}

#[derive(Clone, Debug)]
struct Queued {
    job: Job,
    /// Its layers were added up when it was queued, so that its first slice need not.
    request: Request,
    extra_costs: Option<ChunkedGrid>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Jobs {
    queue: VecDeque<Queued>,
    issued: u32,
    /// These are of the first in the queue.
    search: Search,
    filter: QueryFilter,
    is_filtered: bool,
    is_begun: bool,
    has_missed_edits: bool,
    restarts: u32,
    /// What an edit anywhere could change, and the search relies on: the cheapest cell, whether all cost the
    /// same, whether any edge is shut, and whether there are landmarks.
    ground: (f64, [bool; 3]),
}

fn ground(graph: &Graph) -> (f64, [bool; 3]) {
    (graph.cheapest(), [graph.is_uniform(), graph.grid().edges().is_some(), graph.landmarks.is_some()])
}

impl Jobs {
    pub fn note_edit(&mut self, graph: &Graph, changed: Rect) {
        let Some(Queued { request, .. }) = self.queue.front().filter(|_| self.is_begun) else { return };
        let query = &request.query;
        // Other searches look at cells that they leave no mark on, or forget their marks.
        let is_local = matches!(query.algorithm, Algorithm::AStar | Algorithm::Dijkstra)
            && query.route.waypoints.is_empty()
            && request.is_exact()
            && !graph.has_arcs();
        let mut near = changed.grown(1).clipped(graph.grid().bounds()).cells();
        let is_unmet = is_local
            && near.all(|cell| {
                self.search.state(cell) == CellState::Unseen
                    && cell != query.goal
                    && !query.route.goals.contains(&cell)
            });
        if !is_unmet || self.ground != ground(graph) {
            self.restart();
        }
    }

    pub fn restart(&mut self) {
        if !self.is_begun {
            return;
        }
        self.has_missed_edits = self.restarts >= MOST_RESTARTS;
        (self.is_begun, self.restarts) = (self.has_missed_edits, self.restarts + 1);
    }

    /// Gives the first job up to `steps` expansions, and tells how many it took and whether it has ended.
    fn advance(&mut self, graph: &Graph, steps: u32) -> Result<(u32, Option<Outcome>)> {
        let (Queued { request, extra_costs, .. }, search) = (&mut self.queue[0], &mut self.search);
        if !std::mem::replace(&mut self.is_filtered, true) {
            request.fill(graph, &mut self.filter)?;
            self.filter.extra_costs = extra_costs.take();
        }
        let view = GraphView::from(graph).filtered(&self.filter);
        if !std::mem::replace(&mut self.is_begun, true) {
            self.ground = ground(graph);
            search.begin(view, &*request.aimed(view)?)?;
            search.allow_early_exit();
        }
        let before = search.expanded();
        search.accept_edits(graph);
        let outcome =
            (search.advance(view, steps)? != Status::Running).then(|| search.outcome(view)).transpose()?;
        let is_legal = |step: &[Cell]| {
            view.cost_between(graph.grid().index(step[0]), graph.grid().index(step[1])).is_some()
        };
        let is_sound = |outcome: &Outcome| {
            outcome.found && outcome.path.windows(2).all(is_legal) && graph.is_passable(outcome.path[0])
        };
        if self.has_missed_edits && outcome.as_ref().is_some_and(|outcome| !is_sound(outcome)) {
            // One whole search cannot be overtaken by an edit.
            return search.solve(view, &*request.aimed(view)?).map(|outcome| (steps, Some(outcome)));
        }
        Ok((search.expanded() - before, outcome))
    }

    fn move_on(&mut self) {
        self.queue.pop_front();
        (self.is_filtered, self.is_begun, self.has_missed_edits, self.restarts) = (false, false, false, 0);
        self.filter.extra_costs = None;
    }
}

impl World {
    /// Queues a search, which [`World::update`] then advances. A request that makes no sense is refused at once. It
    /// fails where [`Search::begin`](crate::Search::begin) would, and on a request that asks for a trace.
    pub fn request(&mut self, mut request: Request) -> Result<Job> {
        if request.query.trace {
            return Err(crate::Error::unsupported(
                "a job has no trace; read its open and closed cells as it goes",
            ));
        }
        let view = self.search_for(&request)?.1;
        request.aimed(view)?.check(view)?;
        request.layers = Vec::new();
        self.jobs.issued = self.jobs.issued.wrapping_add(1);
        let job = Job(self.jobs.issued);
        self.jobs.queue.push_back(Queued { job, request, extra_costs: self.filter.extra_costs.take() });
        Ok(job)
    }

    /// Drops a job, unless it has ended.
    pub fn cancel(&mut self, job: Job) {
        match self.jobs.queue.iter().position(|queued| queued.job == job) {
            Some(0) => self.jobs.move_on(),
            index => _ = index.map(|index| self.jobs.queue.remove(index)),
        }
    }

    /// How many jobs have not ended.
    pub fn pending(&self) -> usize {
        self.jobs.queue.len()
    }

    /// Spends up to `steps` expansions on the jobs, the oldest first, and gives those that ended.
    ///
    /// The crate has no clock. To spend a time, call this with a few hundred steps until the time is up.
    pub fn update(&mut self, mut steps: u32) -> Vec<Finished> {
        let mut finished = Vec::new();
        while let Some(&Queued { job, .. }) = self.jobs.queue.front().filter(|_| steps > 0) {
            let (spent, result) = match self.jobs.advance(&self.graph, steps) {
                Ok((spent, outcome)) => (spent, outcome.map(Ok)),
                Err(error) => (1, Some(Err(error))),
            };
            steps = steps.saturating_sub(spent.max(1));
            if let Some(result) = result {
                let explored = if result.is_ok() { self.explored(job) } else { Explored::default() };
                finished.push(Finished { job, result, explored });
                self.jobs.move_on();
            }
        }
        finished
    }

    /// A job's open cells and its closed ones. It has none until its turn comes.
    pub fn explored(&self, job: Job) -> Explored {
        let is_running = self.jobs.is_begun && self.jobs.queue.front().is_some_and(|first| first.job == job);
        if is_running { self.jobs.search.explored() } else { Explored::default() }
    }
}
