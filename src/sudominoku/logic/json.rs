//! The one JSON form of each result of reasoning. `docs/making.md` has the keys, which are released.

use serde::Serialize;

use super::{Deduction, Evidence, Explanation, Grading, Hint};
use crate::text::json::{names, to_line};
use crate::words::{Language, Phrase, Render, Say};

impl Hint {
    /// The hint at all three strengths as a JSON object on one line, as `tilefold hint --json` has it.
    pub fn to_json(&self, language: Language) -> String {
        language.json(|render| HintJson::new(self, render))
    }
}

impl Explanation {
    /// The steps as a JSON object on one line, as `tilefold explain --json` has them.
    pub fn to_json(&self, language: Language) -> String {
        language.json(|render| ExplanationJson::new(self, render))
    }
}

impl Grading {
    /// The grading as a JSON object on one line, as `tilefold grade --json` has it.
    pub fn to_json(&self) -> String {
        to_line(&GradingJson::new(self))
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct HintJson {
    hint: &'static str,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    r#where: Option<Phrase>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    idea: Option<Phrase>,
    text: Phrase,
    /// The wrong move, or the moves to make.
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<StepJson>,
}

impl HintJson {
    pub fn new(hint: &Hint, render: Render<'_>) -> Self {
        let mut json = Self { hint: hint.id(), text: render(hint.to_phrase()), ..Self::default() };
        match hint {
            Hint::Mistake(mistake) => json.moves = names([mistake.wrong_move()]),
            Hint::Reveal(made) => json.moves = names([made]),
            Hint::Next(next) => {
                json.r#where = Some(render(next.place()));
                json.idea = Some(render(next.ideas()));
                json.moves = names(next.moves());
                json.steps = next.steps().iter().map(|step| StepJson::new(step, render)).collect();
            }
            Hint::Solved | Hint::SeveralGrids | Hint::Unsolvable => {}
        }
        json
    }
}

#[derive(Serialize)]
pub struct ExplanationJson {
    ending: &'static str,
    steps: Vec<StepJson>,
}

impl ExplanationJson {
    pub fn new(Explanation { steps, ending }: &Explanation, render: Render<'_>) -> Self {
        Self {
            ending: ending.id(),
            steps: steps.iter().map(|step| StepJson::new(step, render)).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct StepJson {
    technique: &'static str,
    text: Phrase,
    effects: Vec<String>,
    evidence: EvidenceJson,
}

impl StepJson {
    fn new(step: &Deduction, render: Render<'_>) -> Self {
        Self {
            technique: step.technique().id(),
            text: render(step.to_phrase()),
            effects: names(step.effects()),
            evidence: EvidenceJson::new(&step.evidence()),
        }
    }
}

/// Cells are named `A1`, edges `A1-B1`, dominoes `1-6` and units `row A`.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct EvidenceJson {
    cells: Vec<String>,
    edges: Vec<String>,
    dominoes: Vec<String>,
    units: Vec<String>,
}

impl EvidenceJson {
    pub fn new(Evidence { cells, edges, dominoes, units }: &Evidence) -> Self {
        Self {
            cells: names(cells),
            edges: names(edges),
            dominoes: names(dominoes),
            units: names(units),
        }
    }
}

#[derive(Serialize)]
pub struct GradingJson {
    grade: String,
    score: Option<f64>,
    several_layouts: bool,
    techniques: Vec<RoundsJson>,
}

#[derive(Serialize)]
struct RoundsJson {
    technique: &'static str,
    rounds: u32,
}

impl GradingJson {
    pub fn new(grading: &Grading) -> Self {
        let techniques = (grading.techniques())
            .map(|(technique, rounds)| RoundsJson { technique: technique.id(), rounds });
        Self {
            grade: grading.grade().to_string(),
            score: grading.score(),
            several_layouts: grading.has_several_layouts(),
            techniques: techniques.collect(),
        }
    }
}
