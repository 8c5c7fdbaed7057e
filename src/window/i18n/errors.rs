//! Words for everything that can be refused, or go wrong.

use super::{Localize, Phrase};
use dead_reckoning::analysis::route::UnwinnableError;
use dead_reckoning::language::Language;
use dead_reckoning::play::finished_battle::ReviewError;
use dead_reckoning::play::given_position::GivenPositionError;
use dead_reckoning::play::{ChartChoiceError, StartError};
use dead_reckoning::rules::battle::VolleyError;
use dead_reckoning::rules::chart::InvalidChartError;
use dead_reckoning::rules::chart_text::{ChartParseError, ChartParseErrorKind};
use dead_reckoning::rules::fleet::PlacementError;
use dead_reckoning::rules::hunt::HuntTargetError;
use dead_reckoning::rules::intel::AimError;
use dead_reckoning::rules::notation::{Alphabet, PlacementParseError, SquareParseError};
use dead_reckoning::rules::options::BattleOptionError;
use dead_reckoning::rules::packing::FleetFitError;
use dead_reckoning::rules::sail::SailOrderError;
use dead_reckoning::rules::strings::quote_user_text;
use dead_reckoning::store::StoreNotice;
use dead_reckoning::store::archive::ImportError;
use dead_reckoning::store::format::{FormatError, MalformedGameError, ReplayError, SaveFilePart};
use dead_reckoning::store::loading::{GameFileError, LoadError};
use dead_reckoning::store::settings::SettingError;
use dead_reckoning::store::storage::{ListError, WriteError};
use dead_reckoning::store::text_file::ReadError;

// Moves.
worded! {
    Alphabet {
        Self::Accented => say!("letter-accented"),
        Self::Greek => say!("letter-greek"),
        Self::Cyrillic => say!("letter-cyrillic"),
        Self::Other => say!("letter-other"),
    }
    SquareParseError {
        Self::Unreadable(text) => say!("not-a-square", text = quote_user_text(text)),
        Self::NonAsciiLetter(letter) => say!("foreign-letter", letter, kind = Alphabet::from_letter(*letter)),
        Self::OutOfRange(text) => say!("off-any-board", text = quote_user_text(text)),
    }
    PlacementParseError {
        Self::Square(error) => error.to_phrase(),
        Self::Unreadable(text) => say!("not-a-placement", text = quote_user_text(text)),
        Self::NotTwoEnds => say!("not-two-ends"),
        Self::NotStraight(bow, stern) => say!("crooked", bow, stern),
    }
    PlacementError {
        Self::Parse(error) => error.to_phrase(),
        Self::OffBoard { name, size } => say!("ship-off-board", name, last = size.last_square()),
        Self::WrongLength { name, length, berth } => say!("wrong-length", name, length, berth, given = berth.length()),
        Self::Overlaps { name, other } => say!("ship-overlaps", name, other),
        Self::Touches { name, other } => say!("ship-touches", name, other),
        Self::WrongShipCount { wanted, given } => say!("wrong-ship-count", wanted, given),
    }
    VolleyError {
        Self::Aim(AimError::OffBoard { square, size }) => say!("shot-off-board", square, last = size.last_square()),
        Self::Aim(AimError::AlreadyFired(square)) => say!("already-fired", square),
        Self::Aim(AimError::KnownEmpty(square)) => say!("known-empty", square),
        Self::DuplicateSquare(square) => say!("aimed-twice", square),
        Self::WrongShotCount { due, given } => say!("wrong-shot-count", due, given),
        Self::OutOfTurn => say!("out-of-turn"),
        Self::GameOver => say!("game-is-over"),
        Self::InconsistentReplies => say!("impossible-replies"),
        Self::FriendIsAway => say!("refused-while-away"),
    }
    HuntTargetError {
        Self::Column => say!("invalid-column"),
        Self::Row => say!("invalid-row"),
    }
    SailOrderError {
        Self::ShipWrecked => say!("ship-is-gone"),
        Self::AlreadyWon => say!("voyage-is-won"),
        Self::NothingToUndo => say!("nothing-to-undo"),
        Self::NothingToRedo => say!("nothing-to-redo"),
    }
}

