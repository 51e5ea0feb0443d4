//! A* and jump point search against the `pathfinding` crate's A*, on every tenth problem of some maps.
//!
//! Usage: `cargo run --release --example speed -- FOLDER MAP...`, with Moving AI's maps in FOLDER.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use trilha_core::{Algorithm, Graph, Grid, Movement, Query, Search, SearchOptions};
use trilha_formats::{Problem, read_map, read_problems};

const ROUNDS: usize = 3;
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

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).context("name the folder of Moving AI maps")?);
    let (mut logs, mut maps) = ([0.0; 4], 0.0);
    println!(
        "{:16}{:>10}{:>10}{:>10}{:>10}{:>10}",
        "ms, native", "set-up", "peer A*", "A*", "A* pruned", "JPS"
    );
    for name in std::env::args().skip(2) {
        let grid = read_map(&name, &std::fs::read(folder.join(format!("{name}.map")))?)?.grid;
        let all =
            read_problems(&name, &std::fs::read(folder.join(format!("{name}.map.scen")))?, &grid).result?.0;
        let (problems, peer) = (Vec::from_iter(all.into_iter().step_by(10)), Peer::new(&grid));
        let began = Instant::now();
        let (graph, mut search) = (Graph::new(grid, Movement::default().moves(8)), Search::new());
        graph.prepare_jumps();
        let setup = began.elapsed().as_secs_f64() * 1e3;
        let mut ours = |algorithm, prune| {
            time(&problems, |problem| {
                black_box(
                    search
                        .solve(
                            &graph,
                            &Query::new(problem.start, problem.goal)
                                .algorithm(algorithm)
                                .options(SearchOptions::default().prune(prune)),
                        )
                        .ok()?,
                )
                .cost
            })
        };
        let mut best = [f64::MAX; 4];
        for _ in 0..ROUNDS {
            let round = [
                time(&problems, |problem| peer.solve(problem))?,
                ours(Algorithm::AStar, false)?,
                ours(Algorithm::AStar, true)?,
                ours(Algorithm::JumpPoint, true)?,
            ];
            best = std::array::from_fn(|column| best[column].min(round[column]));
        }
        println!("{name:16}{setup:10.2}{:10.3}{:10.3}{:10.3}{:10.4}", best[0], best[1], best[2], best[3]);
        (logs, maps) = (std::array::from_fn(|column| logs[column] + best[column].ln()), maps + 1.0);
    }
    let [peer, ours @ ..] = logs.map(|sum| (sum / maps).exp());
    println!("\nThe geometric means, as docs/performance.md has them:");
    let rows =
        [("A*, unpruned", "The `pathfinding` crate's A*"), ("A*, pruned", "The same"), ("JPS", "The same")];
    for ((name, against), time) in rows.into_iter().zip(ours) {
        println!("| {name} | {time:.3} | {against} | {peer:.2} | {:.1}× |", peer / time);
    }
    Ok(())
}
