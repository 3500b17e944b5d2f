//! Colors differ in more than hue, and the halves of a designer's picture join.

use std::collections::BTreeSet;

use super::reader::{Inlay, Point};
use super::{book, printed};
use crate::common::pictures::clouds;

fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// The middle of the edge that a triangle lies on.
fn middle(inlay: &Inlay) -> Point {
    ((inlay.outline[0].0 + inlay.outline[1].0) / 2.0, (inlay.outline[0].1 + inlay.outline[1].1) / 2.0)
}

/// Whether a picture's top is on the side of the edge that its triangle is.
fn shows_top(inlay: &Inlay) -> bool {
    distance(inlay.corners[0], inlay.outline[2]) < distance(inlay.corners[2], inlay.outline[2])
}

fn folder_of(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, seed) in names.iter().zip(1..) {
        clouds(10 * seed, 24, seed).save(folder.path().join(format!("{name}.png"))).unwrap();
    }
    folder
}

#[test]
fn each_color_has_its_label_and_a_texture_of_its_own() {
    let page = &book("read tetravex", "0123 4567 8901 2345")[0];
    let label = |inlay: &Inlay| {
        let nearest = |text: &&(String, Point)| distance(text.1, middle(inlay)) as u32;
        page.texts.iter().min_by_key(nearest).unwrap().0.clone()
    };
    assert_eq!(page.inlays.iter().map(label).collect::<String>(), "0123456789012345");
    let pairs: BTreeSet<_> = page.inlays.iter().map(|inlay| (label(inlay), &inlay.object)).collect();
    let textures: BTreeSet<_> = pairs.iter().map(|pair| pair.1).collect();
    assert_eq!((pairs.len(), textures.len()), (10, 10));
}

#[test]
fn the_halves_of_a_picture_join_across_every_edge_of_the_answer() {
    let folder = folder_of(&["fox", "frog", "Hare", "owl"]);
    let pages = book(&format!("solve edges puzzles/animals.csv --picture {}", folder.path().display()), "");
    let (inlays, mut seams) = (&pages[1].inlays, 0);
    assert_eq!(inlays.iter().map(|inlay| &inlay.object).collect::<BTreeSet<_>>().len(), 4);
    for (index, one) in inlays.iter().enumerate() {
        for other in inlays[..index].iter().filter(|other| distance(middle(one), middle(other)) < 0.01) {
            assert!(one.object == other.object && shows_top(one) != shows_top(other));
            assert!(one.corners.iter().zip(other.corners).all(|(&own, other)| distance(own, other) < 0.01));
            seams += 1;
        }
    }
    assert_eq!(seams, 12);
}

#[test]
fn the_top_of_a_picture_goes_to_the_half_that_is_named_for_it() {
    let folder = folder_of(&["picture"]);
    for (tile, options, color) in [
        ("fox/head fox/tail fox/tail fox/head", "", "fox"),
        ("star_top star_bottom star_bottom star_top", "--halves", "Star"),
        ("3 -3 -3 3", "--halves", "3"),
        ("AaaA", "", "A"),
    ] {
        let picture = format!("{color}={}", folder.path().join("picture.png").display());
        let page = &book(&format!("read edges {options} --picture {picture}"), tile)[0];
        assert_eq!(
            page.inlays.iter().map(shows_top).collect::<Vec<_>>(),
            [true, false, false, true],
            "{tile}"
        );
    }
}

#[test]
fn a_picture_for_no_color_is_told_of() {
    let run = |names: &[&str]| {
        let folder = folder_of(names);
        printed(&format!("solve edges puzzles/animals.csv --picture {}", folder.path().display()), "").0
    };
    run(&["cat"]).refused(&["`cat`", "`fox`, `frog`, `hare`, `owl`"]);
    run(&["fox", "FOX"]).refused(&["two pictures"]);
    let partly = run(&["cat", "fox"]);
    assert!(partly.code == 0 && partly.err.contains("`cat`, which no tile has"), "{partly:?}");
}
