//! Fields that lead away from threats. One serves all who fear the same, and covers only the ground that is unsafe.

use super::Subject;
use crate::Cell;
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::search::DistanceField;
use crate::tactics::{Threat, Weights, disc};

#[derive(Clone, Debug, Default)]
struct Fear {
    threats: Vec<Subject>,
    safe_distance: f64,
    users: usize,
    /// Where the threats now stand, and whether the field is of that.
    cells: Vec<Cell>,
    is_laid: bool,
    field: Tracked,
    /// The least distance of a cell from which safety cannot be reached.
    cornered: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fears(Vec<Fear>);

impl Fears {
    pub fn join(&mut self, threats: &[Subject], safe_distance: f64) -> usize {
        let same =
            self.0.iter().position(|fear| fear.threats == threats && fear.safe_distance == safe_distance);
        let place = same.or(self.0.iter().position(|fear| fear.users == 0)).unwrap_or(self.0.len());
        self.0.resize_with(self.0.len().max(place + 1), Fear::default);
        let fear = &mut self.0[place];
        if same.is_none() {
            (fear.threats, fear.safe_distance, fear.is_laid) = (threats.into(), safe_distance, false);
        }
        fear.users += 1;
        place
    }

    pub fn leave(&mut self, fear: usize) {
        self.0[fear].users -= 1;
    }

    pub fn is_of(&self, fear: usize, subject: Subject) -> bool {
        self.0[fear].threats.contains(&subject)
    }

    pub fn is_cornered(&self, fear: usize, distance: f64) -> bool {
        distance > 0.0 && distance >= self.0[fear].cornered
    }

    pub fn look(&mut self, locate: impl Fn(Subject) -> Option<Cell>) {
        for fear in self.0.iter_mut().filter(|fear| fear.users > 0) {
            let cells = Vec::from_iter(fear.threats.iter().filter_map(|&threat| locate(threat)));
            fear.is_laid &= cells == fear.cells;
            fear.cells = cells;
        }
    }

    /// `None` for a cell that is safe, so that nothing is laid out until somebody is in danger.
    pub fn field(&mut self, fear: usize, world: &World, cell: Cell) -> Option<&mut DistanceField> {
        let fear = &mut self.0[fear];
        fear.cells.iter().any(|&threat| cell.distance(threat) < fear.safe_distance).then_some(())?;
        if !(fear.is_laid && fear.field.is_current(world)) {
            fear.lay(world);
        }
        Some(&mut fear.field.distances)
    }
}

impl Fear {
    fn lay(&mut self, world: &World) {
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
        self.is_laid = true;
    }
}
