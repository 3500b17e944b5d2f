//! The table with which the vector kernels keep some of a bucket's pieces, without a branch.

use super::tables::LANES;

/// For each set of lanes, the shuffle that moves those 16-bit lanes to the front.
pub(super) static PACK: [[u16; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut packed) = (0, 0);
        while lane < LANES as u16 {
            if set >> lane & 1 == 1 {
                table[set][packed] = 0x0100 + 0x0202 * lane;
                packed += 1;
            }
            lane += 1;
        }
        set += 1;
    }
    table
};
