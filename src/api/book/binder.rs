//! Gathers a book's puzzles and answers, and says in words what a search left without a picture.

use std::collections::BTreeMap;

use super::options::MOST_ENTRIES;
use crate::api::{Error, Form, Verb};
use crate::draw::Drawing;
use crate::draw::book::{Numbered, Press};

const NO_SOLUTION: &str = "no solution";
const NOT_FOUND: &str = "unproven: the search was stopped before it found an answer";
const NOT_ALL: &str = "unproven: the search was stopped, and there may be more solutions";
/// In cells, of which a tile or a dial is 100.
const MOST_LOAD: usize = 30_000_000;

pub(in crate::api) struct Binder {
    pub(super) press: Press,
    pub(super) verb: Verb,
    pub(super) has_puzzles: bool,
    pub(super) has_answers: bool,
    /// Whether the reports have the drawings, as all do but a jigsaw's.
    pub(super) takes_reports: bool,
    /// The option `cases`.
    pub(super) cases: Option<usize>,
    /// What the front end wants a generated puzzle's solution as, besides.
    pub(super) solution_form: Option<Form>,
    /// The colors that were given a picture.
    #[cfg(feature = "jigsaw")]
    pub(super) illustrated: Vec<String>,
    /// Both by their case.
    puzzles: BTreeMap<usize, Drawing>,
    answers: BTreeMap<usize, Vec<Answer>>,
    answer_count: usize,
    load: usize,
}

enum Answer {
    Drawn(Drawing),
    Said(&'static str),
}

impl Binder {
    pub(super) fn new(press: Press, verb: Verb) -> Self {
        Self {
            press,
            verb,
            has_puzzles: true,
            has_answers: true,
            takes_reports: true,
            cases: None,
            solution_form: None,
            #[cfg(feature = "jigsaw")]
            illustrated: Vec::new(),
            puzzles: BTreeMap::new(),
            answers: BTreeMap::new(),
            answer_count: 0,
            load: 0,
        }
    }

    pub(super) fn too_many() -> Error {
        let cause = format!(
            "this is too much for a book, which holds {MOST_ENTRIES} puzzles and as many answers, with {MOST_LOAD} \
             cells or {} tiles or dials in all",
            MOST_LOAD / 100
        );
        Error::new(cause, "make several books of fewer cases")
    }

    pub(super) fn add_puzzle(&mut self, case: usize, drawing: Drawing) -> Result<(), Error> {
        self.load += drawing.weight();
        self.puzzles.insert(case, drawing);
        self.check_limits()
    }

    /// Takes a report of a search.
    pub(super) fn add_answer(
        &mut self,
        case: usize,
        status: &str,
        drawing: Option<Drawing>,
    ) -> Result<(), Error> {
        // Nobody should cut out a puzzle unaware that it can't be solved, unless it was made to be so.
        if let Some(puzzle) = self.puzzles.get_mut(&case).filter(|_| status == "no_solution") {
            puzzle.warn(NO_SOLUTION);
        }
        if !self.has_answers {
            return Ok(());
        }
        let answers = self.answers.entry(case).or_default();
        answers.push(match drawing {
            _ if status == "no_solution" => Answer::Said(NO_SOLUTION),
            Some(drawing) => {
                self.load += drawing.weight();
                Answer::Drawn(drawing)
            }
            None => Answer::Said(if answers.is_empty() { NOT_FOUND } else { NOT_ALL }),
        });
        self.answer_count += 1;
        self.check_limits()
    }

    /// Finds out whether the puzzles so far can be printed as the options ask.
    pub(super) fn admit(&mut self) -> Result<(), Error> {
        if !self.has_puzzles {
            return Ok(());
        }
        self.press.admit(&self.numbered_puzzles())?;
        #[cfg(feature = "jigsaw")]
        self.unused_pictures()?;
        Ok(())
    }

    /// The puzzles and the answers that are wanted.
    pub(super) fn parts(&mut self) -> (Vec<Numbered>, Vec<Numbered>) {
        let mut numbered = Vec::new();
        for (case, puzzle) in self.puzzles.iter().filter(|_| self.has_answers) {
            let answers = self.answers.remove(case).unwrap_or_else(|| vec![Answer::Said(NOT_FOUND)]);
            let is_list = answers.len() > 1;
            numbered.extend((1..).zip(answers).map(|(index, answer)| match answer {
                Answer::Drawn(drawing) if is_list => (format!("Answer {case}, solution {index}"), drawing),
                Answer::Drawn(drawing) => (format!("Answer {case}"), drawing),
                Answer::Said(words) => (format!("Answer {case}"), puzzle.in_words(words)),
            }));
        }
        (if self.has_puzzles { self.numbered_puzzles() } else { Vec::new() }, numbered)
    }

    fn numbered_puzzles(&self) -> Vec<Numbered> {
        self.puzzles.iter().map(|(case, puzzle)| (format!("Puzzle {case}"), puzzle.copy())).collect()
    }

    fn check_limits(&self) -> Result<(), Error> {
        let fits = self.puzzles.len().max(self.answer_count) <= MOST_ENTRIES && self.load <= MOST_LOAD;
        if fits { Ok(()) } else { Err(Self::too_many()) }
    }
}
