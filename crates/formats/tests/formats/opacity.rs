//! Smoke and windows in links, files and copied code.

use trilha_core::map::Hex;
use trilha_core::{Cell, Grid};
use trilha_formats::{from_json, left_out, link, to_json, to_rust, to_typescript};
use trilha_playground::{Scenario, Settings};

use crate::assert_refused;

fn scenario(hex: Option<Hex>) -> Scenario {
    let grid = Grid::from_rows(&[".#.", ".#."]).unwrap().with_hex(hex).unwrap();
    let opacity = vec![None, Some(false), Some(true), Some(false), Some(true), None];
    let settings = Settings::default().start(Cell::new(0, 0)).goal(Cell::new(0, 1));
    Scenario::new(grid.with_opacity(opacity).unwrap(), settings).unwrap()
}

fn file(map: &str) -> trilha_formats::Result<Scenario> {
    from_json(&format!(r#"{{"format": "trilha", "version": 1, "map": {{{map}}}}}"#))
}

#[test]
fn links_and_json_hold_opacity() {
    for scenario in [scenario(None), scenario(Some(Hex::OddQ))] {
        assert_eq!(link::decode(&link::encode(&scenario)).unwrap(), scenario);
        assert_eq!(from_json(&to_json(&scenario)).unwrap(), scenario);
    }
    assert_eq!(
        file(r#""rows": [".#.", ".#."], "opacity": [".o#", "o#."]"#).unwrap().grid,
        scenario(None).grid
    );
}

#[test]
fn opacity_that_does_not_fit_is_refused() {
    assert_refused(file(r#""rows": [".."], "opacity": [".x"]"#), "the opacity holds 'x'");
    assert_refused(file(r#""rows": [".."], "opacity": ["."]"#), "the map is 2 wide");
    assert_refused(file(r#""rows": [".."], "opacity": ["..", ".."]"#), "opacities");
    assert_refused(
        file(r#""graph": {"edges": [{"from": "A", "to": "B"}]}, "opacity": [".o"]"#),
        "named nodes",
    );
}

#[test]
fn copied_code_keeps_opacity_and_other_exports_say_that_they_do_not() {
    let scenario = scenario(None);
    assert!(to_rust(&scenario).contains("with_opacity(vec![\n        None, Some(false), Some(true),\n"));
    assert!(to_typescript(&scenario).contains("opacity: [\n    [null, false, true],\n"));
    for extension in ["map", "txt", "csv", "tsv", "png", "tmj"] {
        assert_eq!(left_out(&scenario, extension)[0], "smoke and windows");
    }
}
