//! A* against the `pathfinding` crate's, on hexagons and on a graph of 100,000 nodes.
//!
//! Usage: `cargo run --release --example speed_kinds`. Both sides get the same map, queries and heuristic, and every
//! pair of answers must agree.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use pathfinding::prelude::astar;
use trilha_core::map::{Generator, GraphData, Hex, Layout, NamedEdge, NamedGraph, NamedNode, Region};
use trilha_core::{Cell, Graph, Grid, Movement, Query, Search, Topology};

const ROUNDS: usize = 3;
const QUERIES: usize = 100;

/// The same well-mixed number for the same two, so that every run has the same maps and queries.
fn scrambled(one: usize, other: usize) -> usize {
    let mixed = ((one as u64) << 32 | other as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as usize
}

/// The mean milliseconds a query, and each query's cost.
fn time(queries: &[[Cell; 2]], solve: impl FnMut(&[Cell; 2]) -> Option<f64>) -> (f64, Vec<Option<f64>>) {
    let began = Instant::now();
    let costs = queries.iter().map(solve).collect();
    (began.elapsed().as_secs_f64() * 1e3 / queries.len() as f64, costs)
}

fn race(
    name: &str,
    graph: &Graph,
    queries: &[[Cell; 2]],
    peer: impl Fn(&[Cell; 2]) -> Option<f64>,
) -> Result<()> {
    let (mut search, mut best) = (Search::new(), [f64::MAX; 2]);
    for _ in 0..ROUNDS {
        let ours = time(queries, |&[start, goal]| {
            black_box(search.solve(graph, &Query::new(start, goal)).ok()?).cost
        });
        let theirs = time(queries, &peer);
        ensure!(ours.1 == theirs.1 && ours.1.iter().all(Option::is_some), "the costs differ on {name}");
        best = [best[0].min(ours.0), best[1].min(theirs.0)];
    }
    let [ours, theirs] = best;
    println!(
        "| A*, {name} | {ours:.3} | The `pathfinding` crate's A* | {theirs:.3} | {:.1}× |",
        theirs / ours
    );
    Ok(())
}

/// The peer has whole-number costs, a cell as one number, a padded map, and no allocation a node.
fn hexagons(layout: Layout) -> Result<()> {
    let (grid, start, _) = Generator::default().layout(layout).draw_on(Some(Hex::OddR), 512, 512)?;
    let graph = Graph::new(grid.clone(), Movement::default());
    let region = Region::around(&graph, start);
    let cells = Vec::from_iter(grid.bounds().cells().filter(|&cell| region.members()[grid.index(cell)]));
    let queries = Vec::from_iter(
        (0..QUERIES).map(|query| [1, 2].map(|end| cells[scrambled(query, end) % cells.len()])),
    );

    let width = grid.width() as i32 + 2;
    let cell = |node: i32| Cell::new(node % width - 1, node / width - 1);
    let open = &Vec::from_iter((0..width * (grid.height() as i32 + 2)).map(|node| !grid.is_wall(cell(node))));
    race(&format!("512² hexagons, {layout}"), &graph, &queries, |&[start, goal]| {
        let [from, to] = [start, goal].map(|cell| (cell.y + 1) * width + cell.x + 1);
        let successors = |&node: &i32| {
            let lean = if cell(node).y & 1 == 1 { 1 } else { -1 };
            let around = [1, width, -1, -width, lean + width, lean - width].map(|offset| node + offset);
            around.into_iter().filter(|&next| open[next as usize]).map(|next| (next, 1))
        };
        let moves_left = |&node: &i32| Hex::OddR.moves_between(cell(node), goal);
        black_box(astar(&from, successors, moves_left, |&node| node == to)).map(|(_, cost)| cost.into())
    })
}

/// A road map: towns near the points of a lattice, with roads to the next ones, and a table of h.
fn roads() -> Result<()> {
    const COLUMNS: usize = 400;
    const NODES: usize = 100_000;
    const GOAL: usize = NODES / 2 + COLUMNS / 2;
    let place = |node: usize| {
        [100 * (node % COLUMNS) + scrambled(node, 1) % 60, 100 * (node / COLUMNS) + scrambled(node, 2) % 60]
    };
    let apart = |one, other| {
        let [across, down] = [0, 1].map(|axis| place(one)[axis].abs_diff(place(other)[axis]) as f64);
        across.hypot(down)
    };
    let mut data = GraphData::default().h_goal(Some(GOAL.to_string()));
    for node in 0..NODES {
        data.nodes.push(NamedNode::default().name(node.to_string()).h(Some(apart(node, GOAL).floor())));
        for next in [node + 1, node + COLUMNS, node + COLUMNS + 1] {
            let is_near = next < NODES && next % COLUMNS >= node % COLUMNS;
            if is_near && (next <= node + COLUMNS || scrambled(node, 3).is_multiple_of(2)) {
                let cost = apart(node, next).ceil() + (scrambled(node, next) % 50) as f64;
                data.edges.push(NamedEdge::default().from(node.to_string()).to(next.to_string()).cost(cost));
            }
        }
    }
    let graph = Graph::new(Grid::from(NamedGraph::new(data)?), Movement::default());
    let grid = graph.grid();
    let queries =
        Vec::from_iter((0..QUERIES).map(|query| [scrambled(query, 4) % NODES, GOAL].map(|it| grid.cell(it))));

    let mut lists = vec![Vec::new(); NODES];
    for (node, list) in lists.iter_mut().enumerate() {
        graph.successors(node, &mut |next, cost| list.push((next as u32, cost as u32)));
    }
    let table = Vec::from_iter((0..NODES).map(|node| graph.heuristic(node, GOAL) as u32));
    race("a graph of 100,000 nodes", &graph, &queries, |&[start, _]| {
        let successors = |&node: &u32| lists[node as usize].iter().copied();
        let (from, h) = (grid.index(start) as u32, |&node: &u32| table[node as usize]);
        black_box(astar(&from, successors, h, |&node| node as usize == GOAL)).map(|(_, cost)| cost.into())
    })
}

fn main() -> Result<()> {
    println!("Milliseconds a query, as docs/performance.md has them:");
    [Layout::Random, Layout::Rooms, Layout::Maze].into_iter().try_for_each(hexagons)?;
    roads()
}
