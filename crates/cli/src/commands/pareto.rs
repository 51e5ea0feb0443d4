use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
use trilha_core::sight::Watcher;
use trilha_formats::read_exposure;

use crate::flags::{ScenarioFlags, one_method, overlay};
use crate::input::Input;
use crate::output::{Report, count, drawing, figure, no_route, warn, warn_of_ignored};

#[derive(clap::Args)]
pub struct Pareto {
    #[command(flatten)]
    scenario: ScenarioFlags,
    /// How to find the front [default: nsga2]
    #[arg(long, value_parser = one_method(ParetoMethod::ALL, ParetoMethod::name, ParetoMethod::facts), ignore_case = true)]
    method: Option<ParetoMethod>,
    /// A watcher, its range [default: 12], and its facing and angle in degrees, clockwise from east; repeat for more
    #[arg(long, value_name = "X,Y[,R[,FACING,ANGLE]]", value_parser = watcher, allow_hyphen_values = true)]
    watcher: Vec<Watcher>,
    /// A matrix with each cell's exposure, in place of watchers
    #[arg(long, value_name = "FILE")]
    exposure: Option<PathBuf>,
    /// What to trade cost against: a formula over cost steps turns climb exposure longest_exposure
    #[arg(long, default_value = "exposure", allow_hyphen_values = true)]
    objective: String,
    /// Individuals in each generation [default: 80]
    #[arg(long, value_name = "N")]
    population: Option<u32>,
    /// Generations bred after generation 0 [default: 200]
    #[arg(long, value_name = "N")]
    generations: Option<u32>,
    /// Exact stops after so many labels, with the front so far [default: 2000000]
    #[arg(long, value_name = "N")]
    max_labels: Option<u32>,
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

impl Pareto {
    pub fn run(&self) -> Result<Report> {
        let (scenario, ()) = self.scenario.open(|_| ())?;
        let (start, goal) = (scenario.settings.start, scenario.settings.goal);
        let mut options =
            ParetoOptions::default().watchers(self.watcher.clone()).objective(self.objective.clone());
        overlay!(self => options; method, population, generations, max_labels);
        overlay!(self.scenario => options; seed);
        if let Some(path) = &self.exposure {
            let matrix = Input::file(path)?;
            options.exposure = Some(read_exposure(&matrix.name, &matrix.bytes, &scenario.grid)?);
        }
        let mut result = pareto(&scenario.graph(), start, goal, &options)?;
        result.ignored.extend(scenario.settings.route.asked());
        warn_of_ignored(options.method.facts(), &result.ignored);
        if result.gave_up {
            let limit = options.max_labels;
            warn(&format!(
                "it stopped at {limit} labels, so dearer trade-offs are missing; raise --max-labels"
            ));
        }
        let routes = count(result.front.len(), "trade-off");
        let mut lines = vec![format!("{} from {start} to {goal}: {routes}", options.method)];
        lines.extend(result.nearest.map(no_route));
        lines.extend(
            result
                .front
                .iter()
                .map(|it| format!("Cost {}, {} {}", figure(it.cost), self.objective, figure(it.objective))),
        );
        let last = result.front.last().and_then(|route| drawing(&scenario, &route.path));
        lines.extend(last.map(|map| format!("\nThe last of them:{map}")));
        Ok(Report { success: result.found, lines, json: serde_json::to_value(result)? })
    }
}
