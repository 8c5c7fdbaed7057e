//! Work that must not hold up a frame.
//!
//! A job is a run of short steps, and stops after any step once nobody holds its [`Job`]. On a desktop each has a thread
//! of its own, so that a long review cannot delay the computer's turn. Where there are no threads, as in a browser and in
//! the tests, the steps are taken between frames. An [`WorkerTask`]'s steps may be long, so a browser gives it to its worker.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use dead_reckoning::play::worker_tasks::{self, WorkerTask};
use std::collections::VecDeque;
use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobRunner>()
        .add_systems(First, run_main_thread_jobs)
        .add_systems(Last, request_redraw_for_jobs);
}

const TIME_BUDGET_PER_FRAME: Duration = Duration::from_millis(8);

/// Takes one step, and says whether there are more to take.
type JobStepFn = Box<dyn FnMut() -> bool + Send>;

#[derive(Resource, Default)]
pub struct JobRunner {
    /// Wakes the sleeping window when a job has something to show.
    waker: Option<EventLoopProxy<WinitUserEvent>>,
    main_thread_queue: Mutex<VecDeque<JobStepFn>>,
    /// A result has come since the last frame ended.
    has_new_result: Arc<AtomicBool>,
}

/// The results so far. Dropping it stops the work.
pub struct Job<T>(Arc<Mutex<VecDeque<T>>>);

impl JobRunner {
    pub fn with_waker(waker: EventLoopProxy<WinitUserEvent>) -> Self {
        Self {
            waker: Some(waker),
            ..default()
        }
    }

    /// For work that has threads of its own.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let waker = self.waker.clone();
        move || {
            waker
                .iter()
                .for_each(|waker| _ = waker.send_event(WinitUserEvent::WakeUp))
        }
    }

    fn has_threads(&self) -> bool {
        self.waker.is_some() && cfg!(not(target_family = "wasm"))
    }

    /// A job, and what to hand each of its steps to. That returns whether the job is still wanted.
    pub fn channel<T: Send + 'static>(&self) -> (Job<T>, impl Fn(Option<T>) -> bool + Send + use<T>) {
        let job = Job(Arc::default());
        let (results, wake) = (Arc::downgrade(&job.0), self.waker());
        let has_news = self.has_new_result.clone();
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
    pub fn spawn_steps<T: Send + 'static>(
        &self,
        mut steps: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Job<T> {
        let (job, deliver) = self.channel();
        let mut work = move || deliver(None) && steps.next().is_some_and(&deliver);
        if self.has_threads() {
            std::thread::spawn(move || while work() {});
        } else {
            _ = self
                .main_thread_queue
                .lock()
                .map(|mut waiting| waiting.push_back(Box::new(work)));
        }
        job
    }

    pub fn spawn_worker_task<E: WorkerTask>(&self, errand: E) -> Job<E::Output> {
        #[cfg(target_family = "wasm")]
        if self.waker.is_some() {
            let (job, deliver) = self.channel();
            super::platform::send_to_worker(&errand.to_json(), move |step| deliver(E::parse_output(&step)));
            return job;
        }
        if self.has_threads() {
            return self.spawn_steps(errand.steps());
        }
        // By way of text, so that the tests go the way that a worker does.
        let steps = worker_tasks::run_json_request(&errand.to_json()).into_iter().flatten();
        self.spawn_steps(steps.map(|step| E::parse_output(&step?)))
    }

    /// A job of one step.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.spawn_steps(iter::once_with(|| Some(work())))
    }

    /// A step for each item, and one result at the end.
    pub fn spawn_fold<Item, T: Default + Send + 'static>(
        &self,
        mut items: impl Iterator<Item = Item> + Send + 'static,
        add: fn(&mut T, Item),
    ) -> Job<T>
    where
        Item: 'static,
    {
        let mut whole = Some(T::default());
        self.spawn_steps(iter::from_fn(move || {
            let so_far = whole.as_mut()?;
            let is_done = items.next().map(|item| add(so_far, item)).is_none();
            Some(whole.take_if(|_| is_done))
        }))
    }
}

fn run_main_thread_jobs(mut jobs: ResMut<JobRunner>) {
    let (Ok(waiting), start) = (jobs.main_thread_queue.get_mut(), Instant::now()) else {
        return;
    };
    while let Some(mut work) = waiting.pop_front() {
        if work() {
            waiting.push_back(work);
        }
        if start.elapsed() > TIME_BUDGET_PER_FRAME {
            return;
        }
    }
}

/// A browser drops a wake-up that is sent during a frame. So a frame that leaves work to do, or a result that it may not
/// have seen, asks for another.
fn request_redraw_for_jobs(mut jobs: ResMut<JobRunner>, mut redraw: MessageWriter<RequestRedraw>) {
    let has_news = jobs.has_new_result.swap(false, Ordering::Relaxed);
    let has_work = jobs
        .main_thread_queue
        .get_mut()
        .is_ok_and(|waiting| !waiting.is_empty());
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
pub fn take_result<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_ref()?.poll()?;
    *job = None;
    Some(result)
}

/// A value that a job is fetching, or has fetched. An old value stays on show until the new one comes.
pub struct AsyncValue<T> {
    pub job: Option<Job<T>>,
    pub value: Option<T>,
}

impl<T> Default for AsyncValue<T> {
    fn default() -> Self {
        Self { job: None, value: None }
    }
}

impl<T> AsyncValue<T> {
    pub fn from_job(job: Job<T>) -> Self {
        Self {
            job: Some(job),
            value: None,
        }
    }

    pub fn poll(&mut self) {
        if let Some(value) = take_result(&mut self.job) {
            self.value = Some(value);
        }
    }
}
