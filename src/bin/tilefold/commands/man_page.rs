//! One man page for the command and all its subcommands, from their definitions.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

pub fn of(command: Command) -> String {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    let mut page = rendered(&man, Man::render_title);
    // This turns off hyphenation, which would break options and file names, and the stretching of lines.
    page += &Roff::new().control("nh", []).control("ad", ["l"]).to_roff();
    page += &rendered(&man, Man::render_name_section);
    page += &[heading("SYNOPSIS"), usage(&command)].concat();
    page += &[heading("DESCRIPTION"), body(&man, Man::render_description_section)].concat();
    page += &[after_help(&command), rendered(&man, Man::render_options_section)].concat();
    page.extend(command.get_subcommands().map(section));
    page
}

/// A section for the subcommand, and one for each of its own.
fn section(command: &Command) -> String {
    // The options that every command has stand once, at the top.
    let man = Man::new(command.clone().mut_args(|option| {
        let is_shared = option.is_global_set() || option.get_id() == "help";
        if is_shared { option.hide(true) } else { option }
    }));
    let mut text = heading(&command.get_bin_name().unwrap_or_default().to_uppercase());
    text += &[usage(command), body(&man, Man::render_description_section)].concat();
    text += &[body(&man, Man::render_options_section), after_help(command)].concat();
    text.extend(command.get_subcommands().map(section));
    text
}

fn heading(text: &str) -> String {
    Roff::new().control("SH", [text]).to_roff()
}

fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    Roff::new().text([bold(usage.trim_start_matches("Usage: "))]).control("PP", []).to_roff()
}

/// Line for line, since it holds examples.
fn after_help(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Roff::new().control("PP", []).control("nf", []).text([roman(text)]).control("fi", []).to_roff()
}

type Render = fn(&Man, &mut dyn Write) -> io::Result<()>;

fn rendered(man: &Man, render: Render) -> String {
    let mut bytes = Vec::new();
    render(man, &mut bytes).expect("a vector takes any bytes");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The text of a page without its headings, and without the definitions that come before the first.
fn body(man: &Man, render: Render) -> String {
    let text = rendered(man, render);
    let is_heading = |line: &&str| line.starts_with(".SH");
    let lines = text.split_inclusive('\n').skip_while(|line| !is_heading(line));
    lines.filter(|line| !is_heading(line)).collect()
}
