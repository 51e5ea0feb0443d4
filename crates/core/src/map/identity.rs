use std::sync::Arc;

use crate::{Error, Result};

/// Tells one map from another, with no global counter. Each default is unique, and a clone is the same as its original.
#[derive(Clone, Debug, Default)]
pub(crate) struct Identity(Arc<()>);

impl Identity {
    /// Fails with `complaint` unless the two are the same.
    pub fn expect(&self, other: &Self, complaint: &str) -> Result<()> {
        if Arc::ptr_eq(&self.0, &other.0) { Ok(()) } else { Err(Error::invalid(complaint)) }
    }
}
