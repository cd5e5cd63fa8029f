//! The command line: what it may say, and what is done about it.

mod call;
mod commands;
mod flags;
mod printer;
mod rate;
mod reports;

use std::ffi::OsString;

use call::Task;
use commands::Report;
use printer::Printer;

use crate::environment::Environment;
use crate::failure::Failure;
use crate::game::Flags;
use crate::store::{Access, Store};
use crate::ui::Terminal;
use crate::{language, menu};

/// `arguments` start with the program's own name.
pub fn run(
    arguments: Vec<OsString>,
    environment: Environment,
    terminal: &dyn Terminal,
) -> Result<(), Failure> {
    let call = match call::parse(arguments, &environment.working_folder) {
        Ok(call) => call,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            return Err(Failure::WrongCall(
                message.trim_start_matches("error: ").into(),
            ));
        }
        Err(help) => return Ok(help.print()?),
    };
    let (mut flags, task) = (call.flags(), call.task());
    language::switch_to(flags.languages(&flags.remembered, &environment).0);
    let access = match task {
        Task::Play(_) if !flags.no_save && flags.seed.is_none() => Access::ReadAndWrite,
        Task::Print(Report::Merge) => Access::ReadAndWrite,
        _ => Access::Read,
    };
    let mut store = open_store(&flags, &environment, access);
    if environment.has_a_person {
        flags.remembered = store.preferences_for_every_command();
        language::switch_to(flags.languages(&flags.remembered, &environment).0);
    }
    if flags.seed.is_some() {
        store = open_store(&flags, &environment, Access::None);
    }
    match task {
        Task::Play(start) => menu::run(start, flags, store, environment, terminal),
        Task::Print(report) => {
            let printer = Printer {
                call,
                flags,
                store,
                environment,
                terminal,
            };
            printer.run(report)
        }
    }
}

fn open_store(flags: &Flags, environment: &Environment, access: Access) -> Store {
    let mut store = Store::open(environment, access);
    let player = flags.player.as_ref().map(|name| store.find_player(name));
    store.switch_to(player);
    store
}

#[cfg(test)]
mod tests;
