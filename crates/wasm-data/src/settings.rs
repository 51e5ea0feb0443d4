//! Settings cross as JSON text. That reuses the code that links need, and keeps the first download small.

use js_sys::JSON;
use serde::{Deserializer, Serializer, de, ser};
use serde_wasm_bindgen::preserve;
use trilha_core::Settings;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::JsResult;

fn parse(value: &JsValue) -> serde_json::Result<Settings> {
    serde_json::from_str(&JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default())
}

pub fn read(settings: Ts<Settings>) -> JsResult<Settings> {
    Ok(parse(&settings.js_value())?)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
    parse(&preserve::deserialize(from)?).map_err(de::Error::custom)
}

pub(crate) fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
    let text = serde_json::to_value(settings).map_err(ser::Error::custom)?.to_string();
    preserve::serialize(&JSON::parse(&text).unwrap_or_default(), to)
}
