//! Both fleets, and how many ships each side has sunk.

use super::{colour_of, fitting};
use crate::window::ui::art::Art;
use crate::window::ui::layout::{Edge, side};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{fleet_list, layout, pictures, theme};
use crate::window::words::{Legible, Phrase, Value, Worded};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Margin, Ui};
use dead_reckoning::position::{BattleState, Side};
use dead_reckoning::rules::battle::Seat;

const LINE: f32 = 17.0;
/// A wider side would put the ships too far from the score.
const WIDEST_SIDE: f32 = 430.0;
const SCORE_WIDTH: Measure = Measure(190.0, 130.0, 64.0);

fn sunk_by(state: &BattleState, seat: Seat) -> usize {
    state.battle.hit_miss(seat).wrecks().len()
}

/// A strip with the score in its middle.
pub fn across(ui: &mut Ui, state: &BattleState) {
    layout::padded_panel(ui, Margin::symmetric(size::PADDING.at(ui) as i8, 4), |ui| {
        ui.take_available_space();
        let width = ((ui.available_width() - SCORE_WIDTH.at(ui)) / 2.0 - size::GAP.at(ui)).min(WIDEST_SIDE);
        for (seat, edge) in [(Seat::First, Edge::Left), (Seat::Second, Edge::Right)] {
            side(ui, edge, Measure::always(width), |ui| {
                if let (Side::Computer(level), false) = (state.side(seat), Shape::of(ui).is_small()) {
                    side(ui, Edge::Right, size::BADGE, |ui| {
                        layout::centred(ui, |ui| pictures::badge(ui, Art::Emblem(level), size::BADGE.at(ui)))
                    });
                }
                let height = ui.available_height() - LINE - 2.0;
                layout::halfway_down(ui, Align::Min, |ui| {
                    heading(ui, state, seat, None);
                    fleet_list::in_strip(ui, lengths(state), height, |ship| state.battle.has_sunk(seat.other(), ship));
                });
            });
        }
        layout::centred(ui, |ui| layout::tight(ui, Align::Center, |ui| score(ui, state)));
    });
}

/// One side over the other, in a narrow panel that scrolls. The fleet that the viewer is hunting comes first.
pub fn stacked(ui: &mut Ui, state: &BattleState, viewer: Seat) {
    let in_words = |seat| say!("ships-sunk-by", count = sunk_by(state, seat));
    let width =
        |seat| Text::STRONG.width(ui, state.side(seat).words()) + size::SPACE + Text::BODY.width(ui, in_words(seat));
    let has_room = Seat::BOTH.into_iter().all(|seat| width(seat) < ui.available_width());
    for seat in [viewer.other(), viewer] {
        let score = if has_room { in_words(seat).value() } else { sunk_by(state, seat).value() };
        ui.scope(|ui| {
            heading(ui, state, seat, Some(score));
            fleet_list::in_line(ui, lengths(state), LINE, |ship| state.battle.has_sunk(seat.other(), ship));
        });
    }
}

fn score(ui: &mut Ui, state: &BattleState) {
    let mut score = LayoutJob::default();
    let [first, second] = Seat::BOTH.map(|seat| (sunk_by(state, seat).to_string(), colour_of(seat)));
    for (figure, colour) in [first, (" : ".into(), theme::DIM), second] {
        score.append(&figure, 0.0, Text::FIGURE.coloured(colour).format(ui));
    }
    ui.label(score);
    Text::SMALL.line(ui, say!("ships-sunk"));
}

fn lengths(state: &BattleState) -> &[u8] {
    &state.battle.rules().waters.lengths
}

/// The line over a side's ships.
fn heading(ui: &mut Ui, state: &BattleState, owner: Seat, score: Option<Value>) {
    let (battle, side) = (&state.battle, state.side(owner));
    let is_last = lengths(state).len() > 1 && battle.comp_guess(owner).afloat().len() == 1;
    ui.spacing_mut().item_spacing.y = 2.0;
    let has_score = score.is_some();
    let score = |ui: &mut Ui| score.into_iter().for_each(|score| Text::BODY.coloured(colour_of(owner)).line(ui, score));
    layout::row(ui, LINE, score, |ui| {
        let is_to_fire = matches!(side, Side::Player(..)) && battle.turn() == owner;
        // A narrow row has no room for more than its figure.
        let words = |side: Side| match (has_score, is_last, is_to_fire) {
            (false, true, _) => say!("on-last-ship", side),
            (false, _, true) => say!("to-fire", side),
            _ => side.words(),
        };
        let text = Text::STRONG.coloured(colour_of(owner));
        let words = Some(fitting(ui, text, side, words)).filter(|words| text.fits(ui, words, 1));
        text.line(ui, words.unwrap_or(if is_last { say!("last-ship-briefly") } else { side.words() }));
    });
}

/// The games that each side has won, with a friend or between two players.
pub fn series(state: &BattleState) -> Option<Phrase> {
    let ([first, second], [firsts, seconds]) =
        (Seat::BOTH.map(|seat| state.side(seat)), state.series()?.map(u64::from));
    Some(say!("series", first, firsts, second, seconds))
}

/// For a header, longest first. The first game of a series has no score to speak of.
pub fn with_series(state: &BattleState, about: Option<Phrase>) -> Vec<Phrase> {
    let score = series(state).filter(|_| state.series() != Some([0; 2]));
    let both = score.clone().map(|opponent| say!("battle-about", opponent, rules = state.battle.rules()));
    let both = both.filter(|_| about.is_some());
    [both, score, about].into_iter().flatten().collect()
}
