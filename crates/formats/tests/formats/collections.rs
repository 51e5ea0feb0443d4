//! Lessons and exports of My maps. The samples were written by the page.

use serde_json::{Value, json};
use trilha_core::Algorithm;
use trilha_formats::{Opened, Result, link, read, read_content};
use trilha_playground::Method;

use crate::{assert_refused, drawn, options, read_with};

pub const LESSON_FILE: &str = include_str!("../../../../tests/formats/lesson-1/week.json");
pub const LESSON_LINK: &str = include_str!("../../../../tests/formats/lesson-1/week.link");
pub const MY_MAPS: &str = include_str!("../../../../tests/formats/maps-1/my-maps.json");

fn level(text: &str, name: impl ToString) -> Result<Opened> {
    read_with("a", text.as_bytes(), &options(&json!({ "level": name.to_string() }).to_string()))
}

fn listed(text: &str, list: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(text).unwrap()[list].as_array().unwrap().clone()
}

#[test]
fn each_step_of_a_lesson_opens_from_its_file_and_its_link() {
    let address = format!("https://example.org/play/#{}", LESSON_LINK.trim().rsplit('#').next().unwrap());
    for (number, step) in (1..).zip(listed(LESSON_FILE, "steps")) {
        let Some(own) = step["link"].as_str().filter(|_| step["settings"].is_null()) else { continue };
        for lesson in [LESSON_FILE, LESSON_LINK, &address] {
            assert_eq!(level(lesson, number).unwrap().scenario, link::decode(own).unwrap(), "step {number}");
        }
    }
    let remarks = read_content("a", LESSON_LINK.as_bytes(), &options("{}")).remarks;
    assert!(remarks[0].text.contains("texts and tasks") && remarks[1].text.contains(r#""step 1" was read"#));
}

#[test]
fn a_step_may_draw_its_map_or_change_its_link() {
    let (own, settings) = (&listed(MY_MAPS, "maps")[0]["link"], json!({ "left": { "method": "bfs" } }));
    let steps = json!([
        { "map": { "rows": ["..#", "..."] }, "settings": settings },
        { "link": own, "settings": settings },
        { "example": "detour" },
        { "text": "No map" },
    ]);
    let lesson = json!({ "format": "trilha-lesson", "version": 1, "steps": steps }).to_string();
    let [first, second] = [1, 2].map(|number| level(&lesson, number).unwrap().scenario);
    let mut changed = link::decode(own.as_str().unwrap()).unwrap();
    changed.settings.left.method = Method::Search(Algorithm::BreadthFirst);
    assert_eq!((&*drawn(&first.grid), first.settings.left.method), ("..#/...", changed.settings.left.method));
    assert_eq!(second, changed);
    assert_refused(
        level(&lesson, 3),
        r#"step 3 of the lesson cannot be opened: it names the playground's example "detour""#,
    );
    assert_refused(level(&lesson, 4), "just one of");
    assert_refused(level(&lesson.replace(r#""version":1"#, r#""version":2"#), 1), "newer version");
}

#[test]
fn my_maps_open_by_title_and_their_lessons_by_step() {
    let mut maps = listed(MY_MAPS, "maps");
    for map in &maps {
        let own = link::decode(map["link"].as_str().unwrap()).unwrap();
        assert_eq!(level(MY_MAPS, map["title"].as_str().unwrap()).unwrap().scenario, own);
    }
    maps.push(json!({ "title": "Week 3", "link": LESSON_LINK }));
    let shelf = json!({ "format": "trilha-maps", "version": 1, "maps": maps }).to_string();
    assert_eq!(level(&shelf, "week 3, step 2").unwrap(), level(LESSON_FILE, 2).unwrap());
    let remarks = read_content("a", shelf.as_bytes(), &options(r#"{"level":"week 3, step 2"}"#)).remarks;
    assert!(remarks[0].text.contains("texts and tasks"));
    assert_refused(read("a", br#"{"format": "trilha-maps", "version": 1, "maps": []}"#), "holds no map");
}

#[test]
fn a_cut_link_names_its_step_and_a_title_is_no_link() {
    let cut = Vec::from_iter(LESSON_LINK.rsplit('#').next().unwrap().split('.').take(4)).join(".");
    assert_refused(level(&cut, 2), "step 2 of the lesson cannot be opened: the link is cut off");
    assert_eq!(drawn(&read("a", b"lesson1.easy\nS.#\n..G").unwrap().scenario.grid), "..#/...");
}
