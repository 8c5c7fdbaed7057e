//! Decides which language the window is in, from the command line, the settings and the system.

use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::store::settings::Settings;

/// Adds [`ActiveLanguage`], and keeps it up to date with the settings.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveLanguage>()
        .add_systems(Update, update_active_language.in_set(FrameSet::Prepare));
}

/// The language that the window is in, and what it was chosen from.
#[derive(Resource, Default)]
pub struct ActiveLanguage {
    /// The language in which text is drawn.
    pub language: Language,
    /// The language of the game that is nearest to what the system prefers.
    pub system_language: Language,
    /// The choice made with `--language`, if any. It is not saved, and holds until the player chooses in Settings.
    pub command_line_choice: Option<LanguageChoice>,
}

impl ActiveLanguage {
    /// `locales` are the system's, the most preferred first. `language` is filled in by the first frame.
    pub fn new(command_line_choice: Option<LanguageChoice>, locales: Vec<String>) -> Self {
        Self {
            command_line_choice,
            system_language: Language::from_preferred_locales(locales),
            ..default()
        }
    }

    /// The choice that is in force: that of the command line, or else that of the settings.
    pub fn choice(&self, settings: &Settings) -> LanguageChoice {
        self.command_line_choice.unwrap_or(settings.language)
    }

    /// The language that the choice in force stands for.
    pub fn resolve(&self, settings: &Settings) -> Language {
        match self.choice(settings) {
            LanguageChoice::Automatic => self.system_language,
            LanguageChoice::Fixed(language) => language,
        }
    }
}

/// Applies the language setting at the start of each frame. The resource counts as changed only if the language has.
fn update_active_language(mut active: ResMut<ActiveLanguage>, settings: Res<CurrentSettings>) {
    let language = active.resolve(&settings);
    if active.language != language {
        active.language = language;
    }
}
