//! What the JSON formats of both puzzles have in common.

use std::fmt::{self, Display};

use serde::Serialize;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::chars::quoted;
use crate::words::{Phrase, commas, phrase};

/// Cells, edges, moves and the like go by their names.
pub fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// One of our JSON forms, on one line.
pub fn to_line(form: &impl Serialize) -> String {
    serde_json::to_string(form).expect("it has only string keys")
}

/// A value for a message.
pub fn shown(value: &Value) -> Phrase {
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
pub struct Object(Map<String, Value>);

impl Object {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// `what` is `puzzle`, `shape` or `certificate`.
    pub fn list(&self, what: &str, key: &str) -> Result<&Vec<Value>, Phrase> {
        let needs = || phrase!("json-needs-list", what, key);
        let value = self.get(key).ok_or_else(|| self.lacks(needs()))?;
        let no_list = || phrase!("json-needs-not", needs = needs(), found = shown(value));
        value.as_array().ok_or_else(no_list)
    }

    /// What it `needs`, and the keys that it has instead.
    pub fn lacks(&self, needs: Phrase) -> Phrase {
        const MOST_SHOWN: usize = 8;
        let keys = commas(self.0.keys().take(MOST_SHOWN).map(|key| quoted(key)));
        match self.0.len() {
            0 => phrase!("json-no-keys", needs),
            1..=MOST_SHOWN => phrase!("json-keys", needs, keys),
            _ => phrase!("json-many-keys", needs, keys),
        }
    }

    /// It may leave out its version.
    pub fn check_version(&self, what: &str, known: i32) -> Result<(), Phrase> {
        match self.get("version") {
            Some(version) if whole(version) != Some(known) => {
                Err(phrase!("json-version", what, found = shown(version), known))
            }
            _ => Ok(()),
        }
    }
}

impl Object {
    /// If the error is that a key is given twice, the key is left in `repeated`.
    pub fn read<'de, D: Deserializer<'de>>(
        deserializer: D,
        repeated: &mut Option<String>,
    ) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor { repeated })
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer, &mut None)
    }
}

struct ObjectVisitor<'a> {
    repeated: &'a mut Option<String>,
}

impl<'de> Visitor<'de> for ObjectVisitor<'_> {
    type Value = Object;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Object, A::Error> {
        let mut keys = Map::new();
        while let Some(key) = map.next_key::<String>()? {
            if keys.contains_key(&key) {
                *self.repeated = Some(key);
                return Err(Error::custom("a key is given twice"));
            }
            keys.insert(key, map.next_value()?);
        }
        Ok(Object(keys))
    }
}
