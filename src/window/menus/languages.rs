//! The choice of language. Each is named in itself, for a player who cannot read the present one.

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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_language_page
            .in_set(UiSet::Page)
            .run_if(in_state(Screen::Languages)),
    );
}

fn draw_language_page(mut page: Page, mut preferences: ResMut<CurrentSettings>, mut speech: ResMut<ActiveLanguage>) {
    let ui = &mut page.begin_with_header(say!("language"), None, say!("back"));
    let current = speech.choice(&preferences);
    let mut offer = |ui: &mut Ui, choice: LanguageChoice| {
        let label = match choice {
            LanguageChoice::Automatic => {
                say!("system-language", name = speech.system_language.native_name()).to_value()
            }
            LanguageChoice::Fixed(language) => language.native_name().to_value(),
        };
        if Button::new(label)
            .selected(choice == current)
            .initial_focus(choice == current)
            .show(ui)
        {
            (preferences.language, speech.command_line_choice) = (choice, None);
        }
    };
    let languages: Vec<_> = Language::all().map(LanguageChoice::Fixed).collect();
    let buttons = |ui: &mut Ui| {
        offer(ui, LanguageChoice::Automatic);
        let heights = size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT;
        layout::grid(ui, languages.len(), 2, heights, size::ITEM_SPACING, |ui, place| {
            offer(ui, languages[place])
        });
        TextStyle::SMALL.show(ui, say!("language-about"));
    };
    layout::centred_box(ui, size::LANGUAGES_PAGE, |ui| {
        full_height_panel(ui, |ui| layout::scrollable(ui, buttons))
    });
}
