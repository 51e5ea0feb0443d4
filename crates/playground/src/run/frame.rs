use super::{GeneticDetail, SearchDetail, TacticDetail, TerrainDetail, TourDetail, TradeoffDetail};
use trilha_core::map::{MAX_SIDE, Region};
use trilha_core::search::{Node, Status};
use trilha_core::{Cell, Graph, GraphView, Grid, Rect};

options! {
    /// The part of the map that layers are wanted for, so that a frame's size follows the screen.
    #[derive(Copy)]
    Window {
        /// The cells in view.
        area: Rect = Rect { x: 0, y: 0, width: 4096, height: 4096 },
        /// Layers hold one value for this many cells, along each axis.
        stride: u32 = 1,
    }
}

impl Window {
    pub(super) fn on(self, grid: &Grid) -> Self {
        Self { area: self.area.clipped(grid.bounds()), stride: self.stride.max(1) }
    }

    /// The greatest value on the diagonal of each block. That meets every row and column, so a corridor one cell
    /// wide is not lost, and a frame need not visit every cell of a large map.
    fn sample(self, mut value: impl FnMut(Cell) -> u8) -> Vec<u8> {
        let (columns, rows) = (self.area.columns(), self.area.rows());
        let stride = self.stride.min(MAX_SIDE as u32) as i32;
        let mut values = Vec::new();
        for y in rows.clone().step_by(stride as usize) {
            values.extend(columns.clone().step_by(stride as usize).map(|x| {
                let cell =
                    |step: i32| Cell::new((x + step).min(columns.end - 1), (y + step).min(rows.end - 1));
                (0..stride).fold(0, |most, step| value(cell(step)).max(most))
            }));
        }
        values
    }
}

options! {
    /// What the viewer is looking at.
    Focus {
        window: Window = Window::default(),
        /// The rank of an individual to draw with its parents, or the agent whose layers to show.
        individual: Option<u32> = None,
        /// In a trade-off, takes the place of `individual`: how far along the front, from 0 at the cheapest to 1.
        along_front: Option<f64> = None,
        /// The first of its genes to list; by default, a little before the cut.
        first_gene: Option<u32> = None,
        /// Whether to show a population as a heat map.
        visits: bool = false,
        /// The cells to give a search's values for, when they are large enough to hold them.
        notes: Option<Rect> = None,
        /// A cell to give the figures of.
        cell: Option<Cell> = None,
        /// In a run whose step is a tick: show that agent's search after this many expansions.
        expansions: Option<u32> = None,
        /// How many cells of a search's open list to give.
        listed: u32 = 6,
        /// Whether to give a search's tree, while it is small.
        tree: bool = false,
        /// Whether to give the cells that a search could expand next.
        candidates: bool = false,
        /// Whether a pursuer's line holds its cell at every tick so far, and not just the last tick's moves.
        tracks: bool = false,
        /// One of a trade-off's points, whose route is to be drawn as well.
        pointed: Option<u32> = None,
    }
}

choice! {
    /// What a layer's values mean.
    LayerKind {
        /// 1 for a closed cell, 2 for an open one; 3 and 4 for the same, once it has been reopened.
        Search = "search",
        /// 1 for a cell that the start can reach.
        Reachable = "reachable",
        /// How many individuals walk through a cell, from 0 to 255.
        Visits = "visits",
        /// 1 for a cell within the movement budget.
        Range = "range",
        /// The best move from a cell, numbered from 1: east, south, west, north, then south-east and on.
        Flow = "flow",
        /// The surcharge for expensive ground.
        Ground = "ground",
        /// The surcharge for threats.
        Threat = "threat",
        /// The surcharge for earlier routes.
        Claims = "claims",
        /// The surcharge for other agents' sectors.
        Sectors = "sectors",
        /// The surcharge for traffic or, while it is being mapped, the share of the routes.
        Traffic = "traffic",
        /// A search's heuristic.
        Heuristic = "estimate",
        TrueCost = "true-cost",
        /// The true cost less the heuristic.
        Gap = "gap",
        /// 1 for a cell whose heuristic is above its true cost.
        Overestimates = "overestimates",
        /// 1 for a cell with a move along which the heuristic is inconsistent, where moves are too small to draw.
        Inconsistent = "inconsistent",
        /// How many watchers see a cell.
        Exposure = "exposure",
        /// What keeping off walls adds to a cell's cost.
        Clearance = "clearance",
    }
}

choice! {
    /// What a line stands for. A line of one cell marks that cell.
    Role {
        /// The route found, or a generation's best.
        Route = "route",
        /// The best known way to the cell being expanded.
        Trail = "trail",
        /// The cheapest route.
        Optimum = "optimum",
        /// One individual of a population.
        Population = "population",
        /// The route of the search that seeded a population.
        Seed = "seed",
        /// A parent of the chosen individual.
        Parent = "parent",
        /// Where its parents were crossed.
        Cut = "cut",
        /// One of its moves that mutation made.
        Mutation = "mutation",
        /// One of its invalid moves: where it stood, and the cell that it tried.
        Invalid = "invalid",
        /// The cell being expanded.
        Current = "current",
        /// The reachable cell nearest to a goal that is cut off.
        Nearest = "nearest",
        /// The lines that jump point search looked along, each as its two ends.
        Scans = "scans",
        /// The route that plain A* would take.
        Plain = "plain",
        /// A route that an agent has in mind.
        Plan = "plan",
        /// Where an agent is sent.
        Slot = "slot",
        /// The cells of a traffic region, the busiest first.
        Region = "region",
        /// Where the evader has been.
        Track = "track",
        /// The evader's moves in the last tick.
        Evader = "evader",
        /// A pursuer's moves in the last tick.
        Pursuer = "pursuer",
        /// Another profile's route; the index is its place among the profiles.
        Compared = "compared",
        /// The moves along which a heuristic is inconsistent, each as its two ends.
        Inconsistent = "inconsistent",
        /// One of the routes that trade cost against something else.
        Front = "front",
        /// The route that the focus points at.
        Pointed = "pointed",
        /// The edges that a population of tours shares, each as its two ends. The index is the tenths that have them.
        Shared = "shared",
        /// One leg of a child's tour. The index is its source: both parents, the first, the second, crossover, mutation.
        Inherited = "inherited",
    }
}

