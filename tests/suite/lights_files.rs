//! Files of lights as people have them: several boards, other symbols, and the saves and links of Flip.

use crate::common::{check, run, run_args};

const BOARDS: [&str; 2] = ["1 1 0\n1 0 0\n", "0 0 1\n0 1 1\n"];
const ANSWERS: &str = "1 0 0\n0 0 0\n\n0 0 0\n0 0 1\n";
/// All light but for what a press of the top left square does.
const GAME_ID: &str = "3x3:d074191345d1644c17058,d00";

fn save_file(history: &[(&str, &str)], position: usize) -> String {
    let (states, position) = ((history.len() + 1).to_string(), position.to_string());
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Flip"),
        ("PARAMS", "5x5c"),
        ("CPARAMS", "3x3c"),
        ("DESC", &GAME_ID[4..]),
        ("NSTATES", &states),
        ("STATEPOS", &position),
    ];
    head.iter().chain(history).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn a_size_makes_a_case_of_each_board() {
    let [one, two] = BOARDS;
    for file in [
        format!("{one}{two}"),
        format!("2\n{one}{two}"),
        format!("2\n\n{one}\n{two}\n"),
        format!("2\n3 2\n{one}3 2\n{two}"),
        format!("Case 1:\n{one}Case 2:\n{two}"),
        format!("{one}-----\n{two}"),
        "110100\n001011\n".into(),
        "2\n110/100\n001/011\n".into(),
        "##.\n#..\n\n..#\n.##\n".into(),
        "[[1,1,0],[1,0,0]]\n[[0,0,1],[0,1,1]]\n".into(),
        "[[[1,1,0],[1,0,0]],[[0,0,1],[0,1,1]]]".into(),
        serde_json::to_string_pretty(&[[[1, 1, 0], [1, 0, 0]], [[0, 0, 1], [0, 1, 1]]]).unwrap(),
    ] {
        assert_eq!(run("solve lights --size 3x2", &file).ok(), ANSWERS, "{file}");
        assert_eq!(check("lights --size 3x2", &file, ANSWERS).code, 0, "{file}");
    }
    let file = BOARDS.concat();
    for answers in
        [&ANSWERS.replace("\n\n", "\n"), "100000\n000001\n", "Case 1:\n100\n000\nCase 2:\n000\n001\n"]
    {
        assert_eq!(check("lights --size 3x2", &file, answers).code, 0, "{answers}");
    }
    let verdict = check("lights --size 3x2", &file, "no solution\n\n000\n001\n");
    assert!(verdict.code == 1 && verdict.out.contains("case 1"), "{verdict:?}");
    assert_eq!(run("solve lights --size 2x1", "00\n10\n00\n").out, "0 0\n\nno solution\n\n0 0\n");
    assert_eq!(
        run("count lights --size 3 --pattern hex", "11\n111\n11\n00\n0_0\n00\n").ok().lines().count(),
        2
    );
}

#[test]
fn several_boards_are_never_one_in_silence() {
    let [one, two] = BOARDS;
    for file in
        [format!("{one}\n{two}"), format!("# first\n{one}# second\n{two}"), "110/100\n001/011\n".into()]
    {
        assert!(run("solve lights", &file).err.contains("--size 3x2"), "{file}");
    }
    for (file, parts) in [
        ("[[1,1,0],[1,0,0]]\n[[0,0,1],[0,1,1]]\n".into(), ["2:3", "--size 3x2"]),
        ("[[1,1,0],[1,0,0]] [[0,0,1],[0,1,1]]".into(), ["1:21", "--size 3x2"]),
        ("[\n [1,1,0],\n [1,0,0]\n]\n[\n [0,0,1],\n [0,1,1]\n]\n".into(), ["6:3", "--size 3x2"]),
        (format!("2\n{one}{two}"), ["1:1", "--size 3x2"]),
        (format!("Case 1:\n{one}Case 2:\n{two}"), ["4:1", "--size"]),
    ] {
        run("solve lights", file).refused(&parts);
    }
    for (file, parts) in [
        (format!("3\n{one}{two}"), ["1:1", "counts 3 boards, and the file has 2"]),
        (format!("{one}0 0 1\n"), ["3:6", "3 rows"]),
        (format!("{one}0 0\n0 1 1\n"), ["3:1", "row 3 has 2 cells"]),
        (format!("{one}0 0 0\n\n{two}0 0 0\n"), ["5:1", "seems to start here"]),
    ] {
        run("solve lights --size 3x2", file).refused(&parts);
    }
    for file in
        ["110\n\n100\n\n000\n", "[\n [1,1,0],\n [1,0,0],\n [0,0,0]\n]\n", "[[1,1,0],\n [1,0,0],\n [0,0,0]]"]
    {
        let solved = run("solve lights", file);
        assert!(solved.code == 0 && solved.err.is_empty(), "{solved:?}");
    }
}

