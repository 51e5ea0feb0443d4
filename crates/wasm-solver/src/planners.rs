//! The planners that work out a whole story at once.

use trilha_core::Cell;
use trilha_core::genetic::Evolved;
use trilha_core::live::{Marched, march};
use trilha_core::pareto::{Front, pareto};
use trilha_core::sight::Watch;
use trilha_core::tactics::{self, Chased, Escape, Spread, Surround, Tactics, Traffic};
use trilha_core::terrain::Journey;
use trilha_core::tour::{Tour, tour};
use trilha_formats::Result;
use trilha_wasm_data::{JsResult, Options};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::options;
use crate::world::Pathfinder;

fn read(tactics: &str) -> Result<Tactics> {
    Options::read(tactics, Tactics::NAMES)
}

#[wasm_bindgen]
impl Pathfinder {
    pub fn journey(&self, path: Vec<Ts<Cell>>) -> JsResult<Option<Ts<Journey>>> {
        let path = path.iter().map(Ts::to_rust).collect::<std::result::Result<Vec<_>, _>>()?;
        path.iter().try_for_each(|&cell| self.graph().grid().check_inside("the cell", cell))?;
        Ok(Journey::along(&self.graph(), &path).map(|journey| journey.into_ts()).transpose()?)
    }

    pub fn evolve(
        &self,
        start: Ts<Cell>,
        goal: Ts<Cell>,
        options: &str,
        exposure: Option<Vec<f64>>,
    ) -> JsResult<Ts<Evolved>> {
        let (preset, options) = options::genetic(options, exposure)?;
        Ok(trilha_core::evolve(&self.graph(), start.to_rust()?, goal.to_rust()?, preset, &options)?
            .into_ts()?)
    }

    pub fn pareto(
        &self,
        start: Ts<Cell>,
        goal: Ts<Cell>,
        options: &str,
        exposure: Option<Vec<f64>>,
    ) -> JsResult<Ts<Front>> {
        let (method, options, watch) = options::tradeoff(options, exposure)?;
        Ok(pareto(&self.graph(), start.to_rust()?, goal.to_rust()?, method, &options, &watch)?.into_ts()?)
    }

    /// `cells` is the start, then the goal if the tour ends at one, and then each stop.
    pub fn tour(&self, cells: &[i32], has_goal: bool, options: &str) -> JsResult<Ts<Tour>> {
        let (cells, (method, options)) = (crate::cells(cells), options::tour(options)?);
        let (ends, stops) = cells.split_at(1 + usize::from(has_goal));
        Ok(tour(&self.graph(), ends[0], stops, ends.get(1).copied(), method, &options)?.into_ts()?)
    }

    pub fn exposure(&self, watch: &str) -> JsResult<Vec<f64>> {
        Ok(Options::read::<Watch>(watch, Watch::NAMES)?.on(self.graph().grid())?)
    }

    pub fn traffic(&self, start: Ts<Cell>, goal: Ts<Cell>, options: &str) -> JsResult<Ts<Traffic>> {
        Ok(tactics::traffic(&self.graph(), start.to_rust()?, goal.to_rust()?, &read(options)?)?.into_ts()?)
    }

    pub fn flee(&self, start: Ts<Cell>, goal: Ts<Cell>, options: &str) -> JsResult<Ts<Escape>> {
        let options = read(options)?;
        let planner = tactics::Planner::flee(&self.graph(), start.to_rust()?, goal.to_rust()?, &options)?;
        Ok(planner.escape(&self.graph(), &options.threats)?.into_ts()?)
    }

    pub fn spread(&self, start: Ts<Cell>, goal: Ts<Cell>, options: &str) -> JsResult<Ts<Spread>> {
        Ok(tactics::spread(&self.graph(), start.to_rust()?, goal.to_rust()?, &read(options)?)?.into_ts()?)
    }

    pub fn surround(&self, target: Ts<Cell>, options: &str) -> JsResult<Ts<Surround>> {
        Ok(tactics::surround(&self.graph(), target.to_rust()?, &read(options)?)?.into_ts()?)
    }

    pub fn chase(&self, target: Ts<Cell>, options: &str) -> JsResult<Ts<Chased>> {
        Ok(tactics::chase(&self.graph(), target.to_rust()?, &read(options)?)?.into_ts()?)
    }

    pub fn march(&self, options: &str) -> JsResult<Ts<Marched>> {
        Ok(march(&self.graph(), &read(options)?)?.into_ts()?)
    }
}
