//! The longer things to read: the player's record, their progress with a list, and tables.

use console::{Alignment, pad_str};

use super::screen::color::width_of;

use super::{Page, Style, Tone, spelled};
use crate::language::{labeled, tr, trn};
use crate::rules::Entry;
use crate::store::progress::{Knowledge, Progress};
use crate::store::record::Tally;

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
        let spelled: Vec<String> = typed.iter().map(|each| spelled(each)).collect();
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
