//! Files that were once misread or refused, each with its right result.

use trilha_core::Cell;
use trilha_formats::{read, read_content, read_map, read_map_with, read_problems, to_text};

use crate::{assert_asks, assert_refused, cost, drawn, input, opened, options};

const COSTS: &str = r#"{"read_as":"costs"}"#;

fn walls(name: &str, with: &str) -> Vec<(i32, i32)> {
    let grid = opened(input(name), with).0.grid;
    grid.bounds().cells().filter(|&cell| grid.is_wall(cell)).map(Into::into).collect()
}

#[test]
fn one_maze_is_the_same_from_every_source() {
    let rows = "#########/#...#...#/###.#.#.#/#...#.#.#/#.###.#.#/#.....#.#/#########";
    for name in [
        "text/digits-01.txt",
        "text/braces.java",
        "text/flat.js",
        "text/symbols.txt",
        "images/maze.bmp",
        "editors/level.ldtk",
        "tiled/tile-property.tmj",
    ] {
        let grid = opened(input(name), "{}").0.grid;
        assert_eq!((&*drawn(&grid), cost(&grid, (1, 1), (7, 5))), (rows, Some(22.0)), "{name}");
    }
    let (map, remark) = opened(input("text/symbols.txt"), "{}");
    assert_eq!((map.start, map.goal), (Some(Cell::new(1, 1)), Some(Cell::new(7, 5))));
    assert_eq!(remark, "\"A\" was read as the start, and \"B\" as the goal");
}

#[test]
fn costs_may_be_digits_or_infinite() {
    assert_eq!(cost(&opened(input("text/digits.txt"), COSTS).0.grid, (0, 0), (3, 4)), Some(9.0));
    assert_eq!(cost(&opened(input("text/inf-costs.csv"), COSTS).0.grid, (0, 0), (3, 0)), Some(9.0));
}

#[test]
fn lists_blanks_and_booleans_are_read() {
    let rows = "...#......./...#.....#./...#.....#./...#.....#./.........#.";
    for name in ["text/list-of-arrays.txt", "text/blank-open.csv", "text/booleans.csv"] {
        assert_eq!(drawn(&opened(input(name), "{}").0.grid), rows, "{name}");
    }
    assert_eq!(drawn(&opened(input("text/printed-rows.txt"), "{}").0.grid), "#../..#/...");
    let (map, remark) = opened(input("text/blank-rows.csv"), "{}");
    assert_eq!((map.grid.width(), map.grid.height(), cost(&map.grid, (1, 2), (5, 2))), (7, 5, Some(8.0)));
    assert!(remark.contains("2 empty rows were read as open ground"), "{remark}");
}

#[test]
fn art_may_be_in_other_ink() {
    for art in ["XXXXX\nX   X\nXXXXX", "█████\n█   █\n█████", "XXXXX\n#...#\n#####"] {
        assert_eq!(drawn(&opened(art, "{}").0.grid), "#####/#...#/#####", "{art}");
    }
}

