use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::genetic::Selection;
use trilha_core::map::{Generator, Layout};
use trilha_core::{Algorithm, Evolution, GeneticOptions, Graph, Movement, Preset, Search, evolve};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, movements, seeded};

fn options() -> impl Strategy<Value = GeneticOptions> {
    let rates = || select(&[0.0, 0.05, 1.0][..]);
    (1..10u32, 0..1000u64, select(Selection::ALL), rates(), rates()).prop_map(
        |(size, seed, selection, mutation, elite)| {
            let options = GeneticOptions::default().generations(8).population(size).seed(seed);
            options.selection(Some(selection)).mutation(mutation).elite(elite)
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_individual_is_a_legal_route_and_its_terms_add_up(
        case in cases(), movement in select(movements()), options in options(),
    ) {
        let (graph, oracle) = (case.graph(movement), Oracle(&case.grid, movement));
        for preset in [Preset::Modern, Preset::Hybrid] {
            let mut evolution = Evolution::new(&graph, case.start, case.goal, preset, &options).unwrap();
            evolution.seek(&graph, 8);
            for individual in evolution.population() {
                let walk = evolution.walk(&graph, &individual.genes);
                let end = *walk.path.last().unwrap();
                oracle.check(&walk.path, case.start, end);
                prop_assert_eq!(individual.arrived, end == case.goal);
                prop_assert!(close(walk.terms.iter().map(|term| term.value).sum(), individual.fitness));
            }
            prop_assert!(evolution.population().is_sorted_by_key(|individual| !individual.arrived));
        }
    }

    #[test]
    fn the_hybrid_always_arrives_and_is_never_worse_than_greedy_search(
        case in cases(), movement in select(movements()), options in options(),
    ) {
        let (graph, oracle) = (case.graph(movement), Oracle(&case.grid, movement));
        let result = evolve(&graph, case.start, case.goal, Preset::Hybrid, &options).unwrap();
        let greedy = Search::new().solve(&graph, &case.query().algorithm(Algorithm::Greedy)).unwrap();
        prop_assert_eq!(result.found, oracle.cheapest(case.start, case.goal).is_some());
        prop_assert_eq!(result.seed_cost, greedy.cost);
        if let Some(seed) = greedy.cost {
            let cost = oracle.check(&result.path, case.start, case.goal);
            prop_assert!(close(cost, result.cost.unwrap()) && (cost <= seed || close(cost, seed)));
        }
    }
}

fn mean_gap(preset: Preset, recipe: Generator, moves: u8) -> f64 {
    let gaps = (0..10).map(|seed| {
        let (grid, start, goal) = recipe.seed(seed).draw(50, 50).unwrap();
        let movement = Movement::default().moves(moves);
        let graph = Graph::new(grid.clone(), movement);
        let result = evolve(&graph, start, goal, preset, &GeneticOptions::default().seed(seed)).unwrap();
        result.cost.unwrap() / Oracle(&grid, movement).cheapest(start, goal).unwrap() - 1.0
    });
    gaps.sum::<f64>() / 10.0
}

#[test]
fn both_come_close_to_the_optimum() {
    assert!(mean_gap(Preset::Modern, Generator::default(), 4) <= 0.005);
    assert!(mean_gap(Preset::Modern, Generator::default().density(0.3), 4) <= 0.01);
    assert!(mean_gap(Preset::Hybrid, Generator::default().layout(Layout::Rooms), 4) <= 0.02);
    assert!(mean_gap(Preset::Hybrid, Generator::default().layout(Layout::Caves), 8) <= 0.03);
}
