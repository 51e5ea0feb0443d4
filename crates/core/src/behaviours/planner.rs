use super::sectors::Sectors;
use super::{CostLayer, CostLayers, Ring, Weights};
use crate::capability::Feature;
use crate::random::Random;
use crate::search::{Noise, Status};
use crate::{Cell, Graph, GraphView, Query, Result, Search};

/// How one agent's plan bears on the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Coordination {
    /// The layer that each route is added to, and how many cells to each side.
    pub claim: Option<(CostLayer, u32)>,
    /// Only so many cells at the end of each route are claimed, if this is set.
    pub claimed_cells: Option<usize>,
    /// The sectors, and what they count for.
    pub sectors: Option<(Sectors, f64)>,
    /// Searches run from the end to the beginning, which is quicker when the expensive cells lie round the end.
    pub backwards: bool,
    /// With this seed, each search chooses at random among equally cheap routes.
    pub tie_seed: Option<u64>,
}

/// Agents who plan one after another, each with A* on the layers that those before it left.
///
/// Give every call the graph that it was made with, unchanged.
#[derive(Clone, Debug)]
pub struct Planner {
    pub(crate) layers: CostLayers,
    pub(super) search: Search,
    coordination: Coordination,
    pub(super) tasks: Vec<Query>,
    /// A route for each agent that has planned; empty if it has none.
    pub(super) routes: Vec<Vec<Cell>>,
    pub(super) expansions: Vec<u32>,
    /// The agent whose layers are applied.
    agent: Option<usize>,
    claimed: usize,
    /// Of a flight's options, for its result.
    pub(super) ignored: Vec<Feature>,
}

impl Planner {
    pub(crate) fn idle(graph: &Graph, weights: &Weights) -> Self {
        Self {
            layers: CostLayers::new(graph, weights),
            search: Search::new(),
            coordination: Coordination::default(),
            tasks: Vec::new(),
            routes: Vec::new(),
            expansions: Vec::new(),
            agent: None,
            claimed: 0,
            ignored: Vec::new(),
        }
    }

    /// Forgets all plans, and hands out new tasks.
    pub(super) fn assign(&mut self, tasks: Vec<Query>, coordination: Coordination) {
        self.unclaim();
        self.layers.clear(CostLayer::Sectors);
        (self.tasks, self.coordination, self.agent) = (tasks, coordination, None);
        self.routes.clear();
        self.expansions.clear();
    }

    fn unclaim(&mut self) {
        self.coordination.claim.inspect(|&(layer, _)| self.layers.clear(layer));
        self.claimed = 0;
    }

    /// The layers as the agent who is planning, or planned last, sees them.
    pub fn layers(&self) -> &CostLayers {
        &self.layers
    }

    /// The routes planned so far, an agent each. One is empty where there is no route.
    pub fn routes(&self) -> &[Vec<Cell>] {
        &self.routes
    }

    /// The circles, if the agents have sectors.
    pub fn ring(&self) -> Option<&Ring> {
        self.coordination.sectors.as_ref().map(|(sectors, _)| &sectors.ring)
    }

    /// The search of the agent who is planning, or planned last.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// What each agent is to find.
    pub fn tasks(&self) -> &[Query] {
        &self.tasks
    }

    /// How many expansions each route took.
    pub fn expansions(&self) -> &[u32] {
        &self.expansions
    }

    /// The agent who is planning, or planned last.
    pub fn agent(&self) -> Option<usize> {
        self.agent
    }

    fn view<'a>(layers: &'a CostLayers, coordination: &Coordination, graph: &'a Graph) -> GraphView<'a> {
        if coordination.backwards { layers.view(graph).reversed() } else { layers.view(graph) }
    }

    /// Applies an agent's layers and begins its search. All before it must have planned. It fails if a unit cannot
    /// stand on one of its ends.
    pub fn begin_agent(&mut self, graph: &Graph, agent: usize) -> Result<()> {
        if agent < self.claimed {
            self.unclaim();
        }
        if let Some((layer, width)) = self.coordination.claim {
            for route in &self.routes[self.claimed..agent] {
                let unclaimed =
                    self.coordination.claimed_cells.map_or(0, |cells| route.len().saturating_sub(cells));
                self.layers.claim(layer, graph.grid(), &route[unclaimed..], width);
            }
        }
        if let Some((sectors, scale)) = &self.coordination.sectors {
            sectors.apply(graph.grid(), agent, *scale, &mut self.layers);
        }
        (self.agent, self.claimed) = (Some(agent), agent);
        // Far below any real difference in cost, so that it only breaks ties.
        let tie_breaker = |seed| Noise::new(1e-9 * graph.cheapest(), &mut Random::new(seed + agent as u64));
        self.search.set_noise(self.coordination.tie_seed.map(tie_breaker).unwrap_or_default());
        let Query { start, goal, .. } = self.tasks[agent];
        let query =
            if self.coordination.backwards { Query::new(goal, start) } else { Query::new(start, goal) };
        self.search.begin(Self::view(&self.layers, &self.coordination, graph), &query)
    }

    /// Takes the search that was begun last some expansions further. It fails on another graph.
    pub fn expand(&mut self, graph: &Graph, steps: u32) -> Result<Status> {
        self.search.advance(Self::view(&self.layers, &self.coordination, graph), steps)
    }

    /// Gives the next agent up to `steps` expansions, and tells whether all have now planned. It fails as
    /// [`begin_agent`](Self::begin_agent) and [`expand`](Self::expand) do.
    pub fn advance(&mut self, graph: &Graph, steps: u32) -> Result<bool> {
        let next = self.routes.len();
        if next < self.tasks.len() {
            if self.agent != Some(next) {
                self.begin_agent(graph, next)?;
            }
            let status = self.expand(graph, steps)?;
            if status != Status::Running {
                let mut route = if status == Status::Found { self.search.trail() } else { Vec::new() };
                if self.coordination.backwards {
                    route.reverse();
                }
                self.routes.push(route);
                self.expansions.push(self.search.expanded());
            }
        }
        Ok(self.routes.len() == self.tasks.len())
    }

    /// Has the next agent keep a route that it already has.
    pub(crate) fn keep(&mut self, route: Vec<Cell>) {
        self.routes.push(route);
        self.expansions.push(0);
    }

    /// Forgets all plans, and finds one route on the layers that are left. It is empty if there is none.
    pub(crate) fn route(&mut self, graph: &Graph, from: Cell, to: Cell) -> Result<Vec<Cell>> {
        self.assign(vec![Query::new(from, to)], Coordination::default());
        Ok(self.finish(graph)?[0].clone())
    }

    pub(super) fn finish(&mut self, graph: &Graph) -> Result<&[Vec<Cell>]> {
        while !self.advance(graph, u32::MAX)? {}
        Ok(&self.routes)
    }
}

/// What each route costs without the layers; `None` for one that is missing.
pub(super) fn costs_of(graph: &Graph, routes: &[Vec<Cell>]) -> Vec<Option<f64>> {
    routes.iter().map(|route| (!route.is_empty()).then(|| graph.route_cost(route))).collect()
}

/// The cells of some routes, in order, each with the number of routes through it.
pub(super) fn tally(routes: &[Vec<Cell>]) -> Vec<(Cell, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    routes.iter().flatten().for_each(|&cell| *counts.entry(cell).or_default() += 1);
    counts.into_iter().collect()
}
