//! Gives a spelling test, and then offers to practice the words that were wrong.

use super::spelling_test::SpellingTest;
use crate::game::Session;
use crate::import::List;
use crate::language::{tr, trn};
use crate::modes::list;
use crate::rules::Settings;
use crate::store::ListFile;
use crate::ui::{Exit, Page, Question, sentences};
use crate::words::filter;

/// For `snowman test FILE`.
pub fn of_file(file: ListFile, session: &mut Session<'_>) -> Result<(), Exit> {
    let list = list::load(&file, &mut session.context.store)?;
    list::tell_how_it_was_read(&list, session.context.ui.as_mut());
    let settings = session.request().settings;
    give(list, file, settings, session)
}

pub fn give(
    mut list: List,
    file: ListFile,
    settings: Settings,
    session: &mut Session<'_>,
) -> Result<(), Exit> {
    let entries = filter::in_category(list.clone(), file.category.as_deref())?;
    session.context.store.remember_list(&file);
    let mut test = SpellingTest::new(&mut session.context);
    let ended = test.run(&entries);
    if test.right + test.wrong.len() > 0 {
        session.recap.end_with(vec![test.score()]);
    }
    ended?;
    let (score, wrong) = (test.score(), test.wrong);
    let page = Page::of_notes(tr!("The test is over"), vec![score]);
    if wrong.is_empty() {
        return session.context.ui.pause(page, tr!("Enter to go on"));
    }
    session.context.ui.show(page);
    if wants_practice(wrong.len(), session)? {
        list.entries = wrong;
        let setup = list::setup(list, file, settings, &mut session.context);
        return Err(session.run_game(setup));
    }
    Ok(())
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
