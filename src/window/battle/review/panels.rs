//! The page of a review.

use super::{Yardstick, graph};
use crate::window::battle::debrief;
use crate::window::battle::debrief::{Debrief, LeaveReview, Origin};
use crate::window::battle::friend::Friend;
use crate::window::board::hud::{Hud, Panels, Sheet, Sides};
use crate::window::input::Action;
use crate::window::shell::jobs::Fetched;
use crate::window::shell::states::{Go, Pause, Room, Screen, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, panel, side, tall_panel, titled_panel};
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::ui::{Layer, controls, layout, theme};
use crate::window::words::{Legible, Phrase, Value, Worded};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy, rough_shots, rounded_luck};
use dead_reckoning::play::battle::victory;
use dead_reckoning::position::{Help, Side};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::strategy::odds::Precision;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_cursor).add_observer(show_ships);
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Review)));
}

/// Go to this shot.
#[derive(Event)]
struct ShowShot(usize);

#[derive(Event)]
struct ShowShips(bool);

fn move_cursor(shot: On<ShowShot>, mut debrief: ResMut<Debrief>) {
    debrief.cursor = shot.0;
}

fn show_ships(show: On<ShowShips>, mut debrief: ResMut<Debrief>) {
    debrief.shows_ships = show.0;
}

fn draw(mut hud: Hud, debrief: Res<Debrief>, yardstick: Single<&Yardstick>, friend: Option<Res<Friend>>) {
    let (Yardstick(yardstick), state, number) = (*yardstick, &debrief.battle.state, debrief.cursor + 1);
    let Some(result) = victory(state) else { return };
    let is_small = Shape::of(&hud.page.context()).is_small();
    let way_back = if matches!(debrief.origin, Origin::CommandLine) { say!("menu") } else { say!("back") };
    let (mut tools, mut asides) = (steps(&debrief), asides(&debrief));
    let has_chat = state.network.as_ref().is_some_and(|network| !network.papers.chat().is_empty());
    if has_chat || friend.is_some() {
        asides.push(Button::new(say!("chat")).key(Action::ChatInReview).triggers(Go::Pause(Pause::Chatting)));
    }
    let again = debrief.play_again(friend.as_deref());
    // A small window keeps its foot for stepping, and has the rest among the things that scroll. The one with the
    // focus comes first, or bringing it into view would push the comment out.
    if is_small {
        asides.insert(0, again);
    } else {
        tools.extend(asides.drain(..).chain([again]));
    }
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        title: say!("battle-review"),
        about: vec![say!("review-about", result, rules = state.battle.rules()), result.words()],
        way_out: Button::new(way_back).key(Action::Back).triggers(LeaveReview),
        board_title: debrief.current().map(|shot| match shot.outlook.precision {
            Precision::Exact => say!("odds-before", number),
            Precision::Estimated => say!("estimated-odds-before", number),
            Precision::Rough => say!("rough-odds-before", number),
        }),
        bar: None,
        tools,
        sides: Sides::Right(Extent::Share(0.48)),
    });
    [Heading::West, Heading::East].into_iter().for_each(|heading| _ = controls::takes_arrow(&ui, heading));

    let title = match state.side(debrief.seat) {
        Side::You => say!("your-shots-against-best"),
        side => say!("their-shots-against-best", side),
    };
    let comment = |ui: &mut Ui| debrief.current().into_iter().for_each(|shot| describe(ui, number, shot));
    let key = |ui: &mut Ui| debrief.current().into_iter().for_each(|shot| legend(ui, shot, state.battle.rules().turn));
    let mut pressed = None;
    if is_small {
        tall_panel(&mut ui, |ui| {
            layout::scrolled(ui, |ui| {
                progress(ui, &debrief, yardstick);
                layout::tight(ui, Align::Min, comment);
                Flow::Rows.tools(ui, &mut hud.page.commands, asides);
                figures(ui, &debrief, yardstick);
                Text::caption(ui, title, theme::DIM);
                pressed = layout::block(ui, size::FIGURE, |ui| graph::show(ui, &debrief));
                Text::SMALL.show(ui, say!("graph-key"));
                key(ui);
            });
        });
    } else {
        panel(&mut ui, |ui| figures(ui, &debrief, yardstick));
        side(&mut ui, Edge::Bottom, size::COMMENT, |ui| {
            tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = size::SPACE / 2.0;
                    comment(ui);
                    key(ui);
                });
            });
        });
        pressed = titled_panel(&mut ui, title, |ui| {
            progress(ui, &debrief, yardstick);
            Text::SMALL.show(ui, say!("graph-key"));
            graph::show(ui, &debrief)
        });
    }
    if let Some(shot) = pressed.filter(|&shot| shot != debrief.cursor) {
        hud.page.commands.trigger(ShowShot(shot));
        ui.ctx().request_repaint();
    }
}

