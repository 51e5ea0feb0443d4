//! Traces and verdicts, against plain implementations that share nothing with the core's.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::formula::Formula;
use trilha_core::search::{Direction, Fate, HEURISTIC_NAMES, Ties, check_heuristic};
use trilha_core::{Algorithm, Cell, Corners, ErrorKind, Graph, Grid, Movement, Query, Search, SearchOptions};
use trilha_playground::Settings;
use trilha_playground::run::{Detail, Focus, Side, Stage};
use trilha_playground::scenario::Lens;

use crate::common::oracle::Oracle;
use crate::common::{Case, cases, close, eight_way, seeded};

type Guess = fn(Cell, Cell) -> f64;

fn apart(cell: Cell, goal: Cell) -> (f64, f64) {
    (f64::from((cell.x - goal.x).abs()), f64::from((cell.y - goal.y).abs()))
}

const FORMULAS: &[(&str, Guess)] = &[
    ("dx + dy", |cell, goal| apart(cell, goal).0 + apart(cell, goal).1),
    ("max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)", |cell, goal| {
        let (dx, dy) = apart(cell, goal);
        dx.max(dy) + (2f64.sqrt() - 1.0) * dx.min(dy)
    }),
    ("if((x + y) % 2 == 0, max(dx, dy) / 4, 0)", |cell, goal| {
        f64::from((cell.x + cell.y) % 2 == 0) * apart(cell, goal).0.max(apart(cell, goal).1) / 4.0
    }),
    ("(x * 7 + y * 3) % 5 * floor(dx / 2)", |cell, goal| {
        f64::from((cell.x * 7 + cell.y * 3) % 5 * ((cell.x - goal.x).abs() / 2))
    }),
    ("gx - x", |cell, goal| f64::from(goal.x - cell.x)),
];

fn offset(direction: Direction) -> (i32, i32) {
    let has = |letter| i32::from(direction.name().contains(letter));
    (has('E') - has('W'), has('S') - has('N'))
}

