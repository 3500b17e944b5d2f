//! Turns an order of cells into steps: which bytes of a state each one reads, clears and writes.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::super::span::{Span, Spot, across};
use super::super::task::{Facing, Task};
use super::kernel::{Kernel, Step};
use super::ledger::{Charge, LEDGER_BYTES, Ledger, ledgers};
use super::pieces::{BLOCK, Block, Pieces};
use super::tables::{Link, Surroundings, Table, affordable_links, lookahead};
use crate::grid::Side;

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
    tables: Cache<Surroundings, Table>,
    lookaheads: Cache<Outlook, Vec<u8>>,
    charges: Cache<Surroundings, Vec<Charge>>,
}

/// A run of steps with no fork. Growth from an anchor forks whenever it halves a span.
pub(super) struct Segment {
    pub(super) steps: Vec<Step>,
    /// The number of blocks in a state.
    pub(super) blocks: usize,
    end: Outline,
    forks: OnceLock<Vec<Segment>>,
}

/// The part of the board that a plan has filled so far, and where the colors around it are kept.
#[derive(Clone)]
struct Outline {
    spans: [Span; 2],
    /// The spots that are filled, in order.
    spots: Vec<Spot>,
    /// For each byte from `first_slot` on, the empty spot and side whose neighbor's color it holds.
    slots: Vec<Option<(Spot, Side)>>,
    first_slot: usize,
}

fn cached<K: Eq + Hash, V>(cache: &Cache<K, V>, key: K, make: impl FnOnce() -> V) -> Arc<V> {
    Arc::clone(cache.lock().expect("no thread panicked").entry(key).or_insert_with(|| Arc::new(make())))
}

impl<'a> Planner<'a> {
    /// `None` if the task is too large to pack.
    pub(in super::super) fn new(task: &'a Task<'a>) -> Option<Self> {
        let size = task.stock.size;
        let pieces = (1..=MAX_CELLS).contains(&task.empty_cells).then(|| Pieces::new(task))??;
        let ledgers = ledgers(task, &pieces, pieces.stock_bytes);
        let bytes = pieces.stock_bytes + LEDGER_BYTES * ledgers.len() + size.width + size.height + 2;
        (bytes <= MAX_BLOCKS * BLOCK).then(|| Self {
            task,
            pieces,
            kernel: Kernel::best(),
            ledgers,
            tables: Cache::default(),
            lookaheads: Cache::default(),
            charges: Cache::default(),
        })
    }

