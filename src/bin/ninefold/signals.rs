//! Ctrl-C, `SIGTERM` and `SIGHUP`. They end the command at once while it reads, and ask it to stop once it works.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

use crate::exit::Exit;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// Where a handler is refused the signal ends the process, which is the next best thing.
pub fn install() {
    for signal in [consts::SIGINT, consts::SIGTERM].into_iter().chain(hangup()) {
        let _ = flag::register_conditional_shutdown(
            signal,
            Exit::Stopped.code().into(),
            Arc::clone(&ENDS_AT_ONCE),
        );
        let _ = flag::register(signal, Arc::clone(&IS_INTERRUPTED));
    }
    // With this caught, a write past the file size limit fails like any other, and its draft is removed.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

/// `SIGHUP`, unless `nohup` has said to ignore it.
#[cfg(unix)]
fn hangup() -> Option<i32> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the present one there.
    let handler = unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(consts::SIGHUP, std::ptr::null(), &raw mut present);
        present.sa_sigaction
    };
    (handler != libc::SIG_IGN).then_some(consts::SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<i32> {
    None
}

/// Says whether from here on there is something to report or to tidy up.
pub fn stop_gently(is_gentle: bool) {
    ENDS_AT_ONCE.store(!is_gentle, Ordering::SeqCst);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}
