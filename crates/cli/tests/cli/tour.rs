use serde_json::json;

use crate::Folder;

fn corridor() -> Folder {
    Folder::new().with("row.txt", "S.....#.\n......#G\n")
}

#[test]
fn a_tour_returns_or_ends_at_the_goal_by_every_method() {
    let stops = "tour row.txt --from 2,0 --stop 5,0 --stop 0,0 --stop 4,0";
    for method in ["genetic", "annealing", "hill-climbing", "exact"] {
        assert_eq!(corridor().json(&format!("{stops} --method {method}"), 0)["cost"], 10.0);
        let open = corridor().json(&format!("{stops} --to 5,1 --method {method}"), 0);
        assert_eq!(
            (&open["cost"], &open["order"], &open["path"][8]),
            (&json!(8.0), &json!([1, 2, 0]), &json!([5, 1]))
        );
    }
    let spent = corridor().json(&format!("{stops} --evaluations 123 --without crossover --seed 4"), 0);
    assert_eq!(spent["evaluations"], 123);
    assert_eq!(corridor().json(&format!("{stops} --method nearest --seed 4"), 0)["ignored"], json!(["seed"]));
}

#[test]
fn a_stop_that_is_cut_off_or_on_a_wall_is_named() {
    let run = corridor().run("tour row.txt --stop 1,1 --stop 7,0");
    assert!(run.status == 1 && run.out.contains("the stop (7, 0) cannot be reached"), "{}", run.out);
    let run = corridor().run("tour row.txt --stop 6,0");
    assert!(run.status == 2 && run.error.contains("the stop (6, 0) is on a wall"), "{}", run.error);
    assert!(corridor().run("tour row.txt").error.contains("needs stops"));
}

#[test]
fn cities_are_toured_by_name_and_swept_with_a_row_for_each_run() {
    let cities = "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 3 4\n3 0 4\n4 3 0\n";
    let folder = Folder::new().with("four.tsp", cities);
    let tour = folder.json("tour four.tsp", 0);
    assert_eq!((&tour["cost"], &tour["order"][2], &tour["path"][2]), (&json!(14.0), &json!(1), &json!("2")));

    let sweep = "experiment sweep four.tsp --algos tour-genetic --vary crossover-operator=pmx,EAX --runs 3";
    let table = folder.json(&format!("{sweep} --runs-csv runs.csv --curves-csv curves.csv"), 0);
    assert_eq!(table["rows"][1]["gap"]["mean"], 0.0);
    let text = |name| std::fs::read_to_string(folder.0.path().join(name)).unwrap();
    assert_eq!(text("runs.csv").lines().count(), 7);
    assert!(text("runs.csv").lines().nth(6).unwrap().starts_with("eax,tour-genetic,tour-genetic,3,1,14,14,"));
    assert!(
        text("curves.csv")
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("pmx,tour-genetic,tour-genetic,80,3,14,14,14,,,,0.")
    );
}
