//! The page around a Battle's two boards.

use super::coach::Coach;
use super::curtain::{self, Curtain};
use super::friend::Friend;
use super::friend::chat::chat_tool;
use super::own_board::{self, Enlarged};
use super::voice::{self, Voice};
use super::{CurrentBattle, OwnBoard, scoreboard};
use crate::window::board::bar::Bar;
use crate::window::board::cell::{Cell, Hovered, Marked, Odds, Sight};
use crate::window::board::hud::{Hud, Panels, Sheet, Sides, way_out};
use crate::window::board::log::{log, log_between};
use crate::window::board::playback::{Shown, Story};
use crate::window::input::Device;
use crate::window::shell::states::{Room, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{tall_panel, titled_panel};
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, fleet_list, theme};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::play::battle::report;
use dead_reckoning::position::{BattleState, Controller, Help, Opponent, Side};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::strategy::odds::Precision;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Battle)));
}

type PointedAt = Or<(With<Hovered>, With<Sight>)>;

fn draw(
    mut hud: Hud,
    game: Single<(&CurrentBattle, &Shown<BattleState>, &Curtain, &Coach, &Voice)>,
    own_board: Single<(Entity, Has<Enlarged>), With<OwnBoard>>,
    marks: Query<(), With<Marked>>,
    friend: Option<Res<Friend>>,
    pointed_odds: Query<(&Cell, &Odds, Has<Hovered>), PointedAt>,
) {
    let (game, Shown(state @ BattleState { battle, opponent, .. }), curtain, coach, voice) = *game;
    if state.is_over() {
        return;
    }
    let (viewer, turn) = (curtain.viewer(), battle.round());
    let (own_board, is_enlarged) = *own_board;
    let is_small = Shape::of(&hud.page.context()).is_small();
    if is_enlarged && is_small && curtain.down_for.is_none() {
        return own_board::show_enlarged(&mut hud, own_board, state, viewer);
    } else if is_enlarged {
        hud.page.commands.entity(own_board).remove::<Enlarged>();
    }
    let odds = pointed_odds.iter().max_by_key(|&(.., is_hovered)| is_hovered);
    let is_rough = matches!(&coach.odds.value, Some(Some(odds)) if odds.precision() == Precision::Rough);
    let odds = odds.map(|(&Cell { square, .. }, &Odds { percent: chance, .. }, _)| {
        if is_rough { say!("rough-odds-of-square", square, chance) } else { say!("odds-of-square", square, chance) }
    });
    // A small window has no title over its board to say so.
    let odds = odds.or_else(|| is_rough.then(|| say!("odds-are-rough")));
    let last_shot = battle.shots().last().map(|&shot| report(state, shot).words());
    let bar = match curtain.down_for {
        Some(seat) => curtain::bar(state.side(seat), last_shot),
        None if let Some(bar) = friend.as_ref().and_then(|friend| friend.bar(state)) => bar,
        None if !state.shows_own_fleet() && viewer != battle.turn() => {
            curtain::handing_over(state.side(battle.turn()), last_shot)
        }
        None => turn_bar(&hud, state, battle != game.battle(), odds, marks.count()),
    };
    let mut tools = match (curtain.down_for, &friend) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => vec![chat_tool()],
        (None, None) => help(&hud, game, coach),
    };
    if curtain.down_for.is_none() {
        tools.insert(0, hud.pencil_tool(say!("pencil")));
    }
    let is_waiting = friend.as_ref().is_some_and(|friend| friend.bar(state).is_some());
    let in_full = Some(say!("battle-header", opponent, rules = battle.rules(), turn));
    let Panels { left, main: mut ui, mut score } = hud.lay_out(Sheet {
        title: say!("battle"),
        about: scoreboard::with_series(state, in_full).into_iter().chain([say!("turn-number", turn)]).collect(),
        way_out: way_out(false),
        board_title: Some(board_title(state, viewer, coach)),
        bar: Some(bar),
        tools,
        sides: Sides::SecondBoard,
    });
    if is_waiting {
        hud.give_keys_to_board(&ui);
    }
    score.iter_mut().for_each(|ui| scoreboard::across(ui, state));

    // A small window has no other place for a remark.
    let remarks =
        voice.0.iter().filter(|_| is_small).map(|(remark, words)| (remark.after, Seat::Second, words.clone()));
    let lines = super::log::lines(state, friend.as_ref().map_or_else(|| remarks.collect(), |friend| friend.said()));
    let (lengths, is_sunk) = (&battle.rules().waters.lengths, |ship| battle.has_sunk(viewer, ship));
    match (left, curtain.down_for) {
        (Some(mut left), down_for) => {
            if let Some(seat) = down_for {
                curtain::draw(&mut hud, &mut left, state.side(seat));
            } else {
                hud.views.show(&mut left, own_board, Some(own_title(state, viewer)));
                tall_panel(&mut left, |ui| log(ui, lines));
            }
            if let (Opponent::Computer(level), false) = (*opponent, voice.0.is_empty()) {
                voice::panel(&mut ui, level, voice.latest(state));
            }
            titled_panel(&mut ui, say!("enemy-fleet"), |ui| fleet_list::show(ui, lengths, is_sunk));
        }
        (None, Some(seat)) => curtain::draw(&mut hud, &mut ui, state.side(seat)),
        (None, None) => {
            own_board::show_small(&mut hud, &mut ui, own_board);
            let fleets = |ui: &mut Ui| {
                if score.is_none() {
                    scoreboard::stacked(ui, state, viewer);
                } else {
                    Text::caption(ui, say!("enemy-fleet"), theme::DIM);
                    fleet_list::in_line(ui, lengths, size::BUTTON, is_sunk);
                }
                // A small window has no title over its board to say how exact the odds are.
                if coach.shows_odds {
                    Text::SMALL.show(ui, board_title(state, viewer, coach));
                }
            };
            let rules = |ui: &mut Ui| Text::SMALL.show(ui, battle.rules().words());
            tall_panel(&mut ui, |ui| log_between(ui, fleets, lines, rules));
        }
    }
}

