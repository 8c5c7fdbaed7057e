//! The window's three Bevy states, the event that moves between them, and the order of the systems in a frame.
//!
//! [`Screen`] is the page that is shown, [`Mode`] is the game that is open, and [`ActiveDialog`] is the dialog over it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

/// Adds the states and the handling of [`Navigate`], and puts the [`FrameSet`]s in order.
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

/// The stages of `Update`, in the order in which they run. After them egui lays out the page, and the boards are then
/// fitted to their places on it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// What input depends on is brought up to date, and whatever is not ready for input blocks it.
    Prepare,
    /// The events of the devices become `Actions`.
    ReadInput,
    /// The actions become moves.
    HandleInput,
    /// The rules apply a move or refuse it, and the game is saved.
    ApplyMoves,
    /// The outcomes of moves are revealed in turn, each when its animation ends.
    Animate,
    /// What the viewer may know is put on the cells, as components. Anything else that must follow this frame's moves,
    /// such as an announcement, runs here too.
    UpdateDisplay,
    /// Sprites are made to match those components, and sounds are played.
    SyncSprites,
}

/// The page that fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    MainMenu,
    /// The options for a new Battle.
    NewBattle,
    /// The page for hosting or joining a game with a friend.
    HostOrJoin,
    /// The rules of a game that is about to be hosted.
    FriendGameRules,
    /// The options for a new Hunt.
    NewHunt,
    /// The choice of a chart to sail.
    NewSail,
    /// The daily puzzles of past days, and the field for a friend's share code.
    Puzzles,
    HowToPlay,
    Records,
    Settings,
    Languages,
    /// Whatever [`Mode`] is open.
    Playing,
    /// The open game, with its result.
    GameOver,
}

/// The game, or the editor, that is open. It stays open behind How to play and Settings.
///
/// All that a mode spawns is despawned when the mode is left.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    None,
    /// A game with a friend has not begun: the host's invitation is shown, or the guest waits to be admitted.
    Lobby,
    /// The ships of a Battle are being placed.
    Placing,
    Battle,
    /// A finished Battle is being reviewed.
    Review,
    /// The mistakes that a review found are being tried again.
    Practice,
    Hunt,
    Sail,
    /// A chart for Sail is being edited.
    Editor,
}

/// The dialog that is open over a game. This state exists only while a mode is on screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing | Screen::GameOver)]
pub enum ActiveDialog {
    #[default]
    None,
    /// The pause menu. `board/dialogs.rs` draws the usual one, and a Battle draws its own, with Resign.
    Pause,
    /// Asks whether to take help that would keep the game from setting a record.
    ConfirmHelp,
    /// Asks whether to resign a Battle. `battle/pause.rs` draws it, or with a friend `battle/friend/dialogs.rs`.
    ConfirmResign,
    /// The title and size of the chart that is open in the editor.
    ChartDetails,
    /// Asks whether to delete the chart that is open in the editor.
    ConfirmDeleteChart,
    /// Shows a text that the clipboard did not take.
    CopyFailed,

    // The rest appear only in a game with a friend.
    Chat,
    /// Asks the host whether to admit a guest.
    JoinRequest,
    /// Asks a guest for a name, and shows the host's rules.
    GuestIntroduction,
    /// Says that the friend has declined a rematch.
    RematchDeclined,
}

/// A run condition: a mode is on screen, whether or not its game has ended.
pub fn is_game_on_screen(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Playing | Screen::GameOver)
}

/// A run condition: this mode is open, and is not hidden behind a page such as Settings.
pub fn is_showing_mode(wanted: Mode) -> impl Fn(Res<State<Mode>>, Res<State<Screen>>) -> bool + Clone {
    move |mode, screen| **mode == wanted && is_game_on_screen(screen)
}

/// A request to show another screen or dialog, from the next frame on. To open a game, trigger `Launch` instead.
#[derive(Event, Clone, Copy)]
pub enum Navigate {
    To(Screen),
    /// Returns to the page or the game that this screen was opened from, or else to the main menu.
    Back,
    /// Opens a dialog, or with [`ActiveDialog::None`] closes the one that is open.
    Dialog(ActiveDialog),
}

/// Closes any dialog when a game ends, except the chat, which is the only one that still means something.
fn close_dialog_at_game_over(
    dialog: Option<Res<State<ActiveDialog>>>,
    mut next_dialog: ResMut<NextState<ActiveDialog>>,
) {
    let Some(dialog) = dialog else { return };
    if !matches!(**dialog, ActiveDialog::None | ActiveDialog::Chat) {
        next_dialog.set(ActiveDialog::None);
    }
}

/// Sets the next states when [`Navigate`] is triggered.
fn on_navigate(
    navigate: On<Navigate>,
    mode: Res<State<Mode>>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut next_dialog: ResMut<NextState<ActiveDialog>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A state changes at the start of the next frame, so there must be one.
    redraw.write(RequestRedraw);

    match *navigate {
        Navigate::To(destination) => {
            next_screen.set(destination);
            if closes_open_game(destination) {
                next_mode.set(Mode::None);
            }
        }
        Navigate::Back => {
            let destination = previous_screen(**screen, **mode);
            next_screen.set(destination);
            if destination == Screen::MainMenu {
                next_mode.set(Mode::None);
            }
        }
        Navigate::Dialog(dialog) => next_dialog.set(dialog),
    }
}

/// Whether going to this screen closes the open game. Any other page is shown in front of the game.
fn closes_open_game(destination: Screen) -> bool {
    matches!(
        destination,
        Screen::MainMenu | Screen::HostOrJoin | Screen::Records | Screen::NewSail
    )
}

/// The screen that [`Navigate::Back`] leads to.
fn previous_screen(screen: Screen, mode: Mode) -> Screen {
    match screen {
        Screen::FriendGameRules => Screen::HostOrJoin,
        Screen::Languages => Screen::Settings,
        _ if mode != Mode::None => Screen::Playing,
        _ => Screen::MainMenu,
    }
}
