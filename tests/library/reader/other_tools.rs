//! Text as other tools and word processors write it: read rightly, or refused before any verdict.

use proptest::prelude::*;
use tilefold::input::{Entry, Problem, Reader};
use tilefold::nets::{Shape, numbered};

use crate::common::{self, seeded};
use crate::library::reader::{BOARD, PUZZLES, SHAPES, SINGLES, data, error, notes, read};

const CROSS: [[i32; 3]; 8] =
    [[0, 1, 1], [1, 0, 1], [1, 1, 0], [1, 1, 1], [1, 1, 2], [1, 1, 3], [1, 2, 1], [2, 1, 1]];

fn cross() -> Entry {
    Entry::Shape(Shape::new(CROSS).unwrap())
}

/// The cells of the cross in a pattern, in which `x`, `y` and `z` are its coordinates and `n` its place.
fn cells(pattern: &str) -> Vec<String> {
    let cell = |(n, [x, y, z]): (usize, [i32; 3])| {
        let values = [('x', x), ('y', y), ('z', z), ('n', n as i32)];
        values
            .iter()
            .fold(pattern.to_owned(), |text, (name, value)| text.replace(*name, &value.to_string()))
    };
    CROSS.into_iter().enumerate().map(cell).collect()
}

fn list() -> String {
    format!("[{}]", cells("[x, y, z]").join(", "))
}

fn line() -> String {
    common::puzzles(PUZZLES)[0].to_line()
}

#[test]
fn a_shape_is_one_shape_however_it_is_laid_out() {
    let list = list();
    let tuples = cells("(x, y, z)");
    let wrapped = |width, between, end| {
        tuples.chunks(width).map(|line| line.join(between)).collect::<Vec<_>>().join(end)
    };
    for text in [
        wrapped(1, "", "\n"),
        wrapped(1, "", ",\r\n"),
        wrapped(1, "", "\n\n"),
        wrapped(1, "", "\n").replacen("1)\n(1, 1, 2", "1)\n# the far end\n(1, 1, 2", 1),
        cells("{x, y, z}").join("\n"),
        cells("[x y z]").join("\n"),
        wrapped(7, ", ", ",\n"),
        wrapped(3, ", ", ", \n"),
        format!("array([{}])", cells("[x, y, z]").join(",\n       ")),
        format!("cross = np.array({list}, dtype=np.int8)"),
        format!("array([{}])", cells("[x., y., z.]").join(",\n ")),
        format!("cross = [  # Dalí\n{}\n]", cells("    (x, y, z),").join("\n")),
        format!("x = {list};"),
        format!("cross={list}"),
        format!("17,\"{list}\""),
        format!("2. {list}"),
        format!("Фігура 2: {}", tuples.join(" ")),
        format!("[{list}]"),
        format!("x,y,z\n{}", cells("x,y,z").join("\n")),
        format!("\"X\";\"Y\";\"Z\"\r\n{}", cells("x;y;z").join("\r\r\n")),
        format!("a,b,c\n{}", cells("x.0,y.0,z.0").join("\n")),
        format!(",x,y,z\n{}", cells("n,x,y,z").join("\n")),
        format!("id\tz\ty\tx\n{}", cells("n\tz\ty\tx").join("\n")),
        format!("x1 x2 x3\n{}", cells("x.0e+00 y.0e+00 z.0e+00").join("\n")),
        format!("| x | y | z |\n|--:|:-:|---|\n{}", cells("| x | y | z |").join("\n")),
        format!(r#"{{"version":1.0,"cells":[{}]}}"#, cells("[x.0,y,z]").join(",")),
        format!("https://example.org/page/#shape={}", cells("x,y,z").join(";")),
        format!(
            "[It folds](http://127.0.0.1:4173/#shape={}&tiling).",
            cells("x%2Cy%2Cz").join("%3B")
        ),
    ] {
        assert_eq!(data(&text), [cross()], "{text}");
        let twice = format!("{text}\n\n\n{text}\n{SHAPES}");
        assert_eq!(data(twice), [vec![cross(); 2], data(SHAPES)].concat(), "{text}");
    }
}

#[test]
fn a_list_of_shapes_gives_each() {
    let list = list();
    for text in [
        format!("[{list},\n {list}]"),
        format!("[{list}{list}]"),
        format!("var nets = [ # all of them\n{list},\n{list},\n];"),
        format!("[{list},{list}]").replace('[', "{").replace(']', "}"),
        format!("[array({list}), array({list}, dtype=int32)]"),
        format!("array([{list},\n\n {list}])"),
    ] {
        assert_eq!(data(&text), vec![cross(); 2], "{text}");
    }
    let endless = std::io::Read::chain("[".as_bytes(), Endless(list.as_bytes().iter().cycle()));
    assert_eq!(Reader::new(endless).take(50_000).flatten().count(), 50_000);
}

struct Endless<I>(I);

impl<'a, I: Iterator<Item = &'a u8>> std::io::Read for Endless<I> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer[0] = *self.0.next().unwrap();
        Ok(1)
    }
}

