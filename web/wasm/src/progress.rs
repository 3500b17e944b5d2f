//! How a search is going, a few times a second, with the time that is left.

use std::sync::Mutex;

use ninefold::api::rough_time;
use serde::Serialize;
use tsify::Tsify;

use crate::host::seconds;

const INTERVAL_SECONDS: f64 = 0.1;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Progress {
    /// An estimate, from 0 to 1.
    done: f64,
    /// Such as `3 minutes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<String>,
    /// The length of the shortest answer so far, or the most edges matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<u64>,
    /// A length that no answer is shorter than.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    /// The edges that there are, in a search for the most matches. That has no end in view.
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of: Option<u64>,
}

pub struct Meter(Mutex<Times>);

struct Times {
    started: f64,
    told: f64,
    done: f64,
}

impl Meter {
    pub fn start() -> Self {
        Self(Mutex::new(Times { started: seconds(), told: seconds(), done: 0.0 }))
    }

    /// The JSON to tell, if it is time to.
    pub fn update(&self, progress: ninefold::Progress) -> Option<String> {
        let ninefold::Progress { done, best, lower_bound, out_of, .. } = progress;
        let (mut times, now) = (self.0.lock().ok()?, seconds());
        // Progress falls back when the search of the next case begins.
        if done < std::mem::replace(&mut times.done, done) / 2.0 {
            times.started = times.told;
        }
        if now - times.told < INTERVAL_SECONDS {
            return None;
        }
        times.told = now;
        let time_left = (done > 0.0).then(|| rough_time((now - times.started) * (1.0 - done) / done));
        serde_json::to_string(&Progress { done, time_left, best, lower_bound, out_of }).ok()
    }
}
