//! A Su-domino-ku board, with its checklist of dominoes.
//!
//! Nothing is told by colour alone: a single is a dark disc, a given domino is shaded and bold, and
//! a domino of the solution is pale and light.

use crate::draw::colour::Colour;
use crate::draw::print::path::{Path, Point};
use crate::draw::print::scene::{FAINT, GREY, INK, Paint, Scene, Style, WHITE};
use crate::sudominoku::draft::Half;
use crate::sudominoku::{Cell, Digit, Domino, Draft, Placement};

const CELL: f64 = 40.0;
/// Room for the row letters and the column numbers.
pub const MARGIN: f64 = 20.0;
/// The side of the board with its margin.
const SIDE: f64 = MARGIN + 9.0 * CELL + 1.5;
/// Between a tile and the lines around it.
const INSET: f64 = 4.0;
const BOX_LINE: f64 = 2.4;

const GIVEN_TILE: Colour = Colour::hex(0xf3e2b8);
const FOUND: Colour = Colour::hex(0x1d4689);
const FOUND_TILE: Colour = Colour::hex(0xf1f6fd);
const STRUCK_TILE: Colour = Colour::hex(0xe9ebef);

/// Where the list of the 36 dominoes goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Checklist {
    Below,
    Beside,
    Nowhere,
}

impl Checklist {
    /// The size of a board that has its list here.
    pub const fn board_size(self) -> Point {
        match self {
            Self::Below => [SIDE, SIDE + 108.0],
            Self::Beside => [SIDE + 176.0, SIDE],
            Self::Nowhere => [SIDE, SIDE],
        }
    }

    /// The centre of the domino with this index. They go in lines of nine, level with the cells.
    fn place(self, index: usize) -> Option<Point> {
        let line = (index / 9) as f64;
        let along = middle(index % 9);
        match self {
            Self::Below => Some([along, SIDE + 23.0 + 25.0 * line]),
            Self::Beside => Some([SIDE + 33.0 + 42.0 * line, along]),
            Self::Nowhere => None,
        }
    }
}

/// The board alone, cut at its outer line.
pub fn bare(given: &Draft, found: &[Placement]) -> Scene {
    let mut scene = Scene::new([9.0 * CELL + BOX_LINE; 2]);
    scene.place(pieces(given, found), [BOX_LINE / 2.0 - MARGIN; 2], 1.0);
    scene
}

/// `found` are the placements of a solution, or some of them.
pub fn board(given: &Draft, found: &[Placement], checklist: Checklist) -> Scene {
    let mut scene = Scene::new(checklist.board_size());
    label(&mut scene);
    scene.place(pieces(given, found), [0.0; 2], 1.0);
    let dominoes = Digit::all()
        .flat_map(|low| Digit::all().filter(move |&high| high > low).map(move |high| [low, high]));
    for (index, digits) in dominoes.enumerate() {
        let Some(centre) = checklist.place(index) else { break };
        let is_placed = given.dominoes().iter().any(|halves| {
            digits.iter().all(|&digit| halves.iter().any(|half| half.0 == Some(digit)))
        });
        listed(&mut scene, digits, centre, is_placed);
    }
    scene
}

fn pieces(given: &Draft, found: &[Placement]) -> Scene {
    let mut scene = Scene::new([SIDE; 2]);
    if found.len() < Domino::COUNT {
        // Between the tiles of a full board, thin lines would only be clutter.
        scene.draw(lines(1), Paint::line(FAINT, 0.7));
    }
    scene.draw(lines(3), Paint::line(INK, BOX_LINE));
    for placement in found {
        let halves = placement.halves().map(|(digit, cell)| (Some(digit), cell));
        if !given.dominoes().contains(&halves) {
            let paint = Paint::line(FOUND, 1.0).around(FOUND_TILE);
            tile(&mut scene, halves, paint, Style::regular(22.0, FOUND));
        }
    }
    for &halves in given.dominoes() {
        tile(&mut scene, halves, Paint::line(INK, 1.4).around(GIVEN_TILE), Style::bold(22.0, INK));
    }
    for &(digit, cell) in given.singles() {
        scene.draw(Path::circle(centre(cell), CELL / 2.0 - INSET), Paint::fill(INK));
        if let Some(digit) = digit {
            scene.write_centred(&digit.to_string(), centre(cell), Style::bold(21.0, WHITE));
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

fn label(scene: &mut Scene) {
    let style = Style::regular(12.0, GREY);
    for (index, number) in ('1'..='9').enumerate() {
        scene.write_centred(&number.to_string(), [middle(index), 8.0], style);
    }
    for (index, letter) in ('A'..='I').enumerate() {
        scene.write_centred(&letter.to_string(), [7.0, middle(index)], style);
    }
}

fn tile(scene: &mut Scene, halves: [Half; 2], paint: Paint, style: Style) {
    let [(_, one), (_, other)] = halves;
    let (first, second) = (one.min(other), one.max(other));
    let from = centre(first);
    let to = centre(second);
    let reach = CELL / 2.0 - INSET;
    let size = [0, 1].map(|axis| to[axis] - from[axis] + 2.0 * reach);
    scene.draw(Path::rounded(from.map(|at| at - reach), size, 7.0), paint);

    // The bar between the halves stands in for the line that the tile covers.
    let box_of = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let bar = if box_of(first) == box_of(second) {
        Paint::line(FAINT, 0.9)
    } else {
        Paint::line(INK, BOX_LINE)
    };
    let [x, y] = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let [dx, dy] = if first.row() == second.row() { [0.0, 9.0] } else { [9.0, 0.0] };
    scene.draw(Path::lines([[[x - dx, y - dy], [x + dx, y + dy]]]), bar);
    for (digit, cell) in halves {
        if let Some(digit) = digit {
            scene.write_centred(&digit.to_string(), centre(cell), style);
        }
    }
}

fn listed(scene: &mut Scene, [low, high]: [Digit; 2], [x, y]: Point, is_placed: bool) {
    let (paint, style) = if is_placed {
        (Paint::fill(STRUCK_TILE), Style::regular(12.5, GREY))
    } else {
        (Paint::line(INK, 0.8), Style::bold(12.5, INK))
    };
    scene.draw(Path::rounded([x - 16.5, y - 9.0], [33.0, 18.0], 4.0), paint);
    scene.draw(Path::lines([[[x, y - 5.0], [x, y + 5.0]]]), Paint::line(FAINT, 0.7));
    scene.write_centred(&low.to_string(), [x - 8.0, y], style);
    scene.write_centred(&high.to_string(), [x + 8.0, y], style);
    if is_placed {
        let stroke = [[x - 16.0, y + 7.0], [x + 16.0, y - 7.0]];
        scene.draw(Path::lines([stroke]), Paint::line(INK, 1.2));
    }
}
