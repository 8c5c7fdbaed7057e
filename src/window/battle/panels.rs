//! The page around a Battle's two boards.

use super::curtain::{self, Curtain};
use super::friend::FriendSession;
use super::friend::chat::chat_button;
use super::hints::BattleHints;
use super::own_board::{self, OwnBoardEnlarged};
use super::remarks::{self, OpponentRemarks};
use super::{CurrentBattle, OwnBoard, scoreboard};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::cell::{Cell, CellHovered, CellOdds, Crosshair, TargetMark};
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout, pause_or_menu_button};
use crate::window::board::log::{draw_log, draw_log_between};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::InputDevice;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, titled_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, fleet_list, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::play::battle::shot_event;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::{BattleState, HelpKind, Opponent, Participant, SeatController};
use dead_reckoning::strategy::odds::OddsPrecision;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_battle_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Battle)),
    );
}

type PointedCellFilter = Or<(With<CellHovered>, With<Crosshair>)>;

fn draw_battle_page(
    mut hud: Hud,
    game: Single<(
        &CurrentBattle,
        &Displayed<BattleState>,
        &Curtain,
        &BattleHints,
        &OpponentRemarks,
    )>,
    own_board: Single<(Entity, Has<OwnBoardEnlarged>), With<OwnBoard>>,
    marks: Query<(), With<TargetMark>>,
    friend: Option<Res<FriendSession>>,
    pointed_odds: Query<(&Cell, &CellOdds, Has<CellHovered>), PointedCellFilter>,
) {
    let (game, Displayed(state @ BattleState { battle, opponent, .. }), curtain, coach, voice) = *game;
    if state.is_over() {
        return;
    }
    let (viewer, turn) = (curtain.viewer(), battle.round());
    let (own_board, is_enlarged) = *own_board;
    let is_small = WindowShape::of(&hud.page.context()).is_small();
    if is_enlarged && is_small && curtain.waiting_for.is_none() {
        return own_board::draw_enlarged(&mut hud, own_board, state, viewer);
    } else if is_enlarged {
        hud.page.commands.entity(own_board).remove::<OwnBoardEnlarged>();
    }
    let odds = pointed_odds.iter().max_by_key(|&(.., is_hovered)| is_hovered);
    let is_rough = matches!(&coach.odds.value, Some(Some(odds)) if odds.precision() == OddsPrecision::Rough);
    let odds = odds.map(|(&Cell { square, .. }, &CellOdds { percent: chance, .. }, _)| {
        if is_rough {
            say!("rough-odds-of-square", square, chance)
        } else {
            say!("odds-of-square", square, chance)
        }
    });
    // A small window has no title over its board to say so.
    let odds = odds.or_else(|| is_rough.then(|| say!("odds-are-rough")));
    let last_shot = battle.shots().last().map(|&shot| shot_event(state, shot).to_phrase());
    let bar = match curtain.waiting_for {
        Some(seat) => curtain::pass_screen_prompt(state.participant(seat), last_shot),
        None if let Some(bar) = friend.as_ref().and_then(|friend| friend.prompt_bar(state)) => bar,
        None if !state.shows_own_fleet() && viewer != battle.seat_to_move() => {
            curtain::handover_prompt(state.participant(battle.seat_to_move()), last_shot)
        }
        None => turn_prompt(&hud, state, battle != game.battle(), odds, marks.count()),
    };
    let mut tools = match (curtain.waiting_for, &friend) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => vec![chat_button()],
        (None, None) => help_buttons(&hud, game, coach),
    };
    if curtain.waiting_for.is_none() {
        tools.insert(0, hud.pencil_button(say!("pencil")));
    }
    let is_waiting = friend.as_ref().is_some_and(|friend| friend.prompt_bar(state).is_some());
    let in_full = Some(say!("battle-header", opponent, rules = battle.rules(), turn));
    let HudPanels {
        left,
        main: mut ui,
        scoreboard: mut score,
    } = hud.lay_out(HudContent {
        title: say!("battle"),
        subtitles: scoreboard::subtitles_with_series(state, in_full)
            .into_iter()
            .chain([say!("turn-number", turn)])
            .collect(),
        exit_button: pause_or_menu_button(false),
        board_title: Some(enemy_board_title(state, viewer, coach)),
        prompt: Some(bar),
        buttons: tools,
        side_panels: SidePanelLayout::SecondBoard,
    });
    if is_waiting {
        hud.give_keys_to_board(&ui);
    }
    score.iter_mut().for_each(|ui| scoreboard::draw_horizontal(ui, state));

    // A small window has no other place for a remark.
    let remarks = voice
        .0
        .iter()
        .filter(|_| is_small)
        .map(|(remark, words)| (remark.shots_before, Seat::Second, words.clone()));
    let lines = super::log::log_lines(
        state,
        friend
            .as_ref()
            .map_or_else(|| remarks.collect(), |friend| friend.chat_log()),
    );
    let (lengths, is_sunk) = (&battle.rules().fleet_rules.lengths, |ship| {
        battle.has_sunk(viewer, ship)
    });
    match (left, curtain.waiting_for) {
        (Some(mut left), down_for) => {
            if let Some(seat) = down_for {
                curtain::draw_curtain(&mut hud, &mut left, state.participant(seat));
            } else {
                hud.board_views
                    .show(&mut left, own_board, Some(own_board_title(state, viewer)));
                full_height_panel(&mut left, |ui| draw_log(ui, lines));
            }
            if let (Opponent::Computer(level), false) = (*opponent, voice.0.is_empty()) {
                remarks::draw_remark_panel(&mut ui, level, voice.latest(state));
            }
            titled_panel(&mut ui, say!("enemy-fleet"), |ui| {
                fleet_list::show(ui, lengths, is_sunk)
            });
        }
        (None, Some(seat)) => curtain::draw_curtain(&mut hud, &mut ui, state.participant(seat)),
        (None, None) => {
            own_board::draw_thumbnail(&mut hud, &mut ui, own_board);
            let fleets = |ui: &mut Ui| {
                if score.is_none() {
                    scoreboard::draw_stacked(ui, state, viewer);
                } else {
                    TextStyle::show_caption(ui, say!("enemy-fleet"), theme::DIM_TEXT);
                    fleet_list::show_inline(ui, lengths, size::BUTTON_HEIGHT, is_sunk);
                }
                // A small window has no title over its board to say how exact the odds are.
                if coach.shows_odds {
                    TextStyle::SMALL.show(ui, enemy_board_title(state, viewer, coach));
                }
            };
            let rules = |ui: &mut Ui| TextStyle::SMALL.show(ui, battle.rules().to_phrase());
            full_height_panel(&mut ui, |ui| draw_log_between(ui, fleets, lines, rules));
        }
    }
}

