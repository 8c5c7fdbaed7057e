//! Phrases for Battle's hints, and for why one square is better than another.
//!
//! They say what `teaching/battle/english` says. An explanation is put together from whole sentences, so that no
//! language has to follow the order of English words.

use super::{MessageArg, MessageValue, Phrase};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::strategy::odds::OddsPrecision;
use dead_reckoning::teaching::HintStep;
use dead_reckoning::teaching::battle::{
    BattleHint, BattleHintReason, HintStanding, HintTradeOff, MistakeReason, RoomLimit, ShotComparison, SquareWays,
};

/// The text of one step of a hint. It leaves out the idea's name.
pub fn battle_hint_phrase(hint: &BattleHint, step: HintStep) -> Phrase {
    match (step, hint.shots.first()) {
        (HintStep::Idea, Some(shot)) => argument(&hint.reason, shot),
        (HintStep::Move, Some(shot)) => sentences(recommendation(hint, shot), note_on_hulls(hint)),
        _ => where_to_look(hint),
    }
}

/// What is wrong with the played square, and then what the better one has. It leaves out the idea's name.
pub fn comparison_phrase(comparison: &ShotComparison) -> Phrase {
    sentences(flaw(comparison), [merit(comparison)])
}

/// What is wrong with the played square, and the chance that there is to find. It does not give the better square away.
pub fn poor_try_phrase(comparison: &ShotComparison) -> Phrase {
    let best = rounded_percent(comparison.better.chance);
    sentences(flaw(comparison), [say!("retry-look-further", best)])
}

fn where_to_look(hint: &BattleHint) -> Phrase {
    match &hint.reason {
        BattleHintReason::Spacing { region, .. }
        | BattleHintReason::OpenWater { region, .. }
        | BattleHintReason::KeepApart { region, .. }
        | BattleHintReason::OddsOnly {
            region: Some(region), ..
        } => say!(
            "shot-look-at-region",
            first = region.top_left,
            second = region.bottom_right
        ),
        BattleHintReason::OddsOnly { region: None, .. } => say!("shot-look-at-board"),
        BattleHintReason::SpreadTheSalvo { likeliest, .. } => say!("shot-look-at-likeliest", listed = list(likeliest)),
        BattleHintReason::FollowTheLine { .. }
        | BattleHintReason::TwoShips { .. }
        | BattleHintReason::LongerWay { .. }
        | BattleHintReason::FinishFirst { .. }
        | BattleHintReason::FinishWithSalvo { .. } => say!("shot-look-at-wounds", wounds = the_hits(hint.hits())),
    }
}

/// How the idea applies to the position. It does not name the move.
fn argument(reason: &BattleHintReason, shot: &SquareWays) -> Phrase {
    match reason {
        BattleHintReason::FollowTheLine { .. } => sentences(say!("shot-idea-line"), [fits_through_hits(shot)]),
        BattleHintReason::TwoShips { line } => sentences(
            say!("reason-two-ships", listed = list(line)),
            [say!("shot-idea-across")],
        ),
        BattleHintReason::LongerWay { .. } => sentences(fits_through_hits(shot), [say!("shot-idea-more-room")]),
        BattleHintReason::FinishFirst { .. } => sentences(fits_through_hits(shot), [say!("shot-idea-finish")]),
        BattleHintReason::Spacing { shortest, net, .. } => say!("shot-idea-spacing", shortest, count = net.len()),
        BattleHintReason::OpenWater { min_ways, cramped, .. } => say!(
            "shot-idea-open-water",
            square = cramped.square,
            ways = ways(cramped.count),
            minimum = min_ways
        ),
        BattleHintReason::KeepApart {
            neighbours,
            exposed,
            exposed_neighbours,
            ..
        } => {
            let exposed = say!(
                "reason-touches",
                square = with_chance(exposed),
                count = exposed_neighbours
            );
            let sheltered = say!("shot-idea-sheltered", maximum = neighbours);
            sentences(say!("reason-keep-apart"), [exposed, sheltered])
        }
        BattleHintReason::FinishWithSalvo { .. } => say!("shot-idea-finish-salvo"),
        BattleHintReason::SpreadTheSalvo {
            tested_by_likeliest, ..
        } => say!("shot-idea-spread", ways = ways(*tested_by_likeliest)),
        BattleHintReason::OddsOnly { min_percent, .. } => say!("shot-idea-odds", chance = min_percent),
    }
}

