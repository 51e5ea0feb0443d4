use std::cell::RefCell;
use std::rc::Rc;

use trilha_core::search::Status;
use trilha_core::tour::{LegFinder, MAX_EXACT_STOPS, Ordering, Progress, TourMethod, TourOptions, Unreached};
use trilha_core::{Graph, Result};

use super::frame::status_at;
use super::inputs::Places;
use super::tour_frame::{LegPaths, TourDetail, describe};
use super::{CellCost, Detail, EXPANSIONS_PER_SLICE, Focus, Frame, Picture, Run};

/// The legs take longest to find, so the panes share them, and they outlast a change of method or options.
#[derive(Default)]
pub(super) struct SharedLegs(Option<(Places, Rc<RefCell<LegFinder>>)>);

impl SharedLegs {
    pub fn of(&mut self, graph: &Graph, places: Places) -> Result<Rc<RefCell<LegFinder>>> {
        let finder = match &self.0 {
            Some((known, finder)) if *known == places => finder.clone(),
            _ => Rc::new(LegFinder::new(graph, places.0, &places.1, places.2)?.into()),
        };
        Ok(self.0.insert((places, finder)).1.clone())
    }

    pub fn progress(&self) -> Option<Progress> {
        self.0.as_ref().map(|(_, finder)| finder.borrow().progress())
    }
}

enum Phase {
    FindingLegs(Rc<RefCell<LegFinder>>),
    CutOff(Unreached),
    /// With the exact method's run, if there are few enough stops.
    Ordering(Box<Ordering>, Option<Box<Ordering>>),
}

pub(super) struct TourRun {
    method: TourMethod,
    options: TourOptions,
    phase: Phase,
    paths: LegPaths,
}

impl TourRun {
    pub fn new(finder: Rc<RefCell<LegFinder>>, method: TourMethod, options: TourOptions) -> Result<Self> {
        options.check(method, finder.borrow().stops())?;
        Ok(Self { method, options, phase: Phase::FindingLegs(finder), paths: LegPaths::default() })
    }
}

impl Run for TourRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        let found = match &self.phase {
            Phase::FindingLegs(finder) => finder.borrow_mut().advance(graph, EXPANSIONS_PER_SLICE),
            Phase::CutOff(_) => return Ok(Some(0)),
            Phase::Ordering(ordering, _) => return Ok(Some(ordering.last_step())),
        };
        match found {
            Some(Ok(legs)) => {
                let run = |method| Ordering::new(legs.clone(), method, &self.options).map(Box::new);
                let has_reference = legs.stops() <= MAX_EXACT_STOPS && self.method != TourMethod::Exact;
                self.phase = Phase::Ordering(
                    run(self.method)?,
                    has_reference.then(|| run(TourMethod::Exact)).transpose()?,
                );
            }
            Some(Err(unreached)) => self.phase = Phase::CutOff(unreached),
            None => {}
        }
        Ok(None)
    }

    fn step(&self) -> u32 {
        if let Phase::Ordering(ordering, _) = &self.phase { ordering.step() } else { 0 }
    }

    fn approach(&mut self, _: &Graph, step: u32) -> Result<()> {
        if let Phase::Ordering(ordering, _) = &mut self.phase {
            ordering.approach(step);
        }
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let mut picture = Picture::new(focus, graph.grid());
        let (mut detail, length, status) = match &self.phase {
            Phase::FindingLegs(_) => (TourDetail::default(), 0, Status::Running),
            Phase::CutOff(stop) => {
                (TourDetail { unreached: Some(stop.clone()), ..TourDetail::default() }, 0, Status::NoRoute)
            }
            Phase::Ordering(ordering, exact) => {
                let exact =
                    if self.method == TourMethod::Exact { Some(&**ordering) } else { exact.as_deref() };
                let detail = describe(ordering, exact, &mut self.paths, graph, focus, &mut picture)?;
                (detail, ordering.last_step(), status_at(ordering.step(), ordering.last_step(), true))
            }
        };
        detail.entry = CellCost::in_focus(graph, focus);
        Ok(Frame::new(self.step(), length, status, Detail::Tour(detail), picture))
    }
}
