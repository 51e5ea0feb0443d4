//! Lessons, and exports of My maps.

use trilha_formats::lesson;
use trilha_formats::saved_maps::{self, ExportedMap};
use trilha_playground::Settings;
use trilha_playground::lesson::{Lesson, LessonStep, PaneSide, TaskKind};
use trilha_wasm_data::{JsResult, ScenarioData, settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen(js_name = isLesson)]
pub fn is_lesson(text: &str) -> bool {
    lesson::is_lesson(text)
}

#[wasm_bindgen(js_name = isLessonLink)]
pub fn is_lesson_link(text: &str) -> bool {
    lesson::is_link(text)
}

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> JsResult<Ts<Lesson>> {
    json::write(&lesson::read(text)?)
}

#[wasm_bindgen(js_name = writeLessonLink)]
pub fn write_lesson_link(lesson: Ts<Lesson>) -> JsResult<String> {
    Ok(lesson::to_link(&json::read(&lesson)?)?)
}

#[wasm_bindgen(js_name = writeLessonFile)]
pub fn write_lesson_file(lesson: Ts<Lesson>) -> JsResult<String> {
    Ok(lesson::to_json(&json::read(&lesson)?))
}

/// The scenario that a step opens, given the example that it names, if it names one.
#[wasm_bindgen(js_name = stepScenario)]
pub fn step_scenario(step: Ts<LessonStep>, example: Option<Ts<ScenarioData>>) -> JsResult<Ts<ScenarioData>> {
    let example = example.map(|it| it.to_rust()?.scenario()).transpose()?;
    Ok(ScenarioData::new(lesson::scenario(&json::read(&step)?, example)?).into_ts()?)
}

/// Why a task cannot be set on a pane, if it cannot.
#[wasm_bindgen(js_name = whyUnfit)]
pub fn why_unfit(kind: Ts<TaskKind>, pane: Ts<PaneSide>, settings: Ts<Settings>) -> JsResult<Option<String>> {
    Ok(kind.to_rust()?.why_unfit(pane.to_rust()?, &settings::read(settings)?).map(String::from))
}

#[wasm_bindgen(js_name = isExport)]
pub fn is_export(text: &str) -> bool {
    saved_maps::is_export(text)
}

#[wasm_bindgen(js_name = readExport)]
pub fn read_export(name: &str, text: &str) -> JsResult<Vec<Ts<ExportedMap>>> {
    saved_maps::read(text).map_err(|error| error.in_file(name))?.iter().map(json::write).collect()
}

#[wasm_bindgen(js_name = writeExport)]
pub fn write_export(maps: Vec<Ts<ExportedMap>>) -> JsResult<String> {
    Ok(saved_maps::to_json(&maps.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?))
}
