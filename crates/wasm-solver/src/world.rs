//! A map, its edits, and what it can be asked.

use std::cell::{Ref, RefCell};

use serde::Deserialize;
use trilha_core::map::{GraphData, Hex, NamedGraph, Portal};
use trilha_core::sight::Watcher;
use trilha_core::terrain::{Profile, Profiles};
use trilha_core::{Cell, Graph, Movement, World};
use trilha_wasm_data::{JsResult, MapData, Options};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::flat;
use crate::slot::Slot;

/// About what a map takes once it has been searched.
const BYTES_A_CELL: usize = 32;

#[wasm_bindgen]
pub struct Pathfinder {
    pub(crate) world: Slot<World>,
    /// The cost of the last `route`.
    pub(crate) route_cost: std::cell::Cell<f64>,
    /// The cells of the last `visible`, as x, y, x, y.
    seen: RefCell<Vec<i32>>,
}

/// What makes a map more than plain squares.
#[derive(Deserialize)]
struct Kind {
    hex: Option<Hex>,
    portals: Vec<Portal>,
}

impl Pathfinder {
    fn on(graph: Graph) -> Self {
        Self { world: Slot::new(World::new(graph)), route_cost: 0.0.into(), seen: RefCell::default() }
    }

    pub(crate) fn graph(&self) -> Ref<'_, Graph> {
        Ref::map(self.world.get(), World::graph)
    }
}

/// Running out of memory in the middle of a call is a trap, so a world that would not fit is refused beforehand.
#[wasm_bindgen(js_name = hasRoomFor)]
pub fn has_room_for(cells: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let fits = trial.try_reserve_exact(cells * BYTES_A_CELL).is_ok();
    std::hint::black_box(trial);
    fits
}

#[wasm_bindgen]
impl Pathfinder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        map: Ts<MapData>,
        kind: &str,
        movement: &str,
        name: &str,
        changes: Option<String>,
    ) -> JsResult<Self> {
        let movement: Movement = Options::read(movement, Movement::NAMES)?;
        let named = Profiles::default().get(name.parse()?);
        let profile = changes.map_or(Ok(named), |changes| Options::read(&changes, Profile::NAMES))?;
        let Kind { hex, portals } = Options::read(kind, &["hex", "portals"])?;
        let grid = map.to_rust()?.grid()?.with_hex(hex)?.with_portals(portals)?;
        movement.validate_on(&grid)?;
        profile.validate()?;
        Ok(Self::on(Graph::with_profile(grid, movement, profile)))
    }

    #[wasm_bindgen(js_name = ofGraph)]
    pub fn of_graph(data: &str) -> JsResult<Self> {
        let graph = NamedGraph::new(Options::read(data, GraphData::NAMES)?)?;
        Ok(Self::on(Graph::new(graph.into(), Movement::default())))
    }

    /// Those of a graph's nodes, in the order of their cells.
    pub fn names(&self) -> Vec<String> {
        let graph = self.graph();
        graph.grid().named().iter().flat_map(|it| &it.data().nodes).map(|node| node.name.clone()).collect()
    }

    pub fn width(&self) -> usize {
        self.graph().grid().width()
    }

    #[wasm_bindgen(js_name = cellNamed)]
    pub fn cell_named(&self, name: &str) -> JsResult<Vec<i32>> {
        Ok(flat(&[self.graph().grid().cell_named(name)?]))
    }

    pub fn release(&self) {
        self.world.release();
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&self, x: i32, y: i32, wall: bool) -> JsResult<()> {
        Ok(self.world.get_mut().set_wall(Cell::new(x, y), wall)?)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&self, x: i32, y: i32, cost: f64) -> JsResult<()> {
        Ok(self.world.get_mut().set_cost(Cell::new(x, y), cost)?)
    }

    #[wasm_bindgen(js_name = setEdge)]
    pub fn set_edge(&self, x: i32, y: i32, to_x: i32, to_y: i32, open: bool) -> JsResult<()> {
        Ok(self.world.get_mut().set_edge(Cell::new(x, y), Cell::new(to_x, to_y), open)?)
    }

    #[wasm_bindgen(js_name = setPortal)]
    pub fn set_portal(&self, x: i32, y: i32, to_x: i32, to_y: i32, cost: Option<f64>) -> JsResult<()> {
        Ok(self.world.get_mut().set_portal(Cell::new(x, y), Cell::new(to_x, to_y), cost)?)
    }

    #[wasm_bindgen(js_name = setOpaque)]
    pub fn set_opaque(&self, x: i32, y: i32, opaque: Option<bool>) -> JsResult<()> {
        Ok(self.world.get_mut().set_opaque(Cell::new(x, y), opaque)?)
    }

    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, x: i32, y: i32) -> JsResult<bool> {
        Ok(self.world.get().is_wall(Cell::new(x, y))?)
    }

    #[wasm_bindgen(js_name = costAt)]
    pub fn cost_at(&self, x: i32, y: i32) -> JsResult<f64> {
        Ok(self.world.get().cost_at(Cell::new(x, y))?)
    }

    pub fn neighbours(&self, x: i32, y: i32) -> JsResult<Vec<i32>> {
        Ok(flat(&self.world.get().neighbours(Cell::new(x, y))?))
    }

    #[wasm_bindgen(js_name = canSee)]
    pub fn can_see(&self, x: i32, y: i32, other_x: i32, other_y: i32) -> JsResult<bool> {
        Ok(self.world.get().can_see(Cell::new(x, y), Cell::new(other_x, other_y))?)
    }

    /// Gives how many cells are seen, and leaves them at `seenAddress`. Reading JSON, or making a typed array with a
    /// buffer of its own, would take as long as a small field of view does.
    pub fn visible(
        &self,
        x: i32,
        y: i32,
        range: Option<f64>,
        facing: Option<f64>,
        angle: Option<f64>,
        walls: bool,
    ) -> JsResult<usize> {
        let (usual, world) = (Watcher::default().cell(Cell::new(x, y)), self.world.get());
        let watcher = usual
            .range(range.unwrap_or(usual.range))
            .facing(facing.unwrap_or(usual.facing))
            .angle(angle.unwrap_or(usual.angle));
        let cells = if walls { world.visible_with_walls(&watcher) } else { world.visible(&watcher) }?;
        self.seen.replace(flat(&cells));
        Ok(cells.len())
    }

    #[wasm_bindgen(js_name = seenAddress)]
    pub fn seen_address(&self) -> usize {
        self.seen.borrow().as_ptr() as usize
    }

    pub fn connected(&self, x: i32, y: i32, to_x: i32, to_y: i32) -> JsResult<bool> {
        Ok(self.world.get_mut().connected(Cell::new(x, y), Cell::new(to_x, to_y))?)
    }

    pub fn prepare(&self) {
        self.world.get_mut().prepare();
    }
}
