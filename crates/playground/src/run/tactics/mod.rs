//! The runs of the tactics view, and the frame that they share.

pub(super) mod chase_run;
pub(super) mod crowd_run;
pub(super) mod planner_run;
pub(super) mod tactic_frame;
pub(super) mod traffic_run;
mod unit_views;
