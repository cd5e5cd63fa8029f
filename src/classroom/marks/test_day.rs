//! Before and after a spelling test: which sitting it is, the score, and what to do next.

use std::path::Path;

use super::spelling_test::SpellingTest;
use super::{opening, result};
use crate::classroom::lists::{changed_file, practice};
use crate::classroom::pupils::pin;
use crate::failure::Failure;
use crate::game::Session;
use crate::language::{Language, in_language, tr, trn, written_date};
use crate::modes::own_list::{self, Selection};
use crate::rules::{Settings, marking};
use crate::store::{Ask, List, Player, Sitting};
use crate::ui::{Exit, Item, Next, Page, Question, Tone, sentences};
use crate::words::Bank;

/// Runs the command `snowman test FILE`.
pub fn test_file(path: &Path, session: &mut Session) -> Result<Next, Exit> {
    let (list, file) = changed_file::open_named(path, session)?;
    let category = session.flags.category.clone();
    let Some(words) = opening::part_to_take(&list, category.as_deref(), session)? else {
        return Ok(Next::Quit);
    };
    own_list::tell_how_it_was_read(file.as_ref(), session.context.ui.as_mut());
    let settings = practice::settings(&list.choices, false, session);
    let (page, wrong) = give(&list, &words, settings, session)?;
    offer_practice(page, wrong, settings, session)
}

pub fn from_the_menu(list: &List, session: &mut Session) -> Result<Next, Exit> {
    match opening::part_to_take(list, None, session)? {
        Some(words) => one_after_another(list, &words, session),
        None => Ok(Next::Back),
    }
}

/// Opens a test for today. The teacher then leaves the computer to the first pupil.
pub fn open_for_today(list: &List, session: &mut Session) -> Result<Next, Exit> {
    let Some(words) = opening::any_part(list, session)? else {
        return Ok(Next::Back);
    };
    if pin::is_locked(session) {
        if !session.save(|store| store.open_test(list, &words.part())) {
            return Ok(Next::Back);
        }
        session.say(Tone::Good.note(tr!(
            "{name} is open today, on this computer.",
            name = words.title()
        )));
    }
    if session.has_a_class()
        && let Some(elsewhere) = call_the_next_pupil(&words, session)?
    {
        return Ok(elsewhere);
    }
    // No pupil is left at the teacher's page.
    Ok(match one_after_another(list, &words, session)? {
        Next::Back => Next::Menu,
        elsewhere => elsewhere,
    })
}

fn one_after_another(list: &List, words: &Selection, session: &mut Session) -> Result<Next, Exit> {
    loop {
        let settings = practice::settings(&list.choices, true, session);
        let (page, wrong) = give(list, words, settings, session)?;
        if !session.has_a_class() || !opening::gives_a_mark(list, words, session) {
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
        let elsewhere = match session.choose(Some(page), options, 0)? {
            Some(true) => call_the_next_pupil(words, session)?,
            Some(false) => Some(practice::play(wrong, settings, session)?),
            None => Some(Next::Back),
        };
        if let Some(elsewhere) = elsewhere {
            return Ok(elsewhere);
        }
    }
}

#[derive(Clone)]
enum Who {
    Pupil(Player),
    Nobody,
    Teacher,
}

/// Those who have not sat it come first, and nobody's mark is shown. Returns where to go if no
/// pupil comes.
fn call_the_next_pupil(words: &Selection, session: &mut Session) -> Result<Option<Next>, Exit> {
    let (mut waiting, mut done) = (Vec::new(), Vec::new());
    for player in session.context.store.roster().players() {
        let item = Item::person(player.name());
        if opening::has_finished(Some(&player), words, &mut session.context.store) {
            done.push((item.set_to(tr!("a test" => "done")), Who::Pupil(player)));
        } else {
            waiting.push((
                item.set_to(tr!("a test" => "not taken")),
                Who::Pupil(player),
            ));
        }
    }
    session.context.store.check_was_read()?;
    if waiting.is_empty() {
        waiting.push((Item::named(tr!("Everyone has taken it")), Who::Nobody));
    }
    done.extend(pin::is_locked(session).then(|| (pin::item(), Who::Teacher)));
    // The last pupil has gone, so if none is chosen here, the menu asks who is playing.
    session.knows_who_plays = false;
    match session.pick(tr!("Who is next?"), [waiting, done].concat())? {
        Some(Who::Pupil(player)) => session.switch_to(Some(player)).map(|()| None),
        Some(Who::Teacher) => Ok(Some(Next::Teacher)),
        Some(Who::Nobody) | None => Ok(Some(Next::Menu)),
    }
}

pub fn capitals_count(list: &List, settings: Settings) -> bool {
    let by_its_style = || marking::capitals_matter(&list.entries(), settings.alphabet);
    list.choices.capitals_count.unwrap_or_else(by_its_style)
}

fn new_sitting(list: &List, words: &Selection, settings: Settings, session: &Session) -> Sitting {
    let language = Bank::for_settings(settings).language;
    let mut new = Sitting::new(
        list.id,
        words.part(),
        words.entries.clone(),
        language,
        session.context.today(),
    );
    new.set_places(list.places_of(&words.entries));
    new.capitals_count = capitals_count(list, settings);
    new.is_misdated = new.day < list.day;
    new
}

/// The pupil's latest sitting of this test if it is unfinished, or else the new one.
fn begin_or_go_on(
    mut new: Sitting,
    list: &List,
    words: &Selection,
    session: &mut Session,
) -> Sitting {
    if new.is_misdated {
        session.say(Tone::Warning.note(tr!(
            "This computer's date, {today}, is before that of the list, {day}. One of the two is wrong, so check its clock.",
            today = written_date(new.day),
            day = written_date(list.day)
        )));
    }
    let store = &mut session.context.store;
    let mut earlier = store.attempts_at(store.player().cloned().as_ref(), &words.entries);
    new.begin(session.context.environment.clock, earlier.len());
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
    let gives_a_mark = opening::gives_a_mark(list, words, session);
    let ask = match session.flags.ask.unwrap_or(list.choices.ask) {
        // Nobody is reading out to a pupil who practices.
        Ask::Teacher if !gives_a_mark => Ask::Clue,
        ask => ask,
    };
    if ask == Ask::Voice && session.has_a_person() {
        check_the_sound(Bank::for_settings(settings).language, session)?;
    }
    let mut sitting = new_sitting(list, words, settings, session);
    if gives_a_mark {
        sitting = begin_or_go_on(sitting, list, words, session);
    } else if opening::is_nobody(session) {
        session.advise(tr!("This is practice. For a mark, choose your name first."));
    }
    let mut test = SpellingTest {
        ask,
        context: &mut session.context,
        sitting: &mut sitting,
        name: words.title(),
        gives_a_mark,
        is_saved: true,
        last_verdict: Page::default(),
    };
    let ended = test.run();
    let mut score = result::score(test.sitting);
    score.extend((!test.is_saved).then(|| Tone::Plain.note(tr!("This test is not saved."))));
    score.extend(
        (!gives_a_mark).then(|| Tone::Plain.note(tr!("This was practice, and gives no mark."))),
    );
    let page = Page {
        is_news: true,
        ..test.page(tr!("The test is over"), score.clone())
    };
    if sitting.mark().answered > 0 {
        session.recap.end_with(score);
    }
    ended?;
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
