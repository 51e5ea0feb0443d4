//! A map's layers as one flat list, and the tiles in each.

use std::io::Read;

use base64::Engine;
use trilha_core::{Cell, Grid, Rect};

use super::model::{Data, Layer, Map, Point};
use super::xml;
use crate::text::quoted;
use crate::{Error, MAX_BYTES, Result, naming};

/// The high four bits of a tile's id only flip and turn it.
pub(crate) const ID_BITS: u32 = 0x0fff_ffff;
/// No cell is farther from the origin, so that no sum of places overflows.
pub(super) const FARTHEST: f64 = 1e8;

/// A tile or object layer, with the names of its groups and then its own, and its offset on screen in pixels.
pub(super) struct Leaf<'a> {
    pub layer: &'a Layer,
    pub names: Vec<&'a str>,
    pub offset: Point,
}

impl Leaf<'_> {
    pub fn has_tiles(&self) -> bool {
        self.layer.kind == "tilelayer"
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|own| naming::is_same(own, name))
    }
}

fn leaves<'a>(layers: &'a [Layer], names: &[&'a str], offset: Point) -> Vec<Leaf<'a>> {
    let flatten = |layer: &'a Layer| {
        let names = [names, &[&layer.name]].concat();
        let offset = Point { x: offset.x + layer.offsetx, y: offset.y + layer.offsety };
        match &*layer.kind {
            "tilelayer" | "objectgroup" => vec![Leaf { layer, names, offset }],
            _ => leaves(&layer.layers, &names, offset),
        }
    };
    layers.iter().flat_map(flatten).collect()
}

fn block(part: &Layer) -> Result<Rect> {
    Grid::check_size(part.width.max(0) as u64, part.height.max(0) as u64)?;
    let corner = |at: f64| at.clamp(-FARTHEST, FARTHEST) as i32;
    Ok(Rect { x: corner(part.x), y: corner(part.y), width: part.width as i32, height: part.height as i32 })
}

/// Unpacks no more than the block has room for, whatever the data would grow to.
fn ids(layer: &Layer, part: &Layer, count: usize) -> Result<Vec<u32>> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::malformed(format!("the data of layer {} is damaged ({cause})", quoted(&layer.name)))
    };
    let ids: Vec<u32> = match (&part.data, &*layer.encoding) {
        (Data::Ids(ids), _) => ids.clone(),
        (Data::Text(text), "csv") => {
            text.split(',').take(count + 1).map(|id| xml::parse("a tile", id)).collect::<Result<_>>()?
        }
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
    pub(super) fn leaves(&self) -> Vec<Leaf<'_>> {
        leaves(&self.layers, &[], Point::default())
    }

    pub(super) fn is_infinite(&self) -> bool {
        self.infinite == true || self.infinite == 1
    }

    fn parts<'a>(&self, layer: &'a Layer) -> &'a [Layer] {
        if self.is_infinite() || layer.kind != "tilelayer" {
            &layer.chunks
        } else {
            std::slice::from_ref(layer)
        }
    }

    /// The cells that the file says the map has, which in an infinite one are those that any chunk spans.
    pub(super) fn span(&self) -> Result<Rect> {
        let leaves = self.leaves();
        let blocks =
            leaves.iter().flat_map(|leaf| self.parts(leaf.layer)).map(block).collect::<Result<Vec<_>>>()?;
        if blocks.iter().map(|block| 4 * block.width as u64 * block.height as u64).sum::<u64>() > MAX_BYTES {
            return Err(Error::too_large("the layers unpack past the limit of 256 MB"));
        }
        match blocks.into_iter().reduce(Rect::union).filter(|_| self.is_infinite()) {
            Some(all) => Ok(Grid::check_size(all.width as u64, all.height as u64).map(|()| all)?),
            None => block(&Layer { width: self.width, height: self.height, ..Layer::default() }),
        }
    }

    /// Visits each tile's cell, and its id with the flip bits.
    pub(super) fn each_tile(&self, layer: &Layer, mut visit: impl FnMut(Cell, u32)) -> Result<()> {
        for part in self.parts(layer) {
            let area = block(part)?;
            let ids = ids(layer, part, (area.width * area.height) as usize)?;
            area.cells().zip(ids).filter(|&(_, id)| id & ID_BITS != 0).for_each(|(cell, id)| visit(cell, id));
        }
        Ok(())
    }
}
