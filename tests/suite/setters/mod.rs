//! A contest as its setter prepares it: the validator, the suites, and what those do to contestants' programs.
//!
//! `cargo test --test suite setters -- --nocapture` prints which tests catch each wrong program, and the steps of
//! each slow one.

mod backtracker;
mod clocks;
mod folders;
mod photos;
mod tetravex;
mod validate;

use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold::Budget;
use ninefold::api::{Ending, Input, Request, Verb};

use crate::common::run_args;

struct Test {
    name: String,
    input: String,
    answer: String,
}

struct Suite {
    kind: &'static str,
    tests: Vec<Test>,
}

/// What is wrong with a program, and its output for an input.
type Wrong = (&'static str, fn(&str) -> String);

static CLOCKS: LazyLock<Suite> = LazyLock::new(|| Suite::new("clocks"));
static TETRAVEX: LazyLock<Suite> = LazyLock::new(|| Suite::new("tetravex"));
static PHOTOS: LazyLock<Suite> = LazyLock::new(|| Suite::new("photos"));

impl Suite {
    /// The suite of seed 1, as the command writes it.
    fn new(kind: &'static str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let list =
            run_args(&["generate", kind, "--seed", "1", "--suite", folder.path().to_str().unwrap()], "").ok();
        let read =
            |name, ending| std::fs::read_to_string(folder.path().join(format!("{name}.{ending}"))).unwrap();
        let names = list.lines().map(|line| line.split(' ').next().unwrap());
        let tests: Vec<_> = names
            .map(|name| Test { name: name.into(), input: read(name, "in"), answer: read(name, "ans") })
            .collect();
        assert_eq!(folder.path().read_dir().unwrap().count(), 2 * tests.len());
        Self { kind, tests }
    }

    fn named(&self, ending: &str) -> &Test {
        self.tests.iter().find(|test| test.name.ends_with(ending)).unwrap()
    }

    fn passes(&self, verb: Verb, inputs: &[&str], jury: Option<&str>) -> bool {
        let mut request = Request::new(verb, self.kind);
        request.inputs = inputs.iter().map(|text| Input::bytes("text", text.as_bytes())).collect();
        request.jury = jury.map(|text| Input::bytes("jury", text.as_bytes()));
        let summary = request.run(&Budget::default(), &mut |_| ControlFlow::Continue(()));
        summary.unwrap().ending == Ending::Done
    }

    /// The tests that the judge fails a program on.
    fn failures(&self, program: fn(&str) -> String) -> Vec<&str> {
        let fails = |test: &&Test| {
            !self.passes(Verb::Check, &[&test.input, &program(&test.input)], Some(&test.answer))
        };
        self.tests.iter().filter(fails).map(|test| test.name.as_str()).collect()
    }

    /// The wrong programs are small changes to the `right` one, so it is the change that is caught.
    fn tells_apart(&self, right: fn(&str) -> String, wrong: &[Wrong]) {
        assert_eq!(self.failures(right), [""; 0]);
        for (fault, program) in wrong {
            let failures = self.failures(*program);
            println!(
                "{}, {fault}: fails {} of {}: {}",
                self.kind,
                failures.len(),
                self.tests.len(),
                failures.join(" ")
            );
            assert!(!failures.is_empty(), "nothing catches: {fault}");
        }
    }
}

#[test]
fn every_test_is_valid_and_has_a_right_answer() {
    for suite in [&*CLOCKS, &*TETRAVEX, &*PHOTOS] {
        for (index, Test { name, input, answer }) in suite.tests.iter().enumerate() {
            assert!(name.starts_with(&format!("{:02}-", index + 1)));
            assert!(suite.passes(Verb::Validate, &[input], None), "{name}");
            assert!(suite.passes(Verb::Check, &[input, answer], None), "{name}");
            assert!(suite.tests[..index].iter().all(|other| other.input != *input), "{name}");
        }
    }
}

#[test]
fn a_suite_opens_with_the_statements_sample() {
    for (suite, input, answer) in [
        (&*CLOCKS, "9 9 12\n6 6 6\n6 3 6\n", "4 5 8 9\n"),
        (&*TETRAVEX, include_str!("../../samples/tetravex.in"), include_str!("../../samples/tetravex.ans")),
        (&*PHOTOS, include_str!("../../samples/photos.in"), include_str!("../../samples/photos.ans")),
    ] {
        let Test { name, input: own_input, answer: own_answer } = &suite.tests[0];
        assert_eq!([name, own_input, own_answer], ["01-sample", input, answer]);
    }
}

/// A new test goes after these, and changes none of them.
#[test]
fn a_seed_keeps_its_tests() {
    let checksum = |suite: &Suite, tests: usize| {
        let bytes = suite.tests[..tests].iter().flat_map(|test| [&test.name, &test.input, &test.answer]);
        bytes
            .flat_map(|text| text.bytes())
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(
        [checksum(&CLOCKS, 18), checksum(&TETRAVEX, 13), checksum(&PHOTOS, 19)],
        [1_149_391_834, 1_879_198_002, 3_654_268_604]
    );
}
