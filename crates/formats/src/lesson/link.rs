//! `lesson1.<head>.<step>.<map>.<step>.<map>…`. Each part has its own checksum, so damage can be traced to a step.
//!
//! A step's `frame` holds the groups of settings that differ from the last frame's, with null for one that is back at
//! its default. Its map is the map's part of a share link, or the number of an earlier step that has the same.

use serde_json::Value;
use trilha_playground::lesson::{Lesson, MAX_STEPS};

use super::{Fields, VERSION, check_count, check_length, check_version, fields_of, in_step};
use crate::link::{self, fragments, pack_json, unpack_json};
use crate::{Error, Result};

/// Whether text is meant as a lesson's link, sound or not.
pub fn is_link(text: &str) -> bool {
    fragments(text.trim(), "lesson").next().is_some()
}

/// Whether its head also begins as zlib data does.
pub(super) fn is_packed(text: &str) -> bool {
    fragments(text.trim(), "lesson")
        .any(|(_, rest)| ["eJ", "eN", "eA", "eF"].iter().any(|it| rest.starts_with(it)))
}

/// The version and the parts of a link, without the sentence or the query that may follow them.
fn parts_of<'a>(text: &'a str, prefix: &'a str) -> Option<(&'a str, Vec<&'a str>)> {
    let (version, rest) = fragments(text, prefix).next()?;
    let body = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"._-".contains(it)).next()?;
    Some((version, body.split('.').take(2 * MAX_STEPS + 1).collect()))
}

/// The fragment that holds a lesson, without the `#`. It fails if the settings in a step's link are damaged.
pub fn to_link(lesson: &Lesson) -> Result<String> {
    let mut head = fields_of(lesson);
    head.insert("steps".into(), lesson.steps.len().into());
    let mut parts = vec![format!("lesson{VERSION}"), pack_json(&head.into())];
    let (mut maps, mut last) = (Vec::new(), Fields::new());
    for step in &lesson.steps {
        let (mut fields, own) = (fields_of(step), link::unwrapped(step.link.as_deref().unwrap_or_default()));
        let mut map = "0";
        if let Some(("1", own)) = parts_of(&own, "v")
            && let [settings, own_map, ..] = own[..]
        {
            let frame: Fields = unpack_json(settings)?;
            let changed = last.keys().chain(frame.keys()).filter(|&name| last.get(name) != frame.get(name));
            let changes = Value::from_iter(changed.map(|name| (name, frame.get(name).cloned())));
            fields.shift_remove("link");
            fields.insert("frame".into(), changes);
            (map, last) = (own_map, frame);
        }
        let shared = maps.iter().position(|earlier| map != "0" && earlier == map);
        parts.extend([pack_json(&fields.into()), shared.map_or(map.into(), |index| (index + 1).to_string())]);
        maps.push(map.to_owned());
    }
    Ok(parts.join("."))
}

/// The head, and each step as a file would have it.
pub(super) fn split(text: &str) -> Result<(Fields, Vec<Result<Value>>)> {
    let text = link::unwrapped(text);
    let (version, parts) = parts_of(&text, "lesson").unwrap_or_default();
    check_version(version.parse().unwrap_or(u64::MAX))?;
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let head: Fields = unpack_json(part(0)).map_err(|_| {
        Error::malformed(
            "the lesson's link is cut off or damaged before its first step; copy the whole of it again",
        )
    })?;
    let count = head.get("steps").and_then(Value::as_u64).map_or(0, |it| it.try_into().unwrap_or(usize::MAX));
    check_count(count)?;
    let (mut maps, mut last, mut length) = (Vec::<&str>::new(), Fields::new(), 0);
    let mut read = |index: usize| -> Result<Value> {
        let (mut step, own): (Fields, _) = (unpack_json(part(2 * index + 1))?, part(2 * index + 2));
        let number =
            own.split(|it: char| !it.is_ascii_digit()).next().and_then(|it| it.parse::<usize>().ok());
        let map = number.map_or(own, |number| maps.get(number.wrapping_sub(1)).copied().unwrap_or_default());
        maps.push(map);
        if let Some(Value::Object(frame)) = step.remove("frame") {
            // Where the link stops short, the cut may lie in this map, and not in the step that is missing.
            if map.is_empty() || parts.len() == 2 * index + 3 && index + 1 < count {
                link::unpack_map(map)?;
            }
            last.extend(frame);
            last.retain(|_, group| !group.is_null());
            let link = link::from_parts(&last.clone().into(), map);
            length += link.len();
            check_length(length)?;
            step.insert("link".into(), link.into());
        }
        Ok(step.into())
    };
    let mut steps: Vec<Result<Value>> = Vec::new();
    for index in 0..count {
        // Each step builds on the last, and so shares its damage.
        let damage = steps.last().filter(|last| last.is_err()).cloned();
        steps.push(damage.unwrap_or_else(|| read(index).map_err(|error| in_step(index, error))));
    }
    Ok((head, steps))
}
