use crate::Folder;
use crate::shared::shared;

fn ramp() -> Folder {
    Folder::new().with("line.txt", "-9 0 9").with("ramp.txt", "0 0.75 1.5")
}

#[test]
fn a_ramp_costs_what_the_formula_says() {
    // Each move is 1.25 long, on a slope of 0.75: 1 + 3 × 0.75, then 2 × 0.75 up or 0.5 × 0.75 down.
    let cost = |flags| ramp().json(&format!("solve line.txt --heights ramp.txt {flags}"), 0)["cost"].as_f64();
    assert_eq!(cost(""), Some(2.5 * 4.75));
    assert_eq!(cost("--from 2,0 --to 0,0"), Some(2.5 * 3.625));
    assert_eq!(cost("--relief 0"), Some(2.0));
}

#[test]
fn every_planning_command_refuses_a_start_on_a_cliff() {
    for command in
        ["solve", "evolve", "spread", "traffic", "flee --to 2,0", "surround --agent 0,0", "chase --agent 0,0"]
    {
        for flags in ["--max-slope 30", "--profile vehicle", "--relief 9"] {
            let run = ramp().run(&format!("{command} line.txt --heights ramp.txt {flags}"));
            assert!(run.status == 2 && run.error.contains("too steep"), "{command} {flags}: {}", run.error);
        }
    }
}

#[test]
fn the_alps_are_crossed_by_their_valleys() {
    let Some(alps) = shared("data/heightmaps/alps-montblanc.png") else { return };
    let folder = Folder::new().with("alps.png", std::fs::read(alps).unwrap());
    let journey = &folder.json("solve alps.png --relief 47", 0)["journey"];
    // The summit is 47 high, and the route runs between far corners.
    assert!(journey["mean_altitude"].as_f64().unwrap() < 13.0 && journey["length"].as_f64().unwrap() > 600.0);
}
