//! Puts a puzzle's code on the clipboard: alone, or under its result.

use crate::window::{
    shell::{notices::Status, platform::own_site, settings::Preferences},
    ui::prelude::*,
};
use bevy_egui::EguiContext;
use dead_reckoning::play::code::Code;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_puzzle);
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
    context.copy_text(lines.chain([last]).collect::<Vec<_>>().join("\n"));
    *status = Status::Advice(if site.is_some() { say!("link-copied") } else { say!("code-copied") });
    commands.trigger(Go::Pause(Pause::Off));
}
