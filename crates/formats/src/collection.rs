//! Lessons and exports of My maps. Each holds several scenarios, which are its levels.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use trilha_playground::Scenario;

use crate::diagnostics::Diagnostics;
use crate::{Error, Result, json, link};

const LESSON: &str = "trilha-lesson";
const SHELF: &str = "trilha-maps";
const MOST_STEPS: usize = 50;
const SKIPPED: &str = "a lesson's texts and tasks are for the playground, and were skipped";

#[derive(Deserialize)]
struct Version {
    version: u64,
}

#[derive(Deserialize)]
struct Shelf {
    maps: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    title: String,
    link: String,
}

#[derive(Deserialize)]
struct Lesson<Steps> {
    steps: Steps,
}

#[derive(Default, Deserialize)]
struct Step {
    link: Option<String>,
    example: Option<String>,
    map: Option<Value>,
    settings: Option<Value>,
    /// In a lesson's link: the groups of settings that differ from the last frame's.
    frame: Option<Map<String, Value>>,
}

pub(crate) fn is_collection(text: &str) -> bool {
    if json::is_object(text) {
        json::has_format(text, LESSON) || json::has_format(text, SHELF)
    } else {
        lesson_fragment(text).is_some()
    }
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<Scenario> {
    let step_of = |count: usize, diagnostics: &mut Diagnostics| {
        if !(1..=MOST_STEPS).contains(&count) {
            return Err(Error::malformed(format!("a lesson has from 1 to {MOST_STEPS} steps")));
        }
        diagnostics.say(SKIPPED);
        diagnostics.level((1..=count).map(|number| format!("step {number}")).collect(), Some(0))
    };
    if !json::is_object(text) {
        let lesson = LessonLink::parse(text)?;
        return lesson.scenario(step_of(lesson.steps, diagnostics)?);
    }
    let text = &*json::with_whole_numbers(text);
    check_version(json::parse::<Version>(text)?.version)?;
    if json::has_format(text, SHELF) {
        return read_shelf(json::parse(text)?, diagnostics);
    }
    let mut steps = json::parse::<Lesson<Vec<Step>>>(text)?.steps;
    let place = step_of(steps.len(), diagnostics)?;
    steps.swap_remove(place).scenario().map_err(|error| blame(place, &error))
}

fn read_shelf(shelf: Shelf, diagnostics: &mut Diagnostics) -> Result<Scenario> {
    let (mut names, mut places) = (Vec::new(), Vec::new());
    for Entry { title, link } in &shelf.maps {
        // A damaged lesson is named once, and refused only if it is chosen.
        let steps = LessonLink::parse(link).map_or(0, |lesson| lesson.steps.min(MOST_STEPS));
        names.extend((steps == 0).then(|| title.clone()));
        names.extend((1..=steps).map(|number| format!("{title}, step {number}")));
        places.extend((0..steps.max(1)).map(|step| (link, step)));
    }
    if names.is_empty() {
        return Err(Error::malformed("this export of My maps holds no map"));
    }
    match places[diagnostics.level(names, Some(0))?] {
        (link, step) if lesson_fragment(link).is_some() => {
            diagnostics.say(SKIPPED);
            LessonLink::parse(link)?.scenario(step)
        }
        (link, _) => link::decode(link),
    }
}

fn check_version(version: u64) -> Result<()> {
    match version {
        1 => Ok(()),
        _ => Err(Error::unsupported("it is from a newer version of Trilha; update to open it")),
    }
}

fn blame(place: usize, error: &Error) -> Error {
    Error::malformed(format!("step {} of the lesson cannot be opened: {error}", place + 1))
}

impl Step {
    fn scenario(self) -> Result<Scenario> {
        let settings = self.settings.unwrap_or_else(|| json!({}));
        match (self.link, self.map, self.example) {
            (Some(link), None, None) => {
                let Scenario { grid, settings: own, .. } = link::decode(&link)?;
                Ok(Scenario::new(grid, link::defaults::changed(link::defaults::to_value(&own), settings)?)?)
            }
            (None, Some(map), None) => json::from_json(
                &json!({ "format": "trilha", "version": 1, "map": map, "settings": settings }).to_string(),
            ),
            (None, None, Some(example)) => Err(Error::unsupported(format!(
                "it names the playground's example {example:?}; open it there, and share that step"
            ))),
            _ => Err(Error::malformed(r#"it needs just one of "link", "example" and "map""#)),
        }
    }
}

/// The version and the rest of a `lesson<version>.<rest>` that begins the text or follows a `#`.
fn lesson_fragment(text: &str) -> Option<(u64, &str)> {
    let parts = text.trim().split('#').filter_map(|part| part.strip_prefix("lesson")?.split_once('.'));
    // Zlib data begins with these, as a title such as `lesson1.txt` does not.
    parts
        .filter(|(_, rest)| ["eJ", "eN", "eA", "eF"].iter().any(|mark| rest.starts_with(mark)))
        .find_map(|(version, rest)| Some((version.parse().ok()?, rest)))
}

/// `lesson1.<head>.<step>.<map>.<step>.<map>…`
struct LessonLink {
    steps: usize,
    /// Those after the head.
    parts: Vec<String>,
}

impl LessonLink {
    fn parse(text: &str) -> Result<Self> {
        let (version, rest) = lesson_fragment(text).unwrap_or_default();
        check_version(version)?;
        let rest: String = rest.replace("%20", "").split_whitespace().collect();
        let mut parts = rest.split('.').take(2 * MOST_STEPS + 1);
        let Lesson { steps } = link::unpack_json(parts.next().unwrap_or_default())?;
        Ok(Self { steps, parts: parts.map(String::from).collect() })
    }

    fn part(&self, place: usize) -> &str {
        self.parts.get(place).map_or("", |part| part)
    }

    fn scenario(&self, place: usize) -> Result<Scenario> {
        let (mut groups, mut step) = (Map::new(), Step::default());
        for earlier in 0..=place {
            step = link::unpack_json(self.part(2 * earlier)).map_err(|error| blame(earlier, &error))?;
            groups.extend(step.frame.clone().unwrap_or_default());
        }
        if step.frame.is_some() {
            groups.retain(|_, group| !group.is_null());
            let own = self.part(2 * place + 1);
            let shared = own.parse::<u8>().ok().and_then(|number| (2 * usize::from(number)).checked_sub(1));
            step.link = Some(link::from_parts(&groups.into(), shared.map_or(own, |part| self.part(part))));
        }
        step.scenario().map_err(|error| blame(place, &error))
    }
}
