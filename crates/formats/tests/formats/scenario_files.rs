use proptest::prelude::*;
use trilha_core::{Cell, Preset};
use trilha_formats::{Result, read, to_json, write_map};
use trilha_playground::{Method, Scenario};

use crate::{assert_refused, scenarios, seeded};

fn open(members: &str) -> Result<Scenario> {
    let text = format!("{{\"format\": \"trilha\", \"version\": 1,\n{members}}}");
    Ok(read("saved.txt", text.as_bytes())?.scenario)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_saved_file_opens_as_what_was_saved(scenario in scenarios()) {
        let text = to_json(&scenario);
        prop_assert_eq!(text.contains("\"costs\""), scenario.grid.costs().is_some());
        let opened = read("saved.json", text.as_bytes()).unwrap();
        prop_assert_eq!((opened.whole, opened.scenario), (true, scenario));
    }
}

#[test]
fn settings_may_be_partial_at_any_depth() {
    let settings = open(r#""map": {"rows": ["..."]}, "settings": {"right": {"genetic": {"seed": 5}}}"#);
    let settings = settings.unwrap().settings;
    assert_eq!((settings.start, settings.goal), (Cell::new(0, 0), Cell::new(2, 0)));
    assert_eq!((settings.right.method, settings.right.genetic.seed), (Method::Genetic(Preset::Paper), 5));
    assert_eq!(open(r#""map": {"rows": ["..."]}"#).unwrap().settings.right.genetic.population, 80);
}

#[test]
fn each_fault_has_its_own_message() {
    for (members, cause) in [
        (r#""map": {"rows": ["..", "."]}"#, "row 1 has 1 cells"),
        (r#""map": {"rows": ["..", ".."], "costs": [[1], [1, 2, 3]]}"#, "row 0 has 1 costs"),
        (r#""map": {"rows": [".."]}, "settings": {"gaol": [1, 0]}"#, "line 2: unknown field `gaol`"),
        (r##""map": {"rows": [".#"]}, "settings": {"start": [1, 0]}"##, "on a wall"),
        (r#""map": {"rows": [".."]"#, "cut off"),
        (&format!(r#""map": {{"rows": [{}"."]}}"#, r#"".","#.repeat(4096)), "4,096"),
    ] {
        assert_refused(open(members), cause);
    }
    assert_refused(read("saved", br#"{"format": "trilha", "version": 2, "map": 7}"#), "newer version");
    assert_refused(read("saved", br#"{"name": "other", "version": "1.0.0"}"#), "not a Trilha scenario");
}

#[test]
fn a_title_or_a_code_fence_round_the_json_is_passed_over() {
    let plain = open(r##""map": {"rows": ["..#", "..."]}"##).unwrap();
    for extension in ["json", "tmj"] {
        let json = String::from_utf8(write_map(&plain, extension).unwrap()).unwrap();
        for text in [format!("```json\r\n{json}\r\n```\r\n"), format!("// Level 2\n\n{json}")] {
            assert_eq!(read("pasted", text.as_bytes()).unwrap().scenario.grid, plain.grid);
        }
    }
    assert_refused(read("pasted", b"Level 2\n{\"format\": \"trilha\",\n,}"), "line 3");
}
