//! A jigsaw in a book: its tiles to cut out, and the picture with each tile's number.

use crate::draw::art::Art;
use crate::draw::figures::photo::Photo;
use crate::draw::section::{Flow, Load, Panel, Section};
use crate::draw::{Drawing, Error, label};
use crate::jigsaw::{Layout, Picture};
use crate::text::plural;
use crate::tiles::Placement;
use crate::{Orientation, Size};

/// The pixels along a page at 300 to the inch, and along a tile of 100 mm.
const LONGEST_PICTURE: usize = 3200;
const LONGEST_TILE: usize = 1200;
/// The picture's longer side in a scene.
const LENGTH: f32 = 900.0;

impl Drawing {
    pub(crate) fn of_jigsaw(tiles: &[Picture]) -> Result<Self, Error> {
        let load = Load::of_pieces(tiles.len())?;
        let piece = |(number, tile): (usize, &Picture)| {
            let size = (tile.size().width as f32, tile.size().height as f32);
            let photo = Photo { art: Art::of(tile, LONGEST_TILE), size, labels: Vec::new(), columns: 1 };
            Panel::new(format!("#{number}"), photo)
        };
        let summary = format!("Make one picture of {}.", plural(tiles.len(), "tile"));
        let section = Section::new("Jigsaw", summary, load, (1..).zip(tiles).map(piece).collect());
        Ok(Self::of(Section { flow: Flow::Sheet(tiles.len()), ..section }))
    }

    pub(crate) fn of_rebuilt(
        picture: &Picture,
        layout: &Layout,
        warning: Option<&'static str>,
    ) -> Result<Self, Error> {
        let (Size { width, height }, board) = (picture.size(), layout.size());
        let (load, scale) = (Load::of_pieces(board.cells())?, LENGTH / width.max(height) as f32);
        let is_turned = layout.cells().flatten().any(|cell| cell.orientation != Orientation::UPRIGHT);
        let label = |Placement { tile, orientation }| match is_turned {
            true => format!("{tile}/{orientation}"),
            false => tile.to_string(),
        };
        let photo = Photo {
            art: Art::of(picture, LONGEST_PICTURE),
            size: (width as f32 * scale, height as f32 * scale),
            labels: layout.cells().map(|cell| cell.map(label).unwrap_or_default()).collect(),
            columns: board.width,
        };
        let turns = if is_turned { "/quarter turns clockwise" } else { "" };
        let summary = format!("{} board. Each tile has its number{turns}.", label::size(board));
        let has_flips = layout.cells().flatten().any(|cell| cell.orientation.is_flipped());
        let notes =
            Vec::from_iter(has_flips.then(|| "A tile with an f is mirrored left to right first.".into()));
        Ok(Self::of(Section {
            warning,
            notes,
            ..Section::new("Jigsaw", summary, load, vec![Panel::new("", photo)])
        }))
    }
}
