//! Runs wasm-bindgen on the compiled game, to make the WebAssembly and JavaScript that a browser loads. `scripts/web`
//! uses it.
//!
//! Usage: `bind_for_web WASM_FILE OUTPUT_FOLDER`

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

const USAGE_ERROR: &str = "give the compiled game, and a folder for the result";

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args_os().skip(1);
    let wasm_file = args.next().ok_or(USAGE_ERROR)?;
    let output_folder = args.next().ok_or(USAGE_ERROR)?;

    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm_file)
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.generate(output_folder)?;
    Ok(())
}
