//! The curtain, which hides a fleet while two players who share one screen change places.
//!
//! This file has its state and draws it. `handover.rs` decides when it falls, and lifts it.

use crate::window::board::hud::Hud;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;

/// The height, in points, that the curtain's emblem leaves for the text and the button under it.
const TEXT_AND_BUTTON_HEIGHT: f32 = 150.0;

/// Who is looking at the screen, and whether the curtain is down.
///
/// Every Battle has one. Against the computer or a friend it stays raised, with the first seat at the screen.
#[derive(Component, PartialEq)]
pub struct Curtain {
    /// The player who last said that they are the one looking. `None` until one of two players has said so.
    pub seat_at_screen: Option<Seat>,
    /// The player who must take the screen before the curtain lifts. `None` while it is raised.
    pub waiting_for: Option<Seat>,
}

/// Lifts the curtain for the player that it is waiting for.
#[derive(Event)]
pub struct LiftCurtain;

impl Curtain {
    /// A curtain that hides nothing.
    pub fn raised(seat_at_screen: Option<Seat>) -> Self {
        Self {
            seat_at_screen,
            waiting_for: None,
        }
    }

    pub fn is_down(&self) -> bool {
        self.waiting_for.is_some()
    }

    /// The seat from whose side the boards are shown. While the curtain is down, that is still the player who has
    /// just fired.
    pub fn viewer(&self) -> Seat {
        self.seat_at_screen.unwrap_or(Seat::First)
    }

    /// The curtain as it should be on this seat's turn: down, unless that player is at the screen already.
    pub fn for_turn_of(&self, seat: Seat) -> Self {
        let is_at_screen = self.seat_at_screen == Some(seat);
        Self {
            seat_at_screen: self.seat_at_screen,
            waiting_for: if is_at_screen { None } else { Some(seat) },
        }
    }
}

/// Draws the curtain, with the name of the player that it waits for and the button that lifts it.
///
/// It takes the place of the player's own board, which the caller must not lay out meanwhile.
pub fn draw_curtain(hud: &mut Hud, ui: &mut Ui, player: Participant) {
    full_height_panel(ui, |ui| {
        layout::centred_box(ui, size::CURTAIN_PAGE, |ui| {
            let emblem_height = ui.available_height() - TEXT_AND_BUTTON_HEIGHT;
            layout::centred(ui, |ui| {
                pictures::show_emblem(ui, Art::CompassRose, emblem_height);
                // Not the title font, whose old-style 1 looks like an I.
                TextStyle::STAT.show(ui, player.to_phrase());
                TextStyle::DIM.show(ui, say!("curtain-note"));
                ui.add_space(size::PAGE_MARGIN.resolve(ui));
                if Button::new(say!("i-am-ready")).primary_with_focus().show(ui) {
                    hud.page.commands.trigger(LiftCurtain);
                }
            });
        });
    });
}

/// The prompt that names the next player in a game with both fleets hidden. It is up for the moment in which the
/// last shot stays on screen, before the boards change places.
pub fn handover_prompt(player: Participant, last_shot: Option<Phrase>) -> PromptBar {
    let guidance = match last_shot {
        Some(shot) => say!("next-to-fire", shot, player),
        None => player.to_phrase(),
    };
    PromptBar::new(None, theme::TEXT, guidance)
}

/// The prompt that asks for the screen to be passed to this player, while the curtain is down.
pub fn pass_screen_prompt(player: Participant, last_shot: Option<Phrase>) -> PromptBar {
    let guidance = match last_shot {
        Some(shot) => say!("pass-screen-after", shot, player),
        None => say!("pass-screen", player),
    };
    PromptBar::new(Some(say!("curtain")), theme::TEXT, guidance)
}
