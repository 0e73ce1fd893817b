//! `tilefold hint`.

use std::num::NonZeroUsize;

use clap::Args;
use tilefold::internal::views::HintJson;
use tilefold::sudominoku::Puzzle;
use tilefold::sudominoku::logic::{self, Move, Strength};

use crate::batch::{self, Files, Label, PuzzlesOnly, fail_if_unsolvable};
use crate::language::{self, Phrase, Say, phrase, said, say};
use crate::options::{TextOrJson, between, positive};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;

/// Name a player's first mistake, or hint at the easiest next move
#[derive(Args)]
#[command(after_help = "\
Example:
  echo sd1-C5A3D9I4A9E5A2C6I1-10-6B2r19C3r26D3d87E1d48B7r43F5r27F7r65G4r97I8r82B9d7 > puzzle.txt
  tilefold hint puzzle.txt --moves 'A1-B1 A1=8' --strength 2")]
pub struct Hint {
    #[command(flatten)]
    files: Files,

    /// The moves so far: A1=8 is a digit, A1-B1 joins two cells, A1/B1 marks them as not joined.
    /// It may be given more than once
    #[arg(long, value_name = "MOVES", value_parser = moves)]
    moves: Vec<Moves>,

    /// How much to give away: 1 where to look, 2 also which idea, 3 also the move. JSON has all three
    #[arg(long, value_name = "1|2|3", default_value_t = 1, value_parser = between::<1, 3>)]
    strength: u32,

    /// Which puzzle of the input, if it has several [default: each in turn]
    #[arg(long, value_name = "K", value_parser = positive::<u64>)]
    puzzle: Option<u64>,

    #[command(flatten)]
    format: TextOrJson,
}

/// A worker has given a hint.
struct Answered;

#[derive(Clone)]
struct Moves(Vec<Move>);

fn moves(text: &str) -> Result<Moves, Phrase> {
    Move::parse_list(text).map(Moves).map_err(|error| error.to_phrase())
}

impl Hint {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let progress: Vec<_> = self.moves.into_iter().flat_map(|moves| moves.0).collect();
        let answer = move |label: Label<'_>, puzzle: &Puzzle, report: &mut Report<Answered>| {
            if self.puzzle.is_some_and(|wanted| wanted != label.number) {
                return;
            } else if self.puzzle.is_none() && label.number > 1 && !progress.is_empty() {
                return report.stop(Stop::error(phrase!("moves-are-for-one")));
            }
            report.give(Answered);
            let hint = puzzle.hint(&progress);
            if self.format.is_json() {
                report.puzzle_json(label.number, HintJson::new(&hint, &language::rendered));
            } else {
                text(label.number, &hint, self.strength, report);
            }
            match hint {
                logic::Hint::Unsolvable => fail_if_unsolvable(label, puzzle, report),
                logic::Hint::SeveralGrids => {
                    report.fail(Message::note(phrase!("has-no-hints", puzzle = label.puzzle())))
                }
                _ => {}
            }
        };
        let mut was_answered = false;
        let answer = Box::new(PuzzlesOnly(answer));
        batch::run_with_values(self.files.into(), threads, answer, console, &mut |Answered, _| {
            was_answered = true;
            Ok(())
        })?;
        if was_answered {
            return Ok(());
        }
        Err(Stop::error(phrase!("no-such-puzzle", number = self.puzzle.unwrap_or(1))))
    }
}

fn text(puzzle: u64, hint: &logic::Hint, strength: u32, report: &mut Report<Answered>) {
    writeln!(report, "{}", say!("puzzle-numbered", number = puzzle));
    match hint {
        logic::Hint::Next(next) => {
            let labels = [say!("hint-where"), say!("hint-idea"), say!("hint-move")];
            let width = labels.iter().map(|label| label.chars().count() + 1).max().unwrap_or(0);
            let [place, ideas] =
                [Strength::Where, Strength::Idea].map(|strength| said(next.at_strength(strength)));
            let steps: Vec<_> = next.steps().iter().map(said).collect();
            let texts = [place, ideas, steps.join(&format!("\n{:width$}", ""))];
            for (label, text) in labels.iter().zip(texts).take(strength as usize) {
                writeln!(report, "{label:width$}{text}");
            }
            if strength < 3 {
                writeln!(report, "{}", say!("hint-for-more", strength = strength + 1));
            }
        }
        logic::Hint::Reveal(_) if strength < 3 => {
            writeln!(report, "{}\n{}", said(logic::Ending::Stalled), say!("hint-for-a-move"));
        }
        _ => writeln!(report, "{}", said(hint)),
    }
}
