//! The subcommands, and the flags that each takes.

use clap::{Arg, Command};

use super::flags::Flag;
use crate::modes::{self, Mode};

#[derive(Clone, Copy)]
pub enum Subcommand {
    Mode(&'static Mode),
    Menu,
    Resume,
    Test,
    Print(Report),
}

/// A subcommand that prints something, and does not play.
#[derive(Clone, Copy)]
pub enum Report {
    Stats,
    Progress,
    Class,
    Marks,
    Categories,
    Words,
    Rate,
    Backup,
    Merge,
    Pin,
    Credits,
    Completions,
    Man,
}

/// Beside those of the modes: each with its name and its line in the help.
const SUBCOMMANDS: [(Subcommand, &str, &str); 16] = {
    use Report::*;
    use Subcommand::{Menu, Print, Resume, Test};
    [
        (Menu, "menu", "Open the menu"),
        (Resume, "resume", "Continue the unfinished round"),
        (Test, "test", "Take a spelling test"),
        (Print(Stats), "stats", "Show your record"),
        (
            Print(Progress),
            "progress",
            "Show how well each word of a list is known",
        ),
        (
            Print(Class),
            "class",
            "Show every player's progress with a list",
        ),
        (Print(Marks), "marks", "Show the mark book"),
        (
            Print(Categories),
            "categories",
            "List the categories, with their sizes",
        ),
        (
            Print(Words),
            "words",
            "List entries, with their categories and clues",
        ),
        (
            Print(Rate),
            "rate",
            "Have the computer play a list, to find hard words",
        ),
        (
            Print(Backup),
            "backup",
            "Write a whole copy of what is stored",
        ),
        (Print(Merge), "merge", "Take in copies from other computers"),
        (Print(Pin), "pin", "Print the teacher's PIN"),
        (Print(Credits), "credits", "Show the licenses"),
        (
            Print(Completions),
            "completions",
            "Print completions for a shell",
        ),
        (Print(Man), "man", "Print the manual page"),
    ]
};

/// Flags that go together.
const ROUND: &[Flag] = &[
    Flag::Difficulty,
    Flag::Lives,
    Flag::Clues,
    Flag::ExactAccents,
];
const READING: &[Flag] = &[Flag::Category, Flag::Column, Flag::ClueColumn, Flag::Split];
const DISPLAY: &[Flag] = &[
    Flag::Language,
    Flag::Art,
    Flag::Keys,
    Flag::Plain,
    Flag::ScreenReader,
];
const SAVING: &[Flag] = &[Flag::Player, Flag::Seed, Flag::NoSave];
const LINES: &[Flag] = &[Flag::Language, Flag::Plain, Flag::ScreenReader];

pub fn command() -> Command {
    let own = [
        ROUND,
        &[Flag::Words],
        READING,
        &[Flag::Bank],
        DISPLAY,
        SAVING,
    ];
    Command::new("snowman")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(help_template())
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([Flag::Help.arg(), Flag::Version.arg()])
        .args(args_of(&own))
        .subcommands(subcommands())
}

fn help_template() -> String {
    let modes: Vec<&str> = modes().map(|mode| mode.kind.name()).collect();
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
    modes::all().filter(|mode| mode.menu.is_some())
}

/// Their flags are deferred, so that a run builds those of one subcommand at most.
fn subcommands() -> impl Iterator<Item = Command> {
    let own = SUBCOMMANDS.map(|(_, name, about)| Command::new(name).about(about));
    let modes = modes().map(|mode| Command::new(mode.kind.name()).about((mode.about)()));
    modes.chain(own).map(|each| each.defer(with_args))
}

fn with_args(command: Command) -> Command {
    let args = Subcommand::named(command.get_name()).map(Subcommand::args);
    command.args(args.unwrap_or_default())
}

fn args_of(groups: &[&[Flag]]) -> Vec<Arg> {
    groups.concat().into_iter().map(Flag::arg).collect()
}

impl Subcommand {
    pub fn named(name: &str) -> Option<Self> {
        let own = SUBCOMMANDS
            .iter()
            .find(|(_, its_name, _)| *its_name == name);
        let mode = modes().find(|mode| mode.kind.name() == name);
        own.map(|row| row.0).or(mode.map(Self::Mode))
    }

    fn args(self) -> Vec<Arg> {
        use Flag::*;
        match self {
            Self::Mode(mode) => {
                let mut args = args_of(&[ROUND, &[Bank], DISPLAY, SAVING]);
                args.extend(mode.argument.map(|make| make()));
                args
            }
            Self::Menu => args_of(&[ROUND, &[Category, Bank], DISPLAY, SAVING]),
            Self::Resume => args_of(&[DISPLAY, &[Player]]),
            Self::Test => args_of(&[
                &[File],
                READING,
                &[Ask, Difficulty, Lives, Bank],
                DISPLAY,
                SAVING,
            ]),
            Self::Print(report) => report.args(),
        }
    }
}

impl Report {
    fn args(self) -> Vec<Arg> {
        use Flag::*;
        match self {
            Self::Stats => args_of(&[&[Json, Player], LINES]),
            Self::Progress => args_of(&[&[File], READING, &[Player, Language, ScreenReader]]),
            Self::Class => args_of(&[&[File], READING, LINES]),
            Self::Marks => args_of(&[LINES]),
            Self::Categories => args_of(&[&[Language, Bank]]),
            Self::Words => {
                let mut args = vec![
                    File.arg()
                        .required(false)
                        .help("A word list; without one, the bank"),
                    Difficulty
                        .arg()
                        .help("Only one level: starter, easy, normal or hard"),
                ];
                args.extend(args_of(&[READING, &[Language, Bank]]));
                args
            }
            Self::Rate => args_of(&[
                &[File],
                READING,
                &[Dictionary, Lives, Greedy, Language, Bank],
            ]),
            Self::Backup => args_of(&[&[Copy, Language]]),
            Self::Merge => args_of(&[&[Copies, Language]]),
            Self::Pin | Self::Credits => args_of(&[&[Language]]),
            Self::Completions => args_of(&[&[Shell]]),
            Self::Man => Vec::new(),
        }
    }
}
