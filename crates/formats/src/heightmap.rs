//! Heights from an image or a matrix, and back.

use image::DynamicImage;
use trilha_core::terrain::Heights;
use trilha_core::{Error, Grid, Result};

use crate::picture::{WHITE, to_png};
use crate::table::Table;

/// An image does not say how high white is. In real mountains it is about this fraction of the map's side.
const SIDES_A_RELIEF: f64 = 14.0;

/// Puts heights on a map of their shape or, with none, on open ground.
fn place(heights: Heights, width: usize, onto: Option<Grid>) -> Result<Grid> {
    let height = heights.levels().len() / width;
    let grid = onto.map_or_else(|| Grid::new(width, height), Ok)?;
    if (width, height) != (grid.width(), grid.height()) {
        return Err(Error::new(format!(
            "the heights are {width} × {height}, but the map is {} × {}",
            grid.width(),
            grid.height()
        )));
    }
    grid.with_heights(heights)
}

pub(crate) fn from_image(image: &DynamicImage, onto: Option<Grid>) -> Result<Grid> {
    let relief = (f64::from(image.width().max(image.height())) / SIDES_A_RELIEF).ceil();
    let levels = image.to_luma16().iter().map(|&level| f64::from(level)).collect();
    place(Heights::scaled(levels, WHITE, relief)?, image.width() as usize, onto)
}

pub(crate) fn from_matrix(text: &str, onto: Option<Grid>) -> Result<Grid> {
    let table = Table::read(text, onto.as_ref().map(|grid| (grid.width(), grid.height())))?;
    place(Heights::new(table.values)?, table.width, onto)
}

/// A map's heights as a 16-bit PNG. Levels below 0 or above white widen its range, and are not clipped.
pub fn heights_to_png(grid: &Grid) -> Result<Vec<u8>> {
    let heights = grid.heights().ok_or_else(|| Error::new("the map has no heights"))?;
    let (low, high) = heights
        .levels()
        .iter()
        .fold((0.0, heights.white()), |(low, high), &level| (level.min(low), level.max(high)));
    Ok(to_png(grid.width(), heights.levels(), low, high))
}
