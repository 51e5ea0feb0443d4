//! Questions about a genetic algorithm, with the individuals of its own run.

use trilha_core::genetic::operators::Individual;
use trilha_core::genetic::{Crossover, Cut, Encoding, Operators, Origin, Selection};
use trilha_core::tour::Ordering;
use trilha_core::{Error, Evolution, Graph, Result};

use super::{Given, Key, Question};
use crate::coursework::Mark;
use crate::coursework::figures::{count, noun, number, percent};
use crate::lesson::{BreedingQuestion, PaneSide};
use crate::{Method, Scenario};

/// The most individuals whose fitness a student is given.
const MOST_INDIVIDUALS: usize = 12;
/// The longest genome that a student is asked to type.
const MOST_GENES: usize = 40;
/// How many generations are searched for a child that is unlike both its parents.
const MOST_GENERATIONS: u32 = 20;

enum Run {
    Route(Box<Evolution>),
    Tour(Box<Ordering>),
}

fn begin(graph: &Graph, Scenario { settings, .. }: &Scenario, side: PaneSide) -> Result<(Run, Operators)> {
    let pane = side.pane(settings);
    let unfit = || Error::unsupported("its question needs a genetic algorithm");
    let operators = pane.operators().ok_or_else(unfit)?.operators;
    let run = match pane.method {
        Method::Genetic(preset) => Run::Route(
            Evolution::new(graph, settings.start, settings.goal, preset, &settings.genetic(pane))?.into(),
        ),
        Method::Tour(method) => {
            Run::Tour(Ordering::new(settings.tour_legs(graph)?, method, &pane.tour)?.into())
        }
        _ => return Err(unfit()),
    };
    Ok((run, operators))
}

impl Run {
    /// Goes to a generation, or to the last if that is sooner, and tells which.
    fn seek(&mut self, graph: &Graph, generation: u32) -> Result<u32> {
        match self {
            Self::Route(run) => {
                run.seek(graph, generation.min(run.last_generation()));
                run.check_fitness(graph).map(|()| run.generation())
            }
            Self::Tour(run) => {
                run.seek(generation);
                Ok(run.step())
            }
        }
    }
}

fn selection_rule(operators: &Operators) -> String {
    match operators.selection {
        Selection::Roulette => "Selection is a roulette over each fitness less the generation's lowest. If all are equal, so are the chances.".into(),
        Selection::Rank => "Selection is in proportion to place, counted from the bottom, so the last has 1 share.".into(),
        Selection::Tournament => format!(
            "Selection is a tournament: {} are drawn at random, with replacement, and the one listed first wins.",
            operators.tournament_size
        ),
        Selection::Random => "Selection is at random.".into(),
    }
}

pub(super) fn chance(
    &BreedingQuestion { pane, step, rank }: &BreedingQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    fn figures<Genome>(population: &[Individual<Genome>]) -> Vec<f64> {
        // The answer follows from the figures as they are shown.
        population.iter().map(|it| (it.fitness * 100.0).round() / 100.0).collect()
    }
    let graph = scenario.graph();
    let own = pane.pane(&scenario.settings);
    let size =
        if matches!(own.method, Method::Tour(_)) { own.tour.population } else { own.genetic.population }
            as usize;
    if size > MOST_INDIVIDUALS {
        let reason = format!(
            "a chance is worked out by hand for a population of up to {MOST_INDIVIDUALS}, not {size}"
        );
        return Err(Error::too_large(reason));
    }
    let (rank, (mut run, operators)) = (rank.unwrap_or(2.min(size)), begin(&graph, scenario, pane)?);
    trilha_core::check_range("the individual's number", rank, 1..=size)?;
    let generation = run.seek(&graph, step)?;
    let fitness = match &run {
        Run::Route(run) => figures(run.population()),
        Run::Tour(run) => figures(run.population()),
    };
    let value = operators.selector().chances(&fitness)[rank - 1];
    let mut slips = vec![(1.0 / size as f64, "Gave every individual the same chance".to_owned())];
    let unshifted = fitness[rank - 1] / fitness.iter().sum::<f64>();
    slips.push((unshifted, "Divided its fitness by the plain total".into()));
    let prompt = format!(
        "This is generation {generation}. What is the chance that one draw chooses individual #{rank}?"
    );
    let working = format!("Its chance is {}.", percent(value));
    let key = Key::Number { value, tolerance: 0.005, is_share: true, working, slips };
    let given = vec![
        Given { label: "Individual".into(), values: (1..=size).map(|rank| format!("#{rank}")).collect() },
        Given { label: "Fitness".into(), values: fitness.into_iter().map(number).collect() },
    ];
    let question =
        Question::new(prompt, "Write a percentage or a fraction, such as 12.5% or 1/8.", percent(value), key);
    Ok(Question { rule: selection_rule(&operators), given, step: Some(generation), ..question })
}

