//! The editorials and the statements of the manual: their code, their tables and their samples.

use std::collections::BTreeMap;
use std::process::Command;

use tempfile::TempDir;

use super::package::{package, unzipped};
use super::{PROBLEMS, Test, contest, folder_with, run_on, usual_tests, words};
use crate::cli::{Output, run};
use crate::common;

const LANGUAGES: [&str; 2] = ["en", "uk"];

fn page(folder: &str, problem: &str, language: &str) -> String {
    common::read(&format!("docs/{folder}/{problem}.{language}.md"))
}

/// The fenced blocks, which must be just of these kinds, so that none goes unchecked.
fn blocks<'a, const N: usize>(page: &'a str, kinds: [&str; N]) -> [&'a str; N] {
    let fenced = page.split("```").skip(1).step_by(2);
    let (found, blocks): (Vec<_>, Vec<_>) = fenced.map(|one| one.split_once('\n').unwrap()).unzip();
    assert_eq!(found, kinds);
    blocks.try_into().unwrap()
}

/// The cells of the page's one table, under its headings, as a program would print them.
fn table(page: &str) -> Vec<Vec<String>> {
    let plain = |cell: &str| cell.trim().replace('*', "").replace('−', "-");
    let rows = page.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |"));
    rows.skip(1).map(|row| row.split('|').map(plain).collect()).collect()
}

/// A program in C++, built as strictly as our submissions are.
struct Program(TempDir);

impl Program {
    fn new(source: &str) -> Self {
        let folder = folder_with(&[("main.cpp", source)]);
        let mut compiler = Command::new("g++");
        compiler.args(words("-std=c++11 -O2 -Wall -Wextra -Werror -o main main.cpp"));
        assert!(compiler.current_dir(&folder).status().unwrap().success(), "{source}");
        Self(folder)
    }

    fn assert_accepted(&self, problem: &str, options: &[&str]) {
        let output = contest(self.0.path(), &[&["stress", problem, "main.cpp"], options].concat());
        assert!(output.stdout.starts_with("accepted on "), "{}{}", output.stdout, output.stderr);
    }

    fn run(&self, test: &Test) -> Output {
        let output = run_on(&mut Command::new(self.0.path().join("main")), test.input.as_bytes());
        assert_eq!(output.stdout, test.answer, "{}", test.name);
        output
    }
}

/// The same program, which at its end also prints how often `solve` was called.
fn counting(source: &str) -> Program {
    let counter = "#include <iostream>
        struct Calls { long count = 0; ~Calls() { std::cerr << count; } } calls;\n";
    let (start, rest) = source.split_once("bool solve(").unwrap();
    Program::new(&format!(
        "{counter}{start}bool solve({}",
        rest.replacen('{', "{ calls.count++;", 1)
    ))
}

#[test]
#[ignore = "needs g++"]
fn each_way_to_solve_a_puzzle_is_right_and_costs_what_the_table_says() {
    let tests = usual_tests("sudominoku");
    let slow = tests.iter().find(|test| test.name.ends_with("slow-by-rows-from-A1")).unwrap();
    let exact = counting(&common::read("submissions/sudominoku.cpp"));
    for language in LANGUAGES {
        let page = page("editorials", "sudominoku", language);
        let [board, first_empty, search, main, fewest] = blocks(&page, ["cpp"; 5]);
        let [plain, quicker] = [first_empty, fewest].map(|way| [board, way, search, main].concat());
        Program::new(&plain).assert_accepted("sudominoku", &["--no-speed-tests"]);
        Program::new(&quicker).assert_accepted("sudominoku", &[]);

        let (plain, quicker, table) = (counting(&plain), counting(&quicker), table(&page));
        assert_eq!(table.len(), 3);
        for (row, program) in table.iter().zip([&plain, &quicker, &exact]) {
            let shown = |column: usize| row[column].replace(|c: char| !c.is_ascii_digit(), "");
            assert_eq!(program.run(&tests[0]).stderr, shown(1), "{row:?}");
            // The plain way would take most of a minute.
            if *row != table[0] {
                assert_eq!(program.run(slow).stderr, shown(2), "{row:?}");
            }
        }
    }
}

/// The facet of each cube, by its place as `(x,y,z)`.
type Facets = BTreeMap<String, String>;

/// From lines that start with a place, and have a facet as their word of this number.
fn listed<'a>(lines: impl Iterator<Item = &'a str>, facet: usize) -> Facets {
    let words = lines.map(|line| Vec::from_iter(line.split_whitespace()));
    words.map(|words| (words[0].to_owned(), words[facet].to_owned())).collect()
}

