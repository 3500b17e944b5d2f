//! Learns how tiles were cut, from a sample of their edges and before any is laid.
//!
//! Where tiles overlap by `n`, an edge's outermost line shows again `n − 1` lines into its neighbor, and the
//! other way round. At the true overlap the two differ by noise alone, less than two lines next to each
//! other in one tile do. At any other overlap they differ by that much at least.

use super::board::Seam;
use super::features::{Reader, Role, Wear};
use super::kernel::disagreement;
use super::pixels::{Edge, Tiles, along_side, turned};
use crate::budget::Budget;
use crate::grid::{Orientation, Side};

/// The edges that are asked.
const WITNESSES: usize = 64;
/// The pixels kept of each line, in the search for the overlap.
const SAMPLES: usize = 64;

type Line = [u8; SAMPLES];

/// The brightness along an edge, at evenly spread pixels. Averaging would hide a shift by one line.
fn brightness(tiles: &dyn Tiles, edge: Edge, depth: usize) -> Line {
    let (length, _) = edge.extent(tiles.size());
    let pixels = along_side(tiles.size(), edge.side, depth);
    let mut line = [0; SAMPLES];
    let read = |(level, index): (&mut u8, usize)| *level = tiles.pixel(edge.tile, index)[0] as u8;
    if edge.clockwise {
        line.iter_mut().zip(pixels.step_by(length.div_ceil(SAMPLES))).for_each(read);
    } else {
        line.iter_mut().zip(pixels.rev().step_by(length.div_ceil(SAMPLES))).for_each(read);
    }
    line
}

fn distance(a: &Line, b: &Line) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
}

/// How far a line of `length` pixels is from the nearest plain one.
fn contrast(line: &Line, length: usize) -> u32 {
    let mut levels = *line;
    let levels = &mut levels[..length.div_ceil(length.div_ceil(SAMPLES))];
    let median = *levels.select_nth_unstable(levels.len() / 2).1;
    levels.iter().map(|level| u32::from(level.abs_diff(median))).sum()
}

fn edges(tiles: &dyn Tiles, clockwise: bool) -> impl Iterator<Item = Edge> {
    (0..tiles.count()).flat_map(move |tile| Side::ALL.map(|side| Edge { tile, side, clockwise }))
}

/// Edges spread evenly over those with the most contrast. Blank ones fit anything, and so tell nothing.
fn witnesses(tiles: &dyn Tiles, edges: impl Iterator<Item = Edge>) -> Vec<Edge> {
    let if_busy = |edge: Edge| {
        let (length, thickness) = edge.extent(tiles.size());
        let [outer, inner] = [0, 1.min(thickness - 1)].map(|depth| brightness(tiles, edge, depth));
        (outer != inner).then(|| (contrast(&outer, length), edge))
    };
    let mut busy: Vec<_> = edges.filter_map(if_busy).collect();
    busy.sort_by_key(|&(contrast, _)| std::cmp::Reverse(contrast));
    busy.truncate(WITNESSES.max(busy.len() / 2));
    busy.iter().step_by(busy.len().div_ceil(WITNESSES).max(1)).map(|&(_, edge)| edge).collect()
}

/// How far the tiles seem to overlap, up to `most`, which is less than their width and height.
pub(crate) fn likely_overlap(tiles: &dyn Tiles, most: usize, budget: &Budget) -> usize {
    let (size, witnesses) = (tiles.size(), witnesses(tiles, edges(tiles, true)));
    if witnesses.is_empty() {
        return 0;
    }
    let guests: Vec<_> = edges(tiles, false).chain(edges(tiles, true)).collect();
    let lines_at = |depth| guests.iter().map(|&edge| brightness(tiles, edge, depth)).collect::<Vec<_>>();
    let outermost = lines_at(0);
    let misfits = budget.map_jobs(most, |depth| {
        if budget.should_stop() {
            return f32::MAX;
        }
        let deep = lines_at(depth);
        let misfit = |&host: &Edge| {
            let [outer, second, third, inner, beyond] = [0, 1, 2, depth, depth + 1]
                .map(|own| brightness(tiles, host, own.min(host.extent(size).1 - 1)));
            let others = guests.iter().zip(outermost.iter().zip(&deep));
            let fitting = others
                .filter(|(guest, _)| guest.tile != host.tile && guest.extent(size) == host.extent(size));
            let best = fitting.map(|(_, lines)| distance(&outer, lines.1) + distance(&inner, lines.0)).min();
            let steps = distance(&outer, &second) + distance(&inner, &beyond);
            // A worn border makes the first step large, and a line that is nearly blank matches any blank one.
            let unworn = if depth == 0 { 2 * distance(&second, &third) } else { u32::MAX };
            let length = host.extent(size).0;
            let usual = steps.min(unworn).min(contrast(&outer, length) + contrast(&inner, length));
            (best.unwrap_or(u32::MAX) as f32 + 0.5) / (usual as f32 + 0.25)
        };
        let mut misfits: Vec<_> = witnesses.iter().map(misfit).collect();
        // Edges on the rim have no partner, and on a small board they are most.
        let rank = (misfits.len() - 1) / if tiles.count() < 9 { 5 } else { 3 };
        *misfits.select_nth_unstable_by(rank, f32::total_cmp).1
    });
    let best = (1..).zip(misfits).min_by(|a, b| a.1.total_cmp(&b.1));
    // Tiles that only touch come nearest to a fit at 1, where their outermost lines are next to each other.
    best.filter(|&(overlap, misfit)| misfit < if overlap == 1 { 0.55 } else { 0.8 })
        .map_or(0, |(overlap, _)| overlap)
}

/// For a sample of the edges at `seams`: how the edge's partner lies, of all eight ways, if it has a clear
/// one.
pub(crate) fn likely_orientations(
    tiles: &dyn Tiles,
    overlap: usize,
    seams: &[Seam],
    budget: &Budget,
) -> Vec<Option<Orientation>> {
    const CLEAR_LEAD: i16 = 90;
    let (size, reader) = (tiles.size(), Reader { tiles, overlap, samples: SAMPLES, wear: Wear::BLED });
    let guests = reader.guests(true, budget);
    let sides = seams.iter().flat_map(|seam| [(seam.host, seam.side), (seam.guest, seam.side.opposite())]);
    let edges = sides.map(|(placed, side)| Edge {
        tile: placed.tile.index(),
        side: turned(side, placed.orientation.inverse()),
        clockwise: true,
    });
    budget.map_each(witnesses(tiles, edges).into_iter(), |host| {
        let guesses = reader.guesses(host, Role::Host);
        let mut costs = Vec::new();
        for way in Orientation::first(8).filter(|way| way.size_of(size) == size) {
            let guests = guests[Edge::facing(host.side, 0, way).reading()].iter().enumerate();
            costs.extend(
                guests
                    .filter(|&(tile, _)| tile != host.tile)
                    .map(|(_, guest)| (disagreement(&guesses, guest), way)),
            );
        }
        costs.sort_unstable();
        (costs.get(1)?.0 - costs[0].0 > CLEAR_LEAD).then_some(costs[0].1)
    })
}