/// The squares to fire at, how the idea leads to them, and how they stand in the odds.
fn recommendation(hint: &BattleHint, shot: &SquareWays) -> Phrase {
    let squares = MessageValue::list(hint.shots.iter().map(|shot| {
        let chance = rounded_percent(shot.chance);
        say!("hinted-square", square = shot.square, chance)
    }));

    let standing = hint.standing.map(|standing| standing_sentence(standing, shot.square));
    let reason = match conclusion(hint, shot) {
        Some(conclusion) => sentences(conclusion, standing).to_value(),
        None => standing.map(|standing| standing.to_value()).unwrap_or_default(),
    };
    match hint.precision {
        OddsPrecision::Exact => say!("battle-hint", squares, reason),
        OddsPrecision::Estimated => say!("battle-hint-estimated", squares, reason),
        OddsPrecision::Rough => say!("battle-hint-rough", squares, reason),
    }
}

/// Says that the hulls are a sample. `None` if every way is drawn, and for a salvo, which has no hulls.
fn note_on_hulls(hint: &BattleHint) -> Option<Phrase> {
    match hint.shots.as_slice() {
        [shot] if shot.examples.len() < shot.count => Some(say!("shot-hulls-are-examples")),
        _ => None,
    }
}

/// Says why the square's share of the ways through the hits is not its chance. `None` if the two agree.
fn note_on_chance(shot: &SquareWays) -> Option<Phrase> {
    let share = shot.count as f64 / shot.hit_way_count().max(1) as f64;
    if rounded_percent(share) == rounded_percent(shot.chance) {
        return None;
    }
    Some(say!("shot-chance-counts-fleets"))
}

/// How the idea leads to the move. `None` if no idea does.
fn conclusion(hint: &BattleHint, shot: &SquareWays) -> Option<Phrase> {
    let square = shot.square;
    let conclusion = match &hint.reason {
        BattleHintReason::FollowTheLine { .. }
        | BattleHintReason::TwoShips { .. }
        | BattleHintReason::LongerWay { .. }
        | BattleHintReason::FinishFirst { .. } => {
            sentences(on_ways_through_hits(square, shot.count, shot), note_on_chance(shot))
        }
        BattleHintReason::Spacing { .. } => sentences(say!("shot-move-on-net"), [fits_over(square, shot.count)]),
        BattleHintReason::OpenWater { .. } => fits_over(square, shot.count),
        BattleHintReason::KeepApart { neighbours, .. } => say!("reason-touches", square, count = neighbours),
        BattleHintReason::FinishWithSalvo { finishing, .. } if finishing.len() == hint.shots.len() => {
            say!("shot-move-all-finish")
        }
        BattleHintReason::FinishWithSalvo { finishing, .. } => say!("shot-move-some-finish", listed = list(finishing)),
        BattleHintReason::SpreadTheSalvo {
            tested,
            tested_by_likeliest,
            ..
        } => say!("shot-move-spread", ways = ways(*tested), fewer = tested_by_likeliest),
        BattleHintReason::OddsOnly { .. } => return None,
    };
    Some(conclusion)
}

fn standing_sentence(standing: HintStanding, square: Square) -> Phrase {
    match standing {
        HintStanding::Certain => say!("reason-certain"),
        HintStanding::Likeliest => say!("reason-likeliest"),
        HintStanding::Behind {
            likeliest,
            chance,
            trade_off,
        } => trade_off_sentence(trade_off, square, likeliest, rounded_percent(chance)),
    }
}

/// Why `square` is hinted, though `likeliest` has the greater `chance`, in per cent.
fn trade_off_sentence(trade_off: HintTradeOff, square: Square, likeliest: Square, chance: u8) -> Phrase {
    match trade_off {
        HintTradeOff::SmallerNet { here, there } => say!("shot-behind-net", likeliest, chance, here, there),
        HintTradeOff::MoreShortWays { length, here, there } => say!(
            "shot-behind-short-ways",
            likeliest,
            chance,
            shortest = length,
            square,
            ways = ways(here),
            there
        ),
        HintTradeOff::LeadFromLongerShips { shortest } => say!("shot-behind-longer-ships", likeliest, chance, shortest),
        HintTradeOff::SearchesToo { here, there } => {
            say!(
                "shot-behind-searches",
                likeliest,
                chance,
                square,
                ways = ways(here),
                there
            )
        }
        HintTradeOff::LaterShots => say!("shot-behind-later-shots", likeliest, chance, square),
    }
}

