//! Tests of the `JobRunner`, which does slow work without holding up frames.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::play::worker_tasks::TaskStep;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[test]
fn an_endless_job_holds_up_no_frame_and_stops_when_it_is_dropped() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let step_count = Arc::new(AtomicUsize::new(0));
    let jobs_step_count = step_count.clone();
    let endless_steps =
        std::iter::repeat_with(move || TaskStep::Output(jobs_step_count.fetch_add(1, Ordering::Relaxed)));

    let job = app.resource::<JobRunner>().spawn_steps(endless_steps);
    app.run_frames(2);
    assert_eq!(job.poll(), Some(0));

    drop(job);
    let steps_when_dropped = step_count.load(Ordering::Relaxed);
    app.run_frames(2);
    assert_eq!(step_count.load(Ordering::Relaxed), steps_when_dropped);
    assert_eq!(Arc::strong_count(&step_count), 1, "the job's closure has been dropped");
}
