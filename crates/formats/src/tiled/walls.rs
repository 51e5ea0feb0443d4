//! Which of a map's layers are read, and which of their tiles and objects are walls: Tiled's default legend.

use std::collections::BTreeSet;

use super::layers::{ID_BITS, Leaf};
use super::model::{Map, Object, Properties, Tile};
use super::objects::end_called;
use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::Token;
use crate::text::{listed, quoted};
use crate::{Error, Meaning, ReadErrorKind, ReadOptions, Result, Setting, naming};

/// The property that makes a wall, unless the user names another.
const COLLIDES: &str = "collides";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Unread,
    /// Its tiles and objects are walls if the tileset, the user or their own properties say so.
    Marked,
    /// All in it is a wall. A tile here is another token than the same tile in a marked layer.
    Solid,
}

pub(super) struct Walls<'a> {
    map: &'a Map,
    options: &'a ReadOptions,
    /// Whether the tilesets say which tiles are walls.
    pub by_tileset: bool,
    /// What a tile is that nothing marks, and a cell with none. Nothing says so while the user has yet to answer.
    unmarked: Option<Meaning>,
    empty: Option<Meaning>,
}

impl Leaf<'_> {
    /// Whether its name, a group's, or its class passes a test.
    fn is(&self, test: fn(&str) -> bool) -> bool {
        test(&self.layer.class) || self.names.iter().any(|name| test(name))
    }
}

