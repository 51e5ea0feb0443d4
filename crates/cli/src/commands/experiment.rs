use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use trilha_core::Grid;
use trilha_core::tour::TourMethod;
use trilha_formats::{curves_to_csv, link, read, runs_to_csv, to_csv};
use trilha_playground::experiment::{
    Axis, ConfidenceInterval, ExperimentName, Parameter, Plan, SweepMaps, Table, Trial, percentage,
};
use trilha_playground::{Method, Scenario, Settings};

use crate::destination::Destination;
use crate::input::Input;
use crate::output::{Report, warn_of_ignored};

#[derive(clap::Args)]
pub struct Experiment {
    /// table1, obstacles, table2, figure14, distances, cuts, chase, ablation, tours, tour-ablation or sweep;
    /// or a link or saved scenario
    name: String,
    /// A sweep's map, or the stops of an experiment on tours: a map file, a saved scenario or a share link
    map: Option<PathBuf>,
    /// Runs in each row [default: 10 in table1 and a sweep, 200 in chase, 20 in ablation, 5 on tours, else 30]
    #[arg(long, visible_alias = "seeds", value_name = "N")]
    runs: Option<u32>,
    /// The seed of each row's first run [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Changes no result but the times [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Also write the table to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a row for each run to this file
    #[arg(long, value_name = "FILE")]
    runs_csv: Option<PathBuf>,
    /// Also write the convergence curves to this file
    #[arg(long, value_name = "FILE")]
    curves_csv: Option<PathBuf>,
    /// The cost of the best tour of MAP's stops, to measure gaps against
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    optimum: Option<f64>,
    /// The algorithms of a sweep [default: paper,modern]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    algos: Vec<Method>,
    /// What a sweep varies, a number or a choice, up to twice [default: population=20,40,80]
    #[arg(long, value_name = "PARAMETER=A,B", value_parser = axis)]
    vary: Vec<Axis>,
    /// Sweep a fresh map for each seed, at MAP's size or else 30 × 30
    #[arg(long)]
    generated: bool,
}

fn axis(text: &str) -> Result<Axis> {
    let (parameter, values) = text.split_once('=').context("expected the form population=20,40")?;
    let parameter: Parameter = parameter.trim().parse()?;
    if !parameter.choices().is_empty() {
        return Ok(Axis::default()
            .parameter(parameter)
            .choices(values.split(',').map(String::from).collect()));
    }
    let number = |value: &str| {
        let value = value.trim();
        let is_group = value.len() == 3 && value.starts_with('0') && value.parse::<u32>().is_ok();
        ensure!(!is_group, "commas part the values, so write a thousand as 1000");
        value.parse().with_context(|| format!("\"{value}\" is not a number"))
    };
    Ok(Axis::default().parameter(parameter).values(values.split(',').map(number).collect::<Result<_>>()?))
}

impl Experiment {
    pub fn run(&self) -> Result<Report> {
        let inputs = Vec::from_iter(self.source()?.1.map(PathBuf::from));
        let paths = [&self.csv, &self.runs_csv, &self.curves_csv].map(Option::as_deref);
        let is_repeated =
            (1..3).any(|index| paths[index].is_some() && paths[..index].contains(&paths[index]));
        ensure!(!is_repeated, "each CSV needs a file of its own");
        let [csv, runs_csv, curves_csv] =
            paths.map(|path| path.map(|path| Destination::new(path, &inputs)).transpose());
        let destinations = [csv?, runs_csv?, curves_csv?];
        let plan = Plan::new(&self.scenario()?)?;
        let trials = self.trials(&plan)?;
        let table = plan.table(&trials);
        for method in Method::all().chain(TourMethod::ALL.iter().copied().map(Method::Tour)) {
            let row = table.rows.iter().find(|row| row.method == method);
            row.inspect(|row| warn_of_ignored(method.title(), &row.ignored));
        }
        let texts: [&dyn Fn() -> String; 3] =
            [&|| to_csv(&table), &|| runs_to_csv(&table, &trials), &|| curves_to_csv(&table)];
        for (destination, text) in destinations.iter().zip(texts) {
            destination.as_ref().map_or(Ok(()), |it| it.write(text().as_bytes()))?;
        }
        Ok(Report { success: true, lines: lines(&table), json: serde_json::to_value(table)? })
    }

    /// The experiment that is named, and the file or link to read.
    fn source(&self) -> Result<(Option<ExperimentName>, Option<&Path>)> {
        Ok(match self.name.parse::<ExperimentName>() {
            Ok(name) => (Some(name), self.map.as_deref()),
            Err(_) if link::is_link(&self.name) || Path::new(&self.name).is_file() => {
                ensure!(self.map.is_none(), "a link or saved scenario brings its own map; leave out MAP");
                (None, Some(Path::new(&self.name)))
            }
            Err(error) => return Err(error.into()),
        })
    }

