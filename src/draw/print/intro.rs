//! A booklet's first page: the rules, and one domino worked out.

use super::figure::{Checklist, board};
use super::path::Point;
use super::scene::{INK, Scene, Style};
use crate::sudominoku::Puzzle;
use crate::words::{Language, phrase, sentences};

/// The contest's example, with three dominoes left to lay. The words name its cells.
const EXAMPLE: &str = "sd1-C5A3D9I4A9E5A2C6I1-33-6A4r43A6d51A7r96B2r19B4r78B7r42B9d75C1d14C2d29C3r26C7r36D3d84D6d99D7r87E1d43E2d91E4d82E7r54E9d15F3d43F5r27F7r68G2d55G4r97G6d13G7d41G8d26G9d97H3r38H5d21I2r36I6r57I8r8";

pub(super) fn intro(language: Language, room: Point) -> Scene {
    // Laid out for the narrowest paper, and enlarged for the others.
    const WIDTH: f64 = 420.0;
    const GAP: f64 = 14.0;
    let mut page = Scene::new([WIDTH, 0.0]);
    let body = Style::regular(11.0, INK);
    let heading = Style::bold(14.0, INK);
    let write = |page: &mut Scene, phrase, style| {
        page.size[1] =
            page.write_wrapped(&language.say(&phrase), [0.0, page.size[1]], WIDTH, style) + 6.0;
    };
    write(&mut page, phrase!("intro-rules"), heading);
    write(&mut page, sentences([phrase!("rules"), phrase!("rules-of-lying")]), body);
    write(&mut page, phrase!("intro-list"), body);
    write(&mut page, phrase!("intro-example"), heading);

    let puzzle: Puzzle = EXAMPLE.parse().expect("a puzzle");
    let first = Vec::from_iter(puzzle.solve().expect("it has a solution").placements().take(1));
    let half = (WIDTH - GAP) / 2.0;
    let top = page.size[1];
    let before = board(&(&puzzle).into(), &[], Checklist::Below);
    let scale = half / before.size[0];
    page.size[1] += before.size[1] * scale + GAP;
    page.place(before, [0.0, top], scale);
    page.place(board(&(&puzzle).into(), &first, Checklist::Nowhere), [half + GAP, top], scale);
    for step in [phrase!("intro-digit"), phrase!("intro-join"), phrase!("intro-other-half")] {
        write(&mut page, step, body);
    }

    let mut fitted = Scene::new(room);
    let scale = (room[0] / WIDTH).min(room[1] / page.size[1]);
    fitted.place(page, [0.0; 2], scale);
    fitted
}