impl<'a> Walls<'a> {
    /// Also gives every layer, with its role.
    pub fn choose<'o: 'a>(
        map: &'a Map,
        missing: &[String],
        diagnostics: &mut Diagnostics<'o>,
    ) -> Result<(Self, Vec<(Leaf<'a>, Role)>)> {
        let (leaves, options) = (map.leaves(), diagnostics.options);
        let is_mark = |object: &Object| map.end_of(object).is_some() || object.is_label();
        let is_candidate =
            |leaf: &Leaf| leaf.layer.objects.is_empty() || !leaf.layer.objects.iter().all(is_mark);
        let names = Vec::from_iter(
            leaves.iter().filter(|leaf| is_candidate(leaf)).map(|leaf| leaf.layer.name.clone()),
        );
        diagnostics.choices.layers.clone_from(&names);
        if let Some(unknown) =
            options.layers.iter().find(|name| !leaves.iter().any(|leaf| leaf.is_called(name)))
        {
            let layers = leaves.iter().take(40).map(|leaf| leaf.layer.name.clone()).collect();
            return Err(ReadErrorKind::UnknownLayer { name: quoted(unknown), layers }.into());
        }
        let (is_named, is_alone) = (!options.layers.is_empty(), names.len() <= 1);
        let is_wanted = |leaf: &Leaf| !is_named || options.layers.iter().any(|name| leaf.is_called(name));
        let mut walls = Self { map, options, by_tileset: false, unmarked: None, empty: Some(Meaning::Open) };
        let used = leaves
            .iter()
            .map(|leaf| if is_wanted(leaf) { Used::in_layer(map, leaf) } else { Ok(Used::default()) });
        let used = used.collect::<Result<Vec<_>>>()?;
        walls.by_tileset = walls.consult_tilesets(&leaves, &used, missing, diagnostics)?;

        // A layer that calls itself walls is, unless its tiles are told apart, or the user says which alone are walls.
        let is_given_wall = |&id: &u32| options.legend.of(&Token::number(id)) == Some(Meaning::Wall);
        let may_declare =
            !is_named && !is_alone && options.wall_tiles.is_empty() && options.wall_property.is_none();
        let is_collision =
            |leaf: &Leaf| leaf.is(naming::is_collision) || leaf.layer.properties.get(COLLIDES) == Some(true);
        let is_declared = |leaf: &Leaf, used: &Used| {
            let are_told_apart = used.ids.iter().any(|id| walls.is_solid(*id) || is_given_wall(id));
            may_declare
                && is_candidate(leaf)
                && (is_collision(leaf) || leaf.is(naming::is_wall) && !are_told_apart)
        };
        let declared = Vec::from_iter(leaves.iter().zip(&used).map(|(leaf, used)| is_declared(leaf, used)));
        let has_collisions =
            leaves.iter().zip(&declared).any(|(leaf, &is_declared)| is_declared && is_collision(leaf));

        let marks =
            || options.legend.meanings().chain(options.tile_costs.iter().map(|it| Meaning::Cost(it.1)));
        let names_walls = walls.by_tileset
            || has_collisions
            || !options.wall_tiles.is_empty()
            || marks().any(|it| it == Meaning::Wall);
        let goes_by_tile = names_walls || marks().next().is_some();
        let is_mere_ground = !is_named && goes_by_tile && !marks().any(|it| it == Meaning::Open);
        if is_named || goes_by_tile || is_alone && !names.iter().any(|name| naming::is_walkable(name)) {
            walls.unmarked = Some(if names_walls || is_mere_ground { Meaning::Open } else { Meaning::Wall });
        } else if is_alone {
            walls.empty = None;
        } else {
            diagnostics.ask(ReadErrorKind::SeveralLayers { layers: names.into_iter().take(40).collect() });
        }
        let role = |(leaf, &is_declared): (&Leaf, &bool)| match leaf.has_tiles() {
            _ if !is_wanted(leaf) => Role::Unread,
            _ if is_declared => Role::Solid,
            false if is_named || is_alone && (is_candidate(leaf) && !walls.by_tileset || !goes_by_tile) => {
                Role::Solid
            }
            false if !goes_by_tile => Role::Unread,
            _ => Role::Marked,
        };
        let roles = Vec::from_iter(leaves.iter().zip(&declared).map(role));
        let layers = Vec::from_iter(leaves.into_iter().zip(roles));
        let with = |test: &dyn Fn(&Leaf, Role) -> bool| {
            let chosen = layers.iter().filter(|(leaf, role)| is_candidate(leaf) && test(leaf, *role));
            Vec::from_iter(chosen.map(|(leaf, _)| leaf.layer.name.clone()))
        };
        if walls.unmarked.is_some() {
            let by_layer = has_collisions && !walls.by_tileset;
            diagnostics.choices.layers_read = with(&|leaf, role| {
                role == Role::Solid || role == Role::Marked && leaf.has_tiles() && !by_layer
            });
            if declared.contains(&true) {
                let names = listed(with(&|_, role| role == Role::Solid).iter().map(|name| quoted(name)));
                diagnostics.suggest(Setting::Layers, format!("all that is in {names} was read as walls"));
            }
        }
        Ok((walls, layers))
    }

    fn property(&self, properties: &Properties) -> Option<bool> {
        properties.get(self.options.wall_property.as_deref().unwrap_or(COLLIDES))
    }

    /// Whether a tile has the wall property or, with none named, a collision shape.
    fn is_solid(&self, gid: u32) -> bool {
        let has_shape = |tile: &Tile| self.options.wall_property.is_none() && tile.shapes().next().is_some();
        self.map
            .tile(gid)
            .is_some_and(|tile| self.property(&tile.properties).unwrap_or_else(|| has_shape(tile)))
    }

    /// Whether a tile blocks just what its shapes cover. One of a cell's size that has the property blocks the cell.
    pub fn has_exact_shapes(&self, gid: u32) -> bool {
        let (size, cell) = (self.map.tile_size(gid), self.map.object_tile());
        let is_exact =
            |tile: &Tile| self.property(&tile.properties).is_none() || size.x > cell.x || size.y > cell.y;
        self.is_solid(gid) && self.map.tile(gid).is_some_and(is_exact)
    }

    /// Whether an object says that it is a wall, or its tile does.
    pub fn marks(&self, object: &Object) -> bool {
        let token = Token::number(object.gid & ID_BITS);
        let by_tile = || {
            object.gid != 0
                && self.options.legend.of(&token).or_else(|| self.marked(object.gid & ID_BITS))
                    == Some(Meaning::Wall)
        };
        let may_declare = self.options.wall_tiles.is_empty() && self.options.wall_property.is_none();
        let by_name = || may_declare && self.map.names_of(object).into_iter().any(naming::is_wall);
        self.property(&object.properties).unwrap_or_else(|| by_tile() || by_name())
    }

    /// What the user's flags or the tileset say that a tile is.
    pub fn marked(&self, id: u32) -> Option<Meaning> {
        let cost = self.options.tile_costs.iter().find(|it| it.0 == id).map(|it| Meaning::Cost(it.1));
        let end = self.map.tile(id).and_then(|tile| end_called(tile.class()));
        let end = end.map(|end| [Meaning::Start, Meaning::Goal][end]);
        let is_wall = self.options.wall_tiles.contains(&id) || self.by_tileset && self.is_solid(id);
        cost.or(is_wall.then_some(Meaning::Wall)).or(end)
    }

    pub fn usual(&self, id: Option<u32>, role: Role) -> Option<Meaning> {
        let Some(id) = id else { return self.empty };
        self.marked(id).or(if role == Role::Solid { Some(Meaning::Wall) } else { self.unmarked })
    }

    /// Whether the tilesets are to say which tiles are walls. A layer that is named is all walls, unless it is a floor.
    fn consult_tilesets(
        &self,
        leaves: &[Leaf],
        used: &[Used],
        missing: &[String],
        diagnostics: &mut Diagnostics,
    ) -> Result<bool> {
        let (map, options) = (self.map, self.options);
        let absent =
            format!("the tileset {} is missing", listed(missing.iter().map(|path| format!("{path:?}"))));
        let objects = || leaves.iter().flat_map(|leaf| &leaf.layer.objects);
        match &options.wall_property {
            Some(_) if !missing.is_empty() => {
                return Err(Error::malformed(format!("{absent}; open it together with the map")));
            }
            Some(property)
                if !map.tiles.keys().any(|&id| self.is_solid(id)) && !objects().any(|it| self.marks(it)) =>
            {
                return Err(Error::invalid(format!("no tile has the property {} set", quoted(property))));
            }
            Some(_) => return Ok(true),
            None if !missing.is_empty() => {
                diagnostics.say(format!("{absent}, so what it says of its tiles is unknown"))
            }
            None => (),
        }
        let ids = || used.iter().flat_map(|used| &used.ids);
        // A floor whose tiles have only points for shapes has no walls, and its tileset says so.
        let has_objects = |id: &u32| map.tile(*id).is_some_and(|tile| !tile.objectgroup.objects.is_empty());
        let is_described =
            |(leaf, used): (&Leaf, &Used)| leaf.is(naming::is_ground) && used.ids.iter().any(has_objects);
        if !options.wall_tiles.is_empty()
            || !ids().any(|&id| self.is_solid(id)) && !leaves.iter().zip(used).any(is_described)
        {
            return Ok(false);
        }
        let (span, tiles) = (map.span()?, used.iter().map(|used| used.tiles).sum::<i64>());
        let is_floor = tiles >= i64::from(span.width * span.height)
            || map.is_infinite() && used.iter().all(|it| it.tiles > 0);
        let words = |decides| match decides {
            true => "only the tiles with \"collides\" or a collision shape were read as walls".into(),
            false => {
                "tiles were read as walls whether or not they have \"collides\" or a collision shape".into()
            }
        };
        Ok(match ids().all(|&id| self.is_solid(id)) && !options.overrule.contains(&Assumption::Tileset) {
            true => options.layers.is_empty(),
            false => diagnostics.assume(Assumption::Tileset, options.layers.is_empty() || is_floor, words),
        })
    }
}

/// The ids of the tiles in a layer, as cells or as objects, and how many cells have one.
#[derive(Default)]
struct Used {
    ids: BTreeSet<u32>,
    tiles: i64,
}

impl Used {
    fn in_layer(map: &Map, leaf: &Leaf) -> Result<Self> {
        let props = leaf.layer.objects.iter().filter(|it| it.gid != 0 && map.end_of(it).is_none());
        let (mut used, mut last) = (Self { ids: props.map(|it| it.gid & ID_BITS).collect(), tiles: 0 }, 0);
        map.each_tile(leaf.layer, |_, gid| {
            used.ids.extend((std::mem::replace(&mut last, gid) != gid).then_some(gid & ID_BITS));
            used.tiles += 1;
        })?;
        Ok(used)
    }
}
