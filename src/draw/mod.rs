//! Pictures and models of puzzles and shapes.
