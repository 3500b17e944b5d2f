//! `read` for tiles, which can write the puzzle for a SAT solver.

use std::fmt::{self, Display};

use serde::Serialize;

use super::read;
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Error, Form, Request};
use crate::engine::tiles::{Clue, Formula};
use crate::grid::Size;
use crate::puzzle::tiles::tiling::Tiled;

/// Each takes about 250 bytes of the file.
const MOST_CHOICES: usize = 1_000_000;

const CNF: &[Setting<bool>] =
    &[switch("cnf", "Print the puzzle as DIMACS CNF, for a SAT solver").sets(|cnf, value| value.store(cnf))];

#[derive(Serialize)]
struct Fields {
    cnf: String,
}

struct Dimacs {
    formula: Formula,
    size: Size,
    has_turns: bool,
}

impl Display for Dimacs {
    /// Without the last line break.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { formula: Formula { choices, variables, literals }, size, has_turns } = self;
        writeln!(
            f,
            "c tiles on a {size} board; the first variables say ROW,COL=TILE{}",
            if *has_turns { "/TURNS" } else { "" }
        )?;
        for (Clue { cell, placed }, variable) in choices.iter().zip(1..) {
            write!(
                f,
                "c {variable} {},{}={}",
                cell / size.width + 1,
                cell % size.width + 1,
                placed.tile.0 + 1
            )?;
            if *has_turns { writeln!(f, "/{}", placed.orientation) } else { writeln!(f) }?;
        }
        write!(f, "p cnf {variables} {}", literals.iter().filter(|&&literal| literal == 0).count())?;
        for clause in literals.split_inclusive(|&literal| literal == 0) {
            write!(f, "\n{}", clause[0])?;
            clause[1..].iter().try_for_each(|literal| write!(f, " {literal}"))?;
        }
        Ok(())
    }
}

pub(in crate::api) const fn action<P: TextKind + Tiled>() -> Action {
    Action {
        options: || read::options::<P>().into_iter().chain(specs(CNF)).collect(),
        run: |request, run| {
            if request.settings(CNF)? { write::<P>(request, run) } else { read::run::<P>(request, run) }
        },
        ..read::action::<P>()
    }
}

fn write<P: TextKind + Tiled>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let mut transcript = Transcript::new(run.forms);
    if transcript.wants_drawings() {
        return Err(Error::new(
            "‹cnf› gives text, which can't be drawn",
            "write it to a file that ends in .cnf",
        )
        .into());
    }
    let (puzzles, cases) = start::<P>(request, run)?;
    if cases.len() != 1 {
        let cause = format!("‹cnf› writes one case, and the file has {}", cases.len());
        return Err(Error::new(cause, "put the case in a file of its own").into());
    }
    let problem = puzzles[cases.start].likeliest_problem();
    let formula = Formula::new(problem, MOST_CHOICES).ok_or_else(|| {
        let cause = format!("the formula is over the limit of {MOST_CHOICES} ways to put a tile in a cell");
        Error::new(cause, "use a smaller board")
    })?;
    let dimacs = Dimacs { formula, size: problem.size, has_turns: problem.orientation_count() > 1 };
    let fields = transcript.wants(Form::Json).then(|| Fields { cnf: format!("{dimacs}\n") });
    transcript.report(Case { index: cases.start, of: 1 }, "read", fields).line(dimacs);
    run.publish(&mut transcript)
}
