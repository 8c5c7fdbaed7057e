//! The main menu.

use super::chart_picture;
use crate::{
    store::{games::StoredGame, records::Standing},
    window::{
        hunt,
        input::hold_input,
        shell::{
            jobs::{Fetched, Jobs},
            launch::Launch,
            reporting::Ready,
            settings::Files,
        },
        ui::{layout::Extent, prelude::*, sketch::Sketch},
    },
};
use bevy_egui::egui::Align;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        _ = commands.spawn((DespawnOnExit(Screen::Menu), Continuable::default()))
    });
    // Reading thousands of games must not compete with drawing the first frame.
    app.add_systems(
        Update,
        (find_continuable.run_if(resource_exists::<Ready>), hold_input.run_if(is_awaited)).in_set(Step::Hold),
    );
    app.add_systems(Drawing, draw.in_set(Layer::Page));
}

/// The game that the menu offers to continue, if there is one.
#[derive(Component, Default)]
struct Continuable {
    game: Fetched<Option<StoredGame>>,
    /// Enter came before it was known what Enter means.
    is_awaited: bool,
}

fn is_awaited(continuable: Query<&Continuable>) -> bool {
    continuable.iter().any(|continuable| continuable.is_awaited)
}

fn find_continuable(mut continuable: Single<&mut Continuable>, files: Res<Files>, jobs: Res<Jobs>) {
    if continuable.game.job.is_none() && continuable.game.value.is_none() {
        // Free sailing never ends, and would stand here for ever.
        let steps =
            files.games_to_offer(None).map(|game| game.filter(|game| !game.position.is_free_sailing()).map(Some));
        continuable.game = Fetched::by(jobs.stream(steps.chain([Some(None)])));
    }
    continuable.game.poll();
}

fn draw(mut page: Page, mut continuable: Single<&mut Continuable>, mut exit: MessageWriter<AppExit>) {
    let ui = &mut page.open();
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let is_entered = continuable.is_awaited || has_no_focus && pressed(ui, Action::Confirm);
    continuable.is_awaited = is_entered && continuable.game.value.is_none();

    layout::middle(ui, size::MENU_PAGE, |ui| {
        side(ui, Edge::Top, size::MENU_HEAD, |ui| {
            ui.add_space(size::ABOVE_BANNER.at(ui));
            layout::tight(ui, Align::Center, |ui| {
                Text::BANNER.line(ui, say!("game-title"));
                Text::SUBTITLE.line(ui, say!("game-subtitle"));
            });
            layout::middle(ui, size::MENU_BUTTON, |ui| match &continuable.game.value {
                Some(Some(game)) => {
                    let label =
                        say!("continue-game", kind = game.position.kind(), standing = Standing::of(&game.position));
                    if Button::new(label).primary().show(ui) || is_entered {
                        page.commands.trigger(Launch::Continue(game.file.id.clone()));
                    }
                }
                Some(None) if is_entered => page.commands.trigger(Go::To(Screen::NewBattle)),
                Some(None) => layout::centred(ui, |ui| Text::LEAD.coloured(theme::BRASS).line(ui, say!("pick-a-game"))),
                None => {}
            });
        });
        // The games come before the footer in the order of the focus, so their room is measured from the top.
        side(ui, Edge::Top, Extent::AllButButtons(1), |ui| {
            games(ui, &mut page, matches!(continuable.game.value, Some(None)))
        });
        layout::middle(ui, size::MENU_FOOT, |ui| {
            let ways = [
                (say!("how-to-play"), Action::HowToPlay, Some(Screen::Help)),
                (say!("records"), Action::Records, Some(Screen::Records)),
                (say!("settings"), Action::Settings, Some(Screen::Settings)),
                (say!("quit"), Action::Quit, None),
            ];
            columns(ui, ways.len(), |ui, place| match &ways[place] {
                (name, action, _) if !Button::new(name).key(*action).show(ui) => {}
                (.., Some(screen)) => page.commands.trigger(Go::To(*screen)),
                (.., None) => _ = exit.write(AppExit::Success),
            });
        });
    });
}

fn games(ui: &mut Ui, page: &mut Page, takes_focus: bool) {
    columns(ui, 3, |ui, place| {
        let (name, about, picture, screen) = match place {
            0 => (
                say!("battle"),
                say!("battle-card"),
                Sketch::drawn("...... o....o ..x.+. ....o.", "A1-E1 B3-D3 F3-F4"),
                Screen::NewBattle,
            ),
            1 => (say!("hunt"), say!("hunt-card"), hunt::sonar_picture(), Screen::NewHunt),
            _ => (say!("sail"), say!("sail-card"), chart_picture("~~C~.. ~S~~H. ~~>>^~ ..~~~~"), Screen::NewSail),
        };
        if controls::game_card(ui, place as u8 + 1, place == 0 && takes_focus, name, about, &picture) {
            page.commands.trigger(Go::To(screen));
        }
    });
}
