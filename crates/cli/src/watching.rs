//! The flags that say who is looking.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use trilha_core::sight::{Watch, Watcher};
use trilha_formats::read_exposure;
use trilha_playground::Scenario;

use crate::input::Input;
use crate::remarks::print_remarks;

#[derive(Args)]
#[command(next_help_heading = "Watchers")]
pub struct WatchFlags {
    /// A watcher, its range [default: 12], and its facing and angle in degrees, clockwise from east; repeat for more
    #[arg(long, value_name = "X,Y[,R[,FACING,ANGLE]]", value_parser = watcher, allow_hyphen_values = true)]
    watcher: Vec<Watcher>,
    /// A matrix with each cell's exposure, in place of watchers
    #[arg(long, value_name = "FILE")]
    exposure: Option<PathBuf>,
}

fn watcher(text: &str) -> Result<Watcher> {
    let parts = Vec::from_iter(text.split(',').map(str::trim));
    let number = |part: &str| part.parse::<f64>().ok().with_context(|| format!("\"{part}\" is not a number"));
    let placed = || anyhow::Ok(Watcher::default().cell(parts[..2].join(",").parse()?));
    Ok(match parts[..] {
        [_, _] => placed()?,
        [_, _, range] => placed()?.range(number(range)?),
        [_, _, range, facing, angle] => {
            placed()?.range(number(range)?).facing(number(facing)?).angle(number(angle)?)
        }
        _ => bail!("expected X,Y or X,Y,R or X,Y,R,FACING,ANGLE"),
    })
}

impl WatchFlags {
    /// Either flag takes the place of the scenario's own watchers and matrix.
    pub fn apply(&self, Scenario { grid, settings, .. }: &mut Scenario) -> Result<()> {
        if self.exposure.is_none() && self.watcher.is_empty() {
            return Ok(());
        }
        let matrix = self.exposure.as_deref().map(Input::file).transpose()?;
        let exposure = matrix
            .map(|matrix| print_remarks(&matrix.name, read_exposure(&matrix.name, &matrix.bytes, grid), None))
            .transpose()?;
        settings.watch = Watch::default().watchers(self.watcher.clone()).exposure(exposure);
        settings.watch.validate()?;
        Ok(self.watcher.iter().try_for_each(|watcher| watcher.validate(grid))?)
    }
}
