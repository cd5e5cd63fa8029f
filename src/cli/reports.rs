//! The subcommands that print something and do not play.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::call::Call;
use crate::classroom::{class_report::Report, spreadsheet};
use crate::failure::Failure;
use crate::game::Flags;
use crate::import::{self, List};
use crate::language::{thousands, tr, trn};
use crate::menu::record;
use crate::modes::list;
use crate::rules::Entry;
use crate::solver::Dictionary;
use crate::solver::rate::{Rater, Rating, Strategy};
use crate::store::record::Record;
use crate::store::{Player, Store};
use crate::ui::{self, Page, pages, sentences};
use crate::words::{Category, daily, dictionary, filter};

pub fn stats(call: &Call, flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let (history, warnings) = (store.read_history(), store.new_warnings());
    let history = history.ok_or_else(|| Failure::Unusable(warnings.join("\n")))?;
    let record = Record::of(&history, daily::today());
    warnings.into_iter().for_each(remark);
    if call.is_on("json") {
        let mut json = record.to_json();
        json.sort_all_objects();
        return print([format!("{json:#}")]);
    }
    let name = store.player().map(Player::name);
    Ok(ui::print(record::page(&record, name), flags.style())?)
}

pub fn progress(flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let entries = entries(flags, Some(&mut store))?;
    let name = store.name_for_reports();
    let progress = store.progress();
    if let Some(name) = &name
        && store.player().is_some()
        && store.finished().is_empty()
        && progress.last_day(&entries).is_none()
    {
        remark(tr!(
            "{name} has not finished a round yet. Is the name spelled right?",
            name
        ));
    } else if name.is_some() && store.player().is_none() {
        remark(tr!(
            "This is the unnamed player. Add --player NAME, or see everyone with: snowman class FILE"
        ));
    }
    store.new_warnings().into_iter().for_each(remark);
    if io::stdout().is_terminal() {
        return Ok(ui::print(
            pages::progress(&entries, &progress, name.as_deref(), flags.style()),
            flags.style(),
        )?);
    }
    print(entries.iter().map(|entry| {
        let word = progress.of_word(&entry.text);
        let wrong: Vec<String> = word
            .misspellings
            .iter()
            .map(|typed| typed.replace(',', ""))
            .collect();
        let cells = [
            entry.text.clone(),
            word.knowledge().keyword().into(),
            word.rounds().to_string(),
            wrong.join(","),
        ];
        spreadsheet::tabbed(cells)
    }))
}

pub fn class(flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let entries = entries(flags, Some(&mut store))?;
    let class = store.class(entries);
    store.new_warnings().into_iter().for_each(remark);
    if class.pupils.is_empty() {
        remark(sentences::no_pupils());
    }
    if !io::stdout().is_terminal() {
        return print(spreadsheet::class_for_scripts(&class));
    }
    let mut file = flags.list_file().unwrap_or_default();
    file.title = store.saved_list(&file.path).name;
    let report = Report {
        class: &class,
        list_name: &file.name(),
        today: daily::today(),
        style: flags.style(),
    };
    let mut pages: Vec<Page> = if report.style.screen_reader {
        let each = class.pupils.iter().map(|pupil| report.pupil(pupil));
        std::iter::once(report.scores()).chain(each).collect()
    } else {
        report.grids().into_iter().map(|grid| grid.page).collect()
    };
    pages.push(report.hard_words());
    for page in pages {
        ui::print(page, flags.style())?;
        print([""])?;
    }
    Ok(())
}

pub fn categories(flags: &Flags) -> Result<(), Failure> {
    let line = |category: &Category| format!("{}\t{}", category.name, category.numbers.len());
    print(flags.bank().categories.iter().map(line))
}

pub fn words(flags: &Flags) -> Result<(), Failure> {
    let level = flags.difficulty();
    let line = |entry: Entry| [entry.text, entry.category, entry.clue].join("\t");
    if flags.words.is_some() {
        return print(
            filter::of_difficulty(entries(flags, None)?, level, &flags.bank().language.letters)
                .into_iter()
                .map(line),
        );
    }
    let cards = flags
        .bank()
        .cards(flags.category.as_deref(), level)?
        .into_iter();
    print(cards.map(|card| line(flags.bank().entry(card.number, level))))
}

