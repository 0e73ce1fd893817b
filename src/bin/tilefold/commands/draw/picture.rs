//! Entries to figures, with their captions, for an SVG, a PNG or a PDF.

use std::num::NonZeroUsize;

use tilefold::draw::{DrawError, Drawing, Figure};
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::{Draft, Grade, Puzzle, Uniqueness};

use super::caption::{self, Identity, Kind, Net};
use super::output::Format;
use crate::batch::{self, Answer, Inputs, Label};
use crate::language::{Phrase, phrase, said, say};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;

// A drawing is held in memory, so its size is bounded.
const MOST_IN_A_PDF: usize = 2000;
const MOST_ON_A_SHEET: usize = 500;
const MOST_CELLS_OF_SHAPES: usize = 100_000;

/// Where the puzzles' solutions are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Solutions {
    Hidden,
    InPlace,
    /// They follow the puzzles, unless there is only one, which makes a sheet to hand out, not a booklet.
    AtTheBack,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub format: Format,
    pub solutions: Solutions,
    pub is_sorted: bool,
    /// An option that was given, and is not for shapes.
    pub only_puzzles: Option<&'static str>,
}

pub fn read(
    inputs: Inputs,
    reading @ Reading { format, solutions, .. }: Reading,
    threads: NonZeroUsize,
    console: &mut Console,
) -> Result<Drawing, Stop> {
    let mut entries = Vec::new();
    let mut receive = |(name, entry): Named, _: &mut Console| {
        entries.push(entry);
        let refusal = |limit| Stop::error(phrase!("one-too-many", name, limit));
        limit_passed(&entries, format).map(refusal).map_or(Ok(()), Err)
    };
    batch::run_with_values(
        inputs.with_drafts(),
        threads,
        Box::new(reading),
        console,
        &mut receive,
    )?;
    if entries.is_empty() {
        return Err(super::nothing_to_draw());
    }

    if reading.is_sorted {
        entries.sort_by_key(|entry| entry.difficulty);
        (1..).zip(&mut entries).for_each(|(number, entry)| entry.identity.number = number);
    }
    let identities: Vec<_> = entries.iter().map(|entry| entry.identity).collect();
    let puzzles = identities.iter().filter(|entry| entry.kind == Kind::Puzzle).count();
    let has_answers = solutions == Solutions::AtTheBack && puzzles > 1;
    for problem in entries.iter().filter_map(|entry| entry.no_solution.as_ref()) {
        // It is a failure only if a solution was to be drawn.
        if has_answers || solutions == Solutions::InPlace {
            console.fail(problem);
        } else {
            console.show(problem);
        }
    }
    let has_title = entries.len() > 1 || format == Format::Pdf;
    let title = if has_title { caption::title(&identities) } else { String::new() };
    let mut figures = Vec::new();
    let mut answers = Vec::new();
    for (entry, name) in entries.into_iter().zip(caption::names(&identities)) {
        figures.push(entry.figure.name(&name));
        answers.extend(entry.answer.filter(|_| has_answers).map(|answer| answer.name(&name)));
    }
    Ok(Drawing::new(figures).answers(answers).title(&title))
}

struct Entry {
    identity: Identity,
    figure: Figure,
    answer: Option<Figure>,
    no_solution: Option<Message>,
    /// A puzzle's grade, and its score in hundredths.
    difficulty: Option<(Grade, u32)>,
}

/// An entry, after the phrase by which a message names it.
type Named = (Phrase, Entry);

