//! The page of a review.

use super::Review;
use crate::{
    analysis::{
        coach::percent,
        review::{ReviewedShot, accuracy, luck_text},
    },
    play::{Opening, battle::victory},
    position::Side,
    rules::{grid::Heading, options::TurnRule},
    window::{board::prelude::*, shell::launch, ui::layout::Extent},
};
use egui_plot::{BarChart, MarkerShape, Points};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Review)));
}

fn draw(mut hud: Hud, mut review: Single<&mut Review>) {
    let state = &review.battle.state;
    let Some(result) = victory(state) else { return };
    let ui = &mut hud.open(say!("battle-review"), say!("review-about", result, rules = state.battle.rules()), true);
    let mut cursor = side(ui, Edge::Bottom, Extent::Buttons(1), |ui| buttons(&mut hud, ui, &review));
    hud.right(ui, Extent::Share(0.48), |_, ui| {
        figures(ui, &review);
        side(ui, Edge::Bottom, size::COMMENT, |ui| {
            tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    let turn = review.battle.state.battle.rules().turn;
                    review.current().into_iter().for_each(|shot| describe(ui, review.cursor + 1, shot, turn))
                })
            });
        });
        let title = match state.side(review.seat) {
            _ if review.shots.len() < review.total() => {
                say!("review-working", done = review.shots.len(), total = review.total())
            }
            Side::You => say!("your-shots-against-best"),
            side => say!("their-shots-against-best", side),
        };
        cursor = titled_panel(ui, title, |ui| graph(ui, &review)).or(cursor);
    });
    let number = review.cursor + 1;
    let title = review.current().map(|shot| {
        if shot.outlook.exact { say!("odds-before", number) } else { say!("estimated-odds-before", number) }
    });
    hud.main_board(ui, title);
    if let Some(cursor) = cursor.filter(|&cursor| cursor != review.cursor) {
        review.cursor = cursor;
        ui.ctx().request_repaint();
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
    panel(ui, |ui| {
        layout::figures(ui, &figures);
        if review.battle.luck_is_part_hiding(review.seat) {
            Text::SMALL.show(ui, say!("hiding-note"));
        }
    });
}

/// Each shot's chance in front of the best there was. Returns the one that is pressed on.
fn graph(ui: &mut Ui, review: &Review) -> Option<usize> {
    let numbered = || review.shots.iter().zip((1_u32..).map(f64::from));
    let bar = |number, chance: f64, colour| {
        egui_plot::Bar::new(number, (chance * 100.0).max(1.0)).width(0.8).fill(colour).stroke((0.0, colour))
    };
    let best = numbered().map(|(shot, number)| bar(number, shot.best_chance(), theme::LINE));
    let own = numbered().map(|(shot, number)| {
        bar(number, shot.chance(), if shot.mistake.is_some() { theme::FIRE } else { theme::GOOD })
    });
    let mistakes: Vec<[f64; 2]> = numbered()
        .filter(|(shot, _)| shot.mistake.is_some())
        .map(|(shot, number)| [number, shot.best_chance() * 100.0 + 4.0])
        .collect();
    let plot = pictures::plot("shots").default_x_bounds(0.4, review.total() as f64 + 0.6).default_y_bounds(-9.0, 108.0);
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(BarChart::new("", best.chain(own).collect()).allow_hover(false));
        plot.points(Points::new("", mistakes).color(theme::FIRE).radius(2.0).allow_hover(false));
        let cursor = Points::new("", [review.cursor as f64 + 1.0, -5.0]).shape(MarkerShape::Up);
        plot.points(cursor.color(theme::FOAM).radius(6.0).allow_hover(false));
        plot.pointer_coordinate()
    });
    let number = shown.inner.filter(|_| shown.response.is_pointer_button_down_on())?.x.round() as usize;
    number.checked_sub(1).filter(|&place| place < review.shots.len())
}

fn describe(ui: &mut Ui, number: usize, reviewed: &ReviewedShot, turn: TurnRule) {
    let (shot, chance, best) = (reviewed.shot, percent(reviewed.chance()), percent(reviewed.best_chance()));
    let (verdict, colour, sentence) = match reviewed.mistake {
        Some(mistake) => (mistake.fault.words(), theme::FIRE, mistake.words()),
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
    let key = if turn == TurnRule::Salvo { say!("review-key-salvo") } else { say!("review-key") };
    Text::SMALL
        .show(ui, if reviewed.outlook.exact { say!("review-exact", key) } else { say!("review-estimated", key) });
}

/// Returns the shot to go to.
fn buttons(hud: &mut Hud, ui: &mut Ui, review: &Review) -> Option<usize> {
    let (mut cursor, mut turns_round, other) = (None, false, review.seat.other());
    let again = |ui: &mut Ui| {
        if Button::new(say!("play-again")).primary().show(ui) {
            hud.page.commands.trigger(Launch::fresh(review.battle.plan()));
        }
    };
    layout::row(ui, size::BUTTON, again, |ui| {
        [Heading::West, Heading::East].into_iter().for_each(|heading| _ = controls::takes_arrow(ui, heading));
        for (label, action, target) in [
            (say!("previous"), Action::Move(Heading::West), review.cursor.checked_sub(1)),
            (
                say!("next"),
                Action::Move(Heading::East),
                Some(review.cursor + 1).filter(|&next| next < review.shots.len()),
            ),
            (say!("next-mistake"), Action::NextMistake, review.next_mistake()),
        ] {
            if Button::new(label).key(action).enabled(target.is_some()).show(ui) {
                cursor = target;
            }
        }
        let side = review.battle.state.side(other);
        let whose = Button::new(if side == Side::You { say!("your-shots") } else { say!("their-shots", side) });
        turns_round = whose.key(Action::OtherSide).enabled(review.battle.state.battle.shots_by(other) > 0).show(ui);
    });
    if turns_round {
        let opening = Opening::Review(review.battle.clone().into(), other);
        hud.page.commands.queue(|world: &mut World| launch::open(world, opening));
    }
    cursor
}
