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

/// Passes the result of `work` on each job to `consume`, in order.
///
/// One thread takes the jobs, `threads` work, and the calling thread consumes. With one thread, the
/// three steps simply take turns.
pub fn in_order<Job: Send + 'static, Done: Send + 'static>(
    threads: NonZeroUsize,
    mut jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
    mut consume: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if threads.get() == 1 {
        return jobs.try_for_each(|job| consume(work(job)));
    }
    let ahead = (JOBS_AHEAD_PER_THREAD * threads.get()).min(MOST_JOBS_AHEAD);
    let (to_consumer, results) = mpsc::sync_channel::<Receiver<Done>>(ahead);
    let (to_workers, queue) = mpsc::channel::<(Job, SyncSender<Done>)>();
    let queue = Arc::new(Mutex::new(queue));
    let work = Arc::new(work);
    // The threads are not scoped: when printing stops early, the producer may wait on a terminal for ever.
    for _ in 0..threads.get().min(ahead) {
        let queue = Arc::clone(&queue);
        let work = Arc::clone(&work);
        spawn(move || {
            while let Some((job, reply)) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                // It fails only if the consumer has stopped.
                let _ = reply.send(work(job));
            }
        })?;
    }
    let producer = spawn(move || {
        for job in jobs {
            let (reply, result) = mpsc::sync_channel(1);
            if to_workers.send((job, reply)).is_err() || to_consumer.send(result).is_err() {
                break;
            }
        }
    })?;
    let crashed = || Stop::error(phrase!("thread-crashed"));
    for result in results {
        consume(result.recv().map_err(|_| crashed())?)?;
    }
    producer.join().map_err(|_| crashed())
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<thread::JoinHandle<()>, Stop> {
    let spawned = thread::Builder::new().spawn(work);
    spawned.map_err(|error| Stop::error(phrase!("cannot-start-thread", error)))
}
