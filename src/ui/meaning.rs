//! What a typed line means. Every mode, every question and the spelling test ask here.

use crate::language::Command;
use crate::rules::text::{clean, length};
use crate::rules::{Fit, Refusal};

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    Command(Command),
    /// The line is an answer to whatever was asked, such as a guess or a spelling.
    Answer,
    /// The line may have been meant as a command, so it must not count as a wrong answer.
    Unclear(Refusal),
}

/// A line that starts with a slash is a command. So is an everyday command without its slash, unless
/// it could be the answer. `fit` says how the line compares with the answer that is wanted.
pub fn interpret(line: &str, fit: impl FnOnce() -> Fit) -> Meaning {
    if let Some(command) = command_in(line) {
        return Meaning::Command(command);
    }
    let typed = clean(line);
    if typed.starts_with('/') {
        return match fit() {
            Fit::Right => Meaning::Answer,
            _ => Meaning::Unclear(Refusal::UnknownCommand(typed)),
        };
    }
    // A single letter is always an answer, whatever a language calls its commands.
    let Some(command) = Command::named(&typed).filter(|_| length(&typed) > 1) else {
        return Meaning::Answer;
    };
    match fit() {
        Fit::Right => Meaning::Answer,
        Fit::Impossible if command.is_everyday() => Meaning::Command(command),
        _ => Meaning::Unclear(Refusal::BareCommand(format!("/{}", typed.to_lowercase()))),
    }
}

/// The command that a line names with a slash, or with `?`. It is all that there is to ask where any
/// text could be the answer, as with a name or a secret.
pub fn command_in(line: &str) -> Option<Command> {
    match clean(line).as_str() {
        "?" => Some(Command::Help),
        typed => Command::named(typed.strip_prefix('/')?),
    }
}
