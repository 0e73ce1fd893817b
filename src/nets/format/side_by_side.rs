//! Whether the lines of a shape in the contest's format agree with its reading.
//!
//! Rows come layer after layer, however they are broken into lines. But someone who sets the layers
//! side by side types the first row of each, then the second of each, and means another shape.

use crate::words::{Phrase, phrase};

/// Fails if the lines show layers side by side. If they could as well be one layer each, it returns
/// the note that says so. `lines` has the line of each row, and `cells` has three coordinates a cell.
#[inline]
pub fn check(lines: &[u64], rows: usize, cells: &[i32]) -> Result<Option<Phrase>, Phrase> {
    if lines.first() == lines.last() || lines.is_sorted_by(|a, b| a < b) {
        return Ok(None);
    }
    check_lines(lines, rows, cells)
}

fn check_lines(lines: &[u64], rows: usize, cells: &[i32]) -> Result<Option<Phrase>, Phrase> {
    let each_line: Vec<_> = lines.chunk_by(|a, b| a == b).collect();
    let widths: Vec<_> = each_line.iter().map(|line| line.len()).collect();
    let Some(places) = places_side_by_side(&widths, rows) else { return Ok(None) };
    let cells = cells.as_chunks::<3>().0.iter();
    let read: Vec<_> =
        cells.map(|&[x, row, layer]| (layer as usize * rows + row as usize, x)).collect();
    if read.iter().all(|&(place, x)| read.binary_search(&(places[place], x)).is_ok()) {
        return Ok(None);
    }
    let first = lines[0];
    let last = lines[lines.len() - 1];
    // A wider space between some lines than between others parts groups of layers.
    let spacing = |pair: &[&[u64]]| pair[1][0] - pair[0][0];
    let is_even = each_line.windows(2).all(|pair| spacing(pair) == spacing(&each_line));
    if is_even && widths.iter().all(|&width| width == rows) {
        Ok(Some(phrase!("guessed-layers", first, last)))
    } else {
        Err(phrase!("layers-side-by-side", first, last))
    }
}

/// For each row as it is typed, its place among all rows if the layers stand side by side. That needs
/// groups of lines, each as tall as a layer, in which every line has as many rows as the others.
fn places_side_by_side(widths: &[usize], rows: usize) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    for group in widths.chunks(rows) {
        let width = group[0];
        if group.len() < rows || group.iter().any(|&other| other != width) {
            return None;
        }
        let start = places.len();
        places.extend((0..rows * width).map(|at| start + at % width * rows + at / width));
    }
    Some(places)
}
