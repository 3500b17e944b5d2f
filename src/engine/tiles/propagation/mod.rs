//! Constraint propagation, for boards of any size: place every forced tile, and guess only when none is.
//!
//! Where edges are nearly all different it takes linear time, and a repeated edge costs little, because a
//! wrong guess is refuted by the forced tiles around it before the next guess is made. It keeps its own
//! stack, so a board of a million tiles is no deeper than one of nine.

mod canvas;
mod start;

use std::ops::Range;

use self::canvas::Canvas;
use self::start::{Density, starts};
use super::found::{Ending, Found, Sink};
use super::span::{Span, Spot, across};
use super::stock::{ClassId, Pose};
use super::task::Task;
use crate::budget::{Budget, Progress};
use crate::grid::Side;

/// The open spots that a guess chooses among, so that choosing takes constant time.
const WINDOW: usize = 96;
const POLL_EVERY: u64 = 1 << 16;

/// The effort that propagation deserves before a planned search takes over. Where one neighbor mostly decides
/// a cell, a fixed order of cells is no match for it.
pub(super) fn fair_effort(task: &Task<'_>) -> u64 {
    let tiles = task.empty_cells as u64;
    match Density::of(task) {
        Density::Sparse if tiles > 16 => 100_000 * tiles,
        _ => 3_000 + 2 * tiles * tiles.min(400),
    }
}

/// Sends each solution to `sink`, and gives up after looking at `effort` poses.
pub(super) fn search(task: &Task<'_>, effort: u64, budget: &Budget, sink: &mut Sink<'_>) -> Ending {
    let density = Density::of(task);
    let (anchor, starts) = starts(task, density);
    let mut spent = 0;
    for (index, start) in starts.iter().enumerate() {
        let mut search = Propagation {
            canvas: Canvas::new(task, start.spans),
            density,
            likely: start.likely,
            touched: Vec::new(),
            open: Vec::new(),
            first_open: 0,
            options: Vec::new(),
            guesses: Vec::new(),
            spent,
            placements: 0,
        };
        search.begin(start.first);
        let share = |done| (index as f64 + done) / starts.len() as f64;
        let ending = search.run(effort, budget, share, (anchor, start.weight), sink);
        budget.add_steps(search.placements);
        if ending != Ending::Exhausted {
            return ending;
        }
        spent = search.spent;
    }
    Ending::Exhausted
}

/// A choice, and the state to go back to before each of its options.
struct Guess {
    choice: Choice,
    tried: usize,
    tiles: usize,
    spans: [Span; 2],
    open: Range<usize>,
}

enum Choice {
    /// Which of these `options` goes on the spot.
    Tile(Spot, Range<usize>),
    /// Which half of this axis the anchor is in.
    Half(usize),
}

impl Guess {
    fn option_count(&self) -> usize {
        match &self.choice {
            Choice::Tile(_, options) => options.len(),
            Choice::Half(_) => 2,
        }
    }
}

struct Propagation<'a> {
    canvas: Canvas<'a>,
    density: Density,
    likely: Spot,
    /// Spots that gained a neighbor and have not been looked at since.
    touched: Vec<Spot>,
    /// Spots that had several candidates, oldest first. Some are filled by now; all before `first_open` are.
    open: Vec<Spot>,
    first_open: usize,
    options: Vec<Pose>,
    guesses: Vec<Guess>,
    spent: u64,
    placements: u64,
}

