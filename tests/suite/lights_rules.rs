//! Holes, goals, locks, stencils, hexagons and backward presses, alone and mixed, against trying every grid.

use std::collections::BTreeMap;

use ninefold::draw::Draw;
use ninefold::lights::{Options, Pattern, Puzzle, Recipe, Target};
use ninefold::{Budget, Generate, Goal, Seed, Size, Solutions, Solvable, UnmetKind};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::{check, run, run_args};

/// A game straight from its rules. A cell is its row, its column, and whether it is no hole.
#[derive(Debug)]
struct Model {
    lengths: Vec<usize>,
    cells: Vec<(usize, usize, bool)>,
    options: Options,
    stencil: Vec<Vec<u8>>,
    /// Empty if the cells need only be equal.
    goal: Vec<Option<u8>>,
}

const FEATURES: usize = 7;

impl Model {
    /// Bit by bit, `features` asks for holes, a grid as the goal, equal cells, locks, a stencil, hexagons
    /// and backward presses.
    fn random(below: &mut impl FnMut(usize) -> usize, features: usize, states: u8, most: usize) -> Self {
        let [holes, grid, equal, locks, stencil, hex, backward] =
            std::array::from_fn::<_, FEATURES, _>(|bit| features >> bit & 1 == 1);
        let mut lengths = vec![1 + below(most.isqrt() + 1)];
        while let Some(&last) =
            lengths.last().filter(|&&last| lengths.iter().sum::<usize>() + last < most && below(most) > 0)
        {
            lengths.push(if !hex {
                last
            } else if last == 1 || below(2) == 0 {
                last + 1
            } else {
                last - 1
            });
        }
        let places = lengths
            .iter()
            .enumerate()
            .flat_map(|(row, &length)| (0..length).map(move |column| (row, column)));
        let cells: Vec<_> = places
            .map(|(row, column)| (row, column, !holes || (row, column) == (0, 0) || below(4) > 0))
            .collect();
        let mut options = Options::default();
        (options.states, options.backward, options.goal) = (states, backward, below(states.into()) as u8);
        options.pattern = if hex {
            Pattern::Hex
        } else {
            [Pattern::Plus, Pattern::X, Pattern::Block, Pattern::RowColumn][below(4)]
        };
        options.wrap = !hex && below(3) == 0;
        options.locked = cells
            .iter()
            .filter(|cell| cell.2 && locks && below(4) == 0)
            .map(|cell| (cell.0 + 1, cell.1 + 1))
            .collect();
        let (height, width) = if stencil && !hex { (1 + 2 * below(3), 1 + 2 * below(3)) } else { (0, 0) };
        let stencil: Vec<Vec<_>> = (0..height)
            .map(|_| (0..width).map(|_| (below(2) * below(states.into()).max(1)) as u8).collect())
            .collect();
        let spaced = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        options.stencil = (height > 0).then(|| stencil.iter().map(spaced).collect::<Vec<_>>().join("/"));
        let any_share = below(3);
        let wanted = |_| {
            if grid {
                (below(4) >= any_share).then(|| below(states.into()) as u8)
            } else {
                Some(options.goal)
            }
        };
        let goal = cells.iter().map(wanted).collect();
        let mut model = Self { lengths, cells, options, stencil, goal };
        if equal && !grid {
            (model.options.target, model.goal) = (Some(Target::Equal), Vec::new());
        } else if grid {
            model.options.target = Some(Target::Grid(
                model.text(|cell| model.goal[cell].map_or("?".into(), |state| state.to_string())),
            ));
        }
        model
    }

    fn text(&self, word: impl Fn(usize) -> String) -> String {
        let word = |(cell, &(_, column, is_cell)): (usize, &(usize, usize, bool))| {
            format!(
                "{}{}",
                if column == 0 { "\n" } else { " " },
                if is_cell { word(cell) } else { "_".into() }
            )
        };
        self.cells.iter().enumerate().map(word).collect()
    }

    fn puzzle(&self, start: &[u8]) -> Puzzle {
        Puzzle::read_cases(&self.text(|cell| start[cell].to_string()), &self.options).unwrap().only().unwrap()
    }

