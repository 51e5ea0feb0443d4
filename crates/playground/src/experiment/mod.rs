//! Many runs, summed up: the paper's experiments, and sweeps of your own.
//!
//! A [`Plan`] numbers the runs. Each depends only on its number, so any thread may do any of them.
//!
//! ```
//! use trilha_playground::experiment::{ExperimentName, ExperimentOptions, Plan};
//! use trilha_core::Grid;
//! use trilha_playground::{Scenario, Settings};
//!
//! let options = ExperimentOptions::default().name(ExperimentName::Cuts).runs(Some(2));
//! let plan = Plan::new(&Scenario::new(Grid::new(1, 1)?, Settings::default().experiment(options))?)?;
//! let trials = (0..plan.len()).map(|index| plan.run(index, || 0.0)).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(plan.table(&trials).rows.len(), 3);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod ablation;
mod chases;
mod curves;
mod design;
mod figures;
mod interval;
mod paper;
mod parameter;
mod plan;
mod sweep;
mod table;
mod tours;

pub use curves::{CurvePoint, Sample};
pub use interval::{ConfidenceInterval, percentage};
pub use plan::{Plan, Trial};
pub use table::{Published, Row, Table};

pub use super::scenario::{Axis, ExperimentName, ExperimentOptions, Parameter, Sweep, SweepMaps};
