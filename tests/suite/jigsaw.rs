//! The jigsaw library, on pictures that are drawn here.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::common::pictures::{all_ways, clouds, deep_clouds, picture, snow};
use image::{DynamicImage, GenericImage, Pixel, Rgba, imageops};
use ninefold::jigsaw::{self, Answer, Cut, Format, Options, Picture, Puzzle};
use ninefold::{Budget, Outcome, Seed, Size};

pub const MOVES: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

pub fn cut(tile: &str, overlap: usize, (rotate, flips): (bool, bool)) -> Cut {
    let mut cut = Cut::new(tile.parse().unwrap());
    (cut.overlap, cut.rotate, cut.flips) = (overlap, rotate, flips);
    cut
}

/// What a user who knows only how tiles were moved would say.
pub fn options(cut: &Cut) -> Options {
    let mut options = Options::default();
    (options.rotate, options.flips) = (cut.rotate, cut.flips);
    options
}

pub fn tiles(image: &DynamicImage, cut: &Cut) -> Vec<Picture> {
    jigsaw::generate(&picture(image), cut, Seed::new(1)).unwrap().tiles
}

pub fn solve(tiles: Vec<Picture>, options: &Options) -> Answer {
    Puzzle::new(tiles, options).unwrap().solve().unwrap()
}

pub fn as_jpeg(tiles: Vec<Picture>, quality: u8) -> Vec<Picture> {
    tiles
        .iter()
        .map(|tile| Picture::decode(&tile.encode(Format::Jpeg { quality }).unwrap()).unwrap())
        .collect()
}

/// Asserts the very pixels of `image`, turned or mirrored only as far as `cut` leaves that open.
#[track_caller]
pub fn assert_rebuilt(answer: &Answer, image: &DynamicImage, cut: &Cut) {
    let open =
        |way: usize| way == 0 || (cut.flips || way < 4) && (cut.rotate || cut.flips && way.is_multiple_of(2));
    let found =
        all_ways(image).iter().enumerate().any(|(way, image)| open(way) && picture(image) == answer.picture);
    assert!(found, "{cut:?} gave {answer:?}");
    assert!(!answer.probably_wrong && answer.overlap == cut.overlap, "{cut:?} gave {answer:?}");
}

#[test]
fn tiles_that_only_touch_come_back() {
    let image = clouds(112, 80, 1);
    for (moves, tile) in MOVES.into_iter().flat_map(|moves| [(moves, "16"), (moves, "14x20")]) {
        let cut = cut(tile, 0, moves);
        let answer = solve(tiles(&image, &cut), &options(&cut));
        assert_rebuilt(&answer, &image, &cut);
        assert!(answer.confidence == 1.0 && answer.doubtful_seams.is_empty() && !answer.exact);
    }
}

#[test]
fn the_smallest_boards_and_single_rows_come_back() {
    for (columns, rows) in [(2, 1), (1, 2), (3, 1), (2, 2), (3, 3), (1, 7), (13, 1)] {
        for (overlap, rotate) in [(0, false), (0, true), (3, false), (3, true)] {
            let length = |tiles: u32| tiles * (32 - overlap) + overlap;
            let (image, cut) =
                (clouds(length(columns), length(rows), 2), cut("32", overlap as usize, (rotate, false)));
            assert_rebuilt(&solve(tiles(&image, &cut), &options(&cut)), &image, &cut);
        }
    }
}

#[test]
fn a_sheet_shows_its_own_tile_size() {
    let image = clouds(144, 96, 3);
    for (tile, rotate) in [("12", true), ("24", false), ("48", false), ("18x16", true), ("6x96", false)] {
        let cut = cut(tile, 0, (rotate, false));
        let sheet = jigsaw::generate(&picture(&image), &cut, Seed::new(4)).unwrap().sheet().unwrap();
        let answer = solve(vec![sheet], &options(&cut));
        assert_eq!((answer.tile, answer.picture.size()), (cut.tile, Size::new(144, 96)));
        assert_rebuilt(&answer, &image, &cut);
    }
}

#[test]
fn a_sheet_need_not_have_the_shape_of_its_picture() {
    let (image, mut sheet) = (clouds(96, 64, 4), DynamicImage::new_rgb8(48, 128));
    for place in 0..24 {
        let cell = place * 7 % 24;
        sheet
            .copy_from(&image.crop_imm(cell % 6 * 16, cell / 6 * 16, 16, 16), place % 3 * 16, place / 3 * 16)
            .unwrap();
    }
    assert_eq!(solve(vec![picture(&sheet)], &Options::default()).picture, picture(&image));
}

