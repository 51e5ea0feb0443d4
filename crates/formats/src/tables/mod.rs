//! Tables of numbers, in the formats of other programs or as a layer for a map.

pub(crate) mod esri;
pub(crate) mod matrix;
pub(crate) mod numpy;
pub(crate) mod workbook;
