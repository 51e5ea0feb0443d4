//! Who must plan, and as much of that planning as a tick's budget allows.

use std::collections::BTreeMap;

use super::agents::{Due, Task};
use super::guides::{Guide, Path, Route};
use super::turns::Turn;
use super::{Crowd, Target};
use crate::live::World;
use crate::live::reach::{entrances, gap};
use crate::map::{direction_between, directions};
use crate::search::{MAX_GOALS, RouteOptions, Status};
use crate::{Algorithm, Cell, Graph, GraphView, Query, Rect, Result};

/// A plan is out of date once its target has moved by this share of the way there.
pub(super) const SLACK: f64 = 1.0 / 6.0;
/// The ticks for which a plan that still works is kept, although the map has been edited.
pub(super) const PATIENCE: u64 = 32;
/// A jump takes about as long as so many of A*'s expansions.
const JUMP: usize = 3;
/// About what a unit's route by jump point search and its windows cost, in expansions.
const LEAST_ROUTE: usize = 2500;
/// A unit that gains nothing in so many moves gets a wide window, since it may be pushed far from its route.
const STALL_FOR_WIDE: f64 = 2.0;

/// The cells after `from` in one direction, as far as moves are legal and a tick could take a unit.
fn straight_on(graph: &Graph, from: Cell, step: Cell) -> Vec<Cell> {
    let heading = direction_between(Cell::default(), step);
    let onward = |&cell: &Cell| {
        // Across the rows of hexagons no move has the heading, and the same step each time zigzags along it.
        let turned = graph.grid().hex().and_then(|hex| {
            directions(hex.directions(cell)).find(|&direction| hex.heading(cell, direction) == heading)
        });
        let direction = turned.unwrap_or(heading);
        (graph.exits(graph.grid().index(cell)) >> direction & 1 == 1).then(|| cell.step(direction))
    };
    std::iter::successors(onward(&from), onward).take(17).collect()
}

impl Crowd {
    pub(super) fn has_budget(&self) -> bool {
        self.spent < self.shared.budget as usize
    }

    /// Notes what some edits of its map mean for a unit's plan. Region labels tell whether it is cut off, or no longer.
    pub(super) fn review_edits(&mut self, world: &World, slot: usize, edits: &[Rect]) -> Result<()> {
        let agent = &mut self.agents.all[slot];
        let (here, reach, map) =
            (agent.cell(), agent.target().map(|it| it.1), &mut self.agents.maps[agent.class]);
        let (size, plan) = (agent.size, &mut agent.plan);
        let is_touched = |block: Rect| edits.iter().any(|edit| edit.meets(block));
        let margin = reach.map_or(0, |reach| reach.within as i32) + size;
        let end = plan.assigned.or(plan.goal.cells.first().copied());
        let is_lost = end.is_some_and(|end| !map.connects(here, end));
        let is_freed = plan.goal.shortfall.is_some_and(|(_, rather)| map.connects(here, rather));
        let is_blocked = match &mut plan.guide {
            Guide::Route(route) => {
                route.is_stale |= is_touched(route.window);
                route.is_blocked(map.world.graph())
            }
            Guide::Path(path) => path.cells().any(|cell| !map.world.graph().is_passable(cell)),
            _ => false,
        };
        let is_urgent = is_lost
            || is_freed
            || is_blocked
            || !plan.goal.is_exact && is_touched(plan.goal.target.grown(margin));
        plan.due = plan.due.max(match () {
            _ if is_urgent => Due::Now,
            _ if plan.goal.is_exact && (plan.assigned.is_some() || matches!(plan.guide, Guide::Field(_))) => {
                Due::No
            }
            _ => Due::Later,
        });
        if is_lost && map.world.graph().is_passable(here) {
            // A goal that has been built on has cells beside it, which only planning can find.
            if let Some(end) = end.filter(|&end| plan.goal.is_exact && map.world.graph().is_passable(end)) {
                plan.goal.shortfall = Some((map.why_apart(world, here, end)?, end));
            }
            plan.guide = Guide::None;
            self.reassign(slot, None);
        }
        Ok(())
    }

