use proptest::prelude::*;
use trilha_core::search::Status;
use trilha_core::{Algorithm, Heuristic, Search, SearchOptions};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, movements, must_refuse, seeded};

pub const OPTIMAL: [Algorithm; 7] = [
    Algorithm::AStar,
    Algorithm::Dijkstra,
    Algorithm::JumpPoint,
    Algorithm::BidirectionalAStar,
    Algorithm::BidirectionalDijkstra,
    Algorithm::IdaStar,
    Algorithm::Flow,
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_optimal_search_costs_what_the_oracle_does(case in cases()) {
        let mut search = Search::new();
        for movement in movements() {
            let (graph, best) = (case.graph(movement), Oracle(&case.grid, movement).cheapest(case.start, case.goal));
            let admissible = Heuristic::ALL.iter().filter(|&&each| each != Heuristic::Manhattan || movement.moves == 4);
            let queries = admissible.map(|&each| case.query().options(SearchOptions::default().heuristic(each).prune(each != Heuristic::Octile)));
            for query in queries.flat_map(|query| OPTIMAL.map(|algorithm| query.clone().algorithm(algorithm))).filter(|query| !must_refuse(query.algorithm, &graph)) {
                let cost = search.solve(&graph, &query).unwrap().cost;
                if search.status() == Status::GaveUp {
                    prop_assert_eq!(query.algorithm, Algorithm::IdaStar);
                    continue;
                }
                prop_assert_eq!(cost.is_some(), best.is_some());
                prop_assert!(cost.zip(best).is_none_or(|(a, b)| close(a, b)), "{query:?}: {cost:?}, not {best:?}");
            }
        }
    }

    #[test]
    fn every_route_is_legal_and_costs_what_is_said(case in cases()) {
        for movement in movements() {
            let oracle = Oracle(&case.grid, movement);
            let region = oracle.reachable(case.start);
            for &algorithm in Algorithm::ALL {
                let outcome = Search::new().solve(&case.graph(movement), &case.query().algorithm(algorithm));
                prop_assert_eq!(outcome.is_err(), must_refuse(algorithm, &case.graph(movement)));
                let Some(outcome) = outcome.ok().filter(|outcome| outcome.expanded < 1_000_000) else { continue };
                if outcome.gave_up {
                    prop_assert!(algorithm == Algorithm::Beam && region.contains(&case.goal));
                    continue;
                }
                prop_assert_eq!(outcome.found, region.contains(&case.goal));
                if let Some(cost) = outcome.cost {
                    prop_assert!(close(cost, oracle.check(&outcome.path, case.start, case.goal)) || algorithm == Algorithm::Theta);
                } else {
                    let nearest = outcome.nearest.unwrap();
                    prop_assert!(outcome.path.is_empty() && region.contains(&nearest));
                    prop_assert!(region.iter().all(|cell| cell.distance(case.goal) >= nearest.distance(case.goal)));
                }
            }
        }
    }

    #[test]
    fn breadth_first_and_iterative_deepening_take_the_fewest_moves(case in cases(), deepens in any::<bool>()) {
        for movement in movements() {
            let query = case.query().algorithm(if deepens { Algorithm::IterativeDeepening } else { Algorithm::BreadthFirst });
            let cells = Search::new().solve(&case.graph(movement), &query).unwrap().path.len();
            prop_assert_eq!(cells, Oracle(&case.grid, movement).fewest_cells(case.start, case.goal).unwrap_or(0));
        }
    }

    #[test]
    fn a_weight_bounds_how_much_more_the_route_costs(case in cases(), weight in 1.0..5.0) {
        for movement in movements() {
            let query = case.query().options(SearchOptions::default().weight(weight));
            let cost = Search::new().solve(&case.graph(movement), &query).unwrap().cost;
            let best = Oracle(&case.grid, movement).cheapest(case.start, case.goal);
            prop_assert_eq!(cost.is_some(), best.is_some());
            prop_assert!(cost <= best.map(|best| best * weight + 1e-6));
        }
    }

    #[test]
    fn a_search_in_slices_equals_one_in_one_go(case in cases(), slice in 1..9u32) {
        let (graph, mut search) = (case.graph(movements()[1]), Search::new());
        for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| !must_refuse(algorithm, &graph)) {
            let query = case.query().algorithm(algorithm);
            search.begin(&graph, &query).unwrap();
            while search.advance(&graph, slice).unwrap() == Status::Running {}
            prop_assert_eq!(search.outcome(&graph).unwrap(), Search::new().solve(&graph, &query).unwrap());
        }
    }
}
