//! What a frame says is true of what it shows.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::pareto::ParetoMethod;
use trilha_core::search::{Direction, Restart, RouteOptions, Status};
use trilha_core::sight::{Watch, Watcher};
use trilha_core::tactics::{Behaviour, Tactics, surround};
use trilha_core::terrain::{Heights, ProfileName};
use trilha_core::{Algorithm, Cell, Graph, Grid, Movement, Preset};
use trilha_playground::run::{Detail, Focus, Frame, Obstacle, Role, SearchDetail, Side, Stage};
use trilha_playground::scenario::TerrainOptions;
use trilha_playground::scenario::{END, Pane};
use trilha_playground::{Method, Scenario, Settings};

use crate::common::{cases, close, map, movements, must_refuse, seeded};

fn stage(grid: Grid, start: (i32, i32), goal: (i32, i32), settings: Settings) -> Stage {
    Stage::new(Scenario::new(grid, settings.start(start.into()).goal(goal.into())).unwrap())
}

fn running(algorithm: Algorithm) -> Settings {
    Settings::default().left(Pane::default().method(Method::Search(algorithm)))
}

fn search_of(frame: &Frame) -> &SearchDetail {
    match &frame.report.detail {
        Detail::Search(search) => search,
        Detail::Terrain(terrain) => &terrain.search,
        other => panic!("not a search: {other:?}"),
    }
}

fn search_at(stage: &mut Stage, step: u32) -> SearchDetail {
    search_of(&stage.frame(Side::Left, step, &Focus::default()).unwrap()).clone()
}

/// A ramp that rises eastwards by half a cell width in each cell, which is a slope of 26.6°.
fn ramp() -> Grid {
    let grid = Grid::new(6, 3).unwrap();
    let heights = grid.bounds().cells().map(|cell| f64::from(cell.x) / 2.0).collect();
    grid.with_heights(Heights::new(heights).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_step_agrees_with_the_picture_and_the_step_before(
        case in cases(), movement in select(movements()), algorithm in select(Algorithm::ALL), via in any::<Index>(),
    ) {
        let open: Vec<Cell> = case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)).collect();
        prop_assume!(!must_refuse(algorithm, &case.graph(movement)));
        let route = RouteOptions::default().waypoints(vec![*via.get(&open)]).or_nearest(true);
        let mut stage = Stage::new(case.scenario(running(algorithm).movement(movement).route(route)));
        let mut frames = (0..60).map(|step| stage.frame(Side::Left, step, &Focus::default()).unwrap());
        let mut before = frames.next().unwrap();
        for frame in frames.take_while(|frame| frame.report.status == Status::Running) {
            let (was, now) = (search_of(&before), search_of(&frame));
            let current = now.current.unwrap();
            prop_assert_eq!(now.restarted, was.restarts);
            prop_assert_eq!(now.passed > was.passed, now.restarted == Some(Restart::Waypoint));
            if now.restarted.is_some() {
                prop_assert_eq!((current.g, now.improved), (0.0, 0));
            } else {
                prop_assert_eq!(current.cell, was.next_up[0].cell);
                prop_assert_eq!(now.open + 1 + now.dropped.len() as u32, was.open + now.opened);
            }
            if let Some([near, far]) = now.sides {
                prop_assert_eq!(now.open + 1, near + far + now.opened);
                prop_assert_eq!(current.backward, far < near);
            } else {
                let drawn_open = |frame: &Frame| -> Vec<bool> { frame.picture.layers[0].values.iter().map(|&code| code == 2).collect() };
                let fresh = drawn_open(&frame).into_iter().zip(drawn_open(&before)).filter(|&(is, was)| is && (!was || now.restarted.is_some()));
                let at_once = now.dropped.iter().filter(|node| node.parent == Some(current.cell));
                prop_assert_eq!(now.opened as usize, fresh.count() + at_once.count());
            }
            before = frame;
        }
    }
}

