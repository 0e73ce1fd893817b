//! What the JSON formats of both puzzles have in common.

use std::fmt::{self, Display};

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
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

/// A whole number, also as `2.0`: JSON has only one kind.
pub fn whole(value: &Value) -> Option<i32> {
    value.as_f64().and_then(exactly)
}

pub fn exactly(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// An object with no key given twice. serde_json's own would keep the last, in silence.
#[derive(Default)]
pub struct Object(Map<String, Value>);

impl Object {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// `noun` says what the object holds.
    pub fn list(&self, noun: &str, key: &str) -> Result<&Vec<Value>, String> {
        let needs = || format!("a {noun} in JSON needs a list \"{key}\"");
        let value = self.get(key).ok_or_else(|| self.lacks(&needs()))?;
        value.as_array().ok_or_else(|| format!("{}, not {}", needs(), shown(value)))
    }

    /// What it `needs`, and the keys that it has instead.
    pub fn lacks(&self, needs: &str) -> String {
        const MOST_SHOWN: usize = 8;
        let keys: Vec<_> = self.0.keys().take(MOST_SHOWN).map(|key| quoted(key)).collect();
        let more = if self.0.len() > MOST_SHOWN { " and more" } else { "" };
        let keys = if keys.is_empty() { "none".into() } else { keys.join(", ") };
        format!("{needs}; the keys found: {keys}{more}")
    }

    /// It may leave out its version.
    pub fn check_version(&self, noun: &str, known: i32) -> Result<(), String> {
        match self.get("version") {
            Some(version) if whole(version) != Some(known) => Err(format!(
                "this {noun} is of version {}, and this tilefold reads version {known}",
                shown(version)
            )),
            _ => Ok(()),
        }
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if self.0.contains_key(&key) {
                return Err(Error::custom(format!(
                    "the key {} is given twice: keep one",
                    quoted(&key)
                )));
            }
            self.0.insert(key, map.next_value()?);
        }
        Ok(self)
    }
}
