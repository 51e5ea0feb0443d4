//! What both of the page's modules offer: runs to step through, links and generators.

mod scenarios;
mod stage;

pub use stage::Stage;
use trilha_wasm_data::JsResult;
use wasm_bindgen::prelude::*;

/// A seed from the platform's entropy, short enough to read out.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> JsResult<u32> {
    Ok(getrandom::u32().map_err(|error| trilha_core::Error::new(error.to_string()))? % 1_000_000)
}
