//! Maps as typed arrays, which cross to and from a worker without being taken apart.

use js_sys::{Float64Array, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use trilha_core::map::{GraphData, Hex, NamedGraph, Patch, Portal};
use trilha_core::terrain::{Heights, Landscape};
use trilha_core::{Grid, Rect};
use trilha_playground::{Scenario, Settings};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::JsResult;

/// The cells of a map or of a block of one, row by row.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MapData {
    width: usize,
    height: usize,
    /// 1 for a wall, 0 for open ground.
    #[serde(with = "preserve")]
    walls: Uint8Array,
    /// The cost of entering each cell; null if all cost 1.
    #[serde(with = "preserve")]
    #[tsify(type = "Float64Array | null")]
    costs: JsValue,
    /// The level of each cell; null if the map is flat.
    #[serde(default, with = "preserve")]
    #[tsify(type = "Float64Array | null")]
    levels: JsValue,
    /// The moves that are shut out of each cell: 1 for east, 2 for south, 4 for west and 8 for north. Null if none is.
    #[serde(default, with = "preserve")]
    #[tsify(type = "Uint8Array | null")]
    edges: JsValue,
    /// 1 for a cell that is set opaque, 2 for one that is set clear, and otherwise 0. Null if none is set.
    #[serde(default, with = "preserve")]
    #[tsify(type = "Uint8Array | null")]
    opacity: JsValue,
    /// The level that an image shows as white.
    #[serde(default)]
    white: f64,
    /// The height of that level, in cell widths.
    #[serde(default)]
    relief: f64,
    /// The recipe that the levels began from, which keeps a link short.
    #[serde(default)]
    origin: Option<Landscape>,
    /// How its hexagons are laid out; null if its cells are squares.
    #[serde(default)]
    hex: Option<Hex>,
    /// Each direction of each portal. A block of a map has none.
    #[serde(default)]
    portals: Vec<Portal>,
    /// The graph whose nodes its cells are, in the order of their cells. It then takes the place of all the rest.
    #[serde(default)]
    graph: Option<GraphData>,
}

/// A map, and all that is to be done on it.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ScenarioData {
    map: MapData,
    #[serde(with = "crate::settings")]
    settings: Settings,
}

fn numbers(value: &JsValue) -> Option<Vec<f64>> {
    value.is_truthy().then(|| Float64Array::new(value).to_vec())
}

fn opacity_bytes(opacity: &[Option<bool>]) -> JsValue {
    let bytes = Vec::from_iter(opacity.iter().map(|it| it.map_or(0, |opaque| if opaque { 1 } else { 2 })));
    Uint8Array::from(bytes.as_slice()).into()
}

impl MapData {
    pub fn new(grid: &Grid) -> Self {
        let walls: Vec<u8> = grid.walls().iter().map(|&wall| u8::from(wall)).collect();
        let costs = grid.costs().map_or(JsValue::NULL, |costs| Float64Array::from(costs).into());
        let heights = grid.heights();
        Self {
            width: grid.width(),
            height: grid.height(),
            walls: walls.as_slice().into(),
            costs,
            levels: heights.map_or(JsValue::NULL, |heights| Float64Array::from(heights.levels()).into()),
            edges: grid.edges().map_or(JsValue::NULL, |edges| Uint8Array::from(edges).into()),
            opacity: grid.opacity().map_or(JsValue::NULL, opacity_bytes),
            white: heights.map_or(1.0, Heights::white),
            relief: heights.map_or(1.0, Heights::relief),
            origin: heights.and_then(|heights| heights.origin),
            hex: grid.hex(),
            portals: grid.portals().collect(),
            graph: grid.named().map(|graph| graph.data().clone()),
        }
    }

    fn walls(&self) -> Vec<bool> {
        self.walls.to_vec().into_iter().map(|wall| wall != 0).collect()
    }

    fn edges(&self) -> Option<Vec<u8>> {
        self.edges.is_truthy().then(|| Uint8Array::new(&self.edges).to_vec())
    }

    fn opacity(&self) -> Option<Vec<Option<bool>>> {
        let bytes = self.opacity.is_truthy().then(|| Uint8Array::new(&self.opacity).to_vec())?;
        Some(bytes.into_iter().map(|byte| (byte != 0).then_some(byte == 1)).collect())
    }

    pub fn grid(&self) -> JsResult<Grid> {
        if let Some(graph) = &self.graph {
            return Ok(NamedGraph::new(graph.clone())?.into());
        }
        let grid = Grid::from_walls(self.width, self.height, self.walls())?;
        let mut grid = grid.with_hex(self.hex)?.with_portals(self.portals.iter().copied())?;
        if let Some(costs) = numbers(&self.costs) {
            grid = grid.with_costs(costs)?;
        }
        if let Some(levels) = numbers(&self.levels) {
            let mut heights = Heights::scaled(levels, self.white, self.relief)?;
            heights.origin = self.origin;
            grid = grid.with_heights(heights)?;
        }
        grid = self.opacity().into_iter().try_fold(grid, Grid::with_opacity)?;
        Ok(self.edges().into_iter().try_fold(grid, Grid::with_edges)?)
    }

    pub fn patch(&self, x: i32, y: i32) -> Patch {
        let mut patch = Patch::new(Rect { x, y, width: self.width as i32, height: self.height as i32 });
        (patch.walls, patch.costs, patch.levels, patch.edges) =
            (Some(self.walls()), numbers(&self.costs), numbers(&self.levels), self.edges());
        patch.opacity = self.opacity();
        patch
    }
}

impl ScenarioData {
    pub fn new(scenario: Scenario) -> Self {
        Self { map: MapData::new(&scenario.grid), settings: scenario.settings }
    }

    pub fn scenario(self) -> JsResult<Scenario> {
        Ok(Scenario::new(self.map.grid()?, self.settings)?)
    }
}

/// Refuses a size beyond the limits.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(width: f64, height: f64) -> JsResult<()> {
    Ok(Grid::check_size(width as u64, height as u64)?)
}
