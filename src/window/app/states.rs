//! The screens, the rooms, and the order of a frame.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Mode>()
        .add_sub_state::<ActiveDialog>();
    app.configure_sets(
        Update,
        (
            FrameSet::Prepare,
            FrameSet::ReadInput,
            FrameSet::HandleInput,
            FrameSet::ApplyMoves,
            FrameSet::Animate,
            FrameSet::UpdateDisplay,
            FrameSet::SyncSprites,
        )
            .chain(),
    );
    app.add_observer(on_navigate)
        .add_systems(OnEnter(Screen::GameOver), close_dialog_at_game_over);
}

/// What happens in `Update`. egui lays out the page after it, and the boards are then fitted to their places.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Whatever is not ready for input says so.
    Prepare,
    /// What the devices did becomes actions.
    ReadInput,
    /// Actions become moves.
    HandleInput,
    /// The rules apply a move or refuse it, and the game is saved.
    ApplyMoves,
    /// Outcomes are shown in turn, each when its shell lands.
    Animate,
    /// What the viewer may know is put on the cells.
    UpdateDisplay,
    /// Sprites and sounds follow.
    SyncSprites,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    MainMenu,
    NewBattle,
    /// Hosting and joining.
    HostOrJoin,
    FriendGameRules,
    NewHunt,
    NewSail,
    /// Past days, and a friend's code.
    Puzzles,
    HowToPlay,
    Records,
    Settings,
    Languages,
    Playing,
    GameOver,
}

/// Which game is open. It stays open behind How to play and Settings. All that a room spawns goes when it is left.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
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
pub enum ActiveDialog {
    #[default]
    None,
    Pause,
    /// Is this help worth the record?
    ConfirmHelp,
    ConfirmResign,
    /// A chart, in the editor.
    ConfirmDeleteChart,
    /// The clipboard has refused a text, so it is shown instead.
    CopyFailed,
    // The rest come only with a friend.
    Chat,
    /// Someone asks to be let in.
    JoinRequest,
    /// A guest's name, and the host's rules.
    GuestIntroduction,
    /// The friend has declined a rematch.
    RematchDeclined,
}

/// A run condition: a room is on screen, whether or not its game has ended.
pub fn is_game_on_screen(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Playing | Screen::GameOver)
}

/// A run condition: this room is on screen.
pub fn is_showing_mode(wanted: Mode) -> impl Fn(Res<State<Mode>>, Res<State<Screen>>) -> bool + Clone {
    move |room, screen| **room == wanted && is_game_on_screen(screen)
}

#[derive(Event, Clone, Copy)]
pub enum Navigate {
    To(Screen),
    /// To the page or the room that this one was opened from, or else to the menu.
    Back,
    Dialog(ActiveDialog),
}

/// Only a line of chat still means something once the game is over.
fn close_dialog_at_game_over(pause: Option<Res<State<ActiveDialog>>>, mut next: ResMut<NextState<ActiveDialog>>) {
    if pause.is_some_and(|pause| !matches!(**pause, ActiveDialog::None | ActiveDialog::Chat)) {
        next.set(ActiveDialog::None);
    }
}

fn on_navigate(
    go: On<Navigate>,
    (room, screen): (Res<State<Mode>>, Res<State<Screen>>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_room: ResMut<NextState<Mode>>,
    mut next_pause: ResMut<NextState<ActiveDialog>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A state changes at the start of the next frame.
    redraw.write(RequestRedraw);
    match *go {
        Navigate::Back if **screen == Screen::FriendGameRules => next_screen.set(Screen::HostOrJoin),
        Navigate::Back if **screen == Screen::Languages => next_screen.set(Screen::Settings),
        Navigate::Back if **room != Mode::None => next_screen.set(Screen::Playing),
        Navigate::Back | Navigate::To(Screen::MainMenu) => {
            next_screen.set(Screen::MainMenu);
            next_room.set(Mode::None);
        }
        Navigate::To(screen @ (Screen::HostOrJoin | Screen::Records | Screen::NewSail)) => {
            next_screen.set(screen);
            next_room.set(Mode::None);
        }
        Navigate::To(screen) => next_screen.set(screen),
        Navigate::Dialog(pause) => next_pause.set(pause),
    }
}
