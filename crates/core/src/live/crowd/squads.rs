//! Pursuers' fields, under the claims and sectors of a chase. One is rebuilt only once its target has moved by
//! a fair share of the way there.

use std::f64::consts::FRAC_PI_2;

use super::pibt::Pibt;
use super::{Pursuit, Subject};
use crate::behaviours::{
    CLAIMED_CELLS, ChaseOptions, Ring, SECTOR_SCALE, Sectors, Strategy, Weights, claims, equal_bearings,
    share_sides,
};
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::map::{Flood, Moves, QueryFilter};
use crate::search::DistanceField;
use crate::{Cell, Graph, Grid};

/// A field is out of date once its goal has moved by this share of the way.
const SLACK: f64 = 1.0 / 6.0;
/// Of the fields that are longer than this, a squad rebuilds only one in a tick.
const FAR: f64 = 12.0;

#[derive(Clone, Debug, Default)]
struct Pursuer {
    slot: usize,
    field: Tracked,
    /// The goal of its field, and the goal that it should now have.
    field_goal: Option<Cell>,
    goal: Cell,
    side: f64,
    /// The end of its route, which those who plan later avoid.
    approach: Vec<Cell>,
}

#[derive(Clone, Debug)]
struct Squad {
    target: Subject,
    pursuit: Pursuit,
    pursuers: Vec<Pursuer>,
    /// The bearings round the target. They are fixed at first sight, or the ring would turn as its members moved.
    sides: Vec<f64>,
    seen_at: Option<Cell>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Squads(Vec<Squad>);

impl Squads {
    /// Gives a squad of just these units a new target, if there is such a squad.
    pub fn redirect(&mut self, slots: &[usize], target: Subject, pursuit: Pursuit) -> bool {
        let is_it = |squad: &&mut Squad| {
            squad.pursuit == pursuit && squad.pursuers.iter().map(|it| &it.slot).eq(slots)
        };
        self.0.iter_mut().find(is_it).map(|squad| squad.target = target).is_some()
    }

    pub fn form(&mut self, slots: &[usize], target: Subject, pursuit: Pursuit) -> usize {
        let pursuers = slots.iter().map(|&slot| Pursuer { slot, ..Pursuer::default() }).collect();
        let squad = Squad { target, pursuit, pursuers, sides: Vec::new(), seen_at: None };
        let position = self.0.iter().position(|squad| squad.pursuers.is_empty()).unwrap_or(self.0.len());
        self.0.splice(position..self.0.len().min(position + 1), [squad]);
        position
    }

    pub fn leave(&mut self, squad: usize, slot: usize) {
        self.0[squad].pursuers.retain(|pursuer| pursuer.slot != slot);
        self.0[squad].seen_at = None;
    }

    pub fn target(&self, squad: usize) -> Subject {
        self.0[squad].target
    }

    /// The slots of all who chase something.
    pub fn after(&self, target: Subject) -> Vec<usize> {
        let squads = self.0.iter().filter(|squad| squad.target == target);
        squads.flat_map(|squad| &squad.pursuers).map(|it| it.slot).collect()
    }

    pub fn field(&mut self, squad: usize, slot: usize, world: &World) -> Option<&mut DistanceField> {
        let Squad { pursuers, pursuit, .. } = &mut self.0[squad];
        // Direct pursuers share the first one's.
        let position = match pursuit.strategy {
            Strategy::Direct => 0,
            _ => pursuers.binary_search_by_key(&slot, |it| it.slot).ok()?,
        };
        let pursuer = &mut pursuers[position];
        pursuer.field_goal.map(|_| pursuer.field.on(world))
    }

    pub fn plan(
        &mut self,
        world: &World,
        pibt: &Pibt,
        flood: &mut Flood,
        tick: u64,
        locate: impl Fn(Subject) -> Option<Cell>,
    ) {
        for squad in self.0.iter_mut().filter(|squad| !squad.pursuers.is_empty()) {
            let Some(target) = locate(squad.target) else { continue };
            // Now and then even for a target that keeps still, since pursuers and doors do not.
            if squad.seen_at.replace(target) != Some(target) || tick.is_multiple_of(8) {
                squad.choose_goals(world.graph(), pibt, flood, target);
            }
            squad.update_fields(world, pibt, target);
        }
    }
}

impl Squad {
    fn radius(&self, grid: &Grid) -> f64 {
        let first_ring = if grid.hex().is_some() { 6.0 } else { 8.0 };
        self.pursuit.radius.unwrap_or((self.pursuers.len() as f64 / first_ring).ceil())
    }

