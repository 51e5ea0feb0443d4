//! Faults that similar tools have had.

use std::f64::consts::SQRT_2;

use trilha_core::genetic::{Origin, Selection};
use trilha_core::map::{Generator, Patch};
use trilha_core::search::Status;
use trilha_core::{
    Algorithm, Cell, Corners, Evolution, GeneticOptions, Graph, Grid, Movement, Outcome, Preset, Query,
    Search, evolve,
};
use trilha_playground::run::{Focus, Frame, LayerKind, Role, Side, Stage};
use trilha_playground::scenario::{END, Pane};
use trilha_playground::{Method, Scenario, Settings};

use crate::common::{close, eight_way, map, movements};

/// What A* finds, after checking that Dijkstra's route costs the same.
fn solve(grid: &Grid, movement: Movement, start: (i32, i32), goal: (i32, i32)) -> Outcome {
    let (graph, query) = (Graph::new(grid.clone(), movement), Query::new(start.into(), goal.into()));
    let astar = Search::new().solve(&graph, &query).unwrap();
    assert_eq!(astar.cost, Search::new().solve(&graph, &query.algorithm(Algorithm::Dijkstra)).unwrap().cost);
    astar
}

fn stage(grid: &Grid, method: Method, start: (i32, i32), goal: (i32, i32)) -> Stage {
    let settings =
        Settings::default().start(start.into()).goal(goal.into()).left(Pane::default().method(method));
    Stage::new(Scenario::new(grid.clone(), settings).unwrap())
}

fn frame(stage: &mut Stage, step: u32) -> Frame {
    stage.frame(Side::Left, step, &Focus::default()).unwrap()
}

fn line(frame: &Frame, role: Role) -> &[Cell] {
    &frame.picture.lines.iter().find(|line| line.role == role).unwrap().cells
}

#[test]
fn a_level_route_on_open_ground_is_straight() {
    let outcome = solve(&Grid::new(12, 12).unwrap(), eight_way(Corners::Never), (1, 0), (9, 0));
    assert_eq!((outcome.cost, outcome.path), (Some(8.0), (1..=9).map(|x| Cell::new(x, 0)).collect()));
}

#[test]
fn a_diagonal_costs_the_same_both_ways() {
    for (start, goal) in [((6, 6), (3, 3)), ((3, 3), (6, 6))] {
        let outcome = solve(&Grid::new(9, 9).unwrap(), eight_way(Corners::Never), start, goal);
        assert!(close(outcome.cost.unwrap(), 3.0 * SQRT_2));
    }
}

#[test]
fn an_expensive_cell_is_walked_round() {
    let grid = map("0000/0000").with_costs(vec![1.0, 4.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]).unwrap();
    let outcome = solve(&grid, Movement::default(), (0, 0), (3, 0));
    assert_eq!((outcome.cost, outcome.path[2]), (Some(5.0), Cell::new(1, 1)));
}

#[test]
fn a_cheap_road_is_worth_a_detour() {
    let grid = Grid::new(9, 3).unwrap().with_costs([[1.0; 9], [1.0; 9], [0.25; 9]].concat()).unwrap();
    assert_eq!(solve(&grid, Movement::default(), (0, 0), (8, 0)).cost, Some(3.0 + 9.0 * 0.25));
}

#[test]
fn each_corner_rule_passes_the_walls_that_it_should() {
    let expected = [
        (Corners::Never, Some(2.0), None),
        (Corners::OneWall, Some(SQRT_2), None),
        (Corners::Always, Some(SQRT_2), Some(SQRT_2)),
    ];
    for (corners, one_wall, two_walls) in expected {
        let cost = |rows| solve(&map(rows), eight_way(corners), (0, 0), (1, 1)).cost;
        assert_eq!((cost("01/00"), cost("01/10")), (one_wall, two_walls), "{corners}");
    }
}

#[test]
fn a_start_on_the_goal_is_a_route_of_one_cell() {
    let (graph, cell) = (Graph::new(map("000/000"), Movement::default()), Cell::new(1, 1));
    for &algorithm in Algorithm::ALL {
        let outcome = Search::new().solve(&graph, &Query::new(cell, cell).algorithm(algorithm)).unwrap();
        assert_eq!((outcome.found, outcome.cost, outcome.path), (true, Some(0.0), vec![cell]));
    }
    for &preset in Preset::ALL {
        let result = evolve(&graph, cell, cell, preset, &GeneticOptions::default()).unwrap();
        assert_eq!((result.found, result.cost, result.path), (true, Some(0.0), vec![cell]));
    }
}

