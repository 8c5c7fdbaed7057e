//! The page around the draft in the editor: its header, prompt bar, buttons, palette and the result of the check.

use super::buttons::{copy_code_button, route_button};
use super::draft_check::DraftChecker;
use super::painting::EditHistoryCommand;
use super::{EditorSession, LeaveEditor, PlaytestChart, dialogs, is_editing, palette};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, Navigate};
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase, chart_name};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::state::ChartOrigin;

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_editor_page.in_set(UiSet::Page).run_if(is_editing),
    );
}

/// Draws the page in every egui pass while the editor is on screen.
fn draw_editor_page(mut hud: Hud, mut session: ResMut<EditorSession>, checker: Single<&DraftChecker>) {
    let shape = WindowShape::of(&hud.page.context());
    let device = *hud.device;

    let prompt_heading = if *hud.status == StatusLine::Empty {
        Some(session.brush.to_phrase())
    } else {
        None
    };
    let guidance = brush_guidance(session.brush, device);
    let exit_button = Button::new(say!("back")).shortcut(Action::Pause).triggers(LeaveEditor);
    let HudPanels { left, main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: vec![chart_name(ChartOrigin::Own, &session.editor.draft.title)],
        prompt: Some(PromptBar::new(prompt_heading, theme::TEXT, guidance)),
        buttons: main_buttons(&hud, &session, &checker, shape),
        side_panels: SidePanelLayout::Both(size::LIST_SIDE_PANEL),
        ..HudContent::new(say!("chart-editor"), exit_button)
    });
    hud.give_keys_to_board(&ui);

    // The palette edits a copy, so that the session is marked as changed only if it is.
    let mut brush = session.brush;
    match left {
        Some(mut left) => {
            ButtonLayout::Column.show_at_bottom(&mut left, &mut hud.page.commands, history_buttons(&session));
            palette::show(&mut left, &mut brush);
        }
        None => palette::show(&mut ui, &mut brush),
    }
    if brush != session.brush {
        session.brush = brush;
        *hud.status = StatusLine::Empty;
    }

    // With a gamepad or in a smaller window, only the details dialog has these fields.
    let is_dialog_open = !ui.is_enabled();
    if shape == WindowShape::Large && !device.is_gamepad() && !is_dialog_open {
        panel(&mut ui, |ui| dialogs::draw_title_and_size_fields(ui, &mut session));
    }

    full_height_panel(&mut ui, |ui| {
        layout::scrollable(ui, |ui| {
            layout::centred(ui, |ui| draw_check_result(ui, checker.result.value.as_ref()));
        });
    });
}

/// The Undo and Redo buttons.
fn history_buttons(session: &EditorSession) -> Vec<CommandButton> {
    vec![
        Button::new(say!("undo"))
            .shortcut_hint(Action::Undo)
            .enabled(session.editor.can_undo())
            .triggers(EditHistoryCommand::Undo),
        Button::new(say!("redo"))
            .shortcut_hint(Action::Redo)
            .enabled(session.editor.can_redo())
            .triggers(EditHistoryCommand::Redo),
    ]
}

/// The buttons that the HUD lays out.
/// The details dialog has those that are left out for a gamepad or for lack of space.
fn main_buttons(hud: &Hud, session: &EditorSession, checker: &DraftChecker, shape: WindowShape) -> Vec<CommandButton> {
    let is_gamepad = hud.device.is_gamepad();
    let mut buttons = Vec::new();

    if shape.is_small() {
        // A larger window has these in its left panel.
        buttons.extend(history_buttons(session));
    } else if !is_gamepad {
        buttons.push(route_button(hud, session, checker));
        if shape == WindowShape::Large {
            buttons.push(copy_code_button(session, checker));
        }
    }

    let details_label = if shape.is_small() {
        say!("more")
    } else {
        say!("title-size-file")
    };
    let details = Button::new(details_label).shortcut(Action::ChartDetails);
    buttons.push(details.triggers(Navigate::Dialog(ActiveDialog::ChartDetails)));

    let playtest = Button::new(say!("sail-it"))
        .primary(true)
        .enabled(checker.current_problem(session).is_none());
    // On a gamepad, Confirm paints.
    let playtest = if is_gamepad {
        playtest.shortcut(Action::Playtest)
    } else {
        playtest.shortcut_hint(Action::Confirm)
    };
    buttons.push(playtest.triggers(PlaytestChart));

    buttons
}

/// What the prompt bar says: what this brush does, and how to paint with this device.
fn brush_guidance(brush: Brush, device: InputDevice) -> Phrase {
    let description = match brush {
        Brush::Sea | Brush::Land => say!("painting-about"),
        Brush::Current => say!("current-about"),
        Brush::Cargo => say!("cargo-about"),
        Brush::Harbour | Brush::Ship => say!("moving-about"),
    };
    say!("editor-guidance", device, what = description)
}

/// Draws whether the draft can be won, as a headline and a line of detail. `check` is `None` until the first is ready.
fn draw_check_result(ui: &mut Ui, check: Option<&ChartCheck>) {
    const LINE_SPACING: f32 = 2.0;

    ui.spacing_mut().item_spacing.y = LINE_SPACING;
    match check {
        None => {}
        Some(ChartCheck::Voyage { par, .. }) => {
            TextStyle::STAT.show(ui, say!("voyage-par", par));
            TextStyle::BODY.coloured(theme::POSITIVE).show(ui, say!("can-be-won"));
        }
        Some(ChartCheck::FreeSailing) => {
            TextStyle::SUBHEADING.show(ui, say!("free-sailing"));
            TextStyle::BODY
                .coloured(theme::DIM_TEXT)
                .show(ui, say!("no-harbour-no-par"));
        }
        Some(ChartCheck::Blocked(problem, _)) => {
            TextStyle::SUBHEADING
                .coloured(theme::DANGER)
                .show(ui, say!("cannot-be-won"));
            TextStyle::BODY.coloured(theme::TEXT).show(ui, problem.to_phrase());
        }
    }
}
