//! Questions, traces and drawn problems, against a textbook's example and a search written here.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::map::{GraphData, NamedEdge, NamedGraph, NamedNode};
use trilha_core::search::{Direction, Ties};
use trilha_core::{Algorithm, Cell, Graph, Grid, Movement, Preset, Query, Search, evolve};
use trilha_playground::coursework::{check_limits, compare, problem_for, read_trace, worksheet};
use trilha_playground::experiment::{ExperimentName, Plan};
use trilha_playground::lesson::{Draw, DrawKind, PaneSide};
use trilha_playground::run::{Detail, Focus, Side, Stage};
use trilha_playground::scenario::END;
use trilha_playground::{Method, Scenario, Settings};

use crate::common::oracle::Oracle;
use crate::common::{cases, map, movements, seeded};

/// Dijkstra's algorithm as a student would write it. `choose` breaks each tie. It also gives a cell that was open at
/// some step and did not tie, if there was one.
fn students_dijkstra(
    oracle: &Oracle,
    start: Cell,
    goal: Cell,
    choose: usize,
) -> (Vec<Cell>, Option<(usize, Cell)>) {
    let (mut open, mut closed, mut worse) = (BTreeMap::from([(start, 0.0)]), Vec::new(), None);
    while let Some(least) = open.values().copied().reduce(f64::min).filter(|_| closed.last() != Some(&goal)) {
        let tied = Vec::from_iter(open.iter().filter(|it| it.1 - least < 1e-11).map(|it| *it.0));
        worse = open.iter().find(|it| it.1 - least > 1e-6).map(|it| (closed.len(), *it.0)).or(worse);
        let cell = tied[choose * (closed.len() + 1) % tied.len()];
        let g = open.remove(&cell).unwrap();
        closed.push(cell);
        for next in oracle.neighbours(cell).into_iter().filter(|next| !closed.contains(next)) {
            let known = open.entry(next).or_insert(f64::INFINITY);
            *known = known.min(g + oracle.check(&[cell, next], cell, next));
        }
    }
    (closed, worse)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_legal_tie_passes_and_the_first_wrong_cell_is_found(case in cases(), movement in select(movements()), choose in 0..99usize) {
        let (graph, query) = (case.graph(movement), case.query().algorithm(Algorithm::Dijkstra));
        let (mut trace, worse) = students_dijkstra(&Oracle(&case.grid, movement), case.start, case.goal, choose);
        let step = |trace: &[Cell]| compare(&graph, &query, false, trace).unwrap().first_difference.map(|it| it.step);
        prop_assert_eq!(step(&trace), None);
        prop_assert_eq!(step(&trace[..trace.len() - 1]), Some(trace.len()));
        prop_assert_eq!(step(&[&trace[..], &[case.start]].concat()), Some(trace.len() + 1));
        if let Some((place, cell)) = worse {
            trace[place] = cell;
            prop_assert_eq!(step(&trace), Some(place + 1));
        }
    }

    #[test]
    fn every_search_agrees_with_its_own_trace(case in cases(), algorithm in select(Algorithm::ALL)) {
        let mut query = case.query().algorithm(algorithm).trace(true);
        (query.options.prune, query.options.max_steps) = (false, 400);
        let graph = case.graph(Movement::default());
        let Ok(outcome) = Search::new().solve(&graph, &query) else { return Ok(()) };
        let trace = Vec::from_iter(outcome.trace.unwrap().iter().map(|it| it.cell));
        for fixed in [false, true] {
            prop_assert_eq!(compare(&graph, &query, fixed, &trace).unwrap().first_difference, None);
        }
    }
}

fn cells(pairs: &[(i32, i32)]) -> Vec<Cell> {
    pairs.iter().copied().map(Cell::from).collect()
}

#[test]
fn a_difference_is_explained_in_numbers() {
    let (graph, mut query) =
        (Graph::new(map("000/000"), Movement::default()), Query::new(Cell::new(1, 0), Cell::new(2, 1)));
    let reason = |query: &Query, fixed, trace: &[(i32, i32)]| {
        compare(&graph, query, fixed, &cells(trace)).unwrap().first_difference.map(|it| it.reason)
    };
    let wrong = reason(&query, false, &[(1, 0), (0, 0)]).unwrap();
    assert!(
        wrong.starts_with("(0, 0) has f = 1 + 3 = 4, but another open cell has f = 2. The search expands ("),
        "{wrong}"
    );
    assert!(reason(&query, false, &[(0, 1), (1, 1), (1, 2)]).unwrap().contains("With x and y swapped"));
    query.options.ties = Ties::Alphabetical;
    assert_eq!(reason(&query, false, &[(1, 0), (1, 1), (2, 1)]), None);
    assert!(
        reason(&query, true, &[(1, 0), (1, 1), (2, 1)])
            .unwrap()
            .contains("the rule takes the first in reading order")
    );
}

