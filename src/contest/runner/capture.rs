//! Reading a pipe on a thread of its own, in bounded memory.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

/// The longest wait for a pipe's end. Only a process that could not be ended holds it open.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Capture {
    kept: Kept,
    /// Disconnects when the thread ends.
    reading: Receiver<()>,
}

/// The last `most` bytes that were written.
#[derive(Clone)]
struct Kept {
    bytes: Arc<Mutex<Vec<u8>>>,
    most: usize,
}

impl Kept {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Kept {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes();
        bytes.extend_from_slice(new);
        let excess = bytes.len().saturating_sub(self.most);
        bytes.drain(..excess);
        Ok(new.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Capture {
    /// Keeps the first bytes, and then closes the pipe.
    pub fn head(pipe: impl Read + Send + 'static, most: usize) -> io::Result<Self> {
        Self::tail(pipe.take(most as u64), most)
    }

    /// Keeps the last bytes.
    pub fn tail(mut pipe: impl Read + Send + 'static, most: usize) -> io::Result<Self> {
        let kept = Kept { bytes: Arc::default(), most };
        let (mut sink, (alive, reading)) = (kept.clone(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            // A pipe that fails has ended, as far as anyone can tell.
            let _ = io::copy(&mut pipe, &mut sink);
            drop(alive);
        })?;
        Ok(Self { kept, reading })
    }

    pub fn is_full(&self) -> bool {
        self.kept.bytes().len() == self.kept.most
    }

    /// All that was captured. The processes that write to the pipe must have ended.
    pub fn finish(self) -> Vec<u8> {
        let _ = self.reading.recv_timeout(PATIENCE);
        mem::take(&mut self.kept.bytes())
    }
}
