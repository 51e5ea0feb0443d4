use trilha_playground::experiment::{Plan, Table, Trial};
use trilha_wasm_data::{JsResult, ScenarioData, now};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The numbered runs of a scenario's experiment.
#[wasm_bindgen]
pub struct Experiment(Plan);

#[wasm_bindgen]
impl Experiment {
    /// Throws the reason if the experiment is empty, oversized or invalid.
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: Ts<ScenarioData>) -> JsResult<Self> {
        Ok(Self(Plan::new(&scenario.to_rust()?.scenario()?)?))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn run(&self, index: usize) -> JsResult<Ts<Trial>> {
        Ok(self.0.run(index, now)?.into_ts()?)
    }

    /// Sums up any of the trials, in any order.
    pub fn table(&self, trials: Vec<Ts<Trial>>) -> JsResult<Ts<Table>> {
        Ok(self.sum_up(&trials)?.into_ts()?)
    }

    /// One run, ready to open in Compare.
    pub fn scenario(&self, index: usize) -> JsResult<Ts<ScenarioData>> {
        Ok(ScenarioData::new(self.0.scenario(index)?).into_ts()?)
    }

    /// The table's rows.
    pub fn csv(&self, trials: Vec<Ts<Trial>>) -> JsResult<String> {
        Ok(trilha_formats::to_csv(&self.sum_up(&trials)?))
    }

    /// A row for each run.
    #[wasm_bindgen(js_name = runsCsv)]
    pub fn runs_csv(&self, trials: Vec<Ts<Trial>>) -> JsResult<String> {
        let trials = read(&trials)?;
        Ok(trilha_formats::runs_to_csv(&self.0.table(&trials), &trials))
    }

    /// A row for each point of the convergence curves.
    #[wasm_bindgen(js_name = curvesCsv)]
    pub fn curves_csv(&self, trials: Vec<Ts<Trial>>) -> JsResult<String> {
        Ok(trilha_formats::curves_to_csv(&self.sum_up(&trials)?))
    }

    fn sum_up(&self, trials: &[Ts<Trial>]) -> JsResult<Table> {
        Ok(self.0.table(&read(trials)?))
    }
}

fn read(trials: &[Ts<Trial>]) -> JsResult<Vec<Trial>> {
    Ok(trials.iter().map(Ts::to_rust).collect::<Result<_, _>>()?)
}
