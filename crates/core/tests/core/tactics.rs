use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::tactics::*;
use trilha_core::{Cell, Graph, Grid, Movement};
use trilha_playground::Settings;
use trilha_playground::run::{Focus, Side, Stage};

use crate::common::oracle::Oracle;
use crate::common::{Case, cases, close, map, movements, seeded};

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn open(width: usize, height: usize, movement: Movement) -> Graph {
    Graph::new(Grid::new(width, height).unwrap(), movement)
}

fn with_agents(case: &Case, places: &[Index], radius: f64) -> Tactics {
    let free: Vec<Cell> = case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)).collect();
    let agents: Vec<Cell> = places.iter().map(|place| *place.get(&free)).collect();
    let mut tactics =
        Tactics::default().threats(agents.iter().map(|&cell| Threat::new(cell, radius)).collect());
    (tactics.traffic.runs, tactics.surround.radius, tactics.chase.ticks) = (4, radius, 12);
    tactics.agents(agents)
}

fn planners(graph: &Graph, case: &Case, tactics: &Tactics) -> Vec<Planner> {
    let mut made = vec![
        Planner::spread(graph, case.start, case.goal, tactics),
        Planner::surround(graph, case.goal, tactics),
    ];
    for (&refuge, &crowds) in Refuge::ALL.iter().zip(Crowds::ALL) {
        let options = FleeOptions::default().refuge(refuge).crowds(crowds);
        made.push(Planner::flee(graph, case.start, case.goal, &tactics.clone().flee(options)));
    }
    for &method in TrafficMethod::ALL {
        made.push(Planner::traffic(
            graph,
            case.start,
            case.goal,
            &tactics.clone().traffic(tactics.traffic.method(method)),
        ));
    }
    made.into_iter().map(Result::unwrap).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_route_is_optimal_on_its_own_field_and_plain_without_weights(
        case in cases(), movement in select(movements()), places in prop::collection::vec(any::<Index>(), 1..6),
        radius in select(&[0.0, 1.5, 4.0, 500.0][..]), weight in select(&[0.0, 0.3, 20.0][..]),
    ) {
        let (graph, oracle, all) = (case.graph(movement), Oracle(&case.grid, movement), Weight::default().weight(weight));
        let weights = Weights::default().ground(all).threat(all).claims(all).sectors(all).traffic(all);
        for mut planner in planners(&graph, &case, &with_agents(&case, &places, radius).weights(weights)) {
            let mut done = false;
            while !done {
                done = planner.advance(&graph, u32::MAX).unwrap();
                let route = planner.routes().last().unwrap();
                let (Some(&from), Some(&to)) = (route.first(), route.last()) else {
                    prop_assert_eq!(oracle.cheapest(case.start, case.goal), None);
                    continue;
                };
                let extra = |cell| CostLayer::ALL.iter().map(|&layer| planner.layers().cost(layer, case.grid.index(cell))).sum::<f64>();
                let plain = oracle.check(route, from, to);
                let paid = plain + route.windows(2).map(|pair| pair[0].distance(pair[1]) * extra(pair[1])).sum::<f64>();
                prop_assert!(close(paid, oracle.cheapest_with(from, to, extra).unwrap()));
                prop_assert!(weight > 0.0 || close(plain, oracle.cheapest(from, to).unwrap()));
            }
        }
    }

    #[test]
    fn every_behaviour_rewinds_to_the_frame_that_it_steps_to(
        case in cases(), places in prop::collection::vec(any::<Index>(), 1..4), jumps in any::<[Index; 5]>(),
    ) {
        for &behaviour in Behaviour::ALL {
            let mut tactics = with_agents(&case, &places, 2.0).behaviour(behaviour);
            if behaviour == Behaviour::Crowd {
                tactics.agents.sort();
                tactics.agents.dedup();
                let units = (0..tactics.agents.len() as u32).collect();
                tactics.crowd.errands = vec![trilha_core::tactics::Errand::default().units(units).to(case.goal)];
            }
            let scenario = case.scenario(Settings::default().tactics(tactics));
            let frame = |stage: &mut Stage, step| stage.frame(Side::Tactic, step, &Focus::default().expansions(Some(3))).unwrap();
            let mut seeker = Stage::new(scenario.clone());
            let length = frame(&mut seeker, 0).report.length as usize;
            for step in jumps.map(|jump| jump.index(length + 1) as u32) {
                prop_assert_eq!(frame(&mut seeker, step), frame(&mut Stage::new(scenario.clone()), step));
            }
        }
    }

    #[test]
    fn slots_go_to_agents_at_the_least_total_travel(places in any::<[Index; 4]>(), movement in select(movements())) {
        let (grid, start, goal) = trilha_core::map::Generator::default().density(0.1).draw(16, 16).unwrap();
        let case = Case { grid, start, goal };
        let (tactics, oracle) = (with_agents(&case, &places, 3.0), Oracle(&case.grid, movement));
        let slots = surround(&case.graph(movement), at(8, 8), &tactics).unwrap().slots;
        let total = |order: [usize; 4]| (0..4).map(|agent| oracle.cheapest(tactics.agents[agent], slots[order[agent]])).sum::<Option<f64>>();
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let least = orders.filter(|order| (0..4).all(|slot| order.contains(&slot))).filter_map(total).fold(f64::MAX, f64::min);
        prop_assert!(close(total([0, 1, 2, 3]).unwrap(), least));
    }
}

