//! A program's source: its bytes, its language, and the name by which its author knows it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

use super::languages::{Dialect, Encoding, Product, SourceLanguage, Syntax};
use super::{NotRun, java};
use crate::contest::judge::printable;
use crate::words::{Phrase, phrase};

pub(super) const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Source {
    /// The name of the file, with no folder.
    pub(super) name: String,
    pub language: &'static SourceLanguage,
    pub(super) bytes: Rc<[u8]>,
    /// The bytes, decoded to be shown.
    pub text: String,
    /// The other files that it may need.
    pub(super) helpers: Vec<Helper>,
}

#[derive(Clone)]
pub(super) struct Helper {
    /// Where it goes in the folder of a build.
    pub path: PathBuf,
    pub place: Place,
    pub bytes: Rc<[u8]>,
    /// The compiler must be told of it.
    pub is_compiled: bool,
}

/// Where a helper lies, from its source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Beside,
    Below,
    Elsewhere,
}

pub(super) fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl Source {
    pub fn read(path: &Path, language: &'static SourceLanguage) -> Result<Self, NotRun> {
        let bytes = match fs::metadata(path) {
            Ok(found) if !found.is_file() => Err(io::Error::other(phrase!("is-no-file"))),
            _ => File::open(path).and_then(Self::bytes_of),
        };
        let file = printable(&path.to_string_lossy());
        let bytes = bytes.map_err(|error| NotRun::Unable(phrase!("cannot-read", file, error)))?;
        let bytes = bytes.ok_or_else(|| NotRun::rejected(Self::too_large()))?;
        Ok(Self::new(&path.file_name().unwrap_or_default().to_string_lossy(), language, bytes))
    }

    /// All the bytes of a file of code, unless it is [too large](Self::too_large).
    pub fn bytes_of(file: impl Read) -> io::Result<Option<Rc<[u8]>>> {
        let mut bytes = Vec::new();
        let size = file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        Ok((size as u64 <= MOST_BYTES).then(|| bytes.into()))
    }

    pub fn too_large() -> Phrase {
        phrase!("source-too-large", most = MOST_BYTES >> 20)
    }

    pub(super) fn trivial(language: &'static SourceLanguage) -> Self {
        Self::new(language.copy, language, language.trivial.as_bytes().into())
    }

    pub(super) fn new(name: &str, language: &'static SourceLanguage, bytes: Rc<[u8]>) -> Self {
        Self { name: name.into(), language, text: decoded(&bytes), bytes, helpers: Vec::new() }
    }

    pub(super) fn with_language(&self, language: &'static SourceLanguage) -> Self {
        Self { language, ..self.clone() }
    }

    /// The ways to build it, with more helpers in each, since those far away may be another program's.
    /// A script has only those that it imports.
    pub(super) fn variants(&self) -> Vec<Self> {
        if self.helpers.is_empty() || self.language.product == Product::Script {
            return vec![self.clone()];
        }
        let near = self.helpers.iter().filter(|helper| helper.place != Place::Elsewhere);
        let near = near.map(|helper| Helper {
            is_compiled: helper.is_compiled && helper.place == Place::Beside,
            ..helper.clone()
        });
        [Vec::new(), near.collect(), self.helpers.clone()]
            .map(|helpers| Self { helpers, ..self.clone() })
            .into()
    }

    /// What the compiler must be told of its helpers. The dots keep names from being taken for flags.
    pub(super) fn arguments(&self) -> Vec<OsString> {
        let path = |helper: &Helper| Path::new(".").join(&helper.path);
        let mut arguments = Vec::new();
        if self.language.syntax == Syntax::C && self.language.product == Product::Native {
            let folders: BTreeSet<_> =
                self.helpers.iter().map(|helper| path(helper).with_file_name("")).collect();
            arguments.extend(
                folders.into_iter().flat_map(|folder| ["-idirafter".into(), folder.into()]),
            );
        }
        arguments.extend(
            self.helpers
                .iter()
                .filter(|helper| helper.is_compiled)
                .map(|helper| path(helper).into()),
        );
        arguments
    }

    pub(super) fn is_utf8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok_and(|text| !text.contains('\0'))
    }

    /// The text of each of its helpers.
    pub fn helper_texts(&self) -> impl Iterator<Item = String> {
        self.helpers.iter().map(|helper| decoded(&helper.bytes))
    }

    /// Its own text, and that of the helpers in its folder.
    pub fn nearest_text(&self) -> String {
        let beside = self.helpers.iter().filter(|helper| helper.place == Place::Beside);
        beside.map(|helper| decoded(&helper.bytes)).chain([self.text.clone()]).collect()
    }

    /// Writes it and its helpers in a folder, as the compiler is to be handed them.
    pub(super) fn copy_to(&self, folder: &Path) -> io::Result<()> {
        let own = match self.language.product {
            Product::Classes => java::for_any_name(&self.text).into(),
            _ => self.encoded(&self.bytes),
        };
        fs::write(folder.join(self.language.copy), own)?;
        for helper in &self.helpers {
            let (path, bytes) = (folder.join(&helper.path), self.encoded(&helper.bytes));
            // A name that this system refuses stops nothing else, and the compiler says what it lacks.
            let _ = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(path, bytes));
        }
        Ok(())
    }

    fn encoded(&self, bytes: &[u8]) -> Vec<u8> {
        match self.language.encoding {
            Encoding::AsSaved => bytes.into(),
            Encoding::AnyButUtf16 if !bytes.contains(&0) => bytes.into(),
            _ => decoded(bytes).into(),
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
