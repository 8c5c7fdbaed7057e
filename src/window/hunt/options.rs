//! The page on which the player picks a variant of Hunt: Classic or Sonar.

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
use bevy_egui::egui::Ui;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::hunt::HuntVariant;

/// The variants, in the order of their cards.
const VARIANTS: [HuntVariant; 2] = [HuntVariant::Classic, HuntVariant::Sonar];

/// Adds the page of [`Screen::NewHunt`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_options_page.in_set(UiSet::Page).run_if(in_state(Screen::NewHunt)),
    );
}

/// While the page is open, draws a card for each variant. Choosing one saves the choice, and launches the game.
fn draw_options_page(mut page: Page, mut settings: ResMut<CurrentSettings>) {
    let ui = &mut page.begin_with_header(say!("new-hunt"), None, say!("menu"));

    layout::page_body(ui, size::SMALL_PAGE, |ui| {
        ui.vertical_centered(|ui| {
            let heading = say!("pick-a-hunt", device = current_device(ui), hunt = settings.hunt);
            TextStyle::SUBHEADING.coloured(theme::BRASS).show(ui, heading);
        });
        ui.add_space(size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING);

        layout::equal_parts(ui, VARIANTS.len(), |ui, index| {
            let variant = VARIANTS[index];
            let number_key = index as u8 + 1;
            let takes_focus = variant == settings.hunt;
            let is_chosen = draw_variant_card(ui, variant, number_key, takes_focus);
            if is_chosen {
                settings.hunt = variant;
                page.commands.trigger(Launch::new_game(GamePlan::Hunt(variant)));
            }
        });
    });
}

/// Draws a variant's name, description and picture. Returns whether the player chose it.
fn draw_variant_card(ui: &mut Ui, variant: HuntVariant, number_key: u8, takes_focus: bool) -> bool {
    let (description, picture) = match variant {
        HuntVariant::Classic => (say!("classic-card"), illustrations::classic_card()),
        HuntVariant::Sonar => (say!("sonar-card"), illustrations::sonar_card()),
    };
    cards::game_card(ui, number_key, takes_focus, variant.to_phrase(), description, &picture)
}