#[test]
fn shapes_on_lines_of_their_own_stay_apart() {
    let far = cells("(x, y, 1z)").join(" ");
    for (lines, end) in [
        (vec![cells("(x, y, z)").join(" "), far.clone()], "\n"),
        (vec![far.replace(" (2, 1, 11)", ""), cells("(x, y, z)").join(" ")], "\n"),
        (vec!["(0,0) (0,1) (0,2)".into(), "(0,0) (0,1) (1,1)".into()], "\n"),
        (vec!["(0,0) (0,1)".into(), "(1,0) (1,1)".into()], "\n"),
        (vec!["[[0,0,0]]".into(), "[[0,0,0,0],[0,0,0,1]]".into(), "[[0,0,0,0]]".into()], "\n"),
    ] {
        let each: Vec<_> = lines.iter().flat_map(data).collect();
        assert_eq!((data(lines.join(end)), lines.len()), (each.clone(), each.len()));
    }
    assert_eq!(data("(0, 0, 0)\n"), data("[[0,0,0]]"));
    // Each of these ends only on looking ahead to the next.
    let many = Endless(b"(0,0) (0,1),\n[[0,0]]\n".iter().cycle());
    assert_eq!(Reader::new(many).take(100_000).flatten().count(), 100_000);
}

#[test]
fn data_after_a_label_is_read_in_every_format() {
    let puzzle = &common::puzzles(PUZZLES)[0];
    let contest = puzzle.to_string();
    for text in [
        line(),
        puzzle.to_json(),
        contest.replace('\n', " "),
        contest,
        SINGLES.into(),
        BOARD.into(),
        BOARD.replace('\n', ""),
        "2 1 1 x.".into(),
        "2 1 1\nx.".into(),
        list(),
    ] {
        for label in ["Puzzle 1: ", "Приклад:", "a = ", "(1) easy ", "3) ", "- ", "例1 "] {
            assert_eq!(data(format!("{label}{text}")), data(&text), "{label}{text}");
        }
    }
    assert_eq!(
        notes(&format!("cross = {}", list())),
        ["line 1, column 1: skipped the label `cross =`"]
    );
    assert_eq!(data("8 1 1 xxxxxxxx (a line)\n1 1 1 x"), data("8 1 1 xxxxxxxx 1 1 1 x"));
}

#[test]
fn a_title_may_be_short_and_end_in_any_number() {
    for words in [
        "예제 입력",
        "例",
        "入力例",
        "Ex",
        "No.",
        "№",
        "A",
        "п",
        "Test 1",
        "Example (2)",
        "m n k",
        "x y z",
        "col row layer",
    ] {
        for text in
            [PUZZLES, SHAPES, SINGLES, BOARD, "1\n6 B2 1 B3 A1 A4 C5 C7 E2 E5 G4 G9 I6", "1 1 1 x"]
        {
            for number in ["", " 0", " 1", " 2", " 8", " 2026.12.1"] {
                let titled = format!("{words}{number}\n{text}");
                assert_eq!((data(&titled), notes(&titled).len()), (data(text), 1), "{titled}");
            }
        }
    }
}

#[test]
fn a_line_is_found_in_any_sentence() {
    for sentence in
        ["Try {}.", "<{}>", "**Hard:** `{}`", "({})", "1,{},hard", "→{}", "T1\n{}", "['{}']"]
    {
        assert_eq!(data(sentence.replace("{}", &line())), data(line()), "{sentence}");
    }
}

#[test]
fn a_word_processor_changes_nothing() {
    for text in [SHAPES, BOARD, &BOARD.replace('\n', "")] {
        assert_eq!(data(text.replace("...", "…")), data(text));
    }
    for dash in ["–", "—", "‑", "−"] {
        let text = format!("---\n\"{}\"\n(0,-1) (0,-2)", line());
        assert_eq!(
            data(text.replace('-', dash).replacen('"', "«", 1).replace('"', "”")),
            data(text)
        );
    }
}

