//! What each tile of each layer puts on the map.

use std::collections::{BTreeMap, HashMap};

use trilha_core::Cell;

use super::collision::Blocked;
use super::layers::{ID_BITS, Leaf};
use super::model::Map;
use super::shapes::Budget;
use super::walls::{Role, Walls};
use crate::legend::{Token, Tokens};
use crate::{Error, MAX_BYTES, Meaning, ReadOptions, Result};

pub(super) struct Stamp {
    pub token: Token,
    /// With the user's legend.
    pub is_wall: bool,
    usual: Option<Meaning>,
    aliases: Vec<Token>,
    label: String,
    /// What its shapes block, from its own cell.
    blocked: Blocked,
    /// Whether its token goes on its own cell, whatever those cover.
    fills_cell: bool,
}

impl Stamp {
    pub fn cells(&self, own: Cell) -> impl Iterator<Item = Cell> {
        let covered = self.blocked.cells(own).filter(move |&cell| cell != own || !self.fills_cell);
        covered.chain(self.fills_cell.then_some(own))
    }

    /// Its shapes, if they shut moves that a legend has not opened, and that its own wall does not shut anyway.
    pub fn thin_walls(&self) -> impl Iterator<Item = &Blocked> {
        let is_thin =
            if self.blocked.cells.is_empty() { !self.is_wall } else { self.is_wall && !self.fills_cell };
        Some(&self.blocked).filter(|blocked| is_thin && !blocked.moves.is_empty()).into_iter()
    }
}

/// By the place of the layer, and the id with its flip bits.
pub(super) struct Tiles(BTreeMap<(usize, u32), Stamp>);

impl Tiles {
    pub fn read(map: &Map, layers: &[(Leaf, Role)], walls: &Walls, options: &ReadOptions) -> Result<Self> {
        let (mut stamps, mut budget, mut cells) = (BTreeMap::new(), Budget::default(), 0);
        for (place, (leaf, role)) in layers.iter().enumerate().filter(|(_, (_, role))| *role != Role::Unread)
        {
            let mut counts = BTreeMap::<u32, u64>::new();
            map.each_tile(leaf.layer, |_, gid| *counts.entry(gid).or_default() += 1)?;
            for (gid, count) in counts {
                let (id, tile) = (gid & ID_BITS, map.tile(gid));
                let is_shaped = walls.has_exact_shapes(gid) && options.wall_tiles.is_empty();
                let blocked =
                    if is_shaped { map.blocked_by_tile(gid, &mut budget)? } else { Blocked::default() };
                let is_exact = is_shaped && map.is_orthogonal() && walls.by_tileset && *role == Role::Marked;
                let usual = match walls.usual(Some(id), *role) {
                    Some(Meaning::Wall) if is_exact && blocked.cells.is_empty() => Some(Meaning::Open),
                    usual => usual,
                };
                let qualified =
                    (*role == Role::Solid).then(|| Token::word(&format!("{}:{id}", leaf.layer.name)));
                let class = tile.map(|tile| tile.class()).filter(|class| !class.is_empty()).map(Token::of);
                let aliases = Vec::from_iter(qualified.into_iter().chain([Token::number(id)]).chain(class));
                let is_wall =
                    aliases.iter().find_map(|name| options.legend.of(name)).or(usual) == Some(Meaning::Wall);
                cells += count * (blocked.cells.len() + blocked.moves.len()) as u64;
                let label = tile.map(|tile| tile.label()).unwrap_or_default();
                let (token, fills_cell) = (aliases[0].clone(), !is_exact || blocked.cells.is_empty());
                let stamp = Stamp { token, is_wall, usual, aliases, label, blocked, fills_cell };
                stamps.insert((place, gid), stamp);
            }
        }
        (4 * cells <= MAX_BYTES)
            .then_some(Self(stamps))
            .ok_or_else(|| Error::too_large("the tiles cover the map too many times over to be read"))
    }

    pub fn get(&self, layer: usize, gid: u32) -> &Stamp {
        &self.0[&(layer, gid)]
    }

    pub fn has_thin_walls(&self) -> bool {
        self.0.values().any(|stamp| stamp.thin_walls().next().is_some())
    }

    /// Gives the tokens their labels and aliases, and tells what each means by default.
    pub fn describe(&self, tokens: &mut Tokens) -> HashMap<Token, Option<Meaning>> {
        for Stamp { token, aliases, label, .. } in self.0.values() {
            tokens.aliases.insert(token.clone(), aliases.clone());
            tokens.labels.extend((!label.is_empty()).then(|| (token.clone(), label.clone())));
        }
        self.0.values().map(|stamp| (stamp.token.clone(), stamp.usual)).collect()
    }
}
