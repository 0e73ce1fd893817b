//! A file or folder that has been handed in, and is not yet opened.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::zip::{Entry, Zip};
use crate::contest::runner::project::is_clutter;

pub struct Item {
    /// Its name, after those of the folders and zips that it is in.
    pub parts: Vec<String>,
    /// The name that the pupil gave it, if a system for handing in has added to that.
    pub own_name: Option<String>,
    pub location: Location,
}

pub enum Location {
    Disk(PathBuf),
    Zipped(Zip, Entry),
}

impl Item {
    pub fn on_disk(parts: Vec<String>, path: &Path) -> Self {
        Self { parts, own_name: None, location: Location::Disk(path.into()) }
    }

    /// What is in a zip. Of clutter, only the folder that holds it is left, since a pupil who has
    /// handed in nothing else is still a pupil.
    pub fn all_in(zip: &Zip, outer: &[String]) -> Vec<Self> {
        let item = |(names, entry): (Vec<String>, Entry)| {
            let kept: Vec<_> = names
                .iter()
                .take_while(|name| !is_clutter(name))
                .map(|name| normal(name))
                .collect();
            let entry = if kept.len() < names.len() { Entry::Folder } else { entry };
            let location = Location::Zipped(zip.clone(), entry);
            (!kept.is_empty()).then(|| Self {
                parts: [outer, &kept].concat(),
                own_name: None,
                location,
            })
        };
        let mut items: Vec<_> = zip.entries().filter_map(item).collect();
        items.sort_by(|a, b| a.parts.cmp(&b.parts));
        items
    }

    pub fn name(&self) -> &str {
        self.parts.last().expect("it has a name")
    }

    pub fn path(&self) -> String {
        self.parts.join(MAIN_SEPARATOR_STR)
    }

    /// Whether the first of its names is that of a file.
    pub fn is_loose_file(&self) -> bool {
        self.parts.len() == 1
            && match &self.location {
                Location::Disk(path) => !path.is_dir(),
                Location::Zipped(_, entry) => *entry != Entry::Folder,
            }
    }
}

/// A Mac writes «й» as two characters.
pub fn normal(name: &str) -> String {
    name.nfc().collect()
}

pub fn parts_of(path: &Path) -> Vec<String> {
    path.iter().map(|part| normal(&part.to_string_lossy())).collect()
}

pub fn name_of(path: &Path) -> String {
    normal(&path.file_name().unwrap_or(OsStr::new(path)).to_string_lossy())
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}
