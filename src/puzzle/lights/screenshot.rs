//! Reads a screenshot of a board of lights: any regular grid of plain cells, or Flip with its diagrams.

use super::write::hex;
use super::{Options, Puzzle};
use crate::engine::vision::Lattice;
use crate::engine::vision::board::{self, Board, Doubt, Game};
use crate::grid::Size;
use crate::jigsaw::Picture;
use crate::puzzle::screenshot::{RETAKE, color_name, decode, guesses_note, if_cut_up};
use crate::puzzle::{Cases, Solvable};
use crate::text::{ReadError, plural};

/// Which look of a cell is which state.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LookOrder {
    /// The states of the looks, the likeliest for off first; empty to count up from 0.
    pub(crate) states: Vec<u8>,
    /// Whether to reverse those states.
    pub(crate) swap: bool,
}

/// A picture, and where the board is in it.
pub(crate) struct Screenshot {
    pub(crate) picture: Picture,
    pub(crate) lattice: Lattice,
    pub(crate) guessed: Vec<usize>,
}

impl Screenshot {
    /// The notes show what was read.
    pub(crate) fn read(
        file: &[u8],
        options: &Options,
        order: &LookOrder,
        may_guess: bool,
    ) -> Result<(Cases<Puzzle>, Self), ReadError> {
        let (picture, raster) = decode(file)?;
        let board = board::find(&raster, options.size, options.states.max(2).into(), may_guess)
            .map_err(|doubt| refusal(doubt, options))?;
        let (size, states) = (board.lattice.size, states_of_looks(&board, options.states, order)?);
        let cells: Vec<_> = board.cells.iter().map(|&look| states[look]).collect();
        let mut notes = vec![shown(size, &cells), key(&board, &states, options.states)];
        notes.extend(guesses_note(board.guessed.iter().map(|&cell| size.place(cell))));
        let puzzle = match &board.game {
            Game::Plain | Game::FlipCrosses => Puzzle::new(size, cells, options)?,
            Game::Flip(neighborhoods) => {
                notes.push(shown_diagrams(size, neighborhoods));
                // The text is ours, so a place in it would tell the user nothing.
                Puzzle::read_cases(&game_id(size, neighborhoods, &cells), options)
                    .and_then(Cases::only)
                    .map_err(|error| {
                        ReadError::new(
                            "this board of Flip has its own rules, and the options differ from them",
                            error.remedy(),
                        )
                    })?
            }
        };
        Ok((
            Cases { puzzles: vec![puzzle], notes },
            Self { picture, lattice: board.lattice, guessed: board.guessed },
        ))
    }
}

fn names(board: &Board) -> String {
    board.looks.iter().map(|&look| color_name(look)).collect::<Vec<_>>().join(", then ")
}

fn states_of_looks(board: &Board, states: u8, order: &LookOrder) -> Result<Vec<u8>, ReadError> {
    let (count, given) = (board.looks.len(), &order.states);
    let are_distinct = (0..given.len()).all(|look| !given[..look].contains(&given[look]));
    let chosen = match given.is_empty() {
        true if states <= 2 || count == usize::from(states) => {
            (u8::from(board.is_all_on)..).take(count).collect()
        }
        false if given.len() == count && are_distinct && given.iter().all(|&state| state < states) => {
            given.clone()
        }
        _ => {
            let cause = format!(
                "the cells have {}, and it is not clear which of the {states} states they are",
                plural(count, "look")
            );
            let remedy = format!(
                "give ‹looks› a different state from 0 to {} for each, with commas between: {}",
                states.max(1) - 1,
                names(board)
            );
            return Err(ReadError::new(cause, remedy));
        }
    };
    Ok(chosen
        .into_iter()
        .map(|state| if order.swap { states.saturating_sub(1 + state) } else { state })
        .collect())
}

