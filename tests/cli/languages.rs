//! `--lang`: Ukrainian for people, and no change for programs.

use std::fs;

use serde_json::Value;
use tilefold::sudominoku::logic::Technique;

use super::{Output, command, common, finish, run};
use crate::common::ukrainian::{assert_no_english, in_ukrainian};

const PUZZLES: &str = include_str!("../../examples/sudominoku.in");
const UNSOLVABLE: &str = include_str!("../fixtures/inputs/unsolvable/digit-twice-in-a-row.in");
const BARE: &str = "0 G2 D2 C6 I8 E1 G5 E3 G9 A8";
const SHAPES: &str = "8 1 1 xxxxxxxx\n2 2 2 xx xx xx xx\n(0,0,0) (2,0,0)\n3 3 4 ... .x. ... .x. xxx .x. ... .x. ... ... .x. ...";

fn run_in(language: &str, words: &str, input: &str) -> Output {
    run(&[&["--lang", language], &words.split(' ').collect::<Vec<_>>()[..]].concat(), input)
}

/// All that it prints, which must be Ukrainian, but for the lines of the input that it shows.
fn ukrainian(words: &str, input: &str) -> String {
    let Output { stdout, stderr, code } = run_in("uk", words, input);
    assert_eq!(code, run_in("en", words, input).code, "{words}");
    let text = stdout + &stderr;
    assert!(text.contains(|c| ('а'..='я').contains(&c)), "{words}: {text}");
    let is_ours = |line: &&str| !line.contains(" | ");
    text.replace("xx.", "").lines().filter(is_ours).for_each(assert_no_english);
    text
}

#[test]
fn every_technique_is_explained_in_ukrainian() {
    let manual = common::read("docs/techniques.md");
    let lines = manual.split(|c: char| !c.is_alphanumeric() && c != '-');
    let puzzles: Vec<_> = lines.filter(|word| word.starts_with("sd1-")).collect();
    let text = ukrainian("explain", &(puzzles.join("\n") + "\n" + &common::read("corpus/hard.in")));
    for name in Technique::all().map(in_ukrainian) {
        assert!(text.contains(&format!("[{name}]")), "{name}");
    }
    ukrainian("hint --strength 3", &puzzles.join("\n"));
    ukrainian("grade", &puzzles.join("\n"));
}

#[test]
fn every_command_answers_in_ukrainian() {
    for words in ["solve --to pretty", "convert --to pretty", "explain"] {
        ukrainian(words, &format!("{}\n{BARE}", UNSOLVABLE.trim_end().trim_end_matches('0')));
        ukrainian(words, SHAPES);
    }
    for words in
        ["grade", "hint", "minimize --to pretty", "count --limit 21", "ambiguity --time-limit 0.01"]
    {
        [PUZZLES, UNSOLVABLE, BARE, SHAPES].iter().for_each(|input| _ = ukrainian(words, input));
    }
    ukrainian("hint --puzzle 1 --moves A1=2", PUZZLES);
    ukrainian("count --estimate --time-limit 0.001", BARE);
    ukrainian("generate --to pretty --seed 1", "");
    ukrainian("nets identify", SHAPES);
    ukrainian("nets verify", &common::read("tests/fixtures/stored/certificates-1.json"));
}

#[test]
fn every_kind_of_error_is_in_ukrainian() {
    for file in fs::read_dir(common::path("tests/fixtures/inputs/refused")).unwrap() {
        let input = fs::read_to_string(file.unwrap().path()).unwrap();
        for words in ["solve", "contest validate sudominoku", "contest validate hypercube"] {
            ukrainian(words, &input);
        }
    }
    for words in [
        "solve missing.in",
        "solve .",
        "solve --net 262",
        "draw -o missing.d/a.svg --net 1",
        "draw -o a.svg --size 3",
        "contest tests sudominoku --all -o a.d",
        "contest stress hypercube -- ./missing.exe",
        // Those that clap finds.
        "solv",
        "solve --al",
        "solve --to",
        "solve --to paper",
        "solve --json --to pretty",
        "solve --all --all",
        "solve --all=yes",
        "count --seed 1",
        "count --time-limit 0,5",
        "generate --seed x",
        "generate --dominoes 37",
        "generate --needs fish --grade easy",
        "generate --symmetry half-turn --dominoes 11",
        "generate --from examples/sudominoku.in",
        "hint --moves A1",
        "draw",
        "draw -o a.gif",
        "draw -o a.stl --size x",
    ] {
        assert!(ukrainian(words, "").starts_with("помилка: "), "{words}");
    }
}

