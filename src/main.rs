//! Snowman: guess the word before he melts.
//!
//! Start with `rules::Letter` and `rules::Word`, which hold the guess state, and then `game::Game`,
//! which runs the loop. docs/architecture.md maps the rest.

mod cli;
mod coach;
mod english;
mod failure;
mod game;
mod lists;
mod modes;
mod recap;
mod reports;
mod rules;
mod session;
mod solver;
mod store;
mod ui;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use etcetera::BaseStrategy;

use cli::Call;
use failure::Failure;
use session::Flags;
use store::{Access, Store};
use ui::tty;

/// musl's own allocator asks the kernel for memory again at every key.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> ExitCode {
    let result = match cli::parse() {
        Ok((call, flags)) => run(call, flags),
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            Err(Failure::WrongCall(
                message.trim_start_matches("error: ").into(),
            ))
        }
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
            format!("cannot read the input or write the output: {error}"),
            1,
        ),
        Err(Failure::Unusable(message)) => (message, 1),
        Err(Failure::WrongCall(message)) => (message, 2),
    };
    // clap repeats a wrong argument back, control codes and all.
    let lines: Vec<String> = message.lines().map(rules::text::clean).collect();
    let _nowhere_left_to_report_it = writeln!(io::stderr(), "snowman: {}", lines.join("\n"));
    status
}

fn run(call: Call, flags: Flags) -> Result<(), Failure> {
    let access = match flags {
        Flags { seed: Some(_), .. } => Access::None,
        Flags { no_save: true, .. } => Access::Read,
        _ => Access::ReadAndWrite,
    };
    let mut store = Store::new(data_folder(), access);
    store.switch_to(flags.player.clone());
    match call {
        Call::Play(start) => session::run(start, &flags, store),
        Call::Stats { json } => reports::stats(store, json, &flags),
        Call::Progress(file) => reports::progress(&file, store, &flags),
        Call::Categories => reports::categories(),
        Call::Words(file) => reports::words(file.as_deref(), &flags),
        Call::Rate {
            file,
            dictionary,
            greedy,
        } => reports::rate(&file, dictionary.as_deref(), greedy, &flags),
        Call::Credits => reports::credits(),
        Call::Completions(shell) => reports::completions(&shell),
        Call::Man => reports::man(),
    }
}

fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SNOWMAN_HOME").filter(|folder| !folder.is_empty());
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("snowman"),
        )
    };
    chosen.map(PathBuf::from).or_else(usual)
}
