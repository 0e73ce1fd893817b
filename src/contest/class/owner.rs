//! Whose work a top folder or a loose file is, by its name alone.

use std::str::FromStr;

use regex_lite::{Regex, escape};

use super::item::{Item, normal};
use super::work::without_txt;
use crate::words::{Phrase, phrase};

/// A coach's pattern for the names of files, such as `* - {name}`.
#[derive(Clone)]
pub struct NamePattern(Regex);

impl FromStr for NamePattern {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let text = normal(text);
        let [before, after] = text.split("{name}").collect::<Vec<_>>()[..] else {
            return Err(phrase!("give-name-pattern"));
        };
        let side = |text: &str, any| text.split('*').map(escape).collect::<Vec<_>>().join(any);
        // The name is as short as it can be, and the last `*` gets whatever is left.
        let pattern = format!("(?s)^{}(?<name>.+?){}$", side(before, "(.*)"), side(after, "(.*?)"));
        Regex::new(&pattern).map(Self).map_err(|_| phrase!("give-name-pattern"))
    }
}

impl NamePattern {
    pub(super) fn fits(&self, item: &Item) -> bool {
        self.read(stem_and_ending(item).0).is_some()
    }

    /// The pupil's name, and the text for the last `*`.
    fn read<'a>(&self, stem: &'a str) -> Option<(&'a str, Option<&'a str>)> {
        let found = self.0.captures(stem)?;
        let name = found.name("name")?;
        let others = found.iter().skip(1).flatten().filter(|part| part.range() != name.range());
        Some((name.as_str().trim(), others.last().map(|part| part.as_str())))
            .filter(|read| !read.0.is_empty())
    }
}

/// Files with the same owner are one pupil's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// Moodle's name and number, which mean the same in any folder or zip.
    Moodle { name: String, number: String },
    /// A name that the coach's pattern has found, in the class with this path.
    /// Canvas has a number too, which tells namesakes apart.
    Named { name: String, number: Option<String>, class: String },
    /// Nothing but this top folder or file of the class.
    Entry { name: String, whole_name: String, class: String },
}

impl Owner {
    /// The owner of an item in a class. Notes in the item what the pupil had named it.
    pub fn of(item: &mut Item, class: &str, pattern: Option<&NamePattern>) -> Self {
        let whole_name = item.parts[0].clone();
        let is_file = item.is_loose_file();
        let (stem, ending) = stem_and_ending(item);
        let class = class.to_owned();
        if let Some((name, own_stem)) = pattern.and_then(|pattern| pattern.read(stem)) {
            let canvas = stem.strip_prefix(name).and_then(from_canvas);
            let owner = Self::Named {
                name: name.into(),
                number: canvas.map(|[number, _]| number.into()),
                class,
            };
            let own_stem = canvas.map(|[_, own]| own).or(own_stem);
            let own_stem = own_stem.filter(|own| is_file && !own.is_empty());
            item.own_name = own_stem.map(|own| format!("{own}{ending}"));
            owner
        } else if let Some([name, number, own_name]) = from_moodle(&whole_name) {
            item.own_name = (is_file && !own_name.is_empty()).then(|| own_name.into());
            Self::Moodle { name: name.into(), number: number.into() }
        } else {
            Self::Entry { name: stem.into(), whole_name: whole_name.clone(), class }
        }
    }

    /// Names for the row, from the plainest to the fullest.
    pub fn labels(&self) -> Vec<String> {
        match self {
            Self::Moodle { name, number } => vec![name.clone(), format!("{name} ({number})")],
            Self::Named { name, number, class } => {
                let details =
                    number.iter().chain([class]).map(|detail| format!("{name} ({detail})"));
                [name.clone()].into_iter().chain(details).collect()
            }
            Self::Entry { name, whole_name, class } => {
                vec![
                    name.clone(),
                    whole_name.clone(),
                    format!("{name} ({class})"),
                    format!("{whole_name} ({class})"),
                ]
            }
        }
    }
}

/// The two parts of the first of an item's names. A folder has no ending.
fn stem_and_ending(item: &Item) -> (&str, &str) {
    let name = without_txt(&item.parts[0]);
    match name.rfind('.').filter(|_| item.is_loose_file()) {
        Some(dot) => name.split_at(dot),
        None => (&item.parts[0], ""),
    }
}

/// The name, the number and the file in `Name_123_assignsubmission_file_main.cpp`.
pub fn from_moodle(text: &str) -> Option<[&str; 3]> {
    let (pupil, rest) = text.split_once("_assignsubmission_")?;
    let (name, number) = pupil.rsplit_once('_')?;
    (!name.is_empty()).then_some([name, number, rest.split_once('_').map_or("", |(_, file)| file)])
}

/// The pupil's number and the file in `_LATE_123_456_main`, which follows a name from Canvas.
fn from_canvas(text: &str) -> Option<[&str; 2]> {
    let mut fields = text.strip_prefix("_LATE").unwrap_or(text).strip_prefix('_')?.splitn(3, '_');
    let [pupil, upload, file] = [fields.next()?, fields.next()?, fields.next()?];
    [pupil, upload].iter().all(|field| field.parse::<u64>().is_ok()).then_some([pupil, file])
}
