//! What `--help` says below the flags: the form of a kind's files, and an example that runs as it stands.

use crate::action::Verb;

/// The help of a kind of text puzzle.
pub struct Guide {
    pub input: &'static str,
    pub answer: &'static str,
    /// A command that prints a small puzzle.
    pub sample: &'static str,
    /// Flags of `generate` that are worth showing.
    pub recipe: &'static str,
}

pub const COMPLETIONS: &str =
    "Save the script where your shell looks for completions, or load it at each start.

Example:
  source <(ninefold completions bash)";

pub const OVERVIEW: &str = "Examples:
  echo \"9 9 12 / 6 6 6 / 6 3 6\" | ninefold solve clocks
  ninefold generate tetravex --unique | ninefold solve tetravex --show

Exit codes: 0 done, 1 no solution or a wrong answer, 2 bad input or usage, 3 stopped.";

impl Guide {
    pub fn example(&self, verb: Verb, kind: &str) -> String {
        let commands = match verb {
            Verb::Solve | Verb::Count => format!("{} | ninefold {} {kind}", self.sample, verb.name()),
            Verb::Check => format!(
                "ninefold generate {kind} -o puzzle.txt --answer answer.txt\n  ninefold check {kind} puzzle.txt answer.txt"
            ),
            Verb::Generate => format!("ninefold generate {kind} --seed 1 {}", self.recipe),
        };
        format!("Example:\n  {commands}")
    }

    pub fn text(&self, verb: Verb, kind: &str) -> String {
        let answer = if verb == Verb::Count { String::new() } else { format!("Answer: {}\n", self.answer) };
        format!("Puzzle: {}\n{answer}\n{}", self.input, self.example(verb, kind))
    }
}
