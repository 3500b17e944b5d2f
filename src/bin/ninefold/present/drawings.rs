//! Puts the reports' drawings in a gallery.

use ninefold::api::{Event, Summary};

use crate::exit::{Failure, say};
use crate::flags::Call;
use crate::gallery::Gallery;
use crate::output::{Output, PictureFormat};
use crate::session::Session;

pub fn run(call: &Call<'_>, session: &Session) -> Result<Summary, Failure> {
    let (mut request, mut gallery) = (call.with_inputs()?, None);
    request.forms = call.drawn_form();
    let summary = session.run(&request, &mut |event| {
        match (event, &mut gallery) {
            (Event::Started(start), _) => {
                gallery = Some(Gallery::open(call.show, call.output, &call.inputs(&start), start.cases)?)
            }
            (Event::Report(report), Some(gallery)) => {
                report.drawing.map_or(Ok(()), |drawing| session.meter.hidden(|| gallery.add(drawing)))?;
            }
            (Event::Improved(report), Some(gallery)) if gallery.output().is_some_and(Output::is_file) => {
                let is_picture = call.output.and_then(PictureFormat::of).is_some();
                let mut so_far = Gallery::open(!is_picture, call.output, &[], 1)?;
                report.drawing.map_or(Ok(()), |drawing| so_far.add(drawing))?;
                so_far.fill()?.into_iter().try_for_each(Output::finish)?;
            }
            (Event::Remark(level, remark), _) => say(level.name(), remark),
            _ => {}
        }
        Ok(())
    })?;
    let finish = |gallery: Gallery| match summary.is_whole {
        true => gallery.fill()?.into_iter().try_for_each(Output::finish),
        false => gallery.abandon(),
    };
    gallery.map_or(Ok(()), finish).or_else(Failure::unless_closed_pipe).map(|()| summary)
}
