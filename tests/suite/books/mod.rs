//! Books, read back from their PDF files and measured.

mod colors;
mod outcomes;
mod reader;
mod sizes;

use std::ops::ControlFlow;

use ninefold::Budget;
use ninefold::api::{Event, Form, Input, Request, Verb};
use reader::Page;

use crate::common::{Run, TEXT_KINDS, run, run_args};

/// Runs `ninefold ARGS -o FILE.pdf`, and gives the pages if it wrote any.
fn printed(args: &str, input: impl AsRef<[u8]>) -> (Run, Vec<Page>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let args: Vec<_> = args.split_whitespace().chain(["-o", path.to_str().unwrap()]).collect();
    let run = run_args(&args, input);
    assert_eq!(folder.path().read_dir().unwrap().count(), usize::from(path.exists()), "a draft is left");
    let pages = std::fs::read(&path).map(|file| reader::pages(&file)).unwrap_or_default();
    for page in &pages {
        let ends = page.rectangles.iter().chain(&page.cuts).flatten();
        let outlines = page.inlays.iter().flat_map(|inlay| &inlay.outline);
        for &(x, y) in ends.chain(outlines).chain(page.texts.iter().map(|text| &text.1)) {
            let is_inside = |at: f32, length: f32| (11.9..length - 11.9).contains(&at);
            assert!(
                is_inside(x, page.size.0) && is_inside(y, page.size.1),
                "{args:?}: {x}, {y} is in the margin"
            );
        }
    }
    (run, pages)
}

fn book(args: &str, input: impl AsRef<[u8]>) -> Vec<Page> {
    let (run, pages) = printed(args, input);
    run.ok();
    assert!(!pages.is_empty());
    pages
}

fn headings(pages: &[Page]) -> Vec<&str> {
    pages.iter().flat_map(|page| [page.headings("Puzzle "), page.headings("Answer ")].concat()).collect()
}

fn numbered(noun: &str, count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("{noun} {number}")).collect()
}

#[test]
fn every_kind_makes_a_book_with_its_answers_at_the_back() {
    for kind in TEXT_KINDS {
        let pages = book(&format!("generate {kind} --seed 1 --cases 5"), "");
        assert_eq!(headings(&pages), [numbered("Puzzle", 5), numbered("Answer", 5)].concat(), "{kind}");
        assert!(pages[0].headings("Puzzle ").len() > 1, "{kind}");
        for (page, number) in pages.iter().zip(1..) {
            assert!(page.headings("Puzzle ").is_empty() || page.headings("Answer ").is_empty(), "{kind}");
            assert!(
                page.texts.iter().any(|(text, (_, y))| *text == number.to_string() && *y > 280.0),
                "{kind}"
            );
        }
        let file = run(&format!("generate {kind} --seed 1"), "").ok();
        assert_eq!(headings(&book(&format!("solve {kind}"), &file)), ["Puzzle 1", "Answer 1"]);
        assert_eq!(headings(&book(&format!("read {kind}"), &file)), ["Puzzle 1"]);
    }
}

#[test]
fn a_jigsaw_has_its_tiles_to_cut_out_and_their_places() {
    let picture = crate::common::pictures::clouds(96, 48, 1);
    let picture = crate::common::pictures::file_bytes(&picture, image::ImageFormat::Png);
    let (made, pages) = printed("generate jigsaw - --tile 32x24 --seed 1 --tile-mm 40 --json", &picture);
    assert_eq!((pages.len(), pages[0].inlays.len(), pages[1].inlays.len()), (2, 6, 1));
    let [left, right, bottom] = pages[0].inlays[0].corners;
    assert!((right.0 - left.0 - 40.0).abs() < 0.01 && (bottom.1 - left.1 - 30.0).abs() < 0.01);
    let cells = made.json()[0]["layout"].as_array().unwrap().clone();
    let numbers = cells.iter().flat_map(|row| row.as_array().unwrap()).map(|cell| cell["tile"].to_string());
    assert!(pages[1].words().contains(&numbers.collect::<Vec<_>>().join(" | ")), "{}", pages[1].words());

    assert_eq!(headings(&book("solve jigsaw --tile 32x24", &picture)), ["Puzzle 1", "Answer 1"]);
    assert_eq!(headings(&book("read jigsaw --tile 32x24", &picture)), ["Puzzle 1"]);
}

