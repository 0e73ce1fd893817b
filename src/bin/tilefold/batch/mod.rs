//! Answering a stream of puzzles and shapes on every core, in input order, in constant memory.

mod inputs;
mod label;
mod numbered;
mod ordered;
mod puzzles_only;
mod report;
mod source;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::Puzzle;

pub use self::inputs::{Files, Inputs, Shapes};
pub use self::label::Label;
pub use self::ordered::in_order;
pub use self::puzzles_only::{PuzzlesOnly, fail_if_unsolvable};
pub use self::report::{Report, to_json};
use self::source::{Chunk, Item};
use crate::output::console::{Console, Message, Stop};

/// A chunk should take about this long: enough to be worth handing over, and too short to notice.
const CHUNK_MICROSECONDS: u128 = 2000;
const LARGEST_CHUNK: usize = 512;

/// What a command does with each entry. It runs on any thread, and prints through the report.
pub trait Answer: Send + Sync + 'static {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report);
    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report);

    /// A line of `nets tile`. To most commands it is only a shape.
    fn certificate(&self, label: Label<'_>, certificate: &Certificate, report: &mut Report) {
        self.shape(label, certificate.shape(), report);
    }

    /// Text that the reader skipped, such as a title.
    fn skipped(&self, note: Message, report: &mut Report) {
        report.say(note);
    }
}

struct Batch {
    /// Boxed, so that the reader is compiled once, not once a command.
    answer: Box<dyn Answer>,
    /// How many items the next chunk should have, going by how long the last one took.
    chunk_size: AtomicUsize,
}

impl Batch {
    fn run(self, inputs: Inputs, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let batch = Arc::new(self);
        let reading = Arc::clone(&batch);
        in_order(
            threads,
            console,
            move |submit| inputs.read(&reading.chunk_size, submit),
            move |chunk| batch.work(chunk),
        )
    }

    fn work(&self, chunk: Chunk) -> Report {
        let (start, size) = (Instant::now(), chunk.items.len());
        let mut report = Report::new(chunk.pending);
        for (number, line, item) in chunk.items {
            let label = Label { file: &chunk.file, line, number };
            match item {
                Item::Puzzle(puzzle) => self.answer.puzzle(label, &puzzle, &mut report),
                Item::Shape(shape) => self.answer.shape(label, &shape, &mut report),
                Item::Certificate(read) => self.answer.certificate(label, &read, &mut report),
                Item::Note(note) => self.answer.skipped(note, &mut report),
                Item::Stop(stop) => report.stop(stop),
            }
        }
        let fitting = size as u128 * CHUNK_MICROSECONDS / start.elapsed().as_micros().max(1);
        // It grows by steps, so that one quick puzzle does not bunch up hundreds of slow ones.
        let most = (2 * self.chunk_size.load(Relaxed)).min(LARGEST_CHUNK);
        self.chunk_size.store(fitting.clamp(1, most as u128) as usize, Relaxed);
        report
    }
}

/// Answers everything in the inputs. Answers before an error in the input stay printed.
pub fn run(
    inputs: impl Into<Inputs>,
    threads: NonZeroUsize,
    answer: impl Answer,
    console: &mut Console,
) -> Result<(), Stop> {
    Batch { answer: Box::new(answer), chunk_size: AtomicUsize::new(1) }.run(
        inputs.into(),
        threads,
        console,
    )
}
