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
use std::time::{Duration, Instant};

use tilefold::input::Entry;
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::{Draft, Puzzle};

use self::chunks::{Chunk, Chunks, Item};
pub use self::inputs::{Files, Inputs, Shapes};
pub use self::label::Label;
pub use self::ordered::in_order;
pub use self::puzzles_only::{PuzzlesOnly, fail_if_unsolvable};
use crate::language::{phrase, thousands};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::{Receive, Report};

/// A chunk should take about this long: enough to be worth handing over, and too short to notice.
const CHUNK_MICROSECONDS: u128 = 2000;
const LARGEST_CHUNK: usize = 512;
/// Starting threads takes about this long, so less work than this is done without them.
const WORTH_THREADS: Duration = Duration::from_millis(1);

/// What a command does with each entry. It runs on any thread, and prints, or hands the command
/// values of the type `T`, through the report.
pub trait Answer<T = ()>: Send + Sync + 'static {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report<T>);
    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<T>);

    /// Whether an entry nearly always takes microseconds, so that a small input needs no threads.
    fn is_quick(&self) -> bool {
        false
    }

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
    // Progress would get in the way of a person who is typing.
    let progress = (!inputs.are_typed()).then(|| console.progress());
    let size = Arc::new(AtomicUsize::new(1));
    let mut chunks = Chunks::new(inputs, Arc::clone(&size))?;
    let mut answered = 0;
    let mut worked = Duration::ZERO;
    while answer.is_quick() && worked < WORTH_THREADS {
        let Some(chunk) = chunks.next() else { return Ok(()) };
        let done = answer_chunk(&*answer, chunk, &size);
        answered += done.entries;
        worked += done.time;
        done.report.deliver(console, receive)?;
    }
    let mut count = |more: u64| {
        answered += more;
        if let Some(progress) = &progress {
            progress.set(|| phrase!("done-so-far", count = thousands(answered)));
        }
    };
    count(0);
    let work = move |chunk| answer_chunk(&*answer, chunk, &size);
    in_order(threads, chunks, work, |done| {
        done.report.deliver(console, receive).map(|()| count(done.entries))
    })
}

struct Done<T> {
    report: Report<T>,
    /// How many puzzles and shapes it answers.
    entries: u64,
    time: Duration,
}

fn answer_chunk<T: 'static>(answer: &dyn Answer<T>, chunk: Chunk, size: &AtomicUsize) -> Done<T> {
    let start = Instant::now();
    let mut report = Report::new(chunk.pending);
    let mut entries = chunk.items.len() as u64;
    for &Item { number, line, ref entry } in &chunk.items {
        let label = Label { file: &chunk.file, line, number };
        match entry {
            Entry::Puzzle(puzzle) => answer.puzzle(label, puzzle, &mut report),
            Entry::Draft(draft) => answer.draft(label, draft, &mut report),
            Entry::Shape(shape) => answer.shape(label, shape, &mut report),
            Entry::Certificate(read) => answer.certificate(label, read, &mut report),
            Entry::Note(note) => {
                answer.skipped(Message::note_in(&chunk.file, note), &mut report);
                entries -= 1;
            }
            _ => unreachable!("the library has no other entry"),
        }
    }
    if let Some(stop) = chunk.stop {
        report.stop(stop);
    }
    let time = start.elapsed();
    let fitting = chunk.items.len() as u128 * CHUNK_MICROSECONDS / time.as_micros().max(1);
    // It grows by steps, so that one quick puzzle does not bunch up hundreds of slow ones.
    let most = (2 * size.load(Relaxed)).min(LARGEST_CHUNK);
    size.store(fitting.clamp(1, most as u128) as usize, Relaxed);
    Done { report, entries, time }
}
