//! The page on which a fleet is placed: its header, prompt, buttons and ship tray, and what pressing them does.

use super::cursor::PlacementCursor;
use super::random_placement::PlaceRandomly;
use super::{PlacingQuery, ship_tray};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::CurrentPlacing;
use crate::window::battle::curtain::{self, Curtain};
use crate::window::battle::friend::{FriendSession, GuestIntroduction};
use crate::window::board::hud::{Hud, HudContent, SidePanelLayout, pause_or_menu_button};
use crate::window::board::prompt_bar::{FieldPlaceholder, PromptBar};
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::titled_panel;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::ship_names::{ShipIndex, ship_name};
use dead_reckoning::state::{FleetSecrecy, Opponent, Participant};

/// Adds the system that draws the page, and the observer that acts on its buttons.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_placing_command);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_placing_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Placing)),
    );
}

/// What a button of the page asks for.
#[derive(Event, Clone, Copy)]
enum PlacingCommand {
    /// Hold this ship, which was chosen in the tray.
    PickUp(ShipIndex),
    Rotate,
    /// Take every ship off the board.
    Clear,
    Undo,
}

/// Carries out a [`PlacingCommand`].
fn on_placing_command(
    command: On<PlacingCommand>,
    game: PlacingQuery,
    device: Res<InputDevice>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut cursor) = game.into_inner();
    match *command {
        PlacingCommand::PickUp(ship) => cursor.pick_up(&mut placing.fleet_builder, ship, None),
        PlacingCommand::Rotate => {
            // A finger has no preview to rotate, and neither has a fleet that is all placed.
            if *device == InputDevice::Touch || cursor.current_ship(&placing.fleet_builder).is_none() {
                let result = cursor.rotate_last_placed(&mut placing.fleet_builder);
                status.show_result(result);
            } else {
                cursor.rotate_preview();
            }
        }
        PlacingCommand::Undo => {
            placing.undo();
            *cursor = PlacementCursor::default();
            *status = StatusLine::Empty;
        }
        PlacingCommand::Clear => {
            placing.clear();
            *cursor = PlacementCursor::default();
            *status = StatusLine::Empty;
        }
    }
}

/// Draws the page in every frame of placing. While the curtain is down, it draws that instead.
fn draw_placing_page(
    mut hud: Hud,
    game: Single<(&CurrentPlacing, &PlacementCursor, &Curtain)>,
    friend: Option<Res<FriendSession>>,
) {
    let (placing, cursor, curtain) = *game;
    if let Some(seat) = curtain.waiting_for {
        draw_curtain_page(&mut hud, placing, seat);
        return;
    }
    let context = hud.page.context();
    let shape = WindowShape::of(&context);
    let is_fleet_complete = cursor.current_ship(&placing.fleet_builder).is_none();

    // A guest's introduction has a panel where there is space for one, and is otherwise behind a button.
    let mut buttons = placing_buttons(placing, *hud.device, shape);
    let mut introduction_panel = None;
    if let Some(introduction) = friend.as_deref().and_then(GuestIntroduction::for_session) {
        if GuestIntroduction::panel_fits(&context) {
            introduction_panel = Some(introduction);
        } else {
            buttons.push(introduction.toolbar_button(is_fleet_complete));
        }
    }

    let player = placing.participant(placing.seat());
    let board_title = if player == Participant::You {
        say!("your-fleet")
    } else {
        say!("players-fleet", player)
    };
    // A small window has no title over its board, so its header says which of two players is placing.
    let title = if shape.is_small() && player != Participant::You {
        board_title.clone()
    } else {
        say!("place-your-fleet")
    };
    let subtitles = match &friend {
        Some(friend) => friend.header_subtitles(placing.rules()),
        None => vec![game_description(placing)],
    };

    let mut panels = hud.lay_out(HudContent {
        title,
        subtitles,
        exit_button: pause_or_menu_button(false),
        board_title: Some(board_title),
        prompt: Some(placing_prompt(placing, cursor, *hud.device)),
        buttons,
        side_panels: SidePanelLayout::ListOnRight(size::WIDE_SIDE_PANEL.into()),
    });
    if let Some(introduction) = introduction_panel {
        introduction.show_panel(&mut panels.main, &mut hud.page.commands, is_fleet_complete);
    }

    let builder = &placing.fleet_builder;
    let show_tray = |ui: &mut Ui| ship_tray::show(ui, builder, cursor.current_ship(builder));
    let chosen_ship = if shape.is_small() {
        show_tray(&mut panels.main)
    } else {
        titled_panel(&mut panels.main, say!("your-ships"), show_tray)
    };
    if let Some(ship) = chosen_ship {
        hud.page.commands.trigger(PlacingCommand::PickUp(ship));
    }
}

