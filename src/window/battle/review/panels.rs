//! The page of a review.

use super::{AdmiralScore, shot_graph};
use crate::window::app::jobs::AsyncValue;
use crate::window::app::states::{ActiveDialog, Mode, Navigate, Screen, is_showing_mode};
use crate::window::battle::friend::FriendSession;
use crate::window::battle::review_session;
use crate::window::battle::review_session::{LeaveReview, ReviewOpenedFrom, ReviewSession};
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout};
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel, panel, titled_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, controls, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy, rough_shot_count, rounded_luck};
use dead_reckoning::play::battle::outcome_event;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::{HelpKind, Participant};
use dead_reckoning::strategy::odds::OddsPrecision;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_select_shot).add_observer(on_set_ships_visible);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_review_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Review)),
    );
}

/// Go to this shot.
#[derive(Event)]
struct SelectShot(usize);

#[derive(Event)]
struct SetShipsVisible(bool);

fn on_select_shot(shot: On<SelectShot>, mut debrief: ResMut<ReviewSession>) {
    debrief.selected_shot = shot.0;
}

fn on_set_ships_visible(show: On<SetShipsVisible>, mut debrief: ResMut<ReviewSession>) {
    debrief.shows_ships = show.0;
}

fn draw_review_page(
    mut hud: Hud,
    debrief: Res<ReviewSession>,
    yardstick: Single<&AdmiralScore>,
    friend: Option<Res<FriendSession>>,
) {
    let (AdmiralScore(yardstick), state, number) = (*yardstick, &debrief.battle.state, debrief.selected_shot + 1);
    let Some(result) = outcome_event(state) else { return };
    let is_small = WindowShape::of(&hud.page.context()).is_small();
    let way_back = if matches!(debrief.opened_from, ReviewOpenedFrom::CommandLine) {
        say!("menu")
    } else {
        say!("back")
    };
    let (mut tools, mut asides) = (navigation_buttons(&debrief), secondary_buttons(&debrief));
    let has_chat = state
        .network
        .as_ref()
        .is_some_and(|network| !network.papers.chat().is_empty());
    if has_chat || friend.is_some() {
        asides.push(
            Button::new(say!("chat"))
                .shortcut(Action::ChatInReview)
                .triggers(Navigate::Dialog(ActiveDialog::Chat)),
        );
    }
    let again = debrief.play_again_button(friend.as_deref());
    // A small window keeps its foot for stepping, and has the rest among the things that scroll. The one with the
    // focus comes first, or bringing it into view would push the comment out.
    if is_small {
        asides.insert(0, again);
    } else {
        tools.extend(asides.drain(..).chain([again]));
    }
    let HudPanels { main: mut ui, .. } = hud.lay_out(HudContent {
        title: say!("battle-review"),
        subtitles: vec![
            say!("review-about", result, rules = state.battle.rules()),
            result.to_phrase(),
        ],
        exit_button: Button::new(way_back).shortcut(Action::Back).triggers(LeaveReview),
        board_title: debrief.current_shot().map(|shot| match shot.outlook.precision {
            OddsPrecision::Exact => say!("odds-before", number),
            OddsPrecision::Estimated => say!("estimated-odds-before", number),
            OddsPrecision::Rough => say!("rough-odds-before", number),
        }),
        prompt: None,
        buttons: tools,
        side_panels: SidePanelLayout::Right(StripSize::Fraction(0.48)),
    });
    [Heading::West, Heading::East]
        .into_iter()
        .for_each(|heading| _ = controls::consume_arrow(&ui, heading));

    let title = match state.participant(debrief.reviewed_seat) {
        Participant::You => say!("your-shots-against-best"),
        side => say!("their-shots-against-best", side),
    };
    let comment = |ui: &mut Ui| {
        debrief
            .current_shot()
            .into_iter()
            .for_each(|shot| draw_shot_comment(ui, number, shot))
    };
    let key = |ui: &mut Ui| {
        debrief
            .current_shot()
            .into_iter()
            .for_each(|shot| draw_legend(ui, shot, state.battle.rules().turn))
    };
    let mut pressed = None;
    if is_small {
        full_height_panel(&mut ui, |ui| {
            layout::scrollable(ui, |ui| {
                draw_progress(ui, &debrief, yardstick);
                layout::without_spacing(ui, Align::Min, comment);
                ButtonLayout::Rows.show_command_buttons(ui, &mut hud.page.commands, asides);
                draw_stats(ui, &debrief, yardstick);
                TextStyle::show_caption(ui, title, theme::DIM_TEXT);
                pressed = layout::fixed_height(ui, size::PICTURE_HEIGHT, |ui| shot_graph::show(ui, &debrief));
                TextStyle::SMALL.show(ui, say!("graph-key"));
                key(ui);
            });
        });
    } else {
        panel(&mut ui, |ui| draw_stats(ui, &debrief, yardstick));
        edge_strip(&mut ui, Edge::Bottom, size::REVIEW_COMMENT_HEIGHT, |ui| {
            full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = size::ITEM_SPACING / 2.0;
                    comment(ui);
                    key(ui);
                });
            });
        });
        pressed = titled_panel(&mut ui, title, |ui| {
            draw_progress(ui, &debrief, yardstick);
            TextStyle::SMALL.show(ui, say!("graph-key"));
            shot_graph::show(ui, &debrief)
        });
    }
    if let Some(shot) = pressed.filter(|&shot| shot != debrief.selected_shot) {
        hud.page.commands.trigger(SelectShot(shot));
        ui.ctx().request_repaint();
    }
}

