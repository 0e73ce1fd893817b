//! Saving a text over no other file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::interrupt::PendingOutput;
use super::whole_folder;

/// Takes the first of `STEM.ENDING`, `STEM-2.ENDING` and so on that is free, or that holds this text
/// already. Returns that path, and whether the text is there now.
pub fn write(folder: &Path, [stem, ending]: [&str; 2], text: &str) -> (PathBuf, io::Result<()>) {
    let _pending = PendingOutput::new();
    let mut number = 0;
    loop {
        number += 1;
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}{suffix}.{ending}"));
        let written = match File::create_new(&path) {
            Ok(mut file) => {
                let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
                drop(file);
                written.or_else(|error| fs::remove_file(&path).and(Err(error)))
            }
            Err(_) if whole_folder::holds(&path, text) => Ok(()),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            Err(error) => Err(error),
        };
        return (path, written);
    }
}
