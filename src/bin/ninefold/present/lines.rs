//! Prints reports as they come, as text or JSON.

use std::time::{Duration, Instant};

use ninefold::api::{Event, Summary, Verb};

use crate::exit::{Failure, say};
use crate::flags::Call;
use crate::output::{Output, printed};
use crate::session::Session;

/// Reports that come faster than this share a write.
const FLUSH: Duration = Duration::from_millis(20);
/// The first few solutions that a search lists never wait, as the next may be hours away.
const UNBUFFERED_SOLUTIONS: u64 = 1000;

struct Printer<'a> {
    session: &'a Session,
    output: Output,
    flushed: Instant,
    /// The reports since a search began, while it lasts.
    listed: Option<u64>,
}

pub fn run(call: &Call<'_>, session: &Session) -> Result<Summary, Failure> {
    let (mut request, mut printer, mut is_read) = (call.with_inputs()?, None, true);
    request.forms = call.printed_form();
    let summary = session.run(&request, &mut |event| {
        if let Event::Started(start) = &event {
            let output = Output::open_text(call.output, &call.inputs(start))?;
            printer = Some(Printer { session, output, flushed: Instant::now(), listed: None });
        }
        if let Event::Improved(report) = &event
            && printer.as_ref().is_some_and(|printer| printer.output.is_file())
        {
            Output::open(call.output, &[])?.finish_with(printed(report).concat())?;
        }
        match printer.as_mut().filter(|_| is_read).map_or(Ok(()), |printer| printer.print(&event)) {
            // The exit code is a verdict on all the cases, whether or not anyone reads the rest.
            Err(Failure::ClosedPipe) if request.verb == Verb::Check => is_read = false,
            printed => printed?,
        }
        if let Event::Remark(level, remark) = event {
            say(level.name(), remark);
        }
        Ok(())
    })?;
    if let Some(Printer { output, .. }) = printer {
        if summary.is_whole { output.finish() } else { output.abandon() }
            .or_else(Failure::unless_closed_pipe)?;
    }
    Ok(summary)
}

impl Printer<'_> {
    fn print(&mut self, event: &Event<'_>) -> Result<(), Failure> {
        let is_due = match event {
            Event::Report(report) => {
                self.output.write_report(report)?;
                self.listed = self.listed.map(|listed| listed + 1);
                self.listed
                    .is_some_and(|listed| listed <= UNBUFFERED_SOLUTIONS || self.flushed.elapsed() > FLUSH)
            }
            Event::Searching => {
                self.listed = Some(0);
                self.flushed.elapsed() > FLUSH
            }
            Event::Searched => self.listed.take().is_some_and(|listed| listed > 0),
            _ => matches!(event, Event::Remark(..)),
        };
        if is_due {
            self.session.meter.hidden(|| self.output.show())?;
            self.flushed = Instant::now();
        }
        Ok(())
    }
}