/// Draws the page with no board, while the curtain waits for this seat's player.
fn draw_curtain_page(hud: &mut Hud, placing: &CurrentPlacing, waiting_for: Seat) {
    let player = placing.participant(waiting_for);
    let mut ui = hud.lay_out_without_board(HudContent {
        subtitles: vec![game_description(placing)],
        prompt: Some(curtain::pass_screen_prompt(player, None)),
        ..HudContent::new(say!("place-your-fleet"), pause_or_menu_button(false))
    });
    curtain::draw_curtain(hud, &mut ui, player);
}

/// The opponent and the rules, for the header.
fn game_description(placing: &CurrentPlacing) -> Phrase {
    say!("battle-about", opponent = placing.opponent(), rules = placing.rules())
}

/// The buttons that rotate a ship, place at random, clear the board and undo. A small window has shorter labels.
fn placing_buttons(placing: &CurrentPlacing, device: InputDevice, shape: WindowShape) -> Vec<CommandButton> {
    let label = |short: Phrase, long: Phrase| if shape.is_small() { short } else { long };
    // A finger has no preview, so it can rotate only a ship that is placed.
    let can_rotate = device != InputDevice::Touch || has_placed_ship(placing);

    vec![
        Button::new(label(say!("turn-briefly"), say!("turn-the-ship")))
            .shortcut_hint(Action::Rotate)
            .enabled(can_rotate)
            .triggers(PlacingCommand::Rotate),
        Button::new(label(say!("random-briefly"), say!("place-at-random")))
            .shortcut(Action::Randomise)
            .triggers(PlaceRandomly),
        Button::new(label(say!("clear-briefly"), say!("clear-the-board")))
            .shortcut(Action::Clear)
            .triggers(PlacingCommand::Clear),
        Button::new(say!("undo"))
            .shortcut(Action::UndoPlacing)
            .enabled(placing.can_undo())
            .triggers(PlacingCommand::Undo),
    ]
}

fn has_placed_ship(placing: &CurrentPlacing) -> bool {
    placing.fleet_builder.placed_ships().next().is_some()
}

/// The prompt bar, which names the ship to place and says how. Once all are placed, it offers to go on.
fn placing_prompt(placing: &CurrentPlacing, cursor: &PlacementCursor, device: InputDevice) -> PromptBar {
    let confirm_button = match placing.opponent() {
        Opponent::Computer(_) => Button::new(say!("start")),
        Opponent::Human | Opponent::Friend(_) => Button::new(say!("done")),
    };
    let Some(ship) = cursor.current_ship(&placing.fleet_builder) else {
        let guidance = say!("fleet-ready", device, lift = pick_up_keycap(device));
        let prompt = PromptBar::new(Some(say!("ready")), theme::POSITIVE, guidance);
        return prompt.with_input(FieldPlaceholder::None, confirm_button.primary(true));
    };

    let heading = ship_name(&placing.rules().fleet_rules.lengths, ship).to_phrase();
    let guidance = ship_guidance(placing, cursor, ship, device);
    let placeholder = match placing.example_input(ship) {
        Some(example) => FieldPlaceholder::Example(example),
        None => FieldPlaceholder::None,
    };
    // A finger places a ship by tapping, and so needs no button for that.
    let button = if device == InputDevice::Touch {
        confirm_button.enabled(false)
    } else {
        Button::new(say!("place"))
    };
    PromptBar::new(Some(heading), theme::BRASS, guidance).with_input(placeholder, button)
}

/// The sentence that says what to do next with this ship.
fn ship_guidance(placing: &CurrentPlacing, cursor: &PlacementCursor, ship: ShipIndex, device: InputDevice) -> Phrase {
    // Only an attempt to place is shown as an error. A preview that passes over a bad place just says why it is red.
    if let Some(preview) = cursor.preview(&placing.fleet_builder)
        && let Some(error) = preview.error
    {
        return error.to_phrase();
    }
    if let Some(bow) = cursor.typed_bow {
        return say!("now-the-stern", bow, length = placing.rules().fleet_rules.lengths[ship]);
    }
    if placing.secrecy() == FleetSecrecy::Hidden && !has_placed_ship(placing) {
        let player = placing.participant(placing.seat());
        let other = placing.participant(placing.seat().other());
        return say!("look-away", player, other);
    }
    say!("placing-guidance", device, lift = pick_up_keycap(device))
}

/// The name of the button that picks a ship up.
///
/// The guidance names it only for a gamepad, where it is the same in every keyboard layout and language.
fn pick_up_keycap(device: InputDevice) -> String {
    let label = Action::Erase.keycap_label(device, &default(), default());
    label.unwrap_or_default()
}
