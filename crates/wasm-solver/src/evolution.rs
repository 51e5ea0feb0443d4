use serde::Serialize;
use trilha_core::capability::Feature;
use trilha_core::genetic::{Evolution, GenerationStats};
use trilha_core::{Cell, Graph};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::slot::Slot;
use crate::world::Pathfinder;

/// One individual of a generation.
#[derive(Serialize, Tsify)]
pub struct Member {
    /// Higher is better.
    fitness: f64,
    /// Whether its route reaches the goal.
    arrived: bool,
    /// The cells that it passes through.
    path: Vec<Cell>,
}

/// It keeps the map as it was, since an edit would spoil the routes that have been bred.
#[wasm_bindgen]
pub struct Breeder {
    graph: Slot<Graph>,
    evolution: Slot<Evolution>,
    ignored: Vec<Feature>,
}

#[wasm_bindgen]
impl Breeder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        on: &Pathfinder,
        start: Ts<Cell>,
        goal: Ts<Cell>,
        options: &str,
        exposure: Option<Vec<f64>>,
    ) -> JsResult<Self> {
        let (graph, (preset, options)) = (&*on.graph(), crate::options::genetic(options, exposure)?);
        let evolution = Evolution::new(graph, start.to_rust()?, goal.to_rust()?, preset, &options)?;
        let ignored = preset.ignored(graph, &options);
        Ok(Self { graph: Slot::new(graph.clone()), evolution: Slot::new(evolution), ignored })
    }

    pub fn release(&self) {
        self.graph.release();
        self.evolution.release();
    }

    pub fn generation(&self) -> u32 {
        self.evolution.get().generation()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.evolution.get().is_over()
    }

    pub fn seek(&self, generation: u32) -> JsResult<()> {
        let (graph, mut evolution) = (self.graph.get(), self.evolution.get_mut());
        let last = evolution.last_generation();
        evolution.seek(&graph, generation.min(last));
        Ok(evolution.check_fitness(&graph)?)
    }

    pub fn history(&self, from: usize) -> JsResult<Vec<Ts<GenerationStats>>> {
        Ok(self.evolution.get().history().iter().skip(from).map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    pub fn population(&self, most: usize) -> JsResult<Vec<Ts<Member>>> {
        let (graph, evolution) = (self.graph.get(), self.evolution.get());
        let members = evolution.population().iter().take(most).map(|one| {
            Member { fitness: one.fitness, arrived: one.arrived, path: evolution.path(&graph, one) }.into_ts()
        });
        Ok(members.collect::<Result<_, _>>()?)
    }

    pub fn ignored(&self) -> JsResult<Vec<Ts<Feature>>> {
        Ok(self.ignored.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }
}
