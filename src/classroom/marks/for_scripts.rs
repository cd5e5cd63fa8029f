//! The reports as lines with tabs. Their keywords are English in every language.

use super::class::{Class, Pupil};
use super::mark_book::{MarkBook, numbers_of};
use crate::rules::Entry;
use crate::store::Player;

pub fn progress(pupil: &Pupil, entries: &[Entry]) -> Vec<String> {
    let line = |entry: &Entry| {
        let word = pupil.progress.of_word(&entry.text);
        let wrong: Vec<String> = word
            .misspellings
            .iter()
            .map(|typed| typed.replace(',', ""))
            .collect();
        tabbed([
            entry.text.clone(),
            word.knowledge().keyword().into(),
            word.rounds.to_string(),
            wrong.join(","),
        ])
    };
    entries.iter().map(line).collect()
}

pub fn class(class: &Class) -> Vec<String> {
    let names = class.pupils.iter().map(|pupil| pupil.name.clone());
    let mut lines = vec![tabbed(["word".into()].into_iter().chain(names))];
    for Entry { text, .. } in &class.words.entries {
        let cell = |pupil: &Pupil| match pupil.answer_for(text) {
            Some(answer) if answer.is_right() => "right".into(),
            Some(answer) => format!("wrong: {}", answer.typed()),
            None => pupil.progress.of_word(text).knowledge().keyword().into(),
        };
        lines.push(tabbed(
            [text.clone()]
                .into_iter()
                .chain(class.pupils.iter().map(cell)),
        ));
    }
    lines
}

pub fn marks(book: &MarkBook) -> Vec<String> {
    let mut lines = Vec::new();
    for (player, sitting) in book.sittings() {
        if player.as_ref().is_some_and(Player::is_removed) {
            continue;
        }
        let name = player.as_ref().map_or("", Player::name);
        let mut cells = vec![name.into(), book.name_of(sitting), sitting.day.to_string()];
        cells.extend(numbers_of(sitting).map(|number| number.to_string()));
        lines.push(tabbed(cells));
    }
    lines
}

fn tabbed(cells: impl IntoIterator<Item = String>) -> String {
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
