//! Photographs that overlap, each with its own offset.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use image::{DynamicImage, GenericImage, ImageBuffer, ImageFormat, Luma, Rgb};
use ninefold::jigsaw::{Answer, Format, Options, Overlap, Picture, Puzzle};
use ninefold::{Budget, Outcome, Size};

use crate::common::camera::{Camera, Shots, corners, fluorescence, grain, mesh};
use crate::common::pictures::{all_ways, clouds, file_bytes, picture};

const USUAL: Camera = Camera::usual(64, 14, 2);

/// Room for 4x3 tiles of [`USUAL`].
pub fn scene(seed: u64) -> DynamicImage {
    grain(224, 176, seed).into()
}

fn puzzle(tiles: &[DynamicImage], options: &Options) -> Puzzle {
    Puzzle::new(tiles.iter().map(picture).collect(), options).unwrap()
}

fn solve(shots: &Shots) -> Answer {
    puzzle(&shots.tiles, &Options::default()).solve().unwrap()
}

#[track_caller]
fn assert_right(shots: &Shots, answer: &Answer, pixels: f64) {
    let worst = shots.errors(&corners(answer)).into_iter().fold(0.0, f64::max);
    assert!(
        shots.are_in_order(answer) && !answer.probably_wrong && worst <= pixels,
        "{worst} px off: {answer:?}"
    );
}

#[test]
fn every_fault_of_a_stage_and_a_camera_is_borne() {
    let cameras = [
        USUAL,
        Camera::usual(64, 38, 2),
        Camera { tile: [80, 48], overlap: [24, 10], ..USUAL },
        Camera { pattern: 0.05, dust: 12, ..USUAL },
        Camera { slant: 2, ..USUAL },
        Camera { backlash: 5, ..USUAL },
        Camera { overlap: [20, 18], covers_all: true, ..USUAL },
        Camera { tile: [64, 160], ..USUAL },
        Camera { tile: [200, 48], ..USUAL },
    ];
    for (seed, camera) in (0..).zip(cameras) {
        let shots = camera.shoot(&scene(seed), seed);
        assert_right(&shots, &solve(&shots), 0.0);
    }
}

#[test]
fn a_twentieth_of_overlap_is_enough() {
    let shots = Camera::usual(160, 8, 1).shoot(&grain(470, 320, 1).into(), 1);
    let answer = solve(&shots);
    assert_right(&shots, &answer, 0.0);
    assert!(answer.overlap.abs_diff(8) <= 1 && !answer.exact);
}

#[test]
fn jpeg_tiles_are_placed() {
    let shots = USUAL.shoot(&scene(1), 1);
    let lossy = |tile| Picture::decode(&picture(tile).encode(Format::Jpeg { quality: 60 }).unwrap()).unwrap();
    let answer =
        Puzzle::new(shots.tiles.iter().map(lossy).collect(), &Options::default()).unwrap().solve().unwrap();
    assert_right(&shots, &answer, 0.0);
}

#[test]
fn faint_deep_tiles_are_placed_and_stay_deep() {
    let grain = grain(224, 176, 2);
    let narrow = ImageBuffer::from_fn(224, 176, |x, y| Luma([30_000 + u16::from(grain[(x, y)].0[0])]));
    let faint = Camera { gain: 0.001, vignette: 0.002, noise: 6e-5, pattern: 6e-5, ..USUAL };
    let glowing = Camera { noise: 1e-4, pattern: 5e-5, ..Camera::usual(96, 20, 2) };
    for shots in [faint.shoot(&narrow.into(), 2), glowing.shoot(&fluorescence(256, 256, 150, 2), 2)] {
        let answer = solve(&shots);
        assert_right(&shots, &answer, 1.0);
        let saved = image::load_from_memory(&answer.picture.encode(Format::Png).unwrap()).unwrap();
        assert!(saved.as_luma16().unwrap().iter().any(|level| level % 257 != 0));
    }
}

#[test]
fn texture_that_repeats_does_not_mislead() {
    let shots = Camera { noise: 0.004, ..Camera::usual(96, 22, 3) }.shoot(&mesh(256, 256, 12, 3), 3);
    assert_right(&shots, &solve(&shots), 0.0);
}

