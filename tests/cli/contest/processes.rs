//! `contest stress` on programs that misbehave. A fault here may show as a test that never ends.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::{TILEFOLD, contest};
use crate::cli::{Output, command, common};

/// Stresses a shell script, and checks that each process whose number it put in `pids` has gone.
fn stress(options: &[&str], script: &str) -> Output {
    let folder = super::folder_with(&[("pids", "")]);
    let script = format!("echo $$ >> $HERE/pids; {script}");
    let command = ["--count", "0", "--", "sh", "-c", &script, TILEFOLD];
    let output = contest(folder.path(), &[&["stress", "hypercube"], options, &command].concat());
    assert_all_gone(folder.path());
    output
}

fn assert_all_gone(folder: &Path) {
    for pid in fs::read_to_string(folder.join("pids")).unwrap().lines() {
        assert!(!signal("0", pid), "process {pid} is left");
    }
}

fn signal(name: &str, pid: &str) -> bool {
    let kill = format!("kill -{name} {pid}");
    Command::new("sh").args(["-c", &kill]).output().unwrap().status.success()
}

fn assert_verdict(output: &Output, verdict: &str, reason: &str) {
    assert_eq!(output.code, 1, "{}", output.stderr);
    let text = &output.stdout;
    assert!(text.starts_with(&format!("{verdict} on 01-sample: time ")), "{text}");
    assert!(text.contains(reason), "{text}");
}

/// The MiB in the first line of a verdict.
fn memory_figure(output: &Output) -> f64 {
    output.stdout.split_once(", memory ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_program_that_never_ends_is_stopped() {
    let spinning = stress(&["--time-limit", "0.05"], "trap '' TERM INT; while :; do :; done");
    assert_verdict(&spinning, "time limit", "the program ");
    let sleeping = stress(&["--time-limit", "0.25"], "echo Yes; exec sleep 1000 >&- 2>&-");
    assert_verdict(&sleeping, "time limit", "had not ended after 1.5 s");
    let chattering = stress(&["--time-limit", "0.05"], "exec yes >&2");
    assert_verdict(&chattering, "time limit", "the program ");
}

#[test]
fn a_slow_program_is_told_of_no_limit_but_the_one_that_was_set() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["stress", "sudominoku", "--time-limit", "0.04", "--count", "0"];
    let command = ["--", "sh", "-c", "while :; do :; done"];
    let output = contest(folder.path(), &[&options[..], &command].concat());
    assert_verdict(&output, "time limit", "the limit is 0.04 s");
    assert!(!output.stdout.contains("more than 0.05 s"), "{}", output.stdout);
}

#[test]
fn an_input_of_the_users_own_is_not_described() {
    let folder = super::folder_with(&[("a.in", "8 1 1\nxxxxxxxx\n")]);
    let arguments = ["stress", "hypercube", "--input", "a.in", "--", "echo", "Yes"];
    let output = contest(folder.path(), &arguments);
    let verdict = output.stdout.split_once("\n\n").unwrap().0;
    assert!(verdict.starts_with("wrong answer on a.in") && !verdict.contains('\n'), "{verdict}");
}

#[test]
fn a_program_that_prints_for_ever_is_stopped() {
    let output = stress(&[], "exec yes");
    assert_verdict(&output, "output limit", "over 8 MiB");
}

#[test]
fn a_crash_outranks_a_right_answer_and_its_words_stay_text() {
    let exit = stress(&[], r"echo Yes; printf 'a\033[2Jb\n' >&2; exit 3");
    assert_verdict(&exit, "run-time error", "status: 3\nFrom its standard error:\n");
    let trace = stress(&[], "exec >&2; echo cause; yes frame | head -n 500; echo other; exit 3");
    let frames = "  frame\n".repeat(5);
    assert_verdict(&trace, "run-time error", &format!(":\n  cause\n{frames}  …\n{frames}  other"));
    assert!(exit.stdout.contains("\n  a\\u{1b}[2Jb\n\nThe answer was right before the crash.\n"));
    assert_verdict(&stress(&[], "kill -SEGV $$"), "run-time error", "SIGSEGV");
}