#[test]
fn indented_json_keeps_its_rows() {
    let board =
        serde_json::to_string_pretty(&[[Some(1), Some(1), None], [Some(1), Some(0), Some(0)]]).unwrap();
    let solved = run("solve lights", &board);
    assert!(solved.out == "1 0 _\n0 0 0\n" && solved.err.is_empty(), "{solved:?}");
    run("solve lights", format!("{board}\n{board}")).refused(&["15:5", "--size 3x2"]);
}

#[test]
fn spaces_are_not_holes() {
    for (board, place) in [
        (" 11\n11 \n", "2:1"),
        ("11 \n1 1\n 11\n", "2:1"),
        ("1 1\n1   1\n1 1\n", "2:1"),
        ("  1 1\n1 1\n1   1\n", "2:1"),
        ("#. #\n# .#\n", "2:1"),
        ("| 1 |   | 1 |\n| 1 | 1 |   |\n", "2:1"),
        (" 1\n111\n111\n", "1:2"),
        ("111\n11 1\n", "2:1"),
    ] {
        run("solve lights", board).refused(&[place, "`_`"]);
    }
    for untidy in
        ["110\n 100\n000\n", "1 1 0\n100\n000\n", "1  1 0\n1 0 0\n0 0 0\n", "1 1   0\n1 0   0\n0 0   0\n"]
    {
        let solved = run("solve lights", untidy);
        assert!(solved.out == "1 0 0\n0 0 0\n0 0 0\n" && solved.err.contains("`_`"), "{solved:?}");
    }
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped_in_silence() {
    run("solve lights", "111\n---\n111\n").refused(&["2:1", "--symbols"]);
    assert_eq!(
        run("solve lights --symbols -1", "111\n---\n111\n").out,
        run("solve lights", "111\n000\n111\n").out
    );
    for (board, line) in [
        ("---\n111\n111\n", "`---`"),
        ("111\n111\n===\n", "`===`"),
        ("111\n###\n111\n", "`###`"),
        ("#11\n111\n111\n", "`#11`"),
        ("11#\n10#\n", "`11#`"),
        ("abc\n111\n111\n", "`abc`"),
    ] {
        assert!(run("solve lights", board).err.contains(line), "{board}");
    }
}

#[test]
fn symbols_stand_for_the_states() {
    for (symbols, board) in [
        ("wb", "bbw\nbww\n"),
        ("wb", "My level\n3 2\nb, b, w # top\nb, w, w\n"),
        ("wb", "bbw bww"),
        ("wb", "[[\"b\",\"b\",\"w\"],[\"b\",\"w\",\"w\"]]"),
        (".*", "**./*.."),
        ("o#", "##o\n#oo\n"),
        ("_X", "XX_\nX__\n"),
        ("-|", "||-\n|--\n"),
        ("/\\", "\\\\/\n\\//\n"),
        ("10", "001\n011\n"),
        ("⬛\u{FE0F}🟨", "🟨🟨⬛\u{FE0F}\n🟨⬛⬛\n"),
    ] {
        assert_eq!(
            run_args(&["solve", "lights", "--symbols", symbols], board).ok(),
            "1 0 0\n0 0 0\n",
            "{board}"
        );
    }
    assert_eq!(run("solve lights --symbols rgb", "b_r").ok(), "1 _ 0\n");
    run("solve lights --symbols wb", "bbw\nbxw\n").refused(&["2:2", "`x`"]);
    run("solve lights --symbols wb", "bbx\nbww\n").refused(&["1:3", "`x`"]);
    run("solve lights --symbols ww", "w").refused(&["`w` cannot stand for state 1"]);
    run("solve lights --symbols wb --states 3", "w").refused(&["2 characters for 3 states"]);
    for board in ["bbw\nbww\n", "***\n..*\n", "1 1 0\n1 - -\n"] {
        run("solve lights", board).refused(&["--symbols"]);
    }
}

#[test]
fn errors_point_at_the_odd_line() {
    for (board, parts) in [
        ("1101\n100\n000\n", ["1:1", "row 1 has 4 cells, and row 2 has 3"]),
        ("5 5\n110\n100\n000\n", ["1:1", "nor the size of the 3x3 board below it"]),
        ("4 4 2\n1100\n1000\n", ["1:1", "nor the size of the 4x2 board below it"]),
        ("3 2\n1 1 0 1 0 0\n", ["1:1", "--size 3x2"]),
        ("1 2 0\n1 0 0\n0 0 0\n", ["1:3", "--states"]),
    ] {
        run("solve lights", board).refused(&parts);
    }
}

#[test]
fn a_save_file_of_flip_is_the_game_as_it_stands() {
    let history = [
        ("MOVE", "M2,0"),
        ("SOLVE", "S101000000"),
        ("MOVE", "M0,0"),
        ("RESTART", &GAME_ID[4..]),
        ("MOVE", "M1,2"),
    ];
    for (position, presses) in
        (1..).zip(["100000000", "101000000", "101000000", "001000000", "100000000", "100000010"])
    {
        let file = save_file(&history, position);
        for file in [file.replace('\n', "\r\n"), file] {
            assert_eq!(run("solve lights", file).ok().replace([' ', '\n'], ""), presses, "{position}");
        }
    }
    let file = save_file(&history[..1], 2);
    for (from, to, parts) in [
        ("4:Flip", "3:Net", ["3:12", "`Net`"]),
        ("M2,0", "M3,0", ["9:12", "3x3"]),
        ("MOVE    :4:M2,0\n", "", ["7:12", "number of states"]),
        ("STATEPOS:1:2", "STATEPOS:1:3", ["8:12", "states"]),
        (",d00", ",d0", ["6:1", "24 bytes"]),
        ("DESC", "DESK", ["9:", "no DESC"]),
    ] {
        run("solve lights", file.replace(from, to)).refused(&parts);
    }
}

#[test]
fn a_link_to_flip_holds_a_game_id() {
    let page = "https://example.org/puzzles/js/flip.html";
    for link in [
        format!("{page}#{GAME_ID}"),
        format!("Try <{page}#{}>", GAME_ID.replace(':', "%3A").replace(',', "%2C")),
    ] {
        assert_eq!(run("solve lights", &link).ok(), "1 0 0\n0 0 0\n0 0 0\n", "{link}");
    }
    for seed in ["5x5c#12345".into(), format!("{page}#5x5c%2312345"), format!("{page}#5x5r#12345")] {
        run("solve lights", seed).refused(&["random seed", "Game > Specific"]);
    }
    run("solve lights", format!("{}#{GAME_ID}", page.replace("flip", "net")))
        .refused(&["not a link to Flip"]);
    assert_eq!(run("solve lights --goal ??0/?00/000", GAME_ID).ok(), "0 0 0\n0 0 0\n0 0 0\n");
    assert_eq!(run("solve lights --locked 1,1", GAME_ID).code, 1);
}

#[test]
fn flip_is_drawn_with_its_solved_squares_light() {
    let file = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    let count_of_dark = |board: &str| {
        run_args(&["solve", "lights", "-o", file.path().to_str().unwrap()], board).ok();
        std::fs::read_to_string(&file).unwrap().matches("#39445a").count()
    };
    assert_eq!((count_of_dark(GAME_ID), count_of_dark("110/100/000")), (3, 6 + 9));
}
