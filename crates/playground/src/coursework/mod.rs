//! Sets a step's task for one student, and marks what they did. The page and the command line both mark here.

mod against;
mod cell_lists;
mod challenge;
mod feasibility;
mod figures;
mod gradebook;
mod prediction;
mod problems;
mod question;
mod referee;
mod worksheet;

pub use against::{Comparison, Difference, compare};
pub use cell_lists::read_trace;
pub use challenge::{Judgement, judge, restored};
pub use feasibility::{fewest_moves, most_excess, why_impossible};
pub use gradebook::{CommonMistake, Gradebook, Marks, Rejection, StudentMarks, TaskColumn, Work};
pub use prediction::{Attempt, Predicted, Reply, mark_prediction};
pub use problems::{check_limits, problem_for, student_key};
pub use question::{Given, MAX_ANSWER, Question};
pub use referee::fixes_ties;
pub use worksheet::{OpenEntry, Worksheet, WorksheetRow, worksheet};

use trilha_core::Result;

use crate::Scenario;
use crate::lesson::LessonStep;

/// How many students' problems a step's question is tried on.
const TRIED_NUMBERS: u32 = 12;

/// Fails unless every student can be given the step's problem, and its question has an answer. `base` is its own scenario.
pub fn check_step(step: &LessonStep, base: &Scenario) -> Result<()> {
    let question = step.task.as_ref().filter(|task| task.kind().is_question());
    let ask = |scenario: &Scenario| question.map_or(Ok(()), |task| Question::of(task, scenario).map(drop));
    let Some(draw) = &step.draw else { return ask(base) };
    check_limits(draw, base)?;
    (1..=TRIED_NUMBERS).try_for_each(|number| ask(&problem_for(draw, base, &number.to_string())?))
}

report! {
    /// What some work on a task earns.
    #[derive(Default)]
    pub struct Mark {
        /// From 0 to 1.
        pub score: f64,
        /// Why, in a sentence or two.
        pub reason: String,
        /// The kinds of mistake in it, in words that are the same for everyone who makes them.
        pub mistakes: Vec<String>,
    }
}

impl Mark {
    fn right(reason: impl Into<String>) -> Self {
        Self { score: 1.0, reason: reason.into(), mistakes: Vec::new() }
    }

    fn wrong(mistake: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { score: 0.0, reason: reason.into(), mistakes: vec![mistake.into()] }
    }
}
