//! Background jobs: work that must not hold up a frame.
//!
//! A job is a series of short steps, and stops after any step once its [`Job`] handle has been dropped. On a desktop
//! each job has a thread of its own, so that a long review cannot delay the computer's turn. Where there are no threads,
//! as in a browser and in the tests, the steps run on the main thread at the start of each frame. The steps of a
//! [`WorkerTask`] may be too long for that, so a browser sends such a task to its web worker.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use dead_reckoning::play::worker_tasks::{self, TaskStep, WorkerTask};
use std::collections::VecDeque;
use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

/// Adds the [`JobRunner`], and the systems that run jobs on the main thread and ask for frames on their behalf.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobRunner>()
        .add_systems(First, run_main_thread_jobs)
        .add_systems(Last, request_redraw_for_jobs);
}

/// Once jobs have had this much of a frame on the main thread, their other steps wait for the next frame.
const TIME_BUDGET_PER_FRAME: Duration = Duration::from_millis(8);

/// A function that runs one step of a job, and returns whether to call it again.
type JobStepFn = Box<dyn FnMut() -> bool + Send>;

/// The resource that starts background jobs.
#[derive(Resource, Default)]
pub struct JobRunner {
    /// Wakes the sleeping window when a job has a result. `None` if there is no window, as in the tests.
    waker: Option<EventLoopProxy<WinitUserEvent>>,
    /// The unfinished jobs that have no thread. They take turns, one step each.
    main_thread_queue: Mutex<VecDeque<JobStepFn>>,
    /// Whether a result has arrived since the last frame ended.
    has_new_result: Arc<AtomicBool>,
}

impl JobRunner {
    /// A runner for a real window, which it wakes through this proxy.
    pub fn with_waker(waker: EventLoopProxy<WinitUserEvent>) -> Self {
        Self {
            waker: Some(waker),
            ..default()
        }
    }

    /// A function that wakes the window from any thread, for work that has threads of its own.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let waker = self.waker.clone();
        move || {
            if let Some(waker) = &waker {
                // This fails only once the window has closed.
                _ = waker.send_event(WinitUserEvent::WakeUp);
            }
        }
    }

    fn has_threads(&self) -> bool {
        self.waker.is_some() && cfg!(not(target_family = "wasm"))
    }

    /// A job whose work is done elsewhere, and the function that delivers its results.
    ///
    /// That function takes the outcome of a step, and returns whether the job is still wanted.
    pub fn channel<T: Send + 'static>(&self) -> (Job<T>, impl Fn(TaskStep<T>) -> bool + Send + use<T>) {
        let job = Job(Arc::default());
        // The reference is weak, so that it tells when the handle has been dropped.
        let results = Arc::downgrade(&job.0);
        let wake = self.waker();
        let has_new_result = self.has_new_result.clone();

        let deliver = move |step: TaskStep<T>| {
            let Some(results) = results.upgrade() else {
                return false;
            };
            if let TaskStep::Output(result) = step {
                if let Ok(mut results) = results.lock() {
                    results.push_back(result);
                }
                has_new_result.store(true, Ordering::Relaxed);
                wake();
            }
            true
        };
        (job, deliver)
    }

    /// Starts a job that takes one item from the iterator at each step.
    pub fn spawn_steps<T: Send + 'static>(
        &self,
        mut steps: impl Iterator<Item = TaskStep<T>> + Send + 'static,
    ) -> Job<T> {
        let (job, deliver) = self.channel();
        let mut run_step = move || {
            let is_wanted = deliver(TaskStep::Working);
            if !is_wanted {
                return false;
            }
            match steps.next() {
                Some(step) => deliver(step),
                None => false,
            }
        };

        if self.has_threads() {
            std::thread::spawn(move || while run_step() {});
        } else if let Ok(mut queue) = self.main_thread_queue.lock() {
            queue.push_back(Box::new(run_step));
        }
        job
    }

    /// Starts a job whose results are the task's outputs.
    pub fn spawn_worker_task<Task: WorkerTask>(&self, task: Task) -> Job<Task::Output> {
        #[cfg(target_family = "wasm")]
        if self.waker.is_some() {
            let (job, deliver) = self.channel();
            send_to_worker(&task.to_json(), move |json| deliver(parse_step::<Task>(&json)));
            return job;
        }
        if self.has_threads() {
            return self.spawn_steps(task.steps());
        }

        // The tests send the task and its outputs through JSON, as a browser does. A request that cannot be read has
        // no steps.
        let json_steps = worker_tasks::run_json_request(&task.to_json()).unwrap_or_else(|_| Box::new(iter::empty()));
        self.spawn_steps(json_steps.map(|step| match step {
            TaskStep::Working => TaskStep::Working,
            TaskStep::Output(json) => parse_step::<Task>(&json),
        }))
    }

    /// Starts a job of one step, whose result is what `work` returns.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.spawn_steps(iter::once_with(|| TaskStep::Output(work())))
    }

    /// Starts a job that adds one item to a total at each step. Its only result is the final total.
    pub fn spawn_fold<Item: 'static, Total: Default + Send + 'static>(
        &self,
        items: impl Iterator<Item = Item> + Send + 'static,
        add: fn(&mut Total, Item),
    ) -> Job<Total> {
        self.spawn_steps(worker_tasks::fold_in_steps(items, add))
    }
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen(raw_module = "./worker-tasks.js")]
extern "C" {
    #[wasm_bindgen(js_name = send)]
    fn send_worker_request(request: &str, on_step: JsValue);
}

