//! `generate jigsaw`.

use serde::Serialize;

use super::{OVERLAP, TILE, blank_cut, picture};
use crate::api::book::{self, Pieces};
use crate::api::option::switch;
use crate::api::run::{Halt, Run};
use crate::api::setting::{Setting, specs};
use crate::api::transcript::{Case, Transcript};
use crate::api::verbs::generate::{SEED, random_seed};
use crate::api::{Action, Error, Product, Request, Verb, pictures};
use crate::jigsaw::{self, Cut, Layout};
use crate::{Seed, Size};

pub(super) const ACTION: Action = Action {
    verb: Verb::Generate,
    operands: &[picture("IMAGE", "The picture to cut")],
    product: Product::Pieces,
    options: || book::with_options(Verb::Generate, Pieces::OfPicture, specs(CUT).chain(specs(SEED))),
    run,
};

const CUT: &[Setting<Cut>] = &[
    TILE.sets(|cut, value| value.store(&mut cut.tile)),
    OVERLAP.sets(|cut, value| value.store(&mut cut.overlap)),
    switch("rotate", "Turn the tiles: by quarters if they are square, else by halves")
        .sets(|cut, value| value.store(&mut cut.rotate)),
    switch("flips", "Mirror the tiles").sets(|cut, value| value.store(&mut cut.flips)),
];

#[derive(Serialize)]
struct Fields<'a> {
    seed: u64,
    size: Size,
    tile: Size,
    overlap: usize,
    layout: &'a Layout,
}

#[derive(Serialize)]
struct Solution<'a> {
    layout: &'a Layout,
}

fn run(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (mut cut, seed) = (blank_cut(), request.settings(SEED)?.unwrap_or_else(random_seed));
    request.apply(CUT, &mut cut)?;
    let whole = &pictures::read_each(&request.inputs, run)?[0];
    let shuffled = jigsaw::generate(whole, &cut, Seed::new(seed));
    let shuffled = shuffled.map_err(|error| Error::from(error).in_file(&request.inputs[0].name()))?;
    run.start(1, &request.inputs)?;

    let (layout, covered, Cut { tile, overlap, .. }) = (&shuffled.layout, shuffled.covered, cut);
    let size = layout.size();
    #[cfg(feature = "pdf")]
    if run.binder.is_some() {
        run.bind_jigsaw(|| shuffled.tiles.clone())?;
        run.bind_rebuilt(&whole.part((0, 0), covered), layout, "solved")?;
    }
    if let Some(solutions) = &request.solutions {
        let forms = run.with_form_of_book(&[solutions.form]);
        let mut solution = Transcript::new(&forms);
        solution.report(Case::ONLY, "solved", Solution { layout }).line(layout).value(|| layout.clone());
        run.publish_solution(&mut solution)?;
    }
    let mut transcript = Transcript::new(run.forms);
    transcript
        .report(Case::ONLY, "generated", Fields { seed, size, tile, overlap, layout })
        .value(|| shuffled);
    run.publish(&mut transcript)?;
    if covered != whole.size() {
        run.note(format!("cropped from {} to {covered} pixels, to fit whole tiles", whole.size()))?;
    }
    run.note(format!("board {size}, tiles of {tile} pixels, seed {seed}"))
}
