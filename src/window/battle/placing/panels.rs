//! The page around a fleet that is being placed.

use super::{CurrentPlacing, PlacementCursor, ship_tray};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::curtain;
use crate::window::battle::curtain::Curtain;
use crate::window::battle::friend::{FriendSession, GuestIntroduction};
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout, pause_or_menu_button};
use crate::window::board::prompt_bar::{FieldPlaceholder, PromptBar};
use crate::window::i18n::Localize;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::titled_panel;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::ship_names::{self, ShipIndex};
use dead_reckoning::state::{FleetSecrecy, Opponent, Participant};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_placing_command).add_systems(
        EguiPrimaryContextPass,
        draw_placing_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Placing)),
    );
}

#[derive(Event, Clone, Copy)]
enum PlacingCommand {
    PickUp(ShipIndex),
    Rotate,
    Clear,
    Undo,
}

fn on_placing_command(
    order: On<PlacingCommand>,
    placer: super::PlacingQuery,
    device: Res<InputDevice>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    match *order {
        PlacingCommand::PickUp(ship) => hand.pick_up(&mut placing.fleet_builder, ship, None),
        // A finger has no ghost to turn, and neither has a fleet that is all placed.
        PlacingCommand::Rotate
            if *device == InputDevice::Touch || hand.current_ship(&placing.fleet_builder).is_none() =>
        {
            status.show_result(hand.rotate_last_placed(&mut placing.fleet_builder));
        }
        PlacingCommand::Rotate => hand.rotate_preview(),
        PlacingCommand::Undo => {
            placing.undo();
            (*hand, *status) = default();
        }
        PlacingCommand::Clear => {
            placing.clear();
            (*hand, *status) = default();
        }
    }
}

fn draw_placing_page(
    mut hud: Hud,
    game: Single<(&CurrentPlacing, &PlacementCursor, &Curtain)>,
    friend: Option<Res<FriendSession>>,
) {
    let (placing, hand, curtain) = *game;
    let about = say!("battle-about", opponent = placing.opponent(), rules = placing.rules());
    if let Some(seat) = curtain.waiting_for {
        let ui = &mut hud.lay_out_without_board(HudContent {
            subtitles: vec![about],
            prompt: Some(curtain::pass_screen_prompt(placing.participant(seat), None)),
            ..HudContent::new(say!("place-your-fleet"), pause_or_menu_button(false))
        });
        return curtain::draw_curtain(&mut hud, ui, placing.participant(seat));
    }
    let (player, is_small) = (
        placing.participant(placing.seat()),
        WindowShape::of(&hud.page.context()).is_small(),
    );
    let [turn, random, clear] = match is_small {
        true => [say!("turn-briefly"), say!("random-briefly"), say!("clear-briefly")],
        false => [say!("turn-the-ship"), say!("place-at-random"), say!("clear-the-board")],
    };
    let has_one_to_turn = *hud.device != InputDevice::Touch || placing.fleet_builder.placed_ships().next().is_some();
    let whose = if player == Participant::You {
        say!("your-fleet")
    } else {
        say!("players-fleet", player)
    };
    let mut tools = vec![
        Button::new(turn)
            .shortcut_hint(Action::Rotate)
            .enabled(has_one_to_turn)
            .triggers(PlacingCommand::Rotate),
        Button::new(random)
            .shortcut(Action::Randomise)
            .triggers(super::random_placement::PlaceRandomly),
        Button::new(clear)
            .shortcut(Action::Clear)
            .triggers(PlacingCommand::Clear),
        Button::new(say!("undo"))
            .shortcut(Action::UndoPlacing)
            .enabled(placing.can_undo())
            .triggers(PlacingCommand::Undo),
    ];
    let mut introduction = friend.as_deref().and_then(GuestIntroduction::for_session);
    let is_placed = hand.current_ship(&placing.fleet_builder).is_none();
    if !GuestIntroduction::panel_fits(&hud.page.context()) {
        tools.extend(
            introduction
                .take()
                .map(|introduction| introduction.toolbar_button(is_placed)),
        );
    }
    let HudPanels { main: mut ui, .. } = hud.lay_out(HudContent {
        title: if is_small && player != Participant::You {
            whose.clone()
        } else {
            say!("place-your-fleet")
        },
        subtitles: friend
            .as_ref()
            .map_or(vec![about], |friend| friend.header_subtitles(placing.rules())),
        exit_button: pause_or_menu_button(false),
        board_title: Some(whose),
        prompt: Some(placing_prompt(placing, hand, *hud.device)),
        buttons: tools,
        side_panels: SidePanelLayout::ListOnRight(size::WIDE_SIDE_PANEL.into()),
    });
    if let Some(introduction) = introduction {
        introduction.show_panel(&mut ui, &mut hud.page.commands, is_placed);
    }
    let ships = |ui: &mut Ui| ship_tray::show(ui, &placing.fleet_builder, hand.current_ship(&placing.fleet_builder));
    if let Some(ship) = if is_small {
        ships(&mut ui)
    } else {
        titled_panel(&mut ui, say!("your-ships"), ships)
    } {
        hud.page.commands.trigger(PlacingCommand::PickUp(ship));
    }
}

fn placing_prompt(placing: &CurrentPlacing, hand: &PlacementCursor, device: InputDevice) -> PromptBar {
    let (dock, lengths) = (&placing.fleet_builder, &placing.rules().fleet_rules.lengths);
    let start = Button::new(if matches!(placing.opponent(), Opponent::Computer(_)) {
        say!("start")
    } else {
        say!("done")
    });
    // Only a pad's is named, and that is the same in any layout and language.
    let lift = Action::Erase
        .keycap_label(device, &default(), default())
        .unwrap_or_default();
    let Some(ship) = hand.current_ship(dock) else {
        let bar = PromptBar::new(Some(say!("ready")), theme::POSITIVE, say!("fleet-ready", device, lift));
        return bar.with_input(FieldPlaceholder::None, start.primary(true));
    };
    let guidance = match (hand.preview(dock).and_then(|preview| preview.error), hand.typed_bow) {
        // Only a try is refused. A ghost that is passing over a bad place just says why it is red.
        (Some(objection), _) => objection.to_phrase(),
        (None, Some(bow)) => say!("now-the-stern", bow, length = lengths[ship]),
        (None, None) if placing.secrecy() == FleetSecrecy::Hidden && dock.placed_ships().next().is_none() => {
            say!(
                "look-away",
                player = placing.participant(placing.seat()),
                other = placing.participant(placing.seat().other())
            )
        }
        (None, None) => say!("placing-guidance", device, lift),
    };
    let example = placing
        .example_input(ship)
        .map_or(FieldPlaceholder::None, FieldPlaceholder::Example);
    let button = if device == InputDevice::Touch {
        start.enabled(false)
    } else {
        Button::new(say!("place"))
    };
    PromptBar::new(
        Some(ship_names::ship_name(lengths, ship).to_phrase()),
        theme::BRASS,
        guidance,
    )
    .with_input(example, button)
}
