//! The tile and grid layers of a level from Ogmo Editor 3.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::diagnostics::Diagnostics;
use crate::{Error, MapFile, Result, json};

#[derive(Deserialize)]
struct Level<'a> {
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Layer<'a> {
    name: String,
    grid_cells_x: u64,
    grid_cells_y: u64,
    grid_cell_width: f64,
    grid_cell_height: f64,
    #[serde(borrow, alias = "data2D", alias = "dataCSV")]
    data: Option<&'a RawValue>,
    #[serde(borrow, alias = "dataCoords2D")]
    data_coords: Option<&'a RawValue>,
    #[serde(borrow, alias = "grid2D")]
    grid: Option<&'a RawValue>,
    entities: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    name: String,
    x: f64,
    y: f64,
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let text = json::with_whole_numbers(text);
    let Level { layers } = json::parse(&text)?;
    let grids = Vec::from_iter(layers.iter().filter_map(|layer| {
        Some(super::Layer {
            name: layer.name.clone(),
            width: layer.grid_cells_x,
            height: layer.grid_cells_y,
            cell: [layer.grid_cell_width, layer.grid_cell_height],
            text: layer.data.or(layer.grid)?.get(),
            empty: if layer.data.is_some() { "-1" } else { "0" },
            has_tiles: layer.data.is_some(),
            ..super::Layer::default()
        })
    }));
    if grids.is_empty()
        || diagnostics.options.layers.is_empty() && layers.iter().any(|it| it.data_coords.is_some())
    {
        return Err(Error::unsupported(
            "of an Ogmo level, only grid layers and tiles saved as IDs can be read; set the tile layers' export mode to IDs",
        ));
    }
    let entities = layers.iter().flat_map(|layer| &layer.entities).map(|it| (&*it.name, [it.x, it.y]));
    super::read(&grids, &Vec::from_iter(entities), diagnostics)
}
