//! A step's task for one student: their problem, its question, and their marks.

use trilha_core::{Cell, Error};
use trilha_playground::Scenario;
use trilha_playground::coursework::{self, Difference, Judgement, Mark, Predicted, Question, Worksheet};
use trilha_playground::lesson::{Draw, LessonStep, PaneSide, Task};
use trilha_playground::scenario::{MAX_PICKS, Method};
use trilha_wasm_data::{JsResult, ScenarioData};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::json;

fn opened(scenario: Ts<ScenarioData>) -> JsResult<Scenario> {
    scenario.to_rust()?.scenario()
}

fn task_of(step: &Ts<LessonStep>) -> JsResult<Task> {
    Ok(json::read(step)?.task.ok_or_else(|| Error::invalid("the step has no task"))?)
}

/// The limits that a new step's draw begins with.
#[wasm_bindgen(js_name = usualDraw)]
pub fn usual_draw() -> JsResult<Ts<Draw>> {
    json::write(&Draw::default())
}

/// The problem that a student's number draws, given the step's own scenario. Without a draw, it is that scenario.
#[wasm_bindgen(js_name = problemFor)]
pub fn problem_for(step: Ts<LessonStep>, base: Ts<ScenarioData>, number: &str) -> JsResult<Ts<ScenarioData>> {
    let Some(draw) = json::read(&step)?.draw else { return Ok(base) };
    Ok(ScenarioData::new(coursework::problem_for(&draw, &opened(base)?, number)?).into_ts()?)
}

/// Throws unless the step's limits can be met and its question asked, for every student.
#[wasm_bindgen(js_name = checkCoursework)]
pub fn check_coursework(step: Ts<LessonStep>, base: Ts<ScenarioData>) -> JsResult<()> {
    Ok(coursework::check_step(&json::read(&step)?, &opened(base)?)?)
}

/// Why the step's challenge could never be met, if it could not.
#[wasm_bindgen(js_name = whyImpossible)]
pub fn why_impossible(step: Ts<LessonStep>, base: Ts<ScenarioData>) -> JsResult<Option<String>> {
    Ok(coursework::why_impossible(&json::read(&step)?, &opened(base)?)?)
}

#[wasm_bindgen(js_name = mostExcess)]
pub fn most_excess(scenario: Ts<ScenarioData>, pane: Ts<PaneSide>) -> JsResult<f64> {
    Ok(coursework::most_excess(&opened(scenario)?, pane.to_rust()?))
}

#[wasm_bindgen(js_name = fewestMoves)]
pub fn fewest_moves(scenario: Ts<ScenarioData>) -> JsResult<Option<usize>> {
    Ok(coursework::fewest_moves(&opened(scenario)?)?)
}

/// A student's number as it counts.
#[wasm_bindgen(js_name = studentKey)]
pub fn student_key(number: &str) -> String {
    coursework::student_key(number)
}

/// Marks the `answers` in the step's prediction.
#[wasm_bindgen(js_name = markPrediction)]
pub fn mark_prediction(step: Ts<LessonStep>, set: Ts<ScenarioData>) -> JsResult<Ts<Predicted>> {
    let Task::Predict(terms) = task_of(&step)? else {
        return Err(Error::invalid("the step has no prediction").into());
    };
    json::write(&coursework::mark_prediction(
        &opened(set)?,
        &terms,
        terms.answers.as_deref().unwrap_or_default(),
    )?)
}

#[wasm_bindgen(js_name = judgeChallenge)]
pub fn judge_challenge(
    step: Ts<LessonStep>,
    set: Ts<ScenarioData>,
    own: Ts<ScenarioData>,
) -> JsResult<Ts<Judgement>> {
    json::write(&coursework::judge(&task_of(&step)?, &opened(set)?, &opened(own)?)?)
}

/// A challenge's problem as it was set, with the student's own work on it kept.
#[wasm_bindgen(js_name = restoreProblem)]
pub fn restore_problem(
    step: Ts<LessonStep>,
    set: Ts<ScenarioData>,
    own: Ts<ScenarioData>,
) -> JsResult<Ts<ScenarioData>> {
    Ok(ScenarioData::new(coursework::restored(&task_of(&step)?, &opened(set)?, &opened(own)?)?).into_ts()?)
}

#[wasm_bindgen(js_name = askQuestion)]
pub fn ask_question(step: Ts<LessonStep>, set: Ts<ScenarioData>) -> JsResult<Ts<Question>> {
    json::write(&Question::of(&task_of(&step)?, &opened(set)?)?)
}

/// Throws if the answer cannot be read, which makes it no attempt.
#[wasm_bindgen(js_name = markAnswer)]
pub fn mark_answer(step: Ts<LessonStep>, set: Ts<ScenarioData>, text: &str) -> JsResult<Ts<Mark>> {
    let set = opened(set)?;
    json::write(&Question::of(&task_of(&step)?, &set)?.mark(&set, text)?)
}

#[wasm_bindgen]
pub fn worksheet(scenario: Ts<ScenarioData>, pane: Ts<PaneSide>) -> JsResult<Ts<Worksheet>> {
    json::write(&coursework::worksheet(&opened(scenario)?, pane.to_rust()?)?)
}

/// A program's trace, held against a pane's search.
#[derive(serde::Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TraceCheck {
    /// The cells in the file, as many of them as can be played.
    cells: Vec<Cell>,
    /// How many it has in all.
    length: usize,
    /// Whether only the cell that the rule for ties takes was right.
    fixed: bool,
    first_difference: Option<Difference>,
    /// The search's options under which it follows the trace.
    search: trilha_core::SearchOptions,
}

#[wasm_bindgen(js_name = checkTrace)]
pub fn check_trace(scenario: Ts<ScenarioData>, pane: Ts<PaneSide>, text: &str) -> JsResult<Ts<TraceCheck>> {
    let scenario = opened(scenario)?;
    let pane = pane.to_rust()?.pane(&scenario.settings);
    let Method::Search(algorithm) = pane.method else {
        return Err(
            Error::unsupported("a trace is checked against a search, so choose one for this pane").into()
        );
    };
    let (mut cells, fixed) = (coursework::read_trace(&scenario.grid, text)?, coursework::fixes_ties(pane));
    let query = scenario.settings.query(algorithm, &pane.search);
    let (compared, length) = (coursework::compare(&scenario.graph(), &query, fixed, &cells)?, cells.len());
    cells.truncate(MAX_PICKS);
    json::write(&TraceCheck {
        cells,
        length,
        fixed,
        first_difference: compared.first_difference,
        search: compared.query.options,
    })
}
