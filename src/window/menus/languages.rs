//! The choice of language. Each is named in itself, for a player who cannot read the present one.

use crate::window::shell::settings::Preferences;
use crate::window::shell::speech::Speech;
use crate::window::shell::states::Screen;
use crate::window::ui::button::Button;
use crate::window::ui::layout::tall_panel;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, layout};
use crate::window::words::Legible;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::language::{Language, LanguageChoice};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(in_state(Screen::Languages)));
}

fn draw(mut page: Page, mut preferences: ResMut<Preferences>, mut speech: ResMut<Speech>) {
    let ui = &mut page.titled(say!("language"), None, say!("back"));
    let current = speech.choice(&preferences);
    let mut offer = |ui: &mut Ui, choice: LanguageChoice| {
        let label = match choice {
            LanguageChoice::Automatic => say!("system-language", name = speech.of_the_system.name()).value(),
            LanguageChoice::Fixed(language) => language.name().value(),
        };
        if Button::new(label).selected(choice == current).first(choice == current).show(ui) {
            (preferences.language, speech.asked_for) = (choice, None);
        }
    };
    let languages: Vec<_> = Language::all().map(LanguageChoice::Fixed).collect();
    let buttons = |ui: &mut Ui| {
        offer(ui, LanguageChoice::Automatic);
        let heights = size::BUTTON..=size::BUTTON;
        layout::grid(ui, languages.len(), 2, heights, size::SPACE, |ui, place| offer(ui, languages[place]));
        Text::SMALL.show(ui, say!("language-about"));
    };
    layout::middle(ui, size::LANGUAGES, |ui| tall_panel(ui, |ui| layout::scrolled(ui, buttons)));
}
