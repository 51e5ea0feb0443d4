//! Distance fields that lead away from threats. Units that flee the same threats share one, which covers only unsafe ground.

use super::Subject;
use crate::Cell;
use crate::behaviours::{Threat, Weights, disc};
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::search::DistanceField;

#[derive(Clone, Debug, Default)]
struct FleeField {
    threats: Vec<Subject>,
    safe_distance: f64,
    users: usize,
    /// Where the threats now stand, and whether the field is of that.
    cells: Vec<Cell>,
    is_built: bool,
    field: Tracked,
    /// The least distance of a cell from which safety cannot be reached.
    cornered: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct FleeFields(Vec<FleeField>);

impl FleeFields {
    pub fn join(&mut self, threats: &[Subject], safe_distance: f64) -> usize {
        let same = self.0.iter().position(|it| it.threats == threats && it.safe_distance == safe_distance);
        let index = same.or(self.0.iter().position(|it| it.users == 0)).unwrap_or(self.0.len());
        self.0.resize_with(self.0.len().max(index + 1), FleeField::default);
        let flee_field = &mut self.0[index];
        if same.is_none() {
            (flee_field.threats, flee_field.safe_distance, flee_field.is_built) =
                (threats.into(), safe_distance, false);
        }
        flee_field.users += 1;
        index
    }

    pub fn leave(&mut self, flee_field: usize) {
        self.0[flee_field].users -= 1;
    }

    pub fn is_of(&self, flee_field: usize, subject: Subject) -> bool {
        self.0[flee_field].threats.contains(&subject)
    }

    pub fn is_cornered(&self, flee_field: usize, distance: f64) -> bool {
        distance > 0.0 && distance >= self.0[flee_field].cornered
    }

    pub fn track_subjects(&mut self, locate: impl Fn(Subject) -> Option<Cell>) {
        for flee_field in self.0.iter_mut().filter(|flee_field| flee_field.users > 0) {
            let cells = Vec::from_iter(flee_field.threats.iter().filter_map(|&threat| locate(threat)));
            flee_field.is_built &= cells == flee_field.cells;
            flee_field.cells = cells;
        }
    }

    /// `None` for a cell that is safe, so that no field is built until somebody is in danger.
    pub fn field(&mut self, flee_field: usize, world: &World, cell: Cell) -> Option<&mut DistanceField> {
        let flee_field = &mut self.0[flee_field];
        flee_field
            .cells
            .iter()
            .find(|&&threat| world.graph().grid().distance(cell, threat) < flee_field.safe_distance)?;
        if !(flee_field.is_built && flee_field.field.is_current(world)) {
            flee_field.build(world);
        }
        Some(&mut flee_field.field.distances)
    }
}

impl FleeField {
    fn build(&mut self, world: &World) {
        let (graph, radius) = (world.graph(), self.safe_distance);
        let near = |radius| self.cells.iter().flat_map(move |&threat| disc(graph.grid(), threat, radius));
        self.field.distances.pricing.confined = true;
        let danger = self.field.distances.filter.reset_costs(graph.grid());
        let (weight, threat) =
            (Weights::default().threat.weight * graph.cheapest(), Threat::new(Cell::default(), radius));
        let unsafe_cells = Vec::from_iter(near(radius).filter(|&(_, distance)| distance < radius));
        for &(cell, distance) in &unsafe_cells {
            danger.set(cell, danger.get(cell) + weight * threat.influence(distance));
        }
        let rim =
            near(radius + 1.5).filter(|&(cell, distance)| distance >= radius && danger.get(cell) == 0.0);
        let rim = Vec::from_iter(rim.map(|(cell, _)| cell));
        self.field.begin(world, &rim, None);
        let field = &mut self.field.distances;
        field.finish(graph);

        // A unit that cannot get to safety makes for the least dangerous cell that is worth the walk.
        let known = unsafe_cells.iter().map(|&(cell, _)| field.known(cell)).filter(|cost| cost.is_finite());
        self.cornered = known.fold(0.0, f64::max) + weight;
        for (cell, _) in unsafe_cells {
            if field.known(cell) == f64::INFINITY {
                let danger = field.filter.extra_cost(cell);
                field.offer(graph, cell, self.cornered + (8.0 * radius + 16.0) * danger);
            }
        }
        self.is_built = true;
    }
}
