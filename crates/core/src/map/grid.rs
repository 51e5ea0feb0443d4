use std::sync::Arc;

use super::portals::Portals;
use super::{Cell, Hex, MAX_NODES, NamedGraph, Patch, Portal, Rect, STRAIGHT_MOVES, Topology, directions};
use crate::map::terrain::Heights;
use crate::{Error, ErrorKind, Result};

/// The longest side of a map, in cells.
pub const MAX_SIDE: usize = 4096;
pub const MIN_COST: f64 = 0.000_001;
pub const MAX_COST: f64 = 1_000_000_000.0;

/// A map: walls, the cost of entering each cell, heights, edges, portals and opacity. Its cells are squares, hexagons
/// or the nodes of a named graph. Clones share their cells until one is edited.
#[derive(Clone, Debug)]
pub struct Grid {
    width: usize,
    height: usize,
    walls: Arc<Vec<bool>>,
    costs: Option<Arc<Vec<f64>>>,
    heights: Option<Heights>,
    /// Empty until one is shut. `fenced` counts the cells that have any.
    edges: Arc<Vec<u8>>,
    fenced: usize,
    /// Empty until one is set. `opacities` counts the cells that have a setting.
    opacity: Arc<Vec<Option<bool>>>,
    opacities: usize,
    hex: Option<Hex>,
    pub(crate) portals: Arc<Portals>,
    pub(super) named: Option<Arc<NamedGraph>>,
}

