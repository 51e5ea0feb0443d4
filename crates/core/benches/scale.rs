//! A search's memory after crossing a whole map, and the time of a short query, by the size of the map.

use std::hint::black_box;
use std::time::Instant;

use trilha_core::map::{Generator, Patch};
use trilha_core::{Algorithm, Cell, Graph, Movement, Query, Rect, Search};

const QUERIES: u32 = 50_000;

fn main() -> trilha_core::Result<()> {
    println!("{:12}{:>6}{:>14}{:>18}", "", "side", "bytes a cell", "short query, µs");
    for side in [256, 1024, 4096] {
        let (mut grid, start, goal) = Generator::default().density(0.1).draw(side, side)?;
        // The same corner on every map, so that the short query is the same work.
        let mut corner = Patch::new(Rect { x: 0, y: 0, width: 64, height: 64 });
        corner.walls = Some(Generator::default().density(0.1).draw(64, 64)?.0.walls().to_vec());
        grid.edit(&corner)?;
        let graph = Graph::new(grid, Movement::default().moves(8));
        let near = (20..).map(|x| Cell::new(x, 10)).find(|&cell| graph.is_passable(cell)).unwrap_or(start);
        for algorithm in
            [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::JumpPoint, Algorithm::BidirectionalAStar]
        {
            let mut search = Search::new();
            search.solve(&graph, &Query::new(start, goal).algorithm(algorithm))?;
            let (bytes, began) = (search.bytes() as f64 / graph.grid().area() as f64, Instant::now());
            for _ in 0..QUERIES {
                black_box(search.solve(&graph, &Query::new(start, near).algorithm(algorithm))?);
            }
            println!(
                "{algorithm:12}{side:6}{bytes:14.1}{:18.1}",
                (began.elapsed() / QUERIES).as_secs_f64() * 1e6
            );
        }
    }
    Ok(())
}
