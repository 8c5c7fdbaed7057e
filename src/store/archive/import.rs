//! Importing the games and charts of an export into the store.

use super::ExportedChart;
use super::json_splitter::{JsonSegment, JsonSplitter};
use crate::state::{GameHeader, GameUid};
use crate::store::Store;
use crate::store::copies::{self, CopyOutcome};
use crate::store::format::{self, FormatError, GameSnapshot, MalformedGameError};
use crate::store::listing::files_by_game;
use crate::store::loading::LoadedSnapshot;
use crate::store::saving::game_file_name;
use crate::store::storage::{GameFileName, StorageItem, WriteError};
use crate::store::upgrade::fill_in_old_format_fields;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A file to import.
pub struct ImportSource {
    pub reader: Box<dyn Read + Send>,
    /// The file's size in bytes, or 0 if it is not known. It is used only to show the progress.
    pub size: u64,
}

impl ImportSource {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self {
            size: file.metadata()?.len(),
            reader: Box::new(file),
        })
    }

    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self {
            size: bytes.len() as u64,
            reader: Box::new(io::Cursor::new(bytes)),
        }
    }
}

/// Why a whole file cannot be imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("it is empty; export your games again")]
    Empty,
    #[error("there are no games in it; choose a file that export wrote")]
    NotAnExport,
    #[error("it is not UTF-8 text; save it as UTF-8")]
    NotUtf8,
}

/// A record of an export that is not a valid game or chart.
#[derive(Debug)]
pub struct UnreadableRecord {
    /// The number of the line on which it begins.
    pub line: usize,
    pub error: FormatError,
}

/// What an import has done so far.
#[derive(Debug, Default)]
pub struct ImportReport {
    /// The number of games that were new to the store, or that added something to a copy that was in it.
    pub games_added: usize,
    pub games_already_stored: usize,
    pub charts_added: usize,
    pub charts_already_stored: usize,
    /// The number of records that were skipped, because they are not valid games or charts.
    pub unreadable: usize,
    /// The first record that was skipped.
    pub first_format_error: Option<UnreadableRecord>,
    /// The latest error in storing a valid game or chart.
    pub write_error: Option<WriteError>,
}

impl ImportReport {
    /// How many of the file's games and charts are now in the store, whether or not they were new.
    pub fn items_found(&self) -> usize {
        self.games_added + self.games_already_stored + self.charts_added + self.charts_already_stored
    }

    /// Whether the file turned out to be something other than an export.
    pub fn is_not_an_export(&self) -> bool {
        let is_first_error_not_a_game = matches!(
            self.first_format_error,
            Some(UnreadableRecord {
                error: FormatError::Malformed(MalformedGameError::NotAGame),
                ..
            })
        );
        self.items_found() == 0 && self.write_error.is_none() && is_first_error_not_a_game
    }
}

/// Formats the line that the `import` command prints.
impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "imported {}, already here {}, unreadable {}",
            self.games_added, self.games_already_stored, self.unreadable
        )
    }
}

/// A reader that counts the bytes that pass through it.
struct CountingReader {
    reader: Box<dyn Read + Send>,
    /// The count so far. It is shared, because the reader itself ends up inside a decoder that does not expose it.
    bytes_read: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        self.bytes_read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

/// An import in progress. Dropping it keeps what has been imported so far.
pub struct Importer {
    store: Store,
    splitter: JsonSplitter<DecodeReaderBytes<CountingReader, Vec<u8>>>,
    /// The file's size in bytes, or 0 if it is not known.
    source_size: u64,
    bytes_read: Arc<AtomicU64>,
    /// The files of the games that were stored when the import began.
    stored_games: HashMap<GameUid, Vec<GameFileName>>,
    /// The charts that were stored when the import began, each as an export would give its text.
    stored_charts: HashSet<String>,
    pub report: ImportReport,
}

impl Importer {
    /// Begins an import. It fails, before anything is written, if the file is unreadable or plainly not an export.
    pub fn new(store: &Store, source: ImportSource) -> Result<Self, ImportError> {
        let bytes_read = Arc::new(AtomicU64::new(0));
        let counting_reader = CountingReader {
            reader: source.reader,
            bytes_read: bytes_read.clone(),
        };
        // Bytes that are not UTF-8 pass through, so that they spoil only the record that they are in.
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(counting_reader);
        let mut splitter = JsonSplitter::new(decoder);
        check_looks_like_export(splitter.peek_beginning()?)?;

        // A folder that cannot be listed is reported later, when a game cannot be stored in it.
        let stored_games = files_by_game(&store.list_games().unwrap_or_default());
        let chart_names = store.storage.list_charts().unwrap_or_default();
        let stored_charts = chart_names
            .iter()
            .filter_map(|name| store.chart_text_for_export(name).ok())
            .collect();

        Ok(Self {
            store: store.clone(),
            splitter,
            source_size: source.size,
            bytes_read,
            stored_games,
            stored_charts,
            report: ImportReport::default(),
        })
    }

    /// The fraction of the file that has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let bytes_read = self.bytes_read.load(Ordering::Relaxed);
        let fraction = bytes_read as f32 / self.source_size.max(1) as f32;
        fraction.min(1.0)
    }

