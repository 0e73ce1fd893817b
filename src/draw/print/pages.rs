//! A booklet or a poster: which figures go on which page, and what surrounds them. In points.

use std::f64::consts::SQRT_2;

use super::figure::{Checklist, Figure, Setting};
use super::grid::Grid;
use super::intro::intro;
use super::path::{Path, Point};
use super::scene::{FAINT, GREY, INK, Paint, Scene, Style, scale_to_fit};
use super::title::title;
use super::{Drawing, Paper, PerPage};
use crate::words::{phrase, sentences};

const MARGIN: f64 = 40.0;
/// The distances from the top of the page to the line under the title, and to the figures.
const RULE: f64 = 66.0;
const TOP: f64 = 80.0;
/// The distance from the figures to the bottom of the page.
const BOTTOM: f64 = 84.0;

/// Any larger, and a caption would outweigh the title.
const LARGEST_SCALE: f64 = 1.25;

/// This many shapes can be seen well on A4 or Letter.
const SHAPES_TO_A_PAGE: usize = 72;
/// This many doublings lead from A4 to A0.
const MOST_DOUBLINGS: u32 = 4;

/// A5 is laid out this much larger and then shrunk, so that its margins and type suit its size.
const A5_ZOOM: f64 = 0.84;

/// Pages that are laid out alike.
struct Section<'a> {
    figures: Vec<&'a Figure>,
    grid: Grid,
    is_answers: bool,
}

pub(super) fn pages(drawing: &Drawing) -> impl Iterator<Item = Scene> {
    let (paper, shrunk) = match drawing.paper.unwrap_or(Paper::A4) {
        Paper::A4 => ([595.276, 841.89], 1.0),
        Paper::Letter => ([612.0, 792.0], 1.0),
        Paper::A5 => ([419.528 / A5_ZOOM, 595.276 / A5_ZOOM], A5_ZOOM),
    };
    let body = [paper[0] - 2.0 * MARGIN, paper[1] - TOP - BOTTOM];
    let (boards, shapes): (Vec<_>, Vec<_>) = drawing.figures.iter().partition(|f| f.is_board());

    // A poster is laid out as A4 and then enlarged, so its title and key grow with it.
    let is_poster = boards.is_empty() && drawing.answers.is_empty() && drawing.per_page.is_none();
    let may_double = if is_poster && drawing.paper.is_none() { MOST_DOUBLINGS } else { 0 };
    let holds = |doublings: u32| SHAPES_TO_A_PAGE << doublings;
    let doublings = (0..may_double).find(|&n| holds(n) >= shapes.len()).unwrap_or(may_double);
    let zoom = (0..doublings).fold(shrunk, |zoom, _| zoom * SQRT_2);

    let sections = [
        Section::of_boards(boards, drawing, body),
        Section::of_shapes(shapes, drawing, holds(doublings), body),
        Section::of_answers(drawing.answers.iter().collect(), drawing),
    ];
    let mut plan = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        plan.extend(
            (0..section.figures.len()).step_by(section.grid.capacity()).map(|at| (index, at)),
        );
    }
    // A PDF with no page is no PDF.
    let intros = usize::from(drawing.has_intro);
    let count = (intros + plan.len()).max(1);
    (0..count).map(move |page| {
        let mut scene = Scene::new(paper);
        let planned = page.checked_sub(intros).and_then(|page| plan.get(page));
        head(
            &mut scene,
            drawing,
            planned.is_some_and(|&(section, _)| sections[section].is_answers),
        );
        match planned {
            Some(&(section, first)) => sections[section].draw(&mut scene, first, body),
            None if page < intros => scene.place(intro(drawing.language, body), [MARGIN, TOP], 1.0),
            None => {}
        }
        if count > 1 {
            let place = [paper[0] / 2.0, paper[1] - 28.0];
            scene.write_centred(&(page + 1).to_string(), place, Style::bold(9.5, INK));
        }
        let mut enlarged = Scene::new(paper.map(|length| length * zoom));
        enlarged.place(scene, [0.0; 2], zoom);
        enlarged
    })
}

