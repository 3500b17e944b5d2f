//! A count of tiles that has things to say while it runs: its place, for a checkpoint, and that shards won't help.

use std::ops::{ControlFlow, Range};
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};

use serde_json::value::RawValue;

use super::count::add_count_of;
use super::each_case::each_case;
use crate::api::run::{Halt, Run};
use crate::api::text_kind::TextKind;
use crate::api::transcript::{Case, Transcript};
use crate::api::{Checkpoint, Ending, Error, Event, Request};
use crate::engine::tiles::{Futility, Journal, Notice, Places};
use crate::tiles::checkpoint::Owner;
use crate::tiles::tiling::{self, Tiled};
use crate::tiles::{Shard, ShardCount};
use crate::{Budget, text};

pub(super) struct LongCount<'a> {
    pub(super) limit: Option<u64>,
    pub(super) shard: Option<Shard>,
    pub(super) checkpoint: Option<&'a Path>,
    pub(super) budget: &'a Budget,
}

impl LongCount<'_> {
    pub(super) fn run<P: TextKind + Tiled>(
        &self,
        puzzles: &[P],
        cases: Range<usize>,
        request: &Request<'_>,
        run: &mut Run<'_>,
    ) -> Result<(), Halt> {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let file = self.checkpoint.map(|path| (path, Owner::new(puzzles, shard)));
        let save = |run: &mut Run<'_>, places: &Places, is_due| match &file {
            Some((path, owner)) => {
                run.send(Event::Checkpoint(Checkpoint { path, text: &owner.write(places), is_due }))
            }
            None => Ok(()),
        };
        let places = file.as_ref().map(|(path, owner)| read_places(path, owner, request)).transpose()?;
        if let Some((places, path)) = places.as_ref().zip(self.checkpoint) {
            save(run, places, true)?;
            if !places.is_empty() {
                run.note(format!("going on from {}", path.display()))?;
            }
        }

        // The searches and the cases both speak, so the cases get a run of their own that takes turns with them.
        let (shared, warning) = (Mutex::new(&mut *run), Once::new());
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        // A sink that breaks here does so again at the next report, which ends the run.
        let listener = |notice: Notice<'_>| match notice {
            Notice::Advanced(places) => _ = save(&mut lock(), places, false),
            Notice::Futile(futility) => warning.call_once(|| _ = lock().note(why_futile(futility, shard))),
        };
        let journal = Journal::new(places, &listener);
        let mut forward =
            |event: Event<'_>| lock().send(event).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let mut inner = Run::new(request, self.budget, &mut forward);
        each_case(&mut inner, cases, &|case, budget, transcript| {
            let puzzle = &puzzles[case.index];
            match self.shard {
                Some(shard) => {
                    add_shard(&tiling::count_shard(puzzle, shard, &journal, budget), case, transcript)
                }
                None => {
                    let count = tiling::count_with_journal(puzzle, self.limit, &journal, budget);
                    add_count_of(puzzle, count, case, budget, transcript);
                }
            }
            self.checkpoint.filter(|_| journal.is_foreign()).map_or(Ok(()), |path| Err(of_another_plan(path)))
        })?;
        let (summary, places) = (inner.summary, journal.places());
        run.summary = summary;
        save(run, &places, true)?;
        match self.checkpoint.filter(|_| run.summary.ending == Ending::Stopped) {
            Some(path) => run.note(format!("the same command goes on from {}", path.display())),
            None => Ok(()),
        }
    }
}

/// None, if there is no such file yet.
fn read_places(path: &Path, owner: &Owner, request: &Request<'_>) -> Result<Places, Error> {
    let file = request.file(&path.to_string_lossy());
    match file.as_path().is_none_or(Path::is_file) {
        true => file.parse(|text| owner.read(text)),
        false if path.exists() || path == Path::new("-") => {
            let cause = format!(
                "‹checkpoint› can't be {}, which is no plain file",
                text::quoted(&path.to_string_lossy())
            );
            Err(Error::new(cause, "name a file, such as count.checkpoint"))
        }
        false => Ok(Places::new()),
    }
}

fn of_another_plan(path: &Path) -> Error {
    Error::new(
        format!("{} was saved by a count that divided its work in another way", path.display()),
        "use the release, the ‹memory› and the ‹limit› that saved it; or remove it to start afresh",
    )
}

fn why_futile(futility: Futility, shard: Shard) -> String {
    match futility {
        Futility::Short => format!("splitting won't help: the count is too short for {} shards that each have to plan it", shard.parts()),
        Futility::Memoized => {
            "splitting won't help: this count remembers states, which every shard would need, so shard 1 does it all".into()
        }
        Futility::Idle { busy: 1 } => {
            "splitting won't help: every shard would build the same tables, so shard 1 does it all".into()
        }
        Futility::Idle { busy } => format!(
            "splitting won't help beyond {busy} shards, since more would build the same tables: those up to {busy}/{} do it all",
            shard.parts()
        ),
    }
}

fn add_shard(result: &ShardCount, case: Case, transcript: &mut Transcript<'_>) {
    if !result.is_finished() {
        transcript.stop(case, format!("shard {} is unproven, and must be run again", result.shard()));
    }
    let line = RawValue::from_string(result.to_string()).expect("a shard prints as JSON");
    transcript.report_as(case, if result.is_finished() { "counted" } else { "stopped" }, &line).line(line);
}
