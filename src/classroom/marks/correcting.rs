//! Correcting a list's words, and then the verdicts that were given for the old ones.

use super::mark_book::{MarkBook, name_or_none};
use super::report::verdict;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::rules::marking::Marking;
use crate::store::{Answer, Line, List, Sitting};
use crate::ui::{Cell, Exit, Item, Table};

const MOST_ABOVE_THE_MENU: usize = 10;

enum Wanted {
    None,
    All,
    Gains,
}

/// An answer that its corrected word would mark the other way.
struct Change<'a> {
    pupil: String,
    sitting: &'a Sitting,
    number: usize,
}

/// Each line comes with the entry that it is to be. They are saved together, or not at all.
pub fn fix(fixes: Vec<(Line, Entry)>, list: &mut List, session: &mut Session) -> Result<(), Exit> {
    let lines = fixes.iter().map(|(line, entry)| {
        let mut line = line.clone();
        line.entry = entry.clone();
        line
    });
    if !session.save(|store| store.edit_list(list, lines.collect())) {
        return Ok(());
    }
    let mut changes = Vec::new();
    let book = MarkBook::read(&mut session.context.store)?;
    for (old, new) in fixes.iter().filter(|(old, new)| old.entry.text != new.text) {
        changes.extend(changes_for(old, new, &book));
    }
    if changes.is_empty() {
        return Ok(());
    }
    let answers: Vec<(&Sitting, usize)> = choose(changes, session)?
        .iter()
        .map(|change| (change.sitting, change.number))
        .collect();
    if !answers.is_empty() {
        session.save_and_say(tr!("That is done."), |store| store.mark_again(&answers));
    }
    Ok(())
}

fn changes_for<'a>(old: &Line, new: &Entry, book: &'a MarkBook) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    for (player, sitting) in book.sittings() {
        let marking = Marking {
            capitals_count: sitting.capitals_count,
        };
        for (number, answer) in sitting.answers.iter().enumerate() {
            let spells = |entry: &Entry| marking.is_right(answer.typed(), entry);
            // A spelling that the teacher accepted, and that is neither word, keeps its verdict.
            let would_change = if answer.is_right() {
                spells(&old.entry) && !spells(new)
            } else {
                spells(new)
            };
            if answer.place == old.place && would_change {
                changes.push(Change {
                    pupil: name_or_none(player),
                    sitting,
                    number,
                });
            }
        }
    }
    changes
}

/// Shows every change, and returns those that the teacher wants.
fn choose<'a>(
    mut changes: Vec<Change<'a>>,
    session: &mut Session,
) -> Result<Vec<Change<'a>>, Exit> {
    let title = trn!(
        "Change this verdict?",
        "Change these {count} verdicts?",
        changes.len()
    );
    let mut table = Table::new(
        title,
        [tr!("Pupil"), tr!("Word"), tr!("Typed"), tr!("Would be")],
    );
    for change in &changes {
        let answer = change.answer();
        table.add([
            change.pupil.clone().into(),
            answer.word_now.clone().into(),
            Cell::spellings(&[answer.typed().into()]),
            verdict(!answer.is_right()).into(),
        ]);
    }
    let losses = changes
        .iter()
        .filter(|change| change.answer().is_right())
        .count();
    let mut options = vec![
        (Item::named(tr!("No")), Wanted::None),
        (Item::named(tr!("Yes")), Wanted::All),
    ];
    if (1..changes.len()).contains(&losses) {
        options.push((
            Item::named(tr!("Only those that would be right")),
            Wanted::Gains,
        ));
    }
    // A menu shows only the first rows of a long page.
    if changes.len() > MOST_ABOVE_THE_MENU {
        session
            .context
            .ui
            .pause(table.page(), tr!("Enter to go on"))?;
        table.rows.clear();
    }
    match session.choose(Some(table.page()), options, 0)? {
        Some(Wanted::All) => {}
        Some(Wanted::Gains) => changes.retain(|change| !change.answer().is_right()),
        Some(Wanted::None) | None => changes.clear(),
    }
    Ok(changes)
}

impl Change<'_> {
    fn answer(&self) -> &Answer {
        &self.sitting.answers[self.number]
    }
}
