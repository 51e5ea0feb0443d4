//! Files that a command writes. None is ever an input, and none is left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// As many as Linux follows before it calls them a loop.
const MOST_LINKS: usize = 40;

pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Refuses a path that leads to one of the inputs, by any spelling or link.
    pub fn new(path: &'a Path, inputs: &[PathBuf]) -> Result<Self> {
        // Comparing opens both, which on a pipe would wait for ever.
        let is_same = |input: &&PathBuf| {
            path.is_file() && input.is_file() && same_file::is_same_file(path, input).unwrap_or(false)
        };
        if let Some(input) = inputs.iter().find(is_same) {
            bail!(
                "writing {} would destroy the input {}; choose another name",
                path.display(),
                input.display()
            );
        }
        Ok(Self(path))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        replace(self.0, bytes).with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// Writes a temporary file beside the old one, which gives way only when the new one is whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // Opening it respects a file that is read-only, which renaming would not.
        let mut file = File::options().write(true).open(path)?;
        if !old.is_file() {
            // A pipe or a device has nothing to lose, and must stay what it is.
            return file.write_all(bytes);
        }
    }
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft =
        tempfile::Builder::new().prefix(".trilha-").make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        // Some disks, such as memory sticks, have no permissions to keep.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Where symbolic links lead, whether or not a file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}
