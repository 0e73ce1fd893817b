//! The stack of a program for Windows. Its size is in the program's own header, and each compiler has
//! another flag to set it, so it is set here afterwards.

/// Gives the program at this path a stack of this size.
#[cfg(windows)]
pub fn set(path: &std::path::Path, mebibytes: u64) -> std::io::Result<()> {
    let mut program = std::fs::read(path)?;
    if reserve(&mut program, (mebibytes << 20) as u32) {
        std::fs::write(path, program)?;
    }
    Ok(())
}

/// Sets `SizeOfStackReserve`. Returns `false`, with nothing changed, if this is no program for Windows.
fn reserve(program: &mut [u8], bytes: u32) -> bool {
    // These offsets are those of the PE format, and are the same for 32 and 64 bits.
    const START_OF_HEADER: usize = 0x3c;
    const STACK_IN_HEADER: usize = 24 + 72;
    let mut set = || {
        let start = program.strip_prefix(b"MZ")?.get(START_OF_HEADER - 2..)?.first_chunk()?;
        let start = u32::from_le_bytes(*start) as usize;
        let header = program.get_mut(start..).filter(|header| header.starts_with(b"PE\0\0"))?;
        *header.get_mut(STACK_IN_HEADER..)?.first_chunk_mut()? = bytes.to_le_bytes();
        Some(())
    };
    set().is_some()
}

#[test]
fn only_the_stack_of_a_program_for_windows_changes() {
    let mut program = vec![0; 400];
    program[..2].copy_from_slice(b"MZ");
    program[0x3c] = 0x80;
    assert!(!reserve(&mut program.clone(), 1));
    program[0x80..0x82].copy_from_slice(b"PE");
    let mut expected = program.clone();
    expected[0xe3] = 8;
    assert!(!reserve(&mut program[..0xe2], 1));
    assert!(reserve(&mut program, 128 << 20));
    assert_eq!(program, expected);
}
