//! Named graphs, hexagons, portals and diagonals.

use serde_json::json;

use crate::Folder;

fn folder() -> Folder {
    Folder::new()
        .with("graph.txt", include_str!("../../../../tests/inputs/graphs/homework.txt"))
        .with("hex.tmx", include_str!("../../../../tests/inputs/tiled/hex.tmx"))
        .with("open.map", "type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n")
}

#[test]
fn a_graph_is_solved_and_traced_by_name() {
    let folder = folder();
    let solved = folder.json("solve graph.txt --algo dijkstra --trace --csv trace.csv", 0);
    assert_eq!((&solved["path"], &solved["cost"]), (&json!(["S", "A", "B", "C", "G"]), &json!(8.0)));
    assert_eq!(solved["trace"][1], json!({ "node": "A", "g": 1.0, "h": 0.0, "f": 1.0 }));
    let csv = std::fs::read_to_string(folder.0.path().join("trace.csv")).unwrap();
    assert!(csv.starts_with("step,node,g,h,f\n1,S,0,0,0\n2,A,1,0,1\n"), "{csv}");
    let out = folder.run("solve graph.txt --from a --trace").out;
    assert!(out.starts_with("astar from A to G\n") && out.ends_with("\nA -> B -> C -> G\n"), "{out}");
    assert!(!out.contains('('), "{out}");
    assert_eq!(folder.json("solve graph.txt --algo dijkstra --or-to B", 0)["path"], json!(["S", "A", "B"]));
    assert_eq!(
        folder.json("solve graph.txt --from B --via C --via B", 0)["path"],
        json!(["B", "C", "B", "C", "G"])
    );
    assert!(folder.run("solve graph.txt --algo bfs --from G --to S").out.contains("\nNo route\n"));
}

#[test]
fn the_other_commands_speak_of_names() {
    let folder = folder();
    let verdict = folder.json("check graph.txt", 0);
    assert_eq!(
        (&verdict["admissible"], &verdict["inconsistent"]),
        (&json!(true), &json!([["A", "B"], ["A", "C"], ["S", "B"]]))
    );
    assert!(folder.run("check graph.txt").out.contains("From A to B, h falls from 7 to 2"));
    let evolved = folder.json("evolve graph.txt --generations 3", 0);
    assert_eq!(evolved["path"][0], "S");
    assert!(folder.run("race graph.txt --via C").out.contains("dijkstra"));
    let url = folder.run("link graph.txt --from A --via C").out;
    assert_eq!(folder.json(&format!("solve {url}"), 0), folder.json("solve graph.txt --from A --via C", 0));
}

#[test]
fn a_table_of_h_for_another_goal_is_warned_of() {
    for command in ["solve", "check"] {
        let error = folder().run(&format!("{command} graph.txt --to C")).error;
        assert!(error.contains("the table of h is for the goal G, so it is not used towards C"), "{error}");
    }
    let untold = folder().with("untold.txt", "A -> B 3\nB -> C\nh(A) = 2\n");
    assert_eq!(untold.json("solve untold.txt --to B --trace", 0)["trace"][0]["h"], 2.0);
}

#[test]
fn a_graph_converts_and_keeps_its_routes() {
    let folder = folder();
    for name in ["out.json", "out.txt", "out.csv", "out.dot"] {
        let written = folder.json(&format!("convert graph.txt {name}"), 0);
        assert_eq!((&written["nodes"], written["left_out"] == json!([])), (&json!(5), name != "out.csv"));
        assert_eq!(folder.json(&format!("solve {name} --from S --to G --algo dijkstra"), 0)["cost"], 8.0);
    }
}

#[test]
fn hexagons_portals_and_diagonals_set_the_cost() {
    for (arguments, cost) in [
        ("hex.tmx --from 0,2 --to 5,2", 7.0),
        ("open.map --from 0,0 --to 2,2 --hex odd-r", 3.0),
        ("open.map --from 0,0 --to 2,2 --diagonal 1.5", 3.0),
        ("map.txt --portal 0,2:0,0", 1.0),
        ("map.txt --portal 0,0:1,2:2.5 --portal 1,0:2,2:9", 3.5),
    ] {
        assert_eq!(folder().json(&format!("solve {arguments}"), 0)["cost"], cost, "{arguments}");
    }
    assert!(folder().run("solve map.txt --diagonal 1").error.contains("no effect with 4 moves"));
}

#[test]
fn hexagons_are_drawn_shifted() {
    let drawn = |hex| folder().run(&format!("solve open.map --from 0,0 --to 1,0 --hex {hex}")).out;
    assert!(drawn("odd-r").ends_with("\nS G .\n . . .\n. . .\n"), "{}", drawn("odd-r"));
    assert!(drawn("even-q").ends_with("\n  G\nS   .\n  .\n.   .\n  .\n.   .\n"), "{}", drawn("even-q"));
}

#[test]
fn what_a_kind_of_map_cannot_have_is_refused() {
    for (arguments, cause) in [
        ("solve graph.txt --to Z", "no node called Z"),
        ("solve graph.txt --via 0,0", "--via"),
        ("solve graph.txt --hex odd-r", "named nodes"),
        ("solve graph.txt --portal 0,0:1,0", "no portals"),
        ("convert graph.txt out.map", "can be written only as"),
        ("solve open.map --hex odd-r --moves 8", "square cells"),
        ("solve open.map --diagonal 3", "diagonal"),
        ("solve map.txt --portal 0,0", "X,Y:X,Y"),
        ("solve map.txt --portal 0,0:9,9", "off the map"),
    ] {
        let run = folder().run(arguments);
        assert!(run.status == 2 && run.error.contains(cause), "{arguments}: {}", run.error);
    }
}
