use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::map::{Generator, Layout};
use trilha_core::{Cell, Grid, Movement};

use crate::common::oracle::Oracle;
use crate::common::seeded;

fn open_cells(grid: &Grid) -> usize {
    grid.walls().iter().filter(|&&wall| !wall).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_seed_fixes_a_map_whose_ends_are_joined(
        layout in select(Layout::ALL), width in 1..40usize, height in 1..40usize, seed in 0..1000u64,
    ) {
        let generator = Generator::default().layout(layout).seed(seed);
        let (grid, start, goal) = generator.draw(width, height).unwrap();
        prop_assert_eq!((grid.width(), grid.height()), (width, height));
        let region = Oracle(&grid, Movement::default()).reachable(start);
        prop_assert!(!grid.is_wall(start) && region.contains(&goal));
        if matches!(layout, Layout::Maze | Layout::Rooms) {
            prop_assert_eq!(region.len(), open_cells(&grid));
        }
        prop_assert_eq!(generator.draw(width, height).unwrap(), (grid, start, goal));
    }
}

#[test]
fn another_seed_draws_another_map() {
    for &layout in Layout::ALL {
        let draw = |seed| Generator::default().layout(layout).seed(seed).draw(40, 30).unwrap().0;
        assert_ne!(draw(1), draw(2), "{layout}");
    }
}

#[test]
fn a_random_map_has_the_density_asked_for() {
    for (density, walls) in [(0.0, 0), (0.2, 180), (0.35, 315), (0.9, 810)] {
        assert_eq!(open_cells(&Generator::default().density(density).draw(30, 30).unwrap().0), 900 - walls);
    }
}

#[test]
fn a_maze_has_no_loop() {
    let grid = Generator::default().layout(Layout::Maze).draw(31, 20).unwrap().0;
    let open = grid.bounds().cells().filter(|&cell| !grid.is_wall(cell));
    let onward = open.flat_map(|Cell { x, y }| [Cell::new(x + 1, y), Cell::new(x, y + 1)]);
    assert_eq!(onward.filter(|&cell| !grid.is_wall(cell)).count(), open_cells(&grid) - 1);
}
