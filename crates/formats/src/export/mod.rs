//! Maps and results, written for other programs.

pub(crate) mod omissions;
pub(crate) mod results;
pub(crate) mod write;
