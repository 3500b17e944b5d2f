//! The contests' own inputs, which `validate` must take.

use crate::common::{run, table};

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn inputs_in_the_judges_form_are_valid() {
    let corpus = super::folder();
    let valid =
        "clocks/sample tetravex/sample tetravex/hundred photos/sample photos/blank-seams photos/sparse-marks";
    for (names, code) in [(valid, 0), ("tetravex/yes-no photos/labelled", 1)] {
        for name in names.split(' ') {
            let input = std::fs::read(corpus.join(format!("{name}.in"))).unwrap();
            assert_eq!(
                run(&format!("validate {}", name.split('/').next().unwrap()), input).code,
                code,
                "{name}"
            );
        }
    }
    for (name, flags) in [("usaco", ""), ("ioi", "--quarters")] {
        for row in table(corpus.join(format!("clocks/{name}.tsv"))) {
            let clocks: Vec<_> = row[0].split(' ').collect();
            let input: String = clocks.chunks(3).map(|row| row.join(" ") + "\n").collect();
            run(&format!("validate clocks {flags}"), input).ok();
        }
    }
}
