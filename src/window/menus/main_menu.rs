//! The main menu: the title, a game to continue, a card for each game, today's puzzles, and links to the other pages.

use super::chart_sketches::sketch_chart;
use super::daily_puzzles::DailyPuzzles;
use crate::window::app::announcements::WindowReady;
use crate::window::app::jobs::{AsyncValue, Job, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::app::viewport::MIN_PAGE_SIZE;
use crate::window::i18n::Phrase;
use crate::window::input::{Action, block_input};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{action_pressed, current_device};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, cards, layout, theme};
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::play::worker_tasks::TaskStep;
use dead_reckoning::store::loading::StoredGame;
use dead_reckoning::store::records::GameStatus;

/// The height of a strip that holds one row of buttons.
const BUTTON_ROW_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(size::BUTTON_HEIGHT);

/// The title's part of the width in a landscape window, where the Continue button is beside it.
const LANDSCAPE_TITLE_WIDTH: StripSize = StripSize::Fraction(0.46);

const SPACE_ABOVE_TITLE: ResponsiveSize = ResponsiveSize(0.0, 16.0, 8.0);

/// The chart that is pictured on Sail's card.
const SAIL_CARD_CHART: &str = "~~C~.. ~S~~H. ~~>>^~ ..~~~~";

/// Adds the page of [`Screen::MainMenu`], and the search for a game to continue.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MainMenu), set_up_main_menu);
    app.add_systems(
        Update,
        (
            // Reading thousands of games must not compete with drawing the first frame.
            find_game_to_continue.run_if(resource_exists::<WindowReady>),
            block_input.run_if(is_confirm_pending),
        )
            .in_set(FrameSet::Prepare),
    );
    app.add_systems(EguiPrimaryContextPass, draw_main_menu.in_set(UiSet::Page));
}

/// The main menu's offer to continue a saved game.
#[derive(Component, Default)]
struct ContinueOffer {
    search: AsyncValue<SearchResult>,
    /// Whether Enter was pressed before the search had ended. Enter continues a game if there is one, and otherwise
    /// opens Battle, so the press has to wait for the result. All later input waits behind it.
    is_confirm_pending: bool,
}

/// The result of searching the saved games for one to continue.
enum SearchResult {
    Found(Box<StoredGame>),
    NothingToContinue,
}

/// On opening the main menu, spawns the entity that holds its state.
fn set_up_main_menu(mut commands: Commands) {
    commands.spawn((
        DespawnOnExit(Screen::MainMenu),
        ContinueOffer::default(),
        DailyPuzzles::default(),
    ));
}

/// A run condition: a press of Enter is waiting for the search to end.
fn is_confirm_pending(offers: Query<&ContinueOffer>) -> bool {
    offers.iter().any(|offer| offer.is_confirm_pending)
}

/// While the main menu is open, starts the search for a game to continue, and then collects its result.
fn find_game_to_continue(mut offer: Single<&mut ContinueOffer>, store: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let has_started = offer.search.job.is_some() || offer.search.value.is_some();
    if !has_started {
        offer.search = AsyncValue::from_job(start_search(&store, &jobs));
    }
    offer.search.poll();
}

/// Starts a job that reads one saved game at each step, newest first. Only its first result is used.
fn start_search(store: &PlayerStore, jobs: &JobRunner) -> Job<SearchResult> {
    let game_steps = store.games_to_continue(None).map(|game| match game {
        Some(game) if is_worth_offering(&game) => TaskStep::Output(SearchResult::Found(Box::new(game))),
        _ => TaskStep::Working,
    });
    let last_step = TaskStep::Output(SearchResult::NothingToContinue);
    jobs.spawn_steps(game_steps.chain([last_step]))
}

/// Whether the menu should offer to continue this unfinished game.
fn is_worth_offering(game: &StoredGame) -> bool {
    // Free sailing never ends, so it would be offered for ever.
    if game.state.is_free_sailing() {
        return false;
    }
    // A puzzle that was only looked at has nothing to continue.
    !game.state.is_unplayed_puzzle() || game.header.has_pending_input()
}

/// Draws the main menu, in each frame in which its entity exists.
fn draw_main_menu(mut page: Page, mut offer: Single<&mut ContinueOffer>, daily_puzzles: Single<&DailyPuzzles>) {
    let ui = &mut page.begin();

    // A button that has the focus handles Enter itself.
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let is_confirmed = offer.is_confirm_pending || (has_no_focus && action_pressed(ui, Action::Confirm));
    offer.is_confirm_pending = is_confirmed && offer.search.value.is_none();
    let search_result = offer.search.value.as_ref();

    layout::page_body(ui, size::MENU_PAGE, |ui| {
        let mut offer_area = draw_title(ui);
        layout::centred_box(&mut offer_area, size::MENU_BUTTON, |ui| {
            if let Some(result) = search_result {
                draw_continue_offer(ui, &mut page.commands, result, is_confirmed);
            }
        });

        // These two are reserved first and filled last, so that the cards come before them in the order of the focus.
        let mut footer = layout::reserve_edge_strip(ui, Edge::Bottom, BUTTON_ROW_HEIGHT);
        let mut daily_strip = layout::reserve_edge_strip(ui, Edge::Bottom, DailyPuzzles::strip_height(ui));

        let first_card_takes_focus = matches!(search_result, Some(SearchResult::NothingToContinue));
        draw_game_cards(ui, &mut page.commands, first_card_takes_focus);
        daily_puzzles.draw_strip(&mut daily_strip, &mut page.commands);
        layout::centred_box(&mut footer, size::MENU_FOOTER, |ui| {
            ButtonLayout::Rows.show_command_buttons(ui, &mut page.commands, footer_buttons());
        });
    });
}

