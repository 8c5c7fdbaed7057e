//! What a new guest is shown and asked while placing: the host's rules, and a name. Neither holds up the placing.

use super::FriendSession;
use super::text_entry::TextEntry;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{ActiveDialog, Navigate};
use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::panel;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::net::player_text::{MAX_NAME_LENGTH, PlayerName};
use dead_reckoning::net::terms::{GameTerms, PeerRole};
use dead_reckoning::rules::options::{ShipSpacing, TurnRule};

/// The height, in points, that a portrait window needs to show the panel as well as the ships.
const MIN_HEIGHT_FOR_PANEL: f32 = 800.0;

/// Adds the dialog of [`ActiveDialog::GuestIntroduction`], and the observer that takes the name from it.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_submit_player_name);
    let is_open = in_state(ActiveDialog::GuestIntroduction).and_then(resource_exists::<FriendSession>);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_introduction_dialog.in_set(UiSet::Dialog).run_if(is_open),
    );
}

/// Triggered when the guest has entered a name.
#[derive(Event)]
struct SubmitPlayerName(PlayerName);

/// The part of the placing page that is for a guest in the first game of a series.
pub struct GuestIntroduction<'a> {
    /// The rules that the host has chosen, and who fires first.
    terms: &'a GameTerms,
    host_name: PlayerName,
    /// Whether the guest has yet to give a name.
    needs_a_name: bool,
}

impl<'a> GuestIntroduction<'a> {
    /// The introduction for this session's player. `None` for a host, who chose the rules, and in a rematch.
    pub fn for_session(session: &'a FriendSession) -> Option<Self> {
        let snapshot = &session.snapshot;
        let terms = &snapshot.saved_game()?.terms;
        let is_rematch = terms.game > 0;
        if snapshot.role == PeerRole::Host || is_rematch {
            return None;
        }
        Some(Self {
            terms,
            host_name: snapshot.friend_name(),
            needs_a_name: snapshot.needs_a_name,
        })
    }

    /// Whether the window has room for [`Self::show_panel`]. If not, the page shows [`Self::toolbar_button`] instead.
    pub fn panel_fits(context: &egui::Context) -> bool {
        match WindowShape::of(context) {
            WindowShape::Large => true,
            WindowShape::Portrait => context.content_rect().height() >= MIN_HEIGHT_FOR_PANEL,
            WindowShape::Compact | WindowShape::Landscape => false,
        }
    }

    /// The button that opens the dialog, for a window that has no room for the panel.
    pub fn toolbar_button(&self, is_fleet_placed: bool) -> CommandButton {
        let label = if self.needs_a_name {
            say!("name-and-rules")
        } else {
            say!("the-rules")
        };
        self.open_dialog_button(Button::new(label), is_fleet_placed)
    }

    /// Makes a button open the dialog. It is the primary button while a name is needed, until the fleet is placed and
    /// Done becomes the next step.
    fn open_dialog_button(&self, button: Button, is_fleet_placed: bool) -> CommandButton {
        let is_next_step = self.needs_a_name && !is_fleet_placed;
        button
            .shortcut(Action::ShowIntroduction)
            .primary(is_next_step)
            .triggers(Navigate::Dialog(ActiveDialog::GuestIntroduction))
    }

    /// Draws a panel with the rules, which are cut to one sentence in a small window. If the guest has no name, the
    /// panel also has a button that asks for one.
    pub fn show_panel(&self, ui: &mut Ui, commands: &mut Commands, is_fleet_placed: bool) {
        panel(ui, |ui| {
            if WindowShape::of(ui).is_small() {
                let summary = say!("battle-about", opponent = say!("the-rules"), rules = self.terms.rules);
                TextStyle::BODY.show(ui, summary);
            } else {
                TextStyle::show_caption(ui, say!("the-rules"), theme::DIM_TEXT);
                self.show_rules(ui);
            }

            if self.needs_a_name {
                let ask_name = self.open_dialog_button(Button::new(say!("ask-name")), is_fleet_placed);
                ask_name.show(ui, commands);
            }
        });
    }

    /// Draws the board and fleet, and a sentence each on the spacing of ships, the turns, and who fires first.
    fn show_rules(&self, ui: &mut Ui) {
        let rules = &self.terms.rules;
        let spacing = match rules.fleet_rules.spacing {
            ShipSpacing::Touching => say!("touching-about"),
            ShipSpacing::Apart => say!("apart-about"),
        };
        let turns = match rules.turn {
            TurnRule::Single => say!("one-shot-about"),
            TurnRule::Extra => say!("extra-shot-about"),
            TurnRule::Salvo => say!("salvo-about"),
        };
        let first_shot = match self.terms.first {
            None => say!("toss-decides"),
            Some(PeerRole::Guest) => say!("you-begin"),
            Some(PeerRole::Host) => say!("friend-begins"),
        };

        layout::without_spacing(ui, Align::Min, |ui| {
            TextStyle::STRONG.show(ui, rules.fleet_rules.to_phrase());
            for sentence in [spacing, turns, first_shot] {
                TextStyle::DIM.show(ui, sentence);
            }
        });
    }
}

/// While the dialog is open, draws the rules, and above them a field for the guest's name if one is needed.
fn draw_introduction_dialog(mut page: Page, session: Res<FriendSession>, mut typed_name: Local<String>) {
    let Some(introduction) = GuestIntroduction::for_session(&session) else {
        page.commands.trigger(Navigate::Dialog(ActiveDialog::None));
        return;
    };

    // A gamepad cannot type.
    let asks_for_name = introduction.needs_a_name && !current_device(&page.context()).is_gamepad();
    let title = if asks_for_name {
        say!("ask-name")
    } else {
        say!("the-rules")
    };
    let close = Button::new(say!("close"))
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));

    page.show_dialog_with(title, vec![close], |ui, commands| {
        if asks_for_name {
            draw_name_row(ui, commands, &mut typed_name);
            TextStyle::SMALL.show(ui, say!("name-note", friend = introduction.host_name));
            TextStyle::show_caption(ui, say!("the-rules"), theme::DIM_TEXT);
        }
        introduction.show_rules(ui);
    });
}

/// Draws the name field and its Done button, and submits the name when either is used.
fn draw_name_row(ui: &mut Ui, commands: &mut Commands, typed_name: &mut String) {
    let entry = TextEntry {
        field_name: "name",
        hint: say!("your-name"),
        max_length: MAX_NAME_LENGTH,
        submit_button: Button::new(say!("done")),
    };
    let is_submitted = entry.show(ui, typed_name);
    if is_submitted && let Ok(name) = typed_name.parse() {
        commands.trigger(SubmitPlayerName(name));
        ui.ctx().request_repaint();
    }
}

/// When a name is submitted, gives it to the connection and closes the dialog. It goes into the settings too, so that
/// it is asked for only once.
fn on_submit_player_name(
    submitted: On<SubmitPlayerName>,
    session: Res<FriendSession>,
    mut settings: ResMut<CurrentSettings>,
    mut commands: Commands,
) {
    let SubmitPlayerName(name) = *submitted;
    session.connection().choose_name(name);
    settings.name = name;
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
