//! The genetic algorithms, trade-offs, generators, sight, tactics and crowds on the maps that are not plain squares.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::genetic::Evolution;
use trilha_core::live::UnitOptions;
use trilha_core::map::{Generator, GraphData, Hex, Layout, NamedEdge, NamedGraph};
use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
use trilha_core::sight::{Watch, Watcher, in_sight};
use trilha_core::tactics::{self, CostLayer, CostLayers, Influence, Order, Tactics, Threat, Weights};
use trilha_core::{Cell, GeneticOptions, Graph, Grid, Movement, Preset, World, evolve};

use crate::common::{Case, cases, close, one_move_a_tick, seeded};
use crate::topologies::{agree, cheapest, cube, grids, moves, named_graphs};

/// What a route costs by the definitions. It panics on an illegal move.
fn walked(graph: &Graph, path: &[Cell]) -> f64 {
    let price = |pair: &[Cell]| {
        let onward = moves(graph.grid(), graph.movement(), pair[0]).into_iter();
        onward.filter(|it| it.0 == pair[1]).map(|it| it.1).reduce(f64::min).expect("a legal move")
    };
    path.windows(2).map(price).sum()
}

fn check_preset(graph: &Graph, start: Cell, goal: Cell, preset: Preset) {
    let (options, least) =
        (GeneticOptions::default().population(6).generations(3), cheapest(graph, start, goal));
    let result = evolve(graph, start, goal, preset, &options).unwrap();
    assert!(agree(result.optimal, least));
    assert!(agree(result.cost, result.found.then(|| walked(graph, &result.path))));
    assert!(preset != Preset::Hybrid || result.found == least.is_some());
    let mut evolution = Evolution::new(graph, start, goal, preset, &options).unwrap();
    evolution.advance(graph);
    for (rank, individual) in evolution.population().to_vec().iter().enumerate() {
        let (path, breakdown) = (evolution.path(graph, individual), evolution.break_down(graph, rank));
        assert!(walked(graph, &path) >= 0.0 && individual.fitness.is_finite());
        assert_eq!(BTreeSet::from_iter(&path).len(), path.len());
        assert_eq!(individual.arrived, path.last() == Some(&goal));
        assert_eq!(Vec::from_iter(breakdown.genes.iter().map(|gene| gene.to)), path[1..]);
        assert!(close(breakdown.terms.iter().map(|term| term.value).sum(), individual.fitness));
    }
}

fn route_presets() -> impl Strategy<Value = Preset> {
    select(Vec::from_iter(Preset::ALL.iter().copied().filter(|&preset| preset != Preset::Paper)))
}

fn hexagons() -> impl Strategy<Value = Case> {
    (cases(), select(Hex::ALL))
        .prop_map(|(case, hex)| Case { grid: case.grid.with_hex(Some(hex)).unwrap(), ..case })
}

fn open(hex: Hex, side: usize) -> Graph {
    Graph::new(Grid::new(side, side).unwrap().with_hex(Some(hex)).unwrap(), Movement::default())
}

/// The square of the distance between two centres, from cube coordinates.
fn square(hex: Hex, one: Cell, other: Cell) -> i32 {
    cube(hex, one).into_iter().zip(cube(hex, other)).map(|(a, b)| (a - b).pow(2)).sum::<i32>() / 2
}