impl Propagation<'_> {
    fn begin(&mut self, first: Option<Pose>) {
        let task = self.canvas.task;
        match first {
            Some(pose) => self.place([0, 0], pose),
            None => self.touched.push([0, 0]),
        }
        for cell in (0..task.fixed.len()).filter(|&cell| !task.is_empty(cell)) {
            self.touched.extend(Side::ALL.map(|side| across(self.canvas.spot_of(cell), side)));
        }
    }

    fn run(
        &mut self,
        effort: u64,
        budget: &Budget,
        share: impl Fn(f64) -> f64,
        (anchor, weight): (Option<ClassId>, u64),
        sink: &mut Sink<'_>,
    ) -> Ending {
        let (mut poses, mut next_poll) = (Vec::new(), self.spent + POLL_EVERY);
        loop {
            if self.place_forced() {
                if self.canvas.tiles_placed() < self.canvas.task.empty_cells {
                    self.add_guess();
                } else {
                    self.canvas.read_board(&mut poses);
                    self.spent += poses.len() as u64 / 8;
                    if sink(Found { poses: &poses, anchor, weight }).is_break() {
                        return Ending::Satisfied;
                    }
                }
            }
            if !self.try_next_option() {
                return Ending::Exhausted;
            }
            if self.spent > effort {
                return Ending::GaveUp;
            }
            if self.spent > next_poll {
                next_poll = self.spent + POLL_EVERY;
                budget.add_steps(std::mem::take(&mut self.placements));
                budget.report(Progress { done: share(self.done()), ..Progress::default() });
                if budget.should_stop_after_slice() {
                    return Ending::Stopped;
                }
            }
        }
    }

    fn place(&mut self, spot: Spot, pose: Pose) {
        self.placements += 1;
        self.canvas.place(spot, pose);
        for neighbor in Side::ALL.map(|side| across(spot, side)) {
            if self.canvas.needs_tile(neighbor) {
                self.touched.push(neighbor);
            }
        }
    }

    /// Places tiles while a spot has just one candidate. False if a spot has none.
    fn place_forced(&mut self) -> bool {
        // Oldest first: a wrong guess is refuted near where it was made.
        let (mut next, base) = (0, self.options.len());
        while let Some(&spot) = self.touched.get(next) {
            next += 1;
            if !self.canvas.needs_tile(spot) {
                continue;
            }
            self.spent += 1 + self.canvas.candidates(spot, 2, &mut self.options) as u64;
            let (count, fit) = (self.options.len() - base, self.options.get(base).copied());
            self.options.truncate(base);
            match fit {
                None => return false,
                Some(pose) if count == 1 => self.place(spot, pose),
                Some(_) => self.open.push(spot),
            }
        }
        self.touched.clear();
        true
    }

    fn add_guess(&mut self) {
        while self.open.get(self.first_open).is_some_and(|&spot| !self.canvas.needs_tile(spot)) {
            self.first_open += 1;
        }
        let spans = self.canvas.spans;
        // Guesses along a single line would never be tested by a second neighbor.
        let is_line = |axis: usize| spans[axis].doubt() > 0 && spans[axis].certain() == (0..=0);
        let axis =
            (0..2).find(|&axis| is_line(axis)).unwrap_or(usize::from(spans[1].doubt() > spans[0].doubt()));
        // With sparse edges more room brings more forced tiles, which beat any guess.
        let wants_room = is_line(axis) || (self.density == Density::Sparse && spans[axis].doubt() > 0);
        let choice = match if wants_room { None } else { self.tightest_spot() } {
            Some(spot) => Choice::Tile(spot, self.list_options(spot)),
            None => Choice::Half(axis),
        };
        let (tiles, open) = (self.canvas.tiles_placed(), self.first_open..self.open.len());
        self.guesses.push(Guess { choice, tried: 0, tiles, spans, open });
    }

    /// The open spot with the fewest candidates, where one that will close a loop counts as having fewer.
    fn tightest_spot(&mut self) -> Option<Spot> {
        let (mut best, mut least, base) = (None, usize::MAX, self.options.len());
        for index in (self.first_open..self.open.len()).take(WINDOW) {
            let spot @ [x, y] = self.open[index];
            if self.canvas.needs_tile(spot) {
                let diagonals = [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]];
                let penalty =
                    if diagonals.iter().any(|&spot| self.canvas.at(spot) != Pose::NONE) { 1 } else { 8 };
                self.spent += self.canvas.candidates(spot, least.div_ceil(penalty), &mut self.options) as u64;
                let score = (self.options.len() - base) * penalty;
                self.options.truncate(base);
                if score < least {
                    (best, least) = (Some(spot), score);
                }
            }
        }
        best
    }

    /// Lists the candidates, first those that will be hardest to place later: many copies, or rare colors.
    fn list_options(&mut self, spot: Spot) -> Range<usize> {
        let base = self.options.len();
        self.spent += self.canvas.candidates(spot, usize::MAX, &mut self.options) as u64;
        let (stock, copies) = (self.canvas.task.stock, &self.canvas.copies);
        self.options[base..].sort_by_cached_key(|&pose| {
            let edges = stock.edges(pose);
            let ease: f64 =
                Side::ALL.map(|side| stock.supply(side, edges[side as usize]) as f64).iter().product();
            (ease / f64::from(copies[pose.class().index()])).to_bits()
        });
        base..self.options.len()
    }

    /// Goes back to the latest guess that has an option left, and takes it. False if there is none.
    fn try_next_option(&mut self) -> bool {
        while let Some(spent) = self.guesses.pop_if(|guess| guess.tried == guess.option_count()) {
            if let Choice::Tile(_, options) = spent.choice {
                self.options.truncate(options.start);
            }
        }
        let Some(guess) = self.guesses.last_mut() else { return false };
        self.canvas.take_back_to(guess.tiles);
        self.canvas.spans = guess.spans;
        self.touched.clear();
        self.open.truncate(guess.open.end);
        self.first_open = guess.open.start;
        self.spent += 1;
        let option = guess.tried;
        guess.tried += 1;
        match guess.choice {
            Choice::Tile(spot, Range { start, .. }) => self.place(spot, self.options[start + option]),
            Choice::Half(axis) => self.narrow(axis, option),
        }
        true
    }

    /// Takes one half of an axis, and looks at the spots beside tiles that this brings onto the board.
    fn narrow(&mut self, axis: usize, option: usize) {
        let (old, halves) = (self.canvas.spans[axis].certain(), self.canvas.spans[axis].halves());
        let half = option ^ usize::from(self.likely[axis] >= halves[1].first);
        self.canvas.spans[axis] = halves[half];
        let (edge, beyond) =
            if half == 0 { (*old.end(), old.end() + 1) } else { (*old.start(), old.start() - 1) };
        for along in self.canvas.spans[1 - axis].certain() {
            let spot = |place| if axis == 0 { [place, along] } else { [along, place] };
            if self.canvas.at(spot(edge)) != Pose::NONE {
                self.touched.push(spot(beyond));
            }
        }
    }

    /// The share of the tree that lies before this point, if all branches are alike.
    fn done(&self) -> f64 {
        let guesses = self.guesses.iter().take(400).rev();
        guesses.fold(0.0, |below, guess| {
            (guess.tried.saturating_sub(1) as f64 + below) / guess.option_count().max(1) as f64
        })
    }
}
