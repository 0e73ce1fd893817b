//! Files to numbered puzzles and shapes, in chunks.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tilefold::input::{Entry, Reader};

use super::inputs::Inputs;
use crate::language::{Phrase, Say};
use crate::output::console::Stop;
use crate::output::interrupt::PendingOutput;
use crate::source::{self, Opened};

pub struct Item {
    /// Among the puzzles, or among the shapes.
    pub number: u64,
    pub line: u64,
    pub entry: Entry,
}

pub struct Chunk {
    pub file: Arc<Phrase>,
    pub items: Vec<Item>,
    /// The error that ends the input after these items.
    pub stop: Option<Stop>,
    pub pending: PendingOutput,
}

/// The chunks up to the first error. A chunk ends at its size, and before any read, which might wait.
pub struct Chunks {
    inputs: Inputs,
    /// The workers set it, by how long their chunks take.
    size: Arc<AtomicUsize>,
    /// The nets that are named by an option, in place of files.
    nets: Option<Chunk>,
    unopened: VecDeque<PathBuf>,
    file: Option<File>,
    puzzles: u64,
    shapes: u64,
}

struct File {
    path: PathBuf,
    name: Arc<Phrase>,
    reader: Reader<Opened>,
}

impl Chunks {
    pub fn new(inputs: Inputs, size: Arc<AtomicUsize>) -> Result<Self, Stop> {
        let nets = numbered_nets(&inputs)?;
        let paths = inputs.paths().into_iter().map(PathBuf::from);
        let unopened = if nets.is_some() { VecDeque::new() } else { paths.collect() };
        Ok(Self { inputs, size, nets, unopened, file: None, puzzles: 0, shapes: 0 })
    }

    /// The next items of the open file, which is closed if there are none.
    fn read(&mut self) -> Option<Chunk> {
        let File { path, name, reader } = self.file.as_mut()?;
        let size = self.size.load(Relaxed);
        let mut next = reader.next();
        if next.is_none() {
            self.file = None;
            return None;
        }
        let mut chunk = Chunk::new(Arc::clone(name), Vec::with_capacity(size));
        while let Some(read) = next {
            let entry = match read {
                Ok(entry) => entry,
                Err(error) => {
                    return Some(Chunk { stop: Some(source::misread(path, error)), ..chunk });
                }
            };
            self.puzzles += u64::from(matches!(entry, Entry::Puzzle(_) | Entry::Draft(_)));
            let is_shape = matches!(entry, Entry::Shape(_) | Entry::Certificate(_));
            self.shapes += u64::from(is_shape);
            let number = if is_shape { self.shapes } else { self.puzzles };
            chunk.items.push(Item { number, line: reader.line(), entry });
            if chunk.items.len() == size {
                break;
            }
            next = reader.next_without_waiting();
        }
        Some(chunk)
    }
}

impl Iterator for Chunks {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let chunk = loop {
            if let Some(chunk) = self.nets.take().or_else(|| self.read()) {
                break chunk;
            }
            let path = self.unopened.pop_front()?;
            let name = Arc::new(source::name(&path));
            match source::open(&path) {
                Ok(opened) => {
                    self.file = Some(File { path, name, reader: self.inputs.reader(opened) })
                }
                Err(stop) => break Chunk { stop: Some(stop), ..Chunk::new(name, Vec::new()) },
            }
        };
        if chunk.stop.is_some() {
            self.unopened.clear();
        }
        Some(chunk)
    }
}

impl Chunk {
    fn new(file: Arc<Phrase>, items: Vec<Item>) -> Self {
        Self { file, items, stop: None, pending: PendingOutput::new() }
    }
}

fn numbered_nets(inputs: &Inputs) -> Result<Option<Chunk>, Stop> {
    let mut nets = inputs.numbered.nets()?;
    nets.extend((1..).zip(&inputs.questions));
    // A net's number is its line in the list.
    let items: Vec<_> = (1..)
        .zip(nets)
        .map(|(number, (net, shape))| Item {
            number,
            line: net as u64,
            entry: Entry::Shape(shape.clone()),
        })
        .collect();
    let option = if inputs.questions.is_empty() { "--net" } else { "--quiz" };
    Ok((!items.is_empty()).then(|| Chunk::new(Arc::new(option.to_phrase()), items)))
}
