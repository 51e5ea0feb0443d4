//! The IntGrid layers of an LDtk project, or of one of its levels.

use serde::Deserialize;
use serde_json::value::RawValue;
use trilha_core::{Cell, Error, ErrorKind, Grid, Result};

use crate::inquiry::Inquiry;
use crate::legend::conventions::anywhere;
use crate::legend::{Token, Tokens, lay_out};
use crate::text::{listed, quoted};
use crate::{MAX_BYTES, MapFile, Meaning, Setting, json};

/// A project, one of its worlds, or a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node<'a> {
    identifier: String,
    #[serde(borrow)]
    worlds: Vec<Node<'a>>,
    levels: Vec<Node<'a>>,
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
    defs: Definitions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<Definition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    identifier: String,
    int_grid_values: Vec<NamedValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedValue {
    value: u32,
    identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: u64,
    #[serde(rename = "__cHei")]
    height: u64,
    #[serde(rename = "__gridSize")]
    side: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f64,
    /// Left as text until its layer is chosen, and known to be within the limits.
    #[serde(rename = "intGridCsv", borrow)]
    values: Option<&'a RawValue>,
    #[serde(rename = "entityInstances")]
    entities: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    px: [f64; 2],
    width: f64,
    height: f64,
}

pub(crate) fn is_ldtk(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && (text.contains("\"layerInstances\"") || text.contains("\"LDtk Project JSON\""))
}

impl<'a> Node<'a> {
    fn levels(&self) -> Vec<&Node<'a>> {
        let own = self.levels.iter().chain(self.worlds.iter().flat_map(|world| &world.levels));
        own.chain(self.layer_instances.is_some().then_some(self)).collect()
    }
}

/// The files of the levels that a project keeps apart.
pub(crate) fn companions(text: &str) -> Vec<String> {
    let text = json::with_whole_numbers(text);
    let project: Node = json::parse(&text).unwrap_or_default();
    project.levels().into_iter().filter_map(|level| level.external_rel_path.clone()).collect()
}

pub(crate) fn read(text: &str, inquiry: &mut Inquiry) -> Result<MapFile> {
    let text = json::with_whole_numbers(text);
    let project: Node = json::parse(&text)?;
    let levels = Some(project.levels()).filter(|all| !all.is_empty());
    let levels = levels.ok_or_else(|| Error::malformed("the LDtk project has no level"))?;
    let level = levels[inquiry.level(levels.iter().map(|level| level.identifier.clone()).collect(), 0)?];
    match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(path)) => {
            let missing = || {
                Error::malformed(format!(
                    "the level is in {path:?}, which is missing; open it together with the project"
                ))
            };
            let text = json::with_whole_numbers(inquiry.options.companion(path).ok_or_else(missing)?);
            let level: Node =
                json::parse(&text).map_err(|error| Error::malformed(format!("{path}: {error}")))?;
            read_level(&level.layer_instances.unwrap_or_default(), &project.defs, inquiry)
        }
        (layers, _) => read_level(layers.as_deref().unwrap_or_default(), &project.defs, inquiry),
    }
}

fn speaks_of_walls(name: &str) -> bool {
    ["wall", "colli", "solid", "obstacle", "block"].iter().any(|word| name.to_lowercase().contains(word))
}