/// A list that is scanned for its best entry, as on paper. Gives each expansion's cell and g.
fn on_paper(case: &Case, movement: Movement, query: &Query, h: impl Fn(Cell) -> f64) -> Vec<(Cell, f64)> {
    let (oracle, options, algorithm) = (Oracle(&case.grid, movement), &query.options, query.algorithm);
    let (mut open, mut g, mut trace) = (vec![case.start], HashMap::from([(case.start, 0.0)]), Vec::new());
    while !open.is_empty() {
        let priority = |cell: Cell| if algorithm == Algorithm::Greedy { h(cell) } else { g[&cell] + h(cell) };
        let among = |places: Vec<usize>, by: &dyn Fn(Cell) -> f64| {
            let least = places.iter().map(|&place| by(open[place])).fold(f64::MAX, f64::min);
            Vec::from_iter(places.into_iter().filter(|&place| by(open[place]) < least + 1e-7))
        };
        let tied = among(Vec::from_iter(0..open.len()), &priority);
        let place = match (algorithm, options.ties) {
            (Algorithm::BreadthFirst, _) => 0,
            (Algorithm::DepthFirst, _) => open.len() - 1,
            (_, Ties::Oldest) => tied[0],
            (_, Ties::Alphabetical) => among(tied, &|cell| f64::from(cell.y * 4096 + cell.x))[0],
            (_, Ties::LowH) => *among(tied, &h).last().unwrap(),
            (_, Ties::HighH) => *among(tied, &|cell| -h(cell)).last().unwrap(),
            _ => *tied.last().unwrap(),
        };
        let cell = open.remove(place);
        trace.push((cell, g[&cell]));
        if cell == case.goal {
            break;
        }
        let mut pushes = options.order.clone();
        if algorithm == Algorithm::DepthFirst && !options.push_order {
            pushes.reverse();
        }
        for (x, y) in pushes.into_iter().map(offset) {
            let next = Cell::new(cell.x + x, cell.y + y);
            if !oracle.neighbours(cell).contains(&next) {
                continue;
            }
            let cost = g[&cell] + oracle.check(&[cell, next], cell, next);
            let may_improve = match algorithm {
                Algorithm::AStar => open.contains(&next) || options.reopen,
                Algorithm::Dijkstra => open.contains(&next),
                _ => false,
            };
            if g.get(&next).is_none_or(|&known| may_improve && cost < known - 1e-7) {
                g.insert(next, cost);
                open.retain(|&other| other != next);
                open.push(next);
            }
        }
    }
    trace
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn traces_equal_those_on_paper_for_every_rule_and_order(
        mut case in cases(),
        order in Just(Direction::ALL.to_vec()).prop_shuffle(),
        (formula, guess) in select(FORMULAS),
        reopen in any::<bool>(),
        push_order in any::<bool>(),
    ) {
        // Costs such as people write, whose sums either tie or are plainly apart.
        let costs = case.grid.bounds().cells().map(|cell| (case.grid.cost(cell) * 10.0).ceil() / 10.0).collect();
        case.grid = case.grid.with_costs(costs).unwrap();
        let searches = [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::BreadthFirst, Algorithm::DepthFirst];
        for movement in [Movement::default(), eight_way(Corners::Never)] {
            for (algorithm, &ties) in searches.into_iter().flat_map(|it| Ties::ALL.iter().map(move |ties| (it, ties))) {
                let options = SearchOptions::default().prune(false).ties(ties).order(order.clone()).push_order(push_order).reopen(reopen).formula(Some(formula.into()));
                let query = case.query().algorithm(algorithm).options(options).trace(true);
                let h = |cell| if [Algorithm::AStar, Algorithm::Greedy].contains(&algorithm) { guess(cell, case.goal) } else { 0.0 };
                let ours = Search::new().solve(&case.graph(movement), &query).unwrap().trace.unwrap();
                let theirs = on_paper(&case, movement, &query, h);
                prop_assert_eq!(Vec::from_iter(ours.iter().map(|it| it.cell)), Vec::from_iter(theirs.iter().map(|it| it.0)), "{:?}", query);
                prop_assert!(ours.iter().zip(theirs).all(|(it, (cell, g))| close(it.g, g) && close(it.h, h(cell)) && close(it.f, g + h(cell))));
            }
        }
    }

    #[test]
    fn verdicts_equal_brute_force_and_reopening_keeps_an_admissible_formula_optimal(case in cases(), (formula, guess) in select(FORMULAS), eight in any::<bool>()) {
        let movement = if eight { eight_way(Corners::OneWall) } else { Movement::default() };
        let (oracle, graph, h) = (Oracle(&case.grid, movement), case.graph(movement), |cell| guess(cell, case.goal));
        let query = case.query().options(SearchOptions::default().formula(Some(formula.into())).reopen(true));
        let cells = case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell));
        let over = Vec::from_iter(cells.clone().filter(|&cell| oracle.cheapest(cell, case.goal).is_some_and(|cost| h(cell) > cost + 1e-7)));
        let moves = cells.flat_map(|from| oracle.neighbours(from).into_iter().map(move |to| (from, to)));
        let mut drops = Vec::from_iter(moves.filter(|&(from, to)| h(from) > oracle.check(&[from, to], from, to) + h(to) + 1e-7));
        let mut verdict = check_heuristic(&graph, &query).unwrap();
        drops.sort();
        verdict.inconsistent.sort();
        prop_assert_eq!((verdict.admissible, verdict.consistent), (over.is_empty(), drops.is_empty()));
        prop_assert_eq!((verdict.overestimates, verdict.inconsistent), (over, drops));
        let (cost, best) = (Search::new().solve(&graph, &query).unwrap().cost, oracle.cheapest(case.start, case.goal));
        prop_assert!(!verdict.admissible || cost.zip(best).is_none_or(|(a, b)| (a - b).abs() < 1e-5));
    }
}

#[test]
fn a_search_with_a_stack_tries_the_first_of_its_order_first_unless_that_is_the_push_order() {
    let (graph, start) = (Graph::new(Grid::new(5, 5).unwrap(), Movement::default()), Cell::new(2, 2));
    let order = vec![Direction::North, Direction::West, Direction::East, Direction::South];
    for &algorithm in Algorithm::ALL.iter().filter(|it| it.metadata().stack) {
        let first_move = |push_order| {
            let options = SearchOptions::default().order(order.clone()).push_order(push_order).weight(0.0);
            let query = Query::new(start, Cell::new(4, 4)).algorithm(algorithm).options(options).trace(true);
            let trace = Search::new().solve(&graph, &query).unwrap().trace.unwrap();
            trace.iter().map(|it| it.cell).find(|&cell| cell != start).unwrap()
        };
        assert_eq!([false, true].map(first_move), [Cell::new(2, 1), Cell::new(2, 3)], "{algorithm}");
    }
}

