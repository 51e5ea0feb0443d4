//! The page's module: runs to step through, experiments, links, lessons and generators.

mod coursework;
mod experiment;
mod json;
mod lessons;
mod marking;
mod nodes;
mod options;
mod scenarios;
mod stage;
mod timeline;

use trilha_wasm_data::JsResult;
use wasm_bindgen::prelude::*;

/// A seed from the platform's entropy, short enough to read out.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> JsResult<u32> {
    Ok(getrandom::u32().map_err(|error| trilha_core::Error::unsupported(error.to_string()))? % 1_000_000)
}
