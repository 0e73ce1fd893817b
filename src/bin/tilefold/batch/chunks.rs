//! Files to numbered puzzles and shapes, in chunks.

use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tilefold::input::{Entry, ReadError, Reader};
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::{Draft, Puzzle};

use super::inputs::Inputs;
use crate::language::{Phrase, Say};
use crate::output::console::{Message, Stop};
use crate::output::interrupt::PendingOutput;
use crate::source::{self, Opened};

pub enum Item {
    Puzzle(Puzzle),
    Draft(Draft),
    Shape(Shape),
    Certificate(Box<Certificate>),
    Note(Message),
    Stop(Stop),
}

pub struct Chunk {
    pub file: Arc<Phrase>,
    /// Each with its number and line.
    pub items: Vec<(u64, u64, Item)>,
    pub pending: PendingOutput,
}

impl Inputs {
    /// Hands every item to `deliver`, up to and including the first error, which is an item too.
    /// A chunk goes out when it has `chunk_size` items, and before any read, which might block.
    pub(super) fn read(
        self,
        chunk_size: &AtomicUsize,
        mut deliver: impl FnMut(Chunk) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut nets = self.numbered.nets()?;
        nets.extend((1..).zip(&self.questions));
        if !nets.is_empty() {
            // A net's number is its line in the list.
            let item = |(number, (net, shape)): (_, (_, &Shape))| {
                (number, net as u64, Item::Shape(shape.clone()))
            };
            let items = (1..).zip(nets).map(item).collect();
            let option = if self.questions.is_empty() { "--net" } else { "--quiz" };
            let file = Arc::new(option.to_phrase());
            return deliver(Chunk { file, items, pending: PendingOutput::new() });
        }
        let outbox = RefCell::new(Outbox {
            file: Arc::default(),
            items: Vec::new(),
            deliver,
            refused: None,
        });
        let mut numbers = Numbers::default();
        for path in self.paths() {
            outbox.borrow_mut().file = Arc::new(source::name(path));
            let read = source::open(path).and_then(|file| {
                let read = self.read_file(file, &outbox, &mut numbers, chunk_size);
                read.map_err(|error| source::misread(path, error))
            });
            let mut outbox = outbox.borrow_mut();
            let stop = read.err();
            let is_last = stop.is_some();
            outbox.items.extend(stop.map(|stop| (0, 0, Item::Stop(stop))));
            if outbox.send().is_err() || is_last {
                return outbox.refused.take().map_or(Ok(()), Err);
            }
        }
        Ok(())
    }

    fn read_file<D: FnMut(Chunk) -> Result<(), Stop>>(
        &self,
        file: Opened,
        outbox: &RefCell<Outbox<D>>,
        numbers: &mut Numbers,
        chunk_size: &AtomicUsize,
    ) -> Result<(), ReadError> {
        let is_terminal = file.is_terminal;
        let mut reader = Reader::new(FlushBeforeRead { file, outbox });
        if is_terminal {
            reader = reader.interactive();
        }
        if let Some(problem) = self.problem {
            reader = reader.problem(problem);
        }
        if self.are_certificates {
            reader = reader.certificates();
        }
        if self.takes_drafts {
            reader = reader.drafts();
        }
        if self.are_for_verdicts {
            reader = reader.for_verdicts();
        }
        if let Some(cube) = self.numbered.dim {
            reader = reader.cube(cube);
        }
        while let Some(entry) = reader.next() {
            let mut outbox = outbox.borrow_mut();
            let (number, item) = match entry? {
                Entry::Puzzle(puzzle) => (next(&mut numbers.puzzles), Item::Puzzle(puzzle)),
                Entry::Draft(draft) => (next(&mut numbers.puzzles), Item::Draft(draft)),
                Entry::Shape(shape) => (next(&mut numbers.shapes), Item::Shape(shape)),
                Entry::Certificate(read) => (next(&mut numbers.shapes), Item::Certificate(read)),
                Entry::Note(note) => (0, Item::Note(Message::note_in(&outbox.file, &note))),
                _ => unreachable!("the library has no other entry"),
            };
            outbox.items.push((number, reader.line(), item));
            if outbox.items.len() >= chunk_size.load(Relaxed) {
                outbox.send()?;
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Numbers {
    puzzles: u64,
    shapes: u64,
}

fn next(number: &mut u64) -> u64 {
    *number += 1;
    *number
}

/// The items read and not yet delivered.
struct Outbox<D> {
    file: Arc<Phrase>,
    items: Vec<(u64, u64, Item)>,
    deliver: D,
    /// Why `deliver` takes no more.
    refused: Option<Stop>,
}

impl<D: FnMut(Chunk) -> Result<(), Stop>> Outbox<D> {
    /// A refusal comes back as a failed read, which is how it gets out through the reader.
    fn send(&mut self) -> io::Result<()> {
        if self.refused.is_none() && !self.items.is_empty() {
            let room = Vec::with_capacity(self.items.len());
            let items = std::mem::replace(&mut self.items, room);
            let chunk =
                Chunk { file: Arc::clone(&self.file), items, pending: PendingOutput::new() };
            self.refused = (self.deliver)(chunk).err();
        }
        self.refused.as_ref().map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
    }
}

/// A file that empties the outbox before each read, so that no answer waits for more input.
struct FlushBeforeRead<'a, D> {
    file: Opened,
    outbox: &'a RefCell<Outbox<D>>,
}

impl<D: FnMut(Chunk) -> Result<(), Stop>> Read for FlushBeforeRead<'_, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.outbox.borrow_mut().send()?;
        self.file.read(buffer)
    }
}
