//! Chooses a number of colors that suits the demands, and refuses one that gives them no chance.

use super::backtracker::MAX_TILES;
use super::odds::{HARD, Odds, QUICK};
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Solutions};
use crate::puzzle::tiles::refuse_too_many_tiles;
use crate::text::plural;

const MAX_COLORS: u32 = 999_999_999;

impl Odds<'_> {
    /// The colors `asked` for, or else the fewest from `usual` on that suit the demands.
    pub(crate) fn colors(&self, asked: Option<u32>, usual: u32, demands: Demands) -> Result<u32, Unmet> {
        refuse_too_many_tiles(self.size)?;
        if self.size.cells() == 1 && demands.solutions == Solutions::None {
            return Err(Unmet::impossible(
                "a single tile has nothing to clash with",
                "ask for a larger size",
            ));
        }
        match asked {
            None if demands.hard => Ok(self.fewest(2, HARD, true)),
            None => Ok(self.fewest(usual, QUICK, demands.solutions != Solutions::AtLeastOne)),
            Some(colors @ 1..=MAX_COLORS) => self.refuse_hopeless(colors, demands).map(|()| colors),
            Some(colors) => {
                let cause = format!("{colors} colors are not within the limit of 1 to {MAX_COLORS}");
                Err(Unmet::invalid(cause, "ask for another number"))
            }
        }
    }

    pub(super) fn advice(&self, colors: u32) -> String {
        format!("ask for {} colors or more, or leave the number out", self.fewest(colors + 1, QUICK, true))
    }

    fn refuse_hopeless(&self, colors: u32, demands: Demands) -> Result<(), Unmet> {
        let (size, named, kinds) = (self.size, plural(colors as usize, "color"), self.kinds(colors));
        let is_all_alike = kinds == 1.0 && !self.is_framed && size.cells() > 1;
        if is_all_alike && demands.solutions == Solutions::One {
            let fact = format!("in {named} all tiles are alike, so any two of a {size} board can be swapped");
            return Err(Unmet::impossible(fact, self.advice(colors)));
        }
        if is_all_alike && (demands.hard || demands.solutions == Solutions::None) {
            return Err(Unmet::impossible(
                format!("in {named} any tile fits anywhere"),
                "ask for more colors",
            ));
        }
        if demands.hard && size.cells() > MAX_TILES && 2.0 * kinds > self.poses() {
            let cause = format!("in {named} one edge all but settles a tile, so a plain search is quick");
            return Err(Unmet::not_found(cause, "ask for fewer colors"));
        }
        let cause = match demands.solutions {
            Solutions::One if self.has_countless_solutions(colors) => {
                format!(
                    "none is likely to be found: a {size} board in {named} has millions of solutions as a rule"
                )
            }
            Solutions::One if !self.is_searchable(colors) => {
                format!(
                    "a proof is out of reach: searching a {size} board in {named} takes very long as a rule"
                )
            }
            _ => return Ok(()),
        };
        Err(Unmet::not_found(cause, self.advice(colors)))
    }

    fn fewest(&self, mut colors: u32, most_steps: f64, wants_few_solutions: bool) -> u32 {
        while colors < MAX_COLORS / 2 && !self.suits(colors, most_steps, wants_few_solutions) {
            colors += 1 + colors / 16;
        }
        colors
    }
}
