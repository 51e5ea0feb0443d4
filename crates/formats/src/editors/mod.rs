//! Levels from editors that keep a value a cell in each of several layers. A value means something only in its layer.

pub(crate) mod ldtk;
pub(crate) mod ogmo;
pub(crate) mod rpg_maker;

use std::collections::HashMap;

use trilha_core::{Cell, Grid};

use crate::diagnostics::Diagnostics;
use crate::legend::conventions::anywhere;
use crate::legend::{Token, Tokens, apply_legend};
use crate::text::{listed, quoted};
use crate::{Error, Legend, MAX_BYTES, MapFile, Meaning, ReadErrorKind, Result, Setting, naming};

/// The entities that mark the start, and the goal, the likeliest first.
const ENDS: [&[&str]; 2] = [&["start", "player", "playerstart", "spawn"], &["goal", "exit", "end"]];

#[derive(Default)]
struct Layer<'a> {
    name: String,
    width: u64,
    height: u64,
    /// A cell's size, and the place of the first, in pixels.
    cell: [f64; 2],
    offset: [f64; 2],
    /// Left as JSON until the layer is known to be within the limits.
    text: &'a str,
    /// The value of a cell that is not painted.
    empty: &'a str,
    /// Whether its values are pictures, of which none is a wall by its number.
    has_tiles: bool,
    /// What the file calls some values.
    names: HashMap<String, String>,
}

/// The values in a JSON array of any depth, or in a string of rows.
fn values(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split("\\n").flat_map(|row| row.split([',', '[', ']', '"']));
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

impl Layer<'_> {
    fn painted(&self) -> impl Iterator<Item = (usize, &str)> {
        values(self.text).enumerate().filter(|&(_, value)| value != self.empty)
    }

    /// What a value's name says that it is.
    fn declared(&self, value: &str) -> Option<Meaning> {
        let name = self.names.get(value)?;
        if naming::is_wall(name) { Some(Meaning::Wall) } else { anywhere(&Token::word(name)) }
    }

    fn usual(&self, value: &str, is_alone: bool) -> Option<Meaning> {
        let is_wall = match self.has_tiles {
            true => naming::is_wall(&self.name),
            false => (is_alone || value == "1") && !naming::is_walkable(&self.name),
        };
        if self.names.contains_key(value) { self.declared(value) } else { is_wall.then_some(Meaning::Wall) }
    }

    /// What a legend may call a value, the most exact first.
    fn tokens(&self, value: &str) -> Vec<Token> {
        let names = || self.names.get(value).map(|name| &**name).into_iter().chain([value]);
        names()
            .map(|name| Token::word(&format!("{}:{name}", self.name)))
            .chain(names().map(Token::of))
            .collect()
    }

    /// A value's name, if no other layer has one like it.
    fn own_name(&self, value: &str, all: &[Layer]) -> Option<Token> {
        let name = self.names.get(value)?;
        let namesakes =
            all.iter().flat_map(|layer| layer.names.values()).filter(|it| naming::is_same(it, name));
        (namesakes.count() == 1).then(|| Token::of(name))
    }

    fn is_in(&self, legend: &Legend, all: &[Layer]) -> bool {
        let is_named = |value: &String| self.own_name(value, all).is_some_and(|it| legend.of(&it).is_some());
        legend.names().any(|name| name.rsplit_once(':').is_some_and(|it| naming::is_same(it.0, &self.name)))
            || !legend.is_empty() && self.names.keys().any(is_named)
    }
}

