//! What the statements promise of an input: its form first, and then that it has a solution.

use super::Problem;
use super::strict::{Breach, Field, Strict};
use crate::{Budget, Goal, Outcome, Size, Solvable, photos, tetravex};

pub(super) const BOARD: Size = Size::new(3, 3);
pub(super) const MOST_CASES: u32 = 100;

const HOUR: Field = Field {
    name: "a clock",
    allows: |hour| matches!(hour, 3 | 6 | 9 | 12),
    rule: "a clock is 3, 6, 9 or 12, or with ‹quarters› from 0 to 3",
};
const QUARTERS: Field =
    Field { name: "a clock", allows: |turns| turns < 4, rule: "in the IOI form a clock is from 0 to 3" };
const CASES: Field = Field {
    name: "a number of cases",
    allows: |cases| (1..=MOST_CASES).contains(&cases),
    rule: "the first line is the number of cases, from 1 to 100",
};
const CELL: Field = Field { name: "a color", allows: |color| color < 100, rule: "a color is from 0 to 99" };

/// Why an input is not known to be legal.
pub(crate) enum Invalid {
    Breach(Breach),
    /// Its form is right, but the stop signal came before a solution.
    Unproven,
}

impl From<Breach> for Invalid {
    fn from(breach: Breach) -> Self {
        Self::Breach(breach)
    }
}

impl Problem {
    pub(crate) fn validate(self, bytes: &[u8], budget: &Budget) -> Result<(), Invalid> {
        let file = Strict::new(bytes);
        match self {
            Self::Clocks => Ok(grid(file, &HOUR)?),
            Self::IoiClocks => Ok(grid(file, &QUARTERS)?),
            Self::Tetravex => boards(file, budget),
            Self::Photos => album(file, budget),
        }
    }
}

/// Every grid has a solution.
fn grid(mut file: Strict<'_>, clock: &Field) -> Result<(), Breach> {
    const LAYOUT: &str = "a file is three lines of three clocks";
    (0..3).try_for_each(|_| file.row::<3>(clock, LAYOUT).map(drop))?;
    file.end_of_file(LAYOUT)
}

fn boards(mut file: Strict<'_>, budget: &Budget) -> Result<(), Invalid> {
    const LAYOUT: &str = "each of the cases that the first line counts is nine lines of four digits";
    let [count] = file.row(&CASES, CASES.rule)?;
    let mut cases = Vec::new();
    for _ in 0..count {
        let line = file.line();
        cases.push((line, (0..9).map(|_| file.digits(LAYOUT)).collect::<Result<Vec<_>, _>>()?));
    }
    file.end_of_file(LAYOUT)?;
    (1..).zip(cases).try_for_each(|(number, (line, tiles))| {
        let puzzle = tetravex::Puzzle::new(BOARD, &tiles).expect("nine tiles fill the board");
        let reason = format!("case {number} has no solution");
        solvable(
            &puzzle,
            Breach { line, column: 1, reason, rule: "every case has a solution".into() },
            budget,
        )
    })
}

fn album(mut file: Strict<'_>, budget: &Budget) -> Result<(), Invalid> {
    const LAYOUT: &str = "a file is nine photos of four lines of four colors, with an empty line between two";
    let mut cells = Vec::new();
    for row in 0..9 * 4 {
        if row > 0 && row % 4 == 0 {
            file.empty_line(LAYOUT)?;
        }
        cells.extend(file.row::<4>(&CELL, LAYOUT)?);
    }
    file.end_of_file(LAYOUT)?;
    let (reason, rule) =
        ("the photos make no picture".into(), "turned as needed, they make one of 10x10".into());
    solvable(&nine_photos(cells), Breach { line: 1, column: 1, reason, rule }, budget)
}

pub(super) fn nine_photos(cells: Vec<u32>) -> photos::Puzzle {
    let options = photos::Options { size: Some(BOARD), ..Default::default() };
    photos::Puzzle::new(4, cells, &options).expect("nine photos fill the board")
}

fn solvable(puzzle: &impl Solvable, otherwise: Breach, budget: &Budget) -> Result<(), Invalid> {
    match puzzle.solve_with(Goal::Any, budget) {
        Outcome::Solved(_) => Ok(()),
        Outcome::NoSolution => Err(otherwise.into()),
        Outcome::Stopped(_) => Err(Invalid::Unproven),
    }
}
