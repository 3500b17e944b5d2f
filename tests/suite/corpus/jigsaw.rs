//! Jigsaws of real photos.

use ninefold::jigsaw::{self, Accuracy, Answer, Cut, Format, Options, Picture, Puzzle};
use ninefold::{Seed, Size};

/// The photos whose names start with `prefix`.
fn photos(prefix: &str) -> Vec<Picture> {
    let corpus = super::folder();
    let files = std::fs::read_dir(corpus.join("jigsaw")).unwrap().map(Result::unwrap);
    let chosen =
        files.filter(|file| file.path().is_file() && file.file_name().to_string_lossy().starts_with(prefix));
    let photos: Vec<_> =
        chosen.map(|file| Picture::decode(&std::fs::read(file.path()).unwrap()).unwrap()).collect();
    assert!(!photos.is_empty());
    photos
}

fn cut(tile: usize, overlap: usize, rotate: bool) -> Cut {
    let mut cut = Cut::new(Size::new(tile, tile));
    (cut.overlap, cut.rotate) = (overlap, rotate);
    cut
}

/// Solves with nothing given but whether tiles turn.
fn rebuild(photo: &Picture, cut: &Cut, save: Format) -> (Answer, Accuracy) {
    let tiles = jigsaw::generate(photo, cut, Seed::new(1)).unwrap().tiles;
    let tiles = tiles.iter().map(|tile| Picture::decode(&tile.encode(save).unwrap()).unwrap()).collect();
    let mut options = Options::default();
    options.rotate = cut.rotate;
    let answer = Puzzle::new(tiles, &options).unwrap().solve().unwrap();
    let accuracy = jigsaw::check(photo, &answer.picture, cut).unwrap();
    (answer, accuracy)
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn small_tiles_of_each_mit_photo_come_together() {
    for photo in photos("mit-") {
        for rotate in [false, true] {
            let (answer, accuracy) = rebuild(&photo, &cut(28, 0, rotate), Format::Png);
            assert!(accuracy.neighbor() >= 0.95 && !answer.probably_wrong, "{accuracy:?}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn overlapping_jpeg_tiles_all_find_their_places() {
    for photo in photos("c") {
        let (answer, accuracy) = rebuild(&photo, &cut(64, 8, true), Format::Jpeg { quality: 85 });
        assert!(accuracy.is_perfect() && answer.overlap == 8, "{accuracy:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn lossless_overlaps_all_match() {
    for photo in photos("") {
        for overlap in [1, 8] {
            let (answer, accuracy) = rebuild(&photo, &cut(40, overlap, true), Format::Png);
            assert!(answer.exact && answer.overlap == overlap && accuracy.direct() >= 0.95, "{accuracy:?}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn a_sheet_shows_its_tile_size_and_a_whole_photo_shows_none() {
    for photo in photos("") {
        assert!(Puzzle::new(vec![photo.clone()], &Options::default()).is_err());
        let cut = cut(56, 0, false);
        let sheet = jigsaw::generate(&photo, &cut, Seed::new(1)).unwrap().sheet().unwrap();
        assert_eq!(Puzzle::new(vec![sheet], &Options::default()).unwrap().solve().unwrap().tile, cut.tile);
    }
}
