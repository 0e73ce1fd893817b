//! The page's links, from their `#` on. `docs/page.md` has the keys.

use super::Entry;
use crate::nets::Shape;
use crate::nets::format::cells::Cells;
use crate::sudominoku::Draft;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::sudominoku::format::line;
use crate::text::is_dash;
use crate::words::{Phrase, Say, phrase};

fn value(link: &str, key: &str) -> Option<String> {
    // A sentence or Markdown may leave punctuation at its end.
    let keys = link[1..].trim_end_matches(|c: char| !c.is_alphanumeric());
    // A link that is copied out of HTML may keep its escapes.
    let keys = keys.replace("&amp;", "&");
    form_urlencoded::parse(keys.as_bytes()).find(|pair| pair.0 == key).map(|pair| pair.1.into())
}

/// Whether the first word of a comment is a link. `#shape=cross` is not.
pub fn is_link(word: &str) -> bool {
    let is_number = |text: String| text.starts_with(|c: char| c.is_ascii_digit() || is_dash(c));
    let starts_with_cell =
        |text: String| text.split([',', '=', '-']).next().is_some_and(looks_like_cell);
    word.contains('=')
        && (value(word, "puzzle").is_some_and(|puzzle| puzzle.contains(char::is_numeric))
            || value(word, "shape")
                .filter(|cells| cells.contains([',', ';']))
                .is_some_and(is_number)
            || value(word, "net").is_some_and(is_number)
            || value(word, "draft").is_some_and(starts_with_cell))
}

pub fn read(link: &str) -> Result<Entry, Phrase> {
    if let Some(puzzle) = value(link, "puzzle") {
        line::parse(&puzzle).map(Entry::Puzzle)
    } else if let Some(cells) = value(link, "shape") {
        shape(&cells).map(Entry::Shape)
    } else if let (None, Some(pieces)) = (value(link, "net"), value(link, "draft")) {
        let draft = Draft::from_pieces(&pieces)?;
        Ok(draft.finished().map_or(Entry::Draft(draft), Entry::Puzzle))
    } else {
        net(link).map(Entry::Shape)
    }
}

/// The shape of a link's `shape` key.
pub fn shape(text: &str) -> Result<Shape, Phrase> {
    let mut cells = Cells::default();
    for cell in text.split(';') {
        cell.split(',').try_for_each(|coordinate| cells.push(',', coordinate.trim()))?;
        cells.end_cell()?;
    }
    cells.shape().map_err(|cause| cause.to_phrase())
}

/// The net that a link names.
pub fn numbered_net(cube: &str, number: &str) -> Result<&'static Shape, Phrase> {
    let nets = numbered_nets(cube)?;
    let net = number.parse::<usize>().ok().and_then(|number| nets.get(number.checked_sub(1)?));
    net.ok_or_else(|| phrase!("link-net-number", most = nets.len()))
}

pub fn numbered_nets(cube: &str) -> Result<&'static [Shape], Phrase> {
    let cube = cube.parse().ok().filter(|cube| matches!(cube, 3 | 4));
    cube.and_then(crate::nets::numbered).ok_or(phrase!("link-net-cube"))
}

fn net(link: &str) -> Result<Shape, Phrase> {
    let cube = value(link, "dim").unwrap_or("4".into());
    numbered_net(&cube, &value(link, "net").unwrap_or_default()).cloned()
}