fn cut_of<Genome>(individual: &Individual<Genome>) -> Option<Cut> {
    if let Origin::Child { cut, .. } = individual.origin { cut } else { None }
}

fn parents_given(parents: [Vec<String>; 2]) -> Vec<Given> {
    ["Parent A", "Parent B"]
        .into_iter()
        .zip(parents)
        .map(|(label, values)| Given { label: label.into(), values })
        .collect()
}

const PROMPT: &str = "Make the child of these parents, as crossover leaves it and before any mutation.";

fn of_genes(parents: [Vec<String>; 2], child: Vec<String>, are_bits: bool, rule: String) -> Question {
    let form =
        if are_bits { "Write its bits in order. Spaces do not matter." } else { "Write its stops in order." };
    let question = Question::new(PROMPT.into(), form, child.join(" "), Key::Genes { child, are_bits });
    Question { rule, given: parents_given(parents), ..question }
}

fn of_bits([first, second, child]: [Vec<u8>; 3], cut: Cut) -> Question {
    let pairs = |genes: Vec<u8>| Vec::from_iter(genes.iter().map(|gene| format!("{gene:02b}")));
    let bits = 2 * cut.head + u32::from(cut.splits_gene);
    let rule = match (cut.mask, cut.until) {
        (Some(_), _) => "Each pair of bits comes from the parent that the coin shows.".into(),
        (_, Some(until)) => format!(
            "The child has B's bits from number {} to number {}, counting from 1, and A's elsewhere.",
            bits + 1,
            2 * until
        ),
        _ => format!("The child has A's first {}, and B's after them.", count(bits, "bit")),
    };
    let coins = cut
        .takes_second()
        .take(child.len())
        .map(|is_second| if is_second { "B" } else { "A" }.into())
        .collect();
    let mut question = of_genes([first, second].map(pairs), pairs(child), true, rule);
    question.given.extend(cut.mask.map(|_| Given { label: "Coin".into(), values: coins }));
    question
}

fn of_routes(
    run: &Evolution,
    graph: &Graph,
    scenario: &Scenario,
    genomes: [Vec<u8>; 3],
    cut: Cut,
) -> Question {
    let [first, second, child] = genomes.map(|genes| run.walk(graph, &genes).path);
    let (noun, shared) = (noun(graph.grid()), graph.grid().name_of(first[cut.head as usize]));
    let rule = format!(
        "The child follows A as far as {shared}, and B from there. If it comes back to a {noun}, the loop is erased. Begin with the start."
    );
    let given = parents_given(
        [first, second].map(|route| route.iter().map(|&cell| graph.grid().name_of(cell)).collect()),
    );
    Question {
        rule,
        given,
        ..Question::of_places(PROMPT.into(), scenario, &child, Key::Route(child.clone()))
    }
}