#[cfg(unix)]
#[test]
fn every_verdict_is_in_ukrainian() {
    let folder = tempfile::tempdir().unwrap();
    for (script, verdict) in [
        ("echo Maybe", "неправильна відповідь"),
        ("echo No", "неправильна відповідь"),
        ("exit 3", "помилка виконання"),
        ("kill -9 $$", "помилка виконання"),
        ("yes", "перевищено ліміт виведення"),
        ("while :; do :; done", "перевищено ліміт часу"),
        ("x=x; for _ in $(seq 28); do x=$x$x; done", "перевищено ліміт пам'яті"),
    ] {
        let limit = if verdict.ends_with("часу") { "0.05" } else { common::NO_HURRY };
        let words = ["contest", "stress", "hypercube", "--lang=uk", "--time-limit", limit];
        let mut stress = command(&words);
        stress.args(["--", "sh", "-c", script]).current_dir(&folder);
        let text = finish(stress.spawn().unwrap()).stdout;
        assert!(text.starts_with(&format!("{verdict} на тесті 01-sample: час ")), "{text}");
        assert!(text.contains("\nНазва тесту означає: один із прикладів з умови.\n"), "{text}");
        let (report, command) = text.trim_end().rsplit_once('\n').unwrap();
        assert!(command.contains(" --lang uk -- sh -c "), "{command}");
        assert_no_english(&report.replace("01-sample", ""));
    }
    let right = common::read("examples/sudominoku.out");
    for output in [right.clone(), right.replacen("87", "78", 1), right.repeat(2), String::new()] {
        ukrainian("contest check sudominoku examples/sudominoku.in -", &output);
    }
}

#[test]
fn pictures_have_no_english_word() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.svg");
    let tilings = run(&["nets", "tile", "--net", "1,2"], "");
    for input in [PUZZLES, UNSOLVABLE, SHAPES, &tilings.stdout] {
        run(&["draw", "--lang", "uk", "-o", file.to_str().unwrap()], input);
        let svg = fs::read_to_string(&file).unwrap();
        let labels = svg.split("</text>").filter_map(|before| before.rsplit('>').next());
        let text = labels.collect::<Vec<_>>().join(" ");
        assert!(text.contains('а'), "{text}");
        assert_no_english(&text);
    }
}

#[test]
fn programs_get_the_same_in_any_language() {
    let printed = |language, words, input| {
        let output = run_in(language, words, input);
        (output.code, output.stdout)
    };
    for words in ["solve", "solve --all", "grade --json", "convert --to contest", "count --json"] {
        for input in [PUZZLES, UNSOLVABLE, SHAPES] {
            assert_eq!(printed("uk", words, input), printed("en", words, input), "{words}");
        }
    }
    for words in ["solve --json", "explain --json", "hint --json", "nets identify --json"] {
        for input in [PUZZLES, UNSOLVABLE, SHAPES] {
            let [english, other] = ["en", "uk"].map(|language| {
                let mut objects = Value::Array(run_in(language, words, input).json());
                take_text_for_people(&mut objects, language);
                objects
            });
            assert_eq!(english, other, "{words}");
        }
    }
}

fn take_text_for_people(value: &mut Value, language: &str) {
    if let Value::Object(object) = value {
        for text in ["text", "where", "idea", "reason"].iter().filter_map(|key| object.remove(*key))
        {
            assert_eq!(text.as_str().unwrap().is_ascii(), language == "en", "{text}");
        }
        object.values_mut().for_each(|inner| take_text_for_people(inner, language));
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(|inner| take_text_for_people(inner, language));
    }
}

#[test]
fn the_flag_outranks_the_variable() {
    let said = |variable, flags: &[&str]| {
        let mut explain = command(&[&["explain", "--net", "1"], flags].concat());
        let output = finish(explain.env("TILEFOLD_LANG", variable).spawn().unwrap());
        output.stdout + &output.stderr
    };
    for variable in ["uk", "UK", "uk_UA.UTF-8", "uk "] {
        assert!(said(variable, &[]).starts_with("Фігура 1"), "{variable}");
        assert!(said(variable, &["--lang", "en"]).starts_with("Shape 1"));
    }
    assert!(said("", &[]).starts_with("Shape 1"));
    assert!(said("ua", &[]).contains("TILEFOLD_LANG is `ua`, which is no language of tilefold"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs script, from util-linux"]
fn only_a_terminal_gets_the_systems_language() {
    let on_terminal = |line: &str| {
        let locale = "unset LANGUAGE LC_ALL LC_MESSAGES; export LANG=uk_UA.UTF-8";
        super::shell(&format!("{locale}; script -qec '{line}' /dev/null"), &common::path("")).stdout
    };
    let count = "tilefold count examples/sudominoku.in";
    assert!(on_terminal(count).starts_with("Головоломка 1"));
    assert!(on_terminal("tilefold cont").contains("помилка"));
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("a.svg");
    on_terminal(&format!(
        "tilefold draw examples/sudominoku.in -o {} > /dev/null",
        picture.display()
    ));
    assert!(fs::read_to_string(picture).unwrap().contains("Головоломка 1"));
    let rank = format!(
        "tilefold contest rank hypercube submissions/hypercube.rs --pupils --feedback {}",
        folder.path().display()
    );
    assert!(on_terminal(&rank).contains("зараховано"));
    assert!(fs::read_to_string(folder.path().join("hypercube.txt")).unwrap().contains("правильна"));
    for line in [
        format!("{count} | cat"),
        format!("{count} --lang en"),
        format!("TILEFOLD_LANG=en {count}"),
        format!("LANG=de_DE {count}"),
    ] {
        assert!(on_terminal(&line).starts_with("Puzzle 1"), "{line}");
    }
}
