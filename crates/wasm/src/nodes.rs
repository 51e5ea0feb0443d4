//! What the page's graph editor asks of the core.

use trilha_core::map::{GraphData, NamedGraph};
use trilha_wasm_data::{JsResult, MapData};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The map of a graph, with its nodes in the core's order. Throws if the core refuses the graph.
#[wasm_bindgen(js_name = mapOfGraph)]
pub fn map_of_graph(graph: Ts<GraphData>) -> JsResult<Ts<MapData>> {
    Ok(MapData::new(&NamedGraph::new(graph.to_rust()?)?.into()).into_ts()?)
}