#[test]
fn a_queue_may_take_neighbours_in_any_order_unless_one_is_fixed() {
    let (grid, start, goal) = (map("0000/0100/0000"), Cell::new(2, 1), Cell::new(0, 2));
    let (mut queue, mut seen, mut trace) = (VecDeque::from([start]), BTreeSet::from([start]), Vec::new());
    while let Some(cell) = queue.pop_front().filter(|_| trace.last() != Some(&goal)) {
        trace.push(cell);
        let around = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
        queue.extend(around.into_iter().filter(|&next| !grid.is_wall(next) && seen.insert(next)));
    }
    let (graph, mut query) =
        (Graph::new(grid, Movement::default()), Query::new(start, goal).algorithm(Algorithm::BreadthFirst));
    assert_eq!(compare(&graph, &query, false, &trace).unwrap().first_difference, None);
    query.options.order = Direction::list("N,E,S,W").unwrap();
    assert_eq!(compare(&graph, &query, true, &trace).unwrap().first_difference.unwrap().step, 3);
}

/// Worked by hand: A* expands S, B, C and G, and h(A) hides the cheapest route.
fn homework() -> Scenario {
    let edges = [
        ("S", "A", 1),
        ("S", "B", 4),
        ("A", "B", 2),
        ("A", "Big C", 5),
        ("B", "Big C", 2),
        ("Big C", "G", 3),
    ];
    let edges = edges.map(|(from, to, cost)| {
        NamedEdge::default().from(from.into()).to(to.into()).cost(cost.into()).one_way(true)
    });
    let nodes = [("S", 7), ("A", 9), ("B", 2), ("Big C", 1), ("G", 0)];
    let nodes = nodes.map(|(name, h)| NamedNode::default().name(name.into()).h(Some(h.into())));
    let data = GraphData::default().nodes(nodes.into()).edges(edges.into()).h_goal(Some("G".into()));
    let grid = Grid::from(NamedGraph::new(data).unwrap());
    let [start, goal] = ["S", "G"].map(|name| grid.cell_named(name).unwrap());
    Scenario::new(grid, Settings::default().start(start).goal(goal)).unwrap()
}

#[test]
fn a_worksheets_key_is_the_table_that_is_worked_by_hand() {
    let key = worksheet(&homework(), PaneSide::Left).unwrap();
    let rows = key.rows.iter().map(|row| {
        let open = String::from_iter(row.open.iter().map(|it| format!(" {}:{}", it.name, it.value)));
        format!("{} {} {} {} |{open}", row.name, row.g, row.h, row.f)
    });
    assert_eq!(
        Vec::from_iter(rows),
        ["S 0 7 7 | B:6 A:10", "B 4 2 6 | Big C:7 A:10", "Big C 6 1 7 | G:9 A:10", "G 9 0 9 | A:10"]
    );
    assert_eq!((key.route.join(","), key.cost), ("S,B,Big C,G".into(), Some(9.0)));
    let large =
        Scenario::new(Grid::new(300, 1).unwrap(), Settings::default().goal(Cell::new(299, 0))).unwrap();
    assert!(worksheet(&large, PaneSide::Left).unwrap_err().to_string().contains("up to 200"));
}

