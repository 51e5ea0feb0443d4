//! Conversions between JavaScript values and Trilha's own. No algorithm lives here.

mod data;
mod experiment;
mod files;
mod pathfinder;
mod stage;

use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsError>;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A seed from the platform's entropy, short enough to read out.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> JsResult<u32> {
    Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 1_000_000)
}

/// The clock, in milliseconds. Pages, workers and Node all keep it on the global object.
fn now() -> f64 {
    thread_local! {
        static CLOCK: web_sys::Performance =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    CLOCK.with(web_sys::Performance::now)
}
