//! The Past games tab: a list of every saved game, with buttons to open, review, replay or delete the selected one.

use super::panes::{MIN_WIDE_LIST_WIDTH, draw_empty_message};
use crate::window::app::launch::Launch;
use crate::window::i18n::{Localize, Phrase, describe_category};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{controls, layout};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::day::Day;
use dead_reckoning::state::{GameHeader, Opponent};
use dead_reckoning::store::records::{RecordCategory, RecordEntry};
use dead_reckoning::store::storage::GameFileName;

/// The width, in points, from which a row of the list fits on two lines.
const MIN_WIDTH_FOR_TWO_LINES: f32 = 720.0;

/// The width of the column of buttons beside the list.
const BUTTON_COLUMN_WIDTH: ResponsiveSize = ResponsiveSize(
    size::LIST_SIDE_PANEL.large(),
    size::LIST_SIDE_PANEL.compact(),
    size::LANDSCAPE_SIDE_PANEL,
);

/// Something that a button does to the selected game.
#[derive(Clone, Copy)]
enum GameAction {
    /// Continues the game, or shows its ending.
    Open,
    Review,
    /// Starts a new game with the same seed.
    Replay,
    /// Asks whether to delete the game, or withdraws that question.
    ToggleDelete,
}

impl GameAction {
    /// The actions, in the order of their buttons.
    const ALL: [Self; 4] = [Self::Open, Self::Review, Self::Replay, Self::ToggleDelete];
}

/// The selected game, with the facts that decide what its buttons look like.
struct SelectedGame<'a> {
    entry: &'a RecordEntry,
    /// Whether Delete has been pressed, and waits to be confirmed.
    is_delete_pending: bool,
    /// Whether the game was played with a friend on another machine. Such a game cannot be replayed.
    is_with_friend: bool,
    /// Whether Replay is disabled because it would reveal the game's hidden ships. A note then says so.
    is_replay_withheld: bool,
}

/// What the player did with the selected game's buttons in this frame.
struct ButtonResponse {
    action: Option<GameAction>,
    is_delete_confirmed: bool,
}

/// Draws the tab. Returns the file of a game whose deletion the player has just confirmed.
pub fn draw_tab(
    ui: &mut Ui,
    commands: &mut Commands,
    entries: &[RecordEntry],
    selected_row: &mut usize,
    row_to_delete: &mut Option<usize>,
) -> Option<GameFileName> {
    if entries.is_empty() {
        draw_empty_message(ui, say!("no-past-games"));
        return None;
    }

    // The list is shorter after a deletion.
    *selected_row = (*selected_row).min(entries.len() - 1);
    if *row_to_delete != Some(*selected_row) {
        *row_to_delete = None;
    }

    let entry = &entries[*selected_row];
    let shape = WindowShape::of(ui);
    let game = SelectedGame::new(entry, row_to_delete.is_some(), shape);
    let response = if shape == WindowShape::Portrait {
        game.draw_buttons_under_list(ui)
    } else {
        game.draw_buttons_beside_list(ui)
    };
    match response.action {
        Some(GameAction::Open) => commands.trigger(Launch::Continue(entry.file_name.clone())),
        Some(GameAction::Review) => commands.trigger(Launch::Review(entry.file_name.clone())),
        Some(GameAction::Replay) => commands.trigger(Launch::Replay(entry.file_name.clone())),
        Some(GameAction::ToggleDelete) if game.is_delete_pending => *row_to_delete = None,
        Some(GameAction::ToggleDelete) => *row_to_delete = Some(*selected_row),
        None => {}
    }

    draw_game_list(ui, entries, selected_row);

    if response.is_delete_confirmed && row_to_delete.is_some() {
        *row_to_delete = None;
        return Some(entry.file_name.clone());
    }
    None
}

impl<'a> SelectedGame<'a> {
    fn new(entry: &'a RecordEntry, is_delete_pending: bool, shape: WindowShape) -> Self {
        let is_with_friend = matches!(entry.category, RecordCategory::Battle(Opponent::Friend(_), _));
        let would_reveal_ships = entry.has_hidden_ships && entry.header.daily.is_none() && !is_with_friend;
        Self {
            entry,
            is_delete_pending,
            is_with_friend,
            // A portrait window has no room for the note. There the button stays enabled, and pressing it gives a
            // refusal that says why.
            is_replay_withheld: would_reveal_ships && shape != WindowShape::Portrait,
        }
    }

    fn button(&self, action: GameAction) -> Button {
        match action {
            GameAction::Open => {
                let label = if self.entry.can_continue {
                    say!("continue")
                } else {
                    say!("see-ending")
                };
                Button::new(label).shortcut(Action::ContinueSavedGame).primary(true)
            }
            GameAction::Review => Button::new(say!("review"))
                .shortcut(Action::Review)
                .enabled(self.entry.can_review),
            GameAction::Replay => Button::new(say!("replay-seed"))
                .shortcut(Action::Replay)
                .enabled(!self.is_replay_withheld && !self.is_with_friend),
            GameAction::ToggleDelete => {
                // Keep it takes the very place of Delete, so that a double tap deletes nothing.
                let label = if self.is_delete_pending {
                    say!("keep-it")
                } else {
                    say!("delete")
                };
                Button::new(label).shortcut(Action::Clear)
            }
        }
    }

