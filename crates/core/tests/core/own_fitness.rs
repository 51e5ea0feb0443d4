//! A fitness that the user writes.

use trilha_core::capability::Feature;
use trilha_core::formula::Formula;
use trilha_core::sight::Watch;
use trilha_core::{Cell, ErrorKind, Evolution, GeneticOptions, Graph, Grid, Movement, Preset, evolve};

use crate::common::{close, map};

const START: Cell = Cell::new(0, 0);

fn with(fitness: &str) -> GeneticOptions {
    GeneticOptions::default().fitness(Some(fitness.into()))
}

#[test]
fn each_name_has_the_value_worked_out_by_hand() {
    let costs = (0..15).map(|index| if index == 2 { 3.0 } else { 1.0 }).collect();
    let graph = Graph::new(map("00000/00000/10000").with_costs(costs).unwrap(), Movement::default());
    let watch = Watch::default().exposure(Some(
        (0..15)
            .map(|index| [9.0, 2.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 4.0].get(index).copied().unwrap_or(0.0))
            .collect(),
    ));
    let options =
        with("cost + steps + turns + arrived + distance + invalid + exposure + longest_exposure + clearance");
    let values = |preset, genes: &[u8]| {
        let run =
            Evolution::new(&graph, START, Cell::new(4, 2), preset, &options.clone().watch(watch.clone()))
                .unwrap();
        Vec::from_iter(run.walk(&graph, genes).terms.iter().map(|term| (term.value * 100.0).round() / 100.0))
    };
    // East three times and south once. The paper's genome also tries the edge, and to go straight back.
    assert_eq!(values(Preset::Modern, &[0, 0, 0, 1]), [6.0, 4.0, 1.0, 0.0, 2.0, 0.0, 7.0, 2.0, 2.41]);
    assert_eq!(values(Preset::Paper, &[3, 0, 0, 2, 0, 1]), [6.0, 4.0, 1.0, 0.0, 2.0, 2.0, 7.0, 2.0, 2.41]);
    assert_eq!(values(Preset::Plain, &[0, 0, 0, 0, 1, 1])[3..5], [1.0, 0.0]);
}

#[test]
fn terms_are_the_parts_of_the_outermost_sum() {
    for (text, parts) in [
        ("-a + 2 * -b - (a - b) − 1e-3", &["-a", "+ 2 * -b", "- (a - b)", "− 1e-3"][..]),
        ("a ^ -2 - a % b", &["a ^ -2", "- a % b"]),
        ("a - 1 < b", &["a - 1 < b"]),
    ] {
        let terms = Formula::terms(text, &["a", "b"]).unwrap();
        assert_eq!(Vec::from_iter(terms.iter().map(|term| term.0)), parts);
        let whole = Formula::parse(text, &["a", "b"]).unwrap().value(&[7.0, 3.0]);
        assert!(close(terms.iter().map(|term| term.1.value(&[7.0, 3.0])).sum(), whole));
    }
}

#[test]
fn every_method_follows_a_formula_whose_scores_are_all_negative() {
    // The straight way is seen, and the way round by the second row is not.
    let graph = Graph::new(Grid::new(6, 3).unwrap(), Movement::default());
    let watch =
        Watch::default().exposure(Some((0..18).map(|index| f64::from((1..5).contains(&index))).collect()));
    let options = with("-1000 - 100 * distance - 10 * exposure - cost");
    for &preset in Preset::ALL {
        let result =
            evolve(&graph, START, Cell::new(5, 0), preset, &options.clone().watch(watch.clone())).unwrap();
        assert_eq!(
            (result.cost, result.history[100].best, result.ignored),
            (Some(7.0), -1007.0, vec![]),
            "{preset}"
        );
    }
}

#[test]
fn local_search_alone_follows_the_formula_even_away_from_the_cheapest_route() {
    let graph = Graph::new(Grid::new(8, 8).unwrap(), Movement::default());
    let options = with("1000 * arrived + steps").population(1).elite(0.0).mutation(0.2);
    let result = evolve(&graph, START, Cell::new(7, 7), Preset::Modern, &options).unwrap();
    assert!(result.history.is_sorted_by(|a, b| a.best <= b.best) && result.cost.unwrap() > 30.0);
}

#[test]
fn equal_scores_run_on_and_one_that_is_no_number_names_its_individual() {
    let graph = Graph::new(Grid::new(4, 1).unwrap(), Movement::default());
    for &preset in Preset::ALL {
        let run = |fitness| evolve(&graph, START, Cell::new(3, 0), preset, &with(fitness));
        assert_eq!(run("0").unwrap().history.len(), 101);
        let error = run("1 / turns").unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::NoFitness { generation: 0, individual: 1, .. }));
        assert!(error.to_string().contains("individual 1 of generation 0, where turns = 0"), "{error}");
    }
}

#[test]
fn what_a_formula_or_a_budget_leaves_without_work_is_listed() {
    let graph = Graph::new(Grid::new(4, 4).unwrap(), Movement::default());
    let options = with("-steps").equation("eq5".parse().unwrap()).generations(3).evaluations(Some(100));
    let watch = Watch::default().watchers(vec![Default::default()]);
    let ignored =
        evolve(&graph, START, Cell::new(3, 3), Preset::Paper, &options.clone().watch(watch.clone()))
            .unwrap()
            .ignored;
    assert_eq!(ignored, [Feature::Generations, Feature::Equation, Feature::Watchers]);
}
