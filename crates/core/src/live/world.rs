use std::collections::VecDeque;

use super::jobs::Jobs;
use super::regions::Regions;
use super::request::Request;
use crate::behaviours::Editable;
use crate::map::{Identity, Patch, QueryFilter};
use crate::search::Status;
use crate::sight::{self, Watcher};
use crate::{Cell, Graph, GraphView, Grid, Outcome, Rect, Result, Search};

/// A field or a crowd that has missed more edits than this starts afresh.
pub(super) const REMEMBERED_EDITS: usize = 256;

/// A map that changes while a game runs, with all that is kept up to date about it.
///
/// Its [`Crowd`](super::Crowd)s and [`FlowField`](super::FlowField)s are values of their own, which catch up with its
/// edits whenever they are given it. Given another world, they fail.
///
/// A method fails if it is given a cell off the map.
#[derive(Clone, Debug)]
pub struct World {
    pub(super) identity: Identity,
    pub(super) graph: Graph,
    pub(super) jobs: Jobs,
    /// The working memory of queries.
    search: Search,
    pub(super) filter: QueryFilter,
    /// Counts the edits, of which `changes` has the last few: the blocks in which moves may have changed.
    revision: u64,
    changes: VecDeque<Rect>,
    regions: Option<Regions>,
    /// The map as it was when landmarks were built. They hold until some cell is easier than it was then.
    prepared_on: Option<Grid>,
}

impl World {
    /// Takes over a prepared map.
    pub fn new(graph: Graph) -> Self {
        Self {
            prepared_on: graph.landmarks.as_ref().map(|_| graph.grid().clone()),
            identity: Identity::default(),
            graph,
            jobs: Jobs::default(),
            search: Search::new(),
            filter: QueryFilter::default(),
            revision: 0,
            changes: VecDeque::new(),
            regions: None,
        }
    }

