//! Searches, whole or as jobs.

use js_sys::{Float64Array, Int32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use trilha_core::live::{Finished, Job, Request};
use trilha_core::search::{Verdict, check_estimate};
use trilha_core::{Algorithm, Cell, Outcome, Query};
use trilha_wasm_data::{JsResult, Thrown};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::flat;
use crate::world::Pathfinder;

/// Cells, each with what it costs to reach.
#[derive(Serialize, Tsify)]
pub struct Range(Vec<(Cell, f64)>);

/// A job's cells, as x, y, x, y.
#[derive(Serialize, Tsify)]
pub struct Sets {
    #[serde(with = "preserve")]
    open: Int32Array,
    #[serde(with = "preserve")]
    closed: Int32Array,
}

impl Sets {
    fn new((open, closed): (Vec<Cell>, Vec<Cell>)) -> Self {
        Self { open: flat(&open)[..].into(), closed: flat(&closed)[..].into() }
    }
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

/// A layer's values for every cell come apart from the rest, as a typed array.
fn joined(request: Ts<Request>, values: Vec<Float64Array>) -> JsResult<Request> {
    let mut request = request.to_rust()?;
    request.layers.iter_mut().zip(values).for_each(|(layer, values)| layer.values = values.to_vec());
    Ok(request)
}

#[wasm_bindgen]
impl Pathfinder {
    pub fn solve(&mut self, request: Ts<Request>, values: Vec<Float64Array>) -> JsResult<Ts<Outcome>> {
        Ok(self.world.find(&joined(request, values)?)?.into_ts()?)
    }

    /// Empty if there is no route. It takes only numbers, since reading options costs more than a short search.
    pub fn route(&mut self, x: i32, y: i32, to_x: i32, to_y: i32, jumps: bool) -> JsResult<Vec<i32>> {
        let algorithm = if jumps { Algorithm::JumpPoint } else { Algorithm::AStar };
        let query = Query::new(Cell::new(x, y), Cell::new(to_x, to_y)).algorithm(algorithm);
        let (cost, path) = self.world.route(&query.into())?.unwrap_or_default();
        self.route_cost = cost;
        Ok(flat(&path))
    }

    #[wasm_bindgen(js_name = checkEstimate)]
    pub fn check_estimate(&self, query: Ts<Query>) -> JsResult<Ts<Verdict>> {
        Ok(check_estimate(self.graph(), &query.to_rust()?)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = withinBudget)]
    pub fn within_budget(&mut self, request: Ts<Request>, values: Vec<Float64Array>) -> JsResult<Ts<Range>> {
        Ok(Range(self.world.within_budget(&joined(request, values)?)?.unwrap_or_default()).into_ts()?)
    }

    pub fn request(&mut self, request: Ts<Request>, values: Vec<Float64Array>) -> JsResult<u32> {
        Ok(self.world.request(joined(request, values)?)?.0)
    }

    pub fn cancel(&mut self, job: u32) {
        self.world.cancel(Job(job));
    }

    pub fn sets(&self, job: u32) -> JsResult<Ts<Sets>> {
        Ok(Sets::new(self.world.open_and_closed(Job(job))).into_ts()?)
    }

    pub fn update(&mut self, steps: u32) -> JsResult<Vec<Ts<Ended>>> {
        let ended = |Finished { job, result, open, closed, .. }| {
            let error =
                result.as_ref().err().map_or(JsValue::NULL, |error| Thrown::from(error.clone()).into());
            Ended { job: job.0, outcome: result.ok(), error, sets: Sets::new((open, closed)) }.into_ts()
        };
        Ok(self.world.update(steps).into_iter().map(ended).collect::<Result<_, _>>()?)
    }
}
