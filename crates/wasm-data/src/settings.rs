//! Settings cross as JSON text, which names a setting that is unknown or wrong.

use js_sys::JSON;
use serde::{Deserializer, Serializer, de};
use serde_wasm_bindgen::preserve;
use trilha_playground::Settings;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::JsResult;

fn parse(value: &JsValue) -> trilha_formats::Result<Settings> {
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default();
    trilha_formats::from_value(serde_json::from_str(&text).unwrap_or_default())
}

pub fn read(settings: Ts<Settings>) -> JsResult<Settings> {
    Ok(parse(&settings.js_value())?)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
    parse(&preserve::deserialize(from)?).map_err(de::Error::custom)
}

pub(crate) fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
    let text = serde_json::to_string(settings).unwrap_or_default();
    preserve::serialize(&JSON::parse(&text).unwrap_or_default(), to)
}
