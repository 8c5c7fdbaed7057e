//! The prompt bar of an ordinary turn in a Battle: whose turn it is, what to do, and the Fire or Mark button.

use super::seat_colour;
use crate::window::board::hud::Hud;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::InputDevice;
use crate::window::ui::button::Button;
use crate::window::ui::theme;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::{BattleState, Participant, SeatController};

/// What the prompt for a turn depends on.
pub struct TurnPrompt<'a> {
    /// The game as far as the animations have shown it.
    pub state: &'a BattleState,
    /// Whether shots have been fired that `state` does not have yet.
    pub has_shots_to_show: bool,
    /// How many squares are marked for a salvo.
    pub marked_count: usize,
}

impl TurnPrompt<'_> {
    /// Makes the prompt bar. `odds_text` is added to the guidance on a local player's turn.
    pub fn build(&self, hud: &Hud, odds_text: Option<Phrase>) -> PromptBar {
        let mut guidance = self.guidance(*hud.device);
        if self.is_local_turn()
            && let Some(odds) = odds_text
        {
            guidance = say!("guidance-with-odds", guidance, odds);
        }

        let button = if self.is_salvo() {
            self.salvo_button(hud)
        } else {
            self.single_shot_button(hud)
        };
        let placeholder = hud.target_placeholder(hud.crosshair_square().to_string(), "A5");
        PromptBar::new(Some(self.heading()), self.heading_colour(), guidance).with_input(placeholder, button)
    }

    fn shooter(&self) -> Seat {
        self.state.battle.seat_to_move()
    }

    fn is_local_turn(&self) -> bool {
        self.state.controller(self.shooter()) == SeatController::Local
    }

    fn is_friends_turn(&self) -> bool {
        self.state.controller(self.shooter()) == SeatController::Remote
    }

    fn is_salvo(&self) -> bool {
        self.state.battle.rules().turn == TurnRule::Salvo
    }

    /// How many more squares must be marked before the salvo can be fired.
    fn marks_missing(&self) -> usize {
        self.state.battle.next_volley_size().saturating_sub(self.marked_count)
    }

    fn heading(&self) -> Phrase {
        let shooter = self.state.participant(self.shooter());
        if shooter == Participant::You {
            say!("your-turn")
        } else if self.is_friends_turn() {
            say!("their-turn")
        } else {
            shooter.to_phrase()
        }
    }

    fn heading_colour(&self) -> Color32 {
        match self.state.participant(self.shooter()) {
            Participant::You => theme::BRASS,
            Participant::Player(seat, _) => seat_colour(seat),
            Participant::Friend(_) | Participant::Computer(_) => theme::TEXT,
        }
    }

    /// The sentence that says what to do, or who is being waited for.
    fn guidance(&self, device: InputDevice) -> Phrase {
        let shooter = self.state.participant(self.shooter());
        if self.is_friends_turn() {
            say!("friend-is-aiming", friend = shooter)
        } else if !self.is_local_turn() {
            say!("taking-aim")
        } else if self.is_salvo() {
            self.salvo_guidance(device)
        } else if matches!(shooter, Participant::Player(..)) {
            let other = self.state.participant(self.shooter().other());
            say!("fire-at-their-fleet", other)
        } else {
            say!("battle-guidance", device)
        }
    }

    fn salvo_guidance(&self, device: InputDevice) -> Phrase {
        let count = self.marks_missing();
        if self.has_shots_to_show {
            say!("shells-in-the-air")
        } else if count == 0 {
            say!("all-aimed", device)
        } else if self.marked_count == 0 {
            say!("mark-squares", count)
        } else {
            say!("mark-more-squares", count)
        }
    }

    /// The button that fires at the crosshair. It is there on the opponent's turn too, when a shot can be aimed ahead.
    fn single_shot_button(&self, hud: &Hud) -> Button {
        let local_seat = if self.is_local_turn() {
            self.shooter()
        } else {
            self.shooter().other()
        };
        let target = hud.crosshair_square();
        let is_legal_target = self.state.battle.hit_miss(local_seat).check_aim(target).is_ok();
        hud.fire_button(target.to_string(), is_legal_target)
            .primary(self.is_local_turn())
    }

    /// The button that Enter stands for in a salvo: Mark while there is a square to mark, and then Fire.
    fn salvo_button(&self, hud: &Hud) -> Button {
        let is_touch = *hud.device == InputDevice::Touch;
        let is_marking = !self.has_shots_to_show && (self.marks_missing() > 0 || hud.has_typed_text());
        // A finger marks by tapping, and so needs no button for that.
        if is_marking && !is_touch {
            return Button::new(say!("mark"));
        }

        let is_ready = self.is_local_turn() && !self.has_shots_to_show && !is_marking;
        Button::new(say!("fire"))
            .primary(is_ready)
            .enabled(is_ready || !is_touch)
    }
}