#[test]
fn lossless_tiles_come_back_pixel_for_pixel() {
    let colors = [4, 5, 6, 7].map(|seed| grain(150, 110, seed));
    let deep = ImageBuffer::from_fn(150, 110, |x, y| {
        image::Rgba(colors.each_ref().map(|plane| 251 * u16::from(plane[(x, y)].0[0])))
    });
    let cameras = [(12, 7), (16, 0), (0, 0), (10, 10), (1, 2)].map(|(x, y)| Camera {
        overlap: [x, y],
        covers_all: true,
        ..Camera::perfect(40, 0)
    });
    for (camera, scene) in cameras.iter().zip([deep.into(), clouds(150, 110, 1)].iter().cycle()) {
        let shots = camera.shoot(scene, 1);
        let answer = solve(&shots);
        assert_right(&shots, &answer, 0.0);
        assert!(answer.exact && answer.picture == picture(scene), "{camera:?}");
    }
    let shots = Camera { jitter: 3, ..Camera::perfect(64, 16) }.shoot(&scene(1), 1);
    let answer = solve(&shots);
    let whole = image::load_from_memory(&answer.picture.encode(Format::Png).unwrap()).unwrap();
    for (tile, at) in shots.tiles.iter().zip(&answer.positions) {
        assert!(answer.exact && whole.crop_imm(at.x as u32, at.y as u32, 64, 64) == *tile);
    }
}

#[test]
fn a_step_in_brightness_fades_across_the_overlap() {
    let (scene, plain) = (grain(104, 64, 1), Camera::perfect(64, 24));
    let mut shots = plain.shoot(&scene.clone().into(), 1);
    let right = shots.places.iter().position(|place| place.cell == 1).unwrap();
    shots.tiles[right] = shots.tiles[right].brighten(24);
    let blended = solve(&shots).picture.to_rgba();
    let lift = |x: u32| i32::from(blended[4 * (32 * 104 + x) as usize]) - i32::from(scene[(x, 32)].0[0]);
    assert_eq!((lift(39), lift(64)), (0, 24));
    assert!((39..64).all(|x| (0..=2).contains(&(lift(x + 1) - lift(x)))));
}

#[test]
fn turned_and_mirrored_tiles_are_placed_if_they_may_be() {
    for (tile, ways) in [([64, 64], 8), ([80, 56], 8), ([64, 64], 4)] {
        let shots = Camera { tile, ..USUAL }.shoot(&scene(1), 1);
        let turned = |(index, tile): (usize, &DynamicImage)| match ways {
            4 => (0..index % 4).fold(tile.clone(), |tile, _| tile.rotate90()),
            _ => all_ways(tile).swap_remove(index * 3 % 8),
        };
        let tiles: Vec<_> = shots.tiles.iter().enumerate().map(turned).collect();
        let mut options = Options::default();
        if ways == 4 {
            let answer = puzzle(&tiles, &options).solve().unwrap();
            assert!(answer.probably_wrong && answer.try_rotate && !answer.try_flips, "{answer:?}");
        }
        (options.rotate, options.flips) = (true, ways == 8);
        let answer = puzzle(&tiles, &options).solve().unwrap();
        let upright = image::load_from_memory(&solve(&shots).picture.encode(Format::Png).unwrap()).unwrap();
        let is_alike = |way: &DynamicImage| {
            let (ours, theirs) = (answer.picture.to_rgba(), way.to_rgba8().into_raw());
            ours.len() == theirs.len() && ours.iter().zip(&theirs).all(|(a, b)| a.abs_diff(*b) <= 1)
        };
        assert!(!answer.probably_wrong && all_ways(&upright).iter().any(is_alike), "{answer:?}");
    }
}

#[test]
fn blank_tiles_fill_the_cells_that_are_left() {
    let mut scene = scene(1).into_rgb8();
    scene.copy_from(&ImageBuffer::from_pixel(124, 72, Rgb([150, 180, 220])), 0, 0).unwrap();
    let shots = USUAL.shoot(&scene.into(), 1);
    assert_eq!(shots.places.iter().filter(|place| place.is_blank).count(), 2);
    assert_right(&shots, &solve(&shots), 0.0);
}

#[test]
fn a_missing_tile_leaves_a_hole() {
    let mut shots = USUAL.shoot(&scene(1), 1);
    shots.tiles.pop();
    let lost = shots.places.pop().unwrap();
    let answer = solve(&shots);
    assert_right(&shots, &answer, 0.0);
    assert_eq!(answer.layout.cells().nth(lost.cell), Some(None));
}

#[test]
fn a_guess_is_never_called_solved() {
    let mut two_scenes = USUAL.shoot(&grain(124, 176, 1).into(), 1).tiles;
    two_scenes.extend(USUAL.shoot(&grain(124, 176, 2).into(), 1).tiles);
    let mut islands = scene(1);
    islands.copy_from(&DynamicImage::new_luma8(26, 176).brighten(120), 96, 0).unwrap();
    for tiles in [two_scenes, USUAL.shoot(&islands, 1).tiles] {
        let answer = puzzle(&tiles, &Options::default()).solve().unwrap();
        assert!(answer.probably_wrong && !answer.doubtful_seams.is_empty(), "{answer:?}");
    }
}

