//! Units that move together and never overlap: multi-agent pathfinding, one tick at a time. Start reading at `tick`.
//!
//! | Part | Modules |
//! |-|-|
//! | Where a unit wants to be | `orders`, `goals`, `goal_assignment`, `pursuit`, `flight` |
//! | How far any cell near it is from there | `planning`, `guides`, `shared_fields`, `detours`, all on its class's `maps` |
//! | Its next cell | `pibt`, and `jams`, which calls `lacam` for units that are stuck |
//! | When it goes there | `schedule`, which adds the move to its `track` |

mod agents;
mod detours;
mod flight;
mod goal_assignment;
mod goals;
mod guides;
mod jams;
mod lacam;
mod maps;
mod options;
mod orders;
mod owners;
mod pibt;
mod planning;
mod preferences;
mod pursuit;
mod queries;
mod schedule;
mod shared_fields;
mod snapshot;
mod states;
mod tick;
mod track;
mod turns;

use std::collections::BTreeSet;

use agents::{Agent, Agents, Plan, Task};
use jams::JointPlan;
use maps::{Class, UnitMap};
pub use options::*;
use owners::CellOwners;
use pibt::Pibt;
use schedule::Movers;
use serde::{Deserialize, Serialize};
pub(in crate::live) use snapshot::Saved;
use track::{Track, footprint};

use super::World;
use super::world::REMEMBERED_EDITS;
use crate::behaviours::{ArrivalTimes, Behaviour, Weights};
use crate::error::check_range;
use crate::map::{Flood, Identity};
use crate::search::DistanceField;
use crate::{Cell, Error, Rect, Result, Search};

/// The most units in a crowd.
pub const MAX_UNITS: usize = 65_000;
/// Each class has a copy of the map.
const MAX_CLASSES: usize = 64;
const MAX_KINDS: usize = 64;

/// What a snapshot holds besides the agents.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Shared {
    ticks: u64,
    budget: u32,
    /// Counts the orders, the edits, and the units that were placed or removed.
    changes: u64,
    /// The units in the order in which they were added, with any that have been removed since the last tick.
    roster: Vec<Unit>,
    vacant: Vec<usize>,
    kinds: Vec<Kind>,
    /// For each class, as of the last tick.
    obstacles: Vec<BTreeSet<Cell>>,
    /// The edits that were made between the last tick and a snapshot.
    unseen: Vec<Rect>,
    plans: Vec<JointPlan>,
}

/// Units on a [`World`]'s map. No two ever share a cell, or come within half a cell of each other.
///
/// A method fails, and changes nothing, if it is given a unit that has been removed, another world than the crowd's, a
/// cell off the map or a number out of range.
#[derive(Clone, Debug)]
pub struct Crowd {
    shared: Shared,
    agents: Agents,
    pibt: Pibt,
    movers: Movers,
    /// The unit to which each cell is assigned.
    assignments: CellOwners,
    /// That of its world, and the last of that world's edits which a tick has seen.
    world: Identity,
    revision: u64,
    bounds: Rect,
    /// The expansions of this tick so far.
    spent: usize,
    /// The class, weights and members of the squad that planned last in this tick.
    last_squad: Option<(usize, Weights, Vec<Unit>)>,
    /// The rest is working memory.
    search: Search,
    window_field: DistanceField,
    flood: Flood,
    arrival_times: ArrivalTimes,
}

impl World {
    /// A crowd with no units yet. It fails on a graph of named nodes.
    pub fn crowd(&self) -> Result<Crowd> {
        Behaviour::Crowd.metadata().check_map(self.graph())?;
        let grid = self.graph().grid();
        Ok(Crowd {
            shared: Shared {
                ticks: 0,
                budget: 65_536,
                changes: 0,
                roster: Vec::new(),
                vacant: Vec::new(),
                kinds: vec![Kind::default()],
                obstacles: Vec::new(),
                unseen: Vec::new(),
                plans: Vec::new(),
            },
            agents: Agents::default(),
            pibt: Pibt::new(grid),
            movers: Movers::new(grid),
            assignments: CellOwners::new(grid),
            world: self.identity.clone(),
            revision: self.revision(),
            bounds: grid.bounds(),
            spent: 0,
            last_squad: None,
            search: Search::new(),
            window_field: DistanceField::default(),
            flood: Flood::default(),
            arrival_times: ArrivalTimes::default(),
        })
    }
}

impl Crowd {
    fn slot(&self, unit: Unit) -> Result<usize> {
        let removed = || Error::invalid("that unit has been removed from the crowd");
        self.agents.get(unit).map(|_| unit.slot()).ok_or_else(removed)
    }

    /// The blocks that have been edited since the last tick. It is the same whether or not a snapshot came between.
    fn unseen_edits(&self, world: &World) -> Vec<Rect> {
        let edits = [self.shared.unseen.clone(), world.edits_since(self.revision)].concat();
        if edits.len() > REMEMBERED_EDITS { vec![self.bounds] } else { edits }
    }

    /// The index of a class, and so of its map. The first unit of a class takes time in proportion to the map.
    fn class_index(&mut self, world: &World, class: Class) -> Result<usize> {
        let maps = &mut self.agents.maps;
        if let Some(index) = maps.iter().position(|map| map.class == class) {
            return Ok(index);
        }
        check_range("the number of combinations of kind, size and team", maps.len() + 1, 1..=MAX_CLASSES)?;
        let mut map = UnitMap::new(world, class)?;
        map.prepare();
        maps.push(map);
        self.shared.obstacles.push(BTreeSet::new());
        Ok(maps.len() - 1)
    }

