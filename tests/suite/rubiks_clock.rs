//! Rubik's Clock, through the library and the command.

use std::collections::HashMap;

use crate::common::{check, run};
use ninefold::Solvable;
use ninefold::rubiks_clock::{Puzzle, Step};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Move `kind` of the 30, after which the puzzle is held as before.
fn turned(puzzle: &Puzzle, kind: u32, hours: i8) -> Puzzle {
    let pins = [0, 1, 2, 3].map(|pin| (kind % 15 + 1) >> pin & 1 == 1);
    let over = (kind >= 15).then_some(Step::TurnOver);
    puzzle.after(over.into_iter().chain([Step::Turn { pins, hours }]).chain(over))
}

#[test]
fn short_scrambles_agree_with_trying_every_list_of_up_to_four_moves() {
    let mut near = HashMap::from([(Puzzle::default(), 0)]);
    for length in 1..=2 {
        for puzzle in near.keys().copied().collect::<Vec<_>>() {
            for (kind, hours) in (0..30).flat_map(|kind| (1..12).map(move |hours| (kind, hours))) {
                near.entry(turned(&puzzle, kind, hours)).or_insert(length);
            }
        }
    }
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for round in 0..60 {
        // Turns that are all of a few sizes often have a shorter equivalent.
        let mut scramble = |puzzle, _| {
            turned(&puzzle, random.next_u32() % 30, [6, 6, 3, -3][random.next_u32() as usize % 4])
        };
        let puzzle = (0..3 + round % 3).fold(Puzzle::default(), &mut scramble);
        let rest = |half: &Puzzle| {
            Puzzle::from_hours(std::array::from_fn(|dial| puzzle.hours()[dial] + half.hours()[dial]))
        };
        let fewest = near.iter().filter_map(|(half, length)| Some(length + near.get(&rest(half))?)).min();
        assert_eq!(puzzle.solve().solved().unwrap().length(), fewest.unwrap_or(5), "{puzzle:?}");
    }
}

#[test]
fn random_positions_are_solved_and_no_neighbor_is_two_moves_nearer() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..100 {
        let puzzle = Puzzle::from_hours([(); 14].map(|()| (random.next_u32() % 12) as u8));
        let answer = puzzle.solve().solved().unwrap();
        assert!(answer.length() <= 12 && puzzle.check(&answer).is_right(), "{puzzle:?}");
        let length = |puzzle: Puzzle| puzzle.solve().solved().unwrap().length();
        assert_eq!(length(puzzle.after([Step::TurnOver])), answer.length());
        assert!(length(turned(&puzzle, random.next_u32() % 30, 1)).abs_diff(answer.length()) <= 1);
    }
}

#[test]
fn each_name_turns_its_own_dials() {
    for (name, dials) in [
        ("UR", "011011000"),
        ("DR", "000011011"),
        ("DL", "000110110"),
        ("UL", "110110000"),
        ("U", "111111000"),
        ("R", "011011011"),
        ("D", "000111111"),
        ("L", "110110110"),
        ("\\", "110111011"),
        ("/", "011111110"),
        ("ur", "110111111"),
        ("dr", "111111110"),
        ("dl", "111111011"),
        ("ul", "011111111"),
        ("ALL", "111111111"),
    ] {
        let numbers: String = dials.chars().chain("00000".chars()).flat_map(|digit| [digit, ' ']).collect();
        assert_eq!(numbers.parse::<Puzzle>(), format!("{name}1+").parse());
        assert_eq!(
            numbers.parse::<Puzzle>().unwrap().solve().solved().unwrap().to_string(),
            format!("{name}1-")
        );
    }
    assert_eq!("UR1+ y2".parse::<Puzzle>(), "11 12 0 0 0 0 0 0 0 1 0 1 1 0".parse());
}

