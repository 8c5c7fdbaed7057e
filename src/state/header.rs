//! What is kept with a game of any kind, besides its moves.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HelpKind {
    Ships,
    Hint,
    Odds,
    /// The same puzzle had been finished before, its route has been shown, or another copy of the game was played.
    Answer,
}

/// A player's own mark on a square. The rules take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PencilMark {
    Empty,
    Suspect,
    /// A buoy whose ring stays on show.
    Pinned,
}

/// Each seat's marks on the board that it fires at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PencilMarks([BTreeMap<Square, PencilMark>; 2]);

impl PencilMarks {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(BTreeMap::is_empty)
    }

    pub fn mark_at(&self, seat: Seat, square: Square) -> Option<PencilMark> {
        self.0[seat as usize].get(&square).copied()
    }

    /// From no mark to each kind in turn, and back.
    pub fn cycle_mark(&mut self, seat: Seat, square: Square) {
        let notes = &mut self.0[seat as usize];
        match notes.remove(&square) {
            None => _ = notes.insert(square, PencilMark::Empty),
            Some(PencilMark::Empty) => _ = notes.insert(square, PencilMark::Suspect),
            Some(PencilMark::Suspect | PencilMark::Pinned) => {}
        }
    }

    pub fn toggle_pin(&mut self, buoy: Square) {
        if self.0[0].remove(&buoy) != Some(PencilMark::Pinned) {
            self.0[0].insert(buoy, PencilMark::Pinned);
        }
    }
}

/// What was decided when a game ended. No later change of clock or time zone alters it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishRecord {
    /// Milliseconds since 1970.
    pub time: u64,
    /// It is a day's puzzle that was begun on its day and finished by the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
}

/// Whether another copy of a game has been played differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CopyDivergence {
    /// None has, or not until this one had ended.
    #[default]
    None,
    Diverged,
    /// Another copy ended first, so the result of this one does not count.
    Duplicate,
}

impl CopyDivergence {
    fn is_none(&self) -> bool {
        *self == Self::None
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameHeader {
    #[serde(default)]
    pub id: GameUid,
    /// Seconds since 1970.
    pub started: u64,
    /// How many seconds the player's clock was ahead of UTC then.
    #[serde(default)]
    pub utc_offset: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<FinishRecord>,
    #[serde(default, skip_serializing_if = "CopyDivergence::is_none")]
    pub divergence: CopyDivergence,
    pub seed: Seed,
    #[serde(flatten)]
    pub origin: GameOrigin,
    pub help: BTreeSet<HelpKind>,
    /// The player restarted, and left this game for another.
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
    /// A par route of this chart has been shown, so every later voyage on it counts as helped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub route_shown: bool,
    /// The day whose puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The score of whoever sent its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<usize>,
}

impl GameHeader {
    /// Of several finishes of one puzzle, the first has the least. Any later one has seen the answer, whatever the
    /// clock said, so that comes before the time in milliseconds.
    pub fn finish_order(&self) -> (bool, Option<u64>) {
        (
            self.help.contains(&HelpKind::Answer),
            self.finish.map(|finish| finish.time),
        )
    }

    /// Whether a win would count, and so whether help has a price.
    pub fn may_set_record(&self) -> bool {
        self.counts_for(Statistic::BestScores)
    }

    /// Whether the player chose the seed.
    pub fn has_chosen_seed(&self) -> bool {
        self.origin == GameOrigin::ChosenSeed
    }

    /// Whether the player has put down anything that is not yet a move.
    pub fn has_pending_input(&self) -> bool {
        !self.pencil.is_empty() || !self.salvo.is_empty() || self.placed.iter().any(Option::is_some)
    }

    /// Whether the ships or the route were on show, so that there was nothing left to solve.
    pub fn has_seen_answer(&self) -> bool {
        self.help.contains(&HelpKind::Ships) || self.help.contains(&HelpKind::Answer)
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// What the player's clock showed when the game began, wherever the player is now.
    pub fn local_start_time(&self) -> DateTime {
        local_time(self.started, self.utc_offset)
    }

    pub fn start_day(&self) -> Day {
        Day(self.local_start_time().date())
    }

    /// Whether a finish on this day keeps a streak. The day after is allowed, so that midnight spoils nothing.
    pub fn is_on_time(&self, finished: Day) -> bool {
        self.daily
            .is_some_and(|day| self.start_day() <= day && finished.days_since_epoch() <= day.days_since_epoch() + 1)
    }

    /// Takes over what must not be lost with an earlier copy of the same game. In all else this header stands.
    pub fn merge_earlier_copy(&mut self, earlier: &Self) {
        self.help.extend(&earlier.help);
        self.route_shown |= earlier.route_shown;
        self.divergence = self.divergence.max(earlier.divergence);
        self.daily = self.daily.or(earlier.daily);
        self.to_beat = self.to_beat.or(earlier.to_beat);
        if let (Some(ours), Some(theirs)) = (self.finish, earlier.finish)
            && theirs.time < ours.time
        {
            self.finish = Some(theirs);
        }
    }
}

/// What a clock that is `utc_offset` seconds ahead of UTC shows at so many seconds since 1970.
pub fn local_time(seconds: u64, utc_offset: i32) -> DateTime {
    let time = i64::try_from(seconds)
        .ok()
        .and_then(|seconds| Timestamp::from_second(seconds).ok())
        .unwrap_or_default();
    Offset::from_seconds(utc_offset)
        .unwrap_or(Offset::UTC)
        .to_datetime(time)
}
