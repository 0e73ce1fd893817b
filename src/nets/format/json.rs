//! A shape as a JSON object with `cells`.

use serde_json::Value;

use super::{MOST_DIMENSIONS, not_a_coordinate, too_many_dimensions};
use crate::nets::Shape;
use crate::text::json::{Object, shown, whole};
use crate::text::unexpected;
use crate::words::{Phrase, Say, phrase};

pub const VERSION: i32 = 1;

impl Shape {
    /// One line: `{"version":1,"cells":[…]}`. [`str::parse`] reads it back, if it has a cell.
    pub fn to_json(&self) -> String {
        format!(r#"{{"version":{VERSION},"cells":{self}}}"#)
    }
}

/// Reads a shape from an object, which may have other keys too.
pub fn shape(object: &Object) -> Result<Shape, Phrase> {
    object.check_version("shape", VERSION)?;
    let cells = vectors(object.list("shape", "cells")?)?;
    if cells.iter().any(|cell| cell.len() > MOST_DIMENSIONS) {
        return Err(too_many_dimensions());
    }
    Shape::new(cells).map_err(|cause| cause.to_phrase())
}

/// A list of lists of coordinates.
pub fn vectors(values: &[Value]) -> Result<Vec<Vec<i32>>, Phrase> {
    let coordinate = |value: &Value| whole(value).ok_or_else(|| not_a_coordinate(shown(value)));
    let vector =
        |value| list(value, phrase!("want-json-coordinates"))?.iter().map(coordinate).collect();
    values.iter().map(vector).collect()
}

pub fn list(value: &Value, wanted: Phrase) -> Result<&Vec<Value>, Phrase> {
    value.as_array().ok_or_else(|| unexpected(wanted, shown(value)))
}

/// Writes them with no spaces. There are millions to write, and nearly every coordinate is one digit.
pub fn write_vectors<'a>(text: &mut Vec<u8>, vectors: impl Iterator<Item = &'a [i32]>) {
    write_list(text, vectors, |text, vector| {
        write_list(text, vector.iter(), |text, &number| match number {
            0..=9 => text.push(b'0' + number as u8),
            -9..0 => text.extend([b'-', b'0' + number.unsigned_abs() as u8]),
            _ => text.extend(number.to_string().as_bytes()),
        });
    });
}

#[inline]
pub fn write_list<T>(
    text: &mut Vec<u8>,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    text.push(b'[');
    for item in items {
        write(text, item);
        text.push(b',');
    }
    text.pop_if(|last| *last == b',');
    text.push(b']');
}
