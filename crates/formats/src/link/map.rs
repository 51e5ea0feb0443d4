//! A map as bytes: its size, a bit for each wall, then optional sections. docs/stored.md has the layout.

use trilha_core::map::{Hex, Portal};
use trilha_core::{Cell, Grid};

use super::{damaged, graph, levels, newer};
use crate::{Error, Result};

const COSTS: u8 = 1;
const HEIGHTS: u8 = 2;
const EDGES: u8 = 3;
const HEX: u8 = 4;
const PORTALS: u8 = 5;
const GRAPH: u8 = 6;
const OPACITY: u8 = 7;

/// A layout's place in this list is its byte.
const LAYOUTS: [Hex; 4] = [Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ];
/// And so is an opacity's in this one.
const OPACITIES: [Option<bool>; 3] = [None, Some(true), Some(false)];
/// A graph is the only section of a map of one open cell, so that its first bytes tell what it is.
const GRAPH_HEAD: [u8; 6] = [1, 0, 1, 0, 0, GRAPH];
const MAX_GRAPH_BYTES: usize = 64 << 20;

pub(crate) fn write(grid: &Grid) -> Vec<u8> {
    if let Some(section) = grid.named().map(graph::write) {
        return [&GRAPH_HEAD[..], &(section.len() as u32).to_le_bytes(), &section].concat();
    }
    let mut bytes = [grid.width(), grid.height()].map(|side| (side as u16).to_le_bytes()).concat();
    let pack = |walls: &[bool]| walls.iter().rev().fold(0, |byte, &wall| byte << 1 | u8::from(wall));
    bytes.extend(grid.walls().chunks(8).map(pack));
    let costs = grid.costs().filter(|costs| costs.iter().any(|&cost| cost != 1.0)).map(write_numbers);
    let heights = grid.heights().map(|heights| levels::write(heights, grid.width()));
    let hex = LAYOUTS.iter().position(|&layout| Some(layout) == grid.hex()).map(|place| vec![place as u8]);
    let portals = Some(Vec::from_iter(grid.portals().flat_map(write_portal))).filter(|it| !it.is_empty());
    let edges = grid.edges().map(Vec::from);
    let byte_of = |cell: &Option<bool>| OPACITIES.iter().position(|it| it == cell).map(|place| place as u8);
    let opacity = grid.opacity().map(|cells| cells.iter().filter_map(byte_of).collect());
    for (tag, section) in [
        (COSTS, costs),
        (HEIGHTS, heights),
        (EDGES, edges),
        (HEX, hex),
        (PORTALS, portals),
        (OPACITY, opacity),
    ] {
        if let Some(section) = section {
            bytes.push(tag);
            bytes.extend((section.len() as u32).to_le_bytes());
            bytes.extend(section);
        }
    }
    bytes
}

fn write_portal(Portal { from, to, cost, .. }: Portal) -> impl Iterator<Item = u8> {
    [from.x, from.y, to.x, to.y]
        .into_iter()
        .flat_map(|it| (it as u16).to_le_bytes())
        .chain(cost.to_le_bytes())
}

fn read_portals(mut bytes: &[u8], mut grid: Grid) -> Result<Grid> {
    while !bytes.is_empty() {
        let mut coordinate = || take(&mut bytes).map(|it| i32::from(u16::from_le_bytes(it)));
        let (from, to) = (Cell::new(coordinate()?, coordinate()?), Cell::new(coordinate()?, coordinate()?));
        grid.set_portal(from, to, Some(f64::from_le_bytes(take(&mut bytes)?)))?;
    }
    Ok(grid)
}

/// Refuses far more bytes than a map of the size in `head` could need, with room left for later sections.
pub(super) fn admit(mut head: &[u8], size: usize) -> Result<()> {
    if head == GRAPH_HEAD {
        return match size {
            ..=MAX_GRAPH_BYTES => Ok(()),
            _ => Err(Error::too_large("the link's graph is past the limit of 64 MB")),
        };
    }
    let [width, height] =
        [take(&mut head)?, take(&mut head)?].map(|side| u64::from(u16::from_le_bytes(side)));
    Grid::check_size(width, height)?;
    if size as u64 > (1 << 20) + 64 * width * height { Err(damaged()) } else { Ok(()) }
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Grid> {
    let (width, height) = (u16::from_le_bytes(take(&mut bytes)?), u16::from_le_bytes(take(&mut bytes)?));
    Grid::check_size(width.into(), height.into())?;
    let area = usize::from(width) * usize::from(height);
    let bits = bytes.split_off(..area.div_ceil(8)).ok_or_else(damaged)?;
    let walls = (0..area).map(|index| bits[index / 8] >> (index % 8) & 1 == 1).collect();
    let mut grid = Grid::from_walls(width.into(), height.into(), walls)?;
    let mut last_tag = 0;
    while let Some(&tag) = bytes.split_off_first() {
        let length = u32::from_le_bytes(take(&mut bytes)?) as usize;
        let section = bytes.split_off(..length).filter(|_| tag > last_tag).ok_or_else(damaged)?;
        grid = match tag {
            COSTS => grid.with_costs(read_numbers(section, area)?)?,
            HEIGHTS => grid.with_heights(levels::read(section, width.into(), area)?)?,
            EDGES => grid.with_edges(section.into()).map_err(|_| damaged())?,
            HEX => match section {
                &[place] => grid.with_hex(Some(*LAYOUTS.get(usize::from(place)).ok_or_else(newer)?))?,
                _ => return Err(damaged()),
            },
            PORTALS => read_portals(section, grid)?,
            GRAPH if area == 1 && last_tag == 0 => graph::read(section)?.into(),
            GRAPH => return Err(damaged()),
            OPACITY => {
                let cells = section.iter().map(|&place| OPACITIES.get(usize::from(place)).copied());
                grid.with_opacity(cells.collect::<Option<_>>().ok_or_else(damaged)?).map_err(|_| damaged())?
            }
            _ => return Err(newer()),
        };
        last_tag = tag;
    }
    Ok(grid)
}

pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N]> {
    bytes.split_off(..N).and_then(|head| head.try_into().ok()).ok_or_else(damaged)
}

/// A palette and a byte a cell; with over 255 different numbers, an empty palette and each in full.
pub(super) fn write_numbers(numbers: &[f64]) -> Vec<u8> {
    let mut palette = Vec::new();
    let places = numbers.iter().map(|&number| {
        let place = palette.iter().position(|&known| known == number).unwrap_or_else(|| {
            palette.push(number);
            palette.len() - 1
        });
        (place < 255).then_some(place as u8)
    });
    let (count, in_full, places) = match places.collect::<Option<Vec<u8>>>() {
        Some(places) => (palette.len() as u8, palette.as_slice(), places),
        None => (0, numbers, Vec::new()),
    };
    [count].into_iter().chain(in_full.iter().flat_map(|number| number.to_le_bytes())).chain(places).collect()
}

pub(super) fn read_numbers(mut bytes: &[u8], area: usize) -> Result<Vec<f64>> {
    let [count] = take(&mut bytes)?;
    let (in_full, places) = if count == 0 { (area, 0) } else { (count.into(), area) };
    if bytes.len() != 8 * in_full + places {
        return Err(damaged());
    }
    let (numbers, places) = bytes.split_at(8 * in_full);
    let numbers: Vec<f64> = numbers.as_chunks().0.iter().map(|&number| f64::from_le_bytes(number)).collect();
    if count == 0 {
        return Ok(numbers);
    }
    places.iter().map(|&place| numbers.get(usize::from(place)).copied().ok_or_else(damaged)).collect()
}
