//! The names of the rows: no two alike, and in the order of a register.

use std::collections::{BTreeMap, BTreeSet};

/// For each list of labels, the plainest that tells it from the others with the same first label.
pub fn told_apart(labels: &[Vec<String>]) -> Vec<String> {
    let mut namesakes = BTreeMap::<_, Vec<_>>::new();
    labels.iter().for_each(|own| namesakes.entry(own[0].to_lowercase()).or_default().push(own));
    let at = |own: &[String], level: usize| own[level.min(own.len() - 1)].clone();
    let level_of = |group: &Vec<&Vec<String>>| {
        let fullest = group.iter().map(|own| own.len() - 1).max().unwrap_or(0);
        let tells_apart = |&level: &usize| {
            BTreeSet::from_iter(group.iter().map(|own| at(own, level))).len() == group.len()
        };
        (0..fullest).find(tells_apart).unwrap_or(fullest)
    };
    let levels: BTreeMap<_, _> =
        namesakes.iter().map(|(name, group)| (name, level_of(group))).collect();
    numbered(labels.iter().map(|own| at(own, levels[&own[0].to_lowercase()])))
}

/// The names, with a number after any that repeats an earlier one. Letter case makes no difference,
/// since it makes none between files on Windows.
pub fn numbered(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let free = |name: String| {
        let mut choices =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        choices
            .find(|choice| taken.insert(choice.to_lowercase()))
            .expect("there are numbers enough")
    };
    names.map(free).collect()
}

/// A key for the order of a register. In Unicode, four Ukrainian letters come after «я».
pub fn alphabetical(name: &str) -> Vec<(char, u8)> {
    let place = |letter| match letter {
        'ґ' => ('г', 1),
        'є' => ('е', 1),
        'і' => ('и', 1),
        'ї' => ('и', 2),
        other => (other, 0),
    };
    name.to_lowercase().chars().map(place).collect()
}
