//! The subcommands that print something and do not play.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::english::{counted, thousands};
use crate::failure::Failure;
use crate::lists::{self, List};
use crate::modes;
use crate::rules::{Accents, Entry};
use crate::session::Flags;
use crate::solver::Dictionary;
use crate::solver::rate::{Rater, Rating, Strategy};
use crate::store::Store;
use crate::ui::{Style, pages};
use crate::words::{bank, daily, dictionary, narrow};

pub fn stats(mut store: Store, json: bool, flags: &Flags) -> Result<(), Failure> {
    let history = store.read_history();
    let warnings = store.new_warnings();
    let history = history.ok_or_else(|| Failure::Unusable(warnings.join("\n")))?;
    let record = modes::record(&history, daily::today());
    warnings.iter().for_each(|warning| remark(warning));
    if json {
        let mut json = record.to_json();
        json.sort_all_objects();
        return print([format!("{json:#}")]);
    }
    print(pages::record(&record, style(flags)).lines())
}

fn style(flags: &Flags) -> Style {
    Style {
        plain: flags.plain,
        screen_reader: flags.screen_reader,
        ..Style::default()
    }
}

pub fn progress(file: &Path, mut store: Store, flags: &Flags) -> Result<(), Failure> {
    let entries = narrow::in_category(
        read_list(file, flags.column.as_deref())?,
        flags.category.as_deref(),
    )?;
    if let Some(player) = flags
        .player
        .as_ref()
        .filter(|_| store.finished().is_empty())
    {
        remark(&format!(
            "{} has not finished a round yet. Is the name spelled right?",
            player.name()
        ));
    }
    let progress = store.progress(modes::is_own);
    store
        .new_warnings()
        .iter()
        .for_each(|warning| remark(warning));
    if io::stdout().is_terminal() {
        return print(pages::progress(&entries, &progress, style(flags)).lines());
    }
    print(entries.iter().map(|entry| {
        pages::progress_row(entry, &progress, ",")
            .map(as_text)
            .join("\t")
    }))
}

/// A spreadsheet would run a cell that starts like a formula, even inside quotes.
fn as_text(cell: String) -> String {
    match cell
        .trim_start_matches(['"', ' '])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{cell}"),
        false => cell,
    }
}

pub fn categories() -> Result<(), Failure> {
    print(
        bank::CATEGORIES
            .iter()
            .map(|category| format!("{}\t{}", category.name, category.numbers.len())),
    )
}

pub fn words(file: Option<&Path>, flags: &Flags) -> Result<(), Failure> {
    let (category, difficulty) = (flags.category.as_deref(), flags.difficulty());
    let entries = match file {
        Some(file) => {
            let entries = narrow::in_category(read_list(file, flags.column.as_deref())?, category)?;
            narrow::of_difficulty(entries, difficulty)
        }
        None => bank::cards(category, difficulty)?
            .iter()
            .map(|card| bank::entry(card.number, difficulty))
            .collect(),
    };
    print(entries.iter().map(
        |Entry {
             text,
             category,
             clue,
         }| format!("{text}\t{category}\t{clue}"),
    ))
}

pub fn rate(
    file: &Path,
    known_words: Option<&Path>,
    greedy: bool,
    flags: &Flags,
) -> Result<(), Failure> {
    let entries = read_list(file, flags.column.as_deref())?.entries;
    let dictionary = match known_words {
        Some(file) => &Dictionary::new(
            read_list(file, None)?
                .entries
                .into_iter()
                .map(|entry| entry.text),
            Accents::Folded,
        ),
        None => &*dictionary::ENGLISH,
    };
    let rater = Rater {
        dictionary,
        settings: flags.settings(flags.difficulty()),
        strategy: if greedy {
            Strategy::Greedy
        } else {
            Strategy::LookAhead
        },
        progress: &progress_meter(entries.len()),
    };
    let ratings = rater.rate(&entries);
    print(
        entries
            .iter()
            .zip(&ratings)
            .map(|(entry, Rating { won, misses, tried })| {
                format!(
                    "{}\t{}\t{misses}\t{tried}",
                    entry.text,
                    if *won { "won" } else { "lost" }
                )
            }),
    )?;
    remark(&summary(&ratings, rater.settings.lives));
    Ok(())
}

/// Counts finished games on one line of a terminal, which the last game wipes.
fn progress_meter(total: usize) -> impl Fn(usize) + Sync {
    let (done, is_watched) = (AtomicUsize::new(0), io::stderr().is_terminal());
    move |more| {
        let before = done.fetch_add(more, Ordering::Relaxed);
        let percent = (before + more) * 100 / total;
        if is_watched && (before == 0 || percent > before * 100 / total) {
            let line = if percent < 100 {
                format!("Playing: {percent}%")
            } else {
                String::new()
            };
            let _only_for_show = write!(io::stderr(), "{line:12}\r");
        }
    }
}

fn summary(ratings: &[Rating], lives: u8) -> String {
    let won = ratings.iter().filter(|rating| rating.won).count();
    let misses: usize = ratings
        .iter()
        .map(|rating| usize::from(rating.misses))
        .sum();
    let each = |count: usize| count as f64 / ratings.len() as f64;
    format!(
        "Won {} of {} ({:.2}%) with --lives {lives}, and {:.2} misses a word.",
        thousands(won),
        counted(ratings.len(), "word"),
        100.0 * each(won),
        each(misses)
    )
}

pub fn credits() -> Result<(), Failure> {
    print([
        include_str!("../LICENSE"),
        "The word bank and its clues are model-written, and share that license.",
        "The solver's dictionary is derived from SCOWL, whose notice follows.\n",
        dictionary::NOTICE.trim_end(),
        include_str!(concat!(env!("OUT_DIR"), "/notices.txt")),
    ])
}

/// These are kept as files, which a test checks, so that no newcomer waits for their generators.
pub fn completions(shell: &str) -> Result<(), Failure> {
    let script = match shell {
        "elvish" => include_str!("../docs/generated/snowman.elv"),
        "fish" => include_str!("../docs/generated/snowman.fish"),
        "powershell" => include_str!("../docs/generated/snowman.ps1"),
        "zsh" => include_str!("../docs/generated/snowman.zsh"),
        _ => include_str!("../docs/generated/snowman.bash"),
    };
    print(script.lines())
}

pub fn man() -> Result<(), Failure> {
    print(include_str!("../docs/generated/snowman.1").lines())
}

fn read_list(file: &Path, column: Option<&str>) -> Result<List, Failure> {
    let list = lists::load(file, column)?;
    remark(&list.summary());
    list.remarks(true)
        .iter()
        .for_each(|warning| remark(warning));
    Ok(list)
}

fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{}", line.as_ref()))?;
    Ok(out.flush()?)
}

/// Remarks are beside the point of a report, so failing to make one does not stop it.
fn remark(remark: &str) {
    let _ = writeln!(io::stderr(), "{remark}");
}
