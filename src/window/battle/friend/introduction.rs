//! What a guest is shown and asked while placing: the host's rules, and a name. Neither holds up the placing.

use super::Friend;
use crate::window::input::Action;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Go, Pause};
use crate::window::ui::button::Button;
use crate::window::ui::keys::device;
use crate::window::ui::layout::panel;
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, field, layout, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::net::letter::{Role, Terms};
use dead_reckoning::net::names::{LONGEST_NAME, Name};
use dead_reckoning::rules::options::{Spacing, TurnRule};

/// An upright window that is lower than this has no room for the panel beside the ships.
const HEIGHT_FOR_THE_PANEL: f32 = 800.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(give_name);
    let is_open = in_state(Pause::Introducing).and_then(resource_exists::<Friend>);
    app.add_systems(EguiPrimaryContextPass, draw_dialog.in_set(Layer::Dialog).run_if(is_open));
}

#[derive(Event)]
struct GiveName(Name);

/// The part of the placing page that is for a guest in the first game of a series.
pub struct Introduction<'a> {
    terms: &'a Terms,
    host: Name,
    needs_a_name: bool,
}

impl<'a> Introduction<'a> {
    /// `None` for a host, who chose the rules, and in a rematch.
    pub fn of(friend: &'a Friend) -> Option<Self> {
        let view = &friend.view;
        let terms = &view.papers()?.terms;
        let is_new_guest = view.role == Role::Guest && terms.game == 0;
        is_new_guest.then(|| Self { terms, host: view.friend(), needs_a_name: view.needs_a_name })
    }

    /// Where it does not, [`Self::tool`] joins the page's other buttons.
    pub fn panel_fits(context: &egui::Context) -> bool {
        match Shape::of(context) {
            Shape::Roomy => true,
            Shape::Tall => context.content_rect().height() >= HEIGHT_FOR_THE_PANEL,
            Shape::Compact | Shape::Short => false,
        }
    }

    pub fn tool(&self, is_fleet_placed: bool) -> Tool {
        let label = if self.needs_a_name { say!("name-and-rules") } else { say!("the-rules") };
        self.opens_dialog(Button::new(label), is_fleet_placed)
    }

    /// Once the fleet is placed, the next step is Done, so this button is no longer the brass one.
    fn opens_dialog(&self, button: Button, is_fleet_placed: bool) -> Tool {
        let is_next_step = self.needs_a_name && !is_fleet_placed;
        button.key(Action::Introduce).brass(is_next_step).triggers(Go::Pause(Pause::Introducing))
    }

    pub fn show_panel(&self, ui: &mut Ui, commands: &mut Commands, is_fleet_placed: bool) {
        panel(ui, |ui| {
            if Shape::of(ui).is_small() {
                Text::BODY.show(ui, say!("battle-about", opponent = say!("the-rules"), rules = self.terms.rules));
            } else {
                Text::caption(ui, say!("the-rules"), theme::DIM);
                self.show_rules(ui);
            }
            if self.needs_a_name {
                self.opens_dialog(Button::new(say!("ask-name")), is_fleet_placed).show(ui, commands);
            }
        });
    }

    fn show_rules(&self, ui: &mut Ui) {
        let rules = &self.terms.rules;
        let spacing = match rules.waters.spacing {
            Spacing::Touching => say!("about-touching"),
            Spacing::Apart => say!("about-apart"),
        };
        let turn = match rules.turn {
            TurnRule::Single => say!("about-one-shot"),
            TurnRule::Extra => say!("about-extra-shot"),
            TurnRule::Salvo => say!("about-salvo"),
        };
        let first = match self.terms.first {
            None => say!("toss-decides"),
            Some(Role::Guest) => say!("you-begin"),
            Some(Role::Host) => say!("friend-begins"),
        };
        layout::tight(ui, Align::Min, |ui| {
            Text::STRONG.show(ui, rules.waters.words());
            for sentence in [spacing, turn, first] {
                Text::DIM.show(ui, sentence);
            }
        });
    }
}

fn draw_dialog(mut page: Page, friend: Res<Friend>, mut typed: Local<String>) {
    let Some(introduction) = Introduction::of(&friend) else { return page.commands.trigger(Go::Pause(Pause::Off)) };
    let asks = introduction.needs_a_name && !device(&page.context()).is_pad();
    let close = Button::new(say!("close")).key(Action::Back).triggers(Go::Pause(Pause::Off));
    let title = if asks { say!("ask-name") } else { say!("the-rules") };
    page.dialog_with(title, vec![close], |ui, commands| {
        if asks {
            name_row(ui, commands, &mut typed);
            Text::SMALL.show(ui, say!("name-note", friend = introduction.host));
            Text::caption(ui, say!("the-rules"), theme::DIM);
        }
        introduction.show_rules(ui);
    });
}

fn name_row(ui: &mut Ui, commands: &mut Commands, typed: &mut String) {
    if ui.memory(|memory| memory.focused().is_none()) {
        field::focus(ui, "name");
    }
    let done = Button::new(say!("done")).cap(Action::Confirm).brass(true);
    let mut is_done = false;
    let mut is_entered = false;
    let edit = |ui: &mut Ui| is_entered = field::show(ui, "name", typed, say!("your-name"), LONGEST_NAME);
    layout::row(ui, size::BUTTON, |ui| is_done = done.show(ui), edit);
    if (is_done || is_entered)
        && let Ok(name) = typed.parse()
    {
        commands.trigger(GiveName(name));
        ui.ctx().request_repaint();
    }
}

/// The name is kept in the settings too, so that it is asked for only once.
fn give_name(name: On<GiveName>, friend: Res<Friend>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    friend.line().choose_name(name.0);
    preferences.name = name.0;
    commands.trigger(Go::Pause(Pause::Off));
}