#[test]
fn the_parts_can_be_printed_apart() {
    let (order, folder) = ("generate lights --seed 1 --cases 2", tempfile::tempdir().unwrap());
    assert_eq!(headings(&book(&format!("{order} --only puzzles"), "")), numbered("Puzzle", 2));
    assert_eq!(headings(&book(&format!("{order} --only answers"), "")), numbered("Answer", 2));

    let [apart, text] = ["answers.pdf", "answers.txt"].map(|name| folder.path().join(name));
    assert_eq!(headings(&book(&format!("{order} --answer {}", apart.display()), "")), numbered("Puzzle", 2));
    assert_eq!(headings(&reader::pages(&std::fs::read(&apart).unwrap())), numbered("Answer", 2));
    assert_eq!(headings(&book(&format!("{order} --answer {}", text.display()), "")).len(), 4);
    let solved = run("solve lights --size 5", run(order, "").ok()).ok();
    assert_eq!(std::fs::read_to_string(text).unwrap(), solved);
    let alone = folder.path().join("alone.pdf");
    assert_eq!(
        run(&format!("{order} --paper A4 --answer {}", alone.display()), "").ok(),
        run(order, "").ok()
    );
    assert_eq!(headings(&reader::pages(&std::fs::read(&alone).unwrap())), numbered("Answer", 2));
    run(&format!("{order} -o {0} --answer {0}", apart.display()), "").refused(&["the same file"]);
}

#[test]
fn a_request_gives_the_same_bytes_as_the_command_and_batch() {
    let (text, folder) = ("6513 7908 7709 4671 1177 5217 1556 9045 8510", tempfile::tempdir().unwrap());
    let mut request = Request::new(Verb::Solve, "tetravex");
    (request.inputs, request.forms) = (vec![Input::bytes("tiles", text.as_bytes())], &[Form::Book]);
    request.set("paper", "letter");
    let mut books = Vec::new();
    let summary = request.run(&Budget::default(), &mut |event| {
        if let Event::Book(pdf) = event {
            books.push(pdf.to_vec());
        }
        ControlFlow::Continue(())
    });
    assert!(summary.unwrap().is_whole);

    let paths = ["command.pdf", "batch.PDF"].map(|name| folder.path().join(name));
    let shown = run(&format!("solve tetravex --paper letter --show -o {}", paths[0].display()), text).ok();
    assert_eq!(shown, run("solve tetravex --show", text).ok());
    let options = serde_json::json!({"paper": "letter", "output": paths[1]});
    let line = serde_json::json!({"verb": "solve", "kind": "tetravex", "text": text, "options": options});
    assert!(run("batch", line.to_string()).ok().contains("solved"));
    for path in paths {
        assert!(books == [std::fs::read(path).unwrap()]);
    }
}

#[test]
fn a_title_stays_text() {
    let (run, pages) = printed("generate clocks --seed 1 --title Ü(x\\)/Ж>>猫", "");
    assert!(run.err.contains("U+732B"), "{run:?}");
    assert!(
        pages.iter().all(|page| page.words().starts_with("Ü(x\\)/Ж>> | 73 | 2B")),
        "{}",
        pages[0].words()
    );
}

#[test]
fn mistakes_are_refused_and_write_nothing() {
    for (args, part) in [
        ("generate tetravex --tile-mm 190", "room for one of 181 mm"),
        ("generate tetravex --tile-mm NaN", "millimeters"),
        ("generate tetravex --tile-mm 40 --per-page 4", "would with 27 mm"),
        ("generate tetravex --size 9 --per-page 30", "in a size that can be read"),
        ("generate clocks --cases 10001", "too much for a book"),
        ("generate clocks --tile-mm 20", "unexpected argument"),
        ("generate clocks --json", "this writes text"),
        ("count lights", "this writes text"),
        ("solve tetravex --yes-no", "nothing to draw"),
        ("solve tetravex --picture 1=missing.png", "cannot read missing.png"),
    ] {
        let (run, pages) = printed(args, "1111");
        run.refused(&[part]);
        assert!(pages.is_empty(), "{args}");
    }
    run("generate clocks --paper letter", "").refused(&["--paper is only for a book", "book.pdf"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_book_is_written_though_the_reader_of_the_terminal_drawings_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "ninefold generate tetravex --cases 200 --seed 1 | ninefold read tetravex --show -o book.pdf | true";
    crate::common::shell(script, folder.path()).ok();
    assert_eq!(reader::pages(&std::fs::read(folder.path().join("book.pdf")).unwrap()).len(), 50);
}
