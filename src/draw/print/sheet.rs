//! All the figures on one sheet, which is as large as they need.

use super::Drawing;
use super::figure::{Figure, Setting};
use super::grid::Grid;
use super::scene::Scene;
use super::title::title;

/// Width over height, to suit a screen.
const PROPORTION: f64 = 1.5;
/// On a wider sheet than this, the margins, the title and the key grow with it.
const PLAIN_WIDTH: f64 = 640.0;

pub(super) fn sheet(Drawing { figures, title: text, language, is_bare, .. }: &Drawing) -> Scene {
    if *is_bare {
        return side_by_side(figures.iter().filter_map(Figure::bare).collect());
    }
    let figures: Vec<_> = figures.iter().collect();

    let awkwardness = |grid: &Grid| {
        let ratio = grid.size()[0] / grid.size()[1] / PROPORTION;
        let empty = (grid.capacity() - figures.len()) as f64 / grid.columns as f64;
        ratio.max(1.0 / ratio) + empty
    };
    let one = Grid::new(&figures, Setting::new(&figures, *language));
    let grids = one.holding(figures.len());
    let grid = grids.min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).unwrap_or(one);

    let key = grid.key(&figures);
    let width = grid.size()[0].max(key.as_ref().map_or(0.0, |key| key.size[0]));
    let zoom = (width / PLAIN_WIDTH).max(1.0);
    let parts = [
        (!text.is_empty()).then(|| (title(text, 24.0, width / zoom), zoom)),
        Some((grid.scene(&figures, grid.size()), 1.0)),
        key.map(|key| (key, zoom)),
    ];
    let margin = 18.0 * zoom;
    let mut sheet = Scene::new([width + 2.0 * margin, margin]);
    for (part, scale) in parts.into_iter().flatten() {
        let corner = [(sheet.size[0] - part.size[0] * scale) / 2.0, sheet.size[1]];
        sheet.size[1] += part.size[1] * scale + margin;
        sheet.place(part, corner, scale);
    }
    sheet
}

/// Lays the boards out in about a square, with a gap between them and none around.
fn side_by_side(boards: Vec<Scene>) -> Scene {
    const GAP: f64 = 20.0;
    let pitch = boards.first().map_or(1.0, |board| board.size[0]) + GAP;
    let columns = boards.len().saturating_sub(1).isqrt() + 1;
    let counts = [columns, boards.len().div_ceil(columns).max(1)];
    let mut sheet = Scene::new(counts.map(|count| count as f64 * pitch - GAP));
    for (index, board) in boards.into_iter().enumerate() {
        sheet.place(board, [index % columns, index / columns].map(|at| at as f64 * pitch), 1.0);
    }
    sheet
}
