//! The chain of a what-if, worked out only when it is to be shown.

use super::deduction::{Deduction, Reason};
use super::position::Position;
use super::techniques::what_if::{follow, supposing};
use super::trim::trim;

/// Fills in the chain of a what-if that holds in this position, with only the steps that it needs.
pub fn spell_out(position: &Position, deduction: &mut Deduction) {
    if let Reason::WhatIf { assumption, chain, contradiction } = &mut deduction.reason
        && let Some(steps) = follow(position, *assumption)
    {
        let mut trial = supposing(position, *assumption);
        *chain = trim(&trial, steps, |end| end.contradiction().is_some());
        trial.apply(chain.iter().flat_map(|step| step.effects.iter().copied()));
        *contradiction = trial.contradiction().unwrap_or(*contradiction);
    }
}

/// How many steps the chain of a what-if needs, and 0 for any other deduction.
pub fn length(position: &Position, deduction: &Deduction) -> usize {
    let mut spelled = deduction.clone();
    spell_out(position, &mut spelled);
    if let Reason::WhatIf { chain, .. } = spelled.reason { chain.len() } else { 0 }
}
