//! Maps from the Tiled editor, as `.tmx` or JSON.

mod companions;
mod extent;
mod layers;
mod model;
mod objects;
mod shapes;
mod walls;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use extent::{Canvas, Drawn, index_in};
use layers::{FARTHEST, Leaf, union};
use model::{Map, Point};
use shapes::Shapes;
use trilha_core::{Cell, Error, ErrorKind, Rect, Result};
use walls::Walls;

use crate::inquiry::{Assumption, Inquiry};
use crate::legend::{Token, Tokens, lay_out};
use crate::text::{counted, listed, quoted};
use crate::{MapFile, Meaning, Setting, json};

const MOST_LISTED_TILES: usize = 256;

pub(crate) fn is_tiled(text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some('<') => ["<map", "<tileset", "<template"].iter().any(|tag| text.contains(tag)),
        Some('{') => text.contains("\"tilewidth\""),
        _ => false,
    }
}

impl Map {
    fn parse(text: &str) -> Result<Self> {
        let map: Self = if text.trim_start().starts_with('{') {
            json::parse(&json::with_whole_numbers(text))?
        } else if text.contains("<map") {
            xml::read(text, "map")?.0
        } else {
            Self::default()
        };
        match &*map.orientation.to_lowercase() {
            "" if map.layers.is_empty() => Err(Error::unsupported(
                "this is a Tiled tileset or template; open it together with the map that uses it",
            )),
            "" | "orthogonal" | "isometric" => Ok(map),
            other => Err(Error::unsupported(format!(
                "a {} map is not a square grid; only orthogonal and isometric ones can be read",
                quoted(other).trim_matches('"')
            ))),
        }
    }

    /// How many whole cells a layer's offset moves its tiles by. Half a cell or less is none.
    fn shift(&self, leaf: &Leaf) -> Cell {
        let (offset, tile) = (self.on_ground(leaf.offset), self.object_tile());
        let cells =
            |share: f64| ((share.abs() - 0.5).ceil().copysign(share)).clamp(-FARTHEST, FARTHEST) as i32;
        Cell::new(cells(offset.x / tile.x), cells(offset.y / tile.y))
    }

    /// Visits a layer's tiles where they are shown.
    fn each_placed_tile(&self, leaf: &Leaf, mut visit: impl FnMut(Cell, u32)) -> Result<()> {
        let shift = self.shift(leaf);
        self.each_tile(leaf.layer, |cell, id| visit(Cell::new(cell.x + shift.x, cell.y + shift.y), id))
    }
}

/// The tilesets and templates that a map refers to.
pub(crate) fn companions(text: &str) -> Vec<String> {
    let map = Map::parse(text).unwrap_or_default();
    let templates =
        map.leaves().into_iter().flat_map(|leaf| &leaf.layer.objects).map(|object| &object.template);
    let paths = BTreeSet::from_iter(map.tilesets.iter().map(|tileset| &tileset.source).chain(templates));
    paths.into_iter().filter(|path| !path.is_empty()).cloned().collect()
}

/// The ids in all layers, the commonest first.
pub(crate) fn tile_counts(text: &str) -> Result<Vec<(u32, u32)>> {
    let (map, mut counts) = (Map::parse(text)?, BTreeMap::<u32, u32>::new());
    map.span()?;
    for leaf in map.leaves() {
        map.each_tile(leaf.layer, |_, id| *counts.entry(id).or_default() += 1)?;
    }
    let mut tiles = Vec::from_iter(counts);
    tiles.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    tiles.truncate(MOST_LISTED_TILES);
    Ok(tiles)
}

