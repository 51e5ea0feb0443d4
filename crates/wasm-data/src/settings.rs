//! Settings cross as JSON text. That reuses the code that links need, and keeps the first download small.

use js_sys::JSON;
use serde::{Deserializer, Serializer, de};
use serde_wasm_bindgen::preserve;
use trilha_core::Settings;
use trilha_formats::{settings_from_json, settings_to_json};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::JsResult;

fn parse(value: &JsValue) -> trilha_core::Result<Settings> {
    settings_from_json(&JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default())
}

pub fn read(settings: Ts<Settings>) -> JsResult<Settings> {
    Ok(parse(&settings.js_value())?)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
    parse(&preserve::deserialize(from)?).map_err(de::Error::custom)
}

pub(crate) fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
    let text = settings_to_json(settings);
    preserve::serialize(&JSON::parse(&text).unwrap_or_default(), to)
}
