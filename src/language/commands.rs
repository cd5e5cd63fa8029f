//! A language's own names for the commands, which work beside the English ones.

use super::{is_one_of, starts_like, tr};

/// Each command's English name, and its own names with commas between them.
fn commands() -> [(&'static str, String); 8] {
    [
        // Translators: what to type after a slash. Give one name, or several with commas. Use the first in your sentences.
        ("clue", tr!("command" => "clue")),
        ("hint", tr!("command" => "hint")),
        ("giveup", tr!("command" => "giveup")),
        ("help", tr!("command" => "help")),
        ("menu", tr!("command" => "menu")),
        ("quit", tr!("command" => "quit")),
        ("review", tr!("command" => "review")),
        ("undo", tr!("command" => "undo")),
    ]
}

/// Whether the name of some command starts so.
pub fn starts_a_command(typed: &str) -> bool {
    commands().iter().any(|(english, own)| {
        let mut names = own.split(',').chain([*english]);
        names.any(|name| starts_like(name.trim(), typed))
    })
}

/// The English name of the command that `typed` names, without its slash.
pub fn command_named(typed: &str) -> Option<&'static str> {
    let mut commands = commands().into_iter();
    let (english, _) =
        commands.find(|(english, own)| is_one_of(typed, english) || is_one_of(typed, own))?;
    Some(english)
}

/// `/pista` as `/clue`, and any other line as it is.
pub fn with_english_command(line: String) -> String {
    match line.trim().strip_prefix('/').and_then(command_named) {
        Some(english) => format!("/{english}"),
        None => line,
    }
}
