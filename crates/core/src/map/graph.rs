use super::bits::BitGrid;
use super::{Cell, Grid, Movement, OFFSETS, Patch, Rect};
use crate::Result;

/// A map prepared for planning: it knows the legal moves from every cell.
///
/// Preparing takes time in proportion to the map; [`Graph::edit`] redoes only the part that changed.
#[derive(Clone, Debug)]
pub struct Graph {
    grid: Grid,
    movement: Movement,
    passable: BitGrid,
    /// The legal directions from each cell, a bit each.
    exits: Vec<u8>,
    exits_by_block: Box<[u8; 512]>,
    /// The lowest and highest cost of a passable cell, kept by row so that an edit rescans little.
    row_costs: Vec<(f64, f64)>,
    cost_range: (f64, f64),
    strides: [isize; 8],
}

const NO_COSTS: (f64, f64) = (f64::INFINITY, 0.0);

fn widen(range: (f64, f64), other: (f64, f64)) -> (f64, f64) {
    (range.0.min(other.0), range.1.max(other.1))
}

impl Graph {
    /// Prepares a map. Any number of moves but 8 counts as 4.
    pub fn new(grid: Grid, movement: Movement) -> Self {
        let mut graph = Self {
            movement,
            passable: BitGrid::new(grid.width(), grid.height()),
            exits: vec![0; grid.area()],
            exits_by_block: Box::new(std::array::from_fn(|block| movement.exits(block))),
            row_costs: vec![(1.0, 1.0); grid.height()],
            cost_range: (1.0, 1.0),
            strides: OFFSETS.map(|(x, y)| y as isize * grid.width() as isize + x as isize),
            grid,
        };
        graph.refresh(graph.grid.bounds());
        graph
    }

    /// The map.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules that the map was prepared for.
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// Changes a block of the map. A search in progress on it must begin again.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        let had_costs = self.grid.costs().is_some();
        self.grid.edit(patch)?;
        self.refresh(patch.area);
        if !had_costs {
            self.refresh_cost_range(self.grid.bounds());
        }
        Ok(())
    }

    /// Whether a unit can stand on the cell.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.grid.bounds().contains(cell) && self.passable.get(cell.x, cell.y)
    }

    /// Refuses a cell on which a unit cannot stand, calling it `what` and saying why.
    pub fn check_passable(&self, what: &str, cell: Cell) -> Result<()> {
        self.grid.check_open(what, cell)
    }

    pub(crate) fn check_ends(&self, start: Cell, goal: Cell) -> Result<()> {
        if start != goal {
            self.check_passable("the start", start)?;
        }
        self.check_passable("the goal", goal)
    }

    /// Whether every move of one length costs the same.
    pub fn is_uniform(&self) -> bool {
        self.cost_range.0 >= self.cost_range.1
    }

    /// The least that one unit of length can cost, which keeps heuristics admissible.
    pub(crate) fn cheapest(&self) -> f64 {
        self.cost_range.0.min(self.cost_range.1)
    }

    #[inline]
    pub(crate) fn exits(&self, index: usize) -> u8 {
        self.exits[index]
    }

    #[inline]
    pub(crate) fn neighbour(&self, index: usize, direction: u8) -> usize {
        index.wrapping_add_signed(self.strides[usize::from(direction & 7)])
    }

    /// What a move of this length across the map costs.
    #[inline]
    pub(crate) fn move_cost(&self, _from: usize, to: usize, length: f64) -> f64 {
        self.grid.costs().map_or(length, |costs| length * costs[to])
    }

    /// What a route of neighbouring cells on the map costs.
    pub fn route_cost(&self, route: &[Cell]) -> f64 {
        let index = |cell| self.grid.index(cell);
        let costs = route
            .windows(2)
            .map(|pair| self.move_cost(index(pair[0]), index(pair[1]), pair[0].distance(pair[1])));
        // `sum` would start from -0.0, and an empty route would print as such.
        costs.fold(0.0, |total, cost| total + cost)
    }

    fn refresh(&mut self, edited: Rect) {
        self.refresh_passable(edited);
        self.refresh_exits(edited.grown(1).clipped(self.grid.bounds()));
        self.refresh_cost_range(edited);
    }

    fn refresh_passable(&mut self, area: Rect) {
        for y in area.rows() {
            for x in area.columns() {
                self.passable.set(x, y, !self.grid.is_wall(Cell::new(x, y)));
            }
        }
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
    }

    fn refresh_cost_range(&mut self, area: Rect) {
        let Some(costs) = self.grid.costs() else { return };
        for y in area.rows() {
            let row = (0..).zip(&costs[self.grid.index(Cell::new(0, y))..][..self.grid.width()]);
            let passable = row.filter(|&(x, _)| self.passable.get(x, y));
            self.row_costs[y as usize] = passable.map(|(_, &cost)| (cost, cost)).fold(NO_COSTS, widen);
        }
        self.cost_range = self.row_costs.iter().copied().fold(NO_COSTS, widen);
    }
}
