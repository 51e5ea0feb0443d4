//! A lesson's file and link. The samples were written by the released page.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use trilha_core::Cell;
use trilha_formats::{Result, lesson, saved_maps};
use trilha_playground::Scenario;
use trilha_playground::lesson::{Card, Cards, Lesson, LessonStep};

use crate::assert_refused;
use crate::collections::{LESSON_FILE, LESSON_LINK, MY_MAPS};

/// Version 1 with the fields that it gained later, which earlier releases refuse by name.
const GUIDED_FILE: &str = include_str!("../../../../tests/formats/lesson-1/guided.json");
const GUIDED_LINK: &str = include_str!("../../../../tests/formats/lesson-1/guided.link");

/// A lesson with its steps' scenarios in place of their links, which can be packed in many ways.
fn opened(text: &str) -> Result<(Lesson, Vec<Scenario>)> {
    let mut lesson = lesson::read(text)?;
    let scenarios = lesson.steps.iter().map(|step| lesson::scenario(step, None)).collect::<Result<_>>()?;
    lesson.steps.iter_mut().for_each(|step| step.link = None);
    Ok((lesson, scenarios))
}

fn week() -> Lesson {
    lesson::read(LESSON_FILE).unwrap()
}

#[test]
fn a_link_and_a_file_each_give_back_the_whole_lesson() {
    assert_eq!(opened(LESSON_LINK), opened(LESSON_FILE));
    let written: Value = serde_json::from_str(&lesson::to_json(&week())).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(LESSON_FILE).unwrap());

    let mut own = week();
    own.steps[0].text = "<b>\"Ünï\" & \\ #v1.x 😀\n\nlesson1.".into();
    let drawn = json!({ "rows": ["..#", "..."] }).as_object().cloned();
    own.steps.extend([LessonStep { link: None, map: drawn, ..own.steps[0].clone() }, own.steps[0].clone()]);
    let (link, whole) = (lesson::to_link(&own).unwrap(), opened(&lesson::to_json(&own)).unwrap());
    assert!(link.ends_with(".1"), "the last step shares the first one's map");
    let lines = Vec::from_iter(link.as_bytes().chunks(70).map(String::from_utf8_lossy)).join("\n");
    for text in [format!("{link}&step=2"), format!("See https://a.b/c#{lines} and say."), link] {
        assert_eq!(opened(&text).unwrap(), whole);
    }
}

#[test]
fn a_step_keeps_its_layout_controls_hint_and_solution() {
    let (guided, scenarios) = opened(GUIDED_FILE).unwrap();
    assert_eq!(opened(GUIDED_LINK), opened(GUIDED_FILE));
    assert_eq!(opened(&lesson::to_link(&guided).unwrap()), opened(GUIDED_FILE));
    let written: Value = serde_json::from_str(&lesson::to_json(&guided)).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(GUIDED_FILE).unwrap());
    let cards = Cards { left: Some(Some(Card::OpenList)), right: Some(None) };
    assert_eq!(guided.steps[0].layout.unwrap().cards, Some(cards));
    for (step, scenario) in guided.steps.iter().zip(&scenarios) {
        assert_eq!(step.why_unfit(&scenario.settings), None);
    }
    assert!(week().steps.iter().all(|step| step.layout.is_none()), "released lessons show both panes");
}

#[test]
fn a_solution_adds_its_walls_and_changes_its_settings() {
    let (guided, scenarios) = opened(GUIDED_FILE).unwrap();
    let solution = |index: usize| guided.steps[index].solution.clone().unwrap();
    let solved = |index: usize| lesson::solved(scenarios[index].clone(), &solution(index)).unwrap();
    assert!(solved(1).grid.is_wall(Cell::new(1, 1)) && !scenarios[1].grid.is_wall(Cell::new(1, 1)));
    assert_eq!(solved(1).settings, scenarios[1].settings);
    assert_eq!(solved(2).settings.right.genetic, scenarios[2].settings.right.genetic.clone().mutation(0.05));
    for (cell, said) in [(Cell::new(9, 9), "the wall"), (scenarios[1].settings.goal, "the goal")] {
        let mut wrong = solution(1);
        wrong.walls = Some(vec![cell]);
        assert_refused(lesson::solved(scenarios[1].clone(), &wrong), said);
    }
}

