//! Places in a source, as compilers and runtimes write them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The number of the line of the source with this name that a line of a report points at.
pub fn line_in(text: &str, name: &str) -> Option<usize> {
    let (before, after) = text.split_once(name)?;
    // Most have `main.c:12`, Python has `main.py", line 12`, and Pascal has `main.pas(12,3)` or
    // `line 12 of main.pas`.
    let start = [":", "\", line ", "("].iter().find_map(|between| after.strip_prefix(between));
    let start = start.or_else(|| Some(before.strip_suffix(" of ")?.rsplit_once("line ")?.1))?;
    start.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The place of the error that is named in line `at` of a report. Python and Rust give it before the
/// error, and the others with it or after it.
pub fn of_error(lines: &[&str], at: usize, name: &str) -> Option<usize> {
    let place = |line: &&str| line_in(line, name);
    match name.ends_with(".py") || name.ends_with(".rs") {
        true => lines[..=at].iter().rev().find_map(place),
        false => lines[at..].iter().find_map(place),
    }
}

/// The place of the innermost call in a traceback, which only Python puts last.
pub fn innermost(lines: &[&str], name: &str) -> Option<usize> {
    let mut places = lines.iter().filter_map(|line| line_in(line, name));
    if name.ends_with(".py") { places.next_back() } else { places.next() }
}

/// The place that a traceback has most often, and how often. Of equals, it is the first.
pub fn most_frequent(lines: &[&str], name: &str) -> Option<(usize, usize)> {
    let frames = lines.iter().filter(|line| !line.starts_with("SUMMARY"));
    let places: Vec<_> = frames.filter_map(|line| line_in(line, name)).collect();
    let mut counts = BTreeMap::<_, usize>::new();
    places.iter().for_each(|place| *counts.entry(place).or_default() += 1);
    places.iter().map(|place| (*place, counts[place])).min_by_key(|&(_, count)| Reverse(count))
}
