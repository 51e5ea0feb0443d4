//! The flags that settle how a file is read, and those that came with edges and crowds.

use serde_json::json;

use crate::Folder;

fn with_inputs(names: &[&str]) -> Folder {
    names.iter().fold(Folder::new(), |folder, name| {
        let bytes =
            std::fs::read(format!("{}/../../tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        folder.with(name.rsplit('/').next().unwrap(), bytes)
    })
}

#[test]
fn unknown_tokens_lead_to_the_legend() {
    let folder = Folder::new().with("level.txt", "P~v\n%%G\n");
    let refusal = folder.run("solve level.txt");
    assert!(
        refusal.status == 2 && refusal.error.contains(r#""%", "P", "~", "v"; give one with --legend"#),
        "{}",
        refusal.error
    );
    assert_eq!(folder.json("solve level.txt --legend %=wall,P=start,~=4,v=east", 0)["cost"], 6.0);
    assert_eq!(folder.json("solve level.txt --legend %=wall,P=start,~=4,v=south", 1)["found"], false);
}

#[test]
fn a_remark_names_the_flag_that_overrules_it() {
    let folder = with_inputs(&["text/counting-row.csv"]);
    let skipped = folder.json("convert counting-row.csv out.json --read-as costs", 0);
    assert_eq!(
        skipped["remarks"],
        json!(["line 1 counts up, so it was skipped as a header (--overrule header)"])
    );
    let kept = folder.json("convert counting-row.csv out.json --read-as costs --overrule header", 0);
    assert_eq!([&skipped["height"], &kept["height"]], [3, 4]);
    assert_eq!(folder.json("solve map.txt", 0).get("remarks"), None);
}

#[test]
fn a_template_beside_the_map_is_read_and_never_overwritten() {
    let folder = with_inputs(&["tiled/template.tmx"]);
    assert!(folder.run("solve template.tmx").error.contains("\"box.tx\" is missing"));
    let folder = with_inputs(&["tiled/template.tmx", "tiled/box.tx"]);
    assert_eq!(folder.json("solve template.tmx --from 2,1 --to 2,4", 0)["cost"], 5.0);
    assert!(folder.run("convert template.tmx box.tx").error.contains("would destroy the input"));
}

#[test]
fn a_ros_map_is_the_same_by_either_of_its_files() {
    let folder = with_inputs(&[
        "ros/ros-dot.pgm",
        "ros/ros-dot.yaml",
        "ros/ros-other.pgm",
        "ros/ros-other.yml",
        "ros/n.pgm",
        "ros/neg_yes.yaml",
    ]);
    for (image, yaml, row) in [
        ("ros-dot.pgm", "ros-dot.yaml", "...@..."),
        ("ros-other.pgm", "ros-other.yml", "...@..."),
        ("n.pgm", "neg_yes.yaml", "..@@"),
    ] {
        for name in [image, yaml] {
            folder.json(&format!("convert {name} {name}.map"), 0);
            let map = std::fs::read_to_string(folder.0.path().join(format!("{name}.map"))).unwrap();
            assert_eq!(map.lines().nth(4), Some(row), "{name}");
        }
    }
}

#[test]
fn a_tiled_export_brings_the_picture_of_its_wall() {
    let folder = Folder::new();
    folder.json("convert map.txt out.tmj", 0);
    let map: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.0.path().join("out.tmj")).unwrap()).unwrap();
    let picture = map["tilesets"][0]["image"].as_str().unwrap();
    assert!(std::fs::read(folder.0.path().join(picture)).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(folder.json("solve out.tmj", 0)["cost"], 6.0);
}

#[test]
#[ignore = "it needs Tiled's tmxrasterizer; npm test runs it where that is installed"]
fn tiled_itself_draws_the_walls_of_an_export() {
    let folder = with_inputs(&["text/symbols.txt"]);
    folder.json("convert symbols.txt out.tmj", 0);
    let mut rasterizer = std::process::Command::new("tmxrasterizer");
    rasterizer.current_dir(folder.0.path()).env("QT_QPA_PLATFORM", "offscreen");
    assert!(rasterizer.args(["--hide-layer", "ends", "out.tmj", "drawn.png"]).status().unwrap().success());
    folder.json("convert drawn.png drawn.map --read-as walls --cell-pixels 16", 0);
    folder.json("convert symbols.txt own.map", 0);
    let [drawn, own] =
        ["drawn.map", "own.map"].map(|name| std::fs::read_to_string(folder.0.path().join(name)).unwrap());
    assert_eq!(drawn, own);
}

#[test]
fn problems_without_a_route_match_and_blocked_ones_are_counted() {
    let folder = with_inputs(&["movingai/u.map", "movingai/u.scen", "movingai/w.map", "movingai/w.scen"]);
    for (name, counts) in [("u", [1, 0, 0]), ("w", [0, 0, 1])] {
        let result = folder.json(&format!("scen {name}.map {name}.scen --landmarks"), 0);
        assert_eq!(["problems", "mismatches", "skipped"].map(|field| &result[field]), counts);
    }
}

#[test]
fn heights_take_the_width_of_a_cell() {
    let folder = Folder::new().with("hill.csv", "1000,1030,1060\n1000,1030,1060\n1000,1030,1060\n");
    let asked = folder.run("solve hill.csv --read-as heights");
    assert!(asked.status == 2 && asked.error.contains("with --cell-width"), "{}", asked.error);
    assert_eq!(folder.json("solve hill.csv --relief 0 --from 0,0 --to 2,0", 0)["cost"], 2.0);
    for map in ["hill.csv --read-as heights", "map.txt --heights hill.csv"] {
        let result = folder.json(&format!("solve {map} --cell-width 300 --from 0,0 --to 2,0"), 0);
        assert!(
            (result["journey"]["climb"].as_f64().unwrap() - 0.2).abs() < 1e-9
                && result.get("remarks").is_none()
        );
    }
}

#[test]
fn clearance_adds_its_weight_beside_a_wall() {
    let folder = Folder::new().with("hall.txt", "#####\nS...G\n#####\n");
    assert_eq!(folder.json("solve hall.txt --clearance 2 --clearance-weight 3", 0)["cost"], 16.0);
    assert_eq!(folder.run("solve hall.txt --clearance -1").status, 2);
}

#[test]
fn a_start_may_leave_a_wall() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve map.txt --from 0,1").status, 2);
    assert_eq!(folder.json("solve map.txt --from 0,1 --leave-wall", 0)["cost"], 1.0);
}