    /// The steps that a press gives a cell.
    fn steps(&self, press: usize, cell: usize) -> u8 {
        let [(y, x), (other_y, other_x)] =
            [press, cell].map(|at| (self.cells[at].0 as i64, self.cells[at].1 as i64));
        let (width, height) = (self.lengths[0] as i64, self.lengths.len() as i64);
        let turns = if self.options.wrap { -2..=2 } else { 0..=0 };
        let images = turns.clone().flat_map(|down| {
            turns.clone().map(move |right| (other_y - y + down * height, other_x - x + right * width))
        });
        let steps = |(dy, dx): (i64, i64)| match self.options.pattern {
            _ if !self.stencil.is_empty() => {
                let row = self.stencil.get((dy + self.stencil.len() as i64 / 2) as usize);
                row.and_then(|row| row.get((dx + row.len() as i64 / 2) as usize)).copied().unwrap_or(0)
            }
            Pattern::Hex => {
                let across = dx as f64
                    + (self.lengths[y as usize] as f64 - self.lengths[other_y as usize] as f64) / 2.0;
                u8::from(across.hypot(dy as f64 * 0.866) < 1.1)
            }
            Pattern::Plus => u8::from(dx.abs() + dy.abs() <= 1),
            Pattern::X => u8::from(dx.abs() == dy.abs() && dx.abs() <= 1),
            Pattern::Block => u8::from(dx.abs().max(dy.abs()) <= 1),
            _ => u8::from(dx == 0 || dy == 0),
        };
        images.map(steps).max().unwrap() * u8::from(self.cells[cell].2)
    }

    /// What each press that can be made does, by its cell.
    fn presses(&self) -> BTreeMap<usize, Vec<u8>> {
        let can_press = |&press: &usize| {
            let (row, column, is_cell) = self.cells[press];
            is_cell && !self.options.locked.contains(&(row + 1, column + 1))
        };
        let effect = |press| (press, (0..self.cells.len()).map(|cell| self.steps(press, cell)).collect());
        (0..self.cells.len()).filter(can_press).map(effect).collect()
    }

    fn add(&self, cells: &mut [u8], effect: &[u8], times: i64) {
        let states = i64::from(self.options.states);
        cells.iter_mut().zip(effect).for_each(|(state, &steps)| {
            *state = (i64::from(*state) + times * i64::from(steps)).rem_euclid(states) as u8
        });
    }

    fn is_solved(&self, cells: &[u8]) -> bool {
        let goal = |cell: usize| self.goal.get(cell).map_or(cells[0], |goal| goal.unwrap_or(cells[cell]));
        (0..cells.len()).all(|cell| !self.cells[cell].2 || cells[cell] == goal(cell))
    }

    /// Adds the length of every solution.
    fn try_all(&self, effects: &[Vec<u8>], cells: &mut [u8], length: u64, lengths: &mut Vec<u64>) {
        let Some((effect, rest)) = effects.split_first() else {
            return lengths.extend(self.is_solved(cells).then_some(length));
        };
        for times in 0..self.options.states {
            let cost = if self.options.backward { times.min(self.options.states - times) } else { times };
            self.try_all(rest, cells, length + u64::from(cost), lengths);
            self.add(cells, effect, 1);
        }
    }

    /// A start that some presses solve, or any start.
    fn start(&self, below: &mut impl FnMut(usize) -> usize, is_solvable: bool) -> Vec<u8> {
        let (states, common) = (self.options.states.into(), self.options.goal);
        let state = |cell: usize| {
            self.goal
                .get(cell)
                .copied()
                .unwrap_or(Some(common))
                .filter(|_| is_solvable)
                .unwrap_or_else(|| below(states) as u8)
        };
        let mut cells: Vec<_> = (0..self.cells.len()).map(state).collect();
        self.presses().values().for_each(|effect| self.add(&mut cells, effect, below(states) as i64));
        cells
    }

    /// Plays the answer, or verifies the proof that there is none. Returns the answer's length.
    fn verify(&self, start: &[u8], goal: Goal) -> Option<u64> {
        let (puzzle, presses) = (self.puzzle(start), self.presses());
        let Some(answer) = puzzle.solve_with(goal, &Budget::default()).solved() else {
            let reason = puzzle.why_unsolvable().unwrap();
            let weigh = |cells: &[u8]| {
                cells
                    .iter()
                    .zip(reason.weights())
                    .map(|(&state, &weight)| u32::from(state) * u32::from(weight))
                    .sum::<u32>()
                    % reason.modulus()
            };
            assert!(
                u32::from(self.options.states) % reason.modulus() == 0
                    && presses.values().all(|effect| weigh(effect) == 0),
                "{self:?}"
            );
            for filler in 0..self.options.states {
                let end: Vec<_> = (0..start.len())
                    .map(|cell| self.goal.get(cell).copied().flatten().unwrap_or(filler))
                    .collect();
                assert_ne!(weigh(&end), weigh(start), "{self:?}");
            }
            return None;
        };
        let (mut cells, counts) = (start.to_vec(), answer.counts());
        for (cell, &times) in counts.iter().enumerate().filter(|&(_, &times)| times != 0) {
            assert!(times > 0 || self.options.backward);
            self.add(&mut cells, &presses[&cell], times.into());
        }
        assert!(self.is_solved(&cells) && puzzle.why_unsolvable().is_none(), "{self:?}");
        assert!(
            answer
                .to_string()
                .split_whitespace()
                .eq(self.text(|cell| counts[cell].to_string()).split_whitespace())
        );
        let read_back = Puzzle::read_answers(std::slice::from_ref(&puzzle), &answer.to_string()).unwrap();
        assert!(
            read_back == [Some(answer.clone())]
                && puzzle.check_with(Some(&answer), goal, &Budget::default()).is_right(),
            "{self:?}"
        );
        Some(answer.length())
    }
}

