//! Lays tiles out as a saved layout says, with no search.

use super::lattice::Lattice;
use super::puzzle::QUARTER;
use super::sheet::Sheet;
use super::strips::lossless_overlap;
use super::verdict::Laid;
use super::view::View;
use super::{Answer, Error, Options, Picture, Position, Puzzle, Saved};
use crate::budget::Budget;
use crate::engine::seams::{Board, Seam, poor_seams};
use crate::engine::tiles::Placed;
use crate::grid::{Orientation, Side, Size};
use crate::outcome::Outcome;
use crate::text::plural;

/// Lays out `pictures`, which are tiles or one sheet of them, as `saved` says.
///
/// `options` may tell how they were cut; what they leave out is taken from `saved`, or else worked out.
/// Each seam is tested against a few others, so that a layout of another puzzle is called probably wrong.
///
/// ```
/// use ninefold::jigsaw::{self, Options, Picture};
/// use ninefold::Size;
///
/// let gray = |level| Picture::from_rgba(Size::new(1, 1), vec![level, level, level, 255]);
/// let answer = jigsaw::apply(vec![gray(10)?, gray(20)?], &"2/0 1/0".parse()?, &Options::default())?;
/// assert_eq!(answer.picture.to_rgba(), [20, 20, 20, 255, 10, 10, 10, 255]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`Puzzle::new`], and if the layout is for another number of tiles, or lays them so that they don't fit.
pub fn apply(pictures: Vec<Picture>, saved: &Saved, options: &Options) -> Result<Answer, Error> {
    Puzzle::for_layout(pictures, saved, options)?.lay_as(saved, &Budget::default())
}

impl Puzzle {
    /// As [`Self::new`], for as many tiles as `saved` has.
    pub(crate) fn for_layout(
        pictures: Vec<Picture>,
        saved: &Saved,
        options: &Options,
    ) -> Result<Self, Error> {
        let laid = || saved.board.cells.iter().flatten();
        let (wanted, is_turned) = (laid().count(), |placed: &Placed| placed.orientation.turns() % 2 == 1);
        let rotate = options.rotate || laid().any(is_turned);
        let options = Options { size: None, fixes: Vec::new(), rotate, ..options.clone() };
        let puzzle = match &pictures[..] {
            [picture] if wanted > 1 => {
                let cut = |options: &Options| {
                    let sheet = Sheet::of(picture, options)?;
                    Ok::<_, Error>((sheet.cut(picture, Some(wanted)), sheet))
                };
                let guesses = sheet_options(picture.size(), saved, &options);
                let fitting =
                    guesses.iter().filter_map(|guess| cut(guess).ok()).find(|cut| cut.0.len() == wanted);
                let (tiles, sheet) =
                    fitting.map_or_else(|| cut(&options), Ok).map_err(|error| error.in_picture(0))?;
                Self::of_tiles(tiles, Some(sheet), &options)?
            }
            _ => Self::of_tiles(pictures, None, &options)?,
        };
        if puzzle.tiles.len() != wanted {
            let cause = format!("the layout is for {}, not {}", plural(wanted, "tile"), puzzle.tiles.len());
            return Err(Error::new(
                cause,
                "give tiles that were cut and shuffled as those of the layout were",
            ));
        }
        Ok(puzzle)
    }

    /// The answer that `saved` gives, for a puzzle that was made for it.
    pub(crate) fn apply(&self, saved: &Saved, budget: &Budget) -> Result<Outcome<Answer>, Error> {
        let answer = self.lay_as(saved, budget)?;
        // The search for the overlap may have been cut short.
        Ok(if budget.should_stop() { Outcome::stopped(Some(answer)) } else { Outcome::Solved(answer) })
    }

    fn lay_as(&self, saved: &Saved, budget: &Budget) -> Result<Answer, Error> {
        let board = self.own_board(&saved.board)?;
        if let Some(positions) = self.loose_positions(saved, &board) {
            return self.answer_at(board, positions, budget);
        }
        let view = View::new(&self.tiles);
        let is_as_saved =
            saved.tile.is_none_or(|tile| [tile, QUARTER.size_of(tile)].contains(&self.tile_size()));
        let known = self.options.overlap.or(saved.overlap.filter(|_| is_as_saved));
        let overlap = match known.or(self.uneven.as_ref().map(|_| 0)) {
            Some(overlap) => Lattice::check_overlap(self.tile_size(), overlap).map(|()| overlap)?,
            None => match lossless_overlap(&self.tiles, None, budget) {
                Some(overlap) if self.assemble(board.clone(), overlap)?.exact => overlap,
                _ => self.likely_overlap(&view, budget),
            },
        };
        let answer = self.assemble(board.clone(), overlap)?;
        let poor = if answer.exact { Vec::new() } else { poor_seams(&view, overlap, &board, budget) };
        let answer = Laid::given(board.clone(), poor).into_answer(answer, Orientation::UPRIGHT);
        self.refine(&board, answer, budget)
    }

