//! Maps from the Tiled editor, as `.tmx` or JSON.

mod ends;
mod model;
mod objects;
mod xml;

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use model::{Data, Layer, Map, Point};
use trilha_core::{Cell, Error, ErrorKind, Grid, Rect, Result};

use crate::text::quoted;
use crate::{Choices, MAX_BYTES, MapFile, ReadOptions, json};

/// The high four bits of a tile's id only flip and turn it.
const ID_BITS: u32 = 0x0fff_ffff;
const MOST_LISTED_TILES: usize = 256;
/// How many rows and cells a map's objects may cover in all.
const MOST_OBJECT_WORK: usize = 1 << 28;

pub(crate) fn is_tiled(text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some('<') => text.contains("<map") || text.contains("<tileset"),
        Some('{') => text.contains("\"tilewidth\"") && !text.contains("\"trilha\""),
        _ => false,
    }
}

/// A tile or object layer, with the names of its groups and then its own, and its offset in pixels.
struct Leaf<'a> {
    layer: &'a Layer,
    names: Vec<&'a str>,
    offset: Point,
}

fn leaves<'a>(layers: &'a [Layer], names: &[&'a str], offset: Point) -> Vec<Leaf<'a>> {
    let flatten = |layer: &'a Layer| {
        let (names, offset) = (
            [names, &[&layer.name]].concat(),
            Point { x: offset.x + layer.offsetx, y: offset.y + layer.offsety },
        );
        match &*layer.kind {
            "tilelayer" | "objectgroup" => vec![Leaf { layer, names, offset }],
            _ => leaves(&layer.layers, &names, offset),
        }
    };
    layers.iter().flat_map(flatten).collect()
}

fn block(part: &Layer) -> Result<Rect> {
    Grid::check_size(part.width.max(0) as u64, part.height.max(0) as u64)?;
    let corner = |at: f64| at.clamp(-1e8, 1e8) as i32;
    Ok(Rect { x: corner(part.x), y: corner(part.y), width: part.width as i32, height: part.height as i32 })
}

/// Unpacks no more than the block has room for, whatever the data would grow to.
fn ids(layer: &Layer, part: &Layer, count: usize) -> Result<Vec<u32>> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::malformed(format!("the data of layer {} is damaged ({cause})", quoted(&layer.name)))
    };
    let ids: Vec<u32> = match (&part.data, &*layer.encoding) {
        (Data::Ids(ids), _) => ids.clone(),
        (Data::Text(text), "csv") => text
            .split(',')
            .map(|id| id.trim().parse())
            .collect::<std::result::Result<_, _>>()
            .map_err(|error| damaged(&error))?,
        (Data::Text(text), _) => {
            let packed = base64::prelude::BASE64_STANDARD
                .decode(text.split_whitespace().collect::<String>())
                .map_err(|error| damaged(&error))?;
            let unpacker: Box<dyn Read> = match &*layer.compression {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                "zstd" => Box::new(
                    ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?,
                ),
                other => {
                    return Err(damaged(&format!("{} is no compression that Tiled uses", quoted(other))));
                }
            };
            let mut bytes = Vec::new();
            unpacker.take(4 * count as u64 + 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
        }
    };
    if ids.len() == count { Ok(ids) } else { Err(damaged(&format!("it does not hold {count} tiles"))) }
}

impl Map {
    fn parse(text: &str) -> Result<Self> {
        let map: Self = if text.trim_start().starts_with('{') {
            json::parse(text)?
        } else if text.contains("<map") {
            xml::read(text)?
        } else {
            Self::default()
        };
        match &*map.orientation.to_lowercase() {
            "" if map.layers.is_empty() => {
                Err(Error::unsupported("this is a Tiled tileset; open the map that uses it"))
            }
            "" | "orthogonal" | "isometric" => Ok(map),
            other => Err(Error::unsupported(format!(
                "a {} map is not a square grid; only orthogonal and isometric ones can be read",
                quoted(other).trim_matches('"')
            ))),
        }
    }

    fn leaves(&self) -> Vec<Leaf<'_>> {
        leaves(&self.layers, &[], Point { x: 0.0, y: 0.0 })
    }

    /// A cell's size in objects' pixels. On an isometric map they are measured in tile heights along both axes.
    fn object_tile(&self) -> Point {
        Point {
            x: if self.orientation == "isometric" { self.tileheight } else { self.tilewidth },
            y: self.tileheight,
        }
    }

    fn parts<'a>(&self, layer: &'a Layer) -> &'a [Layer] {
        if self.infinite == true || layer.kind != "tilelayer" {
            &layer.chunks
        } else {
            std::slice::from_ref(layer)
        }
    }

    /// The cells of the map, which in an infinite one are those that any chunk spans.
    fn bounds(&self) -> Result<Rect> {
        let leaves = self.leaves();
        let blocks =
            leaves.iter().flat_map(|leaf| self.parts(leaf.layer)).map(block).collect::<Result<Vec<_>>>()?;
        if blocks.iter().map(|block| 4 * block.width as u64 * block.height as u64).sum::<u64>() > MAX_BYTES {
            return Err(Error::too_large("the layers unpack past the limit of 256 MB"));
        }
        let ends =
            blocks.iter().map(|block| [block.x, block.y, block.x + block.width, block.y + block.height]);
        let all = ends
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .filter(|_| self.infinite == true);
        let whole = |[x, y, right, bottom]: [i32; 4]| Layer {
            x: x.into(),
            y: y.into(),
            width: (right - x).into(),
            height: (bottom - y).into(),
            ..Layer::default()
        };
        block(&all.map_or(Layer { width: self.width, height: self.height, ..Layer::default() }, whole))
    }

    fn each_tile(&self, layer: &Layer, mut visit: impl FnMut(Cell, u32)) -> Result<()> {
        for part in self.parts(layer) {
            let area = block(part)?;
            let ids = ids(layer, part, (area.width * area.height) as usize)?;
            area.cells()
                .zip(ids)
                .filter(|&(_, id)| id & ID_BITS != 0)
                .for_each(|(cell, id)| visit(cell, id & ID_BITS));
        }
        Ok(())
    }
}