    /// A plan that fills these cells in this order, and its first state.
    pub(super) fn in_order(&self, cells: &[usize]) -> (Segment, Vec<Block>) {
        let size = self.task.stock.size;
        let spans = [Span::at(0, size.width), Span::at(0, size.height)];
        let first_slot = self.pieces.stock_bytes + LEDGER_BYTES * self.ledgers.len();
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
    pub(super) fn anchored(&self) -> Option<(Segment, Vec<Block>)> {
        let (size, first_slot) = (self.task.stock.size, self.pieces.stock_bytes);
        let blocks = (first_slot + 2 * (size.width + size.height) + 2).div_ceil(BLOCK).next_power_of_two();
        let spans = [Span::anywhere(size.width), Span::anywhere(size.height)];
        let start = Outline { spans, spots: Vec::new(), slots: Vec::new(), first_slot };
        (blocks <= MAX_BLOCKS).then(|| (self.grow(start, blocks), self.first_state(blocks)))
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
            let axis = next_axis(bounds(&end.spots), end.spans).expect("the board is not full");
            let fork = |half| {
                let mut start = end.clone();
                start.spans[axis] = half;
                self.grow(start, segment.blocks)
            };
            end.spans[axis].halves().map(fork).into()
        })
    }

    /// The cell of each step down to the end of a segment that fills the board.
    pub(super) fn cells(&self, last: &Segment) -> impl Iterator<Item = usize> {
        let (spans, width) = (last.end.spans, self.task.stock.size.width);
        last.end.spots.iter().map(move |&spot| cell_at(spot, spans, width))
    }

    /// Adds rows and columns to the rectangle, keeping it square, for as long as there is sure to be room.
    fn grow(&self, start: Outline, blocks: usize) -> Segment {
        let mut spots = if start.spots.is_empty() { vec![[0, 0]] } else { Vec::new() };
        let mut filled = bounds(&start.spots);
        while let Some(axis) = next_axis(filled, start.spans) {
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
        Segment { blocks, ..self.segment(start, &spots, false) }
    }

    fn segment(&self, mut outline: Outline, spots: &[Spot], keeps_ledgers: bool) -> Segment {
        let placements: Vec<_> = spots.iter().map(|&spot| outline.fill(self.task, spot)).collect();
        let table = |around| cached(&self.tables, around, || Table::new(self.task, &self.pieces, around));
        let tables: Vec<Arc<Table>> = placements.iter().map(|placement| table(placement.around)).collect();
        let step = |(index, placement): (usize, &Placement)| {
            let (mut links, mut hints) = links(&placements[index..], &tables[index..]);
            links.truncate(affordable_links(&tables[index], &links));
            hints.truncate(links.len());
            let ahead = placements[index + 1..]
                .iter()
                .zip(&links)
                .map(|(later, link)| (later.around, link.from_side));
            let outlook = (placement.around, ahead.collect());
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
        let steps = placements.iter().enumerate().map(step).collect();
        Segment { steps, blocks: 0, end: outline, forks: OnceLock::new() }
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

/// What filling one spot involves.
struct Placement {
    spot: Spot,
    around: Surroundings,
    /// The colors of its placed neighbors, clockwise from the top.
    reads: Vec<Read>,
    /// For each side, the byte that its color goes to, if a later step needs it.
    writes: [Option<usize>; 4],
}

struct Read {
    side: Side,
    slot: usize,
}

impl Outline {
    fn fill(&mut self, task: &Task<'_>, spot: Spot) -> Placement {
        let mut placement = Placement { spot, around: [None; 4], reads: Vec::new(), writes: [None; 4] };
        for side in Side::ALL {
            if let Some(slot) = self.slots.iter().position(|&slot| slot == Some((spot, side))) {
                self.slots[slot] = None;
                placement.reads.push(Read { side, slot: self.first_slot + slot });
            } else {
                placement.around[side as usize] = Some(self.facing(task, spot, side));
            }
        }
        for side in
            Side::ALL.into_iter().filter(|&side| placement.around[side as usize] == Some(Facing::Cell))
        {
            let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
                self.slots.push(None);
                self.slots.len() - 1
            });
            self.slots[slot] = Some((across(spot, side), side.opposite()));
            placement.writes[side as usize] = Some(self.first_slot + slot);
        }
        self.spots.push(spot);
        placement
    }

    fn facing(&self, task: &Task<'_>, spot: Spot, side: Side) -> Facing {
        if self.spans.iter().all(|span| span.doubt() == 0) {
            return task.facing(cell_at(spot, self.spans, task.stock.size.width), side);
        }
        let beyond = across(spot, side);
        if (0..2).all(|axis| self.spans[axis].possible().contains(&beyond[axis])) {
            Facing::Cell
        } else {
            Facing::Rim
        }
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

fn cell_at([x, y]: Spot, spans: [Span; 2], width: usize) -> usize {
    (y + spans[1].first) as usize * width + (x + spans[0].first) as usize
}

/// The least and greatest offset along each axis, the anchor's included.
fn bounds(spots: &[Spot]) -> [[i32; 2]; 2] {
    [0, 1].map(|axis| {
        spots.iter().fold([0, 0], |[low, high], spot| [spot[axis].min(low), spot[axis].max(high)])
    })
}

/// The shorter axis of the filled rectangle, of those along which it doesn't yet span the board.
fn next_axis(filled: [[i32; 2]; 2], spans: [Span; 2]) -> Option<usize> {
    let extent = |axis: usize| filled[axis][1] - filled[axis][0] + 1;
    (0..2).filter(|&axis| extent(axis) < spans[axis].length).min_by_key(|&axis| extent(axis))
}
