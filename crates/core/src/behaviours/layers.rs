use super::{Influence, Threat, Weights};
use crate::map::{DIAGONAL, Flood, QueryFilter};
use crate::sight::in_sight;
use crate::{Cell, Graph, GraphView, Grid, Rect};

choice! {
    /// A reason for a cell to cost more.
    CostLayer {
        /// How much more it costs than the cheapest cell.
        Ground = "ground",
        /// From 1 at the edge of a threat's radius to 3 at its centre, for each threat.
        Threat = "threat",
        /// 1 on an earlier route and less beside it, for each route.
        Claims = "claims",
        /// 1 in another agent's sector, and far more in the inner circle.
        Sectors = "sectors",
        /// The routes through it, or 1 if it is to be shunned for its traffic.
        Traffic = "traffic",
    }
}

#[derive(Clone, Debug, Default)]
struct WeightedLayer {
    weight: f64,
    /// Empty until something is added.
    values: Vec<f64>,
    touched: Vec<u32>,
}

/// Layers of cost and their weighted sum. Changing a layer takes time in proportion to the cells touched.
#[derive(Clone, Debug)]
pub struct CostLayers {
    by_kind: [WeightedLayer; 5],
    /// Holds their sum.
    filter: QueryFilter,
    bounds: Rect,
    /// Scratch for [`CostLayers::claim`]: the penalty of the route being applied.
    stamp: Vec<f32>,
    flood: Flood,
}

/// The cells of the map within `radius` of `centre`, each with its distance.
pub(crate) fn disc(grid: &Grid, centre: Cell, radius: f64) -> impl Iterator<Item = (Cell, f64)> {
    let cells = Rect::of(centre).grown(grid.lines_within(radius)).clipped(grid.bounds()).cells();
    cells
        .map(move |cell| (cell, grid.distance(cell, centre)))
        .filter(move |&(_, distance)| distance <= radius)
}

/// Visits each cell that feels a threat, with how far off it seems from there.
pub(crate) fn felt_by(
    graph: &Graph,
    opaque: &Grid,
    flood: &mut Flood,
    threat: Threat,
    influence: Influence,
    visit: &mut dyn FnMut(Cell, f64),
) {
    let grid = graph.grid();
    if influence != Influence::Reach {
        let is_felt = |cell| {
            influence == Influence::Anywhere || !grid.is_wall(cell) && in_sight(opaque, threat.cell, cell)
        };
        return disc(grid, threat.cell, threat.radius)
            .filter(|it| is_felt(it.0))
            .for_each(|it| visit(it.0, it.1));
    }
    flood.limit = None;
    flood.spread(graph, &[threat.cell], |_, moves| f64::from(moves) <= threat.radius);
    for index in flood.reached() {
        let (line, moves) = (grid.distance(grid.cell(index), threat.cell), f64::from(flood.moves(index)));
        // Only through a portal can a cell be farther off than diagonal moves would take it.
        let distance = if line > moves * DIAGONAL { moves } else { line.max(moves) };
        if distance <= threat.radius {
            visit(grid.cell(index), distance);
        }
    }
}

/// Visits each cell on and beside a route with a penalty, some more than once. The highest is the one that counts.
fn claims(grid: &Grid, route: &[Cell], width: u32, mut visit: impl FnMut(Cell, f32)) {
    let brush = Rect::of(Cell::default()).grown(grid.lines_within(f64::from(width + 1).next_down())).cells();
    let brush: Vec<_> = brush.map(|offset| (offset, offset.distance(Cell::default()) as f32)).collect();
    for (position, centre) in route.iter().enumerate() {
        let reach = 1 + (width as usize).min(position.min(route.len() - 1 - position) / 3);
        for &(offset, distance) in &brush {
            let cell = Cell::new(centre.x + offset.x, centre.y + offset.y);
            let distance = grid.hex().map_or(distance, |hex| hex.distance(*centre, cell) as f32);
            // Halved, so that running between two routes is cheaper than running along one of them.
            let penalty = if distance == 0.0 { 1.0 } else { 0.5 * (1.0 - distance / reach as f32) };
            if penalty > 0.0 && grid.bounds().contains(cell) {
                visit(cell, penalty);
            }
        }
    }
}

