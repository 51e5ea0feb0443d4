use super::curves::{CurvePoint, averaged};
use super::design::Case;
use super::interval::{mean, percentage};
use super::{ConfidenceInterval, Trial};
use crate::Method;
use trilha_core::capability::Feature;

report! {
    /// The paper's figures for a row, where it gives any.
    #[derive(Copy, Default)]
    pub struct Published {
        /// The share of runs that arrived.
        pub success: Option<f64>,
        /// The mean number of steps.
        pub cost: Option<f64>,
        /// The steps of the longest route.
        pub longest: Option<f64>,
        /// The mean time.
        pub milliseconds: Option<f64>,
    }

    /// The runs of one method in one case.
    pub struct Row {
        /// The case, or the value on the x axis.
        pub label: String,
        /// The line of a chart that it belongs to.
        pub series: String,
        /// The label as people read it, without ids.
        pub label_title: String,
        /// The series, likewise.
        pub series_title: String,
        pub method: Method,
        /// The runs finished.
        pub runs: u32,
        /// The share that arrived.
        pub success: Option<ConfidenceInterval>,
        /// The cost of the routes that arrived.
        pub cost: Option<ConfidenceInterval>,
        /// The mean optimum over the same runs as `cost`, or over all if none arrived.
        pub optimal: Option<f64>,
        /// The cost of the most expensive route that arrived.
        pub longest: Option<f64>,
        /// The time of a run, arriving or not.
        pub milliseconds: Option<ConfidenceInterval>,
        /// How far over the optimum the routes that arrived were, as a fraction of it.
        pub gap: Option<ConfidenceInterval>,
        /// The mean evaluations spent in a run, by a method that scores routes.
        pub evaluations: Option<f64>,
        /// The paper's figures.
        pub published: Published,
        /// How our success and cost compare with the paper's; empty if there is nothing to compare.
        pub verdict: String,
        /// What a sweep's scenario asks for, and these runs took no account of.
        pub ignored: Vec<Feature>,
        /// How its runs improved, by evaluations. It is empty for a search.
        pub curve: Vec<CurvePoint>,
    }

    /// An experiment's results so far.
    pub struct Table {
        pub title: String,
        /// What the rows' labels are.
        pub axis: String,
        /// What the rows' `cost` measures: "Cost", or "Ticks" in a chase.
        pub measure: String,
        /// What a reader should know, the paper's flaws included.
        pub notes: Vec<String>,
        /// Every row, begun or not. [`Trial::row`] is an index here.
        pub rows: Vec<Row>,
    }
}

impl Row {
    pub(super) fn new(case: &Case, trials: &[&Trial]) -> Self {
        let costs: Vec<f64> = trials.iter().filter_map(|trial| trial.cost).collect();
        let compared = trials.iter().filter(|trial| trial.found || costs.is_empty());
        let optima: Vec<f64> = compared.filter_map(|trial| trial.optimal).collect();
        let times: Vec<f64> = trials.iter().map(|trial| trial.milliseconds).collect();
        let costed =
            trials.iter().filter_map(|trial| trial.cost.zip(trial.optimal)).filter(|pair| pair.1 > 0.0);
        let gaps = costed.map(|(cost, optimal)| cost / optimal - 1.0);
        let gaps = Vec::from_iter(gaps.map(|gap| if gap.abs() < 1e-9 { 0.0 } else { gap }));
        let arrivals = trials.iter().filter(|trial| trial.found).count();
        let spent = Vec::from_iter(trials.iter().filter_map(|trial| Some(trial.evaluations? as f64)));
        let row = Self {
            label: case.label.clone(),
            series: case.series.clone(),
            label_title: case.in_words(&case.label),
            series_title: case.in_words(&case.series),
            method: case.pane.method,
            runs: trials.len() as u32,
            success: ConfidenceInterval::of_rate(arrivals, trials.len()),
            cost: ConfidenceInterval::of_mean(&costs),
            optimal: mean(&optima),
            longest: costs.iter().copied().reduce(f64::max),
            milliseconds: ConfidenceInterval::of_mean(&times),
            // A smoothed route can beat the grid's optimum, and then has no gap to it.
            gap: ConfidenceInterval::of_mean(&gaps).filter(|_| gaps.iter().all(|&gap| gap >= 0.0)),
            evaluations: mean(&spent),
            published: case.published,
            verdict: String::new(),
            ignored: case.ignored.clone(),
            curve: averaged(trials),
        };
        Self { verdict: row.verdict().into(), ..row }
    }

    /// The paper gives either a rate or a cost for a row. Ours differs if its interval leaves that out.
    fn verdict(&self) -> &'static str {
        let (theirs, ours, [above, below]) = match self.published {
            _ if self.runs == 0 => return "",
            Published { success: Some(rate), .. } => {
                (rate, self.success, ["Ours arrives more often", "Ours arrives less often"])
            }
            Published { cost: Some(cost), .. } => {
                (cost, self.cost, ["Our routes are longer", "Our routes are shorter"])
            }
            _ => return "",
        };
        match ours.and_then(|ours| ours.low.zip(ours.high)) {
            None => "Too few arrivals to compare",
            Some((low, _)) if low > theirs => above,
            Some((_, high)) if high < theirs => below,
            Some(_) => "No clear difference",
        }
    }
}

/// Our mean success beside the paper's, once every row has a rate from both.
pub(super) fn overall_success(rows: &[Row]) -> Option<String> {
    let percent = |rate: fn(&Row) -> Option<f64>| {
        Some(percentage(mean(&rows.iter().map(rate).collect::<Option<Vec<_>>>()?)?, 2))
    };
    let (ours, theirs) = (percent(|row| Some(row.success?.mean))?, percent(|row| row.published.success)?);
    Some(format!("Over all rows, ours arrives in {ours}% of runs and the paper's in {theirs}%."))
}
