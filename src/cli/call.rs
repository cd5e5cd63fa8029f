//! Reads the command line, once.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches};

use super::commands::{command, mode_named, modes};
use crate::game::Flags;
use crate::import::Options;
use crate::language::Language;
use crate::menu::Start;
use crate::rules::Difficulty;
use crate::store::Ask;
use crate::ui::Art;

/// What the command line asked for.
pub struct Call {
    /// The subcommand, or nothing.
    pub name: String,
    /// What was given after the subcommand, and before it.
    values: [ArgMatches; 2],
}

pub fn parse() -> Result<Call, clap::Error> {
    let mut command = command();
    let outer = command.try_get_matches_from_mut(arguments())?;
    let (name, inner) = outer.subcommand().unwrap_or(("", &outer));
    // A flag may stand before its subcommand as well as after it, but must not be ignored there.
    if let Some(subcommand) = command.find_subcommand_mut(name) {
        let is_stray = |flag: &&str| subcommand.get_arguments().all(|arg| arg.get_id() != *flag);
        if let Some(stray) = given(&outer).find(is_stray) {
            let problem = format!("'{name}' does not take '--{stray}'");
            return Err(subcommand.error(ErrorKind::ArgumentConflict, problem));
        }
    }
    Ok(Call {
        name: name.into(),
        values: [inner.clone(), outer.clone()],
    })
}

/// A phone capitalizes the command that comes with a challenge.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let is_a_mode = |name: &OsString| modes().any(|mode| name.eq_ignore_ascii_case(mode.name));
    if let Some(name) = arguments.get_mut(1).filter(|name| is_a_mode(name)) {
        name.make_ascii_lowercase();
    }
    arguments
}

/// The names of the flags that were typed, as against those that have a default.
fn given(values: &ArgMatches) -> impl Iterator<Item = &str> {
    let names = values.ids().map(clap::Id::as_str);
    names.filter(|name| values.value_source(name) == Some(ValueSource::CommandLine))
}

impl Call {
    fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        let has_it = |values: &&ArgMatches| given(values).any(|each| each == name);
        let values = self.values.iter().find(has_it);
        let values = values.and_then(|values| values.get_many::<T>(name));
        values.into_iter().flatten().cloned().collect()
    }

    pub fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.all(name).pop()
    }

    /// Empty if it was not given.
    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(true)
    }

    /// Where to start playing, or `None` for a command that only prints.
    pub fn start(&self) -> Option<Start> {
        if let Some(mode) = mode_named(&self.name) {
            let parts = |argument: fn() -> Arg| self.all::<String>(argument().get_id().as_str());
            let parts = mode.argument.map(parts).filter(|parts| !parts.is_empty());
            return Some(Start::Mode(mode, parts.map(|parts| parts.concat())));
        }
        Some(match self.name.as_str() {
            "menu" => Start::Menu,
            "resume" => Start::Resume,
            "test" => Start::Test,
            // Saying who is playing, or in what language, is not yet saying what to play.
            "" if given(&self.values[0]).all(|flag| ["player", "language"].contains(&flag)) => {
                Start::Bare
            }
            "" => Start::Rounds,
            _ => return None,
        })
    }

    pub fn flags(&self) -> Flags {
        Flags {
            difficulty: Difficulty::named(&self.text("difficulty")),
            lives: self.get("lives"),
            language: Language::coded(&self.text("language")),
            bank: Language::coded(&self.text("bank")),
            category: self.get("category"),
            words: self.get("words").or(self.get("FILE")),
            reading: Options::from_fields(&Options::NAMES.map(|name| self.text(name))),
            ask: Ask::named(&self.text("ask")),
            clues: self.is_on("clues"),
            exact_accents: self.is_on("exact-accents"),
            art: Art::named(&self.text("art")),
            keys: self.is_on("keys"),
            plain: self.is_on("plain"),
            screen_reader: self.is_on("screen-reader"),
            player: self.get("player"),
            seed: self.get("seed"),
            no_save: self.is_on("no-save"),
            remembered: Default::default(),
        }
    }
}
