use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::play::StartScene;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[test]
fn an_endless_job_holds_up_no_frame_and_stops_when_it_is_dropped() {
    let (mut table, steps) = (
        TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu),
        Arc::new(AtomicUsize::new(0)),
    );
    let counter = steps.clone();
    let job = table
        .resource::<JobRunner>()
        .spawn_steps(std::iter::repeat_with(move || {
            Some(counter.fetch_add(1, Ordering::Relaxed))
        }));
    table.run_frames(2);
    assert_eq!(job.poll(), Some(0));
    drop(job);
    let taken = steps.load(Ordering::Relaxed);
    table.run_frames(2);
    assert_eq!((steps.load(Ordering::Relaxed), Arc::strong_count(&steps)), (taken, 1));
}
