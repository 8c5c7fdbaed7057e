//! Phrases that say why a saved game, a chart or the settings could not be read or written.

use super::{Localize, Phrase};
use dead_reckoning::language::Language;
use dead_reckoning::net::player_text::MAX_NAME_LENGTH;
use dead_reckoning::rules::strings::quote_user_text;
use dead_reckoning::store::StoreNotice;
use dead_reckoning::store::archive::ImportError;
use dead_reckoning::store::format::{FormatError, MalformedGameError, ReplayError, SaveFilePart};
use dead_reckoning::store::loading::{GameFileError, LoadError};
use dead_reckoning::store::settings::SettingError;
use dead_reckoning::store::storage::{ListError, WriteError};
use dead_reckoning::store::text_file::ReadError;

impl Localize for ReadError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Io(cause) => say!("file-unreadable", cause),
            Self::TooLarge(limit) => say!("file-too-large", limit),
            Self::NotText => say!("file-not-text"),
            Self::NotUtf8 { line } => say!("line-not-utf8", line),
        }
    }
}

impl Localize for ListError {
    fn to_phrase(&self) -> Phrase {
        say!("folder-unreadable", place = self.location, cause = self.cause)
    }
}

impl Localize for ImportError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Io(cause) => say!("not-imported", cause = say!("file-unreadable", cause)),
            Self::Empty => say!("import-empty"),
            Self::NotAnExport => say!("no-games-in-file"),
            Self::NotUtf8 => say!("not-imported", cause = say!("file-not-utf8")),
        }
    }
}

impl Localize for WriteError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Io(cause) => say!("system-says", cause),
            Self::NoHomeFolder => say!("no-home"),
            Self::BrowserStorageFull => say!("browser-full"),
            Self::BrowserStorageDenied => say!("browser-refuses"),
            Self::TooLarge(limit) => say!("game-too-large", limit),
            Self::Read(error) => error.to_phrase(),
        }
    }
}

impl Localize for LoadError {
    fn to_phrase(&self) -> Phrase {
        say!("file-left-alone", place = self.location, cause = self.cause)
    }
}

impl Localize for GameFileError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(error) => error.to_phrase(),
            Self::Format(error) => error.to_phrase(),
        }
    }
}

impl Localize for FormatError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NewerVersion(version) => say!("file-newer", version),
            Self::Malformed(cause) => say!("file-garbled", cause),
            Self::BreaksRules(part, cause) => say!("file-illegal", part, cause),
        }
    }
}

impl Localize for MalformedGameError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Truncated => say!("garbled-cut-short"),
            Self::NotJson => say!("garbled-not-json"),
            Self::NotUtf8 => say!("file-not-utf8"),
            Self::TooLarge => say!("garbled-too-large"),
            Self::NotAGame => say!("garbled-not-a-game"),
            Self::BadField(_) => say!("garbled-bad-field"),
        }
    }
}

impl Localize for SaveFilePart {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Version => say!("part-version"),
            Self::Setup => say!("part-setup"),
            Self::Fleet => say!("part-fleet"),
            Self::Chart => say!("part-chart"),
            Self::Move(number) => say!("part-move", number),
        }
    }
}

impl Localize for ReplayError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::PlacementParse(error) => error.to_phrase(),
            Self::Square(error) => error.to_phrase(),
            Self::Placement(error) => error.to_phrase(),
            Self::Volley(error) => error.to_phrase(),
            Self::Target(error) => error.to_phrase(),
            Self::Chart(error) => error.to_phrase(),
            Self::Order(error) => error.to_phrase(),
            Self::FormatZero => say!("breach-format-zero"),
            Self::MissingFleet => say!("breach-missing-fleet"),
            Self::SharedSquare => say!("breach-shared-square"),
            Self::WrongBuoys => say!("breach-wrong-buoys"),
            Self::InvalidCall => say!("breach-needless-call"),
            Self::WrongPar => say!("breach-wrong-par"),
            Self::UnknownOrder => say!("breach-unknown-order"),
        }
    }
}

impl Localize for SettingError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::MissingValue => say!("setting-no-value"),
            Self::NotUtf8 => say!("file-not-utf8"),
            Self::UnknownName => say!("setting-unknown"),
            Self::NotANumber => say!("setting-not-a-number"),
            Self::OutOfRange(range) => say!("setting-out-of-range", least = range.start(), most = range.end()),
            Self::NotABoolean => say!("setting-not-a-switch"),
            Self::NotAnOpponent => say!("setting-not-an-opponent"),
            Self::NotAFirstShot => say!("setting-not-a-first"),
            Self::NotAHuntVariant => say!("setting-not-a-hunt"),
            Self::NotAChart => say!("setting-not-a-chart"),
            Self::NotADifficulty => say!("setting-not-a-difficulty"),
            Self::Language(_) => say!("setting-not-a-language", tags = Language::tag_list()),
            Self::NotATurnRule => say!("setting-not-a-turn"),
            Self::NotAWindowSize => say!("setting-not-a-window-size"),
            Self::NotASocketAddress => say!("setting-not-a-socket"),
            Self::Name(_) => say!("long-name", most = MAX_NAME_LENGTH),
            Self::Server(error) => error.to_phrase(),
            Self::RuleOption(error) => error.to_phrase(),
        }
    }
}

impl Localize for StoreNotice {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::GameSaveFailed { location, cause } => say!("game-unsaved", place = location, cause),
            Self::ChartSaveFailed(cause) => say!("chart-unsaved", cause),
            Self::SavedAsNewCopy => say!("game-forked"),
            Self::DeleteFailed { location, cause } => say!("game-undeleted", place = location, cause),
            Self::LoadFailed(error) => error.to_phrase(),
            Self::SettingsLoadFailed(cause) => say!("settings-unread", cause),
            Self::InvalidSetting {
                line_number,
                line,
                cause,
            } => say!("bad-setting", number = line_number, line = quote_user_text(line), cause),
            Self::SettingsSaveFailed(cause) => say!("settings-unsaved", cause),
            Self::ListFailed(error) => error.to_phrase(),
            Self::ExitSaveFailed(cause) => say!("lost-at-exit", cause),
        }
    }
}
