//! A zip of a class or of a pupil: whatever it holds, no name in it leads out of its own folder.

#![no_main]

use std::io::Cursor;

use libfuzzer_sys::fuzz_target;
use tilefold::internal::contest::class::unzip::{Contents, EntryFilter, Unzipped, Unzipper};

const PROGRAM_BYTES: u64 = 1000;

fuzz_target!(|bytes: &[u8]| {
    let mut unzipper = Unzipper::new(EntryFilter {
        passes_over: |name| name.starts_with('.'),
        is_program: |name| name.ends_with(".py"),
        program_bytes: PROGRAM_BYTES,
    });
    unzipper.class(Cursor::new(bytes)).iter().flatten().for_each(check);

    // However bad a pupil's zip is, the pupil is found, and it stops no other.
    let own = unzipper.pupil(Cursor::new(bytes), vec!["pupil.zip".into()]).unwrap();
    assert!(!own.is_empty() && own.iter().all(|found| found.parts[0] == "pupil.zip"));
    own.iter().for_each(check);
});

fn check(Unzipped { parts, contents }: &Unzipped) {
    let is_a_name =
        |part: &String| !part.is_empty() && !part.starts_with('.') && !part.contains(['/', '\\']);
    assert!(!parts.is_empty() && parts.iter().all(is_a_name), "{parts:?}");
    if let Contents::Program(bytes) = contents {
        assert!(bytes.len() as u64 <= PROGRAM_BYTES && parts[parts.len() - 1].ends_with(".py"));
    }
}
