use super::{Cell, Graph, Grid, Hex, Movement, Rect, Region, STRAIGHT_MOVES, far_apart_cells, opposite};
use crate::error::check_share;
use crate::random::{Random, check_seed};
use crate::{Error, Result};

choice! {
    /// A style of generated map.
    Layout {
        /// Walls scattered at a given density.
        Random = "random",
        /// Corridors with one route between any two cells.
        Maze = "maze",
        Rooms = "rooms",
        Caves = "caves",
        /// A maze whose walls are edges, so that every cell is open.
        ThinMaze = "thin-maze",
    }
}

options! {
    /// A recipe for a map. Its seed is separate from any run's.
    #[derive(Copy)]
    Generator {
        layout: Layout = Layout::Random,
        /// The share of cells that are walls, in the random layout.
        density: f64 = 0.2,
        /// Fixes the map.
        seed: u64 = 1,
    }
}

/// How many cells may be drawn in all, while redrawing a random map whose corners are not joined.
const REDRAW_BUDGET: usize = 8_000_000;

impl Generator {
    /// Refuses a recipe that makes no sense.
    pub fn validate(&self) -> Result<()> {
        check_seed(self.seed)?;
        check_share("the wall density", self.density)
    }

    /// Draws a map, with a start and a goal that 4-way moves join.
    ///
    /// They are opposite corners on a random map, unless it is too dense for any to be joined; otherwise they lie far
    /// apart in the largest region. It fails on a recipe that [`validate`](Self::validate) refuses, and on a size
    /// beyond the limits.
    pub fn draw(&self, width: usize, height: usize) -> Result<(Grid, Cell, Cell)> {
        self.draw_on(None, width, height)
    }

    /// The same with hexagons for cells or, with `None`, squares. It also fails on a thin maze of hexagons.
    pub fn draw_on(&self, hex: Option<Hex>, width: usize, height: usize) -> Result<(Grid, Cell, Cell)> {
        self.validate()?;
        if hex.is_some() && self.layout == Layout::ThinMaze {
            return Err(Error::unsupported(
                "a thin maze is made of fences, which need square cells; use a maze",
            ));
        }
        let mut sketch = Sketch { hex, ..Sketch::new(width, height, self.seed)? };
        match self.layout {
            Layout::Random => {
                if let Some(grid) = sketch.scatter_until_joined(self.density, &[sketch.last()])? {
                    return Ok((grid, Cell::new(0, 0), sketch.last()));
                }
            }
            Layout::Maze => sketch.carve_maze(),
            Layout::Rooms => sketch.divide(sketch.bounds),
            Layout::Caves => sketch.grow_caves(),
            Layout::ThinMaze => sketch.carve_thin_maze(),
        }
        if !sketch.walls.contains(&false) {
            sketch.walls.fill(false);
        }
        let grid = sketch.grid()?;
        let (start, goal) =
            far_apart_cells(&Graph::new(grid.clone(), Movement::default())).unwrap_or_default();
        Ok((grid, start, goal))
    }

    /// Draws a random square map for a chase, and gives its centre, which the upper left corner reaches. It fails as
    /// [`draw`](Self::draw) does, and if the walls are too dense for that.
    pub fn draw_arena(&self, side: usize) -> Result<(Grid, Cell)> {
        self.validate()?;
        let centre = Cell::new(side as i32 / 2, side as i32 / 2);
        let grid = Sketch::new(side, side, self.seed)?.scatter_until_joined(self.density, &[centre])?;
        let too_dense = || Error::invalid("the walls are too dense for the corner to reach the centre");
        Ok((grid.ok_or_else(too_dense)?, centre))
    }
}

struct Sketch {
    bounds: Rect,
    walls: Vec<bool>,
    edges: Option<Vec<u8>>,
    hex: Option<Hex>,
    random: Random,
}

impl Sketch {
    fn new(width: usize, height: usize, seed: u64) -> Result<Self> {
        let blank = Grid::new(width, height)?;
        let (bounds, walls) = (blank.bounds(), blank.walls().to_vec());
        Ok(Self { bounds, walls, edges: None, hex: None, random: Random::new(seed) })
    }

    fn grid(&self) -> Result<Grid> {
        let grid =
            Grid::from_walls(self.bounds.width as usize, self.bounds.height as usize, self.walls.clone())?;
        self.edges.iter().cloned().try_fold(grid.with_hex(self.hex)?, Grid::with_edges)
    }

    fn last(&self) -> Cell {
        Cell::new(self.bounds.width - 1, self.bounds.height - 1)
    }

    fn is_wall(&self, cell: Cell) -> bool {
        !self.bounds.contains(cell) || self.walls[(cell.y * self.bounds.width + cell.x) as usize]
    }

    fn set(&mut self, cell: Cell, wall: bool) {
        self.walls[(cell.y * self.bounds.width + cell.x) as usize] = wall;
    }

