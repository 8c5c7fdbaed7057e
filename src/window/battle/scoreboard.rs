//! Both fleets, and how many ships each side has sunk.

use super::{seat_colour, shorten_name_to_fit};
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{fleet_list, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Margin, Ui};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Participant};

const LINE_HEIGHT: f32 = 17.0;
/// A wider side would put the ships too far from the score.
const MAX_SIDE_WIDTH: f32 = 430.0;
const SCORE_WIDTH: ResponsiveSize = ResponsiveSize(190.0, 130.0, 64.0);

fn ships_sunk_by(state: &BattleState, seat: Seat) -> usize {
    state.battle.hit_miss(seat).sunk_ships().len()
}

/// A strip with the score in its middle.
pub fn draw_horizontal(ui: &mut Ui, state: &BattleState) {
    layout::padded_panel(ui, Margin::symmetric(size::PANEL_PADDING.resolve(ui) as i8, 4), |ui| {
        ui.take_available_space();
        let width =
            ((ui.available_width() - SCORE_WIDTH.resolve(ui)) / 2.0 - size::PANEL_GAP.resolve(ui)).min(MAX_SIDE_WIDTH);
        for (seat, edge) in [(Seat::First, Edge::Left), (Seat::Second, Edge::Right)] {
            edge_strip(ui, edge, ResponsiveSize::fixed(width), |ui| {
                if let (Participant::Computer(level), false) = (state.participant(seat), WindowShape::of(ui).is_small())
                {
                    edge_strip(ui, Edge::Right, size::BADGE, |ui| {
                        layout::centred(ui, |ui| {
                            pictures::show_badge(ui, Art::OpponentEmblem(level), size::BADGE.resolve(ui))
                        })
                    });
                }
                let height = ui.available_height() - LINE_HEIGHT - 2.0;
                layout::vertically_centred(ui, Align::Min, |ui| {
                    draw_side_heading(ui, state, seat, None);
                    fleet_list::show_in_strip(ui, ship_lengths(state), height, |ship| {
                        state.battle.has_sunk(seat.other(), ship)
                    });
                });
            });
        }
        layout::centred(ui, |ui| {
            layout::without_spacing(ui, Align::Center, |ui| draw_score(ui, state))
        });
    });
}

/// One side over the other, in a narrow panel that scrolls. The fleet that the viewer is hunting comes first.
pub fn draw_stacked(ui: &mut Ui, state: &BattleState, viewer: Seat) {
    let in_words = |seat| say!("ships-sunk-by", count = ships_sunk_by(state, seat));
    let width = |seat| {
        TextStyle::STRONG.width(ui, state.participant(seat).to_phrase())
            + size::ITEM_SPACING
            + TextStyle::BODY.width(ui, in_words(seat))
    };
    let has_room = Seat::BOTH.into_iter().all(|seat| width(seat) < ui.available_width());
    for seat in [viewer.other(), viewer] {
        let score = if has_room {
            in_words(seat).to_value()
        } else {
            ships_sunk_by(state, seat).to_value()
        };
        ui.scope(|ui| {
            draw_side_heading(ui, state, seat, Some(score));
            fleet_list::show_inline(ui, ship_lengths(state), LINE_HEIGHT, |ship| {
                state.battle.has_sunk(seat.other(), ship)
            });
        });
    }
}

fn draw_score(ui: &mut Ui, state: &BattleState) {
    let mut score = LayoutJob::default();
    let [first, second] = Seat::BOTH.map(|seat| (ships_sunk_by(state, seat).to_string(), seat_colour(seat)));
    for (figure, colour) in [first, (" : ".into(), theme::DIM_TEXT), second] {
        score.append(&figure, 0.0, TextStyle::STAT.coloured(colour).text_format(ui));
    }
    ui.label(score);
    TextStyle::SMALL.show_one_line(ui, say!("ships-sunk"));
}

fn ship_lengths(state: &BattleState) -> &[u8] {
    &state.battle.rules().fleet_rules.lengths
}

/// The line over a side's ships.
fn draw_side_heading(ui: &mut Ui, state: &BattleState, owner: Seat, score: Option<MessageValue>) {
    let (battle, side) = (&state.battle, state.participant(owner));
    let is_last = ship_lengths(state).len() > 1 && battle.comp_guess(owner).lengths_afloat().len() == 1;
    ui.spacing_mut().item_spacing.y = 2.0;
    let has_score = score.is_some();
    let score = |ui: &mut Ui| {
        score
            .into_iter()
            .for_each(|score| TextStyle::BODY.coloured(seat_colour(owner)).show_one_line(ui, score))
    };
    layout::split_row(ui, LINE_HEIGHT, score, |ui| {
        let is_to_fire = matches!(side, Participant::Player(..)) && battle.seat_to_move() == owner;
        // A narrow row has no room for more than its figure.
        let words = |side: Participant| match (has_score, is_last, is_to_fire) {
            (false, true, _) => say!("on-last-ship", side),
            (false, _, true) => say!("to-fire", side),
            _ => side.to_phrase(),
        };
        let text = TextStyle::STRONG.coloured(seat_colour(owner));
        let words = Some(shorten_name_to_fit(ui, text, side, words)).filter(|words| text.fits(ui, words, 1));
        text.show_one_line(
            ui,
            words.unwrap_or(if is_last {
                say!("last-ship-briefly")
            } else {
                side.to_phrase()
            }),
        );
    });
}

/// The games that each side has won, with a friend or between two players.
pub fn series_score(state: &BattleState) -> Option<Phrase> {
    let ([first, second], [firsts, seconds]) = (
        Seat::BOTH.map(|seat| state.participant(seat)),
        state.series_wins()?.map(u64::from),
    );
    Some(say!("series", first, firsts, second, seconds))
}

/// For a header, longest first. The first game of a series has no score to speak of.
pub fn subtitles_with_series(state: &BattleState, about: Option<Phrase>) -> Vec<Phrase> {
    let score = series_score(state).filter(|_| state.series_wins() != Some([0; 2]));
    let both = score
        .clone()
        .map(|opponent| say!("battle-about", opponent, rules = state.battle.rules()));
    let both = both.filter(|_| about.is_some());
    [both, score, about].into_iter().flatten().collect()
}
