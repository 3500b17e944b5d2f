//! `ninefold batch`: requests on standard input and their replies on standard output, a JSON object a line.

mod reply;
mod request;

use std::io::{self, BufRead, Read};

use clap::{ArgMatches, Command};
use ninefold::api::{Request, Verb};
use ninefold::limits;

use self::reply::Reply;
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::{flags, help, signals};

/// Memory that one long line took is given back beyond this.
const KEPT_BYTES: usize = 1 << 20;

pub fn define(command: Command) -> Command {
    let options = Request::SHARED_OPTIONS.iter().map(flags::of_option);
    command
        .args(options.map(|flag| flag.help_heading("For each request that doesn't say")))
        .after_help(help::BATCH)
}

pub fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let mut defaults = Request::new(Verb::Solve, "");
    flags::set_options(&mut defaults, Request::SHARED_OPTIONS, matches);
    let (mut input, mut output) = (io::stdin().lock(), Output::open(None, &[])?);
    let (mut line, mut exit) = (Vec::new(), Exit::Done);
    loop {
        let is_whole = next_line(&mut input, &mut line)
            .map_err(|error| Failure::new(format!("cannot read <stdin>: {error}"), "pipe the requests in"))?;
        if line.is_empty() {
            return Ok(exit);
        }
        if is_whole && line.trim_ascii().is_empty() {
            continue;
        }
        let mut reply = Reply::new(&mut output);
        let answered = if is_whole { request::answer(&line, &defaults, &mut reply) } else { Err(too_long()) };
        if matches!(answered, Err(Failure::Error(_))) {
            exit = Exit::BadInput;
        }
        if let Err(failure) = reply.finish(answered) {
            return failure.unless_closed_pipe().map(|()| exit);
        }
        signals::stop_gently(false);
        if signals::is_interrupted() {
            return Ok(Exit::Stopped);
        }
    }
}

/// Reads a line, and says whether it is within the limit. The rest of one that isn't is passed over.
fn next_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    line.shrink_to(KEPT_BYTES);
    input.by_ref().take(limits::TEXT_BYTES as u64).read_until(b'\n', line)?;
    Ok(line.len() < limits::TEXT_BYTES || line.ends_with(b"\n") || input.skip_until(b'\n')? <= 1)
}

fn too_long() -> Failure {
    let cause = format!("the request is over the limit of {} MiB", limits::TEXT_BYTES >> 20);
    Failure::new(cause, "split it, or name the puzzle's file in `files`")
}
