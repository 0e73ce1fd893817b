//! A clean input, dressed up at random as people do, gives the clean entries or an error.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilefold::input::{Entry, Reader};
use tilefold::nets::{Shape, numbered};

use crate::common::{puzzles, seeded};
use crate::reader::{BOARD, PUZZLES, SINGLES, data, drain, read};

/// Lines that the first release skipped, or that are as plainly titles.
const TITLES: &[&str] = &[
    "Homework",
    "Homework (1, 2)",
    "Homework: (1, 2)",
    "Homework (1, 2, 3)",
    "Homework (1, 2), (3, 4)",
    "Exercises [4, 5] and [6, 7]",
    "Tasks 3, 4, 5 for Monday",
    "Tasks 3, 4, 5 ... and more",
    "Завдання 1 2 3 на завтра",
    "10 клас",
    "Room 10 5 B2 at noon",
    "Level 0 A1",
    "Date 1.02.2000",
    "See [[Homework]]",
    "Shape 2 of 3",
    "Test 1",
];
const REMARKS: &[&str] =
    &[" the last one", " ok", " (last)", " - top", ", end", " ← тут", " no. 2"];
const SUBTITLES: &[&str] =
    &["second half", "Layer 2", "і далі", "z = 1", "-----", "(continued)", "\nmore"];
/// `n` stands for the number of the line.
const MARKS: &[&str] =
    &["> ", ">> ", ">", "- ", "* ", "• ", "// ", "| ", "n. ", "n) ", "n ", "n\t"];
const LABELS: &[&str] = &["Example: ", "a = ", "1. ", "Фігура 2: "];

