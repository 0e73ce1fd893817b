//! A Su-domino-ku board, with its checklist of dominoes.
//!
//! Nothing is told by colour alone: a single is a dark disc, a given domino is shaded and bold, and
//! a domino of the solution is pale and light.

use super::checklist::checklist;
use super::measures::{CELL, MARGIN, SIDE};
use super::setting::Setting;
use crate::draw::colour::Colour;
use crate::draw::print::Ink;
use crate::draw::print::path::{Path, Point};
use crate::draw::print::scene::{FAINT, GREY, INK, Paint, Scene, Style, WHITE};
use crate::sudominoku::draft::Half;
use crate::sudominoku::{Cell, Domino, Draft, Placement};

/// Between a tile and the lines around it.
const INSET: f64 = 4.0;
/// No larger letter fits the margin.
const LARGEST_COORDINATE: f64 = 20.0;

const GIVEN_TILE: Colour = Colour::hex(0xf3e2b8);
const FOUND: Colour = Colour::hex(0x1d4689);
const FOUND_TILE: Colour = Colour::hex(0xf1f6fd);

/// The widths of a board's lines.
struct Lines {
    around_box: f64,
    around_given: f64,
    around_found: f64,
}

impl Lines {
    /// With no colour, only their weights tell the boxes from the dominoes.
    fn of(ink: Ink) -> Self {
        match ink {
            Ink::Colour => Self { around_box: 2.4, around_given: 1.4, around_found: 1.0 },
            Ink::Black => Self { around_box: 4.0, around_given: 1.5, around_found: 0.6 },
        }
    }
}

/// The board alone, cut at its outer line.
pub fn bare(given: &Draft, found: &[Placement], setting: Setting) -> Scene {
    let line = Lines::of(setting.ink).around_box;
    let mut scene = Scene::new([9.0 * CELL + line; 2]);
    scene.place(pieces(given, found, setting), [line / 2.0 - MARGIN; 2], 1.0);
    scene
}

/// `found` are the placements of a solution, or some of them.
pub fn board(given: &Draft, found: &[Placement], setting: Setting) -> Scene {
    let Setting { checklist: list, least, .. } = setting;
    let mut scene = Scene::new(list.board_size());
    if setting.has_coordinates && least <= LARGEST_COORDINATE {
        coordinates(&mut scene, Style::regular(12.0, GREY).at_least(least));
    }
    scene.place(pieces(given, found, setting), [0.0; 2], 1.0);
    scene.place(checklist(given, list, least), list.corner(), 1.0);
    scene
}

fn pieces(given: &Draft, found: &[Placement], Setting { ink, least, .. }: Setting) -> Scene {
    let widths = Lines::of(ink);
    let mut scene = Scene::new([SIDE; 2]);
    if found.len() < Domino::COUNT {
        // Between the tiles of a full board, thin lines would only be clutter.
        scene.draw(lines(1), Paint::line(FAINT, 0.7));
    }
    let border = Paint::line(INK, widths.around_box);
    scene.draw(lines(3), border);
    for placement in found {
        let halves = placement.halves().map(|(digit, cell)| (Some(digit), cell));
        if !given.dominoes().contains(&halves) {
            let paint = Paint::line(FOUND, widths.around_found).around(FOUND_TILE);
            tile(&mut scene, halves, [paint, border], Style::regular(22.0, FOUND).at_least(least));
        }
    }
    for &halves in given.dominoes() {
        let paint = Paint::line(INK, widths.around_given).around(GIVEN_TILE);
        tile(&mut scene, halves, [paint, border], Style::bold(22.0, INK).at_least(least));
    }
    for &(digit, cell) in given.singles() {
        scene.draw(Path::circle(centre(cell), CELL / 2.0 - INSET), Paint::fill(INK));
        if let Some(digit) = digit {
            let style = Style::bold(21.0, WHITE).at_least(least);
            scene.write_centred(&digit.to_string(), centre(cell), style);
        }
    }
    scene
}

/// The middle of a row or a column.
fn middle(index: usize) -> f64 {
    MARGIN + (index as f64 + 0.5) * CELL
}

fn centre(cell: Cell) -> Point {
    [middle(cell.column()), middle(cell.row())]
}

fn lines(every: usize) -> Path {
    Path::lines((0..=9).step_by(every).flat_map(|index| {
        let at = MARGIN + index as f64 * CELL;
        let end = MARGIN + 9.0 * CELL;
        [[[at, MARGIN], [at, end]], [[MARGIN, at], [end, at]]]
    }))
}

fn coordinates(scene: &mut Scene, style: Style) {
    for (index, number) in ('1'..='9').enumerate() {
        scene.write_centred(&number.to_string(), [middle(index), 8.0], style);
    }
    for (index, letter) in ('A'..='I').enumerate() {
        scene.write_centred(&letter.to_string(), [7.0, middle(index)], style);
    }
}

fn tile(scene: &mut Scene, halves: [Half; 2], [paint, border]: [Paint; 2], style: Style) {
    let [(_, one), (_, other)] = halves;
    let (first, second) = (one.min(other), one.max(other));
    let from = centre(first);
    let to = centre(second);
    let reach = CELL / 2.0 - INSET;
    let size = [0, 1].map(|axis| to[axis] - from[axis] + 2.0 * reach);
    scene.draw(Path::rounded(from.map(|at| at - reach), size, 7.0), paint);

    // The bar between the halves stands in for the line that the tile covers.
    let box_of = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let bar = if box_of(first) == box_of(second) { Paint::line(FAINT, 0.9) } else { border };
    let [x, y] = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let [dx, dy] = if first.row() == second.row() { [0.0, 9.0] } else { [9.0, 0.0] };
    scene.draw(Path::lines([[[x - dx, y - dy], [x + dx, y + dy]]]), bar);
    for (digit, cell) in halves {
        if let Some(digit) = digit {
            scene.write_centred(&digit.to_string(), centre(cell), style);
        }
    }
}
