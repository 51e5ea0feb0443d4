use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use trilha_core::Cell;
use trilha_formats::{MapFile, read_map, read_map_with};

use crate::shared::shared;
use crate::{assert_refused, choices, drawn, options};

pub fn tmx(width: u32, height: u32, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="{width}" height="{height}" tilewidth="10" tileheight="10"><tileset firstgid="1" source="absent.tsx"/>{layers}</map>"#
    )
}

/// Some bytes in each of Tiled's compressions, as base64.
pub fn packings(bytes: &[u8]) -> [(&'static str, String); 4] {
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), Compression::fast()), GzEncoder::new(Vec::new(), Compression::fast()));
    zlib.write_all(bytes).and(gzip.write_all(bytes)).unwrap();
    [
        ("", bytes.to_vec()),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", compress_to_vec(bytes, CompressionLevel::Fastest)),
    ]
    .map(|(name, packed)| (name, BASE64_STANDARD.encode(packed)))
}

/// One 3 × 2 map, as XML and as JSON in every encoding.
pub fn encodings() -> Vec<String> {
    let ids = [0, 7, 0, 0x8000_0002u32, 0, 7];
    let xml = |data: String| tmx(3, 2, &format!(r#"<layer name="a" width="3" height="2">{data}</layer>"#));
    let json = |data: String| {
        format!(
            r#"{{"width":3,"height":2,"tilewidth":10,"tileheight":10,"layers":[{{"type":"tilelayer","name":"a","width":3,"height":2,{data}}}]}}"#
        )
    };
    let mut files = vec![
        xml(format!("<data encoding=\"csv\">\r\n{}\r\n</data>", ids.map(|id| id.to_string()).join(","))),
        xml(format!(
            "<data>{}</data>",
            ids.map(|id| if id == 0 { "<tile/>".into() } else { format!("<tile gid=\"{id}\"/>") }).concat()
        )),
        json(format!(r#""data":{ids:?}"#)),
    ];
    for (compression, data) in packings(&ids.map(u32::to_le_bytes).concat()) {
        files.push(xml(format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n  {data}\n</data>"
        )));
        files.push(json(format!(r#""encoding":"base64","compression":"{compression}","data":"{data}""#)));
    }
    files
}

fn counts(file: &[u8]) -> Vec<String> {
    choices(file).tokens.iter().map(|token| format!("{} × {}", token.name, token.count)).collect()
}

fn published(name: &str, with: &str) -> Option<trilha_formats::Result<MapFile>> {
    Some(read_map_with(name, &std::fs::read(shared("data/tiled")?.join(name)).unwrap(), &options(with)))
}

#[test]
fn every_encoding_gives_the_same_map_and_tiles_can_be_marked() {
    for file in encodings() {
        assert_eq!(drawn(&read_map("a", file.as_bytes()).unwrap().grid), ".#./#.#", "{file}");
        assert_eq!(counts(file.as_bytes()), ["blank × 3", "7 × 2", "2 × 1"]);
        let marked =
            read_map_with("a", file.as_bytes(), &options(r#"{"wall_tiles":[2],"tile_costs":[[7,4.5]]}"#))
                .unwrap()
                .grid;
        assert_eq!(
            (&*drawn(&marked), marked.costs()),
            (".../#..", Some(&[1.0, 4.5, 1.0, 1.0, 1.0, 4.5][..]))
        );
    }
}

#[test]
fn objects_block_the_cells_that_they_cover() {
    for (object, walls) in [
        (r#"<object x="10" y="10" width="20" height="10"/>"#, "..../.##./...."),
        (r#"<object x="5" y="5" width="10" height="1"/>"#, "##../..../...."),
        (r#"<object x="20" y="0" width="20" height="10" rotation="90"/>"#, ".#../.#../...."),
        (r#"<object gid="1" x="30" y="30" width="10" height="10"/>"#, "..../..../...#"),
        (r#"<object x="15" y="25"><point/></object>"#, "..../..../...."),
        (r#"<object x="0" y="0"><polygon points="0,0 29,0 0,29"/></object>"#, "###./##../#..."),
        (r#"<object x="5" y="5"><polyline points="0,0 30,0 30,20"/></object>"#, "####/...#/...#"),
    ] {
        let file =
            tmx(4, 3, &format!(r#"<group name="g"><objectgroup name="o">{object}</objectgroup></group>"#));
        assert_eq!(drawn(&read_map("a", file.as_bytes()).unwrap().grid), walls, "{object}");
    }
}

#[test]
fn published_maps_have_the_walls_of_their_layers() {
    let first = r#"{"layers":["tile layer 1"]}"#;
    let Some(plain) = published("tiled_csv.tmx", first) else { return };
    let text = std::fs::read_to_string(shared("data/tiled/tiled_csv.tmx").unwrap()).unwrap();
    let ids = text.split("csv\">").nth(1).unwrap().split('<').next().unwrap().split(',');
    let grid = plain.unwrap().grid;
    assert!(grid.walls() == Vec::from_iter(ids.map(|id| id.trim() != "0")));
    assert_eq!(published("tiled_base64_zlib.tmx", first).unwrap().unwrap().grid, grid);

    // Its chunks span x from -32, its ground begins at -16, and the overlay is Tiled's cells 3 to 5 of row 13.
    let infinite =
        published("tiled_base64_zlib_infinite.tmx", r#"{"layers":["Overlay"]}"#).unwrap().unwrap().grid;
    assert_eq!((infinite.width(), infinite.height()), (64, 48));
    let (undrawn, drawn_on): (Vec<_>, Vec<_>) =
        infinite.bounds().cells().filter(|&cell| infinite.is_wall(cell)).partition(|cell| cell.x < 16);
    assert_eq!((undrawn.len(), drawn_on), (16 * 48, [35, 36, 37].map(|x| Cell::new(x, 13)).into()));

    assert_eq!(counts(&std::fs::read(shared("data/tiled/tiled_flipped.tmx").unwrap()).unwrap()), ["3 × 4"]);
    for name in ["b64_zlib.json", "all_layer_types.json"] {
        let grid = published(name, r#"{"layers":["Group 1"]}"#).unwrap().unwrap().grid;
        assert_eq!(drawn(&grid), "......../.###..../.###..../......../......../........");
    }
}

#[test]
fn each_fault_has_its_own_message() {
    assert_refused(read_map("a", tmx(1, 1, "").replace("orthogonal", "staggered").as_bytes()), "staggered");
    let short = tmx(2, 1, r#"<layer name="a" width="2" height="1"><data encoding="csv">0</data></layer>"#);
    assert_refused(read_map("a", short.as_bytes()), "does not hold 2 tiles");
    assert_refused(read_map("a", &short.as_bytes()[..short.len() - 6]), "cut off");
    for (name, with, cause) in [
        ("tiled_csv.tmx", "{}", "--layer"),
        ("tiled_csv.tmx", r#"{"layers":["Roofs"]}"#, "\"Tile Layer 1\", \"Object group\""),
        ("tiled_flipped.tmx", "{}", "--wall-tiles"),
        ("tilesheet.tsx", "{}", "tileset"),
        ("tileset.json", "{}", "tileset"),
    ] {
        let Some(result) = published(name, with) else { return };
        assert_refused(result, cause);
    }
}
