//! The page of a review.

use super::{
    super::friend::{Friend, Proceed, rematch_tool},
    Review,
};
use crate::{
    analysis::{
        coach::percent,
        review::{ReviewedShot, accuracy, luck_text, rough_shots},
    },
    play::{Opening, battle::victory},
    position::Side,
    rules::{grid::Heading, options::TurnRule},
    strategy::odds::Precision,
    window::{board::prelude::*, shell::launch, ui::graph},
};
use bevy_egui::egui::Sense;
use egui_plot::{BarChart, MarkerShape, Plot, Points};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_cursor).add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Review)));
}

/// Go to this shot.
#[derive(Event)]
struct ShowShot(usize);

fn move_cursor(shot: On<ShowShot>, mut review: Single<&mut Review>) {
    review.cursor = shot.0;
}

fn draw(mut hud: Hud, review: Single<&Review>, friend: Option<Res<Friend>>) {
    let (state, number) = (&review.battle.state, review.cursor + 1);
    let Some(result) = victory(state) else { return };
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        title: say!("battle-review"),
        about: vec![say!("review-about", result, rules = state.battle.rules()), result.words()],
        way_out: match friend {
            // The menu would close the line.
            Some(_) => Button::new(say!("back")).key(Action::Back).triggers(Proceed),
            None => Button::new(say!("menu")).key(Action::Back).triggers(Go::To(Screen::Menu)),
        },
        board_title: review.current().map(|shot| match shot.outlook.precision {
            Precision::Exact => say!("odds-before", number),
            Precision::Estimated => say!("estimated-odds-before", number),
            Precision::Rough => say!("rough-odds-before", number),
        }),
        bar: None,
        tools: tools(&review, friend.as_deref()),
        sides: Sides::Right(Extent::Share(0.48)),
    });
    [Heading::West, Heading::East].into_iter().for_each(|heading| _ = controls::takes_arrow(&ui, heading));

    let title = match state.side(review.seat) {
        Side::You => say!("your-shots-against-best"),
        side => say!("their-shots-against-best", side),
    };
    let comment = |ui: &mut Ui| review.current().into_iter().for_each(|shot| describe(ui, number, shot));
    let key = |ui: &mut Ui| review.current().into_iter().for_each(|shot| legend(ui, shot, state.battle.rules().turn));
    let mut pressed = None;
    if Shape::of(&ui).is_small() {
        tall_panel(&mut ui, |ui| {
            layout::scrolled(ui, |ui| {
                progress(ui, &review);
                layout::tight(ui, Align::Min, comment);
                figures(ui, &review);
                Text::caption(ui, title, theme::DIM);
                pressed = layout::block(ui, size::FIGURE, |ui| graph(ui, &review));
                key(ui);
            });
        });
    } else {
        panel(&mut ui, |ui| figures(ui, &review));
        side(&mut ui, Edge::Bottom, size::COMMENT, |ui| {
            tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    comment(ui);
                    key(ui);
                });
            });
        });
        pressed = titled_panel(&mut ui, title, |ui| {
            progress(ui, &review);
            graph(ui, &review)
        });
    }
    if let Some(shot) = pressed.filter(|&shot| shot != review.cursor) {
        hud.page.commands.trigger(ShowShot(shot));
        ui.ctx().request_repaint();
    }
}

fn progress(ui: &mut Ui, review: &Review) {
    let (done, total) = (review.shots.len(), review.total());
    if done < total {
        layout::tight(ui, Align::Min, |ui| {
            Text::SMALL.show(ui, say!("review-working", done, total));
            ui.add_space(size::SPACE / 2.0);
            controls::progress(ui, done as f32 / total as f32);
        });
    } else if review.admirals_shots.is_none() && review.battle.state.fleet(review.seat.other()).is_some() {
        Text::SMALL.show(ui, say!("admiral-working"));
    }
}

fn figures(ui: &mut Ui, review: &Review) {
    let (is_done, waiting) = (review.shots.len() == review.total(), || String::from("…"));
    let figures = [
        (
            if is_done { say!("per-cent", number = percent(accuracy(&review.shots))).to_string() } else { waiting() },
            say!("accuracy"),
        ),
        (if is_done { luck_text(&review.shots) } else { waiting() }, say!("luck")),
        (review.admirals_shots.map_or_else(waiting, |shots| shots.to_string()), say!("admirals-shots")),
    ];
    layout::figures(ui, &figures);
    if let count @ 1.. = rough_shots(&review.shots) {
        Text::SMALL.show(ui, say!("rough-note", count));
    }
    if review.battle.luck_is_part_hiding(review.seat) {
        Text::SMALL.show(ui, say!("hiding-note"));
    }
}

