use crate::{Cell, Grid, Rect};

/// The ground as triangles. A vertex stands at each cell's centre, and each square of four is cut in two
/// from its upper right to its lower left.
#[derive(Clone, Copy, Debug)]
pub struct Mesh<'a>(pub &'a Grid);

/// The rise for each cell eastwards, and southwards.
type Gradient = [f64; 2];

fn size([east, south]: Gradient) -> f64 {
    (east * east + south * south).sqrt()
}

impl Mesh<'_> {
    /// Past the edge the ground runs on level, so that a map one cell wide still has triangles.
    fn height(self, x: i32, y: i32) -> f64 {
        let bounds = self.0.bounds();
        self.0.height_at(Cell::new(x.min(bounds.width - 1), y.min(bounds.height - 1)))
    }

    /// The upper left corners of the squares.
    pub fn squares(self) -> Rect {
        let bounds = self.0.bounds();
        Rect { width: (bounds.width - 1).max(1), height: (bounds.height - 1).max(1), ..bounds }
    }

    fn gradients(self, Cell { x, y }: Cell) -> [Gradient; 2] {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, down)| self.height(x + across, y + down));
        [[b - a, c - a], [d - c, d - b]]
    }

    /// The unit normals of a square's upper left and lower right triangles, as east, south and up.
    pub fn normals(self, square: Cell) -> [[f64; 3]; 2] {
        self.gradients(square).map(|[east, south]| {
            let length = (1.0 + east * east + south * south).sqrt();
            [-east / length, -south / length, 1.0 / length]
        })
    }

    /// The tangent of the slope at a cell: of the steepest triangle that touches it or, with a
    /// `neighbourhood`, of the area-weighted mean normal of the squares within that many cells.
    pub fn steepness(self, cell: Cell, neighbourhood: u32) -> f64 {
        let reach = neighbourhood.max(1) as i32;
        let block = Rect { x: cell.x - reach, y: cell.y - reach, width: 2 * reach, height: 2 * reach }
            .clipped(self.squares());
        if neighbourhood == 0 {
            let touching = block.cells().map(|square| {
                match (self.gradients(square), cell.x - square.x + cell.y - square.y) {
                    ([upper, _], 0) => size(upper),
                    ([_, lower], 2) => size(lower),
                    ([upper, lower], _) => size(upper).max(size(lower)),
                }
            });
            return touching.fold(0.0, f64::max);
        }
        // Within the block the rises cancel, which leaves only its edges to add up.
        let (right, bottom) = (block.x + block.width, block.y + block.height);
        let across = |y| self.height(right, y) - self.height(block.x, y);
        let down = |x| self.height(x, bottom) - self.height(x, block.y);
        let east: f64 = block.rows().map(|y| across(y) + across(y + 1)).sum();
        let south: f64 = block.columns().map(|x| down(x) + down(x + 1)).sum();
        size([east, south]) / f64::from(2 * block.width * block.height)
    }
}
