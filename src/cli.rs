//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo run`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::modes::{MODES, Mode};
use crate::rules::{Difficulty, MAX_LIVES};
use crate::session::{Flags, Start};
use crate::store::Player;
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
    let is_a_mode = |name: &OsString| modes().any(|mode| name.eq_ignore_ascii_case(mode.names[0]));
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

fn command() -> Command {
    let words = path(option(
        "words",
        "FILE",
        "Your own list: text, Word, Excel, CSV or JSON",
    ));
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(help_template())
        .args_override_self(true)
        .args([difficulty(), lives(), category(), words])
        .args([column().requires("words"), clues(), exact_accents()])
        .args(display_flags())
        .args(saving_flags())
        .subcommands(playing_commands())
        .subcommands(other_commands())
}

fn help_template() -> String {
    let modes: Vec<&str> = modes().map(|mode| mode.names[0]).collect();
    format!(
        "{{about}}
{{usage-heading}} {{usage}}
  Play: menu, {}, resume
  More: stats, progress, categories, words, rate, credits, completions, man
{{options}}
Example: snowman --words spelling.docx --player Mia",
        modes.join(", ")
    )
}

/// Those that have a command.
fn modes() -> impl Iterator<Item = &'static Mode> {
    MODES.iter().copied().filter(|mode| mode.place.is_some())
}

fn mode_named(name: &str) -> Option<&'static Mode> {
    modes().find(|mode| mode.names[0] == name)
}

/// Deferred, so that starting a game builds the flags of one subcommand at most.
fn playing_commands() -> impl Iterator<Item = Command> {
    fn playing(command: Command) -> Command {
        let argument = mode_named(command.get_name()).and_then(|mode| mode.argument);
        command
            .args([difficulty(), lives(), clues(), exact_accents()])
            .args(display_flags())
            .args(saving_flags())
            .args(argument.map(|argument| argument()))
    }
    let menu = Command::new("menu")
        .about("Open the menu")
        .defer(|command| playing(command).arg(category()));
    let resume = Command::new("resume")
        .about("Continue the unfinished round")
        .defer(|command| command.args(display_flags()).arg(player()));
    let modes = modes().map(|mode| Command::new(mode.names[0]).about(mode.about).defer(playing));
    [menu].into_iter().chain(modes).chain([resume])
}

fn other_commands() -> [Command; 8] {
    let command = |name, about| Command::new(name).about(about);
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    let shell = Arg::new("SHELL").required(true).value_parser(shells);
    [
        command("stats", "Show your record").defer(stats),
        command("progress", "Show how well each word of a list is known").defer(progress),
        command("categories", "List the categories, with their sizes"),
        command("words", "List entries, with their categories and clues").defer(listing),
        command(
            "rate",
            "Have the computer play a list, to show which words are hard",
        )
        .defer(rate),
        command(
            "credits",
            "Show the licenses of the game and its dictionary",
        ),
        command("completions", "Print completions for a shell").arg(shell),
        command("man", "Print the manual page"),
    ]
}

fn stats(command: Command) -> Command {
    let json = switch("json", "Print JSON, for scripts");
    command.args([json, player(), plain(), screen_reader()])
}

fn progress(command: Command) -> Command {
    let file = file("A word list").required(true);
    command.args([file, category(), column(), player(), screen_reader()])
}

fn listing(command: Command) -> Command {
    let file = file("A word list; without one, the bank");
    let level = difficulty().help("Only the words of one level: starter, easy, normal or hard");
    command.args([file, category(), level, column().requires("FILE")])
}

fn rate(command: Command) -> Command {
    let file = file("The word list to play").required(true);
    let dictionary = path(option(
        "dictionary",
        "FILE",
        "The words that the computer knows",
    ));
    let greedy = switch("greedy", "Always try the likeliest letter, as a baseline");
    command.args([file, dictionary, lives(), column(), greedy])
}

fn difficulty() -> Arg {
    let names = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name));
    let help = "starter, easy (20 guesses), normal (10), hard (6)";
    option("difficulty", "LEVEL", help)
        .value_parser(names.try_map(|name| Difficulty::named(&name).ok_or("no such level")))
        .ignore_case(true)
        .hide_possible_values(true)
}

fn lives() -> Arg {
    option("lives", "N", "How many misses lose a round, from 1 to 99")
        .value_parser(value_parser!(u8).range(1..=i64::from(MAX_LIVES)))
}

fn category() -> Arg {
    option("category", "NAME", "One category; part of its name will do")
}

fn column() -> Arg {
    let help = "Its column of words; or all, categories or lines";
    option("column", "NAME|N", help)
}

fn clues() -> Arg {
    switch("clues", "Show each clue from the start")
}

fn exact_accents() -> Arg {
    switch("exact-accents", "Make accented letters separate guesses")
}

fn display_flags() -> [Arg; 4] {
    let art = PossibleValuesParser::new(Art::ALL.map(Art::name));
    let art = art.try_map(|name| Art::named(&name).ok_or("no such picture"));
    let art = option("art", "PICTURE", "snowman or gallows")
        .value_parser(art)
        .hide_possible_values(true);
    let keys = switch("keys", "One key press is one guess");
    [art, keys, plain(), screen_reader()]
}

fn plain() -> Arg {
    switch("plain", "Plain lines: no picture or color")
}

fn screen_reader() -> Arg {
    switch("screen-reader", "Plain lines, worded for speech")
}

fn player() -> Arg {
    option("player", "NAME", "Whose record and settings to use").value_parser(Player::named)
}

fn saving_flags() -> [Arg; 3] {
    let seed =
        option("seed", "N", "Repeat a deal, and save nothing").value_parser(value_parser!(u64));
    [player(), seed, switch("no-save", "Save nothing")]
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn path(argument: Arg) -> Arg {
    argument
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

fn file(help: &'static str) -> Arg {
    path(Arg::new("FILE").help(help))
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

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(true)
    }

    /// Where a call that is not for a report starts to play.
    pub fn start(&self) -> Start {
        if let Some(mode) = mode_named(&self.name) {
            let parts = |argument: fn() -> Arg| self.all::<String>(argument().get_id().as_str());
            let parts = mode.argument.map(parts).filter(|parts| !parts.is_empty());
            return Start::Mode(mode, parts.map(|parts| parts.concat()));
        }
        match self.name.as_str() {
            "menu" => Start::Menu,
            "resume" => Start::Resume,
            // Saying who is playing is not yet saying what to play.
            _ if given(&self.values[0]).all(|flag| flag == "player") => Start::Bare,
            _ => Start::Rounds,
        }
    }

    pub fn flags(&self) -> Flags {
        Flags {
            difficulty: self.get("difficulty"),
            lives: self.get("lives"),
            category: self.get("category"),
            words: self.get("words"),
            column: self.get("column"),
            clues: self.is_on("clues"),
            exact_accents: self.is_on("exact-accents"),
            art: self.get("art"),
            keys: self.is_on("keys"),
            plain: self.is_on("plain"),
            screen_reader: self.is_on("screen-reader"),
            player: self.get("player"),
            seed: self.get("seed"),
            no_save: self.is_on("no-save"),
        }
    }
}

#[cfg(test)]
mod tests;
