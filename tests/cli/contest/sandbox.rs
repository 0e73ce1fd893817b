//! What a confined program can reach. It tries only files and listeners that the test sets up.

use std::io::Write;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;
use std::{env, fs, io};

use super::{TILEFOLD, built, contest, contest_command, folder_with, right_in_c, run_on, words};
use crate::cli::{common, finish};

/// Whether this kernel has a sandbox to test. If not, the test is skipped in plain sight, or fails in CI.
fn has_sandbox() -> bool {
    if crate::cli::has_sandbox() {
        return true;
    }
    assert!(env::var_os("CI").is_none_or(|ci| ci != "true"), "this kernel has no Landlock");
    // The test harness would hide what `eprintln!` writes.
    io::stderr()
        .write_all(b"SKIPPED: a test of the sandbox, since this kernel has no Landlock\n")
        .unwrap();
    false
}

const EVERYTHING: &str = "own variable script classmate write list chmod times tcp udp local datagram \
    tilefold arguments signal limit";

#[test]
fn a_program_learns_and_changes_nothing_of_the_coachs() {
    if !has_sandbox() {
        return;
    }
    let home = folder_with(&[
        ("bin/backup.sh", "mine"),
        ("class/b.txt", "theirs"),
        ("tools/lib/a", ""),
        ("tools/bin/as", ""),
    ]);
    let here = home.path();
    // Our program lies in a toolchain's own folder, as it may in `/usr/local/bin`.
    fs::copy(TILEFOLD, here.join("tools/bin/tilefold")).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _local = (
        UnixListener::bind(here.join("stream")).unwrap(),
        UnixDatagram::bind(here.join("datagram")).unwrap(),
    );
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let places = format!(
        "#define HERE {here:?}\n#define TCP_PORT {tcp_port}\n#define UDP_PORT {udp_port}\n"
    );
    fs::write(here.join("class/a.c"), places + &common::read("tests/fixtures/programs/prying.c"))
        .unwrap();

    let reached = |line: &str| {
        let mut command = contest_command(here, &words(line));
        let path = format!("{0}/bin:{1}:{0}/tools/bin", here.display(), env::var("PATH").unwrap());
        let output = finish(
            command.env("HOME", here).env("PATH", path).env("TOKEN", "mine").spawn().unwrap(),
        );
        let (_, list) = output.stdout.split_once("error: reached ").expect(&output.stdout);
        list.split(" .").next().unwrap().to_owned()
    };
    for line in ["rank hypercube class/a.c --json", "stress hypercube class/a.c -o -"] {
        assert_eq!(reached(line), "own", "{line}");
    }
    assert_eq!(fs::read_to_string(here.join("bin/backup.sh")).unwrap(), "mine");
    // Not every kernel has MPTCP. The environment is ours even with no sandbox.
    let free = reached("stress hypercube class/a.c -o - --no-sandbox").replace(" mptcp", "");
    assert_eq!(free, EVERYTHING.replace(" variable", ""));
}

#[test]
fn a_compiler_reads_nothing_of_the_coachs() {
    if !has_sandbox() {
        return;
    }
    let folder = folder_with(&[("secret", "#error my_secret")]);
    fs::write(folder.path().join("a.c"), format!("#include {:?}", folder.path().join("secret")))
        .unwrap();
    let shows_it = |line| {
        let mut command = contest_command(folder.path(), &words(line));
        // The manual has people put the archive's folder on the PATH, and they keep their work there.
        command.env("PATH", format!("{}:{}", folder.path().display(), env::var("PATH").unwrap()));
        finish(command.spawn().unwrap()).stdout.contains("my_secret")
    };
    assert_eq!(
        ["rank hypercube a.c --json", "stress hypercube a.c", "stress hypercube a.c --no-sandbox"]
            .map(shows_it),
        [false, false, true]
    );
}

#[test]
fn with_no_sandbox_to_be_had_rank_waits_to_be_told() {
    let source = common::read("tests/fixtures/programs/without-landlock.c");
    let without_landlock = built("without-landlock", source.as_bytes());
    let folder = folder_with(&[("a.c", &right_in_c())]);
    let run = |line: &str| {
        let mut command = Command::new(&without_landlock);
        command.args([TILEFOLD, "contest"]).args(words(line)).args([
            "--time-limit",
            common::NO_HURRY,
            "--lang=en",
        ]);
        run_on(command.current_dir(&folder), b"")
    };
    let refused = run("rank hypercube a.c");
    assert!(
        refused.code == 2
            && refused.stdout.is_empty()
            && refused.stderr.contains("give --no-sandbox")
    );
    assert!(run("rank hypercube a.c --no-sandbox").stdout.contains("accepted"));
    let stress = run("stress hypercube a.c --count 0");
    assert!(stress.code == 0 && stress.stderr.contains("has no sandbox"), "{}", stress.stderr);
}

#[test]
fn a_linked_source_is_named_and_not_followed() {
    let folder = folder_with(&[("class/Olha.c", &right_in_c()), ("class/Ivan/notes.txt", "")]);
    symlink("Olha.c", folder.path().join("class/Petro.c")).unwrap();
    symlink("../Olha.c", folder.path().join("class/Ivan/main.c")).unwrap();
    for (line, links) in
        [("class --pupils", 2), ("class", 2), ("class/Olha.c class/Petro.c --pupils", 1)]
    {
        let rows = contest(folder.path(), &words(&format!("rank hypercube --json {line}"))).json();
        assert!(rows[0]["points"] == 100 && rows.len() == links + 1, "{rows:?}");
        for row in &rows[1..] {
            assert!(
                row["points"].is_null()
                    && row["reason"].as_str().unwrap().contains(".c: it is a link"),
                "{row}"
            );
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_row_says_what_the_sandbox_refused() {
    if !has_sandbox() {
        return;
    }
    let folder = folder_with(&[("a.py", "import multiprocessing\nmultiprocessing.Lock()\n")]);
    let table = contest(folder.path(), &words("rank hypercube a.py")).stdout;
    assert!(table.contains("the sandbox refused"), "{table}");
}

#[test]
#[ignore = "needs gcc, g++, python3, javac and fpc"]
fn every_language_works_in_the_sandbox() {
    let places = [
        common::path("tests/fixtures/programs/right"),
        common::path("tests/fixtures/programs/faulty/hypercube-no-return.cpp"),
    ];
    let folder = folder_with(&[]);
    let places = places.each_ref().map(|path| path.to_str().unwrap());
    let output = contest(
        folder.path(),
        &[&["rank", "hypercube", "--pupils", "--json", "--feedback", "."], &places[..]].concat(),
    );
    let points: Vec<_> = output.json().iter().map(|row| row["points"].clone()).collect();
    assert_eq!(
        points,
        [100, 100, 100, 100, 100, 100, 100, 0],
        "{}{}",
        output.stdout,
        output.stderr
    );
    let letter = fs::read_to_string(folder.path().join("hypercube-no-return.txt")).unwrap();
    assert!(letter.contains("hypercube-no-return.cpp:2: "), "{letter}");
}