fn own_title(state: &BattleState, viewer: Seat) -> Phrase {
    match state.side(viewer) {
        Side::You => say!("your-fleet"),
        player if state.shows_own_fleet() => say!("players-fleet", player),
        player => say!("players-waters", player),
    }
}

fn board_title(state: &BattleState, viewer: Seat, coach: &Coach) -> Phrase {
    match &coach.odds.value {
        Some(Some(odds)) => match odds.precision() {
            Precision::Exact => say!("odds-title"),
            Precision::Estimated => say!("estimated-odds-title"),
            Precision::Rough => say!("rough-odds-title"),
        },
        None if coach.odds.job.is_some() => say!("working-on-odds"),
        _ if state.side(viewer) == Side::You => say!("enemy-waters"),
        _ => say!("players-waters", player = state.side(viewer.other())),
    }
}

/// `is_behind` while there are shells still to be shown. `odds` are those of the square that is pointed at.
fn turn_bar(
    hud: &Hud,
    state @ BattleState { battle, .. }: &BattleState,
    is_behind: bool,
    odds: Option<Phrase>,
    marked: usize,
) -> Bar {
    let (side, is_ours) = (state.side(battle.turn()), state.controller(battle.turn()) == Controller::Here);
    let (is_salvo, count) = (battle.rules().turn == TurnRule::Salvo, battle.shots_due().saturating_sub(marked));
    let (device, sight) = (*hud.device, hud.sight());
    let is_a_friends = state.controller(battle.turn()) == Controller::Remote;
    let guidance = match (is_ours, is_salvo) {
        _ if is_a_friends => say!("friend-is-aiming", friend = side),
        (false, _) => say!("taking-aim"),
        (_, true) if is_behind => say!("shells-in-the-air"),
        (_, true) if count == 0 => say!("all-aimed", device),
        (_, true) if marked == 0 => say!("mark-squares", count),
        (_, true) => say!("mark-more-squares", count),
        _ if let Side::Player(..) = side => say!("fire-at-their-fleet", other = state.side(battle.turn().other())),
        _ => say!("battle-guidance", device),
    };
    let guidance = odds.filter(|_| is_ours).map_or(guidance.clone(), |odds| say!("guidance-with-odds", guidance, odds));
    let is_marking = is_salvo && !is_behind && (count > 0 || hud.has_typed());
    let button = match (is_salvo, is_marking) {
        (false, _) => {
            let ours = if is_ours { battle.turn() } else { battle.turn().other() };
            hud.fire_button(sight.to_string(), battle.hit_miss(ours).check_aim(sight).is_ok()).brass(is_ours)
        }
        // A finger marks by tapping.
        (_, true) if device != Device::Touch => Button::new(say!("mark")),
        _ => {
            let is_ready = is_ours && !is_behind && !is_marking;
            Button::new(say!("fire")).brass(is_ready).enabled(is_ready || device != Device::Touch)
        }
    };
    let lead = match side {
        Side::You => say!("your-turn"),
        _ if is_a_friends => say!("their-turn"),
        _ => side.words(),
    };
    let colour = match side {
        Side::You => theme::BRASS,
        Side::Player(seat, _) => super::colour_of(seat),
        Side::Friend(_) | Side::Computer(_) => theme::TEXT,
    };
    Bar::new(Some(lead), colour, guidance).with_entry(hud.aimed_or_example(sight.to_string(), "A5"), button)
}

fn help(hud: &Hud, game: &CurrentBattle, coach: &Coach) -> Vec<Tool> {
    vec![
        hud.help_tool(Button::new(say!("hint")), Help::Hint, say!("ask-hint"), game.header()),
        hud.help_tool(
            Button::new(say!("odds")).selected(coach.shows_odds),
            Help::Odds,
            say!("ask-odds"),
            game.header(),
        ),
    ]
}