fn choose<'a, 'b>(layers: &'a [Layer<'b>], inquiry: &mut Inquiry) -> Result<Vec<&'a Layer<'b>>> {
    let grids = Vec::from_iter(layers.iter().filter(|layer| layer.kind == "IntGrid"));
    let names = Vec::from_iter(grids.iter().map(|layer| layer.name.clone()));
    let (wanted, first_names) = (&inquiry.options.layers, || names.iter().take(40).cloned().collect());
    let is_same = |one: &str, other: &str| one.trim().to_lowercase() == other.trim().to_lowercase();
    inquiry.heed(Setting::Layers);
    inquiry.choices.layers.clone_from(&names);
    if let Some(unknown) = wanted.iter().find(|name| !names.iter().any(|own| is_same(own, name))) {
        return Err(ErrorKind::UnknownLayer { name: quoted(unknown), layers: first_names() }.into());
    }
    let is_chosen = |layer: &&Layer| match wanted.is_empty() {
        true => names.len() == 1 || speaks_of_walls(&layer.name),
        false => wanted.iter().any(|name| is_same(name, &layer.name)),
    };
    let (chosen, others): (Vec<_>, Vec<_>) = grids.into_iter().partition(is_chosen);
    match (chosen.is_empty(), others.is_empty()) {
        (true, true) => {
            return Err(Error::unsupported(
                "the level has no IntGrid layer, which is where LDtk keeps walls",
            ));
        }
        (true, false) => return Err(ErrorKind::SeveralLayers { layers: first_names() }.into()),
        (false, false) if wanted.is_empty() => {
            let names = listed(others.iter().map(|layer| quoted(&layer.name)));
            inquiry.doubt(Setting::Layers, format!("of the IntGrid layers, {names} went unread"));
        }
        _ => (),
    }
    inquiry.choices.layers_read = chosen.iter().map(|layer| layer.name.clone()).collect();
    Ok(chosen)
}

fn read_level(layers: &[Layer], definitions: &Definitions, inquiry: &mut Inquiry) -> Result<MapFile> {
    let chosen = choose(layers, inquiry)?;
    let first = chosen[0];
    Grid::check_size(first.width, first.height)?;
    let area = (first.width * first.height) as usize;
    if 4 * area as u64 * chosen.len() as u64 > MAX_BYTES {
        return Err(Error::too_large("the layers unpack past the limit of 256 MB"));
    }
    let mut tokens = Tokens::default();
    // The file lists its layers from the top down.
    for layer in chosen.iter().rev() {
        let (name, values) = (quoted(&layer.name), layer.values.map_or("", RawValue::get));
        if (layer.width, layer.height) != (first.width, first.height) {
            return Err(Error::invalid(format!(
                "the cells of layer {name} are of another size; choose one layer"
            )));
        }
        if values.is_empty() || values.matches(',').count() + 1 != area {
            return Err(Error::malformed(format!("layer {name} does not hold {area} values")));
        }
        if (layer.offset_x, layer.offset_y) != (0.0, 0.0) {
            inquiry
                .say(format!("the offset of layer {name} was left out, so cell (0, 0) is the layer's own"));
        }
        if tokens.cells.is_empty() {
            tokens = Tokens::blank(first.width, first.height)?;
        }
        let values: Vec<u32> = serde_json::from_str(values).map_err(|error| {
            Error::malformed(format!("layer {name} is damaged ({})", json::cause(&error)))
        })?;
        values
            .iter()
            .enumerate()
            .filter(|it| *it.1 != 0)
            .for_each(|(index, &value)| tokens.put(index, Token::number(value)));
        let named = definitions
            .layers
            .iter()
            .filter(|it| it.identifier == layer.name)
            .flat_map(|it| &it.int_grid_values);
        tokens.labels.extend(named.filter_map(|it| Some((Token::number(it.value), it.identifier.clone()?))));
    }
    tokens.names.all[0] = Token::number(0);
    tokens.ends = [&["start", "player", "playerstart", "spawn"][..], &["goal", "exit", "end"]].map(|names| {
        let entities = || layers.iter().flat_map(|layer| &layer.entities);
        let entity = names
            .iter()
            .find_map(|name| entities().find(|it| it.name.replace('_', "").eq_ignore_ascii_case(name)))?;
        let middle = |axis: usize, size: f64| {
            ((entity.px[axis] + (0.5 - entity.pivot[axis]) * size) / first.side).floor() as i32
        };
        Some(Cell::new(middle(0, entity.width), middle(1, entity.height)))
    });
    let (labels, is_alone) = (tokens.labels.clone(), tokens.names.all.len() == 2);
    let usual = |token: &Token| match labels.get(token) {
        _ if token.value() == Some(0.0) => Some(Meaning::Open),
        Some(label) if speaks_of_walls(label) => Some(Meaning::Wall),
        Some(label) => anywhere(&Token::word(label)).or(is_alone.then_some(Meaning::Wall)),
        None => (is_alone || token.value() == Some(1.0)).then_some(Meaning::Wall),
    };
    lay_out(tokens, &usual, 4, inquiry)
}
