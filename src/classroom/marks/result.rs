//! What a pupil is told of their answers, and of their mark.

use crate::language::tr;
use crate::rules::marking::{Marking, aligned};
use crate::store::Sitting;
use crate::ui::{Cell, Note, Page, Table, Tone, padded, spelled, spelled_with_capitals, width_of};

/// Up to this many letters are shown with spaces between them.
const MOST_SPACED: usize = 18;

pub fn praise(word: &str, marking: Marking) -> Page {
    let praise = |word: &str| tr!("Right! It is {word}.", word);
    let note = Tone::Good
        .note(praise(word))
        .or_spoken(praise(&speller(marking)(word)));
    Page::of_notes("", vec![note])
}

pub fn correction(typed: &str, word: &str, marking: Marking) -> Page {
    let verdict = |as_told: fn(&str) -> String| match (as_told(typed), as_told(word)) {
        (typed, word) if typed.is_empty() => tr!("Wrong. It is {word}.", word),
        (typed, word) => tr!("Wrong. You typed {typed}. It is {word}.", typed, word),
    };
    let note = Tone::Bad
        .note(verdict(str::to_owned))
        .or_spoken(verdict(speller(marking)));
    Page {
        rows: if typed.is_empty() {
            Vec::new()
        } else {
            difference(typed, word, marking)
        },
        spoken: Some(Vec::new()),
        ..Page::of_notes("", vec![note])
    }
}

fn speller(marking: Marking) -> fn(&str) -> String {
    if marking.capitals_count {
        spelled_with_capitals
    } else {
        spelled
    }
}

/// One above the other, with a mark under each place where they differ.
fn difference(typed: &str, word: &str, marking: Marking) -> Vec<String> {
    let labels = [tr!("You typed"), tr!("It is spelled"), String::new()];
    let indent = width_of(&labels[0]).max(width_of(&labels[1])) + 3;
    let mut rows = labels.map(|label| padded(&label, indent));
    let pairs = aligned(typed, word);
    let gap = usize::from(pairs.len() <= MOST_SPACED);
    for [ours, theirs] in pairs {
        let is_alike = ours == theirs || ours.trim() != "" && marking.is_alike(ours, theirs);
        let mark = if is_alike { "" } else { "^" };
        let width = width_of(ours).max(width_of(theirs)).max(1) + gap;
        for (row, cell) in rows.iter_mut().zip([ours, theirs, mark]) {
            *row += &padded(cell, width);
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}

/// For a test that held its answers back. `None` if all were right.
pub fn wrong_answers(sitting: &Sitting) -> Option<Page> {
    let mut table = Table::new(
        tr!("The words you got wrong"),
        [tr!("Word"), tr!("You typed")],
    );
    for answer in sitting.answers.iter().filter(|answer| !answer.is_right()) {
        table.add([&answer.entry.text, answer.typed()].map(|word| Cell::spellings(&[word.into()])));
    }
    (!table.rows.is_empty()).then(|| table.page())
}

pub fn score(sitting: &Sitting) -> Vec<Note> {
    let mark = sitting.mark();
    let (right, total) = (mark.right, mark.words);
    let mut notes = vec![if mark.is_finished() {
        let tone = if right == total {
            Tone::Good
        } else {
            Tone::Advice
        };
        tone.note(tr!("You spelled {right} of {total} right.", right, total))
    } else {
        Tone::Advice.note(tr!(
            "The test is unfinished: {number} of {total} done.",
            number = mark.answered,
            total
        ))
    }];
    if sitting.attempt > 1 {
        notes.push(Tone::Plain.note(tr!("This is a retake. Your first mark still stands.")));
    }
    notes
}
