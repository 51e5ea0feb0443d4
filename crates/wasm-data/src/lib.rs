//! What the WebAssembly modules share. No algorithm lives here or in them.

mod maps;
pub mod settings;

pub use maps::{MapData, ScenarioData};
use wasm_bindgen::prelude::*;

pub type JsResult<T> = Result<T, JsError>;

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
