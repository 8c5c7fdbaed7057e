//! The page on which the player picks a variant of Hunt, and the difficulty of Logic.

use super::illustrations;
use crate::window::app::launch::Launch;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Screen;
use crate::window::i18n::Localize;
use crate::window::ui::layout::{Edge, StripSize, edge_strip};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, cards, controls, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Ui};
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::logic::LogicDifficulty;
use dead_reckoning::store::settings::LastHunt;

/// The cards, in order.
const CARDS: [LastHunt; 3] = [LastHunt::Classic, LastHunt::Sonar, LastHunt::Logic];

/// The largest size of the page's body.
const PAGE_SIZE: egui::Vec2 = egui::vec2(1100.0, 480.0);

/// The height of the row of buttons for the difficulty.
const DIFFICULTY_ROW_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(size::BUTTON_HEIGHT);
/// How much of that row the buttons take, where their label is beside them.
const DIFFICULTY_BUTTONS_WIDTH: StripSize = StripSize::Fraction(0.5);
/// The height of their label, where it is above them.
const DIFFICULTY_LABEL_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(16.0);

/// Adds the page of [`Screen::NewHunt`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_options_page.in_set(UiSet::Page).run_if(in_state(Screen::NewHunt)),
    );
}

/// While the page is open, draws a card for each variant. Choosing one saves the choice, and launches the game.
fn draw_options_page(mut page: Page, mut current_settings: ResMut<CurrentSettings>) {
    let ui = &mut page.begin_with_header(say!("new-hunt"), None, say!("menu"));

    // The widgets edit a copy, so that the resource is marked as changed only if it is.
    let mut settings = current_settings.0.clone();
    layout::page_body(ui, PAGE_SIZE, |ui| {
        ui.vertical_centered(|ui| {
            let heading = say!("pick-a-hunt", device = current_device(ui), hunt = settings.hunt);
            TextStyle::SUBHEADING.coloured(theme::BRASS).show(ui, heading);
        });
        ui.add_space(size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING);

        draw_difficulty_buttons(ui, &mut settings.logic_difficulty);
        layout::equal_parts(ui, CARDS.len(), |ui, index| {
            let card = CARDS[index];
            let number_key = index as u8 + 1;
            let is_chosen = draw_card(ui, card, number_key, card == settings.hunt);
            if is_chosen {
                settings.hunt = card;
                let variant = card.variant(settings.logic_difficulty);
                page.commands.trigger(Launch::new_game(GamePlan::Hunt(variant)));
            }
        });
    });
    current_settings.set_if_neq(CurrentSettings(settings));
}

/// Draws the choice of Logic's difficulty along the bottom, which is next to Logic's card in a window of any shape.
fn draw_difficulty_buttons(ui: &mut Ui, difficulty: &mut LogicDifficulty) {
    let mut draw_buttons = |ui: &mut Ui| controls::radio_buttons(ui, &LogicDifficulty::ALL, difficulty);
    let draw_label = |ui: &mut Ui| TextStyle::SMALL.show_one_line(ui, say!("how-hard-logic"));

    if WindowShape::of(ui) == WindowShape::Portrait {
        edge_strip(ui, Edge::Bottom, DIFFICULTY_ROW_HEIGHT, &mut draw_buttons);
        edge_strip(ui, Edge::Bottom, DIFFICULTY_LABEL_HEIGHT, draw_label);
    } else {
        edge_strip(ui, Edge::Bottom, DIFFICULTY_ROW_HEIGHT, |ui| {
            edge_strip(ui, Edge::Right, DIFFICULTY_BUTTONS_WIDTH, &mut draw_buttons);
            layout::vertically_centred(ui, Align::Max, draw_label);
        });
    }
}

/// Draws a variant's name, description and picture. Returns whether the player chose it.
fn draw_card(ui: &mut Ui, card: LastHunt, number_key: u8, takes_focus: bool) -> bool {
    let (description, picture) = match card {
        LastHunt::Classic => (say!("classic-card"), illustrations::classic_card()),
        LastHunt::Sonar => (say!("sonar-card"), illustrations::sonar_card()),
        LastHunt::Logic => (say!("logic-card"), illustrations::logic_card()),
    };
    cards::game_card(ui, number_key, takes_focus, card.to_phrase(), description, &picture)
}
