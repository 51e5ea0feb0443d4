//! The map as each class of unit sees it: with its own size and costs, and with the units that it cannot push as walls.
//!
//! Each is a world of its own, which follows the crowd's. So routes, fields and region labels need know nothing of units.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::agents::{Agents, Task};
use super::track::footprint;
use super::{Kind, Subject, Unit, UnitState};
use crate::behaviours::{Planner, Thoroughfares, Weights};
use crate::capability::asked_by_map;
use crate::live::World;
use crate::map::Patch;
use crate::{Algorithm, Cell, Graph, Grid, Rect, Result};

/// The planners that a map keeps, one for each set of weights.
const MOST_PLANNERS: usize = 4;
/// An evader knows the dead ends in its square of this side, and in the eight round it.
const SQUARE: i32 = 32;
const MOST_SQUARES: usize = 64;

/// Units of one class plan on one map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Class {
    pub kind: Kind,
    pub size: u8,
    pub team: u8,
}

impl Class {
    fn is_wall(&self, grid: &Grid, cell: Cell) -> bool {
        grid.is_wall(cell) && !self.kind.flies || self.kind.cost_of(grid.cost(cell)).is_none()
    }

    /// What a block of a class's map must become. A layer that is already right is left out.
    fn patch(&self, shared: &Grid, own: &Grid, obstacles: &BTreeSet<Cell>, area: Rect) -> Patch {
        fn changed<T: PartialEq>(
            area: Rect,
            new: impl Fn(Cell) -> T,
            old: impl Fn(Cell) -> T,
        ) -> Option<Vec<T>> {
            area.cells().any(|cell| new(cell) != old(cell)).then(|| area.cells().map(new).collect())
        }
        let level =
            |grid: &Grid, cell| grid.heights().map_or(0.0, |heights| heights.levels()[grid.index(cell)]);
        let mut patch = Patch::new(area);
        patch.walls = changed(
            area,
            |cell| self.is_wall(shared, cell) || obstacles.contains(&cell),
            |cell| own.is_wall(cell),
        );
        patch.costs =
            changed(area, |cell| self.kind.cost_of(shared.cost(cell)).unwrap_or(1.0), |cell| own.cost(cell));
        if !self.kind.flies {
            patch.levels = changed(area, |cell| level(shared, cell), |cell| level(own, cell));
            patch.edges = changed(area, |cell| shared.edges_at(cell), |cell| own.edges_at(cell));
        }
        patch
    }
}

#[derive(Clone, Debug)]
pub(super) struct UnitMap {
    pub class: Class,
    pub world: World,
    /// The last of the shared world's edits that it has.
    revision: u64,
    obstacles: BTreeSet<Cell>,
    /// The same without obstacles, once anyone has asked.
    bare: Option<Box<UnitMap>>,
    /// Round the evaders, each with the revision that it is of.
    thoroughfares: Vec<(u64, Thoroughfares)>,
    /// Each with the revision of the ground in its layers.
    pub planners: Vec<(Weights, u64, Planner)>,
}

impl UnitMap {
    pub fn new(shared: &World, class: Class) -> Result<Self> {
        let (graph, grid) = (shared.graph(), shared.graph().grid());
        let movement = graph.movement().size(class.size);
        movement.validate_on(grid)?;
        let mut own = match class.kind.flies {
            true => {
                Grid::new(grid.width(), grid.height())?.with_hex(grid.hex())?.with_portals(grid.portals())?
            }
            false => grid.clone(),
        };
        if class.kind != Kind::default() {
            own.edit(&class.patch(grid, &own, &BTreeSet::new(), grid.bounds()))?;
        }
        let world = World::new(Graph::with_profile(own, movement, graph.profile()));
        let revision = shared.revision();
        Ok(Self {
            class,
            world,
            revision,
            obstacles: BTreeSet::new(),
            bare: None,
            thoroughfares: Vec::new(),
            planners: Vec::new(),
        })
    }

    /// Builds now what would otherwise make some tick slow.
    pub fn prepare(&mut self) {
        self.connects(Cell::default(), Cell::default());
        if self.can_jump() {
            self.world.graph().prepare_jumps();
        }
    }

    /// Whether jump point search can run on it.
    pub fn can_jump(&self) -> bool {
        Algorithm::JumpPoint.metadata().refusal(asked_by_map(self.world.graph().into())).is_none()
    }

    pub fn connects(&mut self, from: Cell, to: Cell) -> bool {
        self.world.connected(from, to).unwrap_or_default()
    }

    fn refresh(&mut self, shared: &World, area: Rect) -> Result<()> {
        let patch = self.class.patch(shared.graph().grid(), self.world.graph().grid(), &self.obstacles, area);
        let is_same =
            patch.walls.is_none() && patch.costs.is_none() && patch.levels.is_none() && patch.edges.is_none();
        if is_same { Ok(()) } else { self.world.edit(&patch) }
    }

