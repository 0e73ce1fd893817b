//! The flags of `tilefold draw`.

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use tilefold::draw::{self, PaperSize, PerPage};

use super::output::{Format, Output};
use crate::batch::Inputs;
use crate::language::{Phrase, Say, all_of, phrase};
use crate::output::console::Stop;

const LONGEST_TITLE: usize = 200;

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
    pub(super) inputs: Inputs,

    /// The file to write: .svg, .png, .pdf, .glb or .stl
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath, value_parser = PathBufValueParser::new().try_map(Output::new))]
    pub(super) output: Output,

    /// Draw each puzzle solved
    #[arg(long)]
    pub(super) solution: bool,

    /// A heading for the sheet, or for every page
    #[arg(long, value_name = "TEXT", value_parser = title, allow_hyphen_values = true)]
    pub(super) title: Option<String>,

    /// Put the puzzles in order of grade and score, and number them in that order
    #[arg(long)]
    pub(super) sort: bool,
    /// What to draw with [default: colour]
    #[arg(long, ignore_case = true)]
    pub(super) ink: Option<Ink>,
    /// Draw each board or shape alone, with no caption or margin, for a layout of your own
    #[arg(long, conflicts_with_all = ["title", "per_page", "paper", "intro", "bound"])]
    pub(super) bare: bool,
    /// Draw shapes with nothing that tells whether they fold; a PDF has the key on a later page
    #[arg(long, conflicts_with = "solution", help_heading = "Lessons")]
    pub(super) worksheet: bool,
    /// Draw the page's quiz of this number as a worksheet, instead of files; --dim 3 is for the cube
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["paths", "net", "problem", "solution"], help_heading = "Lessons")]
    pub(super) quiz: Option<u32>,
    /// Draw shapes to cut out of paper, with fold lines and glue tabs
    #[arg(long, conflicts_with_all = ["worksheet", "quiz", "no_answers"], help_heading = "Lessons")]
    pub(super) cut_out: bool,

    /// Add a title page, a wider margin at the spine, and blank pages up to a multiple of four
    #[arg(long, help_heading = "PDF")]
    pub(super) bound: bool,
    /// Start with a page that has the rules and a worked step
    #[arg(long, help_heading = "PDF")]
    pub(super) intro: bool,
    /// How many to a page: 1, 2, 4 or 6 [default: up to 4 puzzles, 1 on a5, or a poster of shapes]
    #[arg(long, value_name = "N", value_parser = per_page, help_heading = "PDF")]
    pub(super) per_page: Option<PerPage>,

    /// a0 to a5, letter, or a size such as 6x9in or 170x240mm [default: a4, or as large as a poster needs]
    #[arg(long, value_parser = paper, help_heading = "PDF")]
    pub(super) paper: Option<PaperSize>,

    /// Leave out a booklet's answers; for shapes, make a worksheet with no key
    #[arg(long, conflicts_with = "solution", help_heading = "PDF")]
    pub(super) no_answers: bool,

    /// The side of one cell, in millimetres [default: 10]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true, help_heading = "STL")]
    pub(super) size: Option<f64>,

    /// The gap between printed copies that are fitted together, in millimetres [default: 0]
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true, help_heading = "STL")]
    pub(super) clearance: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Ink {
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
    /// An option that would do nothing is more likely a slip than meant.
    pub(super) fn refuse_idle_options(&self) -> Result<(), Stop> {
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
}