fn own_board_title(state: &BattleState, viewer: Seat) -> Phrase {
    match state.participant(viewer) {
        Participant::You => say!("your-fleet"),
        player if state.shows_own_fleet() => say!("players-fleet", player),
        player => say!("players-waters", player),
    }
}

fn enemy_board_title(state: &BattleState, viewer: Seat, coach: &BattleHints) -> Phrase {
    match &coach.odds.value {
        Some(Some(odds)) => match odds.precision() {
            OddsPrecision::Exact => say!("odds-title"),
            OddsPrecision::Estimated => say!("estimated-odds-title"),
            OddsPrecision::Rough => say!("rough-odds-title"),
        },
        None if coach.odds.job.is_some() => say!("working-on-odds"),
        _ if state.participant(viewer) == Participant::You => say!("enemy-waters"),
        _ => say!("players-waters", player = state.participant(viewer.other())),
    }
}

/// `is_behind` while there are shells still to be shown. `odds` are those of the square that is pointed at.
fn turn_prompt(
    hud: &Hud,
    state @ BattleState { battle, .. }: &BattleState,
    is_behind: bool,
    odds: Option<Phrase>,
    marked: usize,
) -> PromptBar {
    let (side, is_ours) = (
        state.participant(battle.seat_to_move()),
        state.controller(battle.seat_to_move()) == SeatController::Local,
    );
    let (is_salvo, count) = (
        battle.rules().turn == TurnRule::Salvo,
        battle.next_volley_size().saturating_sub(marked),
    );
    let (device, sight) = (*hud.device, hud.crosshair_square());
    let is_a_friends = state.controller(battle.seat_to_move()) == SeatController::Remote;
    let guidance = match (is_ours, is_salvo) {
        _ if is_a_friends => say!("friend-is-aiming", friend = side),
        (false, _) => say!("taking-aim"),
        (_, true) if is_behind => say!("shells-in-the-air"),
        (_, true) if count == 0 => say!("all-aimed", device),
        (_, true) if marked == 0 => say!("mark-squares", count),
        (_, true) => say!("mark-more-squares", count),
        _ if let Participant::Player(..) = side => {
            say!(
                "fire-at-their-fleet",
                other = state.participant(battle.seat_to_move().other())
            )
        }
        _ => say!("battle-guidance", device),
    };
    let guidance = odds
        .filter(|_| is_ours)
        .map_or(guidance.clone(), |odds| say!("guidance-with-odds", guidance, odds));
    let is_marking = is_salvo && !is_behind && (count > 0 || hud.has_typed_text());
    let button = match (is_salvo, is_marking) {
        (false, _) => {
            let ours = if is_ours {
                battle.seat_to_move()
            } else {
                battle.seat_to_move().other()
            };
            hud.fire_button(sight.to_string(), battle.hit_miss(ours).check_aim(sight).is_ok())
                .primary(is_ours)
        }
        // A finger marks by tapping.
        (_, true) if device != InputDevice::Touch => Button::new(say!("mark")),
        _ => {
            let is_ready = is_ours && !is_behind && !is_marking;
            Button::new(say!("fire"))
                .primary(is_ready)
                .enabled(is_ready || device != InputDevice::Touch)
        }
    };
    let lead = match side {
        Participant::You => say!("your-turn"),
        _ if is_a_friends => say!("their-turn"),
        _ => side.to_phrase(),
    };
    let colour = match side {
        Participant::You => theme::BRASS,
        Participant::Player(seat, _) => super::seat_colour(seat),
        Participant::Friend(_) | Participant::Computer(_) => theme::TEXT,
    };
    PromptBar::new(Some(lead), colour, guidance).with_input(hud.target_placeholder(sight.to_string(), "A5"), button)
}

fn help_buttons(hud: &Hud, game: &CurrentBattle, coach: &BattleHints) -> Vec<CommandButton> {
    vec![
        hud.help_button(
            Button::new(say!("hint")),
            HelpKind::Hint,
            say!("ask-hint"),
            game.header(),
        ),
        hud.help_button(
            Button::new(say!("odds")).selected(coach.shows_odds),
            HelpKind::Odds,
            say!("ask-odds"),
            game.header(),
        ),
    ]
}
