use proptest::prelude::*;
use trilha_core::Cell;
use trilha_formats::{flow_to_png, layer_to_csv, read, read_map, write_map};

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
