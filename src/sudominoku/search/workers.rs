//! One count on several threads: a worker with work gives some to any that has none.

use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use fearless_simd::Level;

use super::SLICE;
use super::forest::Forest;
use super::tally::{Count, Tally};
use super::tree::{Step, Tree};
use crate::sudominoku::Puzzle;

pub struct Workers<'a> {
    puzzle: &'a Puzzle,
    level: Level,
    shared: Mutex<Shared<'a>>,
    changed: Condvar,
}

struct Shared<'a> {
    /// The parts that no worker holds.
    spare: &'a mut Vec<Forest>,
    tally: &'a mut Tally,
    busy: usize,
    idle: usize,
    stopped: bool,
}

impl<'a> Workers<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        level: Level,
        parts: &'a mut Vec<Forest>,
        tally: &'a mut Tally,
    ) -> Self {
        let shared = Shared { stopped: tally.is_full(), spare: parts, tally, busy: 0, idle: 0 };
        Self { puzzle, level, shared: Mutex::new(shared), changed: Condvar::new() }
    }

    /// Works on the parts, and hands back those that are unfinished.
    pub fn run(self, threads: NonZeroUsize, keep_going: impl FnMut(Count) -> bool) {
        if threads.get() == 1 {
            return self.work(keep_going);
        }
        thread::scope(|scope| {
            for _ in 1..threads.get() {
                // If the system has no thread to give, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.work(|_| true));
            }
            // Without this, a panic in `keep_going` would wait for the whole count.
            let _stop = StopOnDrop(&self);
            self.work(keep_going);
        });
    }

    fn work(&self, mut keep_going: impl FnMut(Count) -> bool) {
        let mut scratch = Tree::empty(self.level);
        while let Some(mut part) = self.take() {
            let unfinished = loop {
                let has_more = self.search_slice(&mut part, &mut scratch);
                let so_far = self.lock().tally.count(false);
                let go_on = keep_going(so_far);
                let mut shared = self.lock();
                shared.stopped |= !go_on || shared.tally.is_full();
                if shared.stopped || !has_more {
                    break has_more.then_some(part);
                }
                if shared.idle > shared.spare.len()
                    && let Some(share) = part.split()
                {
                    shared.spare.push(share);
                    self.changed.notify_one();
                }
            };
            let mut shared = self.lock();
            shared.spare.extend(unfinished);
            shared.busy -= 1;
            if shared.idle > 0 && (shared.stopped || shared.busy == 0) {
                self.changed.notify_all();
            }
        }
    }

    /// The next part to work on, waiting for one while any other worker might yet give one.
    fn take(&self) -> Option<Forest> {
        let mut shared = self.lock();
        while !shared.stopped {
            if let Some(part) = shared.spare.pop() {
                shared.busy += 1;
                return Some(part);
            }
            if shared.busy == 0 {
                break;
            }
            shared.idle += 1;
            shared = self.changed.wait(shared).unwrap_or_else(PoisonError::into_inner);
            shared.idle -= 1;
        }
        None
    }

    /// Returns whether there is more to search in the part.
    fn search_slice(&self, part: &mut Forest, scratch: &mut Tree) -> bool {
        let mut budget = SLICE;
        loop {
            let solution = match part.advance(&mut budget) {
                Step::Found(solution) => solution,
                Step::Paused => return true,
                Step::Exhausted => return false,
            };
            scratch.start(self.puzzle, Some(solution.grid()));
            let mut layouts = 0;
            let mut no_limit = u64::MAX;
            while let Step::Found(_) = scratch.advance(&mut no_limit) {
                layouts += 1;
            }
            let mut shared = self.lock();
            shared.tally.add(layouts);
            if shared.tally.is_full() {
                return true;
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct StopOnDrop<'w, 'a>(&'w Workers<'a>);

impl Drop for StopOnDrop<'_, '_> {
    fn drop(&mut self) {
        self.0.lock().stopped = true;
        self.0.changed.notify_all();
    }
}
