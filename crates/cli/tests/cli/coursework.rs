use serde_json::{Value, json};

use crate::Folder;

const GRAPH: &str = "start: S\ngoal: G\nS A 1\nS B 1\nA G 5\nB G 5\nS C 9\n";

#[test]
fn a_trace_passes_with_any_tie_unless_ties_are_named() {
    let folder = Folder::new()
        .with("g.txt", GRAPH)
        .with("ab", "S\r\nA\r\nB\r\nG\r\n")
        .with("ba", "S\nB\nA\nG")
        .with("c", "S\nC");
    let difference = |arguments: &str, status| {
        folder.json(&format!("solve g.txt --against {arguments}"), status)["first_difference"].clone()
    };
    assert_eq!(
        [difference("ab", 0), difference("ba", 0), difference("ab --ties alphabetical", 0)],
        [Value::Null, Value::Null, Value::Null]
    );
    assert_eq!(difference("ba --ties alphabetical", 1)["step"], 2);
    assert_eq!(difference("ab --ties newest", 1)["step"], 2);
    let wrong = difference("c", 1);
    assert_eq!((&wrong["step"], &wrong["theirs"]), (&json!(2), &json!("C")));
    assert!(
        wrong["reason"]
            .as_str()
            .unwrap()
            .starts_with("C has f = 9 + 0 = 9, but another open node has f = 1.")
    );
    assert!(folder.json("solve g.txt", 0).get("first_difference").is_none());
    assert!(folder.with("bad", "S\nZ").run("solve g.txt --against bad").error.contains("line 2"));
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_folder_of_hand_ins_is_marked_into_a_csv() {
    let folder = Folder::new()
        .with("lesson.json", sample("lesson-1/homework.json"))
        .with("a.json", sample("hand-in-1/right.json"));
    let folder = folder.with("b.txt", sample("hand-in-1/flawed.link"));
    let marks = folder.json("mark lesson.json . absent.json --csv marks.csv", 0);
    assert_eq!(
        (&marks["students"][0]["total"], marks["rejected"].as_array().unwrap().len()),
        (&json!(11.0), 2)
    );
    let [written, pinned] =
        [std::fs::read(folder.0.path().join("marks.csv")).unwrap(), sample("hand-in-1/marks.csv")]
            .map(String::from_utf8);
    assert!(written.unwrap().lines().eq(pinned.unwrap().lines()));
    assert_eq!(folder.run("mark lesson.json a.json --csv a.json").status, 2);
    assert_eq!(folder.run("mark lesson.json map.txt").status, 1);
    assert!(folder.run("solve a.json").error.contains("hand-in"));
}

#[test]
fn a_lesson_on_the_pages_examples_can_be_marked() {
    let lesson = json!({ "format": "trilha-lesson", "version": 1, "steps": [{ "example": "romania", "task": { "kind": "number", "of": "optimal" } }] });
    let fingerprint =
        trilha_formats::lesson::fingerprint(&trilha_formats::lesson::read(&lesson.to_string()).unwrap())
            .unwrap();
    let steps = json!([{ "step": 1, "texts": ["418"] }]);
    let hand_in = json!({ "format": "trilha-hand-in", "version": 1, "name": "Student", "number": "1", "lesson": fingerprint, "title": "", "steps": steps });
    let folder = Folder::new().with("lesson.json", lesson.to_string()).with("a.json", hand_in.to_string());
    assert_eq!(folder.json("mark lesson.json a.json", 0)["students"][0]["total"], 1.0);
}