#[derive(Clone, Debug)]
enum Dress {
    Remark(Index, &'static str),
    Subtitle(Index, &'static str),
    Mark(&'static str),
    Label(&'static str),
}

impl Dress {
    fn put_on(&self, lines: &mut Vec<String>) {
        match *self {
            Self::Remark(at, remark) => at.get_mut(lines).push_str(remark),
            Self::Subtitle(at, title) => lines.insert(1 + at.index(lines.len()), title.into()),
            Self::Label(label) => lines[0].insert_str(0, label),
            Self::Mark(mark) => {
                for (number, line) in (1..).zip(lines) {
                    line.insert_str(0, &mark.replace('n', &format!("{number}")));
                }
            }
        }
    }
}

fn dress() -> impl Strategy<Value = Dress> {
    prop_oneof![
        (any::<Index>(), select(REMARKS)).prop_map(|(at, text)| Dress::Remark(at, text)),
        (any::<Index>(), select(SUBTITLES)).prop_map(|(at, text)| Dress::Subtitle(at, text)),
        select(MARKS).prop_map(Dress::Mark),
        select(LABELS).prop_map(Dress::Label),
    ]
}

/// A net of the cube or of the tesseract. Unless it `is_net`, it may lack a cell or have one more.
fn shape(is_net: bool) -> impl Strategy<Value = Shape> {
    (3..=4usize, any::<Index>(), 2 * usize::from(is_net)..6).prop_map(|(cube, number, change)| {
        let mut cells: Vec<_> =
            number.get(numbered(cube).unwrap()).cells().map(<[_]>::to_vec).collect();
        let mut further = cells.pop().unwrap();
        if change > 0 {
            cells.push(further.clone());
        }
        further[0] += 1;
        cells.extend((change == 1).then_some(further));
        Shape::new(cells).unwrap()
    })
}

fn joined(cell: &[i32], between: &str, end: &str) -> String {
    cell.iter().map(|x| format!("{x}{end}")).collect::<Vec<_>>().join(between)
}

/// The shape's coordinates in one of the notations. `end` follows each number.
fn coordinates(shape: &Shape, notation: usize, between: &str, end: &str) -> String {
    let cells: Vec<_> =
        shape.cells().map(|cell| format!("({})", joined(cell, between, end))).collect();
    let wrapped =
        |width| cells.chunks(width).map(|line| line.join(", ")).collect::<Vec<_>>().join(",\n");
    match notation {
        0 => cells.join(" "),
        1 => cells.join("\n"),
        2 => wrapped(3),
        3 => format!("[{}]", wrapped(4)),
        4 => format!("[{}]", cells.join(", ")),
        _ => {
            let header = ["x", "y", "z"][..shape.dimension()].join(between);
            let rows = shape.cells().map(|cell| joined(cell, between, end));
            [header].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
        }
    }
}

/// The contest's layers, so many of them side by side.
fn layers(shape: &Shape, abreast: usize) -> String {
    let text = shape.to_contest().unwrap();
    let lines: Vec<_> = text.lines().collect();
    let rows = lines[0].split(' ').nth(1).unwrap().parse().unwrap();
    let mut drawn = vec![lines[0].to_owned()];
    for group in lines[1..].chunks(rows * abreast) {
        let line = |row| group[row..].iter().step_by(rows).copied().collect::<Vec<_>>().join("  ");
        drawn.extend((0..rows).map(line));
        drawn.extend((abreast > 1).then(String::new));
    }
    drawn.join("\n")
}

/// The text of one entry, twice: clean, and as someone else might write it.
fn entry(is_net: bool) -> impl Strategy<Value = (String, String)> {
    let same = |text: String| (text.clone(), text);
    let puzzle = &puzzles(PUZZLES)[0];
    let others =
        [puzzle.to_string(), puzzle.to_line(), puzzle.to_json(), SINGLES.into(), BOARD.into()];
    let solid = || shape(is_net).prop_filter("it has layers", |shape| shape.dimension() == 3);
    prop_oneof![
        2 => select(others.to_vec()).prop_map(same),
        1 => solid().prop_map(move |shape| same(layers(&shape, 1))),
        1 => solid().prop_map(move |shape| same(layers(&shape, 1).replace('\n', " "))),
        1 => (solid(), 2..5usize).prop_map(|(shape, abreast)| (layers(&shape, 1), layers(&shape, abreast))),
        6 => (shape(is_net), 0..7usize, select(&[",", ", ", " ", ";", "\t"]))
            .prop_map(move |(shape, notation, between)| same(coordinates(&shape, notation, between, ""))),
        1 => (shape(is_net), 0..7usize, select(&["; ", ";", " ", ", "])).prop_map(|(shape, notation, between)| {
            (coordinates(&shape, notation, between, ""), coordinates(&shape, notation, between, ",0"))
        }),
    ]
}

/// The entries up to any error or guess, and whether there was none.
fn entries(text: &str) -> (Vec<Entry>, bool) {
    let mut found = Vec::new();
    for entry in drain(Reader::new(text.as_bytes())) {
        match entry {
            Ok(Entry::Note(note)) if note.message().starts_with("skipped the") => {}
            Ok(Entry::Note(_)) | Err(_) => return (found, false),
            Ok(entry) => found.push(entry),
        }
    }
    (found, true)
}

fn clean(texts: impl Iterator<Item = String>) -> Vec<Entry> {
    let only = |text: String| match entries(&text) {
        (mut found, true) if found.len() == 1 => found.remove(0),
        found => panic!("{text}\n{found:?}"),
    };
    texts.map(only).collect()
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn an_entry_in_any_dress_is_read_rightly_or_not_at_all(
        (plain, written) in entry(false),
        dresses in prop::collection::vec(dress(), 0..3),
        title in prop::option::of(select(TITLES)),
        next in prop::option::of(entry(false)),
    ) {
        // A labelled cell that words part from the next is a title, as in `Homework: (1, 2)`.
        let is_label = |dress: &Dress| matches!(dress, Dress::Label(_));
        let is_words = |dress: &Dress| matches!(dress, Dress::Remark(..) | Dress::Subtitle(..));
        let starts_with_cell = written.starts_with('(');
        prop_assume!(!(starts_with_cell && dresses.iter().any(is_label) && dresses.iter().any(is_words)));
        let mut lines: Vec<_> = written.lines().map(String::from).collect();
        dresses.iter().for_each(|dress| dress.put_on(&mut lines));
        lines.splice(..0, title.map(String::from));
        let next = next.map(|(plain, _)| plain);
        lines.extend(next.iter().map(|next| format!("\n\n\n{next}")));
        let text = lines.join("\n");
        let expected = clean([plain].into_iter().chain(next));
        let (found, is_whole) = entries(&text);
        prop_assert!(if is_whole { found == expected } else { expected.starts_with(&found) }, "\n{text}\n{found:?}");
    }

    #[test]
    fn titles_between_entries_change_nothing(
        titled in prop::collection::vec((prop::collection::vec(select(TITLES), 1..3), entry(true)), 1..4),
    ) {
        let part = |(titles, (plain, _)): &(Vec<&str>, (String, _))| format!("{}\n{plain}\n\n", titles.join("\n"));
        let text: String = titled.iter().map(part).collect();
        let expected = clean(titled.into_iter().map(|(_, (plain, _))| plain));
        // After a colon, a cell could as well be the first of those under it.
        prop_assume!(!text.contains(": (1, 2)\n("));
        prop_assert!(read(&text).iter().all(Result::is_ok), "\n{text}\n{:?}", read(&text).pop());
        prop_assert_eq!(data(&text), expected, "\n{}", text);
    }
}
