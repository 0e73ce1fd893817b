//! What Java needs that other languages do not.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

use cafebabe::MethodAccessFlags;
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
        ("-Xss", format!("{}m", limits.stack_mebibytes)),
        ("-DONLINE_JUDGE", "=true".into()),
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

const PUBLIC: &str = "public";

/// Each class that the source calls public: where that word starts, and the class's name.
fn public_classes(source: &str) -> impl Iterator<Item = (usize, &str)> {
    source.match_indices(PUBLIC).filter_map(|(start, _)| {
        let mut words = source[start..].split_whitespace();
        let is_modifier = words.next() == Some(PUBLIC);
        let kind = words.find(|word| !["final", "abstract", "strictfp"].contains(word))?;
        let name = words.next()?.split(['{', '<', '(', '/']).next()?;
        (is_modifier && ["class", "enum", "interface", "record"].contains(&kind))
            .then_some((start, name))
    })
}

/// The source with no public class, since only that must have the name of its file. Columns stay.
pub fn for_any_name(source: &str) -> String {
    let mut changed = source.to_owned();
    for (start, _) in public_classes(source) {
        changed.replace_range(start..start + PUBLIC.len(), "      ");
    }
    changed
}

/// The command that runs the classes in a folder. Of those with a `main` method, it takes the source's
/// public one, or else the one with the name of the file, or `Main`, or the first outer one.
pub fn command(folder: &Path, file_name: &str, source: &str) -> Option<Vec<OsString>> {
    let files = WalkDir::new(folder).into_iter().flatten();
    let classes = files.filter_map(|file| class_with_main(&fs::read(file.path()).ok()?));
    let (class, _) = classes.min_by_key(|(class, is_usual)| {
        let name = class.rsplit('.').next().unwrap_or_default();
        let is_public = public_classes(source).any(|(_, public)| public == name);
        let is_as_file = Path::new(file_name).file_stem().is_some_and(|stem| stem == name);
        (!is_usual, !is_public, !is_as_file, name != "Main", name.contains('$'), class.clone())
    })?;
    Some(vec!["java".into(), "-cp".into(), folder.into(), class.into()])
}

/// The name of the class, if it has a `main`; and whether that is public and static, as all but the
/// newest versions of Java demand.
fn class_with_main(bytes: &[u8]) -> Option<(String, bool)> {
    let class = cafebabe::parse_class_with_options(
        bytes,
        cafebabe::ParseOptions::default().parse_bytecode(false),
    )
    .ok()?;
    let mains = class.methods.iter().filter(|method| method.name == "main");
    let is_usual = mains.filter_map(|method| match &*method.descriptor.to_string() {
        "([Ljava/lang/String;)V" => Some(
            method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC),
        ),
        "()V" => Some(false),
        _ => None,
    });
    Some((class.this_class.replace('/', "."), is_usual.max()?))
}
