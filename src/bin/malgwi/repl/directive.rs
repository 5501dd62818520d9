//! What a line of the conversation asks for.

use std::path::PathBuf;

use malgwi::Request;
use serde_json::{Map, Value};

use crate::input::instant;

pub const HELP: &str = "\
Any line is a message, but for these:
  :now TIME        set the time, such as 2026-12-25T09:00:00+09:00
  :channel NAME    set the channel; also :user, :tz and :locale
  :roles A,B       set the speaker's roles
  :state JSON      set keys of the state, such as {\"monitoring\": true}
  :mentioned       say whether messages are addressed to the bot
  :keys            show what is set; :now, :state and the rest unset their key when given nothing
  :why             show what each word of the last message was taken for
  :explain         do so for every message, or stop
  :json            print results as JSON, or stop
  :again           send the last exchange again, as after a change to the spec or the keys
  :save [FILE]     add the last exchange to the cases
  :reset           forget what is pending
  :quit            leave, as Ctrl-D does
";

pub enum Directive<'a> {
    Nothing,
    Say(&'a str),
    Set(Box<dyn FnOnce(&mut Request) + 'a>),
    Keys,
    Why,
    Explain,
    Json,
    Again,
    Save(Option<PathBuf>),
    Reset,
    Help,
    Quit,
}

impl<'a> Directive<'a> {
    pub fn parse(line: &'a str) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // `:tada:` and `:)` start messages.
        let is_name = |name: &&str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase());
        let Some(name) = word.strip_prefix(':').filter(is_name) else {
            return Ok(if line.is_empty() { Self::Nothing } else { Self::Say(line) });
        };
        let argument = Some(rest.trim()).filter(|rest| !rest.is_empty());
        let text = argument.map(str::to_owned);
        Ok(match name {
            "now" => {
                let now = argument.map(instant).transpose()?;
                Self::set(move |keys| keys.now = now)
            }
            "channel" => Self::set(|keys| keys.channel = text),
            "user" => Self::set(|keys| keys.user = text),
            "tz" => Self::set(|keys| keys.tz = text),
            "locale" => Self::set(|keys| keys.locale = text),
            "roles" => {
                let roles = rest.split(',').map(str::trim).filter(|role| !role.is_empty());
                Self::set(|keys| keys.roles = roles.map(str::to_owned).collect())
            }
            "state" => match argument.map(serde_json::from_str::<Map<String, Value>>) {
                None => Self::set(|keys| keys.state.clear()),
                Some(Ok(state)) => Self::set(|keys| keys.state.extend(state)),
                Some(Err(error)) => return Err(format!("the state is a JSON object: {error}")),
            },
            "mentioned" => Self::set(|keys| keys.mentioned = !keys.mentioned),
            "keys" => Self::Keys,
            "why" => Self::Why,
            "explain" => Self::Explain,
            "json" => Self::Json,
            "again" => Self::Again,
            "save" => Self::Save(argument.map(PathBuf::from)),
            "reset" => Self::Reset,
            "help" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            _ => return Err(format!("there is no :{name}; :help lists what there is")),
        })
    }

    fn set(change: impl FnOnce(&mut Request) + 'a) -> Self {
        Self::Set(Box::new(change))
    }
}
