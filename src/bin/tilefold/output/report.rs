//! What a worker has to say about a chunk, kept until it is that chunk's turn to print.

use std::fmt;
use std::io::Write;

use serde::Serialize;
use tilefold::internal::views::write_solution_keys;
use tilefold::sudominoku::Solution;

use crate::output::console::{Console, Message, Stop};
use crate::output::interrupt::{self, PendingOutput};

type Action = Box<dyn FnOnce(&mut Console) -> Result<(), Stop> + Send>;

/// Takes one value of a worker, on the thread that prints.
pub type Receive<'a, T> = &'a mut dyn FnMut(T, &mut Console) -> Result<(), Stop>;

/// `T` is the kind of value that the worker hands to the command, if it has any.
pub struct Report<T = ()> {
    /// The text for standard output.
    text: Vec<u8>,
    /// Everything else, each with the length that the text had then.
    events: Vec<(usize, Event<T>)>,
    _pending: PendingOutput,
}

enum Event<T> {
    Action(Action),
    Value(T),
}

impl<T> Report<T> {
    pub fn new(pending: PendingOutput) -> Self {
        Self { text: Vec::new(), events: Vec::new(), _pending: pending }
    }

    /// Hands a value to the command, which gets it at this point of the output.
    pub fn give(&mut self, value: T) {
        self.events.push((self.text.len(), Event::Value(value)));
    }

    /// Lets `write!` add to standard output, with no result to check.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.text.write_fmt(text).expect("a vector takes any text");
    }

    /// Adds to standard output, with no formatting to pay for.
    #[inline]
    pub fn push(&mut self, text: impl AsRef<[u8]>) {
        self.text.extend_from_slice(text.as_ref());
    }

    /// Adds an object, on a line of its own.
    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.text, object).expect("our objects have only string keys");
        self.push("\n");
    }

    pub fn puzzle_json<V: Serialize>(&mut self, puzzle: u64, view: V) {
        self.json(&OfPuzzle { puzzle, view });
    }

    pub fn shape_json<V: Serialize>(&mut self, shape: u64, view: V) {
        self.json(&OfShape { shape, view });
    }

    /// `listed` is the solution's number in a list of them all.
    pub fn solution_json(&mut self, puzzle: u64, listed: Option<u64>, solution: &Solution) {
        write!(self, "{{\"puzzle\":{puzzle},");
        if let Some(number) = listed {
            write!(self, "\"solution\":{number},");
        }
        write_solution_keys(solution, &mut self.text);
        self.push("}\n");
    }

    pub fn show(&mut self, message: Message) {
        self.in_turn(move |console| {
            console.show(&message);
            Ok(())
        });
    }

    pub fn fail(&mut self, message: Message) {
        self.in_turn(move |console| {
            console.fail(&message);
            Ok(())
        });
    }

    /// Ends the command at this point of the output.
    pub fn stop(&mut self, stop: Stop) {
        self.in_turn(|_| Err(stop));
    }

    /// Runs `action` once everything before it is printed: for long work, or endless output.
    pub fn in_turn(
        &mut self,
        action: impl FnOnce(&mut Console) -> Result<(), Stop> + Send + 'static,
    ) {
        self.events.push((self.text.len(), Event::Action(Box::new(action))));
    }

    /// Prints it all, and passes each value to `receive`, which may end the command there.
    pub fn deliver(self, console: &mut Console, receive: Receive<'_, T>) -> Result<(), Stop> {
        let mut printed = 0;
        for (length, event) in self.events {
            // A value does not flush the text before it, or a batch would make one write an entry.
            let action: Action = match event {
                Event::Action(action) => action,
                Event::Value(value) => match receive(value, console) {
                    Ok(()) => continue,
                    Err(stop) => Box::new(|_| Err(stop)),
                },
            };
            console.print(&self.text[printed..length])?;
            printed = length;
            action(console)?;
        }
        console.print(&self.text[printed..])?;
        if interrupt::requested() { Err(Stop::Interrupted) } else { Ok(()) }
    }
}

impl Report {
    pub fn print(self, console: &mut Console) -> Result<(), Stop> {
        self.deliver(console, &mut |(), _| Ok(()))
    }
}

#[derive(Serialize)]
struct OfPuzzle<V> {
    puzzle: u64,
    #[serde(flatten)]
    view: V,
}

#[derive(Serialize)]
struct OfShape<V> {
    shape: u64,
    #[serde(flatten)]
    view: V,
}

impl Default for Report {
    fn default() -> Self {
        Self::new(PendingOutput::new())
    }
}
