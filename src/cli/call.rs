//! Reads the command line, once.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use clap::error::ErrorKind;
use clap::parser::ValueSource;

use super::commands::{Report, Subcommand, command, modes};
use super::flags::Flag;
use crate::game::Flags;
use crate::import::Options;
use crate::language::Language;
use crate::menu::Start;
use crate::modes::Mode;
use crate::rules::Difficulty;
use crate::store::Ask;
use crate::ui::Art;

/// What the command line asked for.
pub struct Call {
    subcommand: Option<Subcommand>,
    /// What was given after the subcommand, and before it.
    values: [ArgMatches; 2],
    /// Where a relative path starts.
    folder: PathBuf,
}

pub enum Task {
    Play(Start),
    Print(Report),
}

pub fn parse(arguments: Vec<OsString>, folder: &Path) -> Result<Call, clap::Error> {
    let mut command = command();
    let outer = command.try_get_matches_from_mut(with_mode_in_lower_case(arguments))?;
    let (name, inner) = outer.subcommand().unwrap_or(("", &outer));
    // A flag may stand before its subcommand as well as after it, but must not be ignored there.
    if let Some(subcommand) = command.find_subcommand_mut(name) {
        let is_stray = |flag: &&str| subcommand.get_arguments().all(|arg| arg.get_id() != *flag);
        if let Some(stray) = given(&outer).find(is_stray) {
            let problem = format!("'{name}' does not take '--{stray}'");
            return Err(subcommand.error(ErrorKind::ArgumentConflict, problem));
        }
    }
    let call = Call {
        subcommand: Subcommand::named(name),
        values: [inner.clone(), outer.clone()],
        folder: folder.into(),
    };
    // clap cannot check this, since the flag and the file may be on either side of the subcommand.
    let for_a_file = Flag::FOR_A_FILE.into_iter().find(|&flag| call.has(flag));
    if let Some(flag) = for_a_file.filter(|_| call.list().is_none()) {
        let cure = match call.subcommand {
            Some(_) => format!("snowman {name} FILE"),
            None => "--words FILE".into(),
        };
        let problem = format!("'--{}' needs a list to read: {cure}", flag.name());
        return Err(command.error(ErrorKind::MissingRequiredArgument, problem));
    }
    Ok(call)
}

/// A phone capitalizes the command that comes with a challenge.
fn with_mode_in_lower_case(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_a_mode =
        |name: &OsString| modes().any(|mode| name.eq_ignore_ascii_case(mode.kind.name()));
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

    fn get<T: Clone + Send + Sync + 'static>(&self, flag: Flag) -> Option<T> {
        self.all(flag.name()).pop()
    }

    /// Empty if it was not given.
    pub fn text(&self, flag: Flag) -> String {
        self.get(flag).unwrap_or_default()
    }

    pub fn path(&self, flag: Flag) -> Option<PathBuf> {
        self.paths(flag).pop()
    }

    pub fn paths(&self, flag: Flag) -> Vec<PathBuf> {
        let paths: Vec<PathBuf> = self.all(flag.name());
        paths.iter().map(|path| self.folder.join(path)).collect()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.values
            .iter()
            .flat_map(given)
            .any(|name| name == flag.name())
    }

    fn list(&self) -> Option<PathBuf> {
        self.path(Flag::Words).or(self.path(Flag::File))
    }

    pub fn task(&self) -> Task {
        // Saying who is playing, or in what language, is not yet saying what to play.
        let is_no_choice_of_game = |name| {
            [Flag::Player, Flag::Language]
                .map(Flag::name)
                .contains(&name)
        };
        Task::Play(match self.subcommand {
            Some(Subcommand::Print(report)) => return Task::Print(report),
            Some(Subcommand::Mode(mode)) => Start::Mode(mode, self.argument_of(mode)),
            Some(Subcommand::Menu) => Start::Menu,
            Some(Subcommand::Resume) => Start::Resume,
            Some(Subcommand::Test) => Start::Test,
            None if given(&self.values[0]).all(is_no_choice_of_game) => Start::Bare,
            None => Start::Rounds,
        })
    }

    fn argument_of(&self, mode: &Mode) -> Option<String> {
        let parts: Vec<String> = self.all(mode.argument?().get_id().as_str());
        (!parts.is_empty()).then(|| parts.concat())
    }

    pub fn flags(&self) -> Flags {
        Flags {
            difficulty: Difficulty::named(&self.text(Flag::Difficulty)),
            lives: self.get(Flag::Lives),
            language: Language::coded(&self.text(Flag::Language)),
            bank: Language::coded(&self.text(Flag::Bank)),
            category: self.get(Flag::Category),
            words: self.list(),
            reading: Options::from_fields(&Flag::FOR_A_FILE.map(|flag| self.text(flag))),
            ask: Ask::named(&self.text(Flag::Ask)),
            clues: self.has(Flag::Clues),
            exact_accents: self.has(Flag::ExactAccents),
            art: Art::named(&self.text(Flag::Art)),
            keys: self.has(Flag::Keys),
            plain: self.has(Flag::Plain),
            screen_reader: self.has(Flag::ScreenReader),
            player: self.get(Flag::Player),
            seed: self.get(Flag::Seed),
            no_save: self.has(Flag::NoSave),
            remembered: Default::default(),
        }
    }
}
