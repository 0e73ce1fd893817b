//! Figures laid out on a sheet or on pages, and written as SVG, PNG or PDF.

mod figure;
mod font;
mod frame;
mod grid;
mod intro;
mod pages;
mod paper;
mod path;
#[cfg(feature = "_contest")]
pub(crate) mod roll;
mod scene;
mod section;
mod sheet;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub use self::figure::Figure;
pub use self::font::missing_characters;
pub use self::paper::{PaperSize, PaperSizeError};
use self::scene::Scene;
use crate::words::Language;

/// Figures in order, under a title: one sheet as SVG or PNG, or pages as PDF.
///
/// Time and memory are linear in the number of figures.
///
/// ```
/// use tilefold::draw::{Drawing, Figure, PerPage};
/// use tilefold::sudominoku::Puzzle;
///
/// let puzzle: Puzzle = "0 G2 D2 C6 I8 E1 G5 E3 G9 A8".parse()?;
/// let booklet = Drawing::new([Figure::puzzle(&puzzle).name("Puzzle 1")])
///     .answers([Figure::solution(&puzzle, &puzzle.solve()?).name("Puzzle 1")])
///     .title("Пятница")
///     .per_page(PerPage::Two);
/// assert!(booklet.pdf().starts_with(b"%PDF"));
/// assert!(booklet.svg().contains(">Пятница</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    figures: Vec<Figure>,
    answers: Vec<Figure>,
    title: String,
    paper: Option<PaperSize>,
    per_page: Option<PerPage>,
    language: Language,
    ink: Ink,
    has_intro: bool,
    is_bare: bool,
    is_bound: bool,
}

/// What a drawing is made with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Colours and greys.
    #[default]
    Colour,
    /// Pure black on white, for a press or a photocopier. The cells of a shape are then told apart
    /// by their labels alone.
    Black,
}

/// How many figures share a page of a PDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

impl Drawing {
    /// These figures, with no title and no answers.
    pub fn new(figures: impl IntoIterator<Item = Figure>) -> Self {
        Self {
            figures: figures.into_iter().collect(),
            answers: Vec::new(),
            title: String::new(),
            paper: None,
            per_page: None,
            language: Language::ENGLISH,
            ink: Ink::Colour,
            has_intro: false,
            is_bare: false,
            is_bound: false,
        }
    }

    /// Heads the sheet, or every page. A long title is wrapped and made smaller. See also
    /// [`missing_characters`].
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: font::one_line(title), ..self }
    }

    /// Figures for the back of a PDF, up to twelve to a page. A sheet leaves them out.
    #[must_use]
    pub fn answers(self, answers: impl IntoIterator<Item = Figure>) -> Self {
        Self { answers: answers.into_iter().collect(), ..self }
    }

    /// Without this, pages are A4, but a poster of shapes alone grows as far as A0 to stay on one.
    #[must_use]
    pub fn paper_size(self, size: PaperSize) -> Self {
        Self { paper: Some(size), ..self }
    }

    /// Sets whether a PDF is for binding: it then has a title page, a wider margin at the spine, and
    /// blank pages at the end to make a multiple of four.
    #[must_use]
    pub fn bound(self, is_bound: bool) -> Self {
        Self { is_bound, ..self }
    }

    /// Without this, a page has up to four puzzles (one on a small page), or as many shapes as can be seen well.
    #[must_use]
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Sets the language of the words that the drawing adds itself, such as the rules. Names and
    /// titles stay as they are given.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Without this, it is drawn in colour.
    #[must_use]
    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Sets whether a PDF starts with a page that has the rules of Su-domino-ku and a worked step.
    #[must_use]
    pub fn intro(self, has_intro: bool) -> Self {
        Self { has_intro, ..self }
    }

    /// Sets whether the figures are drawn alone, for a layout of your own: with no title, caption,
    /// margin or answers, and a page each in a PDF.
    #[must_use]
    pub fn bare(self, is_bare: bool) -> Self {
        Self { is_bare, ..self }
    }

    fn inked(&self, scene: Scene) -> Scene {
        match self.ink {
            Ink::Colour => scene,
            Ink::Black => scene.in_black(),
        }
    }

    /// The figures on one sheet. It needs no font, yet its text can be selected.
    pub fn svg(&self) -> String {
        write::svg(&self.inked(sheet::sheet(self)), &self.title)
    }

    /// The figures on one sheet, of at most about 24 million pixels.
    pub fn png(&self) -> Vec<u8> {
        write::png(&self.inked(sheet::sheet(self)), &self.title, self.ink == Ink::Black)
    }

    /// Pages of puzzles, then of shapes, then of cut-outs, then of answers, with the font embedded.
    pub fn pdf(&self) -> Vec<u8> {
        let pages: Box<dyn Iterator<Item = Scene>> = match self.is_bare {
            true => Box::new(self.figures.iter().map(|figure| figure.bare(self))),
            false => Box::new(pages::pages(self)),
        };
        write::pdf(pages.map(|page| self.inked(page)), &self.title)
    }
}