pub(crate) fn read(text: &str, inquiry: &mut Inquiry) -> Result<MapFile> {
    let mut map = Map::parse(text)?;
    let (span, missing) = (map.span()?, map.load_tilesets(inquiry));
    [Setting::Layers, Setting::WallTiles, Setting::WallProperty]
        .into_iter()
        .for_each(|setting| inquiry.heed(setting));
    let (walls, mut layers) = Walls::choose(&map, &missing, inquiry)?;
    settle_offsets(&mut layers, inquiry);
    let shapes = Shapes::read(&map, &layers, inquiry)?;
    let (bounds, undrawn) = match map.is_infinite() {
        true => canvas(&map, span, &layers, &shapes, &walls, inquiry)?.confine(inquiry),
        false => (span, Vec::new()),
    };
    if (bounds.x, bounds.y) != (0, 0) {
        inquiry.say(format!("cell (0, 0) is Tiled's ({}, {})", bounds.x, bounds.y));
    }

    let (mut tokens, mut lost) = (Tokens::blank(bounds.width as u64, bounds.height as u64)?, 0);
    for (leaf, _) in layers.iter().filter(|(_, is_chosen)| *is_chosen) {
        map.each_placed_tile(leaf, |cell, id| match bounds.contains(cell) {
            true => tokens.put(index_in(bounds, cell), Token::number(id)),
            false => lost += 1,
        })?;
    }
    let strays = shapes
        .extents()
        .map(|block| block.clipped(bounds))
        .filter(|part| part.width * part.height == 0)
        .count();
    for (count, noun) in [(lost, "tile"), (strays, "object")].into_iter().filter(|it| it.0 > 0) {
        inquiry.say(format!("{} off the map, and left out", counted(count, noun)));
    }
    let covered = shapes.covered(bounds)?.into_iter().enumerate().filter(|it| it.1);
    covered.for_each(|(index, _)| tokens.put(index, Token::word("object")));
    undrawn.into_iter().for_each(|cell| tokens.put(index_in(bounds, cell), Token::word("undrawn")));
    tokens.labels.extend(map.tile_labels().map(|(id, label)| (Token::number(id), label)));
    tokens.labels.insert(Token::Blank, "no tile".into());
    tokens.ends = shapes.ends.map(|end| end.map(|cell| Cell::new(cell.x - bounds.x, cell.y - bounds.y)));

    let laid_out = lay_out(tokens, &|token| walls.usual(token), 4, inquiry);
    if walls.is_undecided() {
        return Err(ErrorKind::SeveralLayers {
            layers: inquiry.choices.layers.iter().take(40).cloned().collect(),
        }
        .into());
    }
    laid_out.and_then(|map| {
        if map.grid.walls().contains(&false) { Ok(map) } else { Err(ErrorKind::NoOpenCell.into()) }
    })
}

fn settle_offsets(layers: &mut [(Leaf, bool)], inquiry: &mut Inquiry) {
    let shifted = layers.iter().filter(|(leaf, is_chosen)| *is_chosen && leaf.offset != Point::default());
    let names = listed(shifted.map(|(leaf, _)| quoted(&leaf.layer.name)));
    let words = |counts| {
        format!(
            "the offset of {names} was {}",
            if counts { "applied, for tiles in whole cells" } else { "left out" }
        )
    };
    if !names.is_empty() && !inquiry.assume(Assumption::Offset, true, words) {
        layers.iter_mut().for_each(|(leaf, _)| leaf.offset = Point::default());
    }
}

/// All that is drawn on an infinite map: the tiles of every layer, the walls among its objects, and the ends.
fn canvas(
    map: &Map,
    span: Rect,
    layers: &[(Leaf, bool)],
    shapes: &Shapes,
    walls: &Walls,
    inquiry: &Inquiry,
) -> Result<Canvas> {
    let mut bounds =
        shapes.extents().chain(shapes.ends.into_iter().flatten().map(Rect::of)).fold(span, union);
    for (leaf, _) in
        layers.iter().filter(|(leaf, is_chosen)| *is_chosen && map.shift(leaf) != Cell::default())
    {
        map.each_placed_tile(leaf, |cell, _| bounds = union(bounds, Rect::of(cell)))?;
    }
    let mut canvas = Canvas::new(bounds)?;
    let is_wall = |id| {
        let token = Token::number(id);
        inquiry.options.legend.of(&token).or_else(|| walls.usual(&token)) == Some(Meaning::Wall)
    };
    for (leaf, is_chosen) in layers {
        map.each_placed_tile(leaf, |cell, id| {
            canvas.draw(cell, if *is_chosen && is_wall(id) { Drawn::Wall } else { Drawn::Ground })
        })?;
    }
    bounds
        .cells()
        .zip(shapes.covered(bounds)?)
        .filter(|it| it.1)
        .for_each(|(cell, _)| canvas.draw(cell, Drawn::Wall));
    shapes.ends.into_iter().flatten().for_each(|cell| canvas.draw(cell, Drawn::Ground));
    Ok(canvas)
}
