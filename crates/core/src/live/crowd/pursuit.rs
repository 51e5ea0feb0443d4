//! A-Constellation's pursuit: a squad plans nearest first, each on the claims and sectors that the others leave.

use std::collections::BTreeMap;

use super::agents::{Due, Task};
use super::guides::{Guide, Path};
use super::planning::{PATIENCE, SLACK};
use super::turns::Turn;
use super::{Crowd, Pursuit, Subject, Unit};
use crate::behaviours::{Planner, Weights};
use crate::live::World;
use crate::live::reach::gap;
use crate::{Cell, Graph, Result};

/// A pursuer with no more moves than this to go plans again whenever its target moves, or the map changes.
const NEAR: usize = 48;

impl Crowd {
    /// Whether a unit chases something that it has a route to. Any other goes as near as it can, as if it were sent.
    pub(super) fn can_pursue(&mut self, slot: usize) -> bool {
        let agent = &self.agents.all[slot];
        let Task::Chase(target, ..) = agent.task else { return false };
        let (here, class, speed) = (agent.cell(), agent.class, agent.speed);
        let target = self.agents.locate(target.into()).filter(|_| speed > 0.0);
        target.is_some_and(|block| self.agents.maps[class].connects(here, Cell::new(block.x, block.y)))
    }

    /// The units that are chased. They move first, so that their pursuers head for where they go.
    pub(super) fn chased(&self, slots: &[usize]) -> Vec<usize> {
        let mut is_chased = vec![false; self.agents.all.len()];
        for &slot in slots {
            if let Task::Chase(Subject::Unit(unit), ..) = self.agents.all[slot].task {
                is_chased[unit.slot()] = true;
            }
        }
        slots.iter().copied().filter(|&slot| is_chased[slot]).collect()
    }

    pub(super) fn plan_pursuits(&mut self, world: &World, slots: &[usize]) -> Result<()> {
        let mut squads = BTreeMap::<_, Vec<usize>>::new();
        for &slot in slots {
            if let Task::Chase(.., squad) = self.agents.all[slot].task
                && self.can_pursue(slot)
            {
                squads.entry((squad, self.agents.all[slot].class)).or_default().push(slot);
            }
        }
        self.last_squad = None;
        // Pursuits get half of the budget even when other orders have used it up. Squads take turns to go first.
        let (budget, mut squads) = (self.shared.budget as usize, Vec::from_iter(squads.into_values()));
        let (limit, first) =
            (budget.max(self.spent + budget.div_ceil(2)), self.shared.ticks % squads.len().max(1) as u64);
        squads.rotate_left(first as usize);
        squads.iter().try_for_each(|members| self.plan_pursuit(world, members, limit))
    }

    /// Whether a pursuer's path will serve for another tick.
    fn is_path_good(&self, slot: usize, target: Cell, pursuit: &Pursuit) -> bool {
        let agent = &self.agents.all[slot];
        let Guide::Path(path) = &agent.plan.guide else { return false };
        let (Some(next), Some(end)) = (path.next(), path.cells().next_back()) else { return false };
        let drift = self.agents.graph(slot).grid().distance(end, target) - pursuit.radius.unwrap_or(1.0);
        let moves = path.cells().len();
        let is_current = agent
            .plan
            .planned_for
            .is_some_and(|it| it == target || moves > NEAR && drift <= SLACK * moves as f64);
        is_current && self.agents.cost_of_move(slot, agent.cell(), next).is_some()
    }

