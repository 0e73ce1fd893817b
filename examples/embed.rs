//! An app in miniature, on the public library alone. It needs none of the crate's features:
//!
//! `cargo run --release --no-default-features --example embed`

use std::error::Error;

use tilefold::Language;
use tilefold::sudominoku::logic::{Hint, Strength};
use tilefold::sudominoku::{Generator, Grade, Puzzle, Symmetry, Uniqueness};

fn main() -> Result<(), Box<dyn Error>> {
    let language = Language::UKRAINIAN;

    let generator = Generator::new(2011).grade(Grade::Medium).symmetry(Symmetry::HalfTurn);
    let mut puzzle = generator.puzzle(1)?;
    println!("{puzzle}\n");

    if let Hint::Next(next) = puzzle.hint(&[]) {
        for strength in [Strength::Where, Strength::Idea, Strength::Move] {
            println!("{}", language.say(&next.at_strength(strength)));
        }
    }

    while puzzle.uniqueness() == Uniqueness::OneSolution {
        puzzle = Puzzle::new(puzzle.singles(), puzzle.placements().iter().copied().skip(1))?;
    }
    let ambiguity = puzzle.ambiguity();
    println!("\n{}", language.say(&ambiguity));
    if let (Some(heading), Some(fix)) = (ambiguity.fixes_heading(), ambiguity.fixes().first()) {
        println!("{}", language.say(&heading));
        println!("{}: {}", fix.placement(), language.say(fix));
    }
    Ok(())
}