impl Answer<Named> for Reading {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report<Named>) {
        let solved = puzzle.solve();
        let caveat = match puzzle.uniqueness() {
            Uniqueness::OneSolution => String::new(),
            Uniqueness::OneGrid => say!("remark-several-layouts"),
            Uniqueness::SeveralGrids => {
                report.show(Message::note(phrase!("has-several-grids", puzzle = label.puzzle())));
                say!("remark-several-grids")
            }
            Uniqueness::Unsolvable => say!("remark-no-solution"),
        };
        let answer = match &solved {
            Ok(solution) => Figure::solution(puzzle, solution),
            Err(_) => Figure::puzzle(puzzle),
        }
        .remark(&caveat);
        let is_in_place = self.solutions == Solutions::InPlace;
        let grading = (!is_in_place || self.is_sorted).then(|| puzzle.grade());
        let difficulty = grading.map(|grading| {
            (grading.grade(), (100.0 * grading.score().unwrap_or(0.0)).round() as u32)
        });
        let (figure, answer) = match difficulty.filter(|_| !is_in_place) {
            Some((grade, _)) => (Figure::puzzle(puzzle).remark(&said(grade)), Some(answer)),
            None => (answer, None),
        };
        let no_solution = solved.err().map(|reason| label.has_no_solution(&reason));
        let identity = Identity { kind: Kind::Puzzle, number: label.number, net: None };
        report.give((label.puzzle(), Entry { identity, figure, answer, no_solution, difficulty }));
    }

    fn draft(&self, label: Label<'_>, draft: &Draft, report: &mut Report<Named>) {
        if self.solutions == Solutions::InPlace {
            return report
                .stop(Stop::error(phrase!("draft-has-no-solution", draft = label.draft())));
        }
        let mut remark = say!("remark-draft");
        if let Some(reason) = draft.fault() {
            report.show(Message::note(phrase!(
                "draft-is-impossible",
                draft = label.draft(),
                reason
            )));
            remark = say!("remark-impossible-draft");
        }
        let identity = Identity { kind: Kind::Draft, number: label.number, net: None };
        let figure = Figure::draft(draft).remark(&remark);
        let entry = Entry { identity, figure, answer: None, no_solution: None, difficulty: None };
        report.give((label.draft(), entry));
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<Named>) {
        label.note_if_flat(shape, report);
        self.add_shape(label, shape, (Kind::Shape, Figure::shape(shape)), report);
    }

    fn certificate(&self, label: Label<'_>, certificate: &Certificate, report: &mut Report<Named>) {
        let shape = certificate.shape();
        match super::verified(label, certificate, report) {
            Some(tiling) => {
                self.add_shape(label, shape, (Kind::Tiling, Figure::tiling(tiling)), report)
            }
            None => self.shape(label, shape, report),
        }
    }
}

impl Reading {
    fn add_shape(
        &self,
        label: Label<'_>,
        shape: &Shape,
        (kind, figure): (Kind, Result<Figure, DrawError>),
        report: &mut Report<Named>,
    ) {
        if let Some(option) = self.only_puzzles {
            return report.stop(Stop::error(phrase!(
                "option-is-for-puzzles",
                option,
                shape = label.shape()
            )));
        }
        let figure = match figure {
            Ok(figure) => figure,
            Err(error) => return report.stop(super::undrawable(label, &error)),
        };
        let identity = Identity { kind, number: label.number, net: Net::of(shape) };
        let entry = Entry { identity, figure, answer: None, no_solution: None, difficulty: None };
        report.give((label.shape(), entry));
    }
}

fn limit_passed(entries: &[Entry], format: Format) -> Option<Phrase> {
    let shapes = entries.iter().filter(|entry| entry.identity.kind.is_shape());
    if shapes.map(|entry| entry.figure.cell_count()).sum::<usize>() > MOST_CELLS_OF_SHAPES {
        Some(phrase!("limit-of-cells", most = MOST_CELLS_OF_SHAPES))
    } else if entries.len() > MOST_IN_A_PDF {
        Some(phrase!("limit-of-pdf", most = MOST_IN_A_PDF))
    } else if entries.len() > MOST_ON_A_SHEET && format != Format::Pdf {
        let format = format.name();
        Some(phrase!("limit-of-sheet", format, most = MOST_ON_A_SHEET, pdf = MOST_IN_A_PDF))
    } else {
        None
    }
}
