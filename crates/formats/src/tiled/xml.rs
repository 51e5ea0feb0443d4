//! Tiled's `.tmx`. Tilesets are passed over, so their files need not be there.

use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use trilha_core::{Error, Result};

use super::model::{Data, Layer, Map, Object, Point};
use crate::text::quoted;

const DEEPEST: usize = 64;

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the Tiled map is cut off or damaged ({cause})"))
}

fn parse<T: FromStr>(name: &str, text: &str) -> Result<T> {
    text.trim().parse().map_err(|_| broken(format!("{name} is {}", quoted(text))))
}

fn attribute<T: FromStr + Default>(tag: &BytesStart, name: &str) -> Result<T> {
    let Some(found) = tag.try_get_attribute(name).map_err(broken)? else { return Ok(T::default()) };
    parse(name, &quick_xml::escape::unescape(&String::from_utf8_lossy(&found.value)).map_err(broken)?)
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
        (b"object", ..) => {
            let [x, y, width, height, rotation] =
                ["x", "y", "width", "height", "rotation"].map(|name| attribute(tag, name));
            let gid = attribute(tag, "gid")?;
            within.objects.push(Object {
                name: attribute(tag, "name")?,
                x: x?,
                y: y?,
                width: width?,
                height: height?,
                rotation: rotation?,
                gid,
                ..Object::default()
            });
        }
        (b"point", Some(object), _) => object.point = true,
        (b"ellipse", Some(object), _) => object.ellipse = true,
        (b"polygon", Some(object), _) => object.polygon = points(tag)?,
        (b"polyline", Some(object), _) => object.polyline = points(tag)?,
        _ => (),
    }
    Ok(None)
}

pub(super) fn read(text: &str) -> Result<Map> {
    let (mut reader, mut map) = (quick_xml::Reader::from_str(text), Map::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut current, mut outer) = (Layer::default(), Vec::new());
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag)
                if matches!(tag.name().as_ref(), b"tileset" | b"properties" | b"imagelayer") =>
            {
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
            Event::End(tag) if tag.name().as_ref() == b"map" => {
                return Ok(Map { layers: current.layers, ..map });
            }
            Event::Eof => return Err(broken("it ends before </map>")),
            _ => (),
        }
    }
}
