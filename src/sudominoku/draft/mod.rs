//! A puzzle that is not finished: pieces on the board, some of them with no digits yet.

mod conflict;
mod cover;
mod evident;
mod fault;
mod pieces;

pub(super) use self::evident::EvidentFault;
pub use self::fault::{DraftChange, DraftFault};
use super::{Cell, Digit, Placement, Puzzle, PuzzleError};

/// A cell, and its digit unless that is left open.
pub(crate) type Half = (Option<Digit>, Cell);

/// A puzzle with some of its digits, or of its singles, left open.
/// [`Generator::complete`](super::Generator::complete) fills them in.
///
/// It need not be possible: its [`fault`](Self::fault) says what is wrong. It displays and parses as
/// the contest's format with `?` for what is open: the number of dominoes, a digit and a cell for
/// each half, and nine singles. Among those, `C5` has the digit of its place in the line, `?C5` has
/// any digit, and `??` has no cell yet either.
///
/// ```
/// use tilefold::sudominoku::Draft;
///
/// let draft: Draft = "2  7 B6 ? B7  ? C4 ? C3  C5 ?I5 ?? ?? ?? ?? ?? ?? ??".parse()?;
/// assert_eq!((draft.dominoes().len(), draft.singles().len()), (2, 2));
/// assert!(draft.fault().is_none());
/// # Ok::<(), tilefold::input::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, Eq)]
pub struct Draft {
    pub(crate) singles: Vec<Half>,
    /// The halves of each domino share a side.
    pub(crate) dominoes: Vec<[Half; 2]>,
}

/// The order of the singles does not matter, since the text of a draft does not keep it.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        let sorted_singles = |draft: &Self| {
            let mut singles = draft.singles.clone();
            singles.sort();
            singles
        };
        self.dominoes == other.dominoes && sorted_singles(self) == sorted_singles(other)
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let halves =
            |placement: &Placement| placement.halves().map(|(digit, cell)| (Some(digit), cell));
        Self {
            singles: Digit::all().map(Some).zip(puzzle.singles()).collect(),
            dominoes: puzzle.placements().iter().map(halves).collect(),
        }
    }
}

impl Draft {
    /// An empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a single. Those that are not added may go anywhere.
    #[must_use]
    pub fn with_single(mut self, digit: Option<Digit>, cell: Cell) -> Self {
        self.singles.push((digit, cell));
        self
    }

    /// Adds a domino with these two halves, each a digit, unless that is open, and its cell.
    ///
    /// # Errors
    /// If the two cells share no side.
    pub fn with_domino(
        mut self,
        first: (Option<Digit>, Cell),
        second: (Option<Digit>, Cell),
    ) -> Result<Self, PuzzleError> {
        if !first.1.touches(second.1) {
            return Err(PuzzleError::HalvesApart(first.1, second.1));
        }
        self.dominoes.push([first, second]);
        Ok(self)
    }

    /// The singles that have a cell, each with its digit unless that is open.
    pub fn singles(&self) -> &[(Option<Digit>, Cell)] {
        &self.singles
    }

    /// The dominoes, each as its two halves.
    pub fn dominoes(&self) -> &[[(Option<Digit>, Cell); 2]] {
        &self.dominoes
    }

    /// The draft with another digit, or an open one, for the piece on a cell.
    pub(super) fn with_digit(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        let halves = self.singles.iter_mut().chain(self.dominoes.as_flattened_mut());
        halves.filter(|half| half.1 == cell).for_each(|half| half.0 = digit);
        self
    }

    pub(crate) fn halves(&self) -> impl Iterator<Item = Half> + Clone {
        self.singles.iter().chain(self.dominoes.as_flattened()).copied()
    }

    pub(crate) fn open_digits(&self) -> usize {
        self.halves().filter(|half| half.0.is_none()).count()
    }

    /// The puzzle that it is, if nothing is left open and it is well formed.
    pub(crate) fn finished(&self) -> Option<Puzzle> {
        self.known_part().filter(|puzzle| puzzle.givens().count() == self.halves().count())
    }

    /// The singles and the dominoes that have both their digits, if every single has its own.
    fn known_part(&self) -> Option<Puzzle> {
        let mut singles = [Cell::from_index(0); 9];
        for (digit, single) in Digit::all().zip(&mut singles) {
            *single = self.singles.iter().find(|half| half.0 == Some(digit))?.1;
        }
        let placement =
            |&[(a, first), (b, second)]: &[Half; 2]| Placement::new((a?, first), (b?, second)).ok();
        Puzzle::new(singles, self.dominoes.iter().filter_map(placement)).ok()
    }
}
