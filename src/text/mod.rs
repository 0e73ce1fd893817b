//! Bytes to tokens with positions, and errors that point at them.

mod chars;
mod decode;
mod diagnostic;
pub mod json;
mod lexer;
pub mod plural;

pub use chars::{
    closing, has_word, is_closing, is_dash, is_quote, plain, quoted, tokens, with_dots,
};
pub use diagnostic::{Diagnostic, Place, ReadError};
pub use lexer::{LONGEST_LINE, Lexer};
