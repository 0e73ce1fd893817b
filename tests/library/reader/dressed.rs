//! However an input is dressed, it gives the clean input's entries or an error.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilefold::input::{Entry, Reader};
use tilefold::nets::{Shape, numbered};

use crate::common::{puzzles, seeded};
use crate::library::reader::{BOARD, PUZZLES, SINGLES, data, drain, read};

const TITLES: &[&str] = &[
    "Homework",
    "Tasks 3, 4, 5 for Monday",
    "Завдання 1, 2 і 3",
    "10 клас",
    "Date 1.02.2000",
    "See [[Homework]]",
    "Shape 2 of 3",
    "Test 1",
    "Test 0",
    "#3",
    "Part #B",
    "x y z",
];
/// Lines that someone may mean as titles, and that have a part of an entry.
const DOUBTFUL_TITLES: &[&str] = &[
    "Homework (1, 2)",
    "Homework: (1, 2)",
    "Homework (1, 2, 3)",
    "Homework (1, 2), (3, 4)",
    "Exercises [4, 5] and [6, 7]",
    "Tasks 3, 4, 5 ... and more",
    "Room 10 5 B2 at noon",
    "Level 0 A1",
    "Завдання 1 2 3 на завтра",
    "2",
    "0",
    "...",
];
const REMARKS: &[&str] =
    &[" top", " ok", " (last)", " - top", ", end", " ← тут", " no. 2", " ...", ",0", ",1", " # 1"];
const SUBTITLES: &[&str] = &[
    "second half",
    "Layer 2",
    "і далі",
    "z = 1",
    "-----",
    "(continued)",
    "",
    "# more",
    "...",
    "```",
];
/// `N` stands for the number of the line.
const MARKS: &[&str] = &[
    "> ", ">> ", ">", "- ", "* ", "• ", "// ", "| ", "N. ", "N) ", "N ", "N\t", "#N ", "row N: ",
    "row: ",
];
const LABELS: &[&str] = &[
    "Example: ",
    "a = ",
    "1. ",
    "Фігура 2: ",
    "#1 ",
    "Puzzle #1: ",
    "Net #A: ",
    "Net # 1: ",
    "7,",
];

