//! Lessons, and exports of My maps.

use trilha_formats::lesson;
use trilha_formats::saved_maps::{self, ExportedMap};
use trilha_playground::Settings;
use trilha_playground::lesson::{Card, Control, Lesson, LessonStep, PaneSide, Solution, TaskKind};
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

/// Why a step's task, panes, cards or controls do not suit its settings, if they do not.
#[wasm_bindgen(js_name = whyStepUnfit)]
pub fn why_step_unfit(step: Ts<LessonStep>, settings: Ts<Settings>) -> JsResult<Option<String>> {
    let step = json::read(&step)?;
    step.validate()?;
    Ok(step.why_unfit(&settings::read(settings)?))
}

/// The cards that a pane has under these settings.
#[wasm_bindgen(js_name = cardsFor)]
pub fn cards_for(pane: Ts<PaneSide>, settings: Ts<Settings>) -> JsResult<Vec<Ts<Card>>> {
    let (pane, settings) = (pane.to_rust()?, settings::read(settings)?);
    Card::ALL.iter().filter(|card| card.applies(pane, &settings)).map(json::write).collect()
}

/// The controls that a step may offer for a pane.
#[wasm_bindgen(js_name = controlsFor)]
pub fn controls_for(pane: Ts<PaneSide>, settings: Ts<Settings>) -> JsResult<Vec<Ts<Control>>> {
    let (pane, settings) = (pane.to_rust()?, settings::read(settings)?);
    Control::ALL.iter().filter(|control| control.applies(pane, &settings)).map(json::write).collect()
}

#[wasm_bindgen(js_name = solvedScenario)]
pub fn solved_scenario(scenario: Ts<ScenarioData>, solution: Ts<Solution>) -> JsResult<Ts<ScenarioData>> {
    let solved = lesson::solved(scenario.to_rust()?.scenario()?, &json::read(&solution)?)?;
    Ok(ScenarioData::new(solved).into_ts()?)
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
