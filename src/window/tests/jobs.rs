use super::table::{Table, USUAL_PACE};
use crate::window::shell::jobs::Jobs;
use dead_reckoning::play::Opening;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[test]
fn an_endless_job_holds_up_no_frame_and_stops_when_it_is_dropped() {
    let (mut table, steps) = (Table::opening(USUAL_PACE, |_| Opening::Menu), Arc::new(AtomicUsize::new(0)));
    let counter = steps.clone();
    let job = table.get::<Jobs>().stream(std::iter::repeat_with(move || Some(counter.fetch_add(1, Ordering::Relaxed))));
    table.frames(2);
    assert_eq!(job.poll(), Some(0));
    drop(job);
    let taken = steps.load(Ordering::Relaxed);
    table.frames(2);
    assert_eq!((steps.load(Ordering::Relaxed), Arc::strong_count(&steps)), (taken, 1));
}
