//! `tilefold nets verify`.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::Puzzle;

use crate::batch::{self, Answer, Files, Label};
use crate::language::{Phrase, phrase, say};
use crate::options::TextOrJson;
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;

/// Check the tilings that `nets tile` prints, with code that shares nothing with its search
///
/// Every copy must be congruent to the shape, and their cells must hit every class modulo the
/// lattice exactly once. It prints how many passed, and the exit code is 1 if any failed.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold nets list --dim 3 | tilefold nets tile | tilefold nets verify")]
pub struct Verify {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    format: TextOrJson,
}

#[derive(Default, Serialize)]
struct Tally {
    passed: u64,
    failed: u64,
    /// How many passed with each number of copies in a period.
    by_copies: BTreeMap<usize, u64>,
}

impl Verify {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let mut tally = Tally::default();
        let inputs = self.files.of_certificates();
        batch::run_with_values(inputs, threads, Box::new(Verifier), console, &mut |checked, _| {
            tally.add(checked);
            Ok(())
        })?;
        let mut report = Report::default();
        if self.format.is_json() {
            report.json(&tally);
        } else {
            writeln!(report, "{}", say!("verified", passed = tally.passed, failed = tally.failed));
            for (&copies, passed) in &tally.by_copies {
                writeln!(report, "{}", say!("verified-with", passed, copies));
            }
        }
        report.print(console)
    }
}

enum Checked {
    Passed { copies: usize },
    Failed,
}

impl Tally {
    fn add(&mut self, checked: Checked) {
        match checked {
            Checked::Passed { copies } => {
                self.passed += 1;
                *self.by_copies.entry(copies).or_default() += 1;
            }
            Checked::Failed => self.failed += 1,
        }
    }
}

struct Verifier;

fn not_a_certificate(what: Phrase) -> Stop {
    Stop::error(phrase!("no-certificate", what))
}

impl Answer<Checked> for Verifier {
    fn certificate(
        &self,
        label: Label<'_>,
        certificate: &Certificate,
        report: &mut Report<Checked>,
    ) {
        match certificate.verify() {
            Ok(tiling) => report.give(Checked::Passed { copies: tiling.copies().len() }),
            Err(flaw) => {
                report.give(Checked::Failed);
                report.fail(Message::note(phrase!(
                    "certificate-fails",
                    shape = label.shape(),
                    flaw
                )));
            }
        }
    }

    fn puzzle(&self, label: Label<'_>, _: &Puzzle, report: &mut Report<Checked>) {
        report.stop(not_a_certificate(label.puzzle()));
    }

    fn shape(&self, label: Label<'_>, _: &Shape, report: &mut Report<Checked>) {
        report.stop(not_a_certificate(label.shape()));
    }

    /// A damaged certificate can look like a title, and must not slip by.
    fn skipped(&self, note: Message, report: &mut Report<Checked>) {
        report.show(note);
        report.stop(not_a_certificate(phrase!("that-line")));
    }
}
