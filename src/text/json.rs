//! What the JSON formats of both puzzles have in common.

use std::fmt::Display;

use serde_json::{Map, Value};

use super::quoted;

/// Cells, edges, moves and the like go by their names.
pub fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A value for a message.
pub fn shown(value: &Value) -> String {
    quoted(&value.to_string())
}

/// An object may leave out its version. `noun` says what it holds.
pub fn check_version(object: &Map<String, Value>, noun: &str, known: u64) -> Result<(), String> {
    match object.get("version") {
        Some(version) if *version != known => Err(format!(
            "this {noun} is of version {}, and this tilefold reads version {known}",
            shown(version)
        )),
        _ => Ok(()),
    }
}
