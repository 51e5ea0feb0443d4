//! A* and jump point search against the `pathfinding` crate's A*, on every tenth problem of some maps.
//!
//! Usage: `cargo run --release --example speed -- FOLDER MAP...`, with Moving AI's maps in FOLDER.
//! Each time is of one pass over a map in a fresh process, so it includes touching the memory for the first time.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use trilha_core::{Algorithm, Graph, Grid, Movement, Query, Search, SearchOptions};
use trilha_formats::{Problem, read_map, read_problems};

const ROUNDS: usize = 5;
const COLUMNS: [&str; 5] = ["set-up", "peer A*", "A*, unpruned", "A*, pruned", "JPS"];
const STRAIGHT: u64 = 1 << 30;
const DIAGONAL: u64 = 1_518_500_250;

/// The peer at its best: whole-number costs, a cell as one number, a padded map, and no allocation a node.
struct Peer {
    open: Vec<bool>,
    width: i32,
}

impl Peer {
    fn new(grid: &Grid) -> Self {
        let width = grid.width() as i32 + 2;
        let is_open = |node: i32| !grid.is_wall((node % width - 1, node / width - 1).into());
        Self { open: (0..width * (grid.height() as i32 + 2)).map(is_open).collect(), width }
    }

    fn solve(&self, Problem { start, goal, .. }: &Problem) -> Option<f64> {
        let (width, open) = (self.width, |node: i32| self.open[node as usize]);
        let [from, to] = [start, goal].map(|cell| (cell.y + 1) * width + cell.x + 1);
        let successors = |&node: &i32| {
            let offsets = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
            let legal = offsets
                .into_iter()
                .filter(move |(x, y)| open(node + x + y * width) && open(node + x) && open(node + y * width));
            legal.map(move |(x, y)| (node + x + y * width, if x * y == 0 { STRAIGHT } else { DIAGONAL }))
        };
        let octile = |&node: &i32| {
            let (across, down) = (
                u64::from((node % width - 1).abs_diff(goal.x)),
                u64::from((node / width - 1).abs_diff(goal.y)),
            );
            across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT)
        };
        let (path, cost) = pathfinding::prelude::astar(&from, successors, octile, |&node| node == to)?;
        black_box(path);
        Some(cost as f64 / STRAIGHT as f64)
    }
}

/// The mean milliseconds a query. Every answer must have the published length.
fn time(problems: &[Problem], mut solve: impl FnMut(&Problem) -> Option<f64>) -> Result<f64> {
    let began = Instant::now();
    for problem in problems {
        ensure!(solve(problem).is_some_and(|cost| problem.matches(cost)), "line {} is wrong", problem.line);
    }
    Ok(began.elapsed().as_secs_f64() * 1e3 / problems.len() as f64)
}

/// One figure of the table, measured in this process.
fn measure(column: &str, folder: &Path, name: &str) -> Result<f64> {
    let read = |ending| std::fs::read(folder.join(format!("{name}.{ending}")));
    let grid = read_map(name, &read("map")?)?.grid;
    let all = read_problems(name, &read("map.scen")?, &grid).result?.0;
    let problems = Vec::from_iter(all.into_iter().step_by(10));
    if column == "peer A*" {
        let peer = Peer::new(&grid);
        return time(&problems, |problem| peer.solve(problem));
    }
    let began = Instant::now();
    let (graph, mut search) = (Graph::new(grid, Movement::default().moves(8)), Search::new());
    graph.prepare_jumps();
    if column == "set-up" {
        return Ok(began.elapsed().as_secs_f64() * 1e3);
    }
    let algorithm = if column == "JPS" { Algorithm::JumpPoint } else { Algorithm::AStar };
    time(&problems, |problem| {
        let options = SearchOptions::default().prune(column != "A*, unpruned");
        let query = Query::new(problem.start, problem.goal).algorithm(algorithm).options(options);
        black_box(search.solve(&graph, &query).ok()?).cost
    })
}

fn measure_in_fresh_process(column: &str, folder: &str, name: &str) -> Result<f64> {
    let output = Command::new(std::env::current_exe()?).args(["--only", column, folder, name]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

fn print_table(folder: &str, maps: &[&str]) -> Result<()> {
    let mut means = [1.0; COLUMNS.len()];
    println!("{:16}{}", "ms, native", COLUMNS.map(|column| format!("{column:>14}")).concat());
    for name in maps {
        let mut best = [f64::MAX; COLUMNS.len()];
        for _ in 0..ROUNDS {
            for (best, column) in best.iter_mut().zip(COLUMNS) {
                *best = best.min(measure_in_fresh_process(column, folder, name)?);
            }
        }
        println!("{name:16}{}", best.map(|time| format!("{time:14.4}")).concat());
        means = std::array::from_fn(|column| means[column] * best[column].powf(1.0 / maps.len() as f64));
    }
    let [_, peer, ours @ ..] = means;
    println!("\nThe geometric means, as docs/performance.md has them:");
    for (name, time) in COLUMNS[2..].iter().zip(ours) {
        println!("| {name} | {time:.3} | The `pathfinding` crate's A* | {peer:.2} | {:.1}× |", peer / time);
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--only", column, folder, name] => println!("{}", measure(column, folder.as_ref(), name)?),
        [folder, ref maps @ ..] => print_table(folder, maps)?,
        [] => bail!("name the folder of Moving AI maps"),
    }
    Ok(())
}
