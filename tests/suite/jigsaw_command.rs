//! `solve`, `generate` and `check jigsaw` as a user runs them.

use std::fs;
use std::path::PathBuf;

use crate::common::pictures::{all_ways, clouds, file_bytes};
use crate::common::{Run, run, run_args};
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat};
use serde_json::json;

/// A folder with `photo.png` in it, which makes 4x3 tiles of 16 pixels.
pub struct Desk(tempfile::TempDir);

pub fn photo() -> DynamicImage {
    clouds(64, 48, 1)
}

pub fn tile(cell: u32) -> DynamicImage {
    photo().crop_imm(cell % 4 * 16, cell / 4 * 16, 16, 16)
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        photo().save(desk.path("photo.png")).unwrap();
        desk
    }

    /// As [`Self::new`], with the photo's tiles in the folder `tiles`.
    pub fn with_tiles() -> Self {
        let desk = Self::new();
        desk.run("generate jigsaw @photo.png --tile 16 --seed 1 -o @tiles").ok();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn image(&self, name: &str) -> DynamicImage {
        image::open(self.path(name)).unwrap()
    }

    /// Runs the command, with `@name` for a file here.
    pub fn run(&self, args: &str) -> Run {
        let spell = |arg: &str| {
            arg.strip_prefix('@').map_or(arg.into(), |name| self.path(name).display().to_string())
        };
        let args: Vec<_> = args.split(' ').map(spell).collect();
        run_args(&args.iter().map(String::as_str).collect::<Vec<_>>(), "")
    }
}

#[test]
fn what_generate_makes_solve_rebuilds_and_check_accepts() {
    for (target, moves) in [("@out", "--rotate"), ("@out.png", "--rotate"), ("@OUT.TIF", "--flips")] {
        let desk = Desk::new();
        desk.run(&format!("generate jigsaw @photo.png --tile 16 {moves} --seed 3 -o {target}")).ok();
        let solved = desk.run(&format!("solve jigsaw {target} {moves} --size 4x3 -o @back.png"));
        assert!(solved.err.contains("12 tiles of 16x16 pixels, overlap 0, board 4x3"), "{solved:?}");
        assert_eq!(solved.ok().lines().map(|row| row.split(' ').count()).collect::<Vec<_>>(), [4; 3]);
        assert_eq!(
            desk.run("check jigsaw @photo.png @back.png --tile 16").ok(),
            "direct accuracy: 100.0% (12 of 12 tiles)\nneighbor accuracy: 100.0% (17 of 17 seams)\n"
        );
    }
}

#[test]
fn check_fails_a_shuffled_picture() {
    let desk = Desk::new();
    desk.run("generate jigsaw @photo.png --tile 16 --rotate --seed 1 -o @sheet.png").ok();
    let checked = desk.run("check jigsaw @photo.png @sheet.png --tile 16 --json");
    assert_eq!((checked.code, &checked.json()[0]["status"]), (1, &json!("wrong")));
    assert!(checked.json()[0]["neighbor"].as_f64().unwrap() < 0.3);
}

#[test]
fn generate_reports_its_seed_and_its_crop() {
    let desk = Desk::new();
    let first = desk.run("generate jigsaw @photo.png --tile 15 --overlap 2 --json -o @a.png");
    assert!(first.err.contains("cropped from 64x48 to 54x41"), "{first:?}");
    let seed = &first.json()[0]["seed"];
    assert!(first.err.contains(&format!("seed {seed}")));
    desk.run(&format!("generate jigsaw @photo.png --tile 15 --overlap 2 --seed {seed} -o @b.png")).ok();
    assert_eq!(desk.image("a.png"), desk.image("b.png"));
    let solved = desk.run("solve jigsaw @a.png --json -o @back.png").json().remove(0);
    assert_eq!((&solved["layout"], &solved["exact"]), (&first.json()[0]["layout"], &json!(true)));
    assert_eq!(desk.image("back.png"), photo().crop_imm(0, 0, 54, 41));
}

