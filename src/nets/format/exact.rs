//! A shape exactly as the contest writes it, read straight from the bytes. Anything else gives `None`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::nets::Shape;
use crate::text::exact::{LineEnd, Span};

/// The sides on the text's first line, and the text after that.
#[inline(always)]
pub fn sides<const N: usize>(text: &[u8], end: LineEnd<N>) -> Option<([usize; 3], &[u8])> {
    let [m @ b'1'..=b'9', b' ', n @ b'1'..=b'9', b' ', k @ b'1'..=b'9', rest @ ..] = text else {
        return None;
    };
    Some(([m, n, k].map(|side| usize::from(side - b'0')), rest.strip_prefix(end)?))
}

/// It takes only eight cubes, and needs up to 64 more bytes after them.
#[inline(always)]
pub fn read<const N: usize>(text: &[u8], end: LineEnd<N>) -> Option<(Shape, Span)> {
    let (sides @ [columns, rows, layers], body) = sides(text, end)?;
    let mut coordinates = [0; 24];
    let found =
        dispatch!(Level::new(), simd => read_cubes::<_, N>(simd, body, sides, &mut coordinates))?;
    let length = text.len() - body.len() + (columns + N) * rows * layers - N;
    let span = Span { length, lines: 1 + rows * layers, last_line: columns, last_token: columns };
    (found == 8).then(|| (Shape::of_eight_cubes(coordinates), span))
}

/// Returns how many cubes there are, if the rows are exact and there is room for them.
#[inline(always)]
fn read_cubes<S: Simd, const N: usize>(
    simd: S,
    body: &[u8],
    [columns, rows, layers]: [usize; 3],
    coordinates: &mut [i32; 24],
) -> Option<usize> {
    let line = columns + N;
    let length = line * rows * layers;
    let line_starts = LINE_STARTS[line];
    let mut found = 0;
    let mut start = 0;
    // A block is as many lines as fit in 64 bytes, which is all of them unless the box has room to spare.
    while start < length {
        let size = (length - start).min(line_starts.ilog2() as usize + line);
        let inside = u64::MAX >> (64 - size);
        let block = u8x64::from_slice(simd, body.get(start..start + 64)?);
        let mut cubes = places_of(b'x', block) & inside;
        let marks = cubes | places_of(b'.', block);
        let feeds = line_starts << (line - 1);
        let returns = if N == 2 { feeds >> 1 } else { 0 };
        let right = marks & !(feeds | returns)
            | places_of(b'\n', block) & feeds
            | places_of(b'\r', block) & returns;
        if right & inside != inside {
            return None;
        }
        while cubes != 0 {
            let (row, x) = divided(start + cubes.trailing_zeros() as usize, line);
            let (z, y) = divided(row, rows);
            *coordinates.as_chunks_mut().0.get_mut(found)? = [x as i32, y as i32, z as i32];
            found += 1;
            cubes &= cubes - 1;
        }
        start += size;
    }
    Some(found)
}

/// For each length of line, a bit at the start of each line that fits in 64 bytes.
static LINE_STARTS: [u64; 12] = {
    let mut all = [0; 12];
    let mut line = 1;
    while line < all.len() {
        let mut start = 0;
        while start + line <= 64 {
            all[line] |= 1 << start;
            start += line;
        }
        line += 1;
    }
    all
};

#[inline(always)]
fn places_of<S: Simd>(byte: u8, block: u8x64<S>) -> u64 {
    block.simd_eq(byte).to_bitmask()
}

/// The quotient and the remainder, by multiplication. It is exact for a box with sides of up to 9.
#[inline(always)]
fn divided(number: usize, by: usize) -> (usize, usize) {
    static INVERSES: [usize; 16] = {
        let mut all = [0; 16];
        let mut by = 1;
        while by < all.len() {
            all[by] = (1usize << 16).div_ceil(by);
            by += 1;
        }
        all
    };
    let quotient = (number * INVERSES[by % 16]) >> 16;
    (quotient, number - quotient * by)
}
