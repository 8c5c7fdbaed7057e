//! Work that must not hold up a frame.
//!
//! A job is a run of short steps, and stops after any step once nobody holds its [`Job`]. On a desktop each has a thread
//! of its own, so that a long review cannot delay the computer's turn. Where there are no threads, as in a browser and in
//! the tests, the steps are taken between frames. An [`Errand`]'s steps may be long, so a browser gives it to its worker.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use dead_reckoning::play::errands::{self, Errand};
use std::collections::VecDeque;
use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>().add_systems(First, work_between_frames).add_systems(Last, stay_awake);
}

const SLICE: Duration = Duration::from_millis(8);

/// Takes one step, and says whether there are more to take.
type Work = Box<dyn FnMut() -> bool + Send>;

#[derive(Resource, Default)]
pub struct Jobs {
    /// Wakes the sleeping window when a job has something to show.
    waker: Option<EventLoopProxy<WinitUserEvent>>,
    between_frames: Mutex<VecDeque<Work>>,
    /// A result has come since the last frame ended.
    has_news: Arc<AtomicBool>,
}

/// The results so far. Dropping it stops the work.
pub struct Job<T>(Arc<Mutex<VecDeque<T>>>);

impl Jobs {
    pub fn waking(waker: EventLoopProxy<WinitUserEvent>) -> Self {
        Self { waker: Some(waker), ..default() }
    }

    /// For work that has threads of its own.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let waker = self.waker.clone();
        move || waker.iter().for_each(|waker| _ = waker.send_event(WinitUserEvent::WakeUp))
    }

    fn has_threads(&self) -> bool {
        self.waker.is_some() && cfg!(not(target_family = "wasm"))
    }

    /// A job, and what to hand each of its steps to. That returns whether the job is still wanted.
    pub fn open<T: Send + 'static>(&self) -> (Job<T>, impl Fn(Option<T>) -> bool + Send + use<T>) {
        let job = Job(Arc::default());
        let (results, wake) = (Arc::downgrade(&job.0), self.waker());
        let has_news = self.has_news.clone();
        let deliver = move |step: Option<T>| {
            let Some(results) = results.upgrade() else { return false };
            if let Some(result) = step {
                _ = results.lock().map(|mut results| results.push_back(result));
                has_news.store(true, Ordering::Relaxed);
                wake();
            }
            true
        };
        (job, deliver)
    }

    /// Each item is a step, with or without a result.
    pub fn stream<T: Send + 'static>(&self, mut steps: impl Iterator<Item = Option<T>> + Send + 'static) -> Job<T> {
        let (job, deliver) = self.open();
        let mut work = move || deliver(None) && steps.next().is_some_and(&deliver);
        if self.has_threads() {
            std::thread::spawn(move || while work() {});
        } else {
            _ = self.between_frames.lock().map(|mut waiting| waiting.push_back(Box::new(work)));
        }
        job
    }

    pub fn send<E: Errand>(&self, errand: E) -> Job<E::Finding> {
        #[cfg(target_family = "wasm")]
        if self.waker.is_some() {
            let (job, deliver) = self.open();
            super::platform::send_to_worker(&errand.written(), move |step| deliver(E::read_finding(&step)));
            return job;
        }
        if self.has_threads() {
            return self.stream(errand.steps());
        }
        // By way of text, so that the tests go the way that a worker does.
        let steps = errands::run_written(&errand.written()).into_iter().flatten();
        self.stream(steps.map(|step| E::read_finding(&step?)))
    }

    /// A job of one step.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.stream(iter::once_with(|| Some(work())))
    }

    /// A step for each item, and one result at the end.
    pub fn gather<Item, T: Default + Send + 'static>(
        &self,
        mut items: impl Iterator<Item = Item> + Send + 'static,
        add: fn(&mut T, Item),
    ) -> Job<T>
    where
        Item: 'static,
    {
        let mut whole = Some(T::default());
        self.stream(iter::from_fn(move || {
            let so_far = whole.as_mut()?;
            let is_done = items.next().map(|item| add(so_far, item)).is_none();
            Some(whole.take_if(|_| is_done))
        }))
    }
}

fn work_between_frames(mut jobs: ResMut<Jobs>) {
    let (Ok(waiting), start) = (jobs.between_frames.get_mut(), Instant::now()) else { return };
    while let Some(mut work) = waiting.pop_front() {
        if work() {
            waiting.push_back(work);
        }
        if start.elapsed() > SLICE {
            return;
        }
    }
}

/// A browser drops a wake-up that is sent during a frame. So a frame that leaves work to do, or a result that it may not
/// have seen, asks for another.
fn stay_awake(mut jobs: ResMut<Jobs>, mut redraw: MessageWriter<RequestRedraw>) {
    let has_news = jobs.has_news.swap(false, Ordering::Relaxed);
    let has_work = jobs.between_frames.get_mut().is_ok_and(|waiting| !waiting.is_empty());
    if has_news || has_work {
        redraw.write(RequestRedraw);
    }
}

impl<T> Job<T> {
    pub fn poll(&self) -> Option<T> {
        self.0.lock().ok()?.pop_front()
    }
}

/// Takes the first result of a job, and drops the job.
pub fn finished<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_ref()?.poll()?;
    *job = None;
    Some(result)
}

/// A value that a job is fetching, or has fetched. An old value stays on show until the new one comes.
pub struct Fetched<T> {
    pub job: Option<Job<T>>,
    pub value: Option<T>,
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

    pub fn poll(&mut self) {
        if let Some(value) = finished(&mut self.job) {
            self.value = Some(value);
        }
    }
}
