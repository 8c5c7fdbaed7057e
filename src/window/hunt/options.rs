//! The page on which a Hunt is chosen: Classic or Sonar.

use super::examples;
use crate::window::{board::prelude::*, shell::settings::Preferences};
use dead_reckoning::{play::Plan, rules::hunt::Variant};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(in_state(Screen::NewHunt)));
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
