//! TSPLIB's problems, against their published optima.

use trilha_core::tour::{Tour, TourMethod, TourOptions, tour};
use trilha_formats::{from_json, link, read, to_json};
use trilha_playground::Scenario;

use crate::shared::shared;

fn solved(scenario: &Scenario, method: TourMethod, seed: u64) -> Tour {
    let (settings, options) = (&scenario.settings, TourOptions::default().seed(seed));
    tour(&scenario.graph(), settings.start, &settings.tour.stops, None, method, &options).unwrap()
}

fn sample(name: &str) -> Option<Scenario> {
    Some(read(name, &std::fs::read(shared(&format!("data/tsplib/{name}.tsp"))?).unwrap()).unwrap().scenario)
}

fn opened(text: &str) -> trilha_formats::Result<Scenario> {
    read("cities.tsp", text.as_bytes()).map(|it| it.scenario)
}

#[test]
fn the_exact_method_finds_the_published_optima() {
    for (name, optimum) in [("burma14", 3323.0), ("gr17", 2085.0)] {
        let Some(scenario) = sample(name) else { return };
        assert_eq!(solved(&scenario, TourMethod::Exact, 1).cost, Some(optimum), "{name}");
    }
}

#[test]
fn the_default_averages_within_half_a_percent_of_them_and_never_beats_one() {
    for (name, optimum) in
        [("att48", 10628.0), ("berlin52", 7542.0), ("eil76", 538.0), ("kroA100", 21282.0), ("ch150", 6528.0)]
    {
        let Some(scenario) = sample(name) else { return };
        let tours = [1, 2].map(|seed| solved(&scenario, TourMethod::Genetic, seed));
        assert!(tours.iter().all(|it| it.cost.unwrap() >= optimum && it.evaluations <= 100_000), "{name}");
        assert!(tours.iter().map(|it| it.cost.unwrap()).sum::<f64>() / 2.0 <= 1.005 * optimum, "{name}");
        assert_eq!((tours[0].order[0], tours[0].path.len()), (0, scenario.settings.tour.stops.len() + 1));
    }
}

const SQUARE: &str = "NAME: square\nTYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n\
    1 0 0\n2 30 40\n3 0 40\n4 3.0e+01 0\nEOF\n";

#[test]
fn a_file_opens_the_same_however_it_was_saved_and_survives_a_link() {
    let clean = opened(SQUARE).unwrap();
    assert_eq!(solved(&clean, TourMethod::Exact, 1).cost, Some(140.0));
    for text in [
        SQUARE.replace('\n', "\r\n\r\n"),
        SQUARE.replace('\n', "\r"),
        SQUARE.replace(": ", " : ").replace("EOF\n", ""),
        SQUARE.replace(' ', "\t"),
        SQUARE.replace(' ', ","),
        SQUARE.replace(' ', ";"),
        SQUARE.to_lowercase(),
        format!("\u{feff}Week 3: the salesman\n{SQUARE}"),
    ] {
        assert_eq!(opened(&text).unwrap(), clean, "{text}");
    }
    assert_eq!(link::decode(&link::encode(&clean)).unwrap(), clean);
    assert_eq!(from_json(&to_json(&clean)).unwrap(), clean);
}

fn matrix(kind: &str, format: &str, numbers: &str) -> String {
    format!(
        "TYPE: {kind}\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {format}\nEDGE_WEIGHT_SECTION\n{numbers}"
    )
}

#[test]
fn every_form_of_a_matrix_gives_the_same_legs_and_none_is_cut_short() {
    for (format, numbers) in [
        ("FULL_MATRIX", "0 1 2 90\n1 0 4 80\n2 4 0 6\n90 80 6 0"),
        ("UPPER_ROW", "1 2 90 4 80 6"),
        ("LOWER_ROW", "1 2 4 90 80 6"),
        ("UPPER_DIAG_ROW", "0 1 2 90 0 4 80 0 6 0"),
        ("LOWER_DIAG_ROW", "0 1 0 2 4 0 90 80 6 0"),
        ("UPPER_COL", "1 2 4 90 80 6"),
    ] {
        // 1 + 80 + 6 + 2, although going back through the third city would cost less than 80.
        let scenario = opened(&matrix("TSP", format, numbers)).unwrap();
        assert_eq!(solved(&scenario, TourMethod::Exact, 1).cost, Some(89.0), "{format}");
    }
    let one_way = opened(&matrix("ATSP", "FULL_MATRIX", "99 9 9 1\n1 99 9 9\n9 1 99 9\n9 9 1 99")).unwrap();
    assert_eq!(solved(&one_way, TourMethod::Genetic, 1).order, [0, 3, 2, 1]);
}

#[test]
fn a_mistake_is_named() {
    for (text, cause) in [
        (SQUARE.replace("3 0 40\n", ""), "the DIMENSION is 4, but 3 cities"),
        (SQUARE.replace("3 0 40", "3 0"), "line 8"),
        (SQUARE.replace("3 0 40", "3 0,5 40,5"), "decimal points"),
        (SQUARE.replace("3 0 40", "2 0 40"), "two nodes are called 2"),
        (SQUARE.replace("EUC_2D", "XRAY1"), "XRAY1"),
        (SQUARE.replace("EDGE_WEIGHT_TYPE: EUC_2D\n", ""), "EDGE_WEIGHT_TYPE"),
        (SQUARE.replace("TSP", "CVRP"), "CVRP"),
        (SQUARE.replace(": 4", ": 85900"), "to 1000, not 85900"),
        (matrix("TSP", "UPPER_ROW", "1 2 3"), "need 6 distances, not 3"),
        (matrix("TSP", "UPPER_ROW", "1 2 3 4 5 -6"), "negative"),
    ] {
        let error = opened(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
