//! The page around a Battle's two boards.

use super::{
    CurrentBattle, OwnBoard,
    coach::Coach,
    curtain::{self, Curtain},
};
use crate::{
    play::{
        Opening,
        battle::{report, victory},
        reviewing::FinishedBattle,
    },
    position::{BattleState, Controller, Side},
    rules::{
        battle::{Seat, Shot},
        options::TurnRule,
    },
    window::{
        board::prelude::*,
        shell::launch,
        ui::{
            fleet_list::{self, Standing},
            layout::Extent,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Battle)));
}

fn draw(
    mut hud: Hud,
    game: Single<(&CurrentBattle, &Shown<BattleState>, &Curtain, &Coach)>,
    own_board: Single<Entity, With<OwnBoard>>,
    sight: Single<&Cell, With<Sight>>,
    marks: Query<(), With<Marked>>,
) {
    let (game, Shown(state @ BattleState { battle, opponent, .. }), curtain, coach) = *game;
    let about = say!("battle-header", opponent, rules = battle.rules(), turn = battle.round());
    let ui = &mut hud.open(say!("battle"), about, state.is_over());
    let mut bar = Some(match curtain.down_for {
        Some(seat) => curtain::bar(seat, battle.shots().last().map(|&shot| report(state, shot).words())),
        None => turn_bar(&hud, state, battle != game.battle(), coach, sight.square, marks.count()),
    });
    // In a small window the bar needs the whole width.
    bar.take_if(|_| theme::is_compact(ui)).into_iter().for_each(|bar| hud.bar(ui, bar));

    let (viewer, enemy) = (state.side(curtain.viewer()), state.side(curtain.viewer().other()));
    side(ui, Edge::Left, Extent::Share(if theme::is_compact(ui) { 0.275 } else { 0.31 }), |ui| {
        match curtain.down_for {
            Some(seat) => curtain::draw(&mut hud, ui, seat),
            None => {
                hud.views.show(
                    ui,
                    *own_board,
                    Some(if viewer == Side::You { say!("your-fleet") } else { say!("players-fleet", player = viewer) }),
                );
                log(ui, battle.shots().iter().rev().map(|&shot| log_line(state, shot)));
            }
        }
    });
    bar.into_iter().for_each(|bar| hud.bar(ui, bar));
    if curtain.down_for.is_some() {
        ui.disable();
    }
    hud.right(ui, size::NARROW_SIDE, |hud, ui| match victory(state) {
        Some(result) => ending(hud, ui, game, result.words()),
        None => enemy_fleet(hud, ui, game, state, curtain.viewer(), coach),
    });
    let title = match &coach.odds.value {
        Some(Some(odds)) if odds.is_exact() => say!("odds-title"),
        Some(Some(_)) => say!("estimated-odds-title"),
        _ if viewer == Side::You => say!("enemy-waters"),
        _ => say!("players-waters", player = enemy),
    };
    hud.main_board(ui, Some(title));
}

/// `is_behind` while there are shells still to be shown.
fn turn_bar(
    hud: &Hud,
    state @ BattleState { battle, .. }: &BattleState,
    is_behind: bool,
    coach: &Coach,
    sight: Square,
    marked: usize,
) -> Bar {
    if let Some(winner) = battle.check_for_win() {
        return Bar::new(
            Some(say!("game-over")),
            theme::TEXT,
            say!("both-fleets-shown", count = battle.comp_guess(winner).afloat().len()),
        );
    }
    let (side, is_ours) = (state.side(battle.turn()), state.controller(battle.turn()) == Controller::Here);
    let (is_salvo, count) = (battle.rules().turn == TurnRule::Salvo, battle.shots_due().saturating_sub(marked));
    let guidance = match (is_ours, is_salvo) {
        (false, _) => say!("taking-aim"),
        (_, true) if is_behind => say!("shells-in-the-air"),
        (_, true) if count == 0 => say!("all-aimed"),
        (_, true) if marked == 0 => say!("mark-squares", count),
        (_, true) => say!("mark-more-squares", count),
        _ if coach.shows_odds => say!("odds-guidance"),
        _ => say!("battle-guidance"),
    };
    let is_marking = is_salvo && !is_behind && (count > 0 || hud.has_typed());
    let button = Button::new(if is_marking { say!("mark") } else { say!("fire") })
        .brass(is_ours && !is_marking && !(is_salvo && is_behind));
    let example = hud.aimed_or_example(sight.to_string(), "A5");
    let lead = if side == Side::You { say!("your-turn") } else { side.words() };
    Bar::new(Some(lead), if is_ours { theme::BRASS } else { theme::TEXT }, guidance).with_entry(example, button)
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

fn enemy_fleet(hud: &mut Hud, ui: &mut Ui, game: &CurrentBattle, shown: &BattleState, viewer: Seat, coach: &Coach) {
    side(ui, Edge::Bottom, Extent::Buttons(2), |ui| {
        hud.help_button(ui, Button::new(say!("hint")), Help::Hint, say!("ask-hint"), game.header());
        let odds = Button::new(if coach.shows_odds { say!("hide-odds") } else { say!("show-odds") });
        hud.help_button(ui, odds, Help::Odds, say!("ask-odds"), game.header());
    });
    let standing = |ship| if shown.battle.has_sunk(viewer, ship) { Standing::Sunk } else { Standing::Ready };
    titled_panel(ui, say!("enemy-fleet"), |ui| fleet_list::show(ui, &shown.battle.rules().waters.lengths, standing));
}

fn ending(hud: &mut Hud, ui: &mut Ui, game: &CurrentBattle, result: Phrase) {
    let is_good = game.state().controller(game.battle().turn()) == Controller::Here;
    let (headline, emblem) = if is_good { (say!("victory"), Art::Rose) } else { (say!("defeat"), Art::Hit) };
    let verdict = Verdict { headline, is_good, emblem, stars: None, detail: say!("battle-result", result) };
    if hud.ending(ui, verdict, game.header(), Some(Button::new(say!("review")).key(Action::Review)))
        && let Ok(battle) = FinishedBattle::new(game.header(), game.position())
    {
        hud.page.commands.queue(|world: &mut World| launch::open(world, Opening::Review(battle.into(), Seat::First)));
    }
}
