//! The screens, and the order of a frame.

use crate::store::position::Help;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<OnBoard>().add_sub_state::<Pause>();
    app.configure_sets(
        Update,
        (
            Step::Gather,
            Step::Input,
            Step::Computer,
            Step::Resolve,
            Step::Playback,
            Step::Compose,
            Step::Arrange,
            Step::Show,
        )
            .chain(),
    );
}

/// What happens in `Update`. Commands are obeyed before it, and egui draws after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Window events become gestures.
    Gather,
    /// Gestures become moves.
    Input,
    /// The computer moves, if it has finished thinking.
    Computer,
    /// The rules apply a move or refuse it, and the game is saved.
    Resolve,
    /// Outcomes are shown in turn, each when its shell lands.
    Playback,
    /// What the viewer may know becomes a scene.
    Compose,
    /// The scene is fitted to the window.
    Arrange,
    /// Cells, sprites, effects and sounds follow.
    Show,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    NewBattle,
    NewHunt,
    NewSail,
    Help,
    Records,
    Settings,
    Placing,
    Playing,
    GameOver,
    Review,
}

/// Spans the screens that show a board, so that the last board stays up at game over and through an undo.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OnBoard;

impl ComputedStates for OnBoard {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Placing | Screen::Playing | Screen::GameOver | Screen::Review).then_some(Self)
    }
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Placing | Screen::Playing)]
pub enum Pause {
    #[default]
    Off,
    On,
    /// Is this help worth the record?
    Asking(Help),
}

/// A run condition: a game's board is up, whether or not the game has ended.
pub fn in_game(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Playing | Screen::GameOver)
}
