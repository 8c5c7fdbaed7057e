//! Lets the window sleep until there is input, or until midnight, when the daily puzzles change. While a countdown
//! is shown, it wakes once a minute.

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use dead_reckoning::store::clock;
use std::time::Duration;
use web_time::SystemTime;

/// Makes Bevy draw frames on demand, and not continuously.
pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowsCountdown>().add_systems(Last, set_wake_timer);
}

/// The message that a countdown in minutes is on screen. It is written in every frame that has one.
#[derive(Message)]
pub struct ShowsCountdown;

/// The longest sleep. There is a limit because the timer stands still while the machine is suspended, and knows nothing
/// of a change of time zone.
const MAX_SLEEP: Duration = Duration::from_secs(600);
/// The longest sleep while a countdown is shown.
const MAX_COUNTDOWN_SLEEP: Duration = Duration::from_secs(60);
/// The timer runs from the start of the frame, so it is set this much longer.
const TIMER_MARGIN: Duration = Duration::from_secs(1);

/// At the end of a frame, sets the time at which the window wakes if there is no input.
///
/// Each change of [`WinitSettings`] draws another frame, so they are changed only when the timer needs another
/// length. It repeats by itself.
fn set_wake_timer(
    mut winit_settings: ResMut<WinitSettings>,
    mut countdowns: MessageReader<ShowsCountdown>,
    mut wake_time: Local<Option<SystemTime>>,
) {
    let shows_countdown = countdowns.read().count() > 0;
    let max_sleep = if shows_countdown {
        MAX_COUNTDOWN_SLEEP
    } else {
        MAX_SLEEP
    };

    let now = SystemTime::now();
    // A time that is more than the longest sleep away means that a countdown has appeared, or that the clock has
    // been set back.
    let is_timer_running = wake_time.is_some_and(|time| now < time && time <= now + max_sleep);
    if is_timer_running {
        return;
    }

    let sleep = clock::time_until_midnight().min(max_sleep);
    *wake_time = Some(now + sleep);

    let on_demand = UpdateMode::reactive_low_power(sleep + TIMER_MARGIN);
    if winit_settings.focused_mode != on_demand {
        *winit_settings = WinitSettings {
            focused_mode: on_demand,
            unfocused_mode: on_demand,
        };
    }
}
