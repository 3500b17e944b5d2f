//! The kinds that are read from screenshots, and their options for that.

use crate::api::option::{switch, text};
use crate::api::screenshot::Screenshots;
use crate::api::setting::{Setting, Value, specs};
use crate::draw::Overlay;
use crate::lights::{self, LookOrder};
use crate::{ReadError, tetravex};

const LOOK_ORDER: &[Setting<LookOrder>] = &[
    switch("swap", "In a screenshot, swap the looks that are taken as off and on")
        .for_screenshot()
        .sets(|order, value| value.store(&mut order.swap)),
    text("looks", "STATES", "In a screenshot, the state of each look from the dullest up, such as 0,2,1")
        .for_screenshot()
        .conflicts_with(&["swap"])
        .sets(|order, value| {
            let malformed =
                |_| ReadError::new("this is not a list of states", "write them with commas, such as 0,2,1");
            value
                .0
                .split(',')
                .try_for_each(|state| Value(state.trim()).push(&mut order.states))
                .map_err(malformed)
        }),
];

pub(super) const LIGHTS: Screenshots<lights::Puzzle> = Screenshots {
    options: || specs(LOOK_ORDER).collect(),
    read: |file, options, request| {
        let reading = lights::Screenshot::read(file, options, &request.settings(LOOK_ORDER)?);
        Ok(reading.map(|(cases, shot)| {
            (cases, Box::new(move |answer: &_| Overlay::of_presses(&shot, answer)) as _)
        }))
    },
};

pub(super) const TETRAVEX: Screenshots<tetravex::Puzzle> = Screenshots {
    options: Vec::new,
    read: |file, options, _| {
        let reading = tetravex::Screenshot::read(file, options);
        Ok(reading
            .map(|(cases, shot)| (cases, Box::new(move |answer: &_| Overlay::of_places(&shot, answer)) as _)))
    },
};
