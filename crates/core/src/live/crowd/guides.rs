//! What tells a unit how far each cell near it is from its goal.

use serde::{Deserialize, Serialize};

use crate::search::DistanceField;
use crate::{Cell, Graph, GraphView, Rect};

/// A window covers so many cells of a route, and this margin round them.
const WINDOW_LENGTH: usize = 16;
const MARGIN: i32 = 3;
/// A wide window also covers this far round the unit.
const WIDE: i32 = 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) enum Guide {
    /// It waits for a plan, or is within a move of its assigned cell.
    #[default]
    None,
    Route(Box<Route>),
    /// The index of a distance field that it shares.
    Field(usize),
    /// The index of a field that leads away from threats.
    Danger(#[serde(skip)] usize),
    Path(Path),
}

/// Cells to walk just as they are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Path {
    /// The next comes last.
    ahead: Vec<Cell>,
}

impl Path {
    pub fn new(cells: &[Cell]) -> Self {
        Self { ahead: cells.iter().rev().copied().collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn next(&self) -> Option<Cell> {
        self.ahead.last().copied()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.ahead.iter().rev().copied()
    }

    /// Is told of a move, which leaves one cell behind even if it only went beside that.
    pub fn advance(&mut self, graph: &Graph, to: Cell) {
        if self.next() == Some(to) || self.is_alternative(graph, to) {
            self.ahead.pop();
        }
    }

    /// Whether a cell would do in place of the next.
    fn is_alternative(&self, graph: &Graph, cell: Cell) -> bool {
        let [.., after, next] = self.ahead[..] else { return false };
        let (view, grid) = (GraphView::from(graph), graph.grid());
        graph.is_passable(cell)
            && view.open_length(cell, after) <= view.open_length(next, after)
            && view.cost_between(grid.index(cell), grid.index(after)).is_some()
    }

    /// The moves that would be left on a cell, for a unit that is `here`.
    pub fn distance(&self, graph: &Graph, here: Cell, cell: Cell) -> f64 {
        self.ahead.len() as f64
            + match () {
                _ if cell == here => 0.0,
                _ if self.next() == Some(cell) => -1.0,
                _ if self.is_alternative(graph, cell) => -0.5,
                _ => 1.0,
            }
    }
}

/// A route, with true distances in a window round the stretch that its unit is on. So a unit that is pushed aside knows
/// the way back, or a better way on, and memory follows the route and not the map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Route {
    /// Each cell, with the cost from there on.
    cells: Vec<(Cell, f64)>,
    /// The places in it of the unit, when the window was made, and of the last cell within that.
    stretch: [usize; 2],
    pub window: Rect,
    distances: Vec<f64>,
    /// At this distance the unit is near the window's end.
    renew_at: f64,
    pub is_wide: bool,
    pub is_stale: bool,
}

impl Route {
    /// It has no window yet.
    pub fn new(graph: &Graph, path: &[Cell]) -> Self {
        let mut cells = Vec::from_iter(path.iter().map(|&cell| (cell, 0.0)));
        for place in (1..cells.len()).rev() {
            cells[place - 1].1 = cells[place].1 + graph.route_cost(&path[place - 1..=place]);
        }
        Self { cells, is_stale: true, ..Self::default() }
    }

    /// Whether it is only a cell, with no way there but what its window shows.
    pub fn is_local(&self) -> bool {
        self.cells.len() == 1
    }

    pub fn is_blocked(&self, graph: &Graph) -> bool {
        self.cells[self.stretch[1]..].iter().any(|it| !graph.is_passable(it.0))
    }

    pub fn distance(&self, cell: Cell) -> f64 {
        let Rect { x, y, width, .. } = self.window;
        match self.window.contains(cell) {
            true => self.distances[((cell.y - y) * width + cell.x - x) as usize],
            false => {
                let beyond =
                    self.cells[self.stretch[1]..].iter().take(4 * WINDOW_LENGTH).find(|it| it.0 == cell);
                beyond.map_or(f64::INFINITY, |it| it.1)
            }
        }
    }

    pub fn needs_window(&self, here: Cell) -> bool {
        self.is_stale || !self.window.contains(here) || self.distance(here) <= self.renew_at
    }

    /// Makes the window round a unit, and tells whether it shows the way. Where it holds the route's end, any of the
    /// `goals` in it will do.
    pub fn renew_window(
        &mut self,
        graph: &Graph,
        field: &mut DistanceField,
        here: Cell,
        goals: &[Cell],
    ) -> bool {
        let (grid, last) = (graph.grid(), self.cells.len() - 1);
        let near = self.stretch[0].saturating_sub(WINDOW_LENGTH)..=last.min(self.stretch[1] + WINDOW_LENGTH);
        let apart = |&place: &usize| grid.distance(self.cells[place].0, here);
        let first = near.rev().min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or_default();
        let is_step =
            |place: usize| place < last && self.cells[place].0.distance(self.cells[place + 1].0) < 1.5;
        let stretch = (first..).take(WINDOW_LENGTH).take_while(|&place| place == first || is_step(place - 1));
        let narrow = stretch.fold(Rect::of(here), |block, place| block.union(Rect::of(self.cells[place].0)));
        let window = narrow.grown(MARGIN);
        let window = if self.is_wide { window.union(Rect::of(here).grown(WIDE)) } else { window };
        self.window = window.clipped(grid.bounds());
        let end = (first..last).find(|&place| !self.window.contains(self.cells[place + 1].0)).unwrap_or(last);
        self.stretch = [first, end];

        field.pricing.window = Some(self.window);
        field.begin(graph, &[]);
        field.offer(graph, self.cells[end].0, self.cells[end].1);
        for &goal in goals.iter().filter(|&&goal| end == last && self.window.contains(goal)) {
            field.offer(graph, goal, 0.0);
        }
        field.finish(graph);
        self.distances = self.window.cells().map(|cell| field.known(cell)).collect();
        // Before a portal there is nothing more to see, until the unit is through.
        let near_end = self.cells[end.saturating_sub(MARGIN as usize)].1;
        (self.renew_at, self.is_stale) = (if is_step(end) { near_end } else { -1.0 }, false);
        self.distance(here).is_finite()
    }
}
