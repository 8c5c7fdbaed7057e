//! The page on which the language is chosen.
//!
//! Each language is listed under its own name for itself, so that a player who cannot read the current one can find it.

use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Screen;
use crate::window::i18n::MessageArg;
use crate::window::ui::button::Button;
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::language::{Language, LanguageChoice};

/// How many languages are listed side by side.
const COLUMN_COUNT: usize = 2;

/// Adds the page of [`Screen::Languages`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_language_page
            .in_set(UiSet::Page)
            .run_if(in_state(Screen::Languages)),
    );
}

/// While the page is open, draws it and saves the language that is chosen.
fn draw_language_page(
    mut page: Page,
    mut settings: ResMut<CurrentSettings>,
    mut active_language: ResMut<ActiveLanguage>,
) {
    let ui = &mut page.begin_with_header(say!("language"), None, say!("back"));
    let current = active_language.choice(&settings);

    let mut chosen = None;
    layout::centred_box(ui, size::LANGUAGES_PAGE, |ui| {
        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| {
                chosen = draw_language_buttons(ui, current, active_language.system_language);
                TextStyle::SMALL.show(ui, say!("language-about"));
            });
        });
    });

    if let Some(choice) = chosen {
        settings.language = choice;
        // A language that was given on the command line would otherwise override the setting.
        active_language.command_line_choice = None;
    }
}

/// Draws a button for following the system's language, and one for each language. Returns the one that was pressed.
fn draw_language_buttons(ui: &mut Ui, current: LanguageChoice, system_language: Language) -> Option<LanguageChoice> {
    let mut chosen = None;

    let label = say!("system-language", name = system_language.native_name());
    if draw_choice_button(ui, label, current == LanguageChoice::Automatic) {
        chosen = Some(LanguageChoice::Automatic);
    }

    let languages: Vec<Language> = Language::all().collect();
    let height = size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT;
    let gap = size::ITEM_SPACING;
    layout::grid(ui, languages.len(), COLUMN_COUNT, height, gap, |ui, index| {
        let language = languages[index];
        let choice = LanguageChoice::Fixed(language);
        if draw_choice_button(ui, language.native_name(), current == choice) {
            chosen = Some(choice);
        }
    });
    chosen
}

/// Draws the button for one choice, and returns whether it was pressed.
fn draw_choice_button(ui: &mut Ui, label: impl MessageArg, is_current: bool) -> bool {
    Button::new(label)
        .selected(is_current)
        .initial_focus(is_current)
        .show(ui)
}
