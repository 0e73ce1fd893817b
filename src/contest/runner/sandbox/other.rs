//! Only Linux has a sandbox that needs no special rights.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::words::{Phrase, phrase};

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_private: &[PathBuf]) -> (Option<Self>, Option<Phrase>) {
        (None, Some(phrase!("sandbox-missing")))
    }

    pub(super) fn confine<T: Send>(
        &self,
        _: &mut Command,
        _: Option<&Path>,
        _: impl FnOnce(&mut Command) -> io::Result<T> + Send,
    ) -> io::Result<T> {
        match *self {}
    }
}
