//! Whether dominoes, and the singles still to put down, can cover the free cells.
//!
//! A domino covers one cell of each colour of a chessboard. So the free cells can be covered unless
//! some cells of one colour have too few free neighbours between them (Hall's theorem).

use super::Draft;
use crate::sudominoku::Cell;

/// Cells of one colour that outnumber their free neighbours, and the singles left for that colour.
pub struct Region {
    pub cells: Vec<Cell>,
    pub neighbours: Vec<Cell>,
    pub singles: usize,
}

/// The board has 41 dark cells and 40 light ones, and the dominoes take 36 of each.
pub fn singles_of_colour(is_dark: bool) -> usize {
    if is_dark { 5 } else { 4 }
}

/// A small region that cannot be covered, if there is any. No colour may have too many singles.
pub fn uncoverable_region(draft: &Draft) -> Option<Region> {
    // Both colours have one, or neither does.
    let dark = region_of_colour(draft, true)?;
    let light = region_of_colour(draft, false)?;
    [dark, light].into_iter().min_by_key(|region| region.cells.len() + region.neighbours.len())
}

fn region_of_colour(draft: &Draft, is_dark: bool) -> Option<Region> {
    let mut is_free = [true; 81];
    draft.halves().for_each(|(_, cell)| is_free[cell.index()] = false);
    let placed = draft.singles.iter().filter(|half| half.1.is_dark() == is_dark).count();
    let singles = singles_of_colour(is_dark) - placed;

    // Each cell that finds no mate, with the neighbours that it tried, all of which are taken.
    let mut failures = Vec::new();
    let mut mates = [None; 81];
    for cell in Cell::all().filter(|cell| is_free[cell.index()] && cell.is_dark() == is_dark) {
        let mut untried = is_free;
        if !find_mate(cell, &mut untried, &mut mates) {
            let is_tried = |other: &Cell| is_free[other.index()] && !untried[other.index()];
            failures.push((cell, Vec::from_iter(Cell::all().filter(is_tried))));
        }
    }
    failures.sort_by_key(|(_, tried)| tried.len());
    let failures = failures.get(..=singles)?;

    let is_neighbour = |cell: &Cell| failures.iter().any(|(_, tried)| tried.contains(cell));
    let neighbours: Vec<_> = Cell::all().filter(is_neighbour).collect();
    let rivals = neighbours.iter().filter_map(|neighbour| mates[neighbour.index()]);
    let mut cells: Vec<_> = failures.iter().map(|&(cell, _)| cell).chain(rivals).collect();
    cells.sort();
    Some(Region { cells, neighbours, singles })
}

/// Gives a cell a neighbour that is still `untried`, moving others aside if need be (Kuhn).
fn find_mate(cell: Cell, untried: &mut [bool; 81], mates: &mut [Option<Cell>; 81]) -> bool {
    cell.neighbours().map(Cell::index).any(|neighbour| {
        let is_won = std::mem::take(&mut untried[neighbour])
            && mates[neighbour].is_none_or(|rival| find_mate(rival, untried, mates));
        if is_won {
            mates[neighbour] = Some(cell);
        }
        is_won
    })
}