pub fn rate(call: &Call, flags: &Flags, mut store: Store) -> Result<(), Failure> {
    let entries = entries(flags, Some(&mut store))?;
    let dictionary = match call.get::<PathBuf>("dictionary") {
        Some(file) => {
            let known = remarked(import::load(&file, None, None)?)
                .entries
                .into_iter();
            &Dictionary::new(known.map(|entry| entry.text), flags.bank().letter_rules())
        }
        None => flags.bank().dictionary(),
    };
    let rater = Rater {
        entries: &entries,
        dictionary,
        settings: flags.settings(flags.difficulty(), flags.bank()),
        strategy: if call.is_on("greedy") {
            Strategy::Greedy
        } else {
            Strategy::LookAhead
        },
        progress: &progress_meter(entries.len()),
    };
    let ratings = rater.rate();
    print(entries.iter().zip(&ratings).map(|(entry, rating)| {
        let Rating { won, misses, tried } = rating;
        let result = if *won { "won" } else { "lost" };
        format!("{}\t{result}\t{misses}\t{tried}", entry.text)
    }))?;
    remark(summary(&ratings, rater.settings.lives));
    Ok(())
}

/// Counts finished games on one line of a terminal, which the last game wipes.
fn progress_meter(total: usize) -> impl Fn(usize) + Sync {
    let (done, is_watched) = (AtomicUsize::new(0), io::stderr().is_terminal());
    move |more| {
        let before = done.fetch_add(more, Ordering::Relaxed);
        let percent = (before + more) * 100 / total;
        let has_moved = before == 0 || percent != before * 100 / total;
        if is_watched && has_moved {
            let line = tr!("Playing: {percent}%", percent);
            let line = if percent == 100 {
                " ".repeat(console::measure_text_width(&line))
            } else {
                line
            };
            let _only_for_show = write!(io::stderr(), "{line}\r");
        }
    }
}

fn summary(ratings: &[Rating], lives: u8) -> String {
    let won = ratings.iter().filter(|rating| rating.won).count();
    let misses = ratings.iter().map(|rating| usize::from(rating.misses));
    let each = |count: usize| count as f64 / ratings.len() as f64;
    trn!(
        "Won {won} of {count} word ({percent}%) with --lives {lives}, and {misses} misses a word.",
        "Won {won} of {count} words ({percent}%) with --lives {lives}, and {misses} misses a word.",
        ratings.len(),
        won = thousands(won),
        percent = format!("{:.2}", 100.0 * each(won)),
        lives,
        misses = format!("{:.2}", each(misses.sum()))
    )
}

pub fn credits() -> Result<(), Failure> {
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
pub fn completions(call: &Call) -> Result<(), Failure> {
    let script = match call.get::<String>("SHELL").unwrap_or_default().as_str() {
        "elvish" => include_str!("../../docs/generated/snowman.elv"),
        "fish" => include_str!("../../docs/generated/snowman.fish"),
        "powershell" => include_str!("../../docs/generated/snowman.ps1"),
        "zsh" => include_str!("../../docs/generated/snowman.zsh"),
        _ => include_str!("../../docs/generated/snowman.bash"),
    };
    print(script.lines())
}

pub fn man() -> Result<(), Failure> {
    print(include_str!("../../docs/generated/snowman.1").lines())
}

/// Those of the file and the category that the call names. With a store, they are as corrected.
fn entries(flags: &Flags, store: Option<&mut Store>) -> Result<Vec<Entry>, Failure> {
    let file = flags.list_file().unwrap_or_default();
    let list = match store {
        Some(store) => list::load(&file, store)?,
        None => list::read(&file)?,
    };
    filter::in_category(remarked(list), file.category.as_deref())
}

fn remarked(list: List) -> List {
    remark(list.summary());
    list.remarks_with_advice().into_iter().for_each(remark);
    list
}

fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{}", line.as_ref())?;
    }
    Ok(out.flush()?)
}

/// Remarks are beside the point of a report, so failing to make one does not stop it.
fn remark(remark: String) {
    let _ = writeln!(io::stderr(), "{remark}");
}
