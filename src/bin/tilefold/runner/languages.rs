//! The languages that a judge takes, and how it compiles each.

use std::path::Path;

pub struct SourceLanguage {
    pub name: &'static str,
    endings: &'static [&'static str],
    /// The first that is installed is used.
    pub(super) compilers: &'static [&'static str],
    /// The source is copied to this name, so that the user's is never an argument.
    pub(super) copy: &'static str,
    /// Warnings are off, so that the first lines of a failure are its error.
    pub(super) arguments: &'static str,
    pub(super) product: Product,
}

#[derive(PartialEq)]
pub(super) enum Product {
    /// A program named `main`.
    Native,
    /// Nothing: the compiler has only checked the source, and now runs it.
    Script,
    Classes,
}

const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3"] };

const ALL: [SourceLanguage; 6] = [
    SourceLanguage {
        name: "C",
        endings: &["c"],
        compilers: &["gcc", "clang"],
        copy: "main.c",
        arguments: "-std=gnu11 -O2 -DONLINE_JUDGE -w -fmax-errors=3 -o main main.c -lm",
        product: Product::Native,
    },
    SourceLanguage {
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++", "clang++"],
        copy: "main.cpp",
        arguments: "-std=gnu++2a -O2 -DONLINE_JUDGE -w -fmax-errors=3 -o main main.cpp",
        product: Product::Native,
    },
    SourceLanguage {
        name: "Python",
        endings: &["py"],
        compilers: PYTHONS,
        copy: "main.py",
        arguments: "-W ignore -m py_compile main.py",
        product: Product::Script,
    },
    SourceLanguage {
        name: "Java",
        endings: &["java"],
        compilers: &["javac"],
        copy: "Main.java",
        arguments: "-J-Xmx512m -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d . Main.java",
        product: Product::Classes,
    },
    SourceLanguage {
        name: "Rust",
        endings: &["rs"],
        compilers: &["rustc"],
        copy: "main.rs",
        arguments: "--edition 2021 -O -Awarnings main.rs",
        product: Product::Native,
    },
    SourceLanguage {
        name: "Free Pascal",
        endings: &["pas", "pp"],
        compilers: &["fpc"],
        copy: "main.pas",
        arguments: "-O2 -Sgic -dONLINE_JUDGE -l- -v0 main.pas",
        product: Product::Native,
    },
];

impl SourceLanguage {
    /// The language of a source, by the ending of its name, in either case.
    pub fn of(source: &Path) -> Option<&'static Self> {
        let ending = source.extension()?;
        ALL.iter().find(|language| language.endings.iter().any(|e| ending.eq_ignore_ascii_case(e)))
    }

    /// The usual one of each, with its dot.
    pub fn endings() -> impl Iterator<Item = String> {
        ALL.iter().map(|language| format!(".{}", language.endings[0]))
    }
}