fn of_orders(run: &Ordering, rank: usize, crossover: Crossover) -> Option<Question> {
    let (cut, inheritance) = (cut_of(&run.population()[rank])?, run.inheritance(rank)?);
    let numbers = |order: &Vec<usize>| {
        Vec::from_iter(order.iter().map(|&stop| (run.legs().listed(stop) + 1).to_string()))
    };
    let kept =
        format!("The child keeps A's stops in places {} to {}, counting from 1.", cut.head + 1, cut.until?);
    let rest = match crossover {
        Crossover::Pmx => {
            "By PMX, each other place has B's stop. If that is among the kept ones, it takes B's stop from the place where A has it, until one is free."
        }
        _ => {
            "By order crossover, the places after those, wrapping round, take the other stops in B's order, read from the same point."
        }
    };
    (!inheritance.parents.contains(&inheritance.crossed)).then(|| {
        of_genes(
            [0, 1].map(|parent| numbers(&inheritance.parents[parent])),
            numbers(&inheritance.crossed),
            false,
            format!("{kept} {rest}"),
        )
    })
}

/// It takes the fittest child that crossover made unlike both its parents, from the generation given or one soon after.
pub(super) fn child(
    &BreedingQuestion { pane, step, .. }: &BreedingQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    let graph = scenario.graph();
    let (mut run, operators) = begin(&graph, scenario, pane)?;
    if operators.crossover == Crossover::Eax {
        return Err(Error::unsupported(
            "a child of EAX cannot be worked out from its parents alone; choose PMX or order crossover",
        ));
    }
    for generation in step.max(1)..step + MOST_GENERATIONS {
        run.seek(&graph, generation)?;
        let found = match &mut run {
            Run::Tour(run) => {
                (0..run.population().len()).find_map(|rank| of_orders(run, rank, operators.crossover))
            }
            Run::Route(run) => (0..run.population().len()).find_map(|rank| {
                let (cut, genomes) = (cut_of(&run.population()[rank])?, run.crossing(&graph, rank)?);
                (!genomes[..2].contains(&genomes[2])).then(|| match operators.encoding {
                    Encoding::Bits => of_bits(genomes, cut),
                    _ => of_routes(run, &graph, scenario, genomes, cut),
                })
            }),
        };
        match found {
            Some(question) if question.given.iter().any(|it| it.values.len() > MOST_GENES) => {
                return Err(Error::too_large(format!(
                    "its genomes are too long to type, at over {MOST_GENES} genes; use fewer bits, a smaller map or fewer stops"
                )));
            }
            Some(question) => return Ok(Question { step: Some(0), ..question }),
            None => {}
        }
    }
    Err(Error::invalid("crossover makes no child here that differs from both its parents"))
}

pub(super) fn read_genes(text: &str, are_bits: bool) -> Result<Vec<String>> {
    let fields = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let (genes, allowed) =
        (Vec::from_iter(fields.map(String::from)), if are_bits { '0'..='1' } else { '0'..='9' });
    if genes.is_empty() || !genes.concat().chars().all(|it| allowed.contains(&it)) {
        return Err(Error::malformed(if are_bits {
            "write only 0s and 1s"
        } else {
            "write only the stops' numbers"
        }));
    }
    Ok(match are_bits {
        true => {
            genes.concat().as_bytes().chunks(2).map(|pair| String::from_utf8_lossy(pair).into()).collect()
        }
        false => genes,
    })
}

pub(super) fn mark_sequence<T: PartialEq>(noun: &str, child: &[T], given: &[T]) -> Mark {
    match child.iter().zip(given).position(|(own, given)| own != given) {
        Some(place) => Mark::wrong(
            format!("Took a wrong {noun}"),
            format!("The first mistake is at {noun} {}.", place + 1),
        ),
        None if given.len() < child.len() => {
            Mark::wrong("Left the child short", "It is right so far, but too short.")
        }
        None if given.len() > child.len() => {
            Mark::wrong("Made the child too long", "It goes on past the child's end.")
        }
        None => Mark::right("That is the child."),
    }
}
