//! Maps and layers for other programs.

use std::io::Cursor;

use image::{ImageBuffer, ImageFormat, Rgb};
use serde_json::json;
use trilha_core::map::{Hex, NamedGraph};
use trilha_core::{Cell, Grid};
use trilha_playground::Scenario;

use crate::graphs::{dot, edge_list};
use crate::images::heightmap::terrain_to_png;
use crate::tiled::hexagons;
use crate::{Error, Result, to_json, to_png, write_graph};

/// The picture that an exported Tiled map draws its walls with. Tiled's JSON cannot hold one itself.
const WALL_TILE: &str = "trilha-wall.png";
/// The length in pixels of the two sides of an exported hexagon that lie along an axis.
const HEX_SIDE: u8 = 8;

fn rows<T: ToString>(grid: &Grid, separator: &str, cell: impl Fn(usize) -> T) -> String {
    let row = |y: usize| {
        Vec::from_iter((0..grid.width()).map(|x| cell(y * grid.width() + x).to_string())).join(separator)
            + "\n"
    };
    (0..grid.height()).map(row).collect()
}

fn tiled(Scenario { grid, settings, .. }: &Scenario) -> String {
    let (width, height, data) =
        (grid.width(), grid.height(), rows(grid, ",", |index| u8::from(grid.walls()[index])));
    let layer = json!({
        "id": 1, "name": "walls", "type": "tilelayer", "x": 0, "y": 0, "width": width, "height": height,
        "opacity": 1, "visible": true, "data": "DATA",
    });
    let point = |id: u8, name: &str, cell: Cell| {
        let centre = |hex| hexagons::centre(hex, cell, [16.0; 2], HEX_SIDE.into()).map(|pixel| pixel as i32);
        let [x, y] = grid.hex().map_or([16 * cell.x + 8, 16 * cell.y + 8], centre);
        json!({
            "id": id, "name": name, "type": "", "point": true, "x": x, "y": y,
            "width": 0, "height": 0, "rotation": 0, "visible": true,
        })
    };
    let ends = json!({
        "id": 2, "name": "ends", "type": "objectgroup", "x": 0, "y": 0, "draworder": "topdown", "opacity": 1,
        "visible": true, "objects": [point(1, "start", settings.start), point(2, "goal", settings.goal)],
    });
    let tileset = json!({
        "firstgid": 1, "name": "wall", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "columns": 1,
        "margin": 0, "spacing": 0, "image": WALL_TILE, "imagewidth": 16, "imageheight": 16,
        "tiles": [{ "id": 0, "type": "wall" }],
    });
    let mut map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": 16, "tileheight": 16, "nextlayerid": 3, "nextobjectid": 3,
        "tilesets": [tileset], "layers": [layer, ends],
    });
    if let Some(hex) = grid.hex() {
        map["orientation"] = "hexagonal".into();
        map["hexsidelength"] = HEX_SIDE.into();
        map["staggeraxis"] = if hex.has_rows() { "y" } else { "x" }.into();
        map["staggerindex"] = if matches!(hex, Hex::OddR | Hex::OddQ) { "odd" } else { "even" }.into();
    }
    // The tiles go in as text, a row a line; as JSON values they would take 32 bytes each.
    format!("{map:#}\n").replace("\"DATA\"", &format!("[\n{}\n]", data.trim_end().replace('\n', ",\n")))
}

fn write_named(scenario: &Scenario, graph: &NamedGraph, extension: &str) -> Result<Vec<u8>> {
    let Scenario { grid, settings, .. } = scenario;
    Ok(match extension {
        "json" => to_json(scenario).into(),
        "txt" => write_graph(scenario)?.into(),
        "csv" => edge_list::write(graph, b','),
        "tsv" => edge_list::write(graph, b'\t'),
        "dot" | "gv" => {
            dot::write(graph, [settings.start, settings.goal].map(|end| grid.name_of(end))).into()
        }
        _ => {
            return Err(Error::unsupported(
                "a graph of named nodes can be written only as .txt, .csv, .tsv, .dot or .json",
            ));
        }
    })
}

/// A map in the format that a file name's extension stands for. It fails on an unknown extension, and on one whose
/// format holds only graphs, or only cells, when the map is of the other kind.
pub fn write_map(scenario: &Scenario, extension: &str) -> Result<Vec<u8>> {
    let Scenario { grid, settings, .. } = scenario;
    if let Some(graph) = grid.named() {
        return write_named(scenario, graph, &extension.to_lowercase());
    }
    let code = |index| match grid.cell(index) {
        cell if grid.is_wall(cell) => -1,
        cell if cell == settings.start => -9,
        cell if cell == settings.goal => 9,
        _ => 0,
    };
    let text = match &*extension.to_lowercase() {
        "map" => {
            let cells = rows(grid, "", |index| if grid.walls()[index] { '@' } else { '.' });
            format!("type octile\nheight {}\nwidth {}\nmap\n{cells}", grid.height(), grid.width())
        }
        "txt" => rows(grid, " ", code),
        "csv" => rows(grid, ",", code),
        "tsv" => rows(grid, "\t", code),
        "tmj" => tiled(scenario),
        "json" => to_json(scenario),
        "dot" | "gv" => {
            return Err(Error::unsupported("DOT holds a graph of named nodes, and this map has cells"));
        }
        "png" if grid.heights().is_some() => return terrain_to_png(scenario),
        "png" => {
            let lights = Vec::from_iter(grid.walls().iter().map(|&wall| f64::from(!wall)));
            return Ok(to_png(grid.width(), &lights, 0.0, 1.0));
        }
        _ => {
            return Err(Error::unsupported(
                "the name must end in .map, .txt, .csv, .tsv, .tmj, .json or .png",
            ));
        }
    };
    Ok(text.into())
}

/// The name and bytes of the file that must lie beside [`write_map`]'s, if its format needs one.
pub fn write_dependency(extension: &str) -> Option<(&'static str, Vec<u8>)> {
    extension.eq_ignore_ascii_case("tmj").then(|| (WALL_TILE, to_png(16, &[0.2; 256], 0.0, 1.0)))
}

/// A value for each cell, a row a line. NaN, for a cell that has none, is written as -1.
pub fn layer_to_csv(width: usize, values: &[f64]) -> String {
    let text = |&value: &f64| if value.is_nan() { "-1".into() } else { value.to_string() };
    values.chunks(width).map(|row| Vec::from_iter(row.iter().map(text)).join(",") + "\n").collect()
}

/// Directions as the usual flow map: red for east and green for south, from 1 to 255, with 128 for neither.
pub fn flow_to_png(width: usize, directions: &[f64]) -> Vec<u8> {
    const MOVES: [[u8; 2]; 8] =
        [[255, 128], [128, 255], [1, 128], [128, 1], [218, 218], [38, 218], [38, 38], [218, 38]];
    let image = ImageBuffer::from_fn(width as u32, (directions.len() / width) as u32, |x, y| {
        let direction = directions[y as usize * width + x as usize];
        let [east, south] = if direction.is_nan() { [128; 2] } else { MOVES[direction as usize % 8] };
        Rgb([east, south, 0])
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).expect("memory takes any write");
    file.into_inner()
}
