//! A zip of a class or of a pupil: whatever it holds, no name in it leads out of its own folder.

#![no_main]

use std::path::{Component, Path};
use std::{env, fs, process};

use libfuzzer_sys::fuzz_target;
use tilefold::internal::contest::class::{Class, Places};

fuzz_target!(|bytes: &[u8]| {
    let folder = env::temp_dir().join(format!("tilefold-fuzz-{}", process::id()));
    let zip = folder.join("pupil.zip");
    fs::create_dir_all(&folder).and_then(|()| fs::write(&zip, bytes)).unwrap();
    let class_at = |path: &Path| {
        Class::of_pupils(&Places { paths: vec![path.into()], ours: Vec::new() }, None)
    };
    class_at(&zip).iter().for_each(check);

    // However bad a pupil's zip is, the pupil is found.
    let class = class_at(&folder).unwrap();
    assert!(class.pupils.len() == 1 && class.pupils[0].name.as_deref() == Some("pupil"));
    check(&class);
    fs::remove_dir_all(folder).unwrap();
});

fn check(class: &Class) {
    for pupil in &class.pupils {
        for candidate in pupil.work().candidates() {
            let mut parts = Path::new(candidate.path).components();
            assert!(parts.all(|part| matches!(part, Component::Normal(_))), "{}", candidate.path);
        }
    }
}
