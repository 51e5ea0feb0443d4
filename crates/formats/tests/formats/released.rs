//! Links and files of released versions must open on the same frames for ever. Never rewrite a sample.

use std::fmt::Write;
use std::path::Path;

use trilha_formats::read;
use trilha_playground::run::{Detail, Focus, Role, Side, Stage};
use trilha_playground::scenario::View;

/// What each pane shows on opening, in words that do not change when a frame gains a field.
fn opening_frames(bytes: &[u8]) -> String {
    let scenario = read("sample", bytes).unwrap().scenario;
    let (settings, width) = (scenario.settings.clone(), scenario.grid.width());
    let at = settings.position;
    let panes = match settings.view {
        View::Tactics => vec![(Side::Tactic, at.tactic)],
        View::Terrain => vec![(Side::Terrain, at.terrain)],
        _ => vec![(Side::Left, at.left), (Side::Right, at.right)],
    };
    let mut text = String::new();
    for words in [settings.title, settings.note].iter().filter(|words| !words.is_empty()) {
        writeln!(text, "{words:?}").unwrap();
    }
    if let Some(heights) = scenario.grid.heights() {
        writeln!(text, "levels add up to {}", heights.levels().iter().sum::<f64>()).unwrap();
    }
    let mut stage = Stage::new(scenario);
    for (side, step) in panes {
        let frame = stage.frame(side, step, &Focus::default()).unwrap();
        let report = frame.report;
        writeln!(text, "{side}: step {} of {}, {}", report.step, report.length, report.status).unwrap();
        if let Detail::Genetic(detail) = report.detail {
            let last = detail.history.last().unwrap();
            writeln!(text, "best {}, mean {}, optimum {:?}", last.best, last.mean, detail.optimal).unwrap();
        }
        for row in frame.picture.layers.iter().flat_map(|layer| layer.values.chunks(width)) {
            writeln!(text, "{}", row.iter().map(u8::to_string).collect::<String>()).unwrap();
        }
        let pinned = [Role::Route, Role::Trail, Role::Track, Role::Pursuer, Role::Compared];
        for line in frame.picture.lines.iter().filter(|line| pinned.contains(&line.role)) {
            let cells: String = line.cells.iter().map(|cell| format!(" {},{}", cell.x, cell.y)).collect();
            writeln!(text, "{}:{cells}", line.role).unwrap();
        }
    }
    text
}

#[test]
fn version_1_opens_on_its_pinned_frames() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/v1");
    for name in [
        "defaults.link",
        "weighted.link",
        "saved.json",
        "breeding.link",
        "errand.link",
        "chase.link",
        "sculpted.link",
        "heights.json",
        "imported.link",
        "fenced.link",
        "hexagons.link",
        "portals.link",
        "graph.link",
        "nodes.json",
        "orders.link",
        "smoke.link",
        "windows.json",
    ] {
        let frames = opening_frames(&std::fs::read(folder.join(name)).unwrap());
        let pinned = std::fs::read_to_string(folder.join(name).with_extension("frames")).unwrap();
        assert!(frames.lines().eq(pinned.lines()), "{name} now opens on:\n{frames}");
    }
}
