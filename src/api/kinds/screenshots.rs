//! The kinds that are read from screenshots, and their options for that.

use crate::api::option::{switch, text};
use crate::api::screenshot::{GUESS, Screenshots};
use crate::api::setting::{Setting, Value, specs};
use crate::api::sighting::Sighting;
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

const GUESSING: &[Setting<bool>] = &[GUESS.sets(|may_guess, value| value.store(may_guess))];

pub(super) const LIGHTS: Screenshots<lights::Puzzle> = Screenshots {
    options: || specs(LOOK_ORDER).collect(),
    read: |file, options, request| {
        let (order, may_guess) = (request.settings(LOOK_ORDER)?, request.settings(GUESSING)?);
        let reading = lights::Screenshot::read(file, options, &order, may_guess);
        Ok(reading.map(|(cases, shot)| {
            (
                cases,
                Sighting::of_lights(&shot),
                Box::new(move |answer: &_| Overlay::of_presses(&shot, answer)) as _,
            )
        }))
    },
};

pub(super) const TETRAVEX: Screenshots<tetravex::Puzzle> = Screenshots {
    options: Vec::new,
    read: |file, options, request| {
        let reading = tetravex::Screenshot::read(file, options, request.settings(GUESSING)?);
        Ok(reading.map(|(cases, shot)| {
            (
                cases,
                Sighting::of_tetravex(&shot),
                Box::new(move |answer: &_| Overlay::of_places(&shot, answer)) as _,
            )
        }))
    },
};
