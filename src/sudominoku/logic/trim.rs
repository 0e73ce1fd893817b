//! Cutting a line of reasoning down to the steps that its goal needs.

use super::deduction::{Deduction, Reason};
use super::position::Position;
use super::techniques::what_if;

/// Some of `steps` that still lead from `start` to a position where `reached` holds, each found
/// afresh where it now stands. Later steps are dropped first, since earlier ones are the easier.
pub fn trim(
    start: &Position,
    steps: Vec<Deduction>,
    reached: impl Fn(&Position) -> bool,
) -> Vec<Deduction> {
    let mut before = vec![start.clone()];
    for step in &steps {
        let mut next = before[before.len() - 1].clone();
        if reached(&next) {
            break;
        }
        next.apply(step.effects.iter().copied());
        before.push(next);
    }
    // The last position is the one after them all.
    before.pop();
    let mut kept = Vec::new();
    for (step, position) in steps.into_iter().zip(before).rev() {
        let without = replay(&position, &kept, &reached);
        kept = without.unwrap_or_else(|| [vec![step], kept].concat());
    }
    replay(start, &kept, &reached).unwrap_or(kept)
}

/// Those of the steps that hold when their turn comes, if they reach the goal.
fn replay(
    start: &Position,
    steps: &[Deduction],
    reached: impl Fn(&Position) -> bool,
) -> Option<Vec<Deduction>> {
    let mut position = start.clone();
    let mut taken = Vec::new();
    for step in steps {
        if reached(&position) {
            break;
        } else if let Some(step) = find_again(&position, step) {
            position.apply(step.effects.iter().copied());
            taken.push(step);
        }
    }
    reached(&position).then_some(taken)
}

/// A use of the same technique that shows as much of the same as it can.
fn find_again(position: &Position, step: &Deduction) -> Option<Deduction> {
    if step.effects.iter().all(|&effect| position.has(effect)) {
        return None;
    } else if let Reason::WhatIf { assumption, .. } = step.reason {
        return what_if::fails(position, assumption).then(|| step.clone());
    }
    let shared = |other: &Deduction| {
        other.effects.iter().filter(|effect| step.effects.contains(effect)).count()
    };
    // A digit that walled off a neighbour may by now narrow its only one instead.
    let partner_of = |step: &Deduction| match step.reason {
        Reason::MissingPartners { cell, .. } => Some(cell),
        _ => None,
    };
    let is_alike = |other: &Deduction| {
        shared(other) > 0 || partner_of(other).is_some_and(|cell| partner_of(step) == Some(cell))
    };
    let alike = step.technique.find(position).into_iter().filter(is_alike);
    alike.rev().max_by_key(|other| (shared(other), other.reason == step.reason))
}
