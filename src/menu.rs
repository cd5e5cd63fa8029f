//! The start menu, from which every mode can be found without a flag.

use std::io;
use std::path::PathBuf;

use crate::cli::Start;
use crate::failure::Failure;
use crate::rules::{Difficulty, Input, Mode, Score};

use crate::setup::{Plan, Setup};
use crate::store::record::Record;
use crate::ui::{Page, Question, Terminal, Tone, Ui, pages, sentences, speaks_utf8};
use crate::words::bank;

const ANY_CATEGORY: &str = "Anything";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Resume,
    Category,
    Difficulty,
    Daily,
    OwnWords,
    Friend,
    Challenge,
    Evil,
    Reverse,
    Record,
    Quit,
}

/// `None` if the player leaves.
pub fn run(terminal: &mut Terminal, setup: &mut Setup) -> Result<Option<Plan>, Failure> {
    loop {
        let (items, labels): (Vec<Item>, Vec<(String, &str)>) = items(setup).into_iter().unzip();
        for warning in setup.store.new_warnings() {
            tell(terminal, Page::saying("Before you play", &warning))?;
        }
        let chosen = terminal
            .choose(None, &labels, 0)?
            .map_or(Item::Quit, |place| items[place]);
        if chosen == Item::Quit {
            return Ok(None);
        }
        match follow(chosen, terminal, setup)?.map(|start| setup.plan(start)) {
            Some(Err(Failure::Unusable(problem))) => {
                setup.flags.words = None;
                tell(terminal, Page::saying("That did not work", &problem))?;
            }
            Some(plan) => return plan.map(Some),
            None => {}
        }
    }
}

