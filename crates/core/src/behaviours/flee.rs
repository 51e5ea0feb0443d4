use super::dead_ends::Thoroughfares;
use super::evader::ArrivalTimes;
use super::planner::{Coordination, costs_of};
use super::{Behaviour, CostLayer, Crowds, Influence, Planner, Refuge, Tactics, Threat, traffic};
use crate::capability::Feature;
use crate::error::check_range;
use crate::sight::MAX_RANGE;
use crate::{Cell, Error, Graph, Query, Result};

report! {
    /// A route away from threats.
    pub struct Escape {
        /// Whether it reaches its destination.
        pub found: bool,
        /// Its cost, without the layers.
        pub cost: Option<f64>,
        /// Every cell of it; empty if there is none.
        pub path: Vec<Cell>,
        pub destination: Cell,
        /// The least straight-line distance from any of its cells to any threat.
        pub closest: Option<f64>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Escape {
    /// Sums up a route that was planned towards `destination`.
    pub fn of(graph: &Graph, path: Vec<Cell>, destination: Cell, threats: &[Threat]) -> Self {
        let distances = path
            .iter()
            .flat_map(|&cell| threats.iter().map(move |threat| graph.grid().distance(cell, threat.cell)));
        let (closest, cost) = (distances.reduce(f64::min), costs_of(graph, std::slice::from_ref(&path))[0]);
        Self { found: cost.is_some(), cost, path, destination, closest, ignored: Vec::new() }
    }
}

fn destination(graph: &Graph, from: Cell, goal: Cell, tactics: &Tactics) -> Result<Cell> {
    let threats: Vec<Cell> = tactics.threats.iter().map(|threat| threat.cell).collect();
    let mut arrival_times = ArrivalTimes::default();
    match tactics.flee.refuge {
        Refuge::Safe => graph.check_passable("the safe place", goal).map(|()| goal),
        _ if threats.is_empty() => {
            Err(Error::invalid("there is nothing to flee from; add a threat, or choose a safe place"))
        }
        Refuge::Farthest => Ok(arrival_times.farthest(graph, from, &threats)),
        Refuge::Cunning => Ok(arrival_times
            .refuge(graph, from, &threats, [1.0, 1.0], &Thoroughfares::new(graph, graph.grid().bounds()))
            .unwrap_or(from)),
    }
}

impl Planner {
    /// Begins a flight to the refuge that the options name. `goal` is the safe place, and where traffic goes. It fails
    /// on an option out of range, and on a start, goal or threat whose cell does not suit it.
    pub fn flee(graph: &Graph, from: Cell, goal: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Flee.metadata().check_map(graph)?;
        tactics.validate()?;
        graph.check_passable("the start", from)?;
        let (grid, mut planner) = (graph.grid(), Self::idle(graph, &tactics.weights));
        for (number, &threat) in (1..).zip(&tactics.threats) {
            let (name, influence) = (format!("threat {number} at"), tactics.flee.influence);
            match influence {
                Influence::Anywhere => grid.check_inside(&name, threat.cell),
                Influence::Sight => grid.check_open(&name, threat.cell).and(check_range(
                    "the radius of a threat that acts by sight",
                    threat.radius,
                    0.0..=MAX_RANGE,
                )),
                Influence::Reach => graph.check_passable(&name, threat.cell),
            }?;
            planner.layers.threaten(graph, grid, threat, influence);
        }
        if tactics.flee.crowds != Crowds::Ignored {
            let mut busy = vec![false; grid.area()];
            let regions = traffic(graph, from, goal, tactics)?.regions;
            regions.iter().flat_map(|region| &region.cells).for_each(|&cell| busy[grid.index(cell)] = true);
            // Layers only add, so guarded ground is made cheap by a surcharge on the rest.
            let shunned =
                (0..grid.area()).filter(|&index| busy[index] == (tactics.flee.crowds == Crowds::Dangerous));
            shunned.for_each(|index| planner.layers.add(CostLayer::Traffic, index, 1.0));
        }
        planner.ignored = tactics.ignored_by(Behaviour::Flee);
        let task = Query::new(from, destination(graph, from, goal, tactics)?);
        planner.assign(vec![task], Coordination::default());
        Ok(planner)
    }

    /// Finishes a flight begun by [`Planner::flee`]. It fails on another graph than the planner's.
    pub fn escape(mut self, graph: &Graph, threats: &[Threat]) -> Result<Escape> {
        let path = self.finish(graph)?[0].clone();
        Ok(Escape { ignored: self.ignored, ..Escape::of(graph, path, self.tasks[0].goal, threats) })
    }
}

/// Plans a flight from the threats: to `safe_place` if there is one, or else to the refuge in the options. It fails as
/// [`Planner::flee`] does, and if the options need a safe place and there is none.
pub fn flee(graph: &Graph, from: Cell, safe_place: Option<Cell>, tactics: &Tactics) -> Result<Escape> {
    let mut tactics = tactics.clone();
    match safe_place {
        Some(_) => tactics.flee.refuge = Refuge::Safe,
        None if tactics.flee.refuge == Refuge::Safe || tactics.flee.crowds != Crowds::Ignored => {
            return Err(Error::invalid("these options need a safe place to go to, or to measure traffic to"));
        }
        None => (),
    }
    Planner::flee(graph, from, safe_place.unwrap_or(from), &tactics)?.escape(graph, &tactics.threats)
}
