//! Workbooks, NumPy arrays, rasters, and text that was once refused.

use std::io::{Cursor, Write};

use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};

use crate::{assert_asks, cost, drawn, input, marked_cost, opened, read_costs, read_heights, text};

const HEIGHTS: &str = r#"{"read_as":"heights"}"#;

fn npy(kind: &str, is_by_column: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_by_column { "True" } else { "False" };
    let header = format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), data].concat()
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The sample workbook with other cells, and with style 1 as a black fill.
fn workbook(cells: &str) -> Vec<u8> {
    let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    let styles = r#"<styleSheet><fills><fill><patternFill/></fill><fill><patternFill patternType="solid"></patternFill></fill></fills><cellXfs><xf fillId="0"/><xf fillId="1" applyFill="1"/></cellXfs></styleSheet>"#;
    let mut sample = zip::ZipArchive::new(Cursor::new(input("editors/sheet.xlsx"))).unwrap();
    let kept = ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"]
        .map(|name| (name, std::io::read_to_string(sample.by_name(name).unwrap()).unwrap()));
    let own = [("xl/worksheets/sheet1.xml", sheet.as_bytes()), ("xl/styles.xml", styles.as_bytes())];
    zipped(&Vec::from_iter(kept.iter().map(|(name, text)| (*name, text.as_bytes())).chain(own)))
}