#[test]
fn with_a_turn_penalty_each_state_has_its_own_name_and_the_counts_agree_with_the_map() {
    for waypoints in [vec![], vec![Cell::new(2, 0)], vec![Cell::new(0, 1)]] {
        let route = RouteOptions::default().turn_penalty(1.0).waypoints(waypoints);
        let mut stage = stage(map("00010/00010/00000"), (0, 1), (4, 1), Settings::default().route(route));
        let focus = Focus::default().listed(100).tree(true);
        let mut shared_a_cell = false;
        for step in 0..stage.frame(Side::Left, 0, &focus).unwrap().report.length {
            let frame = stage.frame(Side::Left, step, &focus).unwrap();
            let (detail, shades) = (search_of(&frame), &frame.picture.layers[0].values);
            let drawn: HashSet<_> =
                (0..15).filter(|&at| shades[at as usize] == 2).map(|at| Cell::new(at % 5, at / 5)).collect();
            let names: HashSet<_> =
                detail.next_up.iter().map(|node| (node.cell, node.heading.map(Direction::name))).collect();
            assert_eq!((names.len() as u32, detail.open_cells), (detail.open, Some(drawn.len() as u32)));
            assert!(drawn.is_subset(&names.iter().map(|name| name.0).collect()));
            shared_a_cell |= names.len() > drawn.len();
            for node in detail.tree.as_ref().unwrap() {
                let Some(parent) = node.parent else { continue };
                let moved = [(1, 0), (0, 1), (-1, 0), (0, -1)]
                    .iter()
                    .position(|&way| way == (node.cell.x - parent.x, node.cell.y - parent.y));
                assert_eq!(node.heading, moved.map(|place| Direction::ALL[place]));
            }
        }
        assert!(shared_a_cell);
        assert_eq!(search_at(&mut stage, 1).current.unwrap().heading, None);
    }
}

#[test]
fn a_place_along_the_front_holds_as_the_front_changes() {
    let watch = Watch::default().watchers(vec![Watcher::default().cell(Cell::new(5, 2))]);
    for method in [ParetoMethod::Nsga2, ParetoMethod::Exact] {
        let settings =
            Settings::default().watch(watch.clone()).left(Pane::default().method(Method::Tradeoff(method)));
        let rows = "00000000000/00000000000/00000000000/00000000000/00110101100/00000000000/00000000000";
        let mut stage = stage(map(rows), (0, 3), (10, 3), settings);
        for (step, share) in [(1, 1.0), (2, 1.0), (20, 1.0), (20, 0.0)] {
            let focus = Focus::default().individual(Some(0)).along_front(Some(share));
            let Detail::Tradeoff(detail) = stage.frame(Side::Left, step, &focus).unwrap().report.detail
            else {
                panic!("not a trade-off")
            };
            let axis = share as usize;
            let least = detail.points.iter().map(|point| point[axis]).fold(f64::INFINITY, f64::min);
            assert!(close(detail.points[detail.shown.unwrap() as usize][axis], least));
            assert!(step < 20 || detail.front.len() > 1);
        }
    }
}

#[test]
fn a_method_without_bits_does_not_remark_on_them() {
    let mut settings = Settings::default().right(Pane::default().method(Method::Genetic(Preset::Modern)));
    settings.right.genetic.bits = Some(140);
    assert_eq!(stage(map("00"), (0, 0), (1, 0), settings).ignored(Side::Right), None);
}

#[test]
fn arriving_at_a_waypoint_and_leaving_it_are_steps_of_their_own() {
    let route = RouteOptions::default().waypoints(vec![Cell::new(1, 3)]);
    let mut stage = stage(Grid::new(10, 7).unwrap(), (0, 3), (9, 3), Settings::default().route(route));
    let (arriving, leaving) = (search_at(&mut stage, 2), search_at(&mut stage, 3));
    assert_eq!(
        (arriving.restarts, arriving.waypoint.map(|it| it.number)),
        (Some(Restart::Waypoint), Some(1))
    );
    assert_eq!((leaving.restarted, leaving.passed, leaving.waypoint), (Some(Restart::Waypoint), 1, None));
    assert_eq!((leaving.opened, leaving.improved, leaving.open), (4, 0, 4));
}

#[test]
fn ida_star_owns_up_to_each_new_round() {
    let mut stage = stage(map("010/000"), (0, 0), (2, 0), running(Algorithm::IdaStar));
    let (first, second) = (search_at(&mut stage, 1), search_at(&mut stage, 2));
    assert_eq!((first.bound, first.restarts), (Some(2.0), Some(Restart::Round)));
    assert_eq!((second.bound, second.restarted, second.opened), (Some(4.0), Some(Restart::Round), 1));
}

