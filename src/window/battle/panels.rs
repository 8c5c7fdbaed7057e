//! The page around a Battle's two boards.

use super::{
    CurrentBattle, OwnBoard,
    coach::Coach,
    curtain::{self, Curtain},
    friend::{self, Friend},
};
use crate::{
    play::{
        Opening,
        battle::{report, victory},
        reviewing::FinishedBattle,
    },
    position::{BattleState, Controller, Outcome, Side},
    rules::{
        battle::{Seat, Shot},
        options::TurnRule,
    },
    strategy::odds::Precision,
    window::{board::prelude::*, shell::launch, ui::fleet_list},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Battle)));
}

/// Of the width beside the main board or under it, in a small window.
const OWN_BOARDS_SHARE: f32 = 0.48;

type PointedAt = Or<(With<Hovered>, With<Sight>)>;

fn draw(
    mut hud: Hud,
    game: Single<(&CurrentBattle, &Shown<BattleState>, &Curtain, &Coach)>,
    own_board: Single<Entity, With<OwnBoard>>,
    marks: Query<(), With<Marked>>,
    friend: Option<Res<Friend>>,
    pointed_odds: Query<(&Cell, &Odds, Has<Hovered>), PointedAt>,
) {
    let (game, Shown(state @ BattleState { battle, opponent, .. }), curtain, coach) = *game;
    let (viewer, turn) = (curtain.viewer(), battle.round());
    let odds = pointed_odds.iter().max_by_key(|&(.., is_hovered)| is_hovered);
    let is_rough = matches!(&coach.odds.value, Some(Some(odds)) if odds.precision() == Precision::Rough);
    let odds = odds.map(|(&Cell { square, .. }, &Odds { percent: chance, .. }, _)| {
        if is_rough { say!("rough-odds-of-square", square, chance) } else { say!("odds-of-square", square, chance) }
    });
    // A small window has no title over its board to say so.
    let odds = odds.or_else(|| is_rough.then(|| say!("odds-are-rough")));
    let bar = match curtain.down_for {
        Some(seat) => curtain::bar(seat, battle.shots().last().map(|&shot| report(state, shot).words())),
        None if let Some(bar) = friend.as_ref().and_then(|friend| friend.bar(state)) => bar,
        None => turn_bar(&hud, state, battle != game.battle(), odds, marks.count()),
    };
    let tools = match curtain.down_for {
        Some(_) => Vec::new(),
        None if let Some(friend) = &friend => friend.tools(state, review(game)),
        None if state.is_over() => hud.ways_on(Some(review(game))),
        None => help(&hud, game, coach),
    };
    let is_waiting = !state.is_over() && friend.as_ref().is_some_and(|friend| friend.bar(state).is_some());
    let is_small = Shape::of(&hud.page.context()).is_small();
    let in_full = (!is_small).then(|| say!("battle-header", opponent, rules = battle.rules(), turn));
    let Panels { left, main: mut ui } = hud.lay_out(Sheet {
        title: say!("battle"),
        about: friend::with_series(state, in_full).into_iter().chain([say!("turn-number", turn)]).collect(),
        way_out: way_out(state.is_over()),
        board_title: Some(board_title(state, viewer, coach)),
        bar: Some(bar),
        tools,
        sides: Sides::SecondBoard,
    });
    if is_waiting {
        hud.give_keys_to_board(&ui);
    }

    let (lengths, is_sunk) = (&battle.rules().waters.lengths, |ship| battle.has_sunk(viewer, ship));
    let shots = battle.shots().iter().map(|&shot| log_line(state, shot)).collect();
    let shots = if let Some(friend) = &friend { friend.with_chat(shots) } else { shots }.into_iter().rev();
    match (left, curtain.down_for, verdict(state)) {
        (Some(mut left), down_for, verdict) => {
            if let Some(seat) = down_for {
                curtain::draw(&mut hud, &mut left, seat);
            } else {
                let player = state.side(viewer);
                let title = if player == Side::You { say!("your-fleet") } else { say!("players-fleet", player) };
                hud.views.show(&mut left, *own_board, Some(title));
                tall_panel(&mut left, |ui| log(ui, shots));
            }
            match verdict {
                Some(verdict) => verdict.show(&mut ui, game.header()),
                None => titled_panel(&mut ui, say!("enemy-fleet"), |ui| fleet_list::show(ui, lengths, is_sunk)),
            }
        }
        (None, Some(seat), _) => curtain::draw(&mut hud, &mut ui, seat),
        (None, None, Some(verdict)) => {
            small_own_board(&mut hud, &mut ui, *own_board);
            verdict.show(&mut ui, game.header());
        }
        (None, None, None) => {
            // With height to spare, their fleet has a panel to itself.
            let spare = ui.available_height() - ui.available_width() * OWN_BOARDS_SHARE;
            let has_own_panel = spare > size::BAR.2;
            let fleet = |ui: &mut Ui, height| {
                ui.spacing_mut().item_spacing.y = 4.0;
                Text::caption(ui, say!("enemy-fleet"), theme::DIM);
                fleet_list::in_line(ui, lengths, height, is_sunk);
            };
            if has_own_panel {
                panel(&mut ui, |ui| fleet(ui, (spare - size::BUTTON).min(size::BUTTON)));
            }
            small_own_board(&mut hud, &mut ui, *own_board);
            tall_panel(&mut ui, |ui| {
                if !has_own_panel {
                    fleet(ui, ui.available_height() / 4.0);
                }
                log(ui, shots);
            });
        }
    }
}

