//! Results without frames: the core behind the npm library.

mod crowd;
mod evolution;
mod flow_field;
mod options;
mod planners;
mod searches;
mod slot;
mod world;

use trilha_core::Cell;
use trilha_playground::Capability;
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn capabilities() -> JsResult<Vec<Ts<Capability>>> {
    Ok(trilha_playground::capabilities().iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// Cells as x, y, x, y, which cross to JavaScript in one copy.
fn flat(cells: &[Cell]) -> Vec<i32> {
    // This crate is built for size, where a chain of iterators would make several calls for each cell.
    let mut pairs = vec![[0; 2]; cells.len()];
    let (slots, mut index) = (pairs.as_mut_slice(), 0);
    while index < cells.len() {
        slots[index] = [cells[index].x, cells[index].y];
        index += 1;
    }
    pairs.into_flattened()
}

fn cells(flat: &[i32]) -> Vec<Cell> {
    flat.as_chunks().0.iter().map(|&[x, y]| Cell::new(x, y)).collect()
}
