//! The formats' integration tests, in one binary so that they link once.

mod collections;
mod damage;
mod drawings;
mod editors;
mod graphs;
mod heightmaps;
mod known_faults;
mod legends;
mod lessons;
mod links;
mod map_kinds;
mod marking;
mod matrices;
mod movingai;
mod opacity;
mod released;
mod resaved;
mod scenario_files;
#[path = "../../../core/tests/common/shared.rs"]
mod shared;
mod sources;
mod tables;
mod tiled;
mod tsplib;
mod writing;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use trilha_core::genetic::Selection;
use trilha_core::{Corners, GeneticOptions, Graph, Grid, Movement, Query, Search, SearchOptions};
use trilha_playground::scenario::{Pane, Position};
use trilha_playground::{Method, Scenario, Settings};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The walls of a map, as rows of `#` and `.` parted by `/`.
fn drawn(grid: &Grid) -> String {
    let row = |row: &[bool]| String::from_iter(row.iter().map(|&wall| if wall { '#' } else { '.' }));
    Vec::from_iter(grid.walls().chunks(grid.width()).map(row)).join("/")
}

fn options(json: &str) -> trilha_formats::ReadOptions {
    serde_json::from_str(json).unwrap()
}

/// One of the small files in `tests/inputs`.
fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The cost of the cheapest route with 4 moves.
fn cost(grid: &Grid, start: (i32, i32), goal: (i32, i32)) -> Option<f64> {
    let graph = Graph::new(grid.clone(), Movement::default());
    Search::new().solve(&graph, &Query::new(start.into(), goal.into())).unwrap().cost
}

/// A map that must open, and its remarks in one line.
#[track_caller]
fn opened(file: impl AsRef<[u8]>, with: &str) -> (trilha_formats::MapFile, String) {
    let report = trilha_formats::read_content("a", file.as_ref(), &options(with));
    let content =
        report.result.unwrap_or_else(|error| panic!("{error} in {}", String::from_utf8_lossy(file.as_ref())));
    (content.into_map(), Vec::from_iter(report.remarks.into_iter().map(|remark| remark.text)).join("; "))
}

/// The cost of the cheapest route between the ends that a file marks.
#[track_caller]
fn marked_cost(file: impl AsRef<[u8]>, with: &str) -> Option<f64> {
    let map = opened(file, with).0;
    cost(&map.grid, map.start.unwrap().into(), map.goal.unwrap().into())
}

#[track_caller]
fn assert_asks(file: impl AsRef<[u8]>, with: &str, cause: &str) {
    assert_refused(trilha_formats::read_map_with("a", file.as_ref(), &options(with)), cause);
}

fn text(name: &str) -> String {
    String::from_utf8(input(name)).unwrap()
}

#[track_caller]
fn assert_refused<T>(result: trilha_formats::Result<T>, cause: &str) {
    let message = result.err().unwrap_or_else(|| panic!("accepted; expected {cause:?}")).to_string();
    assert!(message.contains(cause), "{message:?} lacks {cause:?}");
}

fn panes() -> impl Strategy<Value = Pane> {
    let methods = select(Method::all().collect::<Vec<_>>());
    let parts = (methods, 0.0..9.0, 0.0..1.0, 0..1u64 << 53, prop::option::of(select(Selection::ALL)));
    let changed = parts.prop_map(|(method, weight, mutation, seed, selection)| {
        let genetic = GeneticOptions::default().mutation(mutation).seed(seed).selection(selection);
        Pane::default().method(method).search(SearchOptions::default().weight(weight)).genetic(genetic)
    });
    prop_oneof![Just(Pane::default()), changed]
}

/// Maps without costs, with a few different ones, and with hundreds. Half have edges.
fn scenarios() -> impl Strategy<Value = Scenario> {
    let grids = (1..30usize, 1..30usize).prop_flat_map(|(width, height)| {
        let costs = |cost: BoxedStrategy<f64>| prop::collection::vec(cost, width * height);
        let few = select(&[1.0, 0.1, 1e-6, 1e9][..]).boxed();
        let costs = prop_oneof![Just(vec![1.0; width * height]), costs(few), costs((0.01..99.0).boxed())];
        let edges = prop::option::of(prop::collection::vec(0..16u8, width * height));
        (Just((width, height)), prop::collection::vec(any::<bool>(), width * height), costs, edges)
    });
    let rules = (select(&[4u8, 8][..]), select(Corners::ALL), any::<[u32; 2]>());
    (grids, any::<[Index; 2]>(), panes(), panes(), rules).prop_map(|(grid, ends, left, right, rules)| {
        let (((width, height), mut walls, costs, edges), (moves, corners, steps)) = (grid, rules);
        let [start, goal] = ends.map(|end| end.index(walls.len()));
        (walls[start], walls[goal]) = (false, false);
        let grid = Grid::from_walls(width, height, walls).unwrap().with_costs(costs).unwrap();
        let grid = edges.into_iter().try_fold(grid, Grid::with_edges).unwrap();
        let settings =
            Settings::default().start(grid.cell(start)).goal(grid.cell(goal)).left(left).right(right);
        let settings = settings.movement(Movement::default().moves(moves).corners(corners));
        Scenario::new(grid, settings.position(Position::default().left(steps[0]).right(steps[1]))).unwrap()
    })
}

fn read_with(
    name: &str,
    bytes: &[u8],
    options: &trilha_formats::ReadOptions,
) -> trilha_formats::Result<trilha_formats::Opened> {
    trilha_formats::read_content(name, bytes, options).result?.open().map_err(|error| error.in_file(name))
}

fn choices(bytes: &[u8]) -> trilha_formats::Choices {
    trilha_formats::read_content("", bytes, &options("{}")).choices
}

fn read_costs(name: &str, bytes: &[u8], grid: Grid) -> trilha_formats::Result<Grid> {
    trilha_formats::read_costs(name, bytes, grid).result
}

/// A matrix is taken to be in cell widths.
fn read_heights(name: &str, bytes: &[u8], onto: Option<Grid>) -> trilha_formats::Result<Grid> {
    let given = if image::guess_format(bytes).is_ok() { "{}" } else { r#"{"cell_width":1}"# };
    trilha_formats::read_heights(name, bytes, onto, &options(given)).result
}

fn read_problems(
    name: &str,
    bytes: &[u8],
    grid: &Grid,
) -> trilha_formats::Result<Vec<trilha_formats::Problem>> {
    trilha_formats::read_problems(name, bytes, grid).result.map(|(problems, _)| problems)
}
