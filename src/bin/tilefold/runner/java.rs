//! What Java needs that other languages do not.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::Limits;

/// The virtual machine itself gets this much more. The limit is the size of the heap.
const OWN_MEBIBYTES: u64 = 64;

pub fn is_java(program: &OsStr) -> bool {
    Path::new(program).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("java"))
}

pub fn allowed(limits: Limits) -> Limits {
    Limits { mebibytes: limits.mebibytes + OWN_MEBIBYTES, ..limits }
}

/// A judge's, but for any of a kind that the user has given. Left alone, Java sizes its heap by the
/// machine, and collects no garbage until it is far over the limit.
pub fn flags(limits: Limits, given: &[OsString]) -> impl Iterator<Item = String> {
    let flags = [
        ("-Xmx", format!("{}m", limits.mebibytes)),
        ("-Xss", "64m".into()),
        ("-XX:+Use", "SerialGC".into()),
        // Without this flag, a run that is ended leaves a file.
        ("-XX:-UsePerf", "Data".into()),
    ];
    let is_given = |kind| given.iter().any(|word| word.to_string_lossy().starts_with(kind));
    flags
        .into_iter()
        .filter(move |(kind, _)| !is_given(*kind))
        .map(|(kind, rest)| kind.to_owned() + &rest)
}

pub fn is_out_of_heap(stderr: &[u8]) -> bool {
    String::from_utf8_lossy(stderr).contains("java.lang.OutOfMemoryError")
}

/// The source with no public class, since only that must have the name of its file. Columns stay.
pub fn for_any_name(source: &str) -> String {
    const PUBLIC: &str = "public";
    let mut changed = source.to_owned();
    for (start, _) in source.match_indices(PUBLIC) {
        let mut words = source[start..].split_whitespace();
        let is_modifier = words.next() == Some(PUBLIC);
        let kind = words.find(|word| !["final", "abstract", "strictfp"].contains(word));
        if is_modifier && matches!(kind, Some("class" | "enum" | "interface" | "record")) {
            changed.replace_range(start..start + PUBLIC.len(), "      ");
        }
    }
    changed
}

/// The class to run, of those that name a `main`: one that is itself `Main`, or else the first outer one.
pub fn main_class(folder: &Path) -> Option<String> {
    /// The name as a class file holds it: a tag for text, and a length.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let class = |path: &Path| {
        let bytes = fs::read(path).ok()?;
        bytes.windows(MAIN.len()).find(|window| *window == MAIN)?;
        let name = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
        Some(name.replace(std::path::is_separator, "."))
    };
    let classes = WalkDir::new(folder).into_iter().flatten().filter_map(|file| class(file.path()));
    classes.min_by_key(|name| {
        (name.rsplit('.').next() != Some("Main"), name.contains('$'), name.clone())
    })
}