fn numbers(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    move |end| random.next_u32() as usize % end
}

#[test]
fn every_mix_of_rules_agrees_with_trying_every_grid_of_presses() {
    let (below, mut unsolvable) = (&mut numbers(1), 0);
    let alone = (0..FEATURES).flat_map(|bit| [1 << bit; 24]);
    for features in alone.chain((0..1 << FEATURES).cycle().take(5 << FEATURES)) {
        let (states, most) = [(2, 12), (3, 8), (4, 6), (5, 5), (6, 5)][below(5)];
        let (model, is_solvable) = (Model::random(below, features, states, most), below(2) == 0);
        let (mut start, mut lengths) = (model.start(below, is_solvable), Vec::new());
        model.try_all(&model.presses().into_values().collect::<Vec<_>>(), &mut start, 0, &mut lengths);
        let puzzle = model.puzzle(&start);
        assert_eq!(puzzle.count().solutions, (lengths.len() as u64).into(), "{model:?}");
        assert_eq!(model.verify(&start, Goal::Best), lengths.iter().copied().min(), "{model:?} {start:?}");
        assert_eq!(Puzzle::read_cases(&puzzle.to_string(), &model.options).unwrap().puzzles, [puzzle]);
        unsolvable += usize::from(lengths.is_empty());
    }
    assert!((100..500).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn larger_boards_get_a_valid_answer_or_a_valid_proof() {
    let below = &mut numbers(2);
    for features in 0..1 << FEATURES {
        let states = [2, 2, 3, 4, 6, 9][below(6)];
        let (model, is_solvable) = (Model::random(below, features, states, 90), below(2) == 0);
        let start = model.start(below, is_solvable);
        assert!(model.verify(&start, Goal::Any).is_some() || !is_solvable, "{model:?}");
        let puzzle = model.puzzle(&start);
        let answer = puzzle.solve_with(Goal::Any, &Budget::default()).solved();
        assert!(puzzle.draw().is_ok() && answer.is_none_or(|answer| puzzle.draw_answer(&answer).is_ok()));
    }
}

#[test]
fn a_board_with_a_margin_of_holes_has_as_short_an_answer_as_the_board_alone() {
    for (side, states, backward) in [(19, 2, false), (30, 2, false), (17, 3, true), (9, 4, true)] {
        let mut recipe = Recipe::default();
        (recipe.size, recipe.rules.states, recipe.rules.backward) = (Size::new(side, side), states, backward);
        let plain = Puzzle::generate_with(&recipe, Seed::new(1), &Budget::default()).unwrap().puzzle;
        let text = format!("{plain}\n").replace('\n', " _\n");
        let listed = Puzzle::read_cases(&text, &recipe.rules).unwrap().only().unwrap();
        assert!(listed.count() == plain.count() && plain.count().solutions > 100.into());
        assert_eq!(listed.solve().solved().unwrap().length(), plain.solve().solved().unwrap().length());
    }
}

#[test]
fn generated_boards_keep_their_word_under_every_mix_of_rules() {
    let (below, mut made) = (&mut numbers(3), [0; 3]);
    for features in (0..1 << FEATURES).filter(|features| features & 0b10 != 0 || features & 0b10_0001 == 0) {
        let states = [2, 3, 4][below(3)];
        let model = Model::random(below, features, states, 12);
        let start = model.start(below, true);
        let within_reach = model.verify(&start, Goal::Best).map(|length| length.min(3));
        for (demand, solutions) in
            [Solutions::AtLeastOne, Solutions::One, Solutions::None].into_iter().enumerate()
        {
            let mut recipe = Recipe::default();
            (recipe.size, recipe.rules) =
                (Size::new(*model.lengths.iter().max().unwrap(), model.lengths.len()), model.options.clone());
            (recipe.moves, recipe.demands.solutions) =
                (within_reach.filter(|_| solutions != Solutions::None), solutions);
            match Puzzle::generate_with(&recipe, Seed::new(1), &Budget::default()) {
                Ok(generated) => {
                    let start = generated.puzzle.cells();
                    assert_eq!(generated.puzzle, model.puzzle(start));
                    assert_eq!(model.verify(start, Goal::Best), recipe.moves, "{model:?}");
                    assert!(solutions != Solutions::One || generated.puzzle.count().solutions == 1.into());
                    made[demand] += 1;
                }
                Err(unmet) if solutions == Solutions::None => {
                    assert_eq!(unmet.kind(), UnmetKind::Impossible, "{model:?}");
                    assert!(
                        (0..8).all(|_| model.verify(&model.start(below, false), Goal::Any).is_some()),
                        "{model:?}"
                    );
                }
                Err(unmet) => {
                    let is_several =
                        solutions == Solutions::One && model.puzzle(&start).count().solutions > 1.into();
                    assert_eq!(
                        unmet.kind(),
                        if is_several { UnmetKind::Impossible } else { UnmetKind::NotFound },
                        "{model:?}"
                    )
                }
            }
        }
    }
    assert!(made.iter().all(|&made| made > 10), "{made:?}");
}

#[test]
fn each_rule_has_its_spelling() {
    for (flags, board, answer) in [
        ("", "11_\n1_0\n", "1 0 _\n0 _ 0\n"),
        ("", "[[1,1,null],[1,null,0]]", "1 0 _\n0 _ 0\n"),
        ("", "##_\n#_.\n", "1 0 _\n0 _ 0\n"),
        ("", "___\n110\n", "_ _ _\n1 0 0\n"),
        ("--goal equal", "001\n011\n111\n", "1 0 0\n0 0 0\n0 0 0\n"),
        ("--goal 111/1?1/111", "001\n001\n111\n", "1 0 0\n0 0 0\n0 0 0\n"),
        ("--goal bbw? --symbols wb", "wwww", "1 0 0 0\n"),
        ("--locked 1,1", "11", "0 1\n"),
        ("--locked 1,2", "11", "1 0\n"),
        ("--pattern 012 --states 3", "210", "1 0 0\n"),
        ("--pattern hex", "11\n111\n11\n", " 0 0\n0 1 0\n 0 0\n"),
        ("--pattern hex --size 3", "1111111", " 0 0\n0 1 0\n 0 0\n"),
        ("--states 5 --backward", "110", "-1 0 0\n"),
    ] {
        assert_eq!(run(&format!("solve lights {flags}"), board).ok(), answer, "{flags}");
        assert_eq!(check(&format!("lights {flags}"), board, answer).ok(), "right\n", "{flags}");
    }
    let json = &run("solve lights --states 5 --backward --json", "11_").json()[0];
    assert!(
        json["length"] == 1 && json["presses"][0][2].is_null() && json["presses"].to_string().contains("-1")
    );
}

#[test]
fn rules_that_do_not_fit_the_board_are_refused() {
    for (flags, board, parts) in [
        ("--goal 11/11", "000\n000\n", ["--goal is a grid of 2x2", "3x2"]),
        ("--goal 1_1", "000", ["--goal has a hole", "column 2"]),
        ("--goal 12/00", "00\n00\n", ["in --goal", "`2`"]),
        ("--goal same", "00", ["in --goal", "`equal`"]),
        ("--locked 3,1", "000\n000\n", ["--locked 3,1", "3x2"]),
        ("--locked 1,2", "0_0", ["--locked 1,2", "hole"]),
        ("--pattern 11/11", "000", ["2x2", "no center"]),
        ("--pattern 1_1", "000", ["in --pattern", "0"]),
        ("--pattern cross", "000", ["--pattern", "row-column"]),
        ("--pattern hex", "11\n1111\n111\n", ["2:1", "the row above has 2"]),
        ("--pattern hex --wrap", "11\n111\n11\n", ["opposite sides", "--wrap"]),
        ("", "11\n111\n11\n", ["2:1", "--pattern hex"]),
        ("", "__\n__\n", ["only holes", "state"]),
    ] {
        run(&format!("solve lights {flags}"), board).refused(&parts);
    }
}

#[test]
fn an_answer_that_breaks_a_rule_is_told_which() {
    for (flags, board, answer, reason) in [
        ("", "11_", "0 0 1", "which is a hole"),
        ("", "110", "1 0 _", "where the board has a cell"),
        ("--locked 1,1", "11", "1 0", "which is locked"),
        ("--goal equal", "010", "0 0 0", "like that at row 1, column 1"),
        ("--goal ?1", "00", "0 0", "column 2 ends at 0, not at 1"),
        ("--pattern hex", "11\n111\n11\n", "000\n10\n000\n", "rows of 3, 2, 3"),
        ("--states 5 --backward", "110", "4 0 0", "shorter"),
    ] {
        let verdict = check(&format!("lights {flags}"), board, answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
    }
    check("lights --states 5", "110", "-1 0 0").refused(&["--backward"]);
}

#[test]
fn what_read_prints_is_the_same_puzzle_with_the_options_that_it_names() {
    for (flags, board) in [
        ("--symbols wb --goal b?w --locked 1,1 --locked 1,3 --wrap", "bwb"),
        ("--symbols wb --goal w,w,b", "bwb"),
        ("--size 2 --goal 10/01", "_1\n11\n11\n1_\n"),
        ("--states 12 --goal 11,1,? --pattern 0,0,0/0,11,0/0,2,0 --backward", "10\n3\n0\n"),
        ("--pattern hex --states 12 --goal equal", "11\n1 _\n3 10 4\n"),
        ("--pattern hex --goal 1/?0/_11", "1\n10\n_00\n"),
    ] {
        let text = run(&format!("read lights {flags}"), board);
        let needs = text.err.lines().find_map(|line| line.split_once("check it, give ")).unwrap().1;
        let [original, again] = [(flags, board), (needs, &text.out)]
            .map(|(flags, board)| run(&format!("solve lights --json {flags}"), board));
        assert!(
            original.code < 2 && original.out == again.out && !needs.contains("symbols"),
            "{original:?} {again:?}"
        );
    }
}

#[test]
fn generate_takes_the_rules_and_names_them() {
    for flags in [
        "--holes 5 --unique",
        "--holes 4 --cases 3 --size 4x3",
        "--pattern hex --size 7 --states 6 --backward --goal equal --moves 9",
        "--goal _1_/1?1/_1_ --locked 2,2 --pattern 111",
    ] {
        let made = run(&format!("generate lights --seed 1 {flags}"), "");
        let needs =
            made.err.lines().find_map(|line| line.split_once("check it, give ")).map_or("", |note| note.1);
        let answer = run(&format!("solve lights {needs}"), &made.out).ok();
        assert_eq!(answer.matches('_').count(), made.out.matches('_').count());
        assert_eq!(made.out.contains('_'), !flags.contains("hex"), "{made:?}");
    }
    run("generate lights --goal 11/11 --size 3", "").refused(&["--goal", "--size"]);
    run("generate lights --holes 25", "").refused(&["no cell to press"]);
}

#[test]
fn drawings_show_the_shape_and_the_rules() {
    let shown =
        run("solve lights --show --pattern hex --states 4 --backward --locked 1,1", "11\n11_\n11\n").ok();
    let rows: Vec<_> = shown.lines().skip_while(|line| !line.contains('[')).take(3).collect();
    let [top, middle] = [rows[0].find("[1]").unwrap() + 1, rows[1].find('1').unwrap()];
    assert!(top > middle && rows[1].contains("(1)-1") && shown.contains("Locked"), "{shown}");

    let mut rules = Options::default();
    (rules.pattern, rules.target) = (Pattern::Hex, Some(Target::Grid("0?/000/00".into())));
    let puzzle = Puzzle::read_cases("11/11_/11", &rules).unwrap().only().unwrap();
    let svg = puzzle.draw().unwrap().to_svg();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let corners =
        svg.descendants().filter_map(|node| node.attribute("d")).map(|points| points.split(' ').count() / 2);
    // A cell and its backing, on the board and in the goal.
    assert_eq!(corners.collect::<Vec<_>>(), [6; 6 * 2 * 2]);
    assert!(svg.descendants().any(|node| node.text() == Some("?")));
}

#[test]
fn the_rows_of_a_stencil_are_never_taken_for_steps() {
    for rows in ["010,111,010", "010 111 010"] {
        let solve =
            |states| run_args(&["solve", "lights", "--pattern", rows, "--states", states], "010/111/010");
        assert_eq!(solve("2").ok(), "0 0 0\n0 1 0\n0 0 0\n");
        solve("12").refused(&["111 steps", "`/`"]);
    }
}

#[test]
fn a_list_of_lists_has_no_size_line_and_a_given_size_no_other_kind() {
    run("solve lights", "[[2,2],\n[0,1],\n[1,1]]").refused(&["`2` is not a state"]);
    let boards = run("generate lights --cases 2 --size 3 --seed 1", "").ok();
    assert_eq!(run("solve lights --size 3", boards).err, "");
}