    /// Whether a unit's target has moved too far for its plan to serve.
    pub(super) fn has_target_moved(&self, slot: usize) -> bool {
        let (agent, grid) = (&self.agents.all[slot], self.agents.graph(slot).grid());
        let (Some((target, reach)), then) = (agent.target(), agent.plan.goal.target) else { return false };
        self.agents.locate(target).filter(|&now| now != then).is_some_and(|now| {
            let drift = grid.distance(Cell::new(now.x, now.y), Cell::new(then.x, then.y));
            agent.plan.assigned.is_some()
                || drift > SLACK * (gap(grid, agent.footprint(), now) - reach.within)
        })
    }

    /// Does what needs no search, and tells how soon the unit needs one.
    fn review_order(&mut self, slot: usize) -> Due {
        let (here, has_moved) = (self.agents.all[slot].cell(), self.has_target_moved(slot));
        if let Task::Steer(step) = self.agents.all[slot].task {
            let path = Path::new(&straight_on(self.agents.graph(slot), here, step));
            self.agents.all[slot].plan.guide = Guide::Path(path);
            return Due::No;
        }
        let (is_in_pursuit, agent) = (self.can_pursue(slot), &mut self.agents.all[slot]);
        match &mut agent.task {
            Task::Patrol(stops) if stops[0] == here || agent.plan.goal.contains(here) => {
                stops.rotate_left(1);
                agent.restart();
                Due::Now
            }
            Task::Flee(_, flight) if flight.evader.is_some() => Due::Now,
            Task::Chase(..) if is_in_pursuit => Due::No,
            Task::Chase(..) if matches!(agent.plan.guide, Guide::Path(_)) => Due::Now,
            Task::Go(..) | Task::Patrol(_) | Task::Chase(..) => match agent.plan.due {
                _ if has_moved => Due::Now,
                Due::Later if self.shared.ticks < agent.plan.planned_at + PATIENCE => Due::No,
                due => due,
            },
            _ => Due::No,
        }
    }

    /// Plans for the units that need it, the longest waiting first. Plans that still work get a quarter of the budget.
    pub(super) fn plan(&mut self, world: &World, slots: &[usize]) -> Result<()> {
        let (mut queue, mut groups) = (Vec::new(), BTreeMap::new());
        let group = |crowd: &Self, slot: usize| match (
            crowd.agents.all[slot].class,
            crowd.agents.all[slot].target()?.0,
        ) {
            (class, Target::Cell(Cell { x, y }) | Target::Area(Rect { x, y, .. })) => Some((class, x, y)),
            _ => None,
        };
        for &slot in slots {
            let agent = &self.agents.all[slot];
            if agent.speed > 0.0
                && self.agents.graph(slot).is_passable(agent.cell())
                && let due @ (Due::Later | Due::Now) = self.review_order(slot)
            {
                queue.push(Turn::of(slot, due != Due::Now, self.agents.all[slot].plan.planned_at as f64));
                group(self, slot).into_iter().for_each(|key| *groups.entry(key).or_insert(0) += 1);
            }
        }
        let budget = self.shared.budget as usize;
        for (place, Turn { slot, group: can_wait, .. }) in Turn::in_order(queue).into_iter().enumerate() {
            if place > 0 && self.spent >= if can_wait > 0 { budget / 4 } else { budget } {
                break;
            }
            if matches!(self.agents.all[slot].task, Task::Flee(..)) {
                self.plan_evasion(world, slot)?;
            } else {
                self.renew_goal(world, slot)?;
                self.choose_guide(slot, group(self, slot).map_or(0, |key| groups[&key]))?;
            }
            self.agents.all[slot].plan.planned_at = self.shared.ticks;
        }
        // Fields get half of the budget even when routes have used it up, so that neither starves the other.
        self.spent += self
            .agents
            .fields
            .advance(&self.agents.maps, budget.saturating_sub(self.spent).max(budget.div_ceil(2)));
        Ok(())
    }

