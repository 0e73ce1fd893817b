//! The `tilefold` command: arguments and glue.

mod batch;
mod commands;
mod language;
mod options;
mod output;
mod source;
mod threads;
mod usage;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tilefold::Language;

use self::commands::{
    ambiguity, completions, contest, convert, count, draw, explain, generate, grade, hint,
    minimize, nets, solve,
};
use self::output::console::{Console, Stop};

/// Solve and make Su-domino-ku puzzles, and fold polycubes into hypercubes.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Exit codes:
  0    answered
  1    a puzzle has no solution, or a check failed
  2    bad input or usage, or a failed read or write
  130  Ctrl-C

Example:
  echo 8 1 1 xxxxxxxx | tilefold solve"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use, up to four a core [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = threads::parse, display_order = 100)]
    threads: Option<NonZeroUsize>,

    /// The language of all that is for people to read [default: TILEFOLD_LANG; or the system's, on a terminal; or en]
    #[arg(long, global = true, ignore_case = true, value_parser = language::parser(), display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Explain(explain::Explain),
    Draw(draw::Draw),
    Convert(convert::Convert),
    Count(count::Count),
    Generate(generate::Generate),
    Ambiguity(ambiguity::ShowAmbiguity),
    Minimize(minimize::Minimize),
    Grade(grade::Grade),
    Hint(hint::Hint),
    Nets(nets::Nets),
    Contest(contest::Contest),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    let console = &mut Console::default();
    let result = match Arguments::try_parse_from(wild::args_os()) {
        Ok(arguments) => run(arguments, console),
        Err(error) if error.use_stderr() => usage::refuse(&error, &Arguments::command()),
        Err(help) => help.print().map_err(Stop::of_standard_output),
    };
    console.finish(result)
}

fn run(Arguments { command, threads, lang }: Arguments, console: &mut Console) -> Result<(), Stop> {
    let into_a_file = match &command {
        Command::Contest(command) => command.writes_words_to_a_file(),
        other => matches!(other, Command::Draw(_)),
    };
    language::choose(lang, into_a_file).map_err(Stop::error)?;
    let threads = threads.unwrap_or_else(threads::cores);
    match command {
        Command::Solve(command) => command.run(threads, console),
        Command::Explain(command) => command.run(threads, console),
        Command::Draw(command) => command.run(threads, console),
        Command::Convert(command) => command.run(threads, console),
        Command::Count(command) => command.run(threads, console),
        Command::Generate(command) => command.run(threads, console),
        Command::Ambiguity(command) => command.run(threads, console),
        Command::Minimize(command) => command.run(threads, console),
        Command::Grade(command) => command.run(threads, console),
        Command::Hint(command) => command.run(threads, console),
        Command::Nets(command) => command.run(threads, console),
        Command::Contest(command) => command.run(threads, console),
        Command::Completions(command) => command.run(Arguments::command(), console),
    }
}
