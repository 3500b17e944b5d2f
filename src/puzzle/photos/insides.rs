//! Checks a picture of trimmed photos. It doesn't show their borders, so a backtracking search looks for
//! photos that have those insides and also agree where they overlap.

use rustc_hash::FxHashMap;

use super::album::{Album, part};
use super::picture::Picture;
use crate::budget::Budget;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::Size;
use crate::outcome::Verdict;

/// One way for a photo to lie. Photos that are turns of one another are one `class`.
struct Face {
    class: usize,
    cells: Vec<u32>,
}

/// Judges a picture that is known to be made of the `insides` of `album`, each once.
pub(super) fn judge(album: &Album, insides: &Album, picture: &Picture, budget: &Budget) -> Verdict {
    let (side, inner) = (album.side, Size::new(insides.side, insides.side));
    let board = Size::new(picture.size.width / inner.width, picture.size.height / inner.height);
    let (column, row) = (Size::new(album.overlap, side), Size::new(side, album.overlap));
    let (faces, mut unused) = faces(album);

    // The faces by their inside and by what they share with the photo before: to the left, above, or none.
    let mut fitting = FxHashMap::<_, Vec<&Face>>::default();
    for face in &faces {
        let inside = part(&face.cells, side, (side - inner.width) / 2 * (side + 1), inner);
        for (way, shared) in [Size::new(0, 0), column, row].into_iter().enumerate() {
            fitting.entry((inside.clone(), way, part(&face.cells, side, 0, shared))).or_default().push(face);
        }
    }
    let bottom = |face: &Face| part(&face.cells, side, album.stride() * side, row);
    let candidates = |laid: &[&Face]| {
        let cell = laid.len();
        let above = cell.checked_sub(board.width).map(|above| bottom(laid[above]));
        let (way, shared) = match cell % board.width {
            0 => above.clone().map_or((0, Vec::new()), |above| (2, above)),
            _ => (1, part(&laid[cell - 1].cells, side, album.stride(), column)),
        };
        let inside = part(&picture.cells, picture.size.width, insides.corner(board, cell), inner);
        let found = fitting.get(&(inside, way, shared)).into_iter().flatten().copied();
        found.filter(move |face| above.as_ref().is_none_or(|above| face.cells.starts_with(above)))
    };

    let (mut laid, mut furthest) = (Vec::<&Face>::new(), 0);
    let mut untried = vec![candidates(&laid)];
    while let Some(choices) = untried.last_mut() {
        if budget.should_stop() {
            return Verdict::Unproven;
        }
        if let Some(face) = choices.find(|face| unused[face.class] > 0) {
            unused[face.class] -= 1;
            laid.push(face);
            if laid.len() == board.cells() {
                return Verdict::Right;
            }
            furthest = furthest.max(laid.len());
            untried.push(candidates(&laid));
        } else {
            untried.pop();
            laid.pop().into_iter().for_each(|face| unused[face.class] += 1);
        }
    }
    let place = picture.size.place(insides.corner(board, furthest));
    Verdict::Wrong(format!("a seam doesn't match: no photo with the inside at {place} meets those before it"))
}

/// Every different face, and the number of photos in each class.
fn faces(album: &Album) -> (Vec<Face>, Vec<usize>) {
    let (mut faces, mut photos, mut classes) = (Vec::new(), Vec::new(), FxHashMap::default());
    for tile in (0..album.len() as u32).map(TileId) {
        let mut ways: Vec<_> =
            album.orientations().map(|orientation| album.face(Placed { tile, orientation })).collect();
        ways.sort_unstable();
        ways.dedup();
        let class = *classes.entry(ways[0].clone()).or_insert(photos.len());
        if class == photos.len() {
            photos.push(0);
            faces.extend(ways.into_iter().map(|cells| Face { class, cells }));
        }
        photos[class] += 1;
    }
    (faces, photos)
}
