//! What a guest is shown and asked while placing: the host's rules, and a name. Neither holds up the placing.

use super::FriendSession;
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
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, layout, text_field, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::net::letter::{GameTerms, PeerRole};
use dead_reckoning::net::player_text::{MAX_NAME_LENGTH, PlayerName};
use dead_reckoning::rules::options::{ShipSpacing, TurnRule};

/// An upright window that is lower than this has no room for the panel beside the ships.
const MIN_HEIGHT_FOR_PANEL: f32 = 800.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_submit_player_name);
    let is_open = in_state(ActiveDialog::GuestIntroduction).and_then(resource_exists::<FriendSession>);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_introduction_dialog.in_set(UiSet::Dialog).run_if(is_open),
    );
}

#[derive(Event)]
struct SubmitPlayerName(PlayerName);

/// The part of the placing page that is for a guest in the first game of a series.
pub struct GuestIntroduction<'a> {
    terms: &'a GameTerms,
    host_name: PlayerName,
    needs_a_name: bool,
}

impl<'a> GuestIntroduction<'a> {
    /// `None` for a host, who chose the rules, and in a rematch.
    pub fn for_session(friend: &'a FriendSession) -> Option<Self> {
        let view = &friend.snapshot;
        let terms = &view.saved_game()?.terms;
        let is_new_guest = view.role == PeerRole::Guest && terms.game == 0;
        is_new_guest.then(|| Self {
            terms,
            host_name: view.friend_name(),
            needs_a_name: view.needs_a_name,
        })
    }

    /// Where it does not, [`Self::tool`] joins the page's other buttons.
    pub fn panel_fits(context: &egui::Context) -> bool {
        match WindowShape::of(context) {
            WindowShape::Large => true,
            WindowShape::Portrait => context.content_rect().height() >= MIN_HEIGHT_FOR_PANEL,
            WindowShape::Compact | WindowShape::Landscape => false,
        }
    }

    pub fn toolbar_button(&self, is_fleet_placed: bool) -> CommandButton {
        let label = if self.needs_a_name {
            say!("name-and-rules")
        } else {
            say!("the-rules")
        };
        self.dialog_button(Button::new(label), is_fleet_placed)
    }

    /// Once the fleet is placed, the next step is Done, so this button is no longer the brass one.
    fn dialog_button(&self, button: Button, is_fleet_placed: bool) -> CommandButton {
        let is_next_step = self.needs_a_name && !is_fleet_placed;
        button
            .shortcut(Action::ShowIntroduction)
            .primary(is_next_step)
            .triggers(Navigate::Dialog(ActiveDialog::GuestIntroduction))
    }

    pub fn show_panel(&self, ui: &mut Ui, commands: &mut Commands, is_fleet_placed: bool) {
        panel(ui, |ui| {
            if WindowShape::of(ui).is_small() {
                TextStyle::BODY.show(
                    ui,
                    say!("battle-about", opponent = say!("the-rules"), rules = self.terms.rules),
                );
            } else {
                TextStyle::show_caption(ui, say!("the-rules"), theme::DIM_TEXT);
                self.show_rules(ui);
            }
            if self.needs_a_name {
                self.dialog_button(Button::new(say!("ask-name")), is_fleet_placed)
                    .show(ui, commands);
            }
        });
    }

    fn show_rules(&self, ui: &mut Ui) {
        let rules = &self.terms.rules;
        let spacing = match rules.fleet_rules.spacing {
            ShipSpacing::Touching => say!("about-touching"),
            ShipSpacing::Apart => say!("about-apart"),
        };
        let turn = match rules.turn {
            TurnRule::Single => say!("about-one-shot"),
            TurnRule::Extra => say!("about-extra-shot"),
            TurnRule::Salvo => say!("about-salvo"),
        };
        let first = match self.terms.first {
            None => say!("toss-decides"),
            Some(PeerRole::Guest) => say!("you-begin"),
            Some(PeerRole::Host) => say!("friend-begins"),
        };
        layout::without_spacing(ui, Align::Min, |ui| {
            TextStyle::STRONG.show(ui, rules.fleet_rules.to_phrase());
            for sentence in [spacing, turn, first] {
                TextStyle::DIM.show(ui, sentence);
            }
        });
    }
}

fn draw_introduction_dialog(mut page: Page, friend: Res<FriendSession>, mut typed: Local<String>) {
    let Some(introduction) = GuestIntroduction::for_session(&friend) else {
        return page.commands.trigger(Navigate::Dialog(ActiveDialog::None));
    };
    let asks = introduction.needs_a_name && !current_device(&page.context()).is_gamepad();
    let close = Button::new(say!("close"))
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let title = if asks { say!("ask-name") } else { say!("the-rules") };
    page.show_dialog_with(title, vec![close], |ui, commands| {
        if asks {
            draw_name_row(ui, commands, &mut typed);
            TextStyle::SMALL.show(ui, say!("name-note", friend = introduction.host_name));
            TextStyle::show_caption(ui, say!("the-rules"), theme::DIM_TEXT);
        }
        introduction.show_rules(ui);
    });
}

fn draw_name_row(ui: &mut Ui, commands: &mut Commands, typed: &mut String) {
    if ui.memory(|memory| memory.focused().is_none()) {
        text_field::request_focus(ui, "name");
    }
    let done = Button::new(say!("done")).shortcut_hint(Action::Confirm).primary(true);
    let mut is_done = false;
    let mut is_entered = false;
    let edit = |ui: &mut Ui| is_entered = text_field::show(ui, "name", typed, say!("your-name"), MAX_NAME_LENGTH);
    layout::split_row(ui, size::BUTTON_HEIGHT, |ui| is_done = done.show(ui), edit);
    if (is_done || is_entered)
        && let Ok(name) = typed.parse()
    {
        commands.trigger(SubmitPlayerName(name));
        ui.ctx().request_repaint();
    }
}

/// The name is kept in the settings too, so that it is asked for only once.
fn on_submit_player_name(
    name: On<SubmitPlayerName>,
    friend: Res<FriendSession>,
    mut preferences: ResMut<CurrentSettings>,
    mut commands: Commands,
) {
    friend.connection().choose_name(name.0);
    preferences.name = name.0;
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
