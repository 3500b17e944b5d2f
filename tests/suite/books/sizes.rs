//! Millimeters are true, and what is too large for a page runs over several.

use super::reader::Page;
use super::{book, headings};

fn is_near(one: f32, other: f32) -> bool {
    (one - other).abs() < 0.01
}

/// The side of each tile, having checked that it is square, has a cut along each edge and overlaps no other.
fn tile_sides(page: &Page) -> Vec<f32> {
    for (index, &[(left, top), (right, bottom)]) in page.rectangles.iter().enumerate() {
        assert!(is_near(right - left, bottom - top));
        for (from, to) in [
            ((left, top), (right, top)),
            ((left, bottom), (right, bottom)),
            ((left, top), (left, bottom)),
            ((right, top), (right, bottom)),
        ] {
            let covers = |[start, end]: &[(f32, f32); 2]| {
                start.0 < from.0 + 0.01
                    && start.1 < from.1 + 0.01
                    && end.0 > to.0 - 0.01
                    && end.1 > to.1 - 0.01
            };
            assert!(page.cuts.iter().any(covers), "no cut from {from:?} to {to:?}");
        }
        let is_apart = |[start, end]: &[(f32, f32); 2]| {
            end.0 < left || start.0 > right || end.1 < top || start.1 > bottom
        };
        assert!(page.rectangles[..index].iter().all(is_apart));
    }
    page.rectangles.iter().map(|[start, end]| end.0 - start.0).collect()
}

#[test]
fn pages_and_tiles_have_the_size_that_is_asked_for() {
    for (paper, size) in [("a4", (210.0, 297.0)), ("letter", (215.9, 279.4))] {
        for (board, side) in [(3, 10.0), (3, 25.4), (4, 63.5), (7, 40.0), (2, 180.0)] {
            let options = format!("--size {board} --paper {paper} --tile-mm {side}");
            let pages = book(&format!("generate tetravex --seed 1 --cases 3 --only puzzles {options}"), "");
            assert!(pages.iter().all(|page| is_near(page.size.0, size.0) && is_near(page.size.1, size.1)));
            let sides: Vec<_> = pages.iter().flat_map(tile_sides).collect();
            assert_eq!(sides.len(), 3 * board * board, "{options}");
            assert!(sides.iter().all(|&own| is_near(own, side)), "{options}: {sides:?}");
        }
    }
}

#[test]
fn a_page_has_as_many_puzzles_as_are_asked_for_at_the_size_that_it_states() {
    for count in [1, 2, 3, 5, 6, 12] {
        let pages =
            book(&format!("generate edges --seed 1 --cases 13 --only puzzles --per-page {count}"), "");
        assert_eq!(pages.len(), 13_usize.div_ceil(count));
        assert_eq!(pages[0].headings("Puzzle ").len(), count);
        let side = tile_sides(&pages[0])[0];
        assert!(
            is_near(side, side.round()) && pages[0].words().contains(&format!("Puzzle 1 | {side:.0} mm"))
        );
    }
}

#[test]
fn twenty_small_puzzles_take_a_few_pages() {
    for (paper, count) in [("a4", 7), ("letter", 8)] {
        let pages = book(&format!("generate tetravex --seed 1 --cases 20 --paper {paper}"), "");
        assert_eq!((pages.len(), pages[0].headings("Puzzle ").len()), (count, 4));
    }
}

#[test]
fn a_board_that_would_be_too_small_to_read_is_parted_by_rows_and_columns() {
    let pages = book("generate lights --size 81x20 --seed 1 --only puzzles", "");
    assert_eq!(
        headings(&pages),
        ["Puzzle 1: rows 1 to 20, columns 1 to 41", "Puzzle 1: rows 1 to 20, columns 42 to 81"]
    );
}
