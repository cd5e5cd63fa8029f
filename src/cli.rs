//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo run`.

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

pub enum Call {
    Play(Start),
    Stats {
        json: bool,
    },
    Progress(PathBuf),
    Categories,
    Words(Option<PathBuf>),
    Rate {
        file: PathBuf,
        dictionary: Option<PathBuf>,
        greedy: bool,
    },
    Credits,
    Completions(String),
    Man,
}

pub fn parse() -> Result<(Call, Flags), clap::Error> {
    let mut command = command();
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // A phone capitalizes the command that comes with a challenge.
    if let Some(name) = arguments
        .get_mut(1)
        .filter(|name| modes().any(|mode| name.eq_ignore_ascii_case(mode.names[0])))
    {
        name.make_ascii_lowercase();
    }
    let outer = command.try_get_matches_from_mut(arguments)?;
    let (name, inner) = outer.subcommand().unwrap_or(("", &outer));
    let is_given =
        |id: &&clap::Id| outer.value_source(id.as_str()) == Some(ValueSource::CommandLine);
    let given: Vec<&str> = outer.ids().filter(is_given).map(clap::Id::as_str).collect();
    // A flag may stand before its subcommand as well as after it, but must not be ignored there.
    if let Some(subcommand) = command.find_subcommand_mut(name)
        && let Some(stray) = given
            .iter()
            .find(|id| subcommand.get_arguments().all(|arg| arg.get_id() != **id))
    {
        return Err(subcommand.error(
            ErrorKind::ArgumentConflict,
            format!("'{name}' does not take '--{stray}'"),
        ));
    }
    let values = Values([inner, &outer]);
    // Saying who is playing is not yet saying what to play.
    let is_bare = given.iter().all(|&flag| flag == "player");
    Ok((values.call(name, is_bare), values.flags()))
}

fn command() -> Command {
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(help_template())
        .args_override_self(true)
        .args([
            difficulty(),
            lives(),
            category(),
            words(),
            column().requires("words"),
            clues(),
            exact_accents(),
        ])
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
    let stats = |command: Command| {
        command
            .arg(switch("json", "Print JSON, for scripts"))
            .args([player(), plain(), screen_reader()])
    };
    let progress = |command: Command| {
        command.args([
            file("A word list").required(true),
            category(),
            column(),
            player(),
            screen_reader(),
        ])
    };
    let listing = |command: Command| {
        let difficulty =
            difficulty().help("Only the words of one level: starter, easy, normal or hard");
        command.args([
            file("A word list; without one, the bank"),
            category(),
            difficulty,
            column().requires("FILE"),
        ])
    };
    let rating = |command: Command| {
        let dictionary = path_option("dictionary", "The words that the computer knows");
        let greedy = switch("greedy", "Always try the likeliest letter, as a baseline");
        command.args([
            file("The word list to play").required(true),
            dictionary,
            lives(),
            column(),
            greedy,
        ])
    };
    let shell = Arg::new("SHELL").required(true).value_parser([
        "bash",
        "elvish",
        "fish",
        "powershell",
        "zsh",
    ]);
    [
        Command::new("stats").about("Show your record").defer(stats),
        Command::new("progress")
            .about("Show how well each word of a list is known")
            .defer(progress),
        Command::new("categories").about("List the categories, with their sizes"),
        Command::new("words")
            .about("List entries, with their categories and clues")
            .defer(listing),
        Command::new("rate")
            .about("Have the computer play a list, to show which words are hard")
            .defer(rating),
        Command::new("credits").about("Show the licenses of the game and its dictionary"),
        Command::new("completions")
            .about("Print completions for a shell")
            .arg(shell),
        Command::new("man").about("Print the manual page"),
    ]
}

fn difficulty() -> Arg {
    let names = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name));
    option(
        "difficulty",
        "LEVEL",
        "starter, easy (20 guesses), normal (10), hard (6)",
    )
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

fn words() -> Arg {
    path_option("words", "Your own list: text, Word, Excel, CSV or JSON")
}

fn column() -> Arg {
    option(
        "column",
        "NAME|N",
        "Its column of words; or all, categories or lines",
    )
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
    [
        art,
        switch("keys", "One key press is one guess"),
        plain(),
        screen_reader(),
    ]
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

fn path_option(name: &'static str, help: &'static str) -> Arg {
    option(name, "FILE", help)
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
    Arg::new("FILE")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help(help)
}

/// What was given after the subcommand, and before it.
struct Values<'a>([&'a ArgMatches; 2]);

impl Values<'_> {
    fn all<T: Clone + Send + Sync + 'static>(&self, id: &str) -> Vec<T> {
        let has_it = |matches: &&&ArgMatches| {
            matches.ids().any(|each| each == id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let values = self
            .0
            .iter()
            .find(has_it)
            .and_then(|matches| matches.get_many::<T>(id));
        values.into_iter().flatten().cloned().collect()
    }

    fn get<T: Clone + Send + Sync + 'static>(&self, id: &str) -> Option<T> {
        self.all(id).pop()
    }

    fn is_on(&self, id: &str) -> bool {
        self.get(id) == Some(true)
    }

    fn call(&self, name: &str, is_bare: bool) -> Call {
        if let Some(mode) = mode_named(name) {
            let parts = mode
                .argument
                .map(|argument| self.all::<String>(argument().get_id().as_str()));
            let argument = parts
                .filter(|parts| !parts.is_empty())
                .map(|parts| parts.concat());
            return Call::Play(Start::Mode(mode, argument));
        }
        match name {
            "menu" => Call::Play(Start::Menu),
            "resume" => Call::Play(Start::Resume),
            "stats" => Call::Stats {
                json: self.is_on("json"),
            },
            "progress" => Call::Progress(self.get("FILE").unwrap_or_default()),
            "categories" => Call::Categories,
            "words" => Call::Words(self.get("FILE")),
            "rate" => Call::Rate {
                file: self.get("FILE").unwrap_or_default(),
                dictionary: self.get("dictionary"),
                greedy: self.is_on("greedy"),
            },
            "credits" => Call::Credits,
            "completions" => Call::Completions(self.get("SHELL").unwrap_or_default()),
            "man" => Call::Man,
            _ if is_bare => Call::Play(Start::Bare),
            _ => Call::Play(Start::Rounds),
        }
    }

    fn flags(&self) -> Flags {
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