fn progress(ui: &mut Ui, debrief: &Debrief, yardstick: &Fetched<usize>) {
    let (done, total) = (debrief.shots(debrief.seat).len(), debrief.total(debrief.seat));
    if done < total {
        layout::tight(ui, Align::Min, |ui| {
            Text::SMALL.show(ui, say!("review-working", done, total));
            ui.add_space(size::SPACE / 2.0);
            controls::progress(ui, done as f32 / total as f32);
        });
    } else if yardstick.value.is_none() && debrief.battle.state.fleet(debrief.seat.other()).is_some() {
        Text::SMALL.show(ui, say!("admiral-working"));
    }
}

fn figures(ui: &mut Ui, debrief: &Debrief, yardstick: &Fetched<usize>) {
    let shots = debrief.all_shots(debrief.seat);
    let figures = [
        (shots.map(|shots| say!("per-cent", number = percent(accuracy(shots))).value()), say!("accuracy")),
        (shots.map(|shots| Value::Difference(rounded_luck(shots))), say!("luck")),
        (yardstick.value.map(|shots| shots.value()), say!("admirals-shots")),
    ];
    layout::figures(ui, &figures.map(|(figure, name)| (figure.unwrap_or("…".value()), name)));
    if let count @ 1.. = rough_shots(debrief.shots(debrief.seat)) {
        Text::SMALL.show(ui, say!("rough-note", count));
    }
    if debrief.battle.luck_is_part_hiding(debrief.seat) {
        Text::SMALL.show(ui, say!("hiding-note"));
    }
}

fn describe(ui: &mut Ui, number: usize, reviewed: &ReviewedShot) {
    let (shot, chance) = (reviewed.shot, percent(reviewed.chance()));
    let better = reviewed.likelier.unwrap_or(shot.square);
    let best = percent(reviewed.outlook.chance[better]);
    let (verdict, colour, sentence) = match reviewed.mistake {
        Some(mistake) => (mistake.fault.words(), theme::FIRE, mistake.words()),
        None if reviewed.outlook.precision == Precision::Rough => {
            (say!("verdict-unsure"), theme::TEXT, say!("shot-was-unsure", chance))
        }
        None if chance >= best => (say!("verdict-best"), theme::GOOD, say!("shot-was-best", chance)),
        None => (say!("verdict-fair"), theme::GOOD, say!("shot-was-fair", chance, square = better, best)),
    };
    let square = shot.square;
    Text::LEAD.coloured(colour).show(
        ui,
        if shot.answer.is_hit() {
            say!("reviewed-hit", number, square, verdict)
        } else {
            say!("reviewed-miss", number, square, verdict)
        },
    );
    Text::BODY.show(ui, sentence);
}

fn legend(ui: &mut Ui, reviewed: &ReviewedShot, turn: TurnRule) {
    let key = if turn == TurnRule::Salvo { say!("review-key-salvo") } else { say!("review-key") };
    let sentence = match reviewed.outlook.precision {
        Precision::Exact => say!("review-exact", key),
        Precision::Estimated => say!("review-estimated", key),
        Precision::Rough => say!("review-rough", key),
    };
    Text::SMALL.show(ui, sentence);
}

fn steps(debrief: &Debrief) -> Vec<Tool> {
    let step = |label: Phrase, action, target: Option<usize>| {
        Button::new(label).key(action).enabled(target.is_some()).triggers(ShowShot(target.unwrap_or(debrief.cursor)))
    };
    let next = Some(debrief.cursor + 1).filter(|&next| next < debrief.shots(debrief.seat).len());
    vec![
        step(say!("previous"), Action::Move(Heading::West), debrief.cursor.checked_sub(1)),
        step(say!("next"), Action::Move(Heading::East), next),
        step(say!("next-mistake"), Action::NextMistake, debrief.next_mistake()),
    ]
}

fn asides(debrief: &Debrief) -> Vec<Tool> {
    let (state, seat, count) = (&debrief.battle.state, debrief.seat, debrief.mistakes(debrief.seat));
    let again = Button::new(say!("try-them-again", count)).key(Action::Practise).enabled(count > 0);
    let ships = Button::new(say!("show-ships")).key(Action::Help(Help::Ships)).selected(debrief.shows_ships);
    let side = state.side(seat.other());
    let whose = Button::new(if side == Side::You { say!("your-shots") } else { say!("their-shots", side) });
    vec![
        debrief::visit(again, Room::Practice, seat),
        ships.enabled(state.fleet(seat.other()).is_some()).triggers(ShowShips(!debrief.shows_ships)),
        debrief::visit(
            whose.key(Action::OtherSide).enabled(debrief.total(seat.other()) > 0),
            Room::Review,
            seat.other(),
        ),
        Button::new(say!("how-to-play")).key(Action::Explain).triggers(Go::To(Screen::Help)),
    ]
}
