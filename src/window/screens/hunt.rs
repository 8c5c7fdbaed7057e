//! The panels of a Hunt.

use super::{
    hud::{self, Entry, LogLine},
    prelude::*,
};
use crate::{
    play::event::{Call, Event},
    rules::{
        answer::{HIT, MISS},
        grid::Square,
        hunt::{Variant, Water},
    },
    store::position::Position,
    window::{
        aids::Aids,
        input::Aim,
        notices::Status,
        playback::{Landed, Shown},
        states::in_game,
    },
};
use bevy::prelude::MessageReader;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, (draw_panels, draw_bar).in_set(Layer::Screen).run_if(in_game));
}

fn draw_panels(mut canvas: Canvas, shown: Res<Shown>, aids: Res<Aids>) -> Result {
    let Position::Hunt(hunt) = &shown.0 else { return Ok(()) };
    let (ui, is_sonar) = (canvas.ui("hunt")?, hunt.variant() == Variant::Sonar);
    let about = if is_sonar {
        "Sonar · each buoy shows the steps to the nearest ship"
    } else {
        "Classic · five ships of one square"
    };
    hud::header(&mut canvas, "Hunt", about, shown.is_over())?;

    let mut left = canvas.layout.left;
    let figures = [(hunt.shots().len(), "Shots"), (hunt.ships_left(), "Ships left")];
    for (rect, (value, name)) in panel(&ui, left.cut_top(96.0, 12.0)).columns(2, 0.0).zip(figures) {
        figure(&ui, rect, &value.to_string(), name);
    }
    let line = |&square: &Square| {
        let (result, colour) = if hunt.board()[square] == Water::Hit { (HIT, theme::FIRE) } else { (MISS, theme::DIM) };
        LogLine { who: "", square: square.numbers(), result: result.into(), colour }
    };
    hud::log(&ui, left, hunt.shots().iter().rev().map(line));

    if !shown.is_over() {
        let mut buttons =
            vec![(Button::new("Show ships").key(Key::F3).selected(aids.ships_shown), Command::AskHelp(Help::Ships))];
        if is_sonar {
            let shade = Button::new("Rule out").key(Key::F2).selected(aids.odds_shown);
            buttons.splice(
                ..0,
                [
                    (Button::new("Hint").key(Key::F1), Command::AskHelp(Help::Hint)),
                    (shade, Command::AskHelp(Help::Odds)),
                ],
            );
        }
        let mut right = canvas.layout.right;
        hud::buttons(&mut canvas, &ui, &mut right, buttons);
        explain(&ui, right, is_sonar);
    }
    Ok(())
}

fn explain(ui: &Ui, rect: Rect, is_sonar: bool) {
    let mut rest = titled_panel(ui, rect, "Orders");
    let orders: &[&str] = match is_sonar {
        true => &[
            "Sink all five ships in as few shots as you can.",
            "A miss leaves a buoy. Point at it to see its ring: a ship lies on the ring, and none inside.",
        ],
        false => {
            &["Sink all five ships in as few shots as you can.", "Each fills one square, and any square may hide one."]
        }
    };
    let size = if rest.width() < 180.0 { 13.0 } else { 14.0 };
    orders.iter().for_each(|order| paragraph(ui, &mut rest, order, theme::body(size), theme::TEXT));
    label_in(ui, rest, Align2::LEFT_BOTTOM, "A game with help sets no record.", theme::body(12.5), theme::DIM);
}

fn draw_bar(
    mut canvas: Canvas,
    (shown, aim, status): (Res<Shown>, Res<Aim>, Res<Status>),
    mut landed: MessageReader<Landed>,
    mut last_call: Local<Option<Call>>,
) -> Result {
    let Position::Hunt(hunt) = &shown.0 else { return Ok(()) };
    let ui = canvas.ui("bar")?;
    let latest = landed
        .read()
        .filter_map(|landed| if let Event::Called(call) = landed.event { Some(call) } else { None })
        .last();
    *last_call = latest.or(*last_call).filter(|call| hunt.shots().contains(&call.square));
    if shown.is_over() {
        hud::bar(&mut canvas, &ui, (HIT, theme::FIRE), "That was the last ship.", &status, None);
        return Ok(());
    }
    let (lead, colour) = match last_call.filter(|_| *status == Status::Quiet) {
        Some(call) => (call.reply(), if call.answer.is_hit() { theme::FIRE } else { theme::TEXT }),
        None => ("Your shot".into(), theme::BRASS),
    };
    let sight = if aim.field_shows_sight { aim.sight.numbers() } else { aim.typed.clone() };
    let entry = Entry { text: &sight, example: "like 3 4", button: Button::new("Fire").brass(true) };
    hud::bar(
        &mut canvas,
        &ui,
        (&lead, colour),
        "Click a square, aim with the arrows, or type a column and a row.",
        &status,
        Some(entry),
    );
    Ok(())
}
