//! The file to draw in, whose name picks the format.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
    Glb,
    Stl,
}

impl Format {
    const ALL: [Self; 5] = [Self::Svg, Self::Png, Self::Pdf, Self::Glb, Self::Stl];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Pdf => "PDF",
            Self::Glb => "GLB",
            Self::Stl => "STL",
        }
    }

    pub const fn is_model(self) -> bool {
        matches!(self, Self::Glb | Self::Stl)
    }
}

#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub format: Format,
}

impl Output {
    pub fn new(path: PathBuf) -> Result<Self, &'static str> {
        if crate::output::whole_file::is_standard(&path) {
            return Err(
                "the name picks the format, so it cannot be standard output: give one such as out.svg",
            );
        }
        let extension = path.extension().unwrap_or_default();
        let format =
            Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.name()));
        let format =
            format.ok_or("end the name with .svg, .png, .pdf, .glb or .stl, to pick the format")?;
        Ok(Self { path, format })
    }
}
