//! The user, while programs are judged: they see the progress, and may end the work.

use tilefold::internal::contest::Observer;

use crate::language::Phrase;
use crate::output::console::{Console, Stop};
use crate::output::interrupt::{self, PendingOutput};
use crate::output::progress::Progress;
#[cfg(unix)]
use crate::output::signals::DeferredSignals;

/// Ctrl-C and other signals wait until it is dropped, so that the kit can end its programs and tidy up.
pub struct Waiting {
    progress: Progress,
    #[cfg(unix)]
    signals: DeferredSignals,
    _pending: PendingOutput,
}

impl Waiting {
    pub fn new(console: &Console) -> Result<Self, Stop> {
        interrupt::catch();
        Ok(Self {
            progress: console.progress(),
            #[cfg(unix)]
            signals: DeferredSignals::new().map_err(Stop::error)?,
            _pending: PendingOutput::new(),
        })
    }
}

impl Observer for Waiting {
    fn progress(&self, doing: Phrase) {
        self.progress.set(|| doing);
    }

    fn wants_to_stop(&self) -> bool {
        #[cfg(unix)]
        if self.signals.has_come() {
            return true;
        }
        interrupt::requested()
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.progress.stop();
    }
}
