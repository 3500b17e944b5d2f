//! What a kind of text puzzle declares, and how the verbs get its puzzles.

use std::ops::Range;
use std::sync::Arc;

use super::book::Pieces;
use super::drawable::Drawable;
use super::input::{Source, other_kind};
use super::option::ValueType;
use super::run::{Halt, Run};
use super::setting::Setting;
use super::transcript::Transcript;
use super::{Error, Level, Operand, OptionSpec, Request};
use crate::{Demands, Generate};

/// Options with their values. A switch has `true`.
pub(super) type Needs = Vec<(&'static str, String)>;

pub(super) const PUZZLE_FILE: &[Operand] = &[Operand::text("FILE", "The puzzle")];

/// As many as a picture holds. Any others show whether they can be drawn when their turn comes.
const ADMITTED_CASES: usize = 100;

pub(super) trait TextKind: Drawable + Generate + Clone + 'static {
    const NAME: &str;
    /// The options that say how to read it.
    const READING: &[Setting<Self::Options>];
    /// How to read it from a picture.
    #[cfg(feature = "images")]
    const SCREENSHOTS: Option<super::screenshot::Screenshots<Self>> = None;
    /// The options that say what to generate.
    const MAKING: &[Setting<Order<Self>>];
    /// Demands that no puzzle of the kind meets. Help leaves them out, and asking gets the reason.
    const NEVER: &[&str] = &[];
    /// What stands between two cases of a file.
    const BETWEEN_CASES: &str = "\n\n";
    /// Whether a blank line stands between the answers to two cases.
    const PARTS_ANSWERS: bool = false;
    /// What a book of it has to cut out.
    const PIECES: Pieces = Pieces::None;

    fn demands(recipe: &mut Self::Recipe) -> &mut Demands;

    /// The options of every verb that reads a puzzle.
    fn reading_options() -> Vec<OptionSpec> {
        let for_text = super::setting::specs(Self::READING);
        #[cfg(feature = "images")]
        if let Some(screenshots) = Self::SCREENSHOTS {
            return for_text.chain((screenshots.options)()).collect();
        }
        for_text.collect()
    }

    /// The options of `generate`, for a kind that has more of them than [`Self::MAKING`].
    fn order_options() -> Vec<OptionSpec> {
        super::setting::specs(Self::MAKING).collect()
    }

    /// What a request asks to have generated.
    fn order(request: &Request<'_>) -> Result<Order<Self>, Error> {
        request.settings(Self::MAKING)
    }

    /// The plainest file of these puzzles, less its last line break.
    fn file(puzzles: &[Self]) -> String {
        puzzles.iter().map(Self::to_string).collect::<Vec<_>>().join(Self::BETWEEN_CASES)
    }

    /// The file that `generate` writes.
    fn generated_file(puzzles: &[Self], _: &Self::Recipe) -> String {
        Self::file(puzzles)
    }

    /// The options without which [`Self::file`] would be read as other puzzles, or give other answers.
    fn needs(_: &[Self]) -> Needs {
        Needs::new()
    }
}

/// A recipe, and the number of cases to make of it.
pub(super) struct Order<P: Generate> {
    pub(super) recipe: P::Recipe,
    pub(super) cases: usize,
}

impl<P: Generate> Default for Order<P> {
    fn default() -> Self {
        Self { recipe: P::Recipe::default(), cases: 1 }
    }
}

/// An option that a file needs if `is_needed`.
pub(super) fn need(
    is_needed: bool,
    name: &'static str,
    value: impl ToString,
) -> Option<(&'static str, String)> {
    is_needed.then(|| (name, value.to_string()))
}

/// The puzzles of a request's first input. The reader's notes are passed on.
pub(super) fn read_puzzles<P: TextKind>(
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<Arc<Vec<P>>, Halt> {
    let (input, options) = (&request.inputs[0], request.settings(P::READING)?);
    if let Source::Puzzles(puzzles) = &input.0
        && let Some(puzzles) = Arc::clone(puzzles).downcast::<Vec<P>>().ok().filter(|list| !list.is_empty())
    {
        return Ok(puzzles);
    }
    let bytes = input.load()?;
    #[cfg(feature = "images")]
    if let Some(puzzles) = super::screenshot::read(&bytes, &options, request, run)? {
        return Ok(Arc::new(puzzles));
    }
    let other_kind = other_kind(&bytes, request.kind);
    let cases = input.parse_loaded(&bytes, |text| P::read_cases(text, &options));
    let cases = cases.map_err(|error| error.with_hint(other_kind.clone()))?;
    // The guess knows nothing of a size that cuts the file into boards.
    let other_kind = other_kind.filter(|_| request.options.iter().all(|(name, _)| name != "size"));
    other_kind.iter().chain(&cases.notes).try_for_each(|note| run.note(note))?;
    Ok(Arc::new(cases.puzzles))
}

/// Reads the puzzles and starts the work. Returns them with the cases that are asked for.
pub(super) fn start<P: TextKind>(
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<(Arc<Vec<P>>, Range<usize>), Halt> {
    let puzzles = read_puzzles::<P>(request, run)?;
    run.start(puzzles.len(), &request.inputs)?;
    let only = request.case.map(|case| case.min(puzzles.len() - 1));
    let cases = only.map_or(request.skipped_cases.min(puzzles.len())..puzzles.len(), |case| case..case + 1);
    if Transcript::new(run.forms).wants_drawings() {
        // No time should go into solving what can't be drawn.
        puzzles[cases.clone()].iter().take(ADMITTED_CASES).try_for_each(|puzzle| puzzle.admit(run.forms))?;
    }
    run.bind_puzzles(&puzzles, cases.clone())?;
    Ok((puzzles, cases))
}

/// Tells which options a file that was written needs.
pub(super) fn tell_needs<P: TextKind>(puzzles: &[P], run: &mut Run<'_>) -> Result<(), Halt> {
    run.summary.needs = P::needs(puzzles);
    let is_switch =
        |name| P::READING.iter().any(|own| own.spec.name == name && own.spec.value_type == ValueType::Switch);
    let named = |(name, value): &(&'static str, String)| match is_switch(*name) {
        true => format!("‹{name}›"),
        false => format!("‹{name} {value}›"),
    };
    let options: Vec<_> = run.summary.needs.iter().map(named).collect();
    if options.is_empty() {
        return Ok(());
    }
    run.remark(Level::Note, format!("to solve, count or check it, give {}", options.join(" ")))
}
