//! The units of a chase or a crowd, as a frame shows them.

use super::tactic_frame::UnitView;
use trilha_core::Result;
use trilha_core::live::{Playback, Unit};
use trilha_core::sight::Watcher;

/// Enough for a unit that takes two moves in a tick to be drawn round its corners.
const INTERVALS: u32 = 8;

fn view(playback: &Playback, unit: Unit, agent: Option<u32>) -> Result<UnitView> {
    let crowd = playback.crowd();
    let track = (0..=INTERVALS).map(|part| crowd.position_at(unit, f64::from(part) / f64::from(INTERVALS)));
    let (options, heading) = (crowd.options(unit)?, crowd.heading(unit)?);
    let own = agent
        .filter(|_| playback.evader().is_none())
        .and_then(|it| playback.tactics().crowd.units.get(it as usize));
    let eye = Watcher::default().cell(crowd.cell(unit)?).facing(heading);
    let cone = own.filter(|own| own.range > 0.0).map(|own| eye.range(own.range).angle(own.angle));
    Ok(UnitView {
        agent,
        track: track.collect::<Result<_>>()?,
        jumps: crowd.has_jumped(unit)?,
        heading,
        size: options.size.unwrap_or(1),
        team: options.team,
        sees: cone.iter().flat_map(|cone| cone.view(playback.graph().grid())).collect(),
    })
}

pub(super) fn unit_views(playback: &Playback) -> Result<Vec<UnitView>> {
    let agents = (0..).zip(playback.units()).filter_map(|(agent, unit)| Some(((*unit)?, Some(agent))));
    agents
        .chain(playback.evader().map(|unit| (unit, None)))
        .map(|(unit, agent)| view(playback, unit, agent))
        .collect()
}
