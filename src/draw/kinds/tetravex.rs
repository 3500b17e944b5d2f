//! TetraVex, in which a digit has the same hue in every puzzle.

use super::tile_set::{TileSet, ranks};
use crate::draw::color::Rgb;
use crate::draw::figures::side::{Dye, Edge};
use crate::draw::figures::tiles::Lie;
use crate::draw::section::Load;
use crate::draw::{Draw, Drawing, Error};
use crate::puzzle::tiles::scored::Scored;
use crate::tetravex::{Answer, Puzzle};

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        Ok(tile_set(self)?.sheet(Lie::Fixed, self.fixes()))
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        let cells = answer.tiles().iter().map(|&number| (number, Lie::Fixed));
        tile_set(self)?.board(
            cells,
            self.laid(answer).map(|laid| laid.score()),
            "A tile's number is in its middle.",
        )
    }
}

fn tile_set(puzzle: &Puzzle) -> Result<TileSet, Error> {
    let load = Load::of_pieces(puzzle.tiles().len())?;
    let ranks = ranks(puzzle.tiles().flatten());
    let are_digits = ranks.keys().all(|&color| color < 10);
    let edge = |color: u32| {
        let rank = if are_digits { color as usize } else { ranks[&color] };
        let dye = Dye { name: color.to_string(), rank: Some(rank), hue: Rgb::hue(rank), half: None };
        Edge { name: color.to_string(), half: String::new(), color: dye.hue, dye }
    };
    let tiles = puzzle.tiles().map(|tile| tile.map(edge)).collect();
    let rule = "Touching edges must match, and no tile may turn.".into();
    Ok(TileSet { title: "TetraVex", rule, size: puzzle.size(), tiles, notes: Vec::new(), load })
}
