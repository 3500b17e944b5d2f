//! What generators promise: text that reads back, proven demands, and seeds that never change.

use crate::common::{check, run, shell};
use ninefold::{
    Budget, Demands, Generate, Outcome, Seed, Size, Solutions, clocks, dials, edges, lights, photos,
    rubiks_clock, tetravex,
};

fn demands(solutions: Solutions, hard: bool) -> Demands {
    let mut demands = Demands::default();
    (demands.solutions, demands.hard) = (solutions, hard);
    demands
}

fn sizes() -> impl Iterator<Item = Size> {
    [(1, 1), (1, 3), (2, 1), (2, 2), (3, 2), (3, 3), (2, 5), (4, 4)].map(|(w, h)| Size::new(w, h)).into_iter()
}

const SOLUTIONS: [Solutions; 3] = [Solutions::AtLeastOne, Solutions::One, Solutions::None];

/// Tests the text of a puzzle rather than the puzzle, since that is what a user gets. Says if one was made.
fn keeps_its_word<P: Generate>(
    recipe: &P::Recipe,
    options: &P::Options,
    wanted: Solutions,
    seed: u64,
) -> bool {
    let budget = Budget::default().with_threads(1);
    let Ok(made) = P::generate_with(recipe, Seed::new(seed), &budget) else { return false };
    let text = made.puzzle.to_string();
    let puzzle = P::read_cases(&text, options)
        .and_then(|cases| cases.only())
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(puzzle.to_string(), text);
    let count = puzzle.count_with(Some(2), &budget).solutions.to_u64().unwrap();
    match (wanted, made.answer(&budget)) {
        (Solutions::None, answer) => assert!(count == 0 && matches!(answer, Outcome::NoSolution), "{text}"),
        (_, answer) => {
            assert!(puzzle.check(&answer.solved().unwrap()).is_right(), "{text}");
            assert!(count == 1 || wanted != Solutions::One, "{text}");
        }
    }
    true
}

#[test]
fn tile_puzzles_read_back_with_the_solutions_demanded() {
    let mut made = [0; 3];
    for (seed, (size, wanted)) in (0..).zip(sizes().flat_map(|size| SOLUTIONS.map(|wanted| (size, wanted)))) {
        for colors in [None, Some(3), Some(30)] {
            let (mut recipe, mut options) = (tetravex::Recipe::default(), tetravex::Options::default());
            (recipe.size, recipe.colors, recipe.demands, options.size) =
                (size, colors, demands(wanted, false), Some(size));
            made[0] += usize::from(keeps_its_word::<tetravex::Puzzle>(&recipe, &options, wanted, seed));

            for style in [edges::Style::HeadAndTail, edges::Style::Framed, edges::Style::Plain] {
                let mut recipe = edges::Recipe::default();
                (recipe.size, recipe.colors, recipe.style, recipe.demands) =
                    (size, colors, style, demands(wanted, false));
                made[1] +=
                    usize::from(keeps_its_word::<edges::Puzzle>(&recipe, &Default::default(), wanted, seed));
            }

            let (mut recipe, mut options) = (photos::Recipe::default(), photos::Options::default());
            (recipe.size, recipe.colors, recipe.demands) = (size, colors, demands(wanted, false));
            (recipe.overlap, recipe.side, recipe.flips) = (1 + seed as usize % 2, 5, seed % 5 == 0);
            (options.size, options.overlap, options.flips) = (Some(size), recipe.overlap, recipe.flips);
            made[2] += usize::from(keeps_its_word::<photos::Puzzle>(&recipe, &options, wanted, seed));
        }
    }
    assert!(made[0] >= 60 && made[1] >= 160 && made[2] >= 55, "{made:?}");
}

#[test]
fn dials_puzzles_read_back_with_the_solutions_demanded() {
    let mut made = [0; 2];
    for (seed, (size, wanted)) in (0..).zip(sizes().flat_map(|size| SOLUTIONS.map(|wanted| (size, wanted)))) {
        for states in [2, 3, 6, 12] {
            let mut recipe = lights::Recipe::default();
            (recipe.size, recipe.demands) = (size, demands(wanted, false));
            (recipe.rules.states, recipe.rules.goal, recipe.rules.wrap) =
                (states, seed as u8 % 2, size.width == 2);
            made[0] += usize::from(keeps_its_word::<lights::Puzzle>(&recipe, &recipe.rules, wanted, seed));

            let mut recipe = dials::Recipe::default();
            (recipe.size, recipe.positions, recipe.demands) = (size, states.into(), demands(wanted, false));
            made[1] +=
                usize::from(keeps_its_word::<dials::Puzzle>(&recipe, &Default::default(), wanted, seed));
        }
    }
    // A board of lights can be unique or unsolvable, never both; and one dial is not made unsolvable.
    assert_eq!(made, [64, 92]);
}