#[test]
fn a_counting_row_is_skipped_aloud_and_can_be_kept() {
    let (map, remark) = opened(input("text/counting-row.csv"), COSTS);
    assert_eq!((map.grid.height(), &*remark), (3, "line 1 counts up, so it was skipped as a header"));
    let kept = opened(input("text/counting-row.csv"), r#"{"read_as":"costs","overrule":["header"]}"#).0.grid;
    assert_eq!((kept.height(), kept.cost(Cell::new(4, 0))), (4, 5.0));
}

#[test]
fn heights_in_metres_ask_for_the_width_of_a_cell() {
    let metres = "1000,1100,1250\n1050,1300,1400\n1200,1350,1500";
    assert_asks(metres, r#"{"read_as":"heights"}"#, "--cell-width");
    let (map, remark) = opened(metres, r#"{"read_as":"heights","cell_width":500}"#);
    assert_eq!((map.grid.height_at(Cell::new(2, 2)), &*remark), (3.0, ""));
}

#[test]
fn green_starts_and_red_ends() {
    let scenario = read("a", &input("images/green-red.png")).unwrap().scenario;
    let (start, goal) = (scenario.settings.start.into(), scenario.settings.goal.into());
    assert_eq!((start, goal, cost(&scenario.grid, start, goal)), ((3, 1), (5, 3), Some(12.0)));
}

#[test]
fn walls_between_cells_and_a_one_way_tile() {
    let maze = opened(input("text/thin-walls.txt"), "{}").0.grid;
    assert_eq!((&*drawn(&maze), cost(&maze, (0, 0), (2, 0))), (".../...", Some(4.0)));
    let ledge = opened(input("tiled/one-way.tmj"), r#"{"legend":"3=south"}"#).0.grid;
    assert_eq!([cost(&ledge, (1, 2), (1, 0)), cost(&ledge, (1, 0), (1, 2))], [Some(6.0), Some(2.0)]);
}

#[test]
fn a_godot_scene_is_named() {
    assert_refused(read("a", &input("editors/level.tscn")), "a Godot scene");
    assert_refused(read("a", &input("editors/level.tscn")), "export it as");
}

#[test]
fn a_csv_from_tiled_is_asked_about_unless_its_flip_bits_tell() {
    assert_asks(input("tiled/tiled_export.csv"), "{}", "--read-as walls or --overrule tiled-csv");
    assert_eq!(walls("tiled/tiled_export.csv", r#"{"read_as":"walls"}"#).len(), 43);
    assert!(opened(input("tiled/cave.csv"), "{}").1.contains("16 walls, and not 8"));
    assert_eq!(drawn(&opened("-1,-2147483645,\n,,\n3,-1,", "{}").0.grid), ".#/#.");
    assert_eq!(walls("tiled/flipped.csv", "{}"), [(1, 1), (2, 1), (3, 1)]);
    assert_eq!(walls("tiled/flipped.csv", r#"{"overrule":["tiled-csv"],"legend":"3=open"}"#), []);
    assert_eq!(
        walls("tiled/tiled_export.csv", r#"{"overrule":["tiled-csv"]}"#),
        [0, 1, 2, 3, 4].map(|y| (3, y))
    );
}

#[test]
fn tiled_objects_and_layers_lie_where_tiled_shows_them() {
    for (name, cells) in [
        ("sloppy", &[(1, 1), (2, 1)][..]),
        ("door", &[(3, 0), (3, 1), (3, 3), (3, 4), (3, 5)]),
        ("iso_tileobj", &[(2, 2)]),
        ("align", &[(2, 2), (3, 2), (2, 3), (3, 3)]),
        ("layer_offset", &[(3, 2)]),
        ("iso_offset", &[(4, 2)]),
        ("text", &[]),
    ] {
        assert_eq!(walls(&format!("tiled/{name}.tmx"), "{}"), cells, "{name}");
    }
    assert_eq!(walls("tiled/named.tmj", "{}"), [(2, 0)]);
    assert_eq!(walls("tiled/layer_offset.tmx", r#"{"overrule":["offset"]}"#), [(1, 1)]);
    assert_eq!(walls("tiled/sloppy.tmx", r#"{"overrule":["snap"]}"#).len(), 12);
}

#[test]
fn a_template_is_read_or_named() {
    let (map, mut with) = (input("tiled/template.tmx"), options("{}"));
    assert_eq!(trilha_formats::dependencies(&map), ["box.tx"]);
    assert_refused(read_map("a", &map), "\"box.tx\" is missing");
    with.dependencies.push(("box.tx".into(), to_text(&input("tiled/box.tx")).into()));
    let grid = read_map_with("a", &map, &with).unwrap().grid;
    assert_eq!(drawn(&grid), "......../......../..####../..####../......../........");
}

#[test]
fn an_infinite_map_is_what_is_drawn_on_it() {
    let grid = opened(input("tiled/inf_pad.tmx"), r#"{"layers":["walls"]}"#).0.grid;
    assert_eq!((grid.width(), grid.height(), cost(&grid, (0, 0), (7, 0))), (8, 6, None));
    assert_eq!(walls("tiled/inf_objects.tmx", "{}").len(), 9);
    assert!(opened(input("tiled/inf_objects.tmx"), "{}").1.contains("cell (0, 0) is Tiled's (-4, 0)"));
}

#[test]
fn a_whole_number_may_have_a_point() {
    let tiled =
        to_text(&input("tiled/named.tmj")).replace("3,", "3.0,").replace("[0, 0, 1]", "[0.0, 0.00, 1.0]");
    assert_eq!(drawn(&opened(tiled, "{}").0.grid), "..#");
    let saved = r#"{"format":"trilha","version":1.0,"map":{"rows":["......"]},"settings":{"goal":[5.0,0.0],"title":"v5.0"}}"#;
    let settings = read("a", saved.as_bytes()).unwrap().scenario.settings;
    assert_eq!((settings.goal, &*settings.title), (Cell::new(5, 0), "v5.0"));
}

#[test]
fn ros_maps_follow_their_yaml_however_it_is_written() {
    for name in ["alpha", "neg_yes", "flow"] {
        let (yaml, mut with) = (to_text(&input(&format!("ros/{name}.yaml"))).into_owned(), options("{}"));
        let image = input(&format!("ros/{}", trilha_formats::ros_image(&yaml).unwrap()));
        with.ros_yaml = Some(yaml);
        assert_eq!(drawn(&read_map_with("a", &image, &with).unwrap().grid), "..##/..##", "{name}");
    }
}

#[test]
fn a_length_of_0_marks_no_route_and_blocked_ends_are_counted() {
    let list = |name: &str| {
        let grid = read_content("a", &input(&format!("movingai/{name}.map")), &options("{}"))
            .result
            .unwrap()
            .into_map()
            .grid;
        read_problems("a", &input(&format!("movingai/{name}.scen")), &grid)
    };
    let (problems, skipped) = list("u").result.unwrap();
    assert_eq!(
        (problems[0].agrees_with(None), problems[0].agrees_with(Some(2.0)), skipped),
        (true, false, 0)
    );
    assert_eq!(list("w").result.unwrap(), (Vec::new(), 1));
    assert!(list("w").remarks[0].text.starts_with("1 problem was skipped"));
}
