//! Units that move together and never overlap: multi-agent pathfinding, one tick at a time.
//!
//! Each unit has a distance field that says how far any cell is from where it wants to be. `goal_fields` keeps those
//! towards cells, `flee_fields` those away from threats, and `squads` those of a chase. In each `tick`, `goal_assignment`
//! settles who ends on which cell, `pibt` finds moves that do not collide, and `jams` calls `lacam` for units that are stuck.

mod agents;
mod flee_fields;
mod goal_assignment;
mod goal_fields;
mod jams;
mod lacam;
mod pibt;
mod squads;
mod tick;

use agents::{Agent, Agents, Task};
use jams::JointPlan;
use pibt::{CellOwners, Pibt};

use super::World;
use crate::behaviours::{Behaviour, MAX_AGENTS, Strategy};
use crate::error::check_range;
use crate::map::{Flood, Identity, MAX_SIDE};
use crate::{Cell, Error, Grid, Rect, Result};

/// The most units in a crowd.
pub const MAX_UNITS: usize = 65_000;

/// A member of a [`Crowd`]. The number is its own until it is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit(pub u32);

impl Unit {
    /// A small number that no other unit of its crowd has now, for indexing arrays.
    pub fn slot(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

/// A target or a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A unit of the same crowd, wherever it goes.
    Unit(Unit),
    /// A cell. To move it, give the order again, which costs little.
    Cell(Cell),
}

options! {
    /// What a unit is like.
    #[derive(Copy)]
    UnitOptions {
        /// Its moves in a tick, whatever they cost, up to 8. Fractions add up, and with 0 nothing can push it.
        speed: f64 = 1.0,
    }
}

options! {
    /// How some units chase.
    #[derive(Copy)]
    Pursuit {
        strategy: Strategy = Strategy::Surround,
        /// Of the ring that `Surround` forms; by default, the smallest that holds them.
        radius: Option<f64> = None,
    }
}

choice! {
    /// How a unit stands.
    UnitState {
        /// It has no order, and is where it was left.
        Idle = "idle",
        /// It is on its way, or waiting for others to pass.
        Moving = "moving",
        /// It is at its goal or gathered round it, safe, or as near to its target as it can get.
        Arrived = "arrived",
        /// No route leads where it wants, so it waits for the map to change.
        CutOff = "cut-off",
        /// Other units bar its way, and no shuffle was found that frees it. It pushes nobody until one is.
        Jammed = "jammed",
    }
}

/// Units on a [`World`]'s map. No two ever share a cell, swap cells or cross on a diagonal.
///
/// A method fails, and changes nothing, if it is given a unit that has been removed, another world than the crowd's, a
/// cell off the map or a number out of range.
#[derive(Clone, Debug)]
pub struct Crowd {
    pibt: Pibt,
    agents: Agents,
    /// The slots in use, in the order in which their units last chose.
    order: Vec<usize>,
    vacant: Vec<usize>,
    /// The unit to which each cell is assigned.
    assignments: CellOwners,
    plans: Vec<JointPlan>,
    flood: Flood,
    /// That of its world.
    world: Identity,
    bounds: Rect,
    ticks: u64,
    /// Counts the orders, and the units that were placed or removed.
    events: u64,
}

impl World {
    /// A crowd with no units yet. It fails on a map that crowds do not support, such as one for units larger than a
    /// cell.
    pub fn crowd(&self) -> Result<Crowd> {
        Behaviour::Crowd.metadata().check_map(self.graph())?;
        let grid = self.graph().grid();
        Ok(Crowd {
            pibt: Pibt::new(grid),
            agents: Agents::default(),
            order: Vec::new(),
            vacant: Vec::new(),
            assignments: CellOwners::new(grid),
            plans: Vec::new(),
            flood: Flood::default(),
            world: self.identity.clone(),
            bounds: grid.bounds(),
            ticks: 0,
            events: 0,
        })
    }
}

impl Crowd {
    fn slot(&self, unit: Unit) -> Result<usize> {
        match self.agents.all.get(unit.slot()) {
            Some(agent) if agent.unit == unit && agent.task != Task::Gone => Ok(unit.slot()),
            _ => Err(Error::invalid("that unit has been removed from the crowd")),
        }
    }

    fn check_free(&self, world: &World, cell: Cell, own: Option<usize>) -> Result<()> {
        world.check_is(&self.world)?;
        world.graph().check_passable("the unit's cell", cell)?;
        match self.pibt.occupant(cell).filter(|&other| Some(other) != own) {
            Some(_) => Err(Error::invalid(format!("another unit already stands on {cell}"))),
            None => Ok(()),
        }
    }

    fn check_subject(&self, what: &str, subject: Subject) -> Result<()> {
        match subject {
            Subject::Unit(unit) => self.slot(unit).map(drop),
            Subject::Cell(cell) => Grid::check_within(self.bounds, what, cell),
        }
    }

    /// Puts a new unit on a free cell, where it is idle. It fails if no unit can stand there, if another does, and past
    /// [`MAX_UNITS`].
    pub fn add(&mut self, world: &World, cell: Cell, options: UnitOptions) -> Result<Unit> {
        check_range("the speed", options.speed, 0.0..=8.0)?;
        check_range("the number of units", self.order.len() + 1, 1..=MAX_UNITS)?;
        self.check_free(world, cell, None)?;
        let slot = self.vacant.pop().unwrap_or(self.agents.all.len());
        // The high half tells a slot's users apart.
        let unit =
            Unit(self.agents.all.get(slot).map_or(slot as u32, |last| last.unit.0.wrapping_add(1 << 16)));
        let agent = Agent::new(unit, options.speed);
        match self.agents.all.get_mut(slot) {
            Some(last) => *last = agent,
            None => self.agents.all.push(agent),
        }
        self.order.push(slot);
        self.pibt.insert(slot, cell);
        Ok(unit)
    }