fn draw_progress(ui: &mut Ui, debrief: &ReviewSession, yardstick: &AsyncValue<usize>) {
    let (done, total) = (
        debrief.reviewed_shots(debrief.reviewed_seat).len(),
        debrief.total_shots(debrief.reviewed_seat),
    );
    if done < total {
        layout::without_spacing(ui, Align::Min, |ui| {
            TextStyle::SMALL.show(ui, say!("review-working", done, total));
            ui.add_space(size::ITEM_SPACING / 2.0);
            controls::progress_bar(ui, done as f32 / total as f32);
        });
    } else if yardstick.value.is_none() && debrief.battle.state.fleet(debrief.reviewed_seat.other()).is_some() {
        TextStyle::SMALL.show(ui, say!("admiral-working"));
    }
}

fn draw_stats(ui: &mut Ui, debrief: &ReviewSession, yardstick: &AsyncValue<usize>) {
    let shots = debrief.completed_review(debrief.reviewed_seat);
    let figures = [
        (
            shots.map(|shots| say!("per-cent", number = rounded_percent(accuracy(shots))).to_value()),
            say!("accuracy"),
        ),
        (
            shots.map(|shots| MessageValue::SignedDecimal(rounded_luck(shots))),
            say!("luck"),
        ),
        (yardstick.value.map(|shots| shots.to_value()), say!("admirals-shots")),
    ];
    layout::stats(
        ui,
        &figures.map(|(figure, name)| (figure.unwrap_or("…".to_value()), name)),
    );
    if let count @ 1.. = rough_shot_count(debrief.reviewed_shots(debrief.reviewed_seat)) {
        TextStyle::SMALL.show(ui, say!("rough-note", count));
    }
    if debrief.battle.is_luck_skewed_by_admiral(debrief.reviewed_seat) {
        TextStyle::SMALL.show(ui, say!("hiding-note"));
    }
}

fn draw_shot_comment(ui: &mut Ui, number: usize, reviewed: &ReviewedShot) {
    let (shot, chance) = (reviewed.shot, rounded_percent(reviewed.chance()));
    let better = reviewed.likelier.unwrap_or(shot.square);
    let best = rounded_percent(reviewed.outlook.chance[better]);
    let (verdict, colour, sentence) = match reviewed.mistake {
        Some(mistake) => (mistake.fault.to_phrase(), theme::DANGER, mistake.to_phrase()),
        None if reviewed.outlook.precision == OddsPrecision::Rough => {
            (say!("verdict-unsure"), theme::TEXT, say!("shot-was-unsure", chance))
        }
        None if chance >= best => (say!("verdict-best"), theme::POSITIVE, say!("shot-was-best", chance)),
        None => (
            say!("verdict-fair"),
            theme::POSITIVE,
            say!("shot-was-fair", chance, square = better, best),
        ),
    };
    let square = shot.square;
    TextStyle::SUBHEADING.coloured(colour).show(
        ui,
        if shot.answer.is_hit() {
            say!("reviewed-hit", number, square, verdict)
        } else {
            say!("reviewed-miss", number, square, verdict)
        },
    );
    TextStyle::BODY.show(ui, sentence);
}

fn draw_legend(ui: &mut Ui, reviewed: &ReviewedShot, turn: TurnRule) {
    let key = if turn == TurnRule::Salvo {
        say!("review-key-salvo")
    } else {
        say!("review-key")
    };
    let sentence = match reviewed.outlook.precision {
        OddsPrecision::Exact => say!("review-exact", key),
        OddsPrecision::Estimated => say!("review-estimated", key),
        OddsPrecision::Rough => say!("review-rough", key),
    };
    TextStyle::SMALL.show(ui, sentence);
}

fn navigation_buttons(debrief: &ReviewSession) -> Vec<CommandButton> {
    let step = |label: Phrase, action, target: Option<usize>| {
        Button::new(label)
            .shortcut(action)
            .enabled(target.is_some())
            .triggers(SelectShot(target.unwrap_or(debrief.selected_shot)))
    };
    let next =
        Some(debrief.selected_shot + 1).filter(|&next| next < debrief.reviewed_shots(debrief.reviewed_seat).len());
    vec![
        step(
            say!("previous"),
            Action::Move(Heading::West),
            debrief.selected_shot.checked_sub(1),
        ),
        step(say!("next"), Action::Move(Heading::East), next),
        step(say!("next-mistake"), Action::NextMistake, debrief.next_mistake()),
    ]
}

fn secondary_buttons(debrief: &ReviewSession) -> Vec<CommandButton> {
    let (state, seat, count) = (
        &debrief.battle.state,
        debrief.reviewed_seat,
        debrief.mistake_count(debrief.reviewed_seat),
    );
    let again = Button::new(say!("try-them-again", count))
        .shortcut(Action::Practise)
        .enabled(count > 0);
    let ships = Button::new(say!("show-ships"))
        .shortcut(Action::Help(HelpKind::Ships))
        .selected(debrief.shows_ships);
    let side = state.participant(seat.other());
    let whose = Button::new(if side == Participant::You {
        say!("your-shots")
    } else {
        say!("their-shots", side)
    });
    vec![
        review_session::enter_mode_button(again, Mode::Practice, seat),
        ships
            .enabled(state.fleet(seat.other()).is_some())
            .triggers(SetShipsVisible(!debrief.shows_ships)),
        review_session::enter_mode_button(
            whose
                .shortcut(Action::ReviewOtherSide)
                .enabled(debrief.total_shots(seat.other()) > 0),
            Mode::Review,
            seat.other(),
        ),
        Button::new(say!("how-to-play"))
            .shortcut(Action::HowToPlayInReview)
            .triggers(Navigate::To(Screen::HowToPlay)),
    ]
}
