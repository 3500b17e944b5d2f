//! A header that gives the order of the columns is followed, or the reader says that it is not.

use crate::common::run;

/// Left, top, right, bottom.
const ROWS: [&str; 4] = ["9 1 5 3", "5 2 9 4", "9 3 8 9", "8 4 9 9"];
const CLOCKWISE: &str = "1 5 3 9\n2 9 4 5\n3 8 9 9\n4 9 9 8\n";

/// The rows under `header`, each written as `form` with `N` for its number and `ROW` for its values.
fn table(header: &str, form: &str, gap: &str) -> String {
    let row = |(number, row): (u32, &str)| {
        form.replace('N', &number.to_string()).replace("ROW", &row.replace(' ', gap)) + "\n"
    };
    format!("{header}\n{}", (1..).zip(ROWS).map(row).collect::<String>())
}

#[test]
fn a_header_is_followed_in_every_form_of_table() {
    for kind in ["tetravex", "edges"] {
        let solve = |text: &str| run(&format!("solve {kind}"), text);
        let answer = solve(CLOCKWISE).ok();
        assert_ne!(solve(&table("", "ROW", " ")).out, answer);
        for text in [
            table("| Left | Top | Right | Bottom |\n|:-:|:-:|:-:|:-:|", "|ROW|", "|"),
            table("|L|T|R|B|\n|-|-|-|-|", "|ROW|", "|"),
            table("| Left edge | Top edge | Right edge | Bottom edge |\n|---|---|---|---|", "| ROW |", " | "),
            table("L T R B\n- - - -", "ROW", " "),
            table("Left,Top,Right,Bottom,Notes", "ROW,", ","),
            table("Left;Top;Right;Bottom;Notes", "ROW;a corner tile", ";"),
            table("Left,Top,Right,Bottom\nCase 1:", "ROW", ","),
            table("Left Top Right Bottom", "ROW", ""),
            table("No Left Top Right Bottom", "N ROW", " "),
            table(",left,top,right,bottom", "N,ROW", ","),
            table("#,Left,Top,Right,Bottom", "N,ROW", ","),
            table("Tile #\tLeft\tTop\tRight\tBottom", "N\tROW", "\t"),
            table("# left,top,right,bottom", "ROW", ","),
            format!("# match top to bottom, left to right\n{CLOCKWISE}"),
            "Left Top Right Bottom\n9153 5294 9389 8499\n".into(),
            "Left Top Right Bottom\n9 1 5 3\n5294\n9389\n8 4 9 9\n".into(),
            format!("# top right bottom left\n{CLOCKWISE}"),
        ] {
            let told = solve(&text);
            assert_eq!((told.out.as_str(), told.err.as_str()), (answer.as_str(), ""), "{kind}:\n{text}");
        }
    }
}

#[test]
fn a_line_that_names_the_sides_and_is_not_over_their_columns_gets_a_note() {
    let answer = run("solve tetravex", CLOCKWISE).ok();
    for (text, reading) in [
        (table("No Left Top Right Bottom", "N. ROW", " "), "in its order"),
        (format!("Match top to bottom and left to right\n{CLOCKWISE}"), "as top, right"),
        (format!("# left top right bottom\n{CLOCKWISE}"), "as top, right"),
    ] {
        let told = run("solve tetravex", &text);
        assert!(
            told.out == answer && told.err.contains(reading) && told.err.lines().count() == 1,
            "{told:?}"
        );
    }
}

#[test]
fn a_comment_on_the_sides_makes_no_columns_of_whole_tiles() {
    for (kind, comment, row) in [
        ("tetravex", "# top right bottom left", "1111 1111 1111 1111 1111\n"),
        ("edges", "# top, right, bottom, left", "AAaa,AAaa,AAaa,AAaa\n"),
    ] {
        let (solve, board) = (format!("solve {kind}"), row.repeat(row.len() / 5));
        assert_eq!(run(&solve, format!("{comment}\n{board}")).ok(), run(&solve, board).ok());
    }
}

#[test]
fn a_missing_edge_is_not_made_up_from_a_label() {
    for solve in ["solve tetravex", "solve edges"] {
        let text = table("id,left,top,right,bottom", "N,ROW", ",");
        run(solve, text.replace("4,8,", "4,,")).refused(&[":5:3", "left edge is empty"]);
        run(solve, text.replace("4,8,", "4,").replace(',', " ")).refused(&[":5:", "4 fields"]);
    }
}

#[test]
fn a_header_of_clocks_is_followed() {
    for header in
        ["I,H,G,F,E,D,C,B,A,Notes", "I H G F E D C B A\nCase 1:", "I H G F E D C B A\n- - - - - - - - -"]
    {
        assert_eq!(run("solve clocks", format!("{header}\n6,3,6,6,6,6,12,9,9,\n")).ok(), "4 5 8 9\n");
    }
}