#[test]
fn a_formula_reads_as_in_school() {
    let value = |text| Formula::parse(text, &HEURISTIC_NAMES).unwrap().value(&[2.0, 3.0, 0.0, 0.0, 7.0, 4.0]);
    let worked = [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("dx - dy - 1", 2.0),
        ("-x^2", -4.0),
        ("2^3**2", 512.0),
        ("2^-1 * -4", -2.0),
        ("DX % dy", 3.0),
        ("(x < y) + (x >= y) + (x == 2) + (x != 2)", 2.0),
        ("x + 1 > y || x > 1 && y > 9", 0.0),
        (" min(dx,dy,x) − abs(-1.5e1) × floor(.9) ", 2.0),
        ("if(x = 2, sqrt(dy), 1 / 0)", 2.0),
    ];
    assert_eq!(worked.map(|(text, _)| value(text)), worked.map(|(_, expected)| expected));
    assert!(value("max(sqrt(-x), 1)").is_nan() && value("if(0 / 0 < 1, 1, 2)").is_nan());
}

#[test]
fn a_mistake_is_pointed_at() {
    let (deep, long) = (format!("{}1{}", "(".repeat(33), ")".repeat(33)), "-".repeat(501));
    for (text, place, words) in [
        ("dx +", 4, "the formula ends"),
        ("dx × dz", 5, "\"dz\" is unknown"),
        ("2 dx", 2, "an operator"),
        ("max(dx)", 0, "two values or more"),
        ("(dx + 1", 7, "\")\""),
        ("dx)", 2, "closes no bracket"),
        ("1,5 * dx", 1, "with a point"),
        ("dx * * 2", 5, "found \"*\""),
        ("", 0, "the formula ends"),
        (&deep, 33, "nested"),
        (&long, 500, "500 characters"),
    ] {
        let error = Formula::parse(text, &HEURISTIC_NAMES).unwrap_err();
        let pointed = matches!(error.kind(), ErrorKind::Formula { at, .. } if *at == place);
        assert!(pointed && error.to_string().contains(words), "{text}: {error}");
    }
    assert_eq!(Formula::parse(&format!("{}1", "-".repeat(498)), &[]).unwrap().value(&[]), 1.0);
}

#[test]
fn a_value_that_is_no_number_names_its_cell() {
    let graph = Graph::new(Grid::new(5, 1).unwrap(), Movement::default());
    let query = Query::new(Cell::new(0, 0), Cell::new(4, 0))
        .options(SearchOptions::default().formula(Some("1 / (x - 2)".into())));
    for error in
        [Search::new().solve(&graph, &query).unwrap_err(), check_heuristic(&graph, &query).unwrap_err()]
    {
        assert!(error.to_string().contains("(2, 0)"), "{error}");
    }
}

#[test]
fn a_frame_tells_of_ties_pruning_and_the_verdict_and_follows_a_pick() {
    let case = Case { grid: Grid::new(4, 4).unwrap(), start: Cell::new(0, 0), goal: Cell::new(3, 3) };
    let detail = |settings: &Settings, step| {
        let frame = Stage::new(case.scenario(settings.clone())).frame(
            Side::Left,
            step,
            &Focus::default().candidates(true).tree(true),
        );
        let Detail::Search(detail) = frame.unwrap().report.detail else { panic!() };
        detail
    };
    let (mut settings, east, south) = (Settings::default(), Cell::new(1, 0), Cell::new(0, 1));
    let first = detail(&settings, 1);
    assert_eq!(Vec::from_iter(first.candidates.iter().map(|node| node.cell)), [south, east]);
    assert_eq!((first.tied, first.tree.unwrap().len(), first.admissibility), (0, 3, None));
    settings.left.picks = vec![case.start, east];
    let second = detail(&settings, 2);
    assert_eq!((second.tied, second.current.unwrap().cell), (1, east));
    assert_eq!(
        Vec::from_iter(second.relaxations.iter().map(|it| it.fate)),
        [Fate::Opened, Fate::Opened, Fate::NoBetter]
    );

    (settings.movement.moves, settings.left.lens, settings.left.search.weight) = (8, Lens::Faults, 1.0);
    let pruned = detail(&settings, 2);
    assert_eq!(
        (pruned.relaxations.len(), pruned.pruned.len(), pruned.admissibility.unwrap().overestimates),
        (3, 4, 0)
    );
    settings.left.search.formula = Some("dx + dy".into());
    let admissibility = detail(&settings, 2).admissibility.unwrap();
    assert_eq!(
        (admissibility.overestimates, admissibility.inconsistent, admissibility.worst_cell.unwrap().cell),
        (9, 9, case.start)
    );
}
