//! Who is who in a class, in every layout that coaches get one in.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use tilefold::internal::contest::class::{Class, Places, Pupil, Work};
use zip::write::SimpleFileOptions;

use crate::common::seeded;

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

type Files = Vec<(String, Vec<u8>)>;

fn zipped(files: &Files) -> Vec<u8> {
    zip(&Vec::from_iter(files.iter().map(|(name, bytes)| (&**name, &**bytes))))
}

const BREVE: char = '\u{306}';
/// A Mac has written the last one.
const NAMES: [&str; 6] = ["Olha Koval", "olha koval", "A", "main", "J. R. Smith", "Андрии\u{306}"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum HandIn {
    Cpp,
    Python,
    Project,
    WithOldHomework,
    WithClutter,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Loose,
    Folders,
    ZipsInAFolder,
    ZipsByName,
    TwoClasses,
    Moodle,
    MoodleWithNoFolders,
    Forms,
    Canvas,
    Teams,
}

impl HandIn {
    /// Each file has the pupil's number in it, in a comment.
    fn files(self, number: usize) -> Files {
        let main = "int main() {}";
        let files: &[_] = match self {
            Self::Cpp => &[("main.cpp", main)],
            Self::Python => &[("main.py", "")],
            Self::Project => &[("main.cpp", main), ("my_fold.h", "")],
            Self::WithOldHomework => &[("main.cpp", main), ("old.cpp", main)],
            Self::WithClutter => &[("main.py", ""), (".venv/a.py", ""), ("venv/b.py", "")],
            Self::Unreadable => &[("main.rar", "")],
        };
        files
            .iter()
            .map(|(name, text)| (name.to_string(), format!("{text}//#{number}").into()))
            .collect()
    }

    /// The number of its programs, and of the files that go with the first.
    fn size(self) -> (usize, usize) {
        match self {
            Self::Project => (1, 1),
            Self::WithOldHomework => (2, 0),
            Self::Unreadable => (0, 0),
            _ => (1, 0),
        }
    }
}

impl Layout {
    /// The nearest to a hand-in that the layout can hold.
    fn takes(self, hand_in: HandIn) -> HandIn {
        use HandIn::*;
        match (self, hand_in) {
            (Self::Loose, Project | WithOldHomework | WithClutter) => Cpp,
            // A zip that is named, and has several programs, is a class.
            (Self::ZipsByName, WithOldHomework) => Cpp,
            (Self::MoodleWithNoFolders | Self::Forms | Self::Canvas, WithClutter) => Python,
            _ => hand_in,
        }
    }

    /// A pupil's files, by their paths from the top.
    fn place(self, number: usize, files: Files) -> Files {
        let name = NAMES[number];
        if matches!(self, Self::ZipsInAFolder | Self::ZipsByName) {
            return vec![(format!("class/{name}.zip"), zipped(&files))];
        }
        let path = |file: &str| {
            let (stem, ending) = file.rsplit_once('.').unwrap();
            match self {
                Self::Loose => format!("class/main.{number}.{ending}"),
                Self::TwoClasses => {
                    format!("{}/{}/{file}", ["class", "other"][number % 2], NAMES[number / 2 + 1])
                }
                Self::Moodle => {
                    format!("class/{}_{number}_assignsubmission_file_/{file}", NAMES[number / 2])
                }
                Self::MoodleWithNoFolders => {
                    format!("class/{name}_{number}_assignsubmission_file_{file}")
                }
                Self::Forms => format!("class/{stem} - {name}.{ending}"),
                Self::Canvas => format!(
                    "class/{}_{}{number}_{}_{file}",
                    NAMES[number / 2],
                    ["", "LATE_"][file.len() % 2],
                    file.len()
                ),
                Self::Teams => format!("class/Submitted files/{name}/Cube/Version 1/{file}"),
                _ => format!("class/{name}/{file}"),
            }
        };
        files.into_iter().map(|(file, bytes)| (path(&file), bytes)).collect()
    }

    /// Writes the class in a folder, and finds its pupils.
    fn class(self, files: Files, is_zipped: bool, folder: &Path) -> Class {
        let is_zipped = is_zipped && !matches!(self, Self::ZipsByName | Self::TwoClasses);
        let files = if is_zipped { vec![("class.zip".into(), zipped(&files))] } else { files };
        let mut named = BTreeSet::new();
        for (path, bytes) in &files {
            named.insert(folder.join(if self == Self::ZipsByName {
                path
            } else {
                path.split('/').next().unwrap()
            }));
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
        let pattern = match self {
            Self::Forms => "* - {name}".parse().ok(),
            Self::Canvas => "{name}_*".parse().ok(),
            _ => None,
        };
        let places = Places { paths: named.into_iter().collect(), ours: Vec::new() };
        Class::of_pupils(&places, pattern.as_ref()).unwrap()
    }
}

/// For each row, whose files it has, and the size of the work.
fn rows(class: &Class) -> Vec<(BTreeSet<String>, (usize, usize))> {
    let row = |pupil: &Pupil| {
        let work = pupil.work();
        let sources: Vec<_> = work.candidates().map(|candidate| candidate.source).collect();
        let texts =
            sources.iter().flat_map(|source| source.helper_texts().chain([source.text.clone()]));
        let authors = texts.map(|text| text.rsplit('#').next().unwrap().to_owned()).collect();
        (authors, (sources.len(), sources.first().map_or(0, |first| first.helper_texts().count())))
    };
    let mut rows: Vec<_> = class.pupils.iter().map(row).collect();
    rows.sort();
    rows
}

fn any_of<T: Clone + std::fmt::Debug + 'static>(all: &'static [T]) -> impl Strategy<Value = T> {
    prop::sample::select(all)
}

proptest! {
    #![proptest_config(seeded(1500))]

    // What each row should be is worked out from its own pupil alone.
    #[test]
    fn every_pupil_has_one_row_with_their_own_files(
        layout in { use Layout::*; any_of(&[Loose, Folders, ZipsInAFolder, ZipsByName, TwoClasses, Moodle, MoodleWithNoFolders, Forms, Canvas, Teams]) },
        hand_ins in { use HandIn::*; prop::collection::btree_map(0..NAMES.len(), any_of(&[Cpp, Python, Project, WithOldHomework, WithClutter, Unreadable]), 1..=NAMES.len()) },
        is_zipped: bool,
    ) {
        let (mut files, mut expected) = (Vec::new(), Vec::new());
        for (number, hand_in) in hand_ins {
            let hand_in = layout.takes(hand_in);
            files.extend(layout.place(number, hand_in.files(number)));
            let authors = (hand_in != HandIn::Unreadable).then(|| number.to_string());
            expected.push((BTreeSet::from_iter(authors), hand_in.size()));
        }
        expected.sort();
        let folder = tempfile::tempdir().unwrap();
        let class = layout.class(files, is_zipped, folder.path());
        prop_assert_eq!(rows(&class), expected);
        let names: BTreeSet<_> = class.pupils.iter().map(|pupil| pupil.name.clone().unwrap().to_lowercase()).collect();
        prop_assert!(names.len() == class.pupils.len() && names.iter().all(|name| !name.contains(BREVE)));
    }
}

/// The names of the rows, for empty files at these paths.
fn names(paths: &[&str], pattern: Option<&str>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    fs::write(&path, zip(&Vec::from_iter(paths.iter().map(|path| (*path, &b""[..]))))).unwrap();
    let pattern = pattern.map(|pattern| pattern.parse().unwrap());
    let class = Class::of_pupils(&Places { paths: vec![path], ours: Vec::new() }, pattern.as_ref())
        .unwrap();
    class.pupils.into_iter().map(|pupil| pupil.name.unwrap()).collect()
}

#[test]
fn a_row_has_the_plainest_name_that_tells_it_apart() {
    assert_eq!(
        names(&["main.cpp", "main.py", "main.c", "Olha.py.txt"], None),
        ["main.c", "main.cpp", "main.py", "Olha"]
    );
    let forms = ["main - Olha.cpp", "a - copy - Olha.py", "main - Іван.cpp", "notes.py"];
    assert_eq!(names(&forms, Some("* - {name}")), ["notes", "Olha", "Іван"]);
    assert_eq!(names(&["koval_1_2_a_b.py", "koval_LATE_1_3_c.py"], Some("{name}_*")), ["koval"]);
}

#[test]
fn the_drafts_that_teams_keeps_are_no_pupil() {
    let paths = ["Submitted files/Olha/a.c", "Submitted files/Petro/a.c", "Working files/Olha/a.c"];
    assert_eq!(names(&paths, None), ["Olha", "Petro"]);
}

#[test]
fn clutter_counts_towards_no_limit() {
    let mut files = vec![("main.py".to_owned(), Vec::new())];
    files.extend((0..3000).map(|number| (format!(".venv/{number}.py"), Vec::new())));
    files.push((".git/pack".into(), vec![0; 33 << 20]));
    let own = zipped(&files);
    let class: Files = (0..6).map(|number| (format!("class/{number}.zip"), own.clone())).collect();
    let folder = tempfile::tempdir().unwrap();
    let class = Layout::Folders.class(class, true, folder.path());
    let is_whole = |work: Work| work.candidates().count() == 1 && work.unread.is_empty();
    assert!(class.pupils.len() == 6 && class.pupils.iter().all(|pupil| is_whole(pupil.work())));
}