    /// Gives a unit a field, if that is less work than a route for each of its `group`, and else a route.
    fn choose_guide(&mut self, slot: usize, group: usize) -> Result<()> {
        let agent = &mut self.agents.all[slot];
        let (here, map, goals) = (agent.cell(), &self.agents.maps[agent.class], &agent.plan.goal.cells);
        if agent.plan.assigned.is_some() || agent.plan.goal.contains(here) {
            return Ok(());
        }
        let (graph, jumps, fields) = (map.world.graph(), map.can_jump(), &mut self.agents.fields);
        let area = graph.grid().area();
        let route = if jumps { LEAST_ROUTE } else { LEAST_ROUTE.max(area / 8) };
        // A target that keeps moving would outrun a field that takes several ticks.
        let (planned_at, wait) = (agent.plan.planned_at, (area / self.shared.budget as usize) as u64);
        let can_wait = planned_at == 0 || self.shared.ticks - planned_at > 2 * wait;
        let field = match fields.find(agent.class, goals) {
            Some(field) => (can_wait || fields.is_ready(field)).then_some(field),
            None if can_wait && group >= area.div_ceil(route) => fields.begin(agent.class, goals, area),
            None => None,
        };
        if let Some(field) = field {
            agent.plan.guide = Guide::Field(field);
            return Ok(());
        }
        let mut ends = entrances(graph.into(), goals);
        ends.truncate(MAX_GOALS);
        let Some(goal) = ends.pop() else { return Ok(()) };
        let weight = if jumps { JUMP } else { 1 } * (1 + ends.len() / 16);
        let query = Query::new(here, goal).route(RouteOptions::default().goals(ends));
        let query = query.algorithm(if jumps { Algorithm::JumpPoint } else { Algorithm::AStar });
        if self.search.run(graph.into(), &query)? == Status::Found {
            let path = self.search.trail();
            self.spent += path.len();
            agent.plan.guide = Guide::Route(Route::new(graph, &path).into());
        }
        self.spent += weight.saturating_mul(self.search.expanded() as usize).min(1 << 30);
        self.renew_window(slot, false);
        Ok(())
    }

    /// Keeps a unit's window ahead of it. A unit that is off its assigned cell gets one too, unless that is a move away.
    pub(super) fn renew_window(&mut self, slot: usize, must_be_wide: bool) {
        let (agent, has_budget) = (&self.agents.all[slot], self.has_budget());
        let (here, graph) = (agent.cell(), self.agents.maps[agent.class].world.graph());
        if !graph.is_passable(here) || agent.is_on_assigned_cell() && !must_be_wide {
            return;
        }
        let is_wide = must_be_wide || has_budget && agent.plan.progress.stalled >= STALL_FOR_WIDE;
        match (&agent.plan.guide, agent.plan.assigned) {
            (Guide::None, Some(cell)) if is_wide || self.agents.cost_of_move(slot, here, cell).is_none() => {
                self.agents.all[slot].plan.guide = Guide::Route(Route::new(graph, &[cell]).into());
            }
            (Guide::Route(route), _) if route.needs_window(here) || is_wide && !route.is_wide => {}
            _ => return,
        }
        // A place beside a unit is no nearer for being on its other side.
        let agent = &self.agents.all[slot];
        let target =
            (agent.plan.assigned.is_some() && self.keeps_off_target(slot)).then_some(agent.plan.goal.target);
        self.window_field.filter.block(graph, target.into_iter().flat_map(Rect::cells));
        let plan = &mut self.agents.all[slot].plan;
        let Guide::Route(route) = &mut plan.guide else { return };
        let goals = if plan.assigned.is_some() { &[][..] } else { &plan.goal.cells };
        let widths: &[bool] = if !is_wide && route.is_local() { &[false, true] } else { &[is_wide] };
        let shows_the_way = widths.iter().any(|&is_wide| {
            route.is_wide = is_wide;
            let shows_the_way = route.renew_window(graph, &mut self.window_field, here, goals);
            self.spent += 2 * (route.window.width * route.window.height) as usize;
            shows_the_way
        });
        // A place in a queue is not worth a long way round.
        let is_roundabout =
            plan.assigned.filter(|&cell| !plan.is_settled && !plan.goal.contains(cell)).is_some_and(|cell| {
                let direct = GraphView::from(graph).open_length(here, cell);
                route.distance(here)
                    > (1.5 * direct + 2.0) * graph.level_cost(here).max(graph.level_cost(cell))
            });
        if !shows_the_way || is_roundabout && !plan.goal.cells.is_empty() {
            (plan.guide, plan.due) = (Guide::None, Due::Now);
            self.give_up_assignment(slot);
        }
    }
}
