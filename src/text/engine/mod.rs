//! The command `engine`, by which another program plays Battle against the computer.
//!
//! `docs/engine.md` describes the protocol. Each line of input is one request, and each reply is flushed at once.

mod game;
mod request;
mod session;
#[cfg(test)]
mod tests;

use super::line_reader::{InputLine, MAX_LINE_BYTES, read_line};
use crate::rules::rng::Seed;
use crate::strategy::OpponentLevel;
use request::EngineRequest;
use session::EngineSession;
use std::io::{self, BufRead, Write};

/// Any reason to refuse a request. Its text follows the word `error` in the reply.
type EngineError = Box<dyn std::error::Error>;

/// Answers requests until `quit` or the end of input.
pub fn serve(level: OpponentLevel, seed: Seed, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = EngineSession::new(level, seed);
    while let Some(line) = read_line(&mut input)? {
        let request = match line {
            InputLine::Text(text) => EngineRequest::parse(&text),
            InputLine::TooLong => Err(format!("a request has at most {MAX_LINE_BYTES} bytes").into()),
        };
        let result = match request {
            Ok(EngineRequest::Quit) => break,
            Ok(EngineRequest::NewGame(fleet_rules)) => session.start_game(fleet_rules),
            Ok(EngineRequest::InGame(request)) => session.handle_in_game_request(request),
            Err(error) => Err(error),
        };

        let reply = match result {
            Ok(reply) => format!("{reply}\n"),
            Err(error) => format!("error {error}\n"),
        };
        output.write_all(reply.as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
