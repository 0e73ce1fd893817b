//! The bar that shows which test is running. It shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilefold::internal::contest::plan::Test;

pub fn bar(runs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix}{wide_msg}");
    let bar = ProgressBar::new(runs as u64).with_style(style.expect("a template"));
    bar.with_finish(ProgressFinish::AndClear)
}

/// The same tests. Taking one shows its name, and counts the one before it as done.
pub fn shown<'a>(
    tests: impl Iterator<Item = Test> + 'a,
    bar: &'a ProgressBar,
) -> impl Iterator<Item = Test> + 'a {
    let start = bar.position();
    (start..).zip(tests).map(|(position, test)| {
        bar.set_position(position);
        bar.set_message(test.name.clone());
        test
    })
}
