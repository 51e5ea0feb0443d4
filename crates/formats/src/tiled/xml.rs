//! Tiled's XML: a map, a tileset or a template.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use serde::de::IgnoredAny;

use super::model::{Data, Layer, Listing, Map, Object, Point, Properties, Shapes, Tile, Tileset};
use crate::text::quoted;
use crate::{Error, Result};

const DEEPEST: usize = 64;

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the Tiled map is cut off or damaged ({cause})"))
}

/// A whole number may be written as 5.0.
pub(super) fn parse<T: FromStr>(name: &str, text: &str) -> Result<T> {
    let whole = || text.trim().trim_end_matches('0').strip_suffix('.')?.parse().ok();
    text.trim().parse().ok().or_else(whole).ok_or_else(|| broken(format!("{name} is {}", quoted(text))))
}

fn optional<T: FromStr>(tag: &BytesStart, name: &str) -> Result<Option<T>> {
    let Some(found) = tag.try_get_attribute(name).map_err(broken)? else { return Ok(None) };
    parse(name, &quick_xml::escape::unescape(&found.value).map_err(broken)?).map(Some)
}

fn attribute<T: FromStr + Default>(tag: &BytesStart, name: &str) -> Result<T> {
    optional(tag, name).map(Option::unwrap_or_default)
}

fn points(tag: &BytesStart) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Point { x: parse("a point", x)?, y: parse("a point", y)? })
    };
    attribute::<String>(tag, "points")?.split_whitespace().map(point).collect()
}

fn layer(tag: &BytesStart, kind: &str) -> Result<Layer> {
    Ok(Layer {
        name: attribute(tag, "name")?,
        width: attribute(tag, "width")?,
        height: attribute(tag, "height")?,
        kind: kind.into(),
        class: attribute(tag, "class")?,
        x: attribute(tag, "x")?,
        y: attribute(tag, "y")?,
        offsetx: attribute(tag, "offsetx")?,
        offsety: attribute(tag, "offsety")?,
        ..Layer::default()
    })
}

/// Adds what a tag says to the layer that it is in, or gives the layer that it begins.
fn enter(tag: &BytesStart, map: &mut Map, within: &mut Layer) -> Result<Option<Layer>> {
    match (tag.name().as_ref(), within.objects.last_mut(), &mut within.data) {
        ("map", ..) => {
            (map.orientation, map.infinite) =
                (attribute(tag, "orientation")?, (attribute::<u8>(tag, "infinite")? == 1).into());
            (map.staggeraxis, map.staggerindex) =
                (attribute(tag, "staggeraxis")?, attribute(tag, "staggerindex")?);
            map.hexsidelength = attribute(tag, "hexsidelength")?;
            (map.width, map.height) = (attribute(tag, "width")?, attribute(tag, "height")?);
            (map.tilewidth, map.tileheight) = (attribute(tag, "tilewidth")?, attribute(tag, "tileheight")?);
        }
        ("layer", ..) => return layer(tag, "tilelayer").map(Some),
        (kind @ ("objectgroup" | "group" | "chunk"), ..) => return layer(tag, kind).map(Some),
        ("data", ..) => {
            (within.encoding, within.compression) =
                (attribute(tag, "encoding")?, attribute(tag, "compression")?)
        }
        ("tile", _, Data::Ids(ids)) => ids.push(attribute(tag, "gid")?),
        ("object", ..) => within.objects.push(Object {
            name: attribute(tag, "name")?,
            kind: attribute(tag, "type")?,
            class: attribute(tag, "class")?,
            x: attribute(tag, "x")?,
            y: attribute(tag, "y")?,
            width: optional(tag, "width")?,
            height: optional(tag, "height")?,
            rotation: optional(tag, "rotation")?,
            gid: attribute(tag, "gid")?,
            template: attribute(tag, "template")?,
            ..Object::default()
        }),
        ("text", Some(object), _) => object.text = Some(IgnoredAny),
        ("point", Some(object), _) => object.point = true,
        ("ellipse", Some(object), _) => object.ellipse = true,
        ("capsule", Some(object), _) => object.capsule = true,
        ("polygon", Some(object), _) => object.polygon = points(tag)?,
        ("polyline", Some(object), _) => object.polyline = points(tag)?,
        _ => (),
    }
    Ok(None)
}

