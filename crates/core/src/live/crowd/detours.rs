//! Short ways that override a unit's guide: round units that it should not push, and out of a wall.

use std::cell::Cell as Counter;

use super::Crowd;
use super::agents::Task;
use super::guides::Path;
use super::jams::STALL_LIMIT;
use super::pibt::Preferences;
use super::track::footprint;
use crate::live::World;
use crate::search::{Space, shortest_route};
use crate::{Cell, Rect};

/// A detour ends once it has gained so many moves.
const GAIN: f64 = 4.0;
const MOST_EXPANSIONS: usize = 400;
/// An expansion here takes about as long as so many on a plain map.
const EXPANSION: usize = 8;
/// The extra moves that are worth making to overtake, to spare an idle unit, and to spare one that has arrived.
const SLOWER: f64 = 5.0;
const IDLE: f64 = 7.0;
const SETTLED: f64 = 25.0;
/// The ticks between two attempts.
const PAUSE: u64 = 3;
/// How far a unit under a building looks for open ground.
const DEEPEST: i32 = 32;

/// The cells near a unit, at a price for whoever is on them.
struct Surroundings<'a> {
    crowd: &'a Crowd,
    slot: usize,
    /// The distance at which it ends.
    wanted: f64,
    expanded: Counter<usize>,
}

impl Space for Surroundings<'_> {
    type Node = Cell;

    fn is_goal(&self, cell: Cell) -> bool {
        let distance = self.crowd.agents.guided_distance(self.slot, cell);
        distance == 0.0 || distance <= self.wanted && self.crowd.hindrance(self.slot, cell) == 0.0
    }

    fn successors(&self, cell: Cell, mut visit: impl FnMut(Cell, f64)) {
        let (agents, expanded) = (&self.crowd.agents, self.expanded.replace(self.expanded.get() + 1));
        for (next, cost) in agents.moves(self.slot, cell).into_iter().filter(|_| expanded < MOST_EXPANSIONS) {
            let hindrance = self.crowd.hindrance(self.slot, next);
            if (hindrance + agents.guided_distance(self.slot, next)).is_finite() {
                visit(next, cost + hindrance * agents.graph(self.slot).cheapest());
            }
        }
    }
}

impl Crowd {
    /// How many extra moves a unit would make to keep out of another's way.
    fn hindrance_by(&self, slot: usize, other: usize) -> f64 {
        let theirs = &self.agents.all[other];
        match () {
            _ if !self.agents.yields_to(other, slot) => f64::INFINITY,
            _ if theirs.plan.is_settled && theirs.task == Task::Stay => IDLE,
            _ if theirs.plan.is_settled => SETTLED,
            _ if self.is_slower(other, slot) => SLOWER,
            _ => 0.0,
        }
    }

    fn is_slower(&self, one: usize, other: usize) -> bool {
        self.agents.all[one].speed < 0.8 * self.agents.all[other].speed
    }

    /// The same to keep off a cell, which a slower unit may still be leaving.
    fn hindrance(&self, slot: usize, cell: Cell) -> f64 {
        let firm = self.pibt.blocker_among(slot, cell, |other| !self.agents.yields_to(other, slot));
        match firm.or_else(|| self.pibt.blocker(slot, cell)) {
            Some(other) => self.hindrance_by(slot, other),
            None if self.movers.at(cell).any(|other| self.is_slower(other, slot)) => SLOWER,
            None => 0.0,
        }
    }

    /// The move that brings a unit nearest by its guide, if any brings it nearer. Of equals it is one to a free cell.
    pub(super) fn best_step(&self, slot: usize, from: Cell) -> Option<Cell> {
        let is_taken = |cell| self.pibt.blocker(slot, cell).is_some();
        let best = self
            .agents
            .gains(slot, from)
            .min_by(|a, b| a.1.total_cmp(&b.1).then_with(|| is_taken(a.0).cmp(&is_taken(b.0))));
        best.map(|it| it.0)
    }

