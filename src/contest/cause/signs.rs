//! The words by which each cause shows. The gravest come first, since a report may have several.

use super::Cause::{self, *};

pub const IN_REPORTS: &[(&str, Cause)] = &[
    // The sanitizers of GCC and Clang, and the checks of the C++ library.
    ("out of bounds for type", Index),
    ("buffer-overflow", Index),
    ("buffer-underflow", Index),
    ("attempt to subscript container", Index),
    ("this->size()", Index),
    ("__pos <= size()", Index),
    ("std::out_of_range", Index),
    ("reached the end of a value-returning function", NoReturn),
    ("AddressSanitizer: stack-overflow", Recursion),
    ("division by zero", Division),
    ("null pointer", Pointer),
    ("use-after-", Pointer),
    ("AddressSanitizer: SEGV", Pointer),
    ("std::invalid_argument", BadNumber),
    ("Assertion `", Assertion),
    ("not a valid value for type", NoValue),
    ("signed integer overflow", Overflow),
    ("shift exponent", Overflow),
    // Python.
    ("IndexError", Index),
    ("RecursionError", Recursion),
    ("EOFError", EndOfInput),
    ("StopIteration", EndOfInput),
    ("values to unpack (expected", BadNumber),
    ("invalid literal for int()", BadNumber),
    ("ZeroDivisionError", Division),
    ("'NoneType'", NoReturn),
    ("NoneType object", NoReturn),
    ("KeyError", MissingKey),
    ("UnboundLocalError", NoValue),
    ("NameError", UnknownName),
    ("FileNotFound", MissingFile),
    ("AssertionError", Assertion),
    // Java.
    ("OutOfBoundsException", Index),
    ("StackOverflowError", Recursion),
    ("InputMismatchException", BadNumber),
    ("NumberFormatException", BadNumber),
    ("NoSuchElementException: No line found", EndOfInput),
    ("Scanner.throwFor", EndOfInput),
    ("readLine()\" is null", EndOfInput),
    ("/ by zero", Division),
    ("NullPointerException", Pointer),
    // Rust.
    ("index out of bounds", Index),
    ("out of range for slice", Index),
    ("has overflowed its stack", Recursion),
    ("divide by zero", Division),
    ("ParseIntError", BadNumber),
    // Free Pascal, without the unit SysUtils and with it.
    ("Runtime error 201 ", Index),
    ("ERangeError", Index),
    ("Runtime error 202 ", Recursion),
    ("EStackOverflow", Recursion),
    ("Runtime error 200 ", Division),
    ("EDivByZero", Division),
    ("Runtime error 215 ", Overflow),
    ("EIntOverflow", Overflow),
    ("Runtime error 216 ", Pointer),
    ("EAccessViolation", Pointer),
    ("Runtime error 106 ", BadNumber),
    ("EInOutError: Invalid input", BadNumber),
    ("Runtime error 2 ", MissingFile),
    ("EInOutError: File not found", MissingFile),
];

/// Only warnings that are certain. GCC's "may be used", "control reaches end" and bounds are guesses.
pub const IN_WARNINGS: &[(&str, Cause)] = &[
    ("[-Wmain", VoidMain),
    ("but argument", Format),
    ("is used uninitialized", NoValue),
    ("is uninitialized when used here", NoValue),
];
