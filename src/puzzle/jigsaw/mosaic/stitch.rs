//! Runs the mosaic engine on a puzzle's pictures, and makes an answer of what it finds.

use image::ColorType;

use super::Position;
use crate::budget::Budget;
use crate::engine::mosaic::{self, Hints, Mosaic, Photos};
use crate::engine::seams::{Board, Frame};
use crate::grid::{Orientation, Side, Size};
use crate::puzzle::jigsaw::puzzle::orientations;
use crate::puzzle::jigsaw::upright::best_way;
use crate::puzzle::jigsaw::view::View;
use crate::puzzle::jigsaw::{Answer, Error, Picture, Puzzle, Seam};

/// The shortest side of a tile that the engine takes.
const LEAST_SIDE: usize = 16;
/// Other ways for tiles to lie are tried only for this many tiles, as they take up to eight times as long.
const MOST_ADVISED: usize = 64;

/// A mosaic's answer, and what the choice between engines needs to know of it.
pub(super) struct Stitched {
    pub(super) answer: Answer,
    /// The share of the seams that registered.
    pub(super) registered: f64,
    /// Whether most seams overlap alike on both axes, and have no drift.
    pub(super) is_lattice: bool,
}

pub(super) struct Pictures<'a>(pub(super) &'a [Picture]);

impl Photos for Pictures<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn size(&self) -> Size {
        self.0[0].size()
    }

    fn color(&self, tile: usize, index: usize) -> [f32; 3] {
        let [red, green, blue, alpha] = self.0[tile].levels(index);
        // Floats may be of any size, and the engine sums their squares.
        [red, green, blue].map(|level| (level * (alpha / 255.0)).clamp(-1e9, 1e9))
    }

    fn brightness(&self, tile: usize) -> Vec<f32> {
        let bytes = self.0[tile].bytes();
        match self.0[tile].color() {
            ColorType::L8 => bytes.iter().map(|&level| level.into()).collect(),
            ColorType::L16 => {
                bytes.as_chunks().0.iter().map(|&level| u16::from_ne_bytes(level).into()).collect()
            }
            ColorType::Rgb8 => bytes
                .as_chunks::<3>()
                .0
                .iter()
                .map(|pixel| pixel.iter().map(|&level| u16::from(level)).sum::<u16>().into())
                .collect(),
            _ => (0..self.size().cells()).map(|index| self.color(tile, index).iter().sum()).collect(),
        }
    }
}

impl Puzzle {
    /// The shorter side of a tile, if the mosaic engine can take these tiles.
    pub(super) fn mosaic_side(&self) -> Option<usize> {
        let side = self.tile_size().width.min(self.tile_size().height);
        let is_suited = self.tiles.len() > 1 && self.uneven.is_none() && self.options.overlap != Some(0);
        (is_suited && side >= LEAST_SIDE).then_some(side)
    }

    fn hints<'a>(&'a self, ways: &'a [Orientation], way_up: &'a dyn Fn(&Board) -> Orientation) -> Hints<'a> {
        let known = if self.options.rotate && self.pins.is_empty() { Frame::EitherWay } else { Frame::Known };
        let both = self.options.overlap.map(|overlap| Size::new(overlap, overlap));
        let overlap = both.or(self.options.overlaps.map(|given| Size::new(given.x, given.y)));
        let frame = self.known_board().map_or(Frame::Unknown, known);
        Hints { ways, frame, pins: &self.pins, overlap, likely: None, board: None, way_up }
    }

    /// `None` if the tiles don't seem to overlap. `likely` is a board to try first, with its overlap, and `board` one
    /// that must be kept.
    pub(super) fn stitch(
        &self,
        likely: Option<(&Board, usize)>,
        board: Option<&Board>,
        budget: &Budget,
    ) -> Result<Option<Stitched>, Error> {
        let any = |is_so: fn(Orientation) -> bool| {
            board.is_some_and(|board| board.cells.iter().flatten().any(|placed| is_so(placed.orientation)))
        };
        let (rotate, flips) = (
            self.options.rotate || any(|way| way.turns() > 0),
            self.options.flips || any(Orientation::is_flipped),
        );
        let ways = orientations(self.tile_size(), rotate, flips);
        let way_up = |board: &Board| match ways.len() {
            1 => Orientation::UPRIGHT,
            _ => best_way(self, &View::new(&self.tiles), board),
        };
        let hints = Hints { likely, board, ..self.hints(&ways, &way_up) };
        let Some(Mosaic { board, positions, verdict }) =
            mosaic::stitch(&Pictures(&self.tiles), &hints, budget)
        else {
            return Ok(None);
        };
        let mut doubtful_seams: Vec<_> =
            verdict.doubtful.iter().map(|seam| Seam::between(seam.cells, board.size)).collect();
        doubtful_seams.sort_unstable();
        let answer =
            self.answer_at(board, positions.into_iter().map(|[x, y]| Position { x, y }).collect(), budget)?;
        // Sure seams count for little on a board that is wrong as a whole.
        let confidence = verdict.confidence / if verdict.probably_wrong { 2.0 } else { 1.0 };
        let answer = Answer { confidence, probably_wrong: verdict.probably_wrong, doubtful_seams, ..answer };
        Ok(Some(Stitched { registered: verdict.registered, is_lattice: is_lattice(&answer), answer }))
    }

    /// Whether the tiles make a sure mosaic once they may be turned, and once they may be mirrored.
    pub(super) fn mosaic_advice(&self, budget: &Budget) -> (bool, bool) {
        let (rotate, flips) = (self.options.rotate, self.options.flips);
        let works = |&(rotate, flips): &(bool, bool)| {
            let ways = orientations(self.tile_size(), rotate, flips);
            let hints = self.hints(&ways, &|_| Orientation::UPRIGHT);
            let found = mosaic::stitch(&Pictures(&self.tiles), &hints, &budget.clone().with_progress(|_| ()));
            found
                .filter(|found| !found.verdict.probably_wrong && found.verdict.registered > 0.5)
                .map(|found| found.board)
        };
        let Some(board) =
            (!(rotate && flips) && self.tiles.len() <= MOST_ADVISED).then(|| works(&(true, true))).flatten()
        else {
            return (false, false);
        };
        let laid = || board.cells.iter().flatten().map(|placed| placed.orientation);
        // Blank tiles may lie any way, so the fewest options that suit most tiles will do.
        let suffice = |&(rotate, flips): &(bool, bool)| {
            let ways = orientations(self.tile_size(), rotate, flips);
            let suited =
                |first: Orientation| laid().filter(|way| ways.contains(&way.then(first.inverse()))).count();
            laid().any(|first| 10 * suited(first) >= 9 * self.tiles.len())
        };
        let least = [(rotate, flips), (true, flips), (rotate, true)]
            .into_iter()
            .find(suffice)
            .unwrap_or((true, true));
        (least.0 && !rotate, least.1 && !flips)
    }
}

fn is_lattice(answer: &Answer) -> bool {
    let board = &answer.layout.0;
    let regular = board.seams().filter(|seam| {
        let [host, guest] = [seam.host, seam.guest].map(|placed| answer.positions[placed.tile.index()]);
        guest
            == match seam.side {
                Side::Right => Position { x: host.x + answer.tile.width - answer.overlap, ..host },
                _ => Position { y: host.y + answer.tile.height - answer.overlap, ..host },
            }
    });
    4 * regular.count() > 3 * board.seams().count()
}