#[test]
fn a_card_or_a_control_that_does_not_apply_is_named() {
    for (change, said) in [
        (json!({ "controls": { "left": ["mutation"] } }), r#"control "mutation" does not apply to A*"#),
        (json!({ "controls": { "left": ["profile"] } }), r#"control "profile" does not apply"#),
        (json!({ "layout": { "cards": { "right": "open-list" } } }), r#"card "open-list" does not apply"#),
        (json!({ "layout": { "cards": { "left": "heuristic" } } }), r#"card "heuristic" does not apply"#),
        (json!({ "layout": { "only": "left" }, "controls": { "right": ["seed"] } }), "which it hides"),
        (json!({ "layout": { "only": "right" }, "task": { "kind": "predict" } }), "which it hides"),
        (json!({ "task": { "kind": "evaluations", "most": 9 } }), "needs a genetic algorithm"),
        (json!({ "settings": { "view": "tactics" }, "layout": { "only": "left" } }), "the Compare view"),
        (json!({ "settings": { "view": "terrain" }, "controls": { "left": ["weight"] } }), "terrain view"),
    ] {
        let mut step = change;
        step["map"] = json!({ "rows": ["...", "..."] });
        let file = json!({ "format": "trilha-lesson", "version": 1, "steps": [step] });
        let (read, scenarios) = opened(&file.to_string()).unwrap();
        let reason = read.steps[0].why_unfit(&scenarios[0].settings).unwrap_or_default();
        assert!(reason.contains(said), "{reason:?} lacks {said:?}");
    }
}

#[test]
fn five_steps_on_five_cluttered_maps_fit_in_2000_characters() {
    assert!(format!("https://someone.github.io/trilha/#{}", lesson::to_link(&week()).unwrap()).len() <= 2000);
}

#[test]
fn a_link_that_is_changed_or_cut_anywhere_names_the_step_at_fault() {
    let link = lesson::to_link(&week()).unwrap();
    let parts = Vec::from_iter(link.split('.'));
    let with = |at: usize, part: &str| [&parts[..at], &[part], &parts[at + 1..]].concat().join(".");
    for (at, part) in parts.iter().enumerate().skip(2) {
        let changed =
            format!("{}{}{}", &part[..30], if &part[30..31] == "A" { "B" } else { "A" }, &part[31..]);
        for text in [with(at, &changed), [&parts[..at], &[&part[..20]]].concat().join(".")] {
            match lesson::read(&text) {
                Err(error) => assert_refused(Err::<(), _>(error), &format!("step {} of the lesson", at / 2)),
                // A map is unpacked when its step is opened.
                Ok(read) => assert_refused(lesson::scenario(&read.steps[at / 2 - 1], None), "damaged"),
            }
        }
    }
    assert_refused(lesson::read("lesson1.eJ"), "before its first step");
    assert_refused(lesson::read(&with(0, "lesson2")), "newer version");
    let huge =
        miniz_oxide::deflate::compress_to_vec_zlib(json!("a".repeat(5_000_000)).to_string().as_bytes(), 1);
    let huge = with(4, &URL_SAFE_NO_PAD.encode(huge));
    ["step 2 of", "limit of 4 MB"].into_iter().for_each(|said| assert_refused(lesson::read(&huge), said));
}

#[test]
fn a_file_with_a_wrong_field_names_it_and_its_step() {
    for (change, said) in [
        (json!({ "text": 7 }), "text must be text, not 7"),
        (json!({ "colour": "red" }), "colour"),
        (json!({ "link": null }), "just one of"),
        (json!({ "task": { "kind": "formula", "most": -1 } }), "in its task, most must be a whole number"),
        (json!({ "task": { "kind": "guess" } }), "guess"),
        (json!({ "task": { "kind": "predict", "count": 0 } }), "count"),
        (json!({ "task": { "kind": "walls", "most": 5, "excess": 0 } }), "excess"),
        (json!({ "task": { "kind": "walls", "most": 5 }, "lock": true }), "locked"),
        (json!({ "solution": { "text": "", "walls": [[1, 1]] }, "lock": true }), "locked"),
        (json!({ "layout": { "cards": { "left": "menu" } } }), "menu"),
        (json!({ "controls": { "left": ["volume"] } }), "volume"),
        (json!({ "task": { "kind": "predict" }, "controls": { "left": ["weight"] } }), "no controls"),
        (json!({ "hint": "a".repeat(5001) }), "the hint's length"),
    ] {
        let mut file: Value = serde_json::from_str(LESSON_FILE).unwrap();
        file["steps"][2].as_object_mut().unwrap().extend(change.as_object().cloned().unwrap());
        assert_refused(lesson::read(&file.to_string()), "step 3 of the lesson");
        assert_refused(lesson::read(&file.to_string()), said);
    }
}

#[test]
fn a_file_that_is_cut_off_is_no_json_in_one_step_or_is_past_a_limit_says_so() {
    let mut own = week();
    own.steps.iter_mut().for_each(|step| step.text = "a } ] \" {".into());
    let file = lesson::to_json(&own);
    assert_refused(lesson::read(&file[..file.find("\"walls\"").unwrap()]), "step 4 of");
    assert_refused(lesson::read(&file.replace("\"predict\",", "\"predict\"")), "step 2 of");
    assert_refused(lesson::read(&file.replace("\"version\": 1", "\"version\": 2")), "newer version");
    own.steps = vec![own.steps[0].clone(); 51];
    assert_refused(lesson::read(&lesson::to_json(&own)), "at most 50 steps");
}

#[test]
fn an_export_of_my_maps_is_written_as_released_and_survives_a_damaged_entry() {
    let written = saved_maps::to_json(&saved_maps::read(MY_MAPS).unwrap());
    assert_eq!(
        serde_json::from_str::<Value>(&written).unwrap(),
        serde_json::from_str::<Value>(MY_MAPS).unwrap()
    );
    let damaged = saved_maps::read(r#"{"format": "trilha-maps", "version": 1, "maps": [{"title": "A"}, 7]}"#);
    assert_eq!(
        Vec::from_iter(damaged.unwrap().iter().map(|it| format!("{}:{}", it.title, it.link))),
        ["A:", ":"]
    );
    assert_refused(saved_maps::read(&MY_MAPS[..100]), "cut off");
    assert_refused(saved_maps::read(LESSON_FILE), "no export");
}
