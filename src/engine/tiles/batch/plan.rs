//! Turns an order of cells into steps: which bytes of a state each one reads, clears and writes.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::super::span::{Span, Spot, across, bounds};
use super::super::task::Task;
use super::kernel::{Kernel, Link, Step, Surroundings, Table, affordable_links, lookahead};
use super::ledger::{Charge, LEDGER_BYTES, Ledger, ledgers};
use super::outline::{Growth, Outline, Placement, Read, cell_at};
use super::pattern::{PATTERN_BYTES, automaton, has_pattern};
use super::pieces::{BLOCK, Block, Pieces};

/// Each cell costs a level of recursion and a buffer.
const MAX_CELLS: usize = 1024;
const MAX_BLOCKS: usize = 4;
const MAX_LINKS: usize = 3;

type Cache<K, V> = Mutex<FxHashMap<K, Arc<V>>>;
/// The surroundings of a cell, and of each cell that it looks ahead to, with the side that leads there.
type Outlook = (Surroundings, Vec<(Surroundings, usize)>);

/// Makes plans for a task. They share its tables.
pub(in super::super) struct Planner<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) pieces: Pieces,
    pub(super) kernel: Kernel,
    ledgers: Vec<Ledger>,
    /// The first byte of a state past the tiles left, the ledgers and the pattern.
    first_slot: usize,
    /// Whether plans look ahead, and keep ledgers and a pattern.
    prunes: bool,
    tables: Cache<Surroundings, Table>,
    lookaheads: Cache<Outlook, Vec<u8>>,
    charges: Cache<Surroundings, Vec<Charge>>,
}

/// A run of steps with no fork. Growth from an anchor forks whenever it halves a span.
pub(super) struct Segment {
    pub(super) steps: Vec<Step>,
    /// The number of blocks in a state.
    pub(super) blocks: usize,
    growth: Growth,
    end: Outline,
    forks: OnceLock<Vec<Segment>>,
}

fn cached<K: Eq + Hash, V>(cache: &Cache<K, V>, key: K, make: impl FnOnce() -> V) -> Arc<V> {
    Arc::clone(cache.lock().expect("no thread panicked").entry(key).or_insert_with(|| Arc::new(make())))
}

impl<'a> Planner<'a> {
    /// `None` if the task is too large to pack.
    pub(in super::super) fn new(task: &'a Task<'a>) -> Option<Self> {
        let size = task.stock.size;
        let pieces = (1..=MAX_CELLS).contains(&task.empty_cells).then(|| Pieces::new(task))??;
        let ledgers = ledgers(task, &pieces, pieces.stock_bytes());
        let first_slot = pieces.stock_bytes()
            + LEDGER_BYTES * ledgers.len()
            + PATTERN_BYTES * usize::from(has_pattern(task));
        (first_slot + size.width + size.height + 2 <= MAX_BLOCKS * BLOCK).then(|| Self {
            task,
            pieces,
            kernel: Kernel::best(),
            ledgers,
            first_slot,
            prunes: true,
            tables: Cache::default(),
            lookaheads: Cache::default(),
            charges: Cache::default(),
        })
    }

    /// Its plans then place every piece that fits.
    pub(super) fn without_pruning(self) -> Self {
        Self { prunes: false, ledgers: Vec::new(), ..self }
    }

    /// A plan that fills these cells in this order, and its first state.
    pub(super) fn in_order(&self, cells: &[usize]) -> (Segment, Vec<Block>) {
        let size = self.task.stock.size;
        let spans = [Span::at(0, size.width), Span::at(0, size.height)];
        let first_slot = self.first_slot;
        let start = Outline { spans, spots: Vec::new(), slots: Vec::new(), first_slot };
        let spots: Vec<Spot> =
            cells.iter().map(|&cell| [(cell % size.width) as i32, (cell / size.width) as i32]).collect();
        let mut segment = self.segment(start, &spots, true);
        segment.blocks = (first_slot + segment.end.slots.len()).div_ceil(BLOCK).next_power_of_two();
        let mut state = self.first_state(segment.blocks);
        self.ledgers.iter().for_each(|ledger| ledger.open(&mut state));
        (segment, state)
    }

    /// A plan that grows a rectangle from an anchor, and its first state. It keeps no ledgers, since it
    /// meets the rim too late for them to help.
    pub(super) fn anchored(&self, growth: Growth) -> Option<(Segment, Vec<Block>)> {
        let (size, first_slot) = (self.task.stock.size, self.pieces.stock_bytes());
        let blocks = (first_slot + size.perimeter() + 2).div_ceil(BLOCK).next_power_of_two();
        let spans = [Span::anywhere(size.width), Span::anywhere(size.height)];
        let start = Outline { spans, spots: Vec::new(), slots: Vec::new(), first_slot };
        (blocks <= MAX_BLOCKS).then(|| (self.grow(start, growth, blocks), self.first_state(blocks)))
    }

    fn first_state(&self, blocks: usize) -> Vec<Block> {
        let mut state = vec![Block::default(); blocks];
        state[0] = self.pieces.full_stock;
        state
    }

