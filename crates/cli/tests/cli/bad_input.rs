use crate::Folder;

#[test]
fn bad_input_is_status_2_with_its_cause_on_standard_error() {
    let folder = Folder::new().with("ragged.txt", "0 0 0\n0 0\n").with("bare.txt", "0 0 0");
    std::fs::File::create(folder.0.path().join("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    let url = folder.run("link map.txt").out;
    for (arguments, cause) in [
        ("solve absent.txt", "cannot read absent.txt"),
        ("solve huge.txt", "limit of 256 MB"),
        ("solve ragged.txt", "ragged.txt: line 2: this row has 2 values"),
        ("solve map.txt --from 0,1", "the start (0, 1) is on a wall"),
        ("solve map.txt --from -1,0", "the start (-1, 0) is off the map"),
        ("solve bare.txt --to -2147483648,0", "off the map"),
        ("solve map.txt --to 1", "expected a cell as X,Y"),
        ("solve map.txt --moves 6", "4 or 8"),
        ("solve map.txt --algo magic", "dijkstra"),
        ("solve map.txt --weight -1", "weight must be from 0"),
        ("solve map.txt --costs bare.txt", "the costs are 3 × 1, but the map is 3 × 3"),
        ("evolve map.txt --population 0", "the population must be from 1"),
        ("evolve map.txt --population 1000000 --bits 2000", "512 MB"),
        ("scen map.txt map.txt", "version 1"),
        (&format!("solve {}", &url[..url.len() - 6]), "cut off"),
        (&format!("solve {}", url.replace("#v1.", "#v2.")), "newer version"),
    ] {
        let run = folder.run(arguments);
        assert!(
            run.status == 2 && run.out.is_empty() && run.error.contains(cause),
            "{arguments}: {}",
            run.error
        );
    }
}
