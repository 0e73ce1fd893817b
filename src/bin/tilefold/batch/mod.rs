//! Answering a stream of puzzles and shapes on every core, in input order, in constant memory.

mod chunks;
mod inputs;
mod label;
mod numbered;
mod ordered;
mod puzzles_only;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::{Draft, Puzzle};

use self::chunks::{Chunk, Item};
pub use self::inputs::{Files, Inputs, Shapes};
pub use self::label::Label;
pub use self::ordered::{Submit, in_order};
pub use self::puzzles_only::{PuzzlesOnly, fail_if_unsolvable};
use crate::language::phrase;
use crate::output::console::{Console, Message, Stop};
use crate::output::report::{Receive, Report};

/// A chunk should take about this long: enough to be worth handing over, and too short to notice.
const CHUNK_MICROSECONDS: u128 = 2000;
const LARGEST_CHUNK: usize = 512;

/// What a command does with each entry. It runs on any thread, and prints, or hands the command
/// values of the type `T`, through the report.
pub trait Answer<T = ()>: Send + Sync + 'static {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report<T>);
    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<T>);

    /// Answers a line of `nets tile`. To most commands it is only a shape.
    fn certificate(&self, label: Label<'_>, certificate: &Certificate, report: &mut Report<T>) {
        self.shape(label, certificate.shape(), report);
    }

    /// Answers a draft, which comes only from inputs [`with_drafts`](Inputs::with_drafts).
    fn draft(&self, _: Label<'_>, _: &Draft, report: &mut Report<T>) {
        report.stop(Stop::error(phrase!("draft-for-puzzle")));
    }

    /// Deals with text that the reader skipped, such as a title.
    fn skipped(&self, note: Message, report: &mut Report<T>) {
        report.show(note);
    }
}

/// Answers everything in the inputs. Answers before an error in the input stay printed.
pub fn run(
    inputs: impl Into<Inputs>,
    threads: NonZeroUsize,
    answer: impl Answer,
    console: &mut Console,
) -> Result<(), Stop> {
    run_with_values(inputs.into(), threads, Box::new(answer), console, &mut |(), _| Ok(()))
}

/// Works as [`run`] does, and passes the workers' values to `receive`, in the order of the input.
pub fn run_with_values<T: Send + 'static>(
    inputs: Inputs,
    threads: NonZeroUsize,
    answer: Box<dyn Answer<T>>,
    console: &mut Console,
    receive: Receive<'_, T>,
) -> Result<(), Stop> {
    // The workers tell the reader how many items the next chunk should have.
    let chunk_size = Arc::new(AtomicUsize::new(1));
    let readers_chunk_size = Arc::clone(&chunk_size);
    in_order(
        threads,
        move |submit| inputs.read(&readers_chunk_size, submit),
        move |chunk| answer_chunk(&*answer, chunk, &chunk_size),
        |report| report.deliver(console, receive),
    )
}

fn answer_chunk<T: 'static>(
    answer: &dyn Answer<T>,
    chunk: Chunk,
    chunk_size: &AtomicUsize,
) -> Report<T> {
    let start = Instant::now();
    let size = chunk.items.len();
    let mut report = Report::new(chunk.pending);
    for (number, line, item) in chunk.items {
        let label = Label { file: &chunk.file, line, number };
        match item {
            Item::Puzzle(puzzle) => answer.puzzle(label, &puzzle, &mut report),
            Item::Draft(draft) => answer.draft(label, &draft, &mut report),
            Item::Shape(shape) => answer.shape(label, &shape, &mut report),
            Item::Certificate(read) => answer.certificate(label, &read, &mut report),
            Item::Note(note) => answer.skipped(note, &mut report),
            Item::Stop(stop) => report.stop(stop),
        }
    }
    let fitting = size as u128 * CHUNK_MICROSECONDS / start.elapsed().as_micros().max(1);
    // It grows by steps, so that one quick puzzle does not bunch up hundreds of slow ones.
    let most = (2 * chunk_size.load(Relaxed)).min(LARGEST_CHUNK);
    chunk_size.store(fitting.clamp(1, most as u128) as usize, Relaxed);
    report
}
