//! How each day's puzzles have gone, and the streak that they make.

use super::{clock::day_at, format::Label, games::StoredGame, storage::GameId, streak::Streak, text_file};
use crate::{position::Kind, rules::day::Day};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    UnderWay,
    Finished(Finish),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub id: GameId,
    pub score: usize,
    pub is_helped: bool,
    /// It was begun on its own day, and finished by the next, so that midnight spoils nothing.
    is_on_time: bool,
}

#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<(Day, Kind), Progress>);

impl Calendar {
    /// Takes the games newest first, so that it is the first finish that stays.
    pub fn add(&mut self, StoredGame { header, position, file }: StoredGame) {
        let Some(day) = header.daily else { return };
        let progress = self.0.entry((day, position.kind())).or_insert(Progress::UnderWay);
        if let Some(score) = position.score() {
            let label = text_file::decode(&file.bytes).ok().and_then(|text| Label::read(&text));
            let finished = label.map_or(header.started, |label| label.played().0 / 1000);
            let is_on_time = day_at(header.started) <= day && day_at(finished).number() <= day.number() + 1;
            *progress =
                Progress::Finished(Finish { id: file.id, score, is_helped: !header.may_set_record(), is_on_time });
        }
    }

    pub fn progress(&self, day: Day, kind: Kind) -> Option<&Progress> {
        self.0.get(&(day, kind))
    }

    /// Either of a day's puzzles keeps it going.
    pub fn streak(&self, today: Day) -> Streak {
        let on_time =
            self.0.iter().filter(|(_, progress)| matches!(progress, Progress::Finished(finish) if finish.is_on_time));
        Streak::of_days(&on_time.map(|((day, _), _)| day.number()).collect(), today.number())
    }
}
