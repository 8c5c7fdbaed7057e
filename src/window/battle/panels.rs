//! The page of a Battle in progress: the header, prompt, buttons, scoreboard and log around its two boards.

use super::curtain::{self, Curtain};
use super::friend::FriendSession;
use super::friend::chat::chat_button;
use super::hints::BattleHints;
use super::log::{LoggedMessage, log_lines};
use super::own_board::{self, OwnBoardEnlarged};
use super::remarks::{self, OpponentRemarks};
use super::turn_prompt::TurnPrompt;
use super::{CurrentBattle, OwnBoard, scoreboard};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::cell::{Cell, CellHovered, CellOdds, Crosshair, TargetMark};
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout, pause_or_menu_button};
use crate::window::board::log::{draw_log, draw_log_between};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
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
use dead_reckoning::state::{BattleState, HelpKind, Opponent, Participant};
use dead_reckoning::strategy::odds::OddsPrecision;

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_battle_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Battle)),
    );
}

/// The cells that have odds, and are under the pointer or the crosshair. The last item is whether it is the pointer.
type PointedOddsQuery<'w, 's> =
    Query<'w, 's, (&'static Cell, &'static CellOdds, Has<CellHovered>), Or<(With<CellHovered>, With<Crosshair>)>>;

/// Everything that the page is drawn from.
struct BattlePage<'a> {
    /// The real game, which may be some shots ahead of `state`.
    game: &'a CurrentBattle,
    /// The game as far as the animations have shown it.
    state: &'a BattleState,
    curtain: &'a Curtain,
    hints: &'a BattleHints,
    remarks: &'a OpponentRemarks,
    /// `None` unless the opponent is on another machine.
    friend: Option<&'a FriendSession>,
    own_board: Entity,
    is_small_window: bool,
}

/// Draws the page in every frame of a Battle, until its end has been shown. `ending/` then takes over.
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
    salvo_marks: Query<(), With<TargetMark>>,
    friend: Option<Res<FriendSession>>,
    pointed_odds: PointedOddsQuery,
) {
    let (game, Displayed(state), curtain, hints, remarks) = *game;
    if state.is_over() {
        return;
    }

    let (own_board, is_enlarged) = *own_board;
    let is_small_window = WindowShape::of(&hud.page.context()).is_small();
    if is_enlarged {
        if is_small_window && !curtain.is_down() {
            own_board::draw_enlarged(&mut hud, own_board, state, curtain.viewer());
            return;
        }
        hud.page.commands.entity(own_board).remove::<OwnBoardEnlarged>();
    }

    let page = BattlePage {
        game,
        state,
        curtain,
        hints,
        remarks,
        friend: friend.as_deref(),
        own_board,
        is_small_window,
    };
    let prompt = page.prompt(&hud, pointed_odds_text(&pointed_odds, hints), salvo_marks.count());
    let content = page.hud_content(&hud, prompt);
    let panels = hud.lay_out(content);
    page.draw_panels(&mut hud, panels);
}

/// What the prompt says of the odds: the chance of the square under the pointer, or else under the crosshair.
fn pointed_odds_text(pointed_odds: &PointedOddsQuery, hints: &BattleHints) -> Option<Phrase> {
    let are_odds_rough = hints.odds_precision() == Some(OddsPrecision::Rough);
    let Some((cell, odds, _)) = pointed_odds.iter().max_by_key(|&(_, _, is_hovered)| is_hovered) else {
        // A small window has no title over its board to say that the odds are rough.
        return are_odds_rough.then(|| say!("odds-are-rough"));
    };

    if are_odds_rough {
        Some(say!(
            "rough-odds-of-square",
            square = cell.square,
            chance = odds.percent
        ))
    } else {
        Some(say!("odds-of-square", square = cell.square, chance = odds.percent))
    }
}

