//! Ignores presses that were meant for a game, but that arrive just after it has ended.
//!
//! A player who is typing a target such as `c4` and Enter, or firing with a gamepad, may not have noticed the end. On
//! the game-over screen the same presses would overwrite the clipboard, or leave before the result has been seen.

use super::Action;
use super::event::{InputPress, PressSource};
use crate::window::app::states::Screen;
use std::time::Duration;

/// How long the player may take to notice that a game has ended.
const GAME_OVER_INPUT_DELAY: Duration = Duration::from_millis(900);

/// Recognises the presses that are left over from a game that has just ended.
#[derive(Default)]
pub struct GameOverGuard {
    /// When the game-over screen appeared. `None` on every other screen.
    game_over_at: Option<Duration>,
    /// Whether the last key was a digit, typed on the game-over screen.
    is_after_digit: bool,
}

impl GameOverGuard {
    /// Notes when the game-over screen appears and goes. It must be called in every frame.
    pub fn begin_frame(&mut self, screen: Screen, now: Duration) {
        if screen != Screen::GameOver {
            self.game_over_at = None;
        } else if self.game_over_at.is_none() {
            self.game_over_at = Some(now);
        }
    }

    /// Whether a press that was made at `time` is left over from the game.
    pub fn should_ignore(&self, press: &InputPress, bound_actions: &[Action], time: Duration) -> bool {
        match press.source {
            // `double_tap.rs` guards against these.
            PressSource::Mouse(_) | PressSource::Finger => false,
            PressSource::Gamepad(_) => {
                let skips_result = bound_actions.contains(&Action::Confirm) || bound_actions.contains(&Action::Review);
                skips_result && self.has_just_ended(time)
            }
            PressSource::Key(..) | PressSource::Wheel => {
                let is_enter_of_target = self.is_after_digit && bound_actions.contains(&Action::Confirm);
                is_enter_of_target || self.is_letter_of_target(bound_actions, time)
            }
        }
    }

    /// Remembers whether a key was a digit. Call it for each press, after [`Self::should_ignore`].
    pub fn record_press(&mut self, press: &InputPress, bound_actions: &[Action], time: Duration) {
        let is_key_or_wheel = matches!(press.source, PressSource::Key(..) | PressSource::Wheel);
        if !is_key_or_wheel || self.is_letter_of_target(bound_actions, time) {
            return;
        }

        let is_digit = press
            .typed_text()
            .is_some_and(|text| text.chars().all(|character| character.is_ascii_digit()));
        self.is_after_digit = is_digit && self.game_over_at.is_some();
    }

    /// Whether a key would copy the result, but comes so soon that it is probably the column letter of a target.
    fn is_letter_of_target(&self, bound_actions: &[Action], time: Duration) -> bool {
        bound_actions.contains(&Action::Share) && self.has_just_ended(time)
    }

    /// Whether the game is over, and the player may not have noticed that by `time`.
    fn has_just_ended(&self, time: Duration) -> bool {
        self.game_over_at
            .is_some_and(|ended_at| time < ended_at + GAME_OVER_INPUT_DELAY)
    }
}
