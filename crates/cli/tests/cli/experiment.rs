use serde_json::{Value, json};
use trilha_playground::experiment::{ExperimentName, Plan};

use crate::Folder;

fn timeless(mut table: Value) -> Value {
    table["rows"].as_array_mut().unwrap().iter_mut().for_each(|row| row["milliseconds"] = Value::Null);
    table
}

#[test]
fn threads_change_nothing_but_times() {
    let sweep =
        "experiment sweep --generated --algos paper,greedy --vary size=8,12 --vary elite=0,0.1 --seeds 3";
    let [one, four] =
        [1, 4].map(|threads| timeless(Folder::new().json(&format!("{sweep} --threads {threads}"), 0)));
    assert_eq!(one["rows"].as_array().unwrap().len(), 8);
    assert_eq!(one, four);
}

#[test]
fn table_1_stands_beside_the_published_rates() {
    let folder = Folder::new();
    let table = folder.json("experiment table1 --runs 1 --csv out.csv", 0);
    let rates: Value =
        table["rows"].as_array().unwrap().iter().map(|row| row["published"]["success"].clone()).collect();
    assert_eq!(rates, json!([0.5, 0.7, 0.6, 0.5, 0.8, 0.3, 0.6, 1.0, 0.6, 0.7, 0.8, 0.8]));
    assert!(table["notes"][0].as_str().unwrap().contains("65.83%"));
    let csv = std::fs::read_to_string(folder.0.path().join("out.csv")).unwrap();
    assert!(csv.lines().nth(8).unwrap().starts_with("80 × 100 × 70,paper,paper,1,"), "{csv}");
}

#[test]
fn bad_sweeps_are_refused_with_the_reason() {
    for (flags, reason) in [
        ("--seeds 0", "at least one seed"),
        ("--seeds 50000", "100,000"),
        ("--vary size=10", "generated maps"),
        ("--vary population=2.5", "whole number"),
        ("--vary generations=1,000", "a thousand as 1000"),
        ("--vary bits=7", "even number"),
        ("--vary elite=0 --vary elite=1", "twice"),
    ] {
        let run = Folder::new().run(&format!("experiment sweep map.txt {flags}"));
        assert!(run.status == 2 && run.error.contains(reason), "{flags}: {}", run.error);
    }
}

#[test]
fn a_trials_link_gives_its_cost_and_its_experiment() {
    let (folder, mut scenario) = (Folder::new(), trilha_formats::read("map", b"-9 9").unwrap().scenario);
    scenario.settings.experiment = scenario.settings.experiment.name(ExperimentName::Table2).runs(Some(1));
    let plan = Plan::new(&scenario).unwrap();
    let link =
        |index| format!("http://localhost/#{}", trilha_formats::link::encode(&plan.scenario(index).unwrap()));
    let table = folder.json(&format!("experiment {}", link(0)), 0);
    for (index, row) in table["rows"].as_array().unwrap().iter().enumerate() {
        let trial = plan.run(index, || 0.0).unwrap();
        assert_eq!(row["cost"]["mean"].as_f64(), trial.cost);
        let command = if row["method"] == "greedy" {
            "solve --algo greedy"
        } else if row["method"] == "astar" {
            "solve"
        } else {
            "evolve"
        };
        let alone = folder.json(&format!("{command} {}", link(index)), i32::from(!trial.found));
        assert_eq!(alone["cost"].as_f64(), trial.cost);
    }
}

#[test]
fn people_read_titles_and_the_csv_names_its_parameter() {
    let folder = Folder::new();
    let out = folder
        .run("experiment sweep map.txt --algos astar,paper --vary generations=2 --seeds 1 --csv out.csv")
        .out;
    assert!(
        out.contains("Genetic algorithm") && out.contains("nothing for A*.") && !out.contains("astar"),
        "{out}"
    );
    let csv = std::fs::read_to_string(folder.0.path().join("out.csv")).unwrap();
    let named: Vec<_> = csv.lines().filter_map(|line| line.split(',').nth(20)).collect();
    assert_eq!(named, ["parameter", "generations", "generations"]);
}