#[test]
fn a_line_is_a_position() {
    let input =
        "Scrambles\n1. UR3+ DR0+ y2 U6+ UR DL\r\n\n0,0,0,0,0,0,0,0,0,0,0,0,0,12\nCase 3:\n/2− # pasted\n";
    let answers = run("solve rubiks-clock", input).ok();
    assert_eq!(answers, "U6+ y2 UR3-\n\n/2+\n");
    assert_eq!(check("rubiks-clock", input, &answers).code, 0);
    assert_eq!(run("count rubiks-clock", "U1+").ok(), format!("{}\n", 12_u64.pow(16)));
    assert_eq!(run("solve rubiks-clock --json", "U1+ y2").json()[0]["length"], 1);
}

#[test]
fn damaged_lines_are_refused_at_the_fault() {
    for (input, parts) in [
        ("UR3+ DR7+", ["1:6", "`DR7+`"]),
        ("UR3\nU1+", ["1:1", "`UR3`"]),
        ("XR3+\nU1+", ["1:1", "`XR3+`"]),
        ("UR3+ DR U1+", ["1:6", "`DR`"]),
        ("U1+ x U1+", ["1:5", "`x`"]),
        ("1 2 3", ["1:6", "3 numbers"]),
        ("0 0 0 0 0 0 0 0 0 0 0 0 0 13", ["1:27", "`13`"]),
        ("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", ["1:29", "only 14"]),
        ("", ["1:1", "no position"]),
    ] {
        run("solve rubiks-clock", input).refused(&parts);
    }
}

#[test]
fn wrong_answers_are_told_why() {
    for (answer, reason) in
        [("U1-", "upper left dial"), ("U10+", "no move"), ("U1- U1-", "shorter"), ("y2 U2-", "dial")]
    {
        let verdict = check("rubiks-clock", "U2+", answer);
        assert!(verdict.code == 1 && verdict.out.contains(reason), "{verdict:?}");
    }
    assert_eq!(check("rubiks-clock", "U2+", "y2 y2 U2- y2").code, 0);
    assert_eq!(check("rubiks-clock --any", "U2+", "U1- U1-").code, 0);
    check("rubiks-clock", "U2+", "U2").refused(&["1:1"]);
}

#[test]
fn the_names_of_cubing_js_are_always_read() {
    for (theirs, ours) in [
        ("DLw1+ ULw2+ URw3+ DRw4+", "ur1+ dr2+ dl3+ ul4+"),
        ("MUL1+ MUR2+ MDR3+ MDL5+ F1-", "\\4+ /5- ALL1-"),
        ("UR6- . U0- // warm-up", "UR6+"),
        ("BUR1+ BL2- B3+ BMUL1+ BULw1+", "y2 UL1- R2+ ALL3- /1- dl1- y2"),
        ("UR1+ z", "DR1+"),
        ("UR1+ z' U2+", "UL1+ U2+"),
        ("'UR1+ z'", "DR1+"),
        ("UR1+ x2 U2+", "DL1+ y2 U2+"),
        ("DL' UR' U1+ y2' UL DR", "U1+ y2"),
    ] {
        assert_eq!(theirs.parse::<Puzzle>().unwrap(), ours.parse().unwrap(), "{theirs}");
    }
    assert_eq!(check("rubiks-clock", "ur6+ y2 U1+", "x2 z2 z y2 z U1- y2 DLw6-").code, 0);
}

#[test]
fn a_notation_changes_only_the_names_in_an_answer() {
    let text = "\\1+ /2+ y2 ur3+";
    assert_eq!(run("solve rubiks-clock --notation cubing", text).ok(), "DLw3- y2 MUL1- MUR2-\n");
    assert_eq!(run("solve rubiks-clock --notation cubing --json", text).json()[0]["moves"][0], "DLw3-");
    assert!(run("solve rubiks-clock --notation cubing --show", text).ok().contains("Move 1: DLw3-"));
    assert_eq!(run("solve rubiks-clock", text).ok(), "ur3- y2 \\1- /2-\n");
    assert_eq!(
        run("generate rubiks-clock --seed 1 --notation cubing", "").ok(),
        run("generate rubiks-clock --seed 1", "").ok()
    );
}

