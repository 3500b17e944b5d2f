//! Any dials: a step for each run of one move, or for several runs where there are too many.

use super::steps::{self, LONGEST_LIST};
use crate::dials::{Answer, Puzzle};
use crate::draw::figures::faces::{Face, Faces};
use crate::draw::label::shortened;
use crate::draw::section::{Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error};
use crate::text::plural;

const MOST_STEPS: usize = 47;
const MOST_FACES: usize = 1500;
const MOST_MOVES_LISTED: usize = 50;
const LONGEST_NAME: usize = 16;

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        let word = |&goal: &Option<u32>| goal.map_or_else(|| "any".into(), |goal| position(self, goal));
        let goal = match self.target().wanted() {
            Some(goal) if goal.iter().all(|&position| position == goal[0]) => word(&goal[0]),
            Some(goal) => listed(goal.iter().map(word)),
            None => "the same position".into(),
        };
        let summary = format!("Turn {} to {goal}.", plural(self.start().len(), "dial"));
        Ok(Drawing::of(Section {
            notes: [rules(self), move_list(self)].concat(),
            ..section(self, &[], summary)?
        }))
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        section(self, &answer.runs, steps::summary(answer.length(), &words(&answer.runs))).map(Drawing::of)
    }
}

fn section(puzzle: &Puzzle, runs: &[(String, u64)], summary: String) -> Result<Section, Error> {
    let load = Load::of_pieces(puzzle.start().len())?;
    let mut before: Vec<u64> = puzzle.start().iter().map(|&start| start.into()).collect();
    let mut panels = vec![Panel::new("Start", faces(puzzle, &before, &before))];
    let (most_steps, mut played) = ((MOST_FACES / before.len()).clamp(1, MOST_STEPS), Answer::default());
    for step in runs.chunks(runs.len().div_ceil(most_steps).max(1)) {
        let first = played.length() + 1;
        played.runs.extend_from_slice(step);
        let now = puzzle.ends(&played).map_err(|_| Error::foreign_answer())?;
        let moves =
            if step.len() <= 2 { words(step) } else { format!("moves {first} to {}", played.length()) };
        panels.push(Panel::new(format!("Step {}: {moves}", panels.len()), faces(puzzle, &now, &before)));
        before = now;
    }
    Ok(steps::section("Dials", summary, load, panels))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    shortened(&items.collect::<Vec<_>>().join(", "), LONGEST_LIST)
}

/// "a ×3, b", with spaces that keep a count beside its name.
fn words(runs: &[(String, u64)]) -> String {
    let count = |times: u64| if times == 1 { String::new() } else { format!("\u{a0}×{times}") };
    listed(runs.iter().map(|(name, times)| shortened(name, LONGEST_NAME) + &count(*times)))
}

fn name(puzzle: &Puzzle, dial: usize) -> String {
    puzzle
        .dial_names()
        .map_or_else(|| format!("#{}", dial + 1), |names| shortened(&names[dial], LONGEST_NAME))
}

fn position(puzzle: &Puzzle, position: u32) -> String {
    shortened(&puzzle.position_name(position), LONGEST_NAME)
}

fn faces(puzzle: &Puzzle, now: &[u64], before: &[u64]) -> Faces {
    let wanted = puzzle.target().wanted();
    let face = |dial: usize| Face {
        position: now[dial] as u32,
        before: before[dial] as u32,
        positions: puzzle.positions()[dial],
        reading: now[dial] as u32,
        goal: wanted.as_ref().and_then(|goal| goal[dial]),
    };
    let names: Vec<_> = (0..now.len()).map(|dial| name(puzzle, dial)).collect();
    let label = |(name, &now): (&String, &u64)| match puzzle.position_names() {
        Some(_) => format!("{name}: {}", position(puzzle, now as u32)),
        None => name.clone(),
    };
    let labels = names.iter().zip(now).map(label).collect();
    Faces { faces: (0..now.len()).map(face).collect(), rows: rows(&names), names: labels }
}

/// Names such as a1, a2, b1 tell their rows. Others get one short row, or a square.
fn rows(names: &[String]) -> Vec<usize> {
    let is_digit = |character: char| character.is_ascii_digit();
    let by_name = names.chunk_by(|a, b| a.trim_end_matches(is_digit) == b.trim_end_matches(is_digit));
    let by_name: Vec<_> = by_name.map(<[String]>::len).collect();
    let side = (names.len() - 1).isqrt() + 1;
    if by_name.len() > 1
        && by_name.len() <= 2 * side
        && by_name.iter().all(|row| (2..=2 * side).contains(row))
    {
        return by_name;
    }
    names.chunks(if names.len() <= 6 { names.len() } else { side }).map(<[String]>::len).collect()
}

fn rules(puzzle: &Puzzle) -> Vec<String> {
    let order = |names: &[String]| format!("Positions, in order: {}.", listed(names.iter().cloned()));
    let limit = |most: u32| format!("A move may be used at most {}.", plural(most as usize, "time"));
    let backward = puzzle.allows_backward().then(|| "A move may be undone: write ' after its name.".into());
    [puzzle.position_names().map(order), backward, puzzle.most_uses().map(limit)]
        .into_iter()
        .flatten()
        .collect()
}

/// What each move does, without which the puzzle can't be played.
fn move_list(puzzle: &Puzzle) -> Vec<String> {
    let line = |(own, steps): (&str, Vec<u32>)| {
        let turned = steps.iter().enumerate().filter(|&(_, &steps)| steps > 0);
        let by = |steps: u32| if steps == 1 { String::new() } else { format!("\u{a0}by\u{a0}{steps}") };
        let turns = listed(turned.map(|(dial, &steps)| name(puzzle, dial) + &by(steps)));
        format!(
            "Move {} turns {}",
            shortened(own, LONGEST_NAME),
            if turns.is_empty() { "nothing" } else { &turns }
        )
    };
    let left_out = puzzle.moves().len().saturating_sub(MOST_MOVES_LISTED);
    let more = (left_out > 0).then(|| format!("and {}", plural(left_out, "more move")));
    puzzle.moves().take(MOST_MOVES_LISTED).map(line).chain(more).collect()
}
