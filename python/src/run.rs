//! A job in progress, whose reports Python takes one by one.
//!
//! A light job that is waited for runs on the calling thread, since starting another costs more than a small puzzle.
//! Any other has a thread of its own, which works ahead until the queue is full.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use ninefold::api::Ending;
use pyo3::prelude::*;

use crate::job::{Job, Message, Record};
use crate::watch::{GLANCE, Watch, lock};

const QUEUE: usize = 64;
/// As the command's main thread has.
const STACK_BYTES: usize = 8 << 20;
/// How long a cancelled job is given to save its place. One that waits for a pipe may never end.
const GRACE: Duration = Duration::from_millis(500);

#[pyclass(frozen, module = "ninefold._native")]
#[derive(Default)]
pub struct Run {
    watch: Arc<Watch>,
    queue: Mutex<Option<Receiver<PyResult<Message>>>>,
}

#[pymethods]
impl Run {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Runs a job to its end; or, if `is_single`, until it turns out to have several cases.
    fn finish(
        &self,
        py: Python<'_>,
        job: Job,
        is_single: bool,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Vec<Record>> {
        let mut records = Vec::new();
        let mut take = |message| {
            match message {
                Message::Started { cases } if is_single && cases > 1 => return ControlFlow::Break(()),
                Message::Started { .. } => {}
                Message::Report(record) => records.push(record),
            }
            ControlFlow::Continue(())
        };
        py.detach(|| -> PyResult<()> {
            if job.is_light() {
                return self.run_here(&job, progress, &mut take);
            }
            self.spawn(job)?;
            while self.receive(progress.as_ref())?.is_some_and(|message| take(message).is_continue()) {}
            self.cancel();
            Ok(())
        })?;
        Ok(records)
    }

    /// Starts a job, and waits until its input is read.
    fn start(&self, py: Python<'_>, job: Job) -> PyResult<()> {
        py.detach(|| self.spawn(job).and_then(|()| self.receive(None).map(drop)))
    }

    /// The next report of the job that was started.
    fn next(&self, py: Python<'_>, progress: Option<Py<PyAny>>) -> PyResult<Option<Record>> {
        Ok(match py.detach(|| self.receive(progress.as_ref()))? {
            Some(Message::Report(record)) => Some(record),
            _ => None,
        })
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| self.cancel());
    }

    fn sabotage(&self) {
        self.watch.is_sabotaged.store(true, Relaxed);
    }

    #[getter]
    fn cases(&self) -> usize {
        lock(&self.watch.log).cases
    }

    #[getter]
    fn remarks(&self) -> Vec<(&'static str, String)> {
        lock(&self.watch.log).remarks.clone()
    }

    fn answer(&self, case: usize) -> Option<String> {
        lock(&self.watch.log).answers.get(case.checked_sub(1)?).cloned()
    }

    #[getter]
    fn needs(&self) -> Vec<(&'static str, String)> {
        lock(&self.watch.log).summary.as_ref().map(|summary| summary.needs.clone()).unwrap_or_default()
    }

    #[getter]
    fn is_stopped(&self) -> bool {
        lock(&self.watch.log).summary.as_ref().is_some_and(|summary| summary.ending == Ending::Stopped)
    }
}

impl Run {
    fn run_here(
        &self,
        job: &Job,
        progress: Option<Py<PyAny>>,
        take: &mut (dyn FnMut(Message) -> ControlFlow<()> + Send),
    ) -> PyResult<()> {
        let (caller, watch) = (thread::current().id(), Arc::clone(&self.watch));
        let raised = Arc::new(OnceLock::new());
        let kept = Arc::clone(&raised);
        let on_poll = move || {
            if thread::current().id() == caller
                && kept.get().is_none()
                && let Err(error) = watch.glance(progress.as_ref())
            {
                _ = kept.set(error);
            }
        };
        let ended = job.run(&self.watch, on_poll, take);
        raised.get().map_or(ended, |error: &PyErr| Err(Python::attach(|py| error.clone_ref(py))))
    }

    fn spawn(&self, job: Job) -> PyResult<()> {
        let ((sender, receiver), watch) = (sync_channel(QUEUE), Arc::clone(&self.watch));
        thread::Builder::new().name("ninefold".into()).stack_size(STACK_BYTES).spawn(move || {
            let mut send =
                |message| sender.send(Ok(message)).map_or(ControlFlow::Break(()), ControlFlow::Continue);
            if let Err(error) = job.run(&watch, || (), &mut send) {
                _ = sender.send(Err(error));
            }
        })?;
        *lock(&self.queue) = Some(receiver);
        Ok(())
    }

    /// Waits for a message, or for the end. It must be called without the GIL, since it takes that for each glance.
    fn receive(&self, progress: Option<&Py<PyAny>>) -> PyResult<Option<Message>> {
        loop {
            self.watch.glance(progress).inspect_err(|_| self.cancel())?;
            let queue = lock(&self.queue);
            let received = queue.as_ref().map(|queue| queue.recv_timeout(GLANCE));
            match received {
                _ if self.watch.is_cancelled.load(Relaxed) => return Ok(None),
                Some(Ok(message)) => return message.map(Some),
                Some(Err(RecvTimeoutError::Timeout)) => {}
                _ => return Ok(None),
            }
        }
    }

    fn cancel(&self) {
        self.watch.is_cancelled.store(true, Relaxed);
        let (Some(queue), start) = (lock(&self.queue).take(), Instant::now()) else { return };
        while GRACE.checked_sub(start.elapsed()).is_some_and(|left| queue.recv_timeout(left).is_ok()) {}
    }
}