pub(crate) fn choices(text: &str) -> Result<Choices> {
    let (map, mut counts) = (Map::parse(text)?, BTreeMap::<u32, u32>::new());
    map.bounds()?;
    let mut layers: Vec<String> = Vec::new();
    for Leaf { layer, .. } in map.leaves().into_iter().filter(|leaf| !leaf.layer.holds_only_ends()) {
        map.each_tile(layer, |_, id| *counts.entry(id).or_default() += 1)?;
        layers.push(layer.name.clone());
    }
    let mut tiles = Vec::from_iter(counts);
    tiles.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    tiles.truncate(MOST_LISTED_TILES);
    Ok(Choices { layers, tiles, ..Choices::default() })
}

fn chosen<'a>(map: &'a Map, options: &ReadOptions) -> Result<Vec<Leaf<'a>>> {
    let (leaves, marks) = (map.leaves(), options.wall_tiles.len() + options.tile_costs.len());
    let layers = leaves.iter().take(40).map(|leaf| leaf.layer.name.clone()).collect();
    let is_named = |leaf: &Leaf, name: &String| {
        leaf.names.iter().any(|own| own.trim().to_lowercase() == name.trim().to_lowercase())
    };
    if let Some(unknown) = options.layers.iter().find(|name| !leaves.iter().any(|leaf| is_named(leaf, name)))
    {
        return Err(ErrorKind::UnknownLayer { name: quoted(unknown), layers }.into());
    }
    let candidates = leaves.iter().filter(|leaf| !leaf.layer.holds_only_ends()).count();
    if options.layers.is_empty() && marks == 0 && candidates > 1 {
        return Err(ErrorKind::SeveralLayers { layers }.into());
    }
    let wanted = |leaf: &Leaf| match &options.layers[..] {
        [] => marks == 0 || leaf.layer.kind == "tilelayer",
        names => names.iter().any(|name| is_named(leaf, name)),
    };
    Ok(leaves.into_iter().filter(wanted).collect())
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<MapFile> {
    let map = Map::parse(text)?;
    let bounds = map.bounds()?;
    let index = |cell: Cell| ((cell.y - bounds.y) * bounds.width + cell.x - bounds.x) as usize;
    let (area, mut work) = ((bounds.width * bounds.height) as usize, 0);
    let (mut walls, mut costs) =
        (vec![false; area], vec![1.0; if options.tile_costs.is_empty() { 0 } else { area }]);
    let unmarked_are_walls =
        options.wall_tiles.is_empty() && (options.tile_costs.is_empty() || !options.layers.is_empty());
    let tile = map.object_tile();
    for Leaf { layer, offset, .. } in chosen(&map, options)? {
        map.each_tile(layer, |cell, id| match options.tile_costs.iter().find(|(marked, _)| *marked == id) {
            _ if !bounds.contains(cell) => (),
            Some(&(_, cost)) => costs[index(cell)] = cost,
            None => walls[index(cell)] |= unmarked_are_walls || options.wall_tiles.contains(&id),
        })?;
        for (corners, closed) in layer.objects.iter().filter(|object| !object.is_end()).map(objects::outline)
        {
            let corners =
                Vec::from_iter(corners.iter().map(|point| Point {
                    x: (point.x + offset.x) / tile.x,
                    y: (point.y + offset.y) / tile.y,
                }));
            if corners.iter().any(|point| !(point.x + point.y).is_finite()) {
                return Err(Error::malformed(
                    "an object has no place on the map; check its position and the tiles' size",
                ));
            }
            let rows = corners
                .iter()
                .map(|point| (point.y - corners[0].y).abs())
                .fold(0.0, f64::max)
                .min(bounds.height.into());
            work += corners.len() * (rows as usize + 1) * 16;
            if work > MOST_OBJECT_WORK {
                return Err(Error::too_large("the objects cover the map too many times over to be read"));
            }
            objects::cover(&corners, closed, bounds, |first, length| {
                walls[index(first)..][..length as usize].fill(true);
                work += length as usize / 16;
            });
        }
    }
    if !walls.contains(&false) {
        return Err(ErrorKind::NoOpenCell.into());
    }
    let grid = Grid::from_walls(bounds.width as usize, bounds.height as usize, walls)?;
    let grid = if costs.is_empty() { grid } else { grid.with_costs(costs)? };
    let mut remarks = Vec::from_iter(
        ((bounds.x, bounds.y) != (0, 0))
            .then(|| format!("cell (0, 0) is Tiled's ({}, {})", bounds.x, bounds.y)),
    );
    let [start, goal] = ["start", "goal"].map(|end| map.end(end, &grid, bounds, &mut remarks));
    let remark = (!remarks.is_empty()).then(|| remarks.join("; "));
    Ok(MapFile { start, goal, remark, ..MapFile::bare(grid, 4) })
}