    /// The board for the tiles as they are kept, if they fit together on it.
    fn own_board(&self, saved: &Board) -> Result<Board, Error> {
        let mut board = saved.clone();
        for placed in board.cells.iter_mut().flatten() {
            placed.orientation = self.first_turns[placed.tile.index()].inverse().then(placed.orientation);
        }
        let first = *board.cells.iter().flatten().next().expect("a layout has a tile");
        let is_across = |placed: &&Placed| (placed.orientation.turns() + first.orientation.turns()) % 2 == 1;
        let is_oblong = self.uneven.is_some() || self.tile_size().width != self.tile_size().height;
        if let Some(odd) = board.cells.iter().flatten().find(is_across).filter(|_| is_oblong) {
            let cause =
                format!("the layout lays oblong tile {} across tile {}", odd.tile.0 + 1, first.tile.0 + 1);
            return Err(Error::new(cause, "turn one of them by a quarter"));
        }
        match self.uneven.as_ref().map(|(line, _)| first.orientation.size_of(*line)) {
            Some(line) if line != board.size => {
                let cause = format!("strips of unequal widths make a board of {line}, not {}", board.size);
                Err(Error::new(cause, "give a layout of one line, with no holes"))
            }
            _ => Ok(board),
        }
    }

    /// The saved positions, if they are those of a mosaic of such tiles, and the layout was not changed since.
    fn loose_positions(&self, saved: &Saved, board: &Board) -> Option<Vec<Position>> {
        let tile = board.cells.iter().flatten().next()?.orientation.size_of(self.tile_size());
        let is_usable = self.uneven.is_none()
            && self.options.overlap.is_none()
            && saved.tile.is_none_or(|own| own == tile);
        let given = saved.positions.as_ref().filter(|_| is_usable)?;
        let [left, top] = [0, 1].map(|axis| given.iter().map(|at| at[axis]).fold(f64::MAX, f64::min));
        let position =
            |&[x, y]: &[f64; 2]| Position { x: (x - left).round() as usize, y: (y - top).round() as usize };
        let positions: Vec<_> = given.iter().map(position).collect();
        let step = |seam: Seam| {
            let [a, b] = [seam.host, seam.guest].map(|placed| positions[placed.tile.index()]);
            let (x, y) = ((a.x, b.x, tile.width), (a.y, b.y, tile.height));
            let (along, aside) = if seam.side == Side::Right { (x, y) } else { (y, x) };
            let (length, drift) = (along.1.checked_sub(along.0)?, aside.0.abs_diff(aside.1));
            ((1..2 * along.2).contains(&length) && drift < aside.2)
                .then_some((along.2.wrapping_sub(length), drift))
        };
        let steps: Vec<_> = board.seams().map(step).collect::<Option<_>>()?;
        steps.iter().any(|&step| Some(step) != saved.overlap.map(|overlap| (overlap, 0))).then_some(positions)
    }
}

/// Ways in which a sheet of these `pixels` may have been cut, the likeliest first. What `options` say stands.
fn sheet_options(pixels: Size, saved: &Saved, options: &Options) -> Vec<Options> {
    let first = saved.board.cells.iter().flatten().next().expect("a layout has a tile");
    let with = |tile: Option<Size>, gap, margin| Options {
        tile: options.tile.or(tile),
        gap: options.gap.or(gap),
        margin: options.margin.or(margin),
        ..options.clone()
    };
    let tile = saved.tile.map(|tile| first.orientation.size_of(tile));
    let mut guesses = vec![with(tile, saved.gap, saved.margin), with(tile, None, None), options.clone()];
    guesses.dedup();
    let (gap, margin) = (options.gap.unwrap_or(0), options.margin.unwrap_or(0));
    let share = |length: usize, tiles: usize| {
        (length.saturating_sub(margin.saturating_mul(2)).saturating_add(gap) / tiles)
            .saturating_sub(gap)
            .max(1)
    };
    let divided = [saved.board.size, QUARTER.size_of(saved.board.size)].map(|board| {
        let tile = Size::new(share(pixels.width, board.width), share(pixels.height, board.height));
        with(Some(tile), Some(gap), Some(margin))
    });
    guesses.into_iter().chain(divided).collect()
}
