//! The result, beside the final board.

use super::{hud, prelude::*};
use crate::{
    analysis::voyages::{Voyage, stars},
    play::{ChartChoice, Plan, battle::result, event::Event, hunt::comparison},
    rules::{
        battle::Seat,
        sail::{Ending, Order},
        wording::counted,
    },
    store::position::{BattleState, Opponent, Origin, Position, SailState},
    window::{art::Art, playback::Shown, setup::CurrentGame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_systems(OnEnter(Screen::GameOver), judge);
    app.add_systems(Drawing, draw.in_set(Layer::Ending).run_if(in_state(Screen::GameOver)));
}

#[derive(Resource, Default)]
struct Verdict {
    headline: String,
    is_good: bool,
    stars: Option<usize>,
    details: Vec<String>,
    /// Offered between Play again and Menu.
    extra: Option<(Button<'static>, Command)>,
}

fn judge(mut verdict: ResMut<Verdict>, shown: Res<Shown>, game: Res<CurrentGame>) {
    *verdict = match &shown.0 {
        Position::Battle(state) => judge_battle(state),
        Position::Sail(state) => judge_sail(state),
        Position::Hunt(hunt) => {
            let plain = || format!("You sank all five ships in {} shots.", hunt.shots().len());
            Verdict {
                headline: Event::HuntOver.to_string(),
                is_good: true,
                details: vec![comparison(hunt).unwrap_or_else(plain)],
                ..default()
            }
        }
    };
    let header = game.header();
    // Stars that are not kept are not shown.
    verdict.stars = verdict.stars.filter(|_| header.help.is_empty());
    if verdict.is_good && !header.may_set_record() {
        verdict.details.push(format!(
            "No record: this game {}.",
            if header.seed_chosen { "had a chosen seed" } else { "had help" }
        ));
    }
}

fn judge_battle(state: &BattleState) -> Verdict {
    let is_good = state.opponent == Opponent::Human || state.battle.check_for_win() == Some(Seat::First);
    Verdict {
        headline: if is_good { "Victory" } else { "Defeat" }.into(),
        is_good,
        stars: None,
        details: result(state).iter().map(|result| format!("{result}.")).collect(),
        extra: Some((Button::new("Review").key(Key::V), Command::ReviewThisGame)),
    }
}

fn judge_sail(SailState { sail, origin, par, .. }: &SailState) -> Verdict {
    let (ending, moves) = (sail.ship().ending.unwrap_or(Ending::Lost), sail.course().len());
    let par = par.filter(|_| ending == Ending::Safe);
    let onward = |label, choice| (Button::new(label).key(Key::N), Command::Begin(Plan::Sail(choice), None));
    let extra = match *origin {
        _ if ending != Ending::Safe => Some((Button::new("Undo"), Command::Sail(Order::Undo))),
        Origin::Voyage(number) => number
            .checked_add(1)
            .filter(|&next| Voyage::numbered(next).is_some())
            .map(|next| onward("Next voyage", ChartChoice::Voyage(next))),
        Origin::Random => Some(onward("Another chart", ChartChoice::Random)),
        Origin::Home | Origin::Own => None,
    };
    let against_par = par.map(|par| format!(" against par {par}")).unwrap_or_default();
    Verdict {
        headline: ending.message().into(),
        is_good: ending == Ending::Safe,
        stars: par.map(|par| stars(moves, par)),
        details: vec![format!("{}{against_par}, with {}.", counted(moves, "move"), counted(sail.undos(), "undo"))],
        extra,
    }
}

fn draw(mut canvas: Canvas, verdict: Res<Verdict>, shown: Res<Shown>) -> Result {
    let (ui, mut right) = (canvas.ui("game over")?, canvas.layout.right);
    let again = (Button::new("Play again").primary(), Command::Again);
    let undo = canvas.cap_for(Order::Undo);
    let extra = verdict.extra.clone().map(|(button, command)| match command {
        Command::Sail(Order::Undo) => (button.cap(&undo), command),
        _ => (button, command),
    });
    let menu = (Button::new("Menu").key(Key::M), Command::Go(Screen::Menu));
    hud::buttons(&mut canvas, &ui, &mut right, [again].into_iter().chain(extra).chain([menu]).collect());

    let mut rest = panel(&ui, right);
    rest.cut_top(((rest.height() - 280.0) / 2.0).max(0.0), 0.0);
    let emblem = rest.cut_top(76.0, 10.0).center();
    let art = match shown.0 {
        _ if verdict.is_good => Art::Rose,
        Position::Sail(_) => Art::BoatWreck,
        _ => Art::Hit,
    };
    match verdict.stars {
        Some(earned) => pictures::stars(ui.painter(), emblem - vec2(1.55 * 52.0, 0.0), 52.0, earned),
        None => pictures::paint(ui.painter(), art, emblem, 76.0, 0.0, Color32::WHITE),
    }
    let size = if verdict.headline.len() < 8 { 34.0 } else { (rest.width() / 7.2).clamp(20.0, 27.0).floor() };
    let mut write =
        |text: &str, font, colour| rest.min.y = label_in(&ui, rest, Align2::CENTER_TOP, text, font, colour).max.y + 8.0;
    write(&verdict.headline, theme::title(size), if verdict.is_good { theme::GOOD } else { theme::FIRE });
    for (place, detail) in verdict.details.iter().enumerate() {
        write(detail, theme::body(14.0), if place == 0 { theme::TEXT } else { theme::DIM });
    }
    Ok(())
}
