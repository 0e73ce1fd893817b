//! Answering a stream of puzzles and shapes on every core, in input order, in constant memory.
//!
//! One thread reads and cuts the input into chunks, workers turn chunks into reports, and the
//! calling thread prints the reports in order. With one thread, the same steps simply take turns.

mod report;
mod source;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

pub use self::report::Report;
use self::source::{Chunk, Item};
pub use self::source::{Inputs, Label};
use crate::console::{Console, Stop};

/// A chunk should take about this long: enough to be worth handing over, and too short to notice.
const CHUNK_MICROSECONDS: u128 = 2000;
const LARGEST_CHUNK: usize = 512;
/// Room for the other workers to go on while one puzzle is slow.
const CHUNKS_AHEAD_PER_THREAD: usize = 12;
/// A bound on memory, however many cores there are.
const MOST_CHUNKS_AHEAD: usize = 96;

/// What a command does with each entry. It runs on any thread, and prints through the report.
pub trait Answer: Send + Sync + 'static {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report);
    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report);
}

struct Batch<A> {
    answer: A,
    /// How many items the next chunk should have, going by how long the last one took.
    chunk_size: AtomicUsize,
}

impl<A: Answer> Batch<A> {
    fn work(&self, chunk: Chunk) -> Report {
        let (start, size) = (Instant::now(), chunk.items.len());
        let mut report = Report::new(chunk.unprinted);
        for (number, line, item) in chunk.items {
            let label = Label { file: &chunk.file, line, number };
            match item {
                Item::Puzzle(puzzle) => self.answer.puzzle(label, &puzzle, &mut report),
                Item::Shape(shape) => self.answer.shape(label, &shape, &mut report),
                Item::Note(note) => report.say(note),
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
    inputs: Inputs,
    threads: NonZeroUsize,
    answer: impl Answer,
    console: &mut Console,
) -> Result<(), Stop> {
    let batch = Arc::new(Batch { answer, chunk_size: AtomicUsize::new(1) });
    if threads.get() == 1 {
        return inputs.read(&batch.chunk_size, |chunk| batch.work(chunk).print(console));
    }
    let ahead = (CHUNKS_AHEAD_PER_THREAD * threads.get()).min(MOST_CHUNKS_AHEAD);
    let (to_printer, reports) = mpsc::sync_channel::<Receiver<Report>>(ahead);
    let (to_workers, chunks) = mpsc::channel::<(Chunk, SyncSender<Report>)>();
    let chunks = Arc::new(Mutex::new(chunks));
    // Not scoped threads: when printing stops early, the reader may wait on a terminal for ever.
    for _ in 0..threads.get().min(ahead) {
        let (batch, chunks) = (Arc::clone(&batch), Arc::clone(&chunks));
        spawn(move || {
            while let Some((chunk, reply)) =
                chunks.lock().ok().and_then(|chunks| chunks.recv().ok())
            {
                // It fails only if printing has stopped.
                let _ = reply.send(batch.work(chunk));
            }
        })?;
    }
    let reader = spawn(move || {
        let _ = inputs.read(&batch.chunk_size, |chunk| {
            let (reply, report) = mpsc::sync_channel(1);
            to_workers.send((chunk, reply)).map_err(|_| Stop::ClosedPipe)?;
            to_printer.send(report).map_err(|_| Stop::ClosedPipe)
        });
    })?;
    let crashed =
        || Stop::error("a thread crashed, so the answers stop here: this is a bug in tilefold");
    for report in reports {
        report.recv().map_err(|_| crashed())?.print(console)?;
    }
    reader.join().map_err(|_| crashed())
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<thread::JoinHandle<()>, Stop> {
    let spawned = thread::Builder::new().spawn(work);
    spawned.map_err(|error| {
        Stop::error(format!("cannot start a thread ({error}): try a lower --threads"))
    })
}
