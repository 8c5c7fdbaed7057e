//! Words for everything that can be refused, or go wrong.

use super::{Phrase, Worded};
use dead_reckoning::analysis::route::Unwinnable;
use dead_reckoning::language::Language;
use dead_reckoning::play::given_position::GivenPositionError;
use dead_reckoning::play::reviewing::ReviewError;
use dead_reckoning::play::{ChartFault, StartError};
use dead_reckoning::rules::battle::Refusal;
use dead_reckoning::rules::chart::Flaw;
use dead_reckoning::rules::chart_text::{Cause, ChartError};
use dead_reckoning::rules::fleet::PlacingError;
use dead_reckoning::rules::hunt::InvalidTarget;
use dead_reckoning::rules::intel::AimError;
use dead_reckoning::rules::notation::{Alphabet, BerthError, SquareError};
use dead_reckoning::rules::options::OptionError;
use dead_reckoning::rules::packing::NoFit;
use dead_reckoning::rules::sail::OrderError;
use dead_reckoning::rules::wording::quoted;
use dead_reckoning::store::Notice;
use dead_reckoning::store::archive::ImportError;
use dead_reckoning::store::format::{Breach, FormatError, Garbling, Part};
use dead_reckoning::store::games::{Damage, LoadError};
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
    SquareError {
        Self::Unreadable(text) => say!("not-a-square", text = quoted(text)),
        Self::ForeignLetter(letter) => say!("foreign-letter", letter, kind = Alphabet::of(*letter)),
        Self::OffAnyBoard(text) => say!("off-any-board", text = quoted(text)),
    }
    BerthError {
        Self::Square(error) => error.words(),
        Self::Unreadable(text) => say!("not-a-placement", text = quoted(text)),
        Self::NotTwoEnds => say!("not-two-ends"),
        Self::Crooked(bow, stern) => say!("crooked", bow, stern),
    }
    PlacingError {
        Self::Berth(error) => error.words(),
        Self::OffBoard { name, size } => say!("ship-off-board", name, last = size.last()),
        Self::WrongLength { name, length, berth } => say!("wrong-length", name, length, berth, given = berth.length()),
        Self::Overlaps { name, other } => say!("ship-overlaps", name, other),
        Self::Touches { name, other } => say!("ship-touches", name, other),
        Self::WrongCount { wanted, given } => say!("wrong-ship-count", wanted, given),
    }
    Refusal {
        Self::Aim(AimError::OffBoard { square, size }) => say!("shot-off-board", square, last = size.last()),
        Self::Aim(AimError::AlreadyFired(square)) => say!("already-fired", square),
        Self::Aim(AimError::KnownEmpty(square)) => say!("known-empty", square),
        Self::AimedTwice(square) => say!("aimed-twice", square),
        Self::WrongCount { due, given } => say!("wrong-shot-count", due, given),
        Self::OutOfTurn => say!("out-of-turn"),
        Self::GameOver => say!("game-is-over"),
        Self::ImpossibleReplies => say!("impossible-replies"),
        Self::FriendIsAway => say!("refused-while-away"),
    }
    InvalidTarget {
        Self::Column => say!("invalid-column"),
        Self::Row => say!("invalid-row"),
    }
    OrderError {
        Self::ShipIsGone => say!("ship-is-gone"),
        Self::Won => say!("voyage-is-won"),
        Self::NothingToUndo => say!("nothing-to-undo"),
        Self::NothingToRedo => say!("nothing-to-redo"),
    }
}

