//! From the flags and the input to a drawing that is ready to be written.

use std::num::NonZeroUsize;

use tilefold::draw::{self, Drawing};

use super::flags::{Draw, Ink};
use super::output::Format;
use super::picture::{self, Reading, Shapes, Solutions};
use crate::language::{self, commas, phrase, say};
use crate::output::console::{Console, Message, Stop};

impl Draw {
    pub(super) fn drawing(
        self,
        threads: NonZeroUsize,
        console: &mut Console,
    ) -> Result<Drawing, Stop> {
        let format = self.output.format;
        let solutions = if self.solution {
            Solutions::InPlace
        } else if format == Format::Pdf && !self.no_answers && !self.bare {
            Solutions::AtTheBack
        } else {
            Solutions::Hidden
        };
        let shapes = if self.cut_out {
            Shapes::CutOut
        } else if self.worksheet || self.quiz.is_some() || self.no_answers {
            Shapes::Questions
        } else {
            Shapes::Folded
        };
        let for_puzzles = [("--intro", self.intro), ("--sort", self.sort)];
        let reading = Reading {
            format,
            solutions,
            shapes,
            shows_tilings: !self.worksheet && !self.cut_out,
            is_sorted: self.sort,
            only_puzzles: for_puzzles.into_iter().find(|option| option.1).map(|option| option.0),
        };
        let dimension = self.inputs.cube();
        let inputs = match self.quiz {
            Some(number) => self.inputs.with_quiz(number)?,
            None => self.inputs,
        };
        let (drawing, found) = picture::read(inputs, reading, threads, console)?;

        // These are not refused, since a script may give the same options for any input.
        let has_answers = found.puzzles > 1 && !self.bare;
        let idle = [
            ("--solution", self.solution && found.puzzles == 0),
            ("--sort", self.sort && found.puzzles + found.drafts == 1),
            ("--worksheet", self.worksheet && found.shapes == 0),
            ("--cut-out", self.cut_out && found.shapes == 0),
            ("--no-answers", self.no_answers && !has_answers && found.shapes == 0),
        ];
        for (option, _) in idle.into_iter().filter(|option| option.1) {
            console.show(&Message::note(phrase!("option-does-nothing", option)));
        }
        let mut drawing = drawing
            .language(language::chosen())
            .ink(if self.ink == Some(Ink::Black) { draw::Ink::Black } else { draw::Ink::Colour })
            .intro(self.intro)
            .bound(self.bound)
            .bare(self.bare);
        if let Some(number) = self.quiz {
            drawing = drawing.title(&say!("title-quiz", number, dimension));
        }
        if let Some(title) = &self.title {
            note_missing_characters(title, format, console);
            drawing = drawing.title(title);
        }
        if let Some(per_page) = self.per_page {
            drawing = drawing.per_page(per_page);
        }
        if let Some(size) = self.paper {
            drawing = drawing.paper_size(size);
        }
        console.progress().set(|| phrase!("drawing-now"));
        Ok(drawing)
    }
}

fn note_missing_characters(title: &str, format: Format, console: &mut Console) {
    let named = |&character: &char| format!("{character} (U+{:04X})", u32::from(character));
    let missing = commas(draw::missing_characters(title).iter().map(named));
    if !missing.is_empty() {
        console.show(&Message::note(match format {
            Format::Svg => phrase!("font-lacks-in-svg", missing),
            _ => phrase!("font-lacks", missing),
        }));
    }
}
