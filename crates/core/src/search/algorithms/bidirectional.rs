//! A search from both ends. Each side adds half its own estimate and takes off half the other's, which keeps
//! both consistent, so that the two can stop as Dijkstra's would (Ikeda and others, 1994).

use std::cell::Cell as Shared;
use std::collections::BTreeMap;

use super::prelude::*;
use crate::search::astar::{self, Progress};
use crate::search::buckets::BucketQueue;
use crate::search::frontier::Ordered;
use crate::search::labels::{Label, Labels};
use crate::search::{CellState, OpenList, Space, Tree, Way};

pub(super) fn stepper(_: &Query, _: Field) -> Box<dyn Stepper> {
    Box::<Bidirectional>::default()
}

/// The side that reaches a cell first keeps its label in the frontier. The few that both reach have a second.
type SecondLabels = BTreeMap<u32, Label>;

fn label_of(first: &Labels, second: &SecondLabels, key: u32, backward: bool) -> Option<Label> {
    let label = first.get(key as usize)?;
    if label.backward == backward { Some(label) } else { second.get(&key).copied() }
}

/// How near the two sides are to being done. Pairs are the start's side, then the goal's.
#[derive(Clone, Copy, Debug, Default)]
struct Race {
    open: [u32; 2],
    last_priorities: [f64; 2],
    /// The cheapest route so far, and the key of the cell where its halves meet.
    meeting: Option<(f64, u32)>,
}

#[derive(Clone, Debug, Default)]
struct Bidirectional {
    second_labels: SecondLabels,
    backward_queue: BucketQueue,
    race: Race,
    /// The sizes of the open sets before the last expansion, and whether the goal's side made it.
    last_turn: Option<([u32; 2], bool)>,
}

/// The side with fewer open cells moves, and on a tie the start's.
fn is_goals_turn(open: [u32; 2]) -> bool {
    (1..open[0]).contains(&open[1])
}

fn balanced_estimate(leg: &Leg, place: Place, backward: bool) -> f64 {
    let pull = (leg.estimate(place.cell()) - leg.estimator.between(place.cell(), leg.start)) / 2.0;
    if backward { -pull } else { pull }
}

/// One side's space. Its goal is any node whose pop shows that no cheaper meeting is left.
struct Towards<'a>(Neighbours<'a>, &'a Shared<Race>);

impl Space for Towards<'_> {
    type Node = Place;

    fn is_goal(&self, _: Place) -> bool {
        let Race { last_priorities: [near, far], meeting, .. } = self.1.get();
        meeting.is_some_and(|(cost, _)| near + far >= cost)
    }

    fn successors(&self, place: Place, visit: impl FnMut(Place, f64)) {
        self.0.successors(place, visit);
    }
}

/// One side's tree, which notes where it meets the other's.
struct Side<'a> {
    backward: bool,
    leg: &'a Leg,
    first: &'a mut Labels,
    second: &'a mut SecondLabels,
    race: &'a Shared<Race>,
}

impl Side<'_> {
    fn label(&self, place: Place) -> Option<Label> {
        label_of(self.first, self.second, place.key, self.backward)
    }

    fn update(&mut self, place: Place, label: Label, race: Race) {
        match self.first.get(place.index()) {
            Some(first) if first.backward != self.backward => _ = self.second.insert(place.key, label),
            _ => self.first.set(place.key, label),
        }
        self.first.open = race.open.iter().sum();
        self.race.set(race);
    }
}

impl Tree<Place> for Side<'_> {
    fn g(&self, place: Place) -> f64 {
        self.label(place).map_or(f64::INFINITY, |label| label.g)
    }

    fn state(&self, place: Place) -> CellState {
        self.label(place).map_or(CellState::Unseen, Label::state)
    }

    fn parent(&self, place: Place) -> Option<Place> {
        let key = self.label(place).map(|label| label.parent).filter(|&key| key != place.key)?;
        Some(Place::new(key as usize, self.first.cell(key), Place::NO_DIRECTION))
    }

    fn open(&mut self, place: Place, Way { parent, g }: Way<Place>) {
        let mut race = self.race.get();
        race.open[usize::from(self.backward)] += u32::from(self.label(place).is_none());
        if let Some(other) = label_of(self.first, self.second, place.key, !self.backward)
            && race.meeting.is_none_or(|(best, _)| g + other.g < best)
        {
            race.meeting = Some((g + other.g, place.key));
        }
        self.update(place, Label { g, parent: parent.key, closed: false, backward: self.backward }, race);
    }

    fn close(&mut self, place: Place) {
        let (Some(label), mut race, side) = (self.label(place), self.race.get(), usize::from(self.backward))
        else {
            return;
        };
        race.open[side] -= 1;
        race.last_priorities[side] = label.g + balanced_estimate(self.leg, place, self.backward);
        (self.first.current, self.first.expanded) = (Some(place), self.first.expanded + 1);
        self.update(place, Label { closed: true, ..label }, race);
    }

    fn has_open(&self) -> bool {
        !self.race.get().open.contains(&0)
    }
}