#[test]
fn other_notations_are_named_and_never_taken_for_a_title() {
    for (line, name) in [
        ("UU u+2 dU u-3 dd u+1 Ud u=0 dd", "Jaap"),
        ("dd d-4 dU d+5 UU     UU     Ud", "Jaap"),
        ("UUdd u=3 d=-2 / dUdU u=0 d=4 / dddd d=1 / UdUU", "old WCA"),
        ("UUdd u3 dUdU d4' UUUU", "old WCA"),
        ("(5, 0) / (3, -3) / (-4) / (6) / UUdU", "concise"),
        ("UR0+ UL3+ U(3+,3+) R(0+,2-) ALL1+ all2- UR", "without y2"),
        ("1. 14.02   UU u+2 dU u-3", "Jaap"),
        (r#"{"session1":[[[0,14020],"UR2+","",1714580000]]}"#, "backup"),
    ] {
        run("solve rubiks-clock", format!("{line}\nDL2+\n")).refused(&[":1:", name]);
    }
    run("solve rubiks-clock", "DL2+\nUU u+2 dU u-3\n").refused(&[":2:1:", "Jaap"]);
    check("rubiks-clock", "DL2+", "UU u+2 dU u-3\nDL2-\n").refused(&[":1:1:", "Jaap"]);
}

#[test]
fn a_timers_export_gives_its_scrambles() {
    for export in [
        "Practice on Monday\n\n1. 14.02   UR2+ \n2. (9.75)   DL4- \n3. DNF(11.30)   ALL1+ \n",
        "Generated By csTimer on 2024-05-01\nsolves/total: 2/3\n\nsingle\n    best: 9.75+\n    worst: 1:14.02\n\n\
         mean of 3\n    current: DNF (σ = 0.00)\n\nAverage: 11.30 (σ = 0.00)\nMean: 11.02\n\nTime List:\n\
         1. 1:14.02[not U1+ [again]]   UR2+   @2024-05-01 18:30:00 \n\
         2. (9.75+[2.5 tps])   DL4- UR DL   @2024-05-01 18:31:00 \n\
         3. DNF(11.30)=4.10+7.20   ALL1+   @2024-05-01 18:32:00 \n",
        "No.;Time;Comment;Scramble;Date;P.1\n1;14.02;;UR2+;2024-05-01 18:30:00;14.02\n\
         2;9.75+;\"slipped; did U1+\";DL4-;2024-05-01 18:31:00;7.75\n3;DNF(11.30);oops;ALL1+;2024-05-01 18:32:00;11.30\n",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
         \"clock\";\"Normal\";\"14020\";\"1714580000\";\"UR2+\";\"0\";\"\"\n\
         \"clock\";\"Normal\";\"9750\";\"1714580060\";\"DL4-\";\"1\";\"so, so\"\n\
         \"clock\";\"Normal\";\"11300\";\"1714580120\";\"ALL1+\";\"2\";\"\"\n",
        "\"14.02\";\"UR2+\";\"2024-05-01T18:30:00.000+02:00\"\n\"9.75\";\"DL4-\";\"2024-05-01T18:31:00Z\"\n\
         \"11.30\";\"ALL1+\";\"2024-05-01T18:32:00-05:00\";\"DNF\"\n",
        "1) 14.02 (+2) UR2+\n2) DNS DL4-\n3) 11.30 [\"ALL1+\"]\n",
    ] {
        let solved = run("solve rubiks-clock", export);
        assert_eq!((&*solved.out, &*solved.err), ("UR2-\nDL4+\nALL1-\n", ""), "{export}");
    }
    run("solve rubiks-clock", "1. DNF\n2. 9.75 DL4-\n").refused(&[":1:", "no moves"]);
    run("solve rubiks-clock", "1. 14.02 2+ DL4-\n").refused(&[":1:10:", "`2+`"]);
    run("solve rubiks-clock", "No.;Scramble;Comment\n1;;lost it here\n2;DL4-;\n")
        .refused(&[":2:", "no moves"]);
}
