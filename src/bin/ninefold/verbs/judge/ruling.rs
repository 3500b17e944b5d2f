//! Rules on a contestant's output. It must be the very tokens that `solve` prints for its answers.

use ninefold::{Goal, ReadError, Verdict};

use crate::exit::{Failure, shown};
use crate::input::Input;
use crate::session::Session;
use crate::verbs::claim::Claim;
use crate::verbs::report::Case;

pub enum Ruling {
    Right(String),
    Wrong(String),
    Unreadable(String),
}

pub struct Trial<'a, P, C> {
    pub puzzles: &'a [P],
    pub jury: &'a [C],
    pub goal: Goal,
    pub session: &'a Session,
}

impl<P, C: Claim<P>> Trial<'_, P, C> {
    pub fn check_jury(&self) -> Result<(), Failure> {
        match self.first_fault(self.jury, |_| true)? {
            None => Ok(()),
            Some(fault) => Err(Failure::new(
                format!("the jury's answer is wrong: {fault}"),
                "make it again with `ninefold solve`",
            )),
        }
    }

    pub fn rule_on(&self, output: &Input) -> Result<Ruling, Failure> {
        let text = match output.parse(|text| Ok(text.to_owned())) {
            Ok(text) => text,
            Err(failure) => return Ok(Ruling::Unreadable(failure.to_string())),
        };
        let claims = match C::read(self.puzzles, &text) {
            Ok(claims) => claims,
            Err(error) => return self.rule_on_unreadable(&text, &error),
        };
        Ok(match self.fault_in(&claims)?.or_else(|| stray_token(&text, &claims)) {
            Some(fault) => Ruling::Wrong(fault),
            None if claims.len() == 1 => Ruling::Right("1 case".into()),
            None => Ruling::Right(format!("{} cases", claims.len())),
        })
    }

    /// Right answers with something after them are wrong, rather than unreadable.
    fn rule_on_unreadable(&self, text: &str, error: &ReadError) -> Result<Ruling, Failure> {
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
    fn fault_in(&self, claims: &[C]) -> Result<Option<String>, Failure> {
        self.first_fault(claims, |index| claims[index].written(index) != self.jury[index].written(index))
    }

    fn first_fault(
        &self,
        claims: &[C],
        is_in_doubt: impl Fn(usize) -> bool,
    ) -> Result<Option<String>, Failure> {
        for index in (0..claims.len()).filter(|&index| is_in_doubt(index)) {
            let case = Case { index, of: claims.len() }.prefix();
            match claims[index].verdict(&self.puzzles[index], self.goal, &self.session.budget) {
                Verdict::Right => {}
                Verdict::Wrong(fault) => return Ok(Some(format!("{case}{fault}"))),
                _ => {
                    let cause = format!(
                        "{case}{}: an answer breaks no rule, but it is unproven",
                        self.session.stop_cause()
                    );
                    return Err(Failure::new(cause, "allow more time, or give --any"));
                }
            }
        }
        Ok(None)
    }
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
                        shown(token),
                        shown(wanted)
                    ));
                }
                None => return Some(format!("line {line}: {} is extra, after the answer", shown(token))),
            }
        }
    }
    expected.next().map(|wanted| format!("the output ends where the format has {}", shown(wanted)))
}
