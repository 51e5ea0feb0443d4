use proptest::prelude::*;
use trilha_core::{Cell, Grid};
use trilha_formats::{check_file_size, read, read_map};

use crate::{assert_refused, read_costs, seeded};

const CLEAN: &str = "-9,0,0,-1\n0,-1,0,0\n0,0,0,0\n-1,0,0,9\n";

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    CLEAN.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}

#[test]
fn a_matrix_reads_the_same_however_it_was_saved() {
    let clean = read_map("map", CLEAN.as_bytes()).unwrap();
    assert_eq!(clean.grid, Grid::from_rows(&["...#", ".#..", "....", "#..."]).unwrap());
    assert_eq!((clean.start, clean.goal, clean.moves), (Some(Cell::new(0, 0)), Some(Cell::new(3, 3)), 4));
    let separated = ["\t", ";", " ", "   ", ", ", " ; ", "|"].map(|separator| CLEAN.replace(',', separator));
    let indexed = each_row(|y, row| format!("{y},{row}"));
    let others = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n\n,,,,,\n"),
        CLEAN.replace('-', "−"),
        CLEAN.replace('0', "0.0"),
        CLEAN.replace(',', ";").replace('0', "0,0"),
        CLEAN.replace(',', " ").replace('0', "0,00"),
        each_row(|_, row| format!("\"{}\"", row.replace(',', "\",\""))),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("Figure 5, redrawn\n\nA,B,C,D\n{CLEAN}"),
        format!("v1.2 of the map\n{CLEAN}"),
        format!("```\n{CLEAN}```"),
        format!("0,1,2,3\n{CLEAN}"),
        format!(",0,1,2,3\n{indexed}"),
        format!("y,a,b,c,d\n{indexed}"),
        each_row(|y, row| format!("row {y},{row}")),
    ];
    for text in separated.into_iter().chain(others) {
        assert_eq!(read_map("map", text.as_bytes()).as_ref(), Ok(&clean), "{text:?}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_map("map", &utf16), Ok(clean));
}

#[test]
fn a_matrix_of_ones_and_zeros_gets_two_far_ends() {
    let opened = read("map.json", b"0 1 0\n0 1 0\n0 0 0").unwrap();
    assert_eq!(opened.scenario.grid, Grid::from_rows(&[".#.", ".#.", "..."]).unwrap());
    let settings = opened.scenario.settings;
    assert_eq!((opened.whole, settings.start, settings.goal), (false, Cell::new(0, 0), Cell::new(2, 0)));
}

#[test]
fn thin_matrices_keep_every_cell() {
    for (text, rows) in
        [("0", &["."][..]), ("0,1", &[".#"]), ("0\n1", &[".", "#"]), ("0,1\n1,0", &[".#", "#."])]
    {
        assert_eq!(read_map("map", text.as_bytes()).unwrap().grid, Grid::from_rows(rows).unwrap());
    }
}

#[test]
fn a_typing_error_in_any_cell_is_reported_with_its_line() {
    for (place, typo) in
        (0..16).flat_map(|place| ["O", "0x", "", "7", "NaN", "0 0"].map(|typo| (place, typo)))
    {
        let text = each_row(|y, row| {
            let cells =
                row.split(',').enumerate().map(|(x, cell)| if 4 * y + x == place { typo } else { cell });
            cells.collect::<Vec<_>>().join(",")
        });
        assert_refused(read("map.csv", text.as_bytes()), &format!("map.csv: line {}: ", place / 4 + 1));
    }
}

#[test]
fn each_fault_has_its_own_message() {
    for (text, cause) in [
        ("0 0 0\n\n0 0\n0 0 0", "line 3: this row has 2 values"),
        ("O,O,O\n0,0,0", "line 1: value 1 is \"O\""),
        ("0,0\n0,0\nx,x", "line 3"),
        ("-9,0\n-9,9", "line 2: value 1 is a second start"),
        ("0,-1\n1,0", "line 2: value 1 is 1"),
        ("Dear reader, this is no map\nat all", "no row of numbers"),
        ("1,1", "every cell of the map is a wall"),
        (" \n", "empty"),
        ("\u{89}PNG\0", "not a text file"),
        (&"0,".repeat(5000), "past the limit of 4,096"),
        (&"0\n".repeat(4097), "past the limit of 4,096"),
    ] {
        assert_refused(read("map", text.as_bytes()), cause);
    }
    assert_refused(check_file_size("map", (256 << 20) + 1), "limit of 256 MB");
}

#[test]
fn costs_take_their_size_from_the_map() {
    let costs = |text: &str| read_costs("costs", text.as_bytes(), Grid::from_rows(&["...", "..#"]).unwrap());
    for text in
        ["1,2,3\n2,0.25,-1", "1;2;3\n2;0,25;0", "0,1,2\n1,2,3\n2,.25,1", ",0,1,2\n0,1,2,3\n1,2,0.25,1"]
    {
        assert_eq!(costs(text).unwrap().costs(), Some(&[1.0, 2.0, 3.0, 2.0, 0.25, 1.0][..]), "{text}");
    }
    assert_refused(costs("5,5\n5,5"), "the costs are 2 × 2, but the map is 3 × 2");
    assert_refused(costs("5,5,5\n5,0,5"), "line 2: value 2 is 0");
    assert_refused(costs("5;1,500;5\n5;5;5"), "thousands or decimals");
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gives_a_map_or_an_error_that_names_the_file(text in "(0|1|2|-9|x|é|sep=|\"|\"\"|[,;\t \n\r]|\n){0,16}") {
        let errors = [read("map", text.as_bytes()).err(), read_costs("map", text.as_bytes(), Grid::new(2, 1).unwrap()).err()];
        prop_assert!(errors.iter().flatten().all(|error| error.to_string().starts_with("map: ")));
    }
}
