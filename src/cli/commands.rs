//! Flags and subcommands. Built with clap's builder, as its derive would slow the first `cargo
//! run`.

use std::path::PathBuf;

use clap::ArgAction::{Help, SetTrue, Version};
use clap::{Arg, Command, ValueHint, value_parser};

use crate::import::Options;
use crate::language::{LANGUAGES, Language};
use crate::modes::{MODES, Mode};
use crate::rules::{Difficulty, MAX_LIVES};
use crate::store::{Ask, Name};
use crate::ui::Art;

/// Beside those of the modes.
const COMMANDS: [(&str, &str); 16] = [
    ("menu", "Open the menu"),
    ("resume", "Continue the unfinished round"),
    ("test", "Take a spelling test"),
    ("stats", "Show your record"),
    ("progress", "Show how well each word of a list is known"),
    ("class", "Show every player's progress with a list"),
    ("marks", "Show the mark book"),
    ("categories", "List the categories, with their sizes"),
    ("words", "List entries, with their categories and clues"),
    ("rate", "Have the computer play a list, to find hard words"),
    ("backup", "Write a whole copy of what is stored"),
    ("merge", "Take in a copy from another computer"),
    ("pin", "Print the teacher's PIN"),
    ("credits", "Show the licenses"),
    ("completions", "Print completions for a shell"),
    ("man", "Print the manual page"),
];

/// Flags that go together, by their names in `flag`.
const ROUND: &str = "difficulty lives clues exact-accents";
const READING: &str = "category column clue-column split";
const DISPLAY: &str = "language art keys plain screen-reader";
const SAVING: &str = "player seed no-save";
const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

pub fn command() -> Command {
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(help_template())
        .args_override_self(true)
        // Their own rows would push the help past one screen.
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help").short('h').global(true))
        .arg(flag("version").short('V'))
        .args(flags(&[ROUND, "words", READING, "bank", DISPLAY, SAVING]))
        .mut_args(|arg| needs_a_list(arg, "words"))
        .subcommands(subcommands())
}

fn help_template() -> String {
    let modes: Vec<&str> = modes().map(|mode| mode.name).collect();
    format!(
        "{{about}}
{{usage-heading}} {{usage}}
Play: menu, {}, resume, test
Show: stats, progress, class, marks, categories, words, rate
More: backup, merge, pin, credits, completions, man, help COMMAND, --version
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

/// Their flags are deferred, so that a run builds those of one subcommand at most.
fn subcommands() -> Vec<Command> {
    let own = COMMANDS.map(|(name, about)| Command::new(name).about(about));
    let modes = modes().map(|mode| Command::new(mode.name).about((mode.about)()));
    modes
        .chain(own)
        .map(|each| each.defer(with_flags))
        .collect()
}

fn with_flags(command: Command) -> Command {
    let groups: &[&str] = match command.get_name() {
        "menu" => &[ROUND, "category bank", DISPLAY, SAVING],
        "resume" => &[DISPLAY, "player"],
        "test" => &[
            "FILE",
            READING,
            "ask difficulty lives bank",
            DISPLAY,
            SAVING,
        ],
        "stats" => &["json player language plain screen-reader"],
        "progress" => &["FILE", READING, "player language screen-reader"],
        "class" => &["FILE", READING, "language plain screen-reader"],
        "marks" => &["language plain screen-reader"],
        "categories" => &["language bank"],
        "words" => return listing(command),
        "rate" => &["FILE", READING, "dictionary lives greedy language bank"],
        "backup" | "merge" => &["COPY language"],
        "pin" | "credits" => &["language"],
        "completions" => &["SHELL"],
        "man" => &[],
        _a_mode => &[ROUND, "bank", DISPLAY, SAVING],
    };
    let own = mode_named(command.get_name()).and_then(|mode| mode.argument);
    command.args(flags(groups)).args(own.map(|make| make()))
}

fn listing(command: Command) -> Command {
    command
        .arg(path(Arg::new("FILE")).help("A word list; without one, the bank"))
        .arg(flag("difficulty").help("Only one level: starter, easy, normal or hard"))
        .args(flags(&[READING, "language bank"]))
        .mut_args(|arg| needs_a_list(arg, "FILE"))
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
        "COPY" => path(
            Arg::new(name)
                .value_name("FILE")
                .help("The copy")
                .required(true),
        ),
        "help" => switch("").action(Help).hide(true),
        "version" => switch("").action(Version).hide(true),
        "SHELL" => Arg::new(name).required(true).value_parser(SHELLS),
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
        "split" => option("TEXT", "What parts each word from its clue").allow_hyphen_values(true),
        "ask" => option("HOW", "How each word is given").value_parser(Ask::ALL.map(Ask::name)),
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
        _ => unreachable!("the test of the completions builds every flag"),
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