impl Grid {
    /// Refuses a size beyond the limits, without allocating anything.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        if width == 0 || height == 0 {
            return Err(ErrorKind::EmptyMap { width, height }.into());
        }
        if width.max(height) > MAX_SIDE as u64 {
            return Err(ErrorKind::MapTooLarge { width, height }.into());
        }
        Ok(())
    }

    /// Open ground on which every cell costs 1. It fails on a side of 0, or over [`MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self> {
        Self::check_size(width as u64, height as u64)?;
        Self::from_walls(width, height, vec![false; width * height])
    }

    /// A map from its walls, row by row. It fails on a size beyond the limits, or the wrong number of cells.
    pub fn from_walls(width: usize, height: usize, walls: Vec<bool>) -> Result<Self> {
        Self::check_size(width as u64, height as u64)?;
        check_count("walls", walls.len(), width, height)?;
        let (walls, edges) = (Arc::new(walls), Arc::default());
        Ok(Self {
            width,
            height,
            walls,
            costs: None,
            heights: None,
            edges,
            fenced: 0,
            opacity: Arc::default(),
            opacities: 0,
            hex: None,
            portals: Arc::default(),
            named: None,
        })
    }

    /// A map from rows of text, in which `#` is a wall and `.` is open. It fails on any other character, on rows of
    /// unequal length, and on a size beyond the limits.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        Self::check_size(width as u64, rows.len() as u64)?;
        let mut walls = Vec::with_capacity(width * rows.len());
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let length = row.chars().count();
            if length != width {
                return Err(Error::malformed(format!(
                    "row {y} has {length} cells, but the first has {width}"
                )));
            }
            if let Some(other) = row.chars().find(|symbol| !matches!(symbol, '#' | '.')) {
                return Err(Error::malformed(format!("row {y} holds {other:?}; expected '#' or '.'")));
            }
            walls.extend(row.bytes().map(|symbol| symbol == b'#'));
        }
        Self::from_walls(width, rows.len(), walls)
    }

    /// The same map with these cell costs, row by row. It fails on the wrong number of them, or one outside
    /// [`MIN_COST`] to [`MAX_COST`].
    pub fn with_costs(mut self, costs: Vec<f64>) -> Result<Self> {
        check_costs(self.bounds(), &costs)?;
        self.costs = costs.iter().any(|&cost| cost != 1.0).then(|| Arc::new(costs));
        self.check_kind().map(|()| self)
    }

    /// The same map with these heights. It fails on the wrong number of them.
    pub fn with_heights(self, heights: Heights) -> Result<Self> {
        check_count("heights", heights.levels().len(), self.width, self.height)?;
        let grid = Self { heights: Some(heights), ..self };
        grid.check_kind().map(|()| grid)
    }

    /// The same map with these edges, row by row. A cell's number is the sum of the moves that are shut out of it: 1
    /// for east, 2 for south, 4 for west and 8 for north. A move off the map is dropped. It fails on the wrong count of
    /// numbers, or one over 15.
    pub fn with_edges(mut self, edges: Vec<u8>) -> Result<Self> {
        self.edit(&Patch { edges: Some(edges), ..Patch::new(self.bounds()) })?;
        Ok(self)
    }

    /// The same map with this opacity, row by row. `Some(true)` blocks sight, as smoke does, and `Some(false)` lets it
    /// through, as a window does. With `None`, a cell blocks sight while it is a wall. It fails on the wrong number of
    /// values, and on a graph of named nodes.
    pub fn with_opacity(mut self, opacity: Vec<Option<bool>>) -> Result<Self> {
        self.edit(&Patch { opacity: Some(opacity), ..Patch::new(self.bounds()) })?;
        Ok(self)
    }

    /// The same map with hexagons for cells or, with `None`, squares. It fails on a map that has heights, edges or
    /// named nodes.
    pub fn with_hex(self, hex: Option<Hex>) -> Result<Self> {
        let grid = Self { hex, ..self };
        grid.check_kind().map(|()| grid)
    }

    /// The same map with these portals as well. It fails as [`Grid::set_portal`] does.
    pub fn with_portals(mut self, portals: impl IntoIterator<Item = Portal>) -> Result<Self> {
        portals.into_iter().try_for_each(|it| self.set_portal(it.from, it.to, Some(it.cost)))?;
        Ok(self)
    }

    /// Sets the move from one cell to another at this cost, or with `None` removes it. The way back stays as it is. It
    /// fails if a cell is off the map, the two are the same, the cost is out of range, or there are too many portals.
    pub fn set_portal(&mut self, from: Cell, to: Cell, cost: Option<f64>) -> Result<()> {
        if self.named.is_some() {
            return Err(Error::unsupported("a graph of named nodes has edges, and no portals"));
        }
        [from, to].into_iter().try_for_each(|end| self.check_inside("a portal's end", end))?;
        Arc::make_mut(&mut self.portals).set(from, to, cost)
    }

    /// A cell for each of so many nodes, row by row. The rest of the last row is wall.
    pub(super) fn of_nodes(nodes: usize) -> Result<Self> {
        crate::check_range("the number of nodes", nodes, 1..=MAX_NODES)?;
        let (width, height) = (nodes.min(MAX_SIDE), nodes.div_ceil(MAX_SIDE));
        Self::from_walls(width, height, (0..width * height).map(|node| node >= nodes).collect())
    }

    /// Refuses the layers that its kind of cell cannot have.
    fn check_kind(&self) -> Result<()> {
        self.check_layers(self.costs.is_some(), self.edges().is_some())
    }

    fn check_layers(&self, has_costs: bool, has_edges: bool) -> Result<()> {
        let for_squares = has_edges || self.heights.is_some();
        Err(Error::unsupported(match (&self.named, self.hex) {
            (Some(_), hex) if for_squares || has_costs || hex.is_some() => {
                "a graph of named nodes has no cells to give costs, heights, fences or a shape"
            }
            (_, Some(_)) if for_squares => {
                "heights, fences and one-way edges need square cells, and not hexagons"
            }
            _ => return Ok(()),
        }))
    }

    /// How its hexagons are laid out, if its cells are hexagons.
    #[inline]
    pub fn hex(&self) -> Option<Hex> {
        self.hex
    }

    /// Its portals, a direction at a time, in order of cell.
    pub fn portals(&self) -> impl Iterator<Item = Portal> + Clone {
        self.portals.all()
    }

    /// The graph whose nodes its cells are, if it was made from one. A node's number is its cell's index.
    pub fn named(&self) -> Option<&NamedGraph> {
        self.named.as_deref()
    }

    /// What a cell of the map is called: its node's name, or else its column and row.
    pub fn name_of(&self, cell: Cell) -> String {
        let named =
            self.named().filter(|graph| self.bounds().contains(cell) && self.index(cell) < graph.nodes());
        named.map_or_else(|| cell.to_string(), |graph| graph.name(self.index(cell)).to_owned())
    }

    /// The cell that some text names: a node's name in a graph, and else `X,Y`. It fails if there is none.
    pub fn cell_named(&self, text: &str) -> Result<Cell> {
        self.named().map_or_else(|| text.parse(), |graph| graph.node(text).map(|node| self.cell(node)))
    }

    /// A cell's centre, where cells that share a side are 1 apart.
    pub fn position(&self, cell: Cell) -> [f64; 2] {
        self.hex.map_or([cell.x.into(), cell.y.into()], |hex| hex.position(cell))
    }

    /// The straight-line distance between two cells' centres, on that scale.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> f64 {
        self.hex.map_or_else(|| from.distance(to), |hex| hex.distance(from, to))
    }

    /// How far one cell's centre lies from another's, across and down.
    #[inline]
    pub(crate) fn offset(&self, from: Cell, to: Cell) -> [f64; 2] {
        let (from, to) = (self.position(from), self.position(to));
        [to[0] - from[0], to[1] - from[1]]
    }

    /// The direction from one cell's centre to another's, in radians clockwise from east.
    pub(crate) fn bearing(&self, from: Cell, to: Cell) -> f64 {
        let [across, down] = self.offset(from, to);
        libm::atan2(down, across)
    }

    /// The most columns or rows between two cells that are no farther apart than this.
    pub(crate) fn lines_within(&self, distance: f64) -> i32 {
        self.hex.map_or(distance as i32, |_| Hex::lines_within(distance))
    }

    /// The cells that share a side with a cell, on the map or off it.
    pub(crate) fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        directions(self.hex.map_or(STRAIGHT_MOVES, |hex| hex.directions(cell)))
            .map(move |side| cell.step(side))
    }

    /// The edges row by row, as in [`Grid::with_edges`], or `None` if no move is shut.
    #[inline]
    pub fn edges(&self) -> Option<&[u8]> {
        (self.fenced > 0).then(|| self.edges.as_slice())
    }

    /// The moves that are shut out of a cell. Off the map there are none.
    #[inline(never)]
    pub fn edges_at(&self, cell: Cell) -> u8 {
        self.edges().filter(|_| self.bounds().contains(cell)).map_or(0, |edges| edges[self.index(cell)])
    }

    /// The opacity row by row, as in [`Grid::with_opacity`], or `None` if no cell has a setting.
    #[inline]
    pub fn opacity(&self) -> Option<&[Option<bool>]> {
        (self.opacities > 0).then(|| self.opacity.as_slice())
    }

    /// The setting of a cell of the map, if it has one.
    #[inline]
    pub(crate) fn opacity_at(&self, cell: Cell) -> Option<bool> {
        self.opacity()?[self.index(cell)]
    }

    /// Whether the cell blocks sight. Everything off the map does.
    #[inline]
    pub fn is_opaque(&self, cell: Cell) -> bool {
        !self.bounds().contains(cell) || self.opacity_at(cell).unwrap_or(self.walls[self.index(cell)])
    }

    #[inline]
    pub fn heights(&self) -> Option<&Heights> {
        self.heights.as_ref()
    }

    /// The height of a cell of the map, in cell widths.
    #[inline]
    pub fn height_at(&self, cell: Cell) -> f64 {
        self.heights().map_or(0.0, |heights| heights.at(self.index(cell)))
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// The whole map as a block.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width as i32, height: self.height as i32 }
    }

    /// Where a cell of the map stands in any row-by-row list.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    /// The cell at an index of a row-by-row list.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index % width) as i32, (index / width) as i32)
    }

    /// Whether the cell is a wall. Everything off the map is.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.bounds().contains(cell) || self.walls[self.index(cell)]
    }

    /// The cost of entering a cell of the map.
    pub fn cost(&self, cell: Cell) -> f64 {
        self.costs().map_or(1.0, |costs| costs[self.index(cell)])
    }

    /// The walls, row by row.
    pub fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// The cell costs row by row, or `None` if none was ever set to anything but 1.
    #[inline]
    pub fn costs(&self) -> Option<&[f64]> {
        self.costs.as_deref().map(Vec::as_slice)
    }

    /// Refuses a cell that is off the map, calling it `what`.
    pub fn check_inside(&self, what: &str, cell: Cell) -> Result<()> {
        Self::check_within(self.bounds(), what, cell)
    }

    pub(crate) fn check_within(bounds: Rect, what: &str, cell: Cell) -> Result<()> {
        if bounds.contains(cell) {
            return Ok(());
        }
        let last = Cell::new(bounds.width - 1, bounds.height - 1);
        Err(ErrorKind::OffMap { what: what.into(), cell: cell.into(), last: last.into() }.into())
    }

    /// Refuses a cell that is off the map or on a wall, calling it `what`.
    pub fn check_open(&self, what: &str, cell: Cell) -> Result<()> {
        self.check_inside(what, cell)?;
        match self.is_wall(cell) {
            true => Err(ErrorKind::OnWall { what: what.into(), cell: cell.into() }.into()),
            false => Ok(()),
        }
    }

    /// Applies a patch whole, or not at all. It fails if the block is empty or leaves the map, or a layer has the wrong
    /// number of values, a value out of range, or levels for a map with no heights.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        let area = patch.area;
        if area.clipped(self.bounds()) != area || area.width == 0 || area.height == 0 {
            return Err(Error::invalid("the edited block must lie on the map and hold at least one cell"));
        }
        let has_edges = patch.edges.iter().flatten().any(|&sides| sides != 0);
        self.check_layers(patch.costs.is_some(), has_edges)?;
        if let Some(walls) = &patch.walls {
            check_count("walls", walls.len(), area.width as usize, area.height as usize)?;
        }
        if let Some(costs) = &patch.costs {
            check_costs(area, costs)?;
        }
        if let Some(edges) = &patch.edges {
            check_count("edges", edges.len(), area.width as usize, area.height as usize)?;
            if let Some(stray) = edges.iter().find(|&&sides| sides > STRAIGHT_MOVES) {
                return Err(Error::invalid(format!("a cell's edges must be from 0 to 15, not {stray}")));
            }
        }
        if let Some(opacity) = &patch.opacity {
            if self.named.is_some() {
                return Err(Error::unsupported(
                    "a graph of named nodes has no cells to make opaque or clear",
                ));
            }
            check_count("opacities", opacity.len(), area.width as usize, area.height as usize)?;
        }
        if let Some(levels) = &patch.levels {
            check_count("heights", levels.len(), area.width as usize, area.height as usize)?;
            Heights::check(levels)?;
            let heights =
                self.heights.as_mut().ok_or_else(|| Error::invalid("the map has no heights to edit"))?;
            paste(&mut heights.levels, self.width, area, levels);
        }
        if let Some(walls) = &patch.walls {
            paste(&mut self.walls, self.width, area, walls);
        }
        if let Some(costs) = &patch.costs {
            let cells = self.area();
            paste(self.costs.get_or_insert_with(|| Arc::new(vec![1.0; cells])), self.width, area, costs);
        }
        area.cells().zip(patch.edges.iter().flatten()).for_each(|(cell, &sides)| self.shut(cell, sides));
        area.cells().zip(patch.opacity.iter().flatten()).for_each(|(cell, &it)| self.set_opacity(cell, it));
        Ok(())
    }

    fn set_opacity(&mut self, cell: Cell, new: Option<bool>) {
        let old = self.opacity_at(cell);
        if old != new {
            let (area, index) = (self.area(), self.index(cell));
            let opacity = Arc::make_mut(&mut self.opacity);
            opacity.resize(area, None);
            opacity[index] = new;
            self.opacities = self.opacities + usize::from(new.is_some()) - usize::from(old.is_some());
        }
    }

    fn shut(&mut self, cell: Cell, sides: u8) {
        let on_map = directions(sides).filter(|&side| self.bounds().contains(cell.step(side)));
        let (old, new) = (self.edges_at(cell), on_map.fold(0, |sides, side| sides | 1 << side));
        if old != new {
            let (area, index) = (self.area(), self.index(cell));
            let edges = Arc::make_mut(&mut self.edges);
            edges.resize(area, 0);
            edges[index] = new;
            self.fenced = self.fenced + usize::from(new != 0) - usize::from(old != 0);
        }
    }
}

