//! `tilefold completions`.

use crate::cli::{run, subcommands};

/// The words of every subcommand, each with its long options.
fn every_subcommand() -> Vec<(String, Vec<String>)> {
    let mut pending = vec![String::new()];
    let mut all = Vec::new();
    while let Some(words) = pending.pop() {
        let help = run(&Vec::from_iter(words.split_whitespace().chain(["-h"])), "").stdout;
        pending.extend(subcommands(&help).iter().map(|name| format!("{words} {name}")));
        let options = help.lines().filter_map(|line| line.strip_prefix("      --"));
        let options = options.filter_map(|line| line.split(' ').next()).map(str::to_owned);
        all.push((words.trim().to_owned(), options.collect()));
    }
    all.split_off(1)
}

#[test]
fn the_man_page_has_every_subcommand_with_its_options_and_examples() {
    let page = run(&["completions", "man"], "").stdout.replace(r"\-", "-");
    assert_eq!(page.matches("\n.TH tilefold 1").count(), 1);
    for (words, options) in every_subcommand() {
        let heading = format!("\"TILEFOLD {}\"\n", words.to_uppercase());
        let section = page.split("\n.SH ").find(|section| section.starts_with(&heading));
        let section = section.expect(&heading);
        assert!(section.contains("\nExample"), "{words}");
        for option in options {
            let is_listed = section.contains(&format!(r"\fB--{option}\fR"));
            assert_eq!(is_listed, option != "threads" && option != "lang", "{words} --{option}");
        }
    }
}

#[test]
fn each_shell_gets_its_own_script() {
    for (shell, own) in [
        ("bash", "complete -F _tilefold"),
        ("elvish", "edit:completion:arg-completer[tilefold]"),
        ("fish", "complete -c tilefold"),
        ("powershell", "Register-ArgumentCompleter"),
        ("zsh", "#compdef tilefold"),
    ] {
        let script = run(&["completions", shell], "").stdout;
        assert!(script.contains(own) && script.contains("symmetry"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_value_of_a_nested_subcommand() {
    let script = r#"eval "$("$0" completions bash)"
        COMP_WORDS=(tilefold nets list --symmetry f) COMP_CWORD=4
        _tilefold tilefold f --symmetry; echo "${COMPREPLY[@]}""#;
    let mut bash = std::process::Command::new("bash");
    let output = bash.args(["-c", script, env!("CARGO_BIN_EXE_tilefold")]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "free fixed\n");
}
