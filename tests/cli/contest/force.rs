//! No contest command replaces a file without `--force`.

use super::{contest, files_in, folder_with, words};

#[test]
fn a_file_is_replaced_only_when_that_is_asked_for() {
    for (line, name) in [
        ("package hypercube -o old.zip", "old.zip"),
        ("stress hypercube a.c -o old.cpp", "old.cpp"),
        ("rank hypercube a.c -o old.xlsx", "old.xlsx"),
        ("rank hypercube a.c --pupils --feedback .", "a.txt"),
        ("tests hypercube -o .", "01-sample.in"),
    ] {
        let folder = folder_with(&[("a.c", "int main() {}"), (name, "mine")]);
        let before = files_in(folder.path());
        let refused = contest(folder.path(), &words(line));
        assert_eq!((refused.code, &*refused.stdout), (2, ""), "{line}");
        assert!(
            refused.stderr.contains(name) && refused.stderr.contains("--force"),
            "{}",
            refused.stderr
        );
        assert_eq!(files_in(folder.path()), before);

        let forced = contest(folder.path(), &words(&format!("{line} --force")));
        assert!(forced.code < 2, "{}", forced.stderr);
        assert_ne!(std::fs::read(folder.path().join(name)).unwrap(), b"mine", "{line}");
        assert!(!folder.path().join("a-2.txt").exists());
    }
}
