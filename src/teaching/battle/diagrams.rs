//! Draws hints and comparisons. Every `Number` in these diagrams is a count of ways.

use super::{BattleHint, BattleHintReason, HintStanding, MistakeReason, ShotComparison, SquareWays};
use crate::rules::grid::Square;
use crate::rules::placement::Placement;
use crate::teaching::{Diagram, DiagramMark, HintStep, MarkRole};

fn area(squares: &[Square], role: MarkRole) -> DiagramMark {
    DiagramMark::Area {
        squares: squares.to_vec(),
        role,
    }
}

fn ships(placements: &[Placement], role: MarkRole) -> impl Iterator<Item = DiagramMark> {
    placements
        .iter()
        .map(move |&placement| DiagramMark::Ship { placement, role })
}

fn number(ways: &SquareWays, role: MarkRole) -> DiagramMark {
    DiagramMark::Number {
        square: ways.square,
        value: ways.count,
        role,
    }
}

impl ShotComparison {
    /// The evidence, and a few of the ships that still fit over each square, with their count.
    pub fn diagram(&self) -> Diagram {
        let Self { played, better, reason } = self;
        let mut marks = Vec::new();
        match reason {
            Some(MistakeReason::NoRoom { gaps, .. }) => {
                let in_gaps = gaps.iter().flat_map(|gap| gap.squares());
                let mut squares: Vec<Square> = in_gaps.collect();
                squares.sort();
                squares.dedup();
                marks.push(area(&squares, MarkRole::Evidence));
            }
            Some(
                MistakeReason::KeepApart { hits: squares }
                | MistakeReason::TwoShips { line: squares }
                | MistakeReason::SpreadTheSalvo {
                    overlapping: squares, ..
                },
            ) => marks.push(area(squares, MarkRole::Evidence)),
            Some(
                MistakeReason::FinishFirst { .. } | MistakeReason::FollowTheLine { .. } | MistakeReason::LongerWay,
            ) => {
                let mut hits = [played.hits(), better.hits()].concat();
                if let Some(MistakeReason::FollowTheLine { line }) = reason {
                    hits.extend(line);
                }
                hits.sort();
                hits.dedup();
                marks.push(area(&hits, MarkRole::Evidence));
            }
            Some(MistakeReason::Spacing { miss, .. }) => marks.push(area(&[*miss], MarkRole::Evidence)),
            Some(MistakeReason::OpenWater { .. } | MistakeReason::Crowding { .. }) | None => {}
        }

        marks.extend(ships(&played.examples, MarkRole::Played));
        marks.extend(ships(&better.examples, MarkRole::Better));
        marks.push(area(&[played.square], MarkRole::Played));
        marks.push(area(&[better.square], MarkRole::Better));

        // A way through a hit is far likelier than a way in open water, so the two counts must not stand side by side.
        if played.through.is_some() == better.through.is_some() || played.count == 0 {
            marks.push(number(played, MarkRole::Played));
        }
        marks.push(number(better, MarkRole::Better));
        Diagram { marks }
    }
}

impl BattleHint {
    /// What to draw at one step, in place of the step before. Only the last step has the role [`MarkRole::Better`].
    pub fn diagram(&self, step: HintStep) -> Diagram {
        let marks = match step {
            HintStep::Look => self.look_marks(),
            HintStep::Idea => self.idea_marks(),
            HintStep::Move => self.move_marks(),
        };
        Diagram { marks }
    }

    /// The hits that the argument starts from. There are none for a search.
    pub fn hits(&self) -> &[Square] {
        match &self.reason {
            BattleHintReason::TwoShips { line: hits } | BattleHintReason::FinishWithSalvo { hits, .. } => hits,
            _ => self.shots.first().map_or(&[], SquareWays::hits),
        }
    }

    fn look_marks(&self) -> Vec<DiagramMark> {
        let squares = match &self.reason {
            BattleHintReason::Spacing { region, .. }
            | BattleHintReason::OpenWater { region, .. }
            | BattleHintReason::KeepApart { region, .. }
            | BattleHintReason::OddsOnly {
                region: Some(region), ..
            } => region.squares().collect(),
            BattleHintReason::SpreadTheSalvo { likeliest, .. } => likeliest.clone(),
            BattleHintReason::OddsOnly { region: None, .. } => return Vec::new(),
            _ => self.hits().to_vec(),
        };
        vec![area(&squares, MarkRole::Evidence)]
    }

    fn idea_marks(&self) -> Vec<DiagramMark> {
        match &self.reason {
            BattleHintReason::FollowTheLine { .. }
            | BattleHintReason::TwoShips { .. }
            | BattleHintReason::LongerWay { .. }
            | BattleHintReason::FinishFirst { .. } => {
                let mut marks = self.look_marks();
                for through in self.shots.iter().filter_map(|shot| shot.through.as_ref()) {
                    marks.extend(ships(&through.examples, MarkRole::Possible));
                }
                marks
            }
            BattleHintReason::Spacing { net: squares, .. }
            | BattleHintReason::OddsOnly {
                candidates: squares, ..
            } => vec![area(squares, MarkRole::Possible)],
            BattleHintReason::OpenWater { open, cramped, .. } => {
                let mut marks = vec![area(open, MarkRole::Possible)];
                marks.extend(ships(&cramped.examples, MarkRole::Evidence));
                marks.push(number(cramped, MarkRole::Evidence));
                marks
            }
            BattleHintReason::KeepApart { sheltered, exposed, .. } => vec![
                area(sheltered, MarkRole::Possible),
                area(&[exposed.square], MarkRole::Evidence),
            ],
            BattleHintReason::FinishWithSalvo { .. } | BattleHintReason::SpreadTheSalvo { .. } => self.look_marks(),
        }
    }

    fn move_marks(&self) -> Vec<DiagramMark> {
        let mut marks = Vec::new();
        if !self.hits().is_empty() {
            marks.push(area(self.hits(), MarkRole::Evidence));
        }
        if let BattleHintReason::Spacing { net, .. } = &self.reason {
            marks.push(area(net, MarkRole::Possible));
        }
        if let Some(HintStanding::Behind { likeliest, .. }) = self.standing {
            marks.push(area(&[likeliest], MarkRole::Evidence));
        }
        // The ships over every square of a salvo would hide the board.
        if let [shot] = self.shots.as_slice() {
            marks.extend(ships(&shot.examples, MarkRole::Better));
        }

        let squares = self.squares();
        marks.push(area(&squares, MarkRole::Better));
        if let BattleHintReason::FollowTheLine { options }
        | BattleHintReason::LongerWay { options }
        | BattleHintReason::FinishFirst { options } = &self.reason
        {
            let others = options.iter().filter(|option| !squares.contains(&option.square));
            marks.extend(others.map(|option| number(option, MarkRole::Possible)));
        }
        // Where the argument does not count ways, a count would make a good shot look weak.
        if !matches!(
            self.reason,
            BattleHintReason::FinishWithSalvo { .. }
                | BattleHintReason::KeepApart { .. }
                | BattleHintReason::OddsOnly { .. }
        ) {
            marks.extend(self.shots.iter().map(|shot| number(shot, MarkRole::Better)));
        }
        marks
    }
}
