//! How often every unit of a crowd arrives, and how much longer they take than alone.
//!
//! Usage: `cargo run --release --example crowds -- FOLDER [RUNS]`, with Moving AI's `den312d.map` in FOLDER.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use anyhow::{Context, Result};
use trilha_core::live::{UnitOptions, UnitState};
use trilha_core::map::{Generator, Layout, Region, far_apart_cells};
use trilha_core::{Cell, Graph, Grid, Movement, Query, World};

const MOST_TICKS: usize = 3000;

/// Shelves of 8 × 2 cells, with aisles one cell wide.
fn warehouse() -> Result<Grid> {
    let is_shelf = |x: usize, y: usize| (4..49).contains(&x) && (x - 4) % 9 < 8 && !y.is_multiple_of(3);
    Ok(Grid::from_walls(53, 31, (0..53 * 31).map(|index| is_shelf(index % 53, index / 53)).collect())?)
}

/// The units' summed times over their lone routes', if all arrive; and the ticks played.
fn play(grid: Grid, moves: u8, count: usize) -> Result<(Option<f64>, usize)> {
    let mut world = World::new(Graph::new(grid, Movement::default().moves(moves)));
    let (origin, _) = far_apart_cells(world.graph()).context("the map is all walls")?;
    let mut open = Vec::from_iter(Region::around(world.graph(), origin).cells(world.graph()));
    let mut scattered = || -> Vec<Cell> {
        let salt = RandomState::new();
        open.sort_by_key(|cell| salt.hash_one(cell));
        open[..count].to_vec()
    };
    let (starts, goals, mut crowd, mut alone) = (scattered(), scattered(), world.crowd()?, 0.0);
    for (&start, &goal) in starts.iter().zip(&goals) {
        let unit = crowd.add(&world, start, UnitOptions::default())?;
        crowd.go_to(unit, goal)?;
        alone += world.find(&Query::new(start, goal).into())?.cost.context("a goal is cut off")?;
    }
    // A unit's time runs until it is on its goal for good.
    let mut times = vec![0; count];
    for tick in 1..=MOST_TICKS {
        crowd
            .units()
            .filter(|(unit, cell, _)| *cell != goals[unit.slot()])
            .for_each(|(unit, ..)| times[unit.slot()] = tick);
        crowd.step(&world)?;
        if crowd.units().all(|(unit, cell, _)| cell == goals[unit.slot()]) {
            return Ok((Some(times.iter().sum::<usize>() as f64 / alone), tick));
        }
        if crowd.units().all(|(.., state)| state != UnitState::Moving) && tick.is_multiple_of(600) {
            return Ok((None, tick));
        }
    }
    Ok((None, MOST_TICKS))
}

fn main() -> Result<()> {
    let folder = std::env::args().nth(1).context("name the folder of Moving AI maps")?;
    let runs: u64 = std::env::args().nth(2).map_or(Ok(100), |runs| runs.parse())?;
    let den = trilha_formats::read_map("den312d", &std::fs::read(format!("{folder}/den312d.map"))?)?.grid;
    let drawn =
        |layout, side| move |seed| Ok(Generator::default().layout(layout).seed(seed).draw(side, side)?.0);
    type Maps<'a> = &'a dyn Fn(u64) -> Result<Grid>;
    let cases: [(&str, Maps, usize); 6] = [
        ("32 × 32, 20% walls", &drawn(Layout::Random, 32), 50),
        ("32 × 32, 20% walls", &drawn(Layout::Random, 32), 100),
        ("`den312d`", &|_| Ok(den.clone()), 200),
        ("Rooms, 32 × 32", &drawn(Layout::Rooms, 32), 100),
        ("Warehouse, 53 × 31, aisles of one cell", &|_| warehouse(), 100),
        ("Maze, 31 × 31, no loops", &drawn(Layout::Maze, 31), 10),
    ];
    println!("| Map | Units | Moves | All arrive | Time over lone routes: mean | Worst | µs a tick |");
    for (name, maps, count) in cases {
        for moves in [4, 8] {
            let began = Instant::now();
            let games = (0..runs).map(|seed| play(maps(seed)?, moves, count)).collect::<Result<Vec<_>>>()?;
            let ratios = Vec::from_iter(games.iter().filter_map(|game| game.0));
            let (mean, worst) = (
                ratios.iter().sum::<f64>() / ratios.len() as f64,
                ratios.iter().copied().fold(0.0, f64::max),
            );
            let tick = began.elapsed().as_micros() as usize / games.iter().map(|game| game.1).sum::<usize>();
            println!(
                "| {name} | {count} | {moves} | {} of {runs} | {mean:.2} | {worst:.2} | {tick} |",
                ratios.len()
            );
        }
    }
    Ok(())
}
