//! The words of a figure: over a board, or under a shape.

use super::measures::{MARGIN, SIDE};
use super::{Figure, Kind, Setting};
use crate::draw::print::path::Path;
use crate::draw::print::scene::{GREY, INK, LINE_HEIGHT, Paint, Scene, Style};
use crate::words::phrase;

/// The room above a board.
pub const HEADING: f64 = 30.0;
/// A text is wrapped only if one line would be smaller than this share of its size.
const SMALLEST_LINE: f64 = 0.7;
/// The size of "yes" and "no".
const ANSWER: f64 = 24.0;

/// The name over a board's left edge, and the remark over its right edge.
pub fn heading(figure: &Figure, Setting { language, least, .. }: Setting) -> Scene {
    let mut scene = Scene::new([SIDE, HEADING]);
    let line = |text: &str, style: Style, width: f64| {
        let style = style.within(text, width).at_least(least);
        (style.first_lines(text, width, 1).concat(), style)
    };
    let (name, style) = line(&figure.name, Style::bold(21.0, INK), 0.62 * SIDE);
    let end = scene.write(&name, [MARGIN - 2.0, 10.0], style);
    let remark = language.say(&figure.remark);
    let (remark, style) = line(&remark, Style::regular(15.0, GREY), SIDE - end - 10.0);
    scene.write(&remark, [SIDE - style.width(&remark), 12.0], style);
    scene
}

fn styles(setting: Setting) -> [Style; 2] {
    let [name, remark] = if setting.is_large { [21.0, 13.5] } else { [13.0, 7.5] };
    [Style::bold(name, INK), Style::regular(remark, GREY)]
}

/// The height of a caption that has one line for each part, and whose text need not be enlarged.
pub fn usual_height(setting: Setting) -> f64 {
    let [name, remark] = styles(setting).map(|style| style.size);
    let parts = [(setting.has_names, name), (setting.has_remarks, remark)];
    let lines = parts.into_iter().chain([(setting.has_questions, 1.4 * ANSWER)]);
    lines.filter(|line| line.0).map(|line| LINE_HEIGHT * line.1).sum()
}

/// The lines under a shape. One that is too long is made smaller, then wrapped, and at last cut.
pub fn caption(figure: &Figure, setting: Setting, width: f64) -> Scene {
    let mut scene = Scene::new([width, 0.0]);
    let texts = [figure.name.clone(), setting.language.say(&figure.remark)];
    for (text, style) in texts.iter().zip(styles(setting)).filter(|(text, _)| !text.is_empty()) {
        let style =
            style.within(text, width).at_least(setting.least.max(SMALLEST_LINE * style.size));
        let most = if setting.is_large { 3 } else { 2 };
        scene.add_lines(&style.first_lines(text, width, most), style);
    }
    if figure.kind() == Kind::Question {
        add_boxes(&mut scene, setting);
    }
    scene
}

/// A box for "yes" and one for "no".
fn add_boxes(scene: &mut Scene, setting: Setting) {
    let style = Style::regular(ANSWER, INK).at_least(setting.least);
    let side = style.size;
    let mut row = Scene::new([0.0; 2]);
    let mut left = 0.0;
    for word in [phrase!("worksheet-yes"), phrase!("worksheet-no")] {
        row.draw(Path::rounded([left, 0.0], [side; 2], side / 8.0), Paint::line(INK, side / 16.0));
        let start = [left + 1.3 * side, side / 2.0];
        left = row.write(&setting.language.say(&word), start, style) + side;
    }
    scene.place(row, [(scene.size[0] - left + side) / 2.0, scene.size[1] + 0.4 * side], 1.0);
    scene.size[1] += 1.4 * LINE_HEIGHT * side;
}
