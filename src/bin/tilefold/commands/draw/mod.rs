//! `tilefold draw`.

mod caption;
mod model;
mod output;
mod picture;

use std::num::NonZeroUsize;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use tilefold::draw::{self, DrawError, Drawing, Measures, PaperSize, PerPage};
use tilefold::nets::tiling::{Certificate, Tiling};

use self::output::{Format, Output};
use self::picture::{Reading, Shapes, Solutions};
use crate::batch::{Inputs, Label};
use crate::language::{self, Phrase, Say, all_of, commas, phrase, say};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;
use crate::output::{interrupt, whole_file};

const LONGEST_TITLE: usize = 200;
const DEFAULT_SIZE: f64 = 10.0;

/// Draw puzzles and shapes, as pictures, booklets, animations or models to print
///
/// The name of the output picks the format. SVG and PNG put everything on one sheet. PDF makes a
/// booklet of puzzles, with answers at the back, or a poster, worksheet or cut-out of shapes. GLB
/// shows one shape folding, and STL is one shape for a 3D printer. A line of `nets tile` is drawn as a patch of its tiling.
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold generate --count 12 | tilefold draw -o booklet.pdf
  tilefold nets list --dim 3 | tilefold draw -o poster.svg
  tilefold draw --quiz 1 --dim 3 -o worksheet.pdf
  tilefold draw --net 258 --cut-out -o cubes.pdf
  tilefold draw --net 17 -o fold.glb
  tilefold draw --net 17 --size 15 --clearance 0.3 -o piece.stl
  tilefold nets tile --net 17 | tilefold draw -o tiling.png")]
pub struct Draw {
    #[command(flatten)]
    inputs: Inputs,

    /// The file to write: .svg, .png, .pdf, .glb or .stl
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath, value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Output,

    /// Draw each puzzle solved
    #[arg(long)]
    solution: bool,

    /// A heading for the sheet, or for every page
    #[arg(long, value_name = "TEXT", value_parser = title, allow_hyphen_values = true)]
    title: Option<String>,

    /// Put the puzzles in order of grade and score, and number them in that order
    #[arg(long)]
    sort: bool,
    /// What to draw with [default: colour]
    #[arg(long, ignore_case = true)]
    ink: Option<Ink>,
    /// Draw each board or shape alone, with no caption or margin, for a layout of your own
    #[arg(long, conflicts_with_all = ["title", "per_page", "paper", "intro", "bound"])]
    bare: bool,
    /// Draw shapes with nothing that tells whether they fold; a PDF has the key on a later page
    #[arg(long, conflicts_with = "solution", help_heading = "Lessons")]
    worksheet: bool,
    /// Draw the page's quiz of this number as a worksheet, instead of files; --dim 3 is for the cube
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["paths", "net", "problem", "solution"], help_heading = "Lessons")]
    quiz: Option<u32>,
    /// Draw shapes to cut out of paper, with fold lines and glue tabs
    #[arg(long, conflicts_with_all = ["worksheet", "quiz", "no_answers"], help_heading = "Lessons")]
    cut_out: bool,

    /// Add a title page, a wider margin at the spine, and blank pages up to a multiple of four
    #[arg(long, help_heading = "PDF")]
    bound: bool,
    /// Start with a page that has the rules and a worked step
    #[arg(long, help_heading = "PDF")]
    intro: bool,
    /// How many to a page: 1, 2, 4 or 6 [default: up to 4 puzzles, 1 on a5, or a poster of shapes]
    #[arg(long, value_name = "N", value_parser = per_page, help_heading = "PDF")]
    per_page: Option<PerPage>,

    /// a0 to a5, letter, or a size such as 6x9in or 170x240mm [default: a4, or as large as a poster needs]
    #[arg(long, value_parser = paper, help_heading = "PDF")]
    paper: Option<PaperSize>,

    /// Leave out a booklet's answers; for shapes, make a worksheet with no key
    #[arg(long, conflicts_with = "solution", help_heading = "PDF")]
    no_answers: bool,

    /// The side of one cell, in millimetres [default: 10]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true, help_heading = "STL")]
    size: Option<f64>,

    /// The gap between printed copies that are fitted together, in millimetres [default: 0]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true, help_heading = "STL")]
    clearance: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ink {
    #[value(alias = "color")]
    Colour,
    /// Pure black on white, for a press or a photocopier
    Black,
}

