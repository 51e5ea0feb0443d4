//! Arrays, ASCII art, black-and-white images and ROS maps.

use trilha_core::Cell;
use trilha_formats::{Reading, read_map, read_map_with, to_png};

use crate::shared::shared;
use crate::{assert_refused, choices, drawn, options};

#[test]
fn an_array_reads_the_same_in_any_language() {
    for text in [
        "[[0,1,0],[0,0,1]]",
        "\u{feff}[\r\n  [0, 1, 0],\r\n  [0, 0, 1],\r\n]\r\n",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]",
        "# level 1\nmaze = [[0, 1, 0],  # top\n        [0, 0, 1]]",
        "const grid: number[][] = [[0, 1, 0], [0, 0, 1]]; // walls",
        "((False, True, False), (False, False, True))",
        "np.array([[0., 1., 0.],\n  [0., 0., 1.]])",
        "[[0 1 0]\n [0 0 1]]",
    ] {
        assert_eq!(drawn(&read_map("a", text.as_bytes()).unwrap().grid), ".#./..#", "{text}");
    }
    assert_refused(read_map("a", b"[[0,1,0],\n[0,0]]"), "line 2");
    assert_refused(read_map("a", b"[[0,1,0],\n[0,0"), "cut off");
}

#[test]
fn art_reads_the_same_however_it_was_typed() {
    for text in [
        "#S.#\n#..G",
        "My first level\r\n\r\n#s.#\r\n#..g\r\n\r\n",
        "# S . #\n# . . G",
        "#;S;.;#\n#;.;.;G",
        "#,S,,#\n#,,,G",
        "#S #\n#  G",
        "```\n#S.#\n#..G\n```",
        "[\n  \"#S.#\",\n  \"#..G\"\n]",
        "[\"#S.#\", \"#..G\"]",
        "[[\"#\",\"S\",\".\",\"#\"],[\"#\",\".\",\".\",\"G\"]]",
        "level = [\n  '#S #',\n  '#  G',\n]",
        "# Level one\n#S.#\n#..G",
    ] {
        let map = read_map("a", text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(drawn(&map.grid), "#..#/#...", "{text}");
        assert_eq!((map.start, map.goal), (Some(Cell::new(1, 0)), Some(Cell::new(3, 1))), "{text}");
    }
    assert_refused(read_map("a", b"#S.#\n#.xG"), "line 2: cell 3 is 'x'");
    assert_refused(read_map("a", b"#S.#\n#.S."), "second start");
    assert_refused(read_map("a", b"#S.#\n#.G"), "3 cells");
}

#[test]
fn numbers_that_could_be_several_things_are_settled_by_an_option() {
    let text = b"0;2,5\n1;3";
    assert_refused(read_map("a", text), "--read-as");
    assert_eq!(choices(text).readings.len(), 4);
    let read =
        |reading| read_map_with("a", text, &options(&format!(r#"{{"read_as":"{reading}"}}"#))).unwrap().grid;
    assert_eq!([drawn(&read("walls")), drawn(&read("inverted"))], [".#/##", "#./.."]);
    assert_eq!(
        (drawn(&read("costs")), read("costs").costs()),
        ("#./..".into(), Some(&[1.0, 2.5, 1.0, 3.0][..]))
    );
    assert_eq!(read("heights").heights().unwrap().levels(), [0.0, 2.5, 1.0, 3.0]);
}

#[test]
fn black_is_a_wall_and_greys_are_asked_about() {
    assert_eq!(drawn(&read_map("a", &to_png(2, &[0.0, 1.0, 0.95, 0.02], 0.0, 1.0)).unwrap().grid), "#./.#");
    let greys = b"P2 2 2 255 10 100 160 250\n";
    assert_refused(read_map("a", greys), "--read-as");
    assert_eq!(choices(greys).readings, [Reading::Walls, Reading::Inverted, Reading::Heights]);
    assert_eq!(
        drawn(&read_map_with("a", greys, &options(r#"{"read_as":"inverted"}"#)).unwrap().grid),
        "../##"
    );
}

#[test]
fn only_the_free_cells_of_a_ros_map_are_open() {
    let Some(folder) = shared("data/ros") else { return };
    let (image, yaml) = (
        std::fs::read(folder.join("map.pgm")).unwrap(),
        std::fs::read_to_string(folder.join("map.yaml")).unwrap(),
    );
    let blocked = Vec::from_iter(image[image.len() - 384 * 384..].iter().map(|&grey| grey != 254));
    let resaved = format!("# saved again\r\n{}", yaml.replace('\n', "\r\n").replace("0.196", "0.25"));
    for ros_yaml in [None, Some(yaml.clone()), Some(resaved)] {
        let mut with = options("{}");
        with.ros_yaml = ros_yaml;
        assert!(read_map_with("map.pgm", &image, &with).unwrap().grid.walls() == blocked);
    }
    assert_refused(read_map("map.yaml", yaml.as_bytes()), "together with its image");
}
