//! A Tiled map as its JSON has it. The XML reader fills in the same shapes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub orientation: String,
    pub width: i64,
    pub height: i64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: Value,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

/// A layer, a group of them, or one chunk of an infinite layer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub x: f64,
    pub y: f64,
    pub width: i64,
    pub height: i64,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    pub data: Data,
    pub chunks: Vec<Layer>,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

pub(super) enum Data {
    Ids(Vec<u32>),
    Text(String),
}

impl Default for Data {
    fn default() -> Self {
        Self::Ids(Vec::new())
    }
}

// By hand, because an untagged enum would hold every id in a 32-byte value first.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> serde::de::Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a list of tile ids, or base64 text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Text(text.into()))
            }

            fn visit_seq<A: serde::de::SeqAccess<'de>>(self, ids: A) -> Result<Data, A::Error> {
                Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(ids)).map(Data::Ids)
            }
        }

        deserializer.deserialize_any(Either)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// What it leaves out, its template may give.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: u32,
    pub point: bool,
    pub ellipse: bool,
    pub polygon: Vec<Point>,
    pub polyline: Vec<Point>,
    pub text: Option<IgnoredAny>,
    pub template: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub object: Object,
    pub tileset: Tileset,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    /// The file that holds the rest, if this does not.
    pub source: String,
    pub objectalignment: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Point,
    pub tiles: Listing<Tile>,
    /// Where Tiled kept them before 1.2.
    pub tileproperties: BTreeMap<String, BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// Its collision shapes.
    pub objectgroup: Option<Shapes>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Shapes {
    pub objects: Vec<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    pub value: Value,
}

/// A list of things with ids or, before Tiled 1.2, an object whose keys are the ids.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Listing<T> {
    List(Vec<T>),
    Keyed(BTreeMap<String, T>),
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}
