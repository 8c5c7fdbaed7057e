//! The page around a Hunt's board.

use super::{CurrentHunt, aids::Aids};
use crate::{
    play::hunt::{Call, solvers_shots},
    position::Header,
    rules::hunt::{Hunt, Variant, Water},
    window::{board::prelude::*, ui::layout::Extent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Hunt)));
}

#[derive(Component)]
pub struct LastCall(pub Option<Call>);

fn draw(
    mut hud: Hud,
    game: Single<(&CurrentHunt, Ref<Shown<Hunt>>, &Aids, &LastCall)>,
    sight: Single<&Cell, With<Sight>>,
    mut solver: Local<Option<usize>>,
) {
    let (game, hunt, aids, last_call) = game.into_inner();
    if hunt.is_changed() {
        *solver = solvers_shots(&hunt);
    }
    let about = if hunt.variant() == Variant::Sonar { say!("sonar-about") } else { say!("classic-about") };
    let ui = &mut hud.open(say!("hunt"), about, hunt.is_game_over());
    if hunt.is_game_over() {
        hud.bar(ui, Bar::new(Some(say!("hit")), theme::FIRE, say!("last-ship")));
    } else {
        let (lead, colour) = match last_call.0.filter(|_| *hud.status == Status::Quiet) {
            Some(Call { buoy: Some(distance), .. }) => (say!("miss-nearest", distance), theme::TEXT),
            Some(Call { answer, .. }) => (answer.words(), if answer.is_hit() { theme::FIRE } else { theme::TEXT }),
            None => (say!("your-shot"), theme::BRASS),
        };
        let placeholder = hud.aimed_or_example(sight.square.numbers(), "3 4");
        let bar = Bar::new(Some(lead), colour, say!("hunt-guidance"));
        hud.bar(ui, bar.with_entry(placeholder, Button::new(say!("fire")).brass(true)));
    }
    hud.left(ui, size::SIDE, |ui| progress(ui, &hunt));
    hud.right(ui, size::SIDE, |hud, ui| match hunt.is_game_over() {
        true => _ = hud.ending(ui, verdict(&hunt, *solver), game.header(), None),
        false => orders(hud, ui, hunt.variant(), aids, game.header()),
    });
    hud.main_board(ui, None);
}

fn progress(ui: &mut Ui, hunt: &Hunt) {
    let figures =
        [(hunt.shots().len().to_string(), say!("shots")), (hunt.ships_left().to_string(), say!("ships-left"))];
    panel(ui, |ui| layout::figures(ui, &figures));
    let line = |&square: &Square| {
        let (result, colour) =
            if hunt.board()[square] == Water::Hit { (say!("hit"), theme::FIRE) } else { (say!("miss"), theme::DIM) };
        LogLine { who: None, square: square.numbers(), result, colour }
    };
    log(ui, hunt.shots().iter().rev().map(line));
}

fn orders(hud: &mut Hud, ui: &mut Ui, variant: Variant, aids: &Aids, header: &Header) {
    let is_sonar = variant == Variant::Sonar;
    side(ui, Edge::Bottom, Extent::Buttons(if is_sonar { 3 } else { 1 }), |ui| {
        if is_sonar {
            hud.help_button(ui, Button::new(say!("hint")), Help::Hint, say!("ask-hint"), header);
            hud.help_button(
                ui,
                Button::new(say!("rule-out")).selected(aids.rules_out),
                Help::Odds,
                say!("ask-rule-out"),
                header,
            );
        }
        hud.help_button(
            ui,
            Button::new(say!("show-ships")).selected(aids.shows_ships),
            Help::Ships,
            say!("ask-ships"),
            header,
        );
    });
    titled_panel(ui, say!("orders"), |ui| {
        layout::scrolled(ui, |ui| {
            Text::BODY.show(ui, say!("hunt-orders"));
            Text::BODY.show(ui, if is_sonar { say!("sonar-orders") } else { say!("classic-orders") });
            Text::SMALL
                .show(ui, if header.help.is_empty() { say!("help-sets-no-record") } else { say!("has-had-help") });
        });
    });
}

fn verdict(hunt: &Hunt, solver: Option<usize>) -> Verdict {
    let shots = hunt.shots().len();
    let detail = solver.map_or(say!("hunt-result", shots), |solver| say!("sonar-result", shots, solver));
    Verdict { headline: say!("hunt-over"), is_good: true, emblem: Art::Rose, stars: None, detail }
}