#[test]
fn the_same_search_again_gives_the_same_result_and_leaves_the_map() {
    let (graph, mut search) = (Graph::new(map("000/110/000"), movements()[1]), Search::new());
    let query = Query::new(Cell::new(0, 0), Cell::new(0, 2));
    let first = search.solve(&graph, &query).unwrap();
    assert_eq!(search.solve(&graph, &query).unwrap(), first);
    assert_eq!((first.cost, graph.grid()), (Some(6.0), &map("000/110/000")));
}

#[test]
fn a_walled_in_goal_shows_the_reachable_region_and_its_nearest_cell() {
    let grid = map("0010/0010/0010");
    for method in Method::all() {
        let end = frame(&mut stage(&grid, method, (0, 0), (3, 1)), END);
        assert_eq!((end.report.status, line(&end, Role::Nearest)), (Status::NoRoute, &[Cell::new(1, 1)][..]));
        let layer = &end.picture.layers[0];
        assert_eq!((layer.kind, &layer.values), (LayerKind::Reachable, &[1, 1, 0, 0].repeat(3)));
        assert_eq!(end.report.length == 0, matches!(method, Method::Genetic(_)), "a GA says so at once");
    }
}

#[test]
fn maps_one_cell_thick_work_with_every_method() {
    for (width, height) in [(1, 1), (1, 6), (6, 1)] {
        let (grid, goal) = (Grid::new(width, height).unwrap(), (width as i32 - 1, height as i32 - 1));
        for method in Method::all() {
            let end = frame(&mut stage(&grid, method, (0, 0), goal), END);
            assert_eq!(end.report.status, Status::Found, "{method} on {width} × {height}");
            let is_listed = |&cell: &Cell| {
                method != Method::Search(Algorithm::Theta) || [(0, 0), goal].contains(&cell.into())
            };
            assert_eq!(line(&end, Role::Route), Vec::from_iter(grid.bounds().cells().filter(is_listed)));
        }
    }
}

#[test]
fn selection_works_when_every_fitness_is_negative_or_equal() {
    // Two moves cannot earn back their penalty so far from the goal; walled in, all score alike.
    for (grid, equal) in [(Grid::new(40, 2).unwrap(), false), (map("010/100"), true)] {
        let (goal, graph) = (grid.cell(grid.area() - 1), Graph::new(grid, Movement::default()));
        for selection in [Selection::Roulette, Selection::Tournament, Selection::Rank] {
            let options = GeneticOptions::default().bits(Some(4)).selection(Some(selection));
            let mut evolution =
                Evolution::new(&graph, Cell::new(0, 0), goal, Preset::Paper, &options).unwrap();
            evolution.advance(&graph);
            let [before, after] = evolution.history() else { panic!("expected two generations") };
            assert!(before.best < 0.0 && (before.spread == 0.0) == equal);
            assert!(if equal { after.mean == before.mean } else { after.mean > before.mean }, "{selection}");
            let mothers = evolution.population().iter().filter_map(|individual| match individual.origin {
                Origin::Child { parents, .. } => Some(parents[0]),
                _ => None,
            });
            assert!(mothers.collect::<std::collections::HashSet<_>>().len() > 10, "{selection}");
        }
    }
}

#[test]
fn no_line_stays_across_a_new_wall() {
    for (method, step) in Method::all().flat_map(|method| [(method, 5), (method, END)]) {
        let mut stage = stage(&Grid::new(8, 8).unwrap(), method, (0, 0), (7, 7));
        let second = frame(&mut stage, step).picture.lines.iter().find_map(|line| line.cells.get(1).copied());
        // A line at any angle lists only its ends.
        let wall = second.filter(|&cell| cell != Cell::new(7, 7)).unwrap_or(Cell::new(3, 3));
        stage.edit(&Patch::wall(wall, true)).unwrap();
        let after = frame(&mut stage, step);
        assert!(after.picture.lines.iter().all(|line| !line.cells.contains(&wall)), "{method}");
        assert_eq!(after, frame(&mut Stage::new(stage.scenario()), step));
    }
}

#[test]
fn a_new_seed_for_the_run_keeps_the_map() {
    let (grid, start, goal) = Generator::default().draw(12, 12).unwrap();
    let mut stage = stage(&grid, Method::Genetic(Preset::Paper), start.into(), goal.into());
    let (before, mut settings) = (frame(&mut stage, 3), stage.scenario().settings);
    settings.left.genetic.seed += 1;
    stage.configure(settings).unwrap();
    assert_ne!(frame(&mut stage, 3), before);
    assert_eq!((stage.scenario().grid, stage.scenario().settings.generator), (grid, Generator::default()));
}
