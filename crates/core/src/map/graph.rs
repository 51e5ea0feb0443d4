use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::bits::BitGrid;
use super::clearance::reprice;
use super::edges::Fences;
use super::{
    Cell, Corners, DIAGONAL, GraphView, Grid, Identity, Jumps, Landmarks, MinMax, Movement, OFFSETS, Patch,
    Pruning, Rect, Sweeps, Topology, direction_between, opposite,
};
use crate::map::terrain::{Profile, Surface};
use crate::{ErrorKind, Result};

/// A map prepared for planning: it knows the legal moves from every cell.
///
/// Preparing takes time in proportion to the map; [`Graph::edit`] redoes only the part that changed.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Another after every edit.
    pub(crate) identity: Identity,
    grid: Grid,
    movement: Movement,
    /// Where there is no wall or cliff.
    open: BitGrid,
    /// Where the whole unit fits.
    passable: BitGrid,
    jumps: OnceLock<Jumps>,
    /// Without diagonals, and with them.
    sweeps: [OnceLock<Sweeps>; 2],
    /// The legal directions from each cell, a bit each.
    exits: Vec<u8>,
    exits_by_block: Box<[u8; 512]>,
    pruning: Pruning,
    /// Once the map has had any edge.
    fences: Option<Fences>,
    /// Where the unit keeps off walls: each cell's cost, with that added.
    priced: Option<Vec<f64>>,
    /// Of the passable cells.
    costs: MinMax,
    profile: Profile,
    surface: Option<Surface>,
    strides: [isize; 8],
    /// Of a straight move, and of a diagonal one.
    lengths: [f64; 2],
    /// Where its nodes are no grid. It then has no moves between neighbouring cells.
    pub(crate) nodes: Option<Nodes>,
    /// If there are any, A* and jump point search use them.
    pub(crate) landmarks: Option<Arc<Landmarks>>,
}

/// A topology, with the range of its moves' costs, leaving out those of 0.
#[derive(Clone, Debug)]
pub(crate) struct Nodes {
    pub topology: Arc<dyn Topology>,
    pub costs: (f64, f64),
    is_uniform: bool,
}

impl Nodes {
    fn new(topology: Arc<dyn Topology>) -> Self {
        let (mut least, mut most, mut has_free) = (f64::INFINITY, 0.0_f64, false);
        for node in 0..topology.nodes() {
            topology.successors(node, &mut |_, cost| match cost > 0.0 {
                true => (least, most) = (least.min(cost), most.max(cost)),
                false => has_free = true,
            });
        }
        let costs = if most > 0.0 { (least, most) } else { (1.0, 1.0) };
        Self { topology, costs, is_uniform: most == 0.0 || least == most && !has_free }
    }
}

/// Where an edit may have changed a graph.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changed {
    /// The cells whose legal moves may differ.
    pub moves: Rect,
    /// Those, and the cells whose moves may have another cost.
    pub all: Rect,
}

impl Graph {
    /// Prepares a map, for a walker if it has heights. Any number of moves but 8 counts as 4, and rules
    /// that [need square cells](Movement::validate_on) count only there.
    pub fn new(grid: Grid, movement: Movement) -> Self {
        Self::with_profile(grid, movement, Profile::default())
    }

    /// Prepares a map for a unit that takes to its heights in this way.
    pub fn with_profile(grid: Grid, movement: Movement, profile: Profile) -> Self {
        let topology = grid.named.clone().map(|named| named as Arc<dyn Topology>);
        Self::prepare(grid, movement, profile, topology)
    }

    /// Prepares any kind of graph. Queries and results name its node `n` as the cell `graph.grid().cell(n)`. It fails
    /// on no nodes or over [`MAX_NODES`](super::MAX_NODES), and on a move to no node or with a cost out of range.
    pub fn from_topology(topology: impl Topology + 'static) -> Result<Self> {
        let (grid, mut checked) = (Grid::of_nodes(topology.nodes())?, Ok(()));
        let mut check = |node: usize, cost: f64| {
            if checked.is_ok() {
                checked = crate::check_range("a node's number", node, 0..=topology.nodes() - 1)
                    .and(crate::check_range("a move's cost", cost, 0.0..=super::MAX_COST));
            }
        };
        for node in 0..topology.nodes() {
            topology.successors(node, &mut check);
            topology.predecessors(node, &mut check);
        }
        checked
            .map(|()| Self::prepare(grid, Movement::default(), Profile::default(), Some(Arc::new(topology))))
    }