/// The layers that the user names, or else those whose own names leave no doubt.
fn choose<'a, 'b>(all: &'a [Layer<'b>], diagnostics: &mut Diagnostics) -> Result<Vec<&'a Layer<'b>>> {
    let names = |layers: &[&Layer]| Vec::from_iter(layers.iter().map(|layer| layer.name.clone()));
    let (options, every) = (diagnostics.options, Vec::from_iter(all));
    let first_names = || names(&every).into_iter().take(40).collect();
    diagnostics.uses(Setting::Layers);
    diagnostics.choices.layers = names(&every);
    if let Some(unknown) =
        options.layers.iter().find(|name| !all.iter().any(|it| naming::is_same(&it.name, name)))
    {
        return Err(ReadErrorKind::UnknownLayer { name: quoted(unknown), layers: first_names() }.into());
    }
    let is_chosen = |layer: &&Layer| match &options.layers[..] {
        [] => naming::is_wall(&layer.name) || layer.is_in(&options.legend, all),
        wanted => wanted.iter().any(|name| naming::is_same(name, &layer.name)),
    };
    let (mut chosen, mut others): (Vec<_>, Vec<_>) = all.iter().partition(is_chosen);
    others.retain(|layer| options.layers.is_empty() && layer.painted().next().is_some());
    if chosen.is_empty()
        && others.len() < 2
        && (all.len() == 1 || !others.iter().any(|it| naming::is_scenery(&it.name)))
    {
        chosen.push(others.pop().unwrap_or(&all[0]));
    }
    let has_collisions = chosen.iter().any(|layer| naming::is_collision(&layer.name));
    let has_no_walls = |layer: &&Layer| {
        naming::is_scenery(&layer.name)
            || has_collisions
                && !layer.names.values().chain([&layer.name]).any(|it| naming::mentions_walls(it))
            || layer.painted().all(|(_, value)| layer.declared(value) == Some(Meaning::Open))
    };
    if chosen.is_empty() || !others.iter().all(has_no_walls) {
        diagnostics.ask(ReadErrorKind::SeveralLayers { layers: first_names() });
        return Ok(if chosen.is_empty() { vec![others[0]] } else { chosen });
    }
    if !others.is_empty() {
        let [read, unread] =
            [&chosen, &others].map(|layers| listed(layers.iter().map(|it| quoted(&it.name))));
        diagnostics
            .suggest(Setting::Layers, format!("the walls are those of {read}, and {unread} went unread"));
    }
    diagnostics.choices.layers_read = names(&chosen);
    Ok(chosen)
}

/// `all` has at least one layer, from the top down. Each entity has a name and a place in the level's pixels.
fn read(all: &[Layer], entities: &[(&str, [f64; 2])], diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let chosen = choose(all, diagnostics)?;
    let (first, options) = (chosen[0], diagnostics.options);
    Grid::check_size(first.width, first.height)?;
    let area = first.width * first.height;
    if 4 * area * chosen.len() as u64 > MAX_BYTES {
        return Err(Error::too_large("the layers unpack past the limit of 256 MB"));
    }
    for layer in &chosen {
        let name = quoted(&layer.name);
        if (layer.width, layer.height, layer.offset) != (first.width, first.height, first.offset) {
            return Err(Error::invalid(format!(
                "the cells of layer {name} have another size or offset; choose one layer"
            )));
        } else if values(layer.text).count() as u64 != area {
            return Err(Error::malformed(format!("layer {name} does not hold {area} values")));
        }
    }
    if first.offset != [0.0; 2] {
        diagnostics
            .say(format!("layer {} has an offset, and cell (0, 0) is its own first", quoted(&first.name)));
    }
    let (mut tokens, mut usual, mut is_floor) =
        (Tokens::blank(first.width, first.height)?, HashMap::new(), false);
    for layer in chosen.iter().rev() {
        let mut seen = HashMap::new();
        for (index, value) in layer.painted() {
            let token = seen.entry(value).or_insert_with(|| {
                let is_plain = chosen.len() == 1 && !layer.names.contains_key(value);
                let plain = layer.own_name(value, all).or(is_plain.then(|| Token::of(value)));
                plain.unwrap_or_else(|| layer.tokens(value).swap_remove(0))
            });
            tokens.put(index, token.clone());
        }
        for (value, token) in &seen {
            let meaning = layer.usual(value, seen.len() == 1);
            is_floor |= naming::is_walkable(layer.names.get(*value).unwrap_or(&layer.name));
            usual.insert(token.clone(), meaning);
            tokens.aliases.insert(token.clone(), layer.tokens(value));
            tokens
                .labels
                .extend(layer.names.contains_key(*value).then(|| (token.clone(), format!("value {value}"))));
        }
    }
    if chosen.iter().all(|layer| layer.empty == first.empty) {
        tokens.names.all[0] = Token::of(first.empty);
    }
    // Where only floor is painted, the empty cells may be the walls.
    let is_open =
        !is_floor || !options.legend.is_empty() || usual.values().any(|it| *it == Some(Meaning::Wall));
    let empty = tokens.names.all[0].clone();
    tokens.aliases.insert(empty.clone(), vec![Token::Blank]);
    tokens.labels.insert(empty.clone(), "empty".into());
    usual.insert(empty, is_open.then_some(Meaning::Open));
    tokens.ends = ENDS.map(|names| {
        let called =
            |name: &&str| entities.iter().find(|it| it.0.replace('_', "").eq_ignore_ascii_case(name));
        let (_, place) = names.iter().find_map(called)?;
        let [x, y] =
            [0, 1].map(|axis| ((place[axis] - first.offset[axis]) / first.cell[axis]).floor() as i32);
        Some(Cell::new(x, y))
    });
    apply_legend(tokens, &|token| usual.get(token).copied().flatten(), 4, diagnostics)
}
