//! What tilesets and templates say, whether they are in the map or in files beside it.

use std::collections::{BTreeSet, HashMap};

use super::layers::ID_BITS;
use super::model::{Listing, Map, Object, Template, Tile, Tileset};
use super::xml;
use crate::diagnostics::Diagnostics;
use crate::options::file_name;
use crate::{Error, ReadOptions, Result, json};

impl Tileset {
    fn read(text: &str) -> Result<Self> {
        match text.trim_start().starts_with('{') {
            true => json::parse(&json::with_whole_numbers(text)),
            false => Ok(xml::read(text, "tileset")?.0.tilesets.pop().unwrap_or_default()),
        }
    }

    /// Gives up the tiles that have anything said of them, each with its global id.
    fn take_tiles(&mut self) -> impl Iterator<Item = (u32, Tile)> {
        let mut tiles = match std::mem::take(&mut self.tiles) {
            Listing::List(tiles) => {
                HashMap::<u32, Tile>::from_iter(tiles.into_iter().map(|tile| (tile.id, tile)))
            }
            Listing::Keyed(tiles) => {
                tiles.into_iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect()
            }
        };
        for (id, properties) in
            self.tileproperties.iter().filter_map(|(id, all)| Some((id.parse().ok()?, all)))
        {
            tiles.entry(id).or_default().properties = properties.clone();
        }
        tiles.into_iter().map(|(id, tile)| (self.firstgid.saturating_add(id), tile))
    }
}

impl Map {
    /// The tilesets and templates that it refers to.
    pub(super) fn dependencies(&self) -> Vec<String> {
        let templates =
            self.leaves().into_iter().flat_map(|leaf| &leaf.layer.objects).map(|object| &object.template);
        let paths = BTreeSet::from_iter(self.tilesets.iter().map(|tileset| &tileset.source).chain(templates));
        paths.into_iter().filter(|path| !path.is_empty()).cloned().collect()
    }

    /// Reads the tilesets that are in other files, and gives the paths of those that are missing.
    pub(super) fn load_tilesets(&mut self, diagnostics: &mut Diagnostics) -> Result<Vec<String>> {
        let (mut missing, mut known, paths) = (Vec::new(), BTreeSet::new(), self.dependencies());
        for tileset in
            self.tilesets.iter_mut().filter(|it| !it.source.is_empty() && known.insert(it.source.clone()))
        {
            let (firstgid, source) = (tileset.firstgid, tileset.source.clone());
            match diagnostics.options.dependency(&source, &paths)?.map(Tileset::read) {
                Some(Ok(loaded)) => *tileset = Tileset { firstgid, source, ..loaded },
                Some(Err(error)) => return Err(Error::malformed(format!("{source}: {error}"))),
                None => missing.push(source),
            }
        }
        self.tilesets.sort_by_key(|tileset| tileset.firstgid);
        self.tiles = self.tilesets.iter_mut().flat_map(Tileset::take_tiles).collect();
        Ok(missing)
    }

    pub(super) fn tile(&self, gid: u32) -> Option<&Tile> {
        self.tiles.get(&(gid & ID_BITS)).filter(|_| gid != 0)
    }

    pub(super) fn tileset_of(&self, gid: u32) -> Option<&Tileset> {
        self.tilesets[..self.tilesets.partition_point(|tileset| tileset.firstgid <= gid & ID_BITS)].last()
    }
}

impl Tile {
    /// Tiled has called it by either name.
    pub fn class(&self) -> &str {
        if self.class.is_empty() { &self.kind } else { &self.class }
    }

    /// Its class and the properties that are set on it, in a few words.
    pub fn label(&self) -> String {
        let properties = self.properties.0.iter().filter(|it| *it.1).map(|it| &**it.0);
        Vec::from_iter([self.class()].into_iter().chain(properties).filter(|it| !it.is_empty()).take(3))
            .join(", ")
    }
}

/// Fills in objects from their templates, each of which is read once.
pub(super) struct Templates {
    paths: Vec<String>,
    known: HashMap<String, Object>,
}

impl Templates {
    pub fn of(map: &Map) -> Self {
        Self { paths: map.dependencies(), known: HashMap::new() }
    }

    fn read(&self, path: &str, map: &Map, options: &ReadOptions) -> Result<Object> {
        let missing =
            || Error::malformed(format!("the template {path:?} is missing; open it together with the map"));
        let text = options.dependency(path, &self.paths)?.ok_or_else(missing)?;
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
        if !self.known.contains_key(&own.template) {
            self.known.insert(own.template.clone(), self.read(&own.template, map, options)?);
        }
        let model = &self.known[&own.template];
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
        own.properties.0 = model.properties.0.clone().into_iter().chain(own.properties.0).collect();
        Ok(Object {
            capsule: own.capsule || model.capsule,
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
