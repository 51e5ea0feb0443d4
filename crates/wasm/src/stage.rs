use js_sys::{Int16Array, Reflect, Uint8Array};
use trilha_core::live::March;
use trilha_core::search::Expansion;
use trilha_core::tour::{Progress, scatter_stops};
use trilha_core::{Cell, Rect};
use trilha_formats::link;
use trilha_playground::run::{self, Finish, Focus, Frame, LayerKind, Side};
use trilha_playground::{Method, Settings};
use trilha_wasm_data::{JsResult, MapData, ScenarioData, now, settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A scenario being played and edited.
#[wasm_bindgen]
pub struct Stage {
    stage: run::Stage,
    /// The map's part of a link, which playing leaves unchanged.
    packed_map: Option<String>,
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: Ts<ScenarioData>) -> JsResult<Self> {
        Ok(Self { stage: run::Stage::new(scenario.to_rust()?.scenario()?), packed_map: None })
    }

    /// Times one method on this map.
    pub fn race(&self, settings: Ts<Settings>, method: Ts<Method>) -> JsResult<Ts<Finish>> {
        Ok(run::race(self.stage.graph(), &settings::read(settings)?, method.to_rust()?, now).into_ts()?)
    }

    /// Throws if the settings make no sense on this map.
    pub fn check(&self, settings: Ts<Settings>) -> JsResult<()> {
        Ok(self.stage.check(&settings::read(settings)?)?)
    }

    /// Throws if a crowd with these settings could not set off on the map.
    #[wasm_bindgen(js_name = checkCrowd)]
    pub fn check_crowd(&self, settings: Ts<Settings>) -> JsResult<()> {
        Ok(March::new(self.stage.graph(), &settings::read(settings)?.tactics).map(drop)?)
    }

    pub fn configure(&mut self, settings: Ts<Settings>) -> JsResult<()> {
        Ok(self.stage.configure(settings::read(settings)?)?)
    }

    /// Replaces the block whose upper left cell is at `x`, `y`.
    pub fn edit(&mut self, x: i32, y: i32, block: Ts<MapData>) -> JsResult<()> {
        self.packed_map = None;
        Ok(self.stage.edit(&block.to_rust()?.patch(x, y))?)
    }

    /// Works towards a step for about so many milliseconds, and gives its frame if that was enough.
    pub fn frame(
        &mut self,
        side: Ts<Side>,
        step: u32,
        focus: Ts<Focus>,
        milliseconds: f64,
    ) -> JsResult<Option<Ts<Frame>>> {
        let (side, deadline) = (side.to_rust()?, now() + milliseconds);
        while !self.stage.approach(side, step)? {
            if now() >= deadline {
                return Ok(None);
            }
        }
        with_typed_arrays(self.stage.frame(side, step, &focus.to_rust()?)?).map(Some)
    }

    /// How far the search for a tour's legs has come, while a pane waits for it.
    pub fn progress(&self, side: Ts<Side>) -> JsResult<Option<Ts<Progress>>> {
        Ok(self.stage.progress(side.to_rust()?).map(|it| it.into_ts()).transpose()?)
    }

    /// Stops at random among the cells that the start can reach.
    #[wasm_bindgen(js_name = scatterStops)]
    pub fn scatter_stops(&self, start: Ts<Cell>, count: usize, seed: u32) -> JsResult<Vec<Ts<Cell>>> {
        let stops = scatter_stops(self.stage.graph(), start.to_rust()?, count, seed.into())?;
        Ok(stops.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// A sentence on the options that a pane's run takes no account of.
    pub fn ignored(&self, side: Ts<Side>) -> JsResult<Option<String>> {
        Ok(self.stage.ignored(side.to_rust()?))
    }

    pub fn layer(&self, side: Ts<Side>, kind: Ts<LayerKind>) -> JsResult<Option<Vec<f64>>> {
        Ok(self.stage.layer(side.to_rust()?, kind.to_rust()?))
    }

    /// Each expansion of a pane's search, flat: x, y, its heading's place in `Direction::ALL` or else -1, g, h.
    pub fn trace(&self, side: Ts<Side>) -> JsResult<Vec<f64>> {
        let row = |it: Expansion| {
            let heading = it.heading.map_or(-1.0, |heading| f64::from(heading as u8));
            [it.cell.x.into(), it.cell.y.into(), heading, it.g, it.h]
        };
        Ok(self.stage.trace(side.to_rust()?)?.into_iter().flat_map(row).collect())
    }

    /// Two bytes for each cell of a block: its slope in degrees, plus 128 if that is too steep; then
    /// 32 for each doubling of the cost of crossing it on the level. With a tick, it is of a chase's map.
    pub fn slopes(&self, area: Ts<Rect>, tick: Option<u32>) -> JsResult<Vec<u8>> {
        let (graph, area) = (self.stage.ground_at(tick.unwrap_or(u32::MAX))?, area.to_rust()?);
        let bytes = |cell| {
            let slope = graph.slope(cell).round() as u8 | u8::from(graph.is_too_steep(cell)) << 7;
            [slope, (32.0 * graph.level_cost(cell).log2()) as u8]
        };
        Ok(area.clipped(graph.grid().bounds()).cells().flat_map(bytes).collect())
    }

    /// The fragment of a link to this map with these settings.
    pub fn link(&mut self, settings: Ts<Settings>) -> JsResult<String> {
        let map = self.packed_map.get_or_insert_with(|| link::pack_map(&self.stage.scenario().grid));
        Ok(link::join(&settings::read(settings)?, map))
    }

    /// The saved file of this map with these settings.
    pub fn json(&self, settings: Ts<Settings>) -> JsResult<String> {
        let mut scenario = self.stage.scenario();
        scenario.settings = settings::read(settings)?;
        Ok(trilha_formats::to_json(&scenario))
    }
}

/// Serde would make a JavaScript number of each cell, so the bulk is taken out and put back as typed arrays.
fn with_typed_arrays(mut frame: Frame) -> JsResult<Ts<Frame>> {
    let picture = &mut frame.picture;
    let layers = picture
        .layers
        .iter_mut()
        .map(|layer| Uint8Array::from(&std::mem::take(&mut layer.values)[..]).into());
    let lines = picture.lines.iter_mut().map(|line| {
        let flat: Vec<i16> = line.cells.drain(..).flat_map(|cell| [cell.x as i16, cell.y as i16]).collect();
        Int16Array::from(flat.as_slice()).into()
    });
    let bulk: [(_, _, Vec<JsValue>); 2] =
        [("layers", "values", layers.collect()), ("lines", "cells", lines.collect())];
    let frame = frame.into_ts()?;
    let restore = || -> Result<(), JsValue> {
        let picture = Reflect::get(&frame.js_value(), &"picture".into())?;
        for (list, field, arrays) in bulk {
            let (list, field) = (Reflect::get(&picture, &list.into())?, field.into());
            for (index, array) in (0..).zip(arrays) {
                Reflect::set(&Reflect::get_u32(&list, index)?, &field, &array)?;
            }
        }
        Ok(())
    };
    restore().map_err(|_| trilha_core::Error::invalid("a frame could not be converted"))?;
    Ok(frame)
}
