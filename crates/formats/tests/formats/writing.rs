use proptest::prelude::*;
use trilha_core::Cell;
use trilha_formats::{flow_to_png, layer_to_csv, left_out, read, read_map, write_map};

use crate::{drawn, scenarios, seeded};

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_format_gives_back_its_walls(scenario in scenarios()) {
        for extension in ["map", "txt", "csv", "tsv", "tmj", "json", "png"] {
            let map = read_map(extension, &write_map(&scenario, extension).unwrap()).unwrap();
            prop_assert_eq!(drawn(&map.grid), drawn(&scenario.grid), "{}", extension);
        }
    }

    #[test]
    fn what_is_not_said_to_be_left_out_comes_back(scenario in scenarios()) {
        for extension in ["map", "txt", "csv", "tsv", "tmj", "json", "png"] {
            let back = read(extension, &write_map(&scenario, extension).unwrap()).unwrap().scenario;
            let (was, now) = (&scenario.settings, &back.settings);
            for (part, same) in [
                ("cell costs", scenario.grid.costs() == back.grid.costs()),
                ("fences and one-way edges", scenario.grid.edges() == back.grid.edges()),
                ("start and goal", (was.start, was.goal) == (now.start, now.goal)),
                ("movement rules", was.movement == now.movement),
                ("algorithms", (&was.left, &was.right) == (&now.left, &now.right)),
            ] {
                prop_assert!(same || left_out(&scenario, extension).contains(&part), "{} in {}", part, extension);
            }
        }
    }
}

#[test]
fn a_map_is_written_as_its_format_says() {
    let scenario = read("a", b"S#.\n..G").unwrap().scenario;
    let text = |extension| String::from_utf8(write_map(&scenario, extension).unwrap()).unwrap();
    assert_eq!(text("MAP"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
    assert_eq!(text("csv"), "-9,-1,0\n0,0,9\n");
    assert_eq!(read_map("a", text("txt").as_bytes()).unwrap().goal, Some(Cell::new(2, 1)));
    let tiled: serde_json::Value = serde_json::from_str(&text("tmj")).unwrap();
    assert_eq!(tiled["layers"][0]["data"], serde_json::json!([0, 1, 0, 0, 0, 0]));
}

#[test]
fn layers_mark_the_cells_that_have_no_value() {
    let directions = [0.0, 3.0, f64::NAN, 5.0];
    assert_eq!(layer_to_csv(2, &directions), "0,3\n-1,5\n");
    let image = image::load_from_memory(&flow_to_png(2, &directions)).unwrap().into_rgb8();
    assert_eq!(image.into_raw(), [255, 128, 0, 128, 1, 0, 128, 128, 0, 38, 218, 0]);
}

#[test]
fn tiled_keeps_the_ends_as_points() {
    let scenario = read("a", b".S#\nG..").unwrap().scenario;
    assert_eq!(read("a", &write_map(&scenario, "tmj").unwrap()).unwrap().scenario, scenario);
    let tmx = br#"<map width="3" height="1" tilewidth="8" tileheight="8">
        <layer name="walls" width="3" height="1"><data encoding="csv">1,0,0</data></layer>
        <objectgroup name="marks">
            <object name="Start" x="20" y="3"><point/></object><object name="goal" x="2" y="3"><point/></object>
        </objectgroup></map>"#;
    let (map, remarks) = crate::opened(tmx, "{}");
    assert_eq!((drawn(&map.grid), map.start, map.goal), ("#..".into(), Some(Cell::new(2, 0)), None));
    assert!(remarks.contains("not on open ground"));
}
