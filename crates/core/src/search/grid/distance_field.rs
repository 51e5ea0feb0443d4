//! The cost from any cell to the nearest of some goals: Dijkstra's search backwards, which an edit repairs and does not
//! restart (Ramalingam and Reps, 1996).

use super::bucket_queue::BucketQueue;
use super::frontier::typical_rise;
use super::node_id::NodeId;
use super::order::Order;
use crate::map::{ChunkedGrid, QueryFilter, directions, length_of};
use crate::search::generic::astar::{self, Revisit};
use crate::search::{CandidateEdge, CellState, NodePool, OpenList, Space};
use crate::{Cell, Graph, GraphView, Rect};

/// How moves are priced, besides what the map says.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pricing {
    /// Costs are from the goals, and not to them.
    pub outwards: bool,
    /// Each move's cost is rounded down to a whole number of these.
    pub unit: Option<f64>,
    /// The search stays on the cells that have an extra cost.
    pub confined: bool,
    /// The search stays in this block.
    pub window: Option<Rect>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DistanceField {
    pool: CostPool,
    open: Open,
    /// In order, so that a repair can look one up.
    goals: Vec<Cell>,
    pub filter: QueryFilter,
    pub pricing: Pricing,
}

/// Each cell's cost, which is negative while the cell is open.
#[derive(Clone, Debug, Default)]
struct CostPool {
    costs: ChunkedGrid,
    open: usize,
}

#[derive(Clone, Debug, Default)]
struct Open {
    queue: BucketQueue,
    entries: usize,
}

struct Backwards<'a> {
    view: GraphView<'a>,
    is_plain: bool,
    /// If it is set, only the cells that have an extra cost in it are entered.
    within: Option<&'a QueryFilter>,
    window: Option<Rect>,
    unit: Option<f64>,
}

impl Backwards<'_> {
    #[inline(always)]
    fn enters(&self, cell: Cell) -> bool {
        self.within.is_none_or(|filter| filter.extra_cost(cell) > 0.0)
            && self.window.is_none_or(|window| window.contains(cell))
    }

    #[inline(always)]
    fn move_cost(&self, from: NodeId, to: NodeId, direction: u8) -> f64 {
        let cost = match self.is_plain {
            true => length_of(direction),
            false => self.view.move_cost(from.index(), to.index(), direction),
        };
        self.unit.map_or(cost, |unit| (cost / unit).floor())
    }
}

impl Space for Backwards<'_> {
    type Node = NodeId;

    fn is_goal(&self, _: NodeId) -> bool {
        false
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        for direction in directions(self.view.exits(node.index())) {
            let next = node.step(self.view.graph, direction);
            if self.enters(next.cell()) {
                visit(next, self.move_cost(node, next, direction));
            }
        }
        if self.view.graph.has_arcs() {
            let grid = self.view.graph.grid();
            for (next, cost) in self.view.arcs(node.index()) {
                if self.enters(grid.cell(next)) {
                    visit(NodeId::root(grid, grid.cell(next)), cost);
                }
            }
        }
    }
}

impl NodePool<NodeId> for CostPool {
    #[inline(always)]
    fn g(&self, node: NodeId) -> f64 {
        self.costs.get(node.cell()).abs()
    }

    #[inline(always)]
    fn state(&self, node: NodeId) -> CellState {
        match self.costs.get(node.cell()) {
            cost if cost.is_sign_negative() => CellState::Open,
            f64::INFINITY => CellState::Unseen,
            _ => CellState::Closed,
        }
    }

    /// The way on is read from the neighbours' costs, so that a repair has no parents to update.
    fn parent(&self, _: NodeId) -> Option<NodeId> {
        None
    }

    #[inline(always)]
    fn open(&mut self, node: NodeId, edge: CandidateEdge<NodeId>) {
        self.open += usize::from(self.state(node) != CellState::Open);
        self.costs.set(node.cell(), -edge.g);
    }

    #[inline(always)]
    fn close(&mut self, node: NodeId) {
        self.open -= 1;
        self.costs.set(node.cell(), self.g(node));
    }

    #[inline(always)]
    fn has_open(&self) -> bool {
        self.open > 0
    }
}