// Options and charts.
worded! {
    OptionError {
        Self::NotASize(text) => say!("not-a-size", text = quoted(text)),
        Self::SizeOutOfRange => say!("size-out-of-range"),
        Self::NotALength(text) => say!("not-a-length", text = quoted(text)),
        Self::FleetOutOfRange => say!("fleet-out-of-range"),
        Self::ShipTooLong(length, size) => say!("ship-too-long", length, size),
    }
    NoFit {
        Self::Options(cause) => say!("no-fit", cause),
        Self::Area { needed, area } => say!("no-fit-area", needed, area),
        Self::AreaApart(size) => say!("no-fit-apart", size),
        Self::Colouring { size, length, most, needed } => say!("no-fit-runs", size, length, most, needed),
        Self::TooManyLong { size, length, most } => say!("no-fit-long", size, length, most),
        Self::Exhausted(size) => say!("no-fit-tried", size),
        Self::AroundPlacedShips => say!("no-fit-around"),
        Self::GaveUp => say!("no-fit-gave-up"),
    }
    ChartError {
        Self { line, column, cause } => say!("chart-error", line, column, cause),
    }
    Cause {
        Self::UnknownSymbol(symbol) => say!("chart-unknown-symbol", symbol),
        Self::Ragged { found, width } => say!("chart-ragged", found, width),
        Self::LabelOutOfOrder => say!("chart-label-order"),
        Self::TooLarge => say!("chart-too-large"),
        Self::TooSmall => say!("chart-too-small"),
        Self::Empty => say!("chart-empty"),
        Self::Flaw(Flaw::NoShip) => say!("chart-no-ship"),
        Self::Flaw(Flaw::SecondShip) => say!("chart-second-ship"),
        Self::Flaw(Flaw::SecondHarbour) => say!("chart-second-harbour"),
        Self::Flaw(Flaw::TooMuchCargo) => say!("chart-too-much-cargo"),
        Self::Flaw(Flaw::Ring) => say!("chart-ring"),
    }
    ChartFault {
        Self::Read(error) => error.words(),
        Self::Text(error) => error.words(),
        Self::Unwinnable(Unwinnable::NoHarbour) => say!("unwinnable-no-harbour"),
        Self::Unwinnable(Unwinnable::Harbour) => say!("unwinnable-harbour"),
        Self::Unwinnable(Unwinnable::Cargo(square)) => say!("unwinnable-cargo", square = square.numbers()),
        Self::Unwinnable(Unwinnable::NoTour) => say!("unwinnable-no-tour"),
        Self::NoSuchVoyage(number) => say!("no-such-voyage", number),
    }
    StartError {
        Self::NoFit(error) => error.words(),
        Self::Chart { file: Some(file), cause } => say!("chart-file-refused", file, cause),
        Self::Chart { file: None, cause } => say!("chart-refused", cause),
        Self::NothingToResume(kind) => say!("nothing-to-resume", kind),
        Self::StillSecret => say!("still-secret"),
        Self::NeedsInvitation => say!("needs-invitation"),
        Self::Friend(error) => error.words(),
        Self::Code(error) => error.words(),
        Self::GivenPosition(error) => error.words(),
    }
    GivenPositionError {
        Self::IllegalFleet(error) => error.words(),
        Self::IllegalMove { number, cause } => say!("opening-move-illegal", number, cause),
        Self::AlreadyOver => Refusal::GameOver.words(),
    }
    ReviewError {
        Self::Load(error) => error.words(),
        Self::NotABattle(kind) => say!("review-not-a-battle", kind),
        Self::Unfinished => say!("review-unfinished"),
        Self::NoShots => say!("nothing-to-tell"),
        Self::NoneFinished => say!("review-none-finished"),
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
        Self { place, cause } => say!("folder-unreadable", place, cause),
    }
    ImportError {
        Self::Io(cause) => say!("not-imported", cause = say!("file-unreadable", cause)),
        Self::Empty => say!("import-empty"),
        Self::NotAnExport => say!("no-games-in-file"),
        Self::NotUtf8 => say!("not-imported", cause = say!("file-not-utf8")),
    }
    WriteError {
        Self::Io(cause) => say!("system-says", cause),
        Self::NoHome => say!("no-home"),
        Self::BrowserFull => say!("browser-full"),
        Self::BrowserRefuses => say!("browser-refuses"),
        Self::TooLarge(limit) => say!("game-too-large", limit),
        Self::Unread(error) => error.words(),
    }
    LoadError {
        Self { place, cause } => say!("file-left-alone", place, cause),
    }
    Damage {
        Self::Read(error) => error.words(),
        Self::Format(error) => error.words(),
    }
    FormatError {
        Self::Newer(version) => say!("file-newer", version),
        Self::Garbled(cause) => say!("file-garbled", cause),
        Self::Illegal(part, cause) => say!("file-illegal", part, cause),
    }
    Garbling {
        Self::CutShort => say!("garbled-cut-short"),
        Self::NotJson => say!("garbled-not-json"),
        Self::NotUtf8 => say!("file-not-utf8"),
        Self::TooLarge => say!("garbled-too-large"),
        Self::NotAGame => say!("garbled-not-a-game"),
        Self::BadField(_) => say!("garbled-bad-field"),
    }
    Part {
        Self::Version => say!("part-version"),
        Self::Setup => say!("part-setup"),
        Self::Fleet => say!("part-fleet"),
        Self::Chart => say!("part-chart"),
        Self::Move(number) => say!("part-move", number),
    }
    Breach {
        Self::Berth(error) => error.words(),
        Self::Square(error) => error.words(),
        Self::Placing(error) => error.words(),
        Self::Volley(error) => error.words(),
        Self::Target(error) => error.words(),
        Self::Chart(error) => error.words(),
        Self::Order(error) => error.words(),
        Self::FormatZero => say!("breach-format-zero"),
        Self::MissingFleet => say!("breach-missing-fleet"),
        Self::SharedSquare => say!("breach-shared-square"),
        Self::NeedlessCall => say!("breach-needless-call"),
        Self::WrongPar => say!("breach-wrong-par"),
        Self::UnknownOrder => say!("breach-unknown-order"),
    }
    SettingError {
        Self::NoValue => say!("setting-no-value"),
        Self::NotUtf8 => say!("file-not-utf8"),
        Self::Unknown => say!("setting-unknown"),
        Self::NotANumber => say!("setting-not-a-number"),
        Self::OutOfRange(range) => say!("setting-out-of-range", least = range.start(), most = range.end()),
        Self::NotASwitch => say!("setting-not-a-switch"),
        Self::NotAnOpponent => say!("setting-not-an-opponent"),
        Self::NotAFirst => say!("setting-not-a-first"),
        Self::NotAHunt => say!("setting-not-a-hunt"),
        Self::NotAChart => say!("setting-not-a-chart"),
        Self::NotADifficulty => say!("setting-not-a-difficulty"),
        Self::Language(_) => say!("setting-not-a-language", tags = Language::tags()),
        Self::NotATurn => say!("setting-not-a-turn"),
        Self::NotAWindowSize => say!("setting-not-a-window-size"),
        Self::NotASocket => say!("setting-not-a-socket"),
        Self::Name(_) => say!("long-name", most = dead_reckoning::net::names::LONGEST_NAME),
        Self::Server(error) => error.words(),
        Self::Option(error) => error.words(),
    }
    Notice {
        Self::GameUnsaved { place, cause } => say!("game-unsaved", place, cause),
        Self::ChartUnsaved(cause) => say!("chart-unsaved", cause),
        Self::Forked => say!("game-forked"),
        Self::Undeleted { place, cause } => say!("game-undeleted", place, cause),
        Self::Unreadable(error) => error.words(),
        Self::SettingsUnread(cause) => say!("settings-unread", cause),
        Self::BadSetting { number, line, cause } => say!("bad-setting", number, line = quoted(line), cause),
        Self::SettingsUnsaved(cause) => say!("settings-unsaved", cause),
        Self::Unlisted(error) => error.words(),
        Self::LostAtExit(cause) => say!("lost-at-exit", cause),
    }
}
