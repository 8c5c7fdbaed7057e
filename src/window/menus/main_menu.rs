//! The main menu.

use super::chart_picture;
use super::today::Dailies;
use crate::window::input::{Action, hold_input};
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::launch::Launch;
use crate::window::shell::platform::IS_BROWSER;
use crate::window::shell::reporting::Ready;
use crate::window::shell::settings::Files;
use crate::window::shell::states::{Go, Screen, Step};
use crate::window::shell::viewport::SMALLEST;
use crate::window::ui::button::Button;
use crate::window::ui::keys::{device, pressed};
use crate::window::ui::layout::{Edge, Extent, side};
use crate::window::ui::page::Page;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{Layer, cards, layout, theme};
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::store::games::StoredGame;
use dead_reckoning::store::records::Standing;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        _ = commands.spawn((DespawnOnExit(Screen::Menu), Continuable::default(), Dailies::default()))
    });
    // Reading thousands of games must not compete with drawing the first frame.
    app.add_systems(
        Update,
        (find_continuable.run_if(resource_exists::<Ready>), hold_input.run_if(is_awaited)).in_set(Step::Hold),
    );
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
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
        // Free sailing never ends, and would stand here for ever. A puzzle that was only looked at has nothing to continue.
        let is_under_way = |game: &StoredGame| {
            !game.position.is_free_sailing() && (!game.position.is_untouched() || game.header.has_entries())
        };
        let steps = files.games_to_offer(None).map(move |game| game.filter(is_under_way).map(Some));
        continuable.game = Fetched::by(jobs.stream(steps.chain([Some(None)])));
    }
    continuable.game.poll();
}

fn draw(mut page: Page, mut continuable: Single<&mut Continuable>, dailies: Single<&Dailies>) {
    let ui = &mut page.open();
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let is_entered = continuable.is_awaited || has_no_focus && pressed(ui, Action::Confirm);
    continuable.is_awaited = is_entered && continuable.game.value.is_none();

    layout::body(ui, size::MENU_PAGE, |ui| {
        let mut offer = banner(ui);
        layout::middle(&mut offer, size::MENU_BUTTON, |ui| match &continuable.game.value {
            Some(Some(game)) => {
                let label = match game.position.papers().and_then(|papers| papers.identity.friend) {
                    Some(friend) => say!("continue-with-friend", friend = friend.name),
                    None => say!("continue-game", kind = game.position.kind(), standing = Standing::of(&game.position)),
                };
                if Button::new(label).primary().show(ui) || is_entered {
                    page.commands.trigger(Launch::Continue(game.file.id.clone()));
                }
            }
            Some(None) if is_entered => page.commands.trigger(Go::To(Screen::NewBattle)),
            Some(None) => layout::centred(ui, |ui| {
                Text::LEAD.coloured(theme::BRASS).line(ui, say!("pick-a-game", device = device(ui)));
            }),
            None => {}
        });
        // Its room is taken first, and it is filled last, so that the games come before it in the order of the focus.
        let mut footer = layout::strip(ui, Edge::Bottom, Measure::always(size::BUTTON));
        let mut today = layout::strip(ui, Edge::Bottom, Dailies::strip_height(ui));
        games(ui, &mut page, matches!(continuable.game.value, Some(None)));
        dailies.strip(&mut today, &mut page.commands);
        let mut ways = vec![
            Button::new(say!("how-to-play")).key(Action::HowToPlay).triggers(Go::To(Screen::Help)),
            Button::new(say!("records")).key(Action::Records).triggers(Go::To(Screen::Records)),
            Button::new(say!("settings")).key(Action::Settings).triggers(Go::To(Screen::Settings)),
        ];
        let quit = Button::new(say!("quit")).key(Action::Quit);
        ways.extend((!IS_BROWSER).then(|| quit.does(|commands| _ = commands.write_message(AppExit::Success))));
        layout::middle(&mut footer, size::MENU_FOOT, |ui| Flow::Rows.tools(ui, &mut page.commands, ways));
    });
}

/// Returns the room that it leaves for the game to continue: under it, or in a short window beside it.
fn banner(ui: &mut Ui) -> Ui {
    if Shape::of(ui) == Shape::Short {
        return side(ui, Edge::Top, Measure::always(size::BUTTON), |ui| {
            side(ui, Edge::Left, Extent::Share(0.46), |ui| {
                let banner = Text::BANNER.or_smaller(Text::TITLE, ui, say!("game-title"), 1);
                ui.horizontal_centered(|ui| banner.line(ui, say!("game-title")));
            });
            layout::rest(ui)
        });
    }
    // A warning has taken the title's room.
    if Shape::of(ui) == Shape::Tall && ui.content_rect().height() < SMALLEST.y - 0.5 {
        return layout::strip(ui, Edge::Top, Measure::always(size::BUTTON));
    }
    side(ui, Edge::Top, size::MENU_HEAD, |ui| {
        ui.add_space(Measure(0.0, 16.0, 8.0).at(ui));
        layout::tight(ui, Align::Center, |ui| {
            Text::BANNER.line(ui, say!("game-title"));
            Text::SUBTITLE.line(ui, say!("game-subtitle"));
        });
        layout::rest(ui)
    })
}

fn games(ui: &mut Ui, page: &mut Page, takes_focus: bool) {
    layout::parts(ui, 3, |ui, place| {
        let (name, about, picture, screen) = match place {
            0 => (say!("battle"), say!("battle-card"), battle::examples::card(), Screen::NewBattle),
            1 => (say!("hunt"), say!("hunt-card"), hunt::examples::sonar_card(), Screen::NewHunt),
            _ => (say!("sail"), say!("sail-card"), chart_picture("~~C~.. ~S~~H. ~~>>^~ ..~~~~"), Screen::NewSail),
        };
        if cards::game(ui, place as u8 + 1, place == 0 && takes_focus, name, about, &picture) {
            page.commands.trigger(Go::To(screen));
        }
    });
}
