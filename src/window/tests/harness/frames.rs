//! The simulated clock: running frames, letting time pass, and waiting for something to happen.
//!
//! A real window draws only while something asks for another frame, and otherwise sleeps. A frame that asks for no
//! further one is called idle here. Counting those tells the harness when a real window would be asleep.

use super::test_app::TestApp;
use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::RequestRedraw;
use std::time::{Duration, Instant};

/// How far the simulated clock advances in each frame.
#[derive(Clone, Copy, Debug)]
pub struct FrameTime(pub(super) Duration);

/// The frame time for a test that does not depend on timing.
pub const DEFAULT_FRAME_TIME: FrameTime = FrameTime(Duration::from_millis(20));

/// How many idle frames in a row mean that nothing more will happen by itself. It is more than one because a real
/// window draws a frame or two more than it asks for, and a change of state takes effect in the next frame.
const IDLE_FRAMES_BEFORE_SLEEP: usize = 3;

/// How many frames are enough for all queued input to be handled.
const FRAMES_FOR_INPUT: u32 = 20;

/// The shortest step that [`TestApp::wait_ms`] takes once the input has been handled, so that an animation is not run
/// a millisecond at a time.
const MIN_ANIMATION_STEP: Duration = Duration::from_millis(50);

/// How long [`TestApp::run_until`] waits, in real time. It only turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(90);

/// Runs a test at four frame times, from a gaming monitor's to a struggling laptop's. What works at one frame time
/// may fail at another.
pub fn at_every_frame_time(test: impl Fn(FrameTime)) {
    for milliseconds in [1, 4, 20, 200] {
        println!("at {milliseconds} ms a frame");
        test(FrameTime(Duration::from_millis(milliseconds)));
    }
}

/// Adds the [`IdleFrames`] count, and keeps it up to date.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IdleFrames>();
    app.add_systems(EndOfFrame, count_idle_frames);
    let mut schedule_order = app.world_mut().resource_mut::<MainScheduleOrder>();
    schedule_order.insert_after(Last, EndOfFrame);
}

/// How many frames in a row have been idle.
#[derive(Resource, Default)]
struct IdleFrames(usize);

/// A schedule that runs after every system of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct EndOfFrame;

/// Updates [`IdleFrames`] at the end of every frame.
fn count_idle_frames(mut requests: MessageReader<RequestRedraw>, mut idle_frames: ResMut<IdleFrames>) {
    let request_count = requests.read().count();
    if request_count > 0 {
        idle_frames.0 = 0;
    } else {
        idle_frames.0 += 1;
    }
}

impl TestApp {
    /// Runs exactly this many frames.
    pub fn run_frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.bevy_app.update();
        }
        self
    }

    /// Runs enough frames for all the input that has been sent to be handled. Animations may still be playing after it.
    pub fn process_input(&mut self) -> &mut Self {
        self.wait_ms(0)
    }

    /// Handles the input that has been sent, and then lets this much simulated time pass. While nothing moves the
    /// clock jumps ahead, as it does for a sleeping window, so a long wait is cheap.
    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Self {
        let frame_time = self.frame_time.0;
        let mut remaining = FRAMES_FOR_INPUT * frame_time + Duration::from_millis(milliseconds);
        let mut frames_run = 0;
        self.insert_resource(IdleFrames(0));

        while !remaining.is_zero() {
            let is_last_frame_before_sleep = self.idle_frames() + 1 >= IDLE_FRAMES_BEFORE_SLEEP;
            let step = if is_last_frame_before_sleep {
                remaining
            } else if frames_run < FRAMES_FOR_INPUT {
                frame_time
            } else {
                frame_time.max(MIN_ANIMATION_STEP).min(remaining)
            };
            self.insert_resource(TimeUpdateStrategy::ManualDuration(step));
            self.bevy_app.update();
            remaining -= step;
            frames_run += 1;
        }

        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame_time))
    }

    /// Runs frames until `is_done` returns true. It is asked before every frame. Panics after [`TIMEOUT`].
    pub fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < TIMEOUT,
                "never happened: {:?} {:?}",
                self.transcript(),
                self.visible_text()
            );
            if self.idle_frames() >= IDLE_FRAMES_BEFORE_SLEEP {
                // Only another thread can change anything now, so it is given the processor.
                let pause = (start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(100));
                std::thread::sleep(pause);
            }
            self.bevy_app.update();
        }
        self
    }

    /// Runs frames until some text on the page contains `text`, and then handles any input that is still queued.
    pub fn wait_for_text(&mut self, text: &str) -> &mut Self {
        self.run_until(|app| app.shows(text)).process_input()
    }

    /// Runs one frame, and then only those that the game asks for, as a window that nobody touches does.
    pub fn run_until_asleep(&mut self) -> &mut Self {
        self.insert_resource(IdleFrames(0));
        self.run_until(|app| app.idle_frames() > 0)
    }

    /// Forgets the requests for a frame that have been made so far.
    pub fn clear_redraw_requests(&mut self) -> &mut Self {
        self.resource_mut::<Messages<RequestRedraw>>().clear();
        self
    }

    /// Whether the game has lately asked for another frame. Call [`Self::clear_redraw_requests`] to set the start.
    pub fn has_requested_redraw(&self) -> bool {
        !self.resource::<Messages<RequestRedraw>>().is_empty()
    }

    fn idle_frames(&self) -> usize {
        self.resource::<IdleFrames>().0
    }
}