#[test]
fn a_larger_radius_gives_a_wider_berth() {
    for movement in movements() {
        let berths = [0.0, 2.0, 5.0, 9.0].map(|radius| {
            let tactics = Tactics::default().threats(vec![Threat::new(at(20, 12), radius)]);
            let path = flee(&open(41, 25, movement), at(1, 12), Some(at(39, 12)), &tactics).unwrap().path;
            let berth = path.iter().map(|cell| cell.distance(at(20, 12))).fold(f64::MAX, f64::min);
            assert!(berth > radius, "{berth} at radius {radius}");
            berth
        });
        assert!(berths.is_sorted_by(|a, b| a < b), "{berths:?}");
    }
}

#[test]
fn the_cunning_agent_leaves_a_dead_end_alone() {
    // The long corridor to the east is farthest by any measure. The room to the south has space to dodge.
    let grid = map(
        "0000000000000000000000/1110111111111111111111/0000001111111111111111/0000001111111111111111/0000001111111111111111/0000001111111111111111/0000001111111111111111",
    );
    let (graph, threats) = (Graph::new(grid, Movement::default()), vec![Threat::new(at(0, 0), 2.0)]);
    let run = |refuge| {
        let tactics = Tactics::default().threats(threats.clone()).flee(FleeOptions::default().refuge(refuge));
        flee(&graph, at(3, 0), None, &tactics).unwrap().destination
    };
    assert_eq!(run(Refuge::Farthest), at(21, 0));
    assert_eq!(run(Refuge::Cunning), at(0, 6));
}

#[test]
fn four_routes_across_open_ground_share_under_a_tenth() {
    for movement in movements() {
        for (start, goal) in [(at(2, 12), at(37, 12)), (at(0, 0), at(39, 24))] {
            let result = spread(&open(40, 25, movement), start, goal, &Tactics::default()).unwrap();
            let cells: HashSet<Cell> = result.paths.concat().into_iter().collect();
            let shared = cells
                .iter()
                .filter(|cell| result.paths.iter().filter(|path| path.contains(cell)).count() > 1);
            let share = shared.count() as f64 / cells.len() as f64;
            assert!(share < 0.1 && share == result.overlap, "{share}");
        }
    }
}

