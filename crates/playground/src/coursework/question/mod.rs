//! Questions that take a typed answer. Each is made from its step's run, so it suits whichever problem a student drew.

mod genetic;
mod search;

use trilha_core::{Cell, Error, Query, Result};

use super::Mark;
use super::cell_lists::read_places;
use super::figures::{noun, number, percent, read_number};
use crate::Scenario;
use crate::lesson::{ChoiceQuestion, Task};

/// The most characters in a typed answer.
pub const MAX_ANSWER: usize = 10_000;

report! {
    /// Something that a question supplies, such as a parent's genes.
    pub struct Given {
        pub label: String,
        pub values: Vec<String>,
    }

    /// A question as one student gets it.
    pub struct Question {
        /// What is asked. It is empty where the step's own text asks.
        pub prompt: String,
        /// What the answer is to be worked out from, or by.
        pub rule: String,
        pub given: Vec<Given>,
        /// If there are any, the answer is the number of one, from 1.
        pub options: Vec<String>,
        /// How to write the answer.
        pub form: String,
        /// Whether the answer is a list, and needs room.
        pub is_list: bool,
        /// The step of the run to show without its values, while the question is open. With none, the run may be seen.
        pub step: Option<u32>,
        /// The cell that it is about.
        pub cell: Option<Cell>,
        /// A right answer, as it could be typed.
        pub answer: String,
        #[serde(skip)]
        key: Key,
    }
}

/// What an answer is held against.
#[derive(Clone, Debug, PartialEq)]
enum Key {
    Number {
        value: f64,
        tolerance: f64,
        is_share: bool,
        /// How it is worked out.
        working: String,
        /// Wrong values that are often given, with the mistake that leads to each.
        slips: Vec<(f64, String)>,
    },
    Option(usize),
    /// In any order, with those that are closed.
    OpenList {
        open: Vec<Cell>,
        closed: Vec<Cell>,
    },
    Order {
        query: Box<Query>,
        fixed: bool,
        count: usize,
    },
    Genes {
        child: Vec<String>,
        are_bits: bool,
    },
    Route(Vec<Cell>),
}

impl Question {
    fn new(prompt: String, form: &str, answer: String, key: Key) -> Self {
        let (rule, given, options, step, cell) = Default::default();
        let is_list = !matches!(key, Key::Number { .. } | Key::Option(_));
        Self { prompt, rule, given, options, form: form.into(), is_list, step, cell, answer, key }
    }

    /// One whose answer is right to two decimals.
    fn of_number(prompt: String, value: f64, working: String, slips: Vec<(f64, String)>) -> Self {
        let key = Key::Number { value, tolerance: 0.01, is_share: false, working, slips };
        Self::new(
            prompt,
            "Write a number, to two decimals if it is not whole.",
            number(value).replace(',', ""),
            key,
        )
    }

    fn of_places(prompt: String, scenario: &Scenario, cells: &[Cell], key: Key) -> Self {
        let form = match scenario.grid.named() {
            Some(_) => "Write their names, with commas between.",
            None => "Write each as (x, y), where x is the column, counted from 0.",
        };
        Self::new(
            prompt,
            form,
            Vec::from_iter(cells.iter().map(|&cell| scenario.grid.name_of(cell))).join(", "),
            key,
        )
    }

    /// The question that a task asks of a scenario. It fails on a prediction or a challenge, and if the run has no answer.
    pub fn of(task: &Task, scenario: &Scenario) -> Result<Self> {
        task.validate()?;
        match task {
            Task::Value(terms) => search::value(terms, scenario),
            Task::OpenList(terms) => search::open_list(terms, scenario),
            Task::Order(terms) => search::order(terms, scenario),
            Task::Number(terms) => search::figure(terms, scenario),
            Task::Chance(terms) => genetic::chance(terms, scenario),
            Task::Child(terms) => genetic::child(terms, scenario),
            Task::Choice(ChoiceQuestion { options, answer, .. }) => {
                let question =
                    Self::new(String::new(), "Choose one.", answer.to_string(), Key::Option(*answer));
                Ok(Self { options: options.clone(), ..question })
            }
            _ => Err(Error::invalid("this task takes no typed answer")),
        }
    }

    /// Marks an answer on the scenario that the question was made for. It fails on one that cannot be read, which is then
    /// no attempt. A wrong answer's reason does not give the right one away.
    pub fn mark(&self, scenario: &Scenario, text: &str) -> Result<Mark> {
        trilha_core::check_range("the answer's length", text.trim().chars().count(), 1..=MAX_ANSWER)?;
        let places = || read_places(&scenario.grid, text);
        Ok(match &self.key {
            Key::Number { value, tolerance, is_share, working, slips } => {
                let given = read_number(text)?;
                // A share above 1 was meant as a percentage.
                let given = if *is_share && given > 1.0 { given / 100.0 } else { given };
                let is_near = |value: f64| (given - value).abs() <= tolerance + 1e-9 * value.abs().max(1.0);
                let written = if *is_share { percent(given) } else { number(given) };
                match slips.iter().find(|slip| is_near(slip.0)) {
                    _ if is_near(*value) => Mark::right(working),
                    Some((_, slip)) => Mark::wrong(
                        slip,
                        format!("It is not {written}. A likely slip: {}.", slip.to_lowercase()),
                    ),
                    None if given < *value => {
                        Mark::wrong("Gave too low a value", format!("It is not {written}."))
                    }
                    None => Mark::wrong("Gave too high a value", format!("It is not {written}.")),
                }
            }
            Key::Option(right) => {
                let chosen = text.trim().parse().ok().filter(|it| (1..=self.options.len()).contains(it));
                match chosen.ok_or_else(|| Error::malformed("choose one of the options"))? {
                    chosen if chosen == *right => Mark::right(""),
                    chosen => Mark::wrong(format!("Chose option {chosen}: {}", self.options[chosen - 1]), ""),
                }
            }
            Key::OpenList { open, closed } => {
                let given =
                    if text.trim().eq_ignore_ascii_case(search::NONE) { Vec::new() } else { places()? };
                search::mark_open_list(&scenario.grid, open, closed, &given)
            }
            Key::Order { query, fixed, count } => {
                search::mark_order(scenario, query, *fixed, *count, &places()?)?
            }
            Key::Genes { child, are_bits } => {
                genetic::mark_sequence("gene", child, &genetic::read_genes(text, *are_bits)?)
            }
            Key::Route(child) => genetic::mark_sequence(noun(&scenario.grid), child, &places()?),
        })
    }
}
