use serde_json::to_value;
use trilha_core::map::Generator;
use trilha_core::{Algorithm, GeneticOptions, Preset, Search, SearchOptions, evolve};
use trilha_formats::{link, to_json};
use trilha_playground::scenario::Pane;
use trilha_playground::{Method, Scenario, Settings};

use crate::Folder;

#[test]
fn a_link_carries_the_flags_that_made_it() {
    let (folder, flags) = (Folder::new(), "--moves 8 --corners always --algo dijkstra --to 1,2");
    let url = folder.run(&format!("link map.txt {flags}")).out;
    assert!(url.starts_with("http://localhost:4173/#v1."), "{url}");
    assert_eq!(folder.json(&format!("solve {url}"), 0), folder.json(&format!("solve map.txt {flags}"), 0));
    assert_eq!(folder.json(&format!("solve {url} --moves 4"), 0)["cost"], 5.0);
    let moved = folder.json(&format!("link {url} --base-url https://example.org/play/#old"), 0);
    assert_eq!(moved["url"], url.trim().replace("http://localhost:4173/", "https://example.org/play/"));
}

#[test]
fn each_command_runs_the_first_pane_of_its_kind() {
    let (grid, start, goal) = Generator::default().draw(10, 10).unwrap();
    let options = GeneticOptions::default().seed(9).population(30).extra_generations(5);
    let genetic = Pane::default().method(Method::Genetic(Preset::Paper)).genetic(options.clone());
    let greedy = Pane::default().method(Method::Search(Algorithm::Greedy));
    for (left, right) in [(&genetic, &greedy), (&greedy, &genetic)] {
        let settings = Settings::default().start(start).goal(goal).left(left.clone()).right(right.clone());
        let scenario = Scenario::new(grid.clone(), settings).unwrap();
        let query = scenario.settings.query(Algorithm::Greedy, &SearchOptions::default());
        let solved = Search::new().solve(&scenario.graph(), &query).unwrap();
        let evolved = evolve(&scenario.graph(), start, goal, Preset::Paper, &options).unwrap();
        let folder = Folder::new().with("saved.json", to_json(&scenario));
        for map in [&link::encode(&scenario), "saved.json"] {
            assert_eq!(folder.json(&format!("solve {map}"), 0), to_value(&solved).unwrap());
            assert_eq!(
                folder.json(&format!("evolve {map}"), (!evolved.found).into()),
                to_value(&evolved).unwrap()
            );
        }
    }
}
