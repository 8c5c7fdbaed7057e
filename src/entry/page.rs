//! The game as a page: what `web/site/main.js` and its worker call.

use super::{Refusal, start};
use crate::window::{self, Legible, Options, Value};
use clap::Parser;
use dead_reckoning::cli::{Cli, Command, GameCommand};
use dead_reckoning::language::Language;
use dead_reckoning::net::link::Link;
use dead_reckoning::play::editor::Editor;
use dead_reckoning::play::errands::{self, WrittenSteps};
use dead_reckoning::play::friend::{FriendError, Meeting, is_own_invitation};
use dead_reckoning::play::reviewing::FinishedBattle;
use dead_reckoning::play::{Opening, Plan, Ships, Start};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::wording::plain;
use dead_reckoning::store::Store;
use dead_reckoning::store::games::StoredGame;
use dead_reckoning::store::seats::has_seat;
use dead_reckoning::store::storage::GameId;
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
    let words = ["dead-reckoning".into()].into_iter().chain(words.iter().map(|word| plain(word)));
    let (cli, store) = (Cli::try_parse_from(words).map_err(failed)?, Store::open());
    let stored = open_game.and_then(|id| store.load(GameId(id.into())).ok());
    let opening = match stored {
        Some(game) => reopening(game, in_review, &store),
        None => opening(cli.command, link, &store),
    };
    let opening = opening.map_err(|reason| reason.text(window::language(cli.language, &store)))?;
    if let (true, Opening::Game(Start::Friend(line), _)) = (cli.transcript, &opening) {
        line.view().invitation().iter().for_each(|invitation| window::print(&invitation.to_string()));
    }
    let options = Options { language: cli.language, transcript: cli.transcript, frame_log: cli.frame_log };
    window::run(opening, options, &store).map_err(failed)
}

/// Why an invitation that was pasted into an open tab cannot be followed, if it cannot. `language` is the page's tag.
#[wasm_bindgen(js_name = whyNotJoin)]
pub fn why_not_join(link: &str, language: &str) -> Option<String> {
    let reason = match link.parse::<Link>() {
        Err(fault) => worded(fault),
        Ok(link) if is_own_invitation(&link, &Store::open()) => worded(FriendError::OwnInvitation),
        Ok(_) => return None,
    };
    Some(reason.text(Language::nearest(language).unwrap_or(Language::ENGLISH)))
}

fn reopening(game: StoredGame, in_review: bool, store: &Store) -> Result<Opening, Value> {
    if in_review {
        store.note_in_play(Some(&game.file));
        let battle = FinishedBattle::new(&game.header, game.position).map_err(worded)?;
        return Ok(Opening::Review(battle.into(), Seat::First));
    }
    // A friend may still be there for a rematch.
    let start = if has_seat(&game.position) { Start::resume(game, store) } else { Start::reopen(game, store) };
    Ok(Opening::Game(start.map_err(worded)?, Ships::Hidden))
}

fn failed(cause: impl ToString) -> String {
    cause.to_string()
}

fn worded(reason: impl Legible) -> Value {
    reason.value()
}

/// What is wrong with a link is said in the player's language. A command line is English, and so are its faults.
fn opening(command: Option<Command>, link: Option<String>, store: &Store) -> Result<Opening, Value> {
    // Sites that pass a link on may add a fragment of their own, and only a Battle has any use for one.
    let meeting = match (&command, link) {
        (None | Some(Command::Game(GameCommand::Battle { .. })), Some(link)) => {
            Some(Meeting::Join(link.parse::<Link>().map_err(worded)?))
        }
        _ => None,
    };
    match (command, meeting) {
        (None, None) => Ok(Opening::Menu),
        (None, Some(meeting)) => {
            let plan = Plan::Friend(meeting.into(), store.load_settings().name);
            Ok(Opening::Game(plan.begin(None, store).map_err(worded)?, Ships::Hidden))
        }
        (Some(Command::Game(mut command)), meeting) if works_in_a_page(&command) => {
            command.drop_seed_if_with_a_friend(meeting.is_some());
            match start(command, meeting, store) {
                Ok((start, ships)) => Ok(Opening::Game(start, ships)),
                Err(Refusal::BadCode(reason)) => Err(worded(reason)),
                Err(Refusal::Start(reason)) => Err(worded(reason)),
                Err(reason) => Err(worded(reason.to_string())),
            }
        }
        (Some(Command::Review { file: None, text: false, player }), _) => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            Ok(Opening::Review(FinishedBattle::find(None, seat, store).map_err(worded)?.into(), seat))
        }
        (Some(Command::Edit { file: None }), _) => {
            Ok(Opening::Editor(Editor::new(store, None, Default::default()).into()))
        }
        _ => Err(worded("that command needs a terminal or a file, so it works only in the game on a computer")),
    }
}

fn works_in_a_page(command: &GameCommand) -> bool {
    let solves = matches!(command, GameCommand::Sail { solve: true, .. });
    !command.args().text && !solves && matches!(command.nearby(), Ok(None))
}

/// An errand in the worker.
#[wasm_bindgen]
pub struct Errand(WrittenSteps);

#[wasm_bindgen]
impl Errand {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        errands::run_written(request).map(Self).map_err(failed)
    }

    /// Its finding, which is empty for a step that has none. `None` when there are no more steps.
    pub fn step(&mut self) -> Option<String> {
        self.0.next().map(Option::unwrap_or_default)
    }
}