/// Takes the left of what is left, or its top if that is much higher than it is wide.
fn small_own_board(hud: &mut Hud, ui: &mut Ui, board: Entity) {
    let room = ui.available_rect_before_wrap();
    if room.height() > room.width() + size::FIGURE / 2.0 {
        let taken = hud.views.show_bare(ui, board, room.with_max_y(room.min.y + room.width()));
        side(ui, Edge::Top, Measure::always(taken.height()), |_| ());
    } else {
        let taken = hud.views.show_bare(ui, board, room.with_max_x(room.min.x + room.width() * OWN_BOARDS_SHARE));
        side(ui, Edge::Left, Measure::always(taken.width()), |_| ());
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
    if let Some(winner) = state.outcome().and_then(Outcome::winner) {
        let guidance = say!("both-fleets-shown", count = battle.comp_guess(winner).afloat().len());
        return Bar::new(Some(say!("game-over")), theme::TEXT, guidance);
    }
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
    Bar::new(Some(lead), if is_ours { theme::BRASS } else { theme::TEXT }, guidance)
        .with_entry(hud.aimed_or_example(sight.to_string(), "A5"), button)
}

fn log_line(state: &BattleState, shot: Shot) -> LogLine {
    // Two players share the log, so there it never says which ship a hit struck.
    let is_at_us = state.side(shot.by.other()) == Side::You;
    let own_ship = state.fleet(shot.by.other()).filter(|_| is_at_us).and_then(|fleet| fleet.ship_at(shot.square));
    let name = |ship| state.battle.ship_name(ship);
    let (result, colour) = match (shot.sank, own_ship) {
        (Some(ship), _) if is_at_us => (say!("sank-your", ship = name(ship)), theme::FIRE),
        (Some(ship), _) => (say!("sank-the", ship = name(ship)), theme::GOOD),
        (None, Some(ship)) => (say!("hit-on-your", ship = name(ship)), theme::FIRE),
        (None, None) => (shot.answer.words(), if shot.answer.is_hit() { theme::FIRE } else { theme::DIM }),
    };
    LogLine { who: Some(state.side(shot.by).words()), square: shot.square.to_string(), result, colour }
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

fn review(game: &CurrentBattle) -> Tool {
    let finished = FinishedBattle::new(game.header(), game.position());
    let has_shots = game.battle().shots_by(Seat::First) > 0;
    Button::new(say!("review")).key(Action::Review).enabled(has_shots).does(|commands| {
        let Ok(battle) = finished else { return };
        commands.queue(|world: &mut World| launch::open(world, Opening::Review(battle.into(), Seat::First)));
    })
}

fn verdict(state: &BattleState) -> Option<Verdict> {
    let (winner, result) = (state.outcome()?.winner(), victory(state)?);
    let is_good = winner.is_some_and(|winner| state.controller(winner) == Controller::Here);
    let (headline, emblem, detail) = match winner {
        None => (say!("called-off"), Art::Rose, say!("counts-for-nobody")),
        Some(_) if state.is_unverified_loss() => (say!("unverified"), Art::Rose, say!("counts-for-nobody-yet")),
        Some(_) if is_good => (say!("victory"), Art::Rose, say!("battle-result", result)),
        Some(_) => (say!("defeat"), Art::Hit, say!("battle-result", result)),
    };
    Some(Verdict { headline, is_good, emblem, stars: None, detail: friend::with_score(state, detail) })
}