/// Each shot's chance in front of the best there was. Returns the one that is pressed on.
fn graph(ui: &mut Ui, review: &Review) -> Option<usize> {
    let numbered = || review.shots.iter().zip((1_u32..).map(f64::from));
    let bar = |number, chance: f64, colour| {
        egui_plot::Bar::new(number, (chance * 100.0).max(1.0)).width(0.8).fill(colour).stroke((0.0, colour))
    };
    let best = numbered().map(|(shot, number)| bar(number, shot.best_chance(), theme::LINE));
    let own = numbered().map(|(shot, number)| {
        let colour = match (shot.mistake, shot.outlook.precision) {
            (Some(_), _) => theme::FIRE,
            (None, Precision::Rough) => theme::DIM,
            (None, _) => theme::GOOD,
        };
        bar(number, shot.chance(), colour)
    });
    let mistakes: Vec<[f64; 2]> = numbered()
        .filter(|(shot, _)| shot.mistake.is_some())
        .map(|(shot, number)| [number, shot.best_chance() * 100.0 + 4.0])
        .collect();
    let plot = Plot::new("shots").default_x_bounds(0.4, review.total() as f64 + 0.6).default_y_bounds(-9.0, 108.0);
    let places = graph::show(ui, plot, |plot| {
        plot.bar_chart(BarChart::new("", best.chain(own).collect()).allow_hover(false));
        plot.points(Points::new("", mistakes).color(theme::FIRE).radius(2.0).allow_hover(false));
        let cursor = Points::new("", [review.cursor as f64 + 1.0, -5.0]).shape(MarkerShape::Up);
        plot.points(cursor.color(theme::FOAM).radius(6.0).allow_hover(false));
    });
    // In a small window a drag scrolls the panel.
    let sense = if Shape::of(ui).is_small() { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(*places.frame(), ui.id().with("bars"), sense);
    let pressed = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    let number = places.value_from_position(pressed).x.round() as usize;
    number.checked_sub(1).filter(|&place| place < review.shots.len())
}

fn describe(ui: &mut Ui, number: usize, reviewed: &ReviewedShot) {
    let (shot, chance, best) = (reviewed.shot, percent(reviewed.chance()), percent(reviewed.best_chance()));
    let (verdict, colour, sentence) = match reviewed.mistake {
        Some(mistake) => (mistake.fault.words(), theme::FIRE, mistake.words()),
        None if reviewed.outlook.precision == Precision::Rough => {
            (say!("verdict-unsure"), theme::TEXT, say!("shot-was-unsure", chance))
        }
        None if chance >= best => (say!("verdict-best"), theme::GOOD, say!("shot-was-best", chance)),
        None => (say!("verdict-fair"), theme::GOOD, say!("shot-was-fair", chance, square = reviewed.likeliest, best)),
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

fn tools(review: &Review, friend: Option<&Friend>) -> Vec<Tool> {
    let step = |label: Phrase, action, target: Option<usize>| {
        Button::new(label).key(action).enabled(target.is_some()).triggers(ShowShot(target.unwrap_or(review.cursor)))
    };
    let (battle, other) = (review.battle.clone(), review.seat.other());
    let side = battle.state.side(other);
    let whose = Button::new(if side == Side::You { say!("your-shots") } else { say!("their-shots", side) });
    let turn_round =
        whose.key(Action::OtherSide).enabled(battle.state.battle.shots_by(other) > 0).does(move |commands| {
            commands.queue(move |world: &mut World| launch::open(world, Opening::Review(battle.into(), other)));
        });
    let again = match (friend, &review.battle.state.network) {
        (Some(friend), _) => rematch_tool(friend),
        (None, Some(_)) => Button::new(say!("play-again")).primary().triggers(Go::To(Screen::Friend)),
        (None, None) => Button::new(say!("play-again")).primary().triggers(Launch::fresh(review.battle.plan())),
    };
    vec![
        step(say!("previous"), Action::Move(Heading::West), review.cursor.checked_sub(1)),
        step(
            say!("next"),
            Action::Move(Heading::East),
            Some(review.cursor + 1).filter(|&next| next < review.shots.len()),
        ),
        step(say!("next-mistake"), Action::NextMistake, review.next_mistake()),
        turn_round,
        again,
    ]
}