impl From<NamedGraph> for Grid {
    fn from(graph: NamedGraph) -> Self {
        let cells = Self::of_nodes(graph.nodes()).expect("a named graph is within the limit of nodes");
        Self { named: Some(Arc::new(graph)), ..cells }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.walls, &self.heights) == (other.width, &other.walls, &other.heights)
            && (self.hex, &self.portals, &self.named) == (other.hex, &other.portals, &other.named)
            && (self.edges(), self.opacity()) == (other.edges(), other.opacity())
            && self.bounds().cells().all(|cell| self.cost(cell) == other.cost(cell))
    }
}

fn paste<T: Copy>(layer: &mut Arc<Vec<T>>, stride: usize, area: Rect, values: &[T]) {
    let layer = Arc::make_mut(layer);
    for (y, row) in area.rows().zip(values.chunks(area.width as usize)) {
        layer[y as usize * stride + area.x as usize..][..row.len()].copy_from_slice(row);
    }
}

pub(crate) fn check_count(what: &str, count: usize, width: usize, height: usize) -> Result<()> {
    if count == width * height {
        return Ok(());
    }
    Err(ErrorKind::WrongCount { what: what.into(), count, width, height }.into())
}

fn check_costs(area: Rect, costs: &[f64]) -> Result<()> {
    check_count("costs", costs.len(), area.width as usize, area.height as usize)?;
    match area.cells().zip(costs).find(|(_, cost)| !(MIN_COST..=MAX_COST).contains(*cost)) {
        Some((cell, cost)) => {
            Err(ErrorKind::BadCost { cell: cell.into(), cost: *cost, least: MIN_COST, most: MAX_COST }.into())
        }
        None => Ok(()),
    }
}