/// A point belongs to its nearest centres. Sight is blocked where all of those are walls.
fn sees_by_sampling(grid: &Grid, one: Cell, other: Cell) -> bool {
    const SAMPLES: i64 = 997;
    let hex = grid.hex().unwrap();
    let (from, to) = (cube(hex, one), cube(hex, other));
    let cells = Vec::from_iter((0..81).map(|place| Cell::new(place % 9 - 1, place / 9 - 1)));
    let centres = Vec::from_iter(cells.iter().map(|&cell| cube(hex, cell)));
    (0..=SAMPLES).all(|step| {
        let point =
            [0, 1, 2].map(|axis| i64::from(from[axis]) * (SAMPLES - step) + i64::from(to[axis]) * step);
        let apart = |centre: &[i32; 3]| {
            (0..3).map(|axis| (point[axis] - SAMPLES * i64::from(centre[axis])).pow(2)).sum()
        };
        let nearest =
            centres.iter().zip(&cells).map(|(centre, &cell)| (apart(centre), grid.is_wall(cell))).min();
        matches!(nearest, Some((0_i64.., false)))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn genomes_are_legal_routes_on_grids((case, movement) in grids(), preset in route_presets()) {
        check_preset(&case.graph(movement), case.start, case.goal, preset);
    }

    #[test]
    fn genomes_are_legal_routes_on_graphs(grid in named_graphs(), ends in any::<[Index; 2]>(), preset in route_presets()) {
        let [start, goal] = ends.map(|end| grid.cell(end.index(grid.area())));
        check_preset(&Graph::new(grid, Movement::default()), start, goal, preset);
    }

    #[test]
    fn a_front_begins_with_the_cheapest_route((case, movement) in grids(), method in select(ParetoMethod::ALL)) {
        let (graph, options) = (case.graph(movement), ParetoOptions::default().population(6).generations(2));
        let watch = Watch::default().watchers(vec![Watcher::default().cell(case.goal).range(4.0)]);
        let front = pareto(&graph, case.start, case.goal, method, &options, &watch).unwrap().front;
        prop_assert!(front.iter().all(|route| route.cost >= walked(&graph, &route.path) - 1e-6));
        let least = cheapest(&graph, case.start, case.goal);
        prop_assert!(method == ParetoMethod::Nsga2 || agree(front.first().map(|route| route.cost), least));
    }

    #[test]
    fn sight_on_hexagons_is_the_line_between_centres(
        hex in select(Hex::ALL),
        walls in prop::collection::vec(prop::bool::weighted(0.2), 49),
        ends in prop::collection::vec([0..49usize, 0..49usize], 4),
    ) {
        let grid = Grid::from_walls(7, 7, walls).unwrap().with_hex(Some(hex)).unwrap();
        for [one, other] in ends.into_iter().map(|ends| ends.map(|end| grid.cell(end))) {
            // Sight of a wall has its own tests.
            if !grid.is_wall(one) && !grid.is_wall(other) {
                prop_assert_eq!(in_sight(&grid, one, other), sees_by_sampling(&grid, one, other), "{} {}", one, other);
            }
            prop_assert!(grid.bounds().cells().all(|cell| in_sight(&grid, one, cell) == in_sight(&grid, cell, one)));
        }
    }

    #[test]
    fn tactics_make_only_legal_moves((case, movement) in grids()) {
        let (graph, Case { start, goal, .. }) = (case.graph(movement), case);
        let mut options = Tactics::default().agents(vec![start; 2]).threats(vec![Threat::new(goal, 3.0)]);
        (options.chase.ticks, options.spread.agents) = (12, 2);
        [options.chase.pursuer_speed, options.chase.evader_speed] = [one_move_a_tick(graph.grid()); 2];
        let spread = tactics::spread(&graph, start, goal, &options).unwrap();
        prop_assert_eq!(spread.found, cheapest(&graph, start, goal).is_some());
        let chased = tactics::chase(&graph, goal, &options).unwrap();
        let others = [tactics::flee(&graph, start, None, &options).unwrap().path, chased.evader];
        let ring = tactics::surround(&graph, goal, &options).unwrap().paths;
        for mut path in [spread.paths, ring, chased.paths, others.to_vec()].concat() {
            path.dedup();
            prop_assert!(walked(&graph, &path) >= 0.0);
        }
    }

    #[test]
    fn a_crowd_on_hexagons_never_overlaps_or_swaps(case in hexagons()) {
        let (world, hex) = (World::new(case.graph(Movement::default())), case.grid.hex().unwrap());
        let mut crowd = world.crowd().unwrap();
        for cell in case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)).step_by(2).take(8) {
            let unit = crowd.add(&world, cell, UnitOptions::default().speed(one_move_a_tick(&case.grid))).unwrap();
            crowd.go_to(unit, [case.start, case.goal][unit.slot() % 2]).unwrap();
        }
        for _ in 0..40 {
            let before = Vec::from_iter(crowd.units().map(|unit| unit.1));
            crowd.step(&world).unwrap();
            let steps = Vec::from_iter(before.into_iter().zip(crowd.units().map(|unit| unit.1)));
            prop_assert_eq!(BTreeSet::from_iter(steps.iter().map(|step| step.1)).len(), steps.len());
            for &(from, to) in steps.iter().filter(|step| step.0 != step.1) {
                prop_assert!(square(hex, from, to) == 1 && !case.grid.is_wall(to) && !steps.contains(&(to, from)));
            }
        }
    }
}

#[test]
fn generated_hexagons_are_joined_and_a_maze_has_no_loops() {
    for (&hex, seed) in Hex::ALL.iter().zip(1..) {
        for layout in [Layout::Random, Layout::Maze, Layout::Rooms, Layout::Caves] {
            let (grid, start, goal) =
                Generator::default().layout(layout).seed(seed).draw_on(Some(hex), 24, 17).unwrap();
            assert!(
                start != goal
                    && cheapest(&Graph::new(grid.clone(), Movement::default()), start, goal).is_some()
            );
            let onward = |&cell: &Cell| moves(&grid, Movement::default(), cell).into_iter().map(|it| it.0);
            let reached = Vec::from_iter(pathfinding::prelude::bfs_reach(start, onward));
            let open = grid.walls().iter().filter(|&&wall| !wall).count();
            assert!(
                matches!(layout, Layout::Random | Layout::Caves)
                    || reached.len() == open && open > 24 * 17 / 3
            );
            assert!(layout != Layout::Maze || reached.iter().flat_map(onward).count() == 2 * (open - 1));
        }
        assert!(Generator::default().layout(Layout::ThinMaze).draw_on(Some(hex), 9, 9).is_err());
    }
}