// Options and charts.
worded! {
    BattleOptionError {
        Self::NotASize(text) => say!("not-a-size", text = quote_user_text(text)),
        Self::SizeOutOfRange => say!("size-out-of-range"),
        Self::NotALength(text) => say!("not-a-length", text = quote_user_text(text)),
        Self::FleetOutOfRange => say!("fleet-out-of-range"),
        Self::ShipTooLong(length, size) => say!("ship-too-long", length, size),
    }
    FleetFitError {
        Self::Options(cause) => say!("no-fit", cause),
        Self::Area { needed, area } => say!("no-fit-area", needed, area),
        Self::AreaApart(size) => say!("no-fit-apart", size),
        Self::Colouring { size, length, most, needed } => say!("no-fit-runs", size, length, most, needed),
        Self::TooManyLong { size, length, most } => say!("no-fit-long", size, length, most),
        Self::Exhausted(size) => say!("no-fit-tried", size),
        Self::AroundPlacedShips => say!("no-fit-around"),
        Self::GaveUp => say!("no-fit-gave-up"),
    }
    ChartParseError {
        Self { line, column, kind: cause } => say!("chart-error", line, column, cause),
    }
    ChartParseErrorKind {
        Self::UnknownSymbol(symbol) => say!("chart-unknown-symbol", symbol),
        Self::WrongRowWidth { found, width } => say!("chart-ragged", found, width),
        Self::LabelOutOfOrder => say!("chart-label-order"),
        Self::TooLarge => say!("chart-too-large"),
        Self::TooSmall => say!("chart-too-small"),
        Self::Empty => say!("chart-empty"),
        Self::InvalidChart(InvalidChartError::NoShip) => say!("chart-no-ship"),
        Self::InvalidChart(InvalidChartError::SecondShip) => say!("chart-second-ship"),
        Self::InvalidChart(InvalidChartError::SecondHarbour) => say!("chart-second-harbour"),
        Self::InvalidChart(InvalidChartError::TooMuchCargo) => say!("chart-too-much-cargo"),
        Self::InvalidChart(InvalidChartError::Ring) => say!("chart-ring"),
    }
    ChartChoiceError {
        Self::Read(error) => error.to_phrase(),
        Self::Parse(error) => error.to_phrase(),
        Self::Unwinnable(UnwinnableError::NoHarbour) => say!("unwinnable-no-harbour"),
        Self::Unwinnable(UnwinnableError::HarbourUnreachable) => say!("unwinnable-harbour"),
        Self::Unwinnable(UnwinnableError::CargoUnreachable(square)) => say!("unwinnable-cargo", square = square.numeric_label()),
        Self::Unwinnable(UnwinnableError::NoCompleteRoute) => say!("unwinnable-no-tour"),
        Self::NoSuchVoyage(number) => say!("no-such-voyage", number),
    }
    StartError {
        Self::FleetDoesNotFit(error) => error.to_phrase(),
        Self::Chart { file: Some(file), cause } => say!("chart-file-refused", file, cause),
        Self::Chart { file: None, cause } => say!("chart-refused", cause),
        Self::NothingToResume(kind) => say!("nothing-to-resume", kind),
        Self::ShipsStillHidden => say!("still-secret"),
        Self::NeedsInvitation => say!("needs-invitation"),
        Self::Friend(error) => error.to_phrase(),
        Self::Code(error) => error.to_phrase(),
        Self::GivenPosition(error) => error.to_phrase(),
    }
    GivenPositionError {
        Self::IllegalFleet(error) => error.to_phrase(),
        Self::IllegalMove { number, cause } => say!("opening-move-illegal", number, cause),
        Self::AlreadyOver => VolleyError::GameOver.to_phrase(),
    }
    ReviewError {
        Self::Load(error) => error.to_phrase(),
        Self::NotABattle(kind) => say!("review-not-a-battle", kind),
        Self::Unfinished => say!("review-unfinished"),
        Self::NoShots => say!("nothing-to-tell"),
        Self::NoFinishedBattle => say!("review-none-finished"),
    }
}

