//! The subcommands that print something and do not play.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::call::Call;
use super::output::{check, list, print, read, remark};
use super::rate::rate;
use crate::classroom::marks::{for_scripts, report};
use crate::classroom::{Class, MarkBook, Pupil, new_file};
use crate::failure::Failure;
use crate::game::Flags;
use crate::language::tr;
use crate::menu::record;
use crate::rules::Entry;
use crate::rules::text::clean;
use crate::store::record::Record;
use crate::store::{Player, Store};
use crate::ui::{self, Page};
use crate::words::{Category, daily, dictionary, filter};

pub fn run(call: &Call, flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let copy = call.get::<PathBuf>("COPY").unwrap_or_default();
    match call.name.as_str() {
        "stats" => stats(call, flags, store),
        "progress" => progress(flags, store),
        "class" => class(flags, store),
        "marks" => marks(flags, store),
        "categories" => categories(flags),
        "words" => words(flags),
        "rate" => rate(call, flags, store),
        "backup" => backup(&copy, store),
        "merge" => print([store.merge(&copy)?]),
        "pin" => pin(store),
        "credits" => credits(),
        "completions" => completions(call),
        _ => man(),
    }
}

fn stats(call: &Call, flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let record = Record::of(&store.finished(), daily::today());
    check(&mut store)?;
    if call.is_on("json") {
        let mut json = record.to_json();
        json.sort_all_objects();
        return print([format!("{json:#}")]);
    }
    let name = store.player().map(Player::name);
    Ok(ui::print(record::page(&record, name), flags.style())?)
}

fn progress(flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let (list, words) = list(flags, &mut store)?;
    let pupil = Pupil::playing(&list, &words, &mut store);
    if store.player().is_none() && !pupil.name.is_empty() {
        remark(tr!(
            "This is the unnamed player. Add --player NAME, or see everyone with: snowman class FILE"
        ));
    } else if store.player().is_some()
        && pupil.progress.last_day(&words.entries).is_none()
        && store.finished().is_empty()
    {
        remark(tr!(
            "{name} has not finished a round yet. Is the name spelled right?",
            name = pupil.name
        ));
    }
    check(&mut store)?;
    if io::stdout().is_terminal() {
        return Ok(ui::print(
            report::progress(&pupil, &words.entries),
            flags.style(),
        )?);
    }
    print(for_scripts::progress(&pupil, &words.entries))
}

fn class(flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let (list, words) = list(flags, &mut store)?;
    let class = Class::of(&list, words, &mut store);
    check(&mut store)?;
    if class.pupils.is_empty() {
        remark(report::no_pupils());
    }
    if !io::stdout().is_terminal() {
        return print(for_scripts::class(&class));
    }
    let mut pages = report::grids(&class);
    pages.push((String::new(), report::hard_words(&class)));
    print_pages(pages, flags)
}

fn marks(flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let book = MarkBook::read(&mut store);
    check(&mut store)?;
    if io::stdout().is_terminal() {
        return print_pages(book.pages(), flags);
    }
    print(for_scripts::marks(&book))
}

fn print_pages(pages: Vec<(String, Page)>, flags: &Flags) -> Result<(), Failure> {
    for (_, page) in pages {
        ui::print(page, flags.style())?;
        print([""])?;
    }
    Ok(())
}

fn categories(flags: &Flags) -> Result<(), Failure> {
    let line = |category: &Category| format!("{}\t{}", category.name, category.numbers.len());
    print(flags.bank().categories.iter().map(line))
}

fn words(flags: &Flags) -> Result<(), Failure> {
    let level = flags.difficulty();
    let line = |entry: Entry| [entry.text, entry.category, entry.clue].join("\t");
    if let Some(path) = &flags.words {
        let entries = filter::in_category(read(path, &flags.reading)?, flags.category.as_deref())?;
        let entries = filter::of_difficulty(entries, level, &flags.bank().language.alphabet);
        return print(entries.into_iter().map(line));
    }
    let cards = flags
        .bank()
        .cards(flags.category.as_deref(), level)?
        .into_iter();
    print(cards.map(|card| line(flags.bank().entry(card, level))))
}

fn backup(path: &Path, mut store: Store) -> Result<(), Failure> {
    let place = clean(&path.to_string_lossy());
    match new_file::write(path, &store.copy()?) {
        Ok(()) => print([tr!("Saved in {place}", place)]),
        Err(error) => Err(Failure::Unusable(tr!(
            "{place} cannot be made: {error}. Give a new name, in a folder that has room.",
            place,
            error
        ))),
    }
}

fn pin(mut store: Store) -> Result<(), Failure> {
    let pin = store.pin();
    check(&mut store)?;
    print([pin.unwrap_or(tr!("There is no PIN."))])
}

fn credits() -> Result<(), Failure> {
    print([
        include_str!("../../LICENSE"),
        &tr!(
            "The word banks, their clues and the translations are model-written, and share that license."
        ),
        &tr!("The solver's dictionary is derived from SCOWL, whose notice follows."),
        "",
        dictionary::NOTICE.trim_end(),
        include_str!(concat!(env!("OUT_DIR"), "/notices.txt")),
    ])
}

/// These are kept as files, which a test checks, so that no newcomer waits for their generators.
fn completions(call: &Call) -> Result<(), Failure> {
    let script = match call.text("SHELL").as_str() {
        "elvish" => include_str!("../../docs/generated/snowman.elv"),
        "fish" => include_str!("../../docs/generated/snowman.fish"),
        "powershell" => include_str!("../../docs/generated/snowman.ps1"),
        "zsh" => include_str!("../../docs/generated/snowman.zsh"),
        _ => include_str!("../../docs/generated/snowman.bash"),
    };
    print(script.lines())
}

fn man() -> Result<(), Failure> {
    print(include_str!("../../docs/generated/snowman.1").lines())
}
