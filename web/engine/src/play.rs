//! Su-domino-ku. Cells, edges, dominoes and moves go by their names.

use std::fmt::Display;

use serde_json::{Value, json};
use tilefold::sudominoku::logic::{Deduction, Ending, Evidence, Hint, Move};
use tilefold::sudominoku::{Digit, Generator, Grade, Puzzle};

use crate::request::Result;

/// The puzzle that `tilefold generate --grade G --seed S` makes, as a line.
pub fn generate(grade: &str, seed: &str) -> Result<String> {
    let grade = grade.parse().ok().filter(|&grade| grade <= Grade::Expert);
    let grade = grade.ok_or("there is no such grade")?;
    let seed =
        seed.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?;
    Ok(Generator::new(seed).grade(grade).puzzle(1)?.to_line())
}

pub fn givens(puzzle: &Puzzle) -> Value {
    let halves = puzzle.placements().iter().flat_map(|placement| placement.halves());
    let digits = Digit::all().zip(puzzle.singles()).chain(halves);
    let joins = puzzle.placements().iter().map(|placement| Move::Join(placement.edge()));
    json!({
        "puzzle": puzzle.to_line(),
        "singles": names(puzzle.singles()),
        "moves": names(digits.map(|(digit, cell)| Move::Write(cell, digit)).chain(joins)),
    })
}

pub fn review(puzzle: &Puzzle, progress: &[Move]) -> Value {
    let review = puzzle.review(progress);
    let clashes = (review.clashes.iter())
        .map(|clash| json!({ "text": clash.to_string(), "evidence": evidence(&clash.evidence()) }));
    json!({
        "used": names(review.placements.iter().map(|placement| placement.domino())),
        "clashes": clashes.collect::<Value>(),
        "isSolved": review.is_solved,
    })
}

pub fn hint(puzzle: &Puzzle, progress: &[Move]) -> Value {
    let hint = puzzle.hint(progress);
    let (kind, text) = (hint.id(), hint.to_string());
    match hint {
        Hint::Mistake(mistake) => {
            json!({ "kind": kind, "text": text, "move": mistake.wrong_move().to_string() })
        }
        Hint::Reveal(made) => json!({
            "kind": kind,
            "text": text,
            "stalled": Ending::Stalled.to_string(),
            "moves": names([made]),
        }),
        Hint::Next(next) => json!({
            "kind": kind,
            "where": next.where_to_look(),
            "area": evidence(&next.area()),
            "idea": next.idea(),
            "steps": next.steps().iter().map(step).collect::<Value>(),
            "moves": names(next.moves()),
        }),
        _ => json!({ "kind": kind, "text": text }),
    }
}

pub fn explain(puzzle: &Puzzle) -> Value {
    let explanation = puzzle.explain();
    json!({
        "steps": explanation.steps.iter().map(step).collect::<Value>(),
        "ending": explanation.ending.to_string(),
    })
}

fn step(deduction: &Deduction) -> Value {
    json!({
        "technique": deduction.technique().to_string(),
        "text": deduction.to_string(),
        "effects": names(deduction.effects()),
        "evidence": evidence(&deduction.evidence()),
    })
}

/// A unit goes as its cells, so that the page need not know what units there are.
fn evidence(evidence: &Evidence) -> Value {
    json!({
        "cells": names(&evidence.cells),
        "edges": names(&evidence.edges),
        "dominoes": names(&evidence.dominoes),
        "units": evidence.units.iter().map(|unit| names(unit.cells())).collect::<Value>(),
    })
}

fn names(items: impl IntoIterator<Item = impl Display>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}