#[test]
fn the_shortest_answer_has_the_moves_asked_for() {
    fn shortest<P: Generate>(recipe: &P::Recipe, seed: u64) -> P::Answer {
        P::generate_with(recipe, Seed::new(seed), &Budget::default())
            .unwrap()
            .puzzle
            .solve()
            .solved()
            .unwrap()
    }
    for moves in 0..=27 {
        let (mut clocks, mut dials) = (clocks::Recipe::default(), dials::Recipe::default());
        let (mut lights, mut rubiks) = (lights::Recipe::default(), rubiks_clock::Recipe::default());
        (clocks.moves, dials.moves, lights.moves, rubiks.moves) =
            (Some(moves), Some(moves), Some(moves), Some(moves));
        assert_eq!(shortest::<clocks::Puzzle>(&clocks, moves).moves().len() as u64, moves);
        assert_eq!(shortest::<dials::Puzzle>(&dials, moves).length(), moves);
        assert!(moves > 15 || shortest::<lights::Puzzle>(&lights, moves).length() == moves);
        assert!(moves > 12 || shortest::<rubiks_clock::Puzzle>(&rubiks, moves).length() == moves);
    }
}

#[test]
fn unsolvable_tiles_have_no_simple_reason() {
    for kind in ["tetravex", "edges", "edges --style framed --size 4", "photos"] {
        for seed in 0..5 {
            let puzzle = run(&format!("generate {kind} --unsolvable --seed {seed}"), "").ok();
            let solved = run(&format!("solve {} --json", kind.split(' ').next().unwrap()), puzzle);
            let reason = &solved.json()[0]["reason"];
            let needs_search = reason.as_str().is_none_or(|reason| reason.starts_with("every way to lay"));
            assert!(solved.code == 1 && needs_search, "{solved:?}");
        }
    }
}

/// The tiles that a plain backtracker places on a square board, up to `most`. Says if it got no further.
fn backtrack(
    tiles: &[Vec<[u32; 4]>],
    board: &mut Vec<(usize, [u32; 4])>,
    placed: &mut u64,
    most: u64,
) -> bool {
    let (cell, width) = (board.len(), tiles.len().isqrt());
    if cell == tiles.len() || *placed == most {
        return true;
    }
    for (tile, edges) in
        tiles.iter().enumerate().flat_map(|(tile, ways)| ways.iter().map(move |&edges| (tile, edges)))
    {
        if (cell < width || board[cell - width].1[2] == edges[0])
            && (cell % width == 0 || board[cell - 1].1[1] == edges[3])
            && board.iter().all(|&(other, _)| other != tile)
        {
            *placed += 1;
            board.push((tile, edges));
            if backtrack(tiles, board, placed, most) {
                return true;
            }
            board.pop();
        }
    }
    false
}

#[test]
fn hard_tiles_cost_a_plain_backtracker_far_more() {
    let placements = |flags: &str, most| {
        let text = run(&format!("generate {flags}"), "").ok();
        let tiles: Vec<Vec<[u32; 4]>> = match text.parse::<tetravex::Puzzle>() {
            Ok(puzzle) if flags.starts_with("tetravex") => puzzle.tiles().map(|tile| vec![tile]).collect(),
            _ => {
                let turns = |tile: [edges::Edge; 4]| {
                    (0..4).map(|turns| [0, 1, 2, 3].map(|side| tile[(side + turns) % 4].color)).collect()
                };
                text.parse::<edges::Puzzle>().unwrap().tiles().map(turns).collect()
            }
        };
        let mut placed = 0;
        backtrack(&tiles, &mut Vec::new(), &mut placed, most);
        placed
    };
    for (flags, least) in [
        ("tetravex", 100_000),
        ("tetravex --unsolvable", 30_000),
        ("tetravex --size 4", 1_000_000),
        ("edges --style plain", 1_000_000),
    ] {
        assert!(placements(&format!("{flags} --seed 1"), least) < least / 100, "{flags}");
        assert_eq!(placements(&format!("{flags} --seed 1 --hard"), least), least, "{flags}");
    }
}

