//! The sentence that says why one square was better than another.

use super::{list, the_hits, ways, with_chance};
use crate::analysis::hints::rounded_percent;
use crate::rules::strings::pluralize;
use crate::teaching::battle::{MistakeReason, RoomLimit, ShotComparison};

impl ShotComparison {
    /// One sentence, which names both squares and does not say whose they were. It leaves out the idea's name.
    pub fn english(&self) -> String {
        match &self.reason {
            Some(reason) => self.sentence_for(reason),
            None => format!(
                "Of the fleets that fitted, {}% had a ship at {}, and {}% at {}.",
                rounded_percent(self.played.chance),
                self.played.square,
                rounded_percent(self.better.chance),
                self.better.square
            ),
        }
    }

    fn sentence_for(&self, reason: &MistakeReason) -> String {
        let played = with_chance(&self.played);
        let better = with_chance(&self.better);
        let played_count = self.played.count;
        let better_count = self.better.count;
        let better_ways = ways(better_count);
        let hits = the_hits(self.better.hits());
        let hit_ways = ways(self.better.hit_way_count());

        match reason {
            MistakeReason::NoRoom { shortest, gaps } => format!(
                "The shortest ship afloat was {shortest} long, and the gap at {played} only {} across and {} down, \
                 while a ship fitted over {better} in {better_ways}.",
                gaps[0].length(),
                gaps[1].length()
            ),
            MistakeReason::KeepApart { hits } => format!(
                "Ships may not touch, and any ship over {played} would have touched another that was hit ({}), while \
                 a ship fitted over {better} in {better_ways}.",
                list(hits)
            ),
            MistakeReason::Crowding {
                played_neighbours,
                better_neighbours,
            } => format!(
                "Ships may not touch, so a ship is likelier where it is less in the way of the others: {played} \
                 touched {}, and {better} only {better_neighbours}.",
                pluralize(*played_neighbours, "open square")
            ),
            MistakeReason::FinishFirst { reaching } => format!(
                "A wounded ship comes before a new search: it could lie through {hits} in {hit_ways}, {better_count} \
                 over {better} but {reaching} over {played}."
            ),
            MistakeReason::FollowTheLine { line } => format!(
                "Hits in a line are usually one ship, and {played} was off the line of {}, while {better} was on \
                 {better_count} of {hit_ways} for a ship to lie through {}.",
                list(line),
                if line == self.better.hits() { "them" } else { &hits }
            ),
            MistakeReason::TwoShips { line } => format!(
                "No ship still afloat could cover all of {}, so they were on different ships, and one lying across \
                 the line made {better} likelier than {played}.",
                list(line)
            ),
            MistakeReason::LongerWay if self.played.hits() == self.better.hits() => format!(
                "A ship could lie through {hits} in {hit_ways}: {better_count} over {better}, but {played_count} over \
                 {played}."
            ),
            MistakeReason::LongerWay => format!(
                "{better} was on {better_count} of {hit_ways} for a ship to lie through {hits}, but {played} on \
                 {played_count} of {} through {}.",
                self.played.hit_way_count(),
                the_hits(self.played.hits())
            ),
            MistakeReason::Spacing { shortest, miss } => format!(
                "The shortest ship afloat was {shortest} long, so shots could be {shortest} apart, but {played} was \
                 only {} from the miss at {miss}: a ship fitted there in {}, and over {better} in {better_count}.",
                miss.manhattan_distance(self.played.square),
                ways(played_count)
            ),
            MistakeReason::OpenWater { limit } => {
                let limit = match limit {
                    RoomLimit::Edge => "The edge of the board",
                    RoomLimit::EarlierShots => "Earlier shots",
                };
                format!(
                    "{limit} left little room at {played}: a ship fitted there in {}, and over {better} in \
                     {better_count}.",
                    ways(played_count)
                )
            }
            MistakeReason::SpreadTheSalvo { overlapping, shared } => format!(
                "With {} in the salvo, {shared} of the ways for a ship to lie over {played} would be tested anyway, \
                 so it added {played_count} where {better} added {better_count}.",
                list(overlapping)
            ),
        }
    }
}
