//! A voyage that has ended: its verdict, the ways on, its result as text, and on request the par route.

use super::CurrentSail;
use super::atlas::SetSail;
use super::editor::BackToEditor;
use super::movement::GiveOrder;
use crate::window::board::afterword::Afterword;
use crate::window::board::dialogs::{Question, TakeHelp};
use crate::window::board::ending::Verdict;
use crate::window::board::hud::Hud;
use crate::window::board::playback::Shown;
use crate::window::board::sharing::{CopyCode, CopyPuzzle};
use crate::window::input::Action;
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::launch::Launch;
use crate::window::shell::settings::Files;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::Tool;
use crate::window::words::{Phrase, Worded, chart_name};
use bevy::prelude::*;
use dead_reckoning::analysis::survey::Survey;
use dead_reckoning::analysis::voyages::{Voyage, stars};
use dead_reckoning::play::errands::Surveying;
use dead_reckoning::play::{ChartChoice, Plan};
use dead_reckoning::position::{Header, Help, Origin, SailState};
use dead_reckoning::rules::sail::{Ending, Order};
use dead_reckoning::store::settings::LastChart;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, poll_route).in_set(Step::Show));
}

#[derive(Component)]
pub struct ParRoute(pub Fetched<Survey>);

type Ended<'a> = (Entity, &'a CurrentSail, &'a Shown<SailState>);

fn begin(mut commands: Commands, game: Single<Ended, Changed<Shown<SailState>>>, files: Res<Files>, jobs: Res<Jobs>) {
    let (entity, game, shown) = *game;
    if shown.sail.ship().is_safe()
        && let Some(afterword) = Afterword::read(game.header(), &game.position(), &files, &jobs)
    {
        commands.entity(entity).insert(afterword);
    }
}

pub fn show_route(
    taken: On<TakeHelp>,
    game: Single<(Entity, &mut CurrentSail)>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (entity, mut game) = game.into_inner();
    if taken.help == Help::Answer {
        game.use_route();
        let surveying = Surveying::of(game.state().sail.chart().terrain());
        commands.entity(entity).insert(ParRoute(Fetched::by(jobs.send(surveying))));
    }
}

/// `None` for a voyage that has made par, and so is a par route itself.
pub fn route_tool(hud: &Hud, state: &SailState, header: &Header) -> Option<Tool> {
    let is_over_par = state.sail.ship().is_safe() && state.sail.course().len() > state.par?;
    // A generated chart that is sailed again counts as helped in any case.
    let has_a_price = !state.origin.is_generated() && !header.route_shown && !header.help.contains(&Help::Answer);
    let question = has_a_price.then(|| Question {
        help: Help::Answer,
        words: say!("ask-par-route"),
        price: say!("par-route-price"),
    });
    let button = Button::new(say!("par-route")).key(Action::ParRoute);
    is_over_par.then(|| hud.asking_tool(button, Help::Answer, question))
}

fn poll_route(mut route: Single<&mut ParRoute>) {
    route.0.poll();
}

pub fn name(state: &SailState, header: &Header) -> Phrase {
    header.daily.map_or(chart_name(state.origin, &state.title), |day| say!("voyage-of-day", day))
}

pub fn verdict(SailState { sail, par, .. }: &SailState, ending: Ending, afterword: Option<&Afterword>) -> Verdict {
    let (is_good, moves, undos) = (ending == Ending::Safe, sail.course().len(), sail.undos());
    let par = par.filter(|_| is_good);
    Verdict {
        headline: ending.words(),
        is_good,
        emblem: if is_good { Art::Rose } else { Art::BoatWreck },
        stars: par.map(|par| stars(moves, par)),
        detail: par.map_or(say!("sail-result", moves, undos), |par| say!("voyage-result", moves, par, undos)),
        notes: afterword.map(Afterword::notes).unwrap_or_default(),
    }
}

/// After a wreck Undo is still the first, where a thumb will look for it.
pub fn after_a_wreck(hud: &Hud, state: &SailState) -> Vec<Tool> {
    let undo = Button::new(say!("undo"));
    if state.par.is_none() {
        return vec![undo.cap(Action::Undo).triggers(GiveOrder(Order::Undo)), hud.play_again(true)];
    }
    let restart = Button::new(say!("restart")).cap(Action::Restart).triggers(GiveOrder(Order::Restart));
    vec![undo.primary().triggers(GiveOrder(Order::Undo)), restart]
}

pub fn after_a_win(hud: &Hud, state: &SailState, is_trial: bool, is_small: bool) -> Vec<Tool> {
    let another = |difficulty| Launch::fresh(Plan::Sail(ChartChoice::Random(difficulty)));
    let onward = |label: Phrase| Button::new(label).primary();
    let next = match state.origin {
        _ if is_trial => Some(onward(say!("back-to-editor")).triggers(BackToEditor)),
        Origin::Voyage(number) if Voyage::numbered(number.saturating_add(1)).is_some() => {
            Some(onward(say!("next-voyage")).triggers(SetSail(LastChart::Voyage(number + 1))))
        }
        Origin::Random => Some(onward(say!("another-chart")).triggers(another(None))),
        Origin::Graded(difficulty) => Some(onward(say!("another-chart")).triggers(another(Some(difficulty)))),
        _ => None,
    };
    let (is_daily, has_next) = (state.origin == Origin::Daily, next.is_some());
    let copy = Button::new(if is_small && has_next { say!("copy") } else { say!("copy-result") });
    let others = [hud.play_again(!has_next && !is_daily), hud.copy_tool(copy.brass(is_daily).first(is_daily))];
    next.into_iter().chain(others).collect()
}

pub fn copy_code(_: On<CopyCode>, game: Single<(&mut CurrentSail, Option<&Afterword>)>, mut commands: Commands) {
    let (mut game, afterword) = game.into_inner();
    let Some(code) = game.code() else { return };
    let state @ SailState { sail, par, .. } = game.state();
    let lines = afterword.zip(*par).map(|(afterword, par)| {
        let (moves, undos) = (sail.course().len(), sail.undos());
        let result = [
            say!("copied-title", about = name(state, game.header())),
            say!(
                "copied-voyage",
                stars = afterword.stars_in_text(stars(moves, par)),
                result = say!("voyage-result", moves, par, undos)
            ),
        ];
        result.into_iter().chain(afterword.streak()).collect()
    });
    commands.trigger(CopyPuzzle { code, lines: lines.unwrap_or_default() });
}
