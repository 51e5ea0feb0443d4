//! What the WebAssembly modules share. No algorithm lives here or in them.

mod maps;
mod options;
pub mod settings;
mod thrown;

pub use maps::{MapData, ScenarioData};
pub use options::Options;
pub use thrown::{JsResult, Thrown};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// The clock, in milliseconds. Pages, workers and Node all keep it on the global object.
pub fn now() -> f64 {
    thread_local! {
        static CLOCK: web_sys::Performance =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    CLOCK.with(web_sys::Performance::now)
}
