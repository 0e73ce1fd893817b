//! A booklet, a worksheet or a poster: which pages it has, and in which order.

use std::f64::consts::SQRT_2;

use super::figure::Kind;
use super::frame::Frame;
use super::intro::{intro, rules, title_page};
use super::scene::{Scene, scale_to_fit};
use super::section::{SHAPES_TO_A_PAGE, Section};
use super::{Drawing, PaperSize};

/// This many doublings lead from A4 to A0.
const MOST_DOUBLINGS: u32 = 4;
/// A sheet that is folded for binding has four pages.
const PAGES_TO_A_SHEET: usize = 4;

enum Page {
    Title,
    Intro,
    /// A section, and the first of its figures that the page has.
    Figures(usize, usize),
    Blank,
}

pub(super) fn pages(drawing: &Drawing) -> impl Iterator<Item = Scene> {
    let frame = frame_of(drawing);
    let has_boards = drawing.figures.iter().any(|figure| figure.kind() == Kind::Board);
    // The rules stand once: on the page of their own, or the title page, or under the first puzzles.
    let rules = (has_boards && !drawing.has_intro).then(|| rules(drawing, frame.body()[0]));
    let (mut on_title_page, under_puzzles) =
        if drawing.is_bound { (rules, None) } else { (None, rules) };
    let mut sections = Section::all(drawing, frame, under_puzzles);
    let has_checklists = sections.first().is_some_and(Section::has_checklists);

    let mut plan = Vec::new();
    plan.extend(drawing.is_bound.then_some(Page::Title));
    plan.extend(drawing.has_intro.then_some(Page::Intro));
    for (index, section) in sections.iter().enumerate() {
        plan.extend(section.page_starts().map(|first| Page::Figures(index, first)));
    }
    // A PDF with no page is no PDF.
    let count = plan.len().max(1);
    let count = if drawing.is_bound { count.next_multiple_of(PAGES_TO_A_SHEET) } else { count };
    plan.resize_with(count, || Page::Blank);

    let is_running = drawing.is_bound || (has_boards && count > 1);
    (1..).zip(plan).map(move |(number, page)| {
        let head = |word: &str| Some(frame.head(drawing, word, is_running));
        let (head, body) = match page {
            Page::Title => (None, title_page(drawing, frame, on_title_page.take())),
            Page::Intro => (head(""), intro(drawing, frame, has_checklists)),
            Page::Figures(index, first) => {
                let section = &mut sections[index];
                (head(&drawing.language.say(&section.word)), section.page(first))
            }
            Page::Blank => (None, Scene::new(frame.body())),
        };
        let is_numbered = count > 1 && head.is_some();
        frame.page(number, head, body, is_numbered)
    })
}

/// With no size given, a poster of shapes alone grows to stay on one page.
fn frame_of(drawing: &Drawing) -> Frame {
    let a4 = PaperSize::A4.points();
    if let Some(paper) = drawing.paper.map(PaperSize::points) {
        return Frame::new(paper, scale_to_fit(a4, paper).max(1.0), drawing.is_bound);
    }
    let is_poster = drawing.figures.iter().all(|figure| figure.kind() == Kind::Shape)
        && drawing.answers.is_empty()
        && drawing.per_page.is_none()
        && !drawing.is_bound;
    let most = if is_poster { MOST_DOUBLINGS } else { 0 };
    let doublings = (0..most).find(|n| SHAPES_TO_A_PAGE << n >= drawing.figures.len());
    let zoom = (0..doublings.unwrap_or(most)).fold(1.0, |zoom, _| zoom * SQRT_2);
    Frame::new(a4.map(|length| length * zoom), zoom, drawing.is_bound)
}
