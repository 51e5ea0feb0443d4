use super::evader::ArrivalTimes;
use super::planner::Coordination;
use super::{Behaviour, CostLayer, Evader, Order, Planner, Tactics, Threat, Timeline, pursuers};
use crate::capability::Feature;
use crate::map::{Patch, direction_between, directions};
use crate::{Cell, Graph, Query, Result};

report! {
    /// How a chase went.
    pub struct Chased {
        /// Whether the evader was caught.
        pub captured: bool,
        /// The ticks played.
        pub ticks: u32,
        /// Each pursuer's cell at the beginning, and after every tick.
        pub paths: Vec<Vec<Cell>>,
        /// The evader's, likewise.
        pub evader: Vec<Cell>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

/// The cells that each side passed through in one tick, from where it stood.
pub struct Strides {
    /// The evader's.
    pub evader: Vec<Cell>,
    /// Each pursuer's.
    pub pursuers: Vec<Vec<Cell>>,
    /// The pursuer whom each of the planner's tasks was for.
    pub order: Vec<usize>,
}

/// A chase in progress. Each tick the evader moves, and then the pursuers.
pub struct Chase {
    /// The map, as of the tick that was worked out last.
    pub graph: Graph,
    tactics: Tactics,
    timeline: Timeline,
    /// The pursuers' plans in that tick.
    pub pursuer_planner: Planner,
    evader_planner: Planner,
    arrival_times: ArrivalTimes,
    record: Chased,
}

/// The part of a route that is covered in the tick after `tick`. Fractions of a move add up over the ticks.
fn stride(from: Cell, mut route: Vec<Cell>, speed: f64, tick: u32) -> Vec<Cell> {
    let moves_by = |tick: u32| (f64::from(tick) * speed + 1e-9) as usize;
    route.truncate(1 + moves_by(tick + 1) - moves_by(tick));
    if route.is_empty() { vec![from] } else { route }
}

/// The cells from `from` in one direction, as far as moves are legal.
fn straight_on(graph: &Graph, from: Cell, step: Cell) -> Vec<Cell> {
    let heading = direction_between(Cell::default(), step);
    let onward = |&cell: &Cell| {
        // Across the rows of hexagons no move has the heading, and the same step each time zigzags along it.
        let turned = graph.grid().hex().and_then(|hex| {
            directions(hex.directions(cell)).find(|&direction| hex.heading(cell, direction) == heading)
        });
        let direction = turned.unwrap_or(heading);
        let is_legal = graph.is_passable(cell) && graph.exits(graph.grid().index(cell)) >> direction & 1 == 1;
        is_legal.then(|| cell.step(direction))
    };
    std::iter::successors(Some(from), onward).collect()
}

impl Chase {
    /// Puts the agents and the evader on the map. It fails on an option out of range, or if one of them cannot stand on
    /// its cell.
    pub fn new(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Chase.metadata().check_map(graph)?;
        tactics.validate()?;
        let paths = tactics.agents.iter().map(|&agent| vec![agent]).collect();
        let mut chase = Self {
            graph: graph.clone(),
            tactics: tactics.clone(),
            timeline: Timeline::new(graph),
            pursuer_planner: Planner::idle(graph, tactics),
            evader_planner: Planner::idle(graph, tactics),
            arrival_times: ArrivalTimes::within(tactics.chase.lookout),
            record: Chased {
                captured: tactics.agents.contains(&evader),
                ticks: 0,
                paths,
                evader: vec![evader],
                ignored: tactics.ignored_by(Behaviour::Chase),
            },
        };
        chase.wind(0)?;
        tactics.check_agents(&chase.graph)?;
        chase.graph.check_passable("the target", evader)?;
        Ok(chase)
    }

    /// The chase so far.
    pub fn record(&self) -> &Chased {
        &self.record
    }

    /// Whether the evader is caught, or time is up.
    pub fn is_over(&self) -> bool {
        self.record.captured || self.record.ticks >= self.tactics.chase.ticks
    }

    /// Changes the map from now on. It fails as [`Graph::edit`] does.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        self.graph.edit(patch)
    }

    /// Makes the map what it is once `tick` has been played.
    fn wind(&mut self, tick: u32) -> Result<()> {
        if self.timeline.wind(&mut self.graph, &self.tactics.chase, tick)? {
            [&mut self.pursuer_planner, &mut self.evader_planner]
                .into_iter()
                .for_each(|side| side.layers.apply_ground(&self.graph));
        }
        Ok(())
    }

    fn evade(&mut self, tick: u32, from: Cell, pursuers: &[Cell]) -> Result<Vec<Cell>> {
        let (graph, options) = (&self.graph, &self.tactics.chase);
        self.evader_planner.layers.clear(CostLayer::Threat);
        let to = match (options.orders.iter().rfind(|order| order.tick <= tick), options.evader) {
            (Some(&Order { heading: Some(step), .. }), _) => return Ok(straight_on(graph, from, step)),
            (Some(order), _) => self.arrival_times.nearest(graph, from, order.to),
            (None, Evader::Paper) => {
                for &pursuer in pursuers {
                    self.evader_planner.layers.threaten(graph.grid(), Threat::new(pursuer, options.radius));
                }
                self.arrival_times.farthest(graph, from, pursuers)
            }
            (None, Evader::Cunning) => {
                let speeds = [options.evader_speed, options.pursuer_speed];
                let refuge = self.arrival_times.refuge(graph, from, pursuers, speeds, None);
                return Ok(refuge.map(|cell| self.arrival_times.way_to(graph, cell)).unwrap_or_default());
            }
        };
        if graph.check_ends(from, to).is_err() {
            return Ok(Vec::new());
        }
        self.evader_planner.assign(vec![Query::new(from, to)], Coordination::default());
        Ok(self.evader_planner.finish(graph)?[0].clone())
    }

    /// Works out the tick after `tick`, which has been played, and leaves the pursuers' plans in place. It fails as
    /// [`tick`](Self::tick) does.
    pub fn replay(&mut self, tick: u32) -> Result<Strides> {
        self.wind(tick)?;
        let from = self.record.evader[tick as usize];
        let cells: Vec<Cell> = self.record.paths.iter().map(|path| path[tick as usize]).collect();
        let mut evader = stride(from, self.evade(tick, from, &cells)?, self.tactics.chase.evader_speed, tick);
        if let Some(collision) = evader.iter().position(|cell| cells.contains(cell)) {
            evader.truncate(collision + 1);
        }
        let (graph, options) = (&self.graph, &self.tactics.chase);
        let order =
            pursuers::assign(&mut self.pursuer_planner, graph, &cells, evader[evader.len() - 1], options);
        let mut pursuers: Vec<Vec<Cell>> = cells.iter().map(|&cell| vec![cell]).collect();
        for (&pursuer, route) in order.iter().zip(self.pursuer_planner.finish(graph)?) {
            pursuers[pursuer] = stride(cells[pursuer], route.clone(), options.pursuer_speed, tick);
            if options.solid {
                pursuers::keep_apart(graph, &mut pursuers, pursuer, route);
            }
        }
        Ok(Strides { evader, pursuers, order })
    }

    /// Plays one tick, unless the chase is over. It fails if a change that is due cannot be made to the map, or a
    /// search refuses its query.
    pub fn tick(&mut self) -> Result<()> {
        if !self.is_over() {
            let (strides, record) = (self.replay(self.record.ticks)?, &mut self.record);
            record.evader.extend(strides.evader.last());
            record
                .paths
                .iter_mut()
                .zip(&strides.pursuers)
                .for_each(|(path, stride)| path.extend(stride.last()));
            record.captured = record.paths.iter().any(|path| path.last() == record.evader.last());
            record.ticks += 1;
        }
        Ok(())
    }
}

/// Plays a chase to its end. It fails as [`Chase::new`] and [`Chase::tick`] do.
pub fn chase(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Chased> {
    let mut chase = Chase::new(graph, evader, tactics)?;
    while !chase.is_over() {
        chase.tick()?;
    }
    Ok(chase.record)
}
