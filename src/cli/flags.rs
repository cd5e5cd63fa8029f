//! Every flag and argument, each named once. They use clap's builder, as its derive would slow the
//! first `cargo run`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ValueHint, value_parser};

use crate::language::{LANGUAGES, Language};
use crate::rules::{Difficulty, MAX_LIVES};
use crate::store::{Ask, Name};
use crate::ui::Art;

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Difficulty,
    Lives,
    Clues,
    ExactAccents,
    Words,
    Category,
    Column,
    ClueColumn,
    Split,
    Ask,
    Bank,
    Language,
    Art,
    Keys,
    Plain,
    ScreenReader,
    Player,
    Seed,
    NoSave,
    Json,
    Dictionary,
    Greedy,
    Help,
    Version,
    /// This and the next three are given without a name.
    File,
    Copy,
    Copies,
    Shell,
}

/// Each with its completions. These are kept as files, which a test checks, so that no newcomer
/// waits for their generators to build.
pub const SHELLS: [(&str, &str); 5] = [
    ("bash", include_str!("../../docs/generated/snowman.bash")),
    ("elvish", include_str!("../../docs/generated/snowman.elv")),
    ("fish", include_str!("../../docs/generated/snowman.fish")),
    (
        "powershell",
        include_str!("../../docs/generated/snowman.ps1"),
    ),
    ("zsh", include_str!("../../docs/generated/snowman.zsh")),
];

impl Flag {
    /// These say how to read a file, in the order of `Options::from_fields`.
    pub const FOR_A_FILE: [Self; 3] = [Self::Column, Self::ClueColumn, Self::Split];

    pub fn name(self) -> &'static str {
        match self {
            Self::Difficulty => "difficulty",
            Self::Lives => "lives",
            Self::Clues => "clues",
            Self::ExactAccents => "exact-accents",
            Self::Words => "words",
            Self::Category => "category",
            Self::Column => "column",
            Self::ClueColumn => "clue-column",
            Self::Split => "split",
            Self::Ask => "ask",
            Self::Bank => "bank",
            Self::Language => "language",
            Self::Art => "art",
            Self::Keys => "keys",
            Self::Plain => "plain",
            Self::ScreenReader => "screen-reader",
            Self::Player => "player",
            Self::Seed => "seed",
            Self::NoSave => "no-save",
            Self::Json => "json",
            Self::Dictionary => "dictionary",
            Self::Greedy => "greedy",
            Self::Help => "help",
            Self::Version => "version",
            Self::File => "FILE",
            Self::Copy => "COPY",
            Self::Copies => "PATH",
            Self::Shell => "SHELL",
        }
    }

    pub fn arg(self) -> Arg {
        let name = self.name();
        let option = |value, help| Arg::new(name).long(name).value_name(value).help(help);
        let switch = |help| {
            Arg::new(name)
                .long(name)
                .action(ArgAction::SetTrue)
                .help(help)
        };
        let required = || Arg::new(name).required(true);
        let codes = || LANGUAGES.iter().map(Language::code).collect::<Vec<_>>();
        match self {
            Self::Difficulty => {
                let level = option("LEVEL", "starter, easy (20 guesses), normal (10), hard (6)");
                one_of(level, &Difficulty::ALL.map(Difficulty::name))
            }
            Self::Lives => option("N", "How many misses lose a round, from 1 to 99")
                .value_parser(value_parser!(u8).range(1..=i64::from(MAX_LIVES))),
            Self::Clues => switch("Show each clue from the start"),
            Self::ExactAccents => switch("Make accented letters separate guesses"),
            Self::Words => path(option(
                "FILE",
                "Your own list: text, Word, Excel, CSV or JSON",
            )),
            Self::Category => option("NAME", "One category; part of its name will do"),
            Self::Column => option("NAME|N", "Its column; or all, categories, lines or pairs"),
            Self::ClueColumn => option("NAME|N", "Its column of clues"),
            Self::Split => {
                option("TEXT", "What parts each word from its clue").allow_hyphen_values(true)
            }
            Self::Ask => {
                option("HOW", "How each word is given").value_parser(Ask::ALL.map(Ask::name))
            }
            Self::Bank => one_of(option("CODE", "The language of the words alone"), &codes()),
            Self::Language => one_of(option("CODE", ""), &codes())
                .help(format!("Of the game and its words: {}", codes().join(", "))),
            Self::Art => one_of(
                option("PICTURE", "snowman or gallows"),
                &Art::ALL.map(Art::name),
            ),
            Self::Keys => switch("One key press is one guess"),
            Self::Plain => switch("Plain lines: no picture or color"),
            Self::ScreenReader => switch("Plain lines, worded for speech"),
            Self::Player => {
                option("NAME", "Whose record and settings to use").value_parser(Name::new)
            }
            Self::Seed => {
                option("N", "Repeat a deal, and save nothing").value_parser(value_parser!(u64))
            }
            Self::NoSave => switch("Save nothing"),
            Self::Json => switch("Print JSON, for scripts"),
            Self::Dictionary => path(option("FILE", "The words that the computer knows")),
            Self::Greedy => switch("Always try the likeliest letter, as a baseline"),
            // Their own rows would push the help past one screen.
            Self::Help => switch("")
                .short('h')
                .action(ArgAction::Help)
                .global(true)
                .hide(true),
            Self::Version => switch("").short('V').action(ArgAction::Version).hide(true),
            Self::File => path(required().help("A word list")),
            Self::Copy => path(required().value_name("FILE").help("The copy")),
            Self::Copies => path(required().num_args(1..).help("Copies, or a folder of them")),
            Self::Shell => required().value_parser(SHELLS.map(|(shell, _)| shell)),
        }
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
