//! An output is accepted exactly when it has the right tokens, and a reason is safe to print.

#![no_main]

use std::sync::LazyLock;

use tilefold::input::{Entry, Reader};
use tilefold::internal::contest::judge::{Judge, Question};
use tilefold::internal::words::Say;

static EXAMPLES: LazyLock<[Vec<Question>; 2]> = LazyLock::new(|| {
    let question = |entry| match entry {
        Ok(Entry::Puzzle(puzzle)) => Question::puzzle(puzzle).unwrap(),
        Ok(Entry::Shape(shape)) => Question::shape(shape, None).unwrap(),
        other => panic!("{other:?}"),
    };
    [include_str!("../../examples/sudominoku.in"), include_str!("../../examples/hypercube.in")]
        .map(|text| Reader::new(text.as_bytes()).map(question).collect())
});

fn tokens(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split(|byte| b" \t\n\x0b\x0c\r".contains(byte)).filter(|run| !run.is_empty()).collect()
}

fn judge(questions: &[Question], output: &[u8], right: &[u8]) {
    let mut judge = Judge::new(output);
    questions.iter().for_each(|question| judge.ask(question));
    let fault = judge.finish().unwrap().map(|fault| fault.to_phrase().to_string());
    assert_eq!(fault.is_none(), tokens(output) == tokens(right), "{fault:?}");
    let reason = fault.unwrap_or_default().replace('\n', " ");
    assert!(reason.len() < 1000 && !reason.contains(char::is_control), "{reason}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for questions in &*EXAMPLES {
        let right: String = (1..).zip(questions).map(|(k, question)| question.answer(k)).collect();
        judge(questions, bytes, right.as_bytes());
        // As swaps within the right output, the bytes get past the format to the rules.
        let mut swapped = right.clone().into_bytes();
        for pair in bytes.chunks_exact(2).take(12) {
            swapped.swap(usize::from(pair[0]) % right.len(), usize::from(pair[1]) % right.len());
        }
        judge(questions, &swapped, right.as_bytes());
    }
});
