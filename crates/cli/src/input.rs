//! Files named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use trilha_formats::{MAX_BYTES, check_file_size, link};

/// Bytes, and what to call them in a message.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn file(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        let unreadable = || format!("cannot read {name}");
        let file = File::open(path).with_context(unreadable)?;
        check_file_size(&name, file.metadata().with_context(unreadable)?.len())?;
        // A pipe has no size to check beforehand.
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(unreadable)?;
        Ok(Self { name, bytes })
    }

    /// A `MAP` argument: a file if there is one of that name, or else a link.
    pub fn map(argument: &Path) -> Result<Self> {
        match argument.to_str() {
            Some(text) if !argument.exists() && link::is_link(text) => {
                Ok(Self { name: "MAP".into(), bytes: text.into() })
            }
            _ => Self::file(argument),
        }
    }
}