#[test]
fn a_workbook_is_read_by_its_values_or_else_its_fills() {
    assert_eq!(cost(&opened(input("editors/sheet.xlsx"), "{}").0.grid, (0, 0), (5, 3)), Some(12.0));
    let painted = workbook(r#"<c r="B1" s="1"/><c r="C2" s="1"/>"#);
    assert_asks(&painted, "{}", "#000000");
    assert_asks(
        workbook(r#"<c r="A1" t="str"><v>S</v></c><c r="B1" s="1"/><c r="C2" t="str"><v>G</v></c>"#),
        "{}",
        "#000000",
    );
    assert_asks(workbook(r#"<c r="A1"><v>0</v></c><c r="B1"><f>1+0</f></c>"#), "{}", "without its result");
    assert_eq!(drawn(&opened(&painted, r#"{"legend":"black=wall"}"#).0.grid), ".#./..#");
    assert_asks(workbook(r#"<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>"#), "{}", "4,096");
}

#[test]
fn a_numpy_array_is_read_in_any_type_and_order() {
    assert_eq!(cost(&opened(input("editors/array.npy"), "{}").0.grid, (0, 0), (5, 3)), Some(12.0));
    let cells = [0, 1, 0, 0, 0, 1];
    let files = [
        npy("|b1", false, "(2, 3)", &cells),
        npy("|u1", true, "(2, 3, 1)", &[0, 0, 1, 0, 0, 1]),
        npy("<i8", false, "(2, 3)", &cells.map(|it| i64::from(it).to_le_bytes()).concat()),
        npy(">f4", false, "(2, 3)", &cells.map(|it| f32::from(it).to_be_bytes()).concat()),
        npy("<U1", false, "(2, 3)", &b".#...#".map(|it| u32::from(it).to_le_bytes()).concat()),
    ];
    for file in &files {
        assert_eq!(drawn(&opened(file, "{}").0.grid), ".#./..#");
    }
    let costs = npy("|u1", false, "(1, 2)", &[3, 4]);
    assert_eq!(read_costs("a", &costs, Grid::new(2, 1).unwrap()).unwrap().costs(), Some(&[3.0, 4.0][..]));
    let both = zipped(&[("costs.npy", &costs), ("walls.npy", &files[0])]);
    assert_asks(&both, "{}", "--level");
    assert_eq!(drawn(&opened(&both, r#"{"level":"walls"}"#).0.grid), ".#./..#");
    for (shape, cause) in [
        ("(6,)", "--row-width"),
        ("(2, 2, 2)", "[2, 2, 2]"),
        ("(99999, 99999)", "4,096"),
        ("(3, 3)", "cut off"),
    ] {
        assert_asks(npy("|u1", false, shape, &cells), "{}", cause);
    }
}

#[test]
fn a_raster_has_the_cell_size_and_the_holes_that_its_header_states() {
    for (name, start, goal, expected) in
        [("cellsize", (0, 2), (5, 2), 7.537407), ("nodata", (0, 4), (6, 4), 11.656854)]
    {
        let grid = opened(input(&format!("heights/{name}.asc")), HEIGHTS).0.grid;
        let graph = Graph::new(grid, Movement::default().moves(8));
        let cost = Search::new().solve(&graph, &Query::new(start.into(), goal.into())).unwrap().cost.unwrap();
        assert!((cost - expected).abs() < 1e-6, "{name}: {cost}");
    }
    let raster = text("heights/cellsize.asc");
    assert_asks(&raster, "{}", "--read-as");
    assert_asks(raster.replace("nrows 5", "nrows 6"), HEIGHTS, "6 × 6, but 30 values");
    assert_asks(raster.replace("cellsize 30", "cellsize 0.00083"), HEIGHTS, "--cell-width");
    assert_asks(raster.replace("cellsize 30", "dx 30\ndy 20"), HEIGHTS, "--cell-width");
    assert_eq!(opened(raster.replace(" 309 ", "\n309,0 "), HEIGHTS).0, opened(&raster, HEIGHTS).0);
}

#[test]
fn a_picture_keeps_its_own_white_holes_and_orientation() {
    let grid = opened(input("heights/pgm-maxval-1000.pgm"), r#"{"read_as":"heights","cell_width":1}"#).0.grid;
    assert_eq!(grid.height_at(Cell::new(1, 0)), 100.0);
    let file = input("heights/png-heights-alpha.png");
    let clear =
        Vec::from_iter(image::load_from_memory(&file).unwrap().to_rgba8().pixels().map(|it| it[3] == 0));
    assert!(clear.contains(&true) && read_heights("a", &file, None).unwrap().walls() == clear);
    let turned = opened(input("images/png-exif-6.png"), "{}").0.grid;
    assert_eq!((turned.width(), turned.height()), (2, 5));
}

#[test]
fn text_is_read_by_what_it_declares() {
    let ragged = opened(input("text/ragged.txt"), "{}").0.grid;
    assert_eq!(
        (ragged.width(), ragged.height(), marked_cost(input("text/ragged.txt"), "{}")),
        (11, 7, Some(11.0))
    );
    assert_eq!(cost(&opened(input("text/star-posts.txt"), "{}").0.grid, (0, 0), (2, 0)), Some(4.0));
    for name in ["text/json-with-version.json", "text/json-with-tilewidth.json"] {
        assert_eq!(drawn(&opened(input(name), "{}").0.grid), ".#./.#./...");
    }
    assert_asks(input("text/obstacles.yaml"), "{}", "a list of cells");
    let decimals = opened(input("text/csv-decimal3.csv"), r#"{"read_as":"costs"}"#).0.grid;
    assert_eq!(decimals.costs().unwrap()[..3], [0.125, 0.25, 1.375]);
    assert_asks("0,125;1.375\n1;2", r#"{"read_as":"costs"}"#, "thousands or decimals");
}

#[test]
fn a_sokoban_collection_has_levels_and_asks_about_boxes() {
    let levels = "; 1\n\n#####\n#@$.#\n#####\nTitle: One\n\n; 2\n\n--###\n###.##\n#@-$*#\n######\n";
    assert_asks(levels, "{}", "to \"$\";");
    let map = opened(levels, r#"{"level":"2","legend":"$=open,*=wall"}"#).0;
    assert_eq!((&*drawn(&map.grid), map.start), ("..###./###.##/#...##/######", Some(Cell::new(1, 2))));
}