#[test]
fn a_link_is_its_puzzle_or_shape() {
    let net = |cube, number: usize| [Entry::Shape(numbered(cube).unwrap()[number - 1].clone())];
    for address in ["https://example.org/", "file:///C:/page/index.html", ""] {
        let link = format!("{address}#puzzle={}", line());
        assert_eq!((data(&link), notes(&link)), (data(line()), vec![]));
        assert_eq!(data(format!("{address}#net=258&tiling")), net(4, 258));
        assert_eq!(data(format!("Look at <{address}#net=3&dim=3>")), net(3, 3));
        assert_eq!(data(format!("{address}#net=3&amp;dim=3")), net(3, 3));
    }
    assert_eq!(data("1. #net=258\n> #net=258"), [net(4, 258), net(4, 258)].concat());
    assert_eq!(data(format!("#shape=cross\n# #net=2\n#net\n{SHAPES}")), data(SHAPES));
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause_before_any_entry() {
    let rows = |between| {
        BOARD
            .lines()
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(between))
            .collect::<Vec<_>>()
    };
    let python: Vec<_> =
        rows(", ").iter().map(|row| format!("[{}]", row.replace('.', "0"))).collect();
    let tuples = cells("(x, y, z)");
    let json = common::puzzles(PUZZLES)[0].to_json();
    for (text, cause) in [
        (python.join("\n"), "If it is a board"),
        (format!("board = [{}]", python.join(",\n")), "If it is a board"),
        (rows(",").join("\n").replace('.', ""), "with empty fields"),
        (rows("\t")[1..].join("\n").replace('.', ""), "with empty fields"),
        (format!("[{}]", cells("x y z").join("; ")), "each row of a matrix"),
        (format!("A = [{}];\nB = [1 1 1]", cells("x y z").join("\n")), "stands alone"),
        ("[[0,1,0],[1,1,1],[0,1,0],[0,1,0]]".into(), "rows of x and ."),
        (SHAPES.replace('x', "#"), "write `x` instead"),
        ("8 1 1\n########\n1 1 1\n#".into(), "write `x` instead"),
        ("3 1 2\n0 1 0\n1 1 1".into(), "rows of x and ."),
        ("4 1 1\nx x x x".into(), "a row is one word"),
        (PUZZLES[3..].into(), "the number of dominoes first"),
        ("1 6 B".into(), "the cell of domino 1"),
        ("4 1 1 oooo".into(), "made of x and ."),
        (cells("x y z").join("\n"), "header such as x,y,z"),
        (format!("x,y,z,note\n{}", cells("x,y,z,ok").join("\n")), "no other column"),
        (cells("x.0,y.0,z.0").join("\n"), "header such as x,y,z"),
        (format!("x,y,z,size\n{}", cells("x,y,z,1").join("\n")), "no other column"),
        (format!("shape,x,y,z\n{}", cells("1,x,y,z").join("\n")), "does not count the rows"),
        ("x,y,z\n0,0,0\n0,,1\n".into(), "has 3 numbers, but this one has 2"),
        ("x,y,z\n0,0,0\n#N/A,0,1\n0,1,1".into(), "has `#N/A,0,1`"),
        ("x,y,z\n#REF!,0,1\n0,1,1".into(), "has `#REF!,0,1`"),
        ("x;y;z\n0;0;0\nNA;0;1\n0;1;1".into(), "this one has `NA`"),
        ("x,y,z\n0,0,0\nO,0,1\n".into(), "this one has `O`"),
        ([tuples.clone(), tuples.clone()].concat().join("\n"), "If these are several shapes"),
        (tuples.join("\n").replace("(1, 1, 2)", "(1, 1)"), "this one has 2"),
        (cells("cell n: (x, y, z)").join("\n"), "stands alone"),
        (format!("[{}]", cells("array([x, y, z])").join(", ")), "stands alone"),
        (format!("[{}]", list().replacen(']', "", 1)), "too deep"),
        (json.replace("]]}", r#"]],"placements":[]}"#), "`placements` is given twice"),
        (json.replace('"', "”"), "straight double quotes"),
        (json.replace('"', "'"), "straight double quotes"),
        (r#"{"cubes":[[0]],"name":1}"#.into(), "found: `cubes`, `name`"),
        (format!("https://example.org/#puzzle={}", &line()[..46]), "cut short"),
        ("https://example.org/#net=262".into(), "from 1 to 261"),
    ] {
        let mut found = read(&text);
        found.retain(|entry| !matches!(entry, Ok(Entry::Note(_))));
        assert!(
            matches!(&found[..], [Err(error)] if error.to_string().contains(cause)),
            "{text}\n{found:?}"
        );
        for problem in [Problem::Sudominoku, Problem::Hypercube] {
            assert!(
                Reader::new(text.as_bytes())
                    .problem(problem)
                    .flatten()
                    .all(|entry| matches!(entry, Entry::Note(_))),
                "{text}"
            );
        }
    }
}

#[test]
fn a_line_that_lacks_any_token_is_the_one_that_is_blamed() {
    let lines: Vec<_> = PUZZLES.lines().collect();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.contains(' ')) {
        for lost in 0..line.split(' ').count() {
            let mut tokens: Vec<_> = line.split(' ').collect();
            tokens.remove(lost);
            let text =
                [&lines[..index], &[&tokens.join(" ")], &lines[index + 1..]].concat().join("\r\n");
            let error = error(text);
            assert_eq!(error.place().unwrap().line, index as u64 + 1, "{tokens:?}: {error}");
        }
    }
    assert!(error("3 3\n...\n").to_string().starts_with("line 1, column 3: this line ends before"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nets_wrapped_at_any_width_read_back(
        nets in prop::collection::vec(prop::sample::select(numbered(4).unwrap()), 1..4),
        width in 2..9usize,
        end in prop::sample::select(&[",\n", ", \r\n"]),
    ) {
        let wrapped = |net: &Shape| {
            let cells: Vec<_> = net.cells().map(|cell| format!("{cell:?}")).collect();
            cells.chunks(width).map(|line| line.join(", ")).collect::<Vec<_>>().join(end) + "\n"
        };
        let text: String = nets.iter().map(wrapped).collect();
        prop_assert_eq!(data(text), nets.into_iter().map(Entry::Shape).collect::<Vec<_>>());
    }
}
