use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageFormat, Luma};
use trilha_core::terrain::{Heights, Journey, Landform, Landscape, ProfileName};
use trilha_core::{Cell, Grid, Query, Search};
use trilha_formats::{heights_to_png, link, read, to_json, write_map};

use crate::read_heights;
use trilha_playground::{Scenario, Settings};

fn png(image: DynamicImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn levels(bytes: &[u8]) -> Vec<f64> {
    read_heights("h", bytes, None).unwrap().heights().unwrap().levels().to_vec()
}

#[test]
fn each_depth_is_read_at_full_precision_and_written_back() {
    let deep =
        DynamicImage::from(ImageBuffer::<Luma<u16>, _>::from_vec(2, 2, vec![0, 1, 40_001, 65_535]).unwrap());
    let shallow =
        DynamicImage::from(ImageBuffer::<Luma<u8>, _>::from_vec(2, 2, vec![0, 1, 128, 255]).unwrap());
    for image in [deep.clone(), deep.to_rgb16().into()] {
        assert_eq!(levels(&png(image)), [0.0, 1.0, 40_001.0, 65_535.0]);
    }
    for image in [shallow.clone(), shallow.to_rgb8().into(), shallow.to_rgba8().into()] {
        assert_eq!(levels(&png(image)), [0.0, 257.0, 128.0 * 257.0, 65_535.0]);
    }
    let grid = read_heights("h", &png(deep), None).unwrap();
    assert_eq!(read_heights("h", &heights_to_png(&grid).unwrap(), None).unwrap(), grid);
    assert_eq!(levels(b"Heights\r\n0,5;1\r\n-2;3,25\r\n"), [0.5, 1.0, -2.0, 3.25]);
}

#[test]
fn bad_heights_are_refused_with_the_cause() {
    let whole = png(DynamicImage::from(ImageBuffer::from_fn(40, 40, |x, y| Luma([(x * y * 37) as u16]))));
    let cases: [(&[u8], &str); 7] = [
        (&whole[..whole.len() / 2], "cut off"),
        (&png(DynamicImage::new_luma8(4097, 1)), "past the limit"),
        (&whole, "the heights are 40 × 40, but the map is 2 × 2"),
        (b"1 2\n3 NaN", "line 2: value 2 is \"NaN\""),
        (b"nan nan\n1 2\n3 4", "line 1"),
        (b"nan 1 2\nnan 3 4", "\"nan\""),
        (b"1 2\n3 1e300", "a height must be"),
    ];
    for (bytes, cause) in cases {
        let error = read_heights("h", bytes, Grid::new(2, 2).ok()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn terrain_travels_exactly_in_a_short_link_and_in_a_file() {
    let generated =
        Landform::ALL.iter().map(|&landform| Landscape::default().landform(landform).draw(64, 64).unwrap());
    let fractions = Heights::new((0..4096).map(|index| f64::from(index % 7) / -3.0).collect()).unwrap();
    for heights in generated.chain([fractions]) {
        let scenario =
            Scenario::new(Grid::new(64, 64).unwrap().with_heights(heights).unwrap(), Settings::default())
                .unwrap();
        let fragment = link::encode(&scenario);
        assert!(fragment.len() < 300, "{}", fragment.len());
        assert_eq!(link::decode(&fragment).unwrap(), scenario);
        assert_eq!(read("saved", to_json(&scenario).as_bytes()).unwrap().scenario, scenario);
    }
}

#[test]
fn on_the_example_the_archer_stays_well_above_the_walker() {
    let mut scenario =
        read("example", include_bytes!("../../../../web/src/examples/data/archer.link")).unwrap().scenario;
    let [walker, archer] = [ProfileName::Walker, ProfileName::Archer].map(|name| {
        scenario.settings.terrain.profile = name;
        let (graph, query) = (scenario.graph(), Query::new(scenario.settings.start, scenario.settings.goal));
        Journey::along(&graph, &Search::new().solve(&graph, &query).unwrap().path).unwrap().mean_altitude
    });
    assert!(archer > 2.0 * walker, "{archer} against {walker}");
}

/// One hill and one pit on flat ground, which as greys look like a drawing of walls.
fn hill() -> Scenario {
    let mut levels = vec![0.0; 400];
    (levels[210], levels[45]) = (1000.0 / 3.0, -7.1);
    let grid =
        Grid::new(20, 20).unwrap().with_heights(Heights::scaled(levels, 300.0, 12.0).unwrap()).unwrap();
    Scenario::new(
        grid,
        Settings::default().start(Cell::new(3, 10)).goal(Cell::new(17, 9)).title("Mine".into()),
    )
    .unwrap()
}

#[test]
fn exported_heights_reopen_as_the_same_ground_and_route() {
    let archer =
        read("example", include_bytes!("../../../../web/src/examples/data/archer.link")).unwrap().scenario;
    let route = |scenario: &Scenario| {
        Search::new()
            .solve(&scenario.graph(), &Query::new(scenario.settings.start, scenario.settings.goal))
            .unwrap()
    };
    for scenario in [hill(), archer] {
        let file = write_map(&scenario, "png").unwrap();
        let reopened = read("h", &file).unwrap().scenario;
        assert_eq!((&reopened.grid, route(&reopened)), (&scenario.grid, route(&scenario)));
        assert_eq!(read_heights("h", &file, None).unwrap().heights(), scenario.grid.heights());
        assert_eq!(reopened.settings.title, "");
    }
}

#[test]
fn pixels_that_were_changed_after_the_export_win_and_keep_their_scale() {
    let (before, mut levels) = (hill(), hill().grid.heights().unwrap().levels().to_vec());
    levels[0] = 150.0;
    let after = before.grid.clone().with_heights(Heights::scaled(levels, 300.0, 12.0).unwrap()).unwrap();
    let (notes, pixels) = (write_map(&before, "png").unwrap(), heights_to_png(&after).unwrap());
    let data = |file: &[u8]| file.windows(4).rposition(|name| name == b"IDAT").unwrap() - 4;
    let file = [&notes[..data(&notes)], &pixels[data(&pixels)..]].concat();
    let opened = read("h", &file).unwrap();
    assert!(crate::opened(&file, "{}").1.contains("was changed"));
    for index in 0..400 {
        let [read, drawn] = [&opened.scenario.grid, &after].map(|grid| grid.heights().unwrap().at(index));
        assert!((read - drawn).abs() < 0.001, "{read} for {drawn}");
    }
}
