//! Clocks, dials and Rubik's Clock: the start, and then a panel for each step.

use crate::dials::Target;
use crate::draw::figures::faces::{Face, Faces};
use crate::draw::figures::pinned::Pinned;
use crate::draw::label::shortened;
use crate::draw::section::{Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error};
use crate::rubiks_clock::Step;
use crate::text::plural;
use crate::{clocks, dials, rubiks_clock};

/// Past these, several moves share a step.
const MOST_STEPS: usize = 47;
const MOST_FACES: usize = 1500;
const LONGEST_NAME: usize = 16;
const LONGEST_SUMMARY: usize = 240;
const TURNED: &str = "Each step shows the dials after its move, and marks those that turned.";

/// `moves` are the words of the answer, if there is one.
fn drawing(title: &str, goal: &str, moves: Option<(u64, String)>, load: Load, panels: Vec<Panel>) -> Section {
    let summary = match &moves {
        None => goal.into(),
        Some((0, _)) => "No moves.".into(),
        Some((1, words)) => format!("1 move: {}", shortened(words, LONGEST_SUMMARY)),
        Some((length, words)) => format!("{length} moves: {}", shortened(words, LONGEST_SUMMARY)),
    };
    let notes = Vec::from_iter((panels.len() > 1).then(|| TURNED.into()));
    Section { notes, ..Section::new(title, summary, load, panels) }
}

fn clocks_drawing(puzzle: &clocks::Puzzle, answer: Option<&clocks::Answer>) -> Result<Drawing, Error> {
    let moves = answer.map_or(&[][..], clocks::Answer::moves);
    let load = Load::of_pieces(9 * (moves.len() + 1))?;
    let faces = |now: clocks::Puzzle, before: clocks::Puzzle| {
        let clocks = now.quarters().into_iter().zip(before.quarters());
        Faces {
            faces: clocks.map(|(now, before)| Face::clock(3 * now, 3 * before)).collect(),
            names: Vec::new(),
            columns: 3,
        }
    };
    let (mut before, mut panels) = (*puzzle, vec![Panel::new("Start", faces(*puzzle, *puzzle))]);
    for &number in moves {
        let now = before.after([number]).ok_or_else(Error::foreign_answer)?;
        panels.push(Panel::new(format!("Step {}: move {number}", panels.len()), faces(now, before)));
        before = now;
    }
    let words = answer.map(|answer| (moves.len() as u64, answer.to_string()));
    Ok(Drawing::of(drawing("The Clocks", "Turn every clock to 12.", words, load, panels)))
}

fn rubiks_drawing(
    puzzle: &rubiks_clock::Puzzle,
    answer: Option<&rubiks_clock::Answer>,
) -> Result<Drawing, Error> {
    let steps = answer.map_or(&[][..], rubiks_clock::Answer::steps);
    let load = Load::of_pieces(18 * (steps.len() + 1))?;
    let sides = |now: rubiks_clock::Puzzle, before: rubiks_clock::Puzzle| {
        [0, 1].map(|side| {
            std::array::from_fn(|dial| Face::clock(now.sides()[side][dial], before.sides()[side][dial]))
        })
    };
    let (mut before, mut is_turned_over, mut moves) = (*puzzle, false, 0);
    let mut panels =
        vec![Panel::new("Start", Pinned { sides: sides(before, before), pins: None, is_turned_over })];
    for &step in steps {
        let now = before.after([step]);
        let (caption, sides, pins) =
            if let Step::Turn { pins: [upper_right, lower_right, lower_left, upper_left], .. } = step {
                moves += 1;
                (
                    format!("Move {moves}: {step}"),
                    sides(now, before),
                    Some([upper_left, upper_right, lower_left, lower_right]),
                )
            } else {
                is_turned_over = !is_turned_over;
                (format!("{step}: turn it over"), sides(now, now), None)
            };
        panels.push(Panel::new(caption, Pinned { sides, pins, is_turned_over }));
        before = now;
    }
    let words = answer.map(|answer| (answer.length(), answer.to_string()));
    let mut section = drawing("Rubik's Clock", "Turn all dials on both sides to 12.", words, load, panels);
    section.notes.extend((moves > 0).then(|| "A large dot is a pin that is up.".into()));
    Ok(Drawing::of(section))
}

