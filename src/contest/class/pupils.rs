//! From the paths that a coach names to pupils, by the rules in `docs/marking.md`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::item::{Item, has_ending, name_of, normal};
use super::names::{alphabetical, told_apart};
use super::owner::{NamePattern, Owner, from_moodle};
use super::work::{Work, open};
use super::zip::Zip;
use super::{Class, Places, Pupil, unreadable};
use crate::contest::Error;
use crate::contest::judge::printable;
use crate::contest::runner::project::is_clutter;
use crate::words::{Say, phrase};

/// Teams keeps the pupils' folders in one of these, and their drafts in another beside it.
const TEAMS_FOLDERS: [&[&str]; 2] = [&["Submitted files"], &["Student Work", "Submitted files"]];

pub fn find(places: &Places, pattern: Option<&NamePattern>) -> Result<Class, Error> {
    let mut owned = BTreeMap::<Owner, Vec<Item>>::new();
    let mut notes = Vec::new();
    let is_alone = places.paths.len() == 1;
    for path in &places.paths {
        path.symlink_metadata().map_err(|error| unreadable(path, error))?;
        let (class, items) = if path.is_dir() {
            (&**path, in_folder(&class_in(path), places).map_err(|error| unreadable(path, error))?)
        } else if let Some(items) = in_zip_of_class(path, is_alone, pattern)? {
            if !is_alone && !has_known_names(&items, pattern) {
                notes.push(phrase!("zip-is-a-class", file = printable(&name_of(path))));
            }
            (&**path, items)
        } else {
            (path.parent().unwrap_or(path), vec![Item::on_disk(vec![name_of(path)], path)])
        };
        let class = normal(class.to_string_lossy().trim_end_matches(std::path::is_separator));
        for mut item in items {
            owned.entry(Owner::of(&mut item, &class, pattern)).or_default().push(item);
        }
    }
    if let [(Owner::Entry { name, .. }, items)] = Vec::from_iter(&owned)[..]
        && !items[0].is_loose_file()
    {
        notes.push(phrase!("only-one-pupil", name = printable(name)));
    }
    let names = told_apart(&Vec::from_iter(owned.keys().map(Owner::labels)));
    let pupil = |(name, items)| Pupil { name: Some(name), items };
    let mut pupils: Vec<_> = names.into_iter().zip(owned.into_values()).map(pupil).collect();
    pupils.sort_by_cached_key(|pupil| pupil.name.as_deref().map(alphabetical));
    Ok(Class { pupils, notes })
}

/// The folder of pupils in a download from Teams, or else the folder itself.
fn class_in(folder: &Path) -> PathBuf {
    let mut of_teams = TEAMS_FOLDERS.iter().map(|names| folder.join(PathBuf::from_iter(*names)));
    of_teams.find(|inner| inner.is_dir() && !inner.is_symlink()).unwrap_or(folder.into())
}

fn in_folder(folder: &Path, places: &Places) -> io::Result<Vec<Item>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(&name_of(path)) && !places.is_ours(path));
    paths.sort();
    Ok(paths.iter().map(|path| Item::on_disk(vec![name_of(path)], path)).collect())
}

/// What is in the zip, unless this is no zip, or one pupil's.
fn in_zip_of_class(
    path: &Path,
    is_alone: bool,
    pattern: Option<&NamePattern>,
) -> Result<Option<Vec<Item>>, Error> {
    let name = name_of(path);
    let mut whole = Item::on_disk(vec![name.clone()], path);
    // Among several, the zip's own name may say whose it is.
    let is_named = !matches!(Owner::of(&mut whole, "", pattern), Owner::Entry { .. });
    if !has_ending(&name, "zip") || !is_alone && (is_named || path.is_symlink()) {
        return Ok(None);
    }
    let mut items = match open(path).map_err(|error| error.to_phrase()).and_then(Zip::open) {
        Ok(zip) => Item::all_in(&zip, &[]),
        Err(reason) if is_alone => return Err(unreadable(path, reason)),
        Err(_) => return Ok(None),
    };
    if let Some(outer) = items.iter().find_map(teams_folder_of) {
        take_out_of(&outer, &mut items);
        return Ok(Some(items));
    }
    unwrap_folder(&mut items);
    if has_known_names(&items, None) || is_alone && has_known_names(&items, pattern) {
        return Ok(Some(items));
    }
    let work = Work::open(&[whole]);
    let programs = work.candidates().filter(|one| one.is_entry_point).take(2).count();
    let is_one_pupils = match is_alone {
        true => programs == 1 && work.unread.is_empty() && work.others.is_empty(),
        false => programs + work.unread.len() <= 1,
    };
    Ok((!is_one_pupils).then_some(items))
}

/// Whether any name at the top is Moodle's, or fits the pattern.
fn has_known_names(items: &[Item], pattern: Option<&NamePattern>) -> bool {
    items.iter().any(|item| {
        from_moodle(&item.parts[0]).is_some() || pattern.is_some_and(|pattern| pattern.fits(item))
    })
}

/// Takes off the one folder that holds everything, as a zip of a folder has it.
fn unwrap_folder(items: &mut Vec<Item>) {
    let Some(top) = items.first().map(|item| item.parts[0].clone()) else { return };
    let is_wrapped = items.iter().all(|item| item.parts[0] == top)
        && items.iter().any(|item| item.parts.len() > 1);
    if is_wrapped && from_moodle(&top).is_none() {
        take_out_of(&[top], items);
    }
}

fn teams_folder_of(item: &Item) -> Option<Vec<String>> {
    let place = item.parts.iter().take(3).position(|name| name == TEAMS_FOLDERS[0][0])?;
    Some(item.parts[..=place].to_vec())
}

/// Keeps only what is inside a folder, and names it from there.
fn take_out_of(folder: &[String], items: &mut Vec<Item>) {
    items.retain(|item| item.parts.len() > folder.len() && item.parts.starts_with(folder));
    items.iter_mut().for_each(|item| _ = item.parts.drain(..folder.len()));
}
