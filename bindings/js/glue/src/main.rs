//! `malgwi-glue MODULE.wasm FOLDER` does what `wasm-bindgen --target web` does. It builds in a fraction of
//! that program's time, and the lock file keeps its version in step with the crate's.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("expected a module and a folder".into());
    };
    Ok(Bindgen::new().input_path(module).out_name("malgwi").web(true)?.typescript(true).generate(folder)?)
}