    /// The map as it now stands, for any function of this crate that plans on one.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Changes a block of the map. It fails as [`Grid::edit`](crate::Grid::edit) does.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        let changed = self.graph.apply(patch)?;
        if self.prepared_on.as_ref().is_some_and(|then| eases(then, patch)) {
            (self.graph.landmarks, self.prepared_on) = (None, None);
        }
        self.note_edit(changed.moves, changed.all);
        Ok(())
    }

    fn note_edit(&mut self, moves: Rect, all: Rect) {
        if self.changes.len() == REMEMBERED_EDITS {
            self.changes.pop_front();
        }
        self.changes.push_back(all);
        self.revision += 1;
        self.regions.iter_mut().for_each(|regions| regions.refresh(&self.graph, moves));
        self.jobs.note_edit(&self.graph, all);
    }

    /// Sets the move from one cell to any other at this whole cost, or with `None` removes it. For stairs that go both
    /// ways, set the move back too. It fails as [`Grid::set_portal`] does.
    pub fn set_portal(&mut self, from: Cell, to: Cell, cost: Option<f64>) -> Result<()> {
        self.graph.set_portal(from, to, cost)?;
        self.prepared_on = None;
        self.note_edit(Rect::of(from), Rect::of(from));
        self.jobs.restart();
        Ok(())
    }

    /// Builds or removes a wall, as when a door shuts.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<()> {
        if self.is_wall(cell)? == wall { Ok(()) } else { self.edit(&Patch::wall(cell, wall)) }
    }

    /// Changes what it costs to enter a cell. It fails on a cost out of range.
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<()> {
        self.check(cell)?;
        self.edit(&Patch { costs: Some(vec![cost]), ..Patch::new(Rect::of(cell)) })
    }

    /// Opens or shuts the move from a cell to one beside it. For a fence, shut the move back too. It fails if the cells
    /// share no side.
    pub fn set_edge(&mut self, from: Cell, to: Cell, open: bool) -> Result<()> {
        self.edit(&Patch::edge(self.graph.grid(), from, to, open)?)
    }

    /// Makes a cell block sight or let it through, wall or not. With `None` it blocks sight while it is a wall, as at
    /// first. It fails on a graph of named nodes.
    pub fn set_opaque(&mut self, cell: Cell, opaque: Option<bool>) -> Result<()> {
        self.check(cell)?;
        if self.graph.grid().opacity_at(cell) == opaque {
            return Ok(());
        }
        self.edit(&Patch { opacity: Some(vec![opaque]), ..Patch::new(Rect::of(cell)) })
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// The blocks that have been edited since a revision. If that is too long ago, it is the whole map.
    pub(super) fn edits_since(&self, revision: u64) -> Vec<Rect> {
        match self.changes.len().checked_sub((self.revision - revision) as usize) {
            Some(first) => self.changes.range(first..).copied().collect(),
            None => vec![self.graph.grid().bounds()],
        }
    }

    /// The blocks in which moves may have changed since a revision, unless that is too long ago to be worth it.
    pub(super) fn changes_since(&self, revision: u64) -> Option<impl Iterator<Item = Rect>> {
        let first = self.changes.len().checked_sub(self.revision.checked_sub(revision)? as usize)?;
        let changes = self.changes.range(first..).copied();
        let cells: usize = changes.clone().map(|block| (block.width * block.height) as usize).sum();
        (cells <= self.graph.grid().area() / 4 + 64).then_some(changes)
    }

    pub(super) fn check_is(&self, expected: &Identity) -> Result<()> {
        self.identity.expect(expected, "this crowd or field was made by another world")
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
        sight::check_map(self.graph.grid())?;
        self.check(one).and(self.check(other)).map(|()| sight::in_sight(self.graph.grid(), one, other))
    }

    /// The cells that a watcher sees, row by row, apart from walls. It fails if the watcher's view is out of range.
    pub fn visible(&self, watcher: &Watcher) -> Result<Vec<Cell>> {
        self.cells_in_view(watcher, false)
    }

    /// The same, with the walls that it sees.
    pub fn visible_with_walls(&self, watcher: &Watcher) -> Result<Vec<Cell>> {
        self.cells_in_view(watcher, true)
    }

    fn cells_in_view(&self, watcher: &Watcher, with_walls: bool) -> Result<Vec<Cell>> {
        sight::check_map(self.graph.grid())?;
        self.check(watcher.cell).and(watcher.check_view())?;
        Ok(watcher.cells_in_view(self.graph.grid(), with_walls))
    }

    /// Whether a route leads from one cell to another. The first call labels the map, and edits then update the labels.
    pub fn connected(&mut self, from: Cell, to: Cell) -> Result<bool> {
        self.check(from).and(self.check(to))?;
        Ok(self.regions.get_or_insert_with(|| Regions::new(&self.graph)).connects(&self.graph, from, to))
    }

    /// The cells that can be reached from one, and lie beside any that cannot. The nearest to anywhere else is among them.
    pub(super) fn outline_of_reach(&mut self, from: Cell) -> &[Cell] {
        self.regions.get_or_insert_with(|| Regions::new(&self.graph)).outline(&self.graph, from)
    }

    /// The working memory, and the map as a request sees it.
    pub(super) fn search_for(&mut self, request: &Request) -> Result<(&mut Search, GraphView<'_>)> {
        request.fill(&self.graph, &mut self.filter)?;
        Ok((&mut self.search, GraphView::from(&self.graph).filtered(&self.filter)))
    }

    /// Runs a search to its end. It changes nothing but the working memory, so the same request gives the same route.
    /// It fails as [`Search::solve`] does, and on blocked cells or extra costs that do not fit the map.
    pub fn find(&mut self, request: &Request) -> Result<Outcome> {
        let (search, view) = self.search_for(request)?;
        search.solve(view, &*request.aimed(view)?)
    }

    /// Every cell within the request's budget, with its cost; `None` if it has no budget. It fails on a request that
    /// makes no sense on the map.
    pub fn within_budget(&mut self, request: &Request) -> Result<Option<Vec<(Cell, f64)>>> {
        let (search, view) = self.search_for(request)?;
        search.within_budget(view, &request.query)
    }

    /// The cost and cells of the route that [`World::find`] gives. If there is none it gives `None`, and does not look
    /// for the nearest cell. It fails as `find` does.
    pub fn route(&mut self, request: &Request) -> Result<Option<(f64, Vec<Cell>)>> {
        let (search, view) = self.search_for(request)?;
        let outcome = (search.run(view, &*request.aimed(view)?)? == Status::Found)
            .then(|| search.outcome(view))
            .transpose()?;
        Ok(outcome.and_then(|outcome| Some((outcome.cost?, outcome.path))))
    }

    /// Builds [landmarks](Graph::prepare_landmarks) now, for every search and tactic. They last until a wall or an edge that they
    /// knew of is removed, or a cost falls below what they knew, so call this with the doors open.
    pub fn prepare(&mut self) {
        self.graph.prepare_landmarks();
        self.prepared_on = Some(self.graph.grid().clone());
        self.jobs.restart();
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
