//! The presets and their baselines, on a budget of evaluations.

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::genetic::Part;
use trilha_core::map::Generator;
use trilha_core::{Evolution, GeneticOptions, Graph, Grid, Movement, Preset, evolve};
use trilha_playground::experiment::{ExperimentName, ExperimentOptions, Plan};
use trilha_playground::{Scenario, Settings};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, movements, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_budget_is_spent_exactly_on_legal_routes_and_every_gain_is_credited(
        case in cases(), movement in select(movements()), budget in 6..150u32, seed in 0..99u64,
        fitness in select(vec![None, Some("50 * arrived - distance - turns - cost / 9")]),
    ) {
        prop_assume!(case.start != case.goal);
        let graph = case.graph(movement);
        let options = GeneticOptions::default().population(6).mutation(0.2).seed(seed).fitness(fitness.map(Into::into));
        for &preset in Preset::ALL {
            let mut run = Evolution::new(&graph, case.start, case.goal, preset, &options.clone().evaluations(Some(budget))).unwrap();
            run.finish(&graph).unwrap();
            let (first, last) = (run.history()[0].clone(), run.history().last().unwrap().clone());
            prop_assert_eq!(last.evaluations, u64::from(budget), "{}", preset);
            let bred = last.credit.crossover + last.credit.mutation + last.credit.local_search;
            prop_assert!(close(last.best, first.best + bred + last.credit.founding - first.credit.founding), "{preset}");
            for individual in run.population() {
                let path = run.walk(&graph, &individual.genes).path;
                Oracle(&case.grid, movement).check(&path, case.start, *path.last().unwrap());
                prop_assert_eq!(individual.arrived, path.last() == Some(&case.goal));
            }
            let ending = run.population().to_vec();
            run.seek(&graph, 0);
            run.seek(&graph, u32::MAX);
            prop_assert_eq!(run.population(), ending);
        }
    }
}

fn cluttered(preset: Preset, options: &GeneticOptions) -> Evolution {
    let (grid, start, goal) = Generator::default().density(0.3).draw(30, 30).unwrap();
    let graph = Graph::new(grid, Movement::default());
    let mut run = Evolution::new(&graph, start, goal, preset, options).unwrap();
    run.finish(&graph).unwrap();
    run
}

#[test]
fn only_local_search_pays_for_more_than_its_children_and_an_absent_part_earns_nothing() {
    let options = GeneticOptions::default().generations(10);
    let last = |preset, options: &GeneticOptions| cluttered(preset, options).history()[10].clone();
    let (plain, modern) = (last(Preset::Plain, &options), last(Preset::Modern, &options));
    assert_eq!((plain.evaluations, plain.credit.local_search), (80 + 10 * 77, 0.0));
    assert!(modern.evaluations > plain.evaluations + 300);
    assert_eq!(
        last(Preset::Modern, &options.clone().without(Some(Part::LocalSearch))).evaluations,
        plain.evaluations
    );
    assert_eq!(last(Preset::Modern, &options.clone().without(Some(Part::Crossover))).credit.crossover, 0.0);
    let random = last(Preset::RandomSearch, &options);
    assert_eq!((random.evaluations, random.credit.local_search), (1 + 10 * 80, 0.0));
}

#[test]
fn annealing_takes_worse_routes_and_blind_mutation_makes_them_but_hill_climbing_never_does() {
    let options = GeneticOptions::default().population(1).elite(0.0).generations(1500);
    let ever_worsens =
        |preset| cluttered(preset, &options).history().windows(2).any(|pair| pair[1].mean < pair[0].mean);
    assert_eq!(
        [Preset::Annealing, Preset::Plain, Preset::HillClimbing].map(ever_worsens),
        [true, true, false]
    );
}

#[test]
fn a_budget_must_pay_for_the_founders_and_one_that_cannot_be_spent_ends() {
    let graph = Graph::new(Grid::new(5, 5).unwrap(), Movement::default());
    let run =
        |options: GeneticOptions| evolve(&graph, (0, 0).into(), (4, 4).into(), Preset::Modern, &options);
    assert!(
        run(GeneticOptions::default().evaluations(Some(79)))
            .unwrap_err()
            .to_string()
            .contains("must be from 80")
    );
    assert_eq!(run(GeneticOptions::default().evaluations(Some(999)).elite(1.0)).unwrap().evaluations, 80);
}

#[test]
fn the_ablation_gives_every_entrant_the_same_budget_and_maps() {
    let options = ExperimentOptions::default().name(ExperimentName::Ablation).runs(Some(1));
    let plan =
        Plan::new(&Scenario::new(Grid::new(1, 1).unwrap(), Settings::default().experiment(options)).unwrap())
            .unwrap();
    let table = plan.table(&Vec::from_iter((0..plan.len()).map(|index| plan.run(index, || 0.0).unwrap())));
    assert!(table.rows.iter().all(|row| row.evaluations == Some(8000.0)));
    for rows in table.rows.chunk_by(|a, b| a.label == b.label) {
        assert!(rows.len() == 13 && rows.iter().all(|row| row.optimal == rows[0].optimal));
    }
}
