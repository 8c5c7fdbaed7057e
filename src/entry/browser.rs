//! The game as a page: what `web/site/main.js` and its worker call.

use super::{GameCommandError, start_game};
use crate::window::{self, MessageArg, MessageValue, WindowOptions};
use clap::Parser;
use dead_reckoning::cli::{Cli, CliCommand, GameCommand};
use dead_reckoning::language::Language;
use dead_reckoning::net::link::InviteLink;
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::friend::{ConnectError, ConnectRequest, is_own_invitation};
use dead_reckoning::play::worker_tasks::{self, JsonSteps};
use dead_reckoning::play::{GamePlan, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use dead_reckoning::store::loading::StoredGame;
use dead_reckoning::store::seat_keys::has_seat_key;
use dead_reckoning::store::storage::GameFileName;
use wasm_bindgen::prelude::*;

/// `words` are those of a command line, `link` is the page's address if that is an invitation, and `open_game` is the one
/// that this tab had open before it was reloaded, perhaps in its review. It throws the reason why it cannot start.
#[wasm_bindgen]
pub fn play(
    words: Vec<String>,
    link: Option<String>,
    open_game: Option<String>,
    in_review: bool,
) -> Result<(), String> {
    let words = ["dead-reckoning".into()]
        .into_iter()
        .chain(words.iter().map(|word| sanitize(word)));
    let (cli, store) = (Cli::try_parse_from(words).map_err(error_text)?, Store::open());
    let stored = open_game.and_then(|id| store.load_game(GameFileName(id.into())).ok());
    let opening = match stored {
        Some(game) => scene_for_reloaded_game(game, in_review, &store),
        None => scene_for_command(cli.command, link, &store),
    };
    let opening = opening.map_err(|reason| reason.translate(window::preferred_language(cli.language, &store)))?;
    if let (true, StartScene::Game(StartedGame::Friend(line), _)) = (cli.transcript, &opening) {
        line.snapshot()
            .invite_event()
            .iter()
            .for_each(|invitation| window::print(&invitation.to_string()));
    }
    let options = WindowOptions {
        language: cli.language,
        transcript: cli.transcript,
        frame_log: cli.frame_log,
    };
    window::run(opening, options, &store).map_err(error_text)
}

/// Why an invitation that was pasted into an open tab cannot be followed, if it cannot. `language` is the page's tag.
#[wasm_bindgen(js_name = whyNotJoin)]
pub fn why_not_join(link: &str, language: &str) -> Option<String> {
    let reason = match link.parse::<InviteLink>() {
        Err(fault) => to_message(fault),
        Ok(link) if is_own_invitation(&link, &Store::open()) => to_message(ConnectError::OwnInvitation),
        Ok(_) => return None,
    };
    Some(reason.translate(Language::from_locale(language).unwrap_or(Language::ENGLISH)))
}

fn scene_for_reloaded_game(game: StoredGame, in_review: bool, store: &Store) -> Result<StartScene, MessageValue> {
    if in_review {
        store.set_current_game_file(Some(&game.file));
        let battle = FinishedBattle::new(&game.header, game.state).map_err(to_message)?;
        return Ok(StartScene::Review(battle.into(), Seat::First));
    }
    // A friend may still be there for a rematch.
    let start = if has_seat_key(&game.state) {
        StartedGame::resume(game, store)
    } else {
        StartedGame::resume_or_show_ending(game, store)
    };
    Ok(StartScene::Game(start.map_err(to_message)?, ShipVisibility::Hidden))
}

fn error_text(cause: impl ToString) -> String {
    cause.to_string()
}

fn to_message(reason: impl MessageArg) -> MessageValue {
    reason.to_value()
}

/// What is wrong with a link is said in the player's language. A command line is English, and so are its faults.
fn scene_for_command(
    command: Option<CliCommand>,
    link: Option<String>,
    store: &Store,
) -> Result<StartScene, MessageValue> {
    // Sites that pass a link on may add a fragment of their own, and only a Battle has any use for one.
    let meeting = match (&command, link) {
        (None | Some(CliCommand::Game(GameCommand::Battle { .. })), Some(link)) => {
            Some(ConnectRequest::Join(link.parse::<InviteLink>().map_err(to_message)?))
        }
        _ => None,
    };
    match (command, meeting) {
        (None, None) => Ok(StartScene::Menu),
        (None, Some(meeting)) => {
            let plan = GamePlan::Friend(meeting.into(), store.load_settings().name);
            Ok(StartScene::Game(
                plan.start(None, store).map_err(to_message)?,
                ShipVisibility::Hidden,
            ))
        }
        (Some(CliCommand::Game(mut command)), meeting) if is_supported_in_browser(&command) => {
            command.clear_seed_for_friend_game(meeting.is_some());
            match start_game(command, meeting, store) {
                Ok((start, ships)) => Ok(StartScene::Game(start, ships)),
                Err(GameCommandError::InvalidCode(reason)) => Err(to_message(reason)),
                Err(GameCommandError::Start(reason)) => Err(to_message(reason)),
                Err(reason) => Err(to_message(reason.to_string())),
            }
        }
        (
            Some(CliCommand::Review {
                file: None,
                text: false,
                player,
            }),
            _,
        ) => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            Ok(StartScene::Review(
                FinishedBattle::load_for_review(None, seat, store)
                    .map_err(to_message)?
                    .into(),
                seat,
            ))
        }
        (Some(CliCommand::Edit { file: None }), _) => Ok(StartScene::Editor(
            ChartEditor::new(store, None, Default::default()).into(),
        )),
        _ => Err(to_message(
            "that command needs a terminal or a file, so it works only in the game on a computer",
        )),
    }
}

fn is_supported_in_browser(command: &GameCommand) -> bool {
    let solves = matches!(command, GameCommand::Sail { solve: true, .. });
    !command.game_args().text && !solves && matches!(command.nearby_mode(), Ok(None))
}

/// An errand in the worker.
#[wasm_bindgen]
pub struct Errand(JsonSteps);

#[wasm_bindgen]
impl Errand {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        worker_tasks::run_json_request(request).map(Self).map_err(error_text)
    }

    /// Its finding, which is empty for a step that has none. `None` when there are no more steps.
    pub fn step(&mut self) -> Option<String> {
        self.0.next().map(Option::unwrap_or_default)
    }
}
