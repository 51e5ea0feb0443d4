use std::collections::VecDeque;

use super::jobs::Jobs;
use super::regions::Regions;
use super::request::Request;
use crate::map::Patch;
use crate::search::{Status, Surveyor};
use crate::sight::{self, Watcher};
use crate::tactics::Editable;
use crate::{Cell, Graph, Grid, Outcome, Rect, Result, Search};

/// A field or a crowd that has missed more edits than this starts afresh.
const REMEMBERED_EDITS: usize = 256;
/// Landmarks are built once routes have cost this many expansions for each cell of the map.
const EXPANSIONS_A_CELL: u64 = 2;

/// A map that changes while a game runs, with all that is kept up to date about it.
///
/// Its [`Crowd`](super::Crowd)s and [`FlowField`](super::FlowField)s are values of their own, which catch up with its
/// edits whenever they are given it. Give them no other world.
#[derive(Clone, Debug)]
pub struct World {
    pub(super) graph: Graph,
    pub(super) jobs: Jobs,
    search: Search,
    /// Counts the edits, of which `changes` has the last few: the blocks in which moves may have changed.
    revision: u64,
    changes: VecDeque<Rect>,
    regions: Option<Regions>,
    surveyor: Option<Surveyor>,
    /// The map as it was when landmarks were built. They hold until some cell is easier than it was then.
    surveyed: Option<Grid>,
    unguided_expansions: u64,
}

impl World {
    /// Takes over a prepared map.
    pub fn new(graph: Graph) -> Self {
        Self {
            surveyed: graph.landmarks.as_ref().map(|_| graph.grid().clone()),
            graph,
            jobs: Jobs::default(),
            search: Search::new(),
            revision: 0,
            changes: VecDeque::new(),
            regions: None,
            surveyor: None,
            unguided_expansions: 0,
        }
    }

