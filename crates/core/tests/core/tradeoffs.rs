//! Sight, and fronts against every route there is.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::pareto::{Front, ParetoMethod, ParetoOptions, pareto};
use trilha_core::sight::{Watch, Watcher, exposure, in_sight};
use trilha_core::tactics::{CostLayer, CostLayers, Influence, Threat};
use trilha_core::terrain::{Heights, Profile};
use trilha_core::{Cell, Corners, Graph, Grid, Movement};
use trilha_playground::run::{Detail, Focus, Side, Stage};
use trilha_playground::scenario::END;
use trilha_playground::{Method, Scenario, Settings};

use crate::common::{close, eight_way, map, seeded};

const START: Cell = Cell::new(0, 0);

#[derive(Clone, Debug)]
struct Small {
    graph: Graph,
    goal: Cell,
    exposure: Vec<f64>,
}

fn small_maps() -> impl Strategy<Value = Small> {
    let shapes = select(vec![(5, 4, Movement::default()), (4, 3, eight_way(Corners::Never))]);
    (shapes, any::<bool>()).prop_flat_map(|((width, height, movement), hilly)| {
        let cell = (prop::bool::weighted(0.12), select(vec![1.0, 1.0, 2.0]), 0..5u8, 0.0..0.4);
        vec(cell, width * height).prop_map(move |mut cells| {
            (cells[0].0, cells[width * height - 1].0) = (false, false);
            let grid = Grid::from_walls(width, height, cells.iter().map(|it| it.0).collect()).unwrap();
            let grid = grid.with_costs(cells.iter().map(|it| it.1).collect()).unwrap();
            let heights = Heights::new(cells.iter().map(|it| it.3).collect()).unwrap();
            let grid = if hilly { grid.with_heights(heights).unwrap() } else { grid };
            let (goal, exposure) = (grid.cell(grid.area() - 1), cells.iter().map(|it| it.2.into()).collect());
            Small { graph: Graph::with_profile(grid, movement, Profile::default()), goal, exposure }
        })
    })
}

impl Small {
    fn allows(&self, from: Cell, to: Cell) -> bool {
        let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let near = across.max(down) == 1 && (across + down == 1 || self.graph.movement().moves == 8);
        near && [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)]
            .iter()
            .all(|&it| self.graph.is_passable(it))
    }

    fn point(&self, path: &[Cell], objective: &str) -> [f64; 2] {
        let (grid, step) = (self.graph.grid(), |a: Cell, b: Cell| (b.x - a.x, b.y - a.y));
        let seen = Vec::from_iter(path[1..].iter().map(|&cell| self.exposure[grid.index(cell)]));
        let second = match objective {
            "exposure" => seen.iter().sum(),
            "turns" => path.windows(3).filter(|it| step(it[0], it[1]) != step(it[1], it[2])).count() as f64,
            "climb" => {
                path.windows(2).map(|it| (grid.height_at(it[1]) - grid.height_at(it[0])).max(0.0)).sum()
            }
            _ => seen.split(|&value| value == 0.0).map(<[f64]>::len).max().unwrap() as f64,
        };
        [self.graph.route_cost(path), second]
    }

    fn every_route(&self, path: &mut Vec<Cell>, visit: &mut impl FnMut(&[Cell])) {
        let here = path[path.len() - 1];
        if here == self.goal {
            return visit(path);
        }
        for next in self.graph.grid().bounds().cells().filter(|&next| self.allows(here, next)) {
            if !path.contains(&next) {
                path.push(next);
                self.every_route(path, visit);
                path.pop();
            }
        }
    }

    fn brute_force(&self, objective: &str) -> Vec<[f64; 2]> {
        let covers =
            |a: &[f64; 2], b: &[f64; 2]| (0..2).all(|axis| a[axis] < b[axis] || close(a[axis], b[axis]));
        let mut front = Vec::new();
        self.every_route(&mut vec![START], &mut |path| {
            let point = self.point(path, objective);
            if !front.iter().any(|known| covers(known, &point)) {
                front.retain(|known| !covers(&point, known));
                front.push(point);
            }
        });
        front.sort_by(|a, b| a[0].total_cmp(&b[0]));
        front
    }

    /// A method's points, once each route is seen to be legal and to have the figures claimed.
    fn front(&self, method: ParetoMethod, objective: &str) -> Vec<[f64; 2]> {
        let options = ParetoOptions::default().objective(objective.into()).population(12).generations(8);
        let watch = Watch::default().exposure(Some(self.exposure.clone()));
        let front = pareto(&self.graph, START, self.goal, method, &options, &watch).unwrap().front;
        for route in &front {
            assert_eq!((route.path[0], route.path[route.path.len() - 1]), (START, self.goal));
            assert!(route.path.windows(2).all(|pair| self.allows(pair[0], pair[1])));
            assert!(same(&[self.point(&route.path, objective)], &[[route.cost, route.objective]]));
            assert!(close(self.point(&route.path, "exposure")[1], route.exposure));
        }
        front.iter().map(|route| [route.cost, route.objective]).collect()
    }
}