#[test]
fn ranges_threats_and_rings_on_hexagons_are_round() {
    for &hex in Hex::ALL {
        let (graph, centre) = (open(hex, 21), Cell::new(10, 10));
        let grid = graph.grid();
        let disc = Vec::from_iter(grid.bounds().cells().filter(|&cell| square(hex, centre, cell) <= 49));
        let watcher = Watcher::default().cell(centre).range(7.0);
        assert_eq!(Vec::from_iter(watcher.view(grid)), disc);
        // A third of a turn round one neighbour takes in the two beside it.
        let facing = if hex.has_rows() { 0.0 } else { 90.0 };
        assert_eq!(watcher.range(1.0).facing(facing).angle(120.0).view(grid).count(), 4);

        let mut layers = CostLayers::new(&graph, &Weights::default());
        layers.threaten(&graph, grid, Threat::new(centre, 7.0), Influence::Anywhere);
        let felt =
            grid.bounds().cells().filter(|&cell| layers.cost(CostLayer::Threat, grid.index(cell)) > 0.0);
        assert_eq!(Vec::from_iter(felt), disc);

        let agents = (0..6).map(|place| Cell::new(0, 8 + place)).collect();
        let mut options = Tactics::default().agents(agents);
        options.surround.radius = 1.0;
        let ring = tactics::surround(&graph, centre, &options).unwrap();
        assert!(
            ring.slots.iter().all(|&slot| square(hex, centre, slot) == 1) && close(ring.largest_gap, 60.0)
        );
    }
}

#[test]
fn a_straight_line_of_hexagons_has_no_turns() {
    let (graph, start, goal) = (open(Hex::OddR, 8), Cell::new(0, 0), Cell::new(3, 6));
    let options = ParetoOptions::default().objective("turns".into());
    let front = pareto(&graph, start, goal, ParetoMethod::Exact, &options, &Watch::default()).unwrap().front;
    assert_eq!(Vec::from_iter(front.iter().map(|route| (route.cost, route.objective))), [(6.0, 0.0)]);

    let mut options = Tactics::default().agents(vec![Cell::new(7, 0)]);
    (options.chase.ticks, options.chase.pursuer_speed) = (6, 0.0);
    options.chase.orders = vec![Order::default().heading(Some(Cell::new(1, 1)))];
    assert_eq!(tactics::chase(&graph, start, &options).unwrap().evader, front[0].path);
}

#[test]
fn a_portal_carries_routes_and_threats() {
    let mut world =
        World::new(Graph::new(Grid::from_rows(&[".....#....."; 5]).unwrap(), Movement::default()));
    world.set_portal(Cell::new(1, 4), Cell::new(9, 0), Some(2.5)).unwrap();
    let (graph, options) = (world.graph(), GeneticOptions::default().population(20).generations(10));
    let result = evolve(graph, Cell::new(0, 0), Cell::new(10, 4), Preset::Modern, &options).unwrap();
    assert_eq!(result.cost, Some(12.5));

    let mut layers = CostLayers::new(graph, &Weights::default());
    layers.threaten(graph, graph.grid(), Threat::new(Cell::new(1, 4), 2.0), Influence::Reach);
    let felt = |x, y| layers.cost(CostLayer::Threat, graph.grid().index(Cell::new(x, y)));
    assert_eq!([felt(9, 0), felt(9, 1), felt(9, 2)], [felt(1, 3), felt(1, 2), 0.0]);
}

#[test]
fn on_a_graph_a_free_route_ranks_first_and_what_needs_cells_is_refused() {
    let edge = |from: &str, to: &str, cost| NamedEdge::default().from(from.into()).to(to.into()).cost(cost);
    let run = |edges, options: &GeneticOptions| {
        let grid = Grid::from(NamedGraph::new(GraphData::default().edges(edges)).unwrap());
        let [start, goal] = ["S", "G"].map(|name| grid.cell_named(name).unwrap());
        evolve(&Graph::new(grid, Movement::default()), start, goal, Preset::Plain, options)
    };
    let edges = vec![edge("S", "G", 1.0), edge("S", "A", 0.0), edge("A", "G", 0.0)];
    let options = GeneticOptions::default().generations(3);
    assert_eq!(run(edges.clone(), &options).unwrap().cost, Some(0.0));
    let refusal = |formula: &str| {
        let options = options.clone().fitness(Some(formula.into()));
        run(edges.clone(), &options.watch(Watch::default().watchers(vec![Watcher::default()])))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("-turns").contains("has no turns") && refusal("-exposure").contains("no lines of sight"));

    let star = |spokes: u32| {
        (1..spokes).map(|node| edge("S", &node.to_string(), 1.0)).chain([edge("S", "G", 1.0)]).collect()
    };
    let options = options.generations(0);
    assert_eq!(run(star(248), &options).unwrap().cost, Some(1.0));
    assert!(run(star(249), &options).unwrap_err().to_string().contains("leave S"));
}
