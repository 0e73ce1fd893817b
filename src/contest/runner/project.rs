//! Programs of several files: which files start a program, and which others go with each.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use walkdir::{DirEntry, WalkDir};

use super::languages::Syntax;
use super::source::{Helper, MOST_BYTES, Place, decoded};
use super::{Source, SourceLanguage, tokens};

/// The limits on the search around a source that the user has named.
const DEEPEST: usize = 4;
const MOST_ENTRIES: usize = 2000;
const MOST_FILES: usize = 200;

/// A file of code.
pub struct File {
    /// The names along its path. They come from a pupil, so they need not be safe.
    parts: Vec<String>,
    bytes: Rc<[u8]>,
    /// Whether it has a main program. Any script in Python has.
    has_main: bool,
    /// The words on its lines of `import`, if it is in Python.
    imports: BTreeSet<String>,
}

impl File {
    pub fn new(parts: Vec<String>, bytes: Rc<[u8]>) -> Self {
        let mut file = Self { parts, bytes, has_main: false, imports: BTreeSet::new() };
        let Some(language) = SourceLanguage::of(file.name()) else { return file };
        let text = decoded(&file.bytes);
        let mut tokens = tokens::of(&text, language);
        file.has_main = match language.syntax {
            Syntax::C | Syntax::Rust => {
                Vec::from_iter(tokens).windows(2).any(|two| two == ["main", "("])
            }
            Syntax::Pascal => {
                !tokens.next().is_some_and(|first| first.eq_ignore_ascii_case("unit"))
            }
            Syntax::Python => true,
        };
        if language.syntax == Syntax::Python {
            let lines = text.lines().map(str::trim_start);
            let lines =
                lines.filter(|line| line.starts_with("import ") || line.starts_with("from "));
            file.imports =
                lines.flat_map(|line| tokens::of(line, language)).map(String::from).collect();
        }
        file
    }

    fn name(&self) -> &Path {
        Path::new(self.parts.last().expect("a file has a name"))
    }

    fn folder(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }

    /// Whether it could be run: it has a main program, and is in a language that we compile.
    pub fn has_main(&self) -> bool {
        self.has_main
    }

    /// Whether a script among these files imports it.
    pub fn is_imported(&self, files: &[File]) -> bool {
        files.iter().any(|other| other.parts != self.parts && other.imports(self, other.folder()))
    }

    /// Whether it imports the other file, in a program that starts from the folder `root`.
    fn imports(&self, other: &Self, root: &[String]) -> bool {
        let top = other.parts.strip_prefix(root).and_then(<[String]>::first);
        top.is_some_and(|top| self.imports.contains(top.strip_suffix(".py").unwrap_or(top)))
    }

    /// It as a source, with those of the `files` that it may need. It is `None` for a header.
    pub fn source(&self, files: &[File]) -> Option<Source> {
        let language = SourceLanguage::of(self.name())?;
        let source = Source::new(&self.name().to_string_lossy(), language, self.bytes.clone());
        let others = files
            .iter()
            .filter(|other| other.parts != self.parts && language.may_use(other.name()));
        let helpers = match language.syntax {
            Syntax::Python => self.imported_among(others.collect()),
            _ => others.filter(|other| !other.has_main).collect(),
        };
        let helpers = helpers.into_iter().filter_map(|file| self.helper(file, &source)).collect();
        Some(Source { helpers, ..source })
    }

    /// The file as a helper of this one's source, if a compiler could find it.
    fn helper(&self, file: &File, source: &Source) -> Option<Helper> {
        let language = source.language;
        let (place, path) = match file.parts.strip_prefix(self.folder()) {
            Some(name @ [_]) => (Place::Beside, safe_path(name)?),
            Some(inner) => (Place::Below, safe_path(inner)?),
            None if language.syntax == Syntax::C => {
                (Place::Elsewhere, Path::new("elsewhere").join(safe_path(&file.parts)?))
            }
            None => return None,
        };
        let name = file.name().display();
        let is_included =
            ['"', '/'].iter().any(|before| source.text.contains(&format!("{before}{name}\"")));
        let is_compiled = language.syntax == Syntax::C && language.is_of(&path) && !is_included;
        (path != Path::new(language.copy)).then(|| Helper {
            path,
            place,
            bytes: file.bytes.clone(),
            is_compiled,
        })
    }

    /// Those that it imports, and those that they import in turn.
    fn imported_among<'a>(&self, mut rest: Vec<&'a File>) -> Vec<&'a File> {
        let mut found: Vec<_> =
            rest.extract_if(.., |other| self.imports(other, self.folder())).collect();
        let mut done = 0;
        while let Some(&file) = found.get(done) {
            found.extend(rest.extract_if(.., |other| file.imports(other, self.folder())));
            done += 1;
        }
        found
    }
}

/// The path, unless on some system it could lead out of the folder that it is joined to.
fn safe_path(parts: &[String]) -> Option<PathBuf> {
    let is_plain = |part: &String| {
        !part.contains(':') && Path::new(part).components().eq([Component::Normal(part.as_ref())])
    };
    parts.iter().all(is_plain).then(|| parts.iter().collect())
}

/// Whether a file or folder is hidden, or was made by a system or a tool.
pub fn is_clutter(name: &str) -> bool {
    const MADE_BY_TOOLS: &str =
        "__MACOSX Thumbs.db desktop.ini __pycache__ venv site-packages node_modules CMakeFiles";
    name.starts_with('.') || MADE_BY_TOOLS.split(' ').any(|made| made == name)
}

/// The source that was read from this path, with the files beside it that it may need.
pub fn with_files_beside(source: Source, path: &Path) -> Source {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let walk = WalkDir::new(&folder).min_depth(1).max_depth(DEEPEST);
    let nearest_first =
        walk.sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let entries = nearest_first
        .into_iter()
        .filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let read = |entry: DirEntry| {
        let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MOST_BYTES;
        if !source.language.may_use(entry.path()) || !entry.metadata().is_ok_and(is_small) {
            return None;
        }
        let parts = entry.path().strip_prefix(&folder).ok()?.iter();
        let parts = parts.map(|part| part.to_string_lossy().into_owned()).collect();
        Some(File::new(parts, fs::read(entry.path()).ok()?.into()))
    };
    let files: Vec<_> =
        entries.take(MOST_ENTRIES).flatten().filter_map(read).take(MOST_FILES).collect();
    File::new(vec![source.name.clone()], source.bytes.clone()).source(&files).unwrap_or(source)
}
