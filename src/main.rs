//! Snowman: guess the word before he melts.
//!
//! Start with `rules::Letter` and `rules::Word`, which hold the guess state, and then `game::Game`,
//! which runs the loop. docs/architecture.md maps the rest.

mod classroom;
mod cli;
mod failure;
mod game;
mod import;
mod language;
mod menu;
mod modes;
mod rules;
mod solver;
mod store;
mod ui;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use cli::{Call, reports};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use failure::Failure;
use game::Flags;
use language::tr;
use store::{Access, Store};
use ui::tty;

fn main() -> ExitCode {
    let result = match cli::parse() {
        Ok(call) => run(&call),
        Err(error) if error.use_stderr() => Err(Failure::WrongCall(error.to_string())),
        Err(help) => help.print().map_err(Failure::Io),
    };
    ExitCode::from(tty::status_after_signal().unwrap_or_else(|| report(result)))
}

/// The one place that reports an error. Returns the exit status.
fn report(result: Result<(), Failure>) -> u8 {
    let (message, status) = match result {
        Ok(()) => return 0,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Err(Failure::Io(error)) => (
            tr!("cannot read the input or write the output: {error}", error),
            1,
        ),
        Err(Failure::Unusable(message)) => (message, 1),
        Err(Failure::WrongCall(message)) => (message.trim_start_matches("error: ").into(), 2),
    };
    // clap repeats a wrong argument back, control codes and all.
    let lines: Vec<String> = message.lines().map(rules::text::clean).collect();
    let _nowhere_left_to_report_it = writeln!(io::stderr(), "snowman: {}", lines.join("\n"));
    status
}

fn run(call: &Call) -> Result<(), Failure> {
    let mut flags = call.flags();
    // This lets a translator try their file without building the game.
    if let Some(path) = std::env::var_os("SNOWMAN_TRANSLATION").filter(|path| !path.is_empty()) {
        language::load_translation(path.as_ref())?;
    }
    language::switch_to(flags.language());
    let saves = call.start().is_some() && !flags.no_save && flags.seed.is_none();
    let access = if saves || call.name == "merge" {
        Access::ReadAndWrite
    } else {
        Access::Read
    };
    let mut store = open_store(&flags, access);
    if ui::has_a_person() {
        flags.remembered = store.preferences_for_every_command();
        language::switch_to(flags.language());
    }
    if flags.seed.is_some() {
        store = open_store(&flags, Access::None);
    }
    match call.start() {
        Some(start) => menu::run(start, flags, store),
        None => reports::run(call, &flags, store),
    }
}

fn open_store(flags: &Flags, access: Access) -> Store {
    let chosen = std::env::var_os("SNOWMAN_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(choose_native_strategy().ok()?.data_dir().join("snowman"));
    let mut store = Store::open(chosen.map(PathBuf::from).or_else(usual), access);
    let player = flags.player.as_ref().map(|name| store.find_player(name));
    store.switch_to(player);
    store
}
