//! Reads messages into the program's own enum: `cargo run --example typed_commands`.

use malgwi::{Parser, Request};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "command", content = "params", rename_all = "snake_case")]
enum Command {
    SetThreshold { target: String, value: f64 },
    StartMonitoring,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let parser = Parser::from_path("examples/camera/spec.yaml")?;
    for text in ["사람 threshold 영점육으로 하고 모니터링 시작해줘", "set the dog threshold to one point five"]
    {
        let parsed = parser.parse(&Request::new(text))?;
        let Some(commands) = parsed.ready::<Command>()? else {
            println!("reply: {}", parsed.reply());
            continue;
        };
        for command in commands {
            match command {
                Command::SetThreshold { target, value } => println!("run: the threshold of {target} is {value}"),
                Command::StartMonitoring => println!("run: start"),
            }
        }
    }
    Ok(())
}
