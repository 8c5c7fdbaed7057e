//! Writes lines to standard output and standard error, or in a browser to its console.
//!
//! Unlike `println!`, these never panic: a reader that has gone away is no reason to end the game.

use std::fmt::Display;
#[cfg(not(target_family = "wasm"))]
use std::io::{self, Write};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    fn console_log(line: &str);
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(line: &str);
}

/// Prints a line on standard output, and flushes it so that a program that reads it does not have to wait.
pub fn print_to_stdout(line: &str) {
    #[cfg(target_family = "wasm")]
    console_log(line);

    #[cfg(not(target_family = "wasm"))]
    if writeln!(io::stdout(), "{line}").is_ok() {
        _ = io::stdout().flush();
    }
}

/// Prints a line on standard error.
pub fn print_to_stderr(message: impl Display) {
    // Standard error is not buffered, so the message is formatted first and then written whole.
    let line = message.to_string();

    #[cfg(target_family = "wasm")]
    console_warn(&line);

    #[cfg(not(target_family = "wasm"))]
    {
        _ = writeln!(io::stderr(), "{line}");
    }
}
