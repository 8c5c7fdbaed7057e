//! Finds a finished hunt or voyage to review. An unfinished one is refused, because a review would help to finish it.

use crate::rules::hunt::Hunt;
use crate::rules::strings::sanitize;
use crate::state::{GameKind, GameState, SailState};
use crate::store::Store;
use crate::store::loading::load_game_file;
use crate::text::ExitReason;
use std::path::Path;

/// The Sonar or Logic hunt in the file, or with no file the newest that is finished.
pub fn load_hunt(file: Option<&Path>, store: &Store) -> Result<Hunt, ExitReason> {
    let finished_hunt = |state| match state {
        GameState::Hunt(hunt) if hunt.variant().has_buoys() && hunt.is_game_over() => Some(hunt),
        _ => None,
    };
    load(
        file,
        GameKind::Hunt,
        store,
        finished_hunt,
        "finished game of Sonar or Logic",
    )
}

/// The voyage in the file, or with no file the newest that has been won.
pub fn load_voyage(file: Option<&Path>, store: &Store) -> Result<SailState, ExitReason> {
    let finished_voyage = |state| match state {
        GameState::Sail(voyage) if voyage.par.is_some() && voyage.sail.ship().is_safe() => Some(voyage),
        _ => None,
    };
    load(file, GameKind::Sail, store, finished_voyage, "finished voyage")
}

/// The game in the file, or the newest of its kind that `accept` takes. `description` names such a game in an error.
fn load<T>(
    file: Option<&Path>,
    kind: GameKind,
    store: &Store,
    accept: impl Fn(GameState) -> Option<T>,
    description: &str,
) -> Result<T, ExitReason> {
    let Some(path) = file else {
        let newest = store.games(Some(kind)).find_map(|game| accept(game.state));
        return newest.ok_or_else(|| ExitReason::Failed(format!("there is no {description} to review")));
    };
    let game = load_game_file(path).map_err(|error| ExitReason::Failed(sanitize(&error.to_string())))?;
    accept(game.state).ok_or_else(|| ExitReason::Failed(format!("this is not a {description}")))
}