/// Has the page's web worker run a task. `on_step` is given each step's output, and returns whether more are wanted.
#[cfg(target_family = "wasm")]
fn send_to_worker(request: &str, on_step: impl Fn(String) -> bool + 'static) {
    let on_step = Closure::<dyn Fn(String) -> bool>::new(on_step);
    send_worker_request(request, on_step.into_js_value());
}

/// The step that a worker's JSON stands for. Text that is not an output of the task counts as a step without one.
fn parse_step<Task: WorkerTask>(json: &str) -> TaskStep<Task::Output> {
    match Task::parse_output(json) {
        Some(output) => TaskStep::Output(output),
        None => TaskStep::Working,
    }
}

/// At the start of each frame, runs steps of the jobs that have no thread, until none is left or the time is used up.
fn run_main_thread_jobs(mut jobs: ResMut<JobRunner>) {
    let Ok(queue) = jobs.main_thread_queue.get_mut() else {
        return;
    };
    let start = Instant::now();
    while let Some(mut run_step) = queue.pop_front() {
        let has_more_steps = run_step();
        if has_more_steps {
            queue.push_back(run_step);
        }
        if start.elapsed() > TIME_BUDGET_PER_FRAME {
            return;
        }
    }
}

/// At the end of each frame, asks for another if there are steps left to run, or a result that this frame may not have
/// seen. Waking the window is not enough, because a browser drops a wake-up that is sent during a frame.
fn request_redraw_for_jobs(mut jobs: ResMut<JobRunner>, mut redraw: MessageWriter<RequestRedraw>) {
    let has_new_result = jobs.has_new_result.swap(false, Ordering::Relaxed);
    let has_work = jobs.main_thread_queue.get_mut().is_ok_and(|queue| !queue.is_empty());
    if has_new_result || has_work {
        redraw.write(RequestRedraw);
    }
}

/// The handle of a background job, which holds the results that have not been taken yet. Dropping it stops the job.
pub struct Job<T>(Arc<Mutex<VecDeque<T>>>);

impl<T> Job<T> {
    /// Takes the oldest result that is waiting, if there is one.
    pub fn poll(&self) -> Option<T> {
        self.0.lock().ok()?.pop_front()
    }
}

/// Takes the job's first result if it has arrived, and then drops the job.
pub fn take_result<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_ref()?.poll()?;
    *job = None;
    Some(result)
}

/// A value that a job is computing, or has computed.
pub struct AsyncValue<T> {
    /// The job that is computing a new value. `None` if none is running.
    pub job: Option<Job<T>>,
    /// The latest value, which stays until a new one arrives. `None` before the first.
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

    /// Moves the job's result into `value`, if it has arrived.
    pub fn poll(&mut self) {
        if let Some(value) = take_result(&mut self.job) {
            self.value = Some(value);
        }
    }
}
