use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::genetic::{CutRule, Distance, Equation, Selection};
use trilha_core::{Cell, Evolution, GeneticOptions, Graph, Grid, Movement, Preset, evolve};

use crate::common::oracle::Oracle;
use crate::common::shared::shared;
use crate::common::{cases, close, map, movements, seeded};

#[test]
fn the_worked_chromosome_has_the_fitness_of_each_equation() {
    let graph = Graph::new(map("000/010/000"), Movement::default());
    let by_hand = [
        (Equation::Six, [30.0 + 45.0 + 90.0 + 90.0, -360.0, 200.0, 8.0 * 190.0], 1615.0),
        (Equation::Five, [1000.0 / 3.0 + 2500.0, -600.0, 200.0, 8.0 * 1100.0], 11_233.33),
    ];
    for (equation, terms, fitness) in by_hand {
        let options = GeneticOptions::default().bits(Some(16)).equation(equation);
        let evolution =
            Evolution::new(&graph, Cell::new(0, 0), Cell::new(2, 2), Preset::Paper, &options).unwrap();
        let walk = evolution.walk(&graph, &[0b00, 0b01, 0b00, 0b10, 0b01, 0b01, 0b11, 0b00]);
        assert_eq!(walk.valid, [true, false, true, false, true, true]);
        assert_eq!(walk.path, [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)].map(Cell::from));
        assert!(
            walk.terms.iter().zip(terms).all(|(term, value)| close(term.value, value)),
            "{:?}",
            walk.terms
        );
        assert!((walk.terms.iter().map(|term| term.value).sum::<f64>() - fitness).abs() < 0.005);
    }
}

#[test]
fn each_distance_scores_a_move_in_its_own_way() {
    let graph = Graph::new(Grid::new(5, 5).unwrap(), Movement::default());
    // One move east leaves the goal 3 across and 4 down.
    for (distance, left) in
        [(Distance::CityBlock, 7.0), (Distance::Chessboard, 4.0), (Distance::Euclidean, 5.0)]
    {
        let options = GeneticOptions::default().equation(Equation::Five).distance(distance);
        let evolution =
            Evolution::new(&graph, Cell::new(0, 0), Cell::new(4, 4), Preset::Paper, &options).unwrap();
        assert_eq!(evolution.walk(&graph, &[0b00]).terms[0].value, 1000.0 / left);
    }
}

#[test]
fn the_paper_preset_arrives_in_85_of_100_runs_on_figures_5_6_and_10() {
    let Some(folder) = shared("papers/maps") else { return };
    for figure in ["fig05.txt", "fig06.txt", "fig10.txt"] {
        let text = std::fs::read_to_string(folder.join(figure)).unwrap();
        let values: Vec<&str> = text.split_whitespace().collect();
        let grid = Grid::from_walls(10, 10, values.iter().map(|&value| value == "-1").collect()).unwrap();
        let [start, goal] =
            ["-9", "9"].map(|mark| grid.cell(values.iter().position(|&value| value == mark).unwrap()));
        let graph = Graph::new(grid, Movement::default());
        let run =
            |seed| evolve(&graph, start, goal, Preset::Paper, &GeneticOptions::default().seed(seed)).unwrap();
        assert_eq!(run(0).optimal, Some(18.0));
        let arrivals = (0..100).filter(|&seed| run(seed).found).count();
        println!("{figure}: {arrivals} arrivals in 100 runs");
        assert!(arrivals >= 85, "{figure}: {arrivals}");
    }
}

#[test]
fn extra_generations_change_none_of_the_earlier_ones() {
    let graph = Graph::new(Grid::new(12, 12).unwrap(), Movement::default());
    let history = |extra| {
        let options = GeneticOptions::default().generations(20).extra_generations(extra);
        evolve(&graph, Cell::new(0, 0), Cell::new(11, 11), Preset::Paper, &options).unwrap().history
    };
    assert_eq!((history(0), history(40).len()), (history(40)[..=20].to_vec(), 61));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_elitism_the_best_never_falls_and_its_route_is_legal(
        case in cases(), movement in select(movements()), seed in 0..1000u64, mutation in 0.0..0.5,
        selection in select(Selection::ALL), cut in select(CutRule::ALL),
    ) {
        let options = GeneticOptions::default().population(15).generations(25).seed(seed).mutation(mutation);
        let options = options.selection(Some(selection)).cut(cut);
        let result = evolve(&case.graph(movement), case.start, case.goal, Preset::Paper, &options).unwrap();
        prop_assert!(result.history.is_sorted_by(|earlier, later| earlier.best <= later.best));
        let oracle = Oracle(&case.grid, Movement::default());
        let best = oracle.cheapest(case.start, case.goal);
        prop_assert_eq!(result.optimal.is_some(), best.is_some());
        prop_assert!(result.optimal.zip(best).is_none_or(|(a, b)| close(a, b)));
        if let Some(cost) = result.cost {
            prop_assert!(close(cost, oracle.check(&result.path, case.start, case.goal)));
        }
    }

    #[test]
    fn a_fitness_is_the_sum_of_the_terms_shown(case in cases(), seed in 0..1000u64) {
        let (graph, options) = (case.graph(Movement::default()), GeneticOptions::default().population(9).seed(seed));
        let mut evolution = Evolution::new(&graph, case.start, case.goal, Preset::Paper, &options).unwrap();
        evolution.seek(&graph, 3);
        for individual in evolution.population() {
            let walk = evolution.walk(&graph, &individual.genes);
            prop_assert!(close(individual.fitness, walk.terms.iter().map(|term| term.value).sum()));
            prop_assert_eq!(individual.arrived, walk.path.last() == Some(&case.goal));
        }
    }
}
