//! The buttons that both the editor's page and its details dialog have.

use super::EditorSession;
use super::draft_check::DraftChecker;
use crate::window::board::dialogs::HelpConfirmation;
use crate::window::board::hud::Hud;
use crate::window::board::sharing::CopyPuzzle;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::chart::Chart;
use dead_reckoning::rules::chart_text;
use dead_reckoning::state::HelpKind;

/// The button that shows or hides the draft's shortest route. It asks first if that route would spoil a game.
pub fn route_button(hud: &Hud, session: &EditorSession, checker: &DraftChecker) -> CommandButton {
    let label = if checker.shows_route(session) {
        say!("hide-route")
    } else {
        say!("show-route")
    };
    let confirmation = if checker.would_spoil_a_game(session) {
        Some(HelpConfirmation::new(HelpKind::Answer, say!("ask-route")))
    } else {
        None
    };
    let button = Button::new(label).shortcut(Action::ShowRoute);
    hud.help_button_with_confirmation(button, HelpKind::Answer, confirmation)
}

/// The button that copies the draft's share code. Only a chart that can be won has one, so otherwise it is disabled.
pub fn copy_code_button(session: &EditorSession, checker: &DraftChecker) -> CommandButton {
    let draft = &session.editor.draft;
    let can_be_won = matches!(checker.result.value, Some(ChartCheck::Voyage { .. }));
    let button = Button::new(say!("copy-code")).shortcut(Action::Share);

    if can_be_won && let Ok(chart) = Chart::new(draft.terrain.clone()) {
        let puzzle = Puzzle::CustomChart(chart_text::normalize_title(&draft.title), chart.into());
        button.triggers(CopyPuzzle {
            code: puzzle.into(),
            result_lines: Vec::new(),
        })
    } else {
        button.enabled(false).on_press(|_| {})
    }
}
