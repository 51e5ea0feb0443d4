use trilha_core::{Cell, Grid};
use trilha_playground::run::Stage;
use trilha_playground::{Scenario, Settings};

use crate::common::map;

#[test]
fn bad_settings_are_refused_with_their_cause_and_the_scenario_stays() {
    type Spoil = fn(&mut Settings);
    let faults: [(Spoil, &str); 10] = [
        (|settings| settings.start = Cell::new(1, 0), "the start (1, 0) is on a wall"),
        (|settings| settings.start = Cell::new(-1, 0), "the start (-1, 0) is off the map"),
        (|settings| settings.goal = Cell::new(0, 2), "the goal (0, 2) is off the map"),
        (|settings| settings.movement.moves = 6, "4 or 8"),
        (|settings| settings.left.search.weight = f64::NAN, "weight"),
        (|settings| settings.right.genetic.population = 0, "the population must be from 1"),
        (|settings| settings.right.genetic.mutation = 1.5, "mutation rate"),
        (|settings| settings.right.genetic.bits = Some(7), "even number of bits"),
        (|settings| settings.right.genetic.bits = Some(4_000_000_000), "512 MB"),
        (|settings| settings.generator.density = -0.1, "density"),
    ];
    let scenario = Scenario::new(map("01/00"), Settings::default()).unwrap();
    let mut stage = Stage::new(scenario.clone());
    for (spoil, cause) in faults {
        let mut settings = Settings::default();
        spoil(&mut settings);
        let message = stage.configure(settings).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(stage.scenario(), scenario);
    }
}

#[test]
fn bad_maps_are_refused_with_their_cause() {
    let far = Some(Cell::new(i32::MIN, i32::MAX));
    let faults = [
        (Grid::new(4097, 1).err(), "4,096"),
        (Grid::new(usize::MAX, usize::MAX).err(), "4,096"),
        (Grid::new(0, 3).err(), "at least one cell"),
        (Grid::from_rows(&["..", "."]).err(), "row 1 has 1 cells"),
        (map("00").with_costs(vec![1.0, f64::NAN]).err(), "cell (1, 0)"),
        (Scenario::on_map(map("11"), None, None, Settings::default()).err(), "every cell"),
        (Scenario::on_map(map("00"), far, None, Settings::default()).err(), "off the map"),
    ];
    for (error, cause) in faults {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{error:?}");
    }
}
