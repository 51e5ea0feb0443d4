//! Values that cross as JSON text, which leaves out what is absent and keeps objects plain.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};

pub fn read<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> JsResult<T> {
    let text = JSON::stringify(&value.js_value()).ok().and_then(|text| text.as_string());
    Ok(trilha_formats::from_value(serde_json::from_str(&text.unwrap_or_default())?)?)
}

pub fn write<T: Tsify + Serialize>(value: &T) -> JsResult<Ts<T>> {
    Ok(Ts::new_unchecked(JSON::parse(&serde_json::to_string(value)?).unwrap_or_default()))
}
