use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::genetic::{CutRule, Selection};
use trilha_core::{Cell, Evolution, GeneticOptions, Grid, Preset, SearchOptions};
use trilha_playground::run::{Detail, Focus, Side, Stage};
use trilha_playground::scenario::{END, Pane};
use trilha_playground::{Method, Scenario, Settings};

use crate::common::{cases, movements, must_refuse, seeded};

fn short_runs() -> impl Strategy<Value = GeneticOptions> {
    (1..12u32, 0..1000u64, select(Selection::ALL), select(CutRule::ALL)).prop_map(
        |(size, seed, selection, cut)| {
            GeneticOptions::default()
                .generations(20)
                .population(size)
                .seed(seed)
                .selection(Some(selection))
                .cut(cut)
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_stage_shows_the_same_frame_however_it_gets_there(
        case in cases(), movement in select(movements()), options in short_runs(), jumps in any::<[Index; 8]>(),
    ) {
        for method in Method::all() {
            let pane = Pane::default().method(method).genetic(options.clone()).search(SearchOptions::default().max_steps(300));
            let scenario = case.scenario(Settings::default().movement(movement).left(pane));
            if matches!(method, Method::Search(algorithm) if must_refuse(algorithm, &scenario.graph())) {
                continue;
            }
            let (mut stepper, mut seeker) = (Stage::new(scenario.clone()), Stage::new(scenario));
            let frame = |stage: &mut Stage, step| stage.frame(Side::Left, step, &Focus::default()).unwrap();
            let length = frame(&mut stepper, 0).report.length;
            let stepped: Vec<_> = (0..=length).map(|step| frame(&mut stepper, step)).collect();
            for step in jumps.map(|jump| jump.index(stepped.len())) {
                prop_assert_eq!(stepped[step].report.step as usize, step);
                prop_assert_eq!(&frame(&mut seeker, step as u32), &stepped[step]);
            }
            prop_assert_eq!(&frame(&mut seeker, END), &stepped[length as usize]);
        }
    }

    #[test]
    fn an_evolution_seeks_to_the_population_that_it_steps_to(
        case in cases(), options in short_runs(), jumps in prop::array::uniform8(0..=20usize),
    ) {
        let graph = case.graph(movements()[0]);
        for &preset in Preset::ALL {
            let begin = || Evolution::new(&graph, case.start, case.goal, preset, &options).unwrap();
            let state = |evolution: &Evolution| (evolution.population().to_vec(), evolution.history().to_vec());
            let (mut stepper, mut seeker, mut stepped) = (begin(), begin(), Vec::new());
            for _ in 0..=20 {
                stepped.push(state(&stepper));
                stepper.advance(&graph);
            }
            for generation in jumps {
                seeker.seek(&graph, generation as u32);
                prop_assert_eq!(&state(&seeker), &stepped[generation]);
            }
        }
    }
}

#[test]
fn seeking_across_the_slices_of_a_long_search_equals_going_there_afresh() {
    let dijkstra = Pane::default().method("dijkstra".parse().unwrap());
    let settings = Settings::default().goal(Cell::new(299, 299)).left(dijkstra);
    let scenario = Scenario::new(Grid::new(300, 300).unwrap(), settings).unwrap();
    let mut seeker = Stage::new(scenario.clone());
    for step in [70_000, 30_001, 89_999, 0, 30_000] {
        let afresh = Stage::new(scenario.clone()).frame(Side::Left, step, &Focus::default()).unwrap();
        assert_eq!(afresh.report.step, step);
        assert!(seeker.frame(Side::Left, step, &Focus::default()).unwrap() == afresh, "step {step}");
    }
}

#[test]
fn a_first_population_is_made_in_slices_and_equals_one_made_at_once() {
    let (goal, options) = (Cell::new(29, 29), GeneticOptions::default().population(40));
    let hybrid = Pane::default().method(Method::Genetic(Preset::Hybrid)).genetic(options.clone());
    let scenario =
        Scenario::new(Grid::new(30, 30).unwrap(), Settings::default().goal(goal).left(hybrid)).unwrap();
    let at_once = Evolution::new(&scenario.graph(), Cell::new(0, 0), goal, Preset::Hybrid, &options).unwrap();
    let mut stage = Stage::new(scenario);
    let slices =
        std::iter::repeat_with(|| stage.approach(Side::Left, 0).unwrap()).take_while(|there| !there).count();
    assert!(slices >= 40, "{slices} slices");
    let Detail::Genetic(detail) = stage.frame(Side::Left, 0, &Focus::default()).unwrap().report.detail else {
        panic!("not a genetic algorithm's frame");
    };
    assert_eq!(detail.history, at_once.history());
}
