//! The scoreboard of a Battle, which shows both fleets and how many ships each side has sunk, and the score of a
//! series of games.

use super::name_fitting::shorten_name_to_fit;
use super::seat_colour;
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{fleet_list, layout, pictures, theme};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Margin, Ui};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Participant};

/// The height, in points, of the heading over a fleet.
const LINE_HEIGHT: f32 = 17.0;
/// The space, in points, between that heading and the fleet.
const HEADING_GAP: f32 = 2.0;
/// The greatest width, in points, of one side's part of the strip. Any wider, its ships are too far from the score.
const MAX_SIDE_WIDTH: f32 = 430.0;
/// The width that is kept for the score in the middle of the strip.
const SCORE_WIDTH: ResponsiveSize = ResponsiveSize(190.0, 130.0, 64.0);

fn ships_sunk_by(state: &BattleState, seat: Seat) -> usize {
    state.battle.hit_miss(seat).sunk_ships().len()
}

fn ship_lengths(state: &BattleState) -> &[u8] {
    &state.battle.rules().fleet_rules.lengths
}

/// Draws the scoreboard as a strip, with a fleet at each end and the score in the middle.
pub fn draw_horizontal(ui: &mut Ui, state: &BattleState) {
    let padding = Margin::symmetric(size::PANEL_PADDING.resolve(ui) as i8, 4);
    layout::padded_panel(ui, padding, |ui| {
        ui.take_available_space();
        let width_beside_score = (ui.available_width() - SCORE_WIDTH.resolve(ui)) / 2.0 - size::PANEL_GAP.resolve(ui);
        let side_width = ResponsiveSize::fixed(width_beside_score.min(MAX_SIDE_WIDTH));

        edge_strip(ui, Edge::Left, side_width, |ui| draw_side(ui, state, Seat::First));
        edge_strip(ui, Edge::Right, side_width, |ui| draw_side(ui, state, Seat::Second));
        layout::centred(ui, |ui| {
            layout::without_spacing(ui, Align::Center, |ui| draw_score(ui, state));
        });
    });
}

/// Draws one end of the strip: a side's name over its ships, and the computer's emblem if the window has the space.
fn draw_side(ui: &mut Ui, state: &BattleState, owner: Seat) {
    if let Participant::Computer(level) = state.participant(owner)
        && !WindowShape::of(ui).is_small()
    {
        edge_strip(ui, Edge::Right, size::BADGE, |ui| {
            layout::centred(ui, |ui| {
                pictures::show_badge(ui, Art::OpponentEmblem(level), size::BADGE.resolve(ui));
            });
        });
    }

    let fleet_height = ui.available_height() - LINE_HEIGHT - HEADING_GAP;
    let is_sunk = |ship| state.battle.has_sunk(owner.other(), ship);
    layout::vertically_centred(ui, Align::Min, |ui| {
        draw_side_heading(ui, state, owner, None);
        fleet_list::show_in_strip(ui, ship_lengths(state), fleet_height, is_sunk);
    });
}

/// Draws the ships that each side has sunk as a score such as "2 : 1", with each number in its side's colour.
fn draw_score(ui: &mut Ui, state: &BattleState) {
    let mut score = LayoutJob::default();
    let mut append = |text: &str, colour| score.append(text, 0.0, TextStyle::STAT.coloured(colour).text_format(ui));
    append(&ships_sunk_by(state, Seat::First).to_string(), seat_colour(Seat::First));
    append(" : ", theme::DIM_TEXT);
    append(
        &ships_sunk_by(state, Seat::Second).to_string(),
        seat_colour(Seat::Second),
    );

    ui.label(score);
    TextStyle::SMALL.show_one_line(ui, say!("ships-sunk"));
}

/// Draws the scoreboard for a narrow panel, with one side over the other. The fleet that the viewer fires at is first.
pub fn draw_stacked(ui: &mut Ui, state: &BattleState, viewer: Seat) {
    let score_in_words = |seat| say!("ships-sunk-by", count = ships_sunk_by(state, seat));
    let heading_width = |seat| {
        let name_width = TextStyle::STRONG.width(ui, state.participant(seat).to_phrase());
        name_width + size::ITEM_SPACING + TextStyle::BODY.width(ui, score_in_words(seat))
    };
    // Both scores are bare numbers if either does not fit in words, so that the two rows look alike.
    let words_fit = Seat::BOTH
        .into_iter()
        .all(|seat| heading_width(seat) < ui.available_width());

    for owner in [viewer.other(), viewer] {
        let score = if words_fit {
            score_in_words(owner).to_value()
        } else {
            ships_sunk_by(state, owner).to_value()
        };
        let is_sunk = |ship| state.battle.has_sunk(owner.other(), ship);
        ui.scope(|ui| {
            draw_side_heading(ui, state, owner, Some(score));
            fleet_list::show_inline(ui, ship_lengths(state), LINE_HEIGHT, is_sunk);
        });
    }
}

/// Draws the line over a side's ships: its name, and its score at the right if one is given.
fn draw_side_heading(ui: &mut Ui, state: &BattleState, owner: Seat, score: Option<MessageValue>) {
    let colour = seat_colour(owner);
    let draw_own_score = |ui: &mut Ui| {
        if let Some(score) = &score {
            TextStyle::BODY.coloured(colour).show_one_line(ui, score);
        }
    };

    ui.spacing_mut().item_spacing.y = HEADING_GAP;
    layout::split_row(ui, LINE_HEIGHT, draw_own_score, |ui| {
        let style = TextStyle::STRONG.coloured(colour);
        let label = side_label(ui, style, state, owner, score.is_some());
        style.show_one_line(ui, label);
    });
}

/// The side's name, shortened to fit, with a note if it is on its last ship or is the local player to fire.
///
/// `is_beside_score` leaves the note out, since a row that also has a score is too narrow for it.
fn side_label(ui: &Ui, style: TextStyle, state: &BattleState, owner: Seat, is_beside_score: bool) -> Phrase {
    let participant = state.participant(owner);
    let ships_afloat = state.battle.comp_guess(owner).lengths_afloat().len();
    let is_on_last_ship = ship_lengths(state).len() > 1 && ships_afloat == 1;
    let is_to_fire = matches!(participant, Participant::Player(..)) && state.battle.seat_to_move() == owner;

    let label = shorten_name_to_fit(ui, style, participant, |side| {
        if is_on_last_ship && !is_beside_score {
            say!("on-last-ship", side)
        } else if is_to_fire && !is_beside_score {
            say!("to-fire", side)
        } else {
            side.to_phrase()
        }
    });
    if style.fits(ui, &label, 1) {
        label
    } else if is_on_last_ship {
        say!("last-ship-briefly")
    } else {
        participant.to_phrase()
    }
}

/// How many games each side has won in their series. It is `None` against the computer, which plays no series.
pub fn series_score(state: &BattleState) -> Option<Phrase> {
    let [first_wins, second_wins] = state.series_wins()?;
    Some(say!(
        "series",
        first = state.participant(Seat::First),
        firsts = u64::from(first_wins),
        second = state.participant(Seat::Second),
        seconds = u64::from(second_wins)
    ))
}

/// The same as [`series_score`], but `None` until one side has won a game.
pub fn series_score_once_won(state: &BattleState) -> Option<Phrase> {
    if state.series_wins()? == [0, 0] {
        return None;
    }
    series_score(state)
}
