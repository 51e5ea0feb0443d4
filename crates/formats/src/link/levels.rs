//! Heights as bytes. Whole levels are stored as their difference from a plane through three neighbours.

use trilha_core::terrain::{Heights, Landform, Landscape};

use super::map::{read_numbers, take, write_numbers};
use super::{damaged, newer};
use crate::Result;

const ANY_NUMBERS: u8 = 0;
const WHOLE_NUMBERS: u8 = 1;
const FROM_RECIPE: u8 = 2;

/// What the cells to the west, north and north-west say that the level at `index` will be.
fn predict(levels: &[f64], index: usize, width: usize) -> f64 {
    match (index % width, index / width) {
        (0, 0) => 0.0,
        (_, 0) => levels[index - 1],
        (0, _) => levels[index - width],
        _ => levels[index - 1] + levels[index - width] - levels[index - width - 1],
    }
}

fn drawn(origin: Option<Landscape>, width: usize, area: usize) -> Result<Vec<f64>> {
    origin
        .map_or_else(|| Ok(vec![0.0; area]), |recipe| Ok(recipe.draw(width, area / width)?.levels().to_vec()))
}

pub(super) fn write(heights: &Heights, width: usize) -> Vec<u8> {
    let (levels, mut bytes) =
        (heights.levels(), [heights.white(), heights.relief()].map(f64::to_le_bytes).concat());
    if levels.iter().any(|level| level.fract() != 0.0) {
        return [bytes, vec![ANY_NUMBERS], write_numbers(levels)].concat();
    }
    let mut changes = levels.to_vec();
    match heights.origin.zip(drawn(heights.origin, width, levels.len()).ok()) {
        Some((recipe, base)) => {
            bytes.extend([FROM_RECIPE, recipe.landform as u8].into_iter().chain(recipe.seed.to_le_bytes()));
            changes.iter_mut().zip(base).for_each(|(level, base)| *level -= base);
        }
        None => bytes.push(WHOLE_NUMBERS),
    }
    for (index, change) in changes.iter().enumerate() {
        leb128::write::signed(&mut bytes, (change - predict(&changes, index, width)) as i64)
            .expect("memory takes any write");
    }
    bytes
}

pub(super) fn read(mut bytes: &[u8], width: usize, area: usize) -> Result<Heights> {
    let (white, relief) = (f64::from_le_bytes(take(&mut bytes)?), f64::from_le_bytes(take(&mut bytes)?));
    let origin = match take(&mut bytes)? {
        [ANY_NUMBERS] => return Ok(Heights::scaled(read_numbers(bytes, area)?, white, relief)?),
        [WHOLE_NUMBERS] => None,
        [FROM_RECIPE] => {
            let landform = Landform::ALL.get(usize::from(take::<1>(&mut bytes)?[0])).ok_or_else(newer)?;
            Some(Landscape::default().landform(*landform).seed(u64::from_le_bytes(take(&mut bytes)?)))
        }
        _ => return Err(damaged()),
    };
    let mut levels = Vec::new();
    for index in 0..area {
        levels.push(
            predict(&levels, index, width) + leb128::read::signed(&mut bytes).map_err(|_| damaged())? as f64,
        );
    }
    levels.iter_mut().zip(drawn(origin, width, area)?).for_each(|(level, base)| *level += base);
    let mut heights = Heights::scaled(levels, white, relief)?;
    heights.origin = origin;
    Ok(heights)
}
