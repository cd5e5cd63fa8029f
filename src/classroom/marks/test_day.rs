//! Before and after a spelling test: which sitting it is, the score, and what to do next.

use std::path::Path;

use super::spelling_test::SpellingTest;
use crate::classroom::lists::practice;
use crate::failure::Failure;
use crate::game::Session;
use crate::language::{Language, in_language, tr, trn, written_date};
use crate::modes::own_list::{self, Selection};
use crate::rules::{Settings, categories, marking};
use crate::store::{Ask, List, Player, Sitting};
use crate::ui::{Exit, Item, Next, Note, Page, Question, Tone, sentences};
use crate::words::Bank;

/// For `snowman test FILE`.
pub fn test_file(path: &Path, session: &mut Session) -> Result<Next, Exit> {
    let (list, file) = own_list::open(path, &session.flags.reading, &mut session.context.store)?;
    let words = Selection::of(list.clone(), session.flags.category.as_deref())?;
    own_list::tell_how_it_was_read(file.as_ref(), session.context.ui.as_mut());
    let Some(words) = one_part(&list, words, session)? else {
        return Ok(Next::Quit);
    };
    let settings = practice::settings(&list.choices, false, session);
    let (page, wrong) = give(&list, &words, settings, session)?;
    offer_practice(page, wrong, settings, session)
}

/// One pupil after another, for as long as they come.
pub fn from_the_menu(list: &List, session: &mut Session) -> Result<Next, Exit> {
    let Some(words) = one_part(list, Selection::of(list.clone(), None)?, session)? else {
        return Ok(Next::Back);
    };
    let has_a_class = session.has_a_person() && session.context.store.roster().players().len() > 1;
    loop {
        let settings = practice::settings(&list.choices, true, session);
        let (page, wrong) = give(list, &words, settings, session)?;
        if !has_a_class {
            return offer_practice(page, wrong, settings, session);
        }
        let count = wrong.entries.len();
        let mut options = vec![(Item::named(tr!("Next pupil")), true)];
        let practice = trn!(
            "Practice the word you got wrong",
            "Practice the {count} words you got wrong",
            count
        );
        options.extend((count > 0).then(|| (Item::named(practice), false)));
        match session.choose(Some(page), options, 0)? {
            Some(true) => match next_pupil(list, &words, session)? {
                Some(player) => session.switch_to(Some(player))?,
                None => return Ok(Next::Menu),
            },
            Some(false) => return practice::play(wrong, settings, session),
            None => return Ok(Next::Back),
        }
    }
}

/// Those who have not sat it come first. Nobody's mark is shown.
fn next_pupil(
    list: &List,
    words: &Selection,
    session: &mut Session,
) -> Result<Option<Player>, Exit> {
    let (mut waiting, mut done) = (Vec::new(), Vec::new());
    for player in session.context.store.roster().players() {
        let sittings = session.context.store.sittings_of_list(Some(&player), list);
        let is_done = |each: &Sitting| {
            each.part == words.part() && !each.is_set_aside && each.mark().is_finished()
        };
        let item = Item::person(player.name());
        if sittings.iter().any(is_done) {
            done.push((item.set_to(tr!("a test" => "done")), Some(player)));
        } else {
            waiting.push((item.set_to(tr!("a test" => "not taken")), Some(player)));
        }
    }
    if waiting.is_empty() {
        waiting.push((Item::named(tr!("Everyone has taken it")), None));
    }
    // The last pupil has gone, so if none is chosen here, the menu asks who is playing.
    session.knows_who_plays = false;
    let chosen = session.pick(tr!("Who is next?"), [waiting, done].concat())?;
    Ok(chosen.flatten())
}