    /// The map as it now stands, for any function of this crate that plans on one.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Changes a block of the map.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        let changed = self.graph.apply(patch)?;
        self.note(changed, self.surveyed.as_ref().is_some_and(|then| eases(then, patch)));
        Ok(())
    }

    fn note(&mut self, changed: Rect, eased: bool) {
        if eased {
            (self.graph.landmarks, self.surveyor, self.surveyed, self.unguided_expansions) =
                (None, None, None, 0);
        }
        if self.changes.len() == REMEMBERED_EDITS {
            self.changes.pop_front();
        }
        self.changes.push_back(changed);
        self.revision += 1;
        self.regions.iter_mut().for_each(|regions| regions.refresh(&self.graph, changed));
        self.jobs.hear_of(&self.graph, changed);
    }

    /// Builds or removes a wall, as when a door shuts.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<()> {
        if self.is_wall(cell)? == wall { Ok(()) } else { self.edit(&Patch::wall(cell, wall)) }
    }

    /// Changes what it costs to enter a cell.
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<()> {
        self.check(cell)?;
        self.edit(&Patch { costs: Some(vec![cost]), ..Patch::new(Rect::of(cell)) })
    }

    /// Opens or shuts the move from a cell to one beside it. For a fence, shut the move back too.
    pub fn set_edge(&mut self, from: Cell, to: Cell, open: bool) -> Result<()> {
        self.edit(&Patch::edge(self.graph.grid(), from, to, open)?)
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// The blocks in which moves may have changed since a revision, unless that is too long ago to be worth it.
    pub(super) fn changes_since(&self, revision: u64) -> Option<impl Iterator<Item = Rect>> {
        let first = self.changes.len().checked_sub(self.revision.checked_sub(revision)? as usize)?;
        let changes = self.changes.range(first..).copied();
        let cells: usize = changes.clone().map(|block| (block.width * block.height) as usize).sum();
        (cells <= self.graph.grid().area() / 4 + 64).then_some(changes)
    }

    pub(super) fn check(&self, cell: Cell) -> Result<()> {
        self.graph.grid().check_inside("the cell", cell)
    }

    /// Whether a cell of the map is a wall.
    pub fn is_wall(&self, cell: Cell) -> Result<bool> {
        self.check(cell).map(|()| self.graph.grid().is_wall(cell))
    }

    /// What it costs to enter a cell by a straight, level move; infinity where no unit can stand.
    pub fn cost_at(&self, cell: Cell) -> Result<f64> {
        self.check(cell)?;
        Ok(if self.graph.is_passable(cell) { self.graph.level_cost(cell) } else { f64::INFINITY })
    }

    /// The cells that a unit can move to from a cell. From a wall, those that it can step out to.
    pub fn neighbours(&self, cell: Cell) -> Result<Vec<Cell>> {
        self.check(cell).map(|()| self.graph.neighbours(cell).collect())
    }

    /// Whether two cells are in sight of each other, at any distance.
    pub fn can_see(&self, one: Cell, other: Cell) -> Result<bool> {
        self.check(one).and(self.check(other)).map(|()| sight::in_sight(self.graph.grid(), one, other))
    }

    /// The cells that a watcher sees, row by row. One in a wall sees none.
    pub fn visible(&self, watcher: &Watcher) -> Result<Vec<Cell>> {
        self.check(watcher.cell).and(watcher.check_view()).map(|()| watcher.view(self.graph.grid()).collect())
    }

    /// Whether a route leads from one cell to another. The first call labels the map, and edits then mend the labels.
    pub fn connected(&mut self, from: Cell, to: Cell) -> Result<bool> {
        self.check(from).and(self.check(to))?;
        Ok(self.regions.get_or_insert_with(|| Regions::new(&self.graph)).join(&self.graph, from, to))
    }

    /// Runs a search to its end. The world is as it was afterwards.
    pub fn find(&mut self, request: &Request) -> Result<Outcome> {
        let (search, surcharge) = (&mut self.search, request.surcharge(self.graph.grid())?);
        request.on(&mut self.graph, &surcharge, |field| search.solve(field, &request.query))?
    }

    /// Every cell within the request's budget, with its cost; `None` if it has no budget.
    pub fn within_budget(&mut self, request: &Request) -> Result<Option<Vec<(Cell, f64)>>> {
        let (search, surcharge) = (&mut self.search, request.surcharge(self.graph.grid())?);
        request.on(&mut self.graph, &surcharge, |field| search.within_budget(field, &request.query))?
    }

    /// The cost and cells of the route that [`World::find`] gives, or of another that costs the same; `None` if
    /// there is none.
    ///
    /// It is for many queries on one map. Once they have cost as much as a few floods, each of the next sixteen also
    /// builds a table of [landmarks](Graph::prepare_landmarks), which make all later ones quicker.
    pub fn route(&mut self, request: &Request) -> Result<Option<(f64, Vec<Cell>)>> {
        if self.graph.landmarks.is_none()
            && self.unguided_expansions >= EXPANSIONS_A_CELL * self.graph.grid().area() as u64
        {
            self.survey();
        }
        let (search, surcharge) = (&mut self.search, request.surcharge(self.graph.grid())?);
        let own = self.surveyor.as_ref().map(|surveyor| &*surveyor.landmarks);
        let found = request.on(&mut self.graph, &surcharge, |field| {
            let field = field.guided(field.landmarks.or(own));
            search.begin(field, &request.query)?;
            search.hurry();
            // Where there is no route, an outcome would flood the map for the nearest cell.
            let outcome = (search.advance(field, u32::MAX) == Status::Found).then(|| search.outcome(field));
            search.check().map(|()| outcome)
        })??;
        self.unguided_expansions += u64::from(self.search.expanded());
        Ok(found.and_then(|outcome| Some((outcome.cost?, outcome.path))))
    }

    fn survey(&mut self) {
        if self.surveyor.is_none() {
            self.surveyor = Surveyor::new(&self.graph);
        }
        if self.surveyor.as_mut().is_some_and(|surveyor| surveyor.advance(&self.graph)) {
            self.surveyed = Some(self.graph.grid().clone());
        }
    }

    /// Builds [landmarks](Graph::prepare_landmarks) now, for every search and tactic. They last until a wall or an edge that they
    /// knew of is removed, or a cost falls below what they knew, so call this with the doors open.
    pub fn prepare(&mut self) {
        self.graph.prepare_landmarks();
        (self.surveyor, self.surveyed) = (None, Some(self.graph.grid().clone()));
    }
}

/// Whether a patch makes any cell easier than it was.
fn eases(then: &Grid, patch: &Patch) -> bool {
    let cells = || patch.area.cells();
    patch.levels.is_some()
        || cells().zip(patch.walls.iter().flatten()).any(|(cell, &wall)| !wall && then.is_wall(cell))
        || cells().zip(patch.costs.iter().flatten()).any(|(cell, &cost)| cost < then.cost(cell))
        || cells().zip(patch.edges.iter().flatten()).any(|(cell, &edges)| then.edges_at(cell) & !edges != 0)
}

impl Editable for World {
    fn cells(&self) -> &Grid {
        self.graph.grid()
    }

    fn edit(&mut self, patch: &Patch) -> Result<()> {
        self.edit(patch)
    }
}
