//! Scenes to bytes, one format a file.

mod pdf;
mod pdf_font;
mod png;
mod svg;

pub(super) use self::pdf::pdf;
pub(super) use self::png::png;
pub(super) use self::svg::svg;

/// Hundredths are finer than any printer, and keep the files short.
fn rounded(length: f64) -> f32 {
    // Adding zero turns -0 into 0.
    ((length * 100.0).round() / 100.0 + 0.0) as f32
}
