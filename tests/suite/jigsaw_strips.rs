//! Pictures that were cut into strips.

use crate::common::pictures::{all_ways, clouds, picture, scatter};
use crate::jigsaw::{MOVES, assert_rebuilt, cut, options, solve, tiles};
use crate::jigsaw_command::Desk;
use image::{DynamicImage, imageops};
use ninefold::jigsaw::{self, Options, Picture, Puzzle};
use ninefold::{Seed, Size};

/// Upright strips of these widths, shuffled.
fn uneven(image: &DynamicImage, widths: &[u32]) -> Vec<DynamicImage> {
    let starts = widths.iter().scan(0, |end, width| Some(std::mem::replace(end, *end + width)));
    let mut strips: Vec<_> = starts.zip(widths).collect();
    strips.sort_by_key(|strip| scatter([strip.0, 0, 0, 0]).to_bits());
    strips.into_iter().map(|(left, &width)| image.crop_imm(left, 0, width, image.height())).collect()
}

const WIDTHS: [u32; 12] = [5, 1, 9, 2, 2, 14, 3, 7, 1, 20, 6, 10];

#[test]
fn strips_come_back_as_a_row_or_a_column_from_files_or_a_sheet() {
    let image = clouds(60, 60, 1);
    for tile in ["2x60", "3x60", "12x60", "60x2", "60x5"] {
        for moves in MOVES {
            let cut = cut(tile, 0, moves);
            let shuffled = jigsaw::generate(&picture(&image), &cut, Seed::new(1)).unwrap();
            assert_rebuilt(&solve(vec![shuffled.sheet().unwrap()], &options(&cut)), &image, &cut);
            assert_rebuilt(&solve(shuffled.tiles, &options(&cut)), &image, &cut);
        }
    }
}

#[test]
fn strips_of_one_pixel_come_back_but_for_their_direction_which_a_pin_gives() {
    let image = clouds(70, 60, 2);
    for (tile, mirrored) in [("1x60", image.fliph()), ("70x1", image.flipv())] {
        let shuffled = jigsaw::generate(&picture(&image), &cut(tile, 0, MOVES[0]), Seed::new(1)).unwrap();
        for pictures in [vec![shuffled.sheet().unwrap()], shuffled.tiles] {
            let answer = solve(pictures.clone(), &Options::default());
            assert!(
                [picture(&image), picture(&mirrored)].contains(&answer.picture) && !answer.probably_wrong
            );
            let ends = [shuffled.layout.cells().next(), shuffled.layout.cells().last()];
            for (end, wanted) in ends.into_iter().zip([&image, &mirrored]) {
                let mut options = Options::default();
                options.fixes = vec![format!("1,1={}", end.unwrap().unwrap()).parse().unwrap()];
                assert_eq!(solve(pictures.clone(), &options).picture, picture(wanted));
            }
        }
    }
}

#[test]
fn blank_ends_do_not_fold_a_row_and_real_ones_make_rows() {
    let mut page = DynamicImage::new_rgb8(180, 90);
    imageops::replace(&mut page, &clouds(90, 70, 3), 0, 10);
    imageops::replace(&mut page, &clouds(90, 70, 4), 90, 10);
    assert_eq!(
        solve(tiles(&page, &cut("6x90", 0, MOVES[0])), &Options::default()).layout.size(),
        Size::new(30, 1)
    );
    let (image, cut) = (clouds(120, 120, 5), cut("10x40", 0, MOVES[0]));
    assert_rebuilt(&solve(tiles(&image, &cut), &Options::default()), &image, &cut);
}

#[test]
fn strips_may_have_unequal_widths() {
    let image = clouds(80, 64, 6);
    let strips = uneven(&image, &WIDTHS);
    let answer = solve(strips.iter().map(picture).collect(), &Options::default());
    assert_eq!((&answer.picture, answer.probably_wrong), (&picture(&image), false));
    for (strip, at) in strips.iter().zip(&answer.positions) {
        assert_eq!(image.crop_imm(at.x as u32, at.y as u32, strip.width(), 64), *strip);
    }
    let level = strips.iter().map(|strip| picture(&strip.rotate90())).collect();
    assert_eq!(solve(level, &Options::default()).picture, picture(&image.rotate90()));
    let wide = uneven(&image, &[25, 31, 24]).iter().map(picture).collect();
    assert_eq!(solve(wide, &Options::default()).picture, picture(&image));

    let turned: Vec<Picture> = (0..12).map(|index| picture(&all_ways(&strips[index])[index % 4])).collect();
    assert!(Puzzle::new(turned.clone(), &Options::default()).is_err());
    let cut = cut("1", 0, (true, false));
    assert_rebuilt(&solve(turned, &options(&cut)), &image, &cut);
}

#[test]
fn the_command_reads_solves_and_applies_unequal_strips() {
    let (desk, image) = (Desk::new(), clouds(80, 64, 7));
    desk.write("in/.keep", "");
    for (index, strip) in uneven(&image, &WIDTHS).iter().enumerate() {
        strip.save(desk.path(&format!("in/{index}.png"))).unwrap();
    }
    assert!(desk.run("read jigsaw @in").ok().starts_with("12 strips of 1x64 to 20x64 pixels"));
    desk.write("layout.json", desk.run("solve jigsaw @in --json").ok());
    desk.run("solve jigsaw @in --apply @layout.json -o @back.png").ok();
    assert_eq!(desk.image("back.png"), image);
    desk.run("solve jigsaw @in --size 6x2").refused(&["one line", "12x1"]);
    desk.run("solve jigsaw @in --overlap 1").refused(&["can't overlap"]);
    desk.write("rows.txt", "1 2 3 4 5 6\n7 8 9 10 11 12");
    desk.run("solve jigsaw @in --apply @rows.txt").refused(&["12x1", "6x2"]);
}
