//! The page that a Battle ends on: the result, both boards, and the story of the game in figures.

mod chances;
mod figures;
mod result;

use super::career::Career;
use super::debrief::{self, Debrief, Origin};
use super::friend::Friend;
use super::voice::Voice;
use super::{CurrentBattle, OwnBoard, fitting, scoreboard};
use crate::window::board::bar::Bar;
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::Restart;
use crate::window::board::ending::no_record;
use crate::window::board::hud::{Hud, Sheet, way_out};
use crate::window::board::playback::{Shown, Story};
use crate::window::input::Action;
use crate::window::shell::clipboard::{CopyText, LastCopy};
use crate::window::shell::jobs::Jobs;
use crate::window::shell::settings::Files;
use crate::window::shell::states::{Room, Step, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, columns, panel, side, tall_panel};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, layout, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui, vec2};
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::rank::Form;
use dead_reckoning::play::reviewing::FinishedBattle;
use dead_reckoning::position::{BattleState, Opponent, Outcome, Side};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::store::grades::is_long_enough_to_rank;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin.in_set(Step::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Page).run_if(showing(Room::Battle).and_then(resource_exists::<Debrief>)),
    );
}

const RANK: Measure = Measure::wide(88.0, 84.0);
const LESSON: Measure = Measure::wide(78.0, 70.0);
const FIGURES: Measure = Measure::wide(168.0, 166.0);

type Ended<'a> = (Entity, &'a CurrentBattle, &'a Shown<BattleState>);

/// It runs again when a friend's fleet has been shown, and on coming back from the review.
fn begin(
    mut commands: Commands,
    game: Single<Ended, Changed<Shown<BattleState>>>,
    debrief: Option<ResMut<Debrief>>,
    (files, jobs): (Res<Files>, Res<Jobs>),
) {
    let (entity, game, shown) = *game;
    let finished = FinishedBattle::new(game.header(), game.position()).ok().filter(|_| shown.is_over());
    let Some(finished) = finished else { return };
    commands.entity(entity).insert(Career::read(&files, &jobs));
    match debrief.filter(|debrief| debrief.battle.header.is_of_same_game(&finished.header)) {
        Some(mut debrief) => debrief.battle = finished,
        None => {
            let mut debrief = Debrief::new(finished, Origin::Ending(game.0.clone().into()), Seat::First);
            Seat::BOTH.into_iter().for_each(|seat| debrief.study(seat, &jobs));
            commands.insert_resource(debrief);
        }
    }
}

/// All that the page is made from.
struct Ending<'a> {
    debrief: &'a Debrief,
    state: &'a BattleState,
    career: &'a Career,
    voice: &'a Voice,
    /// One's own, and the one that was fired at.
    boards: [Entity; 2],
}

fn draw(
    mut hud: Hud,
    game: Single<(&Career, &Voice)>,
    last_copy: Res<LastCopy>,
    (own_board, main_board): (Single<Entity, With<OwnBoard>>, Single<Entity, With<MainBoard>>),
    (debrief, friend): (Res<Debrief>, Option<Res<Friend>>),
) {
    let ((career, voice), state) = (*game, &debrief.battle.state);
    let Some(outcome) = state.outcome() else { return };
    let ending = Ending { debrief: &debrief, state, career, voice, boards: [*own_board, *main_board] };
    let context = hud.page.context();
    let is_small = Shape::of(&context).is_small();

    let review = Button::new(say!("review")).key(Action::Review);
    let label = match (last_copy.text().is_some(), is_small) {
        (true, _) => say!("copied"),
        (false, true) => say!("copy"),
        (false, false) => say!("copy-result"),
    };
    let text = result::as_text(&debrief, &context);
    let copy = Button::new(label).key(Action::Share).triggers(CopyText(text));
    let mut tools = Vec::from_iter(ending.has_story().then(|| debrief::visit(review, Room::Review, Seat::First)));
    tools.push(copy);
    match &friend {
        Some(friend) => tools.extend(friend.ways_on(outcome)),
        None if state.network.is_some() => tools.push(debrief.play_again(None)),
        None => tools.push(Button::new(say!("play-again")).primary().triggers(Restart { entity: *main_board })),
    }
    let next_time =
        || (!is_small && state.network.is_none()).then(|| Bar::new(None, theme::TEXT, result::who_begins_next(state)));
    let about = say!("battle-about", opponent = state.opponent, rules = state.battle.rules());
    let ui = &mut hud.lay_out_without_board(Sheet {
        about: vec![about, state.opponent.words()],
        bar: friend.as_ref().map_or_else(next_time, |friend| friend.bar(state)),
        tools,
        ..Sheet::new(say!("battle"), way_out(true))
    });
    if is_small { ending.small(&mut hud, ui) } else { ending.wide(&mut hud, ui) }
}