#[test]
fn requests_that_cannot_be_met_end_with_the_reason() {
    for (flags, reason) in [
        ("tetravex --unique --size 6 --colors 1", "none exists"),
        ("tetravex --unique --size 6 --colors 3", "6 colors or more"),
        ("tetravex --unique --size 12 --colors 10", "out of reach"),
        ("tetravex --unique --size 3 --colors 2", "there may be none"),
        ("tetravex --unsolvable --colors 1", "none exists"),
        ("tetravex --colors 0", "limit"),
        ("tetravex --unique --size 60x1 --colors 30", "out of reach"),
        ("lights --size 79 --moves 2000", "out of reach"),
        ("photos --side 0", "two cells"),
        ("clocks -o x.jpg", ".svg, .png and .pdf"),
        ("tetravex --unique --unsolvable", "cannot be used"),
        ("edges --unsolvable --size 1", "none exists"),
        ("photos --side 2 --hard", "twice as wide"),
        ("photos --overlap 4", "can't overlap"),
        ("photos --cases 2", "only for a book"),
        ("clocks --moves 28", "over 27 moves"),
        ("clocks --unsolvable", "none exists"),
        ("lights --unique", "several solutions"),
        ("lights --size 3 --unsolvable", "every board has a solution"),
        ("lights --size 4 --moves 8", "the hardest found needs 7"),
        ("dials --states 1", "two positions"),
        ("rubiks-clock --moves 13", "over 12 moves"),
    ] {
        run(&format!("generate {flags} --seed 1"), "").refused(&[reason]);
    }
}

#[test]
fn the_answer_file_passes_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answer");
    for (kind, flags) in [
        ("clocks", "--cases 3"),
        ("clocks", "--moves 0"),
        ("lights", "--hard"),
        ("lights --states 3 --goal 2 --pattern x --wrap", "--size 6x4"),
        ("dials", "--unsolvable"),
        ("rubiks-clock", "--cases 2"),
        ("tetravex", "--colors 2 --cases 20"),
        ("tetravex --size 4x2", "--colors 12"),
        ("edges", "--size 17"),
        ("edges", "--size 40x1 --unique"),
        ("tetravex --size 60x1", "--unique"),
        ("edges", "--unsolvable --colors 1"),
        ("edges", "--unsolvable --colors 2 --style framed --size 9"),
        ("tetravex", "--unsolvable --colors 2 --size 12"),
        ("photos", "--unsolvable --colors 2"),
        ("photos --flips", "--hard"),
    ] {
        let made = run(&format!("generate {kind} {flags} --seed 5 --answer {}", path.display()), "");
        assert!(made.err.contains(kind.split_once(' ').unwrap_or_default().1), "{made:?}");
        check(kind, &made.ok(), &std::fs::read_to_string(&path).unwrap()).ok();
    }
    let made =
        run(&format!("generate tetravex --size 30 --colors 4 --seed 1 --answer {}", path.display()), "");
    assert!(made.err.contains("unproven"), "{made:?}");
    check("tetravex --any", &made.ok(), &std::fs::read_to_string(&path).unwrap()).ok();
    let script = "mkdir sub; ninefold generate clocks -o same --answer sub/../same";
    assert!(cfg!(not(target_os = "linux")) || shell(script, folder.path()).err.contains("same file"));
}

#[test]
fn a_chosen_seed_is_reported_and_gives_the_puzzle_again() {
    let made = run("generate photos", "");
    let seed = made.err.trim().strip_prefix("note: seed ").unwrap();
    assert_eq!(run(&format!("generate photos --seed {seed}"), "").ok(), made.out);
    assert_eq!(run(&format!("generate photos --seed {seed} --json"), "").json()[0]["puzzle"], made.out);
}

#[test]
fn a_stopped_generator_writes_nothing() {
    let made = run("generate tetravex --unique --size 8 --colors 8 --time-limit 0", "");
    assert!(made.code == 3 && made.out.is_empty() && made.err.contains("nothing is written"), "{made:?}");
}

/// Users keep seeds, so a change here breaks a promise. Add lines to the sample, and change none.
#[test]
fn seeds_give_the_puzzles_that_they_always_gave() {
    let pinned = include_str!("../samples/seeds.txt").split("$ ").skip(1);
    assert!(pinned.clone().count() >= 30);
    for (index, (flags, puzzle)) in pinned.map(|entry| entry.split_once('\n').unwrap()).enumerate() {
        assert_eq!(run(&format!("generate {flags} --threads {}", 1 + index % 3), "").ok(), puzzle, "{flags}");
    }
}