#[test]
fn a_sloped_cell_gives_its_real_cost_or_that_it_cannot_be_entered() {
    let entry = |profile| {
        let settings = Settings::default()
            .terrain(TerrainOptions::default().profile(profile).compared(vec![ProfileName::Walker]));
        let focus = Focus::default().cell(Some(Cell::new(3, 1)));
        search_of(&stage(ramp(), (0, 0), (5, 2), settings).frame(Side::Terrain, 0, &focus).unwrap())
            .entry
            .unwrap()
    };
    let walking = entry(ProfileName::Walker);
    // Along the contour it is 1 + 3 × ½. Uphill adds 2 × ½, over a length of √1.25.
    assert!(close(walking.least, 2.5) && close(walking.most, 3.5 * 1.25f64.sqrt()), "{walking:?}");
    assert_eq!((walking.obstacle, entry(ProfileName::Vehicle).obstacle), (None, Some(Obstacle::TooSteep)));
}

#[test]
fn one_profiles_steep_end_leaves_the_others_their_routes() {
    let terrain = TerrainOptions::default().profile(ProfileName::Vehicle).compared(vec![ProfileName::Archer]);
    let mut stage = stage(ramp(), (0, 0), (5, 2), Settings::default().terrain(terrain));
    let frame = stage.frame(Side::Terrain, END, &Focus::default()).unwrap();
    assert!(search_of(&frame).refusal.as_ref().unwrap().contains("too steep"));
    let ends: Vec<_> =
        frame.picture.lines.iter().map(|line| (line.role, line.cells.last().copied())).collect();
    assert_eq!(ends, [(Role::Compared, Some(Cell::new(5, 2)))]);
}

#[test]
fn a_crossing_costs_what_its_search_says() {
    let settings = Settings::default().route(RouteOptions::default().turn_penalty(10.0));
    let frame = stage(Grid::new(3, 3).unwrap(), (0, 0), (2, 2), settings).frame(
        Side::Terrain,
        END,
        &Focus::default(),
    );
    let Detail::Terrain(detail) = frame.unwrap().report.detail else { panic!("not terrain") };
    assert_eq!((detail.crossings[0].cost, detail.search.cost), (Some(14.0), Some(14.0)));
}

#[test]
fn a_chosen_individual_has_its_own_steps_and_cost() {
    let settings = Settings::default().right(Pane::default().method(Method::Genetic(Preset::Modern)));
    let mut stage = stage(Grid::new(12, 9).unwrap(), (0, 0), (11, 8), settings);
    let costs = [0, 40, 79].map(|rank| {
        let frame = stage.frame(Side::Right, 0, &Focus::default().individual(Some(rank))).unwrap();
        let Detail::Genetic(detail) = frame.report.detail else { panic!("not genetic") };
        let drawn = &frame.picture.lines.iter().find(|line| line.role == Role::Route).unwrap().cells;
        let arrives = drawn.last() == Some(&Cell::new(11, 8));
        assert_eq!((detail.chosen, detail.moves as usize), (Some(rank), drawn.len() - 1));
        assert_eq!(detail.cost, arrives.then_some(f64::from(detail.moves)));
        detail.cost
    });
    assert_ne!(costs[0], costs[2]);
}

#[test]
fn agents_with_no_way_to_the_target_are_counted() {
    let (grid, target) = (map("00100/00100/00100"), Cell::new(4, 1));
    let tactics =
        Tactics::default().behaviour(Behaviour::Surround).agents(vec![Cell::new(3, 0), Cell::new(0, 0)]);
    let graph = Graph::new(grid.clone(), Movement::default());
    assert_eq!(surround(&graph, target, &tactics).unwrap().cut_off, [1]);
    assert!(
        surround(&graph, Cell::new(2, 1), &tactics).unwrap().cut_off.is_empty(),
        "both can stand beside a wall"
    );
    let frame = stage(grid, (0, 0), (4, 1), Settings::default().tactics(tactics)).frame(
        Side::Tactic,
        END,
        &Focus::default(),
    );
    assert!(matches!(frame.unwrap().report.detail, Detail::Tactic(detail) if detail.cut_off == 1));
}
