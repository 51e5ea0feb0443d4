//! Tiled's XML: a map, a tileset or a template.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use serde::de::IgnoredAny;
use trilha_core::{Error, Result};

use super::model::{Data, Layer, Listing, Map, Object, Point, Property, Shapes, Tile, Tileset};
use crate::text::quoted;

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
    parse(name, &quick_xml::escape::unescape(&String::from_utf8_lossy(&found.value)).map_err(broken)?)
        .map(Some)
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
    let [x, y, offsetx, offsety] = ["x", "y", "offsetx", "offsety"].map(|name| attribute(tag, name));
    let (name, width, height) =
        (attribute(tag, "name")?, attribute(tag, "width")?, attribute(tag, "height")?);
    Ok(Layer {
        name,
        kind: kind.into(),
        x: x?,
        y: y?,
        offsetx: offsetx?,
        offsety: offsety?,
        width,
        height,
        ..Layer::default()
    })
}

/// Adds what a tag says to the layer that it is in, or gives the layer that it begins.
fn enter(tag: &BytesStart, map: &mut Map, within: &mut Layer) -> Result<Option<Layer>> {
    match (tag.name().as_ref(), within.objects.last_mut(), &mut within.data) {
        (b"map", ..) => {
            (map.orientation, map.infinite) =
                (attribute(tag, "orientation")?, (attribute::<u8>(tag, "infinite")? == 1).into());
            (map.width, map.height) = (attribute(tag, "width")?, attribute(tag, "height")?);
            (map.tilewidth, map.tileheight) = (attribute(tag, "tilewidth")?, attribute(tag, "tileheight")?);
        }
        (b"layer", ..) => return layer(tag, "tilelayer").map(Some),
        (b"objectgroup", ..) => return layer(tag, "objectgroup").map(Some),
        (b"group", ..) => return layer(tag, "group").map(Some),
        (b"chunk", ..) => return layer(tag, "chunk").map(Some),
        (b"data", ..) => {
            (within.encoding, within.compression) =
                (attribute(tag, "encoding")?, attribute(tag, "compression")?)
        }
        (b"tile", _, Data::Ids(ids)) => ids.push(attribute(tag, "gid")?),
        (b"object", ..) => within.objects.push(Object {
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
        (b"text", Some(object), _) => object.text = Some(IgnoredAny),
        (b"point", Some(object), _) => object.point = true,
        (b"ellipse", Some(object), _) => object.ellipse = true,
        (b"polygon", Some(object), _) => object.polygon = points(tag)?,
        (b"polyline", Some(object), _) => object.polyline = points(tag)?,
        _ => (),
    }
    Ok(None)
}

fn tileset(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<Tileset> {
    let mut tileset = Tileset {
        firstgid: attribute(tag, "firstgid")?,
        source: attribute(tag, "source")?,
        objectalignment: attribute(tag, "objectalignment")?,
        tilewidth: attribute(tag, "tilewidth")?,
        tileheight: attribute(tag, "tileheight")?,
        ..Tileset::default()
    };
    // The depth tells a tile's own properties from those of its shapes, and from the tileset's.
    let (mut tiles, mut depth, mut is_in_tile) = (Vec::<Tile>::new(), 0, false);
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) => {
                is_in_tile = if depth == 0 { tag.name().as_ref() == b"tile" } else { is_in_tile };
                match (tag.name().as_ref(), depth, tiles.last_mut().filter(|_| is_in_tile)) {
                    (b"tileoffset", 0, _) => {
                        tileset.tileoffset = Point { x: attribute(&tag, "x")?, y: attribute(&tag, "y")? }
                    }
                    (b"tile", 0, _) => {
                        let (id, kind, class) =
                            (attribute(&tag, "id")?, attribute(&tag, "type")?, attribute(&tag, "class")?);
                        tiles.push(Tile { id, kind, class, ..Tile::default() });
                    }
                    (b"property", 2, Some(tile)) => {
                        let (name, value) =
                            (attribute(&tag, "name")?, attribute::<String>(&tag, "value")?.into());
                        tile.properties.push(Property { name, value });
                    }
                    (b"object", 2, Some(tile)) => {
                        tile.objectgroup = Some(Shapes { objects: vec![IgnoredAny] })
                    }
                    _ => (),
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok(Tileset { tiles: Listing::List(tiles), ..tileset }),
            Event::End(_) => depth -= 1,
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
            Event::Start(tag) if tag.name().as_ref() == b"tileset" => {
                map.tilesets.push(tileset(&tag, &mut reader)?);
                if root == "tileset" {
                    return Ok((map, Vec::new()));
                }
            }
            Event::Start(tag) if matches!(tag.name().as_ref(), b"properties" | b"imagelayer") => {
                reader.read_to_end(tag.name()).map_err(broken)?;
            }
            Event::Start(_) if outer.len() > DEEPEST => return Err(broken("its groups are nested too deep")),
            Event::Start(tag) => outer.extend(
                enter(&tag, &mut map, &mut current)?.map(|inner| std::mem::replace(&mut current, inner)),
            ),
            Event::Text(text) if !text.trim_ascii().is_empty() => {
                current.data = Data::Text(String::from_utf8_lossy(&text).into())
            }
            Event::End(tag)
                if matches!(tag.name().as_ref(), b"layer" | b"objectgroup" | b"group" | b"chunk") =>
            {
                let finished = std::mem::replace(&mut current, outer.pop().unwrap_or_default());
                if finished.kind == "chunk" { &mut current.chunks } else { &mut current.layers }
                    .push(finished);
            }
            Event::End(tag) if tag.name().as_ref() == root.as_bytes() => {
                return Ok((Map { layers: current.layers, ..map }, current.objects));
            }
            Event::Eof => return Err(broken(format!("it ends before </{root}>"))),
            _ => (),
        }
    }
}