    fn scenario(&self) -> Result<Scenario> {
        let (name, source) = self.source()?;
        let mut scenario = match source.map(Input::map).transpose()? {
            Some(input) => read(&input.name, &input.bytes)?.scenario,
            None => Scenario::new(Grid::new(30, 30)?, Settings::default())?,
        };
        let has_stops = !scenario.settings.tour.stops.is_empty();
        ensure!(has_stops || self.optimum.is_none(), "--optimum is for a MAP that has stops");
        let options = &mut scenario.settings.experiment;
        options.optimum = self.optimum.or(options.optimum);
        (options.name, options.seed) = (name.unwrap_or(options.name), self.seed.unwrap_or(options.seed));
        if options.name != ExperimentName::Sweep {
            let plain = self.algos.is_empty() && self.vary.is_empty() && !self.generated;
            ensure!(plain, "--algos, --vary and --generated are for a sweep, not {}", options.name);
            let takes_stops = matches!(options.name, ExperimentName::Tours | ExperimentName::TourAblation);
            if self.map.is_some() && !(takes_stops && has_stops) {
                eprintln!("warning: {} brings its own maps (ignored: MAP)", options.name);
            }
            options.runs = self.runs.or(options.runs);
            return Ok(scenario);
        }
        ensure!(source.is_some() || self.generated, "a sweep needs a MAP, or --generated");
        let sweep = &mut options.sweep;
        sweep.seeds = self.runs.unwrap_or(sweep.seeds);
        if !self.algos.is_empty() {
            sweep.methods.clone_from(&self.algos);
        }
        if !self.vary.is_empty() {
            sweep.axes.clone_from(&self.vary);
        }
        if self.generated {
            sweep.maps = SweepMaps::Generated;
        }
        Ok(scenario)
    }

    fn trials(&self, plan: &Plan) -> Result<Vec<Trial>> {
        let threads = self.threads.map_or(0, |threads| threads.get().min(plan.len()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        // The bar hides itself unless standard error is a terminal.
        let (bar, began) = (ProgressBar::new(plan.len() as u64), Instant::now());
        let run = |index| plan.run(index, || began.elapsed().as_secs_f64() * 1e3).inspect(|_| bar.inc(1));
        let trials: trilha_core::Result<_> =
            pool.install(|| (0..plan.len()).into_par_iter().map(run).collect());
        bar.finish_and_clear();
        Ok(trials?)
    }
}

/// The table in aligned columns, less those that are empty.
fn lines(table: &Table) -> Vec<String> {
    type Format = fn(f64) -> String;
    let (amount, rate): (Format, Format) = (|value| format!("{value:.1}"), |share| percentage(share, 1));
    let plain = |value: Option<f64>, format: Format| value.map(format).unwrap_or_default();
    let spread = |ours: Option<ConfidenceInterval>, format: Format| match ours {
        Some(ConfidenceInterval { mean, low: Some(low), high: Some(high), .. }) => {
            format!("{} ({} to {})", format(mean), format(low), format(high))
        }
        _ => plain(ours.map(|ours| ours.mean), format),
    };
    let titles = [
        &*table.axis,
        "Method",
        "Runs",
        "Success, %",
        "Published",
        &*table.measure,
        "Published",
        "Optimum",
        "Over it, %",
        "Evaluations",
        "Longest",
        "Published",
        "Time, ms",
        "Published",
        "Verdict",
    ];
    let mut cells = vec![titles.map(String::from)];
    cells.extend(table.rows.iter().map(|row| {
        [
            row.label_title.clone(),
            row.series_title.clone(),
            row.runs.to_string(),
            spread(row.success, rate),
            plain(row.published.success, rate),
            spread(row.cost, amount),
            plain(row.published.cost, amount),
            plain(row.optimal, amount),
            spread(row.gap, |share| percentage(share, 2)),
            plain(row.evaluations, |count| format!("{count:.0}")),
            plain(row.longest, amount),
            plain(row.published.longest, amount),
            spread(row.milliseconds, amount),
            plain(row.published.milliseconds, amount),
            row.verdict.clone(),
        ]
    }));
    let mut lines = vec![String::new(); cells.len()];
    for column in (0..titles.len()).filter(|&column| cells[1..].iter().any(|row| !row[column].is_empty())) {
        let width = cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0) + 2;
        lines.iter_mut().zip(&cells).for_each(|(line, row)| *line += &format!("{:width$}", row[column]));
    }
    let key = ["".into(), "Brackets hold 95% intervals. Means are over the runs that succeeded.".into()];
    let rows = lines.iter().map(|line| line.trim_end().into());
    [table.title.clone()].into_iter().chain(rows).chain(key).chain(table.notes.iter().cloned()).collect()
}
