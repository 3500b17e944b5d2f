//! Small puzzles of the kinds whose moves turn dials, with their rules written out anew.

use std::collections::HashMap;
use std::sync::LazyLock;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ninefold::lights::Pattern;
use ninefold::{Goal, Size, Solvable, clocks, dials, lights, rubiks_clock};

use super::moves::Machine;
use super::{budget, joined, numbers, passes, read};

/// Each name as often as its move is used.
fn listed(uses: &[u32], name: impl Fn(usize) -> String) -> String {
    joined(uses.iter().enumerate().flat_map(|(index, &uses)| vec![name(index); uses as usize]), " ")
}

fn rows(cells: &[u32], width: usize) -> String {
    joined(cells.chunks(width).map(|row| joined(row, " ")), "\n")
}

/// As many moves as dials, all of one size, with a goal that is the same for all.
fn uniform(states: u32, start: Vec<u32>, goal: u32, turns: impl Fn(usize, usize) -> bool) -> Machine {
    let cells = start.len();
    let moves = (0..cells).map(|turn| (0..cells).map(|cell| turns(turn, cell).into()).collect()).collect();
    let (positions, orders) = (vec![states; cells], vec![states; cells]);
    Machine { positions, start, goal: Some(vec![goal; cells]), moves, orders }
}

fn nine_clocks(start: Vec<u32>) -> Machine {
    let moves = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];
    uniform(4, start, 0, |turn, clock| moves[turn].contains(char::from(b'A' + clock as u8)))
}

pub fn clocks(dice: &mut Unstructured) -> Result<()> {
    /// The lists of moves that turn the clocks by each set of amounts.
    static LISTS: LazyLock<HashMap<Vec<u32>, Vec<Vec<u32>>>> = LazyLock::new(|| {
        let (solved, mut lists) = (nine_clocks(vec![0; 9]), HashMap::<_, Vec<_>>::new());
        solved.lists().for_each(|uses| lists.entry(solved.after(&uses)).or_default().push(uses));
        lists
    });
    let start = numbers(dice, 9, 4)?;
    let hours: Vec<u32> = start.iter().map(|&quarters| [12, 3, 6, 9][quarters as usize]).collect();
    let puzzle: clocks::Puzzle = read(&rows(&hours, 3), &Default::default());
    let needed: Vec<u32> = start.iter().map(|quarters| (4 - quarters) % 4).collect();
    let write = |uses: &[u32]| listed(uses, |index| (index + 1).to_string());
    nine_clocks(start).compare_with(&LISTS[&needed], &puzzle, write, dice)
}

pub fn lights(dice: &mut Unstructured) -> Result<()> {
    let (width, height) = (dice.int_in_range(1..=6)?, dice.int_in_range(1..=6)?);
    let mut options = lights::Options::default();
    options.states = dice.int_in_range(2..=12)?;
    options.goal = dice.int_in_range(0..=options.states - 1)?;
    options.pattern = *dice.choose(&[Pattern::Plus, Pattern::X, Pattern::Block, Pattern::RowColumn])?;
    (options.wrap, options.size) = (dice.arbitrary()?, Some(Size::new(width, height)));
    let distances = |a: usize, b: usize, length: usize| {
        let gap = a.abs_diff(b);
        (gap == 0, gap == 1 || (options.wrap && gap == length - 1))
    };
    let reaches = |press: usize, cell: usize| {
        let (same_x, next_x) = distances(press % width, cell % width, width);
        let (same_y, next_y) = distances(press / width, cell / width, height);
        let (is_beside, is_diagonal) = ((same_x && next_y) || (next_x && same_y), next_x && next_y);
        press == cell
            || match options.pattern {
                Pattern::Plus => is_beside,
                Pattern::X => is_diagonal,
                Pattern::Block => is_beside || is_diagonal,
                _ => same_x || same_y,
            }
    };
    let start = numbers(dice, width * height, options.states.into())?;
    let puzzle: lights::Puzzle = read(&rows(&start, width), &options);
    let machine = uniform(options.states.into(), start, options.goal.into(), reaches);
    machine.compare(&puzzle, |uses| rows(uses, width), dice)
}

pub fn flip(dice: &mut Unstructured) -> Result<()> {
    let (width, height) = (dice.int_in_range(1..=4)?, dice.int_in_range(1..=3)?);
    let cells = width * height;
    let (matrix, start) = (numbers(dice, cells * cells, 2)?, numbers(dice, cells, 2)?);
    let digit =
        |bits: &[u32]| format!("{:x}", bits.iter().zip([8, 4, 2, 1]).map(|(a, b)| a * b).sum::<u32>());
    let hex = |bits: &[u32]| joined(bits.chunks(4).map(digit), "");
    let id = format!("{width}x{height}:{},{}", hex(&matrix), hex(&start));
    let puzzle: lights::Puzzle = read(&id, &Default::default());
    let machine = uniform(2, start, 0, |press, cell| matrix[press * cells + cell] == 1);
    machine.compare(&puzzle, |uses| rows(uses, width), dice)
}

