//! Programs that are the same, but for their comments, their spacing and the spelling of names.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::row::Row;
use crate::contest::runner::{Source, SourceLanguage, tokens};
use crate::contest::{Problem, Rules};

/// Honest pupils may well write the same program if it is shorter than this.
const FEWEST_TOKENS: usize = 100;
/// Among the names of the copies, it stands for our own solutions.
const OURSELVES: &str = "tilefold";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// It is `None` if the program is too short to tell.
    pub fn of(source: &Source) -> Option<Self> {
        let texts: Vec<_> = source.helper_texts().chain([source.text.clone()]).collect();
        Self::of_texts(texts.iter().map(String::as_str), source.language)
    }

    pub fn of_text(text: &str, language: &SourceLanguage) -> Option<Self> {
        Self::of_texts([text].into_iter(), language)
    }

    fn of_texts<'a>(
        texts: impl Iterator<Item = &'a str>,
        language: &SourceLanguage,
    ) -> Option<Self> {
        let nameless = |token| if tokens::is_word(token) { "" } else { token };
        let mut files: Vec<Vec<_>> =
            texts.map(|text| tokens::of(text, language).map(nameless).collect()).collect();
        files.sort();
        let is_long = files.iter().map(Vec::len).sum::<usize>() >= FEWEST_TOKENS;
        is_long.then(|| Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(files)))
    }
}

/// Gives each row the names of the others that have the same program.
pub fn find(rows: &mut [Row]) {
    let ours = [Problem::Sudominoku, Problem::Hypercube].into_iter().flat_map(Problem::submissions);
    let ours = ours.filter_map(|one| {
        Some((Fingerprint::of_text(one.text, SourceLanguage::of(one.name.as_ref())?)?, OURSELVES))
    });
    let theirs = rows.iter().filter_map(|row| Some((row.fingerprint?, row.name())));
    let mut authors = BTreeMap::<_, Vec<String>>::new();
    theirs
        .chain(ours)
        .for_each(|(print, name)| authors.entry(print).or_default().push(name.into()));
    for row in rows {
        let Some(names) = row.fingerprint.map(|print| &authors[&print]) else { continue };
        let own = names.iter().position(|name| name == row.name()).expect("it is among them");
        row.same_as = [&names[..own], &names[own + 1..]].concat();
    }
}
