//! The steps of breeding, one in each file.

pub(super) mod crossover;
pub(super) mod local_search;
pub(super) mod mutation;
pub(super) mod selection;
pub(super) mod survival;