    fn choose_goals(&mut self, graph: &Graph, pibt: &Pibt, flood: &mut Flood, target: Cell) {
        // A target in a shut door is reached by standing beside it.
        let origins =
            if graph.is_passable(target) { vec![target] } else { graph.neighbours(target).collect() };
        if self.pursuit.strategy != Strategy::Surround {
            let goal = origins.first().copied().unwrap_or(target);
            return self.pursuers.iter_mut().for_each(|it| it.goal = goal);
        }
        let (grid, count) = (graph.grid(), self.pursuers.len());
        let (centre, radius) = (grid.position(target), self.radius(grid));
        let own = Vec::from_iter(self.pursuers.iter().map(|it| grid.bearing(target, pibt.cell(it.slot))));
        if self.sides.len() != count {
            self.sides = equal_bearings((own[0] / FRAC_PI_2).round() * FRAC_PI_2, count).collect();
        }
        flood.limit = Some((4.0 * (radius + 1.0) * (radius + 1.0)) as usize + count);
        flood.spread_by(Moves::In, graph, &origins, |_, _| true);
        let mut free = Vec::from_iter(
            flood.reached().map(|index| graph.grid().cell(index)).filter(|&cell| cell != target),
        );
        // The cells are handed out side by side, so that they do not depend on who has which.
        let slots = Vec::from_iter(self.sides.iter().map(|&side| {
            let x = centre[0] + radius * libm::cos(side);
            let y = centre[1] + radius * libm::sin(side);
            let apart =
                |cell: Cell| (grid.position(cell)[0] - x).powi(2) + (grid.position(cell)[1] - y).powi(2);
            let nearest = (0..free.len()).min_by(|&a, &b| apart(free[a]).total_cmp(&apart(free[b])));
            nearest.map_or(target, |position| free.remove(position))
        }));
        for (pursuer, side) in self.pursuers.iter_mut().zip(share_sides(&own, &self.sides)) {
            pursuer.side = side;
            pursuer.goal = slots[self.sides.iter().position(|&other| other == side).unwrap_or_default()];
        }
    }

    fn update_fields(&mut self, world: &World, pibt: &Pibt, target: Cell) {
        let grid = world.graph().grid();
        let distance = |pursuer: &Pursuer| grid.distance(pibt.cell(pursuer.slot), target);
        let mut nearest_first = Vec::from_iter(0..self.pursuers.len());
        nearest_first.sort_by(|&a, &b| distance(&self.pursuers[a]).total_cmp(&distance(&self.pursuers[b])));
        let drift = |pursuer: &Pursuer, distance: f64| {
            pursuer.field_goal.map_or(f64::INFINITY, |field_goal| {
                grid.distance(field_goal, pursuer.goal) / distance.max(1.0)
            })
        };
        if self.pursuit.strategy == Strategy::Direct {
            let nearest = &self.pursuers[nearest_first[0]];
            let (from, distance) = (pibt.cell(nearest.slot), distance(nearest));
            let shared = &mut self.pursuers[0];
            if drift(shared, distance) > SLACK {
                shared.field_goal = Some(shared.goal);
                shared.field.begin(world, &[shared.goal], Some(from));
            }
            return;
        }
        let drifts = Vec::from_iter(self.pursuers.iter().map(|it| drift(it, distance(it))));
        let far = (0..drifts.len()).filter(|&position| distance(&self.pursuers[position]) > FAR);
        let stalest = far.max_by(|&a, &b| drifts[a].total_cmp(&drifts[b]));
        for (rank, &position) in nearest_first.iter().enumerate() {
            let pursuer = &self.pursuers[position];
            let is_due = match distance(pursuer) > FAR {
                true => pursuer.field_goal.is_none() || drifts[position] > SLACK && stalest == Some(position),
                false => drifts[position] > 0.0,
            };
            if is_due {
                let mut filter = std::mem::take(&mut self.pursuers[position].field.distances.filter);
                self.fill(&mut filter, world.graph(), position, &nearest_first[..rank], target);
                let pursuer = &mut self.pursuers[position];
                pursuer.build(world, pibt.cell(pursuer.slot), filter);
            }
        }
    }

    /// What one pursuer pays for the approaches of those `nearer`, and for the others' sectors.
    fn fill(&self, filter: &mut QueryFilter, graph: &Graph, position: usize, nearer: &[usize], target: Cell) {
        let (grid, weights, scale) = (graph.grid(), Weights::default(), graph.cheapest());
        let amounts = filter.reset_costs(grid);
        for &other in nearer {
            claims(grid, &self.pursuers[other].approach, 1, |cell, penalty| {
                amounts.set(cell, amounts.get(cell).max(scale * weights.claims.weight * f64::from(penalty)));
            });
        }
        if self.pursuit.strategy == Strategy::Surround {
            let (bearings, radius) = (self.pursuers.iter().map(|it| it.side).collect(), self.radius(grid));
            let ring =
                Ring { target, inner: radius, outer: radius + ChaseOptions::default().radius, bearings };
            // The other places in the ring will be taken, so they cost as much as its inside.
            let sectors = Sectors::new(grid, ring);
            let taken = self.pursuers.iter().map(|it| (it.goal, 1.0 / SECTOR_SCALE));
            for (cell, amount) in
                sectors.seen_by(position).chain(taken).filter(|it| it.0 != self.pursuers[position].goal)
            {
                amounts.set(cell, amounts.get(cell) + scale * weights.sectors.weight * SECTOR_SCALE * amount);
            }
        }
    }
}

impl Pursuer {
    fn build(&mut self, world: &World, from: Cell, filter: QueryFilter) {
        let graph = world.graph();
        (self.field.distances.filter, self.field_goal) = (filter, Some(self.goal));
        self.field.begin(world, &[self.goal], Some(from));
        let field = &mut self.field.distances;
        field.at(graph, from);
        let onward = |&cell: &Cell| {
            let (next, _) = field.best_move(graph, cell)?;
            (field.known(next) < field.known(cell)).then_some(next)
        };
        self.approach = std::iter::successors(Some(from), onward).collect();
        self.approach.drain(..self.approach.len().saturating_sub(CLAIMED_CELLS));
    }
}
