//! Levels whose layers, value names and collision shapes say what blocks.

use serde_json::json;
use trilha_core::Cell;

use crate::tiled::tmx;
use crate::{assert_asks, cost, drawn, input, marked_cost, opened, text};

#[test]
fn an_ldtk_value_means_what_its_own_layer_calls_it() {
    for (name, with, expected) in [
        ("same-value", "{}", None),
        ("same-value", r#"{"layers":["Collision_floor","Walls"]}"#, None),
        ("named-two", r#"{"layers":["Walls","Terrain"],"legend":"mud=4"}"#, Some(17.0)),
        ("named-two", r#"{"legend":"Terrain:1=4"}"#, Some(17.0)),
        ("bgwalls", "{}", Some(8.0)),
        ("negated-label", r#"{"legend":"non_solid=open"}"#, Some(6.0)),
        ("only-ladder", r#"{"legend":"2=wall"}"#, None),
        ("only-value-walkable", r#"{"legend":"walkable=2,0=wall"}"#, Some(12.0)),
    ] {
        assert_eq!(marked_cost(input(&format!("ldtk/{name}.ldtk")), with), expected, "{name} {with}");
    }
    assert!(
        opened(input("ldtk/bgwalls.ldtk"), "{}")
            .1
            .contains("\"Collisions\", and \"Background_walls\" went unread")
    );
    assert_asks(text("ldtk/bgwalls.ldtk").replace("Background_walls", "Secret_walls"), "{}", "--layer");
    for (name, cause) in [
        ("named-two", "--layer"),
        ("only-ladder", "to \"ladder\";"),
        ("negated-label", "to \"non_solid\";"),
        ("only-value-walkable", "to \"0\", \"walkable\";"),
    ] {
        assert_asks(input(&format!("ldtk/{name}.ldtk")), "{}", cause);
    }
}

#[test]
fn an_entity_stands_on_its_pivot_where_its_layer_lies() {
    for (name, ends) in [("entity-offset", [(2, 1), (6, 1)]), ("tall-player", [(0, 2), (6, 2)])] {
        let map = opened(input(&format!("ldtk/{name}.ldtk")), "{}").0;
        assert_eq!([map.start, map.goal], ends.map(|end| Some(Cell::from(end))), "{name}");
    }
}

#[test]
fn ogmo_and_rpg_maker_levels_have_the_size_that_they_state() {
    for with in ["{}", r#"{"legend":"4=wall,-1=open"}"#] {
        assert_eq!(cost(&opened(input("editors/ogmo.json"), with).0.grid, (0, 0), (6, 3)), Some(15.0));
    }
    for (key, cells) in [
        ("data2D", json!([[-1, 0], [-1, -1]])),
        ("dataCSV", json!("-1,0\n-1,-1")),
        ("grid", json!(["0", "1", "0", "0"])),
        ("grid2D", json!([["0", "1"], ["0", "0"]])),
    ] {
        let level = json!({"layers": [{"name": "Solids", "gridCellsX": 2, "gridCellsY": 2, key: cells}]});
        assert_eq!(drawn(&opened(level.to_string(), "{}").0.grid), ".#/..", "{key}");
    }
    let grid = opened(input("editors/rpgmaker.json"), r#"{"legend":"1536=wall,1552=open"}"#).0.grid;
    assert_eq!((grid.height(), cost(&grid, (2, 4), (4, 4))), (5, Some(10.0)));
    assert_asks(input("editors/rpgmaker.json"), "{}", "\"1552\", \"1536\"");
}

#[test]
fn all_that_a_tiled_map_marks_as_colliding_blocks() {
    for (name, expected) in [
        ("collides-plus-collision-layer", None),
        ("props-tile-object", None),
        ("big-tile", None),
        ("thin-shape", Some(6.0)),
        ("point-shape", Some(6.0)),
        ("typed-tile", Some(6.0)),
    ] {
        assert_eq!(marked_cost(input(&format!("tiled/{name}.tmx")), "{}"), expected, "{name}");
    }
    let map = |name: &str| opened(input(&format!("tiled/{name}.tmx")), "{}").0;
    assert_eq!(drawn(&map("big-tile").grid), "..###../..###../..###..");
    assert_eq!(drawn(&map("props-tile-object").grid), "...#.../...#.../#..#...");
    assert_eq!(
        [map("typed-tile").start, map("typed-tile").goal],
        [(1, 1), (5, 1)].map(|end| Some(end.into()))
    );
    let capsule = map("capsule").grid;
    assert_eq!(
        [(1, 1), (10, 8), (5, 1), (1, 4)].map(|cell| capsule.is_wall(cell.into())),
        [false, false, true, true]
    );
}

#[test]
fn a_thin_shape_shuts_the_moves_across_it_and_turns_with_its_tile() {
    let tileset = r#"<tileset firstgid="1"><tile id="0"><objectgroup><object width="10" height="2"/></objectgroup></tile></tileset>"#;
    // Tiled's flips: none, vertical, diagonal, and diagonal then horizontal.
    for (flips, beyond) in [(0u32, (1, 0)), (4, (1, 2)), (2, (0, 1)), (10, (2, 1))] {
        let gid = flips << 28 | 1;
        let layer = format!(
            r#"<layer width="3" height="3"><data encoding="csv">0,0,0,0,{gid},0,0,0,0</data></layer>"#
        );
        let file = tmx(3, 3, &layer).replace(r#"<tileset firstgid="1" source="absent.tsx"/>"#, tileset);
        let grid = opened(file, "{}").0.grid;
        for side in [(1, 0), (1, 2), (0, 1), (2, 1)] {
            let expected = Some(if side == beyond { 3.0 } else { 1.0 });
            assert_eq!(
                [cost(&grid, (1, 1), side), cost(&grid, side, (1, 1))],
                [expected; 2],
                "{flips} {side:?}"
            );
        }
    }
}
