//! The languages that a judge takes, and how it compiles each.

use std::path::Path;

pub struct SourceLanguage {
    pub name: &'static str,
    endings: &'static [&'static str],
    /// The first that works is used.
    pub(super) compilers: &'static [&'static str],
    /// The source is copied to this name, so that the user's is never an argument.
    pub(super) copy: &'static str,
    pub(super) encoding: Encoding,
    /// The first that takes the source is used.
    pub(super) dialects: &'static [Dialect],
    /// A judge's flags. GCC's `-w` is not among them, because it hides some errors too.
    pub(super) flags: &'static str,
    /// What follows the flags in every build.
    pub(super) arguments: &'static str,
    pub(super) product: Product,
    /// A program that any sound toolchain takes. If it fails, the fault is the machine's.
    pub(super) trivial: &'static str,
    /// The endings of the files that a source may include, beyond the language's own.
    pub(super) headers: &'static [&'static str],
    pub(super) syntax: Syntax,
    /// Builds that look for the line at fault. The first that the compiler can make is used.
    pub(super) checks: &'static [Check],
}

pub(super) struct Dialect {
    /// Its name on a judge.
    pub name: &'static str,
    pub flags: &'static str,
    /// It is tried first if the source's name ends in one of these, or its text has it, in small letters.
    pub signs: &'static [&'static str],
}

pub(super) struct Check {
    /// For a build that stops at a fault as it runs.
    pub flags: &'static str,
    /// For a build that warns of the faults which that one would miss.
    pub warnings: &'static str,
}

/// The kinds of source that differ in their comments, or in how a program starts and finds its parts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    /// That of C++ and Java too. The compiler must be told of each file of a project.
    C,
    Rust,
    Python,
    Pascal,
}

/// What the compiler is handed.
#[derive(PartialEq)]
pub(super) enum Encoding {
    /// The bytes of the file. The language has its own rules for them.
    AsSaved,
    /// The bytes of the file, unless they are UTF-16, which no judge's form would pass on.
    AnyButUtf16,
    Utf8,
}

#[derive(PartialEq)]
pub(super) enum Product {
    /// A program named `main`.
    Native,
    /// Nothing: the compiler has only checked the source, and now runs it.
    Script,
    Classes,
}

const fn dialect(name: &'static str, flags: &'static str) -> Dialect {
    Dialect { name, flags, signs: &[] }
}

const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3"] };
/// MinGW's programs would otherwise load whichever `libstdc++-6.dll` is first on the PATH.
const GCC_FLAGS: &str =
    if cfg!(windows) { "-O2 -fmax-errors=3 -static" } else { "-O2 -fmax-errors=3" };
const C_HEADERS: &[&str] = &["h", "hh", "hpp", "hxx", "inl"];
const SANITIZED: &str = "-g -w -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
const UNSANITIZED: Check = Check { flags: "-g -w -D_GLIBCXX_DEBUG", warnings: "-O2 -Wall" };

const C: SourceLanguage = SourceLanguage {
    name: "C",
    endings: &["c"],
    compilers: &["gcc", "clang"],
    copy: "main.c",
    encoding: Encoding::AnyButUtf16,
    dialects: &[
        dialect("C11", "-std=gnu11"),
        dialect("C89", "-std=gnu89"),
        dialect("C23", "-std=gnu2x"),
    ],
    flags: GCC_FLAGS,
    arguments: "-DONLINE_JUDGE -o main main.c -lm",
    product: Product::Native,
    trivial: "#include <stdio.h>\nint main(void) { return 0; }\n",
    headers: C_HEADERS,
    syntax: Syntax::C,
    checks: &[Check { flags: SANITIZED, warnings: "-O2 -Wall" }, UNSANITIZED],
};

const CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    compilers: &["g++", "clang++"],
    copy: "main.cpp",
    encoding: Encoding::AnyButUtf16,
    dialects: &[
        dialect("C++20", "-std=gnu++2a"),
        dialect("C++17", "-std=gnu++17"),
        dialect("C++14", "-std=gnu++14"),
        dialect("C++11", "-std=gnu++11"),
        dialect("C++98", "-std=gnu++98"),
        dialect("C++23", "-std=gnu++2b"),
    ],
    flags: GCC_FLAGS,
    arguments: "-DONLINE_JUDGE -o main main.cpp",
    product: Product::Native,
    trivial: "#include <string>\nint main(int, char** words) { return std::string(words[0]).empty(); }\n",
    headers: C_HEADERS,
    syntax: Syntax::C,
    checks: &[Check { flags: SANITIZED, warnings: "-O2 -Wall" }, UNSANITIZED],
};

const PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    endings: &["py"],
    compilers: PYTHONS,
    copy: "main.py",
    encoding: Encoding::AsSaved,
    dialects: &[dialect("Python 3", "")],
    flags: "-W ignore",
    arguments: "-m py_compile main.py",
    product: Product::Script,
    trivial: "pass\n",
    headers: &[],
    syntax: Syntax::Python,
    checks: &[],
};

const JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    endings: &["java"],
    compilers: &["javac"],
    copy: "Main.java",
    encoding: Encoding::Utf8,
    dialects: &[dialect("Java", "")],
    flags: "-J-Xmx512m -J-XX:-UsePerfData -nowarn",
    arguments: "-encoding UTF-8 -d . Main.java",
    product: Product::Classes,
    trivial: "class Main { public static void main(String[] words) {} }\n",
    headers: &[],
    syntax: Syntax::C,
    checks: &[],
};

const RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    endings: &["rs"],
    compilers: &["rustc"],
    copy: "main.rs",
    encoding: Encoding::Utf8,
    dialects: &[
        dialect("Rust 2021", "--edition 2021"),
        dialect("Rust 2018", "--edition 2018"),
        dialect("Rust 2015", "--edition 2015"),
        dialect("Rust 2024", "--edition 2024"),
    ],
    flags: "-O -Awarnings",
    arguments: "main.rs",
    product: Product::Native,
    trivial: "fn main() {}\n",
    headers: &[],
    syntax: Syntax::Rust,
    checks: &[],
};

const PASCAL: SourceLanguage = SourceLanguage {
    name: "Free Pascal",
    endings: &["pas", "pp", "dpr", "lpr"],
    compilers: &["fpc"],
    copy: "main.pas",
    encoding: Encoding::AnyButUtf16,
    dialects: &[
        dialect("Free Pascal", ""),
        // Its integers are wider, so a source that is meant for it must not get another by luck.
        Dialect { name: "Delphi", flags: "-Mdelphi", signs: &[".dpr", "{$apptype"] },
        dialect("Object Pascal", "-Mobjfpc"),
        dialect("Turbo Pascal", "-Mtp"),
    ],
    flags: "-O2 -v0",
    arguments: "-Sgic -dONLINE_JUDGE -l- main.pas",
    product: Product::Native,
    trivial: "begin end.\n",
    headers: &["inc"],
    syntax: Syntax::Pascal,
    checks: &[Check { flags: "-gl -Cr -Co -Ci -Ct -Cs60000000 -v0", warnings: "-O2 -v0w" }],
};

static ALL: [SourceLanguage; 6] = [C, CPP, PYTHON, JAVA, RUST, PASCAL];

impl SourceLanguage {
    /// The language of a source, by the ending of its name, in either case.
    pub fn of(source: &Path) -> Option<&'static Self> {
        ALL.iter().find(|language| language.is_of(source))
    }

    pub(super) fn is_of(&self, file: &Path) -> bool {
        ends_in(file, self.endings)
    }

    /// Whether a project in this language may have a file of this name.
    pub(super) fn may_use(&self, file: &Path) -> bool {
        self.is_of(file) || ends_in(file, self.headers)
    }

    /// Whether a project in any language may.
    pub fn is_code(file: &Path) -> bool {
        ALL.iter().any(|language| language.may_use(file))
    }

    /// The language to try if the first refuses the source. On Unix `.C` is C++, and on Windows it is C.
    pub(super) fn second_of(source: &Path) -> Option<&'static Self> {
        (source.extension()? == "C").then_some(&CPP)
    }

    /// Every program that some language needs.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub(super) fn tools() -> impl Iterator<Item = &'static str> {
        ALL.iter().flat_map(|language| language.compilers).copied().chain(["java"])
    }

    /// The usual one of each, with its dot.
    pub fn endings() -> impl Iterator<Item = String> {
        ALL.iter().map(|language| format!(".{}", language.endings[0]))
    }
}

fn ends_in(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}