fn dials_faces(puzzle: &dials::Puzzle, now: &[u64], before: &[u64]) -> Faces {
    let face = |dial: usize| Face {
        position: now[dial] as u32,
        before: before[dial] as u32,
        positions: puzzle.positions()[dial],
        reading: now[dial] as u32,
        goal: if let Target::Positions(goal) = puzzle.target() { Some(goal[dial]) } else { None },
    };
    let name = |dial| shortened(&puzzle.dial_name(dial), LONGEST_NAME);
    let (count, root) = (now.len(), now.len().isqrt());
    let columns = if count <= 6 { count } else { root + usize::from(root * root < count) };
    Faces { faces: (0..count).map(face).collect(), names: (0..count).map(name).collect(), columns }
}

fn dials_drawing(puzzle: &dials::Puzzle, answer: Option<&dials::Answer>) -> Result<Drawing, Error> {
    let (runs, count) = (answer.map_or(&[][..], |answer| &answer.runs), puzzle.start().len());
    let load = Load::of_pieces(count)?;
    let word = |(name, times): &(String, u64)| {
        shortened(name, LONGEST_NAME) + &if *times == 1 { String::new() } else { format!("×{times}") }
    };
    let mut before: Vec<u64> = puzzle.start().iter().map(|&start| start.into()).collect();
    let mut panels = vec![Panel::new("Start", dials_faces(puzzle, &before, &before))];
    let (share, mut played) =
        (runs.len().div_ceil((MOST_FACES / count).clamp(1, MOST_STEPS)).max(1), dials::Answer::default());
    for step in runs.chunks(share) {
        let first = played.length() + 1;
        played.runs.extend_from_slice(step);
        let now = puzzle.ends(&played).map_err(|_| Error::foreign_answer())?;
        let moves = match step {
            [_] | [_, _] => step.iter().map(word).collect::<Vec<_>>().join(" "),
            _ => format!("moves {first} to {}", played.length()),
        };
        panels
            .push(Panel::new(format!("Step {}: {moves}", panels.len()), dials_faces(puzzle, &now, &before)));
        before = now;
    }
    let goal = match puzzle.target() {
        Target::Positions(goal) if goal.iter().all(|&position| position == goal[0]) => {
            format!("to {}", goal[0])
        }
        Target::Positions(goal) => {
            let positions: Vec<_> = goal.iter().map(u32::to_string).collect();
            format!("to {}", shortened(&positions.join(" "), LONGEST_SUMMARY))
        }
        Target::Equal => "to the same position".into(),
    };
    let words = answer.map(|answer| (answer.length(), runs.iter().map(word).collect::<Vec<_>>().join(" ")));
    let mut section =
        drawing("Dials", &format!("Turn {} {goal}.", plural(count, "dial")), words, load, panels);
    if answer.is_none() {
        section.notes = move_list(puzzle);
    }
    Ok(Drawing::of(section))
}

/// What each move does, without which the puzzle can't be played.
fn move_list(puzzle: &dials::Puzzle) -> Vec<String> {
    let line = |(name, steps): (&str, Vec<u32>)| {
        let turned = steps.iter().enumerate().filter(|&(_, &steps)| steps > 0);
        let turns: Vec<_> = turned
            .map(|(dial, steps)| format!("{} +{steps}", shortened(&puzzle.dial_name(dial), LONGEST_NAME)))
            .collect();
        let turns =
            if turns.is_empty() { "nothing".into() } else { shortened(&turns.join(", "), LONGEST_SUMMARY) };
        format!("Move {} turns {turns}", shortened(name, LONGEST_NAME))
    };
    let left_out = puzzle.moves().len().saturating_sub(MOST_STEPS);
    let more = (left_out > 0).then(|| format!("and {}", plural(left_out, "more move")));
    puzzle.moves().take(MOST_STEPS).map(line).chain(more).collect()
}

macro_rules! draw_with {
    ($puzzle:ty, $drawing:ident) => {
        impl Draw for $puzzle {
            fn draw(&self) -> Result<Drawing, Error> {
                $drawing(self, None)
            }

            fn draw_answer(&self, answer: &Self::Answer) -> Result<Drawing, Error> {
                $drawing(self, Some(answer))
            }
        }
    };
}

draw_with!(clocks::Puzzle, clocks_drawing);
draw_with!(dials::Puzzle, dials_drawing);
draw_with!(rubiks_clock::Puzzle, rubiks_drawing);
