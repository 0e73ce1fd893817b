//! Entries to figures, with their captions, for an SVG, a PNG or a PDF.

use std::num::NonZeroUsize;

use tilefold::draw::{DrawError, Drawing, Figure};
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::{Draft, Grade, Puzzle, Uniqueness};

use super::caption::{self, Identity, Kind, Net};
use super::output::Format;
use super::refusals::{nothing_to_draw, undrawable, verified};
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

/// What is drawn for a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Shapes {
    Folded,
    Questions,
    CutOut,
}

/// How many of each the input has. A tiling is not counted as a shape.
pub struct Found {
    pub puzzles: usize,
    pub drafts: usize,
    pub shapes: usize,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub format: Format,
    pub solutions: Solutions,
    pub shapes: Shapes,
    /// Otherwise a tiling stands for its shape.
    pub shows_tilings: bool,
    pub is_sorted: bool,
    /// An option that was given, and is not for shapes.
    pub only_puzzles: Option<&'static str>,
}

pub fn read(
    inputs: Inputs,
    reading @ Reading { format, solutions, .. }: Reading,
    threads: NonZeroUsize,
    console: &mut Console,
) -> Result<(Drawing, Found), Stop> {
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
        return Err(nothing_to_draw());
    }

    if reading.is_sorted {
        entries.sort_by_key(|entry| entry.difficulty);
        (1..).zip(&mut entries).for_each(|(number, entry)| entry.identity.number = number);
    }
    let identities: Vec<_> = entries.iter().map(|entry| entry.identity).collect();
    let count = |kind| identities.iter().filter(|entry| entry.kind == kind).count();
    let found = Found {
        puzzles: count(Kind::Puzzle),
        drafts: count(Kind::Draft),
        shapes: count(Kind::Shape) + count(Kind::Question),
    };
    let has_answers = solutions == Solutions::AtTheBack && found.puzzles > 1;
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
        figures.extend(entry.figures.into_iter().map(|figure| figure.name(&name)));
        answers.extend(entry.answer.and_then(|answer| match entry.identity.kind {
            Kind::Question => Some(answer),
            _ => has_answers.then(|| answer.name(&name)),
        }));
    }
    Ok((Drawing::new(figures).answers(answers).title(&title), found))
}

struct Entry {
    identity: Identity,
    /// There are several for a shape of cubes that is to be cut out.
    figures: Vec<Figure>,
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
        let entry = Entry { identity, figures: vec![figure], answer, no_solution, difficulty };
        report.give((label.puzzle(), entry));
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
        let figures = vec![Figure::draft(draft).remark(&remark)];
        let entry = Entry { identity, figures, answer: None, no_solution: None, difficulty: None };
        report.give((label.draft(), entry));
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<Named>) {
        label.note_if_flat(shape, report);
        let drawn = match self.shapes {
            Shapes::Folded => (Kind::Shape, Figure::shape(shape).map(|one| vec![one])),
            Shapes::Questions => (Kind::Question, Figure::question(shape).map(|one| vec![one])),
            Shapes::CutOut => (Kind::Shape, Figure::cut_out(shape)),
        };
        self.add_shape(label, shape, drawn, report);
    }

    fn certificate(&self, label: Label<'_>, certificate: &Certificate, report: &mut Report<Named>) {
        let shape = certificate.shape();
        match self.shows_tilings.then(|| verified(label, certificate, report)).flatten() {
            Some(tiling) => {
                let figures = Figure::tiling(tiling).map(|one| vec![one]);
                self.add_shape(label, shape, (Kind::Tiling, figures), report)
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
        (kind, figures): (Kind, Result<Vec<Figure>, DrawError>),
        report: &mut Report<Named>,
    ) {
        if let Some(option) = self.only_puzzles {
            return report.stop(Stop::error(phrase!(
                "option-is-for-puzzles",
                option,
                shape = label.shape()
            )));
        }
        let figures = match figures {
            Ok(figures) => figures,
            Err(error) => return report.stop(undrawable(label, &error)),
        };
        let identity = Identity { kind, number: label.number, net: Net::of(shape) };
        let has_key = kind == Kind::Question && self.solutions == Solutions::AtTheBack;
        let name = match shape.fold() {
            Ok(_) => phrase!("name-folds", number = label.number),
            Err(_) => phrase!("name-does-not-fold", number = label.number),
        };
        let answer = has_key.then(|| Figure::shape(shape).ok()).flatten();
        let answer = answer.map(|figure| figure.name(&said(name)));
        let entry = Entry { identity, figures, answer, no_solution: None, difficulty: None };
        report.give((label.shape(), entry));
    }
}

fn limit_passed(entries: &[Entry], format: Format) -> Option<Phrase> {
    let shapes = entries.iter().filter(|entry| entry.identity.kind.is_shape());
    let count: usize = entries.iter().map(|entry| entry.figures.len()).sum();
    if shapes.flat_map(|entry| &entry.figures).map(Figure::cell_count).sum::<usize>()
        > MOST_CELLS_OF_SHAPES
    {
        Some(phrase!("limit-of-cells", most = MOST_CELLS_OF_SHAPES))
    } else if count > MOST_IN_A_PDF {
        Some(phrase!("limit-of-pdf", most = MOST_IN_A_PDF))
    } else if count > MOST_ON_A_SHEET && format != Format::Pdf {
        let format = format.name();
        Some(phrase!("limit-of-sheet", format, most = MOST_ON_A_SHEET, pdf = MOST_IN_A_PDF))
    } else {
        None
    }
}
