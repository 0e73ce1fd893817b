//! `tilefold convert`.

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// The contest's input
    Contest,
    /// A puzzle as one token, safe in a URL
    Line,
    /// One object a line
    Json,
    /// Drawn, for people to read
    Pretty,
    /// A shape as one list of coordinates
    Coords,
}
