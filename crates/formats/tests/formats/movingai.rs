use trilha_core::Grid;
use trilha_formats::{read, read_map};

use crate::shared::shared;
use crate::{assert_refused, read_problems};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

#[test]
fn ground_and_swamp_are_open_and_the_rest_is_not() {
    for text in
        [MAP.into(), MAP.to_uppercase(), MAP.replace('\n', " \r\n\r\n"), format!("My map\n{}", MAP.trim())]
    {
        let scenario = read("map.txt", text.as_bytes()).unwrap().scenario;
        assert_eq!(scenario.grid, Grid::from_rows(&["...#", "###."]).unwrap());
        assert_eq!(scenario.settings.movement.moves, 8);
    }
}

#[test]
fn a_published_map_has_a_wall_for_each_blocking_symbol() {
    let Some(path) = shared("data/movingai/battleground.map") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    let symbols = text.lines().skip(4).flat_map(str::chars);
    let grid = read_map("map", text.as_bytes()).unwrap().grid;
    assert!(grid.walls().iter().copied().eq(symbols.map(|symbol| "@OTW".contains(symbol))));
}

#[test]
fn each_fault_in_a_map_has_its_own_message() {
    for (from, to, cause) in [
        ("OTW.", "OTW", "line 6: this row has 3 cells"),
        ("OTW.", "OT?.", "line 6: cell 3 is '?'"),
        ("height 2", "height 3", "ends after 2 of its 3 rows"),
        ("height 2", "height 1", "line 6: there are more rows"),
        ("height 2", "height two", "line 2"),
        ("height 2", "height 99999999999", "4,096"),
        ("width 4\n", "", "no \"width\""),
    ] {
        assert_refused(read("map", MAP.replace(from, to).as_bytes()), cause);
    }
}

#[test]
fn the_tolerance_is_one_unit_of_the_last_published_digit() {
    for (lengths, tolerances) in [
        (["2", "4.41421", "1234.5"], [1e-5, 1e-5, 1e-2]),
        (["2.00", "4.41", "1234.50"], [1e-2; 3]),
        (["2.00000000", "4.41421356", "1234.50000000"], [1e-6; 3]),
    ] {
        let rows = lengths.map(|length| format!("0\tmy maps/a.map 3 2\t0 0 2 1 {length}\r\n\r\n")).concat();
        let problems =
            read_problems("scen", format!("version 1.0\n{rows}").as_bytes(), &Grid::new(3, 2).unwrap());
        for (problem, tolerance) in problems.unwrap().into_iter().zip(tolerances) {
            assert!(problem.matches(problem.length + 0.99 * tolerance), "{problem:?}");
            assert!(!problem.matches(problem.length - 1.01 * tolerance), "{problem:?}");
        }
    }
}

#[test]
fn each_fault_in_a_list_of_problems_has_its_own_message() {
    let grid = Grid::from_rows(&["..#"]).unwrap();
    for (text, cause) in [
        (MAP, "begins \"version 1\""),
        ("version 2\n", "line 1"),
        ("version 1\n", "no problem"),
        ("version 1\n0 a.map 3 1 0 0 1 0", "line 2: expected bucket"),
        ("version 1\n0 a.map 9 9 0 0 1 0 1", "a map of 9 × 9, but this one is 3 × 1"),
        ("version 1\n0 a.map 3 1 0 0 3 0 2", "the goal (3, 0) is off the map"),
        ("version 1\n0 a.map 3 1 0 0 1 0 NaN", "expected a length"),
    ] {
        assert_refused(read_problems("scen", text.as_bytes(), &grid), cause);
    }
    assert_refused(read("scen", b"version 1\n0 a.map 3 1 0 0 1 0 1"), "open the .map file");
}