/// A workbook with a sheet for each week is tested a week at a time. A script is not asked.
pub fn one_part(
    list: &List,
    words: Selection,
    session: &mut Session,
) -> Result<Option<Selection>, Exit> {
    let names = categories(&words.entries);
    if names.len() < 2 || !session.has_a_person() {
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
    let by_its_style = || marking::capitals_matter(&list.entries(), settings.alphabet);
    list.choices.capitals_count.unwrap_or_else(by_its_style)
}

/// The pupil's latest sitting of this test if it is unfinished, or else a new one.
fn sitting_for(
    list: &List,
    words: &Selection,
    settings: Settings,
    session: &mut Session,
) -> Sitting {
    let language = Bank::for_settings(settings).language;
    let mut new = Sitting::new(
        list.id(),
        words.part(),
        words.entries.clone(),
        language,
        session.context.today(),
    );
    new.capitals_count = capitals_count(list, settings);
    new.is_misdated = new.day < list.day;
    if new.is_misdated {
        session.say(Tone::Warning.note(tr!(
            "This computer's date, {today}, is before that of the list, {day}. Put its clock right. Until then, another attempt at this test goes before this one.",
            today = written_date(new.day),
            day = written_date(list.day)
        )));
    }
    let store = &mut session.context.store;
    let mut earlier = store.sittings_of_list(store.player().cloned().as_ref(), list);
    earlier.retain(|sitting| sitting.is_same_test(&new) && !sitting.is_set_aside);
    new.begin(session.context.environment.clock, &earlier);
    earlier
        .pop_if(|latest| !latest.mark().is_finished())
        .unwrap_or(new)
}

/// Returns the page of its result, and the words that were wrong.
fn give(
    list: &List,
    words: &Selection,
    settings: Settings,
    session: &mut Session,
) -> Result<(Page, Selection), Exit> {
    let ask = session.flags.ask.unwrap_or(list.choices.ask);
    if ask == Ask::Voice && session.has_a_person() {
        check_the_sound(Bank::for_settings(settings).language, session)?;
    }
    let mut sitting = sitting_for(list, words, settings, session);
    let mut test = SpellingTest {
        ask,
        context: &mut session.context,
        sitting: &mut sitting,
        is_saved: true,
    };
    let ended = test.run();
    let is_saved = test.is_saved;
    if sitting.mark().answered > 0 {
        session.recap.end_with(result(&sitting, is_saved));
    }
    ended?;
    let page = Page {
        is_news: true,
        ..Page::of_notes(tr!("The test is over"), result(&sitting, is_saved))
    };
    sitting.answers.retain(|answer| !answer.is_right());
    let mut wrong = words.clone();
    wrong.entries = sitting.answers.into_iter().map(|each| each.entry).collect();
    Ok((page, wrong))
}

/// With no sound device a voice can run without a sound or an error, so only a person can tell.
fn check_the_sound(language: &'static Language, session: &mut Session) -> Result<(), Exit> {
    let greeting = in_language(language, || tr!("Hello! If you can hear me, press Enter."));
    loop {
        session.context.speak(&greeting, language)?;
        session.explain(
            tr!("Sound check"),
            tr!("The voice is speaking now. The test starts only if you can hear it."),
        );
        let question = Question::YesOrNo(tr!("Can you hear it? (Enter for yes, or n)"));
        let answer = session.context.ui.ask(&question)?;
        if answer.is_empty() || sentences::is_yes(&answer) {
            return Ok(());
        } else if sentences::is_no(&answer) {
            let cure = tr!(
                "the test has not started. Check the volume and the headphones, and try again."
            );
            return Err(Failure::Unusable(cure).into());
        }
    }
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

fn offer_practice(
    page: Page,
    wrong: Selection,
    settings: Settings,
    session: &mut Session,
) -> Result<Next, Exit> {
    if wrong.entries.is_empty() {
        session.context.ui.pause(page, tr!("Enter to go on"))?;
        return Ok(Next::Back);
    }
    session.context.ui.show(page);
    let question = Question::YesOrNo(trn!(
        "Practice the word you got wrong? (y or n)",
        "Practice the {count} words you got wrong? (y or n)",
        wrong.entries.len()
    ));
    loop {
        match session.context.ui.ask(&question)? {
            yes if sentences::is_yes(&yes) => return practice::play(wrong, settings, session),
            no if sentences::is_no(&no) => return Ok(Next::Back),
            _ => session.advise(tr!("Type y for yes, or n for no.")),
        }
    }
}