    /// Takes over the shared world's edits.
    pub fn follow(&mut self, shared: &World) -> Result<()> {
        let edits = shared.edits_since(std::mem::replace(&mut self.revision, shared.revision()));
        edits.iter().try_for_each(|&area| self.refresh(shared, area))?;
        let (grid, own) = (shared.graph().grid(), self.world.graph().grid());
        if !edits.is_empty() && !grid.portals().eq(own.portals()) {
            let [old, new] = [own, grid].map(|grid| Vec::from_iter(grid.portals()));
            for portal in old.iter().filter(|it| !new.contains(it)) {
                self.world.set_portal(portal.from, portal.to, None)?;
            }
            for portal in new.iter().filter(|it| !old.contains(it)) {
                self.world.set_portal(portal.from, portal.to, Some(portal.cost))?;
            }
        }
        Ok(())
    }

    pub fn set_obstacles(&mut self, shared: &World, obstacles: &BTreeSet<Cell>) -> Result<()> {
        let changed = Vec::from_iter(self.obstacles.symmetric_difference(obstacles).copied());
        if !changed.is_empty() {
            self.obstacles.clone_from(obstacles);
        }
        changed.into_iter().try_for_each(|cell| self.refresh(shared, Rect::of(cell)))
    }

    /// The map as it would be with no units on it.
    pub fn without_obstacles(&mut self, shared: &World) -> Result<&mut Self> {
        if self.obstacles.is_empty() {
            return self.follow(shared).map(|()| self);
        }
        let bare =
            self.bare.take().map_or_else(|| Self::new(shared, self.class.clone()).map(Box::new), Ok)?;
        let bare = self.bare.insert(bare);
        bare.follow(shared).map(|()| &mut **bare)
    }

    /// The state of a unit that has no route between two cells: it is jammed if only units bar the way.
    pub fn why_apart(&mut self, shared: &World, from: Cell, to: Cell) -> Result<UnitState> {
        Ok(if self.without_obstacles(shared)?.connects(from, to) {
            UnitState::Jammed
        } else {
            UnitState::CutOff
        })
    }

    /// Whether the map itself has a wall for this class anywhere in a block.
    pub fn has_wall_in(&self, shared: &World, block: Rect) -> bool {
        block.cells().any(|cell| self.class.is_wall(shared.graph().grid(), cell))
    }

    /// What is no dead end near a cell, and the graph that it is of.
    pub fn thoroughfares(&mut self, near: Cell) -> (&Thoroughfares, &Graph) {
        let (graph, revision) = (self.world.graph(), self.world.revision());
        let square = footprint(Cell::new(near.x - near.x % SQUARE, near.y - near.y % SQUARE), SQUARE);
        let block = square.grown(SQUARE).clipped(graph.grid().bounds());
        let known = self.thoroughfares.iter().position(|it| it.0 == revision && it.1.block == block);
        let place = known.unwrap_or_else(|| {
            self.thoroughfares.truncate(MOST_SQUARES - 1);
            self.thoroughfares.insert(0, (revision, Thoroughfares::new(graph, block)));
            0
        });
        (&self.thoroughfares[place].1, graph)
    }

    /// A planner whose layers have these weights, and the graph for it.
    pub fn planner(&mut self, weights: &Weights) -> (&mut Planner, &Graph) {
        let (graph, revision) = (self.world.graph(), self.world.revision());
        let place = self.planners.iter().position(|it| it.0 == *weights).unwrap_or_else(|| {
            self.planners.truncate(MOST_PLANNERS - 1);
            self.planners.insert(0, (*weights, revision, Planner::idle(graph, weights)));
            0
        });
        let (_, known, planner) = &mut self.planners[place];
        if std::mem::replace(known, revision) != revision {
            planner.layers.apply_ground(graph);
        }
        (planner, graph)
    }
}

impl Agents {
    /// The cells of the units that a team plans round. Those that it flees or chases are never among them.
    pub fn obstacles_for(&self, shared: &World, team: u8) -> BTreeSet<Cell> {
        let present = || self.all.iter().filter(|agent| agent.task != Task::Gone);
        let is_obstacle = |unit: Unit| {
            let agent = &self.all[unit.slot()];
            let holds = || !self.maps[agent.class].has_wall_in(shared, agent.footprint());
            // Of two that have stopped each other, one must go round before the other does.
            let patience =
                if agent.state == UnitState::Moving { 3 + 2 * (u32::from(agent.team) % 4) } else { 0 };
            agent.speed == 0.0
                || agent.task == Task::Hold && holds()
                || agent.team != team && agent.track.moves.is_empty() && agent.still_for >= patience
        };
        let mut is_subject = Vec::new();
        for subject in present().filter(|agent| agent.team == team).flat_map(|agent| agent.subjects()) {
            if let &Subject::Unit(unit) = subject
                && self.get(unit).is_some()
            {
                is_subject.resize(self.all.len(), false);
                is_subject[unit.slot()] = true;
            }
        }
        let obstacles =
            present().filter(|it| is_obstacle(it.unit) && is_subject.get(it.unit.slot()) != Some(&true));
        let mut cells = BTreeSet::new();
        cells.extend(obstacles.flat_map(|agent| agent.footprint().cells()));
        cells
    }
}
