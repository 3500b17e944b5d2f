//! The game that GNOME Tetravex keeps in its settings.

use crate::common::run;

/// The tiles 1234, 5672, 3890 and 7118, of which the second is on the board.
const GAME: &str = "(0x02, 0x0a, 12.5, [(0x00, 0x01, 0x05, 0x06, 0x07, 0x02, 0x01, 0x00), \
    (0x02, 0x00, 0x07, 0x01, 0x01, 0x08, 0x01, 0x01), (0x02, 0x01, 0x03, 0x08, 0x09, 0x00, 0x00, 0x01), \
    (0x03, 0x01, 0x01, 0x02, 0x03, 0x04, 0x00, 0x00)], 1, [(0x03, 0x00, 0x00, 0x01, 0)])";

fn key_file(game: &str) -> String {
    format!("[org/gnome/Tetravex]\ntheme='nostalgia'\nsaved-game={game}\ngrid-size=2\n")
}

#[test]
fn each_form_of_the_settings_is_read_with_the_tiles_numbered_as_the_tray_has_them() {
    let typed = format!("@m(yyda(yyyyyyyy)ua(yyyyu)) {GAME}");
    let other = "[org/example/Other]\nsaved-game=(1, 2)\n\n";
    for file in [
        key_file(GAME),
        format!("\u{feff}{other}{}\n{other}", key_file(GAME)).replace('\n', "\r\n"),
        format!("[/]\nsaved-game={typed}\n"),
        format!("org.gnome.Tetravex grid-size 2\norg.gnome.Tetravex saved-game {typed}\n"),
        key_file(&GAME.replace("(0x", "(byte 0x")),
        typed.clone(),
    ] {
        let solved = run("solve tetravex", &file);
        assert!(solved.err.contains("7118 5672\n") && solved.err.contains("2,1=2"), "{solved:?}");
        assert_eq!(solved.ok(), "4231\n");
    }
    assert_eq!(run("solve tetravex --fix 2,1=2", key_file(GAME)).code, 1);
    run("solve lights", key_file(GAME)).refused(&["tetravex"]);
}

#[test]
fn a_faulty_save_is_refused_at_its_fault() {
    let refused = |game: &str, parts| run("solve tetravex", key_file(game)).refused(parts);
    refused("nothing", &["no saved game"]);
    refused(&GAME.replace("0x09", "0x19"), &[":3:", "`0x19` is not a color"]);
    refused(&GAME.replace("(0x03, 0x01", "(0x04, 0x01"), &["`0x04` is not a column"]);
    refused(&GAME.replace("(0x03, 0x01", "(0x02, 0x01"), &["a second tile", "row 2, column 1 of the tray"]);
    refused(&GAME.replace("(0x02, 0x0a", "(0x03, 0x0a"), &["4 tiles", "9 cells"]);
    run("solve tetravex", "[org/gnome/Tetravex]\ngrid-size=2\n").refused(&["no saved game"]);
    run("solve tetravex --size 3", key_file(GAME)).refused(&["2x2"]);
}

#[test]
fn a_save_that_is_cut_before_its_last_tile_is_never_read() {
    let file = key_file(GAME);
    for end in 0..=file.find("], 1").unwrap() {
        assert!(file[..end].parse::<ninefold::tetravex::Puzzle>().is_err(), "{}", &file[..end]);
    }
}
