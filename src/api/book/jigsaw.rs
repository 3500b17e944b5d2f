//! A jigsaw's reports have no drawings, so its verbs hand their pictures to the book themselves.

use crate::api::run::{Halt, Run};
use crate::draw::Drawing;
use crate::jigsaw::{Layout, Picture};

impl Run<'_> {
    pub(in crate::api) fn bind_jigsaw(&mut self, tiles: impl FnOnce() -> Vec<Picture>) -> Result<(), Halt> {
        let Some(binder) = &mut self.binder else { return Ok(()) };
        binder.takes_reports = false;
        binder.add_puzzle(1, Drawing::of_jigsaw(&tiles())?)?;
        Ok(binder.admit()?)
    }

    /// `status` is that of the report.
    pub(in crate::api) fn bind_rebuilt(
        &mut self,
        picture: &Picture,
        layout: &Layout,
        status: &str,
    ) -> Result<(), Halt> {
        let Some(binder) = &mut self.binder else { return Ok(()) };
        let warning = match status {
            "stopped" => Some("unproven: the search was stopped, and this is the best so far"),
            "doubtful" => Some("the picture is probably wrong"),
            _ => None,
        };
        Ok(binder.add_answer(1, status, Some(Drawing::of_rebuilt(picture, layout, warning)?))?)
    }
}
