use super::{Cell, Grid};

/// How far each cell is from the nearest wall, row by row, by straight and diagonal steps. The map's edge is no
/// wall, so on a map without any, every cell is its width plus its height away.
pub(crate) fn clearances(grid: &Grid) -> Vec<f32> {
    const BEHIND: [(i32, i32, f32); 4] =
        [(-1, 0, 1.0), (0, -1, 1.0), (-1, -1, std::f32::consts::SQRT_2), (1, -1, std::f32::consts::SQRT_2)];
    let far = (grid.width() + grid.height()) as f32;
    let mut room = Vec::from_iter(grid.walls().iter().map(|&wall| if wall { 0.0 } else { far }));
    // A chamfer transform: one sweep down the map and one up it, each looking at the cells behind it.
    for sign in [1, -1] {
        for step in 0..grid.area() {
            let index = if sign > 0 { step } else { grid.area() - 1 - step };
            let Cell { x, y } = grid.cell(index);
            for (across, down, length) in BEHIND {
                let near = Cell::new(x + sign * across, y + sign * down);
                if grid.bounds().contains(near) {
                    room[index] = room[index].min(room[grid.index(near)] + length);
                }
            }
        }
    }
    room
}
