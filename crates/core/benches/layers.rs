//! The time to apply a threat and take it away again, by the size of the map and of the threat.

use std::hint::black_box;
use std::time::Instant;

use trilha_core::tactics::{CostLayer, CostLayers, Influence, Threat, Weights};
use trilha_core::{Cell, Graph, Grid, Movement};

const ROUNDS: u32 = 2000;

fn main() -> trilha_core::Result<()> {
    let mut first = None;
    for (side, radius) in [(128, 8.0), (1024, 8.0), (4096, 8.0), (4096, 16.0), (4096, 32.0)] {
        let graph = Graph::new(Grid::new(side, side)?, Movement::default());
        let mut layers = CostLayers::new(&graph, &Weights::default());
        let began = Instant::now();
        for _ in 0..ROUNDS {
            layers.threaten(
                &graph,
                graph.grid(),
                black_box(Threat::new(Cell::new(64, 64), radius)),
                Influence::Anywhere,
            );
            layers.clear(CostLayer::Threat);
        }
        let time = (began.elapsed() / ROUNDS).as_secs_f64() * 1e6;
        println!(
            "{side}², radius {radius}: {time:.1} µs, {:.1} × the first",
            time / *first.get_or_insert(time)
        );
    }
    Ok(())
}