#[test]
fn what_is_given_is_kept() {
    let shots = Camera { overlap: [24, 12], ..USUAL }.shoot(&scene(1), 1);
    let mut options = Options::default();
    (options.overlaps, options.size) = (Some(Overlap { x: 24, y: 12 }), Some(shots.board));
    assert_right(&shots, &puzzle(&shots.tiles, &options).solve().unwrap(), 0.0);

    options.size = Some(Size::new(shots.board.height, shots.board.width));
    let answer = puzzle(&shots.tiles, &options).solve().unwrap();
    assert!(Some(answer.layout.size()) == options.size && answer.probably_wrong);

    let stranger = shots.places.iter().position(|place| place.cell == 6).unwrap() + 1;
    (options.size, options.fixes) = (None, vec![format!("1,1={stranger}/0").parse().unwrap()]);
    let answer = puzzle(&shots.tiles, &options).solve().unwrap();
    assert!(
        answer.layout.cells().next().flatten().unwrap().tile as usize == stranger && answer.probably_wrong
    );
}

#[test]
fn an_overlap_on_one_axis_alone_can_be_given() {
    let shots =
        Camera { overlap: [9, 0], noise: 0.004, ..Camera::perfect(24, 0) }.shoot(&clouds(84, 72, 1), 1);
    let mut options = Options::default();
    options.overlaps = Some(Overlap { x: 9, y: 0 });
    let answer = puzzle(&shots.tiles, &options).solve().unwrap();
    assert_right(&shots, &answer, 0.0);
    assert_eq!(Some(answer.overlaps), options.overlaps);
}

#[test]
fn threads_change_nothing_and_progress_and_a_stop_are_heeded() {
    let puzzle = puzzle(&USUAL.shoot(&scene(1), 1).tiles, &Options::default());
    let (heard, asked) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicUsize::new(0)));
    let (ears, count) = (Arc::clone(&heard), Arc::clone(&asked));
    let alone = Budget::default()
        .with_threads(1)
        .with_progress(move |progress| ears.lock().unwrap().push(progress.done));
    let whole =
        puzzle.solve_with(&alone.with_stop(move || count.fetch_add(1, Relaxed) == usize::MAX)).unwrap();
    assert_eq!(whole, puzzle.solve_with(&Budget::default().with_threads(3)).unwrap());
    let heard = heard.lock().unwrap();
    assert!(
        heard.len() > 12 && heard.is_sorted() && heard.iter().all(|done| (0.0..=1.0).contains(done)),
        "{heard:?}"
    );
    for eighths in 0..8 {
        let (patience, count) = (asked.load(Relaxed) * eighths / 8, AtomicUsize::new(0));
        let budget =
            Budget::default().with_threads(1).with_stop(move || count.fetch_add(1, Relaxed) >= patience);
        assert!(matches!(puzzle.solve_with(&budget).unwrap(), Outcome::Stopped(_)));
    }
}

#[test]
fn positions_are_written_for_fiji_and_lay_out_another_channel() {
    let (folder, shots) = (tempfile::tempdir().unwrap(), USUAL.shoot(&scene(1), 1));
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, lift) in [("red", 0), ("blue", -255)] {
        std::fs::create_dir(path(name)).unwrap();
        for (number, tile) in (1..).zip(&shots.tiles) {
            std::fs::write(
                path(&format!("{name}/t{number}.png")),
                file_bytes(&tile.brighten(lift), ImageFormat::Png),
            )
            .unwrap();
        }
    }
    let run = |folder: &str, flags: &[&str]| {
        crate::common::run_args(&[&["solve", "jigsaw", &path(folder)], flags].concat(), "")
    };
    let solved = run("red", &["--json", "--positions", &path("at.txt")]);
    let positions = solved.json().remove(0)["positions"].take();
    let lines = (1..)
        .zip(positions.as_array().unwrap())
        .map(|(tile, at)| format!("t{tile}.png; ; ({}.0, {}.0)\n", at["x"], at["y"]));
    let written = std::fs::read_to_string(path("at.txt")).unwrap();
    assert!(written.ends_with(&format!("dim = 2\n\n{}", lines.collect::<String>())), "{written}");

    std::fs::write(path("saved.json"), &solved.out).unwrap();
    assert_eq!(run("blue", &["--json", "--apply", &path("saved.json")]).json()[0]["positions"], positions);
    std::fs::write(path("saved.txt"), run("red", &["--overlap", "14x15"]).ok()).unwrap();
    assert_eq!(run("red", &["--json", "--apply", &path("saved.txt")]).json()[0]["positions"], positions);

    run("red", &["--positions", &path("red/t1.png")]).refused(&["text"]);
    run("red", &["--overlap", "14x64"]).refused(&["can't overlap by"]);
    run("red", &["--overlap", "14x"]).refused(&["XxY"]);
}
