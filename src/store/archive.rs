//! All the games in one file, to carry them to another machine or browser. It is their JSON, one game to a line.

use super::{
    Store,
    format::{self, FormatError, Label},
    games::{LoadError, StoredGame, new_id},
    storage::{GameId, WriteError},
    text_file,
};
use crate::position::Header;
use serde::de::IgnoredAny;
use std::{collections::HashMap, fmt, iter};

pub const MOST_MEBIBYTES: u64 = 64;
pub const FILE_NAME: &str = "dead-reckoning-games.jsonl";

#[derive(Debug, Default)]
pub struct Export {
    pub text: String,
    pub games: usize,
    /// Stored games that cannot be read. They stay where they are.
    pub unreadable: usize,
}

#[derive(Debug, Default)]
pub struct Import {
    pub added: usize,
    pub already_here: usize,
    pub unreadable: usize,
    /// The first of those, with the line that it begins on.
    pub first_fault: Option<(usize, FormatError)>,
    /// Why some could not be stored.
    pub unsaved: Option<WriteError>,
}

/// What one step of an import did.
pub enum Step {
    LookedAround,
    Added,
    AlreadyHere,
    Unreadable(usize, FormatError),
    Unsaved(WriteError),
}

impl Export {
    pub fn add(&mut self, game: Result<StoredGame, LoadError>) {
        match game.ok().and_then(|game| text_file::decode(&game.file.bytes).ok()) {
            // JSON has no line break within a string, so this changes only the layout.
            Some(text) => {
                self.text.extend(text.lines().map(str::trim).chain(["\n"]));
                self.games += 1;
            }
            None => self.unreadable += 1,
        }
    }
}

impl Import {
    pub fn add(&mut self, step: Step) {
        match step {
            Step::LookedAround => {}
            Step::Added => self.added += 1,
            Step::AlreadyHere => self.already_here += 1,
            Step::Unreadable(line, fault) => {
                self.unreadable += 1;
                self.first_fault.get_or_insert((line, fault));
            }
            Step::Unsaved(cause) => self.unsaved = Some(cause),
        }
    }
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "exported {}, unreadable {}", self.games, self.unreadable)
    }
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "imported {}, already here {}, unreadable {}", self.added, self.already_here, self.unreadable)
    }
}

/// Each JSON value in the text, however it is laid out, with its line. After damage it goes on at the next line that
/// begins one.
fn values(text: String) -> impl Iterator<Item = (usize, String)> {
    let (mut at, mut line) = (0, 1);
    iter::from_fn(move || {
        let rest = Some(text[at..].trim_start()).filter(|rest| !rest.is_empty())?;
        let mut reader = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let length = match reader.next()? {
            Ok(_) => reader.byte_offset(),
            Err(_) => rest.find("\n{").unwrap_or(rest.len()),
        };
        let start = text.len() - rest.len();
        let first_line = line + text[at..start].matches('\n').count();
        (at, line) = (start + length, first_line + rest[..length].matches('\n').count());
        Some((first_line, rest[..length].into()))
    })
}

/// The stored games, by what stays the same through a game and is seldom the same in two.
#[derive(Default)]
struct Known(HashMap<(u64, u64), Vec<GameId>>);

impl Known {
    fn like(&mut self, header: &Header) -> &mut Vec<GameId> {
        self.0.entry((header.started, header.seed.0)).or_default()
    }
}

impl Store {
    /// Adds each game that is not here already, as far on or further. No stored game is changed.
    pub fn import(&self, text: String) -> impl Iterator<Item = Step> + use<> {
        let (store, mut known) = (self.clone(), Known::default());
        let (mut stored, mut offered) = (self.read_games(None).fuse(), values(text));
        iter::from_fn(move || match stored.next() {
            Some(game) => {
                game.into_iter().for_each(|game| known.like(&game.header).push(game.file.id));
                Some(Step::LookedAround)
            }
            None => offered.next().map(|(line, text)| store.import_one(&text, line, &mut known)),
        })
    }

    fn import_one(&self, text: &str, line: usize, known: &mut Known) -> Step {
        let (header, position) = match format::read(text) {
            Ok(game) => game,
            Err(fault) => return Step::Unreadable(line, fault),
        };
        let alike = known.like(&header);
        if alike.iter().flat_map(|id| self.load(id.clone())).any(|game| game.position.has_been_through(&position)) {
            return Step::AlreadyHere;
        }
        let (id, played) = (new_id(position.kind()), Label::read(text).map(|label| label.played()).unwrap_or_default());
        let bytes = format::write(&header, &position, played).map_err(|error| WriteError::Io(error.into()));
        match bytes.and_then(|bytes| self.write_game(&id, &bytes)) {
            Ok(()) => {
                self.note_stamp(played);
                alike.push(id);
                Step::Added
            }
            Err(cause) => Step::Unsaved(cause),
        }
    }
}
