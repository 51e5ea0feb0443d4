//! A crowd on a world, which checks on every tick what must never happen.

use std::collections::HashSet;

use trilha_core::live::{Crowd, Events, Unit, UnitOptions, UnitState};
use trilha_core::{Cell, Graph, Grid, Movement, World};

pub struct Game {
    pub world: World,
    pub crowd: Crowd,
    pub units: Vec<Unit>,
}

impl Game {
    pub fn new(grid: Grid, movement: Movement, cells: &[(i32, i32)]) -> Self {
        let world = World::new(Graph::new(grid, movement));
        let mut game = Self { crowd: world.crowd().unwrap(), world, units: Vec::new() };
        cells.iter().for_each(|&cell| _ = game.add(cell, UnitOptions::default()));
        game
    }

    pub fn add(&mut self, cell: (i32, i32), options: UnitOptions) -> Unit {
        self.units.push(self.crowd.add(&self.world, cell.into(), options).unwrap());
        self.units[self.units.len() - 1]
    }

    pub fn cells(&self) -> Vec<(i32, i32)> {
        self.units.iter().map(|&unit| self.crowd.cell(unit).unwrap().into()).collect()
    }

    pub fn states(&self) -> Vec<UnitState> {
        self.units.iter().map(|&unit| self.crowd.state(unit).unwrap()).collect()
    }

    pub fn send(&mut self, goals: &[(i32, i32)]) {
        self.units.iter().zip(goals).for_each(|(&unit, &goal)| self.crowd.go_to(unit, goal.into()).unwrap());
    }

    /// The ticks until a unit has arrived.
    pub fn time(&mut self, unit: Unit) -> usize {
        (1..2000).find(|_| self.tick().arrived.contains(&unit)).expect("it never arrives")
    }

    pub fn play(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| _ = self.tick());
    }

    pub fn tick(&mut self) -> Events {
        let (before, positions) = (self.cells(), self.crowd.positions(1.0).unwrap());
        let events = self.crowd.step(&self.world).unwrap();
        let sizes =
            Vec::from_iter(self.units.iter().map(|&it| self.crowd.options(it).unwrap().size.unwrap()));
        let (mut filled, moves) =
            (HashSet::new(), HashSet::<_>::from_iter(before.into_iter().zip(self.cells())));
        for (&(x, y), &size) in self.cells().iter().zip(&sizes) {
            let size = i32::from(size);
            assert!(
                (0..size * size).all(|it| filled.insert((x + it % size, y + it / size))),
                "two share a cell"
            );
        }
        for &(from, to) in moves.iter().filter(|(from, to)| from != to) {
            let is_diagonal = Cell::from(from).distance(to.into()) == 2.0_f64.sqrt();
            let is_crossed = is_diagonal && moves.contains(&((from.0, to.1), (to.0, from.1)));
            assert!(!moves.contains(&(to, from)) && !is_crossed, "{from:?} to {to:?} is crossed");
        }
        for (was, is) in positions.iter().zip(self.crowd.positions(0.0).unwrap()) {
            assert!(
                (was[0] - is[0]).hypot(was[1] - is[1]) < 1e-6,
                "it jumps from {was:?} to {is:?} between ticks"
            );
        }
        [0.3, 0.5, 0.77, 1.0].into_iter().for_each(|fraction| self.check_separation(fraction, &sizes));
        events
    }

    fn check_separation(&self, fraction: f64, sizes: &[u8]) {
        let positions = self.crowd.positions(fraction).unwrap();
        for (one, other) in (0..sizes.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let [across, down] = [0, 1].map(|axis| {
                let ahead = positions[one][axis] - positions[other][axis];
                (ahead - f64::from(sizes[other] - 1)).max(-ahead - f64::from(sizes[one] - 1)).max(0.0)
            });
            assert!(
                across * across + down * down >= 0.25,
                "{:?} touches {:?}",
                positions[one],
                positions[other]
            );
        }
    }
}
