//! The serialisable form of each result. The command and the page both send these, and each public
//! `to_json` writes one.

pub use crate::nets::json::{ExplainedShapeJson, IdentityJson};
pub use crate::sudominoku::ambiguity::json::AmbiguityJson;
pub use crate::sudominoku::format::json::{
    CountJson, EstimateJson, NoSolutionJson, PuzzleJson, write_solution_keys,
};
pub use crate::sudominoku::logic::json::{EvidenceJson, ExplanationJson, GradingJson, HintJson};