    fn plan_pursuit(&mut self, world: &World, members: &[usize], limit: usize) -> Result<()> {
        let leader = &self.agents.all[members[0]];
        let (Task::Chase(target, pursuit, _), class) = (&leader.task, leader.class) else { return Ok(()) };
        let (Some(block), pursuit) = (self.agents.locate((*target).into()), **pursuit) else { return Ok(()) };
        let (target, mut turns) = (Cell::new(block.x, block.y), Vec::new());
        for &slot in members {
            let plan = &mut self.agents.all[slot].plan;
            let is_near = matches!(&plan.guide, Guide::Path(path) if path.cells().len() <= NEAR);
            let is_old =
                plan.due == Due::Later && (is_near || self.shared.ticks >= plan.planned_at + PATIENCE);
            if plan.due == Due::Now || is_old {
                (plan.planned_for, plan.planned_at) = (None, self.shared.ticks);
                if plan.assigned.is_none() && plan.due == Due::Now {
                    plan.guide = Guide::None;
                }
            }
            if plan.due == Due::Now || is_old || plan.goal.target != block {
                self.renew_goal(world, slot)?;
            }
            turns.push(Turn::of(
                slot,
                0,
                world.graph().grid().distance(self.agents.all[slot].cell(), target),
            ));
        }
        if members.iter().all(|&slot| self.agents.all[slot].plan.is_settled) {
            return Ok(());
        }

        let order = Vec::from_iter(Turn::in_order(turns).into_iter().map(|turn| turn.slot));
        let cells = Vec::from_iter(order.iter().map(|&slot| self.agents.all[slot].cell()));
        let is_good = Vec::from_iter(order.iter().map(|&slot| self.is_path_good(slot, target, &pursuit)));
        let (planner, graph) = self.agents.maps[class].planner(&pursuit.weights);
        let outer = pursuit.radius.unwrap_or_default() + pursuit.sector_radius;
        planner.assign_pursuit(graph, &cells, target, pursuit.strategy, outer);
        for ((&slot, here), is_good) in order.iter().zip(cells).zip(is_good) {
            let (is_busy, plan) = (!self.agents.all[slot].is_ready(), &mut self.agents.all[slot].plan);
            if is_good || is_busy || plan.assigned.is_some() || self.spent >= limit {
                let ahead =
                    if let Guide::Path(path) = &plan.guide { path.cells().collect() } else { Vec::new() };
                planner.keep([vec![here], ahead].concat());
                continue;
            }
            planner.advance(graph, u32::MAX)?;
            let route = planner.routes().last().map_or(&[][..], Vec::as_slice);
            let end = route.iter().position(|&cell| plan.goal.contains(cell)).unwrap_or_default();
            plan.guide = Guide::Path(Path::new(route.get(1..=end).unwrap_or_default()));
            (plan.planned_for, plan.planned_at) = (Some(target), self.shared.ticks);
            self.spent += 2 * planner.search().expanded() as usize;
        }
        self.last_squad =
            Some((class, pursuit.weights, order.iter().map(|&slot| self.agents.all[slot].unit).collect()));
        Ok(())
    }

    /// The planner of the squad that planned last in the last tick.
    pub(in crate::live) fn last_planner(&self) -> Option<&Planner> {
        let (class, weights, _) = self.last_squad.as_ref()?;
        self.agents.maps[*class].planners.iter().find(|it| it.0 == *weights).map(|it| &it.2)
    }

    /// The same, with its graph and the unit of each of its tasks.
    pub(in crate::live) fn last_pursuit(&mut self) -> Option<(&mut Planner, &Graph, &[Unit])> {
        let (class, weights, units): &(usize, Weights, Vec<Unit>) = self.last_squad.as_ref()?;
        let (planner, graph) = self.agents.maps[*class].planner(weights);
        Some((planner, graph, units))
    }

    /// The target that a pursuer has caught in this tick, if it has.
    pub(super) fn catch(&self, slot: usize) -> Option<Unit> {
        let agent = &self.agents.all[slot];
        let Task::Chase(Subject::Unit(unit), pursuit, _) = &agent.task else { return None };
        let target = self.agents.get(*unit)?;
        let [own, theirs] = [agent, target].map(|it| super::track::footprint(it.track.cell_at(1.0), it.size));
        let is_in_range = match pursuit.radius {
            Some(radius) => gap(self.agents.graph(slot).grid(), own, theirs) <= radius,
            None => self.is_beside(slot, Cell::new(own.x, own.y), theirs),
        };
        (is_in_range && agent.track.has_waited()).then_some(*unit)
    }
}
