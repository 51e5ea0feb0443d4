//! A student's answers to a lesson, as a link or a small file. `docs/classroom.md` describes both.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use trilha_core::{Cell, check_range};
use trilha_playground::coursework::{MAX_ANSWER, student_key};
use trilha_playground::lesson::{MAX_ANSWERS, MAX_STEPS};
use trilha_playground::scenario::MAX_TITLE;

use crate::link::{defaults, pack_json, unpack_json, unwrapped};
use crate::text::lines;
use crate::{Error, Result, from_value, json};

const FORMAT: &str = "trilha-hand-in";
const PREFIX: &str = "handin";
const VERSION: u64 = 1;

/// Everything that a student hands in. It holds no score, and any that a file has is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandIn {
    pub name: String,
    pub number: String,
    /// The lesson's [fingerprint](crate::lesson::fingerprint).
    pub lesson: String,
    /// The lesson's title, for a teacher who has opened another.
    pub title: String,
    pub steps: Vec<StepAnswers>,
}

/// What a student did at one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepAnswers {
    /// Its number, from 1.
    pub step: usize,
    /// A prediction's answers, with `None` where they asked to be shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "(Cell | null)[]"))]
    pub cells: Vec<Option<Cell>>,
    /// The answers to a question, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub texts: Vec<String>,
    /// A challenge's scenario as they left it, as a share link's fragment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<String>,
}

impl HandIn {
    fn validate(&self) -> Result<()> {
        if self.name.trim().is_empty() || student_key(&self.number).is_empty() {
            return Err(Error::malformed("a hand-in needs the student's name and number"));
        }
        for (what, text) in [("name", &self.name), ("number", &self.number), ("title", &self.title)] {
            check_range(&format!("the {what}'s length"), text.chars().count(), 0..=MAX_TITLE)?;
        }
        check_range("the number of steps", self.steps.len(), 0..=MAX_STEPS)?;
        for StepAnswers { cells, texts, .. } in &self.steps {
            check_range("the number of answers", cells.len().max(texts.len()), 0..=MAX_ANSWERS)?;
            texts.iter().try_for_each(|it| {
                check_range("an answer's length", it.trim().chars().count(), 0..=MAX_ANSWER)
            })?;
        }
        Ok(())
    }

    /// The fragment that holds it, without the `#`. It fails without a name and a number, and past a limit.
    pub fn to_link(&self) -> Result<String> {
        self.validate().map(|()| format!("{PREFIX}{VERSION}.{}", pack_json(&defaults::to_value(self))))
    }

    /// The text of its file. It fails where [`to_link`](Self::to_link) does.
    pub fn to_json(&self) -> Result<String> {
        self.validate()?;
        let label = [("format".into(), FORMAT.into()), ("version".into(), VERSION.into())];
        Ok(format!("{}\n", Value::from_iter(label.into_iter().chain(crate::lesson::fields_of(self)))))
    }

    fn of(version: Option<u64>, fields: impl FnOnce() -> Result<Value>) -> Result<Self> {
        match version {
            Some(VERSION) => {}
            Some(2..) => {
                return Err(Error::unsupported("it is from a newer version of Trilha; update to mark it"));
            }
            _ => return Err(Error::malformed("it is damaged: it has no version")),
        }
        let hand_in: Self =
            from_value(fields()?).map_err(|error| Error::malformed(format!("it is damaged: {error}")))?;
        hand_in.validate().map(|()| hand_in)
    }
}

/// Each link's version and the rest of its line.
fn links(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let parts = line.split(PREFIX).skip(1).filter_map(|part| part.split_once('.'));
    parts.filter(|(version, rest)| {
        version.parse::<u64>().is_ok() && (rest.is_empty() || rest.starts_with('e'))
    })
}

fn of_link((version, rest): (&str, &str)) -> Result<HandIn> {
    HandIn::of(version.parse().ok(), || {
        unpack_json(rest).map_err(|_| Error::malformed("the link is cut off or damaged"))
    })
}

fn of_file(text: &str) -> Result<HandIn> {
    let fields: Map<String, Value> = serde_json::from_str(&json::with_whole_numbers(text))
        .map_err(|_| Error::malformed("the file is cut off or damaged"))?;
    match fields.get("format").and_then(Value::as_str) {
        Some(FORMAT) => HandIn::of(fields.get("version").and_then(Value::as_u64), || Ok(fields.into())),
        _ => Err(Error::malformed("it is not a hand-in")),
    }
}

/// Whether text is meant as a hand-in's file, or holds a hand-in's link.
pub fn holds_hand_ins(text: &str) -> bool {
    if json::is_object(text) { json::has_format(text, FORMAT) } else { links(text).next().is_some() }
}

/// The hand-ins in a file, or in some rows of a spreadsheet, each with where it came from. A row without one is listed
/// too, since it may be a student who pasted something else.
pub fn find(name: &str, text: &str) -> Vec<(String, Result<HandIn>)> {
    let text = text.trim_start_matches('\u{feff}');
    let whole = |result| vec![(name.to_owned(), result)];
    match links(text).take(2).count() {
        _ if json::is_object(text) => return whole(of_file(text)),
        0 if text.starts_with("PK") => {
            return whole(Err(Error::unsupported(
                "it is a workbook or an archive; unpack it, or save it as CSV",
            )));
        }
        0 => return whole(Err(Error::malformed("it holds no hand-in"))),
        // Mail may have wrapped a link that is on its own.
        1 if links(text).all(|link| of_link(link).is_err()) => {
            if let Some(Ok(hand_in)) = links(&unwrapped(text)).next().map(of_link) {
                return whole(Ok(hand_in));
            }
        }
        _ => {}
    }
    let is_filled = |line: &str| line.contains(char::is_alphanumeric);
    // Above the first link, a row with no address in it is a title or a header.
    let is_heading =
        |line: &str| links(line).next().is_none() && !line.contains("://") && !line.contains('@');
    let rows = lines(text).filter(|row| is_filled(row.1)).skip_while(|row| is_heading(row.1));
    let found = |(number, line): (usize, &str)| {
        let mut found = Vec::from_iter(links(line).map(of_link));
        if found.is_empty() {
            let start = String::from_iter(line.trim().chars().take(60));
            found.push(Err(Error::malformed(format!("it holds no hand-in's link, and begins: {start}"))));
        }
        found.into_iter().map(move |result| (format!("{name}, line {number}"), result))
    };
    let mut found = Vec::from_iter(rows.flat_map(found));
    if let [(source, _)] = &mut found[..] {
        *source = name.into();
    }
    found
}
