use serde_json::{Value, json};

use crate::Folder;

fn ring() -> Folder {
    Folder::new().with("ring.txt", "-9 0 0 0 9\n0 -1 -1 -1 0\n0 0 0 0 0\n")
}

fn points(result: &Value) -> Value {
    result["front"]
        .as_array()
        .unwrap()
        .iter()
        .map(|route| json!([route["cost"], route["exposure"]]))
        .collect()
}

#[test]
fn every_method_finds_both_ways_round_a_wall_from_a_watcher_or_a_matrix() {
    let folder = ring().with("seen.csv", "\u{feff}Seen by\r\n0;1;1;1;0\r\n0;-1;-1;-1;0\r\n\r\n0;0;0;0;0\r\n");
    for method in ["nsga2", "seeded", "exact", "weighted"] {
        for sight in ["--watcher 2,0,1", "--watcher 3,0,2,180,10", "--exposure seen.csv"] {
            let result = folder.json(&format!("pareto ring.txt --method {method} {sight}"), 0);
            assert_eq!(points(&result), json!([[4.0, 3.0], [8.0, 0.0]]), "{method} {sight}");
            assert_eq!(result["front"][1]["path"][4], json!([2, 2]));
        }
    }
}

#[test]
fn a_limit_and_an_unused_option_are_said() {
    let run = ring().run("pareto ring.txt --method exact --watcher 2,0,1 --max-labels 7 --seed 4");
    assert!(run.out.contains("1 trade-off\nCost 4, exposure 3"), "{}", run.out);
    assert!(
        run.error.contains("stopped at 7 labels") && run.error.contains("ignores the seed"),
        "{}",
        run.error
    );
    let link = ring().run("link ring.txt --via 2,2 --smooth").out;
    assert_eq!(
        ring().json(&format!("pareto {link} --method exact"), 0)["ignored"],
        json!(["waypoints", "smooth"])
    );
}

#[test]
fn bad_watchers_and_matrices_name_their_cause() {
    let folder =
        ring().with("small.csv", "0,1\n1,0\n").with("minus.csv", "0,0,0,0,0\n0,0,0,0,0\n0,-2,0,0,0\n");
    for (flags, cause) in [
        ("--watcher 2,1", "the watcher (2, 1) is on a wall"),
        ("--watcher 2,0,5,90", "X,Y,R,FACING,ANGLE"),
        ("--watcher 2,0,1e9", "range must be from 0 to 128"),
        ("--exposure small.csv", "2 × 2, but the map is 5 × 3"),
        ("--exposure minus.csv", "line 3"),
    ] {
        let run = folder.run(&format!("pareto ring.txt {flags}"));
        assert!(run.status == 2 && run.error.contains(cause), "{flags}: {}", run.error);
    }
}
