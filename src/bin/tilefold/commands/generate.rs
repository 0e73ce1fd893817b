//! `tilefold generate`.

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use tilefold::input::{Entry, Problem, Reader};
use tilefold::sudominoku::logic::Technique;
use tilefold::sudominoku::{self, CompletionError, Draft, Generator, Puzzle};

use crate::batch;
use crate::language::{Phrase, all_of, phrase, thousands};
use crate::options::{Shard, between, positive};
use crate::output::console::{Console, Message, Stop};
use crate::output::interrupt::PendingOutput;
use crate::output::puzzle_output::PuzzleOutput;
use crate::output::report::Report;
use crate::source;

/// How many of a draft's puzzles are kept to notice a repeat, so that memory stays bounded.
const MOST_COMPARED: usize = 10_000;

/// Make new puzzles, each with exactly one solution
///
/// Puzzle i depends only on the seed, i and the options, on any number of threads and any platform.
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold generate --to pretty
  tilefold generate --count 4 --grade hard --seed 2011 --shard 1/2 --to line
  tilefold generate --symmetry half-turn --needs pair --seed 1 --to pretty
  tilefold generate --seed 1 | sed '2,5s/^./?/' | tilefold generate --from - --seed 2")]
pub struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = positive::<u64>)]
    count: u64,

    /// A whole number that fixes the puzzles [default: a new one, printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How hard they are for a person. A list, such as easy,hard, shares the puzzles out in that
    /// order [default: medium, or that of --needs, or any with --dominoes or --from]
    #[arg(long, value_name = "G", value_delimiter = ',')]
    grade: Vec<Grade>,

    /// How many dominoes are placed, up to 36 [default: a number that suits the grade, from 10 up]
    #[arg(long, value_name = "K", value_parser = between::<0, 36>)]
    dominoes: Option<u32>,

    /// Complete this draft: the contest's format with ? for an open digit, a link from the page, or any puzzle. - is standard input
    #[arg(long, value_name = "DRAFT", conflicts_with_all = ["dominoes", "symmetry"])]
    from: Option<PathBuf>,
    /// Make the outlines of the given dominoes, and the singles' cells, symmetric. A list has them all
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    symmetry: Vec<SymmetryName>,
    /// Only puzzles whose grading uses this technique; a list has them all
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',', value_parser = technique())]
    needs: Vec<Technique>,
    /// Only puzzles whose grading does not use this technique, or any of a list
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',', value_parser = technique(), hide_possible_values = true)]
    without: Vec<Technique>,
    /// Make only every Nth puzzle of the run, starting with the Kth
    #[arg(long, value_name = "K/N", requires = "seed")]
    shard: Option<Shard>,

    #[command(flatten)]
    output: PuzzleOutput,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, ValueEnum)]
enum SymmetryName {
    HalfTurn,
    QuarterTurn,
    #[value(alias = "mirror")]
    LeftRight,
    TopBottom,
    Diagonal,
    AntiDiagonal,
}

impl From<SymmetryName> for sudominoku::Symmetry {
    fn from(symmetry: SymmetryName) -> Self {
        match symmetry {
            SymmetryName::HalfTurn => Self::HalfTurn,
            SymmetryName::QuarterTurn => Self::QuarterTurn,
            SymmetryName::LeftRight => Self::LeftRight,
            SymmetryName::TopBottom => Self::TopBottom,
            SymmetryName::Diagonal => Self::Diagonal,
            SymmetryName::AntiDiagonal => Self::AntiDiagonal,
        }
    }
}

impl From<Grade> for sudominoku::Grade {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::Easy,
            Grade::Medium => Self::Medium,
            Grade::Hard => Self::Hard,
            Grade::Expert => Self::Expert,
        }
    }
}

fn technique() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::all().map(Technique::id))
        .map(|id| Technique::all().find(|technique| technique.id() == id).expect("a listed name"))
}

