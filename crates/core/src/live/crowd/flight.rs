//! A-Constellation's flight: keeping a distance from threats, or running as one of a chase's two evaders.

use super::agents::Task;
use super::guides::{Guide, Path};
use super::{Crowd, Flight, Subject};
use crate::behaviours::{CostLayer, Evader, Threat, disc, felt_by};
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::live::reach::gap;
use crate::map::{Flood, MIN_COST};
use crate::{Cell, Grid, Rect, Result};

/// What a field is made from. Units for which it is the same share one.
#[derive(Clone, Debug, PartialEq)]
struct Danger {
    class: usize,
    threats: Vec<Rect>,
    flight: Flight,
    /// Of the class's map, and of the shared one, which says what is opaque.
    revisions: [u64; 2],
}

/// A distance field that leads away from threats, and covers only unsafe ground.
#[derive(Clone, Debug)]
struct FleeField {
    danger: Danger,
    field: Tracked,
    cheapest: f64,
    /// The least distance of a cell from which safety cannot be reached.
    cornered: f64,
    is_used: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct FleeFields(Vec<FleeField>);

impl FleeFields {
    /// What a cell's danger adds to each unit of a move's cost.
    pub fn danger(&self, index: usize, cell: Cell) -> f64 {
        self.0.get(index).map_or(0.0, |it| it.field.distances.filter.extra_cost(cell) / it.cheapest)
    }

    pub fn distance(&self, index: usize, cell: Cell) -> f64 {
        match self.0.get(index) {
            Some(it) if it.field.distances.filter.extra_cost(cell) > 0.0 => it.field.distances.known(cell),
            Some(it) if it.danger.threats.iter().any(|block| block.contains(cell)) => f64::INFINITY,
            _ => 0.0,
        }
    }

    pub fn is_cornered(&self, index: usize, distance: f64) -> bool {
        distance > 0.0 && distance >= self.0[index].cornered
    }

    fn index_of(&mut self, danger: Danger, world: &World, opaque: &Grid, flood: &mut Flood) -> usize {
        let index = self.0.iter().position(|it| it.danger == danger).unwrap_or_else(|| {
            let spare = self.0.iter().position(|it| !it.is_used);
            let field = spare.map(|index| std::mem::take(&mut self.0[index].field)).unwrap_or_default();
            let new = FleeField::new(danger, field, world, opaque, flood);
            let index = spare.unwrap_or(self.0.len());
            if spare.is_some() {
                self.0[index] = new
            } else {
                self.0.push(new)
            }
            index
        });
        self.0[index].is_used = true;
        index
    }
}

impl FleeField {
    fn new(danger: Danger, mut tracked: Tracked, world: &World, opaque: &Grid, flood: &mut Flood) -> Self {
        let (graph, Flight { safe_distance: radius, influence, weights, .. }) =
            (world.graph(), danger.flight);
        let (cheapest, threats) =
            (graph.cheapest(), || danger.threats.iter().flat_map(|block| block.cells()));
        let weight = cheapest * if weights.threat.on { weights.threat.weight } else { 0.0 }.max(MIN_COST);
        tracked.distances.pricing.confined = true;
        // The field is confined to cells with a cost, so it never enters a threat's own.
        let is_free = |cell| !danger.threats.iter().any(|block| block.contains(cell));
        let (costs, mut unsafe_cells) = (tracked.distances.filter.reset_costs(graph.grid()), Vec::new());
        for threat in threats().map(|cell| Threat::new(cell, radius)) {
            felt_by(graph, opaque, flood, threat, influence, &mut |cell, distance| {
                if distance < radius && is_free(cell) {
                    costs.set(cell, costs.get(cell) + weight * threat.influence(distance));
                    unsafe_cells.push(cell);
                }
            });
        }
        let near = threats().flat_map(|threat| disc(graph.grid(), threat, radius + 1.5)).map(|it| it.0);
        let exits = graph.grid().portals().map(|portal| portal.to);
        let safe = Vec::from_iter(near.chain(exits).filter(|&cell| costs.get(cell) == 0.0 && is_free(cell)));
        tracked.begin(world, &safe);
        let field = &mut tracked.distances;
        field.finish(graph);

        // A unit that cannot get to safety makes for the least dangerous cell that is worth the walk.
        let known = unsafe_cells.iter().map(|&cell| field.known(cell)).filter(|cost| cost.is_finite());
        let cornered = known.fold(0.0, f64::max) + weight;
        unsafe_cells.retain(|&cell| field.known(cell) == f64::INFINITY);
        for cell in unsafe_cells {
            field.offer(graph, cell, cornered + (8.0 * radius + 16.0) * field.filter.extra_cost(cell));
        }
        field.finish(graph);
        Self { danger, field: tracked, cheapest, cornered, is_used: true }
    }
}

impl Crowd {
    fn threats_to(&self, slot: usize) -> Vec<Rect> {
        self.agents.all[slot]
            .subjects()
            .iter()
            .filter_map(|&threat| self.agents.locate(threat.into()))
            .collect()
    }

