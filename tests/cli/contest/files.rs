//! Where a program finds its input and leaves its answer.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{TILEFOLD, contest, files_in, folder_with};
use crate::cli::{Output, command, common, finish};

/// In a folder with stale files, which must not change. Nothing may be left in any other.
fn stress(problem: &str, options: &[&str], script: &str) -> Output {
    let stale = [("input.txt", "stale"), ("output.txt", "stale")];
    let folder = folder_with(&stale);
    let temporary = folder_with(&[]);
    let mut stress = command(&["contest", "stress", problem, "--count", "0", "-o", "-"]);
    stress.args(["--time-limit", common::NO_HURRY]).args(options);
    stress.args(["--", "sh", "-c", script, TILEFOLD]).env("TMPDIR", temporary.path());
    let output = finish(stress.current_dir(&folder).spawn().unwrap());
    assert!(files_in(folder.path()).iter().map(|(name, text)| (&**name, &**text)).eq(stale));
    assert_eq!(files_in(temporary.path()).len(), 0);
    output
}

#[test]
fn the_usual_names_are_all_accepted() {
    for (problem, script, file) in [
        ("sudominoku", r#""$0" solve sudominoku.in"#, None),
        ("hypercube", r#""$0" solve hypercube.in > hypercube.out"#, Some("hypercube.out")),
        ("sudominoku", r#"echo trace; "$0" solve input.txt > output.txt"#, Some("output.txt")),
        ("sudominoku", r#"echo > output.txt; "$0" solve INPUT.TXT"#, None),
        ("sudominoku", r#"[ -e mark ] && exit 3; touch mark; "$0" solve"#, None),
    ] {
        let output = stress(problem, &[], script);
        assert_eq!(output.code, 0, "{script}: {}", output.stdout);
        let note = file.map(|file| format!("note: the answer was taken from the file {file}\n"));
        assert_eq!(output.stderr, note.unwrap_or_default());
    }
}

#[test]
fn names_that_are_set_are_insisted_on() {
    let files = ["--files", "a b.dat", "a.sol"];
    assert_eq!(stress("sudominoku", &files, r#""$0" solve 'a b.dat' > a.sol"#).code, 0);
    assert_eq!(stress("sudominoku", &["--files", "a", "-"], r#""$0" solve a"#).code, 0);
    for (script, reason) in [
        (
            r#""$0" solve 'a b.dat'"#,
            "wrote nothing to a.sol; it printed to standard output instead",
        ),
        (r#""$0" solve > a.sol"#, "the input has no"),
        (r#""$0" solve hypercube.in > a.sol"#, "cannot read hypercube.in"),
    ] {
        let output = stress("hypercube", &files, script);
        assert!(output.code == 1 && output.stdout.contains(reason), "{}", output.stdout);
    }
    for names in [["../a", "b"], ["a", "/tmp/b"], ["a", "A"], ["", "b"], ["a", ".."]] {
        assert_eq!(stress("hypercube", &["--files", names[0], names[1]], "true").code, 2);
    }
}

#[test]
fn a_file_that_is_no_answer_gets_a_verdict() {
    for (script, reason) in [
        (
            "echo Yes > out.txt",
            "the output is empty; it wrote the file out.txt, but an answer in a file must be in hypercube.out",
        ),
        ("mkfifo hypercube.out; mkdir output.txt", "the output is empty"),
        ("while :; do seq 9999; done > output.txt", "the output is over 8 MiB"),
    ] {
        let output = stress("hypercube", &[], script);
        assert!(output.code == 1 && output.stdout.contains(reason), "{}", output.stdout);
    }
}

#[test]
fn relative_paths_in_a_command_still_lead_where_they_did() {
    let script = format!("#!/bin/sh\nexec '{TILEFOLD}' solve\n");
    let folder = folder_with(&[("here/bin/main", &script), ("above.sh", &script)]);
    let here = folder.path().join("here");
    fs::set_permissions(here.join("bin/main"), fs::Permissions::from_mode(0o755)).unwrap();
    for words in [&["sh", "../above.sh"][..], &["sh", "-c", "cd bin && . ./main"], &["bin/main"]] {
        let output =
            contest(&here, &[&["stress", "sudominoku", "--count", "0", "--"], words].concat());
        assert_eq!(output.code, 0, "{words:?}: {}{}", output.stdout, output.stderr);
    }
}

#[test]
fn nothing_that_a_program_writes_reaches_the_users_files() {
    let script = format!(
        "#!/bin/sh\n[ \"$(cat out.txt data/log \"$1\")\" = minemine$(cat data/log) ] || exit 3
        for file in out.txt data/log \"$1\"; do echo Yes > $file; done; exec '{TILEFOLD}' solve\n"
    );
    let mine = ["out.txt", "data/log", "named.txt"];
    let folder =
        folder_with(&[("p", &script), (mine[0], "mine"), (mine[1], "mine"), (mine[2], "mine")]);
    fs::set_permissions(folder.path().join("p"), fs::Permissions::from_mode(0o755)).unwrap();
    let output =
        contest(folder.path(), &["stress", "sudominoku", "--count", "0", "--", "./p", "named.txt"]);
    assert_eq!(output.code, 0, "{}{}", output.stdout, output.stderr);
    let output =
        contest(folder.path(), &["stress", "hypercube", "--", "sh", "-c", "echo Yes > out.txt"]);
    assert!(output.stdout.contains("it wrote the file out.txt"), "{}", output.stdout);
    assert!(
        mine.iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == "mine")
    );
}

#[test]
fn a_folder_that_the_program_locks_is_removed_too() {
    let script = "mkdir -p a/b && touch a/b/c && chmod 0 a/b a && chmod 500 . && echo Yes";
    assert!(stress("hypercube", &[], script).stdout.starts_with("wrong answer on 02-"));
}

#[test]
fn the_last_line_of_a_report_tries_its_input_again() {
    let folder = folder_with(&[]);
    let script = "read -r sides\n[ \"$sides\" = '8 1 1' ] && cat \"$HERE/word\" || echo Yes";
    fs::write(folder.path().join("word"), "Yes").unwrap();
    let first =
        contest(folder.path(), &["stress", "hypercube", "-o", "it's.in", "--", "sh", "-c", script]);
    let line = first.stdout.split_once("To try that input again:\n").unwrap().1;
    // The shell of the tests adds its own limit on time.
    let typed = line.replace(&format!(" --time-limit {}", common::NO_HURRY), "");
    let again = || crate::cli::shell(&format!("export HERE=$PWD; {typed}"), folder.path());
    let output = again();
    assert!(
        output.stdout.starts_with("wrong answer on it's.in: "),
        "{}{}",
        output.stdout,
        output.stderr
    );
    assert!(output.stdout.ends_with(line));
    fs::write(folder.path().join("word"), "No").unwrap();
    fs::write(folder.path().join("it's.in"), "\u{feff}8 1 1 \r\nxxxxxxxx\r\n\r\n").unwrap();
    assert!(again().stdout.starts_with("accepted on 1 test;"));
    fs::write(folder.path().join("it's.in"), "9 1 1\nxxxxxxxxx\n").unwrap();
    assert!(again().stderr.contains("it's.in:1:1: the side m is 1 to 8"));
}