#[test]
fn four_agents_from_one_side_close_a_ring_through_their_own_sectors() {
    let target = at(20, 20);
    let degrees = |cell: Cell| f64::from(cell.y - 20).atan2(f64::from(cell.x - 20)).to_degrees();
    let apart = |a: Cell, b: Cell| 180.0 - ((degrees(a) - degrees(b)).abs() - 180.0).abs();
    for (movement, radius) in movements().into_iter().zip([3.0, 4.0, 5.5, 8.0]) {
        let mut tactics = Tactics::default().agents(vec![at(1, 15), at(1, 18), at(2, 22), at(1, 25)]);
        tactics.surround.radius = radius;
        let ring = surround(&open(41, 41, movement), target, &tactics).unwrap();
        let mut angles: Vec<f64> = ring.slots.iter().map(|&slot| degrees(slot)).collect();
        angles.sort_by(f64::total_cmp);
        let gap =
            angles.windows(2).map(|pair| pair[1] - pair[0]).fold(angles[0] + 360.0 - angles[3], f64::max);
        assert!(gap <= 120.0 && close(gap, ring.largest_gap), "{gap}");
        for (path, &own) in ring.paths.iter().zip(&ring.slots) {
            assert!(path.iter().all(|cell| cell.distance(target) >= radius));
            for &cell in path.iter().filter(|cell| cell.distance(target) <= 2.0 * radius) {
                assert!(ring.slots.iter().all(|&other| apart(cell, own) <= apart(cell, other) + 1e-6));
            }
        }
    }
}

#[test]
fn both_traffic_methods_rank_the_pass_first() {
    for (movement, pass) in movements().into_iter().zip([10, 3, 17, 8]) {
        let walls =
            Grid::new(41, 21).unwrap().bounds().cells().map(|cell| cell.x == 20 && cell.y != pass).collect();
        let graph = Graph::new(Grid::from_walls(41, 21, walls).unwrap(), movement);
        for &method in TrafficMethod::ALL {
            let tactics = Tactics::default().traffic(TrafficOptions::default().method(method));
            let result = traffic(&graph, at(2, 5), at(37, 14), &tactics).unwrap();
            assert_eq!(result.regions[0].cells[0], at(20, pass), "{method}");
        }
    }
}

#[test]
fn dispersion_tells_a_corridor_from_a_field() {
    let tactics = Tactics::default().traffic(TrafficOptions::default().method(TrafficMethod::Repeat).runs(4));
    let across = |height| {
        traffic(
            &open(30, height, Movement::default()),
            at(0, height as i32 / 2),
            at(29, height as i32 / 2),
            &tactics,
        )
    };
    assert_eq!(across(1).unwrap().dispersion, 0.25);
    assert!(across(21).unwrap().dispersion > 0.85);
}

#[test]
fn awkward_teams_get_a_result_or_a_reason() {
    let graph = Graph::new(map("00000/01110/01010/01110/00000"), Movement::default());
    let team = |agents: Vec<Cell>, radius| {
        Tactics::default().agents(agents).surround(SurroundOptions::default().radius(radius))
    };
    let refusal = |tactics| surround(&graph, at(0, 0), &tactics).unwrap_err().to_string();
    assert!(refusal(team(vec![], 2.0)).contains("no agents"));
    assert!(refusal(team(vec![at(0, 0), at(1, 1)], 2.0)).contains("agent 2 at (1, 1) is on a wall"));
    assert!(refusal(team(vec![at(0, 0); 257], 2.0)).contains("256"));
    assert!(refusal(team(vec![at(0, 0)], -1.0)).contains("radius"));
    for (target, count, radius) in
        [(at(0, 0), 4, 0.0), (at(2, 2), 4, 1.0), (at(4, 4), 3, 900.0), (at(2, 2), 40, 2.0)]
    {
        let mut slots = surround(&graph, target, &team(vec![at(4, 0); count], radius)).unwrap().slots;
        assert!(!slots.contains(&target));
        slots.sort();
        slots.dedup();
        assert_eq!(slots.len(), count.min(16));
    }
    let shut_in = surround(&graph, at(0, 0), &team(vec![at(4, 4), at(2, 2)], 1.0)).unwrap();
    assert_eq!(shut_in.paths[1], [at(2, 2)]);
    assert!(
        flee(&graph, at(0, 0), None, &Tactics::default()).unwrap_err().to_string().contains("add a threat")
    );
    assert_eq!(flee(&graph, at(0, 0), Some(at(0, 0)), &Tactics::default()).unwrap().cost, Some(0.0));
    assert_eq!(spread(&graph, at(0, 0), at(0, 0), &Tactics::default()).unwrap().paths[3], [at(0, 0)]);
    assert!(!spread(&graph, at(0, 0), at(2, 2), &Tactics::default()).unwrap().found);
}
