//! The main menu.

use super::daily_puzzles::DailyPuzzles;
use super::sketch_chart_rows;
use crate::window::app::announcements::WindowReady;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::app::viewport::MIN_PAGE_SIZE;
use crate::window::input::{Action, block_input};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{action_pressed, current_device};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, cards, layout, theme};
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::store::loading::StoredGame;
use dead_reckoning::store::records::GameStatus;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MainMenu), |mut commands: Commands| {
        _ = commands.spawn((
            DespawnOnExit(Screen::MainMenu),
            ContinueOffer::default(),
            DailyPuzzles::default(),
        ))
    });
    // Reading thousands of games must not compete with drawing the first frame.
    app.add_systems(
        Update,
        (
            find_game_to_continue.run_if(resource_exists::<WindowReady>),
            block_input.run_if(is_confirm_pending),
        )
            .in_set(FrameSet::Prepare),
    );
    app.add_systems(EguiPrimaryContextPass, draw_main_menu.in_set(UiSet::Page));
}

/// The game that the menu offers to continue, if there is one.
#[derive(Component, Default)]
struct ContinueOffer {
    game: AsyncValue<Option<StoredGame>>,
    /// Enter came before it was known what Enter means.
    is_confirm_pending: bool,
}

fn is_confirm_pending(continuable: Query<&ContinueOffer>) -> bool {
    continuable.iter().any(|continuable| continuable.is_confirm_pending)
}

fn find_game_to_continue(mut continuable: Single<&mut ContinueOffer>, files: Res<PlayerStore>, jobs: Res<JobRunner>) {
    if continuable.game.job.is_none() && continuable.game.value.is_none() {
        // Free sailing never ends, and would stand here for ever. A puzzle that was only looked at has nothing to continue.
        let is_under_way = |game: &StoredGame| {
            !game.state.is_free_sailing() && (!game.state.is_unplayed_puzzle() || game.header.has_pending_input())
        };
        let steps = files
            .games_to_continue(None)
            .map(move |game| game.filter(is_under_way).map(Some));
        continuable.game = AsyncValue::from_job(jobs.spawn_steps(steps.chain([Some(None)])));
    }
    continuable.game.poll();
}

fn draw_main_menu(mut page: Page, mut continuable: Single<&mut ContinueOffer>, dailies: Single<&DailyPuzzles>) {
    let ui = &mut page.begin();
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let is_entered = continuable.is_confirm_pending || has_no_focus && action_pressed(ui, Action::Confirm);
    continuable.is_confirm_pending = is_entered && continuable.game.value.is_none();

    layout::page_body(ui, size::MENU_PAGE, |ui| {
        let mut offer = draw_title(ui);
        layout::centred_box(&mut offer, size::MENU_BUTTON, |ui| match &continuable.game.value {
            Some(Some(game)) => {
                let label = match game.state.saved_net_game().and_then(|papers| papers.identity.friend) {
                    Some(friend) => say!("continue-with-friend", friend = friend.name),
                    None => {
                        say!(
                            "continue-game",
                            kind = game.state.kind(),
                            standing = GameStatus::from_state(&game.state)
                        )
                    }
                };
                if Button::new(label).primary_with_focus().show(ui) || is_entered {
                    page.commands.trigger(Launch::Continue(game.file.name.clone()));
                }
            }
            Some(None) if is_entered => page.commands.trigger(Navigate::To(Screen::NewBattle)),
            Some(None) => layout::centred(ui, |ui| {
                TextStyle::SUBHEADING
                    .coloured(theme::BRASS)
                    .show_one_line(ui, say!("pick-a-game", device = current_device(ui)));
            }),
            None => {}
        });
        // Its room is taken first, and it is filled last, so that the games come before it in the order of the focus.
        let mut footer = layout::reserve_edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(size::BUTTON_HEIGHT));
        let mut today = layout::reserve_edge_strip(ui, Edge::Bottom, DailyPuzzles::strip_height(ui));
        draw_game_cards(ui, &mut page, matches!(continuable.game.value, Some(None)));
        dailies.draw_strip(&mut today, &mut page.commands);
        let mut ways = vec![
            Button::new(say!("how-to-play"))
                .shortcut(Action::HowToPlay)
                .triggers(Navigate::To(Screen::HowToPlay)),
            Button::new(say!("records"))
                .shortcut(Action::Records)
                .triggers(Navigate::To(Screen::Records)),
            Button::new(say!("settings"))
                .shortcut(Action::Settings)
                .triggers(Navigate::To(Screen::Settings)),
        ];
        let quit = Button::new(say!("quit")).shortcut(Action::Quit);
        ways.extend((!IS_BROWSER).then(|| quit.on_press(|commands| _ = commands.write_message(AppExit::Success))));
        layout::centred_box(&mut footer, size::MENU_FOOTER, |ui| {
            ButtonLayout::Rows.show_command_buttons(ui, &mut page.commands, ways)
        });
    });
}

/// Returns the room that it leaves for the game to continue: under it, or in a short window beside it.
fn draw_title(ui: &mut Ui) -> Ui {
    if WindowShape::of(ui) == WindowShape::Landscape {
        return edge_strip(ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT), |ui| {
            edge_strip(ui, Edge::Left, StripSize::Fraction(0.46), |ui| {
                let banner = TextStyle::BANNER.or_smaller(TextStyle::TITLE, ui, say!("game-title"), 1);
                ui.horizontal_centered(|ui| banner.show_one_line(ui, say!("game-title")));
            });
            layout::reserve_remaining(ui)
        });
    }
    // A warning has taken the title's room.
    if WindowShape::of(ui) == WindowShape::Portrait && ui.content_rect().height() < MIN_PAGE_SIZE.y - 0.5 {
        return layout::reserve_edge_strip(ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT));
    }
    edge_strip(ui, Edge::Top, size::MENU_HEADER, |ui| {
        ui.add_space(ResponsiveSize(0.0, 16.0, 8.0).resolve(ui));
        layout::without_spacing(ui, Align::Center, |ui| {
            TextStyle::BANNER.show_one_line(ui, say!("game-title"));
            TextStyle::SUBTITLE.show_one_line(ui, say!("game-subtitle"));
        });
        layout::reserve_remaining(ui)
    })
}

fn draw_game_cards(ui: &mut Ui, page: &mut Page, takes_focus: bool) {
    layout::equal_parts(ui, 3, |ui, place| {
        let (name, about, picture, screen) = match place {
            0 => (
                say!("battle"),
                say!("battle-card"),
                battle::illustrations::menu_card(),
                Screen::NewBattle,
            ),
            1 => (
                say!("hunt"),
                say!("hunt-card"),
                hunt::illustrations::sonar_card(),
                Screen::NewHunt,
            ),
            _ => (
                say!("sail"),
                say!("sail-card"),
                sketch_chart_rows("~~C~.. ~S~~H. ~~>>^~ ..~~~~"),
                Screen::NewSail,
            ),
        };
        if cards::game_card(ui, place as u8 + 1, place == 0 && takes_focus, name, about, &picture) {
            page.commands.trigger(Navigate::To(screen));
        }
    });
}
