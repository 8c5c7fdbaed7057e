//! Reading an export into the store.

use super::ExportedChart;
use super::json_splitter::{JsonSegment, JsonSplitter};
use crate::state::GameUid;
use crate::store::format::{self, FormatError, GameSnapshot, MalformedGameError};
use crate::store::loading::files_by_game;
use crate::store::saving::game_file_name;
use crate::store::storage::{GameFileName, StorageItem, WriteError};
use crate::store::upgrade::fill_in_old_format_fields;
use crate::store::{Store, copies};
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
    /// In bytes, or 0 if it is not known.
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

/// Why a file is refused as a whole.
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

/// What an import has done so far.
#[derive(Debug, Default)]
pub struct ImportReport {
    /// Games that are new here, or that brought something new to a copy that was here.
    pub games_added: usize,
    pub games_already_stored: usize,
    pub charts_added: usize,
    pub charts_already_stored: usize,
    pub unreadable: usize,
    /// The first of those, with the line that it begins on.
    pub first_format_error: Option<(usize, FormatError)>,
    /// Why some could not be stored.
    pub write_error: Option<WriteError>,
}

impl ImportReport {
    /// How many games and charts the file held, new or not.
    pub fn items_found(&self) -> usize {
        self.games_added + self.games_already_stored + self.charts_added + self.charts_already_stored
    }

    /// Whether the file turned out to be something other than an export.
    pub fn is_not_an_export(&self) -> bool {
        let is_foreign = matches!(
            self.first_format_error,
            Some((_, FormatError::Malformed(MalformedGameError::NotAGame)))
        );
        self.items_found() == 0 && self.write_error.is_none() && is_foreign
    }
}

/// The line that `import` prints.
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
    bytes_read: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        self.bytes_read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

/// An import under way. Dropping it keeps what has been imported so far.
pub struct Importer {
    store: Store,
    splitter: JsonSplitter<DecodeReaderBytes<CountingReader, Vec<u8>>>,
    size: u64,
    bytes_read: Arc<AtomicU64>,
    /// The files of the games that were here when the import began.
    stored_games: HashMap<GameUid, Vec<GameFileName>>,
    stored_charts: HashSet<String>,
    pub report: ImportReport,
}

impl Importer {
    pub fn new(store: &Store, ImportSource { reader, size }: ImportSource) -> Result<Self, ImportError> {
        let bytes_read = Arc::new(AtomicU64::new(0));
        let counting = CountingReader {
            reader,
            bytes_read: bytes_read.clone(),
        };
        // Bytes that are not UTF-8 pass through, so that they cost only the game that they are in.
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(counting);
        let mut objects = JsonSplitter::new(decoder);
        check_looks_like_export(objects.peek_beginning()?)?;

        // A folder that cannot be listed is reported when a game cannot be stored in it.
        let stored_games = files_by_game(&store.list_games().unwrap_or_default());
        let chart_ids = store.storage.list_charts().unwrap_or_default();
        let stored_charts = chart_ids
            .iter()
            .filter_map(|id| store.chart_text_for_export(id).ok())
            .collect();
        let report = ImportReport::default();
        Ok(Self {
            store: store.clone(),
            splitter: objects,
            size,
            bytes_read,
            stored_games,
            stored_charts,
            report,
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.bytes_read.load(Ordering::Relaxed) as f32 / self.size.max(1) as f32).min(1.0)
    }

    /// Imports one game or chart. Returns false once there are no more.
    pub fn import_next(&mut self) -> io::Result<bool> {
        let Some(JsonSegment { line, text }) = self.splitter.next_segment()? else {
            return Ok(false);
        };
        if let Err(fault) = text
            .map_err(FormatError::Malformed)
            .and_then(|text| self.import_record(&text))
        {
            self.report.unreadable += 1;
            self.report.first_format_error.get_or_insert((line, fault));
        }
        Ok(true)
    }

    fn import_record(&mut self, text: &str) -> Result<(), FormatError> {
        if let Ok(ExportedChart {
            version: format::FORMAT_VERSION,
            chart,
        }) = serde_json::from_str(text)
        {
            match self.add_chart(chart) {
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

    /// Returns whether it was new.
    fn add_chart(&mut self, text: String) -> Result<bool, WriteError> {
        if self.stored_charts.contains(&text) {
            return Ok(false);
        }
        self.store.add_imported_chart(&text)
    }

    /// Returns whether it brought anything new.
    fn add_game(&mut self, game: GameSnapshot) -> Result<bool, WriteError> {
        let _lock = self.store.storage.lock(&StorageItem::Game(game_file_name(&game, 1)))?;
        self.store.observe_save_order(game.save_order);
        // The name is chosen before the copies are read. If the lock has failed, two imports then write the same file.
        let names_in_use = self.store.count_file_names_in_use(&game)?;
        let unused_name = game_file_name(&game, names_in_use + 1);
        let (files, mut copies): (Vec<GameFileName>, Vec<GameSnapshot>) =
            self.stored_copies(&game, names_in_use).unzip();
        copies::reconcile(&mut copies);
        let before: Vec<_> = copies.iter().map(|copy| copy.header.clone()).collect();
        let incoming = copies.len();
        copies.push(game);
        let replaced_by = copies::reconcile(&mut copies);

        let mut is_new = false;
        if replaced_by[incoming].is_none() {
            let file = match replaced_by.iter().position(|&by| by == Some(incoming)) {
                Some(beginning) => files[beginning].clone(),
                None => unused_name,
            };
            self.store.write_game(file, &copies[incoming])?;
            is_new = true;
        }
        for (index, file) in files.into_iter().enumerate() {
            if replaced_by[index].is_none() && copies[index].header != before[index] {
                self.store.write_game(file, &copies[index])?;
                is_new = true;
            }
        }
        Ok(is_new)
    }

    /// With those that have been stored since this import began, by it or by another.
    fn stored_copies(
        &self,
        game: &GameSnapshot,
        names_in_use: usize,
    ) -> impl Iterator<Item = (GameFileName, GameSnapshot)> {
        let mut files: BTreeSet<GameFileName> = (1..=names_in_use).map(|number| game_file_name(game, number)).collect();
        files.extend(self.stored_games.get(&game.header.id).into_iter().flatten().cloned());
        let copies = files.into_iter().filter_map(|file| self.store.read_game(file).ok());
        copies
            .filter(|(copy, _)| copy.header.id == game.header.id)
            .map(|(copy, file)| (file.name, copy))
    }
}

/// Refuses at once what is plainly no export, since it may be a film of many gigabytes.
fn check_looks_like_export(bytes: &[u8]) -> Result<(), ImportError> {
    let first = bytes.iter().find(|&&byte| !byte.is_ascii_whitespace() && byte != 0);
    let looks_like_json = matches!(first, Some(b'{' | b'['));
    if first.is_none() {
        Err(ImportError::Empty)
    } else if looks_like_json && bytes.iter().take(2).any(|&byte| byte == 0) {
        Err(ImportError::NotUtf8)
    } else if !looks_like_json && bytes.contains(&0) {
        Err(ImportError::NotAnExport)
    } else {
        Ok(())
    }
}
