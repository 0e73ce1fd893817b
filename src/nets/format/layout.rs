//! Whether the layout of a shape's rows agrees with its sides.
//!
//! The rows are read layer after layer, however they are spaced. So spacing that shows other layers
//! is an error, or the verdict would be on a shape that the writer did not mean.

use crate::words::{Phrase, phrase};

/// Where a row stands.
pub struct Row {
    pub line: u64,
    /// How many bytes lie between it and the token before it.
    pub gap: u64,
    /// A comment follows it on its line.
    pub has_remark: bool,
}

/// Whether something of one kind stands between two rows: an empty line, a line break, a wider space, or
/// a remark on the first or last row of each layer.
type Parting<'a> = &'a dyn Fn(&Row, &Row) -> bool;

/// Fails if the rows show other layers than those of this depth.
pub fn check(rows: &[Row], depth: usize) -> Result<(), Phrase> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    if are_side_by_side(rows, depth) {
        return Err(phrase!("layers-side-by-side", first = first.line, last = last.line));
    }
    let pairs = || rows.iter().zip(&rows[1..]);
    let fewest_lines = pairs().map(|(a, b)| b.line - a.line).filter(|&lines| lines > 0).min();
    let least_gap = pairs().filter(|(a, b)| a.line == b.line).map(|(_, b)| b.gap).min();
    let partings: [Parting<'_>; 5] = [
        &|a, b| b.line - a.line > fewest_lines.unwrap_or(0),
        &|a, b| a.line < b.line,
        &|a, b| a.line < b.line || Some(b.gap) > least_gap,
        &|_, b| first.has_remark && b.has_remark,
        &|a, _| last.has_remark && a.has_remark,
    ];
    for are_parted in partings {
        let is_shown = |&depth: &usize| {
            let mut borders = (depth..rows.len()).step_by(depth);
            rows.len().is_multiple_of(depth)
                && borders.all(|at| are_parted(&rows[at - 1], &rows[at]))
        };
        let shown = (1..rows.len()).find(is_shown).unwrap_or(depth);
        if shown != 1 && shown != depth {
            let layers = rows.len() / shown;
            return Err(phrase!("layers-of-other-depth", depth, shown, layers));
        }
    }
    Ok(())
}

/// Layers side by side make blocks of `depth` lines, in which each line has as many rows as the others.
/// Evenly spaced lines of `depth` rows are one layer each.
fn are_side_by_side(rows: &[Row], depth: usize) -> bool {
    let lines: Vec<_> = rows.chunk_by(|a, b| a.line == b.line).collect();
    let is_block = |block: &[&[Row]]| {
        block.len() == depth && block.iter().all(|line| line.len() == block[0].len())
    };
    let spacing = |pair: &[&[Row]]| pair[1][0].line - pair[0][0].line;
    let has_one_layer_a_line = lines.iter().all(|line| line.len() == depth)
        && lines.windows(2).all(|pair| spacing(pair) == spacing(&lines));
    depth > 1
        && lines.len() < rows.len()
        && !has_one_layer_a_line
        && lines.chunks(depth).all(is_block)
}
