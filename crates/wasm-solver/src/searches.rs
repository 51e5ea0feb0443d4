//! Searches, whole or as jobs.

use js_sys::{Float64Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use trilha_core::capability::Feature;
use trilha_core::live::{Finished, Job, Request};
use trilha_core::search::{CellRuns, Explored, Verdict, check_heuristic};
use trilha_core::{Algorithm, Cell, Outcome, Query};
use trilha_wasm_data::{JsResult, Thrown};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::options::{self, HEURISTIC, RANGE, ROUTE};
use crate::world::Pathfinder;
use crate::{cells, flat};

/// Cells, each with what it costs to reach.
#[derive(Serialize, Tsify)]
pub struct Range(Vec<(Cell, f64)>);

/// What `findPath` gives.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null, hashmap_as_object)]
pub struct PathResult {
    #[serde(flatten)]
    outcome: Outcome,
    /// With a `budget`: every cell that the start can reach for it, with its cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<Vec<(Cell, f64)>>,
}

/// A job's cells, as runs for `cellsOfRuns`.
#[derive(Serialize, Tsify)]
pub struct Sets {
    width: u32,
    #[serde(with = "preserve")]
    open: Uint32Array,
    #[serde(with = "preserve")]
    closed: Uint32Array,
}

impl Sets {
    fn new(Explored { open, closed, .. }: Explored) -> Self {
        let packed = |cells: &CellRuns| cells.runs.as_flattened().into();
        Self { width: open.width, open: packed(&open), closed: packed(&closed) }
    }
}

/// As x, y, x, y.
#[wasm_bindgen(js_name = cellsOfRuns)]
pub fn cells_of_runs(runs: &[u32], width: u32) -> Vec<i32> {
    flat(&CellRuns { width, runs: runs.as_chunks().0.to_vec() }.cells())
}

/// A job that has ended, with an outcome or an error.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ended {
    job: u32,
    outcome: Option<Outcome>,
    #[serde(with = "preserve")]
    #[tsify(type = "Error | null")]
    error: JsValue,
    sets: Sets,
}

#[wasm_bindgen]
impl Pathfinder {
    pub fn solve(&self, options: &str, cells: &[i32], values: Vec<Float64Array>) -> JsResult<Ts<PathResult>> {
        let (request, mut world) = (options::request(options, ROUTE, cells, &values)?, self.world.get_mut());
        let (mut outcome, reachable) = (world.find(&request)?, world.within_budget(&request)?);
        outcome.ignored.retain(|&feature| feature != Feature::Budget);
        Ok(PathResult { outcome, reachable }.into_ts()?)
    }

    /// Empty if there is no route. It takes only numbers, since reading options costs more than a short search.
    pub fn route(
        &self,
        x: i32,
        y: i32,
        to_x: i32,
        to_y: i32,
        jumps: bool,
        blocked: &[i32],
    ) -> JsResult<Vec<i32>> {
        let algorithm = if jumps { Algorithm::JumpPoint } else { Algorithm::AStar };
        let query = Query::new(Cell::new(x, y), Cell::new(to_x, to_y)).algorithm(algorithm);
        let request = Request::from(query).blocked(cells(blocked));
        let (cost, path) = self.world.get_mut().route(&request)?.unwrap_or_default();
        self.route_cost.set(cost);
        Ok(flat(&path))
    }

    #[wasm_bindgen(js_name = routeCost)]
    pub fn route_cost(&self) -> f64 {
        self.route_cost.get()
    }

    #[wasm_bindgen(js_name = checkHeuristic)]
    pub fn check_heuristic(&self, options: &str, cells: &[i32]) -> JsResult<Ts<Verdict>> {
        Ok(check_heuristic(&self.graph(), &options::request(options, HEURISTIC, cells, &[])?.query)?
            .into_ts()?)
    }

    pub fn within(
        &self,
        budget: f64,
        options: &str,
        cells: &[i32],
        values: Vec<Float64Array>,
    ) -> JsResult<Ts<Range>> {
        let mut request = options::request(options, RANGE, cells, &values)?;
        request.query.route.budget = Some(budget);
        Ok(Range(self.world.get_mut().within_budget(&request)?.unwrap_or_default()).into_ts()?)
    }

    pub fn request(&self, options: &str, cells: &[i32], values: Vec<Float64Array>) -> JsResult<u32> {
        Ok(self.world.get_mut().request(options::request(options, ROUTE, cells, &values)?)?.0)
    }

    pub fn cancel(&self, job: u32) {
        self.world.get_mut().cancel(Job(job));
    }

    pub fn sets(&self, job: u32) -> JsResult<Ts<Sets>> {
        Ok(Sets::new(self.world.get().explored(Job(job))).into_ts()?)
    }

    pub fn update(&self, steps: u32) -> JsResult<Vec<Ts<Ended>>> {
        let ended = |Finished { job, result, explored, .. }| {
            let error =
                result.as_ref().err().map_or(JsValue::NULL, |error| Thrown::from(error.clone()).into());
            Ended { job: job.0, outcome: result.ok(), error, sets: Sets::new(explored) }.into_ts()
        };
        Ok(self.world.get_mut().update(steps).into_iter().map(ended).collect::<Result<_, _>>()?)
    }
}
