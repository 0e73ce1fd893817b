//! What neither a picture nor a model can show.

use tilefold::draw::DrawError;
use tilefold::nets::tiling::{Certificate, Tiling};

use crate::batch::Label;
use crate::language::phrase;
use crate::output::console::{Message, Stop};
use crate::output::report::Report;

/// The tiling, if it is one. A picture of one that is not would mislead.
pub fn verified<'a, T>(
    label: Label<'_>,
    certificate: &'a Certificate,
    report: &mut Report<T>,
) -> Option<&'a Tiling> {
    let note = |flaw| Message::note(phrase!("drawn-without-tiling", shape = label.shape(), flaw));
    certificate.verify().map_err(|flaw| report.fail(note(flaw))).ok()
}

pub fn nothing_to_draw() -> Stop {
    Stop::error(phrase!("nothing-to-draw"))
}

pub fn undrawable(label: Label<'_>, error: &DrawError) -> Stop {
    Stop::error(phrase!("cannot-draw", shape = label.shape(), error))
}
