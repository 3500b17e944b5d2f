//! Runs a verb on each case of a file, and sends the reports in order.
//!
//! A few cases run one by one, each with all threads. Thousands run a block a thread.

use std::ops::Range;

use crate::Budget;
use crate::api::run::{Halt, Run};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Ending, Error, Form};

/// Enough of the quickest cases to be worth a thread.
const BLOCK: usize = 4096;
/// Quick searches never look at the stop signal themselves, so it is looked at once in so many cases.
const UNWATCHED_CASES: usize = 64;

pub(super) type CaseVerb<'a> = dyn Fn(Case, &Budget, &mut Transcript<'_>) -> Result<(), Error> + Sync + 'a;

pub(super) fn each_case(run: &mut Run<'_>, cases: Range<usize>, verb: &CaseVerb<'_>) -> Result<(), Halt> {
    let (forms, budget, of, mut next) = (run.forms, run.budget, cases.len(), cases.start);
    let is_drawn = Transcript::new(forms).wants_drawings();

    // Returns the transcript, and the first case that it doesn't cover.
    let run_block = |block: Range<usize>, notes_sent: usize, budget: &Budget| -> Result<_, Error> {
        let mut transcript = Transcript::new(forms);
        transcript.notes_sent = notes_sent;
        for index in block.clone() {
            if index > cases.start
                && (is_drawn || index.is_multiple_of(UNWATCHED_CASES))
                && budget.should_stop()
            {
                transcript.unproven = Some("the answers so far are proven".into());
                return Ok((transcript, index));
            }
            verb(Case { index, of }, budget, &mut transcript)?;
            if transcript.unproven.is_some() {
                return Ok((transcript, index + 1));
            }
        }
        Ok((transcript, block.end))
    };

    while next < cases.end && run.summary.ending != Ending::Stopped {
        let blocks = run.search(|run| {
            let notes_sent = run.notes_on_cases;
            if is_drawn || cases.end - next < BLOCK {
                return vec![run_block(next..next + 1, notes_sent, budget)];
            }
            let alone = budget.clone().with_threads(1).with_progress(|_| ());
            budget.map_jobs((cases.end - next).div_ceil(BLOCK).min(budget.threads()), |block| {
                let start = next + block * BLOCK;
                run_block(start..cases.end.min(start + BLOCK), notes_sent, &alone)
            })
        })?;
        for block in blocks {
            let mut transcript;
            (transcript, next) = block?;
            run.publish(&mut transcript)?;
            if let Some(unproven) = transcript.unproven {
                let rest = (next < cases.end).then(|| format!("; cases from {} on were not run", next + 1));
                run.stop(unproven + &rest.unwrap_or_default())?;
                break;
            }
        }
    }

    let mut skipped = Transcript::new(forms);
    skipped.is_cut_short = next < cases.end && !skipped.wants(Form::Json);
    if skipped.wants(Form::Json) {
        (next..cases.end).for_each(|index| skipped.nothing(Case { index, of }, ()));
    }
    run.publish(&mut skipped)
}
