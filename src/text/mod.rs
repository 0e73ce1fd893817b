//! Bytes to tokens with positions, and errors that point at them.

mod chars;
mod decode;
mod diagnostic;
pub mod json;
mod lexer;
pub mod plural;

pub use chars::{is_title, latin_capital, quoted, tokens};
pub use diagnostic::{Diagnostic, Place, ReadError};
pub use lexer::Lexer;
