use serde_json::json;
use trilha_core::GeneticOptions;

use crate::Folder;

#[test]
fn a_seed_fixes_the_run() {
    let run = |seed| Folder::new().json(&format!("evolve map.txt --preset paper --bits 24 --seed {seed}"), 0);
    let result = run(3);
    assert_eq!(json!([result["found"], result["cost"], result["optimal"]]), json!([true, 6.0, 6.0]));
    assert_eq!(result["history"].as_array().unwrap().len(), 101);
    assert_eq!(result, run(3));
    assert_ne!(result["history"], run(4)["history"]);
}

#[test]
fn not_arriving_is_status_1() {
    let run = Folder::new().run("evolve map.txt --bits 4");
    assert!(run.status == 1 && run.out.contains("Did not arrive"), "{}", run.out);
}

#[test]
fn every_option_has_a_flag_that_sets_it() {
    let changed = json!({
        "population": 7, "generations": 8, "extra_generations": 9, "mutation": 0.1, "elite": 0.2,
        "crossover": 0.3, "selection": "rank", "seed": 4, "bits": 12, "distance": "euclidean",
        "equation": "eq5", "cut": "random", "founders": "bits",
        "fitness": "-cost", "evaluations": 99, "without": "crossover",
        "tournament_size": 5, "encoding": "routes", "crossover_operator": "uniform", "mutation_operator": "detour",
        "replacement": "steady-state", "children": 2, "temperature": 0.5,
    });
    let defaults = serde_json::to_value(GeneticOptions::default()).unwrap();
    let flags = defaults
        .as_object()
        .unwrap()
        .keys()
        .map(|key| format!(" --{} {}", key.replace('_', "-"), changed[key]));
    let url = Folder::new().run(&format!("link map.txt{}", flags.collect::<String>().replace('"', ""))).out;
    let options = trilha_formats::link::decode(&url).unwrap().settings.right.genetic;
    assert_eq!(serde_json::to_value(options).unwrap(), changed);
}

#[test]
fn evolution_is_not_credited_with_what_seeding_saved() {
    let folder = Folder::new().with("bog.csv", "1,9,9,9,1\n1,1,1,1,1");
    let run =
        folder.run("evolve bog.csv --read-as costs --from 0,0 --to 4,0 --preset hybrid --generations 0");
    assert!(
        run.out.contains("cost 28; seeding saved ") && run.out.contains("and evolution 0.0%"),
        "{}",
        run.out
    );
    assert!(!run.out.contains("seeding saved 0.0%"), "{}", run.out);
}