fn same(a: &[[f64; 2]], b: &[[f64; 2]]) -> bool {
    a.len() == b.len() && a.as_flattened().iter().zip(b.as_flattened()).all(|(&a, &b)| close(a, b))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn exact_equals_brute_force_and_weighted_finds_the_best_for_any_weight(small in small_maps()) {
        prop_assume!(small.graph.is_passable(START) && small.graph.is_passable(small.goal));
        for objective in ["exposure", "turns", "climb"] {
            let (all, exact) = (small.brute_force(objective), small.front(ParetoMethod::Exact, objective));
            prop_assert!(same(&all, &exact), "{objective}: {all:?} against {exact:?}");
            let weighted = small.front(ParetoMethod::Weighted, objective);
            prop_assert!(weighted.iter().all(|&point| all.iter().any(|&known| same(&[point], &[known]))));
            for weight in [0.0, 0.1, 0.37, 1.0, 2.5, 10.0, 1000.0] {
                let best = |points: &[[f64; 2]]| points.iter().map(|it| it[0] + weight * it[1]).fold(1e99, f64::min);
                prop_assert!(close(best(&weighted), best(&all)), "{objective} at {weight}");
            }
        }
    }

    #[test]
    fn an_evolved_front_is_of_real_routes_and_none_beats_another(small in small_maps()) {
        prop_assume!(small.graph.is_passable(START) && small.graph.is_passable(small.goal));
        for objective in ["exposure", "turns", "climb", "longest_exposure"] {
            for method in [ParetoMethod::Nsga2, ParetoMethod::Seeded] {
                let front = small.front(method, objective);
                prop_assert_eq!(front.is_empty(), small.brute_force("turns").is_empty());
                prop_assert!(front.windows(2).all(|pair| pair[0][0] < pair[1][0] && pair[0][1] > pair[1][1]));
            }
        }
    }

    #[test]
    fn sight_is_symmetric_and_on_the_flat_stops_just_at_walls(
        cells in vec((prop::bool::weighted(0.15), 0.0..2.0), 42),
    ) {
        let flat = Grid::from_walls(7, 6, cells.iter().map(|it| it.0).collect()).unwrap();
        let hills = flat.clone().with_heights(Heights::new(cells.iter().map(|it| it.1).collect()).unwrap()).unwrap();
        for (a, b) in flat.bounds().cells().flat_map(|a| flat.bounds().cells().map(move |b| (a, b))) {
            prop_assert_eq!(in_sight(&hills, a, b), in_sight(&hills, b, a));
            // Sight of a wall has its own tests.
            if flat.is_wall(a) || flat.is_wall(b) {
                continue;
            }
            // A line nudged a hair to either side passes any one corner, and never a pair.
            let point = |t: f64, nudge: f64| {
                let (across, down) = (f64::from(b.x - a.x), f64::from(b.y - a.y));
                let (x, y) = (f64::from(a.x) + t * across - nudge * down, f64::from(a.y) + t * down + nudge * across);
                Cell::new(x.round() as i32, y.round() as i32)
            };
            let open_at = |t| [-1e-6, 1e-6].iter().any(|&nudge| !flat.is_wall(point(t, nudge)));
            prop_assert_eq!(in_sight(&flat, a, b), (0..=840).all(|step| open_at(f64::from(step) / 840.0)), "{} {}", a, b);
        }
    }
}

#[test]
fn a_hill_hides_what_lies_behind_it_and_a_cone_what_lies_outside() {
    let ridge = Grid::new(5, 1).unwrap().with_heights(Heights::new(vec![0.0, 0.0, 1.0, 0.0, 3.0]).unwrap());
    assert_eq!(exposure(&ridge.unwrap(), &[Watcher::default()]).unwrap(), [1.0, 1.0, 1.0, 0.0, 1.0]);
    let southward = Watcher::default().cell(Cell::new(1, 1)).facing(90.0).angle(90.0);
    let eastward = southward.facing(360.0).range(1.0);
    let seen = exposure(&Grid::new(3, 3).unwrap(), &[southward, eastward]).unwrap();
    assert_eq!(seen, [0.0, 0.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]);
}