    /// Draws the buttons along the bottom of a portrait window. The question about deleting goes above them, so that
    /// they do not move when it appears.
    fn draw_buttons_under_list(&self, ui: &mut Ui) -> ButtonResponse {
        let buttons = GameAction::ALL.map(|action| self.button(action));
        let buttons_height = ResponsiveSize::fixed(ButtonLayout::Rows.height(ui, &buttons));
        let pressed = edge_strip(ui, Edge::Bottom, buttons_height, |ui| {
            ButtonLayout::Rows.show_buttons(ui, &buttons)
        });

        // The strip is there even when it is empty, so that the widgets after it keep their automatic ids.
        let question_height = if self.is_delete_pending {
            size::BUTTON_HEIGHT
        } else {
            0.0
        };
        let mut is_delete_confirmed = false;
        edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(question_height), |ui| {
            if self.is_delete_pending {
                let draw_button = |ui: &mut Ui| is_delete_confirmed = confirm_delete_button().show(ui);
                layout::split_row(ui, size::BUTTON_HEIGHT, draw_button, draw_delete_warning);
            }
        });

        ButtonResponse {
            action: pressed.map(|index| GameAction::ALL[index]),
            is_delete_confirmed,
        }
    }

    /// Draws the buttons at the right of the page. Under them goes the question about deleting, or else any note on why
    /// Replay is disabled.
    fn draw_buttons_beside_list(&self, ui: &mut Ui) -> ButtonResponse {
        let buttons = GameAction::ALL.map(|action| self.button(action));
        edge_strip(ui, Edge::Right, BUTTON_COLUMN_WIDTH, |ui| {
            let pressed = ButtonLayout::for_side_panel(ui).show_buttons(ui, &buttons);

            let mut is_delete_confirmed = false;
            if self.is_delete_pending {
                draw_delete_warning(ui);
                is_delete_confirmed = confirm_delete_button().show(ui);
            } else if self.is_replay_withheld {
                TextStyle::SMALL.show(ui, say!("why-no-replay"));
            }

            ButtonResponse {
                action: pressed.map(|index| GameAction::ALL[index]),
                is_delete_confirmed,
            }
        })
    }
}

fn draw_delete_warning(ui: &mut Ui) {
    TextStyle::BODY.show(ui, say!("delete-warning"));
}

fn confirm_delete_button() -> Button {
    Button::new(say!("delete-for-good")).shortcut(Action::ConfirmIrreversible)
}

/// Fills the remaining space with the list of games. The narrower it is, the more lines each row has.
fn draw_game_list(ui: &mut Ui, entries: &[RecordEntry], selected_row: &mut usize) {
    let width = ui.available_width();
    let lines_per_row = if width < MIN_WIDE_LIST_WIDTH {
        4
    } else if width < MIN_WIDTH_FOR_TWO_LINES {
        3
    } else {
        2
    };
    controls::selectable_list(ui, entries.len(), lines_per_row, selected_row, |ui, index| {
        draw_game_row(ui, &entries[index], lines_per_row);
    });
}

/// Draws which game an entry is and how it stands, and under that its options and when it began.
fn draw_game_row(ui: &mut Ui, entry: &RecordEntry, line_count: u8) {
    let status = if entry.is_over {
        entry.status.to_phrase()
    } else if entry.header.abandoned {
        say!("abandoned", standing = entry.status)
    } else {
        say!("unfinished", standing = entry.status)
    };
    controls::left_right_line(ui, TextStyle::STRONG, entry.category.kind().to_phrase(), status);

    let description = describe_category(&entry.category, &entry.chart_title);
    let date = date_with_notes(&entry.header);
    if line_count == 2 {
        controls::left_right_line(ui, TextStyle::SMALL, description, date);
    } else {
        TextStyle::SMALL.show_one_line(ui, date);
        TextStyle::SMALL.show_truncated(ui, description);
    }
}

/// When a game began, with a note if it had help or a seed that the player chose.
fn date_with_notes(header: &GameHeader) -> Phrase {
    let start = header.local_start_time();
    let hour = format!("{:02}", start.hour());
    let minute = format!("{:02}", start.minute());
    let time = say!("time-of-day", hour, minute);
    let date = say!("date", day = Day(start.date()), time);

    let had_help = !header.help.is_empty();
    let has_chosen_seed = header.has_chosen_seed();
    if had_help && has_chosen_seed {
        say!("with-help-and-seed", date)
    } else if had_help {
        say!("with-help", date)
    } else if has_chosen_seed {
        say!("with-seed", date)
    } else {
        date
    }
}
