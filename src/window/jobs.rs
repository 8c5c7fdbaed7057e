//! Work that must not hold up a frame.
//!
//! Each job has a thread of its own: Bevy's pool may have only one, and a long review must not delay the computer's
//! turn.

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, Weak},
};

/// Starts jobs, and wakes the sleeping window when one has something to show.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

/// Dropping it tells the work that it is no longer wanted.
pub struct Job<T>(Arc<Mutex<VecDeque<T>>>);

/// The working end of a job.
pub struct Feed<T> {
    results: Weak<Mutex<VecDeque<T>>>,
    waker: Waker,
}

impl Waker {
    pub fn new(proxy: &EventLoopProxyWrapper) -> Self {
        Self(Some((**proxy).clone()))
    }

    pub fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.stream(|feed| feed.send(work()))
    }

    pub fn stream<T: Send + 'static>(&self, work: impl FnOnce(Feed<T>) + Send + 'static) -> Job<T> {
        let results = Arc::default();
        let feed = Feed { results: Arc::downgrade(&results), waker: self.clone() };
        std::thread::spawn(|| work(feed));
        Job(results)
    }
}

impl<T> Feed<T> {
    pub fn is_wanted(&self) -> bool {
        self.results.strong_count() > 0
    }

    pub fn send(&self, result: T) {
        let Some(results) = self.results.upgrade() else { return };
        _ = results.lock().map(|mut results| results.push_back(result));
        if let Some(proxy) = &self.waker.0 {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

impl<T> Job<T> {
    pub fn done(result: T) -> Self {
        Self(Arc::new(Mutex::new([result].into())))
    }

    pub fn poll(&self) -> Option<T> {
        self.0.lock().ok()?.pop_front()
    }
}

/// Takes the result of a finished job, and clears the job away.
pub fn finished<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_ref()?.poll()?;
    *job = None;
    Some(result)
}

/// A value that a job is fetching, or has fetched.
pub struct Fetched<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T> Default for Fetched<T> {
    fn default() -> Self {
        Self { job: None, value: None }
    }
}

impl<T> Fetched<T> {
    pub fn by(job: Job<T>) -> Self {
        Self { job: Some(job), value: None }
    }

    /// Keeps the old value on show until the new one comes.
    pub fn refresh(&mut self, job: Job<T>) {
        self.job = Some(job);
    }

    pub fn poll(&mut self) {
        self.value = finished(&mut self.job).or(self.value.take());
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }
}
