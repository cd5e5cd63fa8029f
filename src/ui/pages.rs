//! The longer things to read: the player's record, their progress with a list, and tables.

use std::fmt::Display;

use console::{Alignment, pad_str};

use super::screen::color::width_of;
use super::sentences::percent;
use super::{Page, Style, Tone, speech, supports_utf8};
use crate::language::{labeled, thousands, tr, trn};
use crate::rules::Entry;
use crate::store::progress::{Knowledge, Progress};
use crate::store::record::{Record, Tally};

const LONGEST_BAR: usize = 20;

pub fn record(record: &Record, name: Option<&str>, style: Style) -> Page {
    let (total, streak, daily) = (record.total, record.streak, record.daily_streak);
    let mut page = Page::titled(tr!("Your record"));
    page.rows = vec![
        tr!("Rounds played: {number}", number = thousands(total.played)),
        tr!(
            "Rounds won: {number}",
            number = thousands(total.won) + &share_won(total)
        ),
        tr!(
            "Helped by a clue or hint: {number}",
            number = thousands(record.helped)
        ),
        trn!(
            "Current streak: {count} win",
            "Current streak: {count} wins",
            streak.current
        ),
        trn!(
            "Best streak: {count} win",
            "Best streak: {count} wins",
            streak.best
        ),
        trn!(
            "Daily streak: {count} day (best {best})",
            "Daily streak: {count} days (best {best})",
            daily.current,
            best = daily.best
        ),
    ];
    if let Some(name) = name {
        page.rows.insert(0, tr!("Player: {name}", name));
    }
    for (name, section) in [
        (tr!("Wins by misses, and losses"), chart(record, style)),
        (tr!("Won by difficulty"), results(&record.by_difficulty)),
        (tr!("Won by category"), results(&record.by_category)),
    ] {
        if !section.is_empty() {
            page.rows.extend([String::new(), name]);
            page.rows.extend(section);
        }
    }
    page
}

pub fn progress(entries: &[Entry], progress: &Progress, name: Option<&str>, style: Style) -> Page {
    let found = trn!(
        "{found} of {count} word found in play",
        "{found} of {count} words found in play",
        entries.len(),
        found = progress.count_known(entries)
    );
    let title = match name {
        Some(name) => labeled(name, &found),
        None => found,
    };
    let names = [
        tr!("Word"),
        tr!("In play"),
        tr!("Rounds"),
        tr!("Test"),
        tr!("Wrong spellings"),
    ];
    let mut rows = Vec::new();
    for entry in entries {
        let word = progress.of_word(&entry.text);
        let test = word
            .answer
            .as_ref()
            .map(|answer| test_result(answer.is_right))
            .unwrap_or_default();
        rows.push(vec![
            entry.text.clone(),
            in_play(word.knowledge()),
            word.rounds().to_string(),
            test,
            spellings(&word.misspellings, style),
        ]);
    }
    let mut page = table(&title, &names, rows, style);
    page.notes
        .push(Tone::Plain.note(match progress.test_score(entries) {
            Tally { played: 0, .. } => tr!("No spelling test has been taken yet."),
            Tally { played, won } => tr!(
                "Spelled right in a test: {right} of {total}.",
                right = won,
                total = played
            ),
        }));
    page
}

pub fn in_play(knowledge: Knowledge) -> String {
    match knowledge {
        Knowledge::Learning => tr!("a word in play" => "learning"),
        Knowledge::New => tr!("a word in play" => "new"),
        Knowledge::Known => tr!("a word in play" => "found"),
    }
}

pub fn test_result(is_right: bool) -> String {
    if is_right {
        tr!("a word in a test" => "right")
    } else {
        tr!("a word in a test" => "wrong")
    }
}

/// A wrong spelling most often sounds just like the right one.
pub fn spellings(typed: &[String], style: Style) -> String {
    if style.screen_reader {
        let spelled: Vec<String> = typed.iter().map(|each| speech::spelled(each)).collect();
        spelled.join("; ")
    } else {
        typed.join(", ")
    }
}

/// Lined up in columns, or for a screen reader with each cell named. Empty columns are left out.
pub fn table(title: &str, names: &[String], rows: Vec<Vec<String>>, style: Style) -> Page {
    let mut page = Page::titled(title);
    if style.screen_reader {
        page.rows = rows.iter().map(|cells| spoken(names, cells)).collect();
        return page;
    }
    let width = |place: usize| {
        let widest = rows.iter().map(|cells| width_of(&cells[place])).max();
        Some(
            widest
                .filter(|&width| width > 0)?
                .max(width_of(&names[place])),
        )
    };
    let widths: Vec<Option<usize>> = (0..names.len()).map(width).collect();
    page.header = lined_up(names, &widths);
    page.rows = rows.iter().map(|cells| lined_up(cells, &widths)).collect();
    page
}

fn lined_up(cells: &[String], widths: &[Option<usize>]) -> String {
    let mut line = String::new();
    for (cell, width) in cells.iter().zip(widths) {
        if let Some(width) = width {
            line += &pad_str(cell, width + 2, Alignment::Left, None);
        }
    }
    line.trim_end().into()
}

fn spoken(names: &[String], cells: &[String]) -> String {
    let mut line = cells[0].clone();
    for (name, cell) in names.iter().zip(cells).skip(1) {
        if !cell.is_empty() {
            line += ". ";
            line += &labeled(name, cell);
        }
    }
    line
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart(record: &Record, style: Style) -> Vec<String> {
    if style.screen_reader {
        return chart_in_words(record);
    }
    let mark = if style.is_full_screen() && supports_utf8() {
        "█"
    } else {
        "#"
    };
    let names = (0..).map(|misses| trn!("{count} miss", "{count} misses", misses));
    let mut rows: Vec<_> = names.zip(record.wins_by_misses.iter().copied()).collect();
    rows.push((
        tr!("rounds" => "Lost"),
        record.total.played - record.total.won,
    ));
    rows.retain(|(_, count)| *count > 0);
    let most = rows.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let name_width = rows
        .iter()
        .map(|(name, _)| width_of(name))
        .fold(10, usize::max);
    let row = |(name, count): (String, usize)| {
        let bar = mark.repeat((count * LONGEST_BAR).div_ceil(most)) + " " + &thousands(count);
        let name = pad_str(&name, name_width, Alignment::Right, None);
        labeled(&name, &bar)
    };
    rows.into_iter().map(row).collect()
}

fn chart_in_words(record: &Record) -> Vec<String> {
    let mut rows = Vec::new();
    for (misses, &wins) in record
        .wins_by_misses
        .iter()
        .enumerate()
        .filter(|(_, wins)| **wins > 0)
    {
        let misses = trn!("{count} miss", "{count} misses", misses);
        rows.push(trn!(
            "{count} round was won with {misses}.",
            "{count} rounds were won with {misses}.",
            wins,
            misses
        ));
    }
    if let lost @ 1.. = record.total.played - record.total.won {
        rows.push(trn!(
            "{count} round was lost.",
            "{count} rounds were lost.",
            lost
        ));
    }
    rows
}

fn results(tallies: &[(impl Display, Tally)]) -> Vec<String> {
    let played = tallies.iter().filter(|(_, tally)| tally.played > 0);
    played
        .map(|(name, tally)| {
            String::from("  ")
                + &tr!(
                    "{name}: {won} of {played}",
                    name,
                    won = tally.won,
                    played = tally.played
                )
        })
        .collect()
}