/// Reads up to the end of a `properties` element. The members of a class's value are passed over.
fn properties(reader: &mut Reader<&[u8]>) -> Result<Properties> {
    let mut all = Properties::default();
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) => {
                all.add(&attribute::<String>(&tag, "name")?, &attribute::<String>(&tag, "value")?.into());
                reader.read_to_end(tag.name()).map_err(broken)?;
            }
            Event::End(_) | Event::Eof => return Ok(all),
            _ => (),
        }
    }
}

fn tile(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<Tile> {
    let (id, kind, class) = (attribute(tag, "id")?, attribute(tag, "type")?, attribute(tag, "class")?);
    let (width, height) = (optional(tag, "width")?, optional(tag, "height")?);
    let mut tile = Tile { id, kind, class, width, height, ..Tile::default() };
    let (mut shapes, mut depth) = (Layer::default(), 0);
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) if depth == 0 && tag.name().as_ref() == "properties" => {
                tile.properties = properties(reader)?
            }
            Event::Start(tag) => {
                if tag.name().as_ref() == "image" {
                    (tile.imagewidth, tile.imageheight) =
                        (optional(&tag, "width")?, optional(&tag, "height")?);
                }
                enter(&tag, &mut Map::default(), &mut shapes)?;
                depth += 1;
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => {
                return Ok(Tile { objectgroup: Shapes { objects: shapes.objects }, ..tile });
            }
            _ => (),
        }
    }
}

fn tileset(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<Tileset> {
    let mut tileset = Tileset {
        firstgid: attribute(tag, "firstgid")?,
        source: attribute(tag, "source")?,
        objectalignment: attribute(tag, "objectalignment")?,
        tilerendersize: attribute(tag, "tilerendersize")?,
        tilewidth: attribute(tag, "tilewidth")?,
        tileheight: attribute(tag, "tileheight")?,
        ..Tileset::default()
    };
    let mut tiles = Vec::new();
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) if tag.name().as_ref() == "tile" => tiles.push(tile(&tag, reader)?),
            Event::Start(tag) => {
                if tag.name().as_ref() == "tileoffset" {
                    tileset.tileoffset = Point { x: attribute(&tag, "x")?, y: attribute(&tag, "y")? };
                }
                reader.read_to_end(tag.name()).map_err(broken)?;
            }
            Event::End(_) => return Ok(Tileset { tiles: Listing::List(tiles), ..tileset }),
            Event::Eof => return Err(broken("it ends before </tileset>")),
            _ => (),
        }
    }
}

/// Reads up to the end of the `root` element, and also gives any object that stands in no layer, as a template's does.
pub(super) fn read(text: &str, root: &str) -> Result<(Map, Vec<Object>)> {
    let (mut reader, mut map) = (Reader::from_str(text), Map::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut current, mut outer) = (Layer::default(), Vec::new());
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) if tag.name().as_ref() == "tileset" => {
                map.tilesets.push(tileset(&tag, &mut reader)?);
                if root == "tileset" {
                    return Ok((map, Vec::new()));
                }
            }
            // A layer's own come before its objects.
            Event::Start(tag) if tag.name().as_ref() == "properties" => {
                *current.objects.last_mut().map_or(&mut current.properties, |it| &mut it.properties) =
                    properties(&mut reader)?;
            }
            Event::Start(tag) if tag.name().as_ref() == "imagelayer" => {
                reader.read_to_end(tag.name()).map_err(broken)?;
            }
            Event::Start(_) if outer.len() > DEEPEST => return Err(broken("its groups are nested too deep")),
            Event::Start(tag) => outer.extend(
                enter(&tag, &mut map, &mut current)?.map(|inner| std::mem::replace(&mut current, inner)),
            ),
            Event::Text(text) if !text.trim_ascii().is_empty() => current.data = Data::Text(text.to_string()),
            Event::End(tag) if matches!(tag.name().as_ref(), "layer" | "objectgroup" | "group" | "chunk") => {
                let finished = std::mem::replace(&mut current, outer.pop().unwrap_or_default());
                if finished.kind == "chunk" { &mut current.chunks } else { &mut current.layers }
                    .push(finished);
            }
            Event::End(tag) if tag.name().as_ref() == root => {
                return Ok((Map { layers: current.layers, ..map }, current.objects));
            }
            Event::Eof => return Err(broken(format!("it ends before </{root}>"))),
            _ => (),
        }
    }
}
