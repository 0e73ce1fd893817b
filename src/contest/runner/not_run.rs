//! Why a source has not been run on the tests.

use crate::contest::Error;
use crate::contest::judge::{Fault, Verdict};
use crate::words::Phrase;

pub enum NotRun {
    /// It does not compile, by its own fault.
    Rejected(Fault),
    /// This machine can give no verdict on it, for this reason.
    Unable(Phrase),
    Error(Error),
}

impl NotRun {
    pub(super) fn rejected(reason: Phrase) -> Self {
        Self::Rejected(Fault::new(Verdict::CompileError, reason))
    }
}

impl From<Error> for NotRun {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}
