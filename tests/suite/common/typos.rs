//! Puzzles with a typing mistake in them.

use ninefold::{Budget, Generate, Goal, Outcome, Seed, Size, Solvable, edges, tetravex, tiles::Reason};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    WrongSide,
    Swapped,
    Counterclockwise,
    Twice,
}

/// A generated puzzle with a slip on one tile: that tile's number, and why there is now no solution.
/// `None` if it still has one.
pub fn mistyped(
    is_framed: bool,
    side: usize,
    colors: u32,
    slip: Slip,
    seed: u64,
) -> Option<(u32, Option<Reason>)> {
    let (size, budget) = (Size::new(side, side), Budget::default());
    let mut tiles: Vec<[u32; 4]> = if is_framed {
        let mut recipe = edges::Recipe::default();
        (recipe.size, recipe.style, recipe.demands.solutions) =
            (size, edges::Style::Framed, ninefold::Solutions::One);
        recipe.colors = Some(colors);
        let puzzle = edges::Puzzle::generate_with(&recipe, Seed::new(seed), &budget).unwrap().puzzle;
        puzzle.tiles().map(|tile| tile.map(|edge| edge.color)).collect()
    } else {
        let mut recipe = tetravex::Recipe::default();
        (recipe.size, recipe.colors) = (size, Some(colors));
        tetravex::Puzzle::generate_with(&recipe, Seed::new(seed), &budget).unwrap().puzzle.tiles().collect()
    };
    let (colors, mut state) = (colors + u32::from(is_framed), seed);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (tile, at) = (below(tiles.len()), below(4));
    match slip {
        Slip::WrongSide => {
            tiles[tile][at] = (tiles[tile][at] + 1 + below(colors as usize - 1) as u32) % colors
        }
        Slip::Swapped => tiles[tile].swap(at, (at + 1 + below(3)) % 4),
        Slip::Counterclockwise => tiles[tile].swap(1, 3),
        Slip::Twice => tiles[tile] = tiles[(tile + tiles.len() - 1) % tiles.len()],
    }
    fn why<P: Solvable>(puzzle: P, budget: &Budget) -> Option<Option<P::Reason>> {
        matches!(puzzle.solve_with(Goal::Any, budget), Outcome::NoSolution)
            .then(|| puzzle.why_unsolvable_with(budget))
    }
    let reason = match is_framed {
        true => why(edges::Puzzle::new(size, &tiles, Some(0)).unwrap(), &budget),
        false => why(tetravex::Puzzle::new(size, &tiles).unwrap(), &budget),
    };
    Some((tile as u32 + 1, reason?))
}

/// Whether the reason names the tile among at most four.
pub fn is_found((tile, reason): &(u32, Option<Reason>)) -> bool {
    reason.as_ref().is_some_and(|reason| reason.recheck.len() <= 4 && reason.recheck.contains(tile))
}
