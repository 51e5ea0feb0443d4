use serde_json::{Value, json};
use trilha_playground::{Described, Method};

use crate::Folder;

#[test]
fn the_table_and_the_help_list_every_method() {
    let folder = Folder::new();
    let (table, help) = (folder.json("capabilities", 0), folder.run("link --help").out);
    for (place, method) in Method::all().enumerate() {
        assert_eq!(table["methods"][place]["name"], method.to_string());
        assert!(help.contains(method.description().hint), "{method}");
    }
    assert!(folder.run("capabilities").out.contains("refuses  formula, turn_penalty, costs"));
}

#[test]
fn what_is_ignored_is_in_the_json_and_on_standard_error() {
    let folder = Folder::new();
    let link = folder.run("link map.txt --via 2,0").out;
    for (command, name) in [
        ("solve map.txt --max-steps 2".into(), "max_steps"),
        ("solve map.txt --seed 2".into(), "seed"),
        ("evolve map.txt --preset modern --bits 40".into(), "bits"),
        ("spread map.txt --threat-weight 1".into(), "threat_weight"),
        (format!("evolve {link} --preset modern"), "waypoints"),
        (format!("spread {link}"), "waypoints"),
    ] {
        let run = folder.run(&format!("{command} --json"));
        let result: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.status, &result["ignored"]), (0, &json!([name])), "{command}");
        assert!(run.error.contains(&format!("(ignored: {name})")), "{command}: {}", run.error);
    }
    assert_eq!(folder.json("solve map.txt --budget 2 --weight 2", 0)["ignored"], json!([]));
}
