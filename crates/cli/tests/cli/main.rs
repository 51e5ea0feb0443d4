//! Runs the `trilha` binary as a user would. One test binary, so that it links once.

mod bad_input;
mod capabilities;
mod convert;
mod coursework;
mod evolve;
mod experiment;
mod link;
mod map_kinds;
mod outputs;
mod pareto;
mod reading;
mod scen;
#[path = "../../../core/tests/common/shared.rs"]
mod shared;
mod solve;
mod tactics;
mod terrain;
mod tour;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run in. It starts with `map.txt`, whose cheapest route costs 6.
struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    error: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("map.txt", "-9 0 0\n-1 -1 0\n9 0 0\n")
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_trilha"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, error }
    }

    #[track_caller]
    fn json(&self, arguments: &str, status: i32) -> Value {
        let run = self.run(&format!("{arguments} --json"));
        // Standard error holds a warning when something was ignored, a note for each remark, and else nothing.
        let (notes, warnings): (Vec<_>, Vec<_>) =
            run.error.lines().partition(|line| line.starts_with("note: "));
        let ignores = run.out.contains(r#""ignored":[""#);
        assert_eq!(
            (run.status, !warnings.is_empty()),
            (status, ignores),
            "{arguments}: {}{}",
            run.out,
            run.error
        );
        assert!(warnings.iter().all(|line| line.starts_with("warning: ")), "{}", run.error);
        let json: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(json["remarks"].as_array().map_or(0, Vec::len), notes.len(), "{}", run.error);
        json
    }
}
