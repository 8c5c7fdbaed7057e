//! Which language the window speaks.

use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveLanguage>()
        .add_systems(Update, update_active_language.in_set(FrameSet::Prepare));
}

#[derive(Resource, Default, PartialEq)]
pub struct ActiveLanguage {
    pub language: Language,
    pub system_language: Language,
    /// From `--language`. It is not saved, and holds until the player chooses in Settings.
    pub command_line_choice: Option<LanguageChoice>,
}

impl ActiveLanguage {
    pub fn new(asked_for: Option<LanguageChoice>, locales: Vec<String>) -> Self {
        Self {
            command_line_choice: asked_for,
            system_language: Language::from_preferred_locales(locales),
            ..default()
        }
    }

    pub fn choice(&self, settings: &Settings) -> LanguageChoice {
        self.command_line_choice.unwrap_or(settings.language)
    }

    pub fn resolve(&self, settings: &Settings) -> Language {
        match self.choice(settings) {
            LanguageChoice::Automatic => self.system_language,
            LanguageChoice::Fixed(language) => language,
        }
    }
}

fn update_active_language(mut speech: ResMut<ActiveLanguage>, preferences: Res<CurrentSettings>) {
    speech.set_if_neq(ActiveLanguage {
        language: speech.resolve(&preferences),
        ..*speech
    });
}
