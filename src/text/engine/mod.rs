//! The engine protocol of `docs/engine.md`: one request a line, and one flushed reply.

mod request;
mod state;
#[cfg(test)]
mod tests;

use super::keyboard::{LONGEST_LINE, Line, read_line};
use crate::rules::dice::Seed;
use crate::strategy::Level;
use request::Request;
use state::Engine;
use std::io::{self, BufRead, Write};

/// Any reason to refuse a request.
type Refusal = Box<dyn std::error::Error>;

pub fn serve(level: Level, seed: Seed, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut engine = Engine::new(level, seed);
    while let Some(line) = read_line(&mut input)? {
        let request = match line {
            Line::Text(text) => Request::parse(&text),
            Line::TooLong => Err(format!("a request has at most {LONGEST_LINE} bytes").into()),
        };
        let reply = match request {
            Ok(None) => break,
            Ok(Some(request)) => engine.answer(request),
            Err(refusal) => Err(refusal),
        };
        output.write_all((reply.unwrap_or_else(|refusal| format!("error {refusal}")) + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
