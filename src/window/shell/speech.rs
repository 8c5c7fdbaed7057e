//! Which language the window speaks.

use super::settings::Preferences;
use super::states::Step;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_systems(Update, follow_choice.in_set(Step::Hold));
}

#[derive(Resource, Default, PartialEq)]
pub struct Speech {
    pub language: Language,
    pub of_the_system: Language,
    /// From `--language`. It is not saved, and holds until the player chooses in Settings.
    pub asked_for: Option<LanguageChoice>,
}

impl Speech {
    pub fn new(asked_for: Option<LanguageChoice>, locales: Vec<String>) -> Self {
        Self { asked_for, of_the_system: Language::preferred(locales), ..default() }
    }

    pub fn choice(&self, settings: &Settings) -> LanguageChoice {
        self.asked_for.unwrap_or(settings.language)
    }

    pub fn wanted(&self, settings: &Settings) -> Language {
        match self.choice(settings) {
            LanguageChoice::Automatic => self.of_the_system,
            LanguageChoice::Fixed(language) => language,
        }
    }
}

fn follow_choice(mut speech: ResMut<Speech>, preferences: Res<Preferences>) {
    speech.set_if_neq(Speech { language: speech.wanted(&preferences), ..*speech });
}
