use serde_json::json;

use crate::Folder;

#[test]
fn a_map_keeps_its_route_through_every_format() {
    let folder = Folder::new();
    for (out, lost) in [
        ("a.map", json!(["start and goal", "movement rules"])),
        ("a.csv", json!([])),
        ("a.TSV", json!([])),
        ("a.tmj", json!([])),
        ("a.json", json!([])),
        ("a.png", json!(["start and goal"])),
    ] {
        assert_eq!(folder.json(&format!("convert map.txt {out}"), 0)["left_out"], lost);
        if lost == json!([]) {
            assert_eq!(folder.json(&format!("solve {out}"), 0), folder.json("solve map.txt", 0), "{out}");
        }
        assert_eq!(
            folder.json(&format!("solve {out} --from 0,0 --to 0,2 --moves 4"), 0)["cost"],
            6.0,
            "{out}"
        );
    }
    assert!(folder.run("convert map.txt a.map").out.contains("leaves out: start and goal; movement rules"));
    let refused = folder.run("convert map.txt a.bmp");
    assert!(refused.status == 2 && refused.error.contains(".tmj"), "{}", refused.error);
}

#[test]
fn a_file_with_two_readings_names_the_flag_that_settles_it() {
    let layer = |name, ids| {
        format!(r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{ids}</data></layer>"#)
    };
    let tiled = format!(
        r#"<map width="3" height="2">{}{}</map>"#,
        layer("Floor", "1,1,1,1,2,1"),
        layer("Walls", "0,5,0,0,0,0")
    );
    let folder = Folder::new().with("level.tmx", tiled).with("costs.csv", "1;4;1\n1;0,5;1");
    for (file, flag, answer, cost) in [
        ("level.tmx", "--layer", "--layer walls", 4.0),
        ("level.tmx", "--layer", "--wall-tiles 5 --tile-cost 2=3", 6.0),
        ("costs.csv", "--read-as", "--read-as costs", 3.5),
    ] {
        let refused = folder.run(&format!("solve {file}"));
        assert!(refused.status == 2 && refused.error.contains(flag), "{}", refused.error);
        assert_eq!(folder.json(&format!("solve {file} --from 0,0 --to 2,0 {answer}"), 0)["cost"], cost);
    }
}

#[test]
fn a_ros_map_opens_by_either_of_its_files() {
    let yaml =
        "image: /home/robot/room.pgm\nresolution: 0.05\nnegate: 1\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
    let folder = Folder::new().with("room.yaml", yaml).with("room.pgm", "P2 3 2 255 0 100 0 0 0 0\n");
    for file in ["room.yaml", "room.pgm"] {
        assert_eq!(folder.json(&format!("solve {file} --from 0,0 --to 2,0"), 0)["cost"], 4.0);
    }
}
