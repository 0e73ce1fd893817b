//! What the readers of a contest's exact text have in common.

/// The lines that an entry takes, without the last one's end.
pub struct Span {
    /// In bytes, as are the lengths below.
    pub length: usize,
    pub lines: usize,
    pub last_line: usize,
    pub last_token: usize,
}

/// The bytes that end a line: `\n`, or `\r\n`.
pub type LineEnd<const N: usize> = &'static [u8; N];
