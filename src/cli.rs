//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo run`.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::rules::{Accents, Difficulty, MAX_LIVES, Settings};
use crate::ui::Art;

const HELP: &str = "\
{about}
{usage-heading} {usage}
  Play: daily, friend, challenge, evil, reverse, resume
  More: stats, categories, words, rate, credits, completions, man, help COMMAND

{options}{after-help}";

const EXAMPLES: &str = "\
Examples: snowman --category pizza --difficulty easy
          snowman --words spelling.csv
          snowman daily --keys";

pub enum Call {
    /// `None` is a bare `snowman`, which starts at the menu.
    Play(Option<Start>),
    Stats {
        json: bool,
    },
    Categories,
    Words(Option<PathBuf>),
    Rate {
        file: PathBuf,
        dictionary: Option<PathBuf>,
        greedy: bool,
    },
    Credits,
    Completions(Shell),
    Man,
}

pub enum Start {
    /// From the bank, or from `--words`.
    Rounds,
    Daily(Option<NaiveDate>),
    Friend,
    Challenge(Option<String>),
    Evil,
    Reverse,
    Resume,
}

pub struct Flags {
    pub difficulty: Difficulty,
    pub lives: Option<u8>,
    pub category: Option<String>,
    pub words: Option<PathBuf>,
    pub column: Option<String>,
    pub accents: Accents,
    pub art: Art,
    pub keys: bool,
    pub plain: bool,
    pub screen_reader: bool,
    pub seed: Option<u64>,
    pub no_save: bool,
}

impl Flags {
    pub fn settings(&self) -> Settings {
        let lives = self.lives.unwrap_or(self.difficulty.lives());
        Settings {
            difficulty: self.difficulty,
            lives,
            accents: self.accents,
        }
    }
}

pub fn parse() -> Result<(Call, Flags), clap::Error> {
    let mut command = command();
    let outer = command.try_get_matches_from_mut(std::env::args_os())?;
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
    Ok((values.call(name, given.is_empty()), values.flags()))
}

pub fn command() -> Command {
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(HELP)
        .after_help(EXAMPLES)
        .args_override_self(true)
        .args([
            difficulty(),
            lives(),
            category(),
            words(),
            column().requires("words"),
            exact_accents(),
        ])
        .args(display_flags())
        .args(saving_flags())
        .subcommands(playing_commands())
        .subcommands(other_commands())
}

/// Deferred, so that starting a game builds the flags of one subcommand at most.
fn playing_commands() -> [Command; 6] {
    fn playing(command: Command) -> Command {
        command
            .args([difficulty(), lives(), exact_accents()])
            .args(display_flags())
            .args(saving_flags())
    }
    let with_date = |command| {
        playing(command)
            .arg(option("date", "YYYY-MM-DD", "Play an earlier day's word").value_parser(date))
    };
    let with_code = |command| {
        playing(command).arg(
            Arg::new("CODE")
                .num_args(1..)
                .help("A code that a friend sent"),
        )
    };
    [
        Command::new("daily")
            .about("Play the word of the day")
            .defer(with_date),
        Command::new("friend")
            .about("Two players take turns to hide a word")
            .defer(playing),
        Command::new("challenge")
            .about("Turn a hidden word into a code, or play a code")
            .defer(with_code),
        Command::new("evil")
            .about("Play a chooser that dodges your guesses")
            .defer(playing),
        Command::new("reverse")
            .about("Think of a word, and the computer guesses it")
            .defer(playing),
        Command::new("resume")
            .about("Continue the unfinished round")
            .defer(|command| command.args(display_flags())),
    ]
}

fn other_commands() -> [Command; 7] {
    let stats = |command: Command| {
        command
            .arg(switch("json", "Print JSON, for scripts"))
            .args([plain(), screen_reader()])
    };
    let listing = |command: Command| {
        let difficulty =
            difficulty().help("Only the easiest or hardest fifth: easy, normal or hard");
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
    let shell = Arg::new("SHELL")
        .required(true)
        .value_parser(value_parser!(Shell));
    [
        Command::new("stats").about("Show your record").defer(stats),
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
        "easy (20 guesses), normal (10) or hard (6)",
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
    path_option("words", "Your own list: text, CSV, JSON or KVTML")
}

fn column() -> Arg {
    option(
        "column",
        "NAME|N",
        "Its column of words; or all, categories or lines",
    )
}

fn exact_accents() -> Arg {
    switch("exact-accents", "Make accented letters separate guesses")
}

fn display_flags() -> [Arg; 4] {
    let art = PossibleValuesParser::new(["snowman", "gallows"]);
    let art = art.map(|name| {
        if name == "gallows" {
            Art::Gallows
        } else {
            Art::Snowman
        }
    });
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
    switch("plain", "Plain lines: no picture, menu or color")
}

fn screen_reader() -> Arg {
    switch("screen-reader", "Plain lines that say \"blank\" for _")
}

fn saving_flags() -> [Arg; 2] {
    let seed =
        option("seed", "N", "Repeat a deal, and save nothing").value_parser(value_parser!(u64));
    [seed, switch("no-save", "Save nothing")]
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

/// "25-12-26" would otherwise be a day in the year 25.
fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let date = text.parse().ok().filter(|_| text.find('-') == Some(4));
    date.ok_or("write a real date as year-month-day, like 2026-12-25")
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
        let play = |start| Call::Play(Some(start));
        match name {
            "daily" => play(Start::Daily(self.get("date"))),
            "friend" => play(Start::Friend),
            "challenge" => play(Start::Challenge(
                self.all::<String>("CODE")
                    .into_iter()
                    .reduce(|code, more| code + &more),
            )),
            "evil" => play(Start::Evil),
            "reverse" => play(Start::Reverse),
            "resume" => play(Start::Resume),
            "stats" => Call::Stats {
                json: self.is_on("json"),
            },
            "categories" => Call::Categories,
            "words" => Call::Words(self.get("FILE")),
            "rate" => Call::Rate {
                file: self.get("FILE").unwrap_or_default(),
                dictionary: self.get("dictionary"),
                greedy: self.is_on("greedy"),
            },
            "credits" => Call::Credits,
            "completions" => Call::Completions(self.get("SHELL").unwrap_or(Shell::Bash)),
            "man" => Call::Man,
            _ => Call::Play((!is_bare).then_some(Start::Rounds)),
        }
    }

    fn flags(&self) -> Flags {
        Flags {
            difficulty: self.get("difficulty").unwrap_or(Difficulty::Normal),
            lives: self.get("lives"),
            category: self.get("category"),
            words: self.get("words"),
            column: self.get("column"),
            accents: if self.is_on("exact-accents") {
                Accents::Exact
            } else {
                Accents::Folded
            },
            art: self.get("art").unwrap_or(Art::Snowman),
            keys: self.is_on("keys"),
            plain: self.is_on("plain") || self.is_on("screen-reader"),
            screen_reader: self.is_on("screen-reader"),
            seed: self.get("seed"),
            no_save: self.is_on("no-save"),
        }
    }
}
