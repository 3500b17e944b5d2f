//! Any puzzle in which each move turns some dials by fixed amounts, written in TOML.
//!
//! ```
//! use ninefold::{Solvable, dials};
//!
//! let puzzle: dials::Puzzle = r#"
//!     dials = ["left", "middle", "right"]
//!     positions = 4
//!     start = [2, 0, 2]
//!     [moves]
//!     a = ["left", "middle"]
//!     b = { left = 1, middle = -1, right = 2 }
//! "#
//! .parse()?;
//! assert_eq!(puzzle.solve().solved().unwrap().to_string(), "a b");
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod answer;
mod buttons;
mod check;
mod document;
mod draft;
mod equations;
mod generate;
mod read;
mod read_moves;
mod read_turns;
mod reason;
mod repair;
pub(super) mod scramble;
pub(super) mod shared;
mod verbs;
mod write;

pub use answer::Answer;
pub(super) use buttons::has_button_lines;
use draft::Draft;
pub use generate::Recipe;
pub use reason::Reason;

use crate::engine::dials::{System, Tariff};
use crate::text::ReadError;

/// Dials, the moves that turn them, and where they must end up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Nothing where the dials are only numbered.
    dial_names: Option<Vec<String>>,
    position_names: Option<Vec<String>>,
    move_names: Vec<String>,
    tariff: Tariff,
    system: System,
    start: Vec<u32>,
    target: Target,
}

/// Where the dials must end up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A position for each dial.
    Positions(Vec<u32>),
    /// All at the same position, whichever that is.
    Equal,
    /// A position for some of the dials. The others may end anywhere.
    Partial(Vec<Option<u32>>),
}

impl Target {
    fn of(wanted: Vec<Option<u32>>) -> Self {
        wanted.iter().copied().collect::<Option<_>>().map_or(Self::Partial(wanted), Self::Positions)
    }

    /// The position that each dial must reach, if it must; nothing where they need only be equal.
    pub(crate) fn wanted(&self) -> Option<Vec<Option<u32>>> {
        match self {
            Self::Positions(goal) => Some(goal.iter().copied().map(Some).collect()),
            Self::Partial(goal) => Some(goal.clone()),
            Self::Equal => None,
        }
    }
}

/// How to read a file of dials. The file says all that there is to say so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {}

impl Puzzle {
    /// Numbered dials with so many `positions` each. A move is a name, and the steps that it turns each dial.
    ///
    /// ```
    /// use ninefold::Solvable;
    /// use ninefold::dials::{Puzzle, Target};
    ///
    /// let moves = [("both", vec![1, 1]), ("back", vec![0, -1])];
    /// let puzzle = Puzzle::new(vec![4, 6], vec![3, 0], Target::Positions(vec![0, 0]), moves)?;
    /// let answer = puzzle.solve().solved().unwrap();
    /// assert_eq!(answer.moves().collect::<Vec<_>>(), ["both", "back"]);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the lists differ in length, a number or a name is not allowed, or the puzzle is over a limit.
    pub fn new(
        positions: Vec<u32>,
        start: Vec<u32>,
        target: Target,
        moves: impl IntoIterator<Item = (impl Into<String>, Vec<i64>)>,
    ) -> Result<Self, ReadError> {
        let sparse = |(name, steps): (_, Vec<i64>)| match steps.len() == start.len() {
            true => Ok((Into::into(name), steps.into_iter().enumerate().collect())),
            false => Err(ReadError::new(
                "a move's list differs in length from the start",
                "give a number for each dial",
            )),
        };
        let moves = moves.into_iter().map(sparse).collect::<Result<_, _>>()?;
        let draft = Draft::new(positions, start, target.wanted().map_or(target, Target::of), moves);
        draft.into_puzzle().map_err(|fault| ReadError::new(fault.cause, fault.remedy))
    }