#[test]
fn a_peak_of_memory_is_seen_however_short() {
    let script = "dd if=/dev/zero of=/dev/null bs=50000000 count=1; echo No";
    let over = stress(&["--memory-limit", "40"], script);
    assert_verdict(&over, "memory limit", "more than 40 MiB");
    let within = stress(&[], script);
    assert_verdict(&within, "wrong answer", " MiB");
    // The buffer is 47.7 MiB, and `dd` needs a little more.
    assert!((47.0..60.0).contains(&memory_figure(&within)), "{}", within.stdout);
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_children_is_added_up_as_they_run() {
    let hog = "dd if=/dev/zero bs=30000000 count=1 | sleep 1000 & echo $! >> $HERE/pids;";
    let output = stress(&["--memory-limit", "64"], &(hog.repeat(3) + "wait"));
    assert_verdict(&output, "memory limit", "more than 64 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_memory_is_not_charged_to_the_program() {
    assert_verdict(&stress(&["--memory-limit", "4"], "echo No"), "wrong answer", "memory under");
}

#[cfg(target_os = "linux")]
#[test]
fn children_that_hold_the_pipes_or_leave_the_group_are_ended() {
    let script = "sleep 1000 & echo $! >> $HERE/pids
        mkfifo gone; (setsid sh -c 'sleep 1000 & echo $! $$ > gone; wait' &)
        tr ' ' '\\n' < gone >> $HERE/pids; rm gone; echo No";
    assert_verdict(&stress(&[], script), "wrong answer", "the right answer is Yes");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_we_inherit_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        r#"sleep 1000 >&- 2>&- & echo $! > pid; exec "$0" contest stress hypercube -- true"#;
    let shell = Command::new("sh")
        .args(["-c", &common::unhurried(script), TILEFOLD])
        .current_dir(&folder)
        .output();
    assert_eq!(shell.unwrap().status.code(), Some(1));
    assert!(signal("KILL", &fs::read_to_string(folder.path().join("pid")).unwrap()));
}

#[test]
fn a_signal_ends_the_program_too() {
    use std::os::unix::process::ExitStatusExt;
    // With no terminal, only Linux tells whether a hang-up is to be ignored.
    let hang_up = cfg!(target_os = "linux").then_some(("HUP", None, Some(1)));
    // A handler of our own undoes the `nohup` that these tests may run under.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    for (name, code, number) in
        [("INT", Some(130), None), ("TERM", None, Some(15))].into_iter().chain(hang_up)
    {
        let folder = tempfile::tempdir().unwrap();
        let script =
            "trap '' INT TERM; cd \"$TMPDIR\"; echo $$ > new; mv new pids; exec sleep 1000";
        let mut stress =
            command(&["contest", "stress", "hypercube", "--time-limit", common::NO_HURRY]);
        stress.env("TMPDIR", folder.path());
        let child = stress.args(["--", "sh", "-c", script]).current_dir(&folder).spawn().unwrap();
        while !folder.path().join("pids").exists() {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(signal(name, &child.id().to_string()));
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.status.signal()), (code, number));
        assert_eq!((output.stdout.len(), fs::read_dir(&folder).unwrap().count()), (0, 1));
        assert_all_gone(folder.path());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pages_that_a_child_shares_count_once() {
    // The shell holds 32 MiB, and each child is a copy of it. The program then takes memory of its
    // own until a sample shows it, so the figure is always that of a sample with every child in it.
    let script = "x=x; for _ in $(seq 25); do x=$x$x; done
        for _ in $(seq 12); do (sleep 1000; :) & done; echo shared > $HERE/stage
        for _ in 1 2 3; do dd if=/dev/zero bs=50000000 count=1 | sleep 1000 & done; wait";
    let folder = super::folder_with(&[("stage", "")]);
    let words =
        ["stress", "hypercube", "--count", "0", "--memory-limit", "150", "--", "sh", "-c", script];
    let output = contest(folder.path(), &words);
    assert_verdict(&output, "memory limit", "more than 150 MiB");
    assert_eq!(fs::read_to_string(folder.path().join("stage")).unwrap(), "shared\n");
    // It is 175 MiB and a little. Thirteen copies alone would be 416.
    assert!(memory_figure(&output) < 300.0, "{}", output.stdout);
}

#[test]
fn a_slow_program_is_told_whether_it_was_right() {
    let slow = "input=$(cat); [ -s $HERE/seen ] || { echo yes > $HERE/seen; while :; do :; done; }";
    let run = |rest: &str| {
        let folder = super::folder_with(&[("seen", "")]);
        let script = format!("{slow}; {rest}");
        let words = ["stress", "hypercube", "--count", "0", "--time-limit", "1", "--"];
        contest(folder.path(), &[&words[..], &["sh", "-c", &script, TILEFOLD]].concat())
    };
    let wrong = run("echo Yes");
    assert_verdict(
        &wrong,
        "time limit",
        "answered rightly on 1 of 2 tests. The slowest of those, 01-",
    );
    assert!(wrong.stdout.contains(
        "Not tried, to save time: 94.\nIt is not only slow: wrong answer on 02-sample (an example of the statement).\n"
    ));
    assert!(wrong.stdout.contains("the right answer is No, not Yes"));
    let right = run(r#"echo "$input" | "$0" solve"#);
    assert_verdict(&right, "time limit", "With up to 10 s for a test, it answered rightly on ");
    assert!(!right.stdout.contains("not only slow") && !right.stdout.contains("Unfinished"));
}

#[test]
fn a_program_that_is_slow_only_on_the_tests_of_speed_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    contest(folder.path(), &["tests", "sudominoku", "-o", "tests"]);
    let slow_on = |test: &str| {
        let script = format!(
            r#"input=$(cat); ulimit -c 0
            [ "$input" != "$(cat $HERE/tests/*{test}.in)" ] || kill -XCPU $$
            echo "$input" | "$0" solve"#
        );
        let words = ["stress", "sudominoku", "--count", "0", "--time-limit", "10", "--"];
        contest(folder.path(), &[&words[..], &["sh", "-c", &script, TILEFOLD]].concat())
    };
    let Output { code, stdout, .. } = slow_on("slow-by-rows-from-A1");
    assert!(
        code == 0 && stdout.starts_with("accepted on ") && stdout.lines().count() == 2,
        "{stdout}"
    );
    assert!(
        stdout.contains("too slow for our own tests") && stdout.contains("editorial"),
        "{stdout}"
    );
    let Output { code, stdout, .. } = slow_on("first-step");
    assert!(
        code == 1 && stdout.starts_with("time limit on ") && !stdout.contains("editorial"),
        "{stdout}"
    );
}

#[test]
fn the_kernels_own_limit_on_time_is_a_time_limit() {
    assert_verdict(&stress(&[], "ulimit -c 0; kill -XCPU $$"), "time limit", "of processor time");
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let output = stress(&["--memory-limit", "40"], "echo stack $(ulimit -s)");
    assert_verdict(&output, "wrong answer", "has `stack 40960`");
}