impl Generate {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        // The standard library's hash keys come from the system's randomness.
        let seed = self.seed.unwrap_or_else(crate::options::fresh_seed);
        let draft = self.from.as_deref().map(|path| read_draft(path, console)).transpose()?;
        let generators = self.generators(seed, draft.as_ref());
        // Nothing is printed for a run that is bound to stop half way.
        for generator in &generators {
            generator.check().map_err(Stop::error)?;
        }
        if let Some(reason) = draft.as_ref().and_then(Draft::fault) {
            return Err(Stop::error(CompletionError::Fault(reason)));
        }
        if let Some(note) = self.grades_left_out() {
            console.show(&Message::note(note));
        }
        if self.seed.is_none() {
            console.show(&Message::note(phrase!("seed-to-repeat", seed = seed.to_string())));
        }
        let format = self.output.format();
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let count = self.count;
        let numbers = std::iter::successors(Some(shard.first + 1), move |number| {
            number.checked_add(shard.step)
        });
        let numbers = numbers.take_while(move |&number| number <= count);
        let work = move |number| {
            let generator = &generators[part_of(number, count, generators.len())];
            let made = match &draft {
                Some(draft) => generator.complete(draft, number),
                None => generator.puzzle(number).map_err(CompletionError::from),
            };
            let mut report = Report::new(PendingOutput::new());
            match made {
                Ok(puzzle) => {
                    format.write(number, &puzzle, &mut report);
                    if draft.is_some() {
                        report.give((number, puzzle));
                    }
                }
                Err(CompletionError::NoneFound(reason)) if reason.is_impossible() => {
                    report.stop(Stop::error(reason));
                }
                Err(reason) => report.stop(Stop::error(phrase!("of-puzzle", number, reason))),
            }
            report
        };
        let progress = console.progress();
        let total = count.saturating_sub(shard.first).div_ceil(shard.step);
        let show = |made| {
            progress
                .set(|| phrase!("made-so-far", made = thousands(made), total = thousands(total)))
        };
        let mut made = 0;
        show(made);
        let mut repeats = Repeats::default();
        batch::in_order(threads, numbers, work, |report| {
            made += 1;
            show(made);
            report.deliver(console, &mut |(number, puzzle), console| {
                if let Some(first) = repeats.first_of(number, puzzle) {
                    console.show(&Message::note(phrase!("puzzle-repeats", number, first)));
                }
                Ok(())
            })
        })?;
        format.finish(console)
    }

    /// One for each grade of the list, or just one if there is no list.
    fn generators(&self, seed: u64, draft: Option<&Draft>) -> Vec<Generator> {
        let mut generator = Generator::new(seed);
        let drafted = draft.map(|draft| draft.dominoes().len());
        if let Some(dominoes) = drafted.or(self.dominoes.map(|dominoes| dominoes as usize)) {
            generator = generator.dominoes(dominoes);
        }
        generator =
            self.symmetry.iter().map(|&kind| kind.into()).fold(generator, Generator::symmetry);
        generator = self.needs.iter().copied().fold(generator, Generator::needs);
        generator = self.without.iter().copied().fold(generator, Generator::without);
        if self.grade.is_empty() {
            return vec![generator];
        }
        self.grade.iter().map(|&grade| generator.grade(grade.into())).collect()
    }

    /// A note on the grades of the list that no puzzle gets, if there are any.
    fn grades_left_out(&self) -> Option<Phrase> {
        let listed = self.grade.len();
        if self.count >= listed as u64 {
            return None;
        }
        let made: Vec<_> = (1..=self.count)
            .map(|number| self.grade[part_of(number, self.count, listed)])
            .collect();
        let left_out = self.grade.iter().filter(|grade| !made.contains(grade));
        let grades: BTreeSet<sudominoku::Grade> = left_out.map(|&grade| grade.into()).collect();
        (!grades.is_empty())
            .then(|| phrase!("grades-left-out", count = self.count, grades = all_of(grades)))
    }
}

/// Watches for the first puzzle that is made twice, as happens when a draft leaves little open.
#[derive(Default)]
struct Repeats {
    numbers: HashMap<Puzzle, u64>,
    is_found: bool,
}

impl Repeats {
    /// The number that this puzzle had before, if it is the first to be repeated.
    fn first_of(&mut self, number: u64, puzzle: Puzzle) -> Option<u64> {
        if self.is_found || self.numbers.len() == MOST_COMPARED {
            return None;
        }
        let first = self.numbers.insert(puzzle, number);
        self.is_found = first.is_some();
        first
    }
}

/// Which of so many equal parts of the run has the puzzle with this number.
fn part_of(number: u64, count: u64, parts: usize) -> usize {
    (u128::from(number - 1) * parts as u128 / u128::from(count)) as usize
}

/// The one draft or puzzle in a file.
fn read_draft(path: &Path, console: &mut Console) -> Result<Draft, Stop> {
    let file = source::name(path);
    let mut reader = Reader::new(source::open(path)?).problem(Problem::Sudominoku).drafts();
    let mut found = None;
    while let Some(entry) = reader.next() {
        let draft = match entry.map_err(|error| source::misread(path, error))? {
            Entry::Draft(draft) => draft,
            Entry::Puzzle(puzzle) => Draft::from(&puzzle),
            Entry::Note(note) => {
                console.show(&Message::note_in(&file, &note));
                continue;
            }
            _ => unreachable!("the reader takes only puzzles and drafts"),
        };
        if found.replace(draft).is_some() {
            return Err(Stop::error(phrase!("second-draft", file, line = reader.line())));
        }
    }
    found.ok_or_else(|| Stop::error(phrase!("no-draft", file)))
}