    /// Takes a unit off the map. Those that chase it stop, and it frightens nobody.
    pub fn remove(&mut self, unit: Unit) -> Result<()> {
        let slot = self.slot(unit)?;
        self.assign(slot, Task::Gone);
        self.pibt.remove(slot);
        self.order.retain(|&other| other != slot);
        self.vacant.push(slot);
        for pursuer in self.agents.squads.after(Subject::Unit(unit)) {
            self.assign(pursuer, Task::Stay);
        }
        Ok(())
    }

    /// Puts a unit on a free cell at once, as for a player whom the game moves. It keeps its order. It fails if no unit
    /// can stand there, or another does.
    pub fn place(&mut self, world: &World, unit: Unit, cell: Cell) -> Result<()> {
        let slot = self.slot(unit)?;
        self.check_free(world, cell, Some(slot))?;
        self.pibt.remove(slot);
        self.pibt.insert(slot, cell);
        self.reset(slot);
        Ok(())
    }

    /// Sends a unit to a cell. Those sent to the same one gather round it.
    pub fn go_to(&mut self, unit: Unit, cell: Cell) -> Result<()> {
        Grid::check_within(self.bounds, "the goal", cell)?;
        self.slot(unit).map(|slot| self.assign(slot, Task::Go(cell)))
    }

    /// Has a unit keep at least `safe_distance` from every threat, in a straight line. While it is safe it stays put.
    /// It fails if the unit is one of the threats.
    pub fn flee(&mut self, unit: Unit, threats: &[Subject], safe_distance: f64) -> Result<()> {
        let slot = self.slot(unit)?;
        check_range("the safe distance", safe_distance, 0.0..=MAX_SIDE as f64)?;
        check_range("the number of threats", threats.len(), 0..=MAX_AGENTS)?;
        threats.iter().try_for_each(|&threat| self.check_subject("the threat", threat))?;
        if threats.contains(&Subject::Unit(unit)) {
            return Err(Error::invalid("a unit cannot flee from itself"));
        }
        let flee_field = self.agents.flee_fields.join(threats, safe_distance);
        match std::mem::replace(&mut self.agents.all[slot].task, Task::Flee(flee_field)) {
            // A threat that has moved is the same flight.
            Task::Flee(last) => self.agents.flee_fields.leave(last),
            last => {
                self.agents.all[slot].task = last;
                self.assign(slot, Task::Flee(flee_field));
            }
        }
        Ok(())
    }

    /// Has some units chase a target together. It fails if the target is one of them.
    pub fn chase(&mut self, units: &[Unit], target: Subject, pursuit: Pursuit) -> Result<()> {
        check_range("the number of pursuers", units.len(), 0..=MAX_AGENTS)?;
        check_range("the ring's radius", pursuit.radius.unwrap_or(1.0), 1.0..=64.0)?;
        self.check_subject("the target", target)?;
        let mut slots = units.iter().map(|&unit| self.slot(unit)).collect::<Result<Vec<_>>>()?;
        slots.sort();
        slots.dedup();
        if units.iter().any(|&unit| Subject::Unit(unit) == target) {
            return Err(Error::invalid("a unit cannot chase itself"));
        }
        if !slots.is_empty() && !self.agents.squads.redirect(&slots, target, pursuit) {
            slots.iter().for_each(|&slot| self.assign(slot, Task::Stay));
            let squad = self.agents.squads.form(&slots, target, pursuit);
            slots.iter().for_each(|&slot| self.assign(slot, Task::Chase(squad)));
        }
        Ok(())
    }

    /// Makes a unit idle where it stands. It steps aside for others, and returns.
    pub fn stop(&mut self, unit: Unit) -> Result<()> {
        self.slot(unit).map(|slot| self.assign(slot, Task::Stay))
    }

    /// Changes how many moves a unit makes in a tick.
    pub fn set_speed(&mut self, unit: Unit, speed: f64) -> Result<()> {
        check_range("the speed", speed, 0.0..=8.0)?;
        self.events += 1;
        self.slot(unit).map(|slot| self.agents.all[slot].speed = speed)
    }

    fn assign(&mut self, slot: usize, task: Task) {
        match std::mem::replace(&mut self.agents.all[slot].task, task) {
            Task::Flee(flee_field) => self.agents.flee_fields.leave(flee_field),
            Task::Chase(squad) => self.agents.squads.leave(squad, slot),
            // A game may well repeat an order on every frame.
            last @ Task::Go(_) if last == task => return,
            _ => {}
        }
        self.reset(slot);
    }

    fn reset(&mut self, slot: usize) {
        self.reassign(slot, None);
        self.plans.retain(|plan| !plan.members.contains(&slot));
        self.agents.all[slot].reset();
        self.events += 1;
    }

    pub fn cell(&self, unit: Unit) -> Result<Cell> {
        self.slot(unit).map(|slot| self.pibt.cell(slot))
    }

    /// How it stands, as of the last tick or order.
    pub fn state(&self, unit: Unit) -> Result<UnitState> {
        self.slot(unit).map(|slot| self.agents.all[slot].state)
    }

    /// Who stands on a cell, if anyone does.
    pub fn unit_at(&self, cell: Cell) -> Option<Unit> {
        self.bounds.contains(cell).then(|| self.pibt.occupant(cell))?.map(|slot| self.agents.all[slot].unit)
    }

    /// Every unit with its cell and state, by slot.
    pub fn units(&self) -> impl Iterator<Item = (Unit, Cell, UnitState)> {
        let present = self.agents.all.iter().filter(|agent| agent.task != Task::Gone);
        present.map(|agent| (agent.unit, self.pibt.cell(agent.unit.slot()), agent.state))
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}
