//! The buttons of a Hunt's toolbar, at each stage of the game.

use super::hints::HuntHints;
use super::pencil::pencil_button;
use super::review::ShowHuntLesson;
use super::solver_replay::{ShowShots, SolverStep};
use crate::window::board::hud::Hud;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::toolbar::CommandButton;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};
use dead_reckoning::state::{GameHeader, HelpKind};

/// The buttons while the game is being played: the pencil, and the kinds of help that the variant has.
pub fn while_playing(
    hud: &Hud,
    hunt: &Hunt,
    header: &GameHeader,
    hints: &HuntHints,
    shape: WindowShape,
) -> Vec<CommandButton> {
    let mut buttons = Vec::new();

    if hunt.variant().has_buoys() {
        // A small window's toolbar is full without the pencil, so there `panels.rs` draws it beside the stats.
        if !shape.is_small() {
            buttons.push(pencil_button(hud, hunt, header));
        }

        buttons.push(hud.hint_button(header));

        let rule_out = Button::new(say!("rule-out")).selected(hints.shows_ruled_out);
        if hunt.variant().is_logic() {
            // Here it does not count as help, so there is nothing to confirm.
            let rule_out = rule_out.shortcut(Action::Help(HelpKind::Odds));
            buttons.push(hud.help_button_with_confirmation(rule_out, HelpKind::Odds, None));
        } else {
            buttons.push(hud.help_button(rule_out, HelpKind::Odds, say!("ask-rule-out"), header));
        }
    }

    let show_ships = Button::new(say!("show-ships")).selected(hints.shows_ships);
    buttons.push(hud.help_button(show_ships, HelpKind::Ships, say!("ask-ships"), header));
    buttons
}

/// The buttons once the last ship has been sunk: Play again, in a puzzle also Copy, and in Sonar the replay.
pub fn at_game_over(hud: &Hud, variant: HuntVariant, header: &GameHeader, shape: WindowShape) -> Vec<CommandButton> {
    if variant == HuntVariant::Classic {
        return vec![hud.play_again_button(true)];
    }

    // After a daily puzzle the main thing to do is to share the result, and otherwise it is to play again.
    let is_daily = header.daily.is_some();
    let play_again = if is_daily {
        hud.restart_button(Button::new(say!("new-board")))
    } else {
        hud.play_again_button(true)
    };

    let (replay_label, copy_label) = if shape.is_small() {
        (say!("solver"), say!("copy"))
    } else {
        (say!("solvers-shots"), say!("copy-result"))
    };
    let open_replay = Button::new(replay_label)
        .shortcut(Action::Review)
        .triggers(ShowShots::SolverUpTo(1));
    let copy = hud.copy_code_button(Button::new(copy_label).primary(is_daily).initial_focus(is_daily));

    if variant.is_logic() {
        return vec![play_again, copy];
    }
    vec![play_again, open_replay, copy]
}

/// The button that opens the first lesson of the review.
pub fn open_lessons() -> CommandButton {
    Button::new(say!("sonar-learn"))
        .shortcut(Action::Practise)
        .triggers(ShowHuntLesson(Some(0)))
}

/// The buttons while the player steps through the solver's shots. Enter presses Next, and at the last shot goes back to
/// the player's own shots.
pub fn during_replay(step: SolverStep) -> Vec<CommandButton> {
    let has_next = step.number < step.count;

    let previous = Button::new(say!("previous"))
        .shortcut(Action::Move(Heading::West))
        .enabled(step.number > 1)
        .triggers(ShowShots::SolverUpTo(step.number - 1));
    let next = Button::new(say!("next"))
        .shortcut(Action::Move(Heading::East))
        .enabled(has_next)
        .primary(has_next)
        .initial_focus(has_next)
        .triggers(ShowShots::SolverUpTo(step.number + 1));
    let own_shots = Button::new(say!("your-shots"))
        .shortcut(Action::Review)
        .primary(!has_next)
        .initial_focus(!has_next)
        .triggers(ShowShots::Player);

    vec![previous, next, own_shots]
}

/// The header's button during the replay. It stands in for Menu, and goes back to the player's own shots.
pub fn leave_replay() -> CommandButton {
    Button::new(say!("back"))
        .shortcut(Action::Pause)
        .triggers(ShowShots::Player)
}
