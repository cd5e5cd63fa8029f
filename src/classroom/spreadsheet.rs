//! Reports as cells: with tabs for a script, and as CSV for a spreadsheet program.

use super::class_report::test_score;
use crate::language::{labeled, tr};
use crate::store::class::{Class, Pupil};
use crate::store::progress::WordProgress;
use crate::ui::pages;

pub fn tabbed(cells: impl IntoIterator<Item = String>) -> String {
    let cells: Vec<String> = cells.into_iter().map(as_text).collect();
    cells.join("\t")
}

/// A spreadsheet would run a cell that starts like a formula, even inside quotes.
fn as_text(cell: String) -> String {
    let start = cell.trim_start_matches(['"', ' ']);
    let is_a_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_a_formula {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Its keywords are English in every language.
pub fn class_for_scripts(class: &Class) -> Vec<String> {
    let cell = |word: &WordProgress| match &word.answer {
        Some(answer) if answer.is_right => "right".into(),
        Some(answer) => format!("wrong: {}", answer.typed),
        None => word.knowledge().keyword().into(),
    };
    rows(class, "word".into(), cell)
        .into_iter()
        .map(tabbed)
        .collect()
}

pub fn class_as_csv(class: &Class) -> String {
    let cell = |word: &WordProgress| match &word.answer {
        Some(answer) if answer.is_right => tr!("spelled right"),
        Some(answer) => tr!("spelled wrong: {typed}", typed = answer.typed),
        None if word.misspellings.is_empty() => pages::in_play(word.knowledge()),
        None => labeled(
            &pages::in_play(word.knowledge()),
            &word.misspellings.join(" / "),
        ),
    };
    let last_day = |pupil: &Pupil| {
        pupil
            .progress
            .last_day(&class.entries)
            .map(|day| day.to_string())
    };
    let mut rows = rows(class, tr!("Word"), cell);
    rows.push(row(class, tr!("Test"), |pupil| test_score(pupil, class)));
    rows.push(row(class, tr!("Last played"), |pupil| {
        last_day(pupil).unwrap_or_default()
    }));
    // Translators: Excel expects a semicolon wherever a comma marks decimals.
    let separator = tr!("between the cells of a CSV file" => ",");
    // Without this mark, Excel would not read the file as UTF-8.
    let mut file = String::from('\u{FEFF}');
    for cells in rows {
        let cells: Vec<String> = cells.into_iter().map(quoted).collect();
        file.extend([&cells.join(&separator), "\r\n"]);
    }
    file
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

fn rows(class: &Class, corner: String, cell: impl Fn(&WordProgress) -> String) -> Vec<Vec<String>> {
    let mut rows = vec![row(class, corner, |pupil| pupil.name.clone())];
    for entry in &class.entries {
        rows.push(row(class, entry.text.clone(), |pupil| {
            cell(pupil.progress.of_word(&entry.text))
        }));
    }
    rows
}

fn row(class: &Class, first: String, cell: impl Fn(&Pupil) -> String) -> Vec<String> {
    std::iter::once(first)
        .chain(class.pupils.iter().map(cell))
        .collect()
}