    /// Imports the next record, and adds the outcome to the report. Returns false once there are no more.
    ///
    /// It fails only if the file cannot be read. A record that is invalid or cannot be stored is only reported.
    pub fn import_next(&mut self) -> io::Result<bool> {
        let Some(JsonSegment { line, text }) = self.splitter.next_segment()? else {
            return Ok(false);
        };

        let result = match text {
            Ok(text) => self.import_record(&text),
            Err(error) => Err(FormatError::Malformed(error)),
        };
        if let Err(error) = result {
            self.report.unreadable += 1;
            if self.report.first_format_error.is_none() {
                self.report.first_format_error = Some(UnreadableRecord { line, error });
            }
        }
        Ok(true)
    }

    /// Stores the chart or game in one JSON object, and adds it to the report. It fails if the object is neither.
    fn import_record(&mut self, text: &str) -> Result<(), FormatError> {
        if let Ok(record) = serde_json::from_str::<ExportedChart>(text)
            && record.version == format::FORMAT_VERSION
        {
            match self.add_chart(&record.chart) {
                Ok(true) => self.report.charts_added += 1,
                Ok(false) => self.report.charts_already_stored += 1,
                Err(cause) => self.report.write_error = Some(cause),
            }
            return Ok(());
        }

        let mut game = format::parse_game(text)?;
        fill_in_old_format_fields(&mut game, None);
        match self.add_game(game) {
            Ok(true) => self.report.games_added += 1,
            Ok(false) => self.report.games_already_stored += 1,
            Err(cause) => self.report.write_error = Some(cause),
        }
        Ok(())
    }

    /// Stores a chart, unless it is stored already. Returns whether it was new.
    fn add_chart(&self, text: &str) -> Result<bool, WriteError> {
        if self.stored_charts.contains(text) {
            return Ok(false);
        }
        self.store.add_imported_chart(text)
    }

    /// Reconciles a game with its stored copies, and writes whatever that changes. Returns whether anything was
    /// written.
    fn add_game(&self, game: GameSnapshot) -> Result<bool, WriteError> {
        let _lock = self.store.storage.lock(&StorageItem::Game(game_file_name(&game, 1)))?;
        self.store.observe_save_order(game.save_order);

        // The name is chosen before the copies are read. If locking has failed, two imports of the same game then write
        // the same file, and not one each.
        let names_in_use = self.store.count_file_names_in_use(&game)?;
        let unused_name = game_file_name(&game, names_in_use + 1);
        let mut file_names = Vec::new();
        let mut snapshots = Vec::new();
        for copy in self.read_stored_copies(&game, names_in_use) {
            file_names.push(copy.file.name);
            snapshots.push(copy.snapshot);
        }

        // The stored copies are first reconciled alone, so that only what the imported game changes counts as new.
        copies::reconcile(&mut snapshots);
        let headers_before: Vec<GameHeader> = snapshots.iter().map(|copy| copy.header.clone()).collect();
        let imported_index = snapshots.len();
        snapshots.push(game);
        let outcomes = copies::reconcile(&mut snapshots);

        // If the imported game is kept, it takes the file of a copy that it replaces, or else a new file.
        let mut has_written = false;
        if outcomes[imported_index] == CopyOutcome::Kept {
            let replaced_index = outcomes
                .iter()
                .position(|&outcome| outcome == CopyOutcome::ReplacedBy(imported_index));
            let file_name = match replaced_index {
                Some(index) => file_names[index].clone(),
                None => unused_name,
            };
            self.store.write_game(file_name, &snapshots[imported_index])?;
            has_written = true;
        }

        // A stored copy that is kept may have gained something from the imported game, such as help that was taken.
        for (index, file_name) in file_names.into_iter().enumerate() {
            if outcomes[index] == CopyOutcome::Kept && snapshots[index].header != headers_before[index] {
                self.store.write_game(file_name, &snapshots[index])?;
                has_written = true;
            }
        }
        Ok(has_written)
    }

    /// Reads the stored copies of a game, in the order of their names. Files that fail to load are left out.
    ///
    /// It looks under the game's first `names_in_use` file names too, to find copies that have been stored since this
    /// import began, by it or by another instance.
    fn read_stored_copies(&self, game: &GameSnapshot, names_in_use: usize) -> Vec<LoadedSnapshot> {
        let mut file_names: BTreeSet<GameFileName> = (1..=names_in_use)
            .map(|copy_number| game_file_name(game, copy_number))
            .collect();
        if let Some(listed_names) = self.stored_games.get(&game.header.id) {
            file_names.extend(listed_names.iter().cloned());
        }

        let mut stored_copies = Vec::new();
        for file_name in file_names {
            if let Ok(copy) = self.store.read_game(file_name)
                && copy.snapshot.header.id == game.header.id
            {
                stored_copies.push(copy);
            }
        }
        stored_copies
    }
}

/// Rejects a file whose first bytes show that it is not an export. It may be a video of many gigabytes, which should
/// not be read to its end.
fn check_looks_like_export(beginning: &[u8]) -> Result<(), ImportError> {
    let first_visible_byte = beginning.iter().find(|&&byte| !byte.is_ascii_whitespace() && byte != 0);
    match first_visible_byte {
        None => Err(ImportError::Empty),
        Some(b'{' | b'[') => {
            // In UTF-16 without a byte order mark, one of the first character's two bytes is zero.
            let is_utf_16 = beginning.iter().take(2).any(|&byte| byte == 0);
            if is_utf_16 { Err(ImportError::NotUtf8) } else { Ok(()) }
        }
        // Zeros mean a binary file.
        Some(_) if beginning.contains(&0) => Err(ImportError::NotAnExport),
        // Other text may be an export whose beginning is damaged.
        Some(_) => Ok(()),
    }
}