    /// Places exactly the share of walls asked for, as far as the cells outside `spared` allow.
    fn scatter(&mut self, density: f64, spared: &[Cell]) {
        let eligible = |cell: Cell| cell != Cell::new(0, 0) && !spared.contains(&cell);
        let mut left = self.bounds.cells().filter(|&cell| eligible(cell)).count();
        let mut wanted = (density * self.walls.len() as f64).round() as usize;
        for cell in self.bounds.cells().filter(|&cell| eligible(cell)) {
            let wall = self.random.below(left) < wanted;
            self.set(cell, wall);
            (left, wanted) = (left - 1, wanted - usize::from(wall));
        }
    }

    /// Scatters walls again and again, until the upper left corner reaches every one of `targets`.
    fn scatter_until_joined(&mut self, density: f64, targets: &[Cell]) -> Result<Option<Grid>> {
        for _ in 0..REDRAW_BUDGET.div_ceil(self.walls.len() + 500) {
            self.scatter(density, targets);
            let graph = Graph::new(self.grid()?, Movement::default());
            let region = Region::around(&graph, Cell::new(0, 0));
            if targets.iter().all(|&target| region.members()[graph.grid().index(target)]) {
                return Ok(Some(graph.grid().clone()));
            }
        }
        Ok(None)
    }

    /// Walks depth first over cells `stride` apart, and opens each. `open` hears of every move that it makes.
    fn wander(&mut self, stride: u8, mut open: impl FnMut(&mut Self, Cell, u8)) {
        self.walls.fill(true);
        let mut trail = vec![Cell::new(0, 0)];
        self.set(trail[0], false);
        while let Some(&here) = trail.last() {
            let first = self.random.below(4) as u8;
            let beyond = |direction: u8| (0..stride).fold(here, |cell, _| cell.step(direction));
            let mut turns = (first..first + 4).map(|direction| direction % 4);
            match turns.find(|&turn| self.bounds.contains(beyond(turn)) && self.is_wall(beyond(turn))) {
                Some(direction) => {
                    open(self, here, direction);
                    self.set(beyond(direction), false);
                    trail.push(beyond(direction));
                }
                None => _ = trail.pop(),
            }
        }
    }

    /// Walks depth first, and opens only a cell that touches no open one but the last, so that there are no loops.
    fn carve_hexagonal_maze(&mut self, hex: Hex) {
        self.walls.fill(true);
        let mut trail = vec![Cell::new(0, 0)];
        self.set(trail[0], false);
        while let Some(&here) = trail.last() {
            let open_beside = |cell| hex.ring(cell).into_iter().filter(|&near| !self.is_wall(near)).count();
            let can_open =
                |&cell: &Cell| self.bounds.contains(cell) && self.is_wall(cell) && open_beside(cell) == 1;
            let choices = Vec::from_iter(hex.ring(here).into_iter().filter(can_open));
            if choices.is_empty() {
                trail.pop();
            } else {
                let next = choices[self.random.below(choices.len())];
                self.set(next, false);
                trail.push(next);
            }
        }
    }

    fn carve_maze(&mut self) {
        if let Some(hex) = self.hex {
            return self.carve_hexagonal_maze(hex);
        }
        self.wander(2, |sketch, here, direction| sketch.set(here.step(direction), false));
    }

    fn carve_thin_maze(&mut self) {
        let (mut edges, width) = (vec![STRAIGHT_MOVES; self.walls.len()], self.bounds.width);
        self.wander(1, |_, here, direction| {
            for (cell, side) in [(here, direction), (here.step(direction), opposite(direction))] {
                edges[(cell.y * width + cell.x) as usize] &= !(1 << side);
            }
        });
        self.edges = Some(edges);
    }

    /// Splits a room in two. Walls take odd lines and doors even ones, so no later wall blocks a door.
    fn divide(&mut self, room: Rect) {
        let upright = room.width > room.height;
        let (across, along) = if upright { (room.width, room.height) } else { (room.height, room.width) };
        if across < 11 {
            return;
        }
        let line = self.random.between(across / 3, 2 * across / 3 - 1) | 1;
        let doors: Vec<i32> = (0..=along / 10).map(|_| self.random.between(0, along - 1) & !1).collect();
        for index in (0..along).filter(|index| !doors.contains(index)) {
            let (x, y) = if upright { (line, index) } else { (index, line) };
            self.set(Cell::new(room.x + x, room.y + y), true);
        }
        let rest = across - line - 1;
        let halves = if upright {
            [Rect { width: line, ..room }, Rect { x: room.x + line + 1, width: rest, ..room }]
        } else {
            [Rect { height: line, ..room }, Rect { y: room.y + line + 1, height: rest, ..room }]
        };
        halves.into_iter().for_each(|half| self.divide(half));
    }

    /// Smooths noise: a cell turns to rock when most of it and the cells that touch it are rock.
    fn grow_caves(&mut self) {
        self.scatter(0.43, &[]);
        for _ in 0..4 {
            let is_rock = |cell| {
                let touches = |&near: &Cell| self.hex.is_none_or(|hex| hex.moves_between(cell, near) <= 1);
                let block = Rect::of(cell).grown(1).cells().filter(touches);
                block.map(|near| if self.is_wall(near) { 1 } else { -1 }).sum::<i32>() > 0
            };
            self.walls = self.bounds.cells().map(is_rock).collect();
        }
    }
}
