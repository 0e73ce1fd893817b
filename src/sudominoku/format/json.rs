//! A puzzle, its solution and its count as JSON objects.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::contest::any_spelling_of_cell;
use crate::sudominoku::{Cell, Count, Digit, Estimate, NoSolution, Placement, Puzzle, Solution};
use crate::text::json::{Object, shown, to_line, whole};
use crate::text::unexpected;
use crate::words::{Language, Phrase, Render, Say, phrase};

const VERSION: i32 = 1;

impl Puzzle {
    /// The puzzle as a JSON object on one line. [`str::parse`] reads it back.
    pub fn to_json(&self) -> String {
        to_line(&PuzzleJson::new(self))
    }
}

#[derive(Serialize)]
pub struct PuzzleJson {
    version: i32,
    singles: [Name; 9],
    placements: Vec<(u8, Name, u8, Name)>,
}

impl PuzzleJson {
    pub fn new(puzzle: &Puzzle) -> Self {
        let placements = puzzle.placements().iter().map(|placement| {
            let [(a, first), (b, second)] = placement.halves();
            (a.get(), Name(first), b.get(), Name(second))
        });
        Self {
            version: VERSION,
            singles: puzzle.singles().map(Name),
            placements: placements.collect(),
        }
    }
}

impl Solution {
    /// The `grid` and the `layout` as a JSON object on one line, as `tilefold solve --json` has them.
    pub fn to_json(&self) -> String {
        let mut text = vec![b'{'];
        write_solution_keys(self, &mut text);
        text.push(b'}');
        String::from_utf8(text).expect("it is ASCII")
    }
}

/// Writes the keys of a solution, with no braces round them. A solution has no serialisable view,
/// because one made `solve --json` half again as slow.
pub fn write_solution_keys(solution: &Solution, text: &mut Vec<u8>) {
    text.extend_from_slice(b"\"grid\":[");
    for row in solution.grid.0.as_chunks::<9>().0 {
        let mut item = *b"\".........\",";
        item[1..10].copy_from_slice(&row.map(Digit::to_ascii));
        text.extend_from_slice(&item);
    }
    text.pop();
    text.extend_from_slice(b"],\"layout\":[");
    for edge in solution.edges() {
        let [[a, b], [c, d]] = edge.cells().map(Cell::to_ascii);
        text.extend_from_slice(&[b'[', b'"', a, b, b'"', b',', b'"', c, d, b'"', b']', b',']);
    }
    text.pop();
    text.push(b']');
}

impl NoSolution {
    /// A JSON object on one line with a `null` for each key of a solution, and the `reason`.
    pub fn to_json(&self, language: Language) -> String {
        language.json(|render| NoSolutionJson::new(self, render))
    }
}

#[derive(Serialize)]
pub struct NoSolutionJson {
    grid: (),
    layout: (),
    reason: Phrase,
}

impl NoSolutionJson {
    pub fn new(reason: &NoSolution, render: Render<'_>) -> Self {
        Self { grid: (), layout: (), reason: render(reason.to_phrase()) }
    }
}

impl Count {
    /// The count as a JSON object on one line, as `tilefold count --json` has it.
    pub fn to_json(&self) -> String {
        to_line(&CountJson::new(self))
    }
}

#[derive(Serialize)]
pub struct CountJson {
    grids: u64,
    solutions: u64,
    complete: bool,
}

impl CountJson {
    pub fn new(&Count { grids, solutions, complete }: &Count) -> Self {
        Self { grids, solutions, complete }
    }
}

impl Estimate {
    /// The estimate as a JSON object on one line, as `tilefold count --estimate --json` has it.
    pub fn to_json(&self) -> String {
        to_line(&EstimateJson::new(self))
    }
}

#[derive(Serialize)]
pub struct EstimateJson {
    estimate: f64,
    standard_error: f64,
    complete: bool,
}

impl EstimateJson {
    pub fn new(&Estimate { solutions, standard_error, complete }: &Estimate) -> Self {
        Self { estimate: solutions, standard_error, complete }
    }
}

/// A cell by its name, with no string made for it.
struct Name(Cell);

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.0.to_ascii()).expect("it is ASCII"))
    }
}

/// Reads a puzzle from an object, which may have other keys too.
pub fn read(object: &Object) -> Result<Puzzle, Phrase> {
    object.check_version("puzzle", VERSION)?;
    let list = |key| object.list("puzzle", key);
    let singles = list("singles")?.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
    let singles = singles
        .try_into()
        .map_err(|singles: Vec<_>| phrase!("json-singles", found = singles.len()))?;
    let placements = list("placements")?.iter().map(placement).collect::<Result<Vec<_>, _>>()?;
    Puzzle::new(singles, placements).map_err(|cause| cause.to_phrase())
}

fn placement(value: &Value) -> Result<Placement, Phrase> {
    let Some([a, first, b, second]) = value.as_array().map(Vec::as_slice) else {
        return Err(unexpected(phrase!("want-json-placement"), shown(value)));
    };
    Placement::new((digit(a)?, cell(first)?), (digit(b)?, cell(second)?))
        .map_err(|cause| cause.to_phrase())
}

fn digit(value: &Value) -> Result<Digit, Phrase> {
    let digit = whole(value).and_then(|number| Digit::new(number.try_into().ok()?));
    digit.ok_or_else(|| phrase!("digit-out-of-range", found = shown(value)))
}

fn cell(value: &Value) -> Result<Cell, Phrase> {
    let cell = value.as_str().and_then(any_spelling_of_cell);
    cell.ok_or_else(|| unexpected(phrase!("want-json-cell"), shown(value)))
}
