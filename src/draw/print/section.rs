//! Pages that are laid out alike: how many figures each has, and how large. In points.

use super::figure::{CELL, Checklist, Figure, Key, Kind, Setting};
use super::frame::Frame;
use super::grid::Grid;
use super::path::Point;
use super::scene::{Scene, scale_to_fit};
use super::{Drawing, PaperSize, PerPage};
use crate::words::{Phrase, phrase};

/// Any larger, and a caption would outweigh the title.
const LARGEST_SCALE: f64 = 1.25;
/// This many shapes can be seen well on A4.
pub(super) const SHAPES_TO_A_PAGE: usize = 72;
/// A cell of 7.5 mm is still easy to write in.
const ROOMY_CELL: f64 = 21.3;
/// A body narrower than this is that of a small page, such as A5.
const SMALL_BODY: f64 = 440.0;
/// Between the figures and the words under them.
const GAP: f64 = 12.0;

pub(super) struct Section<'a> {
    figures: Vec<&'a Figure>,
    /// What stands beside the title.
    pub word: Phrase,
    grid: Grid,
    body: Point,
    /// The part of the body that is left for the figures.
    room: Point,
    /// What stands under the figures of the first page, in place of a key.
    rules: Option<Scene>,
}

impl<'a> Section<'a> {
    /// A section for each kind of figure that there is, and then those for the answers.
    pub fn all(drawing: &'a Drawing, frame: Frame, mut rules: Option<Scene>) -> Vec<Self> {
        let mut sections = Vec::new();
        for (figures, is_answers) in [(&drawing.figures, false), (&drawing.answers, true)] {
            for kind in [Kind::Board, Kind::Shape, Kind::Question, Kind::CutOut] {
                let figures: Vec<_> = figures.iter().filter(|one| one.kind() == kind).collect();
                if !figures.is_empty() {
                    sections.push(Self::new(figures, is_answers, drawing, frame, rules.take()));
                }
            }
        }
        sections
    }

    fn new(
        figures: Vec<&'a Figure>,
        is_answers: bool,
        drawing: &Drawing,
        frame: Frame,
        rules: Option<Scene>,
    ) -> Self {
        let kind = figures[0].kind();
        let body = frame.body();
        let is_poster = kind == Kind::Shape && !is_answers && drawing.per_page.is_none();
        let mut setting = Setting::new(&figures, drawing);
        setting.is_large |= !is_poster;
        let key = Key::of(&figures).scene(setting, body[0]);
        let foot = rules.as_ref().or(key.as_ref()).map_or(0.0, |foot| foot.size[1] + GAP);
        let word = match kind {
            _ if is_answers => phrase!("answers"),
            Kind::Question => phrase!("worksheet-name"),
            _ => Phrase::default(),
        };
        let grid = Grid::new(&figures, setting);
        let mut section =
            Self { figures, word, grid, body, room: [body[0], body[1] - foot], rules };
        let per_page = drawing.per_page;
        section.grid = match (kind, is_answers) {
            (Kind::Board, false) => section.grid_of_puzzles(per_page, frame),
            (Kind::Board, true) => section.grid_of_solutions(),
            (Kind::CutOut, _) => grid.of(columns_and_rows(per_page.unwrap_or(PerPage::One))),
            _ if is_poster => section.grid_of_poster(frame),
            _ => section.grid_of_large_shapes(per_page),
        };
        let least = frame.least() / section.scale(section.grid);
        section.grid.setting = section.grid.setting.with_least(least, &section.figures);
        section
    }

    fn is_small(&self) -> bool {
        self.body[0] < SMALL_BODY
    }

    fn scale(&self, grid: Grid) -> f64 {
        scale_to_fit(grid.size(), self.room).min(LARGEST_SCALE)
    }

    /// The grid whose figures come out largest.
    fn largest(&self, grids: impl IntoIterator<Item = Grid>) -> Grid {
        let scale = |grid: &Grid| scale_to_fit(grid.size(), self.room);
        grids.into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(self.grid)
    }

    /// A grid of one slot, for the figures as `change` sets them.
    fn slot(&self, change: impl FnOnce(&mut Setting)) -> Grid {
        let mut setting = self.grid.setting;
        change(&mut setting);
        Grid::new(&self.figures, setting)
    }

    /// The checklist is a triangle if there is room, and is left out if it would be too small to read.
    fn grid_of_puzzles(&self, per_page: Option<PerPage>, frame: Frame) -> Grid {
        let counts = columns_and_rows(per_page.unwrap_or(match self.figures.len() {
            _ if self.is_small() => PerPage::One,
            1 => PerPage::One,
            2 => PerPage::Two,
            _ => PerPage::Four,
        }));
        let with = |checklist| self.slot(|setting| setting.checklist = checklist).of(counts);
        let triangle =
            self.largest([Checklist::TriangleBelow, Checklist::TriangleBeside].map(with));
        let lines = self.largest([Checklist::LinesBelow, Checklist::LinesBeside].map(with));
        if self.scale(triangle) * frame.zoom * CELL >= ROOMY_CELL {
            triangle
        } else if self.scale(lines) * Checklist::LARGEST_TEXT >= frame.least() {
            lines
        } else {
            with(Checklist::Nowhere)
        }
    }

    fn grid_of_solutions(&self) -> Grid {
        let counts = if self.figures.len() <= 6 || self.is_small() { [2, 3] } else { [3, 4] };
        let slot = self.slot(|setting| {
            setting.checklist = Checklist::Nowhere;
            setting.has_coordinates = false;
        });
        slot.of(counts)
    }

    fn grid_of_poster(&self, frame: Frame) -> Grid {
        let area = |[width, height]: Point| width * height;
        let sheets = area(frame.paper) * frame.zoom * frame.zoom / area(PaperSize::A4.points());
        let most = (SHAPES_TO_A_PAGE as f64 * sheets).round() as usize;
        self.largest(self.grid.holding(self.figures.len().min(most)))
    }

    fn grid_of_large_shapes(&self, per_page: Option<PerPage>) -> Grid {
        let most = if self.is_small() { 6 } else { 12 };
        match per_page {
            Some(per_page) => self.grid.of(columns_and_rows(per_page)),
            None => self.largest(self.grid.holding(self.figures.len().min(most))),
        }
    }

    /// The place of the first figure of each page.
    pub fn page_starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.figures.len()).step_by(self.grid.capacity())
    }

    pub fn has_checklists(&self) -> bool {
        self.figures[0].kind() == Kind::Board && self.grid.setting.checklist != Checklist::Nowhere
    }

    /// The figures of the page that starts with `first`, with the rules, the key or the task.
    pub fn page(&mut self, first: usize) -> Scene {
        let figures = &self.figures[first..self.figures.len().min(first + self.grid.capacity())];
        let key = Key::of(figures);
        let words = self.rules.take().or(key.scene(self.grid.setting, self.body[0]));
        let room = if words.is_some() { self.room } else { self.body };
        let [figures_top, words_top] =
            if key.is_task() { [self.body[1] - room[1], 0.0] } else { [0.0, room[1] + GAP] };
        let scale = self.scale(self.grid);
        let mut page = Scene::new(self.body);
        let grid = self.grid.scene(figures, room.map(|side| side / scale));
        page.place(grid, [0.0, figures_top], scale);
        if let Some(words) = words {
            page.place(words, [0.0, words_top], 1.0);
        }
        page
    }
}

fn columns_and_rows(per_page: PerPage) -> [usize; 2] {
    match per_page {
        PerPage::One => [1, 1],
        PerPage::Two => [1, 2],
        PerPage::Four => [2, 2],
        PerPage::Six => [2, 3],
    }
}