/// Draws the game's title. Returns the area for the Continue button: under the title, or beside it in a landscape
/// window.
fn draw_title(ui: &mut Ui) -> Ui {
    let shape = WindowShape::of(ui);
    if shape == WindowShape::Landscape {
        return edge_strip(ui, Edge::Top, BUTTON_ROW_HEIGHT, |ui| {
            edge_strip(ui, Edge::Left, LANDSCAPE_TITLE_WIDTH, |ui| {
                let style = TextStyle::BANNER.or_smaller(TextStyle::TITLE, ui, say!("game-title"), 1);
                ui.horizontal_centered(|ui| style.show_one_line(ui, say!("game-title")));
            });
            layout::reserve_remaining(ui)
        });
    }

    // A page is below its minimum height only when a warning has taken some of it, and then the title is left out. The
    // half point allows for rounding.
    if shape == WindowShape::Portrait && ui.content_rect().height() < MIN_PAGE_SIZE.y - 0.5 {
        return layout::reserve_edge_strip(ui, Edge::Top, BUTTON_ROW_HEIGHT);
    }

    edge_strip(ui, Edge::Top, size::MENU_HEADER, |ui| {
        ui.add_space(SPACE_ABOVE_TITLE.resolve(ui));
        layout::without_spacing(ui, Align::Center, |ui| {
            TextStyle::BANNER.show_one_line(ui, say!("game-title"));
            TextStyle::SUBTITLE.show_one_line(ui, say!("game-subtitle"));
        });
        layout::reserve_remaining(ui)
    })
}

/// Draws the Continue button, or an invitation to pick a game. `is_confirmed` is a press of Enter that no button has
/// handled.
fn draw_continue_offer(ui: &mut Ui, commands: &mut Commands, result: &SearchResult, is_confirmed: bool) {
    match result {
        SearchResult::Found(game) => {
            let is_pressed = Button::new(continue_label(game)).primary_with_focus().show(ui);
            if is_pressed || is_confirmed {
                commands.trigger(Launch::Continue(game.file.name.clone()));
            }
        }
        SearchResult::NothingToContinue if is_confirmed => commands.trigger(Navigate::To(Screen::NewBattle)),
        SearchResult::NothingToContinue => layout::centred(ui, |ui| {
            let invitation = say!("pick-a-game", device = current_device(ui));
            TextStyle::SUBHEADING
                .coloured(theme::BRASS)
                .show_one_line(ui, invitation);
        }),
    }
}

/// The label of the Continue button. It names the friend if the game has one, and otherwise says how far it has got.
fn continue_label(game: &StoredGame) -> Phrase {
    if let Some(net_game) = game.state.saved_net_game()
        && let Some(friend) = net_game.identity.friend
    {
        return say!("continue-with-friend", friend = friend.name);
    }
    let status = GameStatus::from_state(&game.state);
    say!("continue-game", kind = game.state.kind(), standing = status)
}

/// The contents of the card with which the main menu offers one game.
struct GameCard {
    name: Phrase,
    description: Phrase,
    picture: BoardSketch,
    /// The page that opens when the card is chosen.
    screen: Screen,
}

fn game_cards() -> [GameCard; 3] {
    [
        GameCard {
            name: say!("battle"),
            description: say!("battle-card"),
            picture: battle::illustrations::menu_card(),
            screen: Screen::NewBattle,
        },
        GameCard {
            name: say!("hunt"),
            description: say!("hunt-card"),
            picture: hunt::illustrations::sonar_card(),
            screen: Screen::NewHunt,
        },
        GameCard {
            name: say!("sail"),
            description: say!("sail-card"),
            picture: sketch_chart(SAIL_CARD_CHART),
            screen: Screen::NewSail,
        },
    ]
}

/// Fills the remaining space with a card for each game, and opens the page of the one that is chosen.
fn draw_game_cards(ui: &mut Ui, commands: &mut Commands, first_card_takes_focus: bool) {
    let game_cards = game_cards();
    layout::equal_parts(ui, game_cards.len(), |ui, index| {
        let card = &game_cards[index];
        let number_key = index as u8 + 1;
        let takes_focus = index == 0 && first_card_takes_focus;
        let name = card.name.clone();
        let description = card.description.clone();

        let is_chosen = cards::game_card(ui, number_key, takes_focus, name, description, &card.picture);
        if is_chosen {
            commands.trigger(Navigate::To(card.screen));
        }
    });
}

/// The buttons along the bottom of the menu.
fn footer_buttons() -> Vec<CommandButton> {
    let mut buttons = vec![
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
    if !IS_BROWSER {
        let quit = Button::new(say!("quit")).shortcut(Action::Quit).on_press(|commands| {
            commands.write_message(AppExit::Success);
        });
        buttons.push(quit);
    }
    buttons
}