fn title(text: &str) -> Result<String, Phrase> {
    match text.chars().count() {
        0..=LONGEST_TITLE => Ok(text.to_owned()),
        length => Err(phrase!("title-too-long", most = LONGEST_TITLE, length)),
    }
}

fn paper(text: &str) -> Result<PaperSize, Phrase> {
    text.parse().map_err(|error: draw::PaperSizeError| error.to_phrase())
}

fn millimetres(text: &str) -> Result<f64, Phrase> {
    text.parse().map_err(|_| phrase!("give-number"))
}

fn per_page(text: &str) -> Result<PerPage, Phrase> {
    match text {
        "1" => Ok(PerPage::One),
        "2" => Ok(PerPage::Two),
        "4" => Ok(PerPage::Four),
        "6" => Ok(PerPage::Six),
        _ => Err(phrase!("give-per-page")),
    }
}

impl Draw {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        self.refuse_idle_options()?;
        let measures =
            Measures::new(self.size.unwrap_or(DEFAULT_SIZE), self.clearance.unwrap_or(0.0))
                .map_err(|error| Stop::error(phrase!("check-measures", error)))?;
        interrupt::catch();
        let output = self.output.clone();
        whole_file::check(&output.path, self.inputs.paths())?;
        let bytes = match output.format {
            Format::Svg => self.drawing(threads, console)?.svg().into_bytes(),
            Format::Png => self.drawing(threads, console)?.png(),
            Format::Pdf => self.drawing(threads, console)?.pdf(),
            Format::Glb => model::read(self.inputs, Format::Glb, console)?.glb(),
            Format::Stl => model::read(self.inputs, Format::Stl, console)?.stl(measures),
        };
        whole_file::write(&output.path, &bytes)
    }

    /// An option that would do nothing is more likely a slip than meant.
    fn refuse_idle_options(&self) -> Result<(), Stop> {
        let format = self.output.format;
        let pictures: &[_] = &[Format::Svg, Format::Png, Format::Pdf];
        let [pdf, stl]: [&[_]; 2] = [&[Format::Pdf], &[Format::Stl]];
        let options = [
            ("--solution", self.solution, pictures),
            ("--title", self.title.is_some(), pictures),
            ("--sort", self.sort, pictures),
            ("--ink", self.ink.is_some(), pictures),
            ("--bare", self.bare, pictures),
            ("--worksheet", self.worksheet, pictures),
            ("--quiz", self.quiz.is_some(), pictures),
            ("--cut-out", self.cut_out, pictures),
            ("--bound", self.bound, pdf),
            ("--intro", self.intro, pdf),
            ("--per-page", self.per_page.is_some(), pdf),
            ("--paper", self.paper.is_some(), pdf),
            ("--no-answers", self.no_answers, pdf),
            ("--size", self.size.is_some(), stl),
            ("--clearance", self.clearance.is_some(), stl),
        ];
        let idle = options
            .into_iter()
            .find(|(_, is_given, formats)| *is_given && !formats.contains(&format));
        idle.map_or(Ok(()), |(option, _, formats)| {
            let formats = all_of(formats.iter().map(|format| format.name()));
            Err(Stop::error(phrase!("option-is-idle", option, formats, format = format.name())))
        })
    }

    fn drawing(self, threads: NonZeroUsize, console: &mut Console) -> Result<Drawing, Stop> {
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

/// The tiling, if it is one. A picture of one that is not would mislead.
fn verified<'a, T>(
    label: Label<'_>,
    certificate: &'a Certificate,
    report: &mut Report<T>,
) -> Option<&'a Tiling> {
    let note = |flaw| Message::note(phrase!("drawn-without-tiling", shape = label.shape(), flaw));
    certificate.verify().map_err(|flaw| report.fail(note(flaw))).ok()
}

fn nothing_to_draw() -> Stop {
    Stop::error(phrase!("nothing-to-draw"))
}

fn undrawable(label: Label<'_>, error: &DrawError) -> Stop {
    Stop::error(phrase!("cannot-draw", shape = label.shape(), error))
}
