//! The screens, the rooms, and the order of a frame.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Room>().add_sub_state::<Pause>();
    app.configure_sets(
        Update,
        (Step::Hold, Step::Gather, Step::Input, Step::Resolve, Step::Playback, Step::Show, Step::Dress).chain(),
    );
    app.add_observer(go).add_systems(OnEnter(Screen::GameOver), close_dialog);
}

/// What happens in `Update`. egui lays out the page after it, and the boards are then fitted to their places.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Whatever is not ready for input says so.
    Hold,
    /// What the devices did becomes actions.
    Gather,
    /// Actions become moves.
    Input,
    /// The rules apply a move or refuse it, and the game is saved.
    Resolve,
    /// Outcomes are shown in turn, each when its shell lands.
    Playback,
    /// What the viewer may know is put on the cells.
    Show,
    /// Sprites and sounds follow.
    Dress,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    NewBattle,
    /// Hosting and joining.
    Friend,
    FriendsRules,
    NewHunt,
    NewSail,
    /// Past days, and a friend's code.
    Puzzles,
    Help,
    Records,
    Settings,
    Languages,
    Playing,
    GameOver,
}

/// Which game is open. It stays open behind How to play and Settings. All that a room spawns goes when it is left.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Room {
    #[default]
    None,
    /// With a friend: the invitation, or the wait to be let in.
    Lobby,
    Placing,
    Battle,
    Review,
    /// The review's mistakes, to try again.
    Practice,
    Hunt,
    Sail,
    Editor,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing | Screen::GameOver)]
pub enum Pause {
    #[default]
    Off,
    On,
    /// Is this help worth the record?
    Asking,
    Resigning,
    /// A chart, in the editor.
    Deleting,
    /// The clipboard has refused a text, so it is shown instead.
    NotCopied,
    // The rest come only with a friend.
    Chatting,
    /// Someone asks to be let in.
    Knocking,
    /// A guest's name, and the host's rules.
    Introducing,
    /// The friend has declined a rematch.
    Declined,
}

/// A run condition: a room is on screen, whether or not its game has ended.
pub fn in_a_room(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Playing | Screen::GameOver)
}

/// A run condition: this room is on screen.
pub fn showing(wanted: Room) -> impl Fn(Res<State<Room>>, Res<State<Screen>>) -> bool + Clone {
    move |room, screen| **room == wanted && in_a_room(screen)
}

#[derive(Event, Clone, Copy)]
pub enum Go {
    To(Screen),
    /// To the page or the room that this one was opened from, or else to the menu.
    Back,
    Pause(Pause),
}

/// Only a line of chat still means something once the game is over.
fn close_dialog(pause: Option<Res<State<Pause>>>, mut next: ResMut<NextState<Pause>>) {
    if pause.is_some_and(|pause| !matches!(**pause, Pause::Off | Pause::Chatting)) {
        next.set(Pause::Off);
    }
}

fn go(
    go: On<Go>,
    (room, screen): (Res<State<Room>>, Res<State<Screen>>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_room: ResMut<NextState<Room>>,
    mut next_pause: ResMut<NextState<Pause>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A state changes at the start of the next frame.
    redraw.write(RequestRedraw);
    match *go {
        Go::Back if **screen == Screen::FriendsRules => next_screen.set(Screen::Friend),
        Go::Back if **screen == Screen::Languages => next_screen.set(Screen::Settings),
        Go::Back if **room != Room::None => next_screen.set(Screen::Playing),
        Go::Back | Go::To(Screen::Menu) => {
            next_screen.set(Screen::Menu);
            next_room.set(Room::None);
        }
        Go::To(screen @ (Screen::Friend | Screen::Records | Screen::NewSail)) => {
            next_screen.set(screen);
            next_room.set(Room::None);
        }
        Go::To(screen) => next_screen.set(screen),
        Go::Pause(pause) => next_pause.set(pause),
    }
}
