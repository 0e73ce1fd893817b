//! A scene as SVG.
//!
//! Text is there twice: as outlines, which look the same whatever fonts the viewer has, and as
//! invisible text over them, to select, search and read aloud.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use super::rounded;
use crate::draw::print::font::{Weight, missing_characters};
use crate::draw::print::path::{Path, Segment};
use crate::draw::print::scene::{Mark, Paint, Scene, Text};

/// Outlines are stored at this size, where rounding does them no harm.
const GLYPH_SIZE: f64 = 100.0;

pub fn svg(scene: &Scene, title: &str) -> String {
    Svg { scene, title }.to_string()
}

struct Svg<'a> {
    scene: &'a Scene,
    title: &'a str,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [width, height] = self.scene.size.map(f64::ceil);
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"'Noto Sans', sans-serif\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" xml:space=\"preserve\">"
        )?;
        if !self.title.is_empty() {
            writeln!(f, "<title>{}</title>", escaped(self.title))?;
        }
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##)?;
        let mut glyphs = BTreeSet::new();
        for mark in &self.scene.marks {
            match mark {
                Mark::Path(path, paint) => write_path(f, path, *paint)?,
                Mark::Text(text) => write_text(f, text, &mut glyphs)?,
            }
        }
        writeln!(f, "<defs>")?;
        for (weight, character) in glyphs {
            let mut outline = weight.outline(character);
            outline.map(|point| point.map(|ems| ems * GLYPH_SIZE));
            writeln!(f, r#"<path id="{}" d="{}"/>"#, glyph_id(weight, character), Data(&outline))?;
        }
        writeln!(f, "</defs>\n</svg>")
    }
}

fn write_path(f: &mut Formatter<'_>, path: &Path, paint: Paint) -> fmt::Result {
    write!(
        f,
        r#"<path d="{}" fill="{}""#,
        Data(path),
        paint.fill.map_or("none".into(), |fill| fill.to_string())
    )?;
    if let Some(line) = paint.line {
        write!(f, r#" stroke="{}" stroke-width="{}""#, line, rounded(paint.line_width))?;
    }
    writeln!(f, "/>")
}

fn write_text(
    f: &mut Formatter<'_>,
    Text { text, start, style }: &Text,
    glyphs: &mut BTreeSet<(Weight, char)>,
) -> fmt::Result {
    let ([x, y], size, fill) = (start.map(rounded), rounded(style.size), style.colour);
    let is_outlined = missing_characters(text).is_empty();
    if is_outlined {
        let scale = f64::from(size) / GLYPH_SIZE;
        write!(f, r#"<g fill="{fill}" transform="translate({x} {y}) scale({scale:.4})">"#)?;
        for (character, along) in style.weight.set(text).filter(|glyph| glyph.0 != ' ') {
            glyphs.insert((style.weight, character));
            let id = glyph_id(style.weight, character);
            let along = rounded(along * GLYPH_SIZE);
            write!(f, r##"<use xlink:href="#{id}" x="{along}"/>"##)?;
        }
        write!(f, "</g>")?;
    }
    let weight = if style.weight == Weight::Bold { r#" font-weight="bold""# } else { "" };
    let opacity = if is_outlined { r#" fill-opacity="0""# } else { "" };
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" font-size="{size}"{weight} fill="{fill}"{opacity}>{}</text>"#,
        escaped(text)
    )
}

fn glyph_id(weight: Weight, character: char) -> String {
    format!("{}{}", if weight == Weight::Bold { 'b' } else { 'r' }, u32::from(character))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A path as the value of a `d` attribute.
struct Data<'a>(&'a Path);

impl Display for Data<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for segment in &self.0.0 {
            let (letter, points) = match segment {
                Segment::Move(point) => ("M", std::slice::from_ref(point)),
                Segment::Line(point) => ("L", std::slice::from_ref(point)),
                Segment::Curve(points) => ("C", &points[..]),
                Segment::Close => ("Z", &[][..]),
            };
            f.write_str(letter)?;
            for (index, &length) in points.as_flattened().iter().enumerate() {
                write!(f, "{}{}", if index == 0 { "" } else { " " }, rounded(length))?;
            }
        }
        Ok(())
    }
}
