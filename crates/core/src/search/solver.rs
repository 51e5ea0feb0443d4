use super::frontier::Frontier;
use super::heuristic::{Estimator, Noise};
use super::{Algorithm, CellState, Query};
use crate::map::{Region, directions};
use crate::{Cell, Field, Graph, Result};

choice! {
    /// How a run stands.
    Status {
        /// There is more to do.
        Running = "running",
        /// It ended with a route.
        Found = "found",
        /// The goal cannot be reached.
        NoRoute = "no-route",
        /// It ended without a route, though there may be one.
        GaveUp = "gave-up",
    }
}

impl Status {
    pub(crate) fn after(running: bool, found: bool) -> Self {
        match found {
            _ if running => Self::Running,
            true => Self::Found,
            false => Self::NoRoute,
        }
    }
}

report! {
    /// What a search found.
    pub struct Outcome {
        /// Whether the route reaches the goal.
        pub found: bool,
        /// The route's cost, with cell costs and terrain and without tactical layers.
        pub cost: Option<f64>,
        /// Every cell of the route, both ends included; empty if there is none.
        pub path: Vec<Cell>,
        /// The number of expansions.
        pub expanded: u32,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
    }
}

/// A search and its working memory. Keep one and reuse it: a query then costs only what it explores.
///
/// ```
/// use trilha_core::search::Status;
/// use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};
///
/// let graph = Graph::new(Grid::new(64, 64)?, Movement::default());
/// let mut search = Search::new();
/// search.begin(&graph, &Query::new(Cell::new(0, 0), Cell::new(63, 63)))?;
/// // Fifty expansions a frame.
/// while search.advance(&graph, 50) == Status::Running {}
/// assert_eq!(search.outcome(&graph).cost, Some(126.0));
/// # Ok::<(), trilha_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    frontier: Frontier,
    query: Query,
    estimator: Estimator,
    pub(crate) noise: Noise,
    status: Status,
    expanded: u32,
    current: Option<usize>,
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search with nothing to do yet. It allocates when it first begins.
    pub fn new() -> Self {
        Self {
            frontier: Frontier::default(),
            query: Query::default(),
            estimator: Estimator::default(),
            noise: Noise::default(),
            status: Status::GaveUp,
            expanded: 0,
            current: None,
        }
    }

    /// Runs a query to its end.
    pub fn solve<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<Outcome> {
        let field = field.into();
        self.begin(field, query)?;
        self.advance(field, u32::MAX);
        Ok(self.outcome(field))
    }

    /// Starts a query. Give the same field, unchanged, to every call that follows.
    pub fn begin<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<()> {
        let field = field.into();
        query.options.validate()?;
        field.graph.check_passable("the start", query.start)?;
        field.graph.check_passable("the goal", query.goal)?;
        let weight = match query.algorithm {
            Algorithm::AStar => query.options.weight,
            Algorithm::Greedy => 1.0,
            Algorithm::Dijkstra | Algorithm::BreadthFirst => 0.0,
        };
        self.estimator = Estimator::new(field, query.options.heuristic, weight);
        self.query.clone_from(query);
        self.restart(field);
        Ok(())
    }

    /// Starts Dijkstra's search with no goal.
    pub(crate) fn begin_flood(&mut self, field: Field, start: Cell) -> Result<()> {
        self.begin(field, &Query::new(start, start).algorithm(Algorithm::Dijkstra))?;
        self.query.goal = Cell::new(-1, -1);
        Ok(())
    }

    /// The cost of the best known way to a cell, if the search has reached it.
    pub fn cost_to(&self, graph: &Graph, cell: Cell) -> Option<f64> {
        (self.state(graph, cell) != CellState::Unseen).then(|| self.frontier.cost(graph.grid().index(cell)))
    }

    pub(crate) fn restart(&mut self, field: Field) {
        let grid = field.graph.grid();
        let start = grid.index(self.query.start);
        self.frontier.reset(grid.area());
        self.frontier.reach(start, start, 0.0, 0.0);
        (self.status, self.expanded, self.current) = (Status::Running, 0, None);
    }

    /// Expands up to `steps` cells.
    pub fn advance<'a>(&mut self, field: impl Into<Field<'a>>, steps: u32) -> Status {
        let field = field.into();
        for _ in 0..steps {
            if self.status != Status::Running {
                break;
            }
            self.status = self.expand(field);
        }
        self.status
    }

    fn expand(&mut self, field: Field) -> Status {
        let Some(node) = self.frontier.close_next() else { return Status::NoRoute };
        (self.current, self.expanded) = (Some(node), self.expanded + 1);
        let here = field.graph.grid().cell(node);
        if here == self.query.goal {
            return Status::Found;
        }
        let minds_cost = matches!(self.query.algorithm, Algorithm::AStar | Algorithm::Dijkstra);
        for direction in directions(field.exits(node)) {
            let next = field.graph.neighbour(node, direction);
            let cost = self.frontier.cost(node) + field.move_cost(node, next, direction);
            let improves = match self.frontier.state(next) {
                CellState::Unseen => true,
                CellState::Open => minds_cost && cost < self.frontier.cost(next),
                CellState::Closed => false,
            };
            if improves {
                let estimate = self.estimator.between(here.step(direction), self.query.goal);
                let priority = match self.query.algorithm {
                    Algorithm::BreadthFirst => f64::from(self.frontier.queue.pushes()),
                    Algorithm::Greedy => estimate + self.noise.at(next),
                    _ => cost + estimate + self.noise.at(next),
                };
                self.frontier.reach(next, node, cost, priority);
            }
        }
        if self.frontier.open == 0 { Status::NoRoute } else { Status::Running }
    }

    /// How the search stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of expansions so far.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }

    /// The size of the open set.
    pub fn open(&self) -> u32 {
        self.frontier.open
    }

    /// What the search has made of a cell.
    pub fn state(&self, graph: &Graph, cell: Cell) -> CellState {
        let known =
            graph.grid().bounds().contains(cell) && (self.expanded > 0 || self.status == Status::Running);
        if known { self.frontier.state(graph.grid().index(cell)) } else { CellState::Unseen }
    }

    /// The best known route to the cell that was expanded last.
    pub fn trail(&self, graph: &Graph) -> Vec<Cell> {
        let nodes = self.current.into_iter().flat_map(|node| self.frontier.ancestry(node));
        let mut trail: Vec<Cell> = nodes.map(|node| graph.grid().cell(node)).collect();
        trail.reverse();
        trail
    }

    /// The result so far.
    pub fn outcome<'a>(&self, field: impl Into<Field<'a>>) -> Outcome {
        let field = field.into();
        let found = self.status == Status::Found;
        let path = if found { self.trail(field.graph) } else { Vec::new() };
        let region = (self.status == Status::NoRoute).then(|| Region::around(field, self.query.start));
        Outcome {
            found,
            cost: found.then(|| field.graph.route_cost(&path)),
            path,
            expanded: self.expanded,
            nearest: region.and_then(|region| region.nearest(field.graph, self.query.goal)),
        }
    }
}
