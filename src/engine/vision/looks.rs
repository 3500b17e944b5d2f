//! Groups the cells of a lattice by their looks, and checks each against the typical cell of its group.
//!
//! A cell's color is the median of samples from a disc, so a pointer or a small mark doesn't move it. The samples then
//! vote one by one, which tells a cell that is partly covered from one that is partly the other color.

use super::board::Doubt;
use super::guesses::Guesses;
use super::lattice::Lattice;
use super::raster::{Raster, Rgb, chroma, distance, least, luma, median};
use super::single_linkage::groups;

/// The share of a cell that its look is taken from, and that for a lamp in the middle of a cell.
pub(super) const FACE: f32 = 0.85;
pub(super) const LAMP: f32 = 0.3;
/// Cells no further apart in color than this all look alike.
const ALIKE: f32 = 12.0;
/// How far a lone cell may be from its look, as under the pointer, in shares of the way to the next look.
const HIGHLIGHT: f32 = 0.2;

pub(super) struct Looks {
    /// The dullest first.
    pub(super) colors: Vec<Rgb>,
    /// For each cell, an index into the colors.
    pub(super) cells: Vec<usize>,
    /// Whether most cells are like the others of their look all over, as keys with their labels are not.
    pub(super) are_plain: bool,
}

/// The colors at the points of a 7×7 grid that lie in a disc, whose diameter is this share of the cell.
pub(super) fn samples(raster: &Raster, lattice: &Lattice, cell: usize, share: f32) -> Vec<Rgb> {
    let (center, step) = (
        lattice.center(cell),
        [0, 1].map(|axis| (lattice.extent[axis].min(0.88 * lattice.pitch[axis]) - 2.0) * share / 7.0),
    );
    let points = (-3..=3).flat_map(|y| (-3..=3).map(move |x| [x, y])).filter(|[x, y]| x * x + y * y <= 10);
    let color = |point: [i32; 2]| {
        raster.around([0, 1].map(|axis| center[axis] + point[axis] as f32 * step[axis]), step[0].min(step[1]))
    };
    points.map(color).collect()
}

/// How much a color looks switched on.
pub(super) fn vividness(color: Rgb) -> f32 {
    luma(color) + chroma(color)
}

pub(super) fn read(
    raster: &Raster,
    lattice: &Lattice,
    share: f32,
    most: usize,
    guesses: &mut Guesses,
) -> Result<Looks, Doubt> {
    let patches: Vec<_> =
        (0..lattice.size.cells()).map(|cell| samples(raster, lattice, cell, share)).collect();
    let colors: Vec<_> = patches.iter().map(|patch| median(patch.iter().copied())).collect();
    let color_of = |group: &[usize]| median(group.iter().map(|&cell| colors[cell]));
    let spread = colors.iter().map(|&color| distance(color, colors[0])).fold(0.0, f32::max);
    let mut groups = groups(&colors, if spread < ALIKE { ALIKE } else { (0.1 * spread).clamp(5.0, 20.0) });

    let is_rare = |group: &[usize]| group.len() <= 1 + colors.len() / 12;
    while groups.len() > most {
        let (odd, count) = (groups.pop().unwrap_or_default(), groups.len() + 1);
        let mut ways: Vec<_> =
            (0..groups.len()).map(|at| (distance(color_of(&groups[at]), color_of(&odd)), at)).collect();
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let doubt = Doubt::TooManyLooks(lattice.size, odd[0], count);
        if !is_rare(&odd) {
            return Err(doubt);
        }
        if ways[0].0 > HIGHLIGHT * ways[1].0 {
            // Any other rare look may be the false one instead.
            let rare = groups.iter().filter(|group| is_rare(group)).flatten();
            guesses.make(rare.chain(&odd).copied(), doubt)?;
        }
        groups[ways[0].1].extend(odd);
    }
    groups.sort_by(|a, b| vividness(color_of(a)).total_cmp(&vividness(color_of(b))));

    let typical: Vec<Vec<Rgb>> = groups
        .iter()
        .map(|group| {
            (0..patches[0].len()).map(|at| median(group.iter().map(|&cell| patches[cell][at]))).collect()
        })
        .collect();
    let looks: Vec<_> = groups.iter().map(|group| color_of(group)).collect();
    let (mut cells, mut marked, mut has_oddity) = (vec![0; colors.len()], 0, false);
    for (look, group) in groups.iter().enumerate() {
        let others = || (0..looks.len()).filter(|&other| other != look);
        let gap =
            least(others().map(|other| distance(looks[look], looks[other])), |&gap| gap).unwrap_or(100.0);
        for &cell in group {
            let is_like = |look: usize, at: usize, share: f32| {
                distance(patches[cell][at], typical[look][at]) < share * gap
            };
            let count = patches[cell].len();
            let strays: Vec<_> = (0..count).filter(|&at| !is_like(look, at, 0.3)).collect();
            let defectors =
                strays.iter().filter(|&&at| others().any(|other| is_like(other, at, 0.2))).count();
            if 5 * strays.len() > 2 * count
                || 5 * defectors > count
                || distance(colors[cell], looks[look]) > 0.3 * gap
            {
                guesses.make([cell], Doubt::Unclear(lattice.size, cell))?;
            }
            cells[cell] = look;
            if guesses.has(cell) {
                continue;
            }
            marked += usize::from((0..count).any(|at| distance(patches[cell][at], typical[look][at]) > 40.0));
            // A look of one or two cells is its own typical cell, so only plainness vouches for it.
            let blots = patches[cell]
                .iter()
                .filter(|&&color| distance(color, colors[cell]) > (0.3 * gap).clamp(30.0, 70.0));
            has_oddity |= group.len() < 3 && blots.count() > 1;
        }
    }
    Ok(Looks { colors: looks, are_plain: !has_oddity && marked <= 1 + cells.len() / 4, cells })
}