fn by_explain(test: &Test) -> Facets {
    let said = run(&["explain"], &test.input).stdout;
    listed(said.lines().filter(|line| line.contains(" lands on ")), 3)
}

/// The layers that `stress` draws for a program with the wrong answer.
fn drawn_by_stress(test: &Test) -> String {
    let folder = folder_with(&[("a.in", &test.input)]);
    let wrong = if test.answer == "Yes\n" { "No" } else { "Yes" };
    let line = format!("stress hypercube --input a.in -- echo {wrong}");
    let said = contest(folder.path(), &words(&line)).stdout;
    let drawn =
        said.lines().filter(|line| line.contains('=')).map(|line| format!("{}\n", &line[2..]));
    drawn.collect()
}

/// It goes by the labels, as a reader would.
fn by_stress(test: &Test) -> Facets {
    let drawn = drawn_by_stress(test);
    let lines: Vec<_> = drawn.lines().collect();
    let label = |text: &str| text.trim_start()[2..].split(' ').next().unwrap().to_owned();
    let mut facets = Facets::new();
    for line in &lines[2..] {
        for (at, _) in line.match_indices(['+', '-']) {
            let layer = lines[0].split('|').nth(line[..at].matches('|').count()).unwrap();
            let place = [&lines[1][at..], line, layer].map(label).join(",");
            facets.insert(format!("({place})"), line[at..at + 2].to_owned());
        }
    }
    facets
}

#[test]
#[cfg(unix)]
fn stress_and_explain_give_each_cube_the_same_place_and_facet() {
    for test in usual_tests("hypercube") {
        let facets = by_explain(test);
        assert_eq!(facets.len(), 8);
        assert_eq!(by_stress(test), facets, "{}", test.name);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_rolling_program_is_right_and_walks_as_the_table_and_explain_say() {
    let tests = usual_tests("hypercube");
    for language in LANGUAGES {
        let page = page("editorials", "hypercube", language);
        let [roll, walk, main, layers] = blocks(&page, ["cpp", "cpp", "cpp", "text"]);
        let program = Program::new(&[roll, walk, main].concat());
        program.assert_accepted("hypercube", &[]);
        for test in tests {
            assert_eq!(
                listed(program.run(test).stderr.lines(), 1),
                by_explain(test),
                "{}",
                test.name
            );
        }
        assert_eq!(layers, drawn_by_stress(&tests[0]));

        let table = table(&page);
        let shown: String = table.iter().map(|row| row[3..].join(" ") + "\n").collect();
        assert_eq!(program.run(&tests[0]).stderr, shown);
        let place = |cell: &str| -> Vec<i32> {
            cell.trim_matches(['(', ')']).split(',').map(|at| at.parse().unwrap()).collect()
        };
        for row in &table[1..] {
            let mut stepped = place(&row[0]);
            stepped[row[1].parse::<usize>().unwrap()] += row[2].parse::<i32>().unwrap();
            assert_eq!(stepped, place(&row[3]), "{row:?}");
        }
    }
}

#[test]
fn a_statement_has_the_samples_and_the_bound_of_the_tests() {
    let (puzzles, shapes) = (usual_tests("sudominoku"), usual_tests("hypercube"));
    let most = puzzles.iter().map(|test| test.answer.matches("Puzzle").count()).max().unwrap();
    for language in LANGUAGES {
        let text = page("statements", "sudominoku", language);
        assert_eq!(blocks(&text, ["text"; 2]), [&puzzles[0].input, &puzzles[0].answer]);
        assert!(text.contains(&format!(" {most} ")));
        let samples = [&shapes[0].input, &shapes[0].answer, &shapes[1].input, &shapes[1].answer];
        assert_eq!(blocks(&page("statements", "hypercube", language), ["text"; 4]), samples);
    }
}

#[test]
fn a_package_has_the_code_as_it_is_written_and_nothing_that_needs_the_manual() {
    for (problem, language) in PROBLEMS.into_iter().flat_map(|one| LANGUAGES.map(|tag| (one, tag)))
    {
        let files = unzipped(&package(problem, &["--format", "2025-09"]));
        let text = |path: &str| str::from_utf8(&files[path]).unwrap();
        let slides = text(&format!("solution/solution.{language}.tex"));
        for block in page("editorials", problem, language).split("```").skip(1).step_by(2) {
            let (_, code) = block.split_once('\n').unwrap();
            assert!(slides.contains(&format!("\\begin{{verbatim}}\n{code}\\end{{verbatim}}")));
        }
        let statement = text(&format!("statement/problem.{language}.tex"));
        assert!(!statement.contains("verbatim") && !statement.contains("tilefold"), "{statement}");
        assert!([slides, statement, text("problem.html")].iter().all(|one| !one.contains("../")));
    }
}