impl BattlePage<'_> {
    /// The prompt bar. The curtain, a friend who is not ready and a handover each come before the turn's own prompt.
    fn prompt(&self, hud: &Hud, odds_text: Option<Phrase>, marked_count: usize) -> PromptBar {
        let state = self.state;
        let shooter = state.battle.seat_to_move();
        let last_shot = state.battle.shots().last();
        let last_shot_text = last_shot.map(|&shot| shot_event(state, shot).to_phrase());

        if let Some(seat) = self.curtain.waiting_for {
            return curtain::pass_screen_prompt(state.participant(seat), last_shot_text);
        }
        if let Some(prompt) = self.friend_prompt() {
            return prompt;
        }
        if !state.shows_own_fleet() && self.curtain.viewer() != shooter {
            return curtain::handover_prompt(state.participant(shooter), last_shot_text);
        }

        let turn_prompt = TurnPrompt {
            state,
            has_shots_to_show: state.battle != *self.game.battle(),
            marked_count,
        };
        turn_prompt.build(hud, odds_text)
    }

    /// The prompt that says why a game with a friend cannot go on just now, or `None` if nothing holds it up.
    fn friend_prompt(&self) -> Option<PromptBar> {
        self.friend?.prompt_bar(self.state)
    }

    fn hud_content(&self, hud: &Hud, prompt: PromptBar) -> HudContent {
        HudContent {
            title: say!("battle"),
            subtitles: self.subtitles(),
            exit_button: pause_or_menu_button(false),
            board_title: Some(self.enemy_board_title()),
            prompt: Some(prompt),
            buttons: self.buttons(hud),
            side_panels: SidePanelLayout::SecondBoard,
        }
    }

    /// The subtitles that the header chooses from, the most informative first.
    fn subtitles(&self) -> Vec<Phrase> {
        let rules = self.state.battle.rules();
        let turn = self.state.battle.round();

        let mut subtitles = Vec::new();
        if let Some(score) = scoreboard::series_score_once_won(self.state) {
            subtitles.push(say!("battle-about", opponent = score, rules));
            subtitles.push(score);
        }
        subtitles.push(say!("battle-header", opponent = self.state.opponent, rules, turn));
        subtitles.push(say!("turn-number", turn));
        subtitles
    }

    /// The pencil, and then Chat with a friend or Hint and Odds with anyone else. There are none behind the curtain.
    fn buttons(&self, hud: &Hud) -> Vec<CommandButton> {
        if self.curtain.is_down() {
            return Vec::new();
        }
        let pencil = hud.pencil_button(say!("pencil"));
        if self.friend.is_some() {
            return vec![pencil, chat_button()];
        }

        let header = self.game.header();
        let odds = Button::new(say!("odds")).selected(self.hints.shows_odds);
        vec![
            pencil,
            hud.hint_button(header),
            hud.help_button(odds, HelpKind::Odds, say!("ask-odds"), header),
        ]
    }

    /// Fills the space that the HUD has left around the enemy's board.
    fn draw_panels(&self, hud: &mut Hud, mut panels: HudPanels) {
        // A friend's prompt has no text field, and it is the field that otherwise gives the keys to the board.
        if self.friend_prompt().is_some() {
            hud.give_keys_to_board(&panels.main);
        }
        if let Some(ui) = &mut panels.scoreboard {
            scoreboard::draw_horizontal(ui, self.state);
        }

        if let Some(left) = &mut panels.left {
            self.draw_left_column(hud, left);
        }
        // A hint has taken the panel's place, and a screen reader must not read what is under it.
        if !panels.main.is_visible() {
            return;
        }

        if panels.left.is_some() {
            self.draw_right_column(&mut panels.main);
        } else if let Some(seat) = self.curtain.waiting_for {
            curtain::draw_curtain(hud, &mut panels.main, self.state.participant(seat));
        } else {
            own_board::draw_thumbnail(hud, &mut panels.main, self.own_board);
            self.draw_small_window_panel(&mut panels.main, panels.scoreboard.is_some());
        }
    }

    /// Draws a wide window's left column: the viewer's own board over the log, or the curtain in their place.
    fn draw_left_column(&self, hud: &mut Hud, ui: &mut Ui) {
        if let Some(seat) = self.curtain.waiting_for {
            curtain::draw_curtain(hud, ui, self.state.participant(seat));
            return;
        }

        hud.board_views.show(ui, self.own_board, Some(self.own_board_title()));
        let lines = log_lines(self.state, self.log_messages());
        full_height_panel(ui, |ui| draw_log(ui, lines));
    }

    /// Draws a wide window's right column: the computer's remark over the list of enemy ships.
    fn draw_right_column(&self, ui: &mut Ui) {
        if let Opponent::Computer(level) = self.state.opponent
            && !self.remarks.is_empty()
        {
            remarks::draw_remark_panel(ui, level, self.remarks.latest(self.state));
        }

        let battle = &self.state.battle;
        let is_sunk = |ship| battle.has_sunk(self.curtain.viewer(), ship);
        titled_panel(ui, say!("enemy-fleet"), |ui| {
            fleet_list::show(ui, &battle.rules().fleet_rules.lengths, is_sunk);
        });
    }

    /// Draws a small window's one panel, in which the fleets, the log and the rules scroll together.
    ///
    /// `has_scoreboard` is whether the page already has a strip with both fleets and the score.
    fn draw_small_window_panel(&self, ui: &mut Ui, has_scoreboard: bool) {
        let battle = &self.state.battle;
        let viewer = self.curtain.viewer();

        let draw_fleets = |ui: &mut Ui| {
            if has_scoreboard {
                let is_sunk = |ship| battle.has_sunk(viewer, ship);
                TextStyle::show_caption(ui, say!("enemy-fleet"), theme::DIM_TEXT);
                fleet_list::show_inline(ui, &battle.rules().fleet_rules.lengths, size::BUTTON_HEIGHT, is_sunk);
            } else {
                scoreboard::draw_stacked(ui, self.state, viewer);
            }
            // A small window has no title over its board to say how exact the odds are.
            if self.hints.odds_precision().is_some() || self.hints.is_working_on_odds() {
                TextStyle::SMALL.show(ui, self.enemy_board_title());
            }
        };
        let draw_rules = |ui: &mut Ui| TextStyle::SMALL.show(ui, battle.rules().to_phrase());
        let lines = log_lines(self.state, self.log_messages());
        full_height_panel(ui, |ui| draw_log_between(ui, draw_fleets, lines, draw_rules));
    }

    /// What the log has besides the shots, oldest first.
    fn log_messages(&self) -> Vec<LoggedMessage> {
        if let Some(friend) = self.friend {
            friend.chat_log()
        } else if self.is_small_window {
            // A small window has no panel for the computer's remarks.
            self.remarks.to_log_messages()
        } else {
            Vec::new()
        }
    }

    fn own_board_title(&self) -> Phrase {
        let player = self.state.participant(self.curtain.viewer());
        if player == Participant::You {
            say!("your-fleet")
        } else if self.state.shows_own_fleet() {
            say!("players-fleet", player)
        } else {
            say!("players-waters", player)
        }
    }

    /// The title over the enemy's board. It describes the odds while they are on, and otherwise names the owner.
    fn enemy_board_title(&self) -> Phrase {
        if let Some(precision) = self.hints.odds_precision() {
            return match precision {
                OddsPrecision::Exact => say!("odds-title"),
                OddsPrecision::Estimated => say!("estimated-odds-title"),
                OddsPrecision::Rough => say!("rough-odds-title"),
            };
        }
        if self.hints.is_working_on_odds() {
            return say!("working-on-odds");
        }

        let viewer = self.curtain.viewer();
        if self.state.participant(viewer) == Participant::You {
            say!("enemy-waters")
        } else {
            say!("players-waters", player = self.state.participant(viewer.other()))
        }
    }
}
