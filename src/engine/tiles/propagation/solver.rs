//! One depth-first search by propagation: its forced tiles, and its stack of guesses.

use std::ops::{ControlFlow, Range};

use super::super::span::{Span, Spot, across};
use super::super::stock::Pose;
use super::super::task::Task;
use super::Origin;
use super::canvas::Canvas;
use super::start::{Density, Start};
use crate::budget::{Budget, Progress};
use crate::grid::Side;

/// The open spots that a guess chooses among, so that choosing takes constant time.
const WINDOW: usize = 96;

/// A choice, and the state to go back to before each of its options.
#[derive(Clone)]
struct Guess {
    choice: Choice,
    tried: usize,
    tiles: usize,
    spans: [Span; 2],
    open: Range<usize>,
}

#[derive(Clone)]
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

#[derive(Clone)]
pub(super) struct Propagation<'a> {
    pub(super) origin: Origin,
    pub(super) canvas: Canvas<'a>,
    density: Density,
    likely: Spot,
    /// Spots that gained a neighbor and have not been looked at since.
    touched: Vec<Spot>,
    /// Spots that had several candidates, oldest first. Some are filled by now; all before `first_open` are.
    open: Vec<Spot>,
    first_open: usize,
    options: Vec<Pose>,
    guesses: Vec<Guess>,
    /// So many guesses, from the first, are left to other searches to change.
    floor: usize,
    /// So many have stayed as they are since the last split.
    steady: usize,
    /// The poses looked at.
    pub(super) spent: u64,
    placements: u64,
}

impl<'a> Propagation<'a> {
    pub(super) fn new(task: &'a Task<'a>, density: Density, start: &Start, origin: Origin) -> Self {
        let mut search = Self {
            origin,
            canvas: Canvas::new(task, start.spans),
            density,
            likely: start.likely,
            touched: Vec::new(),
            open: Vec::new(),
            first_open: 0,
            options: Vec::new(),
            guesses: Vec::new(),
            floor: 0,
            steady: 0,
            spent: 0,
            placements: 0,
        };
        match start.first {
            Some(pose) => search.place([0, 0], pose),
            None => search.touched.push([0, 0]),
        }
        for cell in (0..task.fixed.len()).filter(|&cell| !task.is_empty(cell)) {
            search.touched.extend(Side::ALL.map(|side| across(search.canvas.spot_of(cell), side)));
        }
        search
    }

    /// Follows up the last choice. True if that fills the board.
    #[inline]
    pub(super) fn examine(&mut self) -> bool {
        if !self.place_forced() {
            return false;
        }
        let is_full = self.canvas.tiles_placed() == self.canvas.task.empty_cells;
        if is_full {
            self.spent += self.canvas.task.fixed.len() as u64 / 8
        } else {
            self.add_guess()
        }
        is_full
    }

    pub(super) fn report_steps(&mut self, budget: &Budget) {
        budget.add_steps(std::mem::take(&mut self.placements));
    }

    /// Ends a slice of work. Only the earliest search knows how far the whole has come.
    pub(super) fn poll(&mut self, is_earliest: bool, budget: &Budget) -> ControlFlow<()> {
        self.report_steps(budget);
        if is_earliest {
            let done = (self.origin.index as f64 + self.done()) / self.origin.of as f64;
            budget.report(Progress { done, ..Progress::default() });
        }
        if budget.should_stop_after_slice() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Gives up the end of its tree to a new search. The cut is at the deepest guess that has lasted for a while,
    /// so the new search has work that is worth a thread, and that would otherwise come soon.
    pub(super) fn split(&mut self) -> Option<Self> {
        let steady = std::mem::replace(&mut self.steady, self.guesses.len()).max(self.floor);
        let has_more = |&level: &usize| self.guesses[level].tried < self.guesses[level].option_count();
        let level =
            (self.floor..steady).rfind(has_more).or_else(|| (steady..self.guesses.len()).find(has_more))?;
        let mut later = self.clone();
        later.guesses[level + 1..].iter_mut().for_each(|guess| guess.tried = guess.option_count());
        self.floor = level + 1;
        later.try_next_option().then_some(later)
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
    pub(super) fn try_next_option(&mut self) -> bool {
        while let Some(spent) = self.guesses.pop_if(|guess| guess.tried == guess.option_count()) {
            if let Choice::Tile(_, options) = spent.choice {
                self.options.truncate(options.start);
            }
        }
        let Some([.., guess]) = self.guesses.get_mut(self.floor..) else { return false };
        self.canvas.take_back_to(guess.tiles);
        self.canvas.spans = guess.spans;
        self.touched.clear();
        self.open.truncate(guess.open.end);
        self.first_open = guess.open.start;
        self.spent += 1;
        let option = guess.tried;
        guess.tried += 1;
        let choice = guess.choice.clone();
        self.steady = self.steady.min(self.guesses.len() - 1);
        match choice {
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
