//! Small files in the shapes that people publish. `cases.tsv` gives the arguments to run in each folder, and how the
//! output compares with the file `expected`.

use std::path::Path;

use crate::common::boards::{Grid, images};
use crate::common::{run_args, table};

fn grid(text: &str) -> Grid {
    text.lines().map(|row| row.chars().map(u32::from).collect()).collect()
}

fn shape(layout: &str) -> Vec<usize> {
    layout.lines().map(|row| row.split(' ').count()).collect()
}

#[test]
fn published_shapes_of_file_are_read() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/field");
    for row in table(root.join("cases.tsv")) {
        let [folder, args, comparison] = &row[..] else { panic!("{row:?}") };
        let path = |name: &str| root.join(folder).join(name).to_str().unwrap().to_owned();
        let is_file = |arg: &str| arg.starts_with("in.") || ["answer.txt", "tiles"].contains(&arg);
        let args: Vec<String> =
            args.split(' ').map(|arg| if is_file(arg) { path(arg) } else { arg.into() }).collect();
        let told = run_args(&args.iter().map(String::as_str).collect::<Vec<_>>(), "");
        let expected = std::fs::read_to_string(path("expected")).unwrap();
        let holds = match comparison.as_str() {
            "same" => told.out.lines().eq(expected.lines()),
            "turned" => images(&grid(&expected), true).contains(&grid(&told.out)),
            "length" => told.json().iter().map(|report| report["length"].to_string()).eq(expected.lines()),
            "strips" => {
                let (found, wanted) = (told.out.split_whitespace(), expected.split_whitespace());
                (found.clone().eq(wanted.clone()) || found.rev().eq(wanted)) && !told.err.contains("warning")
            }
            "shape" => shape(&told.out) == shape(&expected) && told.err.contains("warning"),
            "error" => told.code == 2 && told.err.contains(expected.trim()),
            other => panic!("no comparison is called {other}"),
        };
        assert!(holds, "{folder}: {told:?}");
    }
}
