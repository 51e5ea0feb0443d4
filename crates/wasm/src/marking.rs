//! Hand-ins, and a class's marks.

use trilha_core::Error;
use trilha_formats::hand_in::{self, HandIn};
use trilha_formats::{lesson, marking};
use trilha_playground::coursework::Marks;
use trilha_playground::lesson::Lesson;
use trilha_wasm_data::{JsResult, ScenarioData, now};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen(js_name = lessonFingerprint)]
pub fn lesson_fingerprint(lesson: Ts<Lesson>) -> JsResult<String> {
    Ok(lesson::fingerprint(&json::read(&lesson)?)?)
}

#[wasm_bindgen(js_name = writeHandInLink)]
pub fn write_hand_in_link(hand_in: Ts<HandIn>) -> JsResult<String> {
    Ok(json::read(&hand_in)?.to_link()?)
}

#[wasm_bindgen(js_name = writeHandInFile)]
pub fn write_hand_in_file(hand_in: Ts<HandIn>) -> JsResult<String> {
    Ok(json::read(&hand_in)?.to_json()?)
}

/// Whether text is meant as a hand-in's file, or holds a hand-in's link.
#[wasm_bindgen(js_name = holdsHandIns)]
pub fn holds_hand_ins(text: &str) -> bool {
    hand_in::holds_hand_ins(text)
}

/// The first hand-in in some text. It throws if that is damaged.
#[wasm_bindgen(js_name = readHandIn)]
pub fn read_hand_in(text: &str) -> JsResult<Ts<HandIn>> {
    let first =
        hand_in::find("", text).into_iter().next().ok_or_else(|| Error::malformed("it holds no hand-in"))?;
    json::write(&first.1?)
}

/// Marks a lesson's hand-ins.
#[wasm_bindgen]
pub struct Marker(marking::Marker);

#[wasm_bindgen]
impl Marker {
    /// `scenarios` has each step's own. It throws on a lesson with nothing to mark.
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: Ts<Lesson>, scenarios: Vec<Ts<ScenarioData>>) -> JsResult<Self> {
        let scenarios = scenarios.iter().map(|it| it.to_rust()?.scenario()).collect::<JsResult<Vec<_>>>()?;
        let open = |index: usize, _: &_| {
            Ok(scenarios.get(index).ok_or_else(|| Error::invalid("it has no scenario"))?.clone())
        };
        Ok(Self(marking::Marker::new(json::read(&lesson)?, open)?))
    }

    /// Queues the hand-ins in a file or in pasted text, and tells how many are now waiting.
    pub fn queue(&mut self, name: &str, text: &str) -> usize {
        self.0.queue(name, text);
        self.0.waiting()
    }

    /// Queues a file that could not be read, so that it is listed.
    #[wasm_bindgen(js_name = queueUnread)]
    pub fn queue_unread(&mut self, name: &str, reason: &str) {
        self.0.queue_unread(name, reason);
    }

    /// Marks for about so many milliseconds, and tells how many are still waiting.
    pub fn mark(&mut self, milliseconds: f64) -> usize {
        let deadline = now() + milliseconds;
        while self.0.waiting() > 0 && now() <= deadline {
            self.0.mark_next();
        }
        self.0.waiting()
    }

    pub fn marks(&self) -> JsResult<Ts<Marks>> {
        json::write(&self.0.marks())
    }

    /// The hand-in behind a row of the marks.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, row: usize) -> JsResult<Option<Ts<HandIn>>> {
        self.0.hand_in(row).map(json::write).transpose()
    }

    pub fn csv(&self) -> String {
        marking::marks_to_csv(&self.0.marks())
    }
}