report! {
    /// A value for each sampled cell of the window, row by row.
    pub struct Layer {
        pub kind: LayerKind,
        /// The quantity that 255 stands for, in a layer of quantities.
        pub peak: f64,
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        pub values: Vec<u8>,
    }

    /// A route or a mark to draw.
    pub struct Line {
        pub role: Role,
        /// Which of its kind it is.
        pub index: u32,
        /// Its cells. In JavaScript they come flat: x, y, x, y.
        #[cfg_attr(feature = "typescript", tsify(type = "Int16Array"))]
        pub cells: Vec<Cell>,
    }

    /// What to draw over the map.
    pub struct Picture {
        /// The cells that the layers cover.
        pub window: Window,
        /// From the bottom up.
        pub layers: Vec<Layer>,
        /// From the bottom up.
        pub lines: Vec<Line>,
        /// A search's values for the cells that the focus asks about.
        pub notes: Vec<Node>,
    }

    /// The figures that belong to one kind of run.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Detail {
        Search(SearchDetail),
        Genetic(GeneticDetail),
        Tactic(TacticDetail),
        Terrain(TerrainDetail),
        Tradeoff(TradeoffDetail),
        Tour(TourDetail),
    }

    /// The present of a run, in figures.
    pub struct Report {
        pub step: u32,
        /// The last step.
        pub length: u32,
        pub status: Status,
        pub detail: Detail,
    }

    /// The present of a run.
    pub struct Frame {
        pub report: Report,
        pub picture: Picture,
    }
}

impl Frame {
    pub(super) fn new(step: u32, length: u32, status: Status, detail: Detail, picture: Picture) -> Self {
        Self { report: Report { step, length, status, detail }, picture }
    }
}

/// The status of a run at `step`, if it may end without a route although there is one.
pub(super) fn status_at(step: u32, length: u32, succeeds: bool) -> Status {
    match succeeds {
        _ if step < length => Status::Running,
        true => Status::Found,
        false => Status::GaveUp,
    }
}

impl Picture {
    pub(super) fn new(focus: &Focus, grid: &Grid) -> Self {
        Self { window: focus.window.on(grid), layers: Vec::new(), lines: Vec::new(), notes: Vec::new() }
    }

    pub(super) fn draw(&mut self, role: Role, index: usize, cells: Vec<Cell>) {
        if !cells.is_empty() {
            self.lines.push(Line { role, index: index as u32, cells });
        }
    }

    /// Draws a line for each route, numbered in order.
    pub(super) fn draw_each(&mut self, role: Role, routes: impl IntoIterator<Item = Vec<Cell>>) {
        routes.into_iter().enumerate().for_each(|(index, cells)| self.draw(role, index, cells));
    }

    pub(super) fn shade(&mut self, kind: LayerKind, code: impl FnMut(Cell) -> u8) {
        self.layers.push(Layer { kind, peak: 1.0, values: self.window.sample(code) });
    }

    /// Puts the cost of keeping off walls under all else.
    pub(super) fn underlay_clearance(&mut self, graph: &Graph) {
        self.heat(LayerKind::Clearance, graph.movement().clearance_weight, |cell| graph.clearance_cost(cell));
        self.layers.rotate_right(1);
    }

    /// Adds a layer of quantities up to `peak`. Anything above 0 shows.
    pub(super) fn heat(&mut self, kind: LayerKind, peak: f64, quantity: impl Fn(Cell) -> f64) {
        let values = self.window.sample(|cell| (255.0 * quantity(cell) / peak).ceil() as u8);
        self.layers.push(Layer { kind, peak, values });
    }
}

/// What can be said when the goal is cut off.
pub(super) struct DeadEnd {
    pub region: Region,
    pub nearest: Option<Cell>,
}

impl DeadEnd {
    pub fn new(view: GraphView, start: Cell, goal: Cell) -> Self {
        let region = Region::around(view, start);
        Self { nearest: region.nearest(view.graph, goal), region }
    }

    pub fn draw(&self, grid: &Grid, picture: &mut Picture) {
        picture.shade(LayerKind::Reachable, |cell| u8::from(self.region.members()[grid.index(cell)]));
        picture.draw(Role::Nearest, 0, Vec::from_iter(self.nearest));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_one_cell_thick_is_in_the_samples_at_every_stride() {
        let grid = Grid::new(23, 23).unwrap();
        for (stride, line) in (1..9).flat_map(|stride| (0..23).map(move |line| (stride, line))) {
            let (window, side) =
                (Window::default().stride(stride).on(&grid), 23u32.div_ceil(stride) as usize);
            let marked = |on: &dyn Fn(Cell) -> bool| {
                window.sample(|cell| on(cell).into()).iter().filter(|&&value| value == 1).count()
            };
            assert_eq!([marked(&|cell| cell.x == line), marked(&|cell| cell.y == line)], [side; 2]);
        }
    }
}
