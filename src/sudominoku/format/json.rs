//! A puzzle as a JSON object.

use serde_json::{Map, Value};

use super::contest::any_spelling_of_cell;
use crate::sudominoku::{Cell, Digit, Placement, Puzzle};
use crate::text::json::{check_version, shown};

const VERSION: u64 = 1;

impl Puzzle {
    /// The puzzle as a JSON object on one line. [`str::parse`] reads it back.
    pub fn to_json(&self) -> String {
        let single = |cell: Cell| {
            let [row, column] = cell.to_ascii();
            [b',', b'"', row, column, b'"']
        };
        let placement = |placement: &Placement| {
            let mut text = *br#",[0,"A1",0,"A1"]"#;
            for (half, (digit, cell)) in text[2..].chunks_mut(7).zip(placement.halves()) {
                (half[0], [half[3], half[4]]) = (digit.to_ascii(), cell.to_ascii());
            }
            text
        };
        let placements: Vec<_> = self.placements().iter().map(placement).collect();
        let singles = self.singles().map(single);
        let [singles, placements] = [singles.as_flattened(), placements.as_flattened()]
            .map(|list| str::from_utf8(list).expect("it is ASCII").trim_start_matches(','));
        format!(r#"{{"version":{VERSION},"singles":[{singles}],"placements":[{placements}]}}"#)
    }
}

/// Reads a puzzle from an object, which may have other keys too.
pub fn read(object: &Map<String, Value>) -> Result<Puzzle, String> {
    check_version(object, "puzzle", VERSION)?;
    let list = |key| {
        object
            .get(key)
            .and_then(Value::as_array)
            .ok_or(format!("a puzzle in JSON needs a list \"{key}\""))
    };
    let singles = list("singles")?.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
    let singles = singles
        .try_into()
        .map_err(|singles: Vec<_>| format!("a puzzle has nine singles, not {}", singles.len()))?;
    let placements = list("placements")?.iter().map(placement).collect::<Result<Vec<_>, _>>()?;
    Puzzle::new(singles, placements).map_err(|cause| cause.to_string())
}

fn placement(value: &Value) -> Result<Placement, String> {
    let Some([a, first, b, second]) = value.as_array().map(Vec::as_slice) else {
        return Err(format!(
            r#"expected a placement such as [6,"B2",1,"B3"], but found {}"#,
            shown(value)
        ));
    };
    Placement::new((digit(a)?, cell(first)?), (digit(b)?, cell(second)?))
        .map_err(|cause| cause.to_string())
}

fn digit(value: &Value) -> Result<Digit, String> {
    let digit = value.as_u64().and_then(|number| Digit::new(number.try_into().ok()?));
    digit.ok_or_else(|| format!("the digits of a domino are 1 to 9, not {}", shown(value)))
}

fn cell(value: &Value) -> Result<Cell, String> {
    let cell = value.as_str().and_then(any_spelling_of_cell);
    cell.ok_or_else(|| format!(r#"expected a cell from "A1" to "I9", but found {}"#, shown(value)))
}