impl Ending<'_> {
    fn has_story(&self) -> bool {
        self.debrief.total(Seat::First) > 0 && !matches!(self.state.outcome(), Some(Outcome::Cheated(_)))
    }

    fn wide(&self, hud: &mut Hud, ui: &mut Ui) {
        side(ui, Edge::Left, Extent::Share(0.41), |ui| {
            if self.has_standing() {
                side(ui, Edge::Bottom, RANK, |ui| tall_panel(ui, |ui| self.standing(ui)));
            }
            self.boards(hud, ui, ui.available_height() * 0.5);
            tall_panel(ui, |ui| layout::scrolled(ui, |ui| layout::centred(ui, |ui| self.result(ui))));
        });
        if !self.has_story() {
            return tall_panel(ui, |ui| layout::centred(ui, |ui| Text::PROSE.show(ui, say!("nothing-to-tell"))));
        }
        side(ui, Edge::Bottom, LESSON, |ui| tall_panel(ui, |ui| self.lesson(ui, &mut hud.page.commands)));
        side(ui, Edge::Bottom, FIGURES, |ui| {
            tall_panel(ui, |ui| layout::scrolled(ui, |ui| figures::show(ui, self.debrief)))
        });
        tall_panel(ui, |ui| chances::show(ui, self.debrief, self.learner()));
    }

    /// Boards are sprites, which cannot scroll, so they keep a place of their own.
    fn small(&self, hud: &mut Hud, ui: &mut Ui) {
        if Shape::of(ui) == Shape::Short {
            side(ui, Edge::Left, Extent::Share(0.44), |ui| {
                self.boards(hud, ui, ui.available_height() * 0.5);
                tall_panel(ui, |ui| layout::scrolled(ui, |ui| layout::centred(ui, |ui| self.result(ui))));
            });
        } else {
            panel(ui, |ui| layout::tight(ui, Align::Center, |ui| self.result(ui)));
            let height = self.boards_height(ui, ui.available_height() * 0.34);
            side(ui, Edge::Top, Measure::always(height), |ui| self.lay_boards(hud, ui));
        }
        layout::scrolled(ui, |ui| {
            if self.has_story() {
                panel(ui, |ui| layout::block(ui, size::FIGURE, |ui| chances::show(ui, self.debrief, self.learner())));
                panel(ui, |ui| self.lesson(ui, &mut hud.page.commands));
                panel(ui, |ui| figures::show(ui, self.debrief));
            }
            if self.has_standing() {
                panel(ui, |ui| self.standing(ui));
            }
            if !matches!(self.state.opponent, Opponent::Friend(_)) {
                panel(ui, |ui| Text::DIM.show(ui, result::who_begins_next(self.state)));
            }
        });
    }

    fn boards_height(&self, ui: &Ui, most: f32) -> f32 {
        let size = self.state.battle.rules().waters.size;
        (ui.available_width() / 2.0 * f32::from(size.rows) / f32::from(size.cols)).min(most)
    }

    /// Along the foot of what is left.
    fn boards(&self, hud: &mut Hud, ui: &mut Ui, most: f32) {
        side(ui, Edge::Bottom, Measure::always(self.boards_height(ui, most) + Text::SMALL.height(ui, "")), |ui| {
            self.lay_boards(hud, ui)
        });
    }

    fn lay_boards(&self, hud: &mut Hud, ui: &mut Ui) {
        columns(ui, 2, |ui, place| {
            let side = self.state.side(Seat::BOTH[place]);
            let title = if side == Side::You {
                say!("your-fleet")
            } else {
                fitting(ui, Text::SMALL, side, |player| say!("players-fleet", player))
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            layout::tight(ui, Align::Center, |ui| Text::SMALL.line(ui, title));
            let size = self.state.battle.rules().waters.size;
            let width = ui.available_height() * f32::from(size.cols) / f32::from(size.rows);
            layout::middle(ui, vec2(width, f32::INFINITY), |ui| {
                hud.views.show_bare(ui, self.boards[place], ui.max_rect())
            });
        });
    }

    fn result(&self, ui: &mut Ui) {
        let (header, is_roomy) = (&self.debrief.battle.header, Shape::of(ui) == Shape::Roomy);
        let (headline, colour) = result::headline(self.state);
        ui.spacing_mut().item_spacing.y = Measure(6.0, 2.0, 1.0).at(ui);
        let large = if is_roomy { Text::VERDICT.or_smaller(Text::TITLE, ui, &headline, 1) } else { Text::TITLE };
        large.or_smaller(Text::HEADING, ui, &headline, 1).coloured(colour).show(ui, headline);
        Text::PROSE.coloured(theme::TEXT).show(ui, result::margin(self.state));
        let milestone = self.career.records.value.as_ref().and_then(|records| records.milestone(header));
        let promotion = self.career.promotion(header).map(|rank| say!("promoted", rank));
        let series = scoreboard::series(self.state).filter(|_| self.state.series() != Some([0; 2]));
        for news in [milestone.map(|milestone| milestone.words()), promotion, series].into_iter().flatten() {
            Text::LEAD.coloured(theme::BRASS).show(ui, news);
        }
        if let (Some(words), true) = (self.voice.latest(self.state), self.state.battle.check_for_win().is_some()) {
            Text::DIM.show(ui, say!("remark-by", side = self.state.side(Seat::Second), words));
        }
    }

    fn has_standing(&self) -> bool {
        self.state.opponent != Opponent::Human
    }

    fn standing(&self, ui: &mut Ui) {
        let header = &self.debrief.battle.header;
        let note =
            |form: &Form| say!("rank-briefly", accuracy = form.accuracy().map_or(0, percent), count = form.games());
        let is_short = !is_long_enough_to_rank(self.state);
        let Some(uncounted) = no_record(header).or(is_short.then(|| say!("too-short-to-rank"))) else {
            return self.career.show_rank(ui, note);
        };
        layout::row(ui, size::BADGE.at(ui), |_| (), |ui| Text::DIM.show(ui, say!("rank-unmoved", uncounted)));
    }

    /// Of two players, the loser has more to learn.
    fn learner(&self) -> Seat {
        let loser = self.state.outcome().and_then(Outcome::winner).map(Seat::other);
        loser.filter(|_| self.state.opponent == Opponent::Human).unwrap_or(Seat::First)
    }

    fn lesson(&self, ui: &mut Ui, commands: &mut Commands) {
        let seat = self.learner();
        let (count, side) = (self.debrief.mistakes(seat), self.state.side(seat));
        let words = match (self.debrief.all_shots(seat), count) {
            (None, _) => {
                say!("review-working", done = self.debrief.shots(seat).len(), total = self.debrief.total(seat))
            }
            (_, 0) => say!("no-mistakes"),
            _ if side == Side::You => say!("shots-could-be-better", count),
            _ => say!("players-shots-could-be-better", count, side),
        };
        let again = Button::new(say!("try-them-again", count)).key(Action::Practise);
        let again = (count > 0).then(|| debrief::visit(again, Room::Practice, seat));
        layout::row(
            ui,
            size::BUTTON,
            |ui| again.into_iter().for_each(|tool| tool.show(ui, commands)),
            |ui| Text::STRONG.show(ui, words),
        );
    }
}
