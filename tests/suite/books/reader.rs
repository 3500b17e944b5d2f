//! Reads back as much of a PDF file as the tests need: its pages' words, lines and pictures, in millimeters.

use std::collections::BTreeMap;

pub type Point = (f32, f32);
type Matrix = [f32; 6];

const MILLIMETER: f32 = 72.0 / 25.4;

#[derive(Default)]
pub struct Page {
    pub size: Point,
    pub texts: Vec<(String, Point)>,
    /// The corners of each rectangle, and the ends of each dashed line.
    pub rectangles: Vec<[Point; 2]>,
    pub cuts: Vec<[Point; 2]>,
    pub inlays: Vec<Inlay>,
}

/// A texture or a picture, in its outline.
pub struct Inlay {
    pub object: String,
    pub outline: Vec<Point>,
    /// Where an image's top left, top right and bottom left corners go.
    pub corners: [Point; 3],
}

impl Page {
    pub fn words(&self) -> String {
        self.texts.iter().map(|text| text.0.as_str()).collect::<Vec<_>>().join(" | ")
    }

    pub fn headings(&self, start: &str) -> Vec<&str> {
        self.texts.iter().map(|text| text.0.as_str()).filter(|text| text.starts_with(start)).collect()
    }
}

fn latin(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn after<'a>(text: &'a str, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    text.split_once(key).unwrap().1.split([' ', '\n', '[', ']']).filter(|word| !word.is_empty())
}

pub fn pages(file: &[u8]) -> Vec<Page> {
    let text = latin(file);
    assert!(text.starts_with("%PDF-") && text.trim_end().ends_with("%%EOF"));
    let object = |id: &str| text.split_once(&format!("\n{id} 0 obj\n")).unwrap().1;
    let stream = |id: &str| {
        let (dictionary, rest) = object(id).split_once("stream\n").unwrap();
        let length = after(dictionary, "/Length").next().unwrap().parse().unwrap();
        let bytes: Vec<_> = rest.chars().take(length).map(|byte| byte as u8).collect();
        let is_deflated = dictionary.contains("/FlateDecode");
        latin(&if is_deflated {
            miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap()
        } else {
            bytes
        })
    };
    let code = |hex: &str| u32::from_str_radix(hex.trim_matches(['<', '>']), 16).ok();
    let map = stream(after(&text, "/ToUnicode").next().unwrap());
    let pairs = map.lines().filter_map(|line| line.split_once(' '));
    let characters =
        pairs.filter_map(|(glyph, own)| Some((code(glyph)?, char::from_u32(code(own)?)?))).collect();
    let page = |id| {
        let sides: Vec<f32> =
            after(object(id), "/MediaBox").take(4).map(|side| side.parse().unwrap()).collect();
        interpret(&stream(after(object(id), "/Contents").next().unwrap()), (sides[2], sides[3]), &characters)
    };
    after(text.split_once("/Kids").unwrap().1.split_once(']').unwrap().0, "[").step_by(3).map(page).collect()
}

/// The bytes of a string, in either of a PDF's two spellings.
fn unquoted(string: &str) -> Vec<u32> {
    let (inner, mut bytes) = (&string[1..string.len() - 1], Vec::new());
    if string.starts_with('<') {
        return (0..inner.len())
            .step_by(2)
            .map(|at| u32::from_str_radix(&inner[at..at + 2], 16).unwrap())
            .collect();
    }
    let mut rest = inner.chars();
    while let Some(character) = rest.next() {
        let escaped = if character == '\\' { rest.next() } else { None };
        bytes.push(match escaped {
            Some(digit @ '0'..='7') => {
                u32::from_str_radix(&String::from_iter([digit].into_iter().chain(rest.by_ref().take(2))), 8)
                    .unwrap()
            }
            Some(letter) => "btn fr".find(letter).map_or(letter.into(), |at| 8 + at as u32),
            None => character.into(),
        });
    }
    bytes
}

fn interpret(content: &str, (width, height): Point, characters: &BTreeMap<u32, char>) -> Page {
    let mut page = Page { size: (width / MILLIMETER, height / MILLIMETER), ..Page::default() };
    let from_top: Matrix = [1.0, 0.0, 0.0, -1.0, 0.0, height].map(|entry| entry / MILLIMETER);
    // Each with whether its lines are dashed.
    let (mut states, mut path, mut outline) = (vec![(from_top, false)], Vec::new(), Vec::new());
    for line in content.lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        let numbers: Vec<f32> = operands.split(' ').filter_map(|word| word.parse().ok()).collect();
        let state @ ([a, b, c, d, e, f], is_dashed) = states.pop().unwrap();
        let at = |x: f32, y: f32| (a * x + c * y + e, b * x + d * y + f);
        let mut next = state;
        match (operator, &numbers[..]) {
            ("Q", _) => continue,
            ("q", _) => states.push(state),
            ("d", _) => next.1 = true,
            ("cm", &[p, q, r, s, x, y]) => {
                next.0 = [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, at(x, y).0, at(x, y).1];
            }
            ("m", &[x, y]) => path = vec![at(x, y)],
            ("l", &[x, y]) => path.push(at(x, y)),
            ("S", _) if is_dashed => page.cuts.push([path[0], path[1]]),
            ("W", _) => outline = path.clone(),
            ("re", &[x, y, across, down]) => page.rectangles.push([at(x, y), at(x + across, y + down)]),
            ("Do", _) => page.inlays.push(Inlay {
                object: operands.into(),
                outline: outline.clone(),
                corners: [at(0.0, 1.0), at(1.0, 1.0), at(0.0, 0.0)],
            }),
            ("Tj", _) => {
                let text =
                    unquoted(operands).chunks(2).map(|code| characters[&(code[0] << 8 | code[1])]).collect();
                page.texts.push((text, at(0.0, 0.0)));
            }
            _ => {}
        }
        states.push(next);
    }
    page
}
