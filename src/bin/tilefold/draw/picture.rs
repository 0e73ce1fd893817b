//! Entries to figures, with their captions, for an SVG, a PNG or a PDF.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use tilefold::draw::{Drawing, Figure};
use tilefold::nets::Shape;
use tilefold::sudominoku::{Puzzle, Uniqueness};

use super::output::Format;
use crate::batch::{self, Answer, Inputs, Label, Report};
use crate::console::{Console, Message, Stop};

// A drawing is held in memory, so its size is bounded.
const MOST_IN_A_PDF: usize = 2000;
const MOST_ON_A_SHEET: usize = 500;
const MOST_CELLS: usize = 100_000;

/// Where the puzzles' solutions are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Solutions {
    Hidden,
    InPlace,
    /// Unless there is only one puzzle, which makes a sheet to hand out, not a booklet.
    AtTheBack,
}

pub fn read(
    inputs: Inputs,
    format: Format,
    solutions: Solutions,
    threads: NonZeroUsize,
    console: &mut Console,
) -> Result<Drawing, Stop> {
    let gathered = Arc::new(Mutex::new(Vec::new()));
    batch::run(
        inputs,
        threads,
        Gathering { format, solutions, entries: Arc::clone(&gathered) },
        console,
    )?;
    let entries = std::mem::take(&mut *gathered.lock().expect("no thread has crashed"));
    if entries.is_empty() {
        return Err(super::nothing_to_draw());
    }

    let puzzles = entries.iter().filter(|entry| entry.kind == Kind::Puzzle).count();
    let has_answers = solutions == Solutions::AtTheBack && puzzles > 1;
    for problem in entries.iter().filter_map(|entry| entry.no_solution.as_ref()) {
        // It is a failure only if a solution was to be drawn.
        if has_answers || solutions == Solutions::InPlace {
            console.fail(problem);
        } else {
            console.say(problem);
        }
    }
    let is_alone = entries.len() == 1;
    let title = if is_alone && format != Format::Pdf { String::new() } else { title(&entries) };
    let (mut figures, mut answers) = (Vec::new(), Vec::new());
    for Entry { figure, answer, kind, .. } in entries {
        // "Puzzle 1" says nothing where there is no other, but a net's number does.
        let is_numbered = matches!(kind, Kind::Net { .. });
        figures.push(if is_alone && !is_numbered { figure.name("") } else { figure });
        answers.extend(answer.filter(|_| has_answers));
    }
    Ok(Drawing::new(figures).answers(answers).title(&title))
}

struct Entry {
    kind: Kind,
    figure: Figure,
    answer: Option<Figure>,
    no_solution: Option<Message>,
    /// The cubes or squares that are drawn.
    cells: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Puzzle,
    /// A net of the cube of this dimension.
    Net {
        of: usize,
    },
    Shape,
}

/// What the entries have in common.
fn title(entries: &[Entry]) -> String {
    let kind = entries[0].kind;
    let count = entries.len();
    let nets = if count == 1 { "A net".to_owned() } else { format!("{count} nets") };
    match kind {
        _ if entries.iter().any(|entry| entry.kind != kind) => String::new(),
        Kind::Puzzle => "Su-domino-ku".to_owned(),
        Kind::Net { of: 3 } => format!("{nets} of the cube"),
        Kind::Net { of: 4 } => format!("{nets} of the tesseract"),
        _ => String::new(),
    }
}

struct Gathering {
    format: Format,
    solutions: Solutions,
    entries: Arc<Mutex<Vec<Entry>>>,
}

impl Answer for Gathering {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report) {
        let (name, solved) = (format!("Puzzle {}", label.number), puzzle.solve());
        let caveat = match puzzle.uniqueness() {
            Uniqueness::OneSolution => "",
            Uniqueness::OneGrid => "one of several layouts",
            Uniqueness::SeveralGrids => {
                report.say(Message::note(format!("{} has several grids", label.named("puzzle"))));
                "one of several grids"
            }
            Uniqueness::Unsolvable => "no solution",
        };
        let answer = match &solved {
            Ok(solution) => Figure::solution(puzzle, solution),
            Err(_) => Figure::puzzle(puzzle),
        };
        let answer = answer.name(&name).remark(caveat);
        let (figure, answer) = if self.solutions == Solutions::InPlace {
            (answer, None)
        } else {
            let grade = puzzle.grade().grade().to_string();
            (Figure::puzzle(puzzle).name(&name).remark(&grade), Some(answer))
        };
        let no_solution = solved.err().map(|reason| {
            Message::note(format!("{} has no solution: {reason}", label.named("puzzle")))
        });
        let entry = Entry { kind: Kind::Puzzle, figure, answer, no_solution, cells: 0 };
        self.add(label.named("puzzle"), entry, report);
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        let figure = match Figure::shape(shape) {
            Ok(figure) => figure.name(&format!("Shape {}", label.number)),
            Err(error) => return report.stop(super::undrawable(label, &error)),
        };
        let kind = shape.fold().map_or(Kind::Shape, |_| Kind::Net { of: shape.dimension() + 1 });
        let entry =
            Entry { kind, figure, answer: None, no_solution: None, cells: shape.cells().len() };
        self.add(label.named("shape"), entry, report);
    }
}

impl Gathering {
    /// Keeps the entry, in the order of the input, unless it passes a limit.
    fn add(&self, name: String, entry: Entry, report: &mut Report) {
        let (entries, format) = (Arc::clone(&self.entries), self.format);
        report.in_turn(move |_| {
            let mut entries = entries.lock().expect("no thread has crashed");
            entries.push(entry);
            let limit = if entries.iter().map(|entry| entry.cells).sum::<usize>() > MOST_CELLS {
                format!("one drawing takes shapes of {MOST_CELLS} cells in all")
            } else if entries.len() > MOST_IN_A_PDF {
                format!("one PDF takes {MOST_IN_A_PDF} puzzles and shapes")
            } else if entries.len() > MOST_ON_A_SHEET && format != Format::Pdf {
                let format = format.name();
                format!("one {format} takes {MOST_ON_A_SHEET} puzzles and shapes, and a PDF {MOST_IN_A_PDF}")
            } else {
                return Ok(());
            };
            Err(Stop::error(format!("{name} is one too many: {limit}. Split the input")))
        });
    }
}
