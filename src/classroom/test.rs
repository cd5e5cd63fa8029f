//! Before and after a spelling test: which sitting it is, the score, and what to do next.

use std::path::Path;

use super::open_list::OpenList;
use super::practice;
use super::spelling_test::SpellingTest;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::modes::own_list::{self, Selection};
use crate::rules::Settings;
use crate::store::{List, Sitting};
use crate::ui::{Exit, Note, Page, Question, Tone, sentences};
use crate::words::{Bank, daily};

/// For `snowman test FILE`.
pub fn test_file(path: &Path, session: &mut Session<'_>) -> Result<(), Exit> {
    let (list, file) = own_list::open(path, &session.flags.reading, &mut session.context.store)?;
    let words = Selection::of(list.clone(), session.flags.category.as_deref())?;
    own_list::tell_how_it_was_read(file.as_ref(), session.context.ui.as_mut());
    give(
        &list,
        words,
        practice::settings(&list.choices, false, session),
        session,
    )
}

pub fn from_the_menu(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let settings = practice::settings(&open.list.choices, true, session);
    give(&open.list, open.words()?, settings, session)
}

fn give(
    list: &List,
    words: Selection,
    settings: Settings,
    session: &mut Session<'_>,
) -> Result<(), Exit> {
    let language = Bank::for_settings(settings).language;
    let sitting = Sitting::new(
        list,
        words.part(),
        words.entries.clone(),
        language,
        daily::today(),
    );
    let mut test = SpellingTest::new(sitting, &mut session.context);
    let ended = test.run();
    let (sitting, is_saved) = (test.sitting, test.is_saved);
    if sitting.mark().answered > 0 {
        session.recap.end_with(result(&sitting, is_saved));
    }
    ended?;
    let page = Page::of_notes(tr!("The test is over"), result(&sitting, is_saved));
    let wrong = sitting
        .answers
        .into_iter()
        .filter(|answer| !answer.is_right());
    let entries: Vec<_> = wrong.map(|answer| answer.entry).collect();
    if entries.is_empty() {
        return session.context.ui.pause(page, tr!("Enter to go on"));
    }
    session.context.ui.show(page);
    if wants_practice(entries.len(), session)? {
        return Err(practice::play(
            Selection { entries, ..words },
            settings,
            session,
        ));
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