fn on_three_lanes(method: ParetoMethod, options: ParetoOptions) -> trilha_core::Result<Front> {
    let mut seen = vec![0.0; 15];
    (seen[1], seen[7]) = (10.0, 8.0);
    let graph = Graph::new(map("000/010/000/010/000"), Movement::default());
    pareto(&graph, START, Cell::new(2, 0), method, &options, &Watch::default().exposure(Some(seen)))
}

#[test]
fn a_weighted_sum_cannot_find_a_hollow_in_the_front() {
    let points = |method| {
        let front = on_three_lanes(method, ParetoOptions::default()).unwrap().front;
        Vec::from_iter(front.iter().map(|route| (route.cost, route.exposure)))
    };
    assert_eq!(points(ParetoMethod::Weighted), [(2.0, 10.0), (10.0, 0.0)]);
    for method in [ParetoMethod::Exact, ParetoMethod::Nsga2, ParetoMethod::Seeded] {
        assert_eq!(points(method), [(2.0, 10.0), (6.0, 8.0), (10.0, 0.0)], "{method}");
    }
}

#[test]
fn exact_stops_at_its_limit_with_the_front_so_far() {
    let short = on_three_lanes(ParetoMethod::Exact, ParetoOptions::default().max_labels(5)).unwrap();
    assert_eq!((short.gave_up, short.front.len(), short.front[0].cost), (true, 1, 2.0));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (method, objective, cause) in [
        (ParetoMethod::Exact, "longest_exposure", "adds up move by move"),
        (ParetoMethod::Nsga2, "1 / exposure", "not a number for a route of"),
        (ParetoMethod::Nsga2, "seen", "\"seen\" is unknown"),
    ] {
        let error = on_three_lanes(method, ParetoOptions::default().objective(objective.into()))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
    let both = Watch::default().watchers(vec![Watcher::default()]).exposure(Some(vec![0.0]));
    assert!(both.validate().unwrap_err().to_string().contains("not both"));
}

#[test]
fn a_pane_rewinds_and_ends_on_the_front_of_the_plain_call() {
    let mut settings = Settings::default().goal(Cell::new(11, 7));
    settings.watch.watchers = vec![
        Watcher::default().cell(Cell::new(8, 2)).range(7.0),
        Watcher::default().cell(Cell::new(3, 6)).range(3.0),
    ];
    settings.left.tradeoff = ParetoOptions::default().population(16).generations(30);
    for &method in ParetoMethod::ALL {
        settings.left.method = Method::Tradeoff(method);
        let scenario = Scenario::new(Grid::new(12, 8).unwrap(), settings.clone()).unwrap();
        let whole =
            pareto(&scenario.graph(), START, settings.goal, method, &settings.left.tradeoff, &settings.watch)
                .unwrap()
                .front;
        let mut stage = Stage::new(scenario);
        let mut frame = |step| stage.frame(Side::Left, step, &Focus::default()).unwrap();
        let (early, last) = (frame(1), frame(END));
        assert!(early == frame(1), "{method}");
        let Detail::Tradeoff(detail) = last.report.detail else { panic!("{method} has no trade-offs") };
        let front = Vec::from_iter(detail.front.iter().map(|&place| detail.points[place as usize]));
        assert_eq!(front, Vec::from_iter(whole.iter().map(|route| [route.cost, route.exposure])), "{method}");
        assert_eq!(detail.exposure, Some(detail.points[detail.shown.unwrap() as usize][1]));
        assert!(method != ParetoMethod::Exact || detail.share == Some(1.0));
    }
}

#[test]
fn a_threat_acts_through_a_wall_only_if_it_acts_anywhere() {
    // The threat's room opens to the right, and the agent walks along the top, behind its wall.
    let graph = Graph::new(map("00000/11110/00000"), Movement::default());
    let felt = |influence| {
        let mut layers = CostLayers::new(&graph, &Default::default());
        layers.threaten(&graph, graph.grid(), Threat::new(Cell::new(2, 2), 3.0), influence);
        [(2, 0), (4, 1), (4, 2)]
            .map(|cell| layers.cost(CostLayer::Threat, graph.grid().index(cell.into())) > 0.0)
    };
    assert_eq!(felt(Influence::Anywhere), [true, true, true]);
    assert_eq!(felt(Influence::Reach), [false, true, true]);
    assert_eq!(felt(Influence::Sight), [false, false, true]);
}
