//! Edits in the middle of a chase, held against a copy of the map for every tick.

use proptest::prelude::*;
use trilha_core::map::Patch;
use trilha_core::tactics::{ChaseOptions, Command, Errand, MapLayer, Order, Tactics, Timeline};
use trilha_core::{Cell, Graph, Grid, Movement, Rect};
use trilha_playground::timeline::{CellEdit, MapChange, record, refit};

const TICKS: u32 = 6;

fn value(grid: &Grid, layer: MapLayer, cell: Cell) -> f64 {
    if layer == MapLayer::Walls { u8::from(grid.is_wall(cell)).into() } else { grid.cost(cell) }
}

proptest! {
    #[test]
    fn each_tick_shows_what_a_copy_of_the_map_for_every_tick_would(
        edits in prop::collection::vec((0..TICKS, 0..4, any::<bool>(), 0..3u8), 12),
    ) {
        let (mut copies, mut chase) = (vec![Grid::new(4, 1).unwrap(); TICKS as usize], ChaseOptions::default());
        for (tick, x, is_wall, drawn) in edits {
            let (cell, layer) = (Cell::new(x, 0), if is_wall { MapLayer::Walls } else { MapLayer::Costs });
            let now = f64::from(if is_wall { drawn % 2 } else { drawn + 1 });
            let mut patch = Patch::new(Rect::of(cell));
            if is_wall { patch.walls = Some(vec![now == 1.0]) } else { patch.costs = Some(vec![now]) }
            let was = value(&copies[tick as usize], layer, cell);
            record(&mut chase, tick, &[CellEdit { layer, cell, was, now }]);
            copies[tick as usize..].iter_mut().for_each(|copy| copy.edit(&patch).unwrap());

            let last = copies.last().unwrap();
            let mut graph = Graph::new(last.clone(), Movement::default());
            let mut timeline = Timeline::new(&graph);
            for shown in [3, 0, 1, 5, 2, 4] {
                timeline.wind(&mut graph, &chase, shown).unwrap();
                for (layer, cell) in last.bounds().cells().flat_map(|it| [(MapLayer::Walls, it), (MapLayer::Costs, it)]) {
                    let expected = value(&copies[shown as usize], layer, cell);
                    let written = chase.earlier_values(layer, shown).filter(|it| it.0 == cell).last();
                    prop_assert_eq!(value(graph.grid(), layer, cell), expected);
                    prop_assert_eq!(written.map_or(value(last, layer, cell), |it| it.1), expected);
                }
            }
        }
    }
}

#[test]
fn a_changed_map_drops_and_names_what_no_longer_fits() {
    let mut tactics = Tactics::default();
    let edit = |layer, x| CellEdit { layer, cell: Cell::new(x, 0), was: 0.0, now: 1.0 };
    record(&mut tactics.chase, 2, &[0, 1, 5, 6, 7].map(|x| edit(MapLayer::Walls, x)));
    record(&mut tactics.chase, 3, &[edit(MapLayer::Levels, 1)]);
    tactics.chase.orders.push(Order::default().tick(4).to(Cell::new(9, 0)));
    assert!(refit(&mut tactics, &MapChange::Relief).is_empty());
    let resized = MapChange::Resized { width: 5, height: 1, cleared: vec![Cell::new(1, 0)] };
    assert_eq!(
        refit(&mut tactics, &resized),
        [
            "the evader's order for (9, 0) at tick 4",
            "the timed walls for (1, 0) at tick 2, (5, 0) at tick 2, (6, 0) at tick 2 and 1 more"
        ]
    );
    assert_eq!(refit(&mut tactics, &MapChange::Heights), ["the timed height for (1, 0) at tick 3"]);
    assert_eq!(refit(&mut tactics, &MapChange::Whole), ["the timed wall for (0, 0) at tick 2"]);
    assert_eq!(tactics, Tactics::default());
}

#[test]
fn an_errand_goes_with_any_cell_that_it_needs() {
    let (inside, outside) = (Cell::new(1, 0), Cell::new(7, 0));
    let errand = |tick| Errand::default().tick(tick).units(vec![0]).to(inside);
    let mut tactics = Tactics::default();
    tactics.crowd.errands = vec![
        errand(0).command(Command::Patrol).via(vec![Cell::new(2, 0), outside]),
        errand(1).corner(Some(outside)),
        errand(2).corner(Some(Cell::new(4, 0))),
        errand(3).command(Command::Chase).target(Some(1)).to(outside),
        errand(4).command(Command::Hold).to(outside),
    ];
    let resized = MapChange::Resized { width: 5, height: 1, cleared: Vec::new() };
    assert_eq!(refit(&mut tactics, &resized), ["the crowd's orders for (7, 0) at tick 0, (7, 0) at tick 1"]);
    assert_eq!(Vec::from_iter(tactics.crowd.errands.iter().map(|it| it.tick)), [2, 3, 4]);
    refit(&mut tactics, &MapChange::Whole);
    assert_eq!(tactics, Tactics::default());
}
