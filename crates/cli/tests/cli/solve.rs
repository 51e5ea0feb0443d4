use serde_json::json;
use trilha_core::Algorithm;

use crate::Folder;

#[test]
fn people_get_the_figures_and_a_drawing() {
    let expected = "astar from (0, 0) to (0, 2)\nCost 6 in 6 moves\nCells expanded: 7\n\nS**\n##*\nG**\n";
    assert_eq!(Folder::new().run("solve map.txt").out, expected);
}

#[test]
fn every_search_lists_each_cell_of_its_route() {
    for algorithm in Algorithm::ALL {
        let result = Folder::new().json(&format!("solve map.txt --algo {algorithm}"), 0);
        assert_eq!((&result["found"], &result["cost"]), (&json!(true), &json!(6.0)));
        assert_eq!(result["path"], json!([[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2]]));
    }
}

#[test]
fn the_conventions_of_courses_have_flags() {
    let folder = Folder::new().with("facing.txt", "G...\n.##.\nS...");
    let solve = |flags: &str| folder.json(&format!("solve facing.txt {flags}"), 0);
    assert_eq!(solve("--turn-penalty 10 --facing east")["cost"], 12.0);
    assert_eq!(solve("--facing NE")["ignored"], json!(["facing"]));
    assert_eq!([solve("--algo ucs"), solve("--algo uniform-cost")], [0, 1].map(|_| solve("--algo dijkstra")));
    assert_eq!(solve("--algo ucs --ties alphabetical --goal-test early")["expanded"], 2);
    assert_eq!(solve("--algo bfs --tree-search")["expanded"], 7);
    assert_eq!(solve("--algo beam --beam-width 1")["expanded"], 3);
}

#[test]
fn flags_change_the_problem() {
    let folder = Folder::new().with("costs.csv", "1;1;1\n0;0;2,5\n1;1;1").with("row.txt", "0 0 0 0 0");
    for (arguments, cost) in [
        ("map.txt --from 2,0 --to 2,2", 2.0),
        ("map.txt --moves 8 --corners one-wall", 2.0 + 2.0 * 2f64.sqrt()),
        ("map.txt --costs costs.csv", 7.5),
        ("row.txt --from 4,0", 4.0),
    ] {
        let found = folder.json(&format!("solve {arguments}"), 0)["cost"].as_f64().unwrap();
        assert!((found - cost).abs() < 1e-9, "{arguments}: {found}");
    }
}

#[test]
fn a_weaker_heuristic_expands_more() {
    let folder = Folder::new().with("open.txt", "0 0 0 0 0 0\n".repeat(6));
    let expanded = |flags| folder.json(&format!("solve open.txt {flags}"), 0)["expanded"].as_u64().unwrap();
    assert_eq!((expanded(""), expanded("--weight 0")), (11, 36));
    assert!(expanded("--heuristic chebyshev") > 11);
}

#[test]
fn no_route_is_status_1() {
    let folder = Folder::new().with("split.txt", "-9 0 -1 9");
    for command in ["solve split.txt", "evolve split.txt"] {
        let result = folder.json(command, 1);
        assert_eq!(json!([result["found"], result["cost"], result["nearest"]]), json!([false, null, [1, 0]]));
        assert!(folder.run(command).out.contains("No route"));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (folder, (reader, writer)) = (Folder::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = folder.command("solve map.txt").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn route_flags_reach_the_search_and_the_link() {
    let folder = Folder::new().with("open.txt", "0 0 0 0 0\n".repeat(4)).with("shut.txt", "-9 0 -1 9");
    let cost = |flags: &str| {
        let link =
            folder.json(&format!("link open.txt --from 0,0 {flags}"), 0)["url"].as_str().unwrap().to_owned();
        folder.json(&format!("solve {link}"), 0)["cost"].as_f64().unwrap()
    };
    assert_eq!(cost("--to 4,0 --via 2,3"), 10.0);
    assert_eq!(cost("--to 4,3 --or-to 0,2"), 2.0);
    assert_eq!(cost("--to 4,3 --turn-penalty 2.5"), 9.5);
    assert_eq!(cost("--to 4,3 --smooth"), 5.0);
    assert!(
        folder
            .run("solve open.txt --from 0,0 --to 4,3 --size 2")
            .error
            .contains("no room for a unit of 2 × 2")
    );
    assert_eq!(
        folder.json("solve open.txt --from 0,0 --budget 2", 0)["reachable"].as_array().unwrap().len(),
        6
    );
    assert_eq!(folder.json("solve shut.txt --or-nearest", 1)["path"], serde_json::json!([[0, 0], [1, 0]]));
    assert!(folder.json("race map.txt", 0)["rows"].as_array().unwrap().iter().all(|row| row["cost"] == 6.0));
}

#[test]
fn giving_up_is_told_from_there_being_no_route() {
    let folder = Folder::new().with("split.txt", "-9 0 -1 9");
    assert_eq!(folder.json("solve map.txt --algo ida --max-steps 2", 1)["gave_up"], true);
    assert_eq!(folder.json("solve split.txt --algo ida", 1)["gave_up"], false);
    assert_eq!(folder.json("solve map.txt --algo ida", 0)["gave_up"], false);
}

#[test]
fn the_sentences_name_a_waypoint_count_segments_and_pay_for_turns() {
    let folder = Folder::new().with("open.txt", "..........\n".repeat(7)).with("shut.txt", "...#.\n...##");
    for (arguments, sentence) in [
        ("shut.txt --from 0,0 --to 0,1 --via 4,0", "waypoint 1 at (4, 0) is cut off"),
        ("open.txt --from 0,0 --to 9,5 --moves 8 --smooth", " in 1 segment\n"),
        ("open.txt --from 0,0 --to 1,0", "Cost 1 in 1 move\n"),
        ("open.txt --from 0,3 --to 9,3 --turn-penalty 5 --budget 3", "within the budget: 10\n"),
    ] {
        let run = folder.run(&format!("solve {arguments}"));
        assert!(run.out.contains(sentence), "{arguments}: {}{}", run.out, run.error);
    }
}

#[test]
fn a_trace_follows_the_rules_asked_for_and_a_formula_is_judged() {
    let folder = Folder::new().with("square.txt", "S.\n.G\n");
    let solved = folder.json("solve square.txt --ties oldest --order s,e,n,w --trace", 0);
    assert_eq!(solved["trace"][1], serde_json::json!({"cell": [0, 1], "g": 1.0, "h": 1.0, "f": 2.0}));
    assert_eq!(solved["trace"].as_array().unwrap().len(), 4);
    let verdict = folder.json("check square.txt --formula 3*dx*dy", 0);
    assert_eq!(verdict["overestimates"], serde_json::json!([[0, 0]]));
    assert_eq!(verdict["inconsistent"], serde_json::json!([[[0, 0], [1, 0]], [[0, 0], [0, 1]]]));
    for (flags, cause) in [
        ("--formula dx+", "character 4"),
        ("--formula 1/dy", "(0, 1)"),
        ("--order N,E,S", "leaves out W"),
        ("--order N,E,S,W --moves 8", "all eight"),
    ] {
        let run = folder.run(&format!("solve square.txt {flags}"));
        assert!(run.status == 2 && run.error.contains(cause), "{}", run.error);
    }
}
