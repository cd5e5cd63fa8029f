//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo
//! run`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::language::{LANGUAGES, Language};
use crate::modes::{MODES, Mode};
use crate::rules::{Difficulty, MAX_LIVES};
use crate::store::Name;
use crate::ui::Art;

pub fn command() -> Command {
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
        .args([
            column().requires("words"),
            clue_column().requires("words"),
            clues(),
            exact_accents(),
        ])
        .args([language(), bank()])
        .args(display_flags())
        .args(saving_flags())
        .subcommands(playing_commands())
        .subcommands(other_commands())
}

fn help_template() -> String {
    let modes: Vec<&str> = modes().map(|mode| mode.name).collect();
    format!(
        "{{about}}
{{usage-heading}} {{usage}}
Play: menu, {}, resume, test
More: stats, progress, class, categories, words, rate, credits, completions, man
{{options}}
Example: snowman --words spelling.docx --player Mia",
        modes.join(", ")
    )
}

/// Those that have a command.
pub fn modes() -> impl Iterator<Item = &'static Mode> {
    MODES.iter().copied().filter(|mode| mode.menu.is_some())
}

pub fn mode_named(name: &str) -> Option<&'static Mode> {
    modes().find(|mode| mode.name == name)
}

/// Deferred, so that starting a game builds the flags of one subcommand at most.
fn playing_commands() -> impl Iterator<Item = Command> {
    fn playing(command: Command) -> Command {
        let argument = mode_named(command.get_name()).and_then(|mode| mode.argument);
        command
            .args([
                difficulty(),
                lives(),
                clues(),
                exact_accents(),
                language(),
                bank(),
            ])
            .args(display_flags())
            .args(saving_flags())
            .args(argument.map(|argument| argument()))
    }
    let menu = Command::new("menu")
        .about("Open the menu")
        .defer(|command| playing(command).arg(category()));
    let resume = Command::new("resume")
        .about("Continue the unfinished round")
        .defer(|command| command.args(display_flags()).args([player(), language()]));
    let test = Command::new("test")
        .about("Take a spelling test")
        .defer(|command| {
            let command = command.args([
                file("A word list").required(true),
                category(),
                column(),
                clue_column(),
            ]);
            command
                .args([difficulty(), lives(), language(), bank()])
                .args(display_flags())
                .args(saving_flags())
        });
    let modes = modes().map(|mode| Command::new(mode.name).about((mode.about)()).defer(playing));
    [menu].into_iter().chain(modes).chain([resume, test])
}

fn other_commands() -> [Command; 9] {
    let command = |name, about| Command::new(name).about(about);
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    let shell = Arg::new("SHELL").required(true).value_parser(shells);
    [
        command("stats", "Show your record").defer(stats),
        command("progress", "Show how well each word of a list is known").defer(progress),
        command("class", "Show every player's progress with a list").defer(class),
        command("categories", "List the categories, with their sizes").args([language(), bank()]),
        command("words", "List entries, with their categories and clues").defer(listing),
        command(
            "rate",
            "Have the computer play a list, to show which words are hard",
        )
        .defer(rate),
        command(
            "credits",
            "Show the licenses of the game and its dictionary",
        )
        .arg(language()),
        command("completions", "Print completions for a shell").arg(shell),
        command("man", "Print the manual page"),
    ]
}

fn stats(command: Command) -> Command {
    let json = switch("json", "Print JSON, for scripts");
    command.args([json, player(), language(), plain(), screen_reader()])
}

fn progress(command: Command) -> Command {
    let file = file("A word list").required(true);
    command.args([
        file,
        category(),
        column(),
        clue_column(),
        player(),
        language(),
        screen_reader(),
    ])
}

fn class(command: Command) -> Command {
    let file = file("A word list").required(true);
    command.args([
        file,
        category(),
        column(),
        clue_column(),
        language(),
        plain(),
        screen_reader(),
    ])
}

fn listing(command: Command) -> Command {
    let file = file("A word list; without one, the bank");
    let level = difficulty().help("Only the words of one level: starter, easy, normal or hard");
    command.args([
        file,
        category(),
        level,
        column().requires("FILE"),
        clue_column().requires("FILE"),
        language(),
        bank(),
    ])
}

fn rate(command: Command) -> Command {
    let file = file("The word list to play").required(true);
    let dictionary = path(option(
        "dictionary",
        "FILE",
        "The words that the computer knows",
    ));
    let greedy = switch("greedy", "Always try the likeliest letter, as a baseline");
    command.args([
        file,
        dictionary,
        lives(),
        column(),
        clue_column(),
        greedy,
        language(),
        bank(),
    ])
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

fn language() -> Arg {
    let codes: Vec<&str> = LANGUAGES.iter().map(Language::code).collect();
    language_option("language").help(format!("Of the game and its words: {}", codes.join(", ")))
}

fn bank() -> Arg {
    language_option("bank").help("The language of the words alone")
}

fn language_option(name: &'static str) -> Arg {
    let codes = PossibleValuesParser::new(LANGUAGES.iter().map(Language::code));
    option(name, "CODE", "")
        .value_parser(codes.try_map(|code| Language::coded(&code).ok_or("no such language")))
        .ignore_case(true)
        .hide_possible_values(true)
}

fn category() -> Arg {
    option("category", "NAME", "One category; part of its name will do")
}

fn column() -> Arg {
    let help = "Its column; or all, categories, lines or pairs";
    option("column", "NAME|N", help)
}

fn clue_column() -> Arg {
    option("clue-column", "NAME|N", "Its column of clues")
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
    option("player", "NAME", "Whose record and settings to use").value_parser(Name::new)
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
