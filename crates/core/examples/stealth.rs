//! The loop of the game in `examples/stealth`, with a thief who plays by itself.
//!
//! Usage: `cargo run --example stealth`.

use trilha_core::live::{Pursuit, Subject, UnitOptions};
use trilha_core::sight::Watcher;
use trilha_core::{Cell, Graph, Grid, Movement, Result, World};

const LEVEL: [&str; 7] = [
    ".....#..........",
    ".....#...##.....",
    ".........##.....",
    ".....#..........",
    "##.###....###.##",
    "..........#.....",
    ".....#..........",
];
const EXIT: Cell = Cell::new(0, 0);
const GEM: Cell = Cell::new(15, 0);
const DOOR: Cell = Cell::new(5, 2);

fn main() -> Result<()> {
    let mut world = World::new(Graph::new(Grid::from_rows(&LEVEL)?, Movement::default()));
    let mut crowd = world.crowd()?;
    let mut add = |x, y, speed| crowd.add(&world, Cell::new(x, y), UnitOptions::default().speed(speed));
    let (thief, civilian) = (add(EXIT.x, EXIT.y, 1.0)?, add(8, 1, 0.7)?);
    let guards = [add(13, 5, 0.6)?, add(8, 6, 0.6)?, add(1, 6, 0.6)?];
    crowd.go_to(thief, GEM)?;
    crowd.flee(civilian, &[Subject::Unit(thief)], 4.0)?;

    let (mut has_gem, mut is_hunted) = (false, false);
    for tick in 1..=200 {
        crowd.step(&world)?;
        let here = crowd.cell(thief)?;
        let posts = guards.iter().map(|&guard| crowd.cell(guard)).collect::<Result<Vec<_>>>()?;
        let sees = |&post: &Cell| Watcher::default().cell(post).range(6.0).sees(world.graph().grid(), here);
        if !is_hunted && posts.iter().any(sees) {
            println!("Tick {tick}: the thief is seen at {here}, and the door shuts");
            is_hunted = true;
            crowd.chase(&guards, Subject::Unit(thief), Pursuit::default())?;
            world.set_wall(DOOR, true)?;
        }
        if !has_gem && here == GEM {
            println!("Tick {tick}: the gem is taken");
            has_gem = true;
            crowd.go_to(thief, EXIT)?;
        }
        let is_caught = is_hunted && posts.iter().any(|post| post.distance(here) == 1.0);
        if is_caught || has_gem && here == EXIT {
            let ending = if is_caught { "is caught" } else { "gets away" };
            println!(
                "Tick {tick}: the thief {ending} at {here}; the civilian is at {}",
                crowd.cell(civilian)?
            );
            break;
        }
    }
    Ok(())
}
