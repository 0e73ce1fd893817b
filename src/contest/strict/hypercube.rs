//! Hypercube: one box that holds a tree-like shape of eight cubes.

use std::fmt;
use std::io::Read;

use super::Error;
use super::cursor::Cursor;
use crate::nets::{NotANet, Shape};
use crate::words::{Say, phrase};

pub const LONGEST_SIDE: i32 = 8;

/// A shape in a box, which may be larger than it needs. Axes are in the order column, row, layer.
#[derive(Clone)]
pub struct ShapeInBox {
    pub sides: [i32; 3],
    pub cells: Vec<[i32; 3]>,
}

impl ShapeInBox {
    /// The shape, with its cells in reading order, as a reader of the text has them.
    pub fn shape(&self) -> Shape {
        let mut cells = self.cells.clone();
        cells.sort_unstable_by_key(|&[column, row, layer]| [layer, row, column]);
        Shape::new(cells).expect("eight different cells")
    }
}

impl fmt::Display for ShapeInBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [m, n, k] = self.sides;
        writeln!(f, "{m} {n} {k}")?;
        (0..n * k).try_for_each(|line| {
            let is_cube = |column| self.cells.contains(&[column, line % n, line / n]);
            let row = (0..m).map(|column| if is_cube(column) { 'x' } else { '.' });
            writeln!(f, "{}", row.collect::<String>())
        })
    }
}

pub fn read_shape(source: impl Read) -> Result<ShapeInBox, Error> {
    let cursor = &mut Cursor::new(source)?;
    let start = cursor.place();
    let m = read_side(cursor, "m")?;
    cursor.space()?;
    let n = read_side(cursor, "n")?;
    cursor.space()?;
    let k = read_side(cursor, "k")?;
    cursor.line_feed()?;
    let mut cells = Vec::new();
    for (layer, row) in (0..n * k).map(|line| (line / n, line % n)) {
        let name = phrase!("strict-row", row = row + 1, layer = layer + 1, m);
        for column in 0..m {
            if cursor.ahead() == Some(b'x') {
                cells.push([column, row, layer]);
            }
            if cells.len() > 8 {
                return Err(cursor.place().violation(phrase!("strict-ninth-cube")));
            }
            cursor.one_of(b"x.", &phrase!("want-mark-in", row = name))?;
        }
        cursor.one_of(b"\n", &phrase!("want-line-feed-after", row = name))?;
    }
    cursor.end(&phrase!("want-end-after-layers"))?;
    if cells.len() < 8 {
        return Err(start.violation(phrase!("strict-too-few-cubes", found = cells.len())));
    }
    let boxed = ShapeInBox { sides: [m, n, k], cells };
    let broken = match boxed.shape().fold_with_clashes() {
        Ok(_) => return Ok(boxed),
        Err(NotANet::Loop) => phrase!("strict-loop"),
        Err(other) => other.to_phrase(),
    };
    Err(start.violation(phrase!("strict-not-tree-like", reason = broken)))
}

fn read_side(cursor: &mut Cursor<impl Read>, name: &str) -> Result<i32, Error> {
    let start = cursor.place();
    match cursor.number(&phrase!("want-strict-side", name))? as i32 {
        side @ 1..=LONGEST_SIDE => Ok(side),
        found => Err(start.violation(phrase!("strict-side", name, most = LONGEST_SIDE, found))),
    }
}
