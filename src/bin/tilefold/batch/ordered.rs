//! Jobs done on every core and handed back in order, with a bounded number under way.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::language::phrase;
use crate::output::console::Stop;

/// This leaves room for the other workers to go on while one job is slow.
const JOBS_AHEAD_PER_THREAD: usize = 12;
/// This bounds the memory, however many cores there are.
const MOST_JOBS_AHEAD: usize = 96;

/// Takes one job, or says that no more are wanted.
pub type Submit<'a, Job> = &'a mut dyn FnMut(Job) -> Result<(), Stop>;

/// Passes the result of `work` on each job that `produce` submits to `consume`, in order.
///
/// One thread produces, `threads` work, and the calling thread consumes. With one thread, the three
/// steps simply take turns.
pub fn in_order<Job: Send + 'static, Done: Send + 'static>(
    threads: NonZeroUsize,
    produce: impl FnOnce(Submit<'_, Job>) -> Result<(), Stop> + Send + 'static,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
    mut consume: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if threads.get() == 1 {
        return produce(&mut |job| consume(work(job)));
    }
    let ahead = (JOBS_AHEAD_PER_THREAD * threads.get()).min(MOST_JOBS_AHEAD);
    let (to_consumer, results) = mpsc::sync_channel::<Receiver<Done>>(ahead);
    let (to_workers, jobs) = mpsc::channel::<(Job, SyncSender<Done>)>();
    let jobs = Arc::new(Mutex::new(jobs));
    let work = Arc::new(work);
    // The threads are not scoped: when printing stops early, the producer may wait on a terminal for ever.
    for _ in 0..threads.get().min(ahead) {
        let jobs = Arc::clone(&jobs);
        let work = Arc::clone(&work);
        spawn(move || {
            while let Some((job, reply)) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                // It fails only if the consumer has stopped.
                let _ = reply.send(work(job));
            }
        })?;
    }
    let producer = spawn(move || {
        produce(&mut |job| {
            let (reply, result) = mpsc::sync_channel(1);
            to_workers.send((job, reply)).map_err(|_| Stop::ClosedPipe)?;
            to_consumer.send(result).map_err(|_| Stop::ClosedPipe)
        })
    })?;
    let crashed = || Stop::error(phrase!("thread-crashed"));
    for result in results {
        consume(result.recv().map_err(|_| crashed())?)?;
    }
    producer.join().map_err(|_| crashed())?
}

fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<thread::JoinHandle<T>, Stop> {
    let spawned = thread::Builder::new().spawn(work);
    spawned.map_err(|error| Stop::error(phrase!("cannot-start-thread", error)))
}
