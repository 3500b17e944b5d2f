//! What `--help` says below the flags: the form of a kind's files, and an example that runs as it stands.

use ninefold::api::{Action, Kind, Product, Verb};

use crate::flags::spelled;

pub const OVERVIEW: &str = "Examples:
  echo \"9 9 12 / 6 6 6 / 6 3 6\" | ninefold solve clocks
  ninefold generate tetravex --unique | ninefold solve tetravex --show

Exit codes: 0 done, 1 no solution or a wrong answer, 2 bad input or usage, 3 stopped.";

pub const COMPLETIONS: &str =
    "Save the script where your shell looks for completions, or load it at each start.

Example:
  source <(ninefold completions bash)";

pub const MERGE: &str = "Example:
  ninefold generate edges --size 4 -o board.txt
  ninefold count edges board.txt --shard 1/2 -o part-1.json
  ninefold count edges board.txt --shard 2/2 -o part-2.json
  ninefold merge --puzzle board.txt part-1.json part-2.json";

pub const BATCH: &str = r#"A request has `verb`, `kind`, and `text` or `files`; it may have `options`, `answer` and `id`.
Its reply has that `id`, and `reports` or an `error`. The exit code is 2 if any has an error.

Example:
  echo '{"id": 7, "verb": "solve", "kind": "lights", "text": "110", "options": {"states": 3}}' | ninefold batch"#;

pub fn example(kind: &Kind, action: &Action) -> String {
    let (verb, name) = (action.verb.name(), kind.name);
    let commands = match (&kind.guide, action.verb) {
        (Some(_), Verb::Check) => format!(
            "ninefold generate {name} -o puzzle.txt --answer answer.txt\n  ninefold check {name} puzzle.txt answer.txt"
        ),
        (Some(_), Verb::Validate) => format!("ninefold generate {name} --seed 1 | ninefold validate {name}"),
        (Some(guide), Verb::Generate) => {
            format!("ninefold generate {name} --seed 1 {}", spelled(guide.recipe))
        }
        (Some(guide), _) if guide.sample.contains('\n') => {
            format!("printf '{}' | ninefold {verb} {name}", guide.sample.replace('\n', r"\n"))
        }
        (Some(guide), _) => format!("echo \"{}\" | ninefold {verb} {name}", guide.sample),
        (None, Verb::Generate) => {
            format!("ninefold generate {name} photo.png --tile 28 --rotate --seed 1 -o tiles")
        }
        (None, Verb::Check) => format!(
            "ninefold generate {name} photo.png --tile 48 -o tiles\n  ninefold solve {name} tiles -o rebuilt.png\n  \
             ninefold check {name} photo.png rebuilt.png --tile 48"
        ),
        (None, _) => format!(
            "ninefold generate {name} photo.png --tile 48 --rotate -o tiles\n  ninefold {verb} {name} tiles --rotate -o picture.png"
        ),
    };
    format!("Example:\n  {commands}")
}

pub fn of(kind: &Kind, action: &Action) -> String {
    let lead = match (&kind.guide, action.product) {
        _ if action.verb == Verb::Validate => {
            "The file must be as the statement has it, to the byte. The first rule that it breaks is named.\n\n".into()
        }
        (Some(guide), _) if matches!(action.verb, Verb::Count | Verb::Read) => {
            format!("Puzzle: {}\n\n", guide.input)
        }
        (Some(guide), _) => format!("Puzzle: {}\nAnswer: {}\n\n", guide.input, guide.answer),
        (None, Product::Picture) => "-o gets the picture, and standard output the text.\n\n".into(),
        (None, Product::Pieces) => {
            "-o names a picture for all the tiles, or a new folder for a file each.\n\n".into()
        }
        (None, _) => String::new(),
    };
    spelled(&lead) + &example(kind, action)
}
