//! The part of a font that a PDF uses, embedded so that its text can be copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::draw::print::font::Weight;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Codes stand for characters, not glyphs, so even one that the font lacks is copied as itself.
pub struct Subset {
    pub id: Ref,
    weight: Weight,
    /// The code of each character, counted from 1 in order of first use.
    codes: BTreeMap<char, u16>,
}

impl Subset {
    pub fn new(weight: Weight, id: Ref) -> Self {
        Self { id, weight, codes: BTreeMap::new() }
    }

    /// What the pages call it.
    pub fn name(&self) -> Name<'static> {
        Name(if self.weight == Weight::Bold { b"B" } else { b"R" })
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut code = |character| match u16::try_from(self.codes.len() + 1) {
            Ok(next) => *self.codes.entry(character).or_insert(next),
            Err(_) => self.codes.get(&character).copied().unwrap_or(0),
        };
        text.chars().flat_map(|character| code(character).to_be_bytes()).collect()
    }

    pub fn embed(self, pdf: &mut Pdf, ids: &mut Ref) {
        let [descendant, descriptor, file, to_glyph, to_unicode] = [(); 5].map(|()| ids.bump());
        let mut kept = GlyphRemapper::new();
        let mut unicode = UnicodeCmap::new(Name(b"Text"), IDENTITY);
        let mut glyphs = vec![[0; 2]; self.codes.len() + 1];
        let mut widths = vec![0.0; self.codes.len() + 1];
        for (&character, &code) in &self.codes {
            glyphs[usize::from(code)] = kept.remap(self.weight.glyph(character).0).to_be_bytes();
            widths[usize::from(code)] = (1000.0 * self.weight.advance(character)) as f32;
            unicode.pair(code, character);
        }
        let name = format!("{}+{}", self.tag(), self.weight.font_name());
        let name = Name(name.as_bytes());

        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut font = pdf.cid_font(descendant);
        font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        font.font_descriptor(descriptor).cid_to_gid_map_stream(to_glyph);
        font.widths().consecutive(0, widths);
        font.finish();
        self.describe(pdf.font_descriptor(descriptor).name(name).font_file2(file));

        let subset = subsetter::subset(self.weight.file(), 0, &kept).expect("the font is sound");
        deflated(pdf, file, &subset, Some(Name(b"Length1")));
        deflated(pdf, to_glyph, glyphs.as_flattened(), None);
        deflated(pdf, to_unicode, &unicode.finish(), None);
    }

    fn describe(&self, descriptor: &mut pdf_writer::writers::FontDescriptor<'_>) {
        let face = self.weight.face();
        let bounds = face.global_bounding_box();
        let scaled = |font_units: i16| (1000.0 * self.weight.ems(font_units)) as f32;
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        descriptor
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height((1000.0 * self.weight.cap_height()) as f32)
            .stem_v(if self.weight == Weight::Bold { 150.0 } else { 90.0 });
    }

    /// Six capitals that tell this subset from others, should two PDFs be merged.
    fn tag(&self) -> String {
        let hash = self.codes.iter().fold(0_u32, |hash, (&character, &code)| {
            (hash ^ u32::from(character) ^ (u32::from(code) << 21)).wrapping_mul(0x0100_0193)
        });
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}

/// Writes a compressed stream, and its full length under `length_key`, if there is one.
pub fn deflated(pdf: &mut Pdf, id: Ref, data: &[u8], length_key: Option<Name<'_>>) {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(data, 6);
    let mut stream = pdf.stream(id, &compressed);
    stream.filter(Filter::FlateDecode);
    if let Some(key) = length_key {
        stream.pair(key, data.len() as i32);
    }
}
