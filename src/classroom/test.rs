//! Before and after a spelling test: which sitting it is, the score, and what to do next.

use std::path::Path;

use super::practice;
use super::spelling_test::SpellingTest;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::modes::own_list::{self, Selection};
use crate::rules::{Settings, marking};
use crate::store::{List, Sitting};
use crate::ui::{Exit, Item, Note, Page, Question, Tone, has_a_person, sentences};
use crate::words::{Bank, filter};

/// For `snowman test FILE`.
pub fn test_file(path: &Path, session: &mut Session<'_>) -> Result<(), Exit> {
    let (list, file) = own_list::open(path, &session.flags.reading, &mut session.context.store)?;
    let words = Selection::of(list.clone(), session.flags.category.as_deref())?;
    own_list::tell_how_it_was_read(file.as_ref(), session.context.ui.as_mut());
    let words = one_part(&list, words, session)?.ok_or(Exit::Quit)?;
    let settings = practice::settings(&list.choices, false, session);
    give(&list, words, settings, session)
}

pub fn from_the_menu(list: &List, session: &mut Session<'_>) -> Result<(), Exit> {
    let settings = practice::settings(&list.choices, true, session);
    match one_part(list, Selection::of(list.clone(), None)?, session)? {
        Some(words) => give(list, words, settings, session),
        None => Ok(()),
    }
}

/// A workbook with a sheet for each week is tested a week at a time. A script is not asked.
pub fn one_part(
    list: &List,
    words: Selection,
    session: &mut Session<'_>,
) -> Result<Option<Selection>, Exit> {
    let names = filter::categories(&words.entries);
    if names.len() < 2 || !has_a_person() {
        return Ok(Some(words));
    }
    let mut options: Vec<_> = names
        .iter()
        .map(|&name| (Item::named(name), Some(name)))
        .collect();
    options.push((Item::named(tr!("All")), None));
    match session.choose(Some(Page::titled(tr!("Which test?"))), options, 0)? {
        Some(name) => Ok(Some(Selection::of(list.clone(), name)?)),
        None => Ok(None),
    }
}

pub fn capitals_count(list: &List, settings: Settings) -> bool {
    let by_its_style = || marking::capitals_matter(&list.entries(), settings.letters);
    list.choices.capitals_count.unwrap_or_else(by_its_style)
}

/// The pupil's latest sitting of this test if it is unfinished, or else a new one.
fn sitting_for(
    list: &List,
    words: &Selection,
    settings: Settings,
    session: &mut Session<'_>,
) -> Sitting {
    let language = Bank::for_settings(settings).language;
    let mut new = Sitting::new(list.id(), words.part(), words.entries.clone(), language);
    new.capitals_count = capitals_count(list, settings);
    let store = &mut session.context.store;
    let mut earlier = store.sittings_of(store.player().cloned().as_ref(), &[list.ids.clone()]);
    earlier.retain(|sitting| sitting.is_same_test(&new) && !sitting.is_set_aside);
    new.attempt = earlier.len() + 1;
    earlier
        .pop_if(|latest| !latest.mark().is_finished())
        .unwrap_or(new)
}

fn give(
    list: &List,
    words: Selection,
    settings: Settings,
    session: &mut Session<'_>,
) -> Result<(), Exit> {
    let mut sitting = sitting_for(list, &words, settings, session);
    let mut test = SpellingTest {
        ask: session.flags.ask.unwrap_or(list.choices.ask),
        context: &mut session.context,
        sitting: &mut sitting,
        is_saved: true,
    };
    let (ended, is_saved) = (test.run(), test.is_saved);
    if sitting.mark().answered > 0 {
        session.recap.end_with(result(&sitting, is_saved));
    }
    ended?;
    let page = Page::of_notes(tr!("The test is over"), result(&sitting, is_saved));
    sitting.answers.retain(|answer| !answer.is_right());
    let entries: Vec<_> = sitting
        .answers
        .into_iter()
        .map(|answer| answer.entry)
        .collect();
    if entries.is_empty() {
        return session.context.ui.pause(page, tr!("Enter to go on"));
    }
    session.context.ui.show(page);
    if wants_practice(entries.len(), session)? {
        let words = Selection { entries, ..words };
        return Err(practice::play(words, settings, session));
    }
    Ok(())
}

fn result(sitting: &Sitting, is_saved: bool) -> Vec<Note> {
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
    if !is_saved {
        notes.push(Tone::Plain.note(tr!("This test is not saved.")));
    }
    notes
}

fn wants_practice(words: usize, session: &mut Session<'_>) -> Result<bool, Exit> {
    let question = Question::Again(trn!(
        "Practice the word you got wrong? (y or n)",
        "Practice the {count} words you got wrong? (y or n)",
        words
    ));
    loop {
        let answer = session.context.ui.ask(&question)?;
        if sentences::is_yes(&answer) || sentences::is_no(&answer) {
            return Ok(sentences::is_yes(&answer));
        }
        session.advise(tr!("Type y for yes, or n for no."));
    }
}
