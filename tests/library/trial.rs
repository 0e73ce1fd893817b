//! Judging and points, on programs that are only descriptions, so that no clock or process is needed.

use std::time::Duration;

use tilefold::input::Problem;
use tilefold::internal::contest::judge::{Fault, Verdict};
use tilefold::internal::contest::plan::{Plan, Suite, Test};
use tilefold::internal::contest::trial::{self, Attempt, Record, Until};
use tilefold::internal::contest::{Limits, Usage};
use tilefold::internal::words::Phrase;

/// What a program does on one test: it takes so many seconds, and then is right or wrong.
type Behaviour = (f64, bool);

const QUICK: Behaviour = (0.01, true);
const SLOW: Behaviour = (5.0, true);
const WRONG: Behaviour = (0.01, false);
const ENDLESS: Behaviour = (1e6, true);

struct Judged {
    record: Record,
    points: u32,
    /// The seconds that all its runs took.
    waited: f64,
}

fn judged(problem: Problem, until: Until, program: impl Fn(&str) -> Behaviour) -> Judged {
    let plan = Plan { problem, seed: 0, tests_speed: true };
    let suite = Suite::new(plan, plan.tests(), 0);
    let mut waited = 0.0;
    let run = |test: &Test, limits: Limits| {
        let (seconds, is_right) = program(&test.name);
        let time = Duration::from_secs_f64(seconds.min(limits.time.as_secs_f64() + 0.001));
        waited += time.as_secs_f64();
        let usage = Usage { time, on_the_clock: time, ..Usage::default() };
        let wrong = (!is_right).then(|| Fault::new(Verdict::WrongAnswer, Phrase::default()));
        Ok(Attempt { fault: limits.broken_by(usage).or(wrong), usage, answer_file: None })
    };
    let limits = Limits::new(Duration::from_secs(1), 64);
    let record = trial::judge(suite.tests(), limits, until, run).unwrap();
    let points = suite.marks().into_iter().map(|mark| record.marked(mark).points()).sum();
    Judged { record, points, waited }
}

/// A program that is quick and right, except on the tests that have this in their names.
fn except_on(part: &str, behaviour: Behaviour) -> impl Fn(&str) -> Behaviour {
    move |name| if name.contains(part) { behaviour } else { QUICK }
}

#[test]
fn a_group_scores_only_if_every_test_in_it_is_passed() {
    for until in [Until::LastTest, Until::PointsAreKnown] {
        for behaviour in [WRONG, SLOW, ENDLESS] {
            for (part, points) in [("sample", 100), ("flat", 90), ("turned-net", 80), ("8x8x8", 75)]
            {
                let judged = judged(Problem::Hypercube, until, except_on(part, behaviour));
                assert_eq!(judged.points, points, "{part}, {behaviour:?}");
                assert!(judged.record.failure.unwrap().test.name.contains(part));
            }
        }
    }
}

#[test]
fn a_right_program_passes_every_test() {
    let Judged { record, points, .. } = judged(Problem::Hypercube, Until::FirstMistake, |_| QUICK);
    assert_eq!((record.verdict(), record.passed(), points), (None, 96, 100));
    assert_eq!(record.more_time_note(96), None);
}

#[test]
fn the_first_mistake_ends_a_stress_and_no_ranking() {
    let passed = |until| judged(Problem::Hypercube, until, except_on("04-", WRONG)).record.passed();
    assert_eq!([Until::FirstMistake, Until::LastTest].map(passed), [3, 95]);
}

#[test]
fn a_mistake_behind_a_time_limit_is_found_and_is_the_one_to_explain() {
    let program = |name: &str| match &name[..2] {
        "02" => SLOW,
        "05" => (5.0, false),
        _ => QUICK,
    };
    let record = judged(Problem::Hypercube, Until::FirstMistake, program).record;
    assert_eq!(
        (record.verdict(), record.passed(), record.right()),
        (Some(Verdict::TimeLimit), 3, 4)
    );
    let (failure, limits) = record.failure_to_explain().unwrap();
    assert_eq!((&failure.test.name[..2], limits.time.as_secs()), ("05", 10));
}

#[test]
fn the_wait_for_a_slow_program_is_bounded() {
    for (until, behaviour, most) in [
        (Until::FirstMistake, ENDLESS, 12.0),
        (Until::FirstMistake, SLOW, 52.0),
        (Until::LastTest, SLOW, 58.0),
        (Until::PointsAreKnown, SLOW, 13.0),
        (Until::PointsAreKnown, ENDLESS, 18.0),
    ] {
        let Judged { record, points, waited } = judged(Problem::Hypercube, until, |_| behaviour);
        assert!(waited < most, "{waited} s for {behaviour:?}");
        assert_eq!((record.verdict(), points), (Some(Verdict::TimeLimit), 0));
        assert_eq!(record.right() > 0, behaviour == SLOW);
    }
}

#[test]
fn the_tests_of_speed_cost_their_points_and_a_second_but_not_the_verdict() {
    for until in [Until::FirstMistake, Until::LastTest, Until::PointsAreKnown] {
        let Judged { record, points, waited } =
            judged(Problem::Sudominoku, until, except_on("slow-by", ENDLESS));
        assert_eq!((record.verdict(), points), (None, 85));
        assert!(waited < 2.0 && record.speed_note().is_some());
        let wrong = judged(Problem::Sudominoku, until, except_on("slow-by", WRONG)).record;
        assert_eq!((wrong.verdict(), wrong.speed_note()), (Some(Verdict::WrongAnswer), None));
    }
}
