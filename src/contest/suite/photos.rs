//! The tests of the photos, a picture each. Most are painted cell by cell and cut up, so the picture is the answer.

use super::{Maker, Plan, Texts};
use crate::contest::inputs::nine_photos;
use crate::photos::{Puzzle, Recipe};
use crate::random::SeededRng;
use crate::{Demands, Orientation, Size, Solutions};

/// Row by row.
type Picture = [[u32; 10]; 10];

/// For each photo in file order, its place in the picture and the quarter turns that it is given.
type Shuffle = [(usize, u8); 9];

const FACE: [&[u8; 10]; 10] = [
    b"1199999911",
    b"1911111191",
    b"9111111119",
    b"9119119119",
    b"9111111119",
    b"9111111119",
    b"9119119119",
    b"9111991119",
    b"1911111191",
    b"1199999911",
];
const SAMPLE: Shuffle = [(0, 0), (1, 3), (2, 2), (4, 0), (6, 3), (3, 2), (8, 3), (5, 3), (7, 0)];

pub(super) const PLANS: &[Plan] = &[
    ("sample", "the statement's example", |_| {
        cut(&FACE.map(|row| row.map(|digit| (digit - b'0').into())), SAMPLE)
    }),
    ("nothing-to-do", "the photos are in their places, and upright", |maker| {
        cut(&paint(maker, any_color), std::array::from_fn(|place| (place, 0)))
    }),
    ("reversed", "the photos are in reverse order, and turned three ways", |maker| {
        cut(&paint(maker, any_color), std::array::from_fn(|index| (8 - index, 1 + index as u8 % 3)))
    }),
    ("all-zero", "every cell is 0", |maker| painted(maker, |_, _, _| 0)),
    ("all-largest", "every cell is 99, the longest answer", |maker| painted(maker, |_, _, _| 99)),
    ("all-alike", "one photo nine times, turned at random", |maker| {
        let motif = paint(maker, any_color);
        painted(maker, |_, row, column| motif[row % 3][column % 3])
    }),
    ("symmetric", "each photo looks the same when it is turned", |maker| {
        let colors = paint(maker, any_color);
        painted(maker, |_, row, column| match (row % 3, column % 3) {
            (0, 0) => colors[9][9],
            (0, _) | (_, 0) => colors[9][8],
            _ => colors[row / 3][column / 3],
        })
    }),
    ("blank-seams", "every border is blank, so any order fits", |maker| {
        painted(maker, |rng, row, column| if row % 3 == 0 || column % 3 == 0 { 0 } else { rng.below(100) })
    }),
    ("only-corners", "borders differ only at their ends", |maker| {
        painted(
            maker,
            |rng, row, column| if (row % 3 == 0) == (column % 3 == 0) { rng.below(100) } else { 0 },
        )
    }),
    ("only-middles", "borders differ only between their ends", |maker| {
        painted(maker, |rng, row, column| if row % 3 == 0 && column % 3 == 0 { 0 } else { rng.below(100) })
    }),
    ("ones-and-elevens", "borders look alike once their numbers are run together", |maker| {
        painted(maker, |rng, _, _| rng.pick(&[1, 11]))
    }),
    ("two-colors", "many borders match by chance", |maker| painted(maker, |rng, _, _| rng.below(2))),
    ("two-colors", "many borders match by chance", |maker| painted(maker, |rng, _, _| 98 + rng.below(2))),
    ("three-colors", "some borders match by chance", |maker| painted(maker, |rng, _, _| rng.below(3))),
    ("random", "ten colors", |maker| painted(maker, |rng, _, _| rng.below(10))),
    ("random", "a hundred colors", |maker| painted(maker, any_color)),
    ("unique", "few sorts of border, and one solution", |maker| hard(maker, Solutions::One)),
    ("slow-by-rows", "against a backtracker that starts in a corner", |maker| {
        hard(maker, Solutions::AtLeastOne)
    }),
    ("slow-from-middle", "against one that starts in a corner or in the middle", cornered),
];

fn hard(maker: &mut Maker<'_>, solutions: Solutions) -> Texts {
    let demands = Demands { hard: true, solutions };
    maker.generated::<Puzzle>(&Recipe { demands, ..Recipe::default() })
}

/// All borders are blank but the four of one photo. Only two others match those, so it must lie in a corner, with them.
/// A search lays those two elsewhere first, and learns that at its last cell. The shuffle is from a local search.
fn cornered(maker: &mut Maker<'_>) -> Texts {
    let colors = maker.rng.permutation(100);
    let picture = paint(maker, |rng, row, column| match (row % 3 == 0, column % 3 == 0) {
        (false, false) => rng.below(100),
        (level, upright) => colors[usize::from(level != upright && row <= 3 && column <= 3)] as u32,
    });
    cut(&picture, [(1, 1), (3, 2), (0, 0), (7, 0), (2, 3), (5, 3), (6, 2), (8, 3), (4, 2)])
}

fn any_color(rng: &mut SeededRng, _: usize, _: usize) -> u32 {
    rng.below(100)
}

fn paint(maker: &mut Maker<'_>, color: impl Fn(&mut SeededRng, usize, usize) -> u32) -> Picture {
    std::array::from_fn(|row| std::array::from_fn(|column| color(&mut maker.rng, row, column)))
}

/// A picture with the `color` of each row and column, shuffled at random.
fn painted(maker: &mut Maker<'_>, color: impl Fn(&mut SeededRng, usize, usize) -> u32) -> Texts {
    let (picture, places) = (paint(maker, color), maker.rng.permutation(9));
    cut(&picture, std::array::from_fn(|index| (places[index], maker.rng.below(4) as u8)))
}

fn cut(picture: &Picture, shuffle: Shuffle) -> Texts {
    let mut cells = vec![0; 9 * 16];
    for (photo, (place, turns)) in cells.chunks_mut(16).zip(shuffle) {
        for cell in 0..16 {
            photo[Orientation::new(turns, false).move_cell(Size::new(4, 4), cell)] =
                picture[place / 3 * 3 + cell / 4][place % 3 * 3 + cell % 4];
        }
    }
    let rows = picture.map(|row| row.map(|color| color.to_string()).join(" "));
    Ok((nine_photos(cells).to_string(), rows.join("\n")))
}