// Files.
worded! {
    ReadError {
        Self::Io(cause) => say!("file-unreadable", cause),
        Self::TooLarge(limit) => say!("file-too-large", limit),
        Self::NotText => say!("file-not-text"),
        Self::NotUtf8 { line } => say!("line-not-utf8", line),
    }
    ListError {
        Self { location: place, cause } => say!("folder-unreadable", place, cause),
    }
    ImportError {
        Self::Io(cause) => say!("not-imported", cause = say!("file-unreadable", cause)),
        Self::Empty => say!("import-empty"),
        Self::NotAnExport => say!("no-games-in-file"),
        Self::NotUtf8 => say!("not-imported", cause = say!("file-not-utf8")),
    }
    WriteError {
        Self::Io(cause) => say!("system-says", cause),
        Self::NoHomeFolder => say!("no-home"),
        Self::BrowserStorageFull => say!("browser-full"),
        Self::BrowserStorageDenied => say!("browser-refuses"),
        Self::TooLarge(limit) => say!("game-too-large", limit),
        Self::Read(error) => error.to_phrase(),
    }
    LoadError {
        Self { location: place, cause } => say!("file-left-alone", place, cause),
    }
    GameFileError {
        Self::Read(error) => error.to_phrase(),
        Self::Format(error) => error.to_phrase(),
    }
    FormatError {
        Self::NewerVersion(version) => say!("file-newer", version),
        Self::Malformed(cause) => say!("file-garbled", cause),
        Self::BreaksRules(part, cause) => say!("file-illegal", part, cause),
    }
    MalformedGameError {
        Self::Truncated => say!("garbled-cut-short"),
        Self::NotJson => say!("garbled-not-json"),
        Self::NotUtf8 => say!("file-not-utf8"),
        Self::TooLarge => say!("garbled-too-large"),
        Self::NotAGame => say!("garbled-not-a-game"),
        Self::BadField(_) => say!("garbled-bad-field"),
    }
    SaveFilePart {
        Self::Version => say!("part-version"),
        Self::Setup => say!("part-setup"),
        Self::Fleet => say!("part-fleet"),
        Self::Chart => say!("part-chart"),
        Self::Move(number) => say!("part-move", number),
    }
    ReplayError {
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
        Self::InvalidCall => say!("breach-needless-call"),
        Self::WrongPar => say!("breach-wrong-par"),
        Self::UnknownOrder => say!("breach-unknown-order"),
    }
    SettingError {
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
        Self::Name(_) => say!("long-name", most = dead_reckoning::net::player_text::MAX_NAME_LENGTH),
        Self::Server(error) => error.to_phrase(),
        Self::RuleOption(error) => error.to_phrase(),
    }
    StoreNotice {
        Self::GameSaveFailed { location: place, cause } => say!("game-unsaved", place, cause),
        Self::ChartSaveFailed(cause) => say!("chart-unsaved", cause),
        Self::SavedAsNewCopy => say!("game-forked"),
        Self::DeleteFailed { location: place, cause } => say!("game-undeleted", place, cause),
        Self::LoadFailed(error) => error.to_phrase(),
        Self::SettingsLoadFailed(cause) => say!("settings-unread", cause),
        Self::InvalidSetting { line_number: number, line, cause } => say!("bad-setting", number, line = quote_user_text(line), cause),
        Self::SettingsSaveFailed(cause) => say!("settings-unsaved", cause),
        Self::ListFailed(error) => error.to_phrase(),
        Self::ExitSaveFailed(cause) => say!("lost-at-exit", cause),
    }
}
