//! The page around a Hunt's board.

use super::{CurrentHunt, aids::Aids};
use crate::{
    play::hunt::{Call, solvers_shots},
    position::Header,
    rules::hunt::{Hunt, Variant, Water},
    window::board::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Hunt)));
}

#[derive(Component)]
pub struct LastCall(pub Option<Call>);

fn draw(
    mut hud: Hud,
    game: Single<(&CurrentHunt, Ref<Shown<Hunt>>, &Aids, &LastCall)>,
    mut solver: Local<Option<usize>>,
) {
    let (game, hunt, aids, last_call) = game.into_inner();
    if hunt.is_changed() {
        *solver = solvers_shots(&hunt);
    }
    let (header, is_over, is_sonar) = (game.header(), hunt.is_game_over(), hunt.variant() == Variant::Sonar);
    let Panels { left, main: mut ui, .. } = hud.lay_out(Sheet {
        title: say!("hunt"),
        about: vec![if is_sonar { say!("sonar-about") } else { say!("classic-about") }, hunt.variant().words()],
        way_out: way_out(is_over),
        board_title: None,
        bar: Some(bar(&hud, &hunt, last_call.0)),
        tools: if is_over { hud.ways_on(None) } else { help(&hud, is_sonar, aids, header) },
        sides: Sides::Both(size::SIDE),
    });
    let is_small = left.is_none();
    left.into_iter().for_each(|mut left| progress(&mut left, &hunt));
    match (is_over, is_small) {
        (true, _) => verdict(&hunt, *solver).show(&mut ui, header),
        (false, true) => progress(&mut ui, &hunt),
        (false, false) => orders(&mut ui, is_sonar, header),
    }
}

fn bar(hud: &Hud, hunt: &Hunt, last_call: Option<Call>) -> Bar {
    if hunt.is_game_over() {
        return Bar::new(Some(say!("hit")), theme::FIRE, say!("last-ship"));
    }
    let (lead, colour) = match last_call.filter(|_| *hud.status == Status::Quiet) {
        Some(Call { buoy: Some(distance), .. }) => (say!("miss-nearest", distance), theme::TEXT),
        Some(Call { answer, .. }) => (answer.words(), if answer.is_hit() { theme::FIRE } else { theme::TEXT }),
        None => (say!("your-shot"), theme::BRASS),
    };
    let sight = hud.sight();
    let fire = hud.fire_button(sight.numbers(), !hunt.shots().contains(&sight)).brass(true);
    Bar::new(Some(lead), colour, say!("hunt-guidance", device = *hud.device))
        .with_entry(hud.aimed_or_example(sight.numbers(), "3 4"), fire)
}

/// The figures are over the log, or beside it where there is little height.
fn progress(ui: &mut Ui, hunt: &Hunt) {
    let figures =
        [(hunt.shots().len().to_string(), say!("shots")), (hunt.ships_left().to_string(), say!("ships-left"))];
    if ui.available_height() < size::FIGURE {
        side(ui, Edge::Left, Extent::Share(0.58), |ui| {
            tall_panel(ui, |ui| layout::centred(ui, |ui| layout::figures(ui, &figures)));
        });
    } else {
        panel(ui, |ui| layout::figures(ui, &figures));
    }
    let line = |&square: &Square| {
        let (result, colour) =
            if hunt.board()[square] == Water::Hit { (say!("hit"), theme::FIRE) } else { (say!("miss"), theme::DIM) };
        LogLine { who: None, square: square.numbers(), result, colour }
    };
    tall_panel(ui, |ui| log(ui, hunt.shots().iter().rev().map(line)));
}

fn help(hud: &Hud, is_sonar: bool, aids: &Aids, header: &Header) -> Vec<Tool> {
    let aids = [
        (Button::new(say!("hint")), Help::Hint, say!("ask-hint")),
        (Button::new(say!("rule-out")).selected(aids.rules_out), Help::Odds, say!("ask-rule-out")),
        (Button::new(say!("show-ships")).selected(aids.shows_ships), Help::Ships, say!("ask-ships")),
    ];
    let offered = aids.into_iter().filter(|&(_, help, _)| is_sonar || help == Help::Ships);
    offered.map(|(button, help, question)| hud.help_tool(button, help, question, header)).collect()
}

fn orders(ui: &mut Ui, is_sonar: bool, header: &Header) {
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
