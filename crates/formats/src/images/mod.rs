//! Maps and heights that are kept as images.

pub(crate) mod colours;
pub(crate) mod heightmap;
pub(crate) mod picture;
pub(crate) mod ros;