fn shown(size: Size, cells: &[u8]) -> String {
    let row = |row: &[u8]| format!("\n  {}", row.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    format!(
        "the screenshot was read as this {size} board:{}",
        cells.chunks(size.width).map(row).collect::<String>()
    )
}

fn key(board: &Board, states: &[u8], count: u8) -> String {
    let meaning = |state: u8| match (state, count) {
        (0, _) => "off (0)".into(),
        (_, 2) => "on (1)".into(),
        _ => state.to_string(),
    };
    let meanings = board
        .looks
        .iter()
        .zip(states)
        .map(|(&look, &state)| format!("{} as {}", color_name(look), meaning(state)));
    let other = match count {
        2 => "‹swap› swaps off and on".into(),
        _ => format!(
            "a picture doesn't show in which order they come, so check ‹looks {}›, which lists their states",
            states.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
        ),
    };
    format!("cells were taken by their color: {}; {other}", meanings.collect::<Vec<_>>().join(", "))
}

fn shown_diagrams(size: Size, neighborhoods: &[u16]) -> String {
    let mark = |neighborhood: u16, square: usize| match (square, neighborhood >> square & 1) {
        (4, _) => '#',
        (_, 1) => 'o',
        _ => '.',
    };
    let line = |row: &[u16], line: usize| {
        let parts = row
            .iter()
            .flat_map(|&cell| [' ', ' '].into_iter().chain((0..3).map(move |at| mark(cell, 3 * line + at))));
        format!("\n{}", parts.collect::<String>())
    };
    let rows: Vec<String> =
        neighborhoods.chunks(size.width).map(|row| (0..3).map(|at| line(row, at)).collect()).collect();
    format!("the squares' diagrams were read as these:{}", rows.join("\n"))
}

fn game_id(size: Size, neighborhoods: &[u16], cells: &[u8]) -> String {
    let changes = |press: usize, cell: usize| {
        let x = (cell % size.width + 1).wrapping_sub(press % size.width);
        let y = (cell / size.width + 1).wrapping_sub(press / size.width);
        u8::from(x < 3 && y < 3 && neighborhoods[press] >> (3 * y + x) & 1 == 1)
    };
    let matrix: Vec<_> =
        (0..cells.len().pow(2)).map(|at| changes(at / cells.len(), at % cells.len())).collect();
    format!("{size}:{},{}", hex(&matrix), hex(cells))
}

fn refusal(doubt: Doubt, options: &Options) -> ReadError {
    const SHOW: &str = "give a screenshot that shows the whole board";
    let cut_up = if_cut_up("lights");
    let cell = |size: Size, cell| format!("the cell at {} of the {size} board", size.place(cell));
    let (cause, remedy) = match doubt {
        Doubt::NoGrid => match options.size {
            Some(size) => (format!("no grid of {size} cells was found in the picture"), SHOW.into()),
            None => (
                "no grid of cells was found in the picture".into(),
                format!("{SHOW}, with ‹size WxH› if it has no lines between its cells; {cut_up}"),
            ),
        },
        Doubt::SeveralBoards => ("the picture has more than one board".into(), "crop it to one".into()),
        Doubt::OtherSize(size) => (
            format!("the grid in the picture is {size}, which is not the size given"),
            format!("leave out ‹size›, or {SHOW}"),
        ),
        Doubt::AllAlike(size) => (
            format!("all cells of the {size} grid in the picture look alike, and not lit"),
            format!("if it is a board, give ‹size {size}›"),
        ),
        Doubt::NotPlain => (
            "the cells of the grid in the picture are not plain: they have marks that differ".into(),
            RETAKE.into(),
        ),
        Doubt::CutOff(side) => {
            (format!("the board seems cut off or covered at its {} side", side.name()), SHOW.into())
        }
        Doubt::Missing(size, at) => (format!("{} is missing or covered", cell(size, at)), RETAKE.into()),
        Doubt::Unclear(size, at) => (format!("{} is unclear", cell(size, at)), RETAKE.into()),
        Doubt::UnclearDiagram(size, at) => (
            format!("the diagram in {} is unclear", cell(size, at)),
            "take the screenshot again, as a PNG of a larger window; or give Flip's game ID or save file"
                .into(),
        ),
        Doubt::TooManyLooks(size, at, count) => (
            format!(
                "{} has a look of its own: there are {count} looks, and {} states",
                cell(size, at),
                options.states
            ),
            match count > usize::from(options.states) + 3 {
                true => format!("if the game has that many states, give ‹states {count}›; {cut_up}"),
                false => format!("if the game has more states, give ‹states N›; otherwise {RETAKE}"),
            },
        ),
    };
    ReadError::new(cause, remedy)
}