#[test]
fn lossless_overlaps_come_back_pixel_for_pixel_even_from_snow() {
    for (moves, (width, height), overlap) in MOVES.into_iter().flat_map(|moves| {
        [((12, 12), 1), ((12, 12), 2), ((12, 12), 9), ((14, 9), 1), ((9, 14), 4)]
            .map(|(tile, overlap)| (moves, tile, overlap))
    }) {
        let image = snow(6 * (width - overlap) + overlap, 4 * (height - overlap) + overlap);
        let cut = cut(&format!("{width}x{height}"), overlap as usize, moves);
        let answer = solve(tiles(&image, &cut), &options(&cut));
        assert_rebuilt(&answer, &image, &cut);
        assert!(answer.exact && answer.confidence == 1.0);
    }
}

#[test]
fn every_color_type_keeps_its_depth() {
    let deep = deep_clouds(62, 47, 5);
    let mut veiled = deep.to_rgba16();
    veiled.pixels_mut().for_each(|pixel| pixel[3] = pixel[1]);
    let veiled = DynamicImage::from(veiled);
    let mut dim = deep.to_luma16();
    dim.pixels_mut().for_each(|pixel| pixel[0] >>= 7);
    let images = [
        deep.to_luma8().into(),
        dim.into(),
        veiled.to_luma_alpha8().into(),
        veiled.to_rgba8().into(),
        veiled,
        deep,
    ];
    for image in images {
        let overlapping = cut("17", 2, (true, false));
        assert_rebuilt(&solve(tiles(&image, &overlapping), &options(&overlapping)), &image, &overlapping);
        let (image, touching) = (image.crop_imm(0, 0, 60, 40), cut("20", 0, (false, false)));
        assert_rebuilt(&solve(tiles(&image, &touching), &options(&touching)), &image, &touching);
    }
}

#[test]
fn best_fit_decides_where_the_overlaps_are_blank() {
    // A white line under every overlap makes all sides match, and only what lies behind them can tell.
    let mut image = clouds(81, 61, 6);
    for (x, y) in
        (0..81).flat_map(|x| (0..61).map(move |y| (x, y))).filter(|(x, y)| x % 20 == 0 || y % 20 == 0)
    {
        image.put_pixel(x, y, Rgba([255; 4]));
    }
    let cut = cut("21", 1, (false, false));
    let mut options = options(&cut);
    options.overlap = Some(1);
    let answer = solve(tiles(&image, &cut), &options);
    assert!(answer.exact);
    assert_eq!(answer.picture, picture(&image));
}

#[test]
fn a_picture_that_is_half_blank_comes_back_exactly() {
    let mut image = DynamicImage::new_rgb8(142, 114);
    imageops::replace(&mut image, &clouds(142, 50, 7), 0, 64);
    let cut = cut("16", 2, (true, false));
    let answer = solve(tiles(&image, &cut), &options(&cut));
    assert!(answer.exact && answer.overlap == 2);
    assert_rebuilt(&answer, &image, &cut);
}

#[test]
fn jpeg_tiles_find_their_places_and_their_overlap() {
    for overlap in [0, 3, 8] {
        let (image, cut) = (clouds(200, 140, 8), cut("32", overlap, (true, false)));
        let answer = solve(as_jpeg(tiles(&image, &cut), 85), &options(&cut));
        assert_eq!((answer.overlap, answer.exact, answer.probably_wrong), (overlap, false, false));
        assert!(jigsaw::check(&picture(&image), &answer.picture, &cut).unwrap().is_perfect(), "{overlap}");
    }
}

#[test]
fn colors_that_bled_across_a_sheets_cuts_do_not_mislead() {
    // As JPEG does, keep each pixel's brightness and blur its color.
    let cut = cut("20", 0, (false, false));
    let shuffled = jigsaw::generate(&picture(&clouds(200, 160, 15)), &cut, Seed::new(1)).unwrap();
    let sharp = image::RgbaImage::from_raw(200, 160, shuffled.sheet().unwrap().to_rgba()).unwrap();
    let mut bled = imageops::blur(&sharp, 1.0);
    for (blurred, sharp) in bled.pixels_mut().zip(sharp.pixels()) {
        let lost = i16::from(sharp.to_luma()[0]) - i16::from(blurred.to_luma()[0]);
        blurred.apply_without_alpha(|level| (i16::from(level) + lost).clamp(0, 255) as u8);
    }
    let answer = solve(vec![picture(&bled.into())], &Options::default());
    assert_eq!((answer.layout, answer.overlap), (shuffled.layout, 0));
}

