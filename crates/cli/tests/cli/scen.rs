use crate::Folder;
use crate::shared::shared;

#[test]
fn optimal_searches_have_the_published_lengths_on_a_sample_of_every_file() {
    let Some(published) = shared("data/movingai") else { return };
    let paths = std::fs::read_dir(published).unwrap().map(|entry| entry.unwrap().path());
    let lists: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "scen")).collect();
    assert!(!lists.is_empty());
    for path in lists {
        let (list, map) =
            (std::fs::read_to_string(&path).unwrap(), std::fs::read(path.with_extension("")).unwrap());
        let problems = list.lines().filter(|line| line.contains(".map")).count();
        let every = if problems < 400 { 1 } else { problems / 25 };
        let folder = Folder::new().with("a.map", map).with("a.scen", list);
        for (algorithm, every) in [
            ("jps", 1),
            ("astar", every),
            ("dijkstra", 4 * every),
            ("bi-astar", 4 * every),
            ("bi-dijkstra", 4 * every),
            ("flow", 8 * every),
        ] {
            let result = folder.json(&format!("scen a.map a.scen --every {every} --algo {algorithm}"), 0);
            assert!(
                result["problems"] == problems.div_ceil(every) && result["mismatches"] == 0,
                "{algorithm} on {path:?}: {result}"
            );
        }
    }
}

#[test]
fn a_wrong_length_is_a_mismatch_with_its_line() {
    let folder =
        Folder::new().with("a.scen", "version 1\n0 a.map 3 3 0 0 0 2 6\n0 a.map 3 3 0 0 2 0 2.001\n");
    let result = folder.json("scen map.txt a.scen --algo dijkstra", 1);
    assert!(result["problems"] == 2 && result["mismatches"] == 1, "{result}");
    assert!(result["setup_seconds"].is_f64() && result["search_seconds"].is_f64());
    assert!(folder.run("scen map.txt a.scen").out.contains("line 3: published 2.001, found 2"));
}
