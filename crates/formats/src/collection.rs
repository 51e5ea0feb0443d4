//! Lessons and exports of My maps, read as map files. Each holds several scenarios, which are its levels.

use trilha_playground::Scenario;
use trilha_playground::lesson::LessonStep;

use crate::diagnostics::Diagnostics;
use crate::saved_maps::{self, ExportedMap};
use crate::{Error, Result, lesson, link};

pub(crate) fn is_collection(text: &str) -> bool {
    saved_maps::is_export(text) || lesson::is_lesson(text)
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<Scenario> {
    const SKIPPED: &str = "a lesson's texts and tasks are for the playground, and were skipped";
    if !saved_maps::is_export(text) {
        let (_, steps) = lesson::read_steps(text)?;
        diagnostics.say(SKIPPED);
        let names = (1..=steps.len()).map(|number| format!("step {number}")).collect();
        return open_step(steps, diagnostics.level(names, Some(0))?);
    }
    let (maps, mut names, mut levels) = (saved_maps::read(text)?, Vec::new(), Vec::new());
    for ExportedMap { title, link, .. } in &maps {
        // A damaged lesson is named once, and refused only if it is chosen.
        let steps = lesson::read_steps(link).map_or(0, |(_, steps)| steps.len());
        names.extend((steps == 0).then(|| title.clone()));
        names.extend((1..=steps).map(|number| format!("{title}, step {number}")));
        levels.extend((0..steps.max(1)).map(|step| (link, step)));
    }
    if names.is_empty() {
        return Err(Error::malformed("this export of My maps holds no map"));
    }
    match levels[diagnostics.level(names, Some(0))?] {
        (link, step) if lesson::is_link(link) => {
            diagnostics.say(SKIPPED);
            open_step(lesson::read_steps(link)?.1, step)
        }
        (link, _) => link::decode(link),
    }
}

fn open_step(mut steps: Vec<Result<LessonStep>>, index: usize) -> Result<Scenario> {
    lesson::scenario(&steps.swap_remove(index)?, None).map_err(|error| lesson::in_step(index, error))
}
