//! The console, whole files, and Ctrl-C.

pub mod console;
pub mod interrupt;
pub mod new_file;
pub mod pretty;
pub mod progress;
pub mod puzzle_output;
pub mod report;
#[cfg(unix)]
pub mod signals;
pub mod whole_file;
pub mod whole_folder;