    /// The segments that follow this one; none if it fills the board. Most are never reached, so they are
    /// made when first asked for.
    pub(super) fn forks<'s>(&self, segment: &'s Segment) -> &'s [Segment] {
        segment.forks.get_or_init(|| {
            let end = &segment.end;
            if end.spots.len() == self.task.empty_cells {
                return Vec::new();
            }
            let axis = segment
                .growth
                .next_axis(bounds(end.spots.iter().copied()), end.spans)
                .expect("the board is not full");
            let fork = |half| {
                let mut start = end.clone();
                start.spans[axis] = half;
                self.grow(start, segment.growth, segment.blocks)
            };
            end.spans[axis].halves().map(fork).into()
        })
    }

    /// The cell of each step down to the end of a segment that fills the board.
    pub(super) fn cells(&self, last: &Segment) -> impl Iterator<Item = usize> {
        let (spans, width) = (last.end.spans, self.task.stock.size.width);
        last.end.spots.iter().map(move |&spot| cell_at(spot, spans, width))
    }

    /// Adds rows and columns to the rectangle for as long as there is sure to be room.
    fn grow(&self, start: Outline, growth: Growth, blocks: usize) -> Segment {
        let mut spots = if start.spots.is_empty() { vec![[0, 0]] } else { Vec::new() };
        let mut filled = bounds(start.spots.iter().copied());
        while let Some(axis) = growth.next_axis(filled, start.spans) {
            let ([low, high], room) = (&mut filled[axis], start.spans[axis].certain());
            let Some((end, step)) =
                [(high, 1), (low, -1)].into_iter().find(|(end, step)| room.contains(&(**end + step)))
            else {
                break;
            };
            *end += step;
            let (line, [from, to]) = (*end, filled[1 - axis]);
            let strip = (from..=to).map(|along| if axis == 0 { [line, along] } else { [along, line] });
            if to >= -from { spots.extend(strip) } else { spots.extend(strip.rev()) }
        }
        Segment { blocks, growth, ..self.segment(start, &spots, false) }
    }

    fn segment(&self, mut outline: Outline, spots: &[Spot], keeps_ledgers: bool) -> Segment {
        let placements: Vec<_> = spots.iter().map(|&spot| outline.fill(self.task, spot)).collect();
        let table = |around| cached(&self.tables, around, || Table::new(self.task, &self.pieces, around));
        let tables: Vec<Arc<Table>> =
            placements.iter().map(|placement| table(placement.for_tables())).collect();
        let step = |(index, placement): (usize, &Placement)| {
            let (mut links, mut hints) = links(&placements[index..], &tables[index..]);
            links.truncate(if self.prunes { affordable_links(&tables[index], &links) } else { 0 });
            hints.truncate(links.len());
            let ahead = placements[index + 1..]
                .iter()
                .zip(&links)
                .map(|(later, link)| (later.for_tables(), link.from_side));
            let outlook = (placement.for_tables(), ahead.collect());
            let viable =
                cached(&self.lookaheads, outlook, || lookahead(&self.pieces, &tables[index], &links));
            let charge = |ledger: &Ledger| ledger.charges(self.task, &self.pieces, placement.around);
            let charges = match keeps_ledgers {
                true => {
                    cached(&self.charges, placement.around, || self.ledgers.iter().flat_map(charge).collect())
                }
                false => Arc::default(),
            };
            let hints: Vec<usize> = hints.into_iter().flatten().collect();
            let keys: Vec<usize> = placement.reads.iter().map(|read| read.slot).collect();
            Step::new(
                &self.pieces,
                Arc::clone(&tables[index]),
                viable,
                charges,
                &keys,
                &hints,
                placement.writes,
            )
        };
        let mut steps: Vec<Step> = placements.iter().enumerate().map(step).collect();
        if self.prunes && has_pattern(self.task) {
            let transitions =
                automaton(self.task, &self.pieces, &placements, self.first_slot - PATTERN_BYTES);
            steps
                .iter_mut()
                .zip(transitions.into_iter().flatten())
                .for_each(|(step, transition)| step.pattern = Some(transition));
        }
        Segment { steps, blocks: 0, growth: Growth::SQUARE, end: outline, forks: OnceLock::new() }
    }
}

impl Segment {
    /// Hashes what gives meaning to the states at this segment.
    pub(super) fn describe(&self, hasher: &mut impl Hasher) {
        let spans = self.end.spans.into_iter().flat_map(|span| [span.first, span.doubt()]);
        spans
            .chain(self.end.spots.iter().flatten().copied())
            .for_each(|number| hasher.write(&number.to_le_bytes()));
    }
}

/// The chain of cells after the first that it can look ahead to, and the byte of each one's hint.
fn links<'t>(placements: &[Placement], tables: &'t [Arc<Table>]) -> (Vec<Link<'t>>, Vec<Option<usize>>) {
    let link = |index: usize| {
        let next = placements.get(index)?;
        let neighbor = |read: &Read| across(next.spot, read.side);
        let half = next.reads.iter().position(|read| neighbor(read) == placements[index - 1].spot)?;
        let hint = next.reads.get(1 - half);
        let is_known = |read| placements[..index].iter().all(|earlier| earlier.spot != neighbor(read));
        let link = Link { table: &tables[index], from_side: next.reads[half].side.opposite() as usize, half };
        hint.is_none_or(is_known).then(|| (link, hint.map(|read| read.slot)))
    };
    (1..=MAX_LINKS).map_while(link).unzip()
}