impl Bidirectional {
    /// The cells from one side's root to a node.
    fn half(&self, labels: &Labels, key: u32, backward: bool) -> Vec<Cell> {
        let parent = |&key: &u32| {
            Some(label_of(labels, &self.second_labels, key, backward)?.parent).filter(|&it| it != key)
        };
        let mut cells = Vec::from_iter(std::iter::successors(Some(key), parent).map(|key| labels.cell(key)));
        cells.reverse();
        cells
    }

    fn moved_backward(&self) -> bool {
        self.last_turn.is_some_and(|(_, backward)| backward)
    }
}

impl Stepper for Bidirectional {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        frontier.reset(field, 0, usual_rise(field));
        self.backward_queue.reset(usual_rise(field));
        self.second_labels.clear();
        let race = Shared::default();
        for (&cell, backward) in leg.goals.iter().map(|goal| (goal, true)).chain([(&leg.start, false)]) {
            let root = Place::root(field.graph.grid(), cell);
            let queue = if backward { &mut self.backward_queue } else { &mut frontier.queue };
            let mut side = Side {
                backward,
                leg,
                first: &mut frontier.labels,
                second: &mut self.second_labels,
                race: &race,
            };
            if side.state(root) == CellState::Unseen {
                side.open(root, Way { parent: root, g: 0.0 });
                Ordered(queue, LowestF).push(root, 0.0, balanced_estimate(leg, root, backward));
            }
        }
        (self.race, self.last_turn) = (race.get(), None);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        for _ in 0..steps {
            let (race, backward) = (Shared::new(self.race), is_goals_turn(self.race.open));
            let (field, queue) = if backward {
                (field.reversed(), &mut self.backward_queue)
            } else {
                (field, &mut frontier.queue)
            };
            let progress = astar::advance(
                &Towards(Neighbours { field, leg }, &race),
                &|place| balanced_estimate(leg, place, backward),
                &mut Ordered(queue, LowestF),
                &mut Side {
                    backward,
                    leg,
                    first: &mut frontier.labels,
                    second: &mut self.second_labels,
                    race: &race,
                },
                Revisit::WhileOpen,
                &mut frontier.log,
                1,
            );
            (self.last_turn, self.race) = (Some((self.race.open, backward)), race.get());
            if !matches!(progress, Progress::Paused) {
                return Status::after(false, self.race.meeting.is_some());
            }
        }
        Status::Running
    }

    fn trail(&self, Frontier { labels, .. }: &Frontier, _: &Graph) -> Vec<Cell> {
        labels.current.map(|place| self.half(labels, place.key, self.moved_backward())).unwrap_or_default()
    }

    fn route(&self, Frontier { labels, .. }: &Frontier, _: &Leg, _: &Graph) -> Vec<Cell> {
        let Some((_, meeting)) = self.race.meeting else { return Vec::new() };
        let onward = self.half(labels, meeting, true).into_iter().rev().skip(1);
        self.half(labels, meeting, false).into_iter().chain(onward).collect()
    }

    fn current(&self, Frontier { labels, .. }: &Frontier) -> Option<Label> {
        label_of(labels, &self.second_labels, labels.current?.key, self.moved_backward())
    }

    fn waiting<'a>(&'a self, frontier: &'a Frontier) -> Box<dyn Iterator<Item = (f64, Place, Label)> + 'a> {
        let backward = is_goals_turn(self.race.open);
        let places = if backward { &self.backward_queue } else { &frontier.queue }.in_order();
        let label = move |place: Place| label_of(&frontier.labels, &self.second_labels, place.key, backward);
        Box::new(places.filter_map(move |(priority, place)| Some((priority, place, label(place)?))))
    }

    fn put_first(&mut self, frontier: &mut Frontier, place: Place) {
        if is_goals_turn(self.race.open) { &mut self.backward_queue } else { &mut frontier.queue }
            .put_first(place);
    }

    fn sides(&self) -> Option<[u32; 2]> {
        self.last_turn.map(|(open, _)| open)
    }

    fn bytes(&self) -> usize {
        // A tree's nodes are at least half full.
        2 * self.second_labels.len() * size_of::<(u32, Label)>() + self.backward_queue.bytes()
    }
}
