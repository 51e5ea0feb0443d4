//! Tours, against brute force over legs that the oracle finds.

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::genetic::{Encoding, Part, Replacement, Selection};
use trilha_core::map::{Generator, GraphData, Hex, NamedEdge, NamedGraph, NamedNode, Patch};
use trilha_core::tour::{
    EdgeSource, LegFinder, MAX_EXACT_STOPS, Ordering, Tour, TourMethod, TourOptions, scatter_stops, tour,
};
use trilha_core::{Cell, Graph, Grid, Movement};
use trilha_playground::run::{Detail, Focus, Role, Side, Stage};
use trilha_playground::scenario::END;
use trilha_playground::{Method, Scenario, Settings};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, map, movements, seeded};

/// The least cost from `here` through all of `left` to `end`, trying every order.
fn brute_force(cost: &impl Fn(usize, usize) -> f64, here: usize, left: &[usize], end: usize) -> f64 {
    let via = |index: usize| {
        cost(here, left[index])
            + brute_force(cost, left[index], &[&left[..index], &left[index + 1..]].concat(), end)
    };
    (0..left.len()).map(via).reduce(f64::min).unwrap_or(cost(here, end))
}

fn is_permutation(order: &[usize], length: usize) -> bool {
    order.len() == length && (0..length).all(|number| order.contains(&number))
}

/// Its path has the right ends, and meets the stops in its order.
fn check_path(graph: &Graph, tour: &Tour, [start, end]: [Cell; 2], stops: &[Cell]) {
    assert!(is_permutation(&tour.order, stops.len()), "{:?}", tour.order);
    assert_eq!([tour.path[0], tour.path[tour.path.len() - 1]], [start, end]);
    assert!(tour.path.windows(2).all(|step| graph.neighbours(step[0]).any(|next| next == step[1])));
    let mut rest = &tour.path[..];
    for &stop in &tour.order {
        rest = &rest[rest.iter().position(|&cell| cell == stops[stop]).expect("the stop is on the path")..];
    }
}

/// Every operator, in any mix.
fn any_options() -> impl Strategy<Value = TourOptions> {
    let encoding = Encoding::Permutation;
    let operators = (select(encoding.crossovers()), select(encoding.mutations()), select(Replacement::ALL));
    let parts =
        (select(Selection::ALL), prop::option::weighted(0.2, select(Part::ALL)), 1..12u32, 0..1000u64);
    (operators, parts).prop_map(
        |((crossover, mutation, replacement), (selection, without, population, seed))| {
            let options = TourOptions::default()
                .crossover_operator(crossover)
                .mutation_operator(mutation)
                .without(without);
            options
                .replacement(replacement)
                .selection(Some(selection))
                .population(population)
                .seed(seed)
                .evaluations(Some(301))
        },
    )
}

