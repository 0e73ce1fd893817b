//! Only Linux has a sandbox that needs no special rights.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Purpose;

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_private: &[PathBuf]) -> Option<Self> {
        None
    }

    pub(crate) fn spawn(&self, _: &mut Command, _: Option<&Path>, _: Purpose) -> io::Result<Child> {
        match *self {}
    }
}
