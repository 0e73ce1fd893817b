//! The one shape of a GLB or STL file.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use tilefold::draw::Model;
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

use super::output::Format;
use crate::batch::{self, Answer, Inputs, Label, Report};
use crate::console::{Console, Message, Stop};

pub fn read(inputs: Inputs, format: Format, console: &mut Console) -> Result<Model, Stop> {
    let model = Arc::new(OnceLock::new());
    // One thread, so that the first shape is the first to be seen.
    batch::run(
        inputs,
        NonZeroUsize::MIN,
        Modelling { format, model: Arc::clone(&model) },
        console,
    )?;
    model.get().cloned().ok_or_else(super::nothing_to_draw)
}

struct Modelling {
    format: Format,
    model: Arc<OnceLock<Model>>,
}

impl Answer for Modelling {
    fn puzzle(&self, label: Label<'_>, _: &Puzzle, report: &mut Report) {
        let (puzzle, format) = (label.named("puzzle"), self.format.name());
        report.stop(Stop::error(format!(
            "{puzzle} is flat, and {format} is for shapes: draw it as .svg, .png or .pdf"
        )));
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        let (name, format) = (label.named("shape"), self.format.name());
        match Model::shape(shape).map(|model| self.model.set(model)) {
            Err(error) => report.stop(super::undrawable(label, &error)),
            Ok(Err(_)) => report.stop(Stop::error(format!(
                "{name} is one too many: {format} takes one shape, and .svg, .png and .pdf take many"
            ))),
            Ok(Ok(())) if self.format == Format::Glb => {
                if let Err(reason) = shape.fold_with_clashes() {
                    report.say(Message::note(format!("{name} cannot fold, so it stands still: {reason}")));
                }
            }
            Ok(Ok(())) => {}
        }
    }
}
