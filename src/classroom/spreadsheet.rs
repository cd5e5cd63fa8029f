//! The class report as CSV, for a spreadsheet program.

use super::class::{Class, Pupil};
use super::for_scripts::as_text;
use super::report;
use crate::language::{labeled, tr};

pub fn of_class(class: &Class) -> Vec<u8> {
    let row = |first: String, cell: &dyn Fn(&Pupil) -> String| -> Vec<String> {
        [first]
            .into_iter()
            .chain(class.pupils.iter().map(cell))
            .map(quoted)
            .collect()
    };
    let mut rows = vec![row(tr!("Word"), &|pupil| pupil.name.clone())];
    for entry in &class.words.entries {
        rows.push(row(entry.text.clone(), &|pupil| {
            word_cell(pupil, &entry.text)
        }));
    }
    rows.push(row(tr!("Test"), &report::test_score));
    let last_day = |pupil: &Pupil| {
        pupil
            .progress
            .last_day(&class.words.entries)
            .map(|day| day.to_string())
    };
    rows.push(row(tr!("Last played"), &|pupil| {
        last_day(pupil).unwrap_or_default()
    }));
    // Translators: Excel expects a semicolon wherever a comma marks decimals.
    let separator = tr!("between the cells of a CSV file" => ",");
    // Without this mark, Excel would not read the file as UTF-8.
    let mut file = String::from('\u{FEFF}');
    for cells in rows {
        file.extend([&cells.join(&separator), "\r\n"]);
    }
    file.into()
}

fn word_cell(pupil: &Pupil, word: &str) -> String {
    let progress = pupil.progress.of_word(word);
    match pupil.answer_for(word) {
        Some(answer) if answer.is_right() => tr!("spelled right"),
        Some(answer) => tr!("spelled wrong: {typed}", typed = answer.typed()),
        None if progress.misspellings.is_empty() => report::in_play(progress.knowledge()),
        None => labeled(
            &report::in_play(progress.knowledge()),
            &progress.misspellings.join(" / "),
        ),
    }
}

/// A program that expects another separator would start a new cell at it, so no formula may follow
/// one.
fn quoted(cell: String) -> String {
    let pieces: Vec<String> = cell
        .split_inclusive([',', ';'])
        .map(|piece| as_text(piece.into()))
        .collect();
    let text = pieces.concat();
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
