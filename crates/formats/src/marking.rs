//! Marks a lesson's hand-ins, and writes the marks for a grade book.

use std::collections::VecDeque;

use trilha_playground::Scenario;
use trilha_playground::coursework::{Gradebook, Marks, StudentMarks, Work};
use trilha_playground::lesson::{Lesson, LessonStep};

use crate::export::results::written;
use crate::hand_in::{self, HandIn};
use crate::{Error, Result, lesson, link};

/// Marks hand-ins one at a time, so that a caller can show progress.
pub struct Marker {
    fingerprint: String,
    title: String,
    gradebook: Gradebook,
    waiting: VecDeque<(String, Result<HandIn>)>,
    /// That of each row of the marks.
    counted: Vec<HandIn>,
}

fn work_at(hand_in: &HandIn, index: usize) -> trilha_core::Result<Work> {
    let Some(answers) = hand_in.steps.iter().find(|it| it.step == index + 1) else {
        return Ok(Work::default());
    };
    let scenario = answers.frame.as_deref().map(link::decode).transpose();
    let scenario = scenario.map_err(|error| trilha_core::Error::malformed(error.to_string()))?;
    Ok(Work { cells: answers.cells.clone(), texts: answers.texts.clone(), scenario })
}

impl Marker {
    /// `open` gives the scenario of the step at an index. It fails where that does, and on a lesson with nothing to mark.
    pub fn new(lesson: Lesson, mut open: impl FnMut(usize, &LessonStep) -> Result<Scenario>) -> Result<Self> {
        let (fingerprint, title) = (lesson::fingerprint(&lesson)?, lesson.title.clone());
        let gradebook =
            Gradebook::new(lesson, |index, step| open(index, step).map_err(|it| lesson::in_step(index, it)))?;
        Ok(Self { fingerprint, title, gradebook, waiting: VecDeque::new(), counted: Vec::new() })
    }

    /// Queues the hand-ins in a file or in pasted text. `name` says where they came from.
    pub fn queue(&mut self, name: &str, text: &str) {
        self.waiting.extend(hand_in::find(name, text));
    }

    /// Queues a file that could not be read, so that it is listed.
    pub fn queue_unread(&mut self, name: &str, reason: &str) {
        self.waiting.push_back((name.into(), Err(Error::malformed(reason))));
    }

    /// How many are yet to be marked.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Marks or rejects the next, if there is one.
    pub fn mark_next(&mut self) {
        match self.waiting.pop_front() {
            Some((source, Ok(hand_in))) if hand_in.lesson == self.fingerprint => {
                if self
                    .gradebook
                    .add(&source, [&hand_in.name, &hand_in.number], |index| work_at(&hand_in, index))
                {
                    self.counted.push(hand_in);
                }
            }
            Some((source, Ok(HandIn { name, number, title, .. }))) => {
                let which = if title == self.title {
                    "another version of this lesson".into()
                } else {
                    format!("another lesson, “{title}”")
                };
                self.gradebook.reject(&source, format!("{name} ({number}) answered {which}"));
            }
            Some((source, Err(error))) => self.gradebook.reject(&source, error),
            None => {}
        }
    }

    /// The marks so far.
    pub fn marks(&self) -> Marks {
        self.gradebook.marks()
    }

    /// The hand-in behind a row of the marks.
    pub fn hand_in(&self, row: usize) -> Option<&HandIn> {
        self.counted.get(row)
    }
}

/// A spreadsheet would run text that begins as a formula does, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.into() }
}

/// A header, then a row for each student. It begins with a byte-order mark, without which Excel garbles accents.
pub fn marks_to_csv(marks: &Marks) -> String {
    let steps = marks.tasks.iter().map(|task| format!("step {} ({})", task.step, task.kind));
    let header = ["name".into(), "number".into()]
        .into_iter()
        .chain(steps)
        .chain(["total", "out of", "percent"].map(String::from));
    let most = marks.tasks.len() as f64;
    let record = |StudentMarks { name, number, marks, total, .. }: &StudentMarks| {
        let figures = marks.iter().map(|mark| mark.score).chain([*total, most, 100.0 * total / most]);
        [as_text(name), as_text(number)]
            .into_iter()
            .chain(figures.map(|it| ((it * 100.0).round() / 100.0).to_string()))
            .collect()
    };
    format!("\u{feff}{}", written([header.collect()].into_iter().chain(marks.students.iter().map(record))))
}
