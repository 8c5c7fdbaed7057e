//! Copies a puzzle's share code to the clipboard, and shows the text in a dialog if the clipboard does not take it.

use crate::window::app::clipboard::{CopyFailed, CopyText, LastCopy};
use crate::window::app::notices::StatusLine;
use crate::window::app::platform::{IS_BROWSER, site_url};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{ActiveDialog, Navigate};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::UiSet;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::translate;
use crate::window::ui::text::TextStyle;
use bevy::prelude::*;
use bevy_egui::egui::Label;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use dead_reckoning::play::share_code::ShareCode;

/// Adds the handling of [`CopyPuzzle`], and the dialog for a copy that failed.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_copy_puzzle).add_observer(on_copy_failed);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_copy_failed_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::CopyFailed)),
    );
}

/// Marks a main board whose game observes [`CopyCodeRequested`]. Its pause dialog gets a button for that.
#[derive(Component)]
pub struct HasPuzzleCode;

/// The event that the player wants the current game's share code. The game answers by triggering [`CopyPuzzle`].
#[derive(EntityEvent)]
pub struct CopyCodeRequested {
    /// The main board.
    pub entity: Entity,
}

/// A request to put a share code on the clipboard.
#[derive(Event)]
pub struct CopyPuzzle {
    pub code: ShareCode,
    /// The player's result, which goes above the code. It may be empty, and must not reveal the puzzle's answer.
    pub result_lines: Vec<Phrase>,
}

/// Copies the text for a [`CopyPuzzle`], says so in the status line, and closes any dialog.
///
/// If the address of the game's web site is known, the code is given as a link to it.
fn on_copy_puzzle(
    request: On<CopyPuzzle>,
    mut egui_context: Single<&mut EguiContext>,
    settings: Res<CurrentSettings>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let context = egui_context.get_mut();
    let site = match &settings.site {
        Some(site) => Some(site.to_string()),
        None => site_url(),
    };

    let code = request.code.to_string();
    let code_line = match &site {
        Some(site) => format!("{site}?code={code}"),
        None if request.result_lines.is_empty() => code,
        None => translate(context, say!("copied-code", code)),
    };
    let mut lines: Vec<String> = request
        .result_lines
        .iter()
        .map(|line| translate(context, line))
        .collect();
    lines.push(code_line);
    commands.trigger(CopyText(lines.join("\n")));

    let confirmation = if site.is_some() {
        say!("link-copied")
    } else {
        say!("code-copied")
    };
    *status = StatusLine::Advice(confirmation);
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

/// Opens the dialog with the text when the clipboard has not taken it.
///
/// A web page needs no dialog, because it shows the text itself in HTML, which a phone can select.
fn on_copy_failed(_: On<CopyFailed>, dialog: Option<Res<State<ActiveDialog>>>, mut commands: Commands) {
    // The dialog state exists only while a game or the editor is on screen.
    let can_open_dialog = dialog.is_some();
    if can_open_dialog && !IS_BROWSER {
        commands.trigger(Navigate::Dialog(ActiveDialog::CopyFailed));
    }
}

/// Draws the text that could not be copied, so that the player can select it. The dialog closes if a later copy works.
fn draw_copy_failed_dialog(mut page: Page, last_copy: Res<LastCopy>) {
    let LastCopy::Failed(text) = &*last_copy else {
        page.commands.trigger(Navigate::Dialog(ActiveDialog::None));
        return;
    };

    let close = Button::new(say!("page-close"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog_with(say!("not-copied"), vec![close], |ui, _| {
        TextStyle::DIM.show(ui, say!("page-not-copied"));

        let mut layout_job = LayoutJob::single_section(text.clone(), TextStyle::BODY.text_format(ui));
        layout_job.wrap.max_width = ui.available_width();
        let laid_out_text = ui.painter().layout_job(layout_job);
        ui.add(Label::new(laid_out_text).selectable(true));
    });
}
