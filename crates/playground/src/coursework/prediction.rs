//! Marks a prediction. Nothing is stored of one but the cells that the student chose.

use trilha_core::{Cell, Graph, Result};

use super::Mark;
use super::figures::number;
use super::referee::{Referee, fixes_ties, query_of, rule_of};
use crate::Scenario;
use crate::lesson::{MAX_ANSWERS, Prediction};
use crate::run::picks::advance_with;
use crate::scenario::MAX_PICKS;

/// A pick that ties with nothing, and so leaves its expansion to the rule.
const NO_PICK: Cell = Cell { x: -1, y: -1 };

choice! {
    /// What came of an answer.
    Reply {
        Right = "right",
        Wrong = "wrong",
        /// The student asked to be shown.
        Shown = "shown",
    }
}

report! {
    /// How things stand after some answers.
    #[derive(Default)]
    pub struct Attempt {
        /// The expansions so far.
        pub step: u32,
        /// The questions that are behind.
        pub asked: usize,
        /// Those of them that were right at the first try.
        pub right: usize,
        /// The wrong answers to the present question.
        pub misses: Vec<Cell>,
        pub ended: bool,
        /// What came of the last answer, and why.
        pub last: Option<(Reply, String)>,
    }

    /// A prediction, answer by answer.
    pub struct Predicted {
        /// What the student is to look for.
        pub rule: String,
        /// The pane's picks, with the ties broken as the student broke them.
        pub picks: Vec<Cell>,
        /// Before any answer, and after each until the prediction ends.
        pub attempts: Vec<Attempt>,
        /// The share of all its questions, answered or not, that were right at the first try.
        pub mark: Mark,
    }
}

struct Marker<'a> {
    referee: Referee<'a>,
    count: usize,
    picks: Vec<Cell>,
    now: Attempt,
    mistakes: Vec<String>,
}

impl<'a> Marker<'a> {
    /// It begins at the scenario's own step or, where that leaves nothing to ask, at the start.
    fn new(graph: &'a Graph, scenario: &Scenario, terms: &Prediction) -> Result<Self> {
        let (settings, query) = (&scenario.settings, query_of(scenario, terms.pane)?);
        let (pane, step) =
            (terms.pane.pane(settings), terms.pane.of(settings.position.left, settings.position.right));
        let mut referee = Referee::new(graph, query, terms.fixed.unwrap_or(fixes_ties(pane)))?;
        if (step as usize) < MAX_PICKS {
            advance_with(&pane.picks, &mut referee.search, graph, step)?;
        }
        if !referee.is_running() {
            referee.search.restart(graph)?;
        }
        let picks = pane.picks.iter().copied().take(referee.search.expanded() as usize).collect();
        let count = terms.count.unwrap_or(MAX_ANSWERS);
        let mut marker = Self { referee, count, picks, now: Attempt::default(), mistakes: Vec::new() };
        marker.settle().map(|()| marker)
    }

    /// Moves on to the next question. The first cell of a new leg or round is none, since nothing is open before it.
    fn settle(&mut self) -> Result<()> {
        loop {
            self.now.step = self.referee.search.expanded();
            self.now.ended = !self.referee.is_running()
                || self.now.asked >= self.count
                || self.now.step as usize >= MAX_PICKS;
            if self.now.ended || self.referee.next().is_some() {
                return Ok(());
            }
            self.referee.expand(None)?;
        }
    }

    fn answer(&mut self, answer: Option<Cell>) -> Result<()> {
        let usual = self.referee.next().expect("a question has an answer");
        let is_first_try = self.now.misses.is_empty();
        let taken = match answer.map_or(Ok(usual), |cell| self.referee.check(cell)) {
            Ok(taken) => taken,
            Err(mistake) => {
                self.mistakes.extend(is_first_try.then_some(mistake.kind));
                self.now.misses.extend(answer);
                self.now.last = Some((Reply::Wrong, mistake.reason));
                return Ok(());
            }
        };
        if taken.cell != usual.cell {
            self.picks.resize(self.now.step as usize, NO_PICK);
            self.picks.push(taken.cell);
        }
        let reply = if answer.is_some() { Reply::Right } else { Reply::Shown };
        self.mistakes.extend((reply == Reply::Shown && is_first_try).then(|| "Asked to be shown".into()));
        self.now.last = Some((reply, self.referee.why_right(&taken)));
        self.now.right += usize::from(reply == Reply::Right && is_first_try);
        (self.now.asked, self.now.misses) = (self.now.asked + 1, Vec::new());
        self.referee.expand(Some(taken.cell))?;
        self.settle()
    }

    /// How many questions there are in all, if the rule breaks the ties from here on.
    fn total(&mut self) -> Result<usize> {
        while !self.now.ended {
            self.now.asked += 1;
            self.referee.expand(None)?;
            self.settle()?;
        }
        Ok(self.now.asked)
    }
}

/// Marks answers in turn, of which `None` asks to be shown. It fails if the pane holds no search, or that cannot begin.
pub fn mark_prediction(
    scenario: &Scenario,
    terms: &Prediction,
    answers: &[Option<Cell>],
) -> Result<Predicted> {
    let graph = scenario.graph();
    let mut marker = Marker::new(&graph, scenario, terms)?;
    let mut attempts = vec![marker.now.clone()];
    for &answer in answers.iter().take(MAX_ANSWERS) {
        if !marker.now.ended {
            marker.answer(answer)?;
            attempts.push(marker.now.clone());
        }
    }
    if !marker.now.ended {
        marker.mistakes.push("Stopped before the end".into());
    }
    let (right, total) = (marker.now.right as f64, marker.total()? as f64);
    let reason = format!("{} of {} right at the first try.", number(right), number(total));
    let mark =
        Mark { score: if total > 0.0 { right / total } else { 1.0 }, reason, mistakes: marker.mistakes };
    let rule = rule_of(&marker.referee.query, &graph, marker.referee.fixed);
    Ok(Predicted { rule, picks: marker.picks, attempts, mark })
}
