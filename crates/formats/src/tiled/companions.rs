//! What tilesets and templates say, whether they are in the map or in files beside it.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;
use trilha_core::{Error, Result};

use super::layers::ID_BITS;
use super::model::{Listing, Map, Object, Template, Tile, Tileset};
use super::xml;
use crate::inquiry::Inquiry;
use crate::options::file_name;
use crate::{ReadOptions, json};

/// The tile property that makes a wall, unless the user names another.
const USUAL_PROPERTY: &str = "collides";

fn is_set(value: &Value) -> bool {
    match value {
        Value::String(text) => !["", "false", "0", "no"].contains(&&*text.trim().to_lowercase()),
        other => other.as_bool().or(other.as_f64().map(|number| number != 0.0)).unwrap_or(false),
    }
}

impl Tileset {
    fn read(text: &str) -> Result<Self> {
        match text.trim_start().starts_with('{') {
            true => json::parse(&json::with_whole_numbers(text)),
            false => Ok(xml::read(text, "tileset")?.0.tilesets.pop().unwrap_or_default()),
        }
    }

    /// The tiles that have anything said of them, each with its global id.
    fn described(&self) -> Vec<(u32, &Tile)> {
        let tiles = match &self.tiles {
            Listing::List(tiles) => Vec::from_iter(tiles.iter().map(|tile| (tile.id, tile))),
            Listing::Keyed(tiles) => {
                tiles.iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect()
            }
        };
        tiles.into_iter().map(|(id, tile)| (self.firstgid.saturating_add(id), tile)).collect()
    }
}

impl Map {
    /// Reads the tilesets that are in other files, and gives the paths of those that are missing.
    pub(super) fn load_tilesets(&mut self, inquiry: &mut Inquiry) -> Vec<String> {
        let mut missing = Vec::new();
        let mut known = BTreeSet::new();
        for tileset in
            self.tilesets.iter_mut().filter(|it| !it.source.is_empty() && known.insert(it.source.clone()))
        {
            let (firstgid, source) = (tileset.firstgid, tileset.source.clone());
            match inquiry.options.companion(&source).map(Tileset::read) {
                Some(Ok(loaded)) => *tileset = Tileset { firstgid, source, ..loaded },
                Some(Err(error)) => inquiry.say(format!("the tileset {source:?} was not read: {error}")),
                None => missing.push(source),
            }
        }
        self.tilesets.sort_by_key(|tileset| tileset.firstgid);
        missing
    }

    pub(super) fn tileset_of(&self, gid: u32) -> Option<&Tileset> {
        self.tilesets[..self.tilesets.partition_point(|tileset| tileset.firstgid <= gid & ID_BITS)].last()
    }

    /// The ids of the tiles that have a property. With none named, those that have `collides` or a collision shape.
    pub(super) fn solid_tiles(&self, property: Option<&str>) -> BTreeSet<u32> {
        let is_wanted =
            |name: &str| name.trim().eq_ignore_ascii_case(property.unwrap_or(USUAL_PROPERTY).trim());
        let mut solid = BTreeSet::new();
        for tileset in &self.tilesets {
            let is_solid = |(_, tile): &(u32, &Tile)| {
                let has_shape =
                    property.is_none() && tile.objectgroup.as_ref().is_some_and(|it| !it.objects.is_empty());
                tile.properties
                    .iter()
                    .find(|it| is_wanted(&it.name))
                    .map_or(has_shape, |it| is_set(&it.value))
            };
            solid.extend(tileset.described().into_iter().filter(is_solid).map(|(id, _)| id));
            let old = tileset
                .tileproperties
                .iter()
                .filter(|(_, all)| all.iter().any(|it| is_wanted(it.0) && is_set(it.1)));
            solid.extend(old.filter_map(|(id, _)| tileset.firstgid.checked_add(id.parse().ok()?)));
        }
        solid
    }

    /// Each tile's class and the properties that are set on it, in a few words.
    pub(super) fn tile_labels(&self) -> impl Iterator<Item = (u32, String)> {
        self.tilesets.iter().flat_map(Tileset::described).filter_map(|(id, tile)| {
            let properties = tile.properties.iter().filter(|it| is_set(&it.value)).map(|it| &it.name);
            let words =
                [&tile.kind, &tile.class].into_iter().chain(properties).filter(|word| !word.is_empty());
            Some((id, Vec::from_iter(words.take(3).cloned()).join(", ")))
                .filter(|(_, label)| !label.is_empty())
        })
    }
}

/// Fills in objects from their templates, each of which is read once.
#[derive(Default)]
pub(super) struct Templates(HashMap<String, Object>);

impl Templates {
    fn read(path: &str, map: &Map, options: &ReadOptions) -> Result<Object> {
        let missing =
            || Error::malformed(format!("the template {path:?} is missing; open it together with the map"));
        let text = options.companion(path).ok_or_else(missing)?;
        let template = match text.trim_start().starts_with('{') {
            true => json::parse(&json::with_whole_numbers(text)),
            false => xml::read(text, "template").map(|(mut map, mut objects)| Template {
                object: objects.pop().unwrap_or_default(),
                tileset: map.tilesets.pop().unwrap_or_default(),
            }),
        };
        let Template { object, tileset } =
            template.map_err(|error| Error::malformed(format!("{path}: {error}")))?;
        // A template numbers its tile by a tileset of its own, which the map lists too.
        let twin = map.tilesets.iter().find(|own| file_name(&own.source) == file_name(&tileset.source));
        let local = (object.gid & ID_BITS).saturating_sub(tileset.firstgid);
        let gid =
            twin.filter(|_| object.gid != 0).map_or(object.gid, |twin| twin.firstgid.saturating_add(local));
        Ok(Object { gid, ..object })
    }

    pub fn complete(&mut self, object: &Object, map: &Map, options: &ReadOptions) -> Result<Object> {
        let mut own = object.clone();
        if own.template.is_empty() {
            return Ok(own);
        }
        if !self.0.contains_key(&own.template) {
            self.0.insert(own.template.clone(), Self::read(&own.template, map, options)?);
        }
        let model = &self.0[&own.template];
        for (text, given) in
            [(&mut own.name, &model.name), (&mut own.kind, &model.kind), (&mut own.class, &model.class)]
        {
            if text.is_empty() {
                text.clone_from(given);
            }
        }
        if own.polygon.is_empty() && own.polyline.is_empty() {
            (own.polygon, own.polyline) = (model.polygon.clone(), model.polyline.clone());
        }
        Ok(Object {
            width: own.width.or(model.width),
            height: own.height.or(model.height),
            rotation: own.rotation.or(model.rotation),
            gid: if own.gid == 0 { model.gid } else { own.gid },
            point: own.point || model.point,
            ellipse: own.ellipse || model.ellipse,
            text: own.text.or(model.text),
            ..own
        })
    }
}