impl CostLayers {
    /// Layers for a map, all empty but the ground's.
    pub fn new(graph: &Graph, weights: &Weights) -> Self {
        let by_kind = std::array::from_fn(|layer| {
            let setting = weights.of(CostLayer::ALL[layer]);
            let weight = if setting.on { setting.weight } else { 0.0 };
            WeightedLayer { weight, ..WeightedLayer::default() }
        });
        let mut layers = Self {
            by_kind,
            filter: QueryFilter::default(),
            bounds: graph.grid().bounds(),
            stamp: Vec::new(),
            flood: Flood::default(),
        };
        layers.filter.reset_costs(graph.grid());
        layers.apply_ground(graph);
        layers
    }

    /// Makes the ground's layer that of this map.
    pub(crate) fn apply_ground(&mut self, graph: &Graph) {
        self.clear(CostLayer::Ground);
        let costs = graph.grid().costs().filter(|_| self.by_kind[CostLayer::Ground as usize].weight > 0.0);
        for (index, cost) in costs.into_iter().flatten().enumerate() {
            self.add(CostLayer::Ground, index, cost - graph.cheapest());
        }
    }

    /// The map with these layers on it, for a [`Search`](crate::Search).
    pub fn view<'a>(&'a self, graph: &'a Graph) -> GraphView<'a> {
        GraphView::from(graph).filtered(&self.filter)
    }

    /// What a layer adds to the cost of the cell at a row-by-row index, its weight included.
    pub fn cost(&self, layer: CostLayer, index: usize) -> f64 {
        let weighted = &self.by_kind[layer as usize];
        weighted.values.get(index).map_or(0.0, |value| weighted.weight * value)
    }

    /// The most that a layer adds to any cell.
    pub fn peak(&self, layer: CostLayer) -> f64 {
        let touched = &self.by_kind[layer as usize].touched;
        touched.iter().map(|&index| self.cost(layer, index as usize)).fold(0.0, f64::max)
    }

    /// Summed afresh, since adding and subtracting would leave a residue that depends on the history.
    #[inline]
    fn retotal(&mut self, index: usize) {
        let total = CostLayer::ALL.iter().map(|&layer| self.cost(layer, index)).sum();
        let cell = Cell::new(index as i32 % self.bounds.width, index as i32 / self.bounds.width);
        self.filter.extra_costs.iter_mut().for_each(|costs| costs.set(cell, total));
    }

    /// Adds to a layer at a row-by-row index. An amount that is not positive changes nothing.
    #[inline]
    pub fn add(&mut self, layer: CostLayer, index: usize, amount: f64) {
        let weighted = &mut self.by_kind[layer as usize];
        if amount > 0.0 && weighted.weight > 0.0 {
            if weighted.values.is_empty() {
                weighted.values = vec![0.0; (self.bounds.width * self.bounds.height) as usize];
            }
            if weighted.values[index] == 0.0 {
                weighted.touched.push(index as u32);
            }
            weighted.values[index] += amount;
            self.retotal(index);
        }
    }

    pub fn clear(&mut self, layer: CostLayer) {
        while let Some(index) = self.by_kind[layer as usize].touched.pop() {
            self.by_kind[layer as usize].values[index as usize] = 0.0;
            self.retotal(index as usize);
        }
    }

    /// Adds the influence of a threat that stands on the map. `opaque` says what blocks its sight.
    pub fn threaten(&mut self, graph: &Graph, opaque: &Grid, threat: Threat, influence: Influence) {
        let mut flood = std::mem::take(&mut self.flood);
        felt_by(graph, opaque, &mut flood, threat, influence, &mut |cell, distance| {
            self.add(CostLayer::Threat, graph.grid().index(cell), threat.influence(distance));
        });
        self.flood = flood;
    }

    /// Adds 1 on a route, falling to nothing beyond `width` cells from it.
    ///
    /// It narrows towards the ends, where routes must meet and would otherwise be pushed across each other.
    pub fn claim(&mut self, layer: CostLayer, grid: &Grid, route: &[Cell], width: u32) {
        self.stamp.resize(grid.area(), 0.0);
        let mut stamped = Vec::new();
        claims(grid, route, width, |cell, penalty| {
            let known = &mut self.stamp[grid.index(cell)];
            if *known == 0.0 {
                stamped.push(grid.index(cell));
            }
            *known = known.max(penalty);
        });
        for index in stamped {
            let penalty = std::mem::take(&mut self.stamp[index]);
            self.add(layer, index, f64::from(penalty));
        }
    }
}
