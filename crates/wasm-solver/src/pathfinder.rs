//! The core's planners, for programs that want results and not frames.

use serde::Serialize;
use trilha_core::genetic::Evolved;
use trilha_core::map::Patch;
use trilha_core::pareto::{Front, ParetoMethod, ParetoOptions, pareto};
use trilha_core::search::{Verdict, check_estimate};
use trilha_core::sight::Watch;
use trilha_core::tactics::{self, Chased, Escape, Spread, Surround, Tactics, Traffic};
use trilha_core::terrain::{Journey, Profile};
use trilha_core::{Cell, GeneticOptions, Graph, Movement, Outcome, Preset, Query, Rect, Search};
use trilha_wasm_data::{JsResult, MapData};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Cells, each with what it costs to reach.
#[derive(Serialize, Tsify)]
pub struct Range(Vec<(Cell, f64)>);

/// A map prepared for planning, with the memory of one search.
#[wasm_bindgen]
pub struct Pathfinder {
    graph: Graph,
    search: Search,
}

#[wasm_bindgen]
impl Pathfinder {
    #[wasm_bindgen(constructor)]
    pub fn new(map: Ts<MapData>, movement: Ts<Movement>, profile: Ts<Profile>) -> JsResult<Self> {
        let (movement, profile) = (movement.to_rust()?, profile.to_rust()?);
        movement.validate()?;
        profile.validate()?;
        Ok(Self {
            graph: Graph::with_profile(map.to_rust()?.grid()?, movement, profile),
            search: Search::new(),
        })
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, cell: Ts<Cell>, wall: bool) -> JsResult<()> {
        let mut patch = self.patch_at(cell)?;
        patch.walls = Some(vec![wall]);
        Ok(self.graph.edit(&patch)?)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, cell: Ts<Cell>, cost: f64) -> JsResult<()> {
        let mut patch = self.patch_at(cell)?;
        patch.costs = Some(vec![cost]);
        Ok(self.graph.edit(&patch)?)
    }

    fn patch_at(&self, cell: Ts<Cell>) -> JsResult<Patch> {
        let cell = cell.to_rust()?;
        self.graph.grid().check_inside("the cell", cell)?;
        Ok(Patch::new(Rect { x: cell.x, y: cell.y, width: 1, height: 1 }))
    }

    pub fn solve(&mut self, query: Ts<Query>) -> JsResult<Ts<Outcome>> {
        Ok(self.search.solve(&self.graph, &query.to_rust()?)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = checkEstimate)]
    pub fn check_estimate(&self, query: Ts<Query>) -> JsResult<Ts<Verdict>> {
        Ok(check_estimate(&self.graph, &query.to_rust()?)?.into_ts()?)
    }

    pub fn within(&mut self, start: Ts<Cell>, budget: f64) -> JsResult<Ts<Range>> {
        Ok(Range(self.search.within(&self.graph, start.to_rust()?, budget)?).into_ts()?)
    }

    #[wasm_bindgen(js_name = withinBudget)]
    pub fn within_budget(&mut self, query: Ts<Query>) -> JsResult<Ts<Range>> {
        Ok(Range(self.search.within_budget(&self.graph, &query.to_rust()?)?.unwrap_or_default()).into_ts()?)
    }

    pub fn journey(&self, path: Vec<Ts<Cell>>) -> JsResult<Option<Ts<Journey>>> {
        let path = path.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        path.iter().try_for_each(|&cell| self.graph.grid().check_inside("the cell", cell))?;
        Ok(Journey::along(&self.graph, &path).map(|journey| journey.into_ts()).transpose()?)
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
            &self.graph,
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
        Ok(pareto(&self.graph, start, goal, method, &options.to_rust()?, &watch.to_rust()?)?.into_ts()?)
    }

    pub fn exposure(&self, watch: Ts<Watch>) -> JsResult<Vec<f64>> {
        Ok(watch.to_rust()?.on(self.graph.grid())?)
    }

    pub fn traffic(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Traffic>> {
        Ok(tactics::traffic(&self.graph, start.to_rust()?, goal.to_rust()?, &options.to_rust()?)?
            .into_ts()?)
    }

    pub fn flee(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Escape>> {
        let options = options.to_rust()?;
        let planner = tactics::Planner::flee(&self.graph, start.to_rust()?, goal.to_rust()?, &options)?;
        Ok(planner.escape(&self.graph, &options.threats)?.into_ts()?)
    }

    pub fn spread(&self, start: Ts<Cell>, goal: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Spread>> {
        Ok(tactics::spread(&self.graph, start.to_rust()?, goal.to_rust()?, &options.to_rust()?)?.into_ts()?)
    }

    pub fn surround(&self, target: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Surround>> {
        Ok(tactics::surround(&self.graph, target.to_rust()?, &options.to_rust()?)?.into_ts()?)
    }

    pub fn chase(&self, target: Ts<Cell>, options: Ts<Tactics>) -> JsResult<Ts<Chased>> {
        Ok(tactics::chase(&self.graph, target.to_rust()?, &options.to_rust()?)?.into_ts()?)
    }
}
