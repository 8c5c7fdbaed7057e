//! Help that the player asks for: hints, odds, Sonar's shading and showing the ships. Each marks the game as helped.

use super::{
    command::{Asked, Command},
    input::Aim,
    jobs::{Fetched, Job, Waker, finished},
    notices::Status,
    playback::{Flight, Landed, Playback},
    setup::CurrentGame,
    states::{Pause, Screen, Step, in_game},
    turns::{Curtain, curtain_is_up},
};
use crate::{
    play::{Game, battle, sail},
    rules::{grid::Square, hunt::Variant},
    store::position::Help,
    strategy::odds::Odds,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>().add_systems(PreUpdate, take_requests);
    let systems = (forget_stale_aids, (note_hunt_aids, fetch_hint, fetch_odds).run_if(curtain_is_up), receive).chain();
    app.add_systems(Update, systems.in_set(Step::Compose).before(super::scene::compose).run_if(in_game));
}

#[derive(Resource, Default)]
pub struct Aids {
    pub ships_shown: bool,
    /// The odds in Battle, or the shading in Sonar.
    pub odds_shown: bool,
    pub odds: Fetched<Option<Odds>>,
    pub hinted: Vec<Square>,
    hint_wanted: bool,
    hint: Option<Job<Advice>>,
}

type Advice = Option<(Vec<Square>, String)>;

fn take_requests(
    asked: Res<Asked>,
    mut aids: ResMut<Aids>,
    game: Option<Res<CurrentGame>>,
    screen: Res<State<Screen>>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let Some(game) = game.filter(|_| **screen == Screen::Playing) else { return };
    for command in asked.iter() {
        match *command {
            Command::AskHelp(help) if game.header().may_set_record() => pause.set(Pause::Asking(help)),
            Command::AskHelp(help) | Command::TakeHelp(help) => {
                pause.set(Pause::Off);
                match help {
                    Help::Hint => aids.hint_wanted = true,
                    Help::Odds => aids.odds_shown ^= true,
                    Help::Ships => aids.ships_shown ^= true,
                }
            }
            _ => {}
        }
    }
}

fn forget_stale_aids(mut landed: MessageReader<Landed>, mut aids: ResMut<Aids>, curtain: Res<Curtain>) {
    let changes_what_we_know = |landed: &&Landed| !matches!(landed.flight, Flight::Shell { incoming: true, .. });
    if landed.read().filter(changes_what_we_know).count() > 0 {
        (aids.odds, aids.hinted, aids.hint) = default();
    }
    // One player's help is not the other's.
    if curtain.is_some() {
        *aids = default();
    }
}

fn note_hunt_aids(mut game: ResMut<CurrentGame>, mut aids: ResMut<Aids>) {
    let Game::Hunt(game) = &mut game.0 else { return };
    aids.odds_shown &= game.hunt().variant() == Variant::Sonar;
    for (help, _) in [(Help::Ships, aids.ships_shown), (Help::Odds, aids.odds_shown)].into_iter().filter(|&(_, on)| on)
    {
        game.use_help(help);
    }
}

/// Waits for the player's turn, so that help is always about the position on screen.
fn fetch_hint(mut game: ResMut<CurrentGame>, mut aids: ResMut<Aids>, playback: Res<Playback>, waker: Res<Waker>) {
    if !aids.hint_wanted || !playback.is_idle() {
        return;
    }
    aids.hint = match &mut game.0 {
        Game::Battle(game) if !matches!(game.play_game(), battle::Step::Player(_)) => return,
        Game::Battle(game) => {
            let view = game.use_help(Help::Hint);
            Some(waker.run(move || {
                view.hint().map(|hint| (hint.squares.iter().map(|&(square, _)| square).collect(), hint.to_string()))
            }))
        }
        Game::Hunt(game) => game.hint().map(|(square, reason)| Job::done(Some((vec![square], reason)))),
        Game::Sail(game) => game.use_hint().map(|sail| {
            waker.run(move || {
                let (heading, reason) = sail::hint(&sail);
                let next = heading.and_then(|heading| sail.chart().size().step(sail.ship().square, heading));
                Some((next.into_iter().collect(), reason))
            })
        }),
    };
    aids.hint_wanted = false;
}

fn fetch_odds(mut game: ResMut<CurrentGame>, mut aids: ResMut<Aids>, playback: Res<Playback>, waker: Res<Waker>) {
    let is_due = aids.odds_shown && aids.odds.get().is_none() && !aids.odds.is_pending() && playback.is_idle();
    if let (Game::Battle(game), true) = (&mut game.0, is_due)
        && matches!(game.play_game(), battle::Step::Player(_))
    {
        let view = game.use_help(Help::Odds);
        aids.odds = Fetched::by(waker.run(move || view.odds()));
    }
}

/// The sight goes to a hint, which brings it into a zoomed view and lets Enter fire at it.
fn receive(mut aids: ResMut<Aids>, mut aim: ResMut<Aim>, mut status: ResMut<Status>) {
    aids.odds.poll();
    if let Some((squares, reason)) = finished(&mut aids.hint).flatten() {
        aim.sight = squares.first().copied().unwrap_or(aim.sight);
        (aids.hinted, *status) = (squares, Status::Advice(reason));
    }
}