#[test]
fn a_folder_of_mixed_formats_and_strays_is_read_in_natural_order() {
    let desk = Desk::new();
    let endings = ["png", "PNG", "JPG", "jpeg", "webp", "bmp", "gif", "tif", "TIFF", "png", "png", "png"];
    for (cell, ending) in (0..).zip(endings) {
        let bytes = file_bytes(&tile(cell), ImageFormat::from_extension(ending).unwrap());
        desk.write(&format!("in/t{}.{ending}", cell + 1), bytes);
    }
    fs::rename(desk.path("in/t12.png"), desk.path("in/t12")).unwrap();
    for stray in ["in/Thumbs.db", "in/.DS_Store", "in/._t1.png", "in/old/t1.png"] {
        desk.write(stray, "no picture");
    }
    let solved = desk.run("solve jigsaw @in");
    assert!(
        ["passed over", "Thumbs.db", ".DS_Store"].iter().all(|part| solved.err.contains(part)),
        "{solved:?}"
    );
    assert_eq!(solved.ok(), "1/0 2/0 3/0 4/0\n5/0 6/0 7/0 8/0\n9/0 10/0 11/0 12/0\n");
}

#[test]
fn listed_files_count_in_the_order_given_and_keep_their_names_in_json() {
    let desk = Desk::new();
    tile(1).save(desk.path("a'é&.png")).unwrap();
    tile(0).save(desk.path("b.png")).unwrap();
    assert_eq!(desk.run("solve jigsaw @b.png @a'é&.png").ok(), "1/0 2/0\n");
    let line = desk.run("solve jigsaw @a'é&.png @b.png --json").json().remove(0);
    assert_eq!(line["files"], json!([desk.path("a'é&.png"), desk.path("b.png")]));
    assert_eq!(line["layout"][0][0], json!({"tile": 2, "turns": 0, "flipped": false}));
    assert_eq!((&line["status"], &line["size"]), (&json!("solved"), &json!({"width": 2, "height": 1})));
}

#[test]
fn a_sheet_can_be_piped_in() {
    let desk = Desk::new();
    desk.run("generate jigsaw @photo.png --tile 16 --seed 1 -o @sheet.png").ok();
    let piped = run("solve jigsaw", fs::read(desk.path("sheet.png")).unwrap()).ok();
    assert_eq!(piped, desk.run("solve jigsaw @sheet.png").ok());
    run("solve jigsaw -", "1 2 3").refused(&["<stdin>", "not a picture"]);
}

#[test]
fn exif_orientation_is_followed() {
    let desk = Desk::new();
    for cell in 0..12 {
        let code = cell as u8 % 8 + 1;
        let shown = |stored: &DynamicImage| {
            let mut image = stored.clone();
            image.apply_orientation(image::metadata::Orientation::from_exif(code).unwrap());
            image
        };
        let stored = all_ways(&tile(cell)).into_iter().find(|stored| shown(stored) == tile(cell)).unwrap();
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[code], &[0; 7]].concat();
        encoder.set_exif_metadata(exif).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        desk.write(&format!("in/{cell}.png"), file);
    }
    desk.run("solve jigsaw @in -o @back.png").ok();
    assert_eq!(desk.image("back.png"), photo());
}

#[test]
fn turned_tiles_without_rotate_get_a_warning() {
    let desk = Desk::new();
    desk.run("generate jigsaw @photo.png --tile 16 --rotate --seed 1 -o @turned").ok();
    let solved = desk.run("solve jigsaw @turned --json");
    assert!(solved.err.contains("probably wrong") && solved.err.contains("add --rotate"), "{solved:?}");
    let line = solved.json().remove(0);
    assert_eq!((&line["status"], &line["try_rotate"]), (&json!("doubtful"), &json!(true)));
    assert!(line["doubtful_seams"][0]["row"].is_u64());
}

