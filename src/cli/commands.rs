//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo
//! run`.

use std::path::PathBuf;

use clap::ArgAction::SetTrue;
use clap::{Arg, Command, ValueHint, value_parser};

use crate::import::Options;
use crate::language::{LANGUAGES, Language};
use crate::modes::{MODES, Mode};
use crate::rules::{Difficulty, MAX_LIVES};
use crate::store::Name;
use crate::ui::Art;

/// Flags that go together, by their names in `flag`.
const ROUND: &str = "difficulty lives clues exact-accents";
const READING: &str = "category column clue-column";
const DISPLAY: &str = "language art keys plain screen-reader";
const SAVING: &str = "player seed no-save";
const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

pub fn command() -> Command {
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(help_template())
        .args_override_self(true)
        .args(flags(&[ROUND, "words", READING, "bank", DISPLAY, SAVING]))
        .mut_args(|arg| needs_a_list(arg, "words"))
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

fn playing_commands() -> Vec<Command> {
    let mut commands = vec![
        Command::new("menu").about("Open the menu").args(flags(&[
            ROUND,
            "category bank",
            DISPLAY,
            SAVING,
        ])),
        Command::new("resume")
            .about("Continue the unfinished round")
            .args(flags(&[DISPLAY, "player"])),
        Command::new("test")
            .about("Take a spelling test")
            .args(flags(&["FILE", READING, "difficulty lives bank"]))
            .args(flags(&[DISPLAY, SAVING])),
    ];
    for mode in modes() {
        let command = Command::new(mode.name).about((mode.about)());
        let command = command.args(mode.argument.map(|argument| argument()));
        commands.push(command.args(flags(&[ROUND, "bank", DISPLAY, SAVING])));
    }
    commands
}

fn other_commands() -> Vec<Command> {
    vec![
        Command::new("stats")
            .about("Show your record")
            .args(flags(&["json player language plain screen-reader"])),
        Command::new("progress")
            .about("Show how well each word of a list is known")
            .args(flags(&["FILE", READING, "player language screen-reader"])),
        Command::new("class")
            .about("Show every player's progress with a list")
            .args(flags(&["FILE", READING, "language plain screen-reader"])),
        Command::new("categories")
            .about("List the categories, with their sizes")
            .args(flags(&["language bank"])),
        Command::new("words")
            .about("List entries, with their categories and clues")
            .arg(path(Arg::new("FILE")).help("A word list; without one, the bank"))
            .arg(flag("difficulty").help("Only one level: starter, easy, normal or hard"))
            .args(flags(&[READING, "language bank"]))
            .mut_args(|arg| needs_a_list(arg, "FILE")),
        Command::new("rate")
            .about("Have the computer play a list, to show which words are hard")
            .args(flags(&[
                "FILE",
                READING,
                "dictionary lives greedy language bank",
            ])),
        Command::new("credits")
            .about("Show the licenses of the game and its dictionary")
            .arg(flag("language")),
        Command::new("completions")
            .about("Print completions for a shell")
            .arg(Arg::new("SHELL").required(true).value_parser(SHELLS)),
        Command::new("man").about("Print the manual page"),
    ]
}

/// The flags for reading a file make no sense without one.
fn needs_a_list(flag: Arg, list: &'static str) -> Arg {
    if Options::NAMES.contains(&flag.get_id().as_str()) {
        return flag.requires(list);
    }
    flag
}

fn flags(groups: &[&'static str]) -> Vec<Arg> {
    groups
        .iter()
        .flat_map(|names| names.split(' '))
        .map(flag)
        .collect()
}

fn flag(name: &'static str) -> Arg {
    let option = |value, help| Arg::new(name).long(name).value_name(value).help(help);
    let switch = |help| Arg::new(name).long(name).action(SetTrue).help(help);
    let codes = || LANGUAGES.iter().map(Language::code).collect::<Vec<_>>();
    match name {
        "FILE" => path(Arg::new(name)).help("A word list").required(true),
        "words" => path(option(
            "FILE",
            "Your own list: text, Word, Excel, CSV or JSON",
        )),
        "difficulty" => {
            let level = option("LEVEL", "starter, easy (20 guesses), normal (10), hard (6)");
            one_of(level, &Difficulty::ALL.map(Difficulty::name))
        }
        "lives" => option("N", "How many misses lose a round, from 1 to 99")
            .value_parser(value_parser!(u8).range(1..=i64::from(MAX_LIVES))),
        "category" => option("NAME", "One category; part of its name will do"),
        "column" => option("NAME|N", "Its column; or all, categories, lines or pairs"),
        "clue-column" => option("NAME|N", "Its column of clues"),
        "clues" => switch("Show each clue from the start"),
        "exact-accents" => switch("Make accented letters separate guesses"),
        "language" => one_of(option("CODE", ""), &codes())
            .help(format!("Of the game and its words: {}", codes().join(", "))),
        "bank" => one_of(option("CODE", "The language of the words alone"), &codes()),
        "art" => one_of(
            option("PICTURE", "snowman or gallows"),
            &Art::ALL.map(Art::name),
        ),
        "keys" => switch("One key press is one guess"),
        "plain" => switch("Plain lines: no picture or color"),
        "screen-reader" => switch("Plain lines, worded for speech"),
        "player" => option("NAME", "Whose record and settings to use").value_parser(Name::new),
        "seed" => option("N", "Repeat a deal, and save nothing").value_parser(value_parser!(u64)),
        "no-save" => switch("Save nothing"),
        "json" => switch("Print JSON, for scripts"),
        "dictionary" => path(option("FILE", "The words that the computer knows")),
        "greedy" => switch("Always try the likeliest letter, as a baseline"),
        _ => unreachable!("every run builds every flag, so a test has caught {name}"),
    }
}

fn one_of(flag: Arg, names: &[&'static str]) -> Arg {
    flag.value_parser(names.to_vec())
        .ignore_case(true)
        .hide_possible_values(true)
}

fn path(argument: Arg) -> Arg {
    argument
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}
