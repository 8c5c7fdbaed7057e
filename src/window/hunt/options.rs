//! The page on which a Hunt is chosen: Classic or Sonar.

use super::examples;
use crate::window::shell::launch::Launch;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::Screen;
use crate::window::ui::keys::device;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, cards, layout, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::play::Plan;
use dead_reckoning::rules::hunt::Variant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(in_state(Screen::NewHunt)));
}

fn draw(mut page: Page, mut preferences: ResMut<Preferences>) {
    let ui = &mut page.titled(say!("new-hunt"), None, say!("menu"));
    layout::body(ui, size::SMALL_PAGE, |ui| {
        ui.vertical_centered(|ui| {
            Text::LEAD
                .coloured(theme::BRASS)
                .show(ui, say!("pick-a-hunt", device = device(ui), hunt = preferences.hunt))
        });
        ui.add_space(size::GAP.at(ui) - size::SPACE);
        layout::parts(ui, 2, |ui, place| {
            let (variant, about, picture) = match place {
                0 => (Variant::Classic, say!("classic-card"), examples::classic_card()),
                _ => (Variant::Sonar, say!("sonar-card"), examples::sonar_card()),
            };
            if cards::game(ui, place as u8 + 1, variant == preferences.hunt, variant.words(), about, &picture) {
                preferences.hunt = variant;
                page.commands.trigger(Launch::fresh(Plan::Hunt(variant)));
            }
        });
    });
}