/// What is wrong with the played square. It does not name the better one.
fn flaw(comparison: &ShotComparison) -> Phrase {
    let played = &comparison.played;
    let Some(reason) = &comparison.reason else {
        return share_of_fleets(played);
    };
    let square = with_chance(played);
    let fits = fits_over(played.square, played.count);

    match reason {
        MistakeReason::NoRoom { shortest, gaps } => say!(
            "shot-flaw-no-room",
            shortest,
            square,
            across = gaps[0].length(),
            down = gaps[1].length()
        ),
        MistakeReason::KeepApart { hits } => say!("shot-flaw-touching", square, listed = list(hits)),
        MistakeReason::Crowding { played_neighbours, .. } => sentences(
            say!("reason-keep-apart"),
            [say!("reason-touches", square, count = played_neighbours)],
        ),
        MistakeReason::FinishFirst { .. } => say!("shot-flaw-new-search", square),
        MistakeReason::FollowTheLine { line } => say!("shot-flaw-off-the-line", square, listed = list(line)),
        MistakeReason::TwoShips { line } => say!("reason-two-ships", listed = list(line)),
        MistakeReason::LongerWay => on_ways_through_hits(square, played.count, played),
        MistakeReason::Spacing { shortest, miss } => {
            let gap = miss.manhattan_distance(played.square);
            sentences(say!("shot-flaw-spacing", shortest, square, gap, earlier = miss), [fits])
        }
        MistakeReason::OpenWater { limit: RoomLimit::Edge } => sentences(say!("shot-flaw-edge", square), [fits]),
        MistakeReason::OpenWater {
            limit: RoomLimit::EarlierShots,
        } => sentences(say!("shot-flaw-earlier-shots", square), [fits]),
        MistakeReason::SpreadTheSalvo { overlapping, shared } => {
            let listed = list(overlapping);
            let overlap = say!("shot-flaw-overlap", listed, ways = ways(*shared), square);
            let added = say!("shot-adds-ways", square = played.square, ways = ways(played.count));
            sentences(overlap, [added])
        }
    }
}

/// What the better square has that the played one lacks. It follows [`flaw`].
fn merit(comparison: &ShotComparison) -> Phrase {
    let ShotComparison { played, better, reason } = comparison;
    let Some(reason) = reason else {
        return share_of_fleets(better);
    };
    let square = with_chance(better);

    match reason {
        MistakeReason::NoRoom { .. }
        | MistakeReason::KeepApart { .. }
        | MistakeReason::Spacing { .. }
        | MistakeReason::OpenWater { .. } => fits_over(square, better.count),
        MistakeReason::Crowding { better_neighbours, .. } => say!("reason-touches", square, count = better_neighbours),
        MistakeReason::FinishFirst { reaching } if *reaching > 0 => sentences(
            on_ways_through_hits(played.square, *reaching, better),
            [on_ways_through_hits(square, better.count, better)],
        ),
        MistakeReason::FinishFirst { .. } | MistakeReason::FollowTheLine { .. } | MistakeReason::LongerWay => {
            on_ways_through_hits(square, better.count, better)
        }
        MistakeReason::TwoShips { .. } => say!("shot-merit-across", better = square, square = with_chance(played)),
        MistakeReason::SpreadTheSalvo { .. } => say!("shot-adds-ways", square, ways = ways(better.count)),
    }
}

fn share_of_fleets(shot: &SquareWays) -> Phrase {
    let chance = rounded_percent(shot.chance);
    say!("shot-share-of-fleets", square = shot.square, chance)
}

fn fits_over(square: impl MessageArg, count: usize) -> Phrase {
    say!("reason-fits", square, ways = ways(count))
}

fn fits_through_hits(shot: &SquareWays) -> Phrase {
    let wounds = the_hits(shot.hits());
    say!("reason-fits-through", wounds, ways = ways(shot.hit_way_count()))
}

/// Says that `square` is on `count` of the ways through the hits of `through`.
fn on_ways_through_hits(square: impl MessageArg, count: usize, through: &SquareWays) -> Phrase {
    let share = say!("reason-share-of-ways", count, all_ways = through.hit_way_count());
    say!("reason-on-ways", square, share, wounds = the_hits(through.hits()))
}

/// Joins sentences into a paragraph.
fn sentences(first: Phrase, others: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut paragraph = first;
    for second in others {
        paragraph = say!("reason-sentences", first = paragraph, second);
    }
    paragraph
}

/// Such as `3 ways`.
fn ways(count: usize) -> Phrase {
    say!("reason-ways", count)
}

/// Such as `E5 (21%)`.
fn with_chance(shot: &SquareWays) -> Phrase {
    let chance = rounded_percent(shot.chance);
    say!("reason-square", square = shot.square, chance)
}

/// Such as `A1, B2 and C3`.
fn list(squares: &[Square]) -> MessageValue {
    match squares {
        [others @ .., last] if !others.is_empty() => {
            let first = MessageValue::list(others.iter().copied());
            say!("reason-last-square", first, second = last).to_value()
        }
        _ => MessageValue::list(squares.iter().copied()),
    }
}

/// Such as `the hit at A1`, or `the hits at A1 and B1`.
fn the_hits(hits: &[Square]) -> Phrase {
    say!("reason-wounds", count = hits.len(), listed = list(hits))
}
