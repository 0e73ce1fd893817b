//! Scenes as the pages of a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_font::{Subset, deflated};
use super::rounded;
use crate::draw::colour::Colour;
use crate::draw::print::font::Weight;
use crate::draw::print::path::{Path, Segment};
use crate::draw::print::scene::{Mark, Paint, Scene, Text};

/// A page with more marks is written as several streams, so that its text is never all in memory.
const MARKS_TO_A_STREAM: usize = 20_000;

/// Only one page's scene is in memory at a time. A unit is a point.
pub fn pdf(pages: impl Iterator<Item = Scene>, title: &str) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let catalog = ids.bump();
    let tree = ids.bump();
    let info = ids.bump();
    let mut fonts = Weight::ALL.map(|weight| Subset::new(weight, ids.bump()));
    let mut kids = Vec::new();
    for scene in pages {
        let id = ids.bump();
        let [width, height] = scene.size.map(rounded);
        let mut streams = Vec::new();
        for marks in scene.marks.chunks(MARKS_TO_A_STREAM) {
            let stream = ids.bump();
            deflated(&mut pdf, stream, &content(marks, height, &mut fonts), None);
            streams.push(stream);
        }
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height));
        // The standard allows no empty list, so a blank page has no contents at all.
        if !streams.is_empty() {
            page.contents_array(streams);
        }
        page.resources().fonts().pairs(fonts.iter().map(|font| (font.name(), font.id)));
        page.finish();
        kids.push(id);
    }
    for font in fonts {
        font.embed(&mut pdf, &mut ids);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    let mut about = pdf.document_info(info);
    about.producer(TextStr("tilefold"));
    if !title.is_empty() {
        about.title(TextStr(title));
    }
    about.finish();
    pdf.finish()
}

fn content(marks: &[Mark], page_height: f32, fonts: &mut [Subset; 2]) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF's y points up. The state is restored at the end, or the next stream would be flipped back.
    content.save_state().transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for mark in marks {
        match mark {
            Mark::Path(path, paint) => draw(&mut content, path, *paint),
            Mark::Text(text) => write(&mut content, text, &mut fonts[text.style.weight as usize]),
        }
    }
    content.restore_state();
    let mut text = content.finish().into_vec();
    // A reader may join a page's streams with nothing between them.
    text.push(b'\n');
    text
}

fn draw(content: &mut Content, path: &Path, paint: Paint) {
    if path.0.is_empty() {
        return;
    }
    if let Some(fill) = paint.fill {
        set_fill(content, fill);
    }
    if let Some(line) = paint.line {
        match shares(line) {
            [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
            [red, green, blue] => content.set_stroke_rgb(red, green, blue),
        };
        content.set_line_width(rounded(paint.line_width));
    }
    for segment in &path.0 {
        match *segment {
            Segment::Move([x, y]) => content.move_to(rounded(x), rounded(y)),
            Segment::Line([x, y]) => content.line_to(rounded(x), rounded(y)),
            Segment::Curve(ref points) => {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| point.map(rounded));
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    match (paint.fill, paint.line) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn write(content: &mut Content, Text { text, start, style }: &Text, font: &mut Subset) {
    let [x, y] = start.map(rounded);
    set_fill(content, style.colour).begin_text();
    content.set_font(font.name(), rounded(style.size)).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
    content.show(Str(&font.encode(text))).end_text();
}

/// A press makes black of one ink if it is given as a grey, and of four if as red, green and blue.
fn set_fill(content: &mut Content, colour: Colour) -> &mut Content {
    match shares(colour) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    }
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.0.map(|part| (f32::from(part) / 0.255).round() / 1000.0)
}
