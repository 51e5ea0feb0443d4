//! Opacity, walls in view, and fields of view against the rule for one pair of cells.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::map::{GraphData, Hex, NamedEdge, NamedGraph, Patch};
use trilha_core::sight::{Watcher, exposure, in_sight};
use trilha_core::tactics::{CostLayer, CostLayers, Influence, Threat};
use trilha_core::terrain::Heights;
use trilha_core::{Cell, Graph, Grid, Movement, World};

use crate::common::seeded;

/// `~` is smoke and `o` is a window.
fn drawn(rows: &[&str]) -> Grid {
    let symbols = Vec::from_iter(rows.concat().chars());
    let walls = symbols.iter().map(|symbol| matches!(symbol, '#' | 'o')).collect();
    let opacity =
        symbols.iter().map(|&symbol| matches!(symbol, '~' | 'o').then_some(symbol == '~')).collect();
    Grid::from_walls(rows[0].len(), rows.len(), walls).unwrap().with_opacity(opacity).unwrap()
}

fn world(grid: Grid) -> World {
    World::new(Graph::new(grid, Movement::default()))
}

/// The map with `*` for each cell that is seen, wall or not.
fn lit(grid: Grid, x: i32, y: i32) -> Vec<String> {
    let seen = world(grid.clone()).visible_with_walls(&Watcher::default().cell(Cell::new(x, y))).unwrap();
    let symbol = |x, y| if seen.contains(&Cell::new(x, y)) { '*' } else { '-' };
    grid.bounds().rows().map(|y| grid.bounds().columns().map(|x| symbol(x, y)).collect()).collect()
}

fn grids(width: usize, height: usize) -> impl Strategy<Value = Grid> {
    let cell = (0.0..1.0, prop::option::weighted(0.1, any::<bool>()), 0.0..1.0);
    (vec(cell, width * height), select(&[0.0, 0.03, 0.1, 0.2, 0.4][..]), 0..8usize).prop_map(
        move |(cells, density, kind)| {
            let grid = Grid::from_walls(width, height, cells.iter().map(|it| it.0 < density).collect());
            let grid = grid.unwrap().with_opacity(cells.iter().map(|it| it.1).collect()).unwrap();
            match kind {
                0 => grid.with_heights(Heights::new(cells.iter().map(|it| it.2).collect()).unwrap()).unwrap(),
                1 => grid.with_hex(Some(Hex::ALL[(cells[0].2 * 4.0) as usize])).unwrap(),
                _ => grid,
            }
        },
    )
}

fn check_view(grid: &Grid, watcher: Watcher) {
    let world = world(grid.clone());
    let expected = Vec::from_iter(grid.bounds().cells().filter(|&cell| {
        let ([x, y], [to_x, to_y]) = (grid.position(watcher.cell), grid.position(cell));
        let turn = ((to_y - y).atan2(to_x - x).to_degrees() - watcher.facing).rem_euclid(360.0);
        grid.distance(watcher.cell, cell) <= watcher.range
            && (cell == watcher.cell || turn.min(360.0 - turn) <= watcher.angle / 2.0 + 1e-9)
            && world.can_see(watcher.cell, cell).unwrap()
    }));
    assert_eq!(world.visible_with_walls(&watcher).unwrap(), expected, "{watcher:?}");
    let open = Vec::from_iter(expected.into_iter().filter(|&cell| !grid.is_wall(cell)));
    assert_eq!(world.visible(&watcher).unwrap(), open, "{watcher:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_field_of_view_holds_just_the_cells_in_sight(
        grid in grids(23, 19),
        views in vec((0..23 * 19usize, 0..500, -24..=24, prop_oneof![Just(24), 0..=24]), 8),
    ) {
        // Ranges and angles whose edges pass exactly through cells' centres.
        for (place, range, facing, angle) in views {
            let watcher = Watcher::default().cell(grid.cell(place)).range(f64::from(range).sqrt());
            check_view(&grid, watcher.facing(f64::from(15 * facing)).angle(f64::from(15 * angle)));
        }
    }

    /// Sight between open cells of a map without the layer is checked against sampled lines elsewhere.
    #[test]
    fn sight_is_that_of_open_cells_among_walls_or_of_a_cell_in_front(grid in grids(6, 5)) {
        let cells = || grid.bounds().cells();
        let is_line_clear = |a, b| {
            let mut patch = Patch::new(grid.bounds());
            patch.walls = Some(cells().map(|cell| cell != a && cell != b && grid.is_opaque(cell)).collect());
            patch.opacity = Some(vec![None; grid.area()]);
            let mut plain = grid.clone();
            plain.edit(&patch).unwrap();
            in_sight(&plain, a, b)
        };
        let sees_face = |viewer: Cell, wall: Cell| {
            grid.is_wall(wall) && grid.is_opaque(wall) && cells().any(|cell| {
                grid.distance(cell, wall) < 1.5
                    && !grid.is_opaque(cell)
                    && (cell.x - viewer.x).abs() <= (wall.x - viewer.x).abs()
                    && (cell.y - viewer.y).abs() <= (wall.y - viewer.y).abs()
                    && is_line_clear(viewer, cell)
            })
        };
        for (a, b) in cells().flat_map(|a| cells().map(move |b| (a, b))) {
            prop_assert_eq!(in_sight(&grid, a, b), is_line_clear(b, a) || sees_face(a, b) || sees_face(b, a));
        }
    }
}

