//! Lets the window sleep until there is input, or until midnight, when the daily puzzles change.

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use dead_reckoning::store::clock;
use std::time::Duration;
use web_time::SystemTime;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, set_wake_timer);
}

/// The timer stands still while the machine is suspended, and knows nothing of a change of time zone.
const MAX_SLEEP: Duration = Duration::from_secs(600);
/// The timer runs from the start of the frame, so it is set this much longer.
const TIMER_MARGIN: Duration = Duration::from_secs(1);

/// Each change of the settings draws another frame, so they are changed only when the timer has run out.
fn set_wake_timer(mut settings: ResMut<WinitSettings>, mut runs_out: Local<Option<SystemTime>>) {
    let now = SystemTime::now();
    if runs_out.is_some_and(|then| now < then && then <= now + MAX_SLEEP) {
        return;
    }
    let sleep = clock::time_until_midnight().min(MAX_SLEEP);
    *runs_out = Some(now + sleep);
    let on_demand = UpdateMode::reactive_low_power(sleep + TIMER_MARGIN);
    *settings = WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    };
}
