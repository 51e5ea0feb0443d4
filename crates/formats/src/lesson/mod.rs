//! A lesson as a JSON file or as a link. `docs/classroom.md` describes both.

mod fingerprint;
mod link;

pub use fingerprint::fingerprint;
pub use link::{is_link, to_link};
use serde_json::{Map, Value, json};
use serde_path_to_error::Segment;
use trilha_core::map::Patch;
use trilha_playground::Scenario;
use trilha_playground::lesson::{Lesson, LessonStep, MAX_STEPS, Solution, Task, TaskKind};

use crate::link::defaults;
use crate::{Error, Result, from_value, json};

const FORMAT: &str = "trilha-lesson";
const VERSION: u64 = 1;
/// The most characters in a lesson's file, or in all of its steps' links.
pub const MAX_CHARACTERS: usize = 32_000_000;

type Fields = Map<String, Value>;

/// Whether text begins as a lesson's file or link does. A title such as `lesson1.txt` does not.
pub fn is_lesson(text: &str) -> bool {
    if json::is_object(text) { json::has_format(text, FORMAT) } else { link::is_packed(text) }
}

/// Reads a file's text, a fragment, or a URL on any host. It fails on one that is damaged, invalid, too long or from
/// a newer version, and names the step at fault. The steps' scenarios are left to [`scenario`].
pub fn read(text: &str) -> Result<Lesson> {
    let (head, steps) = read_steps(text)?;
    Ok(Lesson { steps: steps.into_iter().collect::<Result<_>>()?, ..head })
}

/// The lesson without its steps, and each step or what is wrong with it.
pub(crate) fn read_steps(text: &str) -> Result<(Lesson, Vec<Result<LessonStep>>)> {
    check_length(text.chars().count())?;
    let is_file = text.trim_start().starts_with('{') || !is_link(text);
    let (mut head, steps) = if is_file { split_file(text) } else { link::split(text) }?;
    head.entry("title").or_insert("".into());
    head.insert("steps".into(), json!([]));
    let head: Lesson = from_value(head.into()).map_err(unreadable)?;
    head.validate().map_err(unreadable)?;
    let read = |(index, step): (_, Result<_>)| read_step(step?).map_err(|error| in_step(index, error));
    Ok((head, steps.into_iter().enumerate().map(read).collect()))
}

