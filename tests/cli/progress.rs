//! The display of progress, on a terminal that `script` provides.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

/// How the line is cleared.
const CLEAR: &str = "\r\x1b[2K";

struct Terminal {
    script: Child,
    screen: Vec<u8>,
    _folder: tempfile::TempDir,
}

impl Terminal {
    /// `timeout` ends a command that never shows what a test waits for, and so fails the test.
    fn run(line: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let line = line.replace("tilefold", env!("CARGO_BIN_EXE_tilefold"));
        let mut script = Command::new("timeout");
        script.args(["120", "script", "-qfec", &line, "/dev/null"]).current_dir(&folder);
        script.env("TERM", "xterm").env("SHELL", "/bin/sh").env("TILEFOLD_LANG", "en");
        let script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { script, screen: Vec::new(), _folder: folder }
    }

    /// All that has been written, once it has the text so many times.
    fn after(&mut self, text: &str, times: usize) -> String {
        loop {
            let screen = String::from_utf8_lossy(&self.screen).into_owned();
            if screen.matches(text).count() >= times {
                return screen;
            }
            let mut bytes = [0; 4096];
            let read = self.script.stdout.as_mut().unwrap().read(&mut bytes).unwrap();
            assert!(read > 0, "no `{text}` in {screen:?}");
            self.screen.extend(&bytes[..read]);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.script.stdin.as_mut().unwrap().write_all(b"\x03");
        let _ = self.script.wait();
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn long_work_shows_that_it_is_alive() {
    let bare = "echo 0 G2 D2 C6 I8 E1 G5 E3 G9 A8";
    let ring = "echo 3 3 1 xxx x.x xxx";
    for (line, shown) in [
        ("tilefold generate --count 9000000 --seed 1 > file".into(), "of 9,000,000 made so far"),
        (format!("{bare} | tilefold solve --all > /dev/null"), "solutions so far"),
        (format!("{bare} | tilefold count"), "solutions so far"),
        (format!("{ring} | tilefold nets tile --effort 1000000"), "0 done so far"),
        ("tilefold nets count --dim 80".into(), "% done so far"),
    ] {
        Terminal::run(&line).after(shown, 2);
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn only_the_last_command_of_a_pipeline_shows_it() {
    let line = "tilefold nets list --dim 9 --lang uk | tilefold nets tile --lang uk | tilefold nets verify";
    assert!(!Terminal::run(line).after("done so far", 10).contains("уже"));
}

#[test]
#[ignore = "needs script, from util-linux"]
fn it_fits_the_window_and_leaves_the_cursor_at_its_start() {
    let screen = Terminal::run("stty cols 20 rows 9; tilefold nets count --dim 80").after(CLEAR, 4);
    let frames: Vec<_> = screen.split(CLEAR).skip(1).take(3).collect();
    assert!(frames.iter().all(|frame| frame.len() == 20 && frame.ends_with('\r')), "{frames:?}");
}

#[test]
#[ignore = "needs script, from util-linux"]
fn it_is_cleared_before_a_result_or_a_note() {
    // Each line that is typed lets one more piece of input through.
    let line = "(read a; echo Title; read a; echo 8 1 1 xxxxxxxx; read a) | tilefold explain";
    let mut terminal = Terminal::run(line);
    for printed in ["skipped the title", "Shape 1"] {
        let shown = terminal.after("", 0).matches("so far").count();
        terminal.after("so far", shown + 1);
        terminal.script.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
        let screen = terminal.after(printed, 1);
        let (before, _) = screen.split_once(printed).unwrap();
        assert!(before.rsplit_once("so far").unwrap().1.contains(CLEAR), "{screen:?}");
    }
}
