//! Which of a map's layers are read, and which of their tiles are walls: Tiled's default legend.

use std::collections::BTreeSet;

use trilha_core::{Error, ErrorKind, Result};

use super::layers::Leaf;
use super::model::Map;
use crate::inquiry::{Assumption, Inquiry};
use crate::legend::Token;
use crate::text::{listed, quoted};
use crate::{Meaning, ReadOptions, Setting};

pub(super) struct Walls<'a> {
    options: &'a ReadOptions,
    /// The tiles that a tileset calls solid, if that is what counts.
    solid: Option<BTreeSet<u32>>,
    /// What any other tile is. Nothing says so while the user has yet to choose among layers.
    unmarked: Option<Meaning>,
}

/// Such a layer has no walls, so no one need be asked about it.
fn holds_only_marks(leaf: &Leaf) -> bool {
    !leaf.has_tiles()
        && !leaf.layer.objects.is_empty()
        && leaf.layer.objects.iter().all(|it| it.end().is_some() || it.is_label())
}

impl<'a> Walls<'a> {
    /// Also gives every layer, with whether it is to be read.
    pub fn choose<'m>(
        map: &'m Map,
        missing: &[String],
        inquiry: &mut Inquiry<'a>,
    ) -> Result<(Self, Vec<(Leaf<'m>, bool)>)> {
        let (leaves, options) = (map.leaves(), inquiry.options);
        let names = |leaves: &mut dyn Iterator<Item = &Leaf>| {
            Vec::from_iter(leaves.map(|leaf| leaf.layer.name.clone()))
        };
        inquiry.choices.layers = names(&mut leaves.iter().filter(|leaf| !holds_only_marks(leaf)));
        if let Some(unknown) =
            options.layers.iter().find(|name| !leaves.iter().any(|leaf| leaf.is_called(name)))
        {
            return Err(ErrorKind::UnknownLayer {
                name: quoted(unknown),
                layers: names(&mut leaves.iter().take(40)),
            }
            .into());
        }
        let (is_named, candidates) = (!options.layers.is_empty(), inquiry.choices.layers.len());
        let is_wanted = |leaf: &Leaf| options.layers.iter().any(|name| leaf.is_called(name));
        let tiled =
            Vec::from_iter(leaves.iter().filter(|leaf| leaf.has_tiles() && (!is_named || is_wanted(leaf))));
        let solid = solid_tiles(map, &tiled, missing, inquiry)?;

        let marks =
            || options.legend.meanings().chain(options.tile_costs.iter().map(|it| Meaning::Cost(it.1)));
        let names_walls =
            solid.is_some() || !options.wall_tiles.is_empty() || marks().any(|it| it == Meaning::Wall);
        let goes_by_tile = names_walls || marks().next().is_some();
        let is_mere_ground = !is_named
            && marks().any(|meaning| meaning != Meaning::Open)
            && !marks().any(|it| it == Meaning::Open);
        let unmarked = (is_named || goes_by_tile || candidates <= 1)
            .then_some(if names_walls || is_mere_ground { Meaning::Open } else { Meaning::Wall });
        let is_read = |leaf: &Leaf| match is_named {
            true => is_wanted(leaf),
            false => {
                leaf.has_tiles()
                    || !goes_by_tile && candidates <= 1
                    || candidates == 1 && !holds_only_marks(leaf)
            }
        };
        let unread = leaves
            .iter()
            .filter(|leaf| !is_read(leaf) && !holds_only_marks(leaf) && !leaf.layer.objects.is_empty());
        if let Some(unread) =
            Some(names(&mut unread.into_iter())).filter(|it| !is_named && goes_by_tile && !it.is_empty())
        {
            inquiry.doubt(
                Setting::Layers,
                format!(
                    "the objects in {} were not read as walls",
                    listed(unread.iter().map(|it| quoted(it)))
                ),
            );
        }
        if unmarked.is_some() {
            inquiry.choices.layers_read =
                names(&mut leaves.iter().filter(|leaf| is_read(leaf) && !holds_only_marks(leaf)));
        }
        Ok((
            Self { options, solid, unmarked },
            leaves.into_iter().map(|leaf| (is_read(&leaf), leaf)).map(|it| (it.1, it.0)).collect(),
        ))
    }

    /// Whether the user must first say which layers are walls.
    pub fn is_undecided(&self) -> bool {
        self.unmarked.is_none()
    }

    pub fn usual(&self, token: &Token) -> Option<Meaning> {
        let Some(id) = token.value().map(|id| id as u32) else {
            return Some(if *token == Token::Blank { Meaning::Open } else { Meaning::Wall });
        };
        let is_wall = self.options.wall_tiles.contains(&id)
            || self.solid.as_ref().is_some_and(|solid| solid.contains(&id));
        let cost =
            self.options.tile_costs.iter().find(|(marked, _)| *marked == id).map(|it| Meaning::Cost(it.1));
        cost.or(is_wall.then_some(Meaning::Wall)).or(self.unmarked)
    }
}

/// The tiles that a tileset calls solid, if it is to decide. A layer that is named is all walls, unless it is a floor.
fn solid_tiles(
    map: &Map,
    layers: &[&Leaf],
    missing: &[String],
    inquiry: &mut Inquiry,
) -> Result<Option<BTreeSet<u32>>> {
    let (options, names) = (inquiry.options, listed(missing.iter().map(|path| format!("{path:?}"))));
    let solid = map.solid_tiles(options.wall_property.as_deref());
    let absent = format!("the tileset {names} is missing");
    match &options.wall_property {
        Some(_) if !missing.is_empty() => {
            return Err(Error::malformed(format!("{absent}; open it together with the map")));
        }
        Some(property) if solid.is_empty() => {
            return Err(Error::invalid(format!("no tile has the property {} set", quoted(property))));
        }
        Some(_) => return Ok(Some(solid)),
        None if !missing.is_empty() => {
            inquiry.say(format!("{absent}, so what it says of its tiles is unknown"))
        }
        None => (),
    }
    let (mut is_used, mut is_mixed, mut tiles) = (false, false, 0);
    for leaf in layers.iter().filter(|_| !solid.is_empty() && options.wall_tiles.is_empty()) {
        map.each_tile(leaf.layer, |_, id| {
            *(if solid.contains(&id) { &mut is_used } else { &mut is_mixed }) = true;
            tiles += 1;
        })?;
    }
    let is_floor = tiles >= i64::from(map.span()?.width * map.span()?.height)
        || map.is_infinite() && layers.len() == map.leaves().len();
    let words = |decides| match decides {
        true => "only the tiles with \"collides\" or a collision shape were read as walls".into(),
        false => "tiles were read as walls whether or not they have \"collides\" or a collision shape".into(),
    };
    let is_usual = options.layers.is_empty() || is_floor;
    Ok((is_used
        && if is_mixed {
            inquiry.assume(Assumption::Tileset, is_usual, words)
        } else {
            options.layers.is_empty()
        })
    .then_some(solid))
}
