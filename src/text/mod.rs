//! Bytes to tokens with positions, and errors that point at them.

mod chars;
mod decode;
mod diagnostic;
pub mod json;
mod lexer;

pub use chars::{
    bracket, closing, has_word, is_closing, is_dash, is_quote, is_rule_mark, is_separator, plain,
    quoted, tokens, with_dots,
};
pub use decode::{Decoded, decode_runs};
pub use diagnostic::{Diagnostic, Place, ReadError, unexpected};
pub use lexer::Lexer;
