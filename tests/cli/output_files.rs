//! Every `-o`, with names that are not those of a new file; and Ctrl-C in a script's background.

use std::fs;

use super::{Output, shell};

const PACKAGE: &str = "tilefold contest package hypercube --seed 0 -o";
const STRESS: &str = "tilefold contest stress hypercube -o";

/// What the script printed, and the files that it left.
fn in_a_folder(script: &str) -> (Output, Vec<(String, Vec<u8>)>) {
    let folder = tempfile::tempdir().unwrap();
    let output = shell(script, folder.path());
    let file = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())
    };
    (output, folder.path().read_dir().unwrap().flatten().map(file).collect())
}

#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    let zip = in_a_folder(&format!("{PACKAGE} a.zip")).1.remove(0).1;
    let expected = [("log".to_owned(), [b"old\n", &zip[..], b"new\n"].concat())];
    for script in [
        format!("echo old > log; {PACKAGE} /dev/stdout >> log; echo new >> log"),
        format!("{{ echo old; {PACKAGE} /dev/stdout; echo new; }} > log"),
        format!("{{ echo old; {PACKAGE} - | cat; echo new; }} > log"),
        format!("echo old > log; {PACKAGE} /dev/fd/3 3>> log; echo new >> log"),
    ] {
        let (output, files) = in_a_folder(&script);
        assert!(output.code == 0 && files == expected, "{script}: {}", output.stderr);
    }
}

#[test]
fn a_dash_is_never_a_file() {
    for (script, code, said) in [
        ("tilefold draw --net 1 -o -", 2, "cannot be standard output"),
        ("tilefold contest tests hypercube -o -", 2, "name a folder"),
        (&format!("{STRESS} - -- echo Maybe"), 1, "is above"),
    ] {
        let (output, files) = in_a_folder(script);
        assert_eq!((output.code, files.len()), (code, 0), "{script}");
        assert!((output.stdout + &output.stderr).contains(said), "{script}");
    }
}

#[test]
fn an_input_is_never_replaced() {
    for script in [
        "tilefold draw p.svg -o p.svg",
        "tilefold draw -o ./p.svg < p.svg",
        "ln p.svg q.svg; tilefold draw q.svg -o p.svg",
        "ln -s p.svg q.svg; tilefold draw p.svg -o q.svg",
        &format!("{STRESS} p.svg -- cat p.svg"),
    ] {
        let (output, files) = in_a_folder(&format!("echo 1 1 1 x > p.svg; {script}"));
        assert!(output.code == 2 && output.stderr.contains("is an input too"), "{script}");
        assert!(files.iter().all(|file| file.1 == b"1 1 1 x\n"), "{script}");
    }
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    // The first answer shows that the command is under way, and the second that it went on.
    let (output, _) = in_a_folder(
        "mkfifo in out; tilefold generate --seed 1 --to line > puzzle
         tilefold count < in > out & exec 3> in 4< out
         cat puzzle >&3; read -r _ <&4; kill -INT $!; cat puzzle puzzle >&3; exec 3>&-
         cat <&4; rm in out; wait $!",
    );
    assert_eq!((output.code, output.stdout.lines().count()), (0, 2), "{}", output.stderr);
}
