//! A command line that clap refuses, explained where clap cannot: in another language, or across groups.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use tilefold::Language;

use crate::language::{self, Phrase, all_of, any_of, lines, phrase, quoted};
use crate::output::console::Stop;

pub fn refuse(error: &Error, program: &Command) -> Result<(), Stop> {
    language::choose(language::flag_among_refused(), false).map_err(Stop::error)?;
    if let Some(similar) = with_its_group(error, program) {
        return Err(Stop::error(lines([cause(error), phrase!("usage-similar", similar)])));
    }
    if language::chosen() == Language::ENGLISH
        || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    {
        error.exit()
    }
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let similar: Vec<_> = similar.into_iter().flat_map(|kind| named(error, kind)).collect();
    let advice = match similar.is_empty() {
        true => phrase!("usage-see-help"),
        false => phrase!("usage-similar", similar = any_of(similar)),
    };
    Err(Stop::error(lines([cause(error), advice])))
}

/// The full name of a command such as `stress`, which was typed without `contest`.
fn with_its_group(error: &Error, program: &Command) -> Option<Phrase> {
    let name = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let mut groups = program.get_subcommands();
    let group = groups.find(|group| group.find_subcommand(&name).is_some())?;
    Some(quoted(format!("{} {name}", group.get_name())))
}

fn cause(error: &Error) -> Phrase {
    let all = |kind| all_of(named(error, kind));
    let option = all(ContextKind::InvalidArg);
    let value = all(ContextKind::InvalidValue);
    let invalid = |advice| phrase!("usage-invalid", option, value, advice);
    match error.kind() {
        ErrorKind::InvalidValue if value == quoted("") => phrase!("usage-no-value", option),
        ErrorKind::InvalidValue => {
            invalid(phrase!("give-one-of", values = any_of(named(error, ContextKind::ValidValue))))
        }
        ErrorKind::ValueValidation => invalid(advice(error)),
        ErrorKind::TooManyValues | ErrorKind::UnknownArgument => phrase!("usage-unknown", option),
        ErrorKind::InvalidSubcommand => {
            phrase!("usage-no-command", command = all(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => phrase!("usage-missing", option),
        ErrorKind::ArgumentConflict => match all(ContextKind::PriorArg) {
            other if other == option => phrase!("usage-repeated", option),
            other => phrase!("usage-conflict", option, other),
        },
        _ => phrase!("usage-unclear"),
    }
}

/// What a value's own parser has to say.
fn advice(error: &Error) -> Phrase {
    match error.source() {
        Some(source) if source.is::<ParseIntError>() => phrase!("give-whole-from", least = 0),
        source => source.and_then(|source| source.downcast_ref().cloned()).unwrap_or_default(),
    }
}

fn named(error: &Error, kind: ContextKind) -> Vec<Phrase> {
    match error.get(kind) {
        Some(ContextValue::Strings(several)) => several.iter().map(quoted).collect(),
        one => one.map(|one| quoted(one.to_string())).into_iter().collect(),
    }
}
