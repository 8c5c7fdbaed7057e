//! Puts a puzzle's code on the clipboard, alone or under its result, and shows any text that the clipboard refuses.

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

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_copy_puzzle).add_observer(on_copy_failed);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_copy_failed_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::CopyFailed)),
    );
}

/// On a main board that observes [`CopyCodeRequested`].
#[derive(Component)]
pub struct HasPuzzleCode;

/// The board's game answers with a [`CopyPuzzle`].
#[derive(EntityEvent)]
pub struct CopyCodeRequested {
    pub entity: Entity,
}

#[derive(Event)]
pub struct CopyPuzzle {
    pub code: ShareCode,
    /// They must give nothing away.
    pub result_lines: Vec<Phrase>,
}

fn on_copy_puzzle(
    copy: On<CopyPuzzle>,
    mut context: Single<&mut EguiContext>,
    preferences: Res<CurrentSettings>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let site = preferences.site.as_ref().map(ToString::to_string).or_else(site_url);
    let (code, context) = (copy.code.to_string(), context.get_mut());
    let last = match &site {
        Some(site) => format!("{site}?code={code}"),
        None if copy.result_lines.is_empty() => code,
        None => translate(context, say!("copied-code", code)),
    };
    let lines = copy.result_lines.iter().map(|line| translate(context, line));
    commands.trigger(CopyText(lines.chain([last]).collect::<Vec<_>>().join("\n")));
    *status = StatusLine::Advice(if site.is_some() {
        say!("link-copied")
    } else {
        say!("code-copied")
    });
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

/// A page shows the text by itself, in HTML, which a phone can select.
fn on_copy_failed(_: On<CopyFailed>, pause: Option<Res<State<ActiveDialog>>>, mut commands: Commands) {
    let is_in_a_room = pause.is_some();
    if is_in_a_room && !IS_BROWSER {
        commands.trigger(Navigate::Dialog(ActiveDialog::CopyFailed));
    }
}

fn draw_copy_failed_dialog(mut page: Page, last_copy: Res<LastCopy>) {
    let LastCopy::Failed(text) = &*last_copy else {
        return page.commands.trigger(Navigate::Dialog(ActiveDialog::None));
    };
    let close = Button::new(say!("page-close"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog_with(say!("not-copied"), vec![close], |ui, _| {
        TextStyle::DIM.show(ui, say!("page-not-copied"));
        let mut layout = LayoutJob::single_section(text.clone(), TextStyle::BODY.text_format(ui));
        layout.wrap.max_width = ui.available_width();
        ui.add(Label::new(ui.painter().layout_job(layout)).selectable(true));
    });
}
