//! Something to say, in no language yet.

use std::{fmt, io};

use serde::Serialize;

use super::Language;

/// Making one loads no catalogue. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Phrase {
    /// The same in any language, as the name of a cell or of a file is.
    Text(String),
    /// It can choose a plural form.
    Number(i64),
    /// A message of the catalogue.
    Message { id: &'static str, variables: Vec<(&'static str, Phrase)> },
}

/// What becomes of the phrases in a JSON form. A public `to_json` turns them into text, and the page
/// takes them as they are, to say them itself.
pub type Render<'a> = &'a dyn Fn(Phrase) -> Phrase;

/// `phrase!("id", cell, digit = first.0)`. A test holds each use
/// against the catalogues, so the id must be written in place.
#[doc(hidden)]
#[macro_export]
macro_rules! __phrase {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::__Phrase::Message { id: $id, variables: Vec::new() } };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::__Phrase::message(
            $id,
            &[$((stringify!($name), &$crate::__phrase!(@ $name $($value)?))),+],
        )
    };
}

impl Phrase {
    #[inline(never)]
    pub fn message(id: &'static str, variables: &[(&'static str, &dyn Say)]) -> Self {
        let variables = variables.iter().map(|(name, value)| (*name, value.to_phrase()));
        Self::Message { id, variables: variables.collect() }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

impl std::error::Error for Phrase {}

/// A result or an error that can be said in any [`Language`], with [`Language::say`].
///
/// Only this crate implements it.
pub trait Say {
    #[doc(hidden)]
    fn to_phrase(&self) -> Phrase;
}

impl Say for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn to_phrase(&self) -> Phrase {
        T::to_phrase(self)
    }
}

impl Say for io::Error {
    fn to_phrase(&self) -> Phrase {
        match self.get_ref().and_then(|inner| inner.downcast_ref::<Phrase>()) {
            Some(our_own) => our_own.clone(),
            None => {
                let kind = format!("{:?}", self.kind());
                let cause = self.to_string();
                super::phrase!("system-error", kind, cause)
            }
        }
    }
}

/// Implements [`Say`] for types that display the same in any language.
macro_rules! as_written {
    ($($type:ty),+) => {$(
        impl $crate::words::Say for $type {
            fn to_phrase(&self) -> $crate::words::Phrase {
                $crate::words::Phrase::Text(self.to_string())
            }
        }
    )+};
}

/// Implements `Display` for types that display as their phrase in English.
macro_rules! in_english {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::words::Say::to_phrase(self), f)
            }
        }
    )+};
}

pub(crate) use {as_written, in_english};

as_written!(str, String, char, std::borrow::Cow<'_, str>, std::path::Display<'_>);

macro_rules! as_number {
    ($($type:ty),+) => {$(
        impl Say for $type {
            fn to_phrase(&self) -> Phrase {
                // Fluent's numbers are floating-point, and would round a longer one.
                let exact = i64::try_from(*self).ok().filter(|number| *number < 1 << 53);
                exact.map_or_else(|| Phrase::Text(self.to_string()), Phrase::Number)
            }
        }
    )+};
}

as_number!(u8, u32, u64, usize, i32);
