//! The panels of a review.

use super::prelude::*;
use crate::{
    analysis::{
        coach::{caveat, percent},
        review::{ReviewedShot, accuracy, luck_text},
    },
    play::battle::result,
    window::{jobs::Waker, review::Review, widgets::pressed},
};
use bevy_egui::egui::{Sense, Shape};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, (draw_panels, draw_buttons).in_set(Layer::Screen).run_if(in_state(Screen::Review)));
}

fn draw_panels(mut canvas: Canvas, mut review: ResMut<Review>) -> Result {
    let (ui, gap, mut rest) = (canvas.ui("review")?, canvas.layout.pick(14.0, 8.0), canvas.layout.right);
    let (state, is_done) = (&review.battle.state, review.shots.len() == review.total());
    let result = result(state).unwrap_or_default();
    canvas.header(
        &ui,
        "Battle review",
        &format!("{result} · {}", state.battle.rules()),
        ("Menu", Command::Go(Screen::Menu)),
    );

    let once_done = |figure: String| if is_done { figure } else { "…".into() };
    let figures = [
        (once_done(format!("{}%", percent(accuracy(&review.shots)))), "Accuracy"),
        (once_done(luck_text(&review.shots)), "Luck, in hits"),
        (
            review.admiral_shots.map_or("…".into(), |shots| shots.to_string()),
            canvas.layout.pick("Shots the Admiral needs", "Admiral needs"),
        ),
    ];
    for ((value, name), rect) in figures.iter().zip(rest.cut_top(canvas.layout.pick(100.0, 72.0), gap).columns(3, gap))
    {
        panel(&ui, rect);
        figure(&ui, rect.shrink(4.0), value, name);
    }
    if let Some(note) = review.battle.luck_note(review.seat) {
        label_in(&ui, rest.cut_top(36.0, gap / 2.0), Align2::LEFT_CENTER, note, theme::body(12.5), theme::DIM);
    }
    let comment = panel(&ui, rest.cut_bottom(canvas.layout.pick(150.0, 158.0), gap));
    if let Some(reviewed) = review.current() {
        describe(&ui, comment, review.cursor + 1, reviewed);
    }
    let title = match state.opponent.seat_name(review.seat) {
        _ if !is_done => format!("Working: shot {} of {}", review.shots.len(), review.total()),
        "You" => "Your shots against the best".into(),
        name => format!("{name}'s shots against the best"),
    };
    if let Some(clicked) = bars(&ui, titled_panel(&ui, rest, &title), &review) {
        review.cursor = clicked;
    }
    Ok(())
}

/// Each shot's chance in front of the best there was. Returns the one that was clicked.
fn bars(ui: &Ui, mut rect: Rect, review: &Review) -> Option<usize> {
    let response = ui.interact(rect, ui.id().with("bars"), Sense::CLICK);
    let foot = rect.cut_bottom(9.0, 3.0);
    rect.cut_top(8.0, 0.0);
    let width = rect.width() / review.total().max(1) as f32;
    let middle = |place: usize| rect.min.x + width * (place as f32 + 0.5);
    for (place, reviewed) in review.shots.iter().enumerate() {
        let bar = |chance: f64| {
            Rect::from_x_y_ranges(
                middle(place) - width * 0.4..=middle(place) + width * 0.4,
                rect.max.y - (rect.height() * chance as f32).max(2.0)..=rect.max.y,
            )
        };
        ui.painter().rect_filled(bar(reviewed.best_chance()), 2, theme::LINE);
        ui.painter().rect_filled(
            bar(reviewed.chance()),
            2,
            if reviewed.mistake.is_some() { theme::FIRE } else { theme::GOOD },
        );
        if reviewed.mistake.is_some() {
            ui.painter().circle_filled(pos2(middle(place), bar(reviewed.best_chance()).min.y - 5.0), 2.0, theme::FIRE);
        }
    }
    let tip = pos2(middle(review.cursor), foot.min.y);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, tip + vec2(6.0, 9.0), tip + vec2(-6.0, 9.0)],
        theme::FOAM,
        Stroke::NONE,
    ));
    let clicked =
        response.interact_pointer_pos().filter(|_| response.clicked() || response.is_pointer_button_down_on())?;
    Some(((clicked.x - rect.min.x) / width) as usize).filter(|&place| place < review.shots.len())
}

fn describe(ui: &Ui, mut rest: Rect, number: usize, reviewed: &ReviewedShot) {
    let (shot, own, best) = (reviewed.shot, percent(reviewed.chance()), percent(reviewed.best_chance()));
    let (verdict, colour, sentence) = match reviewed.mistake {
        Some(mistake) => (mistake.fault.name(), theme::FIRE, mistake.to_string()),
        None if own >= best => ("as good as any", theme::GOOD, format!("It had {own}%, the best chance going.")),
        None => ("a fair choice", theme::GOOD, format!("It had {own}%, and {} had {best}%.", reviewed.likeliest)),
    };
    paragraph(
        ui,
        &mut rest,
        &format!("Shot {number}: {} {} · {verdict}", shot.square, if shot.answer.is_hit() { "hit" } else { "missed" }),
        theme::strong(16.0),
        colour,
    );
    paragraph(ui, &mut rest, &sentence, theme::body(14.0), theme::TEXT);
    let key = format!(
        "Corners mark the shot, and a diamond the likeliest square. Odds are {}.",
        caveat(reviewed.outlook.exact)
    );
    paragraph(ui, &mut rest, &key, theme::body(12.5), theme::DIM);
}

fn draw_buttons(mut canvas: Canvas, mut review: ResMut<Review>, waker: Res<Waker>) -> Result {
    let (ui, mut bar) = (canvas.ui("review buttons")?, canvas.layout.bar);
    // The arrows step through shots here, so they must not also move the focus.
    if pressed(&ui, Key::ArrowLeft) || pressed(&ui, Key::ArrowRight) {
        ui.memory_mut(|memory| memory.move_focus(bevy_egui::egui::FocusDirection::None));
    }
    let (cursor, known) = (review.cursor, review.shots.len());
    for (label, key, width, target) in [
        ("Previous", Key::ArrowLeft, 116.0, cursor.checked_sub(1)),
        ("Next", Key::ArrowRight, 100.0, Some(cursor + 1).filter(|&next| next < known)),
        ("Next mistake", Key::M, 146.0, review.next_mistake()),
    ] {
        if Button::new(label).key(key).enabled(target.is_some()).show(&ui, bar.cut_left(width, 8.0)) {
            review.cursor = target.unwrap_or(cursor);
        }
    }
    let other = review.seat.other();
    let whose = match review.battle.state.opponent.seat_name(other) {
        "You" => "Your shots".into(),
        name => format!("{name}'s shots"),
    };
    let has_fired = review.battle.state.battle.shots_by(other) > 0;
    if Button::new(&whose).key(Key::O).enabled(has_fired).show(&ui, bar.cut_left(184.0, 8.0)) {
        *review = Review::new(review.battle.clone(), other, &waker);
    }
    canvas.offer(&ui, bar.cut_right(156.0, 0.0), Button::new("Play again").primary(), Command::Again);
    Ok(())
}
