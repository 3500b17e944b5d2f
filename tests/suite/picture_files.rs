//! Image files of every sample format, damaged ones, and what is kept besides the pixels.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use ninefold::jigsaw::{self, Cut, Format, Options, Picture, Puzzle};
use ninefold::{Seed, Size};
use tiff::tags::Tag;

use crate::common::pictures::{clouds, file_bytes, picture, snow};
use crate::common::run_args;

type Tags<'a> = &'a [(u16, &'a [u16])];

/// A TIFF of one strip unless it has tiles, written here byte by byte. All its tags hold 16-bit numbers.
fn tiff(is_big: bool, size: [u16; 2], tags: Tags, strip: &[u8]) -> Vec<u8> {
    let word = if is_big { 8 } else { 4 };
    let number = |value: usize, length: usize| (value as u64).to_le_bytes()[..length].to_vec();
    let (start, length) = ([2 * word as u16], [strip.len() as u16]);
    let mut tags =
        [&[(256, &size[..1]), (257, &size[1..]), (273, &start[..]), (279, &length[..])], tags].concat();
    if tags.iter().any(|tag| tag.0 == TILE_OFFSETS) {
        tags.drain(2..4);
    }
    tags.sort();
    let (mut body, mut directory) = (strip.to_vec(), number(tags.len(), if is_big { 8 } else { 2 }));
    for (tag, values) in tags {
        let mut value: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        if value.len() > word {
            let offset = number(2 * word + body.len(), word);
            body.extend(std::mem::replace(&mut value, offset));
        }
        value.resize(word, 0);
        directory.extend([number(tag.into(), 2), number(3, 2), number(values.len(), word), value].concat());
    }
    let signature = if is_big { &b"II+\0\x08\0\0\0"[..] } else { b"II*\0" };
    [signature, &number(2 * word + body.len(), word), &body, &directory, &number(0, word)].concat()
}

const BITS: u16 = 258;
const MODEL: u16 = 262;
const SAMPLES: u16 = 277;
const PALETTE: u16 = 320;
const TILE_OFFSETS: u16 = 324;
const EXTRA: u16 = 338;
const FORMAT: u16 = 339;

#[test]
fn a_tiff_of_any_sample_format_is_read_right() {
    let gray = |levels: [u8; 3]| levels.map(|level| [level, level, level, 255]);
    let colors = [[255, 0, 0, 255], [0, 51, 0, 255], [0, 0, 102, 255]];
    let rgb = colors.iter().flat_map(|color| &color[..3]);
    let words: Vec<u8> = rgb.clone().flat_map(|&level| [level; 4]).collect();
    let doubles: Vec<u8> = rgb.flat_map(|&level| (f64::from(level) / 255.0).to_le_bytes()).collect();
    let palette = [0, 65535, 0, 0, 0, 0, 51 * 257, 0, 0, 0, 0, 102 * 257];
    let packed = [0xFF, 0xF0, 0, 0, 0, 0, 0x33, 0x30, 0, 0, 0, 0, 0x66, 0x60];
    let veiled = [[10, 10, 10, 255], [100, 100, 100, 51], [0, 0, 0, 0]];
    let cases: [(Tags, &[u8], _); 9] = [
        (&[(MODEL, &[2]), (SAMPLES, &[3]), (BITS, &[32; 3])], &words, colors),
        (&[(MODEL, &[2]), (SAMPLES, &[3]), (BITS, &[64; 3]), (FORMAT, &[3; 3])], &doubles, colors),
        (&[(MODEL, &[2]), (SAMPLES, &[3]), (BITS, &[12; 3])], &packed, colors),
        (&[(MODEL, &[3]), (BITS, &[2]), (PALETTE, &palette)], &[0b0110_1100], colors),
        (&[(MODEL, &[1]), (BITS, &[12])], &[0xFF, 0xF3, 0x33, 0x66, 0x60], gray([255, 51, 102])),
        (&[(MODEL, &[0]), (BITS, &[4])], &[0x0F, 0x30], gray([255, 0, 204])),
        (&[(MODEL, &[1])], &[0b1010_0000], gray([255, 0, 255])),
        (
            &[(MODEL, &[1]), (SAMPLES, &[2]), (BITS, &[8; 2]), (EXTRA, &[2])],
            &[10, 255, 100, 51, 0, 0],
            veiled,
        ),
        (&[(MODEL, &[1]), (SAMPLES, &[2]), (BITS, &[8; 2]), (EXTRA, &[1])], &[10, 255, 20, 51, 0, 0], veiled),
    ];
    for (tags, row, pixels) in cases {
        for is_big in [false, true] {
            let picture = Picture::decode(&tiff(is_big, [3, 2], tags, &row.repeat(2))).unwrap();
            assert_eq!(picture.to_rgba(), pixels.as_flattened().repeat(2), "{tags:?}");
        }
    }
}

#[test]
fn planes_in_tiles_that_reach_past_the_picture_are_read() {
    let (planar, tile_width, tile_length, tile_bytes) = (284, 322, 323, 325);
    let colors: Tags = &[(MODEL, &[2]), (SAMPLES, &[3]), (BITS, &[8; 3]), (planar, &[2])];
    let tiles: Tags =
        &[(tile_width, &[16]), (tile_length, &[16]), (TILE_OFFSETS, &[8, 264, 520]), (tile_bytes, &[256; 3])];
    let file = tiff(false, [3, 2], &[colors, tiles].concat(), [[1; 256], [2; 256], [3; 256]].as_flattened());
    assert_eq!(Picture::decode(&file).unwrap().to_rgba(), [1, 2, 3, 255].repeat(6));
}

#[test]
fn a_tiff_that_has_no_one_meaning_is_refused() {
    let cases: [(Tags, &str); 6] = [
        (&[(MODEL, &[1]), (BITS, &[16]), (FORMAT, &[2])], "signed"),
        (&[(MODEL, &[1]), (BITS, &[16]), (FORMAT, &[3])], "16-bit floats"),
        (&[(MODEL, &[1]), (BITS, &[24])], "24-bit"),
        (&[(MODEL, &[1]), (SAMPLES, &[3]), (BITS, &[8; 3]), (EXTRA, &[0; 2])], "3 channels"),
        (&[(MODEL, &[8]), (SAMPLES, &[3]), (BITS, &[8; 3])], "colors"),
        (&[(MODEL, &[3]), (BITS, &[8]), (PALETTE, &[0; 6])], "palette"),
    ];
    for (tags, cause) in cases {
        let error = Picture::decode(&tiff(false, [2, 2], tags, &[0; 12])).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

/// A progressive JPEG of 64 gray blocks in a row, whose one scan has a byte for each.
fn progressive_jpeg() -> Vec<u8> {
    let segment = |code: u8, body: &[u8]| [&[0xFF, code, 0, body.len() as u8 + 2], body].concat();
    let steps = segment(0xDB, &[&[0][..], &[1; 64]].concat());
    let frame = segment(0xC2, &[8, 0, 8, 2, 0, 1, 1, 0x11, 0]);
    let codes = segment(0xC4, &[&[0, 1][..], &[0; 15], &[7]].concat());
    let scan = segment(0xDA, &[1, 1, 0, 0, 0, 0]);
    [vec![0xFF, 0xD8], steps, frame, codes, scan, [0x40, 0x3F].repeat(32), vec![0xFF, 0xD9]].concat()
}

#[test]
fn a_jpeg_that_stops_early_is_refused_and_an_untidy_one_is_not() {
    for file in [file_bytes(&clouds(64, 48, 1), ImageFormat::Jpeg), progressive_jpeg()] {
        let (whole, (data, end)) = (Picture::decode(&file).unwrap(), file.split_at(file.len() - 2));
        for missing in [5, 20, 50] {
            assert!(Picture::decode(&[&data[..data.len() - missing], end].concat()).is_err(), "{missing}");
        }
        let (start, rest) = file.split_at(2);
        for untidy in [
            [&file[..], b"trailer"].concat(),
            [data, &[0; 9], end].concat(),
            [data, &[0xFF, 0xD0], end].concat(),
            [start, b"\xFF\xFE\0\x04hi\0\0\0\0\0\0", rest].concat(),
        ] {
            assert_eq!(Picture::decode(&untidy).as_ref(), Ok(&whole));
        }
    }
}

fn profile(space: &[u8; 4]) -> Vec<u8> {
    [&[7; 16][..], space, &[9; 701]].concat()
}

/// The picture of a PNG file with this profile, at 300 pixels an inch across and 150 down.
fn annotated(image: &DynamicImage, profile: &[u8]) -> Picture {
    let (mut file, mut info) = (Vec::new(), png::Info::with_size(image.width(), image.height()));
    info.color_type = if image.color().has_color() { png::ColorType::Rgb } else { png::ColorType::Grayscale };
    info.icc_profile = Some(profile.into());
    info.pixel_dims = Some(png::PixelDimensions { xppu: 11_811, yppu: 5906, unit: png::Unit::Meter });
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_image_data(image.as_bytes()).and_then(|()| writer.finish()).unwrap();
    Picture::decode(&file).unwrap()
}

/// The profile and the pixels an inch that the picture's PNG file states.
fn stated(picture: &Picture) -> (Option<Vec<u8>>, Option<[u32; 2]>) {
    let reader = png::Decoder::new(Cursor::new(picture.encode(Format::Png).unwrap())).read_info().unwrap();
    let per_inch = |per_meter: u32| (f64::from(per_meter) * 0.0254).round() as u32;
    let resolution = reader.info().pixel_dims.map(|pixels| [pixels.xppu, pixels.yppu].map(per_inch));
    (reader.info().icc_profile.as_deref().map(Vec::from), resolution)
}

#[test]
fn cut_and_rebuilt_pictures_keep_their_profile_and_resolution_in_every_format() {
    let (image, profile) = (clouds(64, 48, 2), profile(b"RGB "));
    let original = annotated(&image, &profile);
    assert_eq!(original, picture(&image));
    let tiles = jigsaw::generate(&original, &Cut::new(Size::new(16, 16)), Seed::new(1)).unwrap().tiles;
    for ending in ["png", "jpg", "webp", "bmp", "gif", "tif"] {
        let format = Format::from_extension(ending).unwrap();
        let saved = tiles.iter().map(|tile| Picture::decode(&tile.encode(format).unwrap()).unwrap());
        let rebuilt = Puzzle::new(saved.collect(), &Options::default()).unwrap().solve().unwrap().picture;
        assert_eq!(
            stated(&rebuilt),
            (Some(profile.clone()), (ending != "gif").then_some([300, 150])),
            "{ending}"
        );

        let file = Cursor::new(rebuilt.encode(format).unwrap());
        let seen = match ending {
            "bmp" => continue,
            "tif" => tiff::decoder::Decoder::new(file).unwrap().get_tag_u8_vec(Tag::IccProfile).ok(),
            _ => ImageReader::new(file)
                .with_guessed_format()
                .unwrap()
                .into_decoder()
                .unwrap()
                .icc_profile()
                .unwrap(),
        };
        assert_eq!(seen.as_ref(), Some(&profile), "{ending}");
    }
}

#[test]
fn a_gray_profile_stays_out_of_a_color_file() {
    let gray = annotated(&clouds(8, 8, 3).into_luma8().into(), &profile(b"GRAY"));
    let kept = |format| stated(&Picture::decode(&gray.encode(format).unwrap()).unwrap()).0;
    assert_eq!([kept(Format::Tiff), kept(Format::WebP)], [Some(profile(b"GRAY")), None]);
}

#[test]
fn a_large_picture_goes_into_an_svg_in_parts_that_libxml2_takes() {
    let image = snow(1700, 1600);
    let svg = picture(&image).to_svg().unwrap();
    let mut joined = DynamicImage::new_rgb8(1700, 1600).into_rgb8();
    for part in
        roxmltree::Document::parse(&svg).unwrap().descendants().filter(|node| node.has_tag_name("image"))
    {
        let link = part.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap();
        assert!(link.len() < 10_000_000);
        let png = BASE64_STANDARD.decode(link.split_once(',').unwrap().1).unwrap();
        let [x, y] = ["x", "y"].map(|name| part.attribute(name).unwrap().parse().unwrap());
        image::imageops::replace(&mut joined, &image::load_from_memory(&png).unwrap().into_rgb8(), x, y);
    }
    assert!(joined.as_raw() == image.as_bytes());
}

/// A TIFF, a GIF, a PNG and a WebP file that each hold one tile this many times.
fn with_frames(frames: u32) -> [Vec<u8>; 4] {
    let tile = clouds(16, 16, 4);
    let (mut pages, mut gif, mut png) = (Cursor::new(Vec::new()), Vec::new(), Vec::new());
    {
        let mut pages = tiff::encoder::TiffEncoder::new(&mut pages).unwrap();
        let mut gif = image::codecs::gif::GifEncoder::new(&mut gif);
        let mut png = png::Encoder::new(&mut png, 16, 16);
        png.set_color(png::ColorType::Rgb);
        png.set_animated(frames, 0).unwrap();
        let mut png = png.write_header().unwrap();
        for _ in 0..frames {
            pages.write_image::<tiff::encoder::colortype::RGB8>(16, 16, tile.as_bytes()).unwrap();
            gif.encode_frame(image::Frame::new(tile.to_rgba8())).unwrap();
            png.write_image_data(tile.as_bytes()).unwrap();
        }
    }
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let (still, size) = (file_bytes(&tile, ImageFormat::WebP), [15, 0, 0, 15, 0, 0]);
    let header =
        [&b"WEBP"[..], &chunk(b"VP8X", &[&[2, 0, 0, 0][..], &size].concat()), &chunk(b"ANIM", &[0; 6])]
            .concat();
    let frame = chunk(b"ANMF", &[&[0; 6][..], &size, &[9, 0, 0, 2], &still[12..]].concat());
    let webp =
        if frames == 1 { still } else { chunk(b"RIFF", &[header, frame.repeat(frames as usize)].concat()) };
    [pages.into_inner(), gif, png, webp]
}

#[test]
fn files_of_several_frames_get_one_note() {
    let folder = tempfile::tempdir().unwrap();
    for (name, frames) in [("still", 1), ("moving", 2)] {
        for (index, file) in with_frames(frames).into_iter().enumerate() {
            std::fs::write(folder.path().join(format!("{name}{index}")), file).unwrap();
        }
    }
    let solved = run_args(&["solve", "jigsaw", folder.path().to_str().unwrap()], "");
    let notes: Vec<_> = solved.err.lines().filter(|line| line.contains("first frame")).collect();
    assert!(solved.code == 0 && notes.len() == 1, "{solved:?}");
    assert_eq!(
        ["moving", "still", " more"].map(|word| notes[0].matches(word).count()),
        [4, 0, 0],
        "{solved:?}"
    );
}
