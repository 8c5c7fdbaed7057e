//! Puts a puzzle's code on the clipboard, alone or under its result, and shows any text that the clipboard refuses.

use crate::window::input::Action;
use crate::window::shell::clipboard::{CopyRefused, CopyText, LastCopy};
use crate::window::shell::notices::Status;
use crate::window::shell::platform::{IS_BROWSER, own_site};
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Go, Pause};
use crate::window::ui::Layer;
use crate::window::ui::button::Button;
use crate::window::ui::keys::written;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::Label;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use dead_reckoning::play::code::Code;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_puzzle).add_observer(open_dialog);
    app.add_systems(EguiPrimaryContextPass, draw_refused_text.in_set(Layer::Dialog).run_if(in_state(Pause::NotCopied)));
}

/// On a main board that observes [`CopyCode`].
#[derive(Component)]
pub struct HasCode;

/// The board's game answers with a [`CopyPuzzle`].
#[derive(EntityEvent)]
pub struct CopyCode {
    pub entity: Entity,
}

#[derive(Event)]
pub struct CopyPuzzle {
    pub code: Code,
    /// They must give nothing away.
    pub lines: Vec<Phrase>,
}

fn copy_puzzle(
    copy: On<CopyPuzzle>,
    mut context: Single<&mut EguiContext>,
    preferences: Res<Preferences>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let site = preferences.site.as_ref().map(ToString::to_string).or_else(own_site);
    let (code, context) = (copy.code.to_string(), context.get_mut());
    let last = match &site {
        Some(site) => format!("{site}?code={code}"),
        None if copy.lines.is_empty() => code,
        None => written(context, say!("copied-code", code)),
    };
    let lines = copy.lines.iter().map(|line| written(context, line));
    commands.trigger(CopyText(lines.chain([last]).collect::<Vec<_>>().join("\n")));
    *status = Status::Advice(if site.is_some() { say!("link-copied") } else { say!("code-copied") });
    commands.trigger(Go::Pause(Pause::Off));
}

/// A page shows the text by itself, in HTML, which a phone can select.
fn open_dialog(_: On<CopyRefused>, pause: Option<Res<State<Pause>>>, mut commands: Commands) {
    let is_in_a_room = pause.is_some();
    if is_in_a_room && !IS_BROWSER {
        commands.trigger(Go::Pause(Pause::NotCopied));
    }
}

fn draw_refused_text(mut page: Page, last_copy: Res<LastCopy>) {
    let LastCopy::Refused(text) = &*last_copy else { return page.commands.trigger(Go::Pause(Pause::Off)) };
    let close = Button::new(say!("page-close")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off));
    page.dialog_with(say!("not-copied"), vec![close], |ui, _| {
        Text::DIM.show(ui, say!("page-not-copied"));
        let mut layout = LayoutJob::single_section(text.clone(), Text::BODY.format(ui));
        layout.wrap.max_width = ui.available_width();
        ui.add(Label::new(ui.painter().layout_job(layout)).selectable(true));
    });
}
