use serde_json::json;

use crate::Folder;

fn field() -> Folder {
    Folder::new().with("field.txt", "0 0 0 0 0 0 0 0 0 0 0\n".repeat(11))
}

#[test]
fn each_behaviour_prints_its_fields() {
    let corridor = Folder::new().with("line.txt", "-9 0 0 0 0 0 0 0 9");
    let regions = &corridor.json("traffic line.txt --method repeat --runs 5", 0)["regions"];
    assert_eq!(*regions, json!([{ "cells": [[4, 0]], "share": 1.0 }]));

    let escape =
        field().json("flee field.txt --from 0,5 --to 10,5 --threat 5,5,2 --threat 0,0 --radius 0", 0);
    assert_eq!((&escape["found"], &escape["cost"]), (&json!(true), &json!(16.0)));
    assert_eq!(field().json("flee field.txt --from 2,2 --threat 0,0", 0)["destination"], json!([10, 10]));

    let paths = &field().json("spread field.txt --from 0,5 --to 10,5 --agents 3", 0)["paths"];
    assert_eq!(paths.as_array().unwrap().len(), 3);

    let ring = field().json("surround field.txt --agent 0,5 --agent 0,6 --target 5,5 --radius 2", 0);
    assert_eq!(ring["largest_gap"], json!(180.0));

    let game = corridor.json("chase line.txt --agent 0,0 --target 4,0 --strategy direct --evader cunning", 0);
    assert_eq!(
        (&game["captured"], &game["ticks"], &game["evader"][8]),
        (&json!(true), &json!(8), &json!([8, 0]))
    );
}

#[test]
fn a_start_that_a_team_has_no_use_for_is_warned_of() {
    for command in ["surround", "chase"] {
        let run = field().run(&format!("{command} field.txt --agent 0,5 --from 1,1 --target 5,5"));
        assert!(run.status == 0 && run.error.contains("--from was ignored"), "{}", run.error);
    }
}

#[test]
fn bad_teams_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("surround map.txt", "no agents"),
        ("chase map.txt --agent 0,1", "on a wall"),
        ("flee map.txt --threat 9,9", "off the map"),
        ("flee map.txt --threat 1,1,-2", "radius"),
        ("spread map.txt --agents 0", "number of agents"),
    ] {
        let run = Folder::new().run(arguments);
        assert!(run.status == 2 && run.error.contains(cause), "{arguments}: {}", run.error);
    }
}
