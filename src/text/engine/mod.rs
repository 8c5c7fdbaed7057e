//! The engine protocol of `docs/engine.md`: one request a line, and one flushed reply.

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

/// Any reason to refuse a request.
type EngineError = Box<dyn std::error::Error>;

pub fn serve(level: OpponentLevel, seed: Seed, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut engine = EngineSession::new(level, seed);
    while let Some(line) = read_line(&mut input)? {
        let request = match line {
            InputLine::Text(text) => EngineRequest::parse(&text),
            InputLine::TooLong => Err(format!("a request has at most {MAX_LINE_BYTES} bytes").into()),
        };
        let reply = match request {
            Ok(None) => break,
            Ok(Some(request)) => engine.handle_request(request),
            Err(refusal) => Err(refusal),
        };
        output.write_all((reply.unwrap_or_else(|refusal| format!("error {refusal}")) + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
