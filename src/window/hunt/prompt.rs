//! The text of a Hunt's prompt bar, which says what the last shot did and what to do next.

use super::impact::LandedHuntShot;
use super::solver_replay::SolverStep;
use crate::window::app::notices::StatusLine;
use crate::window::board::hud::Hud;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::theme;
use bevy_egui::egui::Color32;
use dead_reckoning::play::hunt::HuntShot;
use dead_reckoning::rules::hunt::Hunt;

/// An example of a typed target, for the empty text field: a column and then a row.
const EXAMPLE_TARGET: &str = "3 4";

/// Up to this number of shots, each new buoy comes with advice on how to pin its ring.
const SHOTS_WITH_PIN_ADVICE: usize = 3;

/// The bar while the game is being played. It has the text field and the Fire button.
pub fn while_playing(hud: &Hud, hunt: &Hunt, last_shot: Option<LandedHuntShot>, shape: WindowShape) -> PromptBar {
    // A hint or an error takes the place of the guidance, and would not make sense after the last shot's outcome.
    let (heading, colour) = match last_shot {
        Some(landed) if *hud.status == StatusLine::Empty => outcome_heading(landed.shot),
        _ => (say!("your-shot"), theme::BRASS),
    };
    let guidance = guidance(hud, hunt, last_shot, shape);
    with_target_input(PromptBar::new(Some(heading), colour, guidance), hud, hunt)
}

/// The bar that takes a try at a lesson's position.
pub fn during_lesson(hud: &Hud, position: &Hunt) -> PromptBar {
    let guidance = say!("retry-guidance", device = *hud.device);
    let bar = PromptBar::new(Some(say!("your-shot")), theme::BRASS, guidance);
    with_target_input(bar, hud, position)
}

/// Adds the text field and the Fire button to a bar.
fn with_target_input(bar: PromptBar, hud: &Hud, hunt: &Hunt) -> PromptBar {
    let target = hud.crosshair_square();
    let is_new_target = !hunt.is_tried(target);
    let fire_button = hud.fire_button(target.numeric_label(), is_new_target).primary(true);
    let placeholder = hud.target_placeholder(target.numeric_label(), EXAMPLE_TARGET);

    bar.with_input(placeholder, fire_button)
}

/// The words for a shot's outcome, and their colour.
fn outcome_heading(shot: HuntShot) -> (Phrase, Color32) {
    if let Some(distance) = shot.buoy_distance {
        (say!("miss-nearest", distance), theme::TEXT)
    } else if shot.answer.is_hit() {
        (shot.answer.to_phrase(), theme::DANGER)
    } else {
        (shot.answer.to_phrase(), theme::TEXT)
    }
}

/// The sentence after the heading: something about the buoys if the last shot calls for it, and otherwise how to fire.
fn guidance(hud: &Hud, hunt: &Hunt, last_shot: Option<LandedHuntShot>, shape: WindowShape) -> Phrase {
    let changed_buoy_count = last_shot.map_or(0, |landed| landed.changed_buoy_count);
    let has_new_buoy = last_shot.is_some_and(|landed| landed.shot.buoy_distance.is_some());
    let shot_count = hunt.shots().len();

    if changed_buoy_count > 0 {
        say!("buoys-changed", count = changed_buoy_count)
    } else if hunt.variant().is_logic() && shot_count == 0 {
        say!("logic-first-guidance")
    } else if hunt.variant().is_logic() && has_new_buoy {
        say!("logic-after-miss")
    } else if has_new_buoy && shot_count == 1 && shape.is_small() {
        // The instructions say this too, but in a small window they may have scrolled out of sight.
        say!("what-a-buoy-says")
    } else if has_new_buoy && shot_count <= SHOTS_WITH_PIN_ADVICE {
        say!("how-to-pin", device = *hud.device)
    } else {
        say!("hunt-guidance", device = *hud.device)
    }
}

/// The bar once the last ship has been sunk.
pub fn at_game_over(hud: &Hud) -> PromptBar {
    let heading = if *hud.status == StatusLine::Empty {
        Some(say!("hunt-hit"))
    } else {
        None
    };
    PromptBar::new(heading, theme::DANGER, say!("last-ship"))
}

/// The bar while the player steps through the solver's shots.
pub fn during_replay(step: SolverStep) -> PromptBar {
    let heading = say!("solvers-shot", number = step.number, count = step.count);
    PromptBar::new(Some(heading), theme::TEXT, say!("how-the-solver-thinks"))
}