#[test]
fn rows_that_nothing_ties_together_get_a_warning_even_if_exact() {
    let mut page = DynamicImage::new_rgb8(142, 86);
    for row in 0..6 {
        imageops::replace(&mut page, &clouds(142, 8, row), 0, i64::from(row) * 14 + 4);
    }
    let cut = cut("16", 2, (true, false));
    let answer = solve(tiles(&page, &cut), &options(&cut));
    assert!(answer.exact && answer.probably_wrong, "{answer:?}");
}

#[test]
fn oblong_tiles_may_arrive_either_way_round() {
    for overlap in [0, 2] {
        let (image, cut) = (
            clouds(5 * (24 - overlap) + overlap, 4 * (16 - overlap) + overlap, 9),
            cut("24x16", overlap as usize, (true, false)),
        );
        let corner = |cell: u32| (cell % 5 * (24 - overlap), cell / 5 * (16 - overlap));
        let loose: Vec<_> = (0..20)
            .map(|cell| {
                all_ways(&image.crop_imm(corner(cell).0, corner(cell).1, 24, 16))
                    .swap_remove(cell as usize * 7 % 4)
            })
            .collect();
        let mut options = options(&cut);
        options.size = Some(Size::new(5, 4));
        let answer = solve(loose.iter().map(picture).collect(), &options);
        assert_rebuilt(&answer, &image, &cut);
        // The layout tells how to turn each tile as it came.
        let corner = answer.layout.cells().next().unwrap().unwrap();
        let first =
            picture(&all_ways(&loose[corner.tile as usize - 1])[usize::from(corner.orientation.turns())]);
        assert_eq!(first.to_rgba()[..4 * 24], answer.picture.to_rgba()[..4 * 24]);
    }
}

#[test]
fn missing_tiles_leave_holes_and_nothing_else_moves() {
    for overlap in [0, 2] {
        let cut = cut("16", overlap, (false, false));
        let shuffled = jigsaw::generate(&picture(&clouds(144, 114, 10)), &cut, Seed::new(1)).unwrap();
        let kept = shuffled.tiles.len() - 3;
        let answer = solve(shuffled.tiles[..kept].to_vec(), &Options::default());
        let expected =
            shuffled.layout.cells().map(|cell| cell.filter(|placement| placement.tile as usize <= kept));
        assert!(answer.layout.cells().eq(expected), "{}", answer.layout);
        assert_eq!(answer.layout.to_string().matches('-').count(), 3);
    }
}

#[test]
fn wrong_results_say_so_and_name_the_missing_option() {
    let image = clouds(160, 128, 11);
    for moves in &MOVES[1..] {
        let answer = solve(tiles(&image, &cut("16", 0, *moves)), &Options::default());
        assert_eq!((answer.probably_wrong, (answer.try_rotate, answer.try_flips)), (true, *moves));
    }
    let upright = cut("16", 0, (false, false));
    let hopeless = solve(tiles(&snow(160, 128), &upright), &Options::default());
    assert!(hopeless.probably_wrong && hopeless.confidence < 0.3 && !hopeless.try_rotate, "{hopeless:?}");
    let mut options = Options::default();
    options.size = Some(Size::new(8, 10));
    let squeezed = solve(tiles(&image, &upright), &options);
    assert!(squeezed.probably_wrong && !squeezed.doubtful_seams.is_empty());
}

#[test]
fn the_doubtful_seams_are_those_around_a_stranger() {
    let mut image = clouds(96, 80, 12);
    image.copy_from(&snow(16, 16), 32, 16).unwrap();
    let answer = solve(tiles(&image, &cut("16", 0, (false, false))), &Options::default());
    let seams: Vec<_> =
        answer.doubtful_seams.iter().map(|seam| (seam.row, seam.column, seam.below)).collect();
    assert_eq!(seams, [(1, 3, true), (2, 2, false), (2, 3, false), (2, 3, true)]);
}

#[test]
fn the_answer_is_the_same_for_any_number_of_threads() {
    let cut = cut("8", 0, (true, false));
    let puzzle = Puzzle::new(as_jpeg(tiles(&clouds(64, 48, 13), &cut), 30), &options(&cut)).unwrap();
    let [one, two, five] =
        [1, 2, 5].map(|threads| puzzle.solve_with(&Budget::default().with_threads(threads)).unwrap());
    assert!(one == two && one == five);
    assert!(one.solved().unwrap().confidence < 1.0, "the search had nothing to do");
}

