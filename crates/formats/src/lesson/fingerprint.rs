//! Tells one lesson from another. Hand-ins store it, so it must not change between releases.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde_json::Value;
use trilha_playground::lesson::Lesson;

use super::{fields_of, in_step};
use crate::Result;
use crate::link::{self, defaults};

/// It is the same however the JSON was written: with its keys in any order, and 1 or 1.0.
fn hash(value: &Value, hasher: &mut FnvHasher) {
    match value {
        Value::Object(members) => {
            for (key, value) in std::collections::BTreeMap::from_iter(members) {
                hasher.write(format!("{key}:").as_bytes());
                hash(value, hasher);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| hash(item, hasher)),
        Value::Number(number) => hasher.write(&(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes()),
        other => hasher.write(other.to_string().as_bytes()),
    }
    hasher.write(b";");
}

/// Sixteen hexadecimal digits, which are the same for a lesson's link and its file. They cover its title, and each step's
/// text, problem and task. A teacher can still add hints and solutions, or correct an answer that they typed. It fails if
/// a step's link is damaged.
pub fn fingerprint(lesson: &Lesson) -> Result<String> {
    let mut hasher = FnvHasher::default();
    hash(&lesson.title.as_str().into(), &mut hasher);
    for (index, step) in lesson.steps.iter().enumerate() {
        let mut fields = fields_of(step);
        fields.retain(|name, _| ["text", "example", "map", "settings", "draw", "task"].contains(&&**name));
        if let Some(Value::Object(task)) = fields.get_mut("task") {
            task.retain(|name, _| !["answer", "tolerance"].contains(&&**name));
        }
        if let Some(link) = &step.link {
            let scenario = link::decode(link).map_err(|error| in_step(index, error))?;
            fields.insert("frame".into(), defaults::changes(&scenario.settings));
            hasher.write(&link::map::write(&scenario.grid));
        }
        hash(&fields.into(), &mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}
