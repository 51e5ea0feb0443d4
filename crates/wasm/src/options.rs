//! What the page's fields need to know of options.

use serde_json::json;
use trilha_core::search::Direction;
use trilha_core::{map, sight, tactics, tour};
use trilha_playground::experiment::Parameter;
use trilha_playground::scenario::{OperatorChoices, Pane};
use trilha_playground::{lesson, scenario};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// As JSON, which the build writes to a module of constants.
#[wasm_bindgen]
pub fn limits() -> String {
    let limits = json!({
        "agents": tactics::MAX_AGENTS,
        "watchers": sight::MAX_WATCHERS,
        "stops": tour::MAX_STOPS,
        "exactStops": tour::MAX_EXACT_STOPS,
        "cities": map::MAX_CITIES,
        "minCost": map::MIN_COST,
        "maxCost": map::MAX_COST,
        "title": scenario::MAX_TITLE,
        "note": scenario::MAX_NOTE,
        "picks": scenario::MAX_PICKS,
        "steps": lesson::MAX_STEPS,
        "answers": lesson::MAX_ANSWERS,
        "answerLength": trilha_playground::coursework::MAX_ANSWER,
        "listed": lesson::MAX_LISTED,
        "options": lesson::MAX_OPTIONS,
        "target": lesson::MAX_TARGET,
        "excess": lesson::MAX_EXCESS,
        "lessonCharacters": trilha_formats::lesson::MAX_CHARACTERS,
        "fileBytes": trilha_formats::MAX_BYTES,
    });
    limits.to_string()
}

/// The operators that a pane runs with, and those that it could, if it is a genetic algorithm.
#[wasm_bindgen(js_name = operatorsOf)]
pub fn operators_of(pane: Ts<Pane>) -> JsResult<Option<Ts<OperatorChoices>>> {
    Ok(crate::json::read(&pane)?.operators().map(|it| it.into_ts()).transpose()?)
}

/// The names that a sweep can give a parameter, or none if it is a number.
#[wasm_bindgen(js_name = choicesOf)]
pub fn choices_of(parameter: &str) -> JsResult<Vec<String>> {
    Ok(parameter.parse::<Parameter>()?.choices().into_iter().map(String::from).collect())
}

/// Reads an order of neighbours as people type it.
#[wasm_bindgen(js_name = parseOrder)]
pub fn parse_order(text: &str) -> JsResult<Vec<Ts<Direction>>> {
    Direction::list(text)?.iter().map(|direction| Ok(direction.into_ts()?)).collect()
}