/// A graph of one-way edges, and its cheapest costs by Floyd and Warshall's method.
fn one_way_graph(nodes: usize, edges: &[(usize, usize, u8)]) -> (Graph, Vec<Vec<f64>>) {
    let mut least = vec![vec![f64::INFINITY; nodes]; nodes];
    (0..nodes).for_each(|node| least[node][node] = 0.0);
    let edges =
        Vec::from_iter(edges.iter().map(|&(from, to, cost)| (from % nodes, to % nodes, f64::from(cost))));
    edges.iter().for_each(|&(from, to, cost)| least[from][to] = least[from][to].min(cost));
    for (via, from, to) in (0..nodes.pow(3)).map(|it| (it / nodes / nodes, it / nodes % nodes, it % nodes)) {
        least[from][to] = least[from][to].min(least[from][via] + least[via][to]);
    }
    let edge = |&(from, to, cost): &(usize, usize, f64)| {
        NamedEdge::default().from(from.to_string()).to(to.to_string()).cost(cost).one_way(true)
    };
    let named = (0..nodes).map(|node| NamedNode::default().name(node.to_string()));
    let data = GraphData::default().nodes(named.collect()).edges(edges.iter().map(edge).collect());
    (Graph::new(NamedGraph::new(data).unwrap().into(), Movement::default()), least)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn exact_equals_brute_force_on_grids(
        case in cases(), movement in select(movements()), count in 0..7usize, to_goal: bool, options in any_options(),
    ) {
        let (graph, end) = (case.graph(movement), if to_goal { case.goal } else { case.start });
        let stops = scatter_stops(&graph, case.start, count, options.seed).unwrap();
        let places = [&stops[..], &[case.start, end]].concat();
        let leg = |&from: &Cell, &to: &Cell| Oracle(&case.grid, movement).cheapest(from, to).unwrap_or(f64::INFINITY);
        let legs = Vec::from_iter(places.iter().map(|from| Vec::from_iter(places.iter().map(|to| leg(from, to)))));
        let least = brute_force(&|from, to| legs[from][to], stops.len(), &Vec::from_iter(0..stops.len()), stops.len() + 1);
        for &method in TourMethod::ALL {
            let found = tour(&graph, case.start, &stops, to_goal.then_some(end), method, &options).unwrap();
            prop_assert_eq!(found.found, least.is_finite());
            if let Some(cost) = found.cost {
                check_path(&graph, &found, [case.start, end], &stops);
                prop_assert!(close(cost, least) || cost > least && method != TourMethod::Exact, "{method}: {cost} for {least}");
                prop_assert!(close(cost, found.history.last().unwrap().best));
            }
        }
    }

    #[test]
    fn one_way_edges_leave_a_tour_just_where_brute_force_finds_one(
        nodes in 2..9usize, edges in prop::collection::vec((0..64usize, 0..64usize, 0..30u8), 4..40),
        is_ladder: bool, to_goal: bool, options in any_options(),
    ) {
        // A ladder makes tours common in which some stops cannot be gone back to.
        let ladder = (1..nodes).filter(|_| is_ladder).map(|node| (node - 1, node, 9));
        let kept = if is_ladder { edges.len() / 5 } else { edges.len() };
        let (graph, least) = one_way_graph(nodes, &Vec::from_iter(ladder.chain(edges[..kept].iter().copied())));
        let (end, numbers) = (if to_goal { nodes - 1 } else { 0 }, Vec::from_iter((1..nodes).rev()));
        let least = brute_force(&|from, to| least[from][to], 0, &numbers, end);
        let [start, end] = [0, end].map(|node| graph.grid().cell(node));
        let stops = Vec::from_iter(numbers.iter().map(|&node| graph.grid().cell(node)));
        for &method in TourMethod::ALL {
            let found = tour(&graph, start, &stops, to_goal.then_some(end), method, &options).unwrap();
            prop_assert_eq!([found.found, found.unreached.is_none()], [least.is_finite(); 2]);
            if let Some(cost) = found.cost {
                check_path(&graph, &found, [start, end], &stops);
                prop_assert!(cost == least || cost > least && method != TourMethod::Exact, "{method}: {cost} for {least}");
            }
        }
    }

    #[test]
    fn every_operator_keeps_each_stop_once_and_explains_its_child(
        options in any_options(), count in 2..30usize, to_goal: bool, has_costs: bool,
    ) {
        let costs = (0..144).map(|index| if has_costs { f64::from(1 + index * index % 5) } else { 1.0 });
        let graph = Graph::new(Grid::new(12, 12).unwrap().with_costs(costs.collect()).unwrap(), Movement::default().moves(8));
        let (start, goal) = (Cell::new(0, 0), to_goal.then_some(Cell::new(11, 11)));
        let stops = scatter_stops(&graph, start, count, options.seed).unwrap();
        let legs = LegFinder::new(&graph, start, &stops, goal).unwrap().finish(&graph).unwrap();
        let mut run = Ordering::new(legs.clone(), TourMethod::Genetic, &options).unwrap();
        let mut steps = Vec::new();
        for step in 0..=run.last_step().min(12) {
            run.seek(step);
            prop_assert_eq!(run.population().len(), options.population as usize);
            for (rank, individual) in run.population().iter().enumerate() {
                prop_assert!(is_permutation(&individual.genes, legs.stops()));
                let is_child = matches!(individual.origin, trilha_core::genetic::Origin::Child { .. });
                prop_assert_eq!(run.inheritance(rank).is_some(), is_child);
                let Some(child) = run.inheritance(rank) else { continue };
                prop_assert!(is_permutation(&child.crossed, legs.stops()));
                prop_assert!(child.crossed != individual.genes || !child.sources.contains(&EdgeSource::Mutation));
            }
            steps.push(run.population().to_vec());
        }
        for (step, population) in steps.iter().enumerate().rev() {
            run.seek(step as u32);
            prop_assert_eq!(run.population(), &population[..]);
        }
        run.seek(END);
        prop_assert!(run.evaluations() == 301 || run.last_step() == 0);
    }
}

