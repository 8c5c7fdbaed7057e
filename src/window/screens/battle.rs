//! The panels of a Battle.

use super::{
    hud::{self, Entry, LogLine},
    prelude::*,
};
use crate::{
    play::battle::ship_struck,
    rules::{
        answer::Answer,
        battle::{Seat, Shot},
        options::TurnRule,
        wording::counted,
    },
    store::position::{BattleState, Opponent, Position},
    window::{
        aids::Aids,
        input::Aim,
        notices::Status,
        playback::{Playback, Shown},
        scene::battle::viewing_seat,
        states::in_game,
        turns::{AtScreen, curtain_is_up},
        widgets::fleet_list::{self, Standing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, (draw_panels, draw_bar.run_if(curtain_is_up)).in_set(Layer::Screen).run_if(in_game));
}

fn draw_panels(mut canvas: Canvas, shown: Res<Shown>, aids: Res<Aids>, at_screen: Res<AtScreen>) -> Result {
    let Position::Battle(state) = &shown.0 else { return Ok(()) };
    let (battle, ui) = (&state.battle, canvas.players_ui("battle")?);
    let about = format!("{} · {} · Turn {}", state.opponent.name(), battle.rules(), battle.round());
    hud::header(&mut canvas, "Battle", &about, shown.is_over())?;
    hud::log(&ui, canvas.layout.left, battle.shots().iter().rev().map(|&shot| log_line(state, shot)));
    if !shown.is_over() {
        let mut right = canvas.layout.right;
        let odds = Button::new(if aids.odds_shown { "Hide odds" } else { "Show odds" }).key(Key::F2);
        hud::buttons(
            &mut canvas,
            &ui,
            &mut right,
            vec![
                (Button::new("Hint").key(Key::F1), Command::AskHelp(Help::Hint)),
                (odds, Command::AskHelp(Help::Odds)),
            ],
        );
        let seat = viewing_seat(state.opponent, at_screen.0);
        let is_sunk = |ship| battle.has_sunk(seat, ship);
        let standing = |ship| if is_sunk(ship) { Standing::Sunk } else { Standing::Ready };
        fleet_list::show(&ui, titled_panel(&ui, right, "Enemy fleet"), &battle.rules().waters.lengths, standing);
    }
    Ok(())
}

fn log_line(BattleState { battle, opponent, .. }: &BattleState, shot: Shot) -> LogLine {
    // Two players share the log, so there it never says which ship a hit struck.
    let is_ours = shot.by == Seat::Second && *opponent != Opponent::Human;
    let (word, ship) = (shot.answer.word(), ship_struck(battle, shot).unwrap_or_default());
    let (result, colour) = match shot.answer {
        Answer::Miss => (word.into(), theme::DIM),
        Answer::Hit if is_ours => (format!("{word} on your {ship}"), theme::FIRE),
        Answer::Hit => (word.into(), theme::FIRE),
        Answer::Sunk(_) if is_ours => (format!("{word}, sank your {ship}"), theme::FIRE),
        Answer::Sunk(_) => (format!("{word}, sank the {ship}"), theme::GOOD),
    };
    LogLine { who: opponent.seat_name(shot.by), square: shot.square.to_string(), result, colour }
}

fn draw_bar(
    mut canvas: Canvas,
    shown: Res<Shown>,
    aim: Res<Aim>,
    (aids, playback): (Res<Aids>, Res<Playback>),
    status: Res<Status>,
) -> Result {
    let Position::Battle(state) = &shown.0 else { return Ok(()) };
    let (BattleState { battle, opponent, .. }, ui) = (&**state, canvas.players_ui("bar")?);
    let name = opponent.seat_name(battle.turn());
    if let Some(winner) = battle.check_for_win() {
        let survivors = counted(battle.comp_guess(winner).afloat().len(), "ship");
        hud::bar(
            &mut canvas,
            &ui,
            ("Game over", theme::TEXT),
            &format!("Both fleets are shown. The winner has {survivors} afloat."),
            &status,
            None,
        );
        return Ok(());
    }
    let is_computers = *opponent != Opponent::Human && battle.turn() == Seat::Second;
    let (is_salvo, due, marked) = (battle.rules().turn == TurnRule::Salvo, battle.shots_due(), aim.marked.len());
    let is_firing = is_salvo && playback.own_shells().next().is_some();
    let guidance = match () {
        () if is_computers => "is taking aim.".into(),
        () if is_firing => "Your shells are in the air.".into(),
        () if is_salvo && marked == due => "All shots are aimed. Fire, or click a mark to move it.".into(),
        () if is_salvo => {
            format!("Mark {}, then fire.", counted(due - marked, if marked == 0 { "square" } else { "more square" }))
        }
        () if aids.odds_shown => {
            "The numbers are each square's chance against a random fleet. This game sets no record.".into()
        }
        () => "Click a square, aim with the arrows, or type it.".to_string(),
    };
    let sight = if aim.field_shows_sight { aim.sight.to_string() } else { aim.typed.clone() };
    let is_marking = is_salvo && !is_firing && (marked < due || !aim.typed.is_empty());
    let button =
        Button::new(if is_marking { "Mark" } else { "Fire" }).brass(!is_computers && !is_marking && !is_firing);
    let lead = if name == "You" { "Your turn" } else { name };
    let entry = Entry { text: &sight, example: "like A5", button };
    hud::bar(
        &mut canvas,
        &ui,
        (lead, if is_computers { theme::TEXT } else { theme::BRASS }),
        &guidance,
        &status,
        Some(entry),
    );
    Ok(())
}
