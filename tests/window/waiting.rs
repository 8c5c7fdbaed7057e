//! Waits for something to happen by trying again and again, so that a test does not depend on the machine's speed.

use std::thread;
use std::time::{Duration, Instant};

/// The longest wait for anything. It is there only to turn a hang into a failure.
pub const TIMEOUT: Duration = Duration::from_secs(90);
/// The pause between two tries.
const RETRY_INTERVAL: Duration = Duration::from_millis(10);

/// Calls `attempt` until it returns a value. If it never does, the test fails with `description`.
#[track_caller]
pub fn wait_for<T>(description: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(found) = attempt() {
            return found;
        }
        thread::sleep(RETRY_INTERVAL);
    }
    panic!("never saw {description}");
}

/// Calls `condition` until it is true. If it never is, the test fails with `description`.
#[track_caller]
pub fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    wait_for(description, || condition().then_some(()));
}
