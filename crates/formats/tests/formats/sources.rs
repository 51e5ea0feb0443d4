//! Grids in programs, sheets, mazes, pictures and LDtk.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use serde_json::json;
use trilha_core::Cell;
use trilha_formats::{read_content, read_map, read_map_with};

use crate::tiled::tmx;
use crate::{assert_refused, choices, cost, drawn, opened, options};

#[test]
fn a_grid_is_found_in_any_program() {
    for text in [
        "{{0,1,0},{0,0,1}}",
        "#include <stdio.h>\n/* map */ int m[2][3] = { {0,1,0}, // top\n {0,0,1} };\nint main() { f(a, b); }",
        "var g = new int[2,3] { { 0, 1, 0 }, { 0, 0, 1 } };",
        "int[][] g = new int[][] { new int[]{0,1,0}, new int[]{0,0,1} };",
        "let g: [[u8; 3]; 2] = [[0u8, 1, 0], [0, 0, 1]];",
        "let g = vec![vec![Tile::Floor, Tile::Wall, Tile::Floor], vec![Tile::Floor, Tile::Floor, Tile::Wall]];",
        "val g = arrayOf(intArrayOf(0, 1, 0), intArrayOf(0, 0, 1))",
        "local g = {\n {0, 1, 0}, -- top\n {0, 0, 1},\n}",
        "g = [0 1 0; 0 0 1];",
        "g = [[0, float('inf'), 0], [0, 0, math.inf]]",
        "const g = [[0, Infinity, 0], [0, 0, Infinity]];",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(0), np.int64(0), np.int64(1)]]",
        "[array([0, 1, 0], dtype=uint8), array([0, 0, 1], dtype=uint8)]",
        "start = (0, 0)\nend = (1, 1)\nmaze = [[0, 1, 0],\n        [0, 0, 1]]\nprint(solve(maze, start, end))",
        "g.append([0, 1, 0])\ng.append([0, 0, 1])",
        "const width = 3;\nconst tiles = [0, 1, 0, 0, 0, 1];",
        r#"{"width": 3, "height": 2, "cells": [0, 1, 0, 0, 0, 1]}"#,
        r#"{"name": "one", "grid": [[false, true, false], [false, false, true]]}"#,
        r#"{"width": 48, "height": 32, "hero": {"width": 9}, "grid": [[0, 1, 0], [0, 0, 1]]}"#,
        r#"{"version": 1, "rows": 2, "map": [[0, 1, 0], [0, 0, 1]]}"#,
        "WIDTH = 800\nHEIGHT = 600\nmaze = [0, 1, 0,\n 0, 0, 1]",
        "float g[] = {0.0f, 1.0f, 0.0f,\n 0.0f, 0.0f, 1.0f};",
        r#"String[] g = {"010", "001"};"#,
        "g = [list('.#.'), list('..#')]",
        "char g[2][3] = {{'.', '#', '.'}, {'.', '.', '#'}};",
        "MAP = \"\"\"\n.#.\n..#\n\"\"\".split()",
        "const map = `\n.#.\n..#\n`;",
        "2 3\n010\n001",
        "2 3\n0 1 0\n0 0 1",
        "| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 0 | 1 |",
        "\tx\t\n\t\tx",
        "FALSE;TRUE;FALSE\nFALSE;FALSE;TRUE",
        "⬜⬛⬜\n⬜⬜⬛",
        "Level (2, 3)\n0,1,0\n0,0,1",
        "   0  1  2\n0  0  1  0\n1  0  0  1",
        "+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+",
    ] {
        assert_eq!(drawn(&opened(text, "{}").0.grid), ".#./..#", "{text}");
    }
}

