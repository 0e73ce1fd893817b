//! A deduction as a board shows it: one sentence at a time.

use super::deduction::{Deduction, Reason};
use super::effect::Effect;
use super::evidence::Evidence;
use super::phrases::conclusion;
use crate::words::{Phrase, Say, phrase};

/// One sentence, and what goes with it on the board.
#[derive(Default)]
pub struct Slide {
    pub text: Phrase,
    pub evidence: Evidence,
    /// What it shows to hold in every solution.
    pub effects: Vec<Effect>,
    /// What a what-if supposes, and then all that has followed from that so far.
    pub supposed: Vec<Effect>,
    /// Where the supposition breaks a rule, in the slide that says so.
    pub contradiction: Evidence,
}

impl Deduction {
    /// A what-if has a slide for its supposition, each consequence, the contradiction and the
    /// conclusion. Any other deduction is one slide.
    pub(crate) fn slides(&self) -> Vec<Slide> {
        let effects = self.effects.clone();
        let Reason::WhatIf { assumption, ref chain, contradiction } = self.reason else {
            let (text, evidence) = (self.to_phrase(), self.evidence());
            return vec![Slide { text, evidence, effects, ..Slide::default() }];
        };
        let mut supposed = vec![assumption];
        let text = phrase!("step-suppose", assumption = conclusion(&supposed));
        let mut slides = vec![Slide { text, supposed: supposed.clone(), ..Slide::default() }];
        for step in chain {
            supposed.extend(&step.effects);
            let (text, evidence) = (step.to_phrase(), step.evidence());
            slides.push(Slide { text, evidence, supposed: supposed.clone(), ..Slide::default() });
        }
        slides.push(Slide {
            text: phrase!("slide-contradiction", contradiction),
            supposed,
            contradiction: Evidence::of_contradiction(contradiction),
            ..Slide::default()
        });
        slides.push(Slide {
            text: phrase!("slide-conclusion", so = conclusion(&effects)),
            evidence: Evidence::of_effect(assumption),
            effects,
            ..Slide::default()
        });
        slides
    }
}
