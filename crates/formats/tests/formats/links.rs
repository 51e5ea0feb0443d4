use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use serde_json::Value;
use trilha_core::Grid;
use trilha_core::map::Generator;
use trilha_formats::{link, read};
use trilha_playground::{Scenario, Settings};

use crate::{assert_refused, scenarios, seeded};

/// Two open cells side by side.
const TINY_MAP: [u8; 5] = [2, 0, 1, 0, 0];

/// A link made from the documented layout, without the encoder.
fn by_hand(settings: &str, map: &[u8]) -> String {
    let pack = |bytes| URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1));
    format!("v1.{}.{}", pack(settings.as_bytes()), pack(map))
}

fn sample(density: f64) -> Scenario {
    let generator = Generator::default().density(density).seed(123_456_789);
    let (grid, start, goal) = generator.draw(50, 50).unwrap();
    let mut settings = Settings::default().start(start).goal(goal).generator(generator);
    (settings.right.genetic.seed, settings.position.left, settings.position.right) = (987_654_321, 1234, 56);
    Scenario::new(grid, settings).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_opens_as_what_it_was_made_from(scenario in scenarios()) {
        let fragment = link::encode(&scenario);
        prop_assert_eq!(&fragment, &link::join(&scenario.settings, &link::pack_map(&scenario.grid)));
        prop_assert_eq!(link::decode(&fragment).unwrap(), scenario);
    }
}

#[test]
fn costs_are_exact_on_both_sides_of_a_full_palette() {
    for count in 254..=257 {
        let grid = Grid::new(count, 1).unwrap().with_costs((1..=count).map(|n| n as f64 / 7.0).collect());
        let scenario = Scenario::new(grid.unwrap(), Settings::default()).unwrap();
        assert_eq!(link::decode(&link::encode(&scenario)).unwrap(), scenario);
    }
}

#[test]
fn a_link_opens_however_it_is_pasted() {
    let (scenario, fragment) = (sample(0.2), link::encode(&sample(0.2)));
    let (head, tail) = fragment.split_at(70);
    for text in [
        format!("#{fragment}"),
        format!(" {fragment}\r\n"),
        format!("https://example.org/v2.0/trilha/?a=b#{head}\n  {tail}"),
        format!("http://localhost:4173/#{head}%20{tail}"),
        format!("See <https://example.org/#{fragment}>. It is #1"),
        format!("Try https://example.org/#{fragment} and tell me."),
    ] {
        assert_eq!(link::decode(&text).as_ref(), Ok(&scenario), "{text}");
        let opened = read("link.txt", text.as_bytes()).unwrap();
        assert!(opened.whole && opened.scenario == scenario);
    }
}

#[test]
fn fifty_by_fifty_random_walls_fit_in_700_characters() {
    for density in [0.2, 0.35, 0.5] {
        let length = "http://localhost:4173/#".len() + link::encode(&sample(density)).len();
        println!("density {density}: {length} characters");
        assert!(length <= 700, "{length}");
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let fragment = link::encode(&sample(0.2));
    for length in 0..fragment.len() {
        assert_refused(link::decode(&fragment[..length]), "cut off");
    }
}

#[test]
fn a_changed_character_never_opens_another_scenario() {
    let (scenario, fragment) = (sample(0.2), link::encode(&sample(0.2)));
    for place in 3..fragment.len() {
        match link::decode(&format!("{}A{}", &fragment[..place], &fragment[place + 1..])) {
            Ok(opened) => assert_eq!(opened, scenario),
            refused => assert_refused(refused, "damaged"),
        }
    }
}

#[test]
fn each_fault_has_its_own_message() {
    assert_eq!(link::decode(&by_hand("{}", &TINY_MAP)).unwrap().grid, Grid::new(2, 1).unwrap());
    for (text, cause) in [
        ("https://example.org/".into(), "not a Trilha link"),
        ("#v2.anything".into(), "newer version"),
        (by_hand("{}", &[2, 0, 1, 0, 0, 200, 0, 0, 0, 0]), "newer version"),
        (by_hand(r#"{"gravity":1}"#, &TINY_MAP), "no option \"gravity\""),
        (by_hand("{}", &[1, 16, 1, 0]), "4097 × 1 is past the limit of 4,096"),
        (by_hand("{}", &[9, 0, 9, 0, 0]), "damaged"),
        (by_hand("{}", &[2, 0, 1, 0, 0, 1, 255, 255, 255, 255]), "damaged"),
        (by_hand("{}", &[2, 0, 1, 0, 0, 7, 2, 0, 0, 0, 1, 3]), "damaged"),
        (by_hand("{}", &[2, 0, 1, 0, 0, 7, 1, 0, 0, 0, 1]), "damaged"),
        (by_hand("{", &TINY_MAP), "damaged"),
        (by_hand("{}", &[2, 0, 1, 0, 1]), "the start (0, 0) is on a wall"),
        (by_hand(r#"{"start":[2,0]}"#, &TINY_MAP), "off the map"),
        (by_hand(r#"{"right":{"genetic":{"population":0}}}"#, &TINY_MAP), "population"),
    ] {
        assert_refused(link::decode(&text), cause);
    }
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    assert_refused(link::decode(&by_hand("{}", &vec![0; (256 << 20) + 1])), "past the limit of 256 MB");
}

#[test]
fn every_setting_has_a_frozen_default() {
    fn paths(value: &Value, prefix: &str) -> Vec<String> {
        let Value::Object(members) = value else { return vec![prefix.into()] };
        members.iter().flat_map(|(key, value)| paths(value, &format!("{prefix}/{key}"))).collect()
    }
    let frozen: Value = serde_json::from_str(include_str!("../../src/link/defaults-v1.json")).unwrap();
    for path in paths(&serde_json::to_value(Settings::default()).unwrap(), "") {
        assert!(frozen.pointer(&path).is_some(), "add {path} to defaults-v1.json");
    }
}
