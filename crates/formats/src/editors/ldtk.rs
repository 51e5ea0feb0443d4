//! The IntGrid layers of an LDtk project, or of one of its levels.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::diagnostics::Diagnostics;
use crate::{Error, MapFile, Result, json};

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
pub(crate) fn dependencies(text: &str) -> Vec<String> {
    let text = json::with_whole_numbers(text);
    let project: Node = json::parse(&text).unwrap_or_default();
    project.levels().into_iter().filter_map(|level| level.external_rel_path.clone()).collect()
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let text = json::with_whole_numbers(text);
    let project: Node = json::parse(&text)?;
    let levels = Some(project.levels()).filter(|all| !all.is_empty());
    let levels = levels.ok_or_else(|| Error::malformed("the LDtk project has no level"))?;
    let level =
        levels[diagnostics.level(levels.iter().map(|level| level.identifier.clone()).collect(), Some(0))?];
    match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(path)) => {
            let missing = || {
                Error::malformed(format!(
                    "the level is in {path:?}, which is missing; open it together with the project"
                ))
            };
            let paths = Vec::from_iter(levels.iter().filter_map(|level| level.external_rel_path.clone()));
            let text =
                json::with_whole_numbers(diagnostics.options.dependency(path, &paths)?.ok_or_else(missing)?);
            let level: Node =
                json::parse(&text).map_err(|error| Error::malformed(format!("{path}: {error}")))?;
            read_level(&level.layer_instances.unwrap_or_default(), &project.defs, diagnostics)
        }
        (layers, _) => read_level(layers.as_deref().unwrap_or_default(), &project.defs, diagnostics),
    }
}

fn read_level(layers: &[Layer], definitions: &Definitions, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let has_values = |layer: &Layer| layer.values.is_some_and(|it| super::values(it.get()).next().is_some());
    let grids = Vec::from_iter(
        layers.iter().filter(|layer| layer.kind == "IntGrid" || has_values(layer)).map(|layer| {
            let own = definitions.layers.iter().filter(|it| it.identifier == layer.name);
            let named = own.flat_map(|it| &it.int_grid_values);
            super::Layer {
                name: layer.name.clone(),
                width: layer.width,
                height: layer.height,
                cell: [layer.side; 2],
                offset: [layer.offset_x, layer.offset_y],
                text: layer.values.map_or("", RawValue::get),
                empty: "0",
                has_tiles: false,
                names: named.filter_map(|it| Some((it.value.to_string(), it.identifier.clone()?))).collect(),
            }
        }),
    );
    let side = grids.iter().map(|grid| grid.cell[0]).reduce(f64::min);
    let side = side.ok_or_else(|| {
        Error::unsupported("the level has no IntGrid layer, which is where LDtk keeps walls")
    })?;
    // An entity stands on its pivot. That may lie on its edge, so the point is moved up to half a cell inside.
    let entities = Vec::from_iter(layers.iter().flat_map(|layer| {
        layer.entities.iter().map(move |it| {
            let place = |axis: usize, size: f64| it.px[axis] + (0.5 - it.pivot[axis]) * size.min(side);
            (&*it.name, [layer.offset_x + place(0, it.width), layer.offset_y + place(1, it.height)])
        })
    }));
    super::read(&grids, &entities, diagnostics)
}
