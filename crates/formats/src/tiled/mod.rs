//! Maps from the Tiled editor, as `.tmx` or JSON.

mod collision;
mod dependencies;
mod extent;
pub(crate) mod hexagons;
mod layers;
mod model;
mod objects;
mod shapes;
mod tiles;
mod walls;
mod xml;

use extent::{Canvas, Drawn, index_in};
pub(crate) use layers::ID_BITS;
use layers::{FARTHEST, Leaf};
use model::{Map, Point};
use shapes::Shapes;
use tiles::Tiles;
use trilha_core::{Cell, Rect};
use walls::{Role, Walls};

use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::{Token, Tokens, apply_legend};
use crate::text::{counted, listed, quoted};
use crate::{Error, MapFile, Meaning, ReadErrorKind, Result, Setting, json, text_formats};

pub(crate) fn is_tiled(text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some('<') => ["<map", "<tileset", "<template"].iter().any(|tag| text.contains(tag)),
        Some('{') => {
            let has = |key: &str| text.contains(&format!("\"{key}\""));
            let is_marked = ["tilelayer", "objectgroup", "tiledversion", "tilecount"].into_iter().any(has);
            has("tilewidth") && (is_marked || !text_formats::holds_array(text))
        }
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
            "" | "orthogonal" | "isometric" | "hexagonal" => Ok(map),
            other => Err(Error::unsupported(format!(
                "a {} map cannot be read; only orthogonal, isometric and hexagonal ones can",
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
pub(crate) fn dependencies(text: &str) -> Vec<String> {
    Map::parse(text).unwrap_or_default().dependencies()
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let mut map = Map::parse(text)?;
    let (span, missing) = (map.span()?, map.load_tilesets(diagnostics)?);
    [Setting::Layers, Setting::WallTiles, Setting::WallProperty]
        .into_iter()
        .for_each(|setting| diagnostics.uses(setting));
    let (walls, mut layers) = Walls::choose(&map, &missing, diagnostics)?;
    settle_offsets(&mut layers, diagnostics);
    let is_shifted = |(leaf, role): &(Leaf, Role)| {
        *role != Role::Unread && leaf.has_tiles() && map.shift(leaf) != Cell::default()
    };
    if map.hex().is_some() && layers.iter().any(is_shifted) {
        return Err(Error::unsupported(
            "a layer of hexagons cannot be moved by its offset; overrule \"offset\" to leave that out",
        ));
    }
    let shapes = Shapes::read(&map, &layers, &walls, diagnostics)?;
    let tiles = Tiles::read(&map, &layers, &walls, diagnostics.options)?;
    let (bounds, undrawn) = match map.is_infinite() {
        true => canvas(&map, span, &layers, &shapes, &tiles)?.confine(diagnostics),
        false => (span, Vec::new()),
    };
    if (bounds.x, bounds.y) != (0, 0) {
        diagnostics.say(format!("cell (0, 0) is Tiled's ({}, {})", bounds.x, bounds.y));
    }

    let (mut tokens, mut lost) = (Tokens::blank(bounds.width as u64, bounds.height as u64)?, 0);
    for (place, (leaf, _)) in layers.iter().enumerate().filter(|(_, (_, role))| *role != Role::Unread) {
        map.each_placed_tile(leaf, |cell, gid| {
            let tile = tiles.get(place, gid);
            lost += usize::from(!bounds.contains(cell));
            tile.cells(cell)
                .filter(|&it| bounds.contains(it))
                .for_each(|it| tokens.put(index_in(bounds, it), tile.token.clone()));
            tile.thin_walls().for_each(|blocked| blocked.shut(cell, bounds, &mut tokens.edges));
        })?;
    }
    shapes.props.iter().for_each(|blocked| blocked.shut(Cell::default(), bounds, &mut tokens.edges));
    let parts_on_map = shapes.extents().map(|block| block.clipped(bounds));
    let strays = parts_on_map.filter(|part| part.width * part.height == 0).count();
    for (count, noun) in [(lost, "tile"), (strays, "object")].into_iter().filter(|it| it.0 > 0) {
        diagnostics.say(format!("{} off the map, and left out", counted(count, noun)));
    }
    let covered = shapes.covered(bounds)?.into_iter().enumerate().filter(|it| it.1);
    covered.for_each(|(index, _)| tokens.put(index, Token::word("object")));
    undrawn.into_iter().for_each(|cell| tokens.put(index_in(bounds, cell), Token::word("undrawn")));
    let usual = tiles.describe(&mut tokens);
    tokens.labels.insert(Token::Blank, "no tile".into());
    tokens.ends = shapes.ends.map(|end| end.map(|cell| Cell::new(cell.x - bounds.x, cell.y - bounds.y)));

    let meaning = |token: &Token| match token {
        Token::Blank => walls.usual(None, Role::Marked),
        _ => usual.get(token).copied().unwrap_or(Some(Meaning::Wall)),
    };
    let hex = map.hex_from(Cell::new(bounds.x, bounds.y));
    let mut map = apply_legend(tokens, &meaning, 4, diagnostics)?;
    map.grid = map.grid.with_hex(hex)?;
    if map.grid.edges().is_some() && tiles.has_thin_walls() {
        diagnostics.say("collision shapes that cover no cell's centre were read as thin walls between cells");
    }
    if !map.grid.walls().contains(&false) {
        diagnostics.ask(ReadErrorKind::NoOpenCell);
    }
    Ok(map)
}

fn settle_offsets(layers: &mut [(Leaf, Role)], diagnostics: &mut Diagnostics) {
    let shifted =
        layers.iter().filter(|(leaf, role)| *role != Role::Unread && leaf.offset != Point::default());
    let names = listed(shifted.map(|(leaf, _)| quoted(&leaf.layer.name)));
    let words = |counts| {
        let fate = if counts { "applied, for tiles in whole cells" } else { "left out" };
        format!("the offset of {names} was {fate}")
    };
    if !names.is_empty() && !diagnostics.assume(Assumption::Offset, true, words) {
        layers.iter_mut().for_each(|(leaf, _)| leaf.offset = Point::default());
    }
}

/// All that is drawn on an infinite map: the tiles of every layer, the walls among its objects, and the ends.
fn canvas(map: &Map, span: Rect, layers: &[(Leaf, Role)], shapes: &Shapes, tiles: &Tiles) -> Result<Canvas> {
    let mut bounds =
        shapes.extents().chain(shapes.ends.into_iter().flatten().map(Rect::of)).fold(span, Rect::union);
    for (leaf, _) in
        layers.iter().filter(|(leaf, role)| *role != Role::Unread && map.shift(leaf) != Cell::default())
    {
        map.each_placed_tile(leaf, |cell, _| bounds = bounds.union(Rect::of(cell)))?;
    }
    let mut canvas = Canvas::new(bounds)?;
    for (place, (leaf, role)) in layers.iter().enumerate() {
        map.each_placed_tile(leaf, |cell, gid| {
            let is_wall = *role != Role::Unread && tiles.get(place, gid).is_wall;
            canvas.draw(cell, if is_wall { Drawn::Wall } else { Drawn::Ground });
        })?;
    }
    for (cell, _) in bounds.cells().zip(shapes.covered(bounds)?).filter(|it| it.1) {
        canvas.draw(cell, Drawn::Wall);
    }
    shapes.ends.into_iter().flatten().for_each(|cell| canvas.draw(cell, Drawn::Ground));
    Ok(canvas)
}