#[test]
fn an_array_that_could_be_misread_is_refused_with_the_cause() {
    for (text, cause) in [
        ("[0, 1, 0, 0, 0, 1]", "--row-width"),
        ("[0, 1, 0, 0, 0, 1, 0, 0, 0]", "--row-width"),
        ("floor = [1, 1, 1, 1]\nwalls = [0, 1, 0, 0]", "--level"),
        ("obstacles = [[1, 0], [1, 1]]", "a list of cells"),
        ("[(1, 0), (1, 1), (4, 2)]", "a list of cells"),
        ("x,y\n1,0\n1,1", "a list of cells"),
        (
            r#"{"data": [0, 1, 0, 0, 0, 0, 0, 0], "width": 2, "height": 2}"#,
            "a height of 2, but its array has 8",
        ),
        (r#"{"size": {"w": 3, "h": 3}, "grid": [[0, 1, 0], [0, 0, 1]]}"#, "has 2 rows of 3"),
        ("[[0 1 ... 0 1]\n [0 0 ... 1 0]]", "left out"),
        ("[[0, 1], 1, [0, 0]]", "stands between two rows"),
        ("[0, 1, 0]\n[0, 0]\n[0, 0, 1]", "line 2"),
        ("int g[] = {0, 1, 0,\n 0, 0", "cut off"),
    ] {
        assert_refused(read_map("a", text.as_bytes()), cause);
    }
    assert_eq!(drawn(&opened("[0, 1, 0, 0, 0, 1]", r#"{"row_width":2}"#).0.grid), ".#/../.#");
    let two = "a = [[0, 1], [0, 0]]\nb = [[0, 0], [1, 0]]";
    assert_refused(read_map("a", two.as_bytes()), "\"a\" and \"b\"; say which to read with --level");
    assert_eq!(drawn(&opened(two, r#"{"level":"2"}"#).0.grid), "../#.");
}

#[test]
fn a_thin_maze_is_the_same_at_any_pitch() {
    let mazes = [
        "+-+-+-+\n|S  |G|\n+-+ + +\n|     |\n+-+-+-+",
        "Maze 1\r\n  +--+--+--+\r\n  |S    |G |\r\n  +--+  +  +\r\n  |        |\r\n  +--+--+--+\r\n",
        "+   +-------+\n|       |\n|       |\n+---+   +   +\n|           |\n+-----------+",
    ];
    for text in mazes {
        let map = opened(text, "{}").0;
        assert_eq!((map.start, map.goal), (Some(Cell::new(0, 0)), Some(Cell::new(2, 0))), "{text}");
        assert_eq!(map.grid.edges(), Some(&[2, 1, 4, 8, 0, 0][..]), "{text}");
    }
    for post in ["*", "o", "#", ".", "·"] {
        assert_eq!(opened(mazes[1].replace('+', post), "{}").0, opened(mazes[1], "{}").0, "{post}");
    }
    assert_eq!(drawn(&opened("+---+\n|S G|\n+---+", "{}").0.grid), "#####/#...#/#####");
    assert_refused(
        read_map("a", mazes[0].replace("S  |G|", "S |G |").as_bytes()),
        "line 2: a wall of cell 2",
    );
}

fn saved(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

const ROOM: [&str; 4] = ["#####", "#S.~#", "#.#G#", "#####"];

/// The room, with cells of so many pixels.
pub fn picture(side: u32, water: [u8; 3], format: ImageFormat) -> Vec<u8> {
    let colour = |x: u32, y: u32| match ROOM[(y / side) as usize].as_bytes()[(x / side) as usize] {
        b'#' => [0, 0, 0],
        b'S' => [0, 200, 40],
        b'G' => [230, 20, 20],
        b'~' => water,
        _ => [255, 255, 255],
    };
    saved(RgbImage::from_fn(5 * side, 4 * side, |x, y| Rgb(colour(x, y))), format)
}

#[test]
fn a_picture_of_any_format_is_scaled_down_to_its_cells() {
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Jpeg] {
        let map = opened(picture(12, [255; 3], format), r#"{"cell_pixels":12}"#).0;
        assert_eq!(drawn(&map.grid), "#####/#...#/#.#.#/#####", "{format:?}");
        assert_eq!((map.start, map.goal), (Some(Cell::new(1, 1)), Some(Cell::new(3, 2))), "{format:?}");
    }
    let large = picture(12, [255; 3], ImageFormat::Png);
    assert_eq!((choices(&large).cell_pixels, opened(&large, "{}").0.grid.width()), (Some(12), 60));
    assert_refused(read_map_with("a", &large, &options(r#"{"cell_pixels":0}"#)), "from 1 to 48");
}

#[test]
fn a_colour_takes_its_meaning_from_the_legend() {
    let lake = picture(1, [51, 102, 204], ImageFormat::Png);
    assert!(opened(&lake, "{}").1.contains("1 pixel was neither black nor white"));
    assert_eq!(cost(&opened(&lake, r##"{"legend":"#3366CC=7"}"##).0.grid, (1, 1), (3, 2)), Some(9.0));
}

#[test]
fn white_walls_on_a_transparent_picture_are_walls() {
    let file = saved(
        RgbaImage::from_fn(3, 2, |x, _| Rgba([255, 255, 255, if x == 1 { 255 } else { 0 }])),
        ImageFormat::Png,
    );
    let (map, remark) = opened(&file, "{}");
    assert!(drawn(&map.grid) == ".#./.#." && remark.contains("transparent"), "{remark}");
    assert_eq!(drawn(&opened(&file, r#"{"legend":"white=open,transparent=wall"}"#).0.grid), "#.#/#.#");
}

pub fn ldtk() -> String {
    let layer = |name: &str, values: [u8; 4]| json!({"__identifier": name, "__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 8, "intGridCsv": values});
    let player =
        json!({"__identifier": "Player", "__pivot": [0.5, 1], "px": [12, 16], "width": 8, "height": 8});
    let entities = json!({"__identifier": "Things", "__type": "Entities", "entityInstances": [player]});
    json!({
        "defs": {"layers": [{"identifier": "Walls", "intGridValues": [{"value": 1, "identifier": null}, {"value": 2, "identifier": "water"}]}]},
        "levels": [
            {"identifier": "Hall", "layerInstances": [entities, layer("Walls", [1, 0, 0, 0]), layer("Background", [3; 4])]},
            {"identifier": "Lake", "layerInstances": [layer("Walls", [0, 2, 1, 0])]},
            {"identifier": "Apart", "layerInstances": null, "externalRelPath": "world/Apart.ldtkl"},
        ],
    })
    .to_string()
}

#[test]
fn an_ldtk_project_has_levels_layers_and_named_values() {
    let (map, remark) = opened(ldtk(), "{}");
    assert_eq!((&*drawn(&map.grid), map.start), ("#./..", Some(Cell::new(1, 1))));
    assert!(
        remark.contains("3 levels, of which \"Hall\"") && remark.contains("\"Background\" went unread"),
        "{remark}"
    );
    let lake = read_content("a", ldtk().as_bytes(), &options(r#"{"level":"lake"}"#));
    assert!(lake.choices.tokens.iter().any(|it| it.name == "water" && it.meaning.is_none()));
    assert_eq!(
        opened(ldtk(), r#"{"level":"2","legend":"2=5"}"#).0.grid.costs(),
        Some(&[1.0, 5.0, 1.0, 1.0][..])
    );
    assert_refused(
        read_map_with("a", ldtk().as_bytes(), &options(r#"{"level":"Attic"}"#)),
        "Hall, Lake, Apart",
    );
    let mut with = options(r#"{"level":"Apart"}"#);
    assert_refused(read_map_with("a", ldtk().as_bytes(), &with), "world/Apart.ldtkl");
    let level = serde_json::from_str::<serde_json::Value>(&ldtk()).unwrap()["levels"][0].to_string();
    with.dependencies.push(("apart.ldtkl".into(), level));
    assert_eq!(read_map_with("a", ldtk().as_bytes(), &with).unwrap().grid, map.grid);
}

#[test]
fn a_tileset_beside_the_map_says_which_tiles_are_walls() {
    let map =
        tmx(4, 1, r#"<layer name="a" width="4" height="1"><data encoding="csv">1,2,3,4</data></layer>"#);
    let tsx = r#"<tileset name="t"><tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
        <tile id="2"><objectgroup><object width="9" height="9"/></objectgroup></tile>
        <tile id="3"><properties><property name="deep" value="1"/><property name="collides" value="false"/></properties></tile></tileset>"#;
    let tsj = r#"{"tiles":[{"id":1,"properties":[{"name":"collides","value":true}]},{"id":2,"objectgroup":{"objects":[{"width":9,"height":9}]}},
        {"id":3,"properties":[{"name":"deep","value":1}]}]}"#;
    for tileset in [tsx, tsj] {
        for (property, walls) in [(None, ".##."), (Some("deep"), "...#")] {
            let with = json!({"dependencies": [["sets/absent.tsx", tileset]], "wall_property": property});
            assert_eq!(drawn(&opened(&map, &with.to_string()).0.grid), walls);
        }
    }
    assert!(
        read_content("a", map.as_bytes(), &options("{}")).remarks[0]
            .text
            .contains("\"absent.tsx\" is missing")
    );
    assert_refused(read_map_with("a", map.as_bytes(), &options(r#"{"wall_property":"deep"}"#)), "absent.tsx");

    let twins = map.replace("<layer", r#"<tileset firstgid="9" source="b/absent.tsx"/><layer"#);
    let given =
        |names: [&str; 2]| json!({"dependencies": [[names[0], tsx], [names[1], "<tileset/>"]]}).to_string();
    assert_eq!(drawn(&opened(&twins, &given(["absent.tsx", "b/absent.tsx"])).0.grid), ".##.");
    assert_refused(
        read_map_with("a", twins.as_bytes(), &options(&given(["absent.tsx"; 2]))),
        "several files are called",
    );
}