fn items(setup: &mut Setup) -> Vec<(Item, (String, &'static str))> {
    let category = format!(
        "Category: {}",
        setup.flags.category.as_deref().unwrap_or(ANY_CATEGORY)
    );
    let difficulty = format!("Difficulty: {}", setup.flags.difficulty.name());
    let [friend, challenge, evil, reverse] = [
        Mode::Friend(Score::default()),
        Mode::Challenge,
        Mode::Evil,
        Mode::Reverse,
    ]
    .map(sentences::mode_title);
    let can_resume = setup.store.can_resume();
    let all = [
        (Item::Play, "Play", "Press Enter, or choose with the arrows"),
        (Item::Resume, "Resume", "Continue your unfinished round"),
        (Item::Category, &category, "Choose what the words are about"),
        (Item::Difficulty, &difficulty, "Choose how hard they are"),
        (
            Item::Daily,
            "Daily word",
            "The same for everyone, one try a day",
        ),
        (Item::OwnWords, "Your own words", "Practice a spelling list"),
        (Item::Friend, &friend, "Take turns to hide a word"),
        (
            Item::Challenge,
            &challenge,
            "Send a word to a friend as a code",
        ),
        (Item::Evil, &evil, "He dodges your guesses"),
        (
            Item::Reverse,
            &reverse,
            "The reverse: you think of the word",
        ),
        (Item::Record, "Your record", "Wins, streaks and other stats"),
        (Item::Quit, "Quit", ""),
    ];
    let offered = all
        .into_iter()
        .filter(|(item, ..)| can_resume || *item != Item::Resume);
    offered
        .map(|(item, name, meaning)| (item, (name.to_owned(), meaning)))
        .collect()
}

/// What to start, or `None` to go back to the menu.
fn follow(item: Item, terminal: &mut Terminal, setup: &mut Setup) -> io::Result<Option<Start>> {
    match item {
        Item::Play => return Ok(Some(Start::Rounds)),
        Item::Resume => return Ok(Some(Start::Resume)),
        Item::Daily => return Ok(Some(Start::Daily(None))),
        Item::Friend => return Ok(Some(Start::Friend)),
        Item::Evil => return Ok(Some(Start::Evil)),
        Item::Reverse => return Ok(Some(Start::Reverse)),
        Item::Challenge => return ask_for_code(terminal),
        Item::OwnWords => return ask_for_list(terminal, setup),
        Item::Category => choose_category(terminal, setup)?,
        Item::Difficulty => choose_difficulty(terminal, setup)?,
        Item::Record => show_record(terminal, setup)?,
        Item::Quit => {}
    }
    Ok(None)
}

fn choose_category(terminal: &mut Terminal, setup: &mut Setup) -> io::Result<()> {
    let categories = bank::CATEGORIES;
    let label = |category: &bank::Category| match speaks_utf8() {
        true => format!("{} {}", category.emoji, category.name),
        false => category.name.to_owned(),
    };
    let names = [ANY_CATEGORY.to_owned()]
        .into_iter()
        .chain(categories.iter().map(label));
    let labels: Vec<(String, &str)> = names.map(|name| (name, "")).collect();
    let current = categories
        .iter()
        .position(|category| Some(category.name) == setup.flags.category.as_deref());
    if let Some(place) = terminal.choose(
        Some("Category"),
        &labels,
        current.map_or(0, |place| place + 1),
    )? {
        setup.flags.category = place
            .checked_sub(1)
            .map(|place| categories[place].name.into());
    }
    Ok(())
}

fn choose_difficulty(terminal: &mut Terminal, setup: &mut Setup) -> io::Result<()> {
    let labels = Difficulty::ALL.map(|level| {
        let words = match level {
            Difficulty::Easy => "Friendly words, each with its clue",
            Difficulty::Normal => "Words of every kind",
            Difficulty::Hard => "The trickiest words",
        };
        (
            format!("{}, {} guesses", level.name(), level.lives()),
            words,
        )
    });
    let current = Difficulty::ALL
        .iter()
        .position(|&level| level == setup.flags.difficulty);
    if let Some(place) = terminal.choose(Some("Difficulty"), &labels, current.unwrap_or(0))? {
        setup.flags.difficulty = Difficulty::ALL[place];
    }
    Ok(())
}

fn ask_for_code(terminal: &mut Terminal) -> io::Result<Option<Start>> {
    terminal.show(Page::saying(
        &sentences::mode_title(Mode::Challenge),
        "Paste a code that a friend sent, or just press Enter to make one.",
    ));
    let answer = terminal
        .ask(&Question::Line("Code".into()))?
        .filter(|answer| !Input::is_quit(answer));
    Ok(answer.map(|code| Start::Challenge(Some(code).filter(|code| !code.trim().is_empty()))))
}

fn ask_for_list(terminal: &mut Terminal, setup: &mut Setup) -> io::Result<Option<Start>> {
    terminal.show(Page::saying(
        "Your own words",
        "Type the name of a text or CSV file, or drag the file here. Enter alone goes back.",
    ));
    let answer = terminal
        .ask(&Question::Line("File".into()))?
        .unwrap_or_default();
    if answer.trim().is_empty() || Input::is_quit(&answer) {
        return Ok(None);
    }
    (setup.flags.words, setup.flags.category) = (Some(path_from(&answer)), None);
    Ok(Some(Start::Rounds))
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`.
fn path_from(typed: &str) -> PathBuf {
    let path = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    let at_home = path
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| path.into())
}

fn show_record(terminal: &mut Terminal, setup: &mut Setup) -> io::Result<()> {
    let record = Record::of(setup.store.finished(), (setup.today)());
    let footer = setup
        .store
        .new_warnings()
        .into_iter()
        .map(|warning| Tone::Warning.note(warning))
        .collect();
    tell(
        terminal,
        Page {
            footer,
            ..pages::record(&record, pages::bar(speaks_utf8()))
        },
    )
}

fn tell(terminal: &mut Terminal, page: Page) -> io::Result<()> {
    terminal.show(page);
    terminal
        .ask(&Question::Line("Enter for the menu".into()))
        .map(drop)
}
