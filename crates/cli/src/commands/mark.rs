use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use indicatif::ProgressBar;
use trilha_formats::marking::{Marker, marks_to_csv};
use trilha_formats::{hand_in, lesson, read, to_text};
use trilha_playground::Scenario;
use trilha_playground::coursework::Marks;
use trilha_playground::lesson::LessonStep;

use crate::destination::Destination;
use crate::input::Input;
use crate::output::{Report, count};

/// The page's examples, which a lesson's steps may name.
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../web/src/examples/data");

#[derive(clap::Args)]
pub struct Mark {
    /// The lesson's file or link
    lesson: PathBuf,
    /// Hand-ins: their files or links, folders of files, or spreadsheets of links saved as CSV
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Write the marks to this file, for a grade book
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
}

fn open_step(_: usize, step: &LessonStep) -> trilha_formats::Result<Scenario> {
    let name = step.example.as_deref().map(std::ffi::OsStr::new);
    let file = EXAMPLES.files().find(|file| file.path().file_stem() == name);
    lesson::scenario(
        step,
        file.map(|file| read("the example", file.contents())).transpose()?.map(|it| it.scenario),
    )
}

/// A file's text or, if there is no such file and the argument is a link, that link.
fn text_of(argument: &Path, is_link: fn(&str) -> bool) -> Result<String> {
    Ok(match argument.to_str() {
        Some(text) if !argument.exists() && is_link(text) => text.into(),
        _ => to_text(&Input::file(argument)?.bytes).into_owned(),
    })
}

/// The files in a folder and in those under it, as a course's site exports them, less any that are hidden.
fn files_under(path: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    match path.is_dir() {
        true => {
            let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
            let paths = entries.filter_map(|entry| {
                entry.map_or_else(
                    |error| error.path().map(Path::to_owned),
                    |it| (!it.file_type().is_dir()).then(|| it.into_path()),
                )
            });
            paths.collect()
        }
        false => vec![path.into()],
    }
}

impl Mark {
    pub fn run(&self) -> Result<Report> {
        let is_lesson =
            |path: &PathBuf| path.is_file() && same_file::is_same_file(path, &self.lesson).unwrap_or(false);
        let files = Vec::from_iter(
            self.files.iter().flat_map(|path| files_under(path)).filter(|path| !is_lesson(path)),
        );
        let inputs = [&files[..], std::slice::from_ref(&self.lesson)].concat();
        let csv = self.csv.as_deref().map(|path| Destination::new(path, &inputs)).transpose()?;
        let lesson = lesson::read(&text_of(&self.lesson, lesson::is_link)?).context("LESSON")?;
        let mut marker = Marker::new(lesson, open_step)?;
        for (number, path) in (1..).zip(&files) {
            let is_link = !path.exists() && path.to_str().is_some_and(hand_in::holds_hand_ins);
            let name = if is_link { format!("link {number}") } else { path.display().to_string() };
            match text_of(path, hand_in::holds_hand_ins) {
                Ok(text) => marker.queue(&name, &text),
                Err(error) => marker.queue_unread(&name, &format!("{error:#}")),
            }
        }
        // The bar hides itself unless standard error is a terminal.
        let bar = ProgressBar::new(marker.waiting() as u64);
        bar.wrap_iter(0..marker.waiting()).for_each(|_| marker.mark_next());
        bar.finish_and_clear();
        let marks = marker.marks();
        if let Some(csv) = csv {
            csv.write(marks_to_csv(&marks).as_bytes())?;
        }
        Ok(Report {
            success: !marks.students.is_empty(),
            lines: lines(&marks),
            json: serde_json::to_value(marks)?,
        })
    }
}

fn lines(Marks { title, tasks, students, rejected, .. }: &Marks) -> Vec<String> {
    let row = |name: &str, number: &str, figures: Vec<String>| {
        format!("{name:<24}  {number:<12}{}", String::from_iter(figures.iter().map(|it| format!("{it:>9}"))))
    };
    let steps = tasks.iter().map(|task| format!("Step {}", task.step)).chain(["Total".into()]);
    let heading = format!("{title}: {}, out of {}", count(students.len(), "student"), tasks.len());
    let mut lines = vec![heading, row("Name", "Number", steps.collect())];
    for student in students {
        let figures = student.marks.iter().map(|mark| mark.score).chain([student.total]);
        lines.push(row(&student.name, &student.number, figures.map(|it| format!("{it:.2}")).collect()));
    }
    let mistakes = tasks.iter().flat_map(|task| task.mistakes.iter().map(move |it| (task.step, it)));
    let mistakes =
        mistakes.map(|(step, it)| format!("Step {step}: {} ({})", it.mistake, count(it.students, "student")));
    let rejected = rejected.iter().map(|it| format!("{}: {}", it.source, it.reason));
    for (heading, items) in
        [("Commonest mistakes", Vec::from_iter(mistakes)), ("Not counted", rejected.collect())]
    {
        lines.extend([String::new(), heading.into()].into_iter().filter(|_| !items.is_empty()));
        lines.extend(items);
    }
    // A student's name must not move the cursor or start a line of its own.
    lines.iter().map(|line| line.replace(char::is_control, " ")).collect()
}
