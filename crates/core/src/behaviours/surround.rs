use super::planner::{Coordination, costs_of};
use super::sectors::{Sectors, assign, equal_bearings, largest_gap};
use super::{Behaviour, Planner, Ring, Tactics};
use crate::capability::Feature;
use crate::map::{Flood, Moves};
use crate::search::{CellState, Status};
use crate::{Cell, Graph, Query, Result, Search};

report! {
    /// Routes to a ring round a target.
    pub struct Surround {
        /// Each agent's route.
        pub paths: Vec<Vec<Cell>>,
        /// What each costs, without the layers.
        pub costs: Vec<Option<f64>>,
        /// Where each ends.
        pub slots: Vec<Cell>,
        /// The widest angle between two neighbours in the ring, in degrees.
        pub largest_gap: f64,
        /// The agents, counted from 0, that have no way to the target. They only get as near as they can.
        pub cut_off: Vec<u32>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Surround {
    /// Sums up what a [`Planner::surround`] has planned so far.
    pub fn of(graph: &Graph, planner: &Planner) -> Self {
        Self {
            paths: planner.routes.clone(),
            costs: costs_of(graph, &planner.routes),
            slots: planner.tasks.iter().map(|task| task.goal).collect(),
            largest_gap: planner.ring().map_or(0.0, |ring| largest_gap(&ring.bearings)),
            cut_off: planner.ring().map_or(Vec::new(), |ring| cut_off(graph, ring.target, &planner.tasks)),
            ignored: Vec::new(),
        }
    }
}

fn cut_off(graph: &Graph, target: Cell, tasks: &[Query]) -> Vec<u32> {
    // A target that no one can stand on, such as a tower, is reached by standing beside it.
    let beside = graph.grid().beside(target);
    let origins: Vec<Cell> = if graph.is_passable(target) { vec![target] } else { beside.collect() };
    let mut flood = Flood::default();
    flood.spread_by(Moves::In, graph, &origins, &|_, _| true);
    let is_apart = |task: &Query| flood.moves(graph.grid().index(task.start)) == Flood::UNREACHED;
    (0..).zip(tasks).filter(|(_, task)| is_apart(task)).map(|(agent, _)| agent).collect()
}

struct Circle {
    target: Cell,
    radius: f64,
}

impl Circle {
    /// The free cell nearest to the circle's point at `angle`, outside the circle if there is one.
    fn slot(&self, graph: &Graph, reachable: &Flood, angle: f64, taken: &[Cell]) -> Cell {
        let (grid, centre) = (graph.grid(), graph.grid().position(self.target));
        let (x, y) = (centre[0] + self.radius * libm::cos(angle), centre[1] + self.radius * libm::sin(angle));
        let mut best = ((true, true, true, f64::INFINITY), self.target);
        for cell in reachable.reached().map(|index| grid.cell(index)) {
            let position = grid.position(cell);
            let (across, down) = (position[0] - x, position[1] - y);
            let inside = grid.distance(cell, self.target) < self.radius;
            let faults = (false, cell == self.target, inside, across * across + down * down);
            if faults < best.0 {
                let faults = (taken.contains(&cell), faults.1, faults.2, faults.3);
                best = if faults < best.0 { (faults, cell) } else { best };
            }
        }
        best.1
    }
}

/// The cost from each agent to each slot, row by row. One search from an agent serves every slot.
fn travel(graph: &Graph, agents: &[Cell], slots: &[Cell]) -> Result<Vec<f64>> {
    let (mut search, mut costs) = (Search::new(), Vec::new());
    for &agent in agents {
        search.begin_flood(graph.into(), agent, Default::default())?;
        for &slot in slots {
            while search.state(slot) != CellState::Closed && search.advance(graph, 64)? == Status::Running {}
            costs.push(search.cost_to(slot).unwrap_or(f64::INFINITY));
        }
    }
    Ok(costs)
}

impl Planner {
    /// Begins what [`surround`] does. It fails as that does.
    pub fn surround(graph: &Graph, target: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Surround.metadata().check_map(graph)?;
        tactics.check_agents(graph)?;
        graph.grid().check_inside("the target", target)?;
        let (agents, circle) = (&tactics.agents, Circle { target, radius: tactics.surround.radius });
        let angles: Vec<f64> =
            equal_bearings(graph.grid().bearing(target, agents[0]), agents.len()).collect();
        let (mut reachable, mut slots) = (Flood::default(), Vec::new());
        reachable.spread(graph, agents, |_, _| true);
        for &angle in &angles {
            slots.push(circle.slot(graph, &reachable, angle, &slots));
        }
        let (costs, mut tasks) = (travel(graph, agents, &slots)?, Vec::new());
        for (agent, slot) in assign(agents.len(), &costs).into_iter().enumerate() {
            if costs[agent * agents.len() + slot].is_infinite() {
                reachable.spread(graph, &agents[agent..=agent], |_, _| true);
                slots[slot] = circle.slot(graph, &reachable, angles[slot], &slots);
            }
            tasks.push(Query::new(agents[agent], slots[slot]));
        }
        let bearings = tasks.iter().map(|task| graph.grid().bearing(target, task.goal)).collect();
        let outer = tactics.surround.outer.unwrap_or(2.0 * circle.radius);
        let sectors = Sectors::new(graph.grid(), Ring { target, inner: circle.radius, outer, bearings });
        let mut planner = Self::idle(graph, &tactics.weights);
        planner.assign(tasks, Coordination { sectors: Some((sectors, 1.0)), ..Coordination::default() });
        Ok(planner)
    }
}

/// Sends the agents to slots that divide a circle round `target` equally, each through its own sector.
///
/// Slots are assigned at the least total travel. One that cannot be used moves to the nearest cell that can. It fails
/// on an option out of range, an agent that cannot stand on its cell, or a target off the map.
pub fn surround(graph: &Graph, target: Cell, tactics: &Tactics) -> Result<Surround> {
    let mut planner = Planner::surround(graph, target, tactics)?;
    planner.finish(graph)?;
    Ok(Surround { ignored: tactics.ignored_by(Behaviour::Surround), ..Surround::of(graph, &planner) })
}
