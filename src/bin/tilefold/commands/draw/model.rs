//! The one shape of a GLB or STL file.

use std::num::NonZeroUsize;

use tilefold::draw::{DrawError, Model};
use tilefold::nets::Shape;
use tilefold::nets::tiling::Certificate;
use tilefold::sudominoku::Puzzle;

use super::output::Format;
use super::refusals::{nothing_to_draw, undrawable, verified};
use crate::batch::{self, Answer, Inputs, Label};
use crate::language::{Phrase, phrase};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;

pub fn read(inputs: Inputs, format: Format, console: &mut Console) -> Result<Model, Stop> {
    let mut first = None;
    let mut receive = |Made { name, model, note }, console: &mut Console| {
        if first.replace(model).is_some() {
            return Err(Stop::error(phrase!(
                "model-takes-one",
                shape = name,
                format = format.name()
            )));
        }
        note.iter().for_each(|note| console.show(note));
        Ok(())
    };
    // A second shape is an error, so more threads would only make models to throw away.
    let threads = NonZeroUsize::MIN;
    batch::run_with_values(inputs, threads, Box::new(Modeller(format)), console, &mut receive)?;
    first.ok_or_else(nothing_to_draw)
}

struct Made {
    /// How a message names the shape.
    name: Phrase,
    model: Model,
    note: Option<Message>,
}

struct Modeller(Format);

impl Answer<Made> for Modeller {
    fn puzzle(&self, label: Label<'_>, _: &Puzzle, report: &mut Report<Made>) {
        let puzzle = label.puzzle();
        report.stop(Stop::error(phrase!("puzzle-is-flat", puzzle, format = self.0.name())));
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<Made>) {
        let reason = shape.fold_with_clashes().err().filter(|_| self.0 == Format::Glb);
        let note = |reason| Message::note(phrase!("stands-still", shape = label.shape(), reason));
        give(label, Model::shape(shape), reason.map(note), report);
    }

    fn certificate(&self, label: Label<'_>, certificate: &Certificate, report: &mut Report<Made>) {
        match verified(label, certificate, report) {
            Some(tiling) => give(label, Model::tiling(tiling), None, report),
            None => self.shape(label, certificate.shape(), report),
        }
    }
}

fn give(
    label: Label<'_>,
    model: Result<Model, DrawError>,
    note: Option<Message>,
    report: &mut Report<Made>,
) {
    match model {
        Ok(model) => report.give(Made { name: label.shape(), model, note }),
        Err(error) => report.stop(undrawable(label, &error)),
    }
}