    fn check_free(&mut self, world: &World, class: usize, cell: Cell, own: Option<Unit>) -> Result<()> {
        let map = &mut self.agents.maps[class];
        let size = map.class.size;
        let is_as_the_world = map.class.kind == Kind::default() && size == world.graph().movement().size;
        let graph = if is_as_the_world { world.graph() } else { map.without_obstacles(world)?.world.graph() };
        graph.check_passable("the unit's cell", cell)?;
        let is_taken = |&cell: &Cell| self.units_at(cell).any(|slot| Some(self.agents.all[slot].unit) != own);
        footprint(cell, size.into()).cells().find(is_taken).map_or(Ok(()), |cell| {
            Err(Error::invalid(format!("another unit already stands on {cell}, or is moving through it")))
        })
    }

    /// The number of a kind, for [`UnitOptions::kind`]. Equal kinds have the same one. It fails on a cost out of range.
    pub fn kind(&mut self, kind: Kind) -> Result<u32> {
        kind.validate()?;
        let kinds = &mut self.shared.kinds;
        let index = kinds.iter().position(|other| *other == kind).unwrap_or(kinds.len());
        check_range("the number of kinds", index + 1, 1..=MAX_KINDS)?;
        kinds.extend((index == kinds.len()).then_some(kind));
        Ok(index as u32)
    }

    /// Puts a new unit on a free cell, where it is idle. It fails if it cannot stand there, if another unit does, and past
    /// [`MAX_UNITS`].
    pub fn add(&mut self, world: &World, cell: Cell, options: UnitOptions) -> Result<Unit> {
        world.check_is(&self.world)?;
        let UnitOptions { speed, team, size, kind } = options;
        check_range("the speed", speed, 0.0..=8.0)?;
        check_range("the kind", kind as usize, 0..=self.shared.kinds.len() - 1)?;
        let slot = self.shared.vacant.last().copied().unwrap_or(self.agents.all.len());
        check_range("the number of units", slot + 1, 1..=MAX_UNITS)?;
        let (kind, size) =
            (self.shared.kinds[kind as usize].clone(), size.unwrap_or(world.graph().movement().size));
        let class = self.class_index(world, Class { kind, size, team })?;
        self.check_free(world, class, cell, None)?;
        self.shared.vacant.pop();
        // The high half tells a slot's users apart.
        let unit = Unit(self.agents.all.get(slot).map_or(slot as u32, |last| last.unit.0 + (1 << 16)));
        let (task, state, plan, size) = (Task::Stay, UnitState::Idle, Plan::default(), size.into());
        let track = Track::default();
        let mut agent = Agent {
            unit,
            speed,
            team,
            size,
            class,
            track,
            still_for: 0,
            is_subject: false,
            task,
            state,
            plan,
        };
        agent.track.place(cell);
        match self.agents.all.get_mut(slot) {
            Some(last) => *last = agent,
            None => self.agents.all.push(agent),
        }
        self.shared.roster.push(unit);
        self.pibt.insert(slot, cell, size);
        Ok(unit)
    }

    /// Takes a unit off the map. Those that chase or follow it stop, and it frightens nobody.
    pub fn remove(&mut self, unit: Unit) -> Result<()> {
        let slot = self.slot(unit)?;
        self.assign(slot, Task::Gone);
        self.pibt.remove(slot);
        self.agents.all[slot].track.moves.clear();
        // A slot whose numbers are used up is never used again.
        self.shared.vacant.extend((unit.0 >> 16 < 0xffff).then_some(slot));
        for other in if self.agents.all[slot].is_subject { self.agents.slots() } else { Vec::new() } {
            if self.agents.all[other].target().is_some_and(|it| it.0 == Target::Unit(unit)) {
                self.assign(other, Task::Stay);
            }
        }
        Ok(())
    }

    /// Puts a unit on a free cell at once, as for a player whom the game moves. It keeps its order. It fails if it cannot
    /// stand there, or another unit does.
    pub fn place(&mut self, world: &World, unit: Unit, cell: Cell) -> Result<()> {
        let slot = world.check_is(&self.world).and(self.slot(unit))?;
        self.check_free(world, self.agents.all[slot].class, cell, Some(unit))?;
        self.pibt.relocate(slot, cell);
        self.agents.all[slot].track.place(cell);
        self.restart(slot);
        Ok(())
    }

    /// Changes the cost that a unit covers in a tick. With 0 it ends the move that it is making, and is then an obstacle.
    pub fn set_speed(&mut self, unit: Unit, speed: f64) -> Result<()> {
        check_range("the speed", speed, 0.0..=8.0)?;
        let slot = self.slot(unit)?;
        if std::mem::replace(&mut self.agents.all[slot].speed, speed) != speed {
            self.shared.changes += 1;
            if speed == 0.0 {
                self.restart(slot);
            }
        }
        Ok(())
    }

    /// Has a unit change sides. It keeps its order.
    pub fn set_team(&mut self, world: &World, unit: Unit, team: u8) -> Result<()> {
        let slot = world.check_is(&self.world).and(self.slot(unit))?;
        let old = self.agents.all[slot].class;
        let class = self.class_index(world, Class { team, ..self.agents.maps[old].class.clone() })?;
        if class != old {
            self.restart(slot);
            (self.agents.all[slot].class, self.agents.all[slot].team) = (class, team);
        }
        Ok(())
    }

    /// Sets the work of a tick, in expansions; it is 65,536 by default. Units whose turn has not come wait, or keep to
    /// their last plans. A search is never cut short, so a tick can go over by one.
    pub fn set_budget(&mut self, expansions: u32) -> Result<()> {
        check_range("the budget", expansions, 1024..=1_000_000_000)?;
        self.shared.budget = expansions;
        Ok(())
    }
}
