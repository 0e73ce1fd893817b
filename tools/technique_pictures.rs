//! Draws the picture for each position in `docs/techniques.md`.
//!
//! Run it from the top of the repository: `cargo run --features _tools --example technique_pictures`.

use std::error::Error;
use std::fmt::{self, Write};
use std::fs;

use tilefold::sudominoku::logic::{Deduction, Effect, Hint, Move};
use tilefold::sudominoku::{Cell, Digit, Edge, Puzzle};

const SIDE: usize = 40;
const MARGIN: usize = 20;
const FOUND: &str = "#08752f";
const RULED_OUT: &str = "#d01818";

/// The top left corner.
fn corner(cell: Cell) -> (usize, usize) {
    (MARGIN + SIDE * cell.column(), MARGIN + SIDE * cell.row())
}

/// The centre of a pencil mark.
fn mark_centre(cell: Cell, digit: Digit) -> (usize, usize) {
    let ((x, y), index) = (corner(cell), usize::from(digit.get() - 1));
    (x + 10 + 10 * (index % 3), y + 10 + 10 * (index / 3))
}

struct Picture(String);

impl Picture {
    /// A rectangle over the cells from one to another.
    fn span(&mut self, [first, last]: [Cell; 2], inset: usize, style: &str) -> fmt::Result {
        let ((left, top), (right, bottom)) = (corner(first), corner(last));
        let (width, height) = (right + SIDE - left - 2 * inset, bottom + SIDE - top - 2 * inset);
        writeln!(
            self.0,
            r#"<rect x="{}" y="{}" width="{width}" height="{height}" {style}/>"#,
            left + inset,
            top + inset
        )
    }

    fn text(
        &mut self,
        (x, y): (usize, usize),
        size: usize,
        colour: &str,
        text: impl fmt::Display,
    ) -> fmt::Result {
        writeln!(
            self.0,
            r#"<text x="{x}" y="{}" font-size="{size}" fill="{colour}">{text}</text>"#,
            y + size * 36 / 100
        )
    }

    fn digit(&mut self, cell: Cell, digit: Digit, colour: &str) -> fmt::Result {
        let (x, y) = corner(cell);
        self.text((x + SIDE / 2, y + SIDE / 2), 22, colour, digit)
    }

    fn red_line(&mut self, (x, y): (usize, usize), step: &str, width: usize) -> fmt::Result {
        writeln!(
            self.0,
            r#"<path d="M{x} {y}{step}" stroke="{RULED_OUT}" stroke-width="{width}" stroke-linecap="round"/>"#
        )
    }

    fn board(&mut self, step: &Deduction) -> fmt::Result {
        let evidence = step.evidence();
        let lit: Vec<_> =
            evidence.edges.iter().flat_map(|edge| edge.cells()).chain(evidence.cells).collect();
        for cell in Cell::all() {
            let in_unit = evidence.units.iter().any(|unit| unit.cells().any(|other| other == cell));
            let fill = if lit.contains(&cell) {
                "#ffe27a"
            } else if in_unit {
                "#dcebff"
            } else {
                "#fff"
            };
            self.span([cell; 2], 0, &format!(r##"fill="{fill}" stroke="#ccc""##))?;
        }
        for (index, letter) in ('A'..='I').enumerate() {
            let middle = MARGIN + SIDE * index + SIDE / 2;
            self.text((middle, MARGIN / 2), 12, "#444", index + 1)?;
            self.text((MARGIN / 2, middle), 12, "#444", letter)?;
            let corners = [0, 2].map(|far| {
                Cell::new(index / 3 * 3 + far, index % 3 * 3 + far).expect("a box is on the board")
            });
            self.span(corners, 0, r##"fill="none" stroke="#222" stroke-width="2""##)?;
        }
        Ok(())
    }

    fn position(&mut self, puzzle: &Puzzle, progress: &[Move], step: &Deduction) -> fmt::Result {
        let mut digits: Vec<_> = Digit::all().zip(puzzle.singles()).collect();
        for single in puzzle.singles() {
            self.span([single; 2], 4, r##"rx="16" fill="#0001" stroke="#999""##)?;
        }
        for placement in puzzle.placements() {
            self.span(placement.edge().cells(), 3, r##"rx="6" fill="#0001" stroke="#999""##)?;
            digits.extend(placement.halves());
        }
        for made in progress {
            match *made {
                Move::Write(cell, digit) => digits.push((digit, cell)),
                Move::Join(edge) => {
                    self.span(edge.cells(), 3, r##"rx="6" fill="none" stroke="#444""##)?
                }
                _ => {}
            }
        }
        for &(digit, cell) in &digits {
            let is_new = progress.contains(&Move::Write(cell, digit));
            self.digit(cell, digit, if is_new { "#000" } else { "#666" })?;
        }
        let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
        let sees = |a: Cell, b: Cell| {
            a.row() == b.row() || a.column() == b.column() || block(a) == block(b)
        };
        for (cell, digit) in
            Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
        {
            let is_found = step
                .effects()
                .iter()
                .any(|effect| matches!(*effect, Effect::Write(other, _) if other == cell));
            if !is_found
                && !digits
                    .iter()
                    .any(|&(held, other)| other == cell || (held == digit && sees(cell, other)))
            {
                self.text(mark_centre(cell, digit), 11, "#000", digit)?;
            }
        }
        Ok(())
    }

    fn effect(&mut self, effect: Effect) -> fmt::Result {
        let is_across = |edge: Edge| edge.cells()[0].row() == edge.cells()[1].row();
        match effect {
            Effect::Write(cell, digit) => self.digit(cell, digit, FOUND),
            Effect::Join(edge) => self.span(
                edge.cells(),
                3,
                &format!(r#"rx="6" fill="none" stroke="{FOUND}" stroke-width="3""#),
            ),
            Effect::Strike(cell, digit) => self.red_line(mark_centre(cell, digit), "m-4 4l8 -8", 2),
            Effect::Wall(edge) => self.red_line(
                corner(edge.cells()[1]),
                if is_across(edge) { "m0 5v30" } else { "m5 0h30" },
                5,
            ),
            _ => Ok(()),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for section in fs::read_to_string("docs/techniques.md")?.split("\n### ").skip(1) {
        let between = |start, end| Some(section.split_once(start)?.1.split_once(end)?.0);
        let puzzle: Puzzle = between("echo ", " ").ok_or("a section has no puzzle")?.parse()?;
        let progress =
            Move::parse_list(between("--moves '", "'").ok_or("a section has no progress")?)?;
        let Hint::Next(next) = puzzle.hint(&progress) else {
            return Err("a position has no next move".into());
        };
        let step = &next.steps()[0];
        let size = 9 * SIDE + MARGIN + 4;

        let mut picture = Picture(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{size}\" height=\"{size}\" font-family=\"sans-serif\" \
             text-anchor=\"middle\">\n<rect width=\"{size}\" height=\"{size}\" fill=\"#fff\"/>\n"
        ));
        picture.board(step)?;
        picture.position(&puzzle, &progress, step)?;
        step.effects().iter().try_for_each(|&effect| picture.effect(effect))?;
        fs::write(
            format!("docs/techniques/{}.svg", step.technique().id()),
            picture.0 + "</svg>\n",
        )?;
    }
    Ok(())
}
