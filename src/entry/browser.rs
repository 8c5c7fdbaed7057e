//! The browser entry point: the functions and the class that `web/site/main.js` and `web/site/worker.js` call.
//!
//! `web/site/game.d.ts` declares them for JavaScript, and must be kept in step with this file.

use super::{CommandGame, GameCommandError, start_game};
use crate::window::{self, MessageArg, MessageValue, WindowOptions};
use clap::Parser;
use dead_reckoning::cli::{Cli, CliCommand, GameCommand};
use dead_reckoning::language::Language;
use dead_reckoning::net::link::InviteLink;
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::friend::{ConnectError, ConnectRequest, is_own_invitation};
use dead_reckoning::play::worker_tasks::{self, JsonSteps, TaskStep};
use dead_reckoning::play::{GamePlan, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use dead_reckoning::store::loading::StoredGame;
use dead_reckoning::store::seat_keys::has_seat_key;
use dead_reckoning::store::storage::GameFileName;
use wasm_bindgen::prelude::*;

/// Starts the game in the page's canvas. In JavaScript it throws the reason, as a string, if the game cannot start.
///
/// - `args` are the arguments of a command line, without the program's name.
/// - `link` is the page's address, if that is an invitation.
/// - `open_game` is the file name of the game that this tab had open before it was reloaded.
/// - `in_review` says whether the tab was showing the review of that game.
#[wasm_bindgen]
pub fn play(args: Vec<String>, link: Option<String>, open_game: Option<String>, in_review: bool) -> Result<(), String> {
    let mut command_line = vec![String::from("dead-reckoning")];
    for arg in &args {
        command_line.push(sanitize(arg));
    }
    let cli = Cli::try_parse_from(command_line).map_err(error_text)?;
    let store = Store::open();

    let reloaded_game = open_game.and_then(|name| store.load_game(GameFileName(name.into())).ok());
    let scene = match reloaded_game {
        Some(game) if in_review => scene_for_reloaded_review(game, &store),
        Some(game) => scene_for_reloaded_game(game, &store),
        None => scene_for_command(cli.command, link, &store),
    };
    let scene = scene.map_err(|reason| reason.translate(window::preferred_language(cli.language, &store)))?;

    if cli.transcript
        && let StartScene::Game(StartedGame::Friend(connection), _) = &scene
        && let Some(invitation) = connection.snapshot().invite_event()
    {
        window::print_to_stdout(&invitation.to_string());
    }

    let options = WindowOptions {
        language: cli.language,
        transcript: cli.transcript,
        frame_log: cli.frame_log,
    };
    window::run(scene, options, &store).map_err(error_text)
}

/// Why an invitation that was pasted into an open tab cannot be followed, or `None` if it can. The reason is in
/// `language`, which is the page's language tag.
#[wasm_bindgen(js_name = whyNotJoin)]
pub fn why_not_join(link: &str, language: &str) -> Option<String> {
    let reason = match link.parse::<InviteLink>() {
        Err(error) => to_message(error),
        Ok(link) if is_own_invitation(&link, &Store::open()) => to_message(ConnectError::OwnInvitation),
        Ok(_) => return None,
    };
    let language = Language::from_locale(language).unwrap_or(Language::ENGLISH);
    Some(reason.translate(language))
}

/// Reopens the review that the tab was showing before it was reloaded.
fn scene_for_reloaded_review(game: StoredGame, store: &Store) -> Result<StartScene, MessageValue> {
    store.set_current_game_file(Some(&game.file));
    let battle = FinishedBattle::new(&game.header, game.state).map_err(to_message)?;
    Ok(StartScene::Review(Box::new(battle), Seat::First))
}

/// Reopens the game that the tab was showing before it was reloaded.
fn scene_for_reloaded_game(game: StoredGame, store: &Store) -> Result<StartScene, MessageValue> {
    // A game with a friend reconnects even if it is over, because the friend may still be there for a rematch.
    let started = if has_seat_key(&game.state) {
        StartedGame::resume(game, store)
    } else {
        StartedGame::resume_or_show_ending(game, store)
    };
    Ok(StartScene::Game(started.map_err(to_message)?, ShipVisibility::Hidden))
}

/// Starts what the page's address asks for, by a command, an invitation or both.
///
/// An error in a link is given in the player's language. A command line is English, and so are its errors.
fn scene_for_command(
    command: Option<CliCommand>,
    link: Option<String>,
    store: &Store,
) -> Result<StartScene, MessageValue> {
    // Sites that pass a link on may add a fragment of their own, and only a Battle has any use for one.
    let accepts_invitation = matches!(command, None | Some(CliCommand::Game(GameCommand::Battle { .. })));
    let connect_request = if accepts_invitation && let Some(link) = link {
        let link = link.parse::<InviteLink>().map_err(to_message)?;
        Some(ConnectRequest::Join(link))
    } else {
        None
    };

    match command {
        None => match connect_request {
            Some(request) => scene_for_invitation(request, store),
            None => Ok(StartScene::Menu),
        },
        Some(CliCommand::Game(command)) if is_supported_in_browser(&command) => {
            scene_for_game_command(command, connect_request, store)
        }
        Some(CliCommand::Review {
            file: None,
            text: false,
            hunt: false,
            sail: false,
            player,
        }) => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            let battle = FinishedBattle::load_for_review(None, seat, store).map_err(to_message)?;
            Ok(StartScene::Review(Box::new(battle), seat))
        }
        Some(CliCommand::Edit { file: None }) => {
            let editor = ChartEditor::new(store, None, ChartDraft::default());
            Ok(StartScene::Editor(Box::new(editor)))
        }
        Some(_) => Err(to_message(
            "that command needs a terminal or a file, so it works only in the game on a computer",
        )),
    }
}

