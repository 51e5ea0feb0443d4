//! A class's marks, by student and task.

use std::collections::{BTreeMap, BTreeSet};

use trilha_core::{Cell, Error, Result};

use super::figures::number;
use super::{Mark, Question, judge, mark_prediction, problem_for, student_key};
use crate::Scenario;
use crate::lesson::{Lesson, LessonStep, Task, TaskKind};

/// How many of each task's mistakes are listed.
const MOST_MISTAKES: usize = 3;

/// What a student did at one step.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// A prediction's answers, with `None` where they asked to be shown.
    pub cells: Vec<Option<Cell>>,
    /// The answers to a question, in order. The first counts.
    pub texts: Vec<String>,
    /// A challenge's scenario, as they left it.
    pub scenario: Option<Scenario>,
}

report! {
    /// A step that is marked. Each is worth one point.
    pub struct TaskColumn {
        /// Its number, from 1.
        pub step: usize,
        pub kind: TaskKind,
        /// The class's mean score.
        pub mean: f64,
        /// The commonest first.
        pub mistakes: Vec<CommonMistake>,
    }

    pub struct CommonMistake {
        pub mistake: String,
        /// How many students made it.
        pub students: usize,
    }

    /// One student's row.
    pub struct StudentMarks {
        pub name: String,
        pub number: String,
        /// The file, and perhaps the line, that the hand-in came from.
        pub source: String,
        /// One for each task.
        pub marks: Vec<Mark>,
        pub total: f64,
    }

    /// A hand-in that was not counted.
    pub struct Rejection {
        pub source: String,
        pub reason: String,
    }

    pub struct Marks {
        /// The lesson's.
        pub title: String,
        pub tasks: Vec<TaskColumn>,
        /// In the order in which they were given.
        pub students: Vec<StudentMarks>,
        pub rejected: Vec<Rejection>,
    }
}

/// Marks the work on a step, given the step's own scenario. It fails where the task cannot be set for this number.
fn mark_work(step: &LessonStep, base: &Scenario, number: &str, work: &Work) -> Result<Mark> {
    let task = step.marked_task().ok_or_else(|| Error::invalid("the step has no task"))?;
    if work.cells.is_empty() && work.texts.is_empty() && work.scenario.is_none() {
        return Ok(Mark::wrong("Gave no answer", "There is no answer."));
    }
    let drawn = step.draw.as_ref().map(|draw| problem_for(draw, base, number)).transpose()?;
    let set = drawn.as_ref().unwrap_or(base);
    let marked = match task {
        Task::Predict(terms) => Ok(mark_prediction(set, terms, &work.cells)?.mark),
        _ if task.kind().is_challenge() => {
            judge(task, set, work.scenario.as_ref().unwrap_or(set)).map(Mark::from)
        }
        _ => Question::of(task, set)?.mark(set, work.texts.first().map_or("", |text| text)),
    };
    Ok(marked.unwrap_or_else(|error| {
        Mark::wrong("Gave an answer that cannot be marked", format!("It cannot be marked: {error}."))
    }))
}

/// Marks hand-ins one at a time.
pub struct Gradebook {
    lesson: Lesson,
    /// Each marked step's index and scenario.
    tasks: Vec<(usize, Scenario)>,
    students: Vec<StudentMarks>,
    /// Each student's row, by [`student_key`].
    rows: BTreeMap<String, usize>,
    rejected: Vec<Rejection>,
}

impl Gradebook {
    /// `open` gives the scenario of the step at an index. It fails where that does, and on a lesson with nothing to mark.
    pub fn new<E: From<Error>>(
        lesson: Lesson,
        mut open: impl FnMut(usize, &LessonStep) -> std::result::Result<Scenario, E>,
    ) -> std::result::Result<Self, E> {
        let mut tasks = Vec::new();
        for (index, step) in lesson.steps.iter().enumerate().filter(|(_, step)| step.marked_task().is_some())
        {
            tasks.push((index, open(index, step)?));
        }
        if tasks.is_empty() {
            return Err(Error::invalid("the lesson has no question, prediction or challenge to mark").into());
        }
        Ok(Self { lesson, tasks, students: Vec::new(), rows: BTreeMap::new(), rejected: Vec::new() })
    }

    pub fn reject(&mut self, source: &str, reason: impl ToString) {
        self.rejected.push(Rejection { source: source.into(), reason: reason.to_string() });
    }

    /// Marks a student's work, which `work` gives for a step's index, and tells whether it got a row. Of several with one
    /// number, the first counts.
    pub fn add(
        &mut self,
        source: &str,
        [name, student]: [&str; 2],
        work: impl Fn(usize) -> Result<Work>,
    ) -> bool {
        let mark = |(index, base): &(usize, Scenario)| {
            let marked =
                work(*index).and_then(|work| mark_work(&self.lesson.steps[*index], base, student, &work));
            marked.map_err(|error| format!("step {} cannot be marked: {error}", index + 1))
        };
        let marks: Vec<Mark> = match self.tasks.iter().map(mark).collect() {
            Ok(marks) => marks,
            Err(reason) => {
                self.reject(source, reason);
                return false;
            }
        };
        let total = marks.iter().map(|mark| mark.score).sum();
        let row = *self.rows.entry(student_key(student)).or_insert(self.students.len());
        let Some(first) = self.students.get(row) else {
            self.students.push(StudentMarks {
                name: name.into(),
                number: student.into(),
                source: source.into(),
                marks,
                total,
            });
            return true;
        };
        let other = match first.marks == marks && first.name == name {
            true => "the same marks".into(),
            false => format!("the name {name} and a total of {}", number(total)),
        };
        let reason = format!(
            "it is a duplicate of number {student} in {}, which counts; this one has {other}",
            first.source
        );
        self.reject(source, reason);
        false
    }

    fn column(&self, place: usize, index: usize) -> TaskColumn {
        let marks = || self.students.iter().map(move |student| &student.marks[place]);
        let mut counts = BTreeMap::<&str, usize>::new();
        marks()
            .flat_map(|mark| BTreeSet::from_iter(&mark.mistakes))
            .for_each(|it| *counts.entry(it).or_default() += 1);
        let mut commonest = || {
            let (&mistake, &students) = counts.iter().rev().max_by_key(|it| it.1)?;
            counts.remove(mistake);
            Some(CommonMistake { mistake: mistake.into(), students })
        };
        TaskColumn {
            step: index + 1,
            kind: self.lesson.steps[index].marked_task().expect("it was chosen for that").kind(),
            mean: marks().fold(0.0, |sum, mark| sum + mark.score) / self.students.len().max(1) as f64,
            mistakes: (0..MOST_MISTAKES).map_while(|_| commonest()).collect(),
        }
    }

    /// The marks so far.
    pub fn marks(&self) -> Marks {
        Marks {
            title: self.lesson.title.clone(),
            tasks: self
                .tasks
                .iter()
                .enumerate()
                .map(|(place, &(index, _))| self.column(place, index))
                .collect(),
            students: self.students.clone(),
            rejected: self.rejected.clone(),
        }
    }
}
