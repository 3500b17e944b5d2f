//! Mosaics of real photographs.

use ninefold::jigsaw::{Options, Picture, Puzzle};

use crate::common::camera::Camera;
use crate::common::pictures::picture;
use crate::common::table;

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn microscope_tiles_lie_within_three_pixels_of_where_fiji_has_them() {
    let folder = super::folder().join("jigsaw/microscope");
    let rows = table(folder.join("positions.tsv"));
    let read = |row: &Vec<String>| {
        Picture::decode(&std::fs::read(folder.join("tiles").join(&row[0])).unwrap()).unwrap()
    };
    let answer = Puzzle::new(rows.iter().map(read).collect(), &Options::default()).unwrap().solve().unwrap();
    assert!(!answer.probably_wrong && answer.positions.len() == 12);
    for (row, at) in rows.iter().zip(&answer.positions) {
        let [x, y] = [1, 2].map(|column| row[column].parse::<f64>().unwrap());
        assert!((x - at.x as f64).hypot(y - at.y as f64) <= 3.0, "{row:?} is at {at:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn nine_in_ten_photos_come_back_from_uneven_noisy_tiles() {
    let files = std::fs::read_dir(super::folder().join("jigsaw")).unwrap().map(|entry| entry.unwrap().path());
    let verdicts: Vec<_> = files
        .filter(|path| path.is_file())
        .map(|path| {
            let shots = Camera::usual(128, 24, 4).shoot(&image::open(path).unwrap(), 1);
            let puzzle = Puzzle::new(shots.tiles.iter().map(picture).collect(), &Options::default()).unwrap();
            shots.are_in_order(&puzzle.solve().unwrap())
        })
        .collect();
    assert!(
        !verdicts.is_empty() && 10 * verdicts.iter().filter(|&&right| right).count() >= 9 * verdicts.len()
    );
}
