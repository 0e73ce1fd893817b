//! The lengths of a board, which its heading and its list of dominoes line up with.

pub const CELL: f64 = 40.0;
/// Room for the row letters and the column numbers.
pub const MARGIN: f64 = 20.0;
/// The side of the board with its margin.
pub const SIDE: f64 = MARGIN + 9.0 * CELL + 2.0;
