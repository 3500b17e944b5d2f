//! Rules on a contestant's output. It must be the very tokens that `solve` prints for its answers.
//!
//! Any white space may part them. The kinds' readers go by lines, so an output that fails as it stands is also read
//! with its tokens laid out as the jury's are.

use super::check::Fault;
use super::claim::Claim;
use crate::api::run::{Halt, Run};
use crate::api::text_kind::TextKind;
use crate::api::transcript::{Case, Transcript};
use crate::api::{Ending, Error, Input, Request, as_flag, spell};
use crate::text::{plural, quoted};
use crate::{Budget, Goal, ReadError, Verdict};

enum Ruling {
    Right(String),
    Wrong(String),
    Unreadable(String),
}

struct Trial<'a, P, C> {
    puzzles: &'a [P],
    jury: &'a [C],
    goal: Goal,
    budget: &'a Budget,
}

/// An error is the jury's fault or the puzzle's, never the contestant's.
pub(super) fn run<P: TextKind, C: Claim<P>>(
    puzzles: &[P],
    jury: &Input<'_>,
    goal: Goal,
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let jury = jury.parse(|text| C::read(puzzles, text))?;
    let output = request.inputs[1].parse(|text| Ok(text.to_owned()));
    run.start(puzzles.len(), &request.inputs)?;
    let trial = Trial { puzzles, jury: &jury, goal, budget: run.budget };
    let ruling = run.search(|_| {
        trial.check_jury()?;
        output.map_or_else(|error| Ok(Ruling::Unreadable(error.to_string())), |text| trial.rule_on(&text))
    })?;
    let (status, ending, reason) = match ruling? {
        Ruling::Right(reason) => ("right", Ending::Done, reason),
        Ruling::Wrong(reason) => ("wrong", Ending::No, reason),
        Ruling::Unreadable(reason) => ("unreadable", Ending::No, reason),
    };
    let (mut transcript, reason) = (Transcript::new(run.forms), &spell(&reason, as_flag));
    transcript.report(Case::ONLY, status, Fault { reason }).line(reason).raise(ending);
    run.publish(&mut transcript)
}

impl<P: TextKind, C: Claim<P>> Trial<'_, P, C> {
    fn check_jury(&self) -> Result<(), Error> {
        match self.first_fault(self.jury, |_| true)? {
            None => Ok(()),
            Some(fault) => Err(Error::new(
                format!("the jury's answer is wrong: {fault}"),
                "make it again with `ninefold solve`",
            )),
        }
    }

    fn rule_on(&self, text: &str) -> Result<Ruling, Error> {
        let mut ruling = match C::read(self.puzzles, text) {
            Ok(claims) => self.rule_on_claims(text, &claims)?,
            Err(error) => self.rule_on_unreadable(text, &error)?,
        };
        if matches!(ruling, Ruling::Right(_)) {
            return Ok(ruling);
        }
        for claims in self.other_layouts(text).filter_map(|layout| C::read(self.puzzles, &layout).ok()) {
            match self.rule_on_claims(text, &claims)? {
                right @ Ruling::Right(_) => return Ok(right),
                wrong if matches!(ruling, Ruling::Unreadable(_)) => ruling = wrong,
                _ => {}
            }
        }
        Ok(ruling)
    }

    /// The tokens in the jury's lines, if they are as many; and a lone case's on one line, as it may be of any length.
    fn other_layouts(&self, text: &str) -> impl Iterator<Item = String> {
        let jury: Vec<_> = self.jury.iter().enumerate().map(|(index, claim)| claim.written(index)).collect();
        let jury = jury.join(if P::PARTS_ANSWERS { "\n\n" } else { "\n" });
        let tokens = text.split_ascii_whitespace();
        let as_jury = (tokens.clone().count() == jury.split_ascii_whitespace().count()).then(|| {
            let (mut tokens, lines) = (tokens.clone(), jury.split('\n'));
            lines.map(|line| spaced(tokens.by_ref().take(line.split_ascii_whitespace().count()))).collect()
        });
        let as_one_line = (self.puzzles.len() == 1).then(|| spaced(tokens));
        as_jury.into_iter().chain(as_one_line).filter(move |layout| layout != text)
    }

    fn rule_on_claims(&self, text: &str, claims: &[C]) -> Result<Ruling, Error> {
        Ok(match self.fault_in(claims)?.or_else(|| stray_token(text, claims)) {
            Some(fault) => Ruling::Wrong(fault),
            None => Ruling::Right(plural(claims.len(), "case")),
        })
    }

    /// Right answers with something after them are wrong, rather than unreadable.
    fn rule_on_unreadable(&self, text: &str, error: &ReadError) -> Result<Ruling, Error> {
        let line: usize = text.split_inclusive('\n').take(error.line().unwrap_or(1) - 1).map(str::len).sum();
        let column: usize =
            text[line..].chars().take(error.column().unwrap_or(1) - 1).map(char::len_utf8).sum();
        for end in [line + column, line] {
            if let Ok(claims) = C::read(self.puzzles, &text[..end])
                && self.fault_in(&claims)?.is_none()
                && let Some(fault) = stray_token(text, &claims)
            {
                return Ok(Ruling::Wrong(fault));
            }
        }
        Ok(Ruling::Unreadable(error.to_string()))
    }

    /// What is the same as the jury's answer needs no second search.
    fn fault_in(&self, claims: &[C]) -> Result<Option<String>, Error> {
        self.first_fault(claims, |index| claims[index].written(index) != self.jury[index].written(index))
    }

    fn first_fault(
        &self,
        claims: &[C],
        is_in_doubt: impl Fn(usize) -> bool,
    ) -> Result<Option<String>, Error> {
        for index in (0..claims.len()).filter(|&index| is_in_doubt(index)) {
            let case = Case { index, of: claims.len() }.prefix();
            match claims[index].verdict(&self.puzzles[index], self.goal, self.budget) {
                Verdict::Right => {}
                Verdict::Wrong(fault) => return Ok(Some(format!("{case}{fault}"))),
                _ => {
                    let cause =
                        format!("{case}the search was stopped: an answer breaks no rule, but it is unproven");
                    return Err(Error::new(cause, "allow more time, or give ‹any›"));
                }
            }
        }
        Ok(None)
    }
}

/// A whole line of these tokens.
fn spaced<'a>(tokens: impl Iterator<Item = &'a str>) -> String {
    let mut line: String = tokens.flat_map(|token| [token, " "]).collect();
    line.pop();
    line + "\n"
}

/// The first token that the tolerant reader passed over, or took in another form.
fn stray_token<P>(text: &str, claims: &[impl Claim<P>]) -> Option<String> {
    let written: Vec<_> = claims.iter().enumerate().map(|(index, claim)| claim.written(index)).collect();
    let mut expected = written.iter().flat_map(|claim| claim.split_ascii_whitespace());
    for (line, tokens) in (1..).zip(text.lines()) {
        for token in tokens.split_ascii_whitespace() {
            match expected.next() {
                Some(wanted) if wanted == token => {}
                Some(wanted) => {
                    return Some(format!(
                        "line {line}: {} stands where the format has {}",
                        quoted(token),
                        quoted(wanted)
                    ));
                }
                None => return Some(format!("line {line}: {} is extra, after the answer", quoted(token))),
            }
        }
    }
    expected.next().map(|wanted| format!("the output ends where the format has {}", quoted(wanted)))
}