    /// The same puzzle with named dials; `None` unless each dial gets a printable name of its own.
    ///
    /// ```
    /// let puzzle: ninefold::dials::Puzzle = "positions = 2\nstart = [1, 0]\n[moves]\na = [1]".parse()?;
    /// let named = puzzle.clone().with_dial_names(vec!["left".into(), "right".into()]).unwrap();
    /// assert_eq!(named.to_string().parse(), Ok(named));
    /// assert_eq!(puzzle.with_dial_names(vec!["twin".into(), "twin".into()]), None);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn with_dial_names(self, names: Vec<String>) -> Option<Self> {
        let is_printable = |name: &&String| !name.is_empty() && !name.contains(char::is_control);
        let different = names.iter().filter(is_printable).collect::<std::collections::BTreeSet<_>>().len();
        (names.len() == self.start.len() && different == names.len())
            .then_some(Self { dial_names: Some(names), ..self })
    }

    /// The same dials and moves by another puzzle's rules for undoing moves and for limiting their uses, and with
    /// its names for positions if each dial has as many. `None` if a move's name would then mean undoing another.
    ///
    /// ```
    /// use ninefold::dials::Puzzle;
    ///
    /// let plain: Puzzle = "positions = 2\nstart = [1]\n[moves]\na = [1]".parse()?;
    /// let ruled: Puzzle = "positions = ['off', 'on']\nstart = ['on']\nuses = 1\n[moves]\na = [1]".parse()?;
    /// assert_eq!(plain.with_rules_of(&ruled), Some(ruled));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn with_rules_of(self, other: &Self) -> Option<Self> {
        let fits = |names: &Vec<String>| self.positions().iter().all(|&count| count as usize == names.len());
        let position_names = other.position_names.clone().filter(fits);
        let mut undone = self.move_names.iter().filter_map(|name| name.strip_suffix(draft::UNDO));
        let is_ambiguous =
            other.tariff.backward && undone.any(|own| self.move_names.iter().any(|name| name == own));
        (!is_ambiguous).then_some(Self { position_names, tariff: other.tariff, ..self })
    }

    /// The number of positions of each dial.
    pub fn positions(&self) -> &[u32] {
        &self.system.positions
    }

    /// Where each dial stands.
    pub fn start(&self) -> &[u32] {
        &self.start
    }

    /// Where the dials must end up.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The names of the dials, unless they are only numbered.
    pub fn dial_names(&self) -> Option<&[String]> {
        self.dial_names.as_deref()
    }

    /// The names of the positions, unless they are only numbered.
    pub fn position_names(&self) -> Option<&[String]> {
        self.position_names.as_deref()
    }

    /// Whether a move may be undone. An answer writes that with a `'` after its name.
    pub fn allows_backward(&self) -> bool {
        self.tariff.backward
    }

    /// The most that any one move may be used, if there is a limit.
    pub fn most_uses(&self) -> Option<u32> {
        self.tariff.most
    }

    /// Each move's name, and the steps forwards that it turns each dial.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (&str, Vec<u32>)> {
        self.move_names.iter().zip(&self.system.moves).map(|(name, turn)| {
            let mut steps = vec![0; self.start.len()];
            turn.turns.iter().for_each(|&(dial, by)| steps[dial as usize] = by);
            (name.as_str(), steps)
        })
    }

    /// A position's name or number.
    pub(crate) fn position_name(&self, position: u32) -> String {
        self.position_names
            .as_ref()
            .map_or_else(|| position.to_string(), |names| names[position as usize].clone())
    }

    /// The answer that leaves each move's counter at these values, each by the shorter way.
    fn answer(&self, counters: &[u32]) -> Answer {
        let uses =
            counters.iter().zip(&self.system.moves).map(|(&value, turn)| self.tariff.uses(value, turn.order));
        Answer::from_uses(&self.move_names, uses)
    }

    /// A dial's name or number.
    fn dial_name(&self, dial: usize) -> String {
        self.dial_names.as_ref().map_or_else(|| (dial + 1).to_string(), |names| names[dial].clone())
    }
}
