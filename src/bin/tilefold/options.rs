//! Options that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;

use crate::language::{Phrase, phrase};

/// The formats that one command can print.
pub trait Formats: ValueEnum + Copy + Send + Sync + 'static {
    const JSON: Self;
    /// The name of the format that needs no flag. With none, the user must choose.
    const DEFAULT: Option<&'static str>;
    /// The help of `--to`. With none, both flags are hidden.
    const HELP: Option<&'static str>;
}

/// `--to FORMAT`, and `--json`, which every command that prints takes in the same way.
#[derive(Args, Clone, Copy)]
pub struct To<F: Formats> {
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = F::DEFAULT,
        required_unless_present_any = F::DEFAULT.is_none().then_some("json"),
        help = F::HELP,
        hide = F::HELP.is_none()
    )]
    to: Option<F>,

    /// Short for --to json
    #[arg(long, conflicts_with = "to", hide = F::HELP.is_none())]
    json: bool,
}

impl<F: Formats> To<F> {
    pub fn format(self) -> F {
        self.to.filter(|_| !self.json).unwrap_or(F::JSON)
    }
}

/// `--to text|json`, and `--json`.
pub type TextOrJson = To<TextFormat>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextFormat {
    /// For people to read
    Text,
    /// One object a line
    Json,
}

impl Formats for TextFormat {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("text");
    const HELP: Option<&'static str> = Some("How to print the answers");
}

impl TextOrJson {
    pub fn is_json(self) -> bool {
        self.format() == TextFormat::Json
    }
}

/// `K/N`: every Nth piece of a run, starting with the Kth.
#[derive(Clone, Copy)]
pub struct Shard {
    /// The place of the first piece, counted from 0.
    pub first: u64,
    pub step: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 0, step: 1 };
}

impl FromStr for Shard {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(k, n)| k.parse::<u64>().ok().zip(n.parse().ok()));
        match numbers {
            Some((k, n)) if (1..=n).contains(&k) => Ok(Self { first: k - 1, step: n }),
            _ => Err(phrase!("give-shard")),
        }
    }
}

/// A seed for a run that is given none. It is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000_000
}

/// Reads a problem by its name.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    const ALL: [Problem; 2] = [Problem::Sudominoku, Problem::Hypercube];
    PossibleValuesParser::new(ALL.map(Problem::name))
        .map(|name| ALL.into_iter().find(|problem| problem.name() == name).expect("a listed name"))
}

pub fn positive<T: FromStr + PartialOrd + From<u8>>(text: &str) -> Result<T, Phrase> {
    let number = text.parse().ok().filter(|number| *number >= 1.into());
    number.ok_or_else(|| phrase!("give-whole-from", least = 1))
}

pub fn between<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32, Phrase> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| phrase!("give-whole-between", least = LEAST, most = MOST))
}

/// The value of `--memory-limit`.
pub fn mebibytes(text: &str) -> Result<u64, Phrase> {
    between::<1, { 1 << 20 }>(text).map(u64::from)
}

/// The value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, Phrase> {
    /// Thirty years: as good as for ever, and still safe to multiply and to add to the clock.
    const LONGEST: f64 = 1e9;
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST)));
    time.ok_or(phrase!("give-seconds"))
}
