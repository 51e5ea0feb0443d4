//! How often `modern` and `hybrid` arrive, and how far over the optimum, with the default options.
//!
//! Usage: `cargo run --release --example genetic_quality -- FOLDER [SEED]`, with Moving AI's maps in FOLDER.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use trilha_core::map::Generator;
use trilha_core::{Cell, GeneticOptions, Graph, Grid, Movement, Preset, evolve};
use trilha_formats::{read_map, read_problems};

const RUNS: u64 = 100;

fn report(name: &str, preset: Preset, moves: u8, seed: u64, problems: &[(Grid, Cell, Cell)]) -> Result<()> {
    let run = |(number, (grid, start, goal)): (usize, &(Grid, Cell, Cell))| {
        let graph = Graph::new(grid.clone(), Movement::default().moves(moves));
        let result =
            evolve(&graph, *start, *goal, preset, &GeneticOptions::default().seed(seed + number as u64))?;
        Ok(result.cost.zip(result.optimal).map(|(cost, optimal)| 100.0 * (cost / optimal - 1.0)))
    };
    let gaps = problems.par_iter().enumerate().map(run).collect::<Result<Vec<_>>>()?;
    let gaps: Vec<f64> = gaps.into_iter().flatten().collect();
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    println!(
        "{name:20}{preset:8}{moves}-way  {:3} of {RUNS} arrive, {mean:.3}% over the optimum",
        gaps.len()
    );
    Ok(())
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).context("name the folder of Moving AI maps")?);
    let seed: u64 = std::env::args().nth(2).map_or(Ok(1), |seed| seed.parse())?;
    for percent in [20, 30] {
        let recipe = Generator::default().density(f64::from(percent) / 100.0);
        let maps = (0..RUNS)
            .map(|run| recipe.seed(1000 * seed + run).draw(50, 50))
            .collect::<Result<Vec<_>, _>>()?;
        report(&format!("50 × 50, {percent}% walls"), Preset::Modern, 4, seed, &maps)?;
    }
    for name in ["den312d", "den520d", "Berlin_0_256"] {
        let grid = read_map(name, &std::fs::read(folder.join(format!("{name}.map")))?)?.grid;
        let all =
            read_problems(name, &std::fs::read(folder.join(format!("{name}.map.scen")))?, &grid).result?.0;
        // Spread evenly over the file, which runs from short problems to long.
        let spread =
            (0..RUNS).map(|run| all[(run as usize * all.len() / RUNS as usize + seed as usize) % all.len()]);
        let problems: Vec<_> = spread.map(|problem| (grid.clone(), problem.start, problem.goal)).collect();
        for moves in [4, 8] {
            report(name, Preset::Hybrid, moves, seed, &problems)?;
        }
    }
    Ok(())
}