    /// Gives a field to each unit that keeps its distance, and is in danger or could be pushed into it.
    pub(super) fn guide_flights(&mut self, world: &World, slots: &[usize]) {
        let grid = world.graph().grid();
        self.agents.flee_fields.0.iter_mut().for_each(|it| it.is_used = false);
        for &slot in slots {
            let agent = &self.agents.all[slot];
            let Task::Flee(_, flight) = &agent.task else { continue };
            if flight.evader.is_some() {
                continue;
            }
            let (threats, own) = (self.threats_to(slot), &self.agents.maps[agent.class].world);
            let is_near =
                |&threat: &Rect| gap(grid, Rect::of(agent.cell()), threat) < flight.safe_distance + 1.5;
            self.agents.all[slot].plan.guide = if own.graph().has_arcs() || threats.iter().any(is_near) {
                let revisions = [own.revision(), world.revision()];
                let danger = Danger { class: agent.class, threats, flight: **flight, revisions };
                Guide::Danger(self.agents.flee_fields.index_of(danger, own, grid, &mut self.flood))
            } else {
                Guide::None
            };
        }
    }

    /// Chooses where an evader runs.
    pub(super) fn plan_evasion(&mut self, world: &World, slot: usize) -> Result<()> {
        let agent = &self.agents.all[slot];
        let Task::Flee(subjects, flight) = &agent.task else { return Ok(()) };
        let (here, threats) =
            (agent.cell(), Vec::from_iter(self.threats_to(slot).into_iter().flat_map(Rect::cells)));
        let speed_of = |threat: &Subject| match *threat {
            Subject::Unit(unit) => self.agents.get(unit).map(|it| it.speed),
            Subject::Cell(_) => Some(1.0),
        };
        let speeds = [agent.speed, subjects.iter().filter_map(speed_of).fold(0.0, f64::max)];
        let (times, map) = (&mut self.arrival_times, &mut self.agents.maps[agent.class]);
        times.set_lookout(flight.lookout);
        let route = if flight.evader == Some(Evader::Cunning) {
            let (thoroughfares, graph) = map.thoroughfares(here);
            times
                .refuge(graph, here, &threats, speeds, thoroughfares)
                .map_or(Vec::new(), |cell| times.way_to(graph, cell))
        } else {
            let (planner, graph) = map.planner(&flight.weights);
            for &cell in &threats {
                let threat = Threat::new(cell, flight.radius);
                planner.layers.threaten(graph, world.graph().grid(), threat, flight.influence);
            }
            let route = planner.route(graph, here, times.farthest(graph, here, &threats))?;
            planner.layers.clear(CostLayer::Threat);
            self.spent += planner.search().expanded() as usize;
            route
        };
        self.spent += std::mem::take(&mut times.cells_reached) / 4;
        self.agents.all[slot].plan.guide = Guide::Path(Path::new(route.get(1..).unwrap_or_default()));
        Ok(())
    }
}