impl OpenList<NodeId> for Open {
    #[inline(always)]
    fn push(&mut self, node: NodeId, g: f64, h: f64) {
        self.entries += 1;
        self.queue.push(g + h, node);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<NodeId> {
        let node = self.queue.pop()?;
        self.entries -= 1;
        Some(node)
    }
}

fn space<'a>(graph: &'a Graph, filter: &'a QueryFilter, pricing: Pricing) -> Backwards<'a> {
    let view = if pricing.outwards { graph.into() } else { GraphView::from(graph).reversed() };
    let Pricing { unit, confined, window, .. } = pricing;
    let view = view.filtered(filter);
    Backwards { view, is_plain: view.is_plain(), within: confined.then_some(filter), window, unit }
}

/// Where the move leads that costs least together with the `rest` of the way, and that sum. Of equals it is the first.
#[inline]
pub(super) fn best_move(
    view: GraphView,
    cell: Cell,
    order: &Order,
    rest: impl Fn(Cell) -> f64,
) -> Option<(Cell, f64)> {
    let (grid, from) = (view.graph.grid(), view.graph.grid().index(cell));
    let steps = order.of(view.exits(from)).map(|direction| {
        (cell.step(direction), view.move_cost(from, view.graph.neighbour(from, direction), direction))
    });
    let arcs = if view.graph.has_arcs() { view.arcs(from) } else { Vec::new() };
    let moves = steps.chain(arcs.into_iter().map(|(next, cost)| (grid.cell(next), cost)));
    moves
        .map(|(next, cost)| (next, rest(next) + cost))
        .filter(|sum| sum.1.is_finite())
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

impl DistanceField {
    /// Starts again, with goals on the map.
    pub fn begin(&mut self, graph: &Graph, goals: &[Cell]) {
        self.goals.clear();
        self.goals.extend(goals);
        self.goals.sort();
        self.restart(graph);
    }

    pub fn restart(&mut self, graph: &Graph) {
        self.pool.costs.reset(graph.grid(), f64::INFINITY);
        self.pool.open = 0;
        self.clear_queue(graph);
        for index in 0..self.goals.len() {
            self.offer(graph, self.goals[index], 0.0);
        }
    }

    fn clear_queue(&mut self, graph: &Graph) {
        let has_extra_costs = self.filter.extra_costs.is_some();
        let rise = if has_extra_costs { 512.0 * graph.cheapest() } else { typical_rise(graph.into()) };
        self.open.queue.reset(rise / self.pricing.unit.unwrap_or(1.0));
        self.open.entries = 0;
    }

    /// Opens a cell at this cost, if a unit can stand there and it has none as low.
    pub fn offer(&mut self, graph: &Graph, cell: Cell, g: f64) {
        let node = NodeId::root(graph.grid(), cell);
        if g < self.pool.g(node) && graph.is_passable(cell) {
            self.pool.open(node, CandidateEdge { parent: node, g });
            self.open.push(node, g, 0.0);
        }
    }

    /// Does up to `steps` expansions.
    #[inline(never)]
    pub fn advance(&mut self, graph: &Graph, steps: u32) {
        let (space, h) = (space(graph, &self.filter, self.pricing), |_: NodeId| 0.0);
        astar::advance(&space, &h, &mut self.open, &mut self.pool, Revisit::Reopen, &mut (), steps);
    }

    /// Settles every cell.
    pub fn finish(&mut self, graph: &Graph) {
        while self.pool.has_open() {
            self.advance(graph, u32::MAX);
        }
    }

    /// Whether a cell's cost is final, as all are once nothing is open.
    pub fn is_settled(&self, graph: &Graph, cell: Cell) -> bool {
        !self.pool.has_open() || self.pool.state(NodeId::root(graph.grid(), cell)) == CellState::Closed
    }

    /// The best cost so far, which is final after `finish`.
    #[inline]
    pub fn known(&self, cell: Cell) -> f64 {
        self.pool.costs.get(cell).abs()
    }

    /// A cell's [`best_move`], by what is known so far.
    pub fn best_move(&self, graph: &Graph, cell: Cell) -> Option<(Cell, f64)> {
        best_move(GraphView::from(graph).filtered(&self.filter), cell, &Order::default(), |next| {
            self.known(next)
        })
    }

    /// The cost that a cell's neighbours, or its being a goal, would give it.
    fn supported(&self, graph: &Graph, cell: Cell) -> f64 {
        match self.goals.binary_search(&cell) {
            _ if !graph.is_passable(cell) => f64::INFINITY,
            Ok(_) => 0.0,
            Err(_) => self.best_move(graph, cell).map_or(f64::INFINITY, |(_, sum)| sum),
        }
    }

    /// Takes account of edits, given the blocks in which moves may have changed.
    ///
    /// Each cell that has lost its way on forgets its cost, and so do those that relied on it alone. All of them then
    /// take what their neighbours offer, and the search goes on from there.
    pub fn repair(&mut self, graph: &Graph, changed: impl Iterator<Item = Rect>) {
        let room = self.pool.costs.room();
        // Entries that an edit has outdated pile up, if nobody asks far enough to pop them.
        let is_cluttered = self.open.entries > 4 * room;
        // A graph's edges may cost 0, and nodes joined by those would keep up each other's costs.
        if is_cluttered || graph.nodes.is_some() {
            return self.restart(graph);
        }
        if !self.pool.has_open() {
            self.clear_queue(graph);
        }
        let mut touched = Vec::from_iter(changed.flat_map(Rect::cells));
        let (mut suspects, most) = (touched.clone(), touched.len() + room / 4);
        while let Some(cell) = suspects.pop() {
            let (node, old) = (NodeId::root(graph.grid(), cell), self.known(cell));
            if old == f64::INFINITY || self.supported(graph, cell) <= old {
                continue;
            }
            if touched.len() > most {
                return self.restart(graph);
            }
            self.pool.open -= usize::from(self.pool.state(node) == CellState::Open);
            self.pool.costs.set(cell, f64::INFINITY);
            touched.push(cell);
            space(graph, &self.filter, self.pricing).successors(node, |before, cost| {
                suspects.extend((old + cost <= self.pool.g(before)).then_some(before.cell()));
            });
        }
        for cell in touched {
            self.offer(graph, cell, self.supported(graph, cell));
        }
    }
}
