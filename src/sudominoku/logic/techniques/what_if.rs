//! Suppose a digit or a join. If simple steps then lead to a contradiction, it is ruled out.
//!
//! A chain is short by its *rounds*, in each of which all the simple steps in sight are taken at
//! once. Unlike a count of steps, that does not depend on the order of looking, so grades do not either.

use super::{Deduction, Effect, Found, Position, Reason, Technique};

const MOST_ROUNDS: usize = 3;

/// The steps that a chain may take.
fn simple() -> impl Iterator<Item = Technique> {
    Technique::all().take_while(|&technique| technique <= Technique::OnlyPlace)
}

/// Finds the assumptions that fail in the fewest rounds.
pub fn find(position: &Position, found: &mut Found<'_>) {
    let digits = position
        .empty()
        .iter()
        .flat_map(|cell| position.marks(cell).iter().map(move |digit| Effect::Write(cell, digit)));
    let assumptions = digits.chain(position.undecided().iter().map(Effect::Join));
    let mut trials: Vec<_> =
        assumptions.map(|assumption| (assumption, supposing(position, assumption))).collect();
    let mut effects = Vec::new();
    for round in 0..=MOST_ROUNDS {
        if round > 0 {
            trials.retain_mut(|(_, trial)| {
                simple().for_each(|technique| technique.find_effects(trial, &mut effects));
                let has_changed = !effects.is_empty();
                trial.apply(effects.drain(..));
                has_changed
            });
        }
        let known = found.effects.len();
        for (assumption, trial) in &trials {
            if let Some(contradiction) = trial.contradiction() {
                found.add([denial(*assumption)], || Reason::WhatIf {
                    assumption: *assumption,
                    chain: Vec::new(),
                    contradiction,
                });
            }
        }
        if found.effects.len() > known {
            return;
        }
    }
}

/// Whether the assumption fails here, within the limit.
pub fn fails(position: &Position, assumption: Effect) -> bool {
    follow(position, assumption).is_some()
}

/// Every step of the rounds up to a contradiction, if one comes in time.
pub fn follow(position: &Position, assumption: Effect) -> Option<Vec<Deduction>> {
    let mut trial = supposing(position, assumption);
    let mut steps = Vec::new();
    for _ in 0..MOST_ROUNDS {
        if trial.contradiction().is_some() {
            break;
        }
        steps.extend(take_round(&mut trial));
    }
    trial.contradiction().map(|_| steps)
}

pub fn supposing(position: &Position, assumption: Effect) -> Position {
    let mut trial = position.clone();
    trial.apply([assumption]);
    trial
}

fn take_round(trial: &mut Position) -> Vec<Deduction> {
    let steps: Vec<_> = simple().flat_map(|technique| technique.find(trial)).collect();
    trial.apply(steps.iter().flat_map(|step| step.effects.iter().copied()));
    steps
}

fn denial(assumption: Effect) -> Effect {
    match assumption {
        Effect::Write(cell, digit) => Effect::Strike(cell, digit),
        Effect::Strike(cell, digit) => Effect::Write(cell, digit),
        Effect::Join(edge) => Effect::Wall(edge),
        Effect::Wall(edge) => Effect::Join(edge),
    }
}
