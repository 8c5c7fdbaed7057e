//! The header of a game: all that is saved with a game of any kind, besides its setup and its moves.

use super::{GameOrigin, GameUid, Statistic};
use crate::rules::battle::Seat;
use crate::rules::day::Day;
use crate::rules::grid::Square;
use crate::rules::rng::Seed;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A kind of help that a player has had. A game with any help sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HelpKind {
    /// The hidden ships were shown.
    Ships,
    /// A move was suggested.
    Hint,
    /// Each square's chance of holding a ship was shown.
    Odds,
    /// The same puzzle had been finished before, its route has been shown, or another copy of the game was played.
    Answer,
}

/// A player's own mark on a square. The rules take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PencilMark {
    /// The player thinks that there is no ship here.
    Empty,
    /// The player thinks that there may be a ship here.
    Suspect,
    /// The square has a buoy, whose ring stays on show.
    Pinned,
}

/// The pencil marks of a game: for each seat, those on the board that it fires at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PencilMarks([BTreeMap<Square, PencilMark>; 2]);

impl PencilMarks {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(BTreeMap::is_empty)
    }

    pub fn mark_at(&self, seat: Seat, square: Square) -> Option<PencilMark> {
        self.0[seat as usize].get(&square).copied()
    }

    /// Changes a square from no mark to `Empty`, from that to `Suspect`, and from that back to no mark.
    pub fn cycle_mark(&mut self, seat: Seat, square: Square) {
        let marks = &mut self.0[seat as usize];
        let next_mark = match marks.get(&square) {
            None => Some(PencilMark::Empty),
            Some(PencilMark::Empty) => Some(PencilMark::Suspect),
            Some(PencilMark::Suspect | PencilMark::Pinned) => None,
        };
        match next_mark {
            Some(mark) => marks.insert(square, mark),
            None => marks.remove(&square),
        };
    }

    /// Pins or unpins the ring of a buoy in Hunt, where the only player has the first seat.
    pub fn toggle_pin(&mut self, buoy: Square) {
        let marks = &mut self.0[Seat::First as usize];
        if marks.get(&buoy) == Some(&PencilMark::Pinned) {
            marks.remove(&buoy);
        } else {
            marks.insert(buoy, PencilMark::Pinned);
        }
    }
}

/// The record of when a game ended. It is made once, so no later change of clock or time zone alters it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishRecord {
    /// When the game ended, in milliseconds since 1970.
    pub time: u64,
    /// Whether this is a day's puzzle that was begun on its day and finished by the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
}

/// Whether another copy of a game has been played differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CopyDivergence {
    /// No copy has, or none until this one had ended.
    #[default]
    None,
    /// Another copy has different moves, and the result of this one still counts.
    Diverged,
    /// Another copy ended first, so the result of this one does not count.
    Duplicate,
}

impl CopyDivergence {
    fn is_none(&self) -> bool {
        *self == Self::None
    }
}

/// All that is saved with a game besides its setup and its moves. The fields' names are those in the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameHeader {
    #[serde(default)]
    pub id: GameUid,
    /// When the game began, in seconds since 1970.
    pub started: u64,
    /// How many seconds the player's clock was ahead of UTC when the game began.
    #[serde(default)]
    pub utc_offset: i32,
    /// `None` until the game has been saved with a final result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<FinishRecord>,
    #[serde(default, skip_serializing_if = "CopyDivergence::is_none")]
    pub divergence: CopyDivergence,
    /// The seed of the game's random choices, such as where the ships are hidden.
    pub seed: Seed,
    #[serde(flatten)]
    pub origin: GameOrigin,
    /// The kinds of help that the player has had in this game.
    pub help: BTreeSet<HelpKind>,
    /// Whether the player has left this game unfinished, for example by restarting. Continue does not offer it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(default, skip_serializing_if = "PencilMarks::is_empty")]
    pub pencil: PencilMarks,
    /// While a fleet is being placed: each ship's bow and stern, if it is on the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<Option<[Square; 2]>>,
    /// The squares that are marked for the next salvo, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub salvo: Vec<Square>,
    /// Whether a par route of this chart has been shown. If so, every later voyage on it counts as helped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub route_shown: bool,
    /// The day whose puzzle this is. `None` if it is no daily puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The score of whoever sent the puzzle's share code, if that code had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<usize>,
}

/// A key that sorts the finishes of one puzzle, with the first finish least. The fields are compared in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FinishOrder {
    /// Any later finish has seen the answer, whatever the clock said, so this is compared before the time.
    has_seen_answer: bool,
    /// When the game was finished. `None` if it is unfinished.
    time: Option<u64>,
}

impl GameHeader {
    /// This game's place among the finishes of its puzzle.
    pub fn finish_order(&self) -> FinishOrder {
        FinishOrder {
            has_seen_answer: self.help.contains(&HelpKind::Answer),
            time: self.finish.map(|finish| finish.time),
        }
    }

    /// Whether a win would count for the best scores, and so whether taking help would cost anything.
    pub fn may_set_record(&self) -> bool {
        self.counts_for(Statistic::BestScores)
    }

    /// Whether the player chose the seed.
    pub fn has_chosen_seed(&self) -> bool {
        self.origin == GameOrigin::ChosenSeed
    }

    /// Whether the player has entered anything that is not a move: a pencil mark, part of a salvo or of a fleet.
    pub fn has_pending_input(&self) -> bool {
        !self.pencil.is_empty() || !self.salvo.is_empty() || self.placed.iter().any(Option::is_some)
    }

    /// Whether the ships or the route were on show, so that there was nothing left to solve.
    pub fn has_seen_answer(&self) -> bool {
        self.help.contains(&HelpKind::Ships) || self.help.contains(&HelpKind::Answer)
    }

    /// Whether both headers belong to copies of one game.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// What the player's clock showed when the game began, wherever the player is now.
    pub fn local_start_time(&self) -> DateTime {
        local_time(self.started, self.utc_offset)
    }

    /// The player's own date when the game began.
    pub fn start_day(&self) -> Day {
        Day(self.local_start_time().date())
    }

    /// Whether this is a daily puzzle whose finish on `finish_day` keeps a streak. It must have been begun by its own
    /// day. It may be finished on the day after, so that midnight spoils nothing.
    pub fn is_on_time(&self, finish_day: Day) -> bool {
        let Some(puzzle_day) = self.daily else {
            return false;
        };
        self.start_day() <= puzzle_day && finish_day.days_since_epoch() <= puzzle_day.days_since_epoch() + 1
    }

    /// Copies in what must not be lost from an earlier copy of the same game. Every other field stays as it is.
    pub fn merge_earlier_copy(&mut self, earlier: &Self) {
        self.help.extend(&earlier.help);
        if earlier.route_shown {
            self.route_shown = true;
        }
        self.divergence = self.divergence.max(earlier.divergence);
        self.daily = self.daily.or(earlier.daily);
        self.to_beat = self.to_beat.or(earlier.to_beat);
        if let Some(ours) = self.finish
            && let Some(theirs) = earlier.finish
            && theirs.time < ours.time
        {
            self.finish = Some(theirs);
        }
    }
}

/// What a clock that is `utc_offset` seconds ahead of UTC shows at so many seconds since 1970.
pub fn local_time(seconds: u64, utc_offset: i32) -> DateTime {
    let timestamp = i64::try_from(seconds)
        .ok()
        .and_then(|seconds| Timestamp::from_second(seconds).ok())
        .unwrap_or_default();
    let offset = Offset::from_seconds(utc_offset).unwrap_or(Offset::UTC);
    offset.to_datetime(timestamp)
}