    /// Drops a detour that no longer works, and looks for one if the unit's way is hindered.
    pub(super) fn plan_detour(&mut self, slot: usize) {
        let agent = &self.agents.all[slot];
        let (here, plan) = (agent.cell(), &agent.plan);
        if !self.agents.can_stay(slot, here) {
            return;
        }
        if let Some(next) = plan.detour.next() {
            if self.agents.cost_of_move(slot, here, next).is_some() && self.hindrance(slot, next) == 0.0 {
                return;
            }
            self.agents.all[slot].plan.detour = Path::default();
        }
        let plan = &self.agents.all[slot].plan;
        let near = self.agents.all[slot].footprint().grown(2).clipped(self.bounds);
        let may_hinder = |other| other != slot && self.hindrance_by(slot, other) > 0.0;
        let may_try = self.shared.ticks >= plan.detour_at
            && plan.progress.stalled < STALL_LIMIT
            && self.pibt.occupants.find(near, may_hinder).is_some();
        let ahead = may_try.then(|| self.best_step(slot, here)).flatten();
        let Some(ahead) = ahead.filter(|&cell| self.hindrance(slot, cell) > 0.0) else { return };
        if !self.agents.has_destination(slot) {
            return self.leave_path(slot);
        }
        if self.spent >= 3 * self.shared.budget as usize / 2 {
            return;
        }
        let wanted = self.agents.guided_distance(slot, here) - GAIN * self.agents.graph(slot).cheapest();
        let space = Surroundings { crowd: self, slot, wanted, expanded: Counter::new(0) };
        let route = shortest_route(&space, &|cell| self.agents.guided_distance(slot, cell), here);
        let route = route.map_or(Vec::new(), |it| it.0);
        let free = route.iter().skip(1).take_while(|&&cell| self.hindrance(slot, cell) == 0.0).count();
        self.spent += EXPANSION * space.expanded.get().min(MOST_EXPANSIONS);
        let is_standing = |other: usize| self.agents.all[other].track.moves.is_empty();
        if free + 1 != route.len()
            && self.pibt.blocker(slot, ahead).is_some_and(is_standing)
            && self.gather_here(slot)
        {
            return;
        }
        let plan = &mut self.agents.all[slot].plan;
        plan.detour = Path::new(route.get(1..=free).unwrap_or_default());
        plan.detour_at = self.shared.ticks + if free + 1 == route.len() { 0 } else { PAUSE };
    }

    /// A path shows no way round, so a pursuer that is held up by one that it cannot push steps aside, and plans again.
    fn leave_path(&mut self, slot: usize) {
        let agent = &self.agents.all[slot];
        if matches!(agent.task, Task::Chase(..)) && agent.still_for >= 2 {
            let mut free = self.agents.moves(slot, agent.cell());
            free.retain(|it| self.pibt.blocker(slot, it.0).is_none());
            let aside = free.get(self.pibt.random.below(free.len().max(1))).map(|it| it.0);
            self.agents.all[slot].plan.detour = Path::new(aside.as_slice());
        }
    }

    /// Finds the way to the nearest open ground, for a unit that has been built on. It prefers the side of its goal.
    pub(super) fn plan_way_out(&mut self, world: &World, slot: usize) {
        let agent = &self.agents.all[slot];
        let (here, class, grid) = (agent.cell(), agent.class, world.graph().grid());
        let is_trapped = match agent.task {
            Task::Hold => self.agents.maps[class].has_wall_in(world, agent.footprint()),
            _ => !self.agents.can_stay(slot, here),
        };
        if !is_trapped || agent.speed == 0.0 {
            if agent.task == Task::Hold {
                self.agents.all[slot].plan.detour = Path::default();
            }
            return;
        }
        let is_on_its_way =
            agent.plan.detour.next().is_some_and(|next| next.distance(here) < 1.5) && agent.still_for == 0;
        if is_on_its_way || self.shared.ticks < agent.plan.detour_at && agent.plan.detour.is_empty() {
            return;
        }
        // It pushes its way out for a few ticks, and then takes only a way that is free.
        let pushes = agent.still_for < 4 || agent.plan.waited < 4;
        let (size, goal) = (agent.size, agent.target().and_then(|it| self.agents.locate(it.0)));
        let goal = goal.map_or(here, |block| Cell::new(block.x, block.y));
        let fits = |cell| footprint(cell, size).clipped(grid.bounds()) == footprint(cell, size);
        let line_to = |exit: Cell| {
            let nearer = |&cell: &Cell| {
                let sides = grid.beside(cell).filter(|&side| fits(side) && cell != exit);
                sides.min_by(|&a, &b| grid.distance(a, exit).total_cmp(&grid.distance(b, exit)))
            };
            Vec::from_iter(std::iter::successors(nearer(&here), nearer).take(4 * DEEPEST as usize))
        };
        let mut best: Option<(_, Vec<Cell>)> = None;
        for depth in 1..=DEEPEST {
            let ring = Rect::of(here).grown(depth).clipped(grid.bounds()).cells();
            for exit in ring.filter(|cell| (cell.x - here.x).abs().max((cell.y - here.y).abs()) == depth) {
                let is_barred = |&cell: &Cell| {
                    self.pibt
                        .blocker_among(slot, cell, |it| !(pushes && self.agents.yields_to(it, slot)))
                        .is_some()
                };
                if self.agents.can_stay(slot, exit)
                    && let line = line_to(exit)
                    && !line.iter().any(is_barred)
                {
                    let is_apart = line.len() == 1 && !self.agents.maps[class].connects(exit, goal);
                    let rank = (line.len() > 1, is_apart, line.len() as f64, grid.distance(exit, goal));
                    best = best.take().filter(|it| it.0 <= rank).or(Some((rank, line)));
                }
            }
            if best.is_some() {
                break;
            }
        }
        let plan = &mut self.agents.all[slot].plan;
        plan.detour_at = if best.is_some() { plan.detour_at } else { self.shared.ticks + 2 * PAUSE };
        plan.detour = Path::new(&best.map_or(Vec::new(), |it| it.1));
    }
}
