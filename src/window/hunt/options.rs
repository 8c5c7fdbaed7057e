//! The page on which a Hunt is chosen: Classic or Sonar.

use super::illustrations;
use crate::window::app::launch::Launch;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Screen;
use crate::window::i18n::Localize;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, cards, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::hunt::HuntVariant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_options_page.in_set(UiSet::Page).run_if(in_state(Screen::NewHunt)),
    );
}

fn draw_options_page(mut page: Page, mut preferences: ResMut<CurrentSettings>) {
    let ui = &mut page.begin_with_header(say!("new-hunt"), None, say!("menu"));
    layout::page_body(ui, size::SMALL_PAGE, |ui| {
        ui.vertical_centered(|ui| {
            TextStyle::SUBHEADING.coloured(theme::BRASS).show(
                ui,
                say!("pick-a-hunt", device = current_device(ui), hunt = preferences.hunt),
            )
        });
        ui.add_space(size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING);
        layout::equal_parts(ui, 2, |ui, place| {
            let (variant, about, picture) = match place {
                0 => (
                    HuntVariant::Classic,
                    say!("classic-card"),
                    illustrations::classic_card(),
                ),
                _ => (HuntVariant::Sonar, say!("sonar-card"), illustrations::sonar_card()),
            };
            if cards::game_card(
                ui,
                place as u8 + 1,
                variant == preferences.hunt,
                variant.to_phrase(),
                about,
                &picture,
            ) {
                preferences.hunt = variant;
                page.commands.trigger(Launch::new_game(GamePlan::Hunt(variant)));
            }
        });
    });
}
