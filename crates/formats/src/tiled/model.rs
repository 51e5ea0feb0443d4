//! A Tiled map as its JSON has it. The XML reader fills in the same shapes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub orientation: String,
    pub staggeraxis: String,
    pub staggerindex: String,
    pub hexsidelength: f64,
    pub width: i64,
    pub height: i64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: Value,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    /// The tiles that the tilesets say anything of, by their global ids.
    #[serde(skip)]
    pub tiles: BTreeMap<u32, Tile>,
}

/// A layer, a group of them, or one chunk of an infinite layer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Properties,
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
    pub capsule: bool,
    pub properties: Properties,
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
    pub tilerendersize: String,
    pub tiles: Listing<Tile>,
    /// Where Tiled kept them before 1.2.
    pub tileproperties: BTreeMap<String, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Properties,
    /// The size of its picture, in a collection of images, and of the part of that which it shows.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Its collision shapes.
    pub objectgroup: Shapes,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Shapes {
    pub objects: Vec<Object>,
}

/// Custom properties, by their names in lower case, each with whether it is set.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Properties(pub BTreeMap<String, bool>);

impl Properties {
    pub fn add(&mut self, name: &str, value: &Value) {
        let is_set = match value {
            Value::String(text) => !["", "false", "0", "no"].contains(&&*text.trim().to_lowercase()),
            other => other.as_bool().or(other.as_f64().map(|number| number != 0.0)).unwrap_or(false),
        };
        self.0.insert(name.trim().to_lowercase(), is_set);
    }

    pub fn get(&self, name: &str) -> Option<bool> {
        self.0.get(&name.trim().to_lowercase()).copied()
    }
}

/// From a list or, before Tiled 1.2, an object.
impl From<Value> for Properties {
    fn from(written: Value) -> Self {
        let mut all = Self::default();
        for entry in written.as_array().into_iter().flatten() {
            all.add(entry["name"].as_str().unwrap_or_default(), &entry["value"]);
        }
        written.as_object().into_iter().flatten().for_each(|(name, value)| all.add(name, value));
        all
    }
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