    fn prepare(
        grid: Grid,
        movement: Movement,
        profile: Profile,
        topology: Option<Arc<dyn Topology>>,
    ) -> Self {
        let movement =
            if grid.hex().is_some() || topology.is_some() { Movement::default() } else { movement };
        // Hexagons have no corners to cut. Each keeps six of these eight moves.
        let rules = if grid.hex().is_some() { movement.moves(8).corners(Corners::Always) } else { movement };
        let exits = |block| if topology.is_some() { 0 } else { rules.exits(block) };
        let mut graph = Self {
            identity: Identity::default(),
            movement,
            open: BitGrid::new(grid.width(), grid.height()),
            jumps: OnceLock::new(),
            sweeps: Default::default(),
            passable: BitGrid::new(grid.width(), grid.height()),
            exits: vec![0; grid.area()],
            exits_by_block: Box::new(std::array::from_fn(exits)),
            pruning: Pruning::new(movement),
            fences: None,
            priced: None,
            costs: MinMax::new(1.0),
            profile,
            surface: grid.heights().map(|_| Surface::new(&grid, profile)),
            strides: OFFSETS.map(|(x, y)| y as isize * grid.width() as isize + x as isize),
            lengths: [1.0, if grid.hex().is_some() { 1.0 } else { movement.diagonal.unwrap_or(DIAGONAL) }],
            nodes: topology.map(Nodes::new),
            landmarks: None,
            grid,
        };
        graph.refresh(graph.grid.bounds());
        graph
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules that the map was prepared for.
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// The profile that the map was prepared for.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The slope of a cell of the map, in degrees.
    pub fn slope(&self, cell: Cell) -> f64 {
        self.surface.as_ref().map_or(0.0, |surface| surface.degrees(self.grid.index(cell)))
    }

    /// Whether a cell of the map is over the profile's slope limit.
    #[inline]
    pub fn is_too_steep(&self, cell: Cell) -> bool {
        self.surface.as_ref().is_some_and(|surface| surface.is_too_steep(self.grid.index(cell)))
    }

    /// What it costs to enter a cell of the map by a straight, level move.
    pub fn level_cost(&self, cell: Cell) -> f64 {
        GraphView::from(self).level_cost(cell)
    }

    /// Changes a block of the map. A search in progress on it must begin again. It fails as [`Grid::edit`] does.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        self.apply(patch).map(|_| self.landmarks = None)
    }

    /// Sets or removes a portal. A search in progress must begin again. It fails as [`Grid::set_portal`] does.
    pub fn set_portal(&mut self, from: Cell, to: Cell, cost: Option<f64>) -> Result<()> {
        self.grid.set_portal(from, to, cost)?;
        (self.identity, self.landmarks) = (Identity::default(), None);
        Ok(())
    }

    /// Whether it has arcs: moves that are no step to a neighbouring cell, which are portals or a graph's edges.
    #[inline]
    pub fn has_arcs(&self) -> bool {
        self.nodes.is_some() || !self.grid.portals.is_empty()
    }

    /// Whether its only moves are steps between squares, of length 1 and √2. The quickest paths rely on that.
    #[inline]
    pub(crate) fn is_square_lattice(&self) -> bool {
        self.lengths[1] == DIAGONAL && !self.has_arcs()
    }

    /// The length of a step in some direction.
    #[inline]
    pub(crate) fn length_of(&self, direction: u8) -> f64 {
        self.lengths[usize::from(direction >> 2 & 1)]
    }

    /// As `edit`, but it leaves the landmarks to the caller.
    pub(crate) fn apply(&mut self, patch: &Patch) -> Result<Changed> {
        self.grid.edit(patch)?;
        self.identity = Identity::default();
        // An edge is shut both ways, or no longer, for the cell beyond it too.
        let edited = if patch.edges.is_some() { patch.area.grown(1) } else { patch.area };
        let changed = self.refresh(edited.clipped(self.grid.bounds()));
        // The cost of altitude is a share of the map's whole range.
        let is_everywhere = patch.levels.is_some() && self.profile.altitude != 0.0;
        Ok(if is_everywhere { Changed { all: self.grid.bounds(), ..changed } } else { changed })
    }

