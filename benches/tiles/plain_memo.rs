//! The peer for MacMahon's squares: a memoized count by columns, with no pruning.

use rustc_hash::FxHashMap;

const WIDTH: usize = 6;
const HEIGHT: usize = 4;

/// The boards of all 24 three-colored squares whose rim is color 0.
pub fn macmahon_boards() -> u64 {
    let turns =
        |code: u32| [0, 1, 2, 3].map(|turn| [0, 1, 2, 3].map(|side| code / 3u32.pow((side + turn) % 4) % 3));
    let mut tiles: Vec<[u32; 4]> = (0..81).filter_map(|code| turns(code).into_iter().min()).collect();
    tiles.sort_unstable();
    tiles.dedup();
    // By top and left color: the tile, its right and its bottom.
    let mut fits = vec![Vec::new(); 9];
    for code in 0..81 {
        let [top, right, bottom, left] = turns(code)[0];
        let tile = tiles.binary_search(&turns(code).into_iter().min().unwrap()).unwrap();
        fits[(3 * top + left) as usize].push((tile, u64::from(right), u64::from(bottom)));
    }
    // A state: 24 bits of used tiles, 2 bits a row for the colors facing right, and 2 for the one facing down.
    let mut level = FxHashMap::from_iter([(0u64, 1u64)]);
    for (column, row) in (0..WIDTH * HEIGHT).map(|cell| (cell / HEIGHT, cell % HEIGHT)) {
        let mut next = FxHashMap::default();
        for (state, ways) in level {
            let (shift, top) = (24 + 2 * row, state >> 32);
            for &(tile, right, bottom) in &fits[(3 * top + (state >> shift & 3)) as usize] {
                if state >> tile & 1 == 0
                    && (column + 1 < WIDTH || right == 0)
                    && (row + 1 < HEIGHT || bottom == 0)
                {
                    *next
                        .entry(
                            state & 0xFFFF_FFFF & !(3 << shift) | 1 << tile | right << shift | bottom << 32,
                        )
                        .or_insert(0) += ways;
                }
            }
        }
        level = next;
    }
    level.values().sum()
}
