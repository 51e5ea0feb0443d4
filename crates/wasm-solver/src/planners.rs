//! The planners that work out a whole story at once.

use trilha_core::genetic::Evolved;
use trilha_core::live::{Marched, march};
use trilha_core::pareto::{Front, ParetoMethod, ParetoOptions, pareto};
use trilha_core::sight::Watch;
use trilha_core::tactics::{self, Chased, Escape, Spread, Surround, Tactics, Traffic};
use trilha_core::terrain::Journey;
use trilha_core::{Cell, GeneticOptions, Preset};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::world::Pathfinder;

#[wasm_bindgen]
impl Pathfinder {
    pub fn journey(&self, path: Vec<Ts<Cell>>) -> JsResult<Option<Ts<Journey>>> {
        let path = path.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        path.iter().try_for_each(|&cell| self.graph().grid().check_inside("the cell", cell))?;
        Ok(Journey::along(&self.graph(), &path).map(|journey| journey.into_ts()).transpose()?)
    }

    pub fn evolve(
        &self,
        start: Ts<Cell>,
        goal: Ts<Cell>,
        preset: Ts<Preset>,
        options: Ts<GeneticOptions>,
        watch: Ts<Watch>,
    ) -> JsResult<Ts<Evolved>> {
        Ok(trilha_core::evolve_watched(
            &self.graph(),
            start.to_rust()?,
            goal.to_rust()?,
            preset.to_rust()?,
            &options.to_rust()?,
            &watch.to_rust()?,
        )?
        .into_ts()?)
    }

    pub fn pareto(
        &self,
        start: Ts<Cell>,
        goal: Ts<Cell>,
        method: Ts<ParetoMethod>,
        options: Ts<ParetoOptions>,
        watch: Ts<Watch>,
    ) -> JsResult<Ts<Front>> {
        let (start, goal, method) = (start.to_rust()?, goal.to_rust()?, method.to_rust()?);
        Ok(pareto(&self.graph(), start, goal, method, &options.to_rust()?, &watch.to_rust()?)?.into_ts()?)
    }

    pub fn exposure(&self, watch: Ts<Watch>) -> JsResult<Vec<f64>> {
        Ok(watch.to_rust()?.on(self.graph().grid())?)
    }

    pub fn traffic(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Traffic>> {
        Ok(tactics::traffic(&self.graph(), start.to_rust()?, goal.to_rust()?, &options.to_rust()?)?
            .into_ts()?)
    }

    pub fn flee(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Escape>> {
        let options = options.to_rust()?;
        let planner = tactics::Planner::flee(&self.graph(), start.to_rust()?, goal.to_rust()?, &options)?;
        Ok(planner.escape(&self.graph(), &options.threats)?.into_ts()?)
    }

    pub fn spread(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Spread>> {
        Ok(tactics::spread(&self.graph(), start.to_rust()?, goal.to_rust()?, &options.to_rust()?)?
            .into_ts()?)
    }

    pub fn surround(&self, target: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Surround>> {
        Ok(tactics::surround(&self.graph(), target.to_rust()?, &options.to_rust()?)?.into_ts()?)
    }

    pub fn chase(&self, target: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Chased>> {
        Ok(tactics::chase(&self.graph(), target.to_rust()?, &options.to_rust()?)?.into_ts()?)
    }

    pub fn march(&self, options: Ts<Tactics>) -> JsResult<Ts<Marched>> {
        Ok(march(&self.graph(), &options.to_rust()?)?.into_ts()?)
    }
}
