//! The command, as users run it.

mod ambiguity;
mod completions;
mod contest;
mod count;
#[cfg(unix)]
mod docs;
mod drafts;
mod draw;
mod extremes;
mod languages;
mod library;
mod making;
#[cfg(unix)]
mod names;
mod nets;
#[cfg(unix)]
mod output_files;
mod print_shop;
#[cfg(target_os = "linux")]
mod progress;
#[cfg(unix)]
mod shards;
mod solve;
mod streams;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use crate::common;

struct Output {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Output {
    fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(arguments: &[&str]) -> Command {
    // If the tests were started with `&`, the command would inherit an ignored Ctrl-C.
    static HEEDED: std::sync::Once = std::sync::Once::new();
    HEEDED.call_once(|| ctrlc::set_handler(|| std::process::exit(130)).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefold"));
    command.args(arguments).current_dir(common::path("")).env_remove("TILEFOLD_LANG");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Output {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        // A program of the jury that crashes is ended by a signal.
        code: output.status.code().unwrap_or(-1),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn run(arguments: &[&str], input: &str) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The command need not read it all.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        finish(child)
    })
}

fn has_sandbox() -> bool {
    tilefold::internal::contest::Sandbox::new(&[]).is_some()
}

/// The script, with no verdict left to the machine's speed, nor to whether it has a sandbox.
#[cfg(unix)]
fn on_this_machine(script: &str) -> String {
    let script = common::unhurried(script);
    if has_sandbox() {
        script
    } else {
        script.replace("--time-limit 1000000", "--time-limit 1000000 --no-sandbox")
    }
}

/// Runs a script that calls the command by name. It fails with any part of a pipeline.
#[cfg(unix)]
fn shell(script: &str, folder: &std::path::Path) -> Output {
    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_tilefold")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-eo", "pipefail", "-c", &on_this_machine(script)]);
    bash.env("PATH", path).env_remove("TILEFOLD_LANG").current_dir(folder).stdin(Stdio::null());
    finish(bash.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

/// The names of the subcommands that a help text lists.
fn subcommands(help: &str) -> Vec<&str> {
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").collect()
}

/// Every command as it is typed, with its help.
#[cfg(unix)]
fn helps() -> Vec<(String, String)> {
    let mut helps = Vec::new();
    let mut pending = vec!["tilefold".to_owned()];
    while let Some(command) = pending.pop() {
        let arguments: Vec<_> = command.split(' ').skip(1).chain(["--help"]).collect();
        let help = run(&arguments, "").stdout;
        pending.extend(subcommands(&help).into_iter().map(|name| format!("{command} {name}")));
        helps.push((command, help));
    }
    helps
}

#[cfg(unix)]
#[test]
fn every_help_ends_with_examples_that_run() {
    for (_, help) in helps() {
        let (_, examples) = help.rsplit_once("\nExample").expect("an example");
        let folder = tempfile::tempdir().unwrap();
        for example in examples.lines().skip(1) {
            let output = shell(example, folder.path());
            assert_eq!(output.code, 0, "{example}: {}", output.stderr);
        }
    }
}

#[test]
fn a_command_without_its_group_is_pointed_to() {
    for (arguments, meant) in
        [(["stress", "--lang=en"], "`contest stress`"), (["tile", "--lang=uk"], "«nets tile»")]
    {
        let output = run(&arguments, "");
        assert!(output.code == 2 && output.stderr.contains(meant), "{}", output.stderr);
    }
}

#[test]
fn bad_usage_is_exit_2() {
    for arguments in [
        &[][..],
        &["solve", "--threads", "0"],
        &["solve", "--json", "--to", "pretty"],
        &["count", "--limit", "0"],
        &["count", "--seed", "1"],
        &["count", "--estimate", "--limit", "1"],
        &["count", "--time-limit", "-1"],
        &["count", "--time-limit", "NaN"],
    ] {
        let output = run(arguments, "8 1 1 xxxxxxxx");
        assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(output.stderr.contains("--help"), "{}", output.stderr);
    }
}
