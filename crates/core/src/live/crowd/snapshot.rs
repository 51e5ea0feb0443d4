//! Saving a crowd. All that can be worked out again from the map is left out, and never affects a tick.
//!
//! The bytes are `MAGIC`, the version, a CRC-32 of the map, the state in postcard's encoding, and a CRC-32 of all that.

use serde::{Deserialize, Serialize};

use super::agents::{Agent, Task};
use super::maps::{Class, UnitMap};
use super::shared_fields::{FieldJob, SharedFields};
use super::track::footprint;
use super::{Crowd, Shared};
use crate::live::World;
use crate::{Error, Graph, Result};

const MAGIC: &[u8; 4] = b"TRLC";
const VERSION: u8 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::live) struct Saved {
    shared: Shared,
    agents: Vec<Agent>,
    classes: Vec<Class>,
    fields: Vec<Option<FieldJob>>,
}

impl Saved {
    /// Roughly what so many units take, with a route for each.
    pub fn bytes(units: usize) -> usize {
        units * (size_of::<Agent>() + 8192)
    }
}

fn fingerprint(graph: &Graph) -> [u8; 4] {
    let (grid, mut hasher) = (graph.grid(), crc32fast::Hasher::new());
    let profile = grid.heights().map(|_| graph.profile());
    let rules = (grid.bounds(), grid.hex(), Vec::from_iter(grid.portals()), graph.movement(), profile);
    hasher.update(&postcard::to_allocvec(&rules).expect("a map's rules are plain data"));
    let mut row = Vec::new();
    for y in grid.bounds().rows() {
        for cell in grid.bounds().columns().map(|x| (x, y).into()) {
            row.extend([grid.is_wall(cell).into(), grid.is_opaque(cell).into(), grid.edges_at(cell)]);
            row.extend([grid.cost(cell), grid.height_at(cell)].map(f64::to_le_bytes).as_flattened());
        }
        hasher.update(&row);
        row.clear();
    }
    hasher.finalize().to_le_bytes()
}

impl Crowd {
    /// All that is needed to go on from here on an equal world. It fails if this is not the crowd's world.
    pub fn snapshot(&self, world: &World) -> Result<Vec<u8>> {
        world.check_is(&self.world)?;
        let head = [&MAGIC[..], &[VERSION], &fingerprint(world.graph())].concat();
        let mut bytes = postcard::to_extend(&self.save(world), head).expect("a crowd is plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// Makes this crowd the one that was saved, with the same units. It then goes on exactly as that one does. It fails,
    /// and changes nothing, on bytes that are damaged, from a newer version, or of a map that differs in any way.
    pub fn restore(&mut self, world: &World, bytes: &[u8]) -> Result<()> {
        world.check_is(&self.world)?;
        let damaged = || Error::malformed("the crowd's snapshot is damaged or cut off");
        let (signed, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        let rest = signed
            .strip_prefix(MAGIC)
            .ok_or_else(|| Error::malformed("these bytes are no snapshot of a crowd"))?;
        let (&[version, ref map @ ..], body) = rest.split_first_chunk::<5>().ok_or_else(damaged)?;
        if crc32fast::hash(signed).to_le_bytes() != *checksum {
            return Err(damaged());
        }
        if version != VERSION {
            let cause = format!(
                "the crowd was saved by a newer version of Trilha (format {version}); update to restore it"
            );
            return Err(Error::unsupported(cause));
        }
        if *map != fingerprint(world.graph()) {
            return Err(Error::invalid(
                "the crowd was saved on another map; give the world the same cells and rules first",
            ));
        }
        self.load(world, postcard::from_bytes(body).map_err(|_| damaged())?)
    }

    pub(in crate::live) fn save(&self, world: &World) -> Saved {
        Saved {
            shared: Shared { unseen: self.unseen_edits(world), ..self.shared.clone() },
            agents: self.agents.all.clone(),
            classes: self.agents.maps.iter().map(|map| map.class.clone()).collect(),
            fields: self.agents.fields.jobs.clone(),
        }
    }

    pub(in crate::live) fn load(&mut self, world: &World, saved: Saved) -> Result<()> {
        let Saved { shared, agents, classes, fields } = saved;
        let (mut old, mut loaded) = (std::mem::take(&mut self.agents.maps), world.crowd()?);
        for (class, obstacles) in classes.into_iter().zip(&shared.obstacles) {
            let kept = old.iter().position(|map| map.class == class).map(|place| old.swap_remove(place));
            let mut map = kept.map_or_else(|| UnitMap::new(world, class), Ok)?;
            map.follow(world)?;
            map.set_obstacles(world, obstacles)?;
            map.prepare();
            loaded.agents.maps.push(map);
        }
        for (slot, agent) in agents.iter().enumerate().filter(|it| it.1.task != Task::Gone) {
            loaded.pibt.insert(slot, agent.cell(), agent.size);
            agent.plan.assigned.inspect(|&cell| loaded.assignments.set(footprint(cell, agent.size), slot));
        }
        (loaded.shared, loaded.agents.all, loaded.agents.fields) =
            (shared, agents, SharedFields::from_jobs(fields));
        loaded.agents.fields.advance(&loaded.agents.maps, 0);
        loaded.list_movers();
        *self = loaded;
        Ok(())
    }
}