#[test]
fn a_stopped_search_says_so_and_gives_what_it_has() {
    let puzzle =
        Puzzle::new(tiles(&snow(64, 48), &cut("8", 0, (false, false))), &Options::default()).unwrap();
    for (stop_at, has_board) in [(0.0, false), (0.52, true)] {
        let stop = Arc::new(AtomicBool::new(false));
        let seen = Arc::clone(&stop);
        let budget = Budget::default().with_stop(move || seen.load(Ordering::Relaxed));
        let budget =
            budget.with_progress(move |now| _ = stop.fetch_or(now.done > stop_at, Ordering::Relaxed));
        let Outcome::Stopped(stopped) = puzzle.solve_with(&budget).unwrap() else { panic!("it ran on") };
        assert_eq!(stopped.best.map(|best| best.layout.cells().flatten().count()), has_board.then_some(48));
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let shuffled =
        jigsaw::generate(&picture(&snow(13, 9)), &cut("4", 0, (true, true)), Seed::new(2024)).unwrap();
    assert_eq!(shuffled.layout.to_string(), "6/2f 4/3f 2/0\n5/0f 1/3f 3/0f");
    assert_eq!(shuffled.covered, Size::new(12, 8));
}

#[test]
fn check_counts_places_and_neighbors() {
    let (image, cut) = (clouds(64, 48, 14), cut("16", 0, (false, false)));
    let counts = |rebuilt: &DynamicImage| {
        let accuracy = jigsaw::check(&picture(&image), &picture(rebuilt), &cut).unwrap();
        assert_eq!((accuracy.tiles, accuracy.seams), (12, 17));
        (accuracy.right_tiles, accuracy.right_seams)
    };
    assert!(all_ways(&image).iter().all(|turned| counts(turned) == (12, 17)));
    let mut wrapped = image.clone();
    imageops::replace(&mut wrapped, &image, -16, 0);
    imageops::replace(&mut wrapped, &image, 48, 0);
    assert_eq!(counts(&wrapped), (0, 14));
    let mut one_turned = image.clone();
    one_turned.copy_from(&image.crop_imm(16, 16, 16, 16).rotate90(), 16, 16).unwrap();
    assert_eq!(counts(&one_turned), (11, 13));
    assert_eq!(counts(&snow(64, 48)), (0, 0));
}

#[test]
fn tiny_blank_and_single_tiles_never_break_a_solve() {
    for (tile, board) in [(1, 1), (1, 3), (2, 1), (2, 2), (3, 4)] {
        for image in [snow(tile * board, tile * 2), DynamicImage::new_luma8(tile * board, tile * board)] {
            for (moves, overlap) in
                MOVES.into_iter().flat_map(|moves| [(moves, None), (moves, Some(tile as usize - 1))])
            {
                let cut = cut(&tile.to_string(), 0, moves);
                let (tiles, mut options) = (tiles(&image, &cut), options(&cut));
                (options.tile, options.overlap) = (Some(cut.tile), overlap);
                assert_eq!(solve(tiles.clone(), &options).layout.cells().flatten().count(), tiles.len());
            }
        }
    }
}

#[test]
fn a_board_of_the_wrong_shape_is_doubted_with_little_confidence_and_no_idle_advice() {
    let cut = cut("16", 0, MOVES[0]);
    for size in [Size::new(12, 1), Size::new(3, 4), Size::new(6, 2)] {
        let mut options = Options::default();
        options.size = Some(size);
        let answer = solve(tiles(&clouds(64, 48, 8), &cut), &options);
        assert!(answer.probably_wrong && answer.confidence <= 0.5, "{answer:?}");
        assert!(!answer.try_rotate && !answer.try_flips, "{answer:?}");
    }
    assert!(solve(tiles(&DynamicImage::new_rgb8(64, 48), &cut), &Options::default()).probably_wrong);
}

#[test]
fn tiles_with_black_borders_come_back() {
    let cut = cut("24", 0, MOVES[0]);
    let shuffled = jigsaw::generate(&picture(&clouds(96, 72, 9)), &cut, Seed::new(1)).unwrap();
    let worn = shuffled.tiles.iter().map(|tile| {
        let whole = image::RgbaImage::from_raw(24, 24, tile.to_rgba()).unwrap();
        let mut worn = DynamicImage::new_rgb8(24, 24);
        imageops::replace(&mut worn, &DynamicImage::from(whole).crop_imm(1, 1, 22, 22), 1, 1);
        picture(&worn)
    });
    assert_eq!(solve(worn.collect(), &Options::default()).layout, shuffled.layout);
}
