//! Sheets with gaps, margins and empty cells.

use crate::common::pictures::{clouds, picture, scatter, snow};
use crate::jigsaw::{as_jpeg, solve};
use crate::jigsaw_command::{Desk, photo, tile};
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use ninefold::jigsaw::{Options, Puzzle};
use serde_json::json;

const WHITE: [u8; 4] = [255; 4];

/// The tiles of `image`, shuffled, and so many to a row over `ground`, with `[across, down]` between them.
fn pasted(
    mut ground: DynamicImage,
    image: &DynamicImage,
    [width, height, columns]: [u32; 3],
    [gap, corner]: [[u32; 2]; 2],
) -> DynamicImage {
    let (across, down) = (image.width() / width, image.height() / height);
    let mut cells: Vec<_> = (0..across * down).collect();
    cells.sort_by_key(|&cell| scatter([cell, 1, 2, 3]).to_bits());
    for (place, cell) in (0..).zip(cells) {
        let part = image.crop_imm(cell % across * width, cell / across * height, width, height);
        let x = corner[0] + place % columns * (width + gap[0]);
        let y = corner[1] + place / columns * (height + gap[1]);
        imageops::replace(&mut ground, &part, x.into(), y.into());
    }
    ground
}

/// A sheet in the picture's own shape, with one gap and one margin.
fn sheet(
    image: &DynamicImage,
    [width, height]: [u32; 2],
    gap: u32,
    margin: u32,
    color: [u8; 4],
) -> DynamicImage {
    let length = |whole: u32, tile: u32| whole + (whole / tile - 1) * gap + 2 * margin;
    let ground =
        RgbaImage::from_pixel(length(image.width(), width), length(image.height(), height), Rgba(color));
    pasted(ground.into(), image, [width, height, image.width() / width], [[gap; 2], [margin; 2]])
}

#[track_caller]
fn assert_comes_back(sheet: &DynamicImage, options: &Options, image: &DynamicImage) {
    let answer = solve(vec![picture(sheet)], options);
    assert!(answer.picture.to_rgba() == picture(image).to_rgba() && !answer.probably_wrong, "{answer:?}");
}

#[test]
fn gaps_and_margins_of_any_color_are_found_and_may_be_given() {
    let image = clouds(80, 48, 1);
    let spacings =
        [(1, 0, WHITE), (4, 4, [0, 0, 0, 255]), (2, 9, [0; 4]), (0, 16, WHITE), (20, 3, [200, 0, 0, 255])];
    for (gap, margin, color) in spacings {
        for tile in [[16, 16], [4, 48], [80, 6]] {
            let sheet = sheet(&image, tile, gap, margin, color);
            for given in [0, 1 << ((gap + tile[0]) % 3), 7] {
                let mut options = Options::default();
                options.gap = (given & 1 > 0).then_some(gap as usize);
                options.margin = (given & 2 > 0).then_some(margin as usize);
                options.tile =
                    (given & 4 > 0).then_some(ninefold::Size::new(tile[0] as usize, tile[1] as usize));
                assert_comes_back(&sheet, &options, &image);
            }
        }
    }
}

#[test]
fn gaps_and_margins_may_differ_by_side_and_the_last_cells_be_empty() {
    let image = clouds(96, 64, 2);
    let ground = RgbaImage::from_pixel(120, 131, Rgba(WHITE));
    assert_comes_back(
        &pasted(ground.into(), &image, [16, 16, 5], [[3, 6], [2, 11]]),
        &Options::default(),
        &image,
    );
}

#[test]
fn a_jpeg_sheet_shows_its_gaps() {
    let sheet = picture(&sheet(&clouds(140, 84, 3), [28, 28], 5, 7, WHITE));
    let clean = solve(vec![sheet.clone()], &Options::default());
    for quality in [70, 90] {
        let answer = solve(as_jpeg(vec![sheet.clone()], quality), &Options::default());
        assert_eq!((answer.tile, &answer.layout), (clean.tile, &clean.layout));
    }
}

#[test]
fn gaps_that_are_not_plain_can_be_given() {
    let image = clouds(80, 48, 4);
    let sheet = pasted(snow(106, 66), &image, [16, 16, 5], [[4; 2], [5; 2]]);
    let mut options = Options::default();
    (options.gap, options.margin) = (Some(4), Some(5));
    assert_comes_back(&sheet, &options, &image);
    (options.tile, options.margin) = (Some(ninefold::Size::new(16, 16)), None);
    assert_comes_back(&sheet, &options, &image);
}

#[test]
fn the_blank_lines_of_a_page_in_strips_are_no_gaps() {
    let mut page = DynamicImage::from(RgbaImage::from_pixel(96, 88, Rgba(WHITE)));
    for row in 0..6 {
        imageops::replace(&mut page, &clouds(96, 8, row), 0, i64::from(row) * 14 + 4);
    }
    for (gap, margin) in [(0, 0), (3, 0), (3, 2)] {
        assert_comes_back(&sheet(&page, [6, 88], gap, margin, WHITE), &Options::default(), &page);
    }
}

#[test]
fn a_picture_in_a_frame_is_no_sheet() {
    let framed = sheet(&clouds(64, 48, 5), [64, 48], 0, 8, WHITE);
    assert!(
        Puzzle::new(vec![picture(&framed)], &Options::default()).unwrap_err().cause().contains("no grid")
    );
}

#[test]
fn the_command_tells_the_spacing_and_refuses_one_that_does_not_fit() {
    let desk = Desk::with_tiles();
    sheet(&photo(), [16, 16], 3, 5, WHITE).save(desk.path("sheet.png")).unwrap();
    for verb in ["read", "solve"] {
        let told = desk.run(&format!("{verb} jigsaw @sheet.png --json"));
        assert!(told.err.contains("gaps of 3 and a margin of 5"), "{told:?}");
        assert_eq!((&told.json()[0]["gap"], &told.json()[0]["margin"]), (&json!(3), &json!(5)));
    }
    desk.run("solve jigsaw @sheet.png --gap 3 --margin 5 -o @back.png").ok();
    assert_eq!(desk.image("back.png").to_rgb8(), photo().to_rgb8());
    desk.run("solve jigsaw @sheet.png --tile 16 --gap 2 --margin 5").refused(&["--gap 2", "16x16, 3 apart"]);
    desk.run("solve jigsaw @sheet.png --margin 4000000000").refused(&["no grid", "--margin 4000000000"]);
    desk.run("solve jigsaw @sheet.png --gap 4000000000").refused(&["no grid", "--gap 4000000000"]);
    desk.run("solve jigsaw @tiles --gap 2").refused(&["--gap", "a file each"]);
}

#[test]
fn pictures_in_subfolders_are_named() {
    let desk = Desk::with_tiles();
    desk.write("tiles/more/deeper/notes.txt", "");
    tile(0).save(desk.path("tiles/more/deeper/a.png")).unwrap();
    let told = desk.run("solve jigsaw @tiles");
    assert!(told.err.contains("subfolders are not read") && told.err.contains("more"), "{told:?}");
    desk.run("solve jigsaw @tiles/more").refused(&["no pictures", "subfolders", "deeper"]);
}
