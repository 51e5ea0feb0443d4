//! A map from RPG Maker MV or MZ. Another file says which tiles block, so here only a legend can.

use serde::Deserialize;
use serde_json::value::RawValue;
use trilha_core::Grid;

use super::Layer;
use crate::diagnostics::Diagnostics;
use crate::{Error, MapFile, Result, json};

/// What `data` holds, one after another.
const LAYERS: [&str; 6] = ["Layer 1", "Layer 2", "Layer 3", "Layer 4", "Shadows", "Regions"];

#[derive(Deserialize)]
struct Map<'a> {
    width: u64,
    height: u64,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let text = json::with_whole_numbers(text);
    let Map { width, height, data } = json::parse(&text)?;
    Grid::check_size(width, height)?;
    let (data, area) = (data.get(), (width * height) as usize);
    if super::values(data).count() != LAYERS.len() * area {
        return Err(Error::malformed(format!(
            "the RPG Maker map does not hold 6 layers of {width} × {height}"
        )));
    }
    let cuts = data.match_indices(',').skip(area - 1).step_by(area).map(|(at, _)| at);
    let cuts = Vec::from_iter([0].into_iter().chain(cuts).chain([data.len()]));
    let layers =
        LAYERS.iter().zip(cuts.windows(2)).filter(|it| *it.0 != "Shadows").map(|(name, cut)| Layer {
            name: name.to_string(),
            width,
            height,
            text: &data[cut[0]..cut[1]],
            empty: "0",
            has_tiles: true,
            ..Layer::default()
        });
    super::read(&Vec::from_iter(layers.rev()), &[], diagnostics)
}