fn split_file(text: &str) -> Result<(Fields, Vec<Result<Value>>)> {
    let text = json::with_whole_numbers(text);
    let mut reader = serde_json::Deserializer::from_str(&text);
    let mut file: Fields =
        serde_path_to_error::deserialize(&mut reader).map_err(|error| match error.path().iter().nth(1) {
            Some(&Segment::Seq { index }) => in_step(index, "the file is cut off or damaged there"),
            _ => unreadable("the file is cut off or damaged"),
        })?;
    reader.end().map_err(|_| unreadable("the file is cut off or damaged"))?;
    match (file.remove("format"), file.remove("version").and_then(|it| it.as_u64())) {
        (Some(format), Some(version)) if format == FORMAT => check_version(version)?,
        _ => {
            return Err(unreadable(format!(
                r#"a lesson needs "format": "{FORMAT}" and "version": {VERSION}"#
            )));
        }
    }
    let Some(Value::Array(steps)) = file.remove("steps") else {
        return Err(unreadable(r#"it has no list of "steps""#));
    };
    check_count(steps.len())?;
    Ok((file, steps.into_iter().map(Ok).collect()))
}

/// Fills in what version 1 may leave out.
fn read_step(step: Value) -> Result<LessonStep> {
    let Value::Object(mut fields) = step else { return Err(Error::malformed("it must be an object")) };
    fields.entry("text").or_insert("".into());
    let task = fields.remove("task").map(read_task).transpose();
    let task = task.map_err(|error| Error::malformed(format!("in its task, {error}")))?;
    let step = LessonStep { task, ..from_value(fields.into())? };
    step.validate()?;
    Ok(step)
}

/// Each kind is read apart, since serde names no field within a tagged enum.
fn read_task(task: Value) -> Result<Task> {
    let mut fields = if let Value::Object(fields) = task { fields } else { Fields::new() };
    let kind = fields.remove("kind").unwrap_or_default();
    fields.entry("pane").or_insert("left".into());
    match kind.as_str().ok_or_else(|| Error::malformed(r#"there is no "kind""#))?.parse()? {
        TaskKind::Predict => from_value(fields.into()).map(Task::Predict),
        TaskKind::Formula => from_value(fields.into()).map(Task::Formula),
        TaskKind::Generations => from_value(fields.into()).map(Task::Generations),
        TaskKind::Evaluations => from_value(fields.into()).map(Task::Evaluations),
        TaskKind::Value => from_value(fields.into()).map(Task::Value),
        TaskKind::OpenList => from_value(fields.into()).map(Task::OpenList),
        TaskKind::Order => from_value(fields.into()).map(Task::Order),
        TaskKind::Number => from_value(fields.into()).map(Task::Number),
        TaskKind::Choice => from_value(fields.into()).map(Task::Choice),
        TaskKind::Chance => from_value(fields.into()).map(Task::Chance),
        TaskKind::Child => from_value(fields.into()).map(Task::Child),
        TaskKind::Walls => {
            fields.entry("excess").or_insert(0.5.into());
            from_value(fields.into()).map(Task::Walls)
        }
    }
}

/// The text of a lesson's file.
pub fn to_json(lesson: &Lesson) -> String {
    let label = [("format".into(), FORMAT.into()), ("version".into(), VERSION.into())];
    format!("{:#}\n", Value::from_iter(label.into_iter().chain(fields_of(lesson))))
}

/// The scenario that a step opens. Only the page has the examples, so it passes the one that the step names. It fails
/// without that, or if the link, the map or the settings are invalid.
pub fn scenario(step: &LessonStep, example: Option<Scenario>) -> Result<Scenario> {
    let changes = Value::from(step.settings.clone().unwrap_or_default());
    let Scenario { grid, settings, .. } = match (&step.map, &step.link, example) {
        (Some(map), ..) => {
            let file = json!({ "format": "trilha", "version": 1, "map": map, "settings": changes });
            return json::from_embedded_json(&file.to_string());
        }
        (_, Some(link), _) => crate::link::decode(link)?,
        (.., Some(example)) => example,
        _ => {
            let name = step.example.as_deref().unwrap_or_default();
            let cause =
                format!("it names the playground's example {name:?}; open it there, and share that step");
            return Err(Error::unsupported(cause));
        }
    };
    Ok(Scenario::new(grid, defaults::changed(defaults::to_value(&settings), changes)?)?)
}

/// A step's scenario with a solution applied. It fails if a wall is off the map or on an end, or a setting is invalid.
pub fn solved(Scenario { mut grid, settings, .. }: Scenario, solution: &Solution) -> Result<Scenario> {
    for &cell in solution.walls.iter().flatten() {
        grid.check_inside("the wall", cell)?;
        grid.edit(&Patch::wall(cell, true))?;
    }
    let changes = Value::from(solution.settings.clone().unwrap_or_default());
    Ok(Scenario::new(grid, defaults::changed(defaults::to_value(&settings), changes)?)?)
}

pub(crate) fn fields_of(value: &impl serde::Serialize) -> Fields {
    serde_json::from_value(defaults::to_value(value)).unwrap_or_default()
}

fn check_length(characters: usize) -> Result<()> {
    match characters {
        ..=MAX_CHARACTERS => Ok(()),
        _ => Err(Error::too_large("the lesson is past the limit of 32 million characters")),
    }
}

fn check_version(version: u64) -> Result<()> {
    match version {
        VERSION => Ok(()),
        _ => Err(Error::unsupported("the lesson is from a newer version of Trilha; update to open it")),
    }
}

fn check_count(steps: usize) -> Result<()> {
    match steps {
        0 => Err(unreadable("a lesson needs a step")),
        1..=MAX_STEPS => Ok(()),
        _ => Err(unreadable(format!("a lesson has at most {MAX_STEPS} steps"))),
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the lesson cannot be opened: {cause}"))
}

pub(crate) fn in_step(index: usize, cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("step {} of the lesson cannot be opened: {cause}", index + 1))
}