#[test]
fn a_stopped_solve_exits_with_3_and_writes_no_picture() {
    let desk = Desk::with_tiles();
    let stopped = desk.run("solve jigsaw @tiles --time-limit 0 --json -o @back.png");
    assert_eq!((stopped.code, &stopped.json()[0]["status"]), (3, &json!("stopped")));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_file_that_is_cut_short_is_named_in_every_format() {
    for ending in ["png", "jpg", "webp", "bmp", "gif", "tiff"] {
        let (desk, name) = (Desk::with_tiles(), format!("tiles/bad.{ending}"));
        let whole = file_bytes(&tile(0), ImageFormat::from_extension(ending).unwrap());
        for length in [0, 3, 20, whole.len() / 2, whole.len() * 9 / 10] {
            desk.write(&name, &whole[..length]);
            desk.run("solve jigsaw @tiles -o @back.png").refused(&[&format!("bad.{ending}: "), "help:"]);
        }
        assert!(!desk.path("back.png").exists());
    }
}

#[test]
fn a_header_that_claims_a_huge_picture_is_refused() {
    let desk = Desk::new();
    let mut bmp = file_bytes(&tile(0), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[60_000u32.to_le_bytes(); 2].concat());
    desk.write("huge.bmp", bmp);
    desk.run("solve jigsaw @huge.bmp --tile 100").refused(&["huge.bmp", "60000x60000", "limit"]);
    let mut jpeg = file_bytes(&tile(0), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[15_000u16.to_be_bytes(); 2].concat());
    desk.write("large.jpg", jpeg);
    desk.run("solve jigsaw @large.jpg --tile 100").refused(&["large.jpg", "15000x15000", "cut short"]);
}

#[test]
fn tiles_and_flags_that_do_not_agree_are_refused() {
    let desk = Desk::with_tiles();
    desk.run("generate jigsaw @photo.png --tile 16 --seed 1 -o @sheet.png").ok();
    desk.run("solve jigsaw @sheet.png --tile 15").refused(&["sheet.png", "don't divide", "--tile 16x16"]);
    desk.run("solve jigsaw @photo.png").refused(&["photo.png", "no grid", "--tile"]);
    desk.run("solve jigsaw @tiles --tile 8").refused(&["tile-01.png", "--tile says 8x8"]);
    desk.run("solve jigsaw @tiles --size 3x3").refused(&["no room for 12 tiles"]);
    desk.run("solve jigsaw @tiles --size 100000x100000").refused(&["half empty"]);
    desk.run("solve jigsaw @tiles --overlap 16").refused(&["can't overlap by 16"]);
    desk.run("solve jigsaw @nowhere").refused(&["cannot read", "nowhere"]);
    desk.run("generate jigsaw @photo.png --tile 50 -o @x").refused(&["photo.png", "larger than the picture"]);
    desk.run("generate jigsaw @photo.png --tile 16").refused(&["-o"]);
    desk.write("empty/notes.txt", "");
    desk.run("solve jigsaw @empty").refused(&["no pictures in"]);
    clouds(16, 15, 1).save(desk.path("tiles/a-odd.png")).unwrap();
    desk.run("solve jigsaw @tiles").refused(&["a-odd.png", "16x15", "12 of the 13 are 16x16"]);
}

#[test]
fn inputs_are_never_overwritten() {
    let desk = Desk::with_tiles();
    let before = desk.image("tiles/tile-01.png");
    desk.run("solve jigsaw @tiles -o @tiles/../tiles/tile-01.png").refused(&["also the input"]);
    desk.run("generate jigsaw @photo.png --tile 16 -o @photo.png").refused(&["also the input"]);
    desk.run("generate jigsaw @photo.png --tile 8 -o @tiles").refused(&["not empty"]);
    desk.run("solve jigsaw @tiles -o @layout.txt").refused(&["layout.txt", ".png"]);
    assert_eq!((desk.image("tiles/tile-01.png"), desk.image("photo.png")), (before, photo()));
}