#[derive(Clone, Debug)]
enum Dress {
    Title(&'static str),
    Remark(Index, &'static str),
    Subtitle(Index, &'static str),
    Mark(&'static str),
    Label(&'static str),
}

impl Dress {
    fn put_on(&self, lines: &mut Vec<String>) {
        match *self {
            Self::Title(title) => lines.insert(0, title.into()),
            Self::Remark(at, remark) => at.get_mut(lines).push_str(remark),
            Self::Subtitle(at, title) => lines.insert(1 + at.index(lines.len()), title.into()),
            Self::Label(label) => lines[0].insert_str(0, label),
            Self::Mark(mark) => {
                for (number, line) in (1..).zip(lines) {
                    line.insert_str(0, &mark.replace('N', &format!("{number}")));
                }
            }
        }
    }
}

fn dress() -> impl Strategy<Value = Dress> {
    prop_oneof![
        select([TITLES, DOUBTFUL_TITLES].concat()).prop_map(Dress::Title),
        (any::<Index>(), select(REMARKS)).prop_map(|(at, text)| Dress::Remark(at, text)),
        (any::<Index>(), select(SUBTITLES)).prop_map(|(at, text)| Dress::Subtitle(at, text)),
        select(MARKS).prop_map(Dress::Mark),
        select(LABELS).prop_map(Dress::Label),
    ]
}

/// A net of the cube or of the tesseract. Unless it `is_net`, it may lack a cell or have one more.
fn shape(is_net: bool) -> impl Strategy<Value = Shape> {
    shape_for(3..=4, is_net)
}

fn shape_for(cubes: RangeInclusive<usize>, is_net: bool) -> impl Strategy<Value = Shape> {
    (cubes, any::<Index>(), 2 * usize::from(is_net)..12).prop_map(|(cube, number, change)| {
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

/// The notations that are read.
const NOTATIONS: usize = 6;

/// The shape's coordinates in one of the notations, or in one after those. `end` follows each number.
fn coordinates(shape: &Shape, notation: usize, between: &str, end: &str) -> String {
    let each = |write: &dyn Fn(&[i32]) -> String| shape.cells().map(write).collect::<Vec<_>>();
    let cells = each(&|cell| format!("({})", joined(cell, between, end)));
    let rows = each(&|cell| joined(cell, between, end));
    let named = each(&|cell| {
        let fields = ["x", "y", "z"].iter().zip(cell).map(|(axis, x)| format!("{axis}={x}{end}"));
        format!("Cell({})", fields.collect::<Vec<_>>().join(between))
    });
    let wrapped =
        |width, end| cells.chunks(width).map(|line| line.join(", ")).collect::<Vec<_>>().join(end);
    match notation {
        0 => cells.join(" "),
        1 => cells.join("\n"),
        2 => wrapped(3, ",\n"),
        3 => format!("[{}]", wrapped(4, ",\n")),
        4 => format!("[{}]", cells.join(", ")),
        5 => format!("{}\n{}", ["x", "y", "z"][..shape.dimension()].join(between), rows.join("\n")),
        6 => wrapped(4, "\n"),
        7 => rows.join("\n"),
        8 => format!("[{}]", rows.join("; ")),
        9 => named.join("\n"),
        _ => format!("[{}]", named.join(", ")),
    }
}

/// The sides, and the rows of each layer.
fn sides_and_layers(shape: &Shape) -> (Vec<String>, Vec<Vec<String>>) {
    let text = shape.to_contest().unwrap();
    let mut sides: Vec<_> = text.split_whitespace().map(String::from).collect();
    let rows = sides.split_off(3);
    let layers = rows.chunks(sides[1].parse().unwrap()).map(<[_]>::to_vec).collect();
    (sides, layers)
}

/// The contest's layers, so many of them side by side.
fn abreast(shape: &Shape, count: usize) -> String {
    let (sides, layers) = sides_and_layers(shape);
    let block = |block: &[Vec<String>]| {
        let line = |row: usize| {
            block.iter().map(|layer| layer[row].clone()).collect::<Vec<String>>().join("  ")
        };
        (0..block[0].len()).map(line).collect::<Vec<_>>().join("\n")
    };
    let blocks: Vec<_> = layers.chunks(count).map(block).collect();
    format!("{}\n{}", sides.join(" "), blocks.join("\n\n"))
}

/// The layers in a way that is not the contest's.
fn mistaken(shape: &Shape, mistake: usize) -> String {
    let (sides, layers) = sides_and_layers(shape);
    let text = abreast(shape, 1);
    let matrix = |layer: &Vec<String>| {
        let bits = |row: &String| row.replace('x', " 1").replace('.', " 0");
        format!("[[{}]]", layer.iter().map(bits).collect::<Vec<_>>().join("]\n ["))
    };
    match mistake {
        0 => text.replacen(&sides.join(" "), &format!("{} {} {}", sides[0], sides[2], sides[1]), 1),
        1 => text.replace('x', "#"),
        2 => text.replace('x', "o"),
        3 => text.replace('x', "1").replace('.', "0"),
        4 => layers.iter().map(matrix).collect::<Vec<_>>().join("\n"),
        _ => abreast(shape, mistake - 3),
    }
}

/// An entry, and its text in a form that is read.
fn clean(is_net: bool) -> impl Strategy<Value = (Entry, String)> {
    let puzzle = &puzzles(PUZZLES)[0];
    let others = [
        puzzle.to_string(),
        puzzle.to_string().replace('\n', " "),
        puzzle.to_line(),
        puzzle.to_json(),
        format!("https://example.org/#puzzle={}", puzzle.to_line()),
        SINGLES.into(),
        BOARD.into(),
        BOARD.replace('\n', ""),
    ];
    let texts = prop_oneof![
        3 => select(others.to_vec()),
        1 => solid(is_net).prop_map(|shape| shape.to_contest().unwrap()),
        1 => solid(is_net).prop_map(|shape| shape.to_contest().unwrap().replace('\n', " ")),
        1 => solid(is_net).prop_map(|shape| abreast(&shape, 1)),
        6 => (shape(is_net), 0..NOTATIONS, select(&[",", ", ", " ", ";", "\t"]))
            .prop_map(|(shape, notation, between)| coordinates(&shape, notation, between, "")),
    ];
    texts.prop_map(|text| (data(&text).remove(0), text))
}

fn solid(is_net: bool) -> impl Strategy<Value = Shape> {
    shape_for(4..=4, is_net)
}

/// An entry, and its text as anyone might write it.
fn dressed() -> impl Strategy<Value = (Entry, String)> {
    let written = prop_oneof![
        4 => clean(false),
        1 => (solid(false), 0..8usize)
            .prop_map(|(shape, mistake)| (Entry::Shape(shape.clone()), mistaken(&shape, mistake))),
        1 => (shape(false), 0..11usize, select(&["; ", ";", " ", ", "]), select(&["", ",0"]))
            .prop_map(|(shape, notation, between, end)| {
                (Entry::Shape(shape.clone()), coordinates(&shape, notation, between, end))
            }),
    ];
    (written, prop::collection::vec(dress(), 0..3)).prop_map(|((entry, text), dresses)| {
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        dresses.iter().for_each(|dress| dress.put_on(&mut lines));
        (entry, lines.join("\n"))
    })
}

/// The question that an entry asks, which no turn or mirror changes. A shape of the wrong size asks none.
fn question(entry: &Entry) -> Option<Entry> {
    let Entry::Shape(shape) = entry else { return Some(entry.clone()) };
    shape.fold_with_clashes().ok()?;
    Some(Entry::Shape(shape.canonical().unwrap().shape().clone()))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn an_input_in_any_dress_gives_the_clean_questions_or_an_error(
        entries in prop::collection::vec(dressed(), 1..3),
    ) {
        let text = entries.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n\n\n");
        let mut found = drain(Reader::new(text.as_bytes()).for_verdicts());
        let mut has_failed = found.pop_if(|last| last.is_err()).is_some();
        // A stray 0 ends the input. What it cuts off must be text in which there is no entry to read.
        if let Some(Ok(Entry::Note(note))) = found.last()
            && note.to_string().contains("ends the input")
        {
            let place = note.place().unwrap();
            let rest = text.split('\n').skip(place.line as usize - 1).collect::<Vec<_>>().join("\n");
            let rest: String = rest.chars().skip(place.column as usize - 1).collect();
            let mut cut_off = Reader::new(rest.as_bytes()).for_verdicts().flatten();
            prop_assert!(cut_off.all(|entry| matches!(entry, Entry::Note(_))), "\n{text}");
            has_failed = true;
        }
        let is_data = |entry: &&Entry| !matches!(entry, Entry::Note(_));
        let found: Vec<_> = found.iter().flatten().filter(is_data).map(question).collect();
        let asked: Vec<_> = entries.iter().map(|(entry, _)| question(entry)).collect();
        prop_assert!(has_failed || found == asked, "\n{text}\n{found:?}");
        // The answers before an error are right too, as far as the clean input has any.
        let mut pairs = found.iter().zip(asked.iter().take_while(|asked| asked.is_some()));
        prop_assert!(pairs.all(|(found, asked)| found == asked), "\n{text}\n{found:?}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn titles_between_entries_change_nothing(
        titled in prop::collection::vec((select(TITLES), select(TITLES), clean(true)), 1..4),
    ) {
        // Under a table, a line with two numbers would be one of its rows.
        let part = |(first, second, (_, text)): &(_, _, (_, String))| format!("Next\n{first}\n{second}\n{text}\n");
        let text: String = titled.iter().map(part).collect();
        let expected: Vec<_> = titled.into_iter().map(|(.., (entry, _))| entry).collect();
        prop_assert!(read(&text).iter().all(Result::is_ok), "\n{text}\n{:?}", read(&text).pop());
        prop_assert_eq!(data(&text), expected, "\n{}", text);
    }
}