#[test]
fn a_trace_reads_the_same_however_it_was_printed() {
    let (grid, graph) = (Grid::new(9, 9).unwrap(), homework().grid);
    for text in [
        "3,4\n5,6",
        "\u{feff}(3, 4)\r\n\r\n(5, 6)\r\n",
        "[3,4]\r[5,6]",
        "3;4\n5\t6\n",
        "3.0 4.0\n\"5,6\"",
        "My A*, run 2\nx,y\n3,4\n# done\n5,6",
        "[(3, 4), (5, 6)]",
        "step,x,y,g,h,f\n1,3,4,0,4,4\n2,5,6,1,3,4",
        "Row;Col\n4;3\n6;5",
    ] {
        assert_eq!(read_trace(&grid, text).unwrap(), cells(&[(3, 4), (5, 6)]), "{text}");
    }
    let nodes = ["S", "Big C"].map(|name| graph.cell_named(name).unwrap());
    for text in [
        "S\nBig C",
        "Expanded:\r\n s \r\n\"big c\"",
        "['S', 'Big C']",
        "S -> Big C",
        "step,node,g\n1,S,0\n2,Big C,6",
    ] {
        assert_eq!(read_trace(&graph, text).unwrap(), nodes, "{text}");
    }
    for (grid, text, cause) in [
        (&grid, "3,4\n5,6,7,8", "line 2"),
        (&grid, "3,4,0\n5,6", "line 1"),
        (&grid, "3,4\n\nfive,6", "line 3"),
        (&grid, "NaN,4\n5,6", "line 1"),
        (&grid, " \n", "empty"),
        (&graph, "S\nQ", "line 2: the graph has no node called Q"),
    ] {
        assert!(read_trace(grid, text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn each_number_draws_a_problem_of_its_own_within_the_limits() {
    for (kind, limits) in [(DrawKind::Grid, [10, 15]), (DrawKind::Graph, [5, 7])] {
        let (draw, mut seen) = (Draw::default().kind(kind).expansions(Some(limits)), Vec::new());
        check_limits(&draw, &homework()).unwrap();
        for number in 0..60 {
            let problem = problem_for(&draw, &homework(), &format!("s{number}")).unwrap();
            let (graph, query) = (problem.graph(), Query::new(problem.settings.start, problem.settings.goal));
            let outcome = Search::new().solve(&graph, &query).unwrap();
            assert!(outcome.found && (limits[0]..=limits[1]).contains(&outcome.expanded));
            assert_eq!(
                outcome.cost,
                Search::new().solve(&graph, &query.clone().algorithm(Algorithm::Dijkstra)).unwrap().cost
            );
            assert_eq!(problem, problem_for(&draw, &homework(), &format!(" S {number}")).unwrap());
            assert!(!seen.contains(&problem));
            seen.push(problem);
        }
    }
    for nodes in 4..=26 {
        let problem =
            problem_for(&Draw::default().kind(DrawKind::Graph).nodes(nodes), &homework(), "007").unwrap();
        assert_eq!(problem.grid.named().unwrap().data().nodes.len(), nodes as usize);
    }
}

#[test]
fn limits_that_cannot_be_met_are_refused_with_what_the_draws_were_like() {
    let refusal = |draw: Draw| check_limits(&draw, &homework()).unwrap_err().to_string();
    let too_many = Draw::default().expansions(Some([100, 200]));
    assert!(
        refusal(too_many.clone()).contains("0 of 1,000 draws met them, and those that have a route take ")
    );
    assert!(problem_for(&too_many, &homework(), "1").unwrap_err().to_string().contains("cannot be met"));
    let mut touring = homework();
    touring.settings.right.method = "tour-genetic".parse().unwrap();
    assert!(check_limits(&Draw::default(), &touring).unwrap_err().to_string().contains("no stops"));
    assert!(refusal(Draw::default().density(0.0).route(Some(false))).ends_with("0% have no route"));
}

#[test]
fn a_table_of_h_that_is_too_high_never_sets_the_optimum() {
    let mut scenario = homework();
    let Settings { start, goal, .. } = scenario.settings;
    assert_eq!(
        evolve(&scenario.graph(), start, goal, Preset::Modern, &Default::default()).unwrap().optimal,
        Some(8.0)
    );
    for method in
        [Method::Search(Algorithm::AStar), Method::Search(Algorithm::Greedy), Method::Genetic(Preset::Plain)]
    {
        scenario.settings.left.method = method;
        let optimal = match Stage::new(scenario.clone())
            .frame(Side::Left, END, &Focus::default())
            .unwrap()
            .report
            .detail
        {
            Detail::Search(detail) => detail.optimal,
            Detail::Genetic(detail) => detail.optimal,
            _ => None,
        };
        let experiment = &mut scenario.settings.experiment;
        (experiment.name, experiment.sweep.methods) = (ExperimentName::Sweep, vec![method]);
        assert_eq!(
            [optimal, Plan::new(&scenario).unwrap().run(0, || 0.0).unwrap().optimal],
            [Some(8.0); 2],
            "{method}"
        );
    }
}
