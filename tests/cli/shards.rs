//! `scripts/tile-nets`, which shares out the nets of a cube.

use std::fs;

use super::{Output, common, shell};

fn script(words: &str, folder: &tempfile::TempDir) -> Output {
    let script = common::path("scripts/tile-nets");
    shell(&words.replace("tile-nets", &format!("'{}'", script.display())), folder.path())
}

fn assert_refused(output: Output, cause: &str) {
    assert!(output.code == 2 && output.stderr.contains(cause), "{cause}: {}", output.stderr);
}

#[test]
#[ignore = "needs python3"]
fn shards_add_up_even_if_some_are_empty_and_none_is_done_twice() {
    let folder = &tempfile::tempdir().unwrap();
    let all = "for k in $(seq 12); do tile-nets run . --dim 3 --shard $k/12 || exit; done";
    let merged = script(&format!("{all}; tile-nets merge ."), folder);
    assert_eq!(merged.code, 0, "{}", merged.stderr);
    assert!(merged.stderr.contains("7 with 1 copy per period\n4 with 2 copies per period\n0 left"));

    let path = folder.path().join("shard-1.json");
    let marked = fs::read_to_string(&path).unwrap() + "\n";
    fs::write(&path, &marked).unwrap();
    assert_eq!((script(all, folder).code, fs::read_to_string(&path).unwrap()), (0, marked));
    assert_refused(
        script("tile-nets run . --dim 3 --shard 1/12 --mirror", folder),
        "other settings",
    );
    assert_refused(script("tile-nets run . --dim 3 --shard 13/12", folder), "shard 13/12 failed");
    assert!(!folder.path().join("shard-13.json").exists());
}

#[test]
#[ignore = "needs python3"]
fn summaries_of_version_1_merge_unless_they_are_wrong() {
    let merged = |damage: &str| {
        let stored = common::path("tests/fixtures/stored/shards-1");
        let words = format!("cp '{}'/* .; {damage}; tile-nets merge .", stored.display());
        script(&words, &tempfile::tempdir().unwrap())
    };
    assert!(merged("true").stderr.starts_with("261 nets, as `nets count` gives\n145 with 1 copy"));
    assert_refused(merged("rm shard-2.json"), "missing: 2");
    assert_refused(merged("cp shard-2.json copy.json"), "there twice: 2");
    assert_refused(merged("sed -i s/false/true/ shard-2.json"), "differ in `mirror`");
    assert_refused(merged("truncate -s 20 shard-2.json"), "no summary");
    assert_refused(merged("truncate -s 20 shard-2.json"), "delete it, and run that shard again");
    assert_refused(merged(r#"sed -i 's/"2":/"0":/' shard-2.json"#), "`by_copies` is missing, or");
    assert_refused(merged(r#"sed -i 's/"version":1/"version":2/' shard-2.json"#), "of version 2");
    for key in ["dim", "mirror", "shards", "shard", "by_copies", "left", "seconds"] {
        for value in ["\"7\"", "null", "-1", "[1]", "{\"a\":1}"] {
            // Of two values for one key, the later counts.
            let damage = format!(r#"sed -i 's/}}$/,"{key}":{value}}}/' shard-2.json"#);
            assert_refused(merged(&damage), &format!("`{key}` is missing, or"));
        }
    }
    let one_left = r#"sed -i 's/"left":\[/&[[0],[1]]/' shard-2.json"#;
    assert_refused(merged(one_left), "the shards hold 262 nets, but `nets count` gives 261");
    let output = merged(&format!(r#"{one_left}; sed -i 's/"1":73/"1":72/' shard-1.json"#));
    assert_eq!((output.code, output.stdout.as_str()), (1, "[[0],[1]]\n"));
}