#[test]
fn every_small_map_and_the_longest_range_agree_with_the_rule() {
    for walls in 0..1 << 12 {
        let grid = Grid::from_walls(4, 3, (0..12).map(|place| walls >> place & 1 == 1).collect()).unwrap();
        let view = Vec::from_iter(Watcher::default().view(&grid));
        let seen = |&cell: &Cell| !grid.is_wall(cell) && in_sight(&grid, Cell::new(0, 0), cell);
        assert_eq!(view, Vec::from_iter(grid.bounds().cells().filter(seen)), "{walls:012b}");
    }
    let pillars = Grid::from_walls(200, 90, (0..200 * 90).map(|place| place % 211 == 0).collect()).unwrap();
    check_view(&pillars, Watcher::default().cell(Cell::new(60, 30)).range(128.0));
}

#[test]
fn a_room_shows_all_its_walls_and_none_behind_them() {
    let (solid, inside) = ("###########", "##.......##");
    let room = drawn(&[solid, solid, inside, inside, inside, solid, solid]);
    let (dark, light) = ("-----------", "-*********-");
    for Cell { x, y } in room.bounds().cells().filter(|&cell| !room.is_wall(cell)) {
        assert_eq!(lit(room.clone(), x, y), [dark, light, light, light, light, light, dark]);
    }
}

#[test]
fn windows_are_seen_through_and_smoke_is_only_seen() {
    for hex in [None, Some(Hex::OddR)] {
        let row = drawn(&[".o.~.#."]).with_hex(hex).unwrap();
        assert_eq!(lit(row.clone(), 0, 0), ["****---"]);
        assert_eq!(lit(row.clone(), 3, 0), ["******-"]);
        assert_eq!(lit(row.clone(), 5, 0), ["---****"]);
        assert_eq!(exposure(&row, &[Watcher::default()]).unwrap(), [1.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);

        let graph = Graph::new(row, Movement::default());
        let mut layers = CostLayers::new(&graph, &Default::default());
        layers.threaten(&graph, graph.grid(), Threat::new(Cell::new(0, 0), 9.0), Influence::Sight);
        let felt = [1, 2, 3, 4].map(|index| layers.cost(CostLayer::Threat, index) > 0.0);
        assert_eq!(felt, [false, true, true, false]);
    }
    assert_eq!(lit(drawn(&[".~", "#."]), 0, 0), ["**", "*-"]);
}

#[test]
fn a_setting_outlives_a_wall_and_changes_no_move() {
    let [left, door, right] = [0, 1, 2].map(|x| Cell::new(x, 0));
    let mut world = world(Grid::new(3, 1).unwrap());
    for setting in [Some(true), Some(false), None] {
        world.set_opaque(door, setting).unwrap();
        for wall in [true, false] {
            world.set_wall(door, wall).unwrap();
            assert_eq!(world.can_see(left, right).unwrap(), !setting.unwrap_or(wall));
            assert_eq!(world.connected(left, right).unwrap(), !wall);
        }
    }
    assert_eq!(world.graph().grid().opacity(), None);
    assert!(world.set_opaque(Cell::new(3, 0), None).is_err());
    assert!(Grid::new(3, 1).unwrap().with_opacity(vec![None]).is_err());
}

#[test]
fn a_named_graph_refuses_opacity() {
    let edges = vec![NamedEdge::default().from("A".into()).to("B".into())];
    let mut world = world(NamedGraph::new(GraphData::default().edges(edges)).unwrap().into());
    assert!(world.set_opaque(Cell::new(0, 0), Some(true)).unwrap_err().to_string().contains("named nodes"));
}