/// Joins a friend's game, under the name in the player's settings.
fn scene_for_invitation(request: ConnectRequest, store: &Store) -> Result<StartScene, MessageValue> {
    let plan = GamePlan::Friend(Box::new(request), store.load_settings().name);
    let started = plan.start(None, store).map_err(to_message)?;
    Ok(StartScene::Game(started, ShipVisibility::Hidden))
}

/// Starts the game that the command names. `connect_request` comes from the page's invitation, if it has one.
fn scene_for_game_command(
    mut command: GameCommand,
    connect_request: Option<ConnectRequest>,
    store: &Store,
) -> Result<StartScene, MessageValue> {
    command.clear_seed_for_friend_game(connect_request.is_some());
    match start_game(command, connect_request, store) {
        Ok(CommandGame { game, ship_visibility }) => Ok(StartScene::Game(game, ship_visibility)),
        Err(GameCommandError::InvalidCode(error)) => Err(to_message(error)),
        Err(GameCommandError::Start(error)) => Err(to_message(error)),
        Err(error) => Err(to_message(error.to_string())),
    }
}

/// Whether the command needs neither a terminal nor the search for games nearby, which a page does not have.
fn is_supported_in_browser(command: &GameCommand) -> bool {
    let prints_route = matches!(command, GameCommand::Sail { solve: true, .. });
    !command.game_args().text && !prints_route && matches!(command.nearby_mode(), Ok(None))
}

/// An error as the English text that is thrown to JavaScript.
fn error_text(error: impl ToString) -> String {
    error.to_string()
}

/// An error as a message that can be translated once the player's language is known.
fn to_message(error: impl MessageArg) -> MessageValue {
    error.to_value()
}

/// The JavaScript class through which the web worker runs one task, a step at a time.
#[wasm_bindgen]
pub struct WorkerTaskRunner(JsonSteps);

#[wasm_bindgen]
impl WorkerTaskRunner {
    /// Reads a task from the JSON that the page sent. In JavaScript it throws if that is not a task.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        let steps = worker_tasks::run_json_request(request).map_err(error_text)?;
        Ok(Self(steps))
    }

    /// Runs one step, and returns its output as JSON, or an empty string if it has none. `None` when the task is over.
    pub fn step(&mut self) -> Option<String> {
        match self.0.next()? {
            TaskStep::Working => Some(String::new()),
            TaskStep::Output(json) => Some(json),
        }
    }
}