fn genetic(graph: &Graph, start: Cell, stops: &[Cell], goal: Option<Cell>) -> Tour {
    tour(graph, start, stops, goal, TourMethod::Genetic, &TourOptions::default()).unwrap()
}

#[test]
fn the_default_finds_the_optimum_of_a_few_stops_on_every_kind_of_map() {
    let (squares, start, goal) = Generator::default().draw_on(None, 20, 20).unwrap();
    let sides = |cell: Cell| [0, 0, 0, 0, 0, 0, 0, 0, 1, 2][((cell.x * 3 + cell.y * 7) % 10) as usize];
    let open = Grid::new(20, 20).unwrap();
    let mut portals = open.clone();
    portals.set_portal(Cell::new(1, 1), Cell::new(18, 18), Some(1.0)).unwrap();
    let ledges = open.clone().with_edges(open.bounds().cells().map(sides).collect()).unwrap();
    for grid in [squares, open.with_hex(Some(Hex::OddR)).unwrap(), portals, ledges] {
        let graph = Graph::new(grid, Movement::default());
        let stops = scatter_stops(&graph, start, 13, 1).unwrap();
        for goal in [None, Some(goal)] {
            let exact =
                tour(&graph, start, &stops, goal, TourMethod::Exact, &TourOptions::default()).unwrap();
            assert_eq!(genetic(&graph, start, &stops, goal).cost.unwrap(), exact.cost.unwrap());
        }
    }
}

#[test]
fn stops_on_one_cell_or_at_an_end_are_all_listed() {
    let (graph, at) = (Graph::new(map("00000"), Movement::default()), |x| Cell::new(x, 0));
    let found = genetic(&graph, at(0), &[4, 3, 0, 1, 3].map(at), Some(at(4)));
    assert_eq!((found.cost, found.order), (Some(4.0), vec![2, 3, 1, 4, 0]));
}

#[test]
fn an_end_on_a_wall_is_called_what_it_is() {
    let (graph, open, wall) = (Graph::new(map("010"), Movement::default()), Cell::new(0, 0), Cell::new(1, 0));
    let refusal = |start, goal| LegFinder::new(&graph, start, &[open], goal).err().unwrap().to_string();
    assert_eq!(refusal(wall, None), "the start (1, 0) is on a wall");
    assert_eq!(refusal(open, Some(wall)), "the goal (1, 0) is on a wall");
}

