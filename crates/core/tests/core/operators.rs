//! The operators of routes, in any mix, and sweeps of them.

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::genetic::{Crossover, Encoding, Mutation, Origin, Replacement, Selection, Source};
use trilha_core::tour::{TourMethod, scatter_stops};
use trilha_core::{Cell, Evolution, GeneticOptions, Graph, Grid, Movement, Preset, evolve};
use trilha_playground::experiment::{Axis, ExperimentName, Parameter, Plan, Table};
use trilha_playground::{Method, Scenario, Settings};

use crate::common::{cases, close, seeded};

fn any_options() -> impl Strategy<Value = GeneticOptions> {
    let encodings = prop::option::of(select(&[Encoding::Bits, Encoding::Route][..]));
    let operators = (select(&Crossover::ALL[..4]), select(&Mutation::ALL[..3]), select(Replacement::ALL));
    (encodings, operators, select(Selection::ALL), 1..10u32, 1..4u32, 0..1000u64).prop_map(
        |(encoding, (crossover, mutation, replacement), selection, population, few, seed)| {
            let options = GeneticOptions::default()
                .crossover_operator(Some(crossover))
                .mutation_operator(Some(mutation));
            let options = options.encoding(encoding).replacement(replacement).selection(Some(selection));
            options.population(population).children(few).tournament_size(few).seed(seed)
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_mix_of_operators_yields_valid_genomes(
        case in cases(), preset in select(&Preset::ALL[..4]), options in any_options(), is_mutated: bool,
    ) {
        let (graph, options) = (case.graph(Movement::default()), options.mutation(if is_mutated { 0.1 } else { 0.0 }));
        let has_bits = preset.operators(&options).encoding == Encoding::Bits;
        let mut evolution = Evolution::new(&graph, case.start, case.goal, preset, &options).unwrap();
        for _ in 0..5 {
            let best = evolution.population()[0].fitness;
            evolution.advance(&graph);
            let population = evolution.population().to_vec();
            prop_assert!(population.len() == options.population as usize && population[0].fitness >= best);
            prop_assert!(close(evolution.chances().unwrap().iter().sum(), 1.0));
            for (rank, individual) in population.iter().enumerate() {
                let path = evolution.path(&graph, individual);
                prop_assert!(path.windows(2).all(|step| graph.neighbours(step[0]).any(|next| next == step[1])));
                if !has_bits {
                    prop_assert!((1..path.len()).all(|place| !path[..place].contains(&path[place])));
                    continue;
                }
                prop_assert!(individual.genes.len() == options.paper_moves(graph.grid()) && individual.genes.iter().all(|&it| it < 4));
                let genes = evolution.break_down(&graph, rank).genes;
                prop_assert!(is_mutated || genes.iter().all(|gene| matches!(gene.source, Source::First | Source::Second)));
            }
        }
    }
}

fn open_map() -> (Graph, Cell, Cell) {
    (Graph::new(Grid::new(12, 12).unwrap(), Movement::default()), Cell::new(0, 0), Cell::new(11, 11))
}

#[test]
fn a_preset_is_only_a_named_set_of_operators() {
    let ((graph, start, goal), usual) = (open_map(), GeneticOptions::default().generations(8));
    let history =
        |preset, options: GeneticOptions| evolve(&graph, start, goal, preset, &options).unwrap().history;
    let as_paper = usual.clone().encoding(Some(Encoding::Bits)).selection(Some(Selection::Roulette));
    assert_eq!(history(Preset::Modern, as_paper), history(Preset::Paper, usual.clone()));
    let as_plain = usual.clone().encoding(Some(Encoding::Route)).selection(Some(Selection::Tournament));
    assert_eq!(history(Preset::Paper, as_plain), history(Preset::Plain, usual));
}

#[test]
fn each_replacement_spends_and_keeps_what_it_says() {
    let (graph, start, goal) = open_map();
    for (replacement, evaluations, most_born) in [
        (Replacement::Generational, 9, 9),
        (Replacement::SteadyState, 2, 2),
        (Replacement::AgainstParent, 30, 10),
    ] {
        let options = GeneticOptions::default().population(10).children(3).replacement(replacement);
        let mut evolution = Evolution::new(&graph, start, goal, Preset::Paper, &options).unwrap();
        let before = evolution.population().to_vec();
        evolution.advance(&graph);
        assert_eq!(evolution.history()[1].evaluations, 10 + evaluations);
        let born = Vec::from_iter(evolution.population().iter().filter_map(|it| match it.origin {
            Origin::Child { parents, .. } => Some(it.fitness > before[parents[0] as usize].fitness),
            _ => None,
        }));
        assert!((1..=most_born).contains(&born.len()));
        assert!(replacement != Replacement::AgainstParent || born.iter().all(|&is_better| is_better));
    }
}

fn table(name: ExperimentName, methods: Vec<Method>, axis: Axis) -> trilha_core::Result<Table> {
    let (graph, start, goal) = open_map();
    let mut settings = Settings::default().start(start).goal(goal);
    settings.tour.stops = scatter_stops(&graph, start, 25, 1)?;
    settings.right.genetic.generations = 10;
    settings.experiment = settings.experiment.name(name).runs(Some(1));
    settings.experiment.sweep = settings.experiment.sweep.methods(methods).axes(vec![axis]).seeds(3);
    let plan = Plan::new(&Scenario::new(graph.grid().clone(), settings)?)?;
    Ok(plan.table(&(0..plan.len()).map(|index| plan.run(index, || 0.0)).collect::<Result<Vec<_>, _>>()?))
}

fn crossovers(names: &[&str]) -> Axis {
    Axis::default()
        .parameter(Parameter::CrossoverOperator)
        .choices(names.iter().map(|&it| it.into()).collect())
}

#[test]
fn a_sweep_of_a_choice_has_a_curve_for_each_that_ends_at_its_result() {
    for (method, names) in [
        (Method::Genetic(Preset::Paper), ["one-point", "uniform"]),
        (Method::Tour(TourMethod::Genetic), ["pmx", "eax"]),
    ] {
        let rows = table(ExperimentName::Sweep, vec![method], crossovers(&names)).unwrap().rows;
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &*row.label)), names);
        assert_ne!(rows[0].curve, rows[1].curve);
        for row in rows {
            let last = row.curve.last().unwrap();
            assert_eq!((last.runs, Some(last.evaluations as f64)), (3, row.evaluations));
            assert!(last.cost == row.cost || last.cost.is_none() && row.success.unwrap().mean < 1.0);
            assert!(last.diversity.unwrap().mean < row.curve[0].diversity.unwrap().mean);
        }
    }
}

#[test]
fn a_sweep_refuses_an_operator_that_the_encoding_cannot_have() {
    for method in [Method::Genetic(Preset::Modern), Method::Tour(TourMethod::Genetic)] {
        let error = table(ExperimentName::Sweep, vec![method], crossovers(&["uniform"])).unwrap_err();
        assert!(error.to_string().starts_with("uniform "), "{error}");
    }
}

#[test]
fn the_ablation_for_tours_runs_on_the_scenarios_stops() {
    let rows = table(ExperimentName::TourAblation, Vec::new(), Axis::default()).unwrap().rows;
    assert!(rows.iter().all(|row| row.label == "25 stops" && row.evaluations == Some(100_000.0)));
    assert!(
        rows[1..]
            .iter()
            .all(|row| row.curve != rows[0].curve && row.cost.unwrap().mean >= rows[0].cost.unwrap().mean)
    );
}
