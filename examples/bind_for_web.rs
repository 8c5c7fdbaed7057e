//! Runs wasm-bindgen for `scripts/web`. Usage: bind_for_web WASM FOLDER

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args_os().skip(1);
    let (wasm, folder) = args
        .next()
        .zip(args.next())
        .ok_or("give the compiled game, and a folder for the result")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(wasm)
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
