//! Screenshots and save files of real games.

use std::path::PathBuf;

use crate::common::run;
use crate::common::screens::passed_on;

/// The files with this extension, each with its kind and the text that it shows.
fn files(extension: &str) -> Vec<(PathBuf, &'static str, Vec<u8>)> {
    let paths = std::fs::read_dir(super::folder().join("screens")).unwrap().map(|file| file.unwrap().path());
    let with_truth = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().trim_end_matches("-midgame");
        let is_random = name.starts_with("flip") && name.ends_with('r');
        let truth =
            std::fs::read(path.with_file_name(name).with_extension(if is_random { "id" } else { "txt" }));
        let kind = if name.starts_with("tetravex") { "tetravex" } else { "lights" };
        (path, kind, truth.unwrap())
    };
    let files: Vec<_> = paths.filter(|path| path.extension().unwrap() == extension).map(with_truth).collect();
    assert!(!files.is_empty());
    files
}

fn assert_all_are_read(extension: &str, treat: fn(&[u8]) -> Vec<u8>) {
    for (path, kind, truth) in files(extension) {
        let read = |file| run(&format!("read {kind}"), file).ok();
        assert_eq!(read(treat(&std::fs::read(&path).unwrap())), read(truth), "{}", path.display());
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn screenshots_are_read() {
    assert_all_are_read("png", <[u8]>::to_vec);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn screenshots_are_read_after_scaling_and_jpeg() {
    assert_all_are_read("png", passed_on);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn saves_of_gnome_tetravex_agree_with_their_screenshots() {
    assert_all_are_read("keyfile", <[u8]>::to_vec);
}