#[test]
fn a_stop_that_no_tour_can_take_in_is_named() {
    let graph = Graph::new(map("00010"), Movement::default());
    let walled =
        genetic(&graph, Cell::new(0, 0), &[Cell::new(1, 0), Cell::new(4, 0)], None).unreached.unwrap();
    assert_eq!((walled.stop, &*walled.reason), (Some(1), "the stop (4, 0) cannot be reached from the start"));

    let (graph, _) = one_way_graph(4, &[(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1)]);
    let [start, first, second, goal] = [0, 1, 2, 3].map(|node| graph.grid().cell(node));
    let reason = |goal| genetic(&graph, start, &[first, second], goal).unreached.unwrap().reason;
    assert_eq!(reason(None), "from the stop 1 there is no way back to the start");
    assert_eq!(reason(Some(goal)), "there is no way between the stop 1 and the stop 2, in either direction");
}

#[test]
fn limits_are_refused_before_any_leg_is_found() {
    let (graph, start) = (Graph::new(Grid::new(40, 40).unwrap(), Movement::default()), Cell::new(0, 0));
    let stops = Vec::from_iter(graph.grid().bounds().cells().skip(1));
    let refusal = |count: usize, method| {
        tour(&graph, start, &stops[..count], None, method, &TourOptions::default()).unwrap_err().to_string()
    };
    assert!(refusal(1001, TourMethod::Nearest).contains("from 0 to 1000, not 1001"));
    assert!(refusal(MAX_EXACT_STOPS + 1, TourMethod::Exact).contains("up to 18 stops"));
}

#[test]
fn the_panes_share_the_legs_until_an_edit_and_report_their_progress() {
    let mut settings = Settings::default();
    settings.tour.stops = vec![Cell::new(299, 0), Cell::new(299, 299), Cell::new(0, 299)];
    (settings.left.method, settings.right.method) =
        (Method::Tour(TourMethod::Nearest), Method::Tour(TourMethod::Genetic));
    let mut stage = Stage::new(Scenario::new(Grid::new(300, 300).unwrap(), settings).unwrap());
    let mut seen = Vec::new();
    while !stage.approach(Side::Left, 0).unwrap() {
        seen.extend(stage.progress(Side::Left).map(|it| (it.done, it.total)));
    }
    seen.dedup();
    assert_eq!(seen, [(0, 4), (1, 4), (2, 4), (3, 4)]);
    stage.approach(Side::Right, 0).unwrap();
    assert_eq!(stage.progress(Side::Right), None);

    stage.edit(&Patch::wall(Cell::new(5, 0), true)).unwrap();
    let frame = stage.frame(Side::Right, END, &Focus::default()).unwrap();
    let Detail::Tour(detail) = frame.report.detail else { panic!("no tour") };
    assert_eq!([detail.cost, detail.optimal], [Some(4.0 * 299.0 + 2.0); 2]);
    assert!(
        [Role::Shared, Role::Optimum, Role::Route].iter().all(|&role| frame
            .picture
            .lines
            .iter()
            .any(|it| it.role == role))
    );
}

#[test]
fn the_fewest_stops_have_frames_at_every_step_for_every_method() {
    let cells = [(3, 0), (0, 0), (3, 3), (1, 2), (3, 0)].map(Cell::from);
    for (count, to_goal, population) in
        (0..24).map(|it| (it % 6, it / 6 % 2 == 1, if it < 12 { 80 } else { 1 }))
    {
        for &method in TourMethod::ALL {
            let mut settings = Settings::default().goal(cells[2]);
            settings.tour = settings.tour.stops(cells[..count].into()).to_goal(to_goal);
            (settings.left.method, settings.left.tour.population) = (Method::Tour(method), population);
            let mut stage = Stage::new(Scenario::new(Grid::new(4, 4).unwrap(), settings).unwrap());
            for (step, individual) in [(0, None), (1, None), (1, Some(99)), (END, Some(0)), (END, None)] {
                let frame = stage.frame(Side::Left, step, &Focus::default().individual(individual)).unwrap();
                let route = frame.picture.lines.iter().find(|line| line.role == Role::Route).unwrap();
                assert!(
                    cells[..count].iter().all(|stop| route.cells.contains(stop)),
                    "{method} with {count}"
                );
            }
        }
    }
}
