//! The public test files, which are kept outside the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A path under `$TRILHA_SHARED` or `../shared`. If it is absent, says that the test is skipped.
pub fn shared(relative: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let path = std::env::var_os("TRILHA_SHARED").map_or_else(beside, PathBuf::from).join(relative);
    if !path.exists() {
        // Not `eprintln!`, whose output is hidden when a test passes.
        _ = writeln!(std::io::stderr(), "skipped: {} is absent", path.display());
    }
    path.exists().then_some(path)
}
