//! Every test from outside the library, as one program, so that it is linked once.

#[cfg(feature = "cli")]
mod cli;
mod common;
mod library;
