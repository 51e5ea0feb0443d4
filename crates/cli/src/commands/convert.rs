use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;
use trilha_formats::write_map;

use crate::flags::ScenarioFlags;
use crate::output::Report;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    scenario: ScenarioFlags,
    /// .map (Moving AI), .txt, .csv or .tsv (the paper's matrix), .tmj (Tiled), .json (a scenario) or .png
    out: PathBuf,
}

impl Convert {
    pub fn run(&self) -> Result<Report> {
        let ((scenario, ()), name) = (self.scenario.open(|_| ())?, self.out.display().to_string());
        let (grid, extension) =
            (&scenario.grid, self.out.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        let bytes = write_map(&scenario, &extension).context(name.clone())?;
        std::fs::write(&self.out, bytes).with_context(|| format!("cannot write {name}"))?;
        let terrain_image = extension == "png" && grid.heights().is_some();
        let parts = [
            ("cell costs", grid.costs().is_some()),
            ("heights", grid.heights().is_some() && !terrain_image),
            ("walls", terrain_image && grid.walls().contains(&true)),
        ];
        let lost: Vec<_> = parts
            .into_iter()
            .filter(|&(_, lost)| lost && extension != "json")
            .map(|(part, _)| part)
            .collect();
        let mut lines = vec![format!("Wrote {name}, {} × {}", grid.width(), grid.height())];
        lines.extend(
            lost.iter().map(|part| format!("This format leaves out the {part}; .json keeps everything")),
        );
        Ok(Report {
            success: true,
            lines,
            json: json!({ "file": name, "width": grid.width(), "height": grid.height(), "left_out": lost }),
        })
    }
}
