//! Pipes and signals. A fault here shows as a test that never ends.

use std::io::{BufRead, BufReader, Read, Write};

use crate::cli::count::BARE;
use crate::cli::{command, common, finish};

#[test]
fn each_answer_comes_before_the_next_puzzle_is_complete() {
    for threads in ["1", "2"] {
        let mut child = command(&["solve", "--threads", threads]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(stdin, "10").unwrap();
        for (number, puzzle) in (1..=20).zip(common::corpus("ten")) {
            // The rest of this puzzle, and the start of the next.
            writeln!(stdin, "{}10", &common::contest_text(&puzzle)[3..]).unwrap();
            let answer: Vec<_> = lines.by_ref().take(10).collect();
            assert_eq!(
                answer.join("\n"),
                format!("Puzzle {number}\n{}", puzzle.solve().unwrap().grid())
            );
        }
        drop(stdin);
        assert_eq!(finish(child).code, 2);
    }
}

#[test]
fn answers_flow_while_the_input_waits_also_after_threads_have_started() {
    let mut child = command(&["solve", "--threads", "2"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let shapes = common::read("examples/hypercube.in").repeat(100);
    for _ in 0..500 {
        stdin.write_all(shapes.as_bytes()).unwrap();
        assert_eq!(lines.by_ref().take(200).collect::<Vec<_>>(), ["Yes", "No"].repeat(100));
    }
    #[cfg(target_os = "linux")]
    assert!(threads_of(&child) > 2);
    drop(stdin);
    assert_eq!(finish(child).code, 0);
}

#[cfg(target_os = "linux")]
fn threads_of(child: &std::process::Child) -> usize {
    std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count()
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_answer_comes_with_no_thread_started() {
    let mut child = command(&["solve", "--all", "--threads", "2"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(BARE.as_bytes()).unwrap();
    // The list is endless, so the command is still at its first entry.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    let threads = threads_of(&child);
    drop(child.stdout.take());
    assert_eq!((threads, finish(child).code), (1, 0));
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    for threads in ["1", "2"] {
        let mut child = command(&["solve", "--all", "--threads", threads]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(BARE.as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10_000]).unwrap();
        let output = finish(child);
        assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in
        [&["solve", "examples/sudominoku.in"][..], &["--help"], &["completions", "man"]]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = finish(command(arguments).stdout(full).spawn().unwrap());
        assert_eq!(output.code, 2, "{arguments:?}");
        assert!(output.stderr.starts_with("error: cannot write to standard output: "));
    }
}

/// What `count` prints for `input` if Ctrl-C comes after this pause.
#[cfg(unix)]
fn interrupted(options: &[&str], input: &str, milliseconds: u64) -> Vec<String> {
    let mut child = command(&["count"]).args(options).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The first answer shows that the command is ready for the signal.
    let easy = common::contest_text(&common::corpus("ten")[0]);
    stdin.write_all(format!("{easy}{input}").as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("Puzzle 1: "));
    std::thread::sleep(std::time::Duration::from_millis(milliseconds));
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let lines = lines.collect();
    assert_eq!(finish(child).code, 130);
    lines
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_count_so_far() {
    assert!(interrupted(&["--threads", "2"], "", 0).is_empty());
    for (options, start, end) in [
        (&["--threads", "1"][..], "Puzzle 2: at least ", "(incomplete)"),
        (&["--threads", "2"], "Puzzle 2: at least ", "(incomplete)"),
        (&["--estimate"], "Puzzle 2: about ", ")"),
    ] {
        // A signal that comes before the puzzle is read rightly gets no answer, so wait longer.
        let mut tries = (1..=40).map(|pause| interrupted(options, BARE, 50 * pause));
        let lines = tries.find(|lines| !lines.is_empty()).expect("an answer");
        assert!(matches!(&lines[..], [line] if line.starts_with(start) && line.ends_with(end)));
    }
}