pub fn dials(dice: &mut Unstructured) -> Result<()> {
    let (count, moves) = (dice.int_in_range(1..=5)?, dice.int_in_range(0..=7)?);
    let positions: Vec<u32> = numbers(dice, count, 12)?.iter().map(|size| size + 1).collect();
    let mut state =
        || positions.iter().map(|size| dice.int_in_range(0..=size - 1)).collect::<Result<Vec<_>>>();
    let (start, goal) = (state()?, state()?);
    let moves = (0..moves).map(|_| state()).collect::<Result<Vec<_>>>()?;
    let goal = dice.arbitrary::<bool>()?.then_some(goal);

    let list = |values: &Vec<u32>| format!("[{}]", joined(values, ", "));
    let mut text = format!("positions = {}\nstart = {}\n", list(&positions), list(&start));
    text += &format!("goal = {}\n[moves]\n", goal.as_ref().map_or("\"equal\"".into(), list));
    for (index, steps) in moves.iter().enumerate() {
        let entries = (1..).zip(steps).map(|(dial, steps)| format!("{dial} = {steps}"));
        text += &format!("m{index} = {{ {} }}\n", joined(entries, ", "));
    }
    let order = |steps: &Vec<u32>| {
        (1..).find(|uses| {
            steps.iter().zip(&positions).all(|(steps, size)| (steps * uses).is_multiple_of(*size))
        })
    };
    let orders = moves.iter().filter_map(order).collect();
    let puzzle: dials::Puzzle = read(&text, &Default::default());
    let write = |uses: &[u32]| listed(uses, |index| format!("m{index}"));
    Machine { positions, start, goal, moves, orders }.compare(&puzzle, write, dice)
}

/// Both sides of Rubik's Clock, each row by row.
type Faces = [[u8; 9]; 2];

/// The dials that each set of pins turns on its own side, as bits 8 to 0.
const PINS: [(&str, u16); 15] = {
    let [ur, dr, dl, ul] = [0b011_011_000, 0b000_011_011, 0b000_110_110, 0b110_110_000];
    [
        ("UR", ur),
        ("DR", dr),
        ("DL", dl),
        ("UL", ul),
        ("U", ul | ur),
        ("R", ur | dr),
        ("D", dl | dr),
        ("L", ul | dl),
        ("\\", ul | dr),
        ("/", ur | dl),
        ("ur", dr | dl | ul),
        ("dr", ur | dl | ul),
        ("dl", ur | dr | ul),
        ("ul", ur | dr | dl),
        ("ALL", ur | dr | dl | ul),
    ]
};

fn turned(mut faces: Faces, (side, pins, hours): (usize, usize, u8)) -> Faces {
    for dial in (0..9).filter(|dial| PINS[pins].1 >> (8 - dial) & 1 == 1) {
        faces[side][dial] = (faces[side][dial] + hours) % 12;
        if let Some(&(_, behind)) = [(0, 2), (2, 0), (6, 8), (8, 6)].iter().find(|pair| pair.0 == dial) {
            faces[1 - side][behind] = (faces[1 - side][behind] + 12 - hours) % 12;
        }
    }
    faces
}

fn every_turn() -> impl Iterator<Item = (usize, usize, u8)> {
    (0..2).flat_map(|side| (0..15).flat_map(move |pins| (1..12).map(move |hours| (side, pins, hours))))
}

/// Scrambles of up to four moves: the brute force rules out every answer of up to three.
pub fn rubiks_clock(dice: &mut Unstructured) -> Result<()> {
    static NEAR: LazyLock<HashMap<Faces, u64>> = LazyLock::new(|| {
        let mut near = HashMap::from([(Faces::default(), 0)]);
        for length in 1..=2 {
            for faces in near.clone().into_keys() {
                every_turn().for_each(|turn| _ = near.entry(turned(faces, turn)).or_insert(length));
            }
        }
        near
    });
    let (mut faces, mut scramble, mut undoing) = (Faces::default(), String::new(), String::new());
    let moves = dice.int_in_range(1..=4)?;
    for _ in 0..moves {
        let (side, pins, hours) =
            (dice.int_in_range(0..=1)?, dice.int_in_range(0..=14)?, dice.int_in_range(1..=11)?);
        faces = turned(faces, (side, pins, hours));
        let amount = |hours| if hours > 6 { format!("{}-", 12 - hours) } else { format!("{hours}+") };
        let step = |hours| format!("{0} {1}{2} {0} ", ["", "y2"][side], PINS[pins].0, amount(hours));
        scramble += &step(hours);
        undoing += &step(12 - hours);
    }
    let in_three = || every_turn().any(|turn| NEAR.contains_key(&turned(faces, turn)));
    let shortest = NEAR.get(&faces).copied().unwrap_or_else(|| if in_three() { 3 } else { 4 });

    let puzzle: rubiks_clock::Puzzle = read(&scramble, &Default::default());
    assert_eq!(puzzle.sides(), faces, "{scramble}");
    let answer = puzzle.solve_with(Goal::Best, &budget()).solved().unwrap();
    assert_eq!(answer.length(), shortest, "{scramble}");
    assert!(
        passes(&puzzle, &answer.to_string(), Goal::Best) && passes(&puzzle, &undoing, Goal::Any),
        "{scramble}"
    );
    assert_eq!(passes(&puzzle, &undoing, Goal::Best), moves == shortest, "{scramble}");
    assert!(!passes(&puzzle, &format!("{undoing} U1+"), Goal::Any), "{scramble}");
    Ok(())
}