    /// Whether a unit can stand on the cell.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.grid.bounds().contains(cell) && self.passable.get(cell.x, cell.y)
    }

    /// Refuses a cell on which a unit cannot stand, calling it `what` and saying why.
    pub fn check_passable(&self, what: &str, cell: Cell) -> Result<()> {
        self.grid.check_open(what, cell)?;
        if self.is_too_steep(cell) {
            let (slope, limit) = (self.slope(cell), self.profile.max_slope);
            return Err(ErrorKind::TooSteep { what: what.into(), cell: cell.into(), slope, limit }.into());
        }
        if !self.is_passable(cell) {
            let size = self.movement.size;
            return Err(ErrorKind::NoRoom { what: what.into(), cell: cell.into(), size: size.into() }.into());
        }
        Ok(())
    }

    pub(crate) fn check_ends(&self, start: Cell, goal: Cell) -> Result<()> {
        if start != goal {
            self.check_passable("the start", start)?;
        }
        self.check_passable("the goal", goal)
    }

    /// What keeping off walls adds to the cost of a cell of the map.
    pub fn clearance_cost(&self, cell: Cell) -> f64 {
        let priced = self.priced.as_ref().filter(|_| self.is_passable(cell));
        priced.map_or(0.0, |priced| priced[self.grid.index(cell)] - self.grid.cost(cell))
    }

    /// Whether every move of one length costs the same.
    pub fn is_uniform(&self) -> bool {
        self.nodes.as_ref().is_none_or(|nodes| nodes.is_uniform)
            && self.costs.is_even()
            && self.surface.as_ref().is_none_or(Surface::is_flat)
    }

    /// The least that one unit of length can cost, which keeps heuristics admissible.
    pub(crate) fn cheapest(&self) -> f64 {
        let (low, high) = self.nodes.as_ref().map_or_else(|| self.costs.range(), |nodes| nodes.costs);
        low.min(high).max(0.0)
    }

    #[inline]
    pub(crate) fn exits(&self, index: usize) -> u8 {
        self.exits[index]
    }

    /// The moves that walls would leave a cell, were these positions walls too.
    #[inline(never)]
    pub(super) fn exits_avoiding(&self, blocked: &BitGrid, index: usize) -> u8 {
        let cell = self.grid.cell(index);
        self.exits_by_block[self.passable.around(cell) & !blocked.around(cell)]
    }

    /// The directions of the neighbours from which a passable cell can be entered.
    #[inline]
    pub(crate) fn entries(&self, index: usize) -> u8 {
        self.fences.as_ref().map_or(&self.exits, |fences| &fences.entries)[index]
    }

    /// Whether a step between two neighbouring cells of the map crosses no shut edge, whatever walls there are.
    pub fn edges_allow(&self, from: Cell, to: Cell) -> bool {
        self.fences.as_ref().is_none_or(|fences| fences.allow(&self.grid, from, direction_between(from, to)))
    }

    /// The cells that a unit can move to from a cell of the map. From a wall, those that it can step out to.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut cells = Vec::new();
        self.successors(self.grid.index(cell), &mut |next, _| cells.push(self.grid.cell(next)));
        cells.into_iter()
    }

    #[inline]
    pub(super) fn exits_along(&self, indices: Range<usize>) -> &[u8] {
        &self.exits[indices]
    }

    #[inline]
    pub(crate) fn pruning(&self) -> &Pruning {
        &self.pruning
    }

    /// The moves worth making from a cell entered in direction `arrival`, or 8 for none.
    #[inline(always)]
    pub(crate) fn canonical_exits(&self, index: usize, arrival: u8) -> u8 {
        let exits = self.exits(index);
        if arrival >= 8 {
            return exits;
        }
        self.pruning.onward(arrival, self.exits(self.neighbour(index, opposite(arrival))), exits)
    }

    #[inline]
    pub(crate) fn neighbour(&self, index: usize, direction: u8) -> usize {
        index.wrapping_add_signed(self.strides[usize::from(direction & 7)])
    }

    #[inline]
    pub(crate) fn ahead(&self, index: usize, direction: u8, moves: i32) -> usize {
        index.wrapping_add_signed(self.strides[usize::from(direction & 7)] * moves as isize)
    }

    pub(crate) fn jumps(&self) -> &Jumps {
        self.jumps.get_or_init(|| Jumps::new(self))
    }

    pub(crate) fn sweeps(&self, diagonals: bool) -> &Sweeps {
        self.sweeps[usize::from(diagonals)].get_or_init(|| Sweeps::new(self, self.jumps(), diagonals))
    }

    /// Prepares for jump point search now, and not in its first query. That takes up to 8 bytes a cell.
    pub fn prepare_jumps(&self) {
        self.sweeps(self.movement.moves == 8);
    }

    /// A cell's own cost, with that of clearance.
    #[inline]
    pub(super) fn cell_cost(&self, index: usize) -> f64 {
        self.priced.as_deref().or(self.grid.costs()).map_or(1.0, |costs| costs[index])
    }

    /// What a move of this length would cost over the heights, if cells cost 1.
    #[inline]
    pub(super) fn surface_length(&self, from: usize, to: usize, length: f64) -> f64 {
        match (&self.surface, self.grid.heights()) {
            (Some(surface), Some(heights)) => surface.move_cost(heights, from, to, length),
            _ => length,
        }
    }

    /// What a move of this length across the map costs.
    #[inline]
    pub(crate) fn move_cost(&self, from: usize, to: usize, length: f64) -> f64 {
        self.surface_length(from, to, length) * self.cell_cost(to)
    }

    /// What a route of neighbouring cells on the map costs.
    pub fn route_cost(&self, route: &[Cell]) -> f64 {
        GraphView::from(self).route_cost(route)
    }

    fn refresh(&mut self, edited: Rect) -> Changed {
        if self.fences.is_none() && self.grid.edges().is_some() {
            self.fences = Some(Fences::new(&self.exits));
        }
        let edited = self.surface.as_mut().map_or(edited, |surface| surface.refresh(&self.grid, edited));
        let edited = self.refresh_passable(edited);
        let moves = edited.grown(1).clipped(self.grid.bounds());
        self.refresh_exits(moves);
        if let Some(mut jumps) = self.jumps.take() {
            let (rescanned, mut sweeps) = (jumps.refresh(self, moves), std::mem::take(&mut self.sweeps));
            for sweeps in sweeps.iter_mut().filter_map(OnceLock::get_mut) {
                rescanned.iter().for_each(|&block| sweeps.refresh(self, &jumps, block));
            }
            (self.jumps, self.sweeps) = (jumps.into(), sweeps);
        }
        let edited = self.refresh_prices(edited);
        self.refresh_cost_range(edited);
        Changed { moves, all: edited.grown(1).clipped(self.grid.bounds()) }
    }

    /// Tells where costs may have changed.
    fn refresh_prices(&mut self, edited: Rect) -> Rect {
        let Some(reach) = self.movement.clearance_reach() else { return edited };
        let mut priced = self.priced.take().unwrap_or_else(|| vec![1.0; self.grid.area()]);
        let changed = reprice(self, edited, reach, &mut priced);
        self.priced = Some(priced);
        changed
    }

    /// Tells where the unit's fit may have changed.
    fn refresh_passable(&mut self, area: Rect) -> Rect {
        for y in area.rows() {
            let (walls, surface, row) = (self.grid.walls(), &self.surface, y as usize * self.grid.width());
            self.open.fill(area.columns(), y, |x| {
                let index = row + x as usize;
                !walls[index] & surface.as_ref().is_none_or(|surface| !surface.is_too_steep(index))
            });
        }
        let size = self.movement.side();
        let area = area.grown(size - 1).clipped(self.grid.bounds());
        self.fences.iter_mut().for_each(|fences| fences.refresh(&self.grid, area, size));
        if size == 1 {
            self.passable.copy_block(&self.open, area);
            return area;
        }
        let row = (1u64 << size) - 1;
        let is_astride =
            |x, y| self.fences.as_ref().is_some_and(|it| it.splits(self.grid.index(Cell::new(x, y))));
        for y in area.rows() {
            // The clear border below the map ends the test before it can read past it.
            self.passable.fill(area.columns(), y, |x| {
                (y..y + size).all(|y| self.open.ahead(x, y) & row == row) && !is_astride(x, y)
            });
        }
        area
    }

    fn refresh_exits(&mut self, area: Rect) {
        const CELLS_PER_WORD: usize = 48;
        for y in area.rows() {
            let row = &mut self.exits[self.grid.index(Cell::new(area.x, y))..][..area.width as usize];
            for (x, chunk) in area.columns().step_by(CELLS_PER_WORD).zip(row.chunks_mut(CELLS_PER_WORD)) {
                let [above, here, below] = [y - 1, y, y + 1].map(|y| self.passable.ahead(x - 1, y));
                for (shift, exits) in chunk.iter_mut().enumerate() {
                    let block = above >> shift & 7 | (here >> shift & 7) << 3 | (below >> shift & 7) << 6;
                    *exits = self.exits_by_block[block as usize];
                }
            }
        }
        if let Some(hex) = self.grid.hex() {
            area.cells().for_each(|cell| self.exits[self.grid.index(cell)] &= hex.directions(cell));
        }
        if let Some(fences) = &mut self.fences {
            for cell in area.cells() {
                let exits = &mut self.exits[self.grid.index(cell)];
                *exits = fences.sift(&self.grid, cell, *exits);
            }
        }
    }

    fn refresh_cost_range(&mut self, area: Rect) {
        let Some(costs) = self.priced.as_deref().or(self.grid.costs()) else { return };
        let (grid, passable) = (&self.grid, &self.passable);
        let cost = |cell: Cell| passable.get(cell.x, cell.y).then(|| costs[grid.index(cell)]);
        self.costs.refresh(grid.bounds(), area, cost);
    }
}
