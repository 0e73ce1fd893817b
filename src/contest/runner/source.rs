//! A program's source: its bytes, its language, and the name by which its author knows it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};

use crate::contest::judge::printable;

use super::languages::{Dialect, Encoding, Product, SourceLanguage};
use super::{NotRun, java};
use crate::words::phrase;

const MOST_MEBIBYTES: usize = 1;

#[derive(Clone)]
pub struct Source {
    /// The name of the file, with no folder.
    pub(super) name: String,
    pub(super) language: &'static SourceLanguage,
    bytes: Vec<u8>,
    /// The bytes, decoded to be shown.
    pub(super) text: String,
}

impl Source {
    pub fn read(path: &Path, language: &'static SourceLanguage) -> Result<Self, NotRun> {
        let bytes = match fs::metadata(path) {
            Ok(found) if !found.is_file() => Err(io::Error::other(phrase!("is-no-file"))),
            _ => File::open(path).and_then(Self::bytes_of),
        };
        let file = printable(&path.to_string_lossy());
        let bytes = bytes.map_err(|error| NotRun::Unable(phrase!("cannot-read", file, error)))?;
        Self::of_bytes(&path.file_name().unwrap_or_default().to_string_lossy(), language, bytes)
    }

    /// This many bytes are enough to tell that a source is too large.
    pub const BYTES_TO_READ: u64 = (MOST_MEBIBYTES << 20) as u64 + 1;

    fn bytes_of(file: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.take(Self::BYTES_TO_READ).read_to_end(&mut bytes).map(|_| bytes)
    }

    pub fn of_bytes(
        name: &str,
        language: &'static SourceLanguage,
        bytes: Vec<u8>,
    ) -> Result<Self, NotRun> {
        if bytes.len() > MOST_MEBIBYTES << 20 {
            return Err(NotRun::rejected(phrase!("source-too-large", most = MOST_MEBIBYTES)));
        }
        Ok(Self::new(name, language, bytes))
    }

    pub(super) fn trivial(language: &'static SourceLanguage) -> Self {
        Self::new(language.copy, language, language.trivial.into())
    }

    fn new(name: &str, language: &'static SourceLanguage, bytes: Vec<u8>) -> Self {
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Self { name: name.into(), language, bytes, text }
    }

    pub(super) fn with_language(&self, language: &'static SourceLanguage) -> Self {
        Self { language, ..self.clone() }
    }

    pub(super) fn is_utf8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok_and(|text| !text.contains('\0'))
    }

    /// What the compiler is handed.
    pub(super) fn for_compiler(&self) -> Vec<u8> {
        match self.language.encoding {
            _ if self.language.product == Product::Classes => java::for_any_name(&self.text).into(),
            Encoding::AsSaved => self.bytes.clone(),
            Encoding::AnyButUtf16 if !self.bytes.contains(&0) => self.bytes.clone(),
            _ => self.text.clone().into(),
        }
    }

    /// The dialects of its language, in the order to try them.
    pub(super) fn dialects(&self) -> Vec<&'static Dialect> {
        let name = self.name.to_lowercase();
        let text = self.text.to_lowercase();
        let shows = |sign: &&str| {
            if sign.starts_with('.') { name.ends_with(sign) } else { text.contains(sign) }
        };
        let mut dialects: Vec<_> = self.language.dialects.iter().collect();
        dialects.sort_by_key(|dialect| !dialect.signs.iter().any(shows));
        dialects
    }

    /// A compiler's or a runtime's words, with the author's name for the source in place of our copy's.
    pub(super) fn renamed_in(&self, words: &[u8], folder: &Path) -> String {
        let folder = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
        String::from_utf8_lossy(words).replace(&folder, "").replace(self.language.copy, &self.name)
    }
}
