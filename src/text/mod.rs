//! Bytes to tokens with positions, and errors that point at them.

mod chars;
mod diagnostic;
pub mod exact;
pub mod json;
mod lexer;

pub use chars::{
    bracket, closing, has_word, is_binary, is_closing, is_dash, is_letter, is_quote, is_separator,
    is_undecoded, numbers_in, plain, quoted, tokens, with_dots,
};
pub use diagnostic::{Diagnostic, Place, ReadError, malformed, unexpected};
pub use lexer::Lexer;