impl<'a> Section<'a> {
    fn of_boards(figures: Vec<&'a Figure>, drawing: &Drawing, body: Point) -> Self {
        let per_page = drawing.per_page.unwrap_or(match figures.len() {
            _ if drawing.paper == Some(Paper::A5) => PerPage::One,
            1 => PerPage::One,
            2 => PerPage::Two,
            _ => PerPage::Four,
        });
        let mut setting = Setting::new(&figures, drawing.language);
        let [below, beside] = [Checklist::Below, Checklist::Beside].map(|checklist| {
            setting.checklist = checklist;
            Grid::new(&figures, setting).of(columns_and_rows(per_page))
        });
        Self { grid: largest([below, beside], body).unwrap_or(below), figures, is_answers: false }
    }

    fn of_shapes(figures: Vec<&'a Figure>, drawing: &Drawing, most: usize, body: Point) -> Self {
        let mut setting = Setting::new(&figures, drawing.language);
        setting.is_large |= drawing.per_page.is_some();
        let one = Grid::new(&figures, setting);
        let grid = match drawing.per_page {
            Some(per_page) => one.of(columns_and_rows(per_page)),
            None => largest(one.holding(figures.len().min(most)), body).unwrap_or(one),
        };
        Self { figures, grid, is_answers: false }
    }

    fn of_answers(figures: Vec<&'a Figure>, drawing: &Drawing) -> Self {
        let mut setting = Setting::new(&figures, drawing.language);
        setting.checklist = Checklist::Nowhere;
        let counts =
            if figures.len() <= 6 || drawing.paper == Some(Paper::A5) { [2, 3] } else { [3, 4] };
        Self { grid: Grid::new(&figures, setting).of(counts), figures, is_answers: true }
    }

    /// The figures of the page that starts with `first`, and under them the rules or the key.
    fn draw(&self, page: &mut Scene, first: usize, body: Point) {
        let figures = &self.figures[first..self.figures.len().min(first + self.grid.capacity())];
        let scale = scale_to_fit(self.grid.size(), body).min(LARGEST_SCALE);
        page.place(self.grid.scene(figures, body.map(|side| side / scale)), [MARGIN, TOP], scale);
        let foot = TOP + body[1];
        if let Some(key) = self.grid.key(figures) {
            page.fit(key, [MARGIN, foot + 12.0], [body[0], 32.0]);
        } else if !self.is_answers && figures.iter().any(|figure| figure.is_board()) {
            let rules = sentences([phrase!("rules"), phrase!("rules-of-lying")]);
            let rules = self.grid.setting.language.say(&rules);
            let style = Style::regular(8.5, GREY);
            for (index, line) in style.lines(&rules, body[0]).iter().enumerate() {
                page.write_centred(
                    line,
                    [page.size[0] / 2.0, foot + 16.0 + 11.5 * index as f64],
                    style,
                );
            }
        }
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

/// The grid whose figures come out largest.
fn largest(grids: impl IntoIterator<Item = Grid>, room: Point) -> Option<Grid> {
    let scale = |grid: &Grid| scale_to_fit(grid.size(), room);
    grids.into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b)))
}

fn head(page: &mut Scene, Drawing { title: text, language, .. }: &Drawing, is_answers: bool) {
    let right = page.size[0] - MARGIN;
    let section = &if is_answers { language.say(&phrase!("answers")) } else { String::new() };
    let style = Style::regular(14.0, GREY);
    let left_of_section = right - style.width(section);
    let heading = title(text, 22.0, left_of_section - MARGIN - 12.0);
    let top = RULE - 3.0 - heading.size[1];
    page.place(heading, [MARGIN, top], 1.0);
    page.write(section, [left_of_section, RULE - 14.0], style);
    if !text.is_empty() || is_answers {
        page.draw(Path::lines([[[MARGIN, RULE], [right, RULE]]]), Paint::line(FAINT, 0.6));
    }
}
