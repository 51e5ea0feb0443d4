//! Searches that wait in a queue, and share a budget.

use std::collections::VecDeque;

use super::{Request, World};
use crate::search::{CellState, Status};
use crate::{Algorithm, Cell, Graph, Outcome, Rect, Result, Search};

/// A job that edits have restarted this often in a row goes on through them, or doors could starve it for ever. Its
/// route is then checked at the end, and is legal though perhaps not the cheapest.
const MOST_RESTARTS: u32 = 8;

/// A search in a [`World`]'s queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job(pub u32);

/// A job that has ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// Which.
    pub job: Job,
    /// What it found, or why an edit made it impossible, as by putting a wall on its goal.
    pub result: Result<Outcome>,
    /// Its open cells at the end.
    pub open: Vec<Cell>,
    /// Its closed ones.
    pub closed: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Jobs {
    queue: VecDeque<(Job, Request)>,
    issued: u32,
    /// These are of the first in the queue.
    search: Search,
    surcharge: Vec<f64>,
    is_begun: bool,
    has_missed_edits: bool,
    restarts: u32,
    /// What an edit anywhere could change, and the search relies on: the cheapest cell, whether all cost the
    /// same, and whether any edge is shut.
    ground: (f64, bool, bool),
}

fn ground(graph: &Graph) -> (f64, bool, bool) {
    (graph.cheapest(), graph.is_uniform(), graph.grid().edges().is_some())
}

impl Jobs {
    pub fn hear_of(&mut self, graph: &Graph, changed: Rect) {
        let Some((_, request)) = self.queue.front().filter(|_| self.is_begun) else { return };
        let query = &request.query;
        // Other searches look at cells that they leave no mark on, or forget their marks.
        let is_local = matches!(query.algorithm, Algorithm::AStar | Algorithm::Dijkstra)
            && query.route.waypoints.is_empty();
        let mut near = changed.grown(1).clipped(graph.grid().bounds()).cells();
        let is_unmet = is_local
            && near.all(|cell| {
                self.search.state(graph, cell) == CellState::Unseen
                    && cell != query.goal
                    && !query.route.goals.contains(&cell)
            });
        if is_unmet && self.ground == ground(graph) {
            return;
        }
        self.has_missed_edits = self.restarts >= MOST_RESTARTS;
        (self.is_begun, self.restarts) = (self.has_missed_edits, self.restarts + 1);
    }

    /// Gives the first job up to `steps` expansions, and tells how many it took and whether it has ended.
    fn advance(&mut self, graph: &mut Graph, steps: u32) -> Result<(u32, Option<Outcome>)> {
        let Self { queue, search, surcharge, is_begun, has_missed_edits, .. } = self;
        let request = &queue[0].1;
        if !*is_begun {
            (*surcharge, self.ground) = (request.surcharge(graph.grid())?, ground(graph));
        }
        request.on(graph, surcharge, |field| {
            // Landmarks could be dropped between two slices.
            let field = field.guided(None);
            if !std::mem::replace(is_begun, true) {
                search.begin(field, &request.query)?;
                search.hurry();
            }
            let before = search.expanded();
            let outcome = (search.advance(field, steps) != Status::Running).then(|| search.outcome(field));
            search.check()?;
            let is_legal = |step: &[Cell]| field.graph.neighbours(step[0]).any(|cell| cell == step[1]);
            let is_sound = |outcome: &Outcome| {
                outcome.found
                    && outcome.path.windows(2).all(is_legal)
                    && field.graph.is_passable(outcome.path[0])
            };
            if *has_missed_edits && outcome.as_ref().is_some_and(|outcome| !is_sound(outcome)) {
                // One whole search cannot be overtaken by an edit.
                return search.solve(field, &request.query).map(|outcome| (steps, Some(outcome)));
            }
            Ok((search.expanded() - before, outcome))
        })?
    }

    fn move_on(&mut self) {
        self.queue.pop_front();
        (self.is_begun, self.has_missed_edits, self.restarts) = (false, false, 0);
    }
}

impl World {
    /// Queues a search, which [`World::update`] then advances. A request that makes no sense is refused at once.
    pub fn request(&mut self, request: Request) -> Result<Job> {
        if request.query.trace {
            return Err(crate::Error::unsupported(
                "a job has no trace; read its open and closed cells as it goes",
            ));
        }
        let surcharge = request.surcharge(self.graph.grid())?;
        request.on(&mut self.graph, &surcharge, |field| request.query.check(field))??;
        self.jobs.issued = self.jobs.issued.wrapping_add(1);
        self.jobs.queue.push_back((Job(self.jobs.issued), request));
        Ok(Job(self.jobs.issued))
    }

    /// Drops a job, unless it has ended.
    pub fn cancel(&mut self, job: Job) {
        match self.jobs.queue.iter().position(|(queued, _)| *queued == job) {
            Some(0) => self.jobs.move_on(),
            place => _ = place.map(|place| self.jobs.queue.remove(place)),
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
        while let Some(&(job, _)) = self.jobs.queue.front().filter(|_| steps > 0) {
            let (spent, result) = match self.jobs.advance(&mut self.graph, steps) {
                Ok((spent, outcome)) => (spent, outcome.map(Ok)),
                Err(error) => (1, Some(Err(error))),
            };
            steps = steps.saturating_sub(spent.max(1));
            if let Some(result) = result {
                let (open, closed) =
                    if result.is_ok() { self.open_and_closed(job) } else { Default::default() };
                finished.push(Finished { job, result, open, closed });
                self.jobs.move_on();
            }
        }
        finished
    }

    /// A job's open cells and its closed ones. It has none until its turn comes.
    pub fn open_and_closed(&self, job: Job) -> (Vec<Cell>, Vec<Cell>) {
        let is_running =
            self.jobs.is_begun && self.jobs.queue.front().is_some_and(|(first, _)| *first == job);
        if is_running { self.jobs.search.open_and_closed(&self.graph) } else { Default::default() }
    }
}
