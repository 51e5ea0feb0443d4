//! Hexagons and portals in links and files, and each kind of map as code.

use trilha_core::map::{Hex, Portal};
use trilha_core::{Cell, Grid, Movement};
use trilha_formats::{from_json, left_out, link, read, read_map, to_json, to_rust, to_typescript, write_map};
use trilha_playground::{Scenario, Settings};

use crate::{assert_refused, cost, drawn, opened, text};

fn scenario(hex: Option<Hex>, portals: &[Portal]) -> Scenario {
    let grid = Grid::from_rows(&["..#.", ".#..", "...."]).unwrap().with_hex(hex).unwrap();
    let settings = Settings::default().start(Cell::new(0, 1)).goal(Cell::new(3, 2));
    Scenario::new(grid.with_portals(portals.iter().copied()).unwrap(), settings).unwrap()
}

fn portal() -> Portal {
    Portal::default().to(Cell::new(3, 0)).cost(0.1)
}

#[test]
fn links_and_json_hold_hexagons_and_portals() {
    for hex in Hex::ALL.iter().copied().map(Some).chain([None]) {
        for scenario in [scenario(hex, &[]), scenario(hex, &[portal()])] {
            assert_eq!(link::decode(&link::encode(&scenario)).unwrap(), scenario);
            assert_eq!(from_json(&to_json(&scenario)).unwrap(), scenario);
        }
    }
}

#[test]
fn a_saved_map_has_rows_or_a_graph() {
    let file = |map: &str| from_json(&format!(r#"{{"format": "trilha", "version": 1, "map": {{{map}}}}}"#));
    let graph = r#""graph": {"edges": [{"from": "A", "to": "B"}]}"#;
    assert!(file(graph).unwrap().grid.named().is_some());
    assert_refused(file(""), "either");
    assert_refused(file(&format!(r#"{graph}, "rows": [".."]"#)), "either");
    assert_refused(file(&format!(r#"{graph}, "hex": "odd-r""#)), "named nodes");
}

#[test]
fn tiled_hexagons_open_in_each_layout() {
    let file = text("tiled/hex.tmx");
    for saved in [file.clone(), format!("\u{feff}{}", file.replace('\n', "\r\n").replace("hexag", "Hexag"))] {
        let grid = read_map("a", saved.as_bytes()).unwrap().grid;
        assert_eq!((grid.hex(), cost(&grid, (0, 2), (5, 2))), (Some(Hex::OddR), Some(7.0)));
    }
    let turned = file.replace("axis=\"y\"", "axis=\"x\"").replace("\"odd\"", "\"even\"");
    assert_eq!(opened(turned, "{}").0.grid.hex(), Some(Hex::EvenQ));
}

#[test]
fn an_object_stands_on_the_nearest_hexagon() {
    let with = |objects: &str| {
        text("tiled/hex.tmx")
            .replace("</map>", &format!("<objectgroup name=\"Collision\">{objects}</objectgroup></map>"))
    };
    let layers = r#"{"layers":["walls","Collision"]}"#;
    let objects = r#"<object name="start" x="40" y="88"><point/></object><object gid="1" x="16" y="56"/>"#;
    let map = opened(with(objects), layers).0;
    assert_eq!(map.start, Some(Cell::new(0, 3)));
    assert_eq!(drawn(&map.grid), "....../#.##../...#../...#../......");
    crate::assert_asks(
        with(r#"<object x="0" y="0" width="64" height="64"/>"#),
        layers,
        "cannot be laid on hexagons",
    );
}

#[test]
fn an_export_keeps_hexagons_or_says_that_it_does_not() {
    for &hex in Hex::ALL {
        let scenario = scenario(Some(hex), &[]);
        assert_eq!(read("a", &write_map(&scenario, "tmj").unwrap()).unwrap().scenario, scenario);
    }
    let both = scenario(Some(Hex::OddR), &[portal()]);
    assert_eq!(left_out(&both, "tmj"), ["portals"]);
    for extension in ["map", "txt", "csv", "tsv", "png"] {
        assert_eq!(left_out(&both, extension)[..2], ["hexagons", "portals"]);
    }
}

#[test]
fn copied_code_builds_the_same_kind_of_map() {
    let both = scenario(Some(Hex::EvenQ), &[portal()]);
    let mut diagonal = scenario(None, &[]);
    diagonal.settings.movement = Movement::default().moves(8).diagonal(Some(1.0));
    let mut graph = read("a", text("graphs/homework.txt").as_bytes()).unwrap().scenario;
    graph.settings.route.waypoints = vec![graph.grid.cell_named("C").unwrap()];
    for (scenario, rust, typescript) in [
        (&both, r#"with_hex(Some("even-q".parse()?))"#, r#"hex: "even-q""#),
        (
            &both,
            ".from(Cell::new(0, 0)).to(Cell::new(3, 0)).cost(0.1)",
            "{ from: [0, 0], to: [3, 0], cost: 0.1 }",
        ),
        (&diagonal, "movement.diagonal = Some(1.0);", "diagonal: 1"),
        (&graph, r#".to("B".into()).cost(4.0).one_way(true)"#, r#"to: "B", cost: 4.0, one_way: true }"#),
        (&graph, r#".name("S".into()).h(Some(7.0))"#, r#"{ name: "S", h: 7.0 }"#),
        (
            &graph,
            r#"cell_named("G")?"#,
            r#"graph.findPath("S", "G", { algorithm: "astar", waypoints: ["C"] })"#,
        ),
    ] {
        assert!(to_rust(scenario).contains(rust), "{}", to_rust(scenario));
        assert!(to_typescript(scenario).contains(typescript), "{}", to_typescript(scenario));
    }
}
