//! The buttons of the review's page, and the events by which they change the [`ReviewSession`].

use crate::window::app::states::{ActiveDialog, Mode, Navigate, Screen};
use crate::window::battle::friend::FriendSession;
use crate::window::battle::review_navigation::{LeaveReview, enter_mode_button};
use crate::window::battle::review_session::{ReviewOpenedFrom, ReviewSession};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::{HelpKind, Participant};

/// Adds the observers of this file's events.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_select_shot);
    app.add_observer(on_set_ships_visible);
}

/// Makes the review show the shot with this index among the reviewed seat's.
#[derive(Event)]
pub struct SelectShot(pub usize);

/// Reveals or hides the ships that were still afloat at the selected shot.
#[derive(Event)]
struct SetShipsVisible(bool);

/// Carries out a [`SelectShot`].
fn on_select_shot(selection: On<SelectShot>, mut review: ResMut<ReviewSession>) {
    review.selected_shot = selection.0;
}

/// Carries out a [`SetShipsVisible`].
fn on_set_ships_visible(visibility: On<SetShipsVisible>, mut review: ResMut<ReviewSession>) {
    review.shows_ships = visibility.0;
}

/// The button in the header that leaves the review.
pub fn exit_button(review: &ReviewSession) -> CommandButton {
    let label = match review.opened_from {
        ReviewOpenedFrom::CommandLine => say!("menu"),
        ReviewOpenedFrom::Ending(_) | ReviewOpenedFrom::Records => say!("back"),
    };
    Button::new(label).shortcut(Action::Back).triggers(LeaveReview)
}

/// The buttons that step to the previous shot, the next shot and the next mistake. One with nowhere to go is disabled.
pub fn navigation_buttons(review: &ReviewSession) -> Vec<CommandButton> {
    let step_button = |label: Phrase, shortcut: Action, target: Option<usize>| {
        Button::new(label)
            .shortcut(shortcut)
            .enabled(target.is_some())
            .triggers(SelectShot(target.unwrap_or(review.selected_shot)))
    };

    let previous = review.selected_shot.checked_sub(1);
    let has_next = review.selected_shot + 1 < review.reviewed_shots(review.reviewed_seat).len();
    let next = has_next.then_some(review.selected_shot + 1);
    vec![
        step_button(say!("previous"), Action::Move(Heading::West), previous),
        step_button(say!("next"), Action::Move(Heading::East), next),
        step_button(say!("next-mistake"), Action::NextMistake, review.next_mistake()),
    ]
}

/// The buttons for practice, revealing the ships, the other side's shots, How to play and, with a friend, the chat.
pub fn secondary_buttons(review: &ReviewSession, friend: Option<&FriendSession>) -> Vec<CommandButton> {
    let state = &review.battle.state;
    let seat = review.reviewed_seat;

    let count = review.lessons(seat).len();
    let practise = Button::new(say!("try-them-again", count))
        .shortcut(Action::Practise)
        .enabled(count > 0);
    let show_ships = Button::new(say!("show-ships"))
        .shortcut(Action::Help(HelpKind::Ships))
        .selected(review.shows_ships)
        .enabled(state.fleet(seat.other()).is_some());
    let other_side_label = match state.participant(seat.other()) {
        Participant::You => say!("your-shots"),
        side => say!("their-shots", side),
    };
    let other_side = Button::new(other_side_label)
        .shortcut(Action::ReviewOtherSide)
        .enabled(review.total_shots(seat.other()) > 0);
    let how_to_play = Button::new(say!("how-to-play")).shortcut(Action::HowToPlayInReview);

    let mut buttons = vec![
        enter_mode_button(practise, Mode::Practice, seat),
        show_ships.triggers(SetShipsVisible(!review.shows_ships)),
        enter_mode_button(other_side, Mode::Review, seat.other()),
        how_to_play.triggers(Navigate::To(Screen::HowToPlay)),
    ];

    let network = state.network.as_ref();
    let has_saved_chat = network.is_some_and(|network| !network.saved_game.chat().is_empty());
    if has_saved_chat || friend.is_some() {
        let chat = Button::new(say!("chat")).shortcut(Action::ChatInReview);
        buttons.push(chat.triggers(Navigate::Dialog(ActiveDialog::Chat)));
    }
    buttons
}
